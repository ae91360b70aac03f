control_undo = Deshacer
control_more_moves = Más movimientos…
control_more_choices = Más opciones…
control_show_the_site = Ver el lugar
control_show_track = Seguir: { $name }
control_return_at_a_cost = Volver ({ $name }): cuesta progreso
control_status = Situación
control_open_choices = Por decidir…
control_what_you_owe = Lo que debes…
control_abilities = Tus habilidades y rituales…
control_take_the_lead = Tomar el mando
control_cancel = Cancelar
control_previous_page = Página anterior
control_next_page = Página siguiente
control_page_number = Página { $page } de { $pages }
control_numbered_menu = { $count ->
    [1] { $prompt }…
   *[other] { $prompt } ({ $number } de { $count })…
}
control_delve = { $approach ->
    [edge] Prisa
    [shadow] Sigilo
   *[wits] Observación
}
control_delve_on = Avanzar: { $approach ->
    [edge] prisa
    [shadow] sigilo
   *[wits] observación
}
control_write_a_note = Escribir nota
control_your_sheet = Tu ficha
control_all_moves = Movimientos y oráculos…
control_ask_the_oracle = Preguntar al oráculo
control_delve_with_an_ability = Explorar con una habilidad…
control_join_the_vow = Unirse al juramento
control_tracks = Juramentos y contadores
control_other_meters = Otros medidores, recursos, movimientos…
control_meters = Medidores, recursos, movimientos…
control_read_the_assets = Leer los recursos
control_bonds = Vínculos
control_move_on_target = { $name }: { $target }
control_aid = Ayudar a { $name }
control_adjust_meter = { meter_label } { $change }
control_heal = Curar a { $name }
control_end_track = Se acabó: { $name }
control_begin_track = Iniciar un { track_kind_word }
control_read_this_move = Leer el movimiento
control_about_this_site = Sobre este lugar
control_read_the_card = Leer la carta
control_name_the_bond = Nombrar el vínculo
control_make_amends = Jurar arreglarlo, con +1
control_advance_menu = Marcar una habilidad, por 2 de experiencia…
control_take_a_new_asset = Tomar otro recurso
control_roll_on_the_table = Tirar en la tabla
control_adjust_roll = Ajustar tirada
control_use_opportunity = Sumar +1: usa la oportunidad
control_rarity_die = Era el dado de mi rareza
control_adjust_move = Ajustar { $name }
control_focus_for = Dedicarse a { $recovery } ({ $name }): tirar por más
control_focus = Dedicarse a { $recovery }: tirar por más
control_use_ability = Usar { $name }
control_use_bond = Usar un vínculo
control_use_kept_vow = Usar el juramento cumplido
control_abilities_on_offer = Habilidades a mano
control_roll_asset = Tirar por { $name }
control_mark_ready = { $ready ->
    [true] Marcar { $name } como disponible
   *[false] Marcar { $name } como no disponible
}
picker_asset_free = Un personaje nuevo toma tres. Elige uno para leer su carta. `/asset add` acepta los que no estén aquí.
picker_asset_cost = Un recurso nuevo cuesta 3 de experiencia, y tienes { $xp }. Elige uno para leer su carta. `/asset add` acepta los que no estén aquí.
picker_asset_price = Cuesta { $cost } de experiencia, y tienes { $xp }.
control_take_asset = Tomar { $name }
control_buy_asset = Tomar { $name }: -{ $cost } experiencia
control_other_assets = Otros recursos
control_upgrade_asset = Mejorar { $name } { $marks }
picker_asset_title = ¿Qué recurso?
picker_asset_kind = { $kind ->
    [companion] Compañeros
    [path] Sendas
    [combat_talent] Talentos de combate
    [ritual] Rituales
   *[other] Otros
}
picker_asset_range = { picker_asset_kind }, de { $first } a { $last }…
picker_asset_menu = { picker_asset_kind }…
control_pick_asset = Elegir recurso ({ $number } de 3)
control_add_a_bond = Añadir un vínculo
picker_wrong_stat_for_ability = La habilidad o el recurso que indicaste no se puede tirar con { approach_word }.
picker_wrong_stat = Esto no se puede tirar con { approach_word }.
picker_delve_stat = { control_delve } +{ approach_word }
picker_stat = +{ approach_word }
picker_ability = { $name }: { $text }
picker_offers = Usa una si encaja en la historia. Siguen a mano hasta tu próxima tirada.
picker_no_offers = Ahora no tienes ninguna. Son de otros jugadores, o caducaron con tu última tirada.
picker_what_do_you_roll = ¿Qué tiras?
picker_unarmed = Sin arma: 1 de daño
picker_escape = Con un éxito total sales, con uno parcial sales pagando un precio, y con un fallo se interpone un peligro. Volver después cuesta parte del progreso.
picker_or_use_an_ability = O usa una habilidad
picker_pick_one = Elige
picker_abilities = Tus habilidades y rituales
picker_no_abilities = Ahora no tienes ninguna que usar por sí sola. Las que afectan a un movimiento se ofrecen con él.
picker_more_choices = Más opciones
picker_no_more_choices = No queda nada pendiente.
picker_how_likely = ¿Qué probabilidad tiene el sí?
picker_locate_title = ¿Buscar ya el objetivo?
picker_locate = Tirar para hallar el objetivo
picker_roll = Tirar
picker_action_theme = Acción + Tema
picker_aspect_focus = Aspecto + Foco
picker_a_character = Un personaje
picker_an_ironlander_name = Un nombre de persona
picker_a_settlement = Un asentamiento
picker_a_threat = Una amenaza
picker_roll_a_denizen = Morador al azar
picker_the_party = El grupo
picker_the_journal = El diario
picker_the_sites = Los lugares
picker_adventure_moves = Aventura, combate y sufrimiento…
picker_quest_moves = Juramentos, vínculos y profundidades…
picker_oracles = Oráculos, contadores y registros…
picker_pack_moves = Movimientos caseros
picker_pack_moves_menu = Movimientos caseros…
picker_all_moves = Movimientos y oráculos
picker_site_rank = ¿Qué rango tiene el lugar?
picker_track_rank = ¿Qué rango tiene el { track_kind_word }?
picker_pack_rank = ¿Qué rango tiene cada miembro de la banda?
picker_pack_hint = Si es una banda, elige el rango de un miembro. Luego viene su tamaño.
picker_fight_a_denizen = O luchar con un morador del lugar…
picker_denizen_rank = ¿Qué rango tiene { $name }?
control_fight_denizen = Luchar: { $name }
control_pack = { $size ->
    [small] Banda pequeña (3–5): { rank_word }
   *[large] Banda grande (6–10): { rank_word }
}
control_buy_rarity = Rareza: { $name }, -{ $cost } experiencia
control_buy_rarity_hint = Potencia { $asset }
picker_roll_now = ¿{ $name } ahora?
picker_needs_strong_hit = { $has_one ->
    [true] Este movimiento debe seguir a un éxito total, y tu última tirada lo fue.
   *[false] Este movimiento debe seguir a un éxito total, y tu última tirada **no** lo fue. Sigue luchando, o tira si tu mesa omite esa regla.
}
picker_vow_experience = Un éxito total da **{ $strong }** de experiencia, y uno parcial, **{ $weak }**.
picker_chance = - **{ $percent }%** { outcome_word }. { $meaning }
picker_progress_score = { $boxes ->
    [one] Tiras con { $boxes } casilla llena contra los dos dados de desafío.
   *[other] Tiras con { $boxes } casillas llenas contra los dos dados de desafío.
}
