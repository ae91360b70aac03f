## The story, in the book and the Markdown. Headings, titles and captions are plain text.

export_danger = Danger
export_opportunity = Opportunity
export_oracle = The oracle
export_objective_found = The objective is found
export_back_in_unknown_site = Back in the depths
export_back_in_site = Back in { $name }
export_vow_ended = The end of a vow: { $name }
export_fight = A fight: { $name }
export_after_fight = After the fight
export_scene = A scene challenge: { $name }
export_returned = Back to { $name }
export_afterwards = Afterwards
export_named_sojourn = A sojourn: { $name }
export_sojourn = A sojourn
export_named_journey = A journey: { $name }
export_journey = A journey
export_beginning = How it began
export_answer = **{ journal_oracle_answer }.** *({ odds_word })*
# Takes the place of journal_delved where that would be said twice running.
export_delved_again = { $who } did the same here *({ outcome_word })*.

## A run of routine rolls. $who is a list of characters, and $tally a list of export_tally.

# $who, when they are too many to name.
export_party = The companions
export_tally = { $outcome ->
    [strong] { $count ->
        [one] a strong hit
       *[other] { $count } strong hits
    }
    [weak] { $count ->
        [one] a weak hit
       *[other] { $count } weak hits
    }
   *[miss] { $count ->
        [one] a miss
       *[other] { $count } misses
    }
}
# $people is how many $who names, for a language whose verbs agree with it.
export_who = { $people ->
   *[other] { $who }
}
export_run_fighting = { $trend ->
    [well] { export_who } had the better of the fighting *({ $tally })*.
    [badly] { export_who } had the worse of the fighting *({ $tally })*.
   *[mixed] { export_who } traded blow for blow *({ $tally })*.
}
export_run_travelling = { $trend ->
    [well] { export_who } put the miles behind them *({ $tally })*.
    [badly] { export_who } met one setback after another on the road *({ $tally })*.
   *[mixed] { export_who } travelled on, and it was hard going *({ $tally })*.
}
# $moves is a list of moves' names.
export_run_other = { $trend ->
    [well] { export_who } met one test after another, and came off well *({ $moves }: { $tally })*.
    [badly] { export_who } met one test after another, and came off badly *({ $moves }: { $tally })*.
   *[mixed] { export_who } met one test after another, with mixed fortune *({ $moves }: { $tally })*.
}
export_run_attempts = { export_who } tried more than once for a way on *({ $tally })*.
# One of $areas below.
export_area = “{ $area }”
export_run_areas = { export_who } came here by way of { $areas } *({ $tally })*.
export_run_many_areas = { export_who } came here by way of { $count } other areas *({ $tally })*.
export_run_milestones = One milestone followed another on the vow **{ $name }**.

## Before and after the chapters

export_default_title = A journal of delves
export_credit = Kept by delvebot. { help_credit }
export_cast = The cast
export_truths = The truths of this world
export_status = Where things stand
export_played_by = played by { $player }
# Beside the name of a character who died or was lost to desolation.
export_lost = lost on { $date }
export_site_caption = { $nature }, { rank_word }
export_track_caption = { rank_word } { track_kind_word }
export_threat_caption = threat
export_menace = { $menace } of 10 menace
export_stats = Edge { $edge }, heart { $heart }, iron { $iron }, shadow { $shadow }, wits { $wits }
export_meters = Momentum { $momentum }, health { $health }, spirit { $spirit }, supply { $supply }, experience { $xp }
export_bonds = Bonds: { $names }
export_assets = Assets: { $names }
export_gear = Gear: { $gear }
export_empty = Nothing has happened yet.

## Exporting, importing and erasing a game

# This is $contents in the messages below.
transfer_contents = { $sites ->
    [one] { $sites } site
   *[other] { $sites } sites
}, { $characters ->
    [one] { $characters } character
   *[other] { $characters } characters
} and { $entries ->
    [one] { $entries } journal entry
   *[other] { $entries } journal entries
}
transfer_story_too_long = This journal is too long for one story. `/export format:json` holds more.
transfer_forgot_player = You have been erased from { $games ->
    [one] { $games } game
   *[other] { $games } games
}. Playing again starts afresh.
transfer_too_large_title = The file would be too large
transfer_too_large = The limit here is { $kib } KiB. The game itself is unharmed, and the bot's operator can back it up.
transfer_unreadable_title = The file could not be imported again
transfer_unreadable = So it was not written. { $why } The game itself is unharmed, and the bot's operator can back it up.
transfer_markdown_hint = It opens in Obsidian, or in any text editor.
transfer_json_hint = `/import` takes it, in any channel, on any delvebot.
transfer_exported = This holds { $contents }. { $hint }
transfer_exported_title = Export
transfer_import_question = The file holds { $contents }. It takes the place of everything here: sites, characters and journal. `/undo` can bring them back.
transfer_import_question_title = Replace this game?
transfer_import_confirm = Yes, replace it
transfer_imported_title = Game imported
transfer_imported = It has { $contents }.
transfer_terminal_characters = Some characters were made at a terminal. Take yours with `/character bring`.
transfer_forget_player_question = In **every** game on this bot, this erases your name, your characters, your stats, your own words and every mention of you. What you did stays in their journals as someone's. Messages already in Discord stay. It cannot be undone.
transfer_forget_player_title = Erase your data?
transfer_forget_player_confirm = Yes, forget me
transfer_forgot_player_title = Forgotten
transfer_game_changed = The game has changed since you were asked, so nothing was erased.
transfer_forget_game_title = Erase this game?
transfer_forget_game_question = This erases its sites, every character, its journal and its undo history. It cannot be undone: `/export` keeps a copy first.
transfer_forget_game_confirm = Yes, erase the game
transfer_forgot_game_title = Game erased
transfer_forgot_game = { $name } erased this channel's game for good. `/discover-site` begins a new one.
