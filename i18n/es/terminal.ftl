terminal_welcome =
    delvebot: escribe un comando, o pulsa un botón escribiendo su número.
    /help enumera los comandos, Tab los completa, /as NOMBRE cambia de jugador y /quit sale.
terminal_suggest_start = Aquí aún no se ha jugado. Escribe /start para empezar.
terminal_as_needs_name = Indica un nombre, como en /as Brisa
terminal_no_such_button = No hay botón { $number }. /site show recupera los actuales.
terminal_quote_not_closed = Las comillas tras { $option }: no están cerradas.
terminal_option_twice = { $option } aparece dos veces. Si una es parte de un texto, pon ese texto entre comillas.
terminal_cancelled = Cancelado.
terminal_file_saved = Se guardó { $name }
terminal_game_unreadable = No se puede leer la partida: { $error }
terminal_file_unreadable = No se puede leer { $path }: { $error }
terminal_file_not_saved = No se pudo guardar { $name }: { $error }
