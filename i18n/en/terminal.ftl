# What `delvebot play` says besides the game's own replies. This is plain text, with no Markdown.

terminal_welcome =
    delvebot: type a command, or press a button by typing its number.
    /help lists the commands, Tab completes them, /as NAME switches player, and /quit leaves.
terminal_suggest_start = Nothing has been played here yet. Type /start to begin.
terminal_as_needs_name = Give a name, as in /as Birch
terminal_no_such_button = There is no button { $number }. /site show brings back the current ones.
terminal_quote_not_closed = The quote after { $option }: is not closed.
terminal_option_twice = { $option } is given twice. If one is part of a text, put that text in quotes.
terminal_cancelled = Cancelled.
terminal_file_saved = Saved { $name }

# $error is the cause, in English.
terminal_game_unreadable = The game cannot be read: { $error }
terminal_file_unreadable = { $path } cannot be read: { $error }
terminal_file_not_saved = { $name } could not be saved: { $error }
