## Rolls

result_roll_title = { $name }: { outcome_label }
result_full_boxes = **{ $boxes }** { $boxes ->
    [one] full box
   *[other] full boxes
}
# $score is a sum, or a count of full boxes. $first and $second are the challenge dice.
result_dice = { $score } against { $first } and { $second }
result_momentum_cancels = Momentum of -{ $die } cancels the action die of { $die }.
result_rerolled_action = Rerolled from { $die } against { $first } and { $second }
result_rerolled_progress = Rerolled from { $first } and { $second }
result_outcome_shifted = A { outcome_word } counts as a { $counts_as ->
    [strong] strong hit
    [weak] weak hit
   *[miss] miss
}.
result_burned = Burned { $momentum } momentum: { $before ->
    [strong] strong hit
    [weak] weak hit
   *[miss] miss
} → { outcome_word }
result_match = **A match:** bring in a twist.
result_action_die = { $rarity ->
    [true] Rarity die { $die }
   *[false] { $die }
}{ $cancelled ->
    [true] {" "}(cancelled)
   *[false] {""}
}
# These three name a term of a sum, as in "4 + stat 2 + bond 1 + adds 1".
result_term_stat = stat
result_term_bond = bond
result_term_adds = adds
result_sum_capped = { $sum } = { $uncapped }, capped at **{ $total }**

## Actions

# Follows the name of a meter.
result_change = { $changed ->
    [true] { $before } → **{ $after }**
   *[false] stays at **{ $after }**
}
# $own is true for the character whose result it is, and for the shared supply.
result_whose_meter = { $own ->
    [true] { meter_label }
   *[false] { $name }: { meter_word }
}
result_by_manager = A manager
result_adjusted_roll = Adjusted roll
result_opportunity_used = Opportunity used
result_rarity_wielded = Rarity wielded
result_ability_used = Ability used
result_reroll = Reroll
result_tide_turned = You risk everything, and seize the initiative. Your next move is at +1, and a miss on it has a dire price.
result_dire_price = You risked everything to Turn the Tide, so the price is **dire**.
result_hiatus_on_paper = On paper: clear your conditions, fill health, spirit and your companions' health, and reset momentum if you wish.
result_the_danger_passes = The danger passes
result_added_to_the_journal = Added to the journal
result_noted_in_the_journal = Noted in the journal
result_optional_rules = Optional rules
result_game_imported = Game imported
result_erased = Its details were erased with a player
result_picked_another_opportunity = Picked another opportunity
result_still_inside = The party is still in the site.
result_threat_won = **The threat has won.** Whoever swore the vow must Forsake Your Vow.
result_meters_by_hand = The bot leaves this move's gains and losses to you
result_experience_held = You have **{ $xp }** experience to spend.
result_table = Rolled { $roll }: { $text }
result_oracle_answer = { odds_label }: rolled { $roll }, **{ $yes ->
    [true] yes
   *[false] no
}**.
result_waved_away = { move_name }: waved away
result_reward_lapsed = { $name }'s unclaimed reward has lapsed
result_reward_of_move_lapsed = { $name }'s reward from { move_name } has lapsed
# $revision is a title such as "Reroll" or "Adjusted roll".
result_revised = { $revision }: the earlier result is taken back
# $does is a sentence that describes the rule.
result_rule_on = **{ $name }: on.** { $does }
result_rule_off = **{ $name }: off.**
result_chosen_by = Chosen by { $name }
result_meter_may_be_empty = { result_whose_meter } at 0? Mark a debility or roll on the table.

## Characters

