## Refusals by the rules. Each has a short `_title`, and a text that says why and what to do instead.

refusal_waiting = That has to wait until this is settled.
refusal_waiting_for_leader = { refusal_waiting } If { $name } is away, the leader may settle it.
refusal_waiting_as_leader = { refusal_waiting } If { $name } is away, you, as leader, may settle it.
refusal_not_your_choice = This is **{ $name }**'s to choose. { $leader_may ->
    [true] If they are away, take the lead and settle it for them.
   *[false] It does not hold you up.
}
refusal_not_your_choice_title = Not your choice
refusal_unknown_card = There is no { card_kind_word } called { $typed }. Try { $known }.
refusal_unknown_card_title = No such { card_kind_word }
listing_word = { $listing ->
    [lore] lore entry
    [site] site
    [table] table
    [topic] topic
    [pack] pack
    [track] track
    [character] character
    [threat] threat
    [asset] asset
   *[bond] bond
}
refusal_name_taken = Another { listing_word } here is called **{ $name }**. Give another name.
refusal_correct_by_hand = Correct the result by hand, or agree to `/undo` everything since, newest first.
refusal_built_on = What **{ $name }** did next rests on that roll. { refusal_correct_by_hand }
refusal_unrepeatable = The game or its text has been replaced since that roll, so it cannot be made again exactly. { refusal_correct_by_hand }
stale_status_follows = Here is where things stand.
stale_no_site = No site is active: `/discover-site` enters one.
stale_title = That button is out of date
# $most is always more than one.
limit_amount = { $limit ->
    [lore] { $most } lore entries
    [threats] { $most } threats
    [sites] { $most } sites
    [characters] { $most } characters in a game
    [waiting_characters] { $most } sheets for players who have not played here yet
    [tracks] { $most } open tracks
    [assets] { $most } assets on a sheet
    [choices] { $most } open choices for one player
    [effects] { $most } effects at once
    [debts] { $most } debts for one player
    [packs] { $most } homebrew packs
   *[players] { $most } players
}
limit_advice = { $limit ->
    [lore] `/lore remove` makes room.
    [threats] Make room with `/threat end`.
    [sites] Make room with `/site delete`.
    [characters] Make room with `/character delete` or `/party remove:`.
    [waiting_characters] Let them make a move first, or use `/party remove:`.
    [tracks] Make room with `/track end`.
    [assets] Make room with `/asset remove`.
    [choices] Settle some: `/party` leads to them.
    [effects] No play leads to so many. `/undo` or `/import` can replace this game.
    [debts] Pay some, or wave them away.
    [packs] Make room with `/homebrew remove`.
   *[players] Make room with `/party remove:`, or start another game in a thread.
}
refusal_limit_title = The limit is reached
refusal_limit = The limit is { limit_amount }. { limit_advice }
refusal_unlisted = { $typed } does not name one { listing_word } here.
refusal_pick_from_list = Type part of a name, and pick from the list.
refusal_pick_from_built_in = { refusal_pick_from_list } There are more once the bot's operator installs the official text.
refusal_pick_character = The list holds your own characters in other channels.
refusal_unlisted_title = No such { listing_word }
refusal_show_list = Show the list
refusal_missing_options_title = Something is missing
# $options are names of command options.
refusal_missing_options = Try again, and give { $options }.
refusal_list_sites = List the sites
refusal_rule_is_off = **{ $rule }** is an optional rule, and it is off in this game. `/settings` turns it on.
refusal_not_leader_title = The leader makes this roll
refusal_not_leader = **{ $name }** leads the party. Anyone may take the lead.
refusal_waiting_title = A choice is open
refusal_answer_gone_title = That is no longer possible
refusal_answer_gone = Things have changed since it was offered. This is what is left.
refusal_not_your_button_title = Not your button
refusal_not_your_button = Only **{ $name }** can use that one.
refusal_not_your_momentum_title = Not yours to spend
refusal_not_your_momentum = Only **{ $name }** can burn their momentum or use an ability on their roll. As leader, you may keep the result for them.
refusal_rule_is_off_title = That rule is off
refusal_same_card_title = That is one card twice
refusal_same_card = A second theme or domain must differ from the first, which is { $name }.
refusal_nothing_to_map_title = Nothing to map yet
refusal_nothing_to_map = Enter a site with `/discover-site`. Its map grows as you delve.
refusal_already_there_title = You are there already
refusal_already_there = **{ $name }** is the active site. For a new one, give another name.
refusal_name_taken_title = That name is taken
refusal_already_found_title = The objective is found
refusal_already_found = Leave with `/escape-depths` or `/site leave`. On a return, `/site edit objective:` gives it another.
refusal_nothing_to_undo_title = Nothing to undo
refusal_nothing_to_undo = No earlier action is on record. Undo goes back 50 actions at most, and leaves other players' notes and posts.
refusal_nothing_to_redo_title = Nothing to redo
refusal_nothing_to_redo = `/redo` puts back what `/undo` took, until another action is made.
refusal_settled_title = That action is settled
refusal_settled = It is further back than the last five actions. Only { $name }, or someone with Manage Messages, can undo it now.
refusal_removes_sheet_title = That would remove a character
refusal_removes_sheet = Only { $name }, or someone with Manage Messages, can do that to their sheet.
refusal_removes_words_title = Those are another player's words
refusal_removes_words = Only { $name }, or someone with Manage Messages, can remove them.
refusal_edits_unseated_words = Only their author can edit them.
refusal_removes_unseated_words = Only their author, or someone with Manage Messages, can remove them.
refusal_needs_manage_messages_title = That needs Manage Messages
refusal_needs_manage_messages = It affects other players. Ask someone who has the Manage Messages permission here.
refusal_no_roll_title = No roll to make again
refusal_no_roll = You have made no roll in this game's last 50 actions.
refusal_no_second_roll_title = No second roll
refusal_no_second_roll = Your last move called for no other. Leave out `second`.
refusal_rerolled_title = An ability has rerolled it
refusal_rerolled = The choice of dice to reroll depended on the original roll. Correct the result by hand, or `/undo` it and roll again with `dice`.
refusal_no_action_die_title = That roll had no action die
refusal_no_action_die = A progress roll has only its two challenge dice.
refusal_built_on_title = Play has moved on

