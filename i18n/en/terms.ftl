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
    [scene] scene challenge
   *[journey] journey
}
track_kind_label = { $track_kind ->
    [vow] Vow
    [fight] Fight
    [scene] Scene challenge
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
    [scene] hit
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

# A move's name, where its text is not at hand.
move_name = { $made ->
    [face_danger] Face Danger
    [secure_an_advantage] Secure an Advantage
    [aid_your_ally] Aid Your Ally
    [gather_information] Gather Information
    [heal] Heal
    [resupply] Resupply
    [make_camp] Make Camp
    [undertake_a_journey] Undertake a Journey
    [reach_your_destination] Reach Your Destination
    [enter_the_fray] Enter the Fray
    [strike] Strike
    [clash] Clash
    [turn_the_tide] Turn the Tide
    [end_the_fight] End the Fight
    [battle] Battle
    [endure_harm] Endure Harm
    [endure_stress] Endure Stress
    [face_death] Face Death
    [face_desolation] Face Desolation
    [companion_endure_harm] Companion Endure Harm
    [out_of_supply] Out of Supply
    [face_a_setback] Face a Setback
    [swear_an_iron_vow] Swear an Iron Vow
    [reach_a_milestone] Reach a Milestone
    [fulfill_your_vow] Fulfill Your Vow
    [forsake_your_vow] Forsake Your Vow
    [advance] Advance
    [compel] Compel
    [sojourn] Sojourn
    [draw_the_circle] Draw the Circle
    [forge_a_bond] Forge a Bond
    [test_your_bond] Test Your Bond
    [write_your_epilogue] Write Your Epilogue
    [pay_the_price] Pay the Price
    [ask_the_oracle] Ask the Oracle
    [discover_a_site] Discover a Site
    [delve_the_depths] Delve the Depths
    [find_an_opportunity] Find an Opportunity
    [reveal_a_danger] Reveal a Danger
    [reveal_a_danger_alt] Reveal a Danger
    [check_your_gear] Check Your Gear
    [locate_your_objective] Locate Your Objective
    [escape_the_depths] Escape the Depths
    [mark_your_failure] Mark Your Failure
    [learn_from_your_failures] Learn from Your Failures
    [advance_a_threat] Advance a Threat
    [take_a_hiatus] Take a Hiatus
    [wield_a_rarity] Wield a Rarity
    [sojourn_focus] Sojourn
    [resolve_the_scene] Resolve the Scene
    [own] An asset's move
   *[action_roll] Action roll
}
# The name of the second roll of a Sojourn.
move_name_sojourn_focus = Sojourn, the focus
