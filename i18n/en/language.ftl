# A game's language. $language is a language's own name for itself, such as "Deutsch".

language_title = Language
language_set = This game is now played in **{ $language }**. What was already played stays as it was written.
language_setting = **Language: { $language }**. `/settings language` changes it.
# Suggested for the option `bond`, to claim a bond without naming it. It can also be typed.
suggestion_any_bond = yes
# Typed in the option `bond`, to claim none.
typed_no_bond = no
