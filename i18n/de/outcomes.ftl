outcome_of_face_danger = { $outcome ->
    [strong] Du kommst durch.
    [weak] Du schaffst es, doch nicht umsonst.
   *[miss] Es misslingt.
}
outcome_of_face_danger_in_scene = { $outcome ->
    [strong] Du schaffst es und kommst voran.
    [weak] Du kommst voran, verlierst aber Zeit: ein Feld der Frist.
   *[miss] Es misslingt und kostet ein Feld der Frist.
}
outcome_of_resolve_the_scene = { $outcome ->
    [strong] Es gelingt.
    [weak] Es gelingt, zu einem kleinen Preis.
   *[miss] Du scheiterst, und der Preis ist hoch.
}
outcome_of_secure_an_advantage = { $outcome ->
    [strong] Du hast die Oberhand.
    [weak] Ein kurzer Vorteil.
   *[miss] Es misslingt oder rächt sich.
}
outcome_of_aid_your_ally = { $outcome ->
    [strong] Deine Hilfe wirkt.
    [weak] Es hilft etwas.
   *[miss] Deine Hilfe misslingt.
}
outcome_of_gather_information = { $outcome ->
    [strong] Du siehst klar und weißt, was zu tun ist.
    [weak] Die Antwort erschwert alles oder bringt neue Gefahr.
   *[miss] Du stößt auf eine Bedrohung oder bittere Wahrheit.
}
outcome_of_heal = { $outcome ->
    [strong] Die Pflege wirkt.
    [weak] Es wirkt, kostet aber Zeit oder Vorrat.
   *[miss] Die Pflege hilft nicht.
}
outcome_of_resupply = { $outcome ->
    [strong] Das Land ernährt dich.
    [weak] Mit Mühe findest du etwas.
   *[miss] Du findest nichts.
}
outcome_of_make_camp = { $outcome ->
    [strong] Eine gute Rast.
    [weak] Eine kurze, unruhige Rast.
   *[miss] Hier gibt es keine Ruhe.
}
outcome_of_undertake_a_journey = { $outcome ->
    [strong] Du erreichst einen Wegpunkt.
    [weak] Ein Wegpunkt, mit leichterem Gepäck.
   *[miss] Etwas hält dich auf.
}
outcome_of_reach_your_destination = { $outcome ->
    [strong] Du kommst an, und es steht gut.
    [weak] Du kommst an, und Ärger wartet.
   *[miss] Hier wolltest du nicht hin.
}
outcome_of_enter_the_fray = { $outcome ->
    [strong] Du bist bereit und schneller.
    [weak] Du bist nur halb bereit.
   *[miss] Du wirst überrumpelt.
}
outcome_of_strike = { $outcome ->
    [strong] Der Hieb sitzt.
    [weak] Du triffst, gibst dir aber eine Blöße.
   *[miss] Dein Angriff misslingt.
}
outcome_of_clash = { $outcome ->
    [strong] Du setzt dich durch.
    [weak] Du teilst aus und steckst ein.
   *[miss] Du unterliegst.
}
outcome_of_end_the_fight = { $outcome ->
    [strong] Du siegst.
    [weak] Du siegst, doch nicht umsonst.
   *[miss] Der Kampf ist verloren.
}
outcome_of_battle = { $outcome ->
    [strong] Der Sieg ist dein.
    [weak] Du siegst, doch nicht umsonst.
   *[miss] Du unterliegst, dein Ziel ist dahin.
}
outcome_of_endure_harm = { $outcome ->
    [strong] Du steckst es weg.
    [weak] Es schmerzt, doch du hältst durch.
   *[miss] Es raubt dir den Atem.
}
outcome_of_endure_stress = { $outcome ->
    [strong] Die Nerven halten.
    [weak] Es belastet dich, doch du hältst durch.
   *[miss] Es setzt dir zu.
}
outcome_of_companion_endure_harm = { $outcome ->
    [strong] Dein Begleiter fängt sich.
    [weak] Dein Begleiter wankt.
   *[miss] Dein Begleiter ist schwer verletzt.
}
outcome_of_face_death = { $outcome ->
    [strong] Der Tod schickt dich zurück.
    [weak] Der Tod will dich oder deinen Dienst.
   *[miss] Du stirbst.
}
outcome_of_face_desolation = { $outcome ->
    [strong] Du bleibst du selbst.
    [weak] Du zerbrichst oder musst ein Grauen abwenden.
   *[miss] Du bist verloren.
}
outcome_of_swear_an_iron_vow = { $outcome ->
    [strong] Der erste Schritt ist klar.
    [weak] Du bist entschlossen, doch voller Fragen.
   *[miss] Schon vor dem Aufbruch steht etwas im Weg.
}
outcome_of_fulfill_your_vow = { $outcome ->
    [strong] Es ist getan.
    [weak] Es ist getan, doch es steckt mehr dahinter.
   *[miss] Alles ist zunichte.
}
outcome_of_compel = { $outcome ->
    [strong] Man tut, was du willst.
    [weak] Man tut es, für eine Gegenleistung.
   *[miss] Man lehnt ab oder fordert zu viel.
}
outcome_of_sojourn = { $outcome ->
    [strong] Du bist willkommen.
    [weak] Man gibt, was man kann.
   *[miss] Hier hilft dir niemand.
}
outcome_of_sojourn_focus = { $outcome ->
    [strong] Es tut dir sehr gut.
    [weak] Es tut dir noch etwas gut.
   *[miss] Es geht schief, das Gute ist dahin.
}
outcome_of_own = { $outcome ->
    [strong] Es gelingt.
    [weak] Es gelingt, aber nicht glatt.
   *[miss] Es misslingt.
}
outcome_of_draw_the_circle = { $outcome ->
    [strong] Du bestimmst das Duell.
    [weak] Das Duell beginnt.
   *[miss] Du beginnst das Duell im Nachteil.
}
outcome_of_forge_a_bond = { $outcome ->
    [strong] Das Band ist geknüpft.
    [weak] Ehe das Band hält, verlangt man mehr von dir.
   *[miss] Man weist dich ab.
}
outcome_of_test_your_bond = { $outcome ->
    [strong] Das Band wird fester.
    [weak] Du musst Treue beweisen.
   *[miss] Das Band reißt.
}
outcome_of_write_your_epilogue = { $outcome ->
    [strong] Es kommt wie erhofft.
    [weak] Das Leben nimmt eine ungeahnte Wendung.
   *[miss] Es kommt wie befürchtet.
}
outcome_of_check_your_gear = { $outcome ->
    [strong] Du hast genau das Richtige.
    [weak] Du hast es, der Vorrat schwindet.
   *[miss] Du hast es nicht.
}
outcome_of_locate_your_objective = { $outcome ->
    [strong] Du findest es, und es steht gut.
    [weak] Du findest es, doch es gibt einen Haken.
   *[miss] Es ist nicht, wo du dachtest.
}
outcome_of_escape_the_depths = { $outcome ->
    [strong] Du entkommst.
    [weak] Der Ausweg hat seinen Preis.
   *[miss] Etwas steht im Weg.
}
outcome_of_learn_from_your_failures = { $outcome ->
    [strong] Du änderst dich.
    [weak] Du lernst daraus.
   *[miss] Du ziehst die falsche Lehre.
}

