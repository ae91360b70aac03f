help_credit = Ironsworn und Ironsworn: Delve stammen von Shawn Tomkin (<https://ironswornrpg.com>), genutzt unter CC BY 4.0 (<https://creativecommons.org/licenses/by/4.0/>). Der offizielle Text kommt über Datasworn. Dieser Bot ist inoffiziell.
help_topic_site = Der Ort
help_topic_party = Die Gruppe
help_topic_moves = Spielzüge und Leisten
help_topic_story = Die Geschichte
help_topic_reference = Orakel und Regeln
help_welcome_title = Ironsworn: Delve
help_welcome =
    Ein Erzählspiel über gefährliche Orte, allein oder mit anderen. Du bestimmst, was dein Held tut, und der Bot würfelt.
    Neu hier? Drück **Losspielen** oder tippe { $start }. Ein Kurzabenteuer gibt dir einen Helden und erklärt alles.
help_any_time_title = Jederzeit
help_any_time =
    { $status } zeigt den Stand.
    { $undo } nimmt einen Fehler zurück.
    { $rules } erklärt Begriffe und Züge.
    { $oracle } liefert eine Idee.
help_veteran_title = Wenn du das Spiel kennst
help_veteran = { $discover } betritt sofort einen Ort, { $create } führt einen Bogen.
help_topics_below = Jedes Thema unten nennt seine Befehle.
help_about_title = Quellen und Datenschutz
help_page = Seite { $page } von { $pages }
help_other_topic = Anderes Thema
help_overview = Übersicht
help_official_text = Der offizielle Text von Ironsworn und Delve.
help_built_in_text = Der eingebaute Text, mit Spielzügen nach den Büchern. Wer den Bot betreibt, kann deren Text mit `delvebot content install` hinzufügen.
help_stored =
    Orte, Bögen, Tagebuch und die letzten 50 Aktionen jedes Spiels, die Discord-IDs und Namen der Mitspielenden und der Eigenbau dieses Servers. Der Bot liest keine Nachrichten. { $forget_me } und { $forget_game } löschen für immer.
    Meldet Discord dem Bot, dass der Kanal gelöscht ist oder der Bot den Server verlassen hat, wird das Spiel { $days } Tage später gelöscht. Für Direktnachrichten, Server ohne den Bot und Kanäle, die er nicht sieht, meldet Discord das nie: Solche Spiele bleiben, bis dort { $forget_game } genutzt wird.
help_stored_title = Was gespeichert wird
help_text_title = Verwendeter Text