## Why a button is out of date

stale_other_game = It belongs to the game that this thread played before `/campaign` switched it, so nothing was done.
stale_discovery = A site has been discovered since it was posted.
stale_form = You have sent that form already, or have played on since opening it.
stale_attempt = The party has made its attempt at that area.
stale_moment = You have made a move since it was posted.
stale_last_action = Another action has been made since. `/undo` takes back the newest.
stale_choice = That choice has been settled, or has lapsed.
stale_roll = Only your last roll can be changed.
stale_site = That site is gone.
stale_track = That track has ended.
stale_threat = That threat has ended.
stale_asset = That asset is off the sheet.
stale_player = That player has left the game.
stale_text = The pack that it came from has been removed.
stale_file = That file is no longer waiting. Send it again.
stale_held = That command has been carried out, or a later one has taken its place.

## Sheets and tracks

refusal_has_sheet = { $player } plays **{ $name }** here already. `/character give` or `/character delete` makes room.
refusal_blocked_title = You are { debility_word }
refusal_blocked = While you are { debility_word }, { meter_word } cannot rise. When the story allows, use `/debility clear`.
# $ability is an asset's name and a number, as in "Hound 1".
refusal_ability_not_marked = **{ $ability }** is not marked. `/asset advance` marks it.
refusal_ability_not_ready = **{ $ability }** is not ready, or has no health left.
refusal_ability_boasted = { $ability } depends on gear that you boasted you would fight without. It is yours again when the fight ends.
refusal_ability_used_in_fight = **{ $ability }** has been used in this fight.
refusal_ability_used = **{ $ability }** can be used only once, and has been.
# $name is a move.
refusal_ability_not_here = **{ $ability }** does not apply to { $name } as things stand, or with that stat.
refusal_read_assets = Read your assets
refusal_too_few_failures = That needs six full boxes of failure.
refusal_no_track_title = No track is open
refusal_no_track_of_kind_title = No { track_kind_word } is open
refusal_no_track = Begin one with `/track create`. For a progress roll on a track that you keep on paper, give `/move` the option `progress`.
refusal_which_ability_to_mark = Give the option `mark`.
refusal_no_own_sheet_title = You have no sheet here
refusal_no_own_sheet = Make one with `/character create`, or copy one with `/character bring`.
refusal_no_sheet_title = No sheet
refusal_no_sheet = That player keeps no sheet in this game. `/party` shows who does.
refusal_not_in_party_title = Not in the party
refusal_not_in_party = That player has no seat in this game. `/party` shows who has.
refusal_has_sheet_title = One character each
refusal_already_marked_title = Marked already
refusal_already_marked = You are { debility_word } already, and it is marked only once.
refusal_not_marked_title = Not marked
refusal_not_marked = You are not { debility_word }.
refusal_above_maximum_title = Above its maximum
refusal_above_maximum = That meter goes up to { $most } as things stand.
refusal_too_little_experience_title = Not enough experience
refusal_too_little_experience = You have { $xp } to spend.
refusal_too_few_failures_title = Too little to learn from
refusal_unusable_ability_title = That ability cannot be used
refusal_which_ability_title = Which ability?
refusal_which_ability = Give its number, as in “{ $name } 1”.
refusal_which_companion_title = Which companion?
refusal_which_companion = Give the option `companion`.
refusal_unknown_asset_title = No such asset
refusal_unknown_asset = No card is called { $typed }.
refusal_nothing_to_learn_title = Marked already
refusal_nothing_to_learn = **{ $name }** has that ability already.
refusal_no_bond_counts_title = No bond counts here
refusal_no_bond_counts = A bond adds nothing to { $name }.
refusal_named_bonds_title = Those bonds have names
refusal_named_bonds = { $count } of your ticks are named bonds. `/bond remove` clears one.
refusal_no_companion_title = That is no companion
refusal_no_companion = **{ $name }** has no health that this could change.
refusal_no_rarity_title = You have no rarity
refusal_no_rarity = Add one to an asset with `/asset edit rarity:`.
refusal_rarity_title = You cannot take that rarity
refusal_rarity_needs_asset = **{ $rarity }** augments { $asset }, which is not on your sheet. Take that asset first.
refusal_has_rarity = { $asset } has a rarity already: **{ $rarity }**. `/asset edit rarity:none` gives it up.
refusal_no_supply_title = The packs are empty
refusal_no_supply = Check Your Gear needs a supply of 1 or more, and the party has 0.
refusal_aid_self_title = You cannot aid yourself
refusal_aid_self = Name another player with `/aid-ally ally:`, or Secure an Advantage with `/move`.
refusal_nobody_to_aid_title = Nobody to aid
refusal_nobody_to_aid = Nobody else has played here yet. Name a friend with `/aid-ally ally:`, or Secure an Advantage for yourself.
refusal_already_aided_title = You have aided this roll
refusal_already_aided = Each helper aids once per roll. You can aid **{ $name }** again after they have rolled.
refusal_which_track_title = Which one?
refusal_which_track = Several are open. Give the option `track`.
refusal_vow_shared_title = It is your vow already
refusal_vow_shared = You share its experience, and the cost of forsaking it.
refusal_no_threat_title = No threat is active
refusal_no_threat = Begin one with `/threat create`.
refusal_which_threat_title = Which threat?
refusal_which_threat = Several are active. Pick one.
refusal_threat_has_won_title = Its menace is full
refusal_threat_has_won = **{ $name }** has won. Forsake Your Vow, or use `/threat end`.
refusal_no_initiative_title = You do not have the initiative
refusal_no_initiative = Strike needs it. Clash instead, or Turn the Tide. If an asset gave it to you, use `/track edit initiative:true`.
refusal_quest_rank_title = Not a quest for your life
refusal_quest_rank = The quest that follows Face Death or Face Desolation must be formidable or extreme.
refusal_tide_turned_title = You have turned the tide already
refusal_tide_turned = Each character can do that once in a fight, however many foes it has.
refusal_no_countdown_title = That track has no countdown
refusal_no_countdown = Only a scene challenge has one. `/track create kind:scene` begins one.
refusal_no_pack_title = That cannot be a pack
refusal_pack_rank = A pack's foes are each troublesome or dangerous. Give a greater foe a track of its own.
refusal_no_new_pack = A pack is formed once, as its fight begins: use `pack` on Enter the Fray with a new foe. `/track edit` changes the rank of a fight that is under way.

