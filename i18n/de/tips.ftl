tip_line = **Tipp:** { $text }
tip_dice = Deine { $score } ist ein W6 plus Wert und Boni. Schlägt sie beide W10 ({ $first } und { $second }), ist es ein voller Erfolg, bei einem ein Teilerfolg, sonst ein Fehlschlag.
tip_weak_hit = Ein Teilerfolg hat einen Haken. Deine { $score } schlägt die { $low }, aber nicht die { $high }{ $is_tie ->
    [true] : Gleichstand verliert.
   *[false] .
}
tip_miss = Ein Fehlschlag bringt Ärger, doch es geht weiter. Deine { $score } schlägt weder { $first } noch { $second }{ $is_tie ->
    [true] : Gleichstand verliert.
   *[false] .
}
tip_match = Beide W10 zeigen { $first }: ein Pasch. Erfinde eine Überraschung: eine gute bei Erfolg, eine böse bei Fehlschlag.
tip_danger = Eine Gefahr kostet von sich aus nichts. Trotze ihr, oder sag, wie du sie umgehst, und zieh weiter.
tip_momentum = Momentum ist angespartes Glück. Ist es hoch, kannst du es verbrennen und einen Wurf retten.
tip_burning = Beim Verbrennen zählt dein Momentum statt deiner { $score }. Dann fällt es, meist auf 2: Spar es für wichtige Würfe.
tip_burned = Dein Momentum hat deine { $score } ersetzt und wurde zurückgesetzt. Gute Ergebnisse bauen es wieder auf.
tip_progress = Fortschritt bringt hier je { $ticks ->
    [one] { $ticks } Strich
   *[other] { $ticks } Striche
}, 4 füllen ein Feld. Am Ende zählen die vollen Felder.
tip_locate = Du kannst jetzt dein Ziel suchen. Mit { $boxes } vollen Feldern gelingt das zu { $chance } %; ein Fehlschlag kann Fortschritt kosten.
tip_progress_roll = Ein Fortschrittswurf: Es zählen deine vollen Felder ({ $score }), ohne Aktionswürfel oder Wert. Momentum hilft nicht.
tip_initiative = Initiative ist die Oberhand. Mit ihr greifst du an, ohne sie wehrst du ab. Ein voller Erfolg bringt sie, sonst geht sie meist verloren.
tip_harm_inflicted = Jeder Schaden von dir (hier { $harm }) bringt Fortschritt beim Gegner. Fülle Felder und beende den Kampf nach einem vollen Erfolg.
tip_harm_suffered = Schaden kostet Leben: „Schaden erleiden (2)“ kostet 2, dann zeigt ein Wurf, wie du ihn erträgst. Bei 0 kann ein Fehlschlag töten, also heile dich oder raste.
tip_stress = Stress kostet Willen; der Wurf zeigt, wie du ihn erträgst. Bei 0 kann ein Fehlschlag dich brechen, also schlag ein Lager auf.
