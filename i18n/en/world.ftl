## A character's description and gear. An option's description has at most 100 characters, and a form's labels 45.

opt_character_description = Who they are and how they look
opt_character_gear = What they carry
opt_character_edit_description = Who they are and how they look, or "none" to remove it
opt_character_edit_gear = All that they carry, or "none" to remove it
sheet_gear = **Gear:** { $gear }
description_edit = Edit description and gear…
description_read = Read the whole description and gear
description_form_title = Description and gear
description_label = Description
description_hint = Who they are and how they look
description_changed = Description changed
gear_label = Gear
gear_hint = What they carry, such as: rope, lantern, a worn map
gear_changed = Gear changed

## Remember

remember = Remember
remember_named = Remember { $name }
remember_a_denizen = Remember a denizen
# A part of a new entry's text, such as "Role: Midwife".
remember_fact = { $label }: { $result }
remember_denizen = A denizen of { $site }.
remember_ranked_denizen = A denizen of { $site }. Rank: { rank_word }.
remember_show = Read the entry
remember_already_title = Already remembered
remember_already = **{ $name }** is in the lore already.

## A name from the lore

# Also the label of a form's field, so at most 45 characters.
name_question = { $subject ->
    [bond] { form_bond }
    [foe] { form_fight }
    [destination] { form_journey }
   *[town] Where do you stay?
}
name_from_lore = Pick from your lore, or give another name.
name_another = Another name…
name_no_town = Roll without a name
name_form_title = Another name
# Under the title of a Sojourn's result.
result_in_town = In **{ $town }**
# The journal's sentence about the Sojourn's outcome follows it.
journal_in_town = { $party ->
    [true] The party came to **{ $town }**.
   *[false] { $who } came to **{ $town }**.
}

## What names a lore entry

lore_bonds = Bonds
lore_vows = Vows
lore_sites = Sites
lore_mentions = In the journal, latest first
lore_quote = **{ $who }:** { $words }
lore_question = { $yes ->
    [true] { $question } The oracle says yes.
   *[false] { $question } The oracle says no.
}
lore_no_mentions = This part of the journal does not mention it.
lore_earlier_mentions = Earlier mentions
lore_back_to_entry = Back to the entry
