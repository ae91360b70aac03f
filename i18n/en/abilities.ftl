## What an ability does, for a card with no text of its own. Each is a short item in a list, often on a button.
## $change is a signed number, as in "+1".

ability_add = { $change } to the roll
ability_weapon = { $harm } harm
ability_reroll = { $all ->
    [true] reroll all dice
   *[false] reroll any dice
}
ability_weak_is_miss = a weak hit is a miss
ability_strong_is_weak = a strong hit is weak
ability_always_strong = a strong hit, whatever the dice
ability_timed = { $timing ->
    [hit] on a hit, { $effects }
    [strong] on a strong hit, { $effects }
    [weak] on a weak hit, { $effects }
    [miss] on a miss, { $effects }
    [burn] on a burn, { $effects }
    [rescue] on burning a miss to a weak hit, { $effects }
    [action_die_one] on an action die of 1, { $effects }
   *[always] { $effects }
}
ability_gain = { $change } { meter_word }
ability_gain_for_holder = { $change } { meter_word } for its holder
ability_gain_for_all = { $change } { meter_word } for all
ability_stat = { $change } { approach_word }
ability_harm = { $change } harm
ability_harm_die = +1d6 harm
ability_hurt_companion = { $harm } harm to your companion
ability_heal_companions = { $change } health for companions
ability_mark = mark { debility_word }
ability_ask = Ask the Oracle ({ odds_word })
ability_initiative = keep the initiative
ability_mark_twice = mark progress twice
ability_bond_tick = a second tick of bonds
ability_extra_pick = one more pick
ability_nothing = nothing more
ability_at_milestone = { $effects } at each milestone
ability_when_fulfilled = { $effects } when the vow is kept
# "Its" and "it" are the asset, here and below.
ability_meter_by = { $change } on its meter
ability_meter_by_die = its meter rises by the action die
ability_meter_by_rank = its meter rises by the rank
ability_meter_to = its meter is { $value }
# $tag is the card's own word for a lasting benefit.
ability_gain_boon = gain { $tag }
ability_spend_boon = spend { $tag }
ability_once_a_fight = once a fight
ability_only_once = only once
ability_burden = it counts as a debility
ability_unburden = it is no debility
ability_discard = discard it
ability_cash_in = discard it for 2 experience an ability
# $name is a kind of asset from a homebrew pack.
ability_discount = A { $kind ->
    [companion] companion
    [path] path
    [combat_talent] combat talent
    [ritual] ritual
   *[other] { $name }
} costs 1 less experience
ability_on_any_roll = Any roll
ability_on_own_move = Its own move
ability_on_any_ritual = Any ritual
ability_in_camp = { $pick ->
    [recuperate] Recuperate
    [partake] Partake
    [relax] Relax
    [focus] Focus
   *[prepare] Prepare
}, in camp
ability_from_sheet = From the sheet
ability_with_stat = +{ approach_word }
ability_with_own_stat = +its stat
# $trigger is the moves that the ability applies to.
ability_after_miss = { $trigger }, after a miss
ability_with_boon = { $trigger }, with { $tag }
ability_clause = { $trigger }: { $effects }
ability_for_ally = For an ally, { $description }
ability_and_more = { $description }, and more
