cmd_lore = Les personnes, lieux, groupes, choses et vérités de votre monde
cmd_lore_add = Noter une personne, un lieu, un groupe, une chose ou une vérité
cmd_lore_show = Afficher ce qu’on sait de quelqu’un ou de quelque chose
cmd_lore_list = Parcourir le codex
cmd_lore_edit = Changer le texte, le nom ou le type d’une entrée
cmd_lore_remove = Retirer une entrée
opt_lore_kind = Ce que c’est
opt_lore_name = Quelle entrée
opt_lore_add_name = Son nom
opt_lore_add_text = Ce qu’on en sait
opt_lore_list_kind = Seulement les entrées de ce type
opt_lore_edit_text = Son nouveau texte, ou « none » pour le retirer
opt_lore_edit_rename = Son nouveau nom
value_lore_person = Personne
value_lore_place = Lieu
value_lore_group = Groupe
value_lore_thing = Chose
value_lore_truth = Vérité
lore_kind = { $kind ->
    [person] { value_lore_person }
    [place] { value_lore_place }
    [group] { value_lore_group }
    [thing] { value_lore_thing }
   *[truth] { value_lore_truth }
}
lore_heading = **{ $name }** · { lore_kind }
lore_no_text = Rien n’est encore écrit. `/lore edit` ajoute un texte.
lore_show_all = Tout le codex
lore_list_title = Codex
lore_list_of_kind = { $kind ->
    [person] Personnes
    [place] Lieux
    [group] Groupes
    [thing] Choses
   *[truth] Vérités
}
lore_list_empty = Rien n’est encore noté ici. `/lore add` crée une entrée.
lore_list_menu = Lire une entrée
lore_added = Ajouté au codex
lore_edited = Codex modifié
lore_renamed = Ancien nom : { $old_name }
lore_removed_title = Retiré du codex
lore_removed = L’entrée **{ $name }** est retirée. `/undo` la rétablit.
stale_lore = Cette entrée du codex a été retirée.
