# One of an asset's three abilities. Its number must not look like a bonus.
ability_name = { $asset } #{ $number }

## What an ability gives or costs. Each is an item in a short list on a button. $change is a signed number, as in "+1".

ability_add = { $change } to the roll
ability_gain = { $change } { meter_word }
ability_gain_for = { $change } { meter_word } for { $name }
ability_stat = { $change } { approach_word }
ability_harm = { $change } harm
ability_harm_die = +1d6 harm
ability_suffer = { move_name } ({ $amount })
ability_move_with = { move_name } +{ approach_word }
ability_when_fulfilled = { $effects } when the vow is fulfilled
ability_hurt_companion = { $harm } harm to your companion
ability_mark = mark { debility_word }
ability_initiative = take the initiative
ability_mark_twice = Mark progress twice
ability_extra_pick = one more pick
# $name is an asset's own meter, such as "essence".
ability_meter = { $change } { $name }
ability_discard = give up { $name }
ability_cash_in = Give up { $name } for { $xp } experience
