# The game's words. Other messages refer to these, as in "{ rank_word } foe", and pass their variables on.
# A `_word` stands inside a sentence, and a `_label` stands alone or begins a line.

someone = Someone
list_and = { $others } and { $last }
list_or = { $others } or { $last }
list_more = { $count } more

rank_word = { $rank ->
    [troublesome] troublesome
    [dangerous] dangerous
    [formidable] formidable
    [extreme] extreme
   *[epic] epic
}
rank_label = { $rank ->
    [troublesome] Troublesome
    [dangerous] Dangerous
    [formidable] Formidable
    [extreme] Extreme
   *[epic] Epic
}

approach_word = { $approach ->
    [edge] edge
    [heart] heart
    [iron] iron
    [shadow] shadow
    [wits] wits
    [health] health
    [spirit] spirit
    [supply] supply
   *[meter] meter
}
approach_label = { $approach ->
    [edge] Edge
    [heart] Heart
    [iron] Iron
    [shadow] Shadow
    [wits] Wits
    [health] Health
    [spirit] Spirit
    [supply] Supply
   *[meter] Meter
}

meter_word = { $meter ->
    [momentum] momentum
    [health] health
    [spirit] spirit
    [supply] supply
   *[xp] experience
}
meter_label = { $meter ->
    [momentum] Momentum
    [health] Health
    [spirit] Spirit
    [supply] Supply
   *[xp] Experience
}

debility_word = { $debility ->
    [wounded] wounded
    [shaken] shaken
    [unprepared] unprepared
    [encumbered] encumbered
    [maimed] maimed
    [corrupted] corrupted
    [cursed] cursed
   *[tormented] tormented
}
debility_label = { $debility ->
    [wounded] Wounded
    [shaken] Shaken
    [unprepared] Unprepared
    [encumbered] Encumbered
    [maimed] Maimed
    [corrupted] Corrupted
    [cursed] Cursed
   *[tormented] Tormented
}

outcome_word = { $outcome ->
    [strong] strong hit
    [weak] weak hit
   *[miss] miss
}
outcome_label = { $outcome ->
    [strong] Strong hit
    [weak] Weak hit
   *[miss] Miss
}

track_kind_word = { $track_kind ->
    [vow] vow
    [fight] fight
   *[journey] journey
}
track_kind_label = { $track_kind ->
    [vow] Vow
    [fight] Fight
   *[journey] Journey
}

card_kind_word = { $card_kind ->
    [theme] theme
   *[domain] domain
}
card_kind_label = { $card_kind ->
    [theme] Theme
   *[domain] Domain
}

odds_word = { $odds ->
    [almost-certain] almost certain
    [likely] likely
    [even] even
    [unlikely] unlikely
   *[small-chance] small chance
}
odds_label = { $odds ->
    [almost-certain] Almost certain
    [likely] Likely
    [even] Even
    [unlikely] Unlikely
   *[small-chance] Small chance
}

progress_per_mark = { $rank ->
    [troublesome] 3 progress
    [dangerous] 2 progress
    [formidable] 1 progress
    [extreme] 2 ticks
   *[epic] 1 tick
}
# $kind is "site", or the kind of a track.
rank_pace = { rank_label } ({ progress_per_mark } per { $kind ->
    [vow] milestone
    [fight] harm
    [journey] waypoint
   *[site] area
})
ticks_count = { $ticks ->
    [one] { $ticks } tick
   *[other] { $ticks } ticks
}
boxes_count = { $boxes ->
    [one] { $boxes } box
   *[other] { $boxes } boxes
}
track_bar = { $boxes } { $ticks }/40 ticks
