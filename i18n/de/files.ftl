file_error_at = { $place }: { $cause }
file_line = Zeile { $line }
file_line_and_column = Zeile { $line }, Spalte { $column }
file_path_and_line = { $path } (Zeile { $line })
file_empty = Die Datei ist leer.
file_too_large = Die Datei ist größer als die erlaubten 8 MiB.
file_not_utf8 = Die Datei ist weder UTF-8-Text noch UTF-16 mit BOM (Zeile { $line }). Speichere sie erneut als UTF-8.
file_cut_off = Die Datei endet zu früh, als wäre sie abgeschnitten.
file_nested_too_deeply = Die Daten sind zu tief verschachtelt.
file_invalid_json = Das ist kein gültiges JSON ({ $detail }).
file_invalid_toml = Das ist kein gültiges TOML ({ $detail }).
file_unexpected_value = Das ist nicht lesbar ({ $detail }).
json_too_large = Das ist größer als die erlaubten { $kib } KiB.
json_text_too_long = Ein Text hat mehr als die erlaubten { $limit } Bytes.
json_too_many_values = Das enthält mehr als die erlaubten { $limit } Werte.
json_too_many_members = „{ $name }“ hat mehr als die erlaubten { $limit } Elemente.
json_duplicate_key = „{ $name }“ kommt doppelt vor.

value_empty = der Text ist leer
value_too_long = der Text hat { $length } Zeichen, erlaubt sind { $limit }
value_out_of_range = { $value } liegt nicht zwischen { $min } und { $max }
value_not_an_id = { $value } ist keine ID
value_not_a_player_id = eine Spieler-ID muss eine ganze Zahl sein

import_unnamed_file = die Datei
import_bad_gzip = Die Datei ist entpackt größer als die erlaubten 48 MiB, oder beschädigt.
import_foreign = Die Datei ist kein von delvebot exportiertes Spiel. Erstelle eines mit `/export format:json`.
import_newer = Die Datei stammt von einem neueren delvebot. Sie hat Formatversion { $version }, dieser Bot liest bis Version { $newest }.
import_bad_version = Die `version` der Datei muss eine ganze Zahl ab 1 sein.
import_sites_too_large = Die Orte sind zusammen größer als die erlaubten { $mib } MiB.
import_too_many_entries = Das Tagebuch hat mehr als die erlaubten { $limit } Einträge.
import_too_many_players = Spiel und Tagebuch nennen mehr als die erlaubten { $limit } Spieler.
import_impossible = Die Datei enthält ein unmögliches Spiel: { $why }.
export_journal_too_large = Mit dem Tagebuch überschreitet die Datei die erlaubten 48 MiB.

pack_formats = Sende eine Tabelle als .csv, .md oder .txt, ein Paket als .toml, als .json von Datasworn, Dataforged oder Foundry, oder als .db von Foundry.
pack_not_text = Die Datei ist kein Text. { pack_formats }
pack_unknown_extension = Die Endung der Datei passt zu keinem Paket. { pack_formats }
pack_is_yaml = Die Datei ist YAML. Sende das JSON, das die Datasworn-Werkzeuge daraus bauen.
pack_is_workbook = Die Datei ist eine Arbeitsmappe. Speichere das Blatt als .csv und sende das.
pack_is_document = Die Datei ist ein Dokument. Kopiere die Tabelle in eine .txt-Datei, einen Eintrag je Zeile.
pack_is_archive = Die Datei ist ein Archiv, entpacke sie zuerst. { pack_formats }
pack_is_saved_game = Die Datei ist ein gespeichertes Spiel, dafür gibt es /import.
pack_json_comment = Die Datei ist JSON mit einem Kommentar, was JSON nicht erlaubt. Entferne ihn und sende sie erneut.
pack_unknown_json = Die Datei ist JSON, aber nicht Datasworn, und enthält keine Tabelle oder Karte aus Foundry, Dataforged oder Iron Journal. Kampagnen und Charaktere anderer Programme sind nicht lesbar. { pack_formats }
pack_markdown_without_table = Die Datei ist Markdown ohne Tabelle und Liste. Hat sie ein Ergebnis je Zeile, gib ihr die Endung .txt.
pack_datasworn_version = Die Datei ist Datasworn in Version { $version }, lesbar sind nur 0.1 und 0.2.
pack_no_entries = Das Paket ist leer: Es hat weder Thema noch Domäne noch Tabelle.
pack_noncommercial = Die Lizenz des Pakets ist nichtkommerziell, und DELVEBOT_NONCOMMERCIAL ist nicht gesetzt.

pack_place = { content_kind } „{ $name }“
pack_place_grouped_table = Tabelle „{ $name }“ aus { $group }
pack_place_features = Merkmale
pack_place_dangers = Gefahren
pack_place_modes = Varianten
pack_place_row = Eintrag { $number }
pack_place_ability = Fähigkeit { $number }

