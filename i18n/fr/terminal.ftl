terminal_welcome =
    delvebot : tapez une commande, ou le numéro d’un bouton pour l’actionner.
    /help liste les commandes, Tab les complète, /as NOM change de joueur, et /quit quitte.
terminal_suggest_start = Rien n’a encore été joué ici. Tapez /start pour commencer.
terminal_as_needs_name = Donnez un nom, comme dans /as Maren
terminal_no_such_button = Il n’y a pas de bouton { $number }. /site show réaffiche les boutons actuels.
terminal_quote_not_closed = Le guillemet après { $option }: n’est pas fermé.
terminal_option_twice = { $option } figure deux fois. Si l’un fait partie d’un texte, mettez ce texte entre guillemets.
terminal_cancelled = Annulé.
terminal_file_saved = Enregistré : { $name }
terminal_game_unreadable = La partie est illisible : { $error }
terminal_file_unreadable = Impossible de lire { $path } : { $error }
terminal_file_not_saved = Impossible d’enregistrer { $name } : { $error }
