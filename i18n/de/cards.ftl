denizen_card_very_common = sehr häufig
denizen_card_common = häufig
denizen_card_uncommon = gelegentlich
denizen_card_rare = selten
denizen_card_unforeseen = unerwartet
denizen_card_about = Über { $name }
denizen_card_title = Bewohner
denizen_card_blank = *leer*
denizen_card_hint = Leere Plätze füllen sich im Spiel oder mit /denizen set.
denizen_card_roll = Bewohner würfeln
site_card_risk_word = { $risk ->
    [low] gering
    [medium] mittel
   *[high] hoch
}
denizen_card_risk = Das Risiko ist { site_card_risk_word }: Gegner sind hier meist { $foes }.
site_card_nature = { $nature } · { progress_per_mark } je Bereich · Risiko { site_card_risk_word }
site_card_former = zuvor: { $cards }
site_card_active = Aktiv
site_card_completed = Abgeschlossen
site_card_set_aside = Ruht
site_card_objective = Ziel: { $objective }
site_card_objective_found = Ziel gefunden: { $objective }
site_card_found = Ziel gefunden
site_card_map = Karte
site_card_return = Zurück: { $name }
site_card_return_hint = Wirft zwei Herausforderungswürfel. Der niedrigere löscht so viele Felder.
site_card_change_words = Name oder Ziel ändern
site_card_change_cards = Thema oder Domäne ändern
site_card_pick_cards = **{ $name }** ist jetzt: { $nature }. Rang und Fortschritt bleiben.
site_card_pick_card = { $card_kind ->
    [theme] Neues Thema…
   *[domain] Neue Domäne…
}
site_card_list_title = Orte
site_card_list_empty = Dieses Spiel hat noch keine Orte. Betritt einen mit `/discover-site`.
site_card_list_hint = /site return führt zurück. Jede Rückkehr kostet Fortschritt.
site_card_delete_title = Diesen Ort löschen?
site_card_delete_hint = /undo holt ihn zurück.
site_card_delete_confirm = Ja, löschen
site_card_cancelled_title = Abgebrochen
site_card_cancelled = Nichts wurde geändert.

track_list_empty = Keine ist offen. `/track create` beginnt Eid, Kampf, Reise oder Szenenprobe.
track_list_entry = **{ $name }** · { track_kind_word }, { rank_word }
track_list_title = Leisten
track_list_menu = Eine aufrufen
track_list_past_vows = Erfüllte und gebrochene Eide
track_list_open_tracks = Offene Leisten
track_list_past_vow = { $date } · { $ending }
track_list_no_past_vows = Noch kein Eid ist beendet.
scene_countdown = Frist { $boxes }/4
scene_beside = Szenenprobe: { $name } · { boxes_count } Fortschritt
scene_time_is_up = Die Frist für **{ $name }** ist um. Löse jetzt die Szene auf.
scene_continue = Zurück: { $name }
scene_face_danger_outside = Gefahr trotzen, außerhalb der Szene
scene_roll_was_outside = Nicht für die Szene zählen
optional_failure = Fehlerleiste
optional_failure_help = Jeder Fehlschlag wird markiert. Ab sechs Feldern macht `/failure learn` Erfahrung daraus.
optional_threats = Bedrohungen
optional_threats_help = `/threat create` stellt eine Bedrohung gegen einen Eid. Bei zehn Unheil ist er verloren.
optional_rarities = Raritäten
optional_rarities_help = `/asset advance` kauft eine, `/asset edit rarity:` fügt eigene hinzu. Führst du sie, ersetzt ihr Würfel den Aktionswürfel.
optional_assets = Fähigkeiten
optional_assets_help = Der Bot wendet sie an und bietet Bande an. Lass ihre Boni dann aus `adds` heraus.
optional_threads = Neue Threads spielen mit
optional_threads_help = Ein neuer öffentlicher Thread dieses Kanals spielt dieses Spiel mit.
optional_tips = Tipps
optional_tips_help = Ein Ergebnis erklärt jede Idee des Spiels einmal, wenn sie zuerst auftaucht.
optional_card_free = Gefahren ohne Karten
optional_card_free_help = Alle Gefahren stammen aus einer Tabelle, ohne Thema und Domäne.
optional_title = Optionale Regeln
optional_switch = { $rule }: { $to ->
    [on] einschalten
   *[off] ausschalten
}
optional_setting = **{ $name }: { $is_on ->
    [true] an
   *[false] aus
}.** { $help }
threat_card_against = **{ $name }**, gegen: { $vow }
threat_card_menace = Unheil { $track }
threat_list_empty = Keine ist aktiv. `/threat create` beginnt eine.
threat_list_title = Bedrohungen
threat_list_advance = Vorrücken: { $name }
threat_list_menu = Eine Bedrohung vorrücken…
failure_list_you = Du
failure_list_hint = Ein Strich je Fehlschlag, zwei bei Fortschrittswürfen. Ab sechs vollen Feldern kannst du daraus lernen.
failure_list_title = Fehlerleisten

