language_title = Langue
language_set = Cette partie se joue désormais en **{ $language }**. Ce qui a déjà été joué reste tel quel.
language_setting = **Langue : { $language }**. `/settings language` la change.
suggestion_any_bond = oui
