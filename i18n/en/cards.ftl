## Sites and their denizens

denizen_card_very_common = very common
denizen_card_common = common
denizen_card_uncommon = uncommon
denizen_card_rare = rare
denizen_card_unforeseen = unforeseen
denizen_card_about = About { $name }
denizen_card_title = Denizens
denizen_card_blank = *blank*
denizen_card_hint = Blank slots are filled in play, or with /denizen set.
denizen_card_roll = Roll a denizen
site_card_risk_word = { $risk ->
    [low] low
    [medium] medium
   *[high] high
}
# $foes is two ranks.
denizen_card_risk = The risk zone is { site_card_risk_word }: foes here are usually { $foes }.
# $nature is the theme and the domain.
site_card_nature = { $nature } · { progress_per_mark } per area · { site_card_risk_word } risk
# The theme or domain that the site had before.
site_card_former = further back: { $cards }
site_card_active = Active
site_card_completed = Completed
site_card_set_aside = Set aside
site_card_objective = Objective: { $objective }
site_card_objective_found = Objective found: { $objective }
site_card_found = Objective found
site_card_map = Map
site_card_return = Return to { $name }
site_card_return_hint = Rolls two challenge dice. The lower clears as many boxes of progress.
site_card_change_words = Change name or objective
site_card_change_cards = Change theme or domain
site_card_pick_cards = **{ $name }** is now: { $nature }. Its rank and progress stay.
site_card_pick_card = { $card_kind ->
    [theme] A new theme…
   *[domain] A new domain…
}
site_card_list_title = Sites
site_card_list_empty = This game has no sites yet. Enter one with `/discover-site`.
site_card_list_hint = /site return goes back to one. Each return wears some progress away.
site_card_delete_title = Delete this site?
site_card_delete_hint = /undo can bring it back.
site_card_delete_confirm = Yes, delete it
site_card_cancelled_title = Cancelled
site_card_cancelled = Nothing has changed.

## Tracks, threats and optional rules

track_list_empty = None is open. `/track create` begins a vow, a fight, a journey or a scene challenge.
track_list_entry = **{ $name }** · { rank_word } { track_kind_word }
track_list_title = Tracks
track_list_menu = Turn to one
track_list_past_vows = Fulfilled and forsaken vows
track_list_open_tracks = Open tracks
# $ending is a sentence about how a vow ended.
track_list_past_vow = { $date } · { $ending }
track_list_no_past_vows = No vow has ended yet.

scene_countdown = { $boxes }/4 countdown
scene_beside = Scene challenge: { $name } · { boxes_count } of progress
scene_time_is_up = The countdown of **{ $name }** is full. Resolve the Scene now.
scene_continue = Back to { $name }
scene_face_danger_outside = Face Danger outside the scene
scene_roll_was_outside = Don't count it for the scene
optional_failure = Failure track
optional_failure_help = Each miss is marked. From six boxes, `/failure learn` turns them into experience.
optional_threats = Threats
optional_threats_help = `/threat create` sets a threat against a vow. At ten menace, the vow is lost.
optional_rarities = Rarities
optional_rarities_help = `/asset advance` buys one, and `/asset edit rarity:` adds your own. Its die stands in for the action die when you wield it.
optional_assets = Asset abilities
optional_assets_help = When on, the bot applies them and offers bonds, so leave their adds out of `adds`.
optional_threads = New threads join
optional_threads_help = A new public thread of this channel plays this game too.
optional_tips = Tips
optional_tips_help = A result explains each idea of the game once, when it first comes up.
optional_card_free = Card-free dangers
optional_card_free_help = Every danger is read on one table, without the theme and domain.
optional_title = Optional rules
optional_switch = { $rule }: { $to ->
    [on] turn on
   *[off] turn off
}
optional_setting = **{ $name }: { $is_on ->
    [true] on
   *[false] off
}.** { $help }
threat_card_against = **{ $name }**, against { $vow }
threat_card_menace = Menace { $track }
threat_list_empty = None is active. `/threat create` begins one.
threat_list_title = Threats
threat_list_advance = Advance: { $name }
threat_list_menu = Advance a Threat…
failure_list_you = You
failure_list_hint = A tick for each miss, and two for a progress move. You can learn from six full boxes.
failure_list_title = Failure tracks

