status_no_site_title = No hay un lugar activo
status_no_site = Entra en uno con `/discover-site`, o vuelve a uno con `/site return`.
status_show_the_fight = Ver el combate
status_last_result = Último resultado · { $author }
status_ticks_changed = { $before } → { $now }/40 marcas
status_ticks = { $now }/40 marcas
status_leader = { $name } guía
status_objective_found = Objetivo hallado. Solo queda salir.
status_no_initiative = Nadie tiene aún la iniciativa.
status_yet_to_enter = Aún por Entrar en liza: { $names }
status_ahead = **Delante:** { $feature }
status_card_removed = Se quitó el { card_kind_word } { $name }, así que se usan las tablas generales. Añádelo de nuevo, o usa `/site edit`.
status_fight = **{ $name }** · enemigo { rank_word }, daño { $harm }
status_shared_vow = **{ $name }** · juramento { rank_word } de { $characters }
status_track = **{ $name }** · { track_kind_word } { rank_word }
status_initiative = { $initiative ->
    [held] Iniciativa: { $names }
   *[lost] A la defensiva: { $names }
}
status_meters = { $name }: impulso { $momentum } · salud { $health } · entereza { $spirit } · suministros { $supply }
status_health = { $name }: salud { $health }
status_opportunity_bonus = +1 a un movimiento que use la oportunidad (pídelo tras tirar)
status_bonus = { $name } { $bonus }
status_more_bonuses = { $more } más en `/party`
status_bonuses = Próxima tirada: { $bonuses }
status_wave_away = Descartar: { $moves }
status_more_debtors = y { $count } más
status_owed = **Pendiente:** { $debts }
status_wave_the_danger_away = Descartar el peligro
status_danger = **Afronta:** { $danger }
overview_title = La situación
overview_between_sites = El grupo no está en ningún lugar, ni de viaje.
overview_site = **{ $name }** · lugar { rank_word }
overview_meters = { $name }: impulso { $momentum } · salud { $health } · entereza { $spirit }
overview_supply = Suministros del grupo: { $supply }
overview_choice = **Por elegir:** { $names }, { $heading }
overview_set_aside = { $found ->
    [true] Completado: **{ $name }**
   *[false] Aplazado: **{ $name }**, { $boxes } de 10 casillas
}
overview_menu = Seguir con otra cosa
