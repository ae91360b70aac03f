## /help

help_credit = Ironsworn and Ironsworn: Delve are by Shawn Tomkin (<https://ironswornrpg.com>), used under CC BY 4.0 (<https://creativecommons.org/licenses/by/4.0/>). The official text comes by way of Datasworn. This bot is unofficial.
help_topic_site = The site
help_topic_party = The party
help_topic_moves = Moves and tracks
help_topic_story = The story
help_topic_reference = Oracles and reference
help_welcome_title = Ironsworn: Delve
help_welcome =
    A story game about going into dangerous places, alone or with friends. You choose what your hero does, and the bot rolls the dice.

    New to it? Press **Start playing** or type { $start }. A quick delve gives you a hero, and teaches as you go.
help_any_time_title = At any time
help_any_time =
    { $status } shows where things stand.
    { $undo } takes back a mistake.
    { $rules } explains a word or a move.
    { $oracle } gives an idea.
help_veteran_title = If you know the game
help_veteran = { $discover } enters a site at once, and { $create } keeps a sheet.
help_topics_below = Each topic below lists its commands.
help_about_title = Credits and privacy
help_page = Page { $page } of { $pages }
help_other_topic = Another topic
help_overview = Overview
help_official_text = The official text of Ironsworn and Delve.
help_built_in_text = The built-in text, with moves adapted from the books. Its operator can add the books' with `delvebot content install`.
help_stored =
    Each game's sites, sheets, journal and last 50 actions, with its players' Discord ids and names, and this server's homebrew. The bot reads no messages. { $forget_me } and { $forget_game } erase for good.
    A game is also erased { $days } days after Discord tells the bot that its channel is deleted or that the bot has left its server. Discord never does for a DM, a server that has not added the bot, or a channel that the bot cannot see: those games stay until { $forget_game } is used there.
help_stored_title = What is stored
help_text_title = Text in use