pack_duplicate = Die Datei hat zwei davon mit demselben Namen.
pack_duplicate_table = Diese Tabelle kommt doppelt vor, nur die erste bleibt.
pack_name_blank = Der Name braucht einen Buchstaben oder eine Ziffer.
pack_foundry_other = „{ $name }“ ist weder Tabelle noch Thema noch Domäne, und anderes wird aus Foundry nicht gelesen.
pack_missing_table = Auf die Tabelle „{ $key }“ wird verwiesen, doch es gibt sie nicht.
pack_circular = Diese Tabelle führt in einen Zirkelverweis oder in mehr als { $depth } Ebenen von Tabellen.
pack_always_rolls_again = Jeder Eintrag würfelt erneut, so endet kein Wurf.
pack_fixed_ranges = Weil die Regeln diese Würfe auswerten, muss das ein d100 sein, dessen Einträge bei { $ends } enden.
pack_replaces_ignored = Die Tabelle ist geladen, doch ihr `replaces` wird ignoriert. { $cause }
pack_replaces_unsupported = Der Eintrag „{ $key }“ ist geladen, doch sein `replaces` wird ignoriert. Nur Tabellen und Spielzüge können andere ersetzen.
pack_bad_dice = „{ $text }“ lässt sich nicht würfeln. Schreib Würfel wie d100, 2d6+1, d66 oder 1d6;1d6, höchstens 10 Stück.
pack_bad_digits = Eintrag { $number } passt nicht zu den Würfeln. Gib je Würfel eine Zahl oder Spanne an, etwa 1;3-6 für 1d6;1d6.
pack_digits_overlap = Die Einträge überlappen: Bei Eintrag { $number } gibt es mehr Spannen als mögliche Würfe.
pack_too_many_copies = Zu viele Einträge haben verstreute Würfe wie 1-6;1. Teile die Datei oder stell den Würfel mit der weiten Spanne ans Ende.
pack_no_rollable_row = Kein Eintrag lässt sich würfeln. Gib mindestens einem eine Spanne.
pack_weights_out_of_range = Die Summe der Gewichte muss zwischen 1 und { $limit } liegen.
pack_weight_count = `weights` braucht eine Zahl je Eintrag. Zahlen: { $count }. Einträge: { $needed }.
pack_uneven_rows = { $count } Einträge gehen in { $dice } nicht auf. Beginne jeden mit seiner Spanne.
pack_wrong_row_count = Die Liste hat { $count ->
    [one] { $count } Eintrag
   *[other] { $count } Einträge
} und braucht { $needed }.
pack_row_count_out_of_range = Die Tabelle hat { $count } Einträge und braucht 1 bis { $limit }.
pack_too_many_columns = Die Tabelle hat mehr als { $limit } Spalten.
pack_row_needs_range = Eintrag { $number } braucht eine Spanne wie in „1-20: Text“, weil die anderen eine haben.
pack_cell_not_a_range = Eintrag { $number } hat „{ $found }“ statt einer Spanne. Schreib etwa 1-20, oder -- für einen Eintrag, der nie fällt.
pack_range_is_date = „{ $found }“ ist ein Datum statt einer Spanne. Tabellenprogramme machen aus Spannen Daten, wenn die Spalte nicht als Text formatiert ist. Stell das ein und tippe sie neu. Ist ein Datum gemeint, nenne die Spalte Result.
pack_range_backwards = Die Spanne { $first }-{ $last } läuft rückwärts.
pack_name_the_dice = Gilt die Tabelle für andere Würfel, nenne sie, etwa d120: über den Spannen oder in `dice` oder `formula`.
pack_range_outside = Die Spanne { $first }-{ $last } reicht über die Würfe { $lowest }-{ $highest } hinaus. { pack_name_the_dice }
pack_gap = Vor diesem Eintrag ist eine Lücke: Keiner hat { $roll }.
pack_gap_at_end = Am Ende ist eine Lücke: Kein Eintrag hat { $roll }. { pack_name_the_dice }
pack_overlap = Dieser Eintrag überlappt den vorigen bei { $roll }.
pack_row_empty = Dieser Eintrag hat keinen Text.
pack_row_too_long = Dieser Eintrag ist länger als { $limit } Zeichen.
pack_too_many_wordings = Dieser Eintrag hat mehr als { $limit } Fassungen.
pack_too_many_wording_lists = `wordings` hat mehr Listen als die Karte Merkmale.
pack_unknown_denizen_row = Eintrag { $number } soll einen Bewohner haben, doch es gibt ihn nicht.
pack_ability_count = Die Ressource hat { $count } Fähigkeiten und braucht 1 bis 3.
pack_too_many_modes = Die Ressource hat { $count } Varianten, erlaubt sind { $limit }.
pack_unknown_starting_ability = Die Ressource beginnt mit Fähigkeit { $number }, die sie nicht hat.
pack_too_many_clauses = Die Fähigkeit hat { $count } Klauseln in einer Liste, erlaubt sind { $limit }.
pack_clause_too_long = Die Fähigkeit hat eine Klausel mit mehr als { $limit } Zeichen.
pack_when_too_long = Die Fähigkeit hat ein `when` mit mehr als { $limit } Zeichen.
pack_unknown_word = „{ $word }“ wird dort nicht verstanden.

