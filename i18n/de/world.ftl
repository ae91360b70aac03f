opt_character_description = Wesen und Aussehen
opt_character_gear = Was dein Charakter bei sich trägt
opt_character_edit_description = Wesen und Aussehen, oder "none" zum Entfernen
opt_character_edit_gear = Die ganze Ausrüstung, oder "none" zum Entfernen
sheet_gear = **Ausrüstung:** { $gear }
description_edit = Beschreibung und Ausrüstung ändern…
description_read = Beschreibung und Ausrüstung ganz lesen
description_form_title = Beschreibung und Ausrüstung
description_label = Beschreibung
description_hint = Wesen und Aussehen
description_changed = Beschreibung geändert
gear_label = Ausrüstung
gear_hint = Was du trägst, etwa: Seil, Laterne, eine alte Karte
gear_changed = Ausrüstung geändert

remember = Merken
remember_named = { $name } merken
remember_a_denizen = Bewohner merken
remember_fact = { $label }: { $result }
remember_denizen = Ein Bewohner des Ortes { $site }.
remember_ranked_denizen = Ein Bewohner des Ortes { $site }. Rang: { rank_word }.
remember_show = Eintrag lesen
remember_already_title = Schon gemerkt
remember_already = **{ $name }** steht schon im Weltwissen.

name_question = { $subject ->
    [bond] { form_bond }
    [foe] { form_fight }
    [destination] { form_journey }
   *[town] Wo verweilst du?
}
name_from_lore = Wähle aus deinem Weltwissen oder nenne einen anderen Namen.
name_another = Anderer Name…
name_no_town = Ohne Namen würfeln
name_form_title = Anderer Name
result_in_town = In **{ $town }**
journal_in_town = { $party ->
    [true] Die Gruppe
   *[false] { $who }
} kam nach **{ $town }**.

lore_bonds = Bande
lore_vows = Eide
lore_sites = Orte
lore_mentions = Im Tagebuch, Neuestes zuerst
lore_quote = **{ $who }:** { $words }
lore_question = { $question } Das Orakel sagt { $yes ->
    [true] ja
   *[false] nein
}.
lore_no_mentions = In diesem Teil des Tagebuchs kommt es nicht vor.
lore_earlier_mentions = Frühere Erwähnungen
lore_back_to_entry = Zurück zum Eintrag
