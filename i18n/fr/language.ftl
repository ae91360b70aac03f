language_title = Langue
language_set = Langue de la partie : **{ $language }**. Ce qui a déjà été joué reste tel quel.
language_setting = **Langue : { $language }**. `/settings language` la change.
suggestion_any_bond = oui
typed_no_bond = non
