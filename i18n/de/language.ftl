language_title = Sprache
language_set = Dieses Spiel läuft jetzt auf **{ $language }**. Was schon gespielt wurde, bleibt, wie es geschrieben ist.
language_setting = **Sprache: { $language }**. `/settings language` ändert sie.
suggestion_any_bond = ja
typed_no_bond = nein
