status_no_site_title = Kein Ort ist aktiv
status_no_site = Betritt einen mit `/discover-site` oder kehre mit `/site return` zurück.
status_show_the_fight = Kampf zeigen
status_last_result = Zuletzt · { $author }
status_ticks_changed = { $before } → { $now }/40 Striche
status_ticks = { $now }/40 Striche
status_leader = { $name } führt
status_objective_found = Das Ziel ist gefunden. Jetzt nur noch hinaus.
status_no_initiative = Noch hat niemand die Initiative.
status_yet_to_enter = Noch nicht im Kampf: { $names }
status_ahead = **Voraus:** { $feature }
status_card_removed = { card_kind_word } { $name } wurde entfernt, es gelten die allgemeinen Tabellen. Füge die Karte wieder hinzu oder nutze `/site edit`.
status_fight = **{ $name }** · { rank_word }, macht { $harm } Schaden
status_shared_vow = **{ $name }** · Eid von { $characters }, { rank_word }
status_track = **{ $name }** · { track_kind_word }, { rank_word }
status_initiative = { $initiative ->
    [held] Initiative
   *[lost] In Bedrängnis
}: { $names }
status_meters = { $name }: Momentum { $momentum } · Leben { $health } · Willen { $spirit } · Vorrat { $supply }
status_health = { $name }: Leben { $health }
status_opportunity_bonus = +1 auf einen Zug, der die Gelegenheit nutzt (nach dem Wurf wählen)
status_bonus = { $name } { $bonus }
status_more_bonuses = { $more } mehr in `/party`
status_bonuses = Nächster Wurf: { $bonuses }
status_wave_away = Erlassen: { $moves }
status_more_debtors = und { $count } mehr
status_owed = **Fällig:** { $debts }
status_wave_the_danger_away = Gefahr übergehen
status_danger = **Es droht:** { $danger }

overview_title = Stand der Dinge
overview_between_sites = Die Gruppe ist an keinem Ort und nicht auf Reisen.
overview_site = **{ $name }** · Ort, { rank_word }
overview_meters = { $name }: Momentum { $momentum } · Leben { $health } · Willen { $spirit }
overview_supply = Vorrat der Gruppe: { $supply }
overview_choice = **Zu wählen:** { $names }, { $heading }
overview_set_aside = { $found ->
    [true] Abgeschlossen: **{ $name }**
   *[false] Ruht: **{ $name }**, { $boxes } von 10 Feldern
}
overview_menu = Etwas anderes fortsetzen