## Threads and their channel's game. $channel is a link to the channel.

thread_join = Join the channel's game
thread_invite = This thread is its own game. `/campaign join` plays { $channel }'s here.
thread_welcome = This thread plays { $channel }'s game. `/campaign leave` parts them.
thread_joined_title = Joined the campaign
thread_joined = This thread now plays { $channel }'s game. Its own is kept, and `/campaign leave` brings it back.
thread_joined_in_private = **This thread is private, but the channel will see all of it** from now on: sheets, rolls and notes.
thread_left_title = Left the campaign
thread_left = This thread is its own game again. What was played in { $channel }'s stays there.
thread_whose_game = **This is { $channel }'s game,** which this thread has joined. For the thread's own, use `/campaign leave` first.
thread_erased_with_channel = That was { $channel }'s game. This thread is its own game again.
thread_unavailable_title = There are no threads here
thread_unavailable = Only a server's channels on Discord have threads. Nothing was changed.
thread_not_a_thread_title = This is not a thread
thread_not_a_thread = Use it in a thread of this channel. `/settings threads:True` joins every new public one.
thread_joined_already_title = Joined already
thread_joined_already = This thread plays { $channel }'s game. `/campaign leave` parts them.
thread_apart_already_title = This thread is its own game
thread_apart_already = It has not joined its channel's, so there is nothing to leave.
thread_needs_a_manager_title = That needs Manage Messages
thread_needs_a_manager = This thread is private, and the channel would see all that is played in it. Ask a manager to join it.
thread_channel_setting_title = That is the channel's setting
thread_channel_setting = This thread is its own game. Set `threads` in { $channel }, or join its game first.

## Character sheets

sheet_from_another_game = from another game
# $place is a channel, a site or both.
sheet_from = from { $place }
sheet_from_import = from this game's import
# In autocomplete, after a name. $origin is a sheet_from message.
sheet_suggestion = { $origin }; health { $health }, spirit { $spirit }, { $xp } xp
sheet_bonds = Bonds { $ticks }
sheet_named_bonds = Bonds { $ticks }: { $names }
sheet_unnamed_bonds = { $unnamed ->
    [one] { $unnamed } tick has no name.
   *[other] { $unnamed } ticks have no name.
}
sheet_momentum = { $value } (max { $most }, reset { $reset })
sheet_shared_supply = { $value } shared
sheet_vows = Vows: { $vows }
sheet_vow = **{ $name }** ({ rank_word }, { $boxes }/10)
sheet_failure = Failure { $track }
sheet_next_roll = On the next roll: { $bonuses }
sheet_played_by = Played by { $name }
sheet_bonus_opportunity = +1 if it uses the opportunity
sheet_bonus_camp = +1 on a journey
sheet_bonus_compelled = +1 to Gather Information at once
sheet_bonus_vow = +1 to swear the vow ({ $source })
sheet_bonus_amends = +1 to swear a vow that sets things right
sheet_bonus_oath = a reroll to swear the vow
sheet_bonus_favour = a reroll to Forge a Bond
sheet_bonus_last_chance = must score a hit to swear the vow, or perish
sheet_bonus_other = +1 ({ $source })
sheet_source_opportunity = opportunity
sheet_source_objective = objective
sheet_source_advantage = advantage
sheet_source_aid = { $name }'s aid
sheet_source_camp = preparation
sheet_source_tide = turned tide
sheet_source_compelled = Compel
sheet_source_quest = quest
sheet_source_amends = amends
sheet_source_vow = vow
sheet_bonds_title = Bonds
sheet_name_bond = Name a bond
sheet_add_bond = Add a bond
party_card_title = The party
party_card_supply = Supply **{ $supply }**/5
party_card_leader = Leader: { $name }
party_card_no_sheets = /character create makes a sheet. Paper does just as well.
party_card_meters = Momentum { $momentum } · Health { $health } · Spirit { $spirit }
party_card_on_paper = Sheet on paper
party_card_next_roll = Next roll: { $bonuses }
party_card_has_choice = Has a choice open
party_card_has_debt = Has a cost to pay
party_card_choices = Open choices