pack_note_header = Die Zeile „{ $line }“ wurde als Kopfzeile gelesen, nicht als Ergebnis. Ist sie eines, setze eine Kopfzeile darüber.
pack_note_no_header = Die Zeile „{ $line }“ wurde als Ergebnis gelesen. Ist sie eine Kopfzeile, beginne sie mit Result.
pack_note_weights = Die Zahl bei jedem Eintrag wurde als Gewicht gelesen: Eine 2 fällt doppelt so oft wie eine 1. Gehört sie zum Text, nummeriere die Einträge.
pack_note_not_weights = Alle Einträge sind gleich wahrscheinlich, und die Spalte „{ $column }“ wurde als Text gelesen. Soll sie die Chancen bestimmen, nenne sie Weight und gib jedem Eintrag eine Zahl.
pack_note_digits = Die Würfel gelten als Ziffern, nicht als Summe: Beim d66 sind 3 und 6 eine 36.
pack_note_inferred_dice = Es sind keine Würfel genannt, darum wurde { $dice } aus den Spannen erschlossen.
pack_note_never_rolled = { $count ->
    [one] Der Eintrag „{ $first }“ kann mit diesen Würfeln nie fallen.
   *[other] { $count } Einträge können mit diesen Würfeln nie fallen. Der erste ist „{ $first }“.
}
pack_note_shortened = Der Name wurde auf { $limit } Zeichen gekürzt.
pack_roll_again = Würfle erneut.

pack_limit_exceeded = { $cause } Ein Paket darf { $tables } Tabellen und { $rows } Einträge haben.
pack_over_limit = Die Datei hat { $count } { $counted ->
    [theme] Themen
    [domain] Domänen
    [table] Tabellen
    [move] Spielzüge
    [asset] Ressourcen
    [foe] Gegner
    [site] Orte
    [rarity] Raritäten
    [bytes] Bytes
    [lines] Zeilen
    [braces] Klammerpaare
    [links] Verweise
    [string] Bytes in einem Text
    [sections] Abschnitte und Listen
    [tokens] Wörter, Zeichen und Leerstellen
    [denizens] Bewohner auf einer Karte
    [abilities] Fähigkeiten in einer Ressource
    [faults] fehlerhafte Einträge
    [replacements] Ersetzungen
   *[rows] Tabelleneinträge
}, erlaubt sind { $limit }.
pack_entry_taken = Das Paket „{ $pack }“ hat das schon. Entferne jenes Paket oder benenne diesen Eintrag um.
pack_server_bytes = Mit dieser Datei hätten die Pakete des Servers zusammen mehr als die erlaubten 8 MiB.
pack_server_entries = Mit dieser Datei hätten die Pakete des Servers zusammen mehr als die erlaubten { $limit } Tabellen und anderen Inhalte.
pack_server_rows = Mit dieser Datei hätten die Pakete des Servers zusammen mehr als die erlaubten { $limit } Tabelleneinträge.

pack_added_title = Eigenbau hinzugefügt
pack_replaced_title = Eigenbau ersetzt
pack_count = { $kind ->
    [theme] { $count ->
        [one] { $count } Thema
       *[other] { $count } Themen
    }
    [domain] { $count ->
        [one] { $count } Domäne
       *[other] { $count } Domänen
    }
    [table] { $count ->
        [one] { $count } Tabelle
       *[other] { $count } Tabellen
    }
    [move] { $count ->
        [one] { $count } Spielzug
       *[other] { $count } Spielzüge
    }
    [asset] { $count ->
        [one] { $count } Ressource
       *[other] { $count } Ressourcen
    }
    [foe] { $count } Gegner
    [site] { $count ->
        [one] { $count } Ort
       *[other] { $count } Orte
    }
   *[rarity] { $count ->
        [one] { $count } Rarität
       *[other] { $count } Raritäten
    }
}
pack_summary = { $counts }{ $withheld ->
    [0] {""}
   *[other] {" "}({ $withheld } wegen nichtkommerzieller Lizenz ausgelassen)
}{ $faulty ->
    [0] {""}
   *[other] {" "}({ $faulty } wegen Fehlern ausgelassen)
}
pack_unreadable = Dieses Paket ist nicht mehr lesbar. Füge die Datei erneut hinzu, um den Grund zu sehen.