result_joined_title = A character joins
result_joined = From now on, your rolls use this sheet.
result_sheet_edited = Sheet edited
result_unchanged = It was so already.
result_deleted_title = Character deleted
result_deleted = **{ $name }** is gone. `/undo` brings them back.
result_removed_title = A seat is freed
result_removed = { $player } has left the party. `/undo` brings them back.
result_removed_both = { $player } has left the party, and **{ $name }** with them. `/undo` brings them back.
result_given_title = A character changes hands
result_given = { $player } now plays **{ $name }**.
result_meter = { result_whose_meter } { result_change }{ $capped ->
    [true] {" "}(the maximum)
   *[false] {""}
}
# $change has a sign, here and below: "+1", "-2".
result_meter_title = { meter_label } { $change }
result_on_paper = On paper
result_write_down = { $name }, write down: **{ $change } { meter_word }**
result_marked_title = Debility marked
result_marked = { $name } is now **{ debility_word }**.
result_cleared_title = Debility cleared
result_cleared = { $name } is no longer **{ debility_word }**.
# $bond is the person or community, if $named is true.
result_bond_known = Your bond with **{ $bond }** is marked already, so bonds stay at **{ $after }**
result_bonds = { $named ->
    [true] The bond with **{ $bond }**: bonds
   *[false] Bonds
} { $changed ->
    [true] { $before } → **{ $after }**
   *[false] stay at **{ $after }**
}
result_bonds_on_paper = { $name }, write down: **{ $gained ->
    [true] mark one tick of bonds
   *[false] clear one tick of bonds
}**{ $named ->
    [true] {" "}with **{ $bond }**
   *[false] {""}
}
result_bond_title = { $gained ->
    [true] A bond
   *[false] A bond is cleared
}
result_abilities_offered = The bot can now apply your assets' abilities. Until you turn that on, go on giving `adds`.
result_sheet_momentum_used = Your sheet's momentum counts, not the momentum option
result_reset_on_paper = { $name }, write down: **reset momentum** (to 2, or less with debilities)
result_blocked = { $name } is { debility_word }, so { meter_word } cannot rise.
result_out_of_supply_on_paper = **Out of Supply.** { $unpaid ->
    [0] On paper: mark unprepared.
   *[other] On paper: mark unprepared, and pay { $unpaid } from health, spirit or momentum.
}
result_out_of_supply = **Out of Supply.**
result_bonds_full = The bonds track is full, so no tick is marked.
result_bonds_full_named = The bonds track is full, so **{ $name }** is in the journal but not on the sheet. `/bond remove` makes room.
result_debts_full = { $name } also owes **{ move_name }**. It is not listed, because the limit is { $limit } things owed: make it by hand.
result_vow_rewards_full = This vow holds the limit of { $limit } rewards. Take this one by hand when you fulfill it.
result_stat = { approach_label } { $before } → **{ $after }**
# $name is an asset, here and in the next five messages.
result_asset_meter = { $name }: { $meter } { result_change }
result_boon_gained = { $name }: *{ $boon }*
result_boon_for_next_move = { $name }, for your next move: *{ $boon }*
result_boon_spent = { $name }: its benefit is used up.
result_asset_is_debility = { $name } counts as a debility for now.
result_asset_is_no_debility = { $name } no longer counts as a debility.
result_companion_on_paper = { $name }, write down: **{ $change } health for your companion**
result_companion_down = **{ $name }** is out of action, and will die without aid.
result_companion_dead = **{ $name } is dead.**
result_perished = **{ $name } is gone.** The journal remembers them, and `/character create` makes another.
result_aiding = { $leads ->
    [true] { $name } aids **{ $ally }**, the leader.
   *[false] { $name } aids **{ $ally }**.
}
result_failure = { $own ->
    [true] Failure
   *[false] { $name }: failure
} { $before } → **{ ticks_count }**{ $may_learn ->
    [true] {" "}(enough for `/failure learn`)
   *[false] {""}
}
result_rarity_full_power = **The rarity shows its full power:** a strong hit, whatever the dice.
result_rarity_subtle = **The rarity lends a quiet hand.**
result_rarity_backfires = **The rarity backfires.**
result_asset_added = Asset added
result_asset_removed = Asset removed
result_asset_changed = Asset changed
result_with_ability = With { $ability }
# Each of these labels is followed by an old and a new value.
result_label_name = Name
result_label_momentum_maximum = Momentum's maximum
result_label_momentum_reset = Momentum's reset
result_label_bonds = Bonds
result_label_failure = Failure ticks
result_label_debilities = Debilities
result_no_debilities = none

## Sites