## Assets

# $card is the asset's name on its card, such as "Hound".
asset_card_renamed = { $name } ({ $card })
asset_card_rarity = rarity: { $name }
asset_card_more_reminders = { $more } more may apply: `/asset show`
# $number is that of an ability, here and below.
asset_card_used = #{ $number } used
asset_card_ability = #{ $number }: { $text }
asset_card_burden = a debility
asset_card_not_ready = **not ready**
asset_card_not_installed = Its card is not installed here.
asset_card_list_empty = None yet. `/asset add` puts one on the sheet.
asset_card_list_title = Assets
asset_card_first_ability = Which ability do you start with?
asset_card_reminder = Remember { $ability }

## Oracles

oracle_card_title = Ask the Oracle: { $is_match ->
    [true] { $yes ->
        [true] Yes, with a match
       *[false] No, with a match
    }
   *[false] { $yes ->
        [true] Yes
       *[false] No
    }
}
oracle_card_roll = { odds_label }: rolled **{ $roll }**, needing { $needed } or more.
oracle_card_match = *The answer is extreme, or comes with a twist.*
oracle_card_worse = { $result } *(make it worse)*
oracle_card_credit = Table { $credit }
oracle_card_again = Roll again
oracle_card_reveal = Reveal one on this site's cards

## Homebrew

homebrew_card_table = - { $name }: { $dice }, { $count } rows, from { $first } to { $last }
homebrew_card_table_of_one = - { $name }: { $dice }, 1 row, { $row }
homebrew_card_credit_with_authors = from the homebrew pack { $pack }, by { $authors }
homebrew_card_credit = from the homebrew pack { $pack }
homebrew_card_replaces = In this server it replaces { $names }.
homebrew_card_missing_tables = It rolls on { $names }, which no pack here has yet. Until one does, those rolls are skipped.
homebrew_card_available = Autocomplete now offers them, in this server only.
homebrew_card_left_out = Left out: { $fault }
homebrew_card_left_out_file = The attached file has the whole list.
homebrew_card_sample = A sample roll on { $name }, { $roll }: **{ $result }**
homebrew_card_removed = **{ $name }** is gone. A site that uses its cards stays playable, on the general tables.
homebrew_card_removed_title = Homebrew removed
homebrew_card_list_empty = This server has none. `/homebrew add` takes a table or a pack as a file.
homebrew_card_list_title = Homebrew

## /rules

reference_rarity = Augments { $asset }, for { $cost } experience.
reference_rarity_of_unknown_asset = Augments an asset, for { $cost } experience.
# $credit is a reference_credit_ or homebrew_card_credit message.
reference_footer = { $kind ->
    [move] Move
    [theme] Theme
    [domain] Domain
    [asset] Asset
    [foe] Foe
    [site] Site
   *[rarity] Rarity
}, { $credit }
reference_credit_adapted = adapted from Shawn Tomkin's rules, CC BY 4.0
reference_credit_own = in the bot's own words
reference_credit_non_commercial = by Shawn Tomkin, CC BY-NC-SA 4.0
reference_credit_official = by Shawn Tomkin, CC BY 4.0
reference_share = Share with the table
reference_features = Features
reference_dangers = Dangers
reference_manual_ability = { $is_partly_applied ->
    [true] The bot applies part of this. The rest is yours to apply.
   *[false] A reminder: this is yours to apply.
}
reference_asset_meter = Has { $name }, up to { $most }.
reference_foe_rank = **Rank:** { rank_word }
reference_foe_features = **Features:** { $items }
reference_foe_drives = **Drives:** { $items }
reference_foe_tactics = **Tactics:** { $items }
