control_undo = Rückgängig
control_more_moves = Weitere Züge…
control_more_choices = Weitere Wahlen…
control_show_the_site = Ort zeigen
control_show_track = Weiter: { $name }
control_return_at_a_cost = Zurück: { $name } (kostet Fortschritt)
control_status = Stand
control_open_choices = Offene Wahlen…
control_what_you_owe = Was du schuldest…
control_abilities = Fähigkeiten und Rituale…
control_take_the_lead = Selbst führen
control_cancel = Abbrechen
control_previous_page = Vorige Seite
control_next_page = Nächste Seite
control_page_number = Seite { $page } von { $pages }
control_numbered_menu = { $count ->
    [1] { $prompt }…
   *[other] { $prompt } ({ $number } von { $count })…
}
control_delve = { $approach ->
    [edge] Eile
    [shadow] List
   *[wits] Umsicht
}
control_delve_on = Weiter: { control_delve }
control_write_a_note = Notiz schreiben
control_your_sheet = Dein Bogen
control_all_moves = Alle Züge und Orakel…
control_ask_the_oracle = Orakel befragen
control_delve_with_an_ability = Mit Fähigkeit erkunden…
control_join_the_vow = Mitschwören
control_tracks = Eide und andere Leisten
control_other_meters = Andere Zähler, Ressourcen, Züge…
control_meters = Zähler, Ressourcen, Züge…
control_read_the_assets = Ressourcen lesen
control_bonds = Bande
control_move_on_target = { $name }: { $target }
control_aid = { $name } helfen
control_adjust_meter = { meter_label } { $change }
control_heal = { $name } heilen
control_end_track = Vorbei: { $name }
control_begin_track = { track_kind_word } beginnen
control_read_this_move = Spielzug lesen
control_about_this_site = Über diesen Ort
control_read_the_card = Karte lesen
control_name_the_bond = Band benennen
control_make_amends = Schwören, es zu richten: +1
control_advance_menu = Fähigkeit für 2 Erfahrung…
control_take_a_new_asset = Neue Ressource
control_roll_on_the_table = Tabelle würfeln
control_adjust_roll = Wurf anpassen
control_use_opportunity = +1: nutzt die Gelegenheit
control_rarity_die = Das war mein Raritätswürfel
control_adjust_move = Anpassen: { $name }
control_focus_for = { $recovery } ({ $name }): um mehr würfeln
control_focus = { $recovery }: um mehr würfeln
control_use_ability = { $name } nutzen
control_use_bond = Band nutzen
control_use_kept_vow = Erfüllten Eid nutzen
control_abilities_on_offer = Mögliche Fähigkeiten
control_roll_asset = { $name } würfeln
control_mark_ready = { $name } ist { $ready ->
    [true] bereit
   *[false] nicht bereit
}
picker_asset_free = Ein neuer Charakter nimmt drei. Wähle eine, um ihre Karte zu lesen. Was hier fehlt, geht mit `/asset add`.
picker_asset_cost = Eine neue Ressource kostet 3 Erfahrung, du hast { $xp }. Wähle eine, um ihre Karte zu lesen. Was hier fehlt, geht mit `/asset add`.
picker_asset_price = Sie kostet { $cost } Erfahrung, du hast { $xp }.
control_take_asset = { $name } nehmen
control_buy_asset = { $name } nehmen: -{ $cost } Erfahrung
control_other_assets = Andere Ressourcen
control_upgrade_asset = { $name } ausbauen { $marks }
picker_asset_title = Welche Ressource?
picker_asset_kind = { $kind ->
    [companion] Begleiter
    [path] Pfade
    [combat_talent] Kampftalente
    [ritual] Rituale
   *[other] Andere
}
picker_asset_range = { picker_asset_kind }, { $first } bis { $last }…
picker_asset_menu = { picker_asset_kind }…
control_pick_asset = Ressource wählen ({ $number } von 3)
control_add_a_bond = Neues Band

