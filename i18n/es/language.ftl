language_title = Idioma
language_set = Idioma de la partida: **{ $language }**. Lo ya jugado queda como se escribió.
language_setting = **Idioma: { $language }**. `/settings language` lo cambia.
suggestion_any_bond = sí
typed_no_bond = no
