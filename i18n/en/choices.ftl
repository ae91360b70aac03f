# The choices that moves offer.

## Answers. Each is a button's label, of at most 80 characters.

pick_burn = Burn momentum
pick_keep = Keep the result
pick_accept = Accept
pick_mark = Mark progress
pick_opportunity = Find an Opportunity
pick_momentum = Take +1 momentum
pick_two_momentum = Take +2 momentum
pick_act_now = Act now: Add +1
pick_next_roll_bonus = Add +1 to your next roll
pick_press_on = Press on: keep 1 box, raise the rank
pick_overcome = Press on: -2 momentum
pick_give_up = Give up: leave the site
pick_abandon = Give up: end the journey
pick_forsake = Give up: forsake the vow, and take stress
pick_harm = Harm: roll to endure it
pick_stress = Stress: roll to endure it
pick_out_late = A costly delay
pick_out_without = Something left behind
pick_out_in_trouble = A new complication
pick_out_hunted = A vengeful denizen
pick_out = We are out
pick_stay_inside = Stay inside
pick_lose_momentum = Lose 1 momentum
pick_lose_health = Lose 1 health
pick_lose_spirit = Lose 1 spirit
pick_lose_supply = Lose 1 supply
pick_one_harm = Endure Harm (1)
pick_one_stress = Endure Stress (1)
pick_nothing = Leave it at that
pick_one_supply = Take +1 supply, -1 momentum
pick_two_supply = Take +2 supply, -2 momentum
pick_recuperate = Recuperate: +1 health
pick_partake = Partake: +1 health, -1 supply
pick_relax = Relax: +1 spirit
pick_focus = Focus: +1 momentum
pick_prepare = Prepare: +1 to journey
pick_hurry = Hurry: +1 momentum, -1 supply
pick_initiative = Take the initiative
pick_extra_harm = Deal +1 harm
pick_new_threat = Worse is coming
pick_collateral = Something precious suffers
pick_lost_goal = A goal slips away
pick_vengeance = Someone wants revenge
pick_regain_health = Trade 1 momentum for +1 health
pick_regain_spirit = Trade 1 momentum for +1 spirit
pick_three_momentum = Take +3 momentum
pick_oath = Swear a vow, with a reroll
pick_discard = Give up an asset: 2 xp per ability
pick_mend = Mend: clear wounded, +1 health
pick_hearten = Hearten: clear shaken, +1 spirit
pick_equip = Equip: clear unprepared, +1 supply
pick_recuperate_in_town = Recuperate: +2 health
pick_consort = Consort: +2 spirit
pick_provision = Provision: +2 supply
pick_plan = Plan: +2 momentum
pick_quest = Take a quest: +1 to swear it
pick_first_strike = Grant first strike: lose initiative
pick_bare_yourself = Bare yourself: no armour, foe deals +1
pick_hold_no_iron = Hold no iron: you deal 1 harm
pick_bloody_yourself = Bloody yourself: endure 1 harm
pick_to_the_death = To the death
pick_spirit = Take +1 spirit
pick_mark_bond = Done: mark the bond
pick_refuse_bond = Refuse or fail: pay a price
pick_keep_bond = Done: keep the bond
pick_break_bond = Refuse or fail: clear the bond, pay a price
pick_sacrifice = Make a noble sacrifice: lose the character
pick_cursed = Take the quest: cursed
pick_tormented = Take the quest: tormented
pick_prevented = We prevented it: a milestone
pick_menace = Mark menace
pick_wounded = Mark wounded
pick_maimed = Mark maimed
pick_shaken = Mark shaken
pick_corrupted = Mark corrupted
pick_roll_on_table = Roll on the table

## The labels of some answers, without their effects

pick_short_recuperate = Recuperate
pick_short_partake = Partake
pick_short_relax = Relax
pick_short_focus = Focus
pick_short_prepare = Prepare
pick_short_hurry = Hurry
pick_short_consort = Consort
pick_short_provision = Provision
pick_short_plan = Plan
# The options of an ability. $gain is like "+1 momentum", and $harm like "+1 harm".
pick_effect_gain = Take { $gain }
pick_effect_harm = Deal { $harm }
pick_effect_nothing = Nothing more
pick_effect_debility = Mark { debility_word }
# A cost that was picked, after the colon of a title. $label is its button's label.
pick_cost = { $pick ->
    [out_harmed] harm
    [harm] harm
    [out_shaken] stress
    [stress] stress
    [out_late] a costly delay
    [out_without] something left behind
    [out_in_trouble] a new complication
    [out_hunted] a vengeful denizen
    [lose_momentum] lose 1 momentum
    [lose_health] lose 1 health
    [lose_spirit] lose 1 spirit
    [lose_supply] lose 1 supply
    [one_harm] Endure Harm (1)
    [one_stress] Endure Stress (1)
    [new_threat] worse is coming
    [collateral] something precious suffers
    [lost_goal] a goal slips away
    [vengeance] someone wants revenge
   *[other] { $label }
}
pick_title_escape = The price of escape: { pick_cost }
pick_title_cost = The cost: { pick_cost }
pick_title_move = { move_name }: { pick_cost }

## Questions. Each follows the name of whoever must choose, and a colon.

