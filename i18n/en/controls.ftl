## Buttons (at most 80 characters) and menu placeholders (at most 150)

control_undo = Undo
control_more_moves = More moves…
control_more_choices = More choices…
control_show_the_site = Show the site
# $name is a vow, a journey, a fight or a scene challenge.
control_show_track = Continue: { $name }
control_return_at_a_cost = Return to { $name }: costs progress
control_status = Status
control_open_choices = Open choices…
control_what_you_owe = What you owe…
control_abilities = Your abilities and rituals…
control_take_the_lead = Take the lead
control_cancel = Cancel
control_previous_page = Previous page
control_next_page = Next page
control_page_number = Page { $page } of { $pages }
# The placeholder of a list that fills $count menus.
control_numbered_menu = { $count ->
    [1] { $prompt }…
   *[other] { $prompt } ({ $number } of { $count })…
}
control_delve = { $approach ->
    [edge] Haste
    [shadow] Stealth
   *[wits] Observation
}
control_delve_on = Delve on: { $approach ->
    [edge] haste
    [shadow] stealth
   *[wits] observation
}
control_write_a_note = Write a note
control_your_sheet = Your sheet
control_all_moves = All moves and oracles…
control_ask_the_oracle = Ask the Oracle
control_delve_with_an_ability = Delve with an ability…
control_join_the_vow = Join the vow
control_tracks = Vows and other tracks
control_other_meters = Other meters, assets, moves…
control_meters = Meters, assets, moves…
control_read_the_assets = Read the assets
control_bonds = Bonds
# $name is a move, and $target the foe, vow, journey or character that it is for.
control_move_on_target = { $name }: { $target }
control_aid = Aid { $name }
# $change is "+1" or "-1".
control_adjust_meter = { meter_label } { $change }
control_heal = Heal { $name }
# Ends a fight or a journey without a roll.
control_end_track = It is over: { $name }
control_begin_track = Begin a { track_kind_word }
control_read_this_move = Read this move
control_about_this_site = About this site
control_read_the_card = Read the card
control_name_the_bond = Name the bond
control_make_amends = Swear to set it right, at +1
control_advance_menu = Mark an ability, for 2 experience…
control_take_a_new_asset = Take a new asset
control_roll_on_the_table = Roll on the table
control_adjust_roll = Adjust roll
control_use_opportunity = Add +1: this uses the opportunity
control_rarity_die = That was my rarity's die
# $name is the move of the second roll in a result.
control_adjust_move = Adjust { $name }
# $recovery is the short label of a Sojourn's pick, such as "Consort".
control_focus_for = Focus on { $recovery } ({ $name }): roll for more
control_focus = Focus on { $recovery }: roll for more
control_use_ability = Use { $name }
control_use_bond = Use a bond
control_use_kept_vow = Use the vow that you kept
# Opens the list of a player's own abilities that they may still use on a result.
control_abilities_on_offer = Abilities on offer
control_roll_asset = Roll { $name }
# Follows "Use <ability>:", for one whose only effect is to end.
control_mark_ready = { $ready ->
    [true] Mark { $name } as ready
   *[false] Mark { $name } as not ready
}
picker_asset_free = A new character takes three. Pick one to read its card. `/asset add` takes any that is not here.
picker_asset_cost = A new asset costs 3 experience, and you have { $xp }. Pick one to read its card. `/asset add` takes any that is not here.
picker_asset_price = It costs { $cost } experience, and you have { $xp }.
control_take_asset = Take { $name }
control_buy_asset = Take { $name }: -{ $cost } experience
control_other_assets = Other assets
# $marks shows which abilities are marked, as in "●○○".
control_upgrade_asset = Upgrade { $name } { $marks }
picker_asset_title = Which asset?
picker_asset_kind = { $kind ->
    [companion] Companions
    [path] Paths
    [combat_talent] Combat talents
    [ritual] Rituals
   *[other] Others
}
# $first and $last are the first and last assets in the menu.
picker_asset_range = { picker_asset_kind }, { $first } to { $last }…
picker_asset_menu = { picker_asset_kind }…
control_pick_asset = Pick an asset ({ $number } of 3)
control_add_a_bond = Add a bond

## Private questions that are answered with a button

picker_wrong_stat_for_ability = The ability or asset that you named cannot be rolled with { approach_word }.
picker_wrong_stat = This cannot be rolled with { approach_word }.
picker_delve_stat = { control_delve } +{ approach_word }
# A button. The stat's value follows it, if it is known.
picker_stat = +{ approach_word }
# $when is what must be true in the story for the ability to apply.
picker_ability = { $name }: { $text }
picker_offers = Use one if it fits the story. Each stays on offer until your next roll.
picker_no_offers = You have none now. Those on offer belong to other players, or ended with your last roll.
picker_what_do_you_roll = What do you roll?
# A button under Strike or Clash, which rolls iron.
picker_unarmed = Unarmed: 1 harm
picker_escape = A strong hit gets you out, a weak hit gets you out at a price, and a miss puts a danger in the way. Returning later costs some of the site's progress.
picker_or_use_an_ability = Or use an ability
picker_pick_one = Pick one
picker_abilities = Your abilities and rituals
picker_no_abilities = You have none to use on its own now. An ability that bears on a move is offered with that move.
picker_more_choices = More choices
picker_no_more_choices = Nothing more is open.
picker_how_likely = How likely is a yes?
picker_locate_title = Look for the objective now?
picker_locate = Roll to locate the objective
picker_roll = Roll
picker_action_theme = Action + Theme
picker_aspect_focus = Aspect + Focus
picker_a_character = A character
picker_an_ironlander_name = An Ironlander name
picker_a_settlement = A settlement
picker_a_threat = A threat
picker_roll_a_denizen = Roll a denizen
picker_the_party = The party
picker_the_journal = The journal
picker_the_sites = The sites
picker_adventure_moves = Adventure, combat and suffering…
picker_quest_moves = Vows, bonds and the depths…
picker_oracles = Oracles, tracks and records…
picker_pack_moves = Homebrew moves
picker_pack_moves_menu = Homebrew moves…
picker_all_moves = All moves and oracles
picker_site_rank = How deep is the site?
picker_track_rank = How hard is the { track_kind_word }?
picker_pack_rank = How hard is each foe in the pack?
picker_pack_hint = For a pack, pick the rank of one of its foes. Its size comes next.
picker_fight_a_denizen = Or fight a denizen of this site…
picker_denizen_rank = How hard is { $name }?
control_fight_denizen = Fight { $name }
control_pack = { $size ->
    [small] Small pack (3–5 foes): { rank_word }
   *[large] Large pack (6–10 foes): { rank_word }
}
control_buy_rarity = Rarity: { $name }, -{ $cost } experience
control_buy_rarity_hint = Augments { $asset }
# $name is a progress move, such as End the Fight.
picker_roll_now = { $name } now?
picker_needs_strong_hit = { $has_one ->
    [true] This move must follow a strong hit, and your last roll was one.
   *[false] This move must follow a strong hit, and your last roll was **not** one. Fight on, or roll if your table waives that rule.
}
picker_vow_experience = A strong hit earns **{ $strong }** experience, and a weak hit **{ $weak }**.
# $meaning is a sentence from outcomes.ftl.
picker_chance = - **{ $percent }%** { outcome_word }. { $meaning }
picker_progress_score = { $boxes ->
    [one] You roll { $boxes } full box against the two challenge dice.
   *[other] You roll { $boxes } full boxes against the two challenge dice.
}
