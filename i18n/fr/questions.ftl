ask_target = { $made ->
    [heal] Qui soignez-vous ?
    [aid_your_ally] Qui aidez-vous ?
    [test_your_bond] Quel lien est testé ?
    [advance_a_threat] Quelle menace grandit ?
   *[other] Lequel ?
}
ask_heal_character = Guérir { $name } (santé { $health }{ $wounded ->
    [true] , blessé
   *[false] {""}
})
ask_heal_companion = Guérir { $name } (avec { $owner }, santé { $health })
ask_vow_title = Est-ce un nouveau vœu ?
ask_vow = Pour un nouveau vœu, choisissez son rang. Ensuite, nommez-le et lancez.
ask_new_vow = Nouveau vœu : { rank_label }
ask_open_vow = Lancer pour { $name }
ask_stat = Combien avez-vous en { approach_word } ?
ask_stat_hint = Les cinq stats valent en général 3, 2, 2, 1 et 1. Chacune est demandée une fois, puis retenue.
ask_value = Qu’ajoutez-vous au dé ?
ask_on_sheet_hint = Choisissez la valeur de votre fiche.
ask_endurance_hint = { $hurt ->
    [harm] Votre fer, ou votre santé après les dégâts si elle est plus haute.
   *[stress] Votre cœur, ou votre esprit après le stress s’il est plus haut.
}
ask_companion_endurance_hint = Votre cœur, ou la santé de votre compagnon après les dégâts si elle est plus haute.
ask_amount = { $hurt ->
    [harm] Combien de dégâts ?
   *[stress] Combien de stress ?
}
ask_amount_hint = 1 est léger, 3 est grave et 5 est épique. Un jet dira ensuite si vous tenez.
ask_amount_foe_hint = Votre ennemi inflige **{ $harm } { $harm ->
    [one] dégât
   *[other] dégâts
}**. Un jet dira ensuite si vous tenez.
ask_amount_answer = { $hurt ->
    [harm] { $amount } { $amount ->
        [one] dégât
       *[other] dégâts
    }
   *[stress] { $amount } stress
}
ask_setback = Quelle est l’ampleur du revers ?
ask_setback_hint = Choisissez l’élan perdu au-delà de -6.
ask_progress = Combien de cases sont pleines ?