thread_join = Dem Spiel des Kanals beitreten
thread_invite = Dieser Thread ist ein eigenes Spiel. `/campaign join` spielt hier das von { $channel }.
thread_welcome = Dieser Thread spielt das Spiel von { $channel }. `/campaign leave` trennt beide.
thread_joined_title = Der Kampagne beigetreten
thread_joined = Dieser Thread spielt jetzt das Spiel von { $channel }. Sein eigenes bleibt erhalten; `/campaign leave` holt es zurück.
thread_joined_in_private = **Dieser Thread ist privat, doch der Kanal sieht ab jetzt alles:** Bögen, Würfe und Notizen.
thread_left_title = Kampagne verlassen
thread_left = Dieser Thread ist wieder ein eigenes Spiel. Was im Spiel von { $channel } geschah, bleibt dort.
thread_whose_game = **Dies ist das Spiel von { $channel },** dem der Thread beigetreten ist. Für sein eigenes nutze erst `/campaign leave`.
thread_erased_with_channel = Das war das Spiel von { $channel }. Dieser Thread ist wieder ein eigenes Spiel.
thread_unavailable_title = Hier gibt es keine Threads
thread_unavailable = Nur Serverkanäle auf Discord haben Threads. Nichts wurde geändert.
thread_not_a_thread_title = Dies ist kein Thread
thread_not_a_thread = Nutze es in einem Thread dieses Kanals. Mit `/settings threads:True` tritt jeder neue öffentliche bei.
thread_joined_already_title = Schon beigetreten
thread_joined_already = Dieser Thread spielt das Spiel von { $channel }. `/campaign leave` trennt beide.
thread_apart_already_title = Dieser Thread ist ein eigenes Spiel
thread_apart_already = Er ist dem seines Kanals nicht beigetreten, also gibt es nichts zu verlassen.
thread_needs_a_manager_title = Das braucht „Nachrichten verwalten“
thread_needs_a_manager = Dieser Thread ist privat, und der Kanal sähe alles, was hier gespielt wird. Bitte die Moderation um den Beitritt.
thread_channel_setting_title = Das stellt der Kanal ein
thread_channel_setting = Dieser Thread ist ein eigenes Spiel. Setze `threads` in { $channel } oder tritt erst dessen Spiel bei.

sheet_from_another_game = aus einem anderen Spiel
sheet_from = aus { $place }
sheet_from_import = aus dem Import dieses Spiels
sheet_suggestion = { $origin }; Leben { $health }, Willen { $spirit }, { $xp } EP
sheet_bonds = Bande { $ticks }
sheet_named_bonds = Bande { $ticks }: { $names }
sheet_unnamed_bonds = { $unnamed ->
    [one] { $unnamed } Strich hat
   *[other] { $unnamed } Striche haben
} keinen Namen.
sheet_momentum = { $value } (max. { $most }, Basis { $reset })
sheet_shared_supply = { $value } geteilt
sheet_vows = Eide: { $vows }
sheet_vow = **{ $name }** ({ rank_word }, { $boxes }/10)
sheet_failure = Fehler { $track }
sheet_next_roll = Nächster Wurf: { $bonuses }
sheet_played_by = Gespielt von { $name }
sheet_bonus_opportunity = +1, wenn er die Gelegenheit nutzt
sheet_bonus_camp = +1 auf Reisen
sheet_bonus_compelled = +1 auf sofortiges „Informationen erlangen“
sheet_bonus_vow = +1 auf den Schwur ({ $source })
sheet_bonus_amends = +1 auf einen Eid, es zu richten
sheet_bonus_oath = ein Neuwurf beim Schwur
sheet_bonus_favour = ein Neuwurf bei „Ein Band knüpfen“
sheet_bonus_last_chance = der Schwur muss gelingen, sonst ist es aus
sheet_bonus_other = +1 ({ $source })
sheet_source_opportunity = Gelegenheit
sheet_source_objective = Ziel
sheet_source_advantage = Vorteil
sheet_source_aid = Hilfe von { $name }
sheet_source_camp = Vorbereitung
sheet_source_tide = Wende
sheet_source_compelled = Überzeugen
sheet_source_quest = Auftrag
sheet_source_amends = Sühne
sheet_source_vow = Eid
sheet_bonds_title = Bande
sheet_name_bond = Band benennen
sheet_add_bond = Neues Band
party_card_title = Die Gruppe
party_card_supply = Vorrat **{ $supply }**/5
party_card_leader = Führung: { $name }
party_card_no_sheets = /character create legt einen Bogen an. Papier tut es auch.
party_card_meters = Momentum { $momentum } · Leben { $health } · Willen { $spirit }
party_card_on_paper = Bogen auf Papier
party_card_next_roll = Nächster Wurf: { $bonuses }
party_card_has_choice = Hat eine Wahl offen
party_card_has_debt = Hat Kosten offen
party_card_choices = Offene Wahlen

