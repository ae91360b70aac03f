tip_line = **Consejo:** { $text }
tip_dice = Tu puntuación, { $score }, es un dado de 6 caras más atributo y bonos. Si supera los dos de 10 ({ $first } y { $second }), éxito total; si solo uno, parcial; si no, fallo.
tip_weak_hit = Un éxito parcial trae un pero. Tu { $score } superó al { $low }, pero { $is_tie ->
    [true] empató con el { $high }, y el empate pierde.
   *[false] no al { $high }.
}
tip_miss = Un fallo trae problemas, pero el juego sigue. Tu { $score } no superó al { $first } ni al { $second }{ $is_tie ->
    [true] : el empate pierde.
   *[false] .
}
tip_match = Los dos dados de 10 muestran { $first }: es un doble. Imagina una sorpresa, buena con un éxito, mala con un fallo.
tip_danger = Un peligro no cuesta nada por sí solo. Afróntalo, o di cómo lo evitas y cruza la zona siguiente.
tip_momentum = El impulso es suerte que acumulas con los éxitos. Si es alto, quémalo para salvar una tirada.
tip_burning = Al quemarlo, tu impulso sustituye a tu { $score }. Luego se reinicia, normalmente a 2, así que guárdalo para una tirada que importe.
tip_burned = Quemaste impulso: sustituyó a tu puntuación de { $score } y se reinició. Los buenos resultados volverán a subirlo.
tip_progress = Aquí cada avance suma { $ticks ->
    [one] { $ticks } marca
   *[other] { $ticks } marcas
}, y 4 llenan una casilla. Las llenas son tu puntuación final.
tip_locate = Ya puedes Encontrar tu objetivo. Con { $boxes } casillas llenas sale bien { $chance } veces de 100, y un fallo puede costarte progreso.
tip_progress_roll = Es una tirada de progreso. Tu puntuación son las casillas llenas, { $score }, sin sumar dado ni atributo. El impulso no ayuda.
tip_initiative = La iniciativa es llevar la delantera. Con ella usas Golpear; sin ella, Contratacar. Un éxito total la gana, y casi todo lo demás la pierde.
tip_harm_inflicted = Cada punto de daño que causas (aquí, { $harm }) marca progreso. Llena casillas y, tras un éxito total, usa Terminar la lucha.
tip_harm_suffered = El daño resta salud: Soportar el daño (2) cuesta 2, y la tirada dice cómo lo aguantas. Con 0 un fallo puede matarte: usa Curar o Acampar.
tip_stress = El estrés resta entereza, y esta tirada dice cómo lo aguantas. Con 0 de entereza un fallo puede quebrarte: conviene Acampar.
