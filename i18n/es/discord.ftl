discord_upload_too_large = El archivo supera el límite de { $limit } MiB.
discord_upload_not_fetched = No se pudo obtener el archivo de Discord. Adjúntalo de nuevo.
discord_unreadable_interaction = El bot no pudo leer lo que envió Discord.
discord_unnamed_player = Un jugador