# Said once, on entering a site. It names the three buttons.
result_site_advice = Each press resolves an area. Haste rolls edge: fast and risky. Stealth rolls shadow: safest. Observation rolls wits: the most opportunities.
result_ready_made_site = A ready-made site, written as { rank_word }. /denizen list shows who lives here
result_returned_title = Return to a site
result_returned = Challenge dice { $first } and { $second }: the lower clears up to { boxes_count }.
result_left_title = The party leaves
result_left = **{ $name }** { $found ->
    [true] is completed.
   *[false] is set aside. Returning will cost some of its progress: as many boxes as the lower of two challenge dice.
}
result_site_gone = **{ $name }** is gone. `/undo` brings it back.
result_site_deleted = Site deleted
result_site_progress = Site progress
# What the table for a weak hit on Delve the Depths gave.
result_weak_mark_and_danger = You made progress, and met a danger.
result_weak_mark = You made progress, and nothing more.
result_weak_mark_or_opportunity = Pick: progress, or an opportunity.
result_weak_mark_and_opportunity = You got progress and an opportunity.
result_marked_twice = You made double progress, and met a danger.
result_the_area_ahead = The area ahead
# These head a roll that is made in a site, and is not Delve the Depths. $name is a character.
result_at_the_entrance = { $name } · At the entrance
result_just_past = { $name } · Just past: { $area }
result_the_site_changes = The site changes
result_a_denizen = A denizen
result_denizens = Denizens
result_site_corrected = Site corrected
result_lead_title = The lead
result_blank_slot = blank
result_no_objective = none
result_label_objective = Objective
result_label_cards = Cards
result_old_rank = { $old_rank ->
    [troublesome] troublesome
    [dangerous] dangerous
    [formidable] formidable
    [extreme] extreme
   *[epic] epic
}
result_rank_changed = Rank { result_old_rank } → **{ rank_word }**
# $change is result_ticks or result_ticks_and_rank.
result_progress = Progress { $change }
# A footnote: the d100 that was rolled on the table for a weak hit.
result_weak_hit_table = Table die: { $roll }
result_opportunity_picked = Opportunity (picked instead)
result_opportunity = Opportunity (rolled { $roll })
# A footnote: the d100 that was rolled for the next area.
result_next_area = Area die: { $roll }
result_card_changed = { card_kind_label } { $before } → **{ $after }**
result_found = Found: **{ $objective }**
# $who says how common the denizen of a blank slot is.
result_denizen = Denizen (rolled { $roll }, slot { $slot }): { $who }
result_denizen_named = Denizen (rolled { $roll }): **{ $name }**
result_denizen_set = Slot { $slot } ({ $frequency }): { $before } → **{ $after }**
result_site_edit = { $label }: { $before } → { $after }
result_leads = **{ $name }** leads the way.
result_leads_already = **{ $name }** leads already.
result_leader_changed = Leader { $before } → **{ $name }**
result_dangers = Danger (rolled { $first }, then { $more })
result_danger = Danger (rolled { $roll })
result_danger_twice = { $danger } **It came up twice: make it worse.**

## Vows, fights, journeys and threats

result_track_begun = **{ $name }**, { rank_word }.
result_track_begun_title = A { track_kind_word } begins
result_scene_advice = Face Danger to mark progress. A weak hit on it, or any miss, marks the countdown. Resolve the Scene when you choose, or when the countdown is full.
result_pack_title = A pack
# $each is the rank of one of its foes, as a word.
result_pack = { $size ->
    [small] A small pack (3 to 5)
   *[large] A large pack (6 to 10)
} of { $each } foes fights as one **{ rank_word }** foe, and deals { $harm } harm.
result_vow_joined = **{ $vow }** is now { $name }'s vow too.
result_vow_joined_title = Joins the vow
result_harm_die = Extra harm: rolled { $face }
result_no_strong_hit_before = Rolled early: by the rules, a strong hit must come before this move.
result_weak_vow_experience = A weak hit earns 1 experience less, so none for a troublesome vow.
result_track_progress_title = { track_kind_label } progress
result_track_progress = { $name }: progress { $change }
result_track_ended = **{ $name }**: the { track_kind_word } is over.
result_track_ended_title = The { track_kind_word } ends
result_harm_dealt = Harm dealt: **{ $harm }**
result_initiative = { $initiative ->
    [held] { $name } has the initiative.
   *[lost] { $name } does not have the initiative.
}
result_untracked = { $track_kind ->
    [vow] Write the vow down, or begin it here.
   *[other] Mark it on your { track_kind_word }'s track, or begin one here.
}
result_threat_begun = A threat stirs
result_threat_surprises = *A match: something surprising about the threat comes to light.*
result_menace = **{ $name }**: { $changed ->
    [true] menace { $before } → **{ $after }** of 10
   *[false] menace { $after } of 10
}
result_threat_ended_title = The threat ends
result_threat_ended = **{ $name }** is no longer a threat.
# Follows "progress", or the name of a track.
result_ticks = { $changed ->
    [true] { $old_ticks } → { ticks_count }
   *[false] stays at { ticks_count }
}
result_ticks_and_rank = { result_ticks }; rank { result_old_rank } → { rank_word }
# Any label, followed by what it does or when it applies.
control_with_detail = { $label }: { $detail }
# Footnotes on the dice that a player rolled by hand and typed in.
result_dice_typed = Typed: { $dice }
result_dice_kept = Kept: { $dice }
result_dice_not_used = Not used: { $dice }

## Undo and redo

result_undone = { $undoer } took back an action by { $doer }: **{ $action }**
result_undone_title = Undone
result_supply_restored = Supply { $before } → **{ $after }**
result_leads_again = **{ $name }** leads again.
result_words_kept = What other players wrote stays in the journal.
result_redone_title = Redone
result_redone = { $name } put back what was undone.

## Replies that Discord did not take

result_if_nothing_follows = -# If nothing follows, go on with { $command }.
result_missed = This earlier result did not reach Discord. It has counted.
result_refused_by_discord = Discord refused the bot's reply, perhaps because of AutoMod or a locked thread. Any change that you made has counted, so check { $command } before you try again.
# What a player typed, repeated to them.
result_quoted = “{ $text }”
