ability_name = { $asset } n°{ $number }
ability_add = { $change } au jet
ability_gain = { $change } { meter_word }
ability_gain_for = { $change } { meter_word } pour { $name }
ability_stat = { $change } { approach_word }
ability_harm = { $change } aux dégâts
ability_harm_die = +1d6 dégâts
ability_suffer = { move_name } ({ $amount })
ability_move_with = { move_name } +{ approach_word }
ability_when_fulfilled = { $effects } une fois le vœu réalisé
ability_hurt_companion = { $harm } { $harm ->
    [one] dégât
   *[other] dégâts
} à votre compagnon
ability_mark = marquer { debility_word }
ability_initiative = prendre l’initiative
ability_mark_twice = Marquer deux progrès
ability_extra_pick = un choix de plus
ability_meter = { $change } { $name }
ability_discard = renoncer à l’atout { $name }
ability_cash_in = Céder { $name } contre { $xp } en expérience
