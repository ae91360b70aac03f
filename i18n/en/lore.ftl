## Commands. A description has at most 100 characters.

cmd_lore = The people, places, groups, things and truths of your world
cmd_lore_add = Record a person, place, group, thing or truth
cmd_lore_show = Show what is known of someone or something
cmd_lore_list = List the lore
cmd_lore_edit = Change an entry's text, name or kind
cmd_lore_remove = Remove an entry
opt_lore_kind = What it is
opt_lore_name = Which entry
opt_lore_add_name = What it is called
opt_lore_add_text = What is known of it
opt_lore_list_kind = Only entries of this kind
opt_lore_edit_text = Its new text, or "none" to remove the text
opt_lore_edit_rename = Its new name
value_lore_person = Person
value_lore_place = Place
value_lore_group = Group
value_lore_thing = Thing
value_lore_truth = Truth

## Cards

lore_kind = { $kind ->
    [person] { value_lore_person }
    [place] { value_lore_place }
    [group] { value_lore_group }
    [thing] { value_lore_thing }
   *[truth] { value_lore_truth }
}
lore_heading = **{ $name }** · { lore_kind }
lore_no_text = Nothing is written yet. `/lore edit` adds a text.
lore_show_all = All the lore
lore_list_title = Lore
lore_list_of_kind = { $kind ->
    [person] People
    [place] Places
    [group] Groups
    [thing] Things
   *[truth] Truths
}
lore_list_empty = Nothing is recorded here yet. `/lore add` makes an entry.
lore_list_menu = Read an entry

## Results

lore_added = Added to the lore
lore_edited = Lore changed
lore_renamed = It was called { $old_name }
lore_removed_title = Removed from the lore
lore_removed = **{ $name }** is gone. `/undo` brings the entry back.
stale_lore = That lore entry has been removed.
