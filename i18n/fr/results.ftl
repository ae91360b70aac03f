result_roll_title = { $name } : { outcome_label }
result_full_boxes = **{ $boxes }** { $boxes ->
    [one] case pleine
   *[other] cases pleines
}
result_dice = { $score } contre { $first } et { $second }
result_momentum_cancels = L’élan de -{ $die } annule le dé d’action de { $die }.
result_rerolled_action = Avant relance : { $die } contre { $first } et { $second }
result_rerolled_progress = Avant relance : { $first } et { $second }
result_outcome_shifted = Un { outcome_word } compte comme un { $counts_as ->
    [strong] coup fort
    [weak] coup faible
   *[miss] échec
}.
result_burned = Élan de { $momentum } brûlé : { $before ->
    [strong] coup fort
    [weak] coup faible
   *[miss] échec
} → { outcome_word }
result_match = **Un double :** place à l’imprévu.
result_action_die = { $rarity ->
    [true] Dé de rareté { $die }
   *[false] { $die }
}{ $cancelled ->
    [true] {" "}(annulé)
   *[false] {""}
}
result_term_stat = stat
result_term_bond = lien
result_term_adds = bonus
result_sum_capped = { $sum } = { $uncapped }, plafonné à **{ $total }**
result_change = { $changed ->
    [true] { $before } → **{ $after }**
   *[false] toujours à **{ $after }**
}
result_whose_meter = { $own ->
    [true] { meter_label }
   *[false] { $name } : { meter_word }
}
result_by_manager = Un modérateur
result_adjusted_roll = Jet ajusté
result_opportunity_used = Opportunité saisie
result_rarity_wielded = Rareté maniée
result_ability_used = Capacité utilisée
result_reroll = Relance
result_tide_turned = Vous risquez tout, et prenez l’initiative. Votre prochaine action est à +1, et un échec y aura un prix terrible.
result_dire_price = Vous avez tout risqué pour Renverser la situation : le prix est **terrible**.
result_hiatus_on_paper = Sur papier : effacez vos états, remplissez santé, esprit et santé des compagnons, et réinitialisez l’élan si vous voulez.
result_the_danger_passes = Le danger passe
result_added_to_the_journal = Ajouté au journal
result_noted_in_the_journal = Noté au journal
result_optional_rules = Règles optionnelles
result_game_imported = Partie importée
result_erased = Ses détails ont été effacés avec un joueur
result_picked_another_opportunity = Autre opportunité choisie
result_still_inside = Le groupe est encore dans le site.
result_threat_won = **La menace a gagné.** Si vous avez juré ce vœu, il faut Abandonner votre vœu.
result_meters_by_hand = À vous d’appliquer les gains et pertes de cette action
result_experience_held = Vous avez **{ $xp }** en expérience à dépenser.
result_table = Jet de { $roll } : { $text }
result_oracle_answer = { odds_label } : jet de { $roll }, **{ $yes ->
    [true] oui
   *[false] non
}**.
result_waved_away = { move_name } : ignoré
result_reward_lapsed = { $name } : récompense non réclamée, expirée
result_reward_of_move_lapsed = { $name } : récompense expirée ({ move_name })
result_revised = { $revision } : le résultat précédent est annulé
result_rule_on = **{ $name } : oui.** { $does }
result_rule_off = **{ $name } : non.**
result_chosen_by = Choisi par { $name }
result_meter_may_be_empty = { result_whose_meter } à 0 ? Marquez un handicap ou lancez sur la table.
result_joined_title = Un personnage arrive
result_joined = Désormais, vos jets utilisent cette fiche.
result_sheet_edited = Fiche modifiée
result_unchanged = C’était déjà le cas.
result_deleted_title = Personnage supprimé
result_deleted = **{ $name }** n’est plus là. `/undo` rétablit sa fiche.
result_removed_title = Une place se libère
result_removed = { $player } a quitté le groupe. `/undo` lui rend sa place.
result_removed_both = { $player } a quitté le groupe, avec **{ $name }**. `/undo` les ramène.
result_given_title = Un personnage change de mains
result_given = { $player } joue désormais **{ $name }**.
result_meter = { result_whose_meter } { result_change }{ $capped ->
    [true] {" "}(le maximum)
   *[false] {""}
}
result_meter_title = { meter_label } { $change }
result_on_paper = Sur papier
result_write_down = { $name }, notez : **{ $change } { meter_word }**
result_marked_title = Handicap marqué
result_marked = { $name } marque **{ debility_word }**.
result_cleared_title = Handicap effacé
result_cleared = { $name } efface **{ debility_word }**.
result_bond_known = Votre lien avec **{ $bond }** est déjà marqué : les liens restent à **{ $after }**
result_bonds = { $named ->
    [true] Lien avec **{ $bond }** : liens
   *[false] Liens
} { $changed ->
    [true] { $before } → **{ $after }**
   *[false] toujours à **{ $after }**
}
result_bonds_on_paper = { $name }, notez : **{ $gained ->
    [true] marquer
   *[false] effacer
} une coche de lien**{ $named ->
    [true] {" "}avec **{ $bond }**
   *[false] {""}
}
result_bond_title = { $gained ->
    [true] Un lien
   *[false] Un lien est effacé
}
result_abilities_offered = Le bot peut désormais appliquer les capacités de vos atouts. Tant que ce n’est pas activé, continuez d’indiquer `adds`.
result_sheet_momentum_used = C’est l’élan de votre fiche qui compte, pas l’option momentum
result_reset_on_paper = { $name }, notez : **élan à sa base** (2, ou moins avec des handicaps)
result_blocked = { $name } : le handicap « { debility_word } » bloque tout gain en { meter_word }.
result_out_of_supply_on_paper = **À court de provisions.** { $unpaid ->
    [0] Sur papier : marquez mal préparé.
   *[other] Sur papier : marquez mal préparé, et payez { $unpaid } en santé, esprit ou élan.
}
result_out_of_supply = **À court de provisions.**
result_bonds_full = La piste de liens est pleine : aucune coche n’est marquée.
result_bonds_full_named = La piste de liens est pleine : **{ $name }** figure au journal, mais pas sur la fiche. `/bond remove` fait de la place.
result_debts_full = { $name } doit aussi : **{ move_name }**. Ce n’est pas listé, car la limite est de { $limit } dettes : faites-le à la main.
result_vow_rewards_full = Ce vœu a atteint la limite de { $limit } récompenses. Prenez celle-ci à la main en le réalisant.
result_stat = { approach_label } { $before } → **{ $after }**
result_asset_meter = { $name } : { $meter } { result_change }
result_boon_gained = { $name } : *{ $boon }*
result_boon_for_next_move = { $name }, à votre prochaine action : *{ $boon }*
result_boon_spent = { $name } : son effet est épuisé.
result_asset_is_debility = { $name } compte pour l’instant comme handicap.
result_asset_is_no_debility = { $name } ne compte plus comme handicap.
result_companion_on_paper = { $name }, notez : **{ $change } santé pour votre compagnon**
result_companion_down = **{ $name }** est hors de combat, et mourra sans soins.
result_companion_dead = **{ $name } a péri.**
result_perished = **{ $name } n’est plus.** Le journal s’en souvient, et `/character create` crée un autre personnage.
result_aiding = { $name } aide **{ $ally }**{ $leads ->
    [true] , qui mène
   *[false] {""}
}.
result_failure = { $own ->
    [true] Erreurs
   *[false] { $name } : erreurs
} { $before } → **{ ticks_count }**{ $may_learn ->
    [true] {" "}(assez pour `/failure learn`)
   *[false] {""}
}
result_rarity_full_power = **La rareté déploie tout son pouvoir :** coup fort, quels que soient les dés.
result_rarity_subtle = **La rareté aide discrètement.**
result_rarity_backfires = **La rareté vous trahit.**
result_asset_added = Atout ajouté
result_asset_removed = Atout retiré
result_asset_changed = Atout modifié
result_with_ability = Avec { $ability }
result_label_name = Nom
result_label_momentum_maximum = Élan maximal
result_label_momentum_reset = Élan de base
result_label_bonds = Liens
result_label_failure = Coches d’erreurs
result_label_debilities = Handicaps
result_no_debilities = aucun
result_site_advice = Un clic, une zone. Hâte (+vivacité) : rapide et risqué. Discrétion (+ombre) : le plus sûr. Observation (+astuce) : le plus d’opportunités.
result_ready_made_site = Un site tout prêt, prévu au rang { rank_word }. /denizen list montre qui y vit
result_returned_title = Retour dans un site
result_returned = Dés de défi { $first } et { $second } : le plus bas efface jusqu’à { boxes_count }.
result_left_title = Le groupe s’en va
result_left = **{ $name }** : le site { $found ->
    [true] est terminé.
   *[false] est mis de côté. Y revenir coûtera du progrès : autant de cases que le plus bas de deux dés de défi.
}
result_site_gone = **{ $name }** : site supprimé. `/undo` le rétablit.
result_site_deleted = Site supprimé
result_site_progress = Progrès du site
result_weak_mark_and_danger = Vous progressez, mais un danger surgit.
result_weak_mark = Vous progressez, sans plus.
result_weak_mark_or_opportunity = Vous pouvez progresser, ou trouver une opportunité.
result_weak_mark_and_opportunity = Vous progressez, et trouvez une opportunité.
result_marked_twice = Double progrès, mais un danger surgit.
result_the_area_ahead = La zone à venir
result_at_the_entrance = { $name } · À l’entrée
result_just_past = { $name } · Juste après : { $area }
result_the_site_changes = Le site change
result_a_denizen = Un habitant
result_denizens = Habitants
result_site_corrected = Site corrigé
result_lead_title = En tête
result_blank_slot = vide
result_no_objective = aucun
result_label_objective = Objectif
result_label_cards = Cartes
result_old_rank = { $old_rank ->
    [troublesome] pénible
    [dangerous] dangereux
    [formidable] redoutable
    [extreme] extrême
   *[epic] épique
}
result_rank_changed = Rang { result_old_rank } → **{ rank_word }**
result_progress = Progrès { $change }
result_weak_hit_table = Table du coup faible : { $roll }
result_opportunity_picked = Opportunité (choisie)
result_opportunity = Opportunité (jet de { $roll })
result_next_area = Zone suivante : jet de { $roll }
result_card_changed = { card_kind_label } { $before } → **{ $after }**
result_found = Trouvé : **{ $objective }**
result_denizen = Habitant (jet de { $roll }, place { $slot }) : { $who }
result_denizen_named = Habitant (jet de { $roll }) : **{ $name }**
result_denizen_set = Place { $slot } ({ $frequency }) : { $before } → **{ $after }**
result_site_edit = { $label } : { $before } → { $after }
result_leads = **{ $name }** ouvre la marche.
result_leads_already = **{ $name }** mène déjà.
result_leader_changed = En tête : { $before } → **{ $name }**
result_dangers = Danger (jet de { $first }, puis { $more })
result_danger = Danger (jet de { $roll })
result_danger_twice = { $danger } **Sorti deux fois : aggravez-le.**
result_track_begun = **{ $name }**, rang { rank_word }.
result_track_begun_title = Un { track_kind_word } commence
result_scene_advice = Réussir à Faire face au danger marque un progrès. Un coup faible à ce jet, ou tout échec, marque le décompte. Vous pouvez Résoudre la scène à tout moment, et le devez quand le décompte est plein.
result_pack_title = Une bande
result_pack = { $size ->
    [small] Une petite bande (3 à 5)
   *[large] Une grande bande (6 à 10)
} de rang { $each } combat comme un seul ennemi **{ rank_word }**, et inflige { $harm } dégâts.
result_vow_joined = { $name } partage désormais ce vœu : **{ $vow }**.
result_vow_joined_title = Vœu partagé
result_harm_die = Dégâts en plus : { $face } au dé
result_no_strong_hit_before = Jet anticipé : selon les règles, un coup fort doit précéder cette action.
result_weak_vow_experience = Un coup faible rapporte 1 expérience de moins, donc rien pour un vœu pénible.
result_track_progress_title = { track_kind_label } : progrès
result_track_progress = { $name } : progrès { $change }
result_track_ended = **{ $name }** : le { track_kind_word } prend fin.
result_track_ended_title = Fin du { track_kind_word }
result_harm_dealt = Dégâts infligés : **{ $harm }**
result_initiative = { $initiative ->
    [held] { $name } a l’initiative.
   *[lost] { $name } n’a pas l’initiative.
}
result_untracked = { $track_kind ->
    [vow] Notez le vœu, ou commencez-le ici.
   *[other] Marquez-le sur la piste de votre { track_kind_word }, ou créez-en une ici.
}
result_threat_begun = Une menace s’éveille
result_threat_surprises = *Un double : la menace révèle un aspect surprenant.*
result_menace = **{ $name }** : { $changed ->
    [true] péril { $before } → **{ $after }** sur 10
   *[false] péril { $after } sur 10
}
result_threat_ended_title = Fin de la menace
result_threat_ended = **{ $name }** n’est plus une menace.
result_ticks = { $changed ->
    [true] { $old_ticks } → { ticks_count }
   *[false] toujours à { ticks_count }
}
result_ticks_and_rank = { result_ticks } ; rang { result_old_rank } → { rank_word }
control_with_detail = { $label } : { $detail }
result_dice_typed = Dés saisis : { $dice }
result_dice_kept = Dés gardés : { $dice }
result_dice_not_used = Dés inutilisés : { $dice }
result_undone = { $undoer } annule ce qu’a fait { $doer } : **{ $action }**
result_undone_title = Annulé
result_supply_restored = Provisions { $before } → **{ $after }**
result_leads_again = **{ $name }** mène de nouveau.
result_words_kept = Ce qu’ont écrit les autres reste au journal.
result_redone_title = Rétabli
result_redone = { $name } rétablit ce qui avait été annulé.
result_if_nothing_follows = -# Si rien ne suit, continuez avec { $command }.
result_missed = Ce résultat antérieur n’a pas atteint Discord. Il compte quand même.
result_refused_by_discord = Discord a refusé la réponse du bot, peut-être à cause d’AutoMod ou d’un fil verrouillé. Vos changements sont enregistrés : vérifiez { $command } avant de réessayer.
result_quoted = « { $text } »