## Questions that must be answered before an action goes ahead

refusal_ask_own_card = No, it is a card of my own
refusal_ask_did_you_mean = Did you mean one of these?
refusal_ask_which_track = Several are open. Pick one.
refusal_ask_lead_and_roll = Lead and roll

## Mistakes in what was typed

# $why is one of the misuse_dice_ sentences.
misuse_dice =
    { $why } Nothing was rolled.
    Type them as numbers in the order that they are rolled: the action die, the two challenge dice, then each d100, as in `4 3 9 22`.
misuse_unfit_post = The bot cannot store it: { $cause }.
misuse_unknown_command = There is no command { $typed }. `/help` lists them all.
misuse_misspelt_command = There is no command { $typed }. Did you mean { $near }?
misuse_dice_not_a_number = { $typed } is not a face of a die.
misuse_dice_too_many = At most { $most } dice can be typed at once.
misuse_dice_impossible = Die number { $position } is a d{ $sides }, which cannot show { $face }.
misuse_unknown_move = { $typed } does not name one move. Type part of its name, and pick from the list.
misuse_unknown_option = There is no option { $typed }.
misuse_missing_option = The option `{ $option }` is needed.
misuse_nothing_given = Give at least one option to change.
misuse_too_long = `{ $option }` has { $length } characters, and the limit is { $most }.
misuse_invalid = `{ $option }` must be { $expected }, not { $typed }.
misuse_which_table_title = Which table?
misuse_which_table = Nothing was rolled for { $typed }. A button rolls the bot's own dice.
misuse_more_tables = These are the likeliest of { $count }. Type more of the name for another.
misuse_dice_title = Those dice cannot be right
misuse_not_your_post_title = That is not your post
misuse_not_your_post = Each player adds their own words, so that they can erase them too.
misuse_unfit_post_title = That post cannot be kept
misuse_general_title = That cannot be done as typed
misuse_foreign_button_title = That button is not known here
misuse_foreign_button = It is not from this version of the bot. Nothing has changed.

