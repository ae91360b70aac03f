## /help

help_credit = Ironsworn and Ironsworn: Delve are by Shawn Tomkin (<https://ironswornrpg.com>), used under CC BY 4.0 (<https://creativecommons.org/licenses/by/4.0/>). The official text comes by way of Datasworn. This bot is unofficial.
help_topic_site = The site
help_topic_party = The party
help_topic_moves = Moves and tracks
help_topic_story = The story
help_topic_reference = Oracles and reference
help_first_delve_title = Your first delve
help_first_delve =
    1. { $discover } enters a site and shows the area ahead.
    2. Press an approach. One press resolves the area.
    3. Play out each danger and opportunity. Other moves are in the menu under a result.
    4. When the track looks full enough, **Locate** your objective, then **Escape**.
help_any_time_title = At any time
help_any_time =
    { $show } finds your place again.
    { $undo } takes back a mistake.
    { $create } keeps a sheet, if you want one.
    { $oracle } gives an idea.
    { $rules } looks up a move.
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
