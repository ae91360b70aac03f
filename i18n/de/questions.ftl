ask_target = { $made ->
    [heal] Wen behandelst du?
    [aid_your_ally] Wem hilfst du?
    [test_your_bond] Welches Band wird geprüft?
    [advance_a_threat] Welche Bedrohung rückt vor?
   *[other] Wofür gilt es?
}
ask_heal_character = { $name } heilen (Leben { $health }{ $wounded ->
    [true] , verwundet
   *[false] {""}
})
ask_heal_companion = { $name } heilen (von { $owner }, Leben { $health })
ask_vow_title = Ein neuer Eid?
ask_vow = Wähle für einen neuen Eid den Rang. Dann benennst du ihn und würfelst.
ask_new_vow = Neuer Eid: { rank_label }
ask_open_vow = Würfeln: { $name }

ask_stat = Dein Wert in { approach_word }?
ask_stat_hint = Die fünf Werte sind meist 3, 2, 2, 1 und 1. Jeder wird einmal erfragt und dann gemerkt.
ask_value = Was addierst du zum Würfel?
ask_on_sheet_hint = Wähle, was auf deinem Bogen steht.
ask_endurance_hint = { $hurt ->
    [harm] Dein Eisen, oder dein Leben nach dem Schaden, falls höher.
   *[stress] Dein Herz, oder dein Willen nach dem Stress, falls höher.
}
ask_companion_endurance_hint = Dein Herz, oder das Leben deines Begleiters nach dem Schaden, falls höher.
ask_amount = Wie viel { $hurt ->
    [harm] Schaden
   *[stress] Stress
}?
ask_amount_hint = 1 ist leicht, 3 schwer, 5 episch. Dann würfelst du, wie du es erträgst.
ask_amount_foe_hint = Dein Gegner macht **{ $harm } Schaden**. Dann würfelst du, wie du ihn erträgst.
ask_amount_answer = { $amount } { $hurt ->
    [harm] Schaden
   *[stress] Stress
}
ask_setback = Wie groß ist der Rückschlag?
ask_setback_hint = Wähle das Momentum, das du jenseits von -6 verloren hast.
ask_progress = Wie viele Felder sind voll?
