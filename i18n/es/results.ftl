result_roll_title = { $name }: { outcome_label }
result_full_boxes = **{ $boxes }** { $boxes ->
    [one] casilla llena
   *[other] casillas llenas
}
result_dice = { $score } contra { $first } y { $second }
result_momentum_cancels = El impulso de -{ $die } anula el { $die } del dado de acción.
result_rerolled_action = Antes de repetir: { $die } contra { $first } y { $second }
result_rerolled_progress = Antes de repetir: { $first } y { $second }
result_outcome_shifted = Un { outcome_word } cuenta como { $counts_as ->
    [strong] éxito total
    [weak] éxito parcial
   *[miss] fallo
}.
result_burned = Quemas { $momentum } de impulso: { $before ->
    [strong] éxito total
    [weak] éxito parcial
   *[miss] fallo
} → { outcome_word }
result_match = **Un doble:** añade un giro.
result_action_die = { $rarity ->
    [true] Dado de rareza { $die }
   *[false] { $die }
}{ $cancelled ->
    [true] {" "}(anulado)
   *[false] {""}
}
result_term_stat = atributo
result_term_bond = vínculo
result_term_adds = bonos
result_sum_capped = { $sum } = { $uncapped }, con tope en **{ $total }**
result_change = { $changed ->
    [true] { $before } → **{ $after }**
   *[false] sin cambio: **{ $after }**
}
result_whose_meter = { $own ->
    [true] { meter_label }
   *[false] { $name }: { meter_word }
}
result_by_manager = Un moderador
result_adjusted_roll = Tirada ajustada
result_opportunity_used = Oportunidad usada
result_rarity_wielded = Rareza empuñada
result_ability_used = Habilidad usada
result_reroll = Repetición
result_tide_turned = Lo arriesgas todo y tomas la iniciativa. Tu próximo movimiento tiene +1, y fallarlo tendrá un precio atroz.
result_dire_price = Lo arriesgaste todo al Cambiar las tornas: el precio es **atroz**.
result_hiatus_on_paper = En papel: borra tus estados, llena salud, entereza y la salud de tus compañeros, y reinicia el impulso si quieres.
result_the_danger_passes = El peligro pasa
result_added_to_the_journal = Añadido al diario
result_noted_in_the_journal = Anotado en el diario
result_optional_rules = Reglas opcionales
result_game_imported = Partida importada
result_erased = Sus detalles se borraron con un jugador
result_picked_another_opportunity = Otra oportunidad elegida
result_still_inside = El grupo sigue en el lugar.
result_threat_won = **La amenaza ha vencido.** Quien juró hace el movimiento Romper tu juramento.
result_meters_by_hand = Las ganancias y pérdidas de este movimiento las aplicas tú
result_experience_held = Tienes **{ $xp }** de experiencia para gastar.
result_table = Salió { $roll }: { $text }
result_oracle_answer = { odds_label }: salió { $roll }, **{ $yes ->
    [true] sí
   *[false] no
}**.
result_waved_away = { move_name }: se descarta
result_reward_lapsed = Caducó el beneficio pendiente de { $name }
result_reward_of_move_lapsed = Caducó el beneficio de { $name } por { move_name }
result_revised = { $revision }: se anula el resultado anterior
result_rule_on = **{ $name }: sí.** { $does }
result_rule_off = **{ $name }: no.**
result_chosen_by = Lo eligió { $name }
result_meter_may_be_empty = ¿{ result_whose_meter } a 0? Marca una debilidad o tira en la tabla.
result_joined_title = Se une un personaje
result_joined = Desde ahora, tus tiradas usan esta ficha.
result_sheet_edited = Ficha editada
result_unchanged = Ya estaba así.
result_deleted_title = Personaje eliminado
result_deleted = **{ $name }** ya no está. `/undo` lo deshace.
result_removed_title = Queda un sitio libre
result_removed = { $player } ha dejado el grupo. `/undo` lo deshace.
result_removed_both = { $player } ha dejado el grupo, junto con **{ $name }**. `/undo` lo deshace.
result_given_title = Un personaje cambia de manos
result_given = { $player } juega ahora con **{ $name }**.
result_meter = { result_whose_meter } { result_change }{ $capped ->
    [true] {" "}(el máximo)
   *[false] {""}
}
result_meter_title = { meter_label } { $change }
result_on_paper = En papel
result_write_down = { $name }, anota: **{ $change } de { meter_word }**
result_marked_title = Debilidad marcada
result_marked = { $name } marca una debilidad: **{ debility_word }**.
result_cleared_title = Debilidad borrada
result_cleared = { $name } borra una debilidad: **{ debility_word }**.
result_bond_known = Tu vínculo con **{ $bond }** ya está marcado, así que siguen siendo **{ $after }**
result_bonds = { $named ->
    [true] El vínculo con **{ $bond }**: vínculos
   *[false] Vínculos
} { $changed ->
    [true] { $before } → **{ $after }**
   *[false] sin cambio: **{ $after }**
}
result_bonds_on_paper = { $name }, anota: **{ $gained ->
    [true] una marca más de vínculo
   *[false] una marca menos de vínculo
}**{ $named ->
    [true] {" "}con **{ $bond }**
   *[false] {""}
}
result_bond_title = { $gained ->
    [true] Un vínculo
   *[false] Se borra un vínculo
}
result_abilities_offered = El bot ya puede aplicar las habilidades de tus recursos. Hasta que lo actives, sigue indicando `adds`.
result_sheet_momentum_used = Cuenta el impulso de tu ficha, no la opción momentum
result_reset_on_paper = { $name }, anota: **reiniciar el impulso** (a 2, o menos con debilidades)
result_blocked = { $name } tiene la debilidad «{ debility_word }»: no gana { meter_word }.
result_out_of_supply_on_paper = **Sin suministros.** { $unpaid ->
    [0] En papel: marca esa debilidad.
   *[other] En papel: marca esa debilidad y paga { $unpaid } con salud, entereza o impulso.
}
result_out_of_supply = **Sin suministros.**
result_bonds_full = El contador de vínculos está lleno: no se marca nada.
result_bonds_full_named = El contador de vínculos está lleno: **{ $name }** queda en el diario, pero no en la ficha. `/bond remove` hace sitio.
result_debts_full = { $name } también debe **{ move_name }**. No figura, porque el límite es de { $limit } deudas: hazlo a mano.
result_vow_rewards_full = Este juramento ya tiene el límite de { $limit } recompensas. Toma esta a mano al cumplirlo.
result_stat = { approach_label } { $before } → **{ $after }**
result_asset_meter = { $name }: { $meter } { result_change }
result_boon_gained = { $name }: *{ $boon }*
result_boon_for_next_move = { $name }, para tu próximo movimiento: *{ $boon }*
result_boon_spent = { $name }: su beneficio se agota.
result_asset_is_debility = { $name } cuenta por ahora como debilidad.
result_asset_is_no_debility = { $name } ya no cuenta como debilidad.
result_companion_on_paper = { $name }, anota: **{ $change } de salud para tu compañero**
result_companion_down = **{ $name }** está fuera de combate, y morirá sin ayuda.
result_companion_dead = **{ $name } ha muerto.**
result_perished = **{ $name } ya no está.** El diario guarda su recuerdo, y `/character create` crea otro personaje.
result_aiding = { $leads ->
    [true] { $name } ayuda a **{ $ally }**, que guía.
   *[false] { $name } ayuda a **{ $ally }**.
}
result_failure = { $own ->
    [true] Fracasos
   *[false] { $name }: fracasos
} { $before } → **{ ticks_count }**{ $may_learn ->
    [true] {" "}(bastan para `/failure learn`)
   *[false] {""}
}
result_rarity_full_power = **La rareza muestra todo su poder:** éxito total, pese a los dados.
result_rarity_subtle = **La rareza ayuda en silencio.**
result_rarity_backfires = **La rareza te traiciona.**
result_asset_added = Recurso añadido
result_asset_removed = Recurso eliminado
result_asset_changed = Recurso modificado
result_with_ability = Con { $ability }
result_label_name = Nombre
result_label_momentum_maximum = Impulso máximo
result_label_momentum_reset = Reinicio del impulso
result_label_bonds = Vínculos
result_label_failure = Marcas de fracaso
result_label_debilities = Debilidades
result_no_debilities = ninguna
result_site_advice = Cada botón resuelve una zona. Prisa tira filo: rápido y arriesgado. Sigilo tira sombra: lo más seguro. Observación tira mente: más oportunidades.
result_ready_made_site = Un lugar ya preparado, de rango { rank_word }. /denizen list muestra quién vive aquí
result_returned_title = Regreso a un lugar
result_returned = Dados de desafío { $first } y { $second }: el menor borra hasta { boxes_count }.
result_left_title = El grupo se va
result_left = **{ $name }**: { $found ->
    [true] lugar completado.
   *[false] lugar aplazado. Volver costará parte del progreso: tantas casillas como el menor de dos dados de desafío.
}
result_site_gone = Se eliminó **{ $name }**. `/undo` lo deshace.
result_site_deleted = Lugar eliminado
result_site_progress = Progreso del lugar
result_weak_mark_and_danger = Avanzas, y surge un peligro.
result_weak_mark = Avanzas, y nada más.
result_weak_mark_or_opportunity = Puedes avanzar, o hallar una oportunidad.
result_weak_mark_and_opportunity = Avanzas, y hallas una oportunidad.
result_marked_twice = Avanzas el doble, y surge un peligro.
result_the_area_ahead = La próxima zona
result_at_the_entrance = { $name } · En la entrada
result_just_past = { $name } · Tras pasar: { $area }
result_the_site_changes = El lugar cambia
result_a_denizen = Un morador
result_denizens = Moradores
result_site_corrected = Lugar corregido
result_lead_title = El mando
result_blank_slot = vacío
result_no_objective = ninguno
result_label_objective = Objetivo
result_label_cards = Cartas
result_old_rank = { $old_rank ->
    [troublesome] problemático
    [dangerous] peligroso
    [formidable] formidable
    [extreme] extremo
   *[epic] épico
}
result_rank_changed = Rango { result_old_rank } → **{ rank_word }**
result_progress = Progreso { $change }
result_weak_hit_table = Tabla de resultado: { $roll }
result_opportunity_picked = Oportunidad (elegida)
result_opportunity = Oportunidad (salió { $roll })
result_next_area = Próxima zona: salió { $roll }
result_card_changed = { card_kind_label } { $before } → **{ $after }**
result_found = Hallazgo: **{ $objective }**
result_denizen = Morador (salió { $roll }, puesto { $slot }): { $who }
result_denizen_named = Morador (salió { $roll }): **{ $name }**
result_denizen_set = Puesto { $slot } ({ $frequency }): { $before } → **{ $after }**
result_site_edit = { $label }: { $before } → { $after }
result_leads = **{ $name }** abre la marcha.
result_leads_already = **{ $name }** ya guía.
result_leader_changed = Líder { $before } → **{ $name }**
result_dangers = Peligro (salió { $first }, luego { $more })
result_danger = Peligro (salió { $roll })
result_danger_twice = { $danger } **Salió dos veces: empeóralo.**
result_track_begun = **{ $name }**, rango { rank_word }.
result_track_begun_title = Empieza un { track_kind_word }
result_scene_advice = Afrontar el peligro marca progreso. Su éxito parcial, o cualquier fallo, avanza la cuenta atrás. Si se llena, o cuando quieras, usa Resolver la escena.
result_pack_title = Una banda
result_pack = { $size ->
    [small] Una banda pequeña (de 3 a 5)
   *[large] Una banda grande (de 6 a 10)
} de rango { $each } lucha como un enemigo **{ rank_word }**, y causa { $harm } de daño.
result_vow_joined = **{ $vow }** es ahora también juramento de { $name }.
result_vow_joined_title = Se une al juramento
result_harm_die = Daño extra: salió { $face }
result_no_strong_hit_before = Tirada prematura: según las reglas, antes debe haber un éxito total.
result_weak_vow_experience = Un éxito parcial da 1 menos de experiencia: nada, si es problemático.
result_track_progress_title = { track_kind_label }: progreso
result_track_progress = { $name }: progreso { $change }
result_track_ended = **{ $name }**: el { track_kind_word } terminó.
result_track_ended_title = Fin del { track_kind_word }
result_harm_dealt = Daño causado: **{ $harm }**
result_initiative = { $initiative ->
    [held] { $name } tiene la iniciativa.
   *[lost] { $name } no tiene la iniciativa.
}
result_untracked = { $track_kind ->
    [vow] Anota el juramento, o inícialo aquí.
   *[other] Márcalo en el contador de tu { track_kind_word }, o inicia uno aquí.
}
result_threat_begun = Despierta una amenaza
result_threat_surprises = *Un doble: sale a la luz algo sorprendente sobre la amenaza.*
result_menace = **{ $name }**: { $changed ->
    [true] inminencia { $before } → **{ $after }** de 10
   *[false] inminencia { $after } de 10
}
result_threat_ended_title = Fin de la amenaza
result_threat_ended = **{ $name }** ya no es una amenaza.
result_ticks = { $changed ->
    [true] { $old_ticks } → { ticks_count }
   *[false] sigue en { ticks_count }
}
result_ticks_and_rank = { result_ticks }; rango { result_old_rank } → { rank_word }
control_with_detail = { $label }: { $detail }
result_dice_typed = Escritos: { $dice }
result_dice_kept = Conservados: { $dice }
result_dice_not_used = Sin usar: { $dice }
result_undone = { $undoer } deshizo una acción de { $doer }: **{ $action }**
result_undone_title = Deshecho
result_supply_restored = Suministros { $before } → **{ $after }**
result_leads_again = **{ $name }** vuelve a guiar.
result_words_kept = Lo que escribieron otros sigue en el diario.
result_redone_title = Rehecho
result_redone = { $name } repuso lo deshecho.
result_if_nothing_follows = -# Si no aparece nada, sigue con { $command }.
result_missed = Este resultado anterior no llegó a Discord. Sí ha contado.
result_refused_by_discord = Discord rechazó la respuesta del bot, quizá por AutoMod o un hilo bloqueado. Tus cambios han contado, así que revisa { $command } antes de reintentarlo.
result_quoted = «{ $text }»
