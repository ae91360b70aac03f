ask_target = { $made ->
    [heal] ¿A quién curas?
    [aid_your_ally] ¿A quién ayudas?
    [test_your_bond] ¿Qué vínculo se pone a prueba?
    [advance_a_threat] ¿Qué amenaza avanza?
   *[other] ¿Para cuál es?
}
ask_heal_character = { $wounded ->
    [true] Curar a { $name } (salud { $health }, herido)
   *[false] Curar a { $name } (salud { $health })
}
ask_heal_companion = Curar a { $name } (de { $owner }, salud { $health })
ask_vow_title = ¿Es un juramento nuevo?
ask_vow = Si es nuevo, elige su rango. Luego le pones nombre y tiras.
ask_new_vow = Nuevo: { rank_label }
ask_open_vow = Tirar por { $name }
ask_stat = ¿Cuánto tienes de { approach_word }?
ask_stat_hint = Los cinco atributos suelen ser 3, 2, 2, 1 y 1. Cada uno se pregunta una vez y se recuerda.
ask_value = ¿Cuánto sumas al dado?
ask_on_sheet_hint = Elige lo que diga tu ficha.
ask_endurance_hint = { $hurt ->
    [harm] Tu hierro, o tu salud tras el daño si es mayor.
   *[stress] Tu corazón, o tu entereza tras el estrés si es mayor.
}
ask_companion_endurance_hint = Tu corazón, o la salud de tu compañero tras el daño si es mayor.
ask_amount = { $hurt ->
    [harm] ¿Cuánto daño?
   *[stress] ¿Cuánto estrés?
}
ask_amount_hint = 1 es leve, 3 es grave y 5 es épico. Luego tiras para soportarlo.
ask_amount_foe_hint = Tu enemigo causa **{ $harm } de daño**. Luego tiras para soportarlo.
ask_amount_answer = { $hurt ->
    [harm] { $amount } de daño
   *[stress] { $amount } de estrés
}
ask_setback = ¿De cuánto es el contratiempo?
ask_setback_hint = Elige el impulso que perdiste por debajo de -6.
ask_progress = ¿Cuántas casillas hay llenas?
