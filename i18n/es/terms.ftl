someone = Alguien
list_and = { $others } y { $last }
list_or = { $others } o { $last }
list_more = { $count } más
rank_word = { $rank ->
    [troublesome] problemático
    [dangerous] peligroso
    [formidable] formidable
    [extreme] extremo
   *[epic] épico
}
rank_label = { $rank ->
    [troublesome] Problemático
    [dangerous] Peligroso
    [formidable] Formidable
    [extreme] Extremo
   *[epic] Épico
}
approach_word = { $approach ->
    [edge] filo
    [heart] corazón
    [iron] hierro
    [shadow] sombra
    [wits] mente
    [health] salud
    [spirit] entereza
    [supply] suministros
   *[meter] medidor
}
approach_label = { $approach ->
    [edge] Filo
    [heart] Corazón
    [iron] Hierro
    [shadow] Sombra
    [wits] Mente
    [health] Salud
    [spirit] Entereza
    [supply] Suministros
   *[meter] Medidor
}
meter_word = { $meter ->
    [momentum] impulso
    [health] salud
    [spirit] entereza
    [supply] suministros
   *[xp] experiencia
}
meter_label = { $meter ->
    [momentum] Impulso
    [health] Salud
    [spirit] Entereza
    [supply] Suministros
   *[xp] Experiencia
}
debility_word = { $debility ->
    [wounded] herido
    [shaken] conmocionado
    [unprepared] sin suministros
    [encumbered] sobrecargado
    [maimed] mutilado
    [corrupted] corrompido
    [cursed] maldito
   *[tormented] atormentado
}
debility_label = { $debility ->
    [wounded] Herido
    [shaken] Conmocionado
    [unprepared] Sin suministros
    [encumbered] Sobrecargado
    [maimed] Mutilado
    [corrupted] Corrompido
    [cursed] Maldito
   *[tormented] Atormentado
}
outcome_word = { $outcome ->
    [strong] éxito total
    [weak] éxito parcial
   *[miss] fallo
}
outcome_label = { $outcome ->
    [strong] Éxito total
    [weak] Éxito parcial
   *[miss] Fallo
}
track_kind_word = { $track_kind ->
    [vow] juramento
    [fight] combate
    [scene] desafío de escena
   *[journey] viaje
}
track_kind_label = { $track_kind ->
    [vow] Juramento
    [fight] Combate
    [scene] Desafío de escena
   *[journey] Viaje
}
card_kind_word = { $card_kind ->
    [theme] tema
   *[domain] dominio
}
card_kind_label = { $card_kind ->
    [theme] Tema
   *[domain] Dominio
}
odds_word = { $odds ->
    [almost-certain] casi seguro
    [likely] probable
    [even] mitad y mitad
    [unlikely] improbable
   *[small-chance] casi imposible
}
odds_label = { $odds ->
    [almost-certain] Casi seguro
    [likely] Probable
    [even] Mitad y mitad
    [unlikely] Improbable
   *[small-chance] Casi imposible
}
progress_per_mark = { $rank ->
    [troublesome] 3 casillas
    [dangerous] 2 casillas
    [formidable] 1 casilla
    [extreme] 2 marcas
   *[epic] 1 marca
}
rank_pace = { rank_label } ({ progress_per_mark } por { $kind ->
    [vow] hito
    [fight] daño
    [journey] etapa
    [scene] éxito
   *[site] zona
})
ticks_count = { $ticks ->
    [one] { $ticks } marca
   *[other] { $ticks } marcas
}
boxes_count = { $boxes ->
    [one] { $boxes } casilla
   *[other] { $boxes } casillas
}
track_bar = { $boxes } { $ticks }/40 marcas
move_name = { $made ->
    [face_danger] Afrontar el peligro
    [secure_an_advantage] Crear una ventaja
    [aid_your_ally] Ayudar a un aliado
    [gather_information] Reunir información
    [heal] Curar
    [resupply] Reabastecerse
    [make_camp] Acampar
    [undertake_a_journey] Viajar
    [reach_your_destination] Alcanzar tu destino
    [enter_the_fray] Entrar en liza
    [strike] Golpear
    [clash] Contratacar
    [turn_the_tide] Cambiar las tornas
    [end_the_fight] Terminar la lucha
    [battle] Batalla simplificada
    [endure_harm] Soportar el daño
    [endure_stress] Soportar el estrés
    [face_death] Afrontar la muerte
    [face_desolation] Afrontar la desolación
    [companion_endure_harm] Tu compañero sufre daño
    [out_of_supply] Quedarse sin suministros
    [face_a_setback] Afrontar un contratiempo
    [swear_an_iron_vow] Jurar por el Hierro
    [reach_a_milestone] Alcanzar un hito
    [fulfill_your_vow] Cumplir tu juramento
    [forsake_your_vow] Romper tu juramento
    [advance] Mejorar
    [compel] Persuadir
    [sojourn] Pasar tiempo en una comunidad
    [draw_the_circle] Trazar el círculo
    [forge_a_bond] Forjar un vínculo
    [test_your_bond] Poner a prueba un vínculo
    [write_your_epilogue] Escribir tu epílogo
    [pay_the_price] Pagar el precio
    [ask_the_oracle] Preguntar al oráculo
    [discover_a_site] Descubrir un lugar
    [delve_the_depths] Explorar las profundidades
    [find_an_opportunity] Encontrar una oportunidad
    [reveal_a_danger] Revelar un peligro
    [reveal_a_danger_alt] Revelar un peligro
    [check_your_gear] Comprobar tu equipo
    [locate_your_objective] Encontrar tu objetivo
    [escape_the_depths] Escapar de las profundidades
    [mark_your_failure] Marcar tu fracaso
    [learn_from_your_failures] Aprender de tus errores
    [advance_a_threat] Avanzar una amenaza
    [take_a_hiatus] Tomar un descanso
    [wield_a_rarity] Empuñar una rareza
    [sojourn_focus] Pasar tiempo en una comunidad
    [resolve_the_scene] Resolver la escena
    [own] Movimiento de un recurso
   *[action_roll] Tirada de acción
}
move_name_sojourn_focus = Estancia: dedicarse a algo
