export_danger = Gefahr
export_opportunity = Gelegenheit
export_oracle = Das Orakel
export_objective_found = Das Ziel ist gefunden
export_back_in_unknown_site = Wieder in den Tiefen
export_back_in_site = Wieder dort: { $name }
export_vow_ended = Das Ende eines Eides: { $name }
export_fight = Ein Kampf: { $name }
export_after_fight = Nach dem Kampf
export_scene = Eine Szenenprobe: { $name }
export_returned = Die Rückkehr: { $name }
export_afterwards = Danach
export_named_sojourn = Ein Aufenthalt: { $name }
export_sojourn = Ein Aufenthalt
export_named_journey = Eine Reise: { $name }
export_journey = Eine Reise
export_beginning = Wie es begann
export_answer = **{ journal_oracle_answer }.** *({ odds_word })*
export_delved_again = { $who } ging hier ebenso vor *({ outcome_word })*.

export_party = Die Gefährten
export_tally = { $outcome ->
    [strong] { $count ->
        [one] ein voller Erfolg
       *[other] { $count } volle Erfolge
    }
    [weak] { $count ->
        [one] ein Teilerfolg
       *[other] { $count } Teilerfolge
    }
   *[miss] { $count ->
        [one] ein Fehlschlag
       *[other] { $count } Fehlschläge
    }
}
export_who = { $people ->
   *[other] { $who }
}
export_run_fighting = { export_who } { $trend ->
    [well] { $people ->
        [one] behielt
       *[other] behielten
    } im Kampf die Oberhand
    [badly] { $people ->
        [one] zog
       *[other] zogen
    } im Kampf den Kürzeren
   *[mixed] { $people ->
        [one] vergalt
       *[other] vergalten
    } Schlag mit Schlag
} *({ $tally })*.
export_run_travelling = { export_who } { $people ->
    [one] kam
   *[other] kamen
} { $trend ->
    [well] Meile um Meile gut voran
    [badly] von einem Rückschlag zum nächsten
   *[mixed] nur mühsam voran
} *({ $tally })*.
export_run_other = { export_who } { $people ->
    [one] stand
   *[other] standen
} vor einer Probe nach der anderen, { $trend ->
    [well] mit gutem Ausgang
    [badly] mit bösem Ausgang
   *[mixed] mit wechselndem Glück
} *({ $moves }: { $tally })*.
export_run_attempts = { export_who } { $people ->
    [one] suchte
   *[other] suchten
} mehr als einmal einen Weg *({ $tally })*.
export_area = „{ $area }“
export_run_areas = { export_who } { $people ->
    [one] kam
   *[other] kamen
} über { $areas } hierher *({ $tally })*.
export_run_many_areas = { export_who } { $people ->
    [one] kam
   *[other] kamen
} durch { $count } weitere Bereiche hierher *({ $tally })*.
export_run_milestones = Beim Eid **{ $name }** folgte Meilenstein auf Meilenstein.

export_default_title = Ein Tagebuch der Tiefen
export_credit = Geführt von delvebot. { help_credit }
export_cast = Die Personen
export_truths = Die Wahrheiten dieser Welt
export_status = Stand der Dinge
export_played_by = gespielt von { $player }
export_lost = verloren am { $date }
export_site_caption = { $nature }, { rank_word }
export_track_caption = { track_kind_word }, { rank_word }
export_threat_caption = Bedrohung
export_menace = { $menace } von 10 Unheil
export_stats = Geschick { $edge }, Herz { $heart }, Eisen { $iron }, Schatten { $shadow }, Verstand { $wits }
export_meters = Momentum { $momentum }, Leben { $health }, Willen { $spirit }, Vorrat { $supply }, Erfahrung { $xp }
export_bonds = Bande: { $names }
export_assets = Ressourcen: { $names }
export_gear = Ausrüstung: { $gear }
export_empty = Noch ist nichts geschehen.

transfer_contents = { $sites ->
    [one] { $sites } Ort
   *[other] { $sites } Orte
}, { $characters ->
    [one] { $characters } Charakter
   *[other] { $characters } Charaktere
} und { $entries ->
    [one] { $entries } Tagebucheintrag
   *[other] { $entries } Tagebucheinträge
}
transfer_story_too_long = Dieses Tagebuch ist zu lang für eine Geschichte. `/export format:json` fasst mehr.
transfer_forgot_player = Du wurdest aus { $games ->
    [one] { $games } Spiel
   *[other] { $games } Spielen
} gelöscht. Spielst du wieder, beginnst du neu.
transfer_too_large_title = Die Datei wäre zu groß
transfer_too_large = Hier sind { $kib } KiB erlaubt. Das Spiel selbst ist unversehrt, und wer den Bot betreibt, kann es sichern.
transfer_unreadable_title = Die Datei ließe sich nicht wieder importieren
transfer_unreadable = Darum wurde sie nicht geschrieben. { $why } Das Spiel selbst ist unversehrt, und wer den Bot betreibt, kann es sichern.
transfer_markdown_hint = Sie öffnet sich in Obsidian oder jedem Texteditor.
transfer_json_hint = `/import` nimmt sie an, in jedem Kanal, bei jedem delvebot.
transfer_exported = Die Datei enthält { $contents }. { $hint }
transfer_exported_title = Export
transfer_import_question = Die Datei enthält { $contents }. Sie ersetzt hier alles: Orte, Charaktere und Tagebuch. `/undo` holt sie zurück.
transfer_import_question_title = Dieses Spiel ersetzen?
transfer_import_confirm = Ja, ersetzen
transfer_imported_title = Spiel importiert
transfer_imported = Es hat { $contents }.
transfer_terminal_characters = Einige Charaktere entstanden am Terminal. Hol deinen mit `/character bring`.
transfer_forget_player_question = Das löscht in **jedem** Spiel dieses Bots deinen Namen, deine Charaktere, deine Werte, deine eigenen Worte und jede Erwähnung von dir. Deine Taten bleiben ohne Namen in den Tagebüchern. Nachrichten auf Discord bleiben. Es lässt sich nicht rückgängig machen.
transfer_forget_player_title = Deine Daten löschen?
transfer_forget_player_confirm = Ja, vergiss mich
transfer_forgot_player_title = Vergessen
transfer_game_changed = Das Spiel hat sich seit der Frage geändert, darum wurde nichts gelöscht.
transfer_forget_game_title = Dieses Spiel löschen?
transfer_forget_game_question = Das löscht seine Orte, alle Charaktere, das Tagebuch und den Verlauf. Es lässt sich nicht rückgängig machen: `/export` sichert vorher eine Kopie.
transfer_forget_game_confirm = Ja, Spiel löschen
transfer_forgot_game_title = Spiel gelöscht
transfer_forgot_game = { $name } hat das Spiel dieses Kanals für immer gelöscht. `/discover-site` beginnt ein neues.
