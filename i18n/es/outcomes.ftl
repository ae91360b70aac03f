outcome_of_face_danger = { $outcome ->
    [strong] Sales adelante.
    [weak] Sales adelante, pero te cuesta.
   *[miss] Sale mal.
}
outcome_of_face_danger_in_scene = { $outcome ->
    [strong] Sales adelante y marcas progreso.
    [weak] Marcas progreso, pero pierdes tiempo: avanza la cuenta atrás.
   *[miss] Sale mal, y avanza la cuenta atrás.
}
outcome_of_resolve_the_scene = { $outcome ->
    [strong] Lo logras.
    [weak] Lo logras, a un precio menor.
   *[miss] Fracasas, a un precio muy alto.
}
outcome_of_secure_an_advantage = { $outcome ->
    [strong] Llevas ventaja.
    [weak] Una ventaja, pero breve.
   *[miss] Falla, o se vuelve contra ti.
}
outcome_of_aid_your_ally = { $outcome ->
    [strong] Tu ayuda se nota.
    [weak] Ayudas un poco.
   *[miss] Tu ayuda sale mal.
}
outcome_of_gather_information = { $outcome ->
    [strong] Sacas algo en claro, y sabes qué hacer.
    [weak] Lo que averiguas confunde, o trae otro peligro.
   *[miss] Das con una amenaza, o una verdad que no querías.
}
outcome_of_heal = { $outcome ->
    [strong] La cura surte efecto.
    [weak] Funciona, pero gasta tiempo o víveres.
   *[miss] La cura no sirve.
}
outcome_of_resupply = { $outcome ->
    [strong] La tierra provee.
    [weak] Algo hay, pero lleva tiempo.
   *[miss] No hallas nada.
}
outcome_of_make_camp = { $outcome ->
    [strong] Un buen descanso.
    [weak] Un descanso breve e inquieto.
   *[miss] Aquí no hay descanso.
}
outcome_of_undertake_a_journey = { $outcome ->
    [strong] Completas una etapa.
    [weak] Completas una etapa, con menos víveres.
   *[miss] Algo te detiene en el camino.
}
outcome_of_reach_your_destination = { $outcome ->
    [strong] Llegas, y todo pinta bien.
    [weak] Llegas, y hay un imprevisto.
   *[miss] No es aquí adonde ibas.
}
outcome_of_enter_the_fray = { $outcome ->
    [strong] Estás en guardia y actúas antes.
    [weak] Apenas reaccionas a tiempo.
   *[miss] Te toman por sorpresa.
}
outcome_of_strike = { $outcome ->
    [strong] Un golpe certero.
    [weak] Aciertas, pero te expones.
   *[miss] Tu ataque falla.
}
outcome_of_clash = { $outcome ->
    [strong] Ganas el lance.
    [weak] Das un golpe y recibes otro.
   *[miss] Te superan.
}
outcome_of_end_the_fight = { $outcome ->
    [strong] Vences a tu enemigo.
    [weak] Vences a tu enemigo, no sin costo.
   *[miss] Pierdes el combate.
}
outcome_of_battle = { $outcome ->
    [strong] La victoria es tuya.
    [weak] Vences, a un precio.
   *[miss] Te derrotan, y pierdes tu meta.
}
outcome_of_endure_harm = { $outcome ->
    [strong] Lo encajas en pie.
    [weak] Duele, pero sigues.
   *[miss] Te deja sin aliento.
}
outcome_of_endure_stress = { $outcome ->
    [strong] Mantienes la calma.
    [weak] Te pesa, pero sigues.
   *[miss] Te hace mella.
}
outcome_of_companion_endure_harm = { $outcome ->
    [strong] Tu compañero se repone.
    [weak] Tu compañero queda maltrecho.
   *[miss] Tu compañero queda malherido.
}
outcome_of_face_death = { $outcome ->
    [strong] La Muerte te deja ir.
    [weak] La Muerte te quiere a ti, o un servicio tuyo.
   *[miss] Mueres.
}
outcome_of_face_desolation = { $outcome ->
    [strong] Sigues siendo tú.
    [weak] Te quiebras, o ves un horror que debes evitar.
   *[miss] Te pierdes.
}
outcome_of_swear_an_iron_vow = { $outcome ->
    [strong] Sabes por dónde empezar.
    [weak] Te sobra voluntad, y también dudas.
   *[miss] Algo se interpone antes de empezar.
}
outcome_of_fulfill_your_vow = { $outcome ->
    [strong] Está hecho.
    [weak] Está hecho, pero había más de lo que sabías.
   *[miss] Todo se ha venido abajo.
}
outcome_of_compel = { $outcome ->
    [strong] Hacen lo que pides.
    [weak] Lo harán, a cambio de algo.
   *[miss] Se niegan, o piden demasiado.
}
outcome_of_sojourn = { $outcome ->
    [strong] Te acogen bien.
    [weak] Te dan lo que pueden.
   *[miss] Aquí no hay ayuda para ti.
}
outcome_of_sojourn_focus = { $outcome ->
    [strong] Te hace mucho bien.
    [weak] Te ayuda un poco más.
   *[miss] Sale mal, y pierdes lo ganado.
}
outcome_of_own = { $outcome ->
    [strong] Funciona.
    [weak] Funciona, aunque no del todo.
   *[miss] Falla.
}
outcome_of_draw_the_circle = { $outcome ->
    [strong] El duelo es a tu manera.
    [weak] Empieza el duelo.
   *[miss] Empiezas el duelo en desventaja.
}
outcome_of_forge_a_bond = { $outcome ->
    [strong] Nace el vínculo.
    [weak] Antes de crear el vínculo, te piden algo más.
   *[miss] Te rechazan.
}
outcome_of_test_your_bond = { $outcome ->
    [strong] El vínculo sale reforzado.
    [weak] Debes probar tu lealtad.
   *[miss] El vínculo se rompe.
}
outcome_of_write_your_epilogue = { $outcome ->
    [strong] Sale como esperabas.
    [weak] La vida da un giro inesperado.
   *[miss] Sale como temías.
}
outcome_of_check_your_gear = { $outcome ->
    [strong] Tienes justo eso.
    [weak] Lo tienes, pero queda poco más.
   *[miss] No lo tienes.
}
outcome_of_locate_your_objective = { $outcome ->
    [strong] Lo hallas, y todo pinta bien.
    [weak] Lo hallas, con una complicación.
   *[miss] No está donde creías.
}
outcome_of_escape_the_depths = { $outcome ->
    [strong] Logras salir.
    [weak] Hay salida, a un precio.
   *[miss] Algo cierra el paso.
}
outcome_of_learn_from_your_failures = { $outcome ->
    [strong] Cambias de rumbo.
    [weak] Aprendes de ello.
   *[miss] Sacas la lección equivocada.
}
approach_strike_edge = **Filo:** a distancia
approach_strike_iron = **Hierro:** cuerpo a cuerpo
approach_enter_the_fray_heart = **Corazón:** vas de frente
approach_enter_the_fray_shadow = **Sombra:** atacas por sorpresa
approach_enter_the_fray_wits = **Mente:** te sorprenden
approach_compel_heart = **Corazón:** convences o negocias
approach_compel_iron = **Hierro:** amenazas
approach_compel_shadow = **Sombra:** mientes
approach_heal_wits = **Mente:** a otro, o si es el menor
approach_heal_iron = **Hierro:** a ti, si es el menor
approach_escape_edge = **Filo:** corres
approach_escape_heart = **Corazón:** mantienes la calma
approach_escape_iron = **Hierro:** te abres paso luchando
approach_escape_shadow = **Sombra:** te escabulles
approach_escape_wits = **Mente:** recuerdas el camino
approach_any_move_edge = **Filo:** con rapidez o destreza
approach_any_move_heart = **Corazón:** con valor o encanto
approach_any_move_iron = **Hierro:** con fuerza o aguante
approach_any_move_shadow = **Sombra:** con sigilo o engaño
approach_any_move_wits = **Mente:** con ingenio o pericia
