## The story export. Headings and callouts get their markup in Rust.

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
# This and export_fight_mixed_run are what $who did, as $runs, $earlier and $last in the sentences below.
export_fight_run = { $outcome ->
    [strong] { $count ->
        [1] struck home
        [2] struck home twice
        [3] struck home three times
       *[other] struck home again and again
    }
    [weak] { $count ->
        [1] drew blood at a cost
        [2] drew blood at a cost twice
        [3] drew blood at a cost three times
       *[other] drew blood at a cost again and again
    }
   *[miss] { $count ->
        [1] was outfought
        [2] was outfought twice
        [3] was outfought three times
       *[other] was outfought again and again
    }
}
export_fight_mixed_run = fought to and fro
export_fight_health = { $who } came out of it with { $health } health.
export_fight_runs_and_health = { $who } { $runs }, and came out of it with { $health } health.
export_fight_one_run = { $who } { $last }.
export_fight_runs = { $who } { $earlier }, then { $last }.
export_default_title = A journal of delves
export_credit = Kept by delvebot. { help_credit }
export_status = Where things stand
export_characters = The characters
export_site = { $found ->
    [true] **{ $name }** ({ $nature }, { rank_word }, objective found): { $track }
   *[false] **{ $name }** ({ $nature }, { rank_word }): { $track }
}
export_track = **{ $name }** ({ rank_word } { track_kind_word }): { $track }
export_threat = **{ $name }** (threat): { $menace } of 10 menace
export_character = **{ $name }**, played by { $player }
export_stats = Edge { $edge }, heart { $heart }, iron { $iron }, shadow { $shadow }, wits { $wits }
export_meters = Momentum { $momentum }, health { $health }, spirit { $spirit }, supply { $supply }, experience { $xp }
export_bonds = Bonds: { $names }
export_assets = Assets: { $names }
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