choice_weak_hit = push deeper, or stop for what this area offers?
choice_opportunity = take +1 momentum, or act now: each ally may add +1 to a move that uses this, with +1 momentum on a hit.
choice_objective = take +1 momentum, or add +1 to a move that you make at once.
choice_lost_objective = press on with one box at most and a higher rank, or give up and set the site aside?
choice_escape_price = what does the way out cost you?
choice_way_out = deal with what bars the way. If you come through it, you may leave with no second roll.
choice_aid = add +1 to your next action roll, or take +2 momentum. If you just roll, it is the +1.
choice_danger_cost = what does it cost you?
choice_forage = each supply that you take costs 1 momentum.
choice_camp = how do you spend the rest?
choice_waypoint = spend 1 supply for +1 momentum?
choice_astray = press on with one box at most and a higher rank, or give up the journey?
choice_fray = take +2 momentum, or the initiative.
choice_clash = take +1 momentum, or deal 1 more harm.
choice_obstacle = press on for 2 momentum, or give up and Forsake Your Vow?
choice_vow_undone = press on with one box at most and a higher rank, or give up and Forsake Your Vow?
choice_harm_borne = what do you take from it?
choice_no_health = you have no health left. Mark a debility, or risk the table.
choice_no_spirit = you have no spirit left. Mark a debility, or risk the table.
choice_sojourn = how do you spend your stay?
choice_bond_forged = what does the bond give you?
choice_bond_asked = do what they ask, or swear a vow to. Say here how it went.
choice_death = swear a formidable or extreme vow to Death and come back cursed, or die? A miss on that vow is death too.
choice_desolation = swear a formidable or extreme vow to prevent it and come back tormented, or be lost? A miss on that vow loses you too.
choice_lesson = how do you change?
choice_looming = the party has a chance to stop this. Play it out, then say how it went.
choice_waste = if it is the party's stores that suffer, take it off supply.
choice_setback = Face a Setback. You owe { $count }: pay a point at a time, or clear as many marks from a track.
choice_supply_loss = Out of Supply. You owe { $count }: pay a point at a time.
choice_boast = { $count ->
    [one] make { $count } boast for +1 momentum, or none.
   *[other] make { $count } boasts for +1 momentum each, or none.
}
choice_milestone = is the objective a milestone on a vow?
choice_broken_bond = which bond is broken?
choice_discard = which asset do you give up?
choice_other_opportunity = would another opportunity suit the story better?
# $label is like "Use Hound 1".
choice_claim = { $label }?
choice_ability_options = { $count ->
    [one] pick one for { $name }.
   *[other] pick two for { $name }.
}
choice_transition = the { card_kind_word } may become **{ $name }** from here on. Rank and progress stay.
# The ways to improve a roll, which choice_improve_roll lists.
choice_way_burn = burn { $momentum } momentum to make it a { outcome_word }
choice_way_ability = { $own ->
    [true] use { $name } ({ $when })
   *[false] use { $holder }'s { $name } ({ $when })
}
choice_way_bond = use a bond, if one counts here
choice_way_kept_vow = reroll, if you kept that vow for them
choice_way_reroll = reroll any dice
choice_cannot_burn = your momentum is no longer enough to burn, so keep the result.
choice_improve_roll = { $ways }, or keep the result?

## The labels of other answers

choice_action_die = { $die } (action die)
choice_reroll = Reroll { $dice }
# Stands for the name of a track in choice_lose_progress.
choice_the_site = the site
choice_new_card = New { card_kind_word }: { $name }
choice_gives_reroll = reroll
choice_gives_outcome = make it a { outcome_word }
# $add is a signed number, which alone would not change the outcome.
choice_gives_part = { $add }, not enough alone
choice_unnamed_bond = One with no name
choice_use_it = Use it
choice_name_it_yourself = Name it yourself
choice_gives_harm = { $harm } harm
choice_give_up_it = Give it up
choice_give_up_asset = Give up { $name }
choice_fight_foe = Fight { $foe } ({ rank_word })
choice_fight = Fight ({ rank_word })
choice_name_it = Name it: { $name }
choice_mark_milestone = Milestone: { $name }
choice_lose_progress = Lose progress: { $name }

## Open choices, in the status panel and in their list

choice_pick_opportunity = Pick another opportunity…
choice_setback_tracks = Or clear progress from a track…
choice_name_denizen_menu = Name the denizen, or more moves…
choice_heading_reward = a reward
choice_heading_denizen = A denizen
choice_name_denizen = Who is this denizen? The site will remember the name.
choice_encounter = Does it come to a fight?
choice_in_menu = Still to choose, in the menu: { $choices }
choice_rewards_in_menu = Rewards in the menu, until you delve: { $choices }
choice_heading_transition = A new { card_kind_word }
# $picks lists each character's name and number.
choice_picks_left = **{ $heading }**, picks left: { $picks }
# $heading is the move that the choice comes from.
choice_line = **{ $names }**{ $with_heading ->
    [true] {" "}({ $heading })
   *[false] {""}
}: { $question }
choice_list_title = Open choices
choice_list_count = { $count ->
    [one] { $count } choice is open.
   *[other] { $count } choices are open.
}
choice_back_to_the_moves = Back to the moves
