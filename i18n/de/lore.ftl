cmd_lore = Personen, Orte, Gruppen, Dinge und Wahrheiten deiner Welt
cmd_lore_add = Eine Person, einen Ort, eine Gruppe, ein Ding oder eine Wahrheit festhalten
cmd_lore_show = Zeigen, was über jemanden oder etwas bekannt ist
cmd_lore_list = Das Weltwissen auflisten
cmd_lore_edit = Text, Name oder Art eines Eintrags ändern
cmd_lore_remove = Einen Eintrag entfernen
opt_lore_kind = Was es ist
opt_lore_name = Welcher Eintrag
opt_lore_add_name = Wie es heißt
opt_lore_add_text = Was darüber bekannt ist
opt_lore_list_kind = Nur Einträge dieser Art
opt_lore_edit_text = Der neue Text, oder "none", um ihn zu entfernen
opt_lore_edit_rename = Der neue Name
value_lore_person = Person
value_lore_place = Ort
value_lore_group = Gruppe
value_lore_thing = Ding
value_lore_truth = Wahrheit

lore_kind = { $kind ->
    [person] { value_lore_person }
    [place] { value_lore_place }
    [group] { value_lore_group }
    [thing] { value_lore_thing }
   *[truth] { value_lore_truth }
}
lore_heading = **{ $name }** · { lore_kind }
lore_no_text = Noch steht hier nichts. `/lore edit` fügt einen Text hinzu.
lore_show_all = Alles Weltwissen
lore_list_title = Weltwissen
lore_list_of_kind = { $kind ->
    [person] Personen
    [place] Orte
    [group] Gruppen
    [thing] Dinge
   *[truth] Wahrheiten
}
lore_list_empty = Noch ist nichts festgehalten. `/lore add` legt einen Eintrag an.
lore_list_menu = Eintrag lesen

lore_added = Ins Weltwissen aufgenommen
lore_edited = Weltwissen geändert
lore_renamed = Bisher: { $old_name }
lore_removed_title = Aus dem Weltwissen entfernt
lore_removed = **{ $name }** ist entfernt. `/undo` holt den Eintrag zurück.
stale_lore = Dieser Eintrag wurde entfernt.
