# The descriptions that Discord shows for commands (`cmd_`), their options (`opt_`) and the options' choices (`value_`).
# Each is plain text of at most 100 characters. A command's has no full stop at its end.

## Options that several commands share

value_rank_troublesome = Troublesome (3 progress per mark)
value_rank_dangerous = Dangerous (2 progress per mark)
value_rank_formidable = Formidable (1 progress per mark)
value_rank_extreme = Extreme (2 ticks per mark)
value_rank_epic = Epic (1 tick per mark)
opt_stat = The value of what you roll. Remembered if you keep no sheet here
opt_adds = Anything else that you add to the roll, or take from it
opt_momentum = Your momentum, if your sheet is on paper
opt_dice = Real dice that you rolled, in order, such as 4 3 9
opt_rarity = Roll your rarity's die in place of the action die
opt_use = Asset abilities to apply, such as Hound 1, or Archer 2, Hawk 1
opt_companion = The companion that is hurt or healed
opt_story = What your character does, shown above the roll and kept in the journal

## The site

opt_theme = The site's character, such as Ancient
opt_domain = The kind of place, such as Barrow
opt_second_theme = Another theme, read on even rolls. `none` takes it away
opt_second_domain = Another domain, read on even rolls. `none` takes it away
opt_objective = What you have come for
value_delve_edge = With haste, +edge (faster and riskier)
value_delve_shadow = With stealth or trickery, +shadow (safest)
value_delve_wits = With observation or expertise, +wits (most opportunities)
value_escape_edge = Run for it, +edge
value_escape_heart = Hold your nerve, +heart
value_escape_iron = Force a way, +iron
value_escape_shadow = Slip out unseen, +shadow
value_escape_wits = Work out a route, +wits

cmd_discover_site = Enter a new site. A theme, domain or name that you leave out is rolled
opt_discover_site_rank = How long the delve will be: each area marks progress by rank
opt_discover_site_name = What the site is called. The name of a site set aside returns to it
opt_discover_site_dice = For a return only: the two challenge dice that you rolled

cmd_leader = Name who leads the party through the next area
opt_leader_player = Who leads. Yourself, if you leave it out

cmd_delve = Delve the Depths: the leader's roll for the area ahead, resolved in full
opt_delve_approach = How you go. Leave it out to see the area and pick by button

cmd_feature = Roll the area ahead again, or describe it yourself
opt_feature_text = The area in your own words

cmd_find_opportunity = Find an Opportunity, apart from a delve roll

cmd_reveal_danger = Reveal a Danger, apart from a delve roll

cmd_locate_objective = Locate Your Objective: roll your full boxes against the challenge dice

cmd_escape_depths = Escape the Depths. The site is set aside once you are out
opt_escape_depths_approach = How you get out

cmd_status = Show where things stand: the site, the tracks, the party, and what is open

cmd_site_show = Show the site, the last result and any open choice, with fresh buttons

cmd_site_list = List this game's sites

cmd_site_return = Go back to a site that was set aside. Some of its progress is worn away
opt_site_return_site = Which site

cmd_site_leave = Set the site aside with no roll, keeping its progress

cmd_site_delete = Delete a site, after a confirmation
opt_site_delete_site = Which site

cmd_site_edit = Correct the active site
opt_site_edit_name = A new name
opt_site_edit_rank = A new rank. The ticks stay
opt_site_edit_ticks = Progress in ticks, four to a box

cmd_site_mark = Mark progress on the site with no roll
opt_site_mark_times = How many marks: 1 if you leave it out, negative to clear them

## The party