## What an option takes, as $expected in misuse_invalid

expects_text = text of up to { $most } characters
expects_number = a whole number from { $least } to { $most }
expects_flag = true or false
expects_player = a player
expects_file = a file
expects_lookup = a name, with autocomplete

## Failures of the bot

failure_partly_forgotten = You have been erased from { $erased ->
    [one] { $erased } game
   *[other] { $erased } games
}. In { $unfinished ->
    [one] { $unfinished } game
   *[other] { $unfinished } games
} more, stored data could not be read or changed, and some of yours may remain. Try again later, or ask the bot's operator, whose log names the channels.
failure_partly_forgotten_title = Partly forgotten
failure_title = Something went wrong
# $cause is one of the failure_cause_ sentences.
failure_text = { $cause } Nothing was changed. Try again, and if it goes on, give the bot's operator this reference: `{ $reference }`
failure_busy_title = The bot is busy
failure_busy = Nothing was changed. Try again in a moment.
failure_done_late_title = Done
failure_done_late = That took a moment. The result follows.
failure_already_counted_title = That has been counted
failure_already_counted = Discord delivered it twice, and it counts once.
failure_bad_file_title = That file cannot be used
failure_bad_file = { $name }: { $fault } Nothing was changed.
failure_over_limit = there are more than { limit_amount }
failure_cause_disk_full = The bot's disk is full.
failure_cause_disk = The bot cannot write to its disk, or read from it.
failure_cause_read_only = The bot cannot write to its database.
failure_cause_unreadable = This game's stored data cannot be read, and has been left as it is.
failure_cause_newer = A newer version of the bot saved this game.
failure_cause_bug = The fault is the bot's, not yours.

## The text of a refused form, given back

refusal_form_text_attached = It is in the attached file.
refusal_form_text_title = What you wrote
