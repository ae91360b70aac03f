someone = Jemand
list_and = { $others } und { $last }
list_or = { $others } oder { $last }
list_more = { $count } weitere
rank_word = { $rank ->
    [troublesome] lästig
    [dangerous] gefährlich
    [formidable] gewaltig
    [extreme] extrem
   *[epic] episch
}
rank_label = { $rank ->
    [troublesome] Lästig
    [dangerous] Gefährlich
    [formidable] Gewaltig
    [extreme] Extrem
   *[epic] Episch
}
approach_word = { $approach ->
    [edge] Geschick
    [heart] Herz
    [iron] Eisen
    [shadow] Schatten
    [wits] Verstand
    [health] Leben
    [spirit] Willen
    [supply] Vorrat
   *[meter] Zähler
}
approach_label = { approach_word }
meter_word = { $meter ->
    [momentum] Momentum
    [health] Leben
    [spirit] Willen
    [supply] Vorrat
   *[xp] Erfahrung
}
meter_label = { meter_word }
debility_word = { $debility ->
    [wounded] verwundet
    [shaken] erschüttert
    [unprepared] unvorbereitet
    [encumbered] überladen
    [maimed] versehrt
    [corrupted] verdorben
    [cursed] gebannt
   *[tormented] gepeinigt
}
debility_label = { $debility ->
    [wounded] Verwundet
    [shaken] Erschüttert
    [unprepared] Unvorbereitet
    [encumbered] Überladen
    [maimed] Versehrt
    [corrupted] Verdorben
    [cursed] Gebannt
   *[tormented] Gepeinigt
}
outcome_word = { $outcome ->
    [strong] voller Erfolg
    [weak] Teilerfolg
   *[miss] Fehlschlag
}
outcome_label = { $outcome ->
    [strong] Voller Erfolg
    [weak] Teilerfolg
   *[miss] Fehlschlag
}
track_kind_word = { $track_kind ->
    [vow] Eid
    [fight] Kampf
    [scene] Szenenprobe
   *[journey] Reise
}
track_kind_label = { track_kind_word }
card_kind_word = { $card_kind ->
    [theme] Thema
   *[domain] Domäne
}
card_kind_label = { card_kind_word }
odds_word = { $odds ->
    [almost-certain] fast sicher
    [likely] wahrscheinlich
    [even] halbe-halbe
    [unlikely] unwahrscheinlich
   *[small-chance] kaum denkbar
}
odds_label = { $odds ->
    [almost-certain] Fast sicher
    [likely] Wahrscheinlich
    [even] Halbe-halbe
    [unlikely] Unwahrscheinlich
   *[small-chance] Kaum denkbar
}
progress_per_mark = { $rank ->
    [troublesome] 3 Felder
    [dangerous] 2 Felder
    [formidable] 1 Feld
    [extreme] 2 Striche
   *[epic] 1 Strich
}
rank_pace = { rank_label } ({ progress_per_mark } je { $kind ->
    [vow] Meilenstein
    [fight] Schaden
    [journey] Wegpunkt
    [scene] Erfolg
   *[site] Bereich
})
ticks_count = { $ticks ->
    [one] { $ticks } Strich
   *[other] { $ticks } Striche
}
boxes_count = { $boxes ->
    [one] { $boxes } Feld
   *[other] { $boxes } Felder
}
track_bar = { $boxes } { $ticks }/40 Striche
move_name = { $made ->
    [face_danger] Gefahr trotzen
    [secure_an_advantage] Einen Vorteil verschaffen
    [aid_your_ally] Einem Verbündeten helfen
    [gather_information] Informationen erlangen
    [heal] Heilen
    [resupply] Vorräte aufstocken
    [make_camp] Lager aufschlagen
    [undertake_a_journey] Eine Reise unternehmen
    [reach_your_destination] Dein Ziel erreichen
    [enter_the_fray] In den Kampf stürzen
    [strike] Angreifen
    [clash] Abwehren
    [turn_the_tide] Das Blatt wenden
    [end_the_fight] Den Kampf beenden
    [battle] Kämpfen
    [endure_harm] Schaden erleiden
    [endure_stress] Stress erleiden
    [face_death] Dem Tod gegenübertreten
    [face_desolation] Gegen die Verzweiflung ankämpfen
    [companion_endure_harm] Begleiter erleidet Schaden
    [out_of_supply] Vorräte aufgezehrt
    [face_a_setback] Einen Rückschlag einstecken
    [swear_an_iron_vow] Einen eisernen Eid schwören
    [reach_a_milestone] Einen Meilenstein erreichen
    [fulfill_your_vow] Deinen Eid erfüllen
    [forsake_your_vow] Deinen Eid brechen
    [advance] Weiterentwickeln
    [compel] Überzeugen
    [sojourn] Verweilen
    [draw_the_circle] In den Kreis treten
    [forge_a_bond] Ein Band knüpfen
    [test_your_bond] Dein Band auf die Probe stellen
    [write_your_epilogue] Deinen Epilog schreiben
    [pay_the_price] Den Preis zahlen
    [ask_the_oracle] Das Orakel befragen
    [discover_a_site] Einen Ort entdecken
    [delve_the_depths] In die Tiefen eintauchen
    [find_an_opportunity] Eine Gelegenheit finden
    [reveal_a_danger] Eine Gefahr aufdecken
    [reveal_a_danger_alt] Eine Gefahr aufdecken
    [check_your_gear] Deine Ausrüstung überprüfen
    [locate_your_objective] Dein Ziel suchen
    [escape_the_depths] Den Tiefen entkommen
    [mark_your_failure] Deinen Fehlschlag markieren
    [learn_from_your_failures] Aus deinen Fehlern lernen
    [advance_a_threat] Eine Bedrohung vorrücken
    [take_a_hiatus] Eine Auszeit nehmen
    [wield_a_rarity] Eine Rarität führen
    [sojourn_focus] Verweilen
    [resolve_the_scene] Die Szene auflösen
    [own] Ressourcenzug
   *[action_roll] Aktionswurf
}
move_name_sojourn_focus = Verweilen, Schwerpunkt
