terminal_welcome =
    delvebot: Tippe einen Befehl, oder die Nummer eines Knopfs.
    /help nennt die Befehle, Tab ergänzt sie, /as NAME wechselt die Person, /quit beendet.
terminal_suggest_start = Hier wurde noch nicht gespielt. Beginne mit /start.
terminal_as_needs_name = Nenne einen Namen, etwa /as Birke
terminal_no_such_button = Knopf { $number } gibt es nicht. /site show zeigt die aktuellen.
terminal_quote_not_closed = Das Anführungszeichen nach { $option }: ist nicht geschlossen.
terminal_option_twice = { $option } kommt doppelt vor. Gehört eines zu einem Text, setze ihn in Anführungszeichen.
terminal_cancelled = Abgebrochen.
terminal_file_saved = Gespeichert: { $name }
terminal_game_unreadable = Das Spiel ist nicht lesbar: { $error }
terminal_file_unreadable = { $path } ist nicht lesbar: { $error }
terminal_file_not_saved = { $name } ließ sich nicht speichern: { $error }
