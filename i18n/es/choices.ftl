pick_burn = Quemar impulso
pick_keep = Dejarlo así
pick_accept = Aceptar
pick_mark = Marcar progreso
pick_opportunity = Encontrar una oportunidad
pick_momentum = Ganar +1 de impulso
pick_two_momentum = Ganar +2 de impulso
pick_act_now = Actuar ya: +1
pick_next_roll_bonus = +1 a tu próxima tirada
pick_press_on = Seguir: 1 casilla y más rango
pick_overcome = Seguir: -2 impulso
pick_give_up = Desistir: dejar el lugar
pick_abandon = Desistir: fin del viaje
pick_forsake = Desistir: romperlo y sufrir estrés
pick_harm = Daño: tira para soportarlo
pick_stress = Estrés: tira para soportarlo
pick_out_late = Un retraso costoso
pick_out_without = Algo queda atrás
pick_out_in_trouble = Otra complicación
pick_out_hunted = Un morador vengativo
pick_out = Ya salimos
pick_stay_inside = Seguir dentro
pick_lose_momentum = Perder 1 de impulso
pick_lose_health = Perder 1 de salud
pick_lose_spirit = Perder 1 de entereza
pick_lose_supply = Perder 1 suministro
pick_one_harm = Soportar el daño (1)
pick_one_stress = Soportar el estrés (1)
pick_nothing = Nada más
pick_one_supply = +1 suministro, -1 impulso
pick_two_supply = +2 suministros, -2 impulso
pick_recuperate = Reponerse: +1 salud
pick_partake = Comer: +1 salud, -1 suministro
pick_relax = Relajarse: +1 entereza
pick_focus = Concentrarse: +1 impulso
pick_prepare = Prepararse: +1 a viajar
pick_hurry = Forzar el paso: +1 impulso, -1 suministro
pick_initiative = Tomar la iniciativa
pick_extra_harm = Causar +1 de daño
pick_new_threat = Viene algo peor
pick_collateral = Algo querido sufre
pick_lost_goal = Se escapa una meta
pick_vengeance = Alguien busca venganza
pick_regain_health = Cambiar 1 impulso por +1 salud
pick_regain_spirit = Cambiar 1 impulso por +1 entereza
pick_three_momentum = Ganar +3 de impulso
pick_oath = Jurar, con repetición
pick_discard = Dejar un recurso: 2 PX por habilidad
pick_mend = Sanar: borrar herido, +1 salud
pick_hearten = Animarse: borrar conmocionado, +1 entereza
pick_equip = Equiparse: borrar «sin suministros», +1 suministro
pick_recuperate_in_town = Reponerse: +2 salud
pick_consort = Convivir: +2 entereza
pick_provision = Proveerse: +2 suministros
pick_plan = Planear: +2 impulso
pick_quest = Aceptar misión: +1 al jurar
pick_first_strike = Ceder el primer golpe: sin iniciativa
pick_bare_yourself = Sin armadura: el rival causa +1
pick_hold_no_iron = Sin hierro: causas 1 de daño
pick_bloody_yourself = Sangrar: soportas 1 de daño
pick_to_the_death = A muerte
pick_spirit = Ganar +1 de entereza
pick_mark_bond = Hecho: marcar el vínculo
pick_refuse_bond = Negarse o fallar: pagar un precio
pick_keep_bond = Hecho: conservar el vínculo
pick_break_bond = Negarse o fallar: sin vínculo, y un precio
pick_sacrifice = Noble sacrificio: perder el personaje
pick_cursed = Aceptar la misión: maldito
pick_tormented = Aceptar la misión: atormentado
pick_prevented = Lo evitamos: un hito
pick_menace = Marcar inminencia
pick_wounded = Marcar herido
pick_maimed = Marcar mutilado
pick_shaken = Marcar conmocionado
pick_corrupted = Marcar corrompido
pick_roll_on_table = Tirar en la tabla
pick_short_recuperate = Reponerse
pick_short_partake = Comer
pick_short_relax = Relajarse
pick_short_focus = Concentrarse
pick_short_prepare = Prepararse
pick_short_hurry = Forzar el paso
pick_short_consort = Convivir
pick_short_provision = Proveerse
pick_short_plan = Planear
pick_effect_gain = Ganar { $gain }
pick_effect_harm = Causar { $harm }
pick_effect_nothing = Nada más
pick_effect_debility = Marcar { debility_word }
pick_cost = { $pick ->
    [out_harmed] daño
    [harm] daño
    [out_shaken] estrés
    [stress] estrés
    [out_late] un retraso costoso
    [out_without] algo queda atrás
    [out_in_trouble] otra complicación
    [out_hunted] un morador vengativo
    [lose_momentum] perder 1 de impulso
    [lose_health] perder 1 de salud
    [lose_spirit] perder 1 de entereza
    [lose_supply] perder 1 suministro
    [one_harm] Soportar el daño (1)
    [one_stress] Soportar el estrés (1)
    [new_threat] viene algo peor
    [collateral] algo querido sufre
    [lost_goal] se escapa una meta
    [vengeance] alguien busca venganza
   *[other] { $label }
}
pick_title_escape = El precio de escapar: { pick_cost }
pick_title_cost = El costo: { pick_cost }
pick_title_move = { move_name }: { pick_cost }
choice_weak_hit = ¿avanzas, o te detienes a ver qué ofrece esta zona?
choice_opportunity = gana +1 de impulso, o actúa ya: cada aliado puede sumar +1 a un movimiento que lo use, con +1 de impulso si hay éxito.
choice_objective = gana +1 de impulso, o suma +1 a un movimiento inmediato.
choice_lost_objective = ¿sigues, con una casilla como mucho y más rango, o desistes y aplazas el lugar?
choice_escape_price = ¿qué te cuesta salir?
choice_way_out = afronta lo que cierra el paso. Si lo superas, puedes salir sin otra tirada.
choice_aid = suma +1 a tu próxima tirada de acción, o gana +2 de impulso. Si tiras sin más, es el +1.
choice_danger_cost = ¿qué te cuesta?
choice_forage = cada suministro cuesta 1 de impulso.
choice_camp = ¿cómo pasas el descanso?
choice_waypoint = ¿gastas 1 suministro por +1 de impulso?
choice_astray = ¿sigues, con una casilla como mucho y más rango, o abandonas el viaje?
choice_fray = gana +2 de impulso, o la iniciativa.
choice_clash = gana +1 de impulso, o causa 1 más de daño.
choice_obstacle = ¿pierdes 2 de impulso y sigues, o eliges Romper tu juramento?
choice_vow_undone = ¿sigues, con una casilla como mucho y más rango, o eliges Romper tu juramento?
choice_harm_borne = ¿qué sacas de ello?
choice_no_health = no te queda salud. Marca una debilidad, o arriésgate a la tabla.
choice_no_spirit = no te queda entereza. Marca una debilidad, o arriésgate a la tabla.
choice_sojourn = ¿cómo pasas tu estancia?
choice_bond_forged = ¿qué te da el vínculo?
choice_bond_asked = haz lo que piden, o júralo. Di aquí cómo fue.
choice_death = ¿haces a la Muerte un juramento formidable o extremo y vuelves con una maldición, o mueres? Si fallas al jurar, también mueres.
choice_desolation = ¿juras evitarlo (formidable o extremo) y vuelves con un tormento, o te pierdes? Si fallas al jurar, también te pierdes.
choice_lesson = ¿cómo cambias?
choice_looming = el grupo puede impedirlo. Juégalo, y luego di cómo fue.
choice_waste = si sufren los víveres del grupo, réstalo de los suministros.
choice_setback = Afrontar un contratiempo. Debes { $count }: paga punto a punto, o borra otros tantos avances.
choice_supply_loss = Sin suministros. Debes { $count }: paga punto a punto.
choice_boast = { $count ->
    [one] haz { $count } alarde por +1 de impulso, o ninguno.
   *[other] haz { $count } alardes por +1 de impulso cada uno, o ninguno.
}
choice_milestone = ¿es el objetivo un hito de un juramento?
choice_broken_bond = ¿qué vínculo se rompe?
choice_discard = ¿qué recurso dejas?
choice_other_opportunity = ¿encaja mejor otra oportunidad?
choice_claim = ¿{ $label }?
choice_ability_options = { $count ->
    [one] elige uno para { $name }.
   *[other] elige dos para { $name }.
}
choice_transition = el { card_kind_word } puede pasar a ser **{ $name }**. Rango y progreso no cambian.
choice_way_burn = quemar { $momentum } de impulso para un { outcome_word }
choice_way_ability = { $own ->
    [true] usar { $name } ({ $when })
   *[false] usar { $name }, de { $holder } ({ $when })
}
choice_way_bond = usar un vínculo, si cuenta aquí
choice_way_kept_vow = repetir, si cumpliste ese juramento en su favor
choice_way_reroll = repetir cualquier dado
choice_cannot_burn = ya no tienes bastante impulso que quemar, así que déjalo así.
choice_improve_roll = ¿{ $ways }, o dejarlo así?
choice_action_die = { $die } (dado de acción)
choice_reroll = Repetir { $dice }
choice_the_site = el lugar
choice_new_card = Nuevo { card_kind_word }: { $name }
choice_gives_reroll = repetir
choice_gives_outcome = pasa a { outcome_word }
choice_gives_part = { $add }, solo no basta
choice_unnamed_bond = Uno sin nombre
choice_use_it = Usarlo
choice_name_it_yourself = Ponerle nombre
choice_gives_harm = { $harm } de daño
choice_give_up_it = Dejarlo
choice_give_up_asset = Dejar { $name }
choice_fight_foe = Luchar: { $foe } ({ rank_word })
choice_fight = Luchar ({ rank_word })
choice_name_it = Llamarlo: { $name }
choice_mark_milestone = Hito: { $name }
choice_lose_progress = Perder progreso: { $name }
choice_pick_opportunity = Elegir otra oportunidad…
choice_setback_tracks = O borrar progreso de un contador…
choice_name_denizen_menu = Nombrar al morador, o más movimientos…
choice_heading_reward = un beneficio
choice_heading_denizen = Un morador
choice_name_denizen = ¿Quién es este morador? El lugar recordará el nombre.
choice_encounter = ¿Hay combate?
choice_in_menu = Por elegir, en el menú: { $choices }
choice_rewards_in_menu = Beneficios en el menú, hasta que explores: { $choices }
choice_heading_transition = Un nuevo { card_kind_word }
choice_picks_left = **{ $heading }**, quedan por elegir: { $picks }
choice_line = **{ $names }**{ $with_heading ->
    [true] {" "}({ $heading })
   *[false] {""}
}: { $question }
choice_list_title = Decisiones pendientes
choice_list_count = { $count ->
    [one] Hay { $count } decisión pendiente.
   *[other] Hay { $count } decisiones pendientes.
}
choice_back_to_the_moves = Volver a los movimientos
