# Private questions that are asked before a move is rolled. An answer is a button's label, of at most 80 characters.

## Whom or what the move is for

ask_target = { $made ->
    [heal] Whom do you treat?
    [aid_your_ally] Whom do you aid?
    [test_your_bond] Which bond is tested?
    [advance_a_threat] Which threat advances?
   *[other] Which one is it for?
}
ask_heal_character = { $wounded ->
    [true] Heal { $name } (health { $health }, wounded)
   *[false] Heal { $name } (health { $health })
}
ask_heal_companion = Heal { $name } ({ $owner }'s, health { $health })
ask_vow_title = Is it a new vow?
ask_vow = For a new vow, pick its rank. You then name it, and roll.
ask_new_vow = New vow: { rank_label }
ask_open_vow = Roll for { $name }

## Numbers

ask_stat = What is your { approach_word }?
ask_stat_hint = The five stats are usually 3, 2, 2, 1 and 1. Each is asked once, and then remembered.
ask_value = What do you add to the die?
ask_on_sheet_hint = Pick it as it stands on your sheet.
ask_endurance_hint = { $hurt ->
    [harm] Your iron, or your health after the harm if that is higher.
   *[stress] Your heart, or your spirit after the stress if that is higher.
}
ask_companion_endurance_hint = Your heart, or your companion's health after the harm if that is higher.
ask_amount = { $hurt ->
    [harm] How much harm?
   *[stress] How much stress?
}
ask_amount_hint = 1 is a knock, 3 is grave and 5 is epic. You then roll to endure it.
ask_amount_foe_hint = Your foe deals **{ $harm } harm**. You then roll to endure it.
ask_amount_answer = { $hurt ->
    [harm] { $amount } harm
   *[stress] { $amount } stress
}
ask_setback = How great is the setback?
ask_setback_hint = Pick the momentum that you lost beyond -6.
ask_progress = How many boxes are full?
