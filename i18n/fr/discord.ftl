discord_upload_too_large = Le fichier dépasse la limite de { $limit } Mio.
discord_upload_not_fetched = Le fichier n’a pas pu être récupéré sur Discord. Joignez-le de nouveau.
discord_unreadable_interaction = Le bot n’a pas pu lire ce que Discord a envoyé.
discord_unnamed_player = Un joueur
