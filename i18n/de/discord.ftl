discord_upload_too_large = Die Datei ist größer als die erlaubten { $limit } MiB.
discord_upload_not_fetched = Die Datei ließ sich nicht von Discord laden. Hänge sie erneut an.
discord_unreadable_interaction = Der Bot konnte nicht lesen, was Discord geschickt hat.
discord_unnamed_player = Jemand
