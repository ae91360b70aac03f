opt_character_description = Quién es y qué aspecto tiene
opt_character_gear = Lo que lleva
opt_character_edit_description = Quién es y qué aspecto tiene, o "none" para quitarlo
opt_character_edit_gear = Todo lo que lleva, o "none" para quitarlo
sheet_gear = **Equipo:** { $gear }
description_edit = Editar descripción y equipo…
description_read = Leer toda la descripción y el equipo
description_form_title = Descripción y equipo
description_label = Descripción
description_hint = Quién es y qué aspecto tiene
description_changed = Descripción modificada
gear_label = Equipo
gear_hint = Lo que lleva, como: cuerda, farol, un mapa gastado
gear_changed = Equipo modificado
remember = Recordar
remember_named = Recordar: { $name }
remember_a_denizen = Recordar a un morador
remember_fact = { $label }: { $result }
remember_denizen = Mora en { $site }.
remember_ranked_denizen = Mora en { $site }. Rango: { rank_word }.
remember_show = Leer la entrada
remember_already_title = Ya se recuerda
remember_already = **{ $name }** ya está en el compendio.
name_question = { $subject ->
    [bond] { form_bond }
    [foe] { form_fight }
    [destination] { form_journey }
   *[town] ¿Dónde te alojas?
}
name_from_lore = Elige de tu compendio, o da otro nombre.
name_another = Otro nombre…
name_no_town = Tirar sin nombre
name_form_title = Otro nombre
result_in_town = En **{ $town }**
journal_in_town = { journal_subject } se detuvo en **{ $town }**.
lore_bonds = Vínculos
lore_vows = Juramentos
lore_sites = Lugares
lore_mentions = En el diario, de lo último a lo primero
lore_quote = **{ $who }:** { $words }
lore_question = { $yes ->
    [true] { $question } El oráculo dice que sí.
   *[false] { $question } El oráculo dice que no.
}
lore_no_mentions = Esta parte del diario no lo menciona.
lore_earlier_mentions = Menciones anteriores
lore_back_to_entry = Volver a la entrada
