language_title = Idioma
language_set = Esta partida se juega ahora en **{ $language }**. Lo ya jugado queda como se escribió.
language_setting = **Idioma: { $language }**. `/settings language` lo cambia.
suggestion_any_bond = sí