picker_wrong_stat_for_ability = Die genannte Fähigkeit oder Ressource geht nicht mit { approach_word }.
picker_wrong_stat = Das geht nicht mit { approach_word }.
picker_delve_stat = { control_delve } +{ approach_word }
picker_stat = +{ approach_word }
picker_ability = { $name }: { $text }
picker_offers = Nutze eine, wenn sie zur Geschichte passt. Jede gilt bis zu deinem nächsten Wurf.
picker_no_offers = Du hast gerade keine. Die angebotenen gehören anderen oder endeten mit deinem letzten Wurf.
picker_what_do_you_roll = Was würfelst du?
picker_unarmed = Waffenlos: 1 Schaden
picker_escape = Ein voller Erfolg bringt dich hinaus, ein Teilerfolg hat seinen Preis, ein Fehlschlag bringt eine Gefahr. Eine Rückkehr kostet Fortschritt.
picker_or_use_an_ability = Oder nutze eine Fähigkeit
picker_pick_one = Wähle eines
picker_abilities = Deine Fähigkeiten und Rituale
picker_no_abilities = Gerade lässt sich keine für sich nutzen. Gehört eine Fähigkeit zu einem Spielzug, wird sie dort angeboten.
picker_more_choices = Weitere Wahlen
picker_no_more_choices = Nichts weiter ist offen.
picker_how_likely = Wie wahrscheinlich ist ein Ja?
picker_locate_title = Jetzt das Ziel suchen?
picker_locate = Würfeln und das Ziel suchen
picker_roll = Würfeln
picker_action_theme = Aktion + Thema
picker_aspect_focus = Aspekt + Fokus
picker_a_character = Ein Charakter
picker_an_ironlander_name = Ein Eisenländer-Name
picker_a_settlement = Eine Siedlung
picker_a_threat = Eine Bedrohung
picker_roll_a_denizen = Bewohner würfeln
picker_the_party = Die Gruppe
picker_the_journal = Das Tagebuch
picker_the_sites = Die Orte
picker_adventure_moves = Abenteuer, Kampf und Leid…
picker_quest_moves = Eide, Bande und die Tiefen…
picker_oracles = Orakel, Leisten und Notizen…
picker_pack_moves = Eigenbau-Züge
picker_pack_moves_menu = Eigenbau-Züge…
picker_all_moves = Alle Züge und Orakel
picker_site_rank = Wie tief ist der Ort?
picker_track_rank = Wie schwer ist { $track_kind ->
    [vow] der Eid
    [fight] der Kampf
    [scene] die Szenenprobe
   *[journey] die Reise
}?
picker_pack_rank = Wie stark ist jeder im Rudel?
picker_pack_hint = Wähle bei einem Rudel den Rang eines Gegners. Danach folgt die Größe.
picker_fight_a_denizen = Oder gegen einen Bewohner…
picker_denizen_rank = { $name }: wie stark?
control_fight_denizen = Kampf: { $name }
control_pack = { $size ->
    [small] Kleines Rudel (3–5 Gegner)
   *[large] Großes Rudel (6–10 Gegner)
}: { rank_word }
control_buy_rarity = Rarität: { $name }, -{ $cost } Erfahrung
control_buy_rarity_hint = Verstärkt { $asset }
picker_roll_now = Jetzt: { $name }?
picker_needs_strong_hit = Dieser Zug muss auf einen vollen Erfolg folgen, und dein letzter Wurf war { $has_one ->
    [true] einer.
   *[false] **keiner**. Kämpfe weiter, oder würfle, wenn ihr die Regel auslasst.
}
picker_vow_experience = Ein voller Erfolg bringt **{ $strong }** Erfahrung, ein Teilerfolg **{ $weak }**.
picker_chance = - **{ $percent } %** { outcome_word }. { $meaning }
picker_progress_score = Du setzt { $boxes ->
    [one] { $boxes } volles Feld
   *[other] { $boxes } volle Felder
} gegen beide Herausforderungswürfel.
