## Problems with what Discord sent

# Why a file cannot be used. It follows the file's name and a colon. $limit is a number.
discord_upload_too_large = The file is larger than the limit of { $limit } MiB.
# Why a file cannot be used. It follows the file's name and a colon.
discord_upload_not_fetched = The file could not be fetched from Discord. Attach it again.
discord_unreadable_interaction = The bot could not read what Discord sent.
# Used as the name of a user for whom Discord gave none.
discord_unnamed_player = A player