opt_edge = Speed and agility. Stats usually start as 3, 2, 2, 1, 1 in any order
opt_heart = Courage and fellowship
opt_iron = Strength and toughness
opt_shadow = Sneaking and cunning
opt_wits = Knowledge and a sharp eye
value_meter_momentum = Momentum
value_meter_health = Health
value_meter_spirit = Spirit
value_meter_supply = Supply (the party's)
value_meter_xp = Experience
value_debility_wounded = Wounded (health cannot rise)
value_debility_shaken = Shaken (spirit cannot rise)
value_debility_unprepared = Unprepared (supply cannot rise)
value_debility_encumbered = Encumbered
value_debility_maimed = Maimed
value_debility_corrupted = Corrupted
value_debility_cursed = Cursed
value_debility_tormented = Tormented
opt_debility = Which one
opt_own_asset = Which asset
opt_asset_text = What it does. Name a move, and this is shown when you make that move
opt_asset_mark = An ability to mark
opt_asset_meter = The name of its meter, such as health
opt_asset_rarity = The rarity that augments it. `none` takes it away
opt_asset_max = The most that its meter holds. 0 takes the meter away

cmd_character_create = Make your character. Buttons ask for whatever you leave out
opt_character_create_name = Their name

cmd_character_show = Show a sheet, with buttons for its meters
opt_character_show_player = Whose. Yours, if you leave it out

cmd_character_edit = Set values on your sheet, with no rule attached
opt_character_edit_name = A new name
opt_character_edit_edge = Speed and agility
opt_character_edit_momentum = Momentum, up to your maximum
opt_character_edit_health = Health
opt_character_edit_spirit = Spirit
opt_character_edit_xp = Unspent experience
opt_character_edit_momentum_reset = Your reset before debilities, usually 2
opt_character_edit_momentum_max = Your maximum before debilities, usually 10
opt_character_edit_bonds = Bonds, one tick each
opt_character_edit_failure = Ticks on your failure track

cmd_character_bring = Copy your character from another channel into this game
opt_character_bring_character = Which one

cmd_character_give = Hand your character to a friend
opt_character_give_player = Who takes it

cmd_character_delete = Delete your character from this game

cmd_party = Everyone at a glance, the leader and the shared supply
opt_party_remove = Free this player's seat, and their sheet. Needs Manage Messages

cmd_adjust = Gain or lose on a meter, with what the rules attach to it
opt_adjust_meter = Which meter
opt_adjust_amount = How much: negative for a loss

cmd_debility_mark = Mark a debility. Each lowers your momentum's maximum and reset

cmd_debility_clear = Clear a debility

cmd_asset_add = Put an asset on your sheet: a card from the list, or one of your own
opt_asset_add_asset = A card, or any name

cmd_asset_show = Read your assets, or another player's
opt_asset_show_player = Whose. Yours, if you leave it out

cmd_asset_edit = Mark an asset's abilities, or set its meter
opt_asset_edit_unmark = An ability to unmark
opt_asset_edit_value = The value of its meter
opt_asset_edit_name = A new name, such as a companion's own
opt_asset_edit_ready = False while it is lost or left behind: it then does nothing

cmd_asset_advance = Advance: 3 experience for a new asset, 2 for an ability, or a rarity's own cost
opt_asset_advance_asset = An asset that you hold, a new one, or a rarity

cmd_asset_remove = Take an asset off your sheet

cmd_bond_add = Mark a bond with a person or a community
opt_bond_add_name = Whom it is with
opt_bond_add_marked = True if its tick is on your sheet already, and only lacks the name

cmd_bond_list = List your bonds

cmd_bond_remove = Clear a bond, and its tick
opt_bond_remove_bond = Which one

## Moves and tracks

value_approach_edge = With speed or precision, +edge
value_approach_heart = With courage or charm, +heart
value_approach_iron = With force or endurance, +iron
value_approach_shadow = With stealth or deceit, +shadow
value_approach_wits = With insight or expertise, +wits
value_approach_health = +health
value_approach_spirit = +spirit
value_approach_supply = +supply
opt_approach = What you roll, as far as the move allows
opt_track = Which vow, fight or journey, if there are several
value_reroll_action = The action die
value_reroll_first = The first challenge die
value_reroll_second = The second challenge die
value_reroll_challenge = Both challenge dice
value_reroll_action_first = The action die and the first challenge die
value_reroll_action_second = The action die and the second challenge die
value_reroll_all = All the dice

cmd_move = Make any move of Ironsworn or Delve
opt_move_move = Which move
opt_move_ally = Whom you heal or aid
opt_move_harm = The harm that your weapon deals (2 if you leave it out), or that you endure
opt_move_progress = For a progress move: the full boxes of a track that you keep on paper
opt_move_bond = A bond that counts here, or that is tested: its name, or just yes
opt_move_name = The vow, foe or destination that this begins, whom a bond is forged with, or a Sojourn's town
opt_move_rank = The rank of the vow, fight or journey that this begins
opt_move_pack = Enter the Fray against a pack. `rank` is that of one of its foes
value_pack_small = Small: 3 to 5, one rank higher
value_pack_large = Large: 6 to 10, two ranks higher
opt_move_scene = False keeps this roll out of the scene challenge

cmd_roll = A bare action roll
opt_roll_approach = What you roll

cmd_aid_ally = Aid Your Ally: you roll, and they take the benefit
opt_aid_ally_approach = How you help
opt_aid_ally_ally = Whom you aid. The leader, if you leave it out

cmd_check_gear = Check Your Gear: roll the party's supply to see if you have something

cmd_suffer = Endure Harm, Endure Stress or Companion Endure Harm
value_suffer_harm = Harm, to health
value_suffer_stress = Stress, to spirit
value_suffer_companion = Harm, to a companion
opt_suffer_kind = Which
opt_suffer_amount = How much: a foe deals 1 (troublesome) to 5 (epic)
opt_suffer_stat = On paper: the higher of the meter, after the loss, and iron or heart

cmd_reroll = Make your last roll again with some dice rerolled. Its first effects are taken back
opt_reroll_which = Which dice
opt_reroll_dice = The new faces, if you rolled real dice
opt_reroll_second = The roll that your move called for, such as an Endure Stress, and not the move

cmd_track_create = Begin a vow, a fight, a journey or a scene challenge
value_track_vow = Vow
value_track_fight = Fight
value_track_journey = Journey
value_track_scene = Scene challenge
opt_track_create_kind = Which
opt_track_create_rank = Its rank
opt_track_create_name = The vow, the foe, the destination or the challenge

cmd_track_mark = Mark a milestone, a waypoint or harm
opt_track_mark_times = How many marks: 1 if you leave it out, negative to clear them

cmd_track_roll = Fulfill Your Vow, End the Fight, Reach Your Destination, or resolve a scene challenge

cmd_track_list = List the open tracks and past vows, or show one with its buttons
opt_track_list_track = One to show

cmd_track_edit = Correct a track
opt_track_edit_name = A new name
opt_track_edit_rank = A new rank. The ticks stay
opt_track_edit_ticks = Progress in ticks, four to a box
opt_track_edit_initiative = Whether you have the initiative
opt_track_edit_countdown = The marked boxes of a scene challenge's countdown

cmd_track_end = End a track with no roll

## The story

opt_threat = Which threat, if there are several

cmd_denizen_roll = Roll who is met, on the site's matrix

cmd_denizen_set = Fill a slot of the site's matrix
opt_denizen_set_slot = 1 is very common, 2-4 common, 5-8 uncommon, 9-11 rare, 12 unforeseen
opt_denizen_set_name = Who lives there. Leave it out to blank the slot

cmd_denizen_list = Show the site's twelve-slot matrix

cmd_map = A picture of the delve so far
opt_map_site = Which site. The active or latest one, if you leave it out

cmd_note = Add a line of story to the journal, on the current area
opt_note_text = What happens

cmd_journal = Catch up on the story, from where you last acted

cmd_export = Save the game as a file
value_export_markdown = Markdown, to read
value_export_json = JSON, to move or keep the whole game
opt_export_format = Which kind

cmd_import = Replace this channel's game with one that was exported as JSON
opt_import_file = The exported file

cmd_campaign_join = In a thread: play its channel's game here. The thread's own game is kept

cmd_campaign_leave = In a thread: go back to the thread's own game

cmd_settings = Show Delve's optional rules, or turn them on or off for this game
opt_settings_failure = The failure track: each miss is marked, to learn from later
opt_settings_threats = Threats that advance against your vows
opt_settings_rarities = Rarities, which roll their own action die
opt_settings_card_free = Reveal dangers on one table, without the theme and domain cards
opt_settings_assets = Apply asset abilities and offer bonds. Turn it off if you type your own adds
opt_settings_threads = New public threads of this channel join its game by themselves
opt_settings_language = The language of this game, for all its players
opt_settings_tips = Explain each idea of the game in a line, when it first comes up

cmd_threat_create = Begin a threat that works against a vow
opt_threat_create_name = The threat
opt_threat_create_vow = Which vow, if there are several

cmd_threat_advance = Advance a Threat

cmd_threat_hiatus = Take a Hiatus: the party recovers in full, and every threat advances

cmd_threat_list = List the threats and their menace

cmd_threat_end = End a threat

cmd_failure_show = Show the failure tracks

cmd_failure_learn = Learn From Your Failures, from six full boxes

cmd_forget_me = Erase your name, characters and notes from every game, for good

cmd_forget_game = Erase this channel's game, for good

## Oracles and reference

cmd_oracle = Roll on any table, or on a pair such as Aspect + Focus
opt_oracle_table = Which table. Part of its name will do
opt_oracle_private = Show it only to you, and keep it out of the journal

cmd_rules = Learn how to play, or look up a word, move, theme, domain or asset in private
opt_rules_topic = What to read, such as momentum or Face Danger. Leave it out for how to play

cmd_homebrew_add = Add themes, domains and tables to this server, or replace a pack of the same name
opt_homebrew_add_file = A table as CSV, Markdown or a list; a TOML pack; or Datasworn or Foundry JSON

cmd_homebrew_list = List this server's homebrew packs

cmd_homebrew_remove = Remove a pack from this server. Sites that use its cards stay playable
opt_homebrew_remove_name = Which pack

## Undo and help

value_odds_almost_certain = Almost certain (90%)
value_odds_likely = Likely (75%)
value_odds_even = Even (50%)
value_odds_unlikely = Unlikely (25%)
value_odds_small_chance = Small chance (10%)

cmd_ask_oracle = Ask the Oracle a yes or no question
opt_ask_oracle_odds = The chance of a yes
opt_ask_oracle_question = What you ask

cmd_undo = Take back the game's last action, with the choices that settled it

cmd_redo = Put back what /undo took, until another action is made

cmd_help = How to begin, the commands, and credits

## Commands that only group subcommands

cmd_site = Show, leave, return to or correct a site
cmd_character = Your character sheet
cmd_bond = Whom your character has bonds with
cmd_debility = Mark or clear a debility
cmd_asset = The assets on your sheet
cmd_track = Vows, fights, journeys and scene challenges
cmd_denizen = Who lives in the site
cmd_threat = Threats and their menace, an optional rule
cmd_failure = The failure track, an optional rule
cmd_campaign = Play a channel's game in its threads
cmd_forget = Erase stored data
cmd_homebrew = This server's own themes, domains and tables
cmd_other_group = More commands
