cmd_lore = Las personas, lugares, grupos, cosas y verdades de tu mundo
cmd_lore_add = Anota una persona, lugar, grupo, cosa o verdad
cmd_lore_show = Muestra lo que se sabe de alguien o algo
cmd_lore_list = Enumera el compendio
cmd_lore_edit = Cambia el texto, el nombre o el tipo de una entrada
cmd_lore_remove = Quita una entrada
opt_lore_kind = Qué es
opt_lore_name = Qué entrada
opt_lore_add_name = Cómo se llama
opt_lore_add_text = Lo que se sabe
opt_lore_list_kind = Solo las entradas de este tipo
opt_lore_edit_text = Su nuevo texto, o "none" para quitarlo
opt_lore_edit_rename = Su nuevo nombre
value_lore_person = Persona
value_lore_place = Lugar
value_lore_group = Grupo
value_lore_thing = Cosa
value_lore_truth = Verdad
lore_kind = { $kind ->
    [person] { value_lore_person }
    [place] { value_lore_place }
    [group] { value_lore_group }
    [thing] { value_lore_thing }
   *[truth] { value_lore_truth }
}
lore_heading = **{ $name }** · { lore_kind }
lore_no_text = Aún no hay nada escrito. `/lore edit` añade un texto.
lore_show_all = Todo el compendio
lore_list_title = Compendio
lore_list_of_kind = { $kind ->
    [person] Personas
    [place] Lugares
    [group] Grupos
    [thing] Cosas
   *[truth] Verdades
}
lore_list_empty = Aún no hay nada anotado. `/lore add` crea una entrada.
lore_list_menu = Leer una entrada
lore_added = Añadido al compendio
lore_edited = Compendio modificado
lore_renamed = Antes se llamaba { $old_name }
lore_removed_title = Quitado del compendio
lore_removed = Se quitó **{ $name }**. `/undo` recupera la entrada.
stale_lore = Esa entrada del compendio se ha quitado.
