opt_character_description = Qui est ce personnage, et son apparence
opt_character_gear = Ce qu’il transporte
opt_character_edit_description = Qui est ce personnage, et son apparence, ou « none » pour l’effacer
opt_character_edit_gear = Tout ce qu’il transporte, ou « none » pour l’effacer
sheet_gear = **Équipement :** { $gear }
description_edit = Modifier description et équipement…
description_read = Lire description et équipement en entier
description_form_title = Description et équipement
description_label = Description
description_hint = Qui est ce personnage, et son apparence
description_changed = Description modifiée
gear_label = Équipement
gear_hint = Ce qu’il transporte, comme : corde, lanterne, carte usée
gear_changed = Équipement modifié
remember = Retenir
remember_named = Retenir { $name }
remember_a_denizen = Retenir un habitant
remember_fact = { $label } : { $result }
remember_denizen = Un habitant de ce lieu : { $site }.
remember_ranked_denizen = Un habitant de ce lieu : { $site }. Rang : { rank_word }.
remember_show = Lire l’entrée
remember_already_title = Déjà retenu
remember_already = **{ $name }** figure déjà dans le codex.
name_question = { $subject ->
    [bond] { form_bond }
    [foe] { form_fight }
    [destination] { form_journey }
   *[town] Où séjournez-vous ?
}
name_from_lore = Choisissez dans votre codex, ou donnez un autre nom.
name_another = Un autre nom…
name_no_town = Lancer sans nom
name_form_title = Un autre nom
result_in_town = Lieu : **{ $town }**
journal_in_town = { $party ->
    [true] Le groupe
   *[false] { $who }
} atteint **{ $town }**.
lore_bonds = Liens
lore_vows = Vœux
lore_sites = Sites
lore_mentions = Dans le journal, du plus récent au plus ancien
lore_quote = **{ $who } :** { $words }
lore_question = { $question } L’oracle dit { $yes ->
    [true] oui
   *[false] non
}.
lore_no_mentions = Cette partie du journal n’en parle pas.
lore_earlier_mentions = Mentions antérieures
lore_back_to_entry = Retour à l’entrée