asset_card_renamed = { $name } ({ $card })
asset_card_rarity = Rarität: { $name }
asset_card_more_reminders = { $more } mehr möglich: `/asset show`
asset_card_used = #{ $number } genutzt
asset_card_ability = #{ $number }: { $text }
asset_card_burden = eine Schwäche
asset_card_not_ready = **nicht bereit**
asset_card_not_installed = Die Karte ist hier nicht installiert.
asset_card_list_empty = Noch keine. `/asset add` setzt eine auf den Bogen.
asset_card_list_title = Ressourcen
asset_card_first_ability = Mit welcher Fähigkeit beginnst du?
asset_card_reminder = Denk an { $ability }

oracle_card_title = Das Orakel: { $yes ->
    [true] Ja
   *[false] Nein
}{ $is_match ->
    [true] , mit Pasch
   *[false] {""}
}
oracle_card_roll = { odds_label }: Wurf **{ $roll }**, Ja ab { $needed }.
oracle_card_match = *Die Antwort ist extrem oder bringt eine Wendung.*
oracle_card_worse = { $result } *(mach es schlimmer)*
oracle_card_credit = Tabelle { $credit }
oracle_card_again = Neu würfeln
oracle_card_reveal = Mit den Karten des Ortes aufdecken

homebrew_card_table = - { $name }: { $dice }, { $count } Zeilen, von { $first } bis { $last }
homebrew_card_table_of_one = - { $name }: { $dice }, 1 Zeile, { $row }
homebrew_card_credit_with_authors = aus dem Eigenbau-Paket { $pack }, von { $authors }
homebrew_card_credit = aus dem Eigenbau-Paket { $pack }
homebrew_card_replaces = Auf diesem Server ersetzt es { $names }.
homebrew_card_missing_tables = Es würfelt auf { $names }, was hier noch kein Paket hat. Bis dahin entfallen diese Würfe.
homebrew_card_available = Die Vorschläge bieten sie jetzt an, nur auf diesem Server.
homebrew_card_left_out = Ausgelassen: { $fault }
homebrew_card_left_out_file = Der Anhang enthält die ganze Liste.
homebrew_card_sample = Probewurf auf { $name }, { $roll }: **{ $result }**
homebrew_card_removed = **{ $name }** ist entfernt. Orte mit diesen Karten bleiben spielbar, mit den allgemeinen Tabellen.
homebrew_card_removed_title = Eigenbau entfernt
homebrew_card_list_empty = Dieser Server hat keinen. `/homebrew add` nimmt eine Tabelle oder ein Paket als Datei.
homebrew_card_list_title = Eigenbau

reference_rarity = Verstärkt { $asset }, für { $cost } Erfahrung.
reference_rarity_of_unknown_asset = Verstärkt eine Ressource, für { $cost } Erfahrung.
reference_footer = { $kind ->
    [move] Spielzug
    [theme] Thema
    [domain] Domäne
    [asset] Ressource
    [foe] Gegner
    [site] Ort
   *[rarity] Rarität
}, { $credit }
reference_credit_adapted = nach den Regeln von Shawn Tomkin, CC BY 4.0
reference_credit_own = in den Worten des Bots
reference_credit_non_commercial = von Shawn Tomkin, CC BY-NC-SA 4.0
reference_credit_official = von Shawn Tomkin, CC BY 4.0
reference_share = Allen zeigen
reference_features = Merkmale
reference_dangers = Gefahren
reference_manual_ability = { $is_partly_applied ->
    [true] Einen Teil wendet der Bot an, den Rest du.
   *[false] Zur Erinnerung: Das wendest du selbst an.
}
reference_asset_meter = Hat { $name }, bis { $most }.
reference_foe_rank = **Rang:** { rank_word }
reference_foe_features = **Merkmale:** { $items }
reference_foe_drives = **Antriebe:** { $items }
reference_foe_tactics = **Taktik:** { $items }
