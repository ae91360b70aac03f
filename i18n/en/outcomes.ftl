# What each outcome of a move means in the story, in one line.

outcome_of_face_danger = { $outcome ->
    [strong] You come through.
    [weak] You come through, but it costs you.
   *[miss] It goes wrong.
}
outcome_of_face_danger_in_scene = { $outcome ->
    [strong] You come through, and mark progress.
    [weak] You mark progress, but lose time: a countdown box is marked.
   *[miss] It goes wrong, and a countdown box is marked.
}
outcome_of_resolve_the_scene = { $outcome ->
    [strong] You succeed.
    [weak] You succeed, at a minor price.
   *[miss] You fail, and the price is severe.
}
outcome_of_secure_an_advantage = { $outcome ->
    [strong] You have the upper hand.
    [weak] An edge, but a brief one.
   *[miss] It fails, or turns on you.
}
outcome_of_aid_your_ally = { $outcome ->
    [strong] Your help tells.
    [weak] It helps a little.
   *[miss] Your help goes wrong.
}
outcome_of_gather_information = { $outcome ->
    [strong] You learn something clear, and know what to do next.
    [weak] What you learn muddies things, or brings a new danger.
   *[miss] You turn up a threat, or a truth that you did not want.
}
outcome_of_heal = { $outcome ->
    [strong] The care does its work.
    [weak] It works, but takes time or stores.
   *[miss] The care does no good.
}
outcome_of_resupply = { $outcome ->
    [strong] The land provides.
    [weak] There is something to be had, slowly.
   *[miss] You find nothing.
}
outcome_of_make_camp = { $outcome ->
    [strong] A good rest.
    [weak] A short, uneasy rest.
   *[miss] There is no rest here.
}
outcome_of_undertake_a_journey = { $outcome ->
    [strong] You reach a waypoint.
    [weak] You reach a waypoint, with lighter packs.
   *[miss] Something stops you on the way.
}
outcome_of_reach_your_destination = { $outcome ->
    [strong] You arrive, and things look well.
    [weak] You arrive, to an unforeseen trouble.
   *[miss] This is not where you meant to be.
}
outcome_of_enter_the_fray = { $outcome ->
    [strong] You are ready, and move first.
    [weak] You are only half ready.
   *[miss] You are caught flat-footed.
}
outcome_of_strike = { $outcome ->
    [strong] A telling blow.
    [weak] You land it, and are left open.
   *[miss] Your attack fails.
}
outcome_of_clash = { $outcome ->
    [strong] You get the better of it.
    [weak] You give a blow and take one.
   *[miss] You are outfought.
}
outcome_of_end_the_fight = { $outcome ->
    [strong] Your foe is beaten.
    [weak] Your foe is beaten, but not for nothing.
   *[miss] The fight is lost.
}
outcome_of_battle = { $outcome ->
    [strong] You carry the day.
    [weak] You win, at a price.
   *[miss] You are defeated, and your aim is lost.
}
outcome_of_endure_harm = { $outcome ->
    [strong] You take it standing.
    [weak] It hurts, and you go on.
   *[miss] It knocks the wind from you.
}
outcome_of_endure_stress = { $outcome ->
    [strong] Your nerve holds.
    [weak] It weighs on you, and you go on.
   *[miss] It gets to you.
}
outcome_of_companion_endure_harm = { $outcome ->
    [strong] Your companion rallies.
    [weak] Your companion is battered.
   *[miss] Your companion is badly hurt.
}
outcome_of_face_death = { $outcome ->
    [strong] Death sends you back.
    [weak] Death will have you, or have a service of you.
   *[miss] You die.
}
outcome_of_face_desolation = { $outcome ->
    [strong] You hold on to yourself.
    [weak] You break, or see a horror that you must prevent.
   *[miss] You are lost.
}
outcome_of_swear_an_iron_vow = { $outcome ->
    [strong] You know where to begin.
    [weak] You are resolved, but have only questions.
   *[miss] Something stands in the way before you can begin.
}
outcome_of_fulfill_your_vow = { $outcome ->
    [strong] It is done.
    [weak] It is done, but there is more to it than you knew.
   *[miss] It has all come undone.
}
outcome_of_compel = { $outcome ->
    [strong] They do as you ask.
    [weak] They will, for something in return.
   *[miss] They refuse, or ask too much.
}
outcome_of_sojourn = { $outcome ->
    [strong] You are made welcome.
    [weak] They spare what they can.
   *[miss] There is no help for you here.
}
outcome_of_sojourn_focus = { $outcome ->
    [strong] It does you a world of good.
    [weak] It does you a little more good.
   *[miss] It goes badly, and the good is undone.
}
outcome_of_own = { $outcome ->
    [strong] It works.
    [weak] It works, though not cleanly.
   *[miss] It fails.
}
outcome_of_draw_the_circle = { $outcome ->
    [strong] The duel is on your terms.
    [weak] The duel is on.
   *[miss] You begin the duel at a disadvantage.
}
outcome_of_forge_a_bond = { $outcome ->
    [strong] The bond is made.
    [weak] Before the bond is made, something more is asked of you.
   *[miss] They turn you away.
}
outcome_of_test_your_bond = { $outcome ->
    [strong] The bond is the stronger for it.
    [weak] You must prove your loyalty.
   *[miss] The bond is broken.
}
outcome_of_write_your_epilogue = { $outcome ->
    [strong] It turns out as you hoped.
    [weak] Life takes a turn that you did not expect.
   *[miss] It turns out as you feared.
}
outcome_of_check_your_gear = { $outcome ->
    [strong] You have just the thing.
    [weak] You have it, but stores run low.
   *[miss] You do not have it.
}
outcome_of_locate_your_objective = { $outcome ->
    [strong] You find it, and are well placed.
    [weak] You find it, with a complication.
   *[miss] It is not where you thought.
}
outcome_of_escape_the_depths = { $outcome ->
    [strong] You get clear.
    [weak] There is a way out, at a price.
   *[miss] Something bars the way.
}
outcome_of_learn_from_your_failures = { $outcome ->
    [strong] You change your ways.
    [weak] You learn from it.
   *[miss] You learn the wrong lesson.
}

## When a move is rolled with each stat.

approach_strike_edge = **Edge:** from a distance
approach_strike_iron = **Iron:** hand to hand
approach_enter_the_fray_heart = **Heart:** you face them openly
approach_enter_the_fray_shadow = **Shadow:** you take them unawares
approach_enter_the_fray_wits = **Wits:** they spring on you
approach_compel_heart = **Heart:** you persuade or bargain
approach_compel_iron = **Iron:** you threaten
approach_compel_shadow = **Shadow:** you lie
approach_heal_wits = **Wits:** on another, or if it is the lower
approach_heal_iron = **Iron:** on yourself, if it is the lower
approach_escape_edge = **Edge:** you run for it
approach_escape_heart = **Heart:** you keep your nerve
approach_escape_iron = **Iron:** you fight your way out
approach_escape_shadow = **Shadow:** you slip out unseen
approach_escape_wits = **Wits:** you remember the way
approach_any_move_edge = **Edge:** quickly or deftly
approach_any_move_heart = **Heart:** with courage or charm
approach_any_move_iron = **Iron:** by force or endurance
approach_any_move_shadow = **Shadow:** by stealth or deceit
approach_any_move_wits = **Wits:** by insight or skill