approach_strike_edge = **Geschick:** aus der Ferne
approach_strike_iron = **Eisen:** im Nahkampf
approach_enter_the_fray_heart = **Herz:** du stellst dich offen
approach_enter_the_fray_shadow = **Schatten:** du überraschst sie
approach_enter_the_fray_wits = **Verstand:** sie überfallen dich
approach_compel_heart = **Herz:** du redest zu oder feilschst
approach_compel_iron = **Eisen:** du drohst
approach_compel_shadow = **Schatten:** du lügst
approach_heal_wits = **Verstand:** bei anderen, oder wenn niedriger
approach_heal_iron = **Eisen:** bei dir selbst, wenn niedriger
approach_escape_edge = **Geschick:** du rennst
approach_escape_heart = **Herz:** du behältst die Nerven
approach_escape_iron = **Eisen:** du kämpfst dich frei
approach_escape_shadow = **Schatten:** du schleichst hinaus
approach_escape_wits = **Verstand:** du kennst den Weg
approach_any_move_edge = **Geschick:** flink oder gewandt
approach_any_move_heart = **Herz:** mit Mut oder Charme
approach_any_move_iron = **Eisen:** mit Kraft oder Ausdauer
approach_any_move_shadow = **Schatten:** heimlich oder listig
approach_any_move_wits = **Verstand:** klug oder kundig
