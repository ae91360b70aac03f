pick_burn = Brûler l’élan
pick_keep = Garder le résultat
pick_accept = Accepter
pick_mark = Marquer un progrès
pick_opportunity = Découvrir une opportunité
pick_momentum = Gagner +1 élan
pick_two_momentum = Gagner +2 élan
pick_act_now = Agir aussitôt : +1
pick_next_roll_bonus = +1 au prochain jet
pick_press_on = Persévérer : garder 1 case, +1 rang
pick_overcome = Persévérer : -2 élan
pick_give_up = Renoncer : quitter le site
pick_abandon = Renoncer : arrêter le voyage
pick_forsake = Renoncer : abandonner le vœu, avec stress
pick_harm = Dégâts : faire le jet
pick_stress = Stress : faire le jet
pick_out_late = Un retard coûteux
pick_out_without = Un bien abandonné
pick_out_in_trouble = Une complication
pick_out_hunted = Un habitant rancunier
pick_out = Nous voilà dehors
pick_stay_inside = Rester dedans
pick_lose_momentum = Perdre 1 élan
pick_lose_health = Perdre 1 santé
pick_lose_spirit = Perdre 1 esprit
pick_lose_supply = Perdre 1 provision
pick_one_harm = Subir des dégâts (1)
pick_one_stress = Subir un stress (1)
pick_nothing = En rester là
pick_one_supply = +1 provision, -1 élan
pick_two_supply = +2 provisions, -2 élan
pick_recuperate = Récupérer : +1 santé
pick_partake = Manger : +1 santé, -1 provision
pick_relax = Se détendre : +1 esprit
pick_focus = Se concentrer : +1 élan
pick_prepare = Se préparer : +1 au voyage
pick_hurry = Se hâter : +1 élan, -1 provision
pick_initiative = Prendre l’initiative
pick_extra_harm = Infliger +1 dégât
pick_new_threat = Le pire est à venir
pick_collateral = Un être ou un bien cher en pâtit
pick_lost_goal = Un but est perdu
pick_vengeance = On crie vengeance
pick_regain_health = 1 élan contre +1 santé
pick_regain_spirit = 1 élan contre +1 esprit
pick_three_momentum = Gagner +3 élan
pick_oath = Jurer un vœu, avec relance
pick_discard = Céder un atout : 2 exp. par capacité
pick_mend = Se soigner : effacer blessé, +1 santé
pick_hearten = Se remettre : effacer secoué, +1 esprit
pick_equip = S’équiper : effacer mal préparé, +1 provision
pick_recuperate_in_town = Récupérer : +2 santé
pick_consort = Fraterniser : +2 esprit
pick_provision = Se fournir : +2 provisions
pick_plan = Planifier : +2 élan
pick_quest = Accepter une quête : +1 pour jurer
pick_first_strike = Céder le premier coup et l’initiative
pick_bare_yourself = Sans armure : +1 aux dégâts subis
pick_hold_no_iron = Sans fer : vous infligez 1 dégât
pick_bloody_yourself = S’entailler : subir 1 dégât
pick_to_the_death = À mort
pick_spirit = Gagner +1 esprit
pick_mark_bond = C’est fait : marquer le lien
pick_refuse_bond = Refus ou échec : payer le prix
pick_keep_bond = C’est fait : garder le lien
pick_break_bond = Refus ou échec : rompre, et payer le prix
pick_sacrifice = Noble sacrifice : perdre le personnage
pick_cursed = Accepter la quête : maudit
pick_tormented = Accepter la quête : tourmenté
pick_prevented = Nous l’avons empêché : un jalon
pick_menace = Marquer un péril
pick_wounded = Marquer blessé
pick_maimed = Marquer mutilé
pick_shaken = Marquer secoué
pick_corrupted = Marquer corrompu
pick_roll_on_table = Lancer sur la table
pick_short_recuperate = Récupérer
pick_short_partake = Manger
pick_short_relax = Se détendre
pick_short_focus = Se concentrer
pick_short_prepare = Se préparer
pick_short_hurry = Se hâter
pick_short_consort = Fraterniser
pick_short_provision = Se fournir
pick_short_plan = Planifier
pick_effect_gain = Gagner { $gain }
pick_effect_harm = Ajouter { $harm }
pick_effect_nothing = Rien de plus
pick_effect_debility = Marquer { debility_word }
pick_cost = { $pick ->
    [out_harmed] des dégâts
    [harm] des dégâts
    [out_shaken] du stress
    [stress] du stress
    [out_late] un retard coûteux
    [out_without] un bien abandonné
    [out_in_trouble] une complication
    [out_hunted] un habitant rancunier
    [lose_momentum] perdre 1 élan
    [lose_health] perdre 1 santé
    [lose_spirit] perdre 1 esprit
    [lose_supply] perdre 1 provision
    [one_harm] Subir des dégâts (1)
    [one_stress] Subir un stress (1)
    [new_threat] le pire est à venir
    [collateral] un être ou un bien cher en pâtit
    [lost_goal] un but est perdu
    [vengeance] on crie vengeance
   *[other] { $label }
}
pick_title_escape = Le prix de la fuite : { pick_cost }
pick_title_cost = Le coût : { pick_cost }
pick_title_move = { move_name } : { pick_cost }
choice_weak_hit = aller plus loin, ou voir ce qu’offre cette zone ?
choice_opportunity = gagnez +1 élan, ou agissez : chaque allié peut ajouter +1 à une action qui en profite, et +1 élan si elle réussit.
choice_objective = gagnez +1 élan, ou ajoutez +1 à une action immédiate.
choice_lost_objective = persévérer avec une case au plus et un rang supérieur, ou renoncer et quitter le site ?
choice_escape_price = que vous coûte la sortie ?
choice_way_out = affrontez ce qui barre la route. Si vous passez, vous pouvez sortir sans second jet.
choice_aid = +1 à votre prochain jet d’action, ou +2 élan. Si vous lancez sans choisir, c’est le +1.
choice_danger_cost = que vous en coûte-t-il ?
choice_forage = chaque provision prise coûte 1 élan.
choice_camp = que faites-vous de ce repos ?
choice_waypoint = dépenser 1 provision pour +1 élan ?
choice_astray = persévérer avec une case au plus et un rang supérieur, ou renoncer au voyage ?
choice_fray = prenez +2 élan, ou l’initiative.
choice_clash = gagnez +1 élan, ou infligez +1 dégât.
choice_obstacle = persévérer à -2 élan, ou Abandonner votre vœu ?
choice_vow_undone = persévérer avec une case au plus et un rang supérieur, ou Abandonner votre vœu ?
choice_harm_borne = qu’en retirez-vous ?
choice_no_health = vous n’avez plus de santé. Marquez un handicap, ou risquez la table.
choice_no_spirit = votre esprit est à 0. Marquez un handicap, ou risquez la table.
choice_sojourn = que faites-vous de ce séjour ?
choice_bond_forged = que vous apporte ce lien ?
choice_bond_asked = faites ce qu’on demande, ou jurez de le faire. Dites ici ce qu’il en est.
choice_death = jurer à la Mort un vœu redoutable ou extrême et revenir en marquant maudit, ou mourir ? Rater ce vœu, c’est mourir aussi.
choice_desolation = jurer de l’empêcher (vœu redoutable ou extrême) et revenir en marquant tourmenté, ou sombrer ? Rater ce vœu, c’est sombrer aussi.
choice_lesson = en quoi changez-vous ?
choice_looming = le groupe a une chance de l’empêcher. Jouez la scène, puis dites l’issue.
choice_waste = si ce sont les réserves du groupe qui souffrent, ôtez des provisions.
choice_setback = Subir un revers. Vous devez { $count } : payez point par point, ou effacez autant de marques d’une piste.
choice_supply_loss = À court de provisions. Vous devez { $count } : payez point par point.
choice_boast = { $count ->
    [one] faites { $count } bravade pour +1 élan, ou aucune.
   *[other] faites { $count } bravades à +1 élan chacune, ou aucune.
}
choice_milestone = l’objectif est-il le jalon d’un vœu ?
choice_broken_bond = quel lien est rompu ?
choice_discard = quel atout cédez-vous ?
choice_other_opportunity = une autre opportunité irait-elle mieux à l’histoire ?
choice_claim = { $label } ?
choice_ability_options = { $count ->
    [one] un choix à faire pour { $name }.
   *[other] deux choix à faire pour { $name }.
}
choice_transition = le { card_kind_word } peut devenir **{ $name }** à partir d’ici. Rang et progrès restent.
choice_way_burn = brûler votre élan ({ $momentum }) pour un { outcome_word }
choice_way_ability = { $own ->
    [true] utiliser { $name } ({ $when })
   *[false] utiliser { $name }, via { $holder } ({ $when })
}
choice_way_bond = utiliser un lien, s’il compte ici
choice_way_kept_vow = relancer, si vous avez tenu ce vœu pour eux
choice_way_reroll = relancer des dés
choice_cannot_burn = votre élan ne suffit plus pour être brûlé : gardez le résultat.
choice_improve_roll = { $ways }, ou garder le résultat ?
choice_action_die = { $die } (dé d’action)
choice_reroll = Relancer { $dice }
choice_the_site = le site
choice_new_card = Nouveau { card_kind_word } : { $name }
choice_gives_reroll = relance
choice_gives_outcome = en faire un { outcome_word }
choice_gives_part = { $add }, insuffisant seul
choice_unnamed_bond = Un lien sans nom
choice_use_it = L’utiliser
choice_name_it_yourself = Le nommer vous-même
choice_gives_harm = { $harm } { $harm ->
    [one] dégât
   *[other] dégâts
}
choice_give_up_it = Y renoncer
choice_give_up_asset = Céder { $name }
choice_fight_foe = Combattre { $foe } ({ rank_word })
choice_fight = Combattre ({ rank_word })
choice_name_it = Le nommer : { $name }
choice_mark_milestone = Jalon : { $name }
choice_lose_progress = Reculer : { $name }
choice_pick_opportunity = Une autre opportunité…
choice_setback_tracks = Ou effacer du progrès d’une piste…
choice_name_denizen_menu = Nommer l’habitant, ou autres actions…
choice_heading_reward = une récompense
choice_heading_denizen = Un habitant
choice_name_denizen = Qui est cet habitant ? Le site retiendra son nom.
choice_encounter = En vient-on aux armes ?
choice_in_menu = Reste à choisir, dans le menu : { $choices }
choice_rewards_in_menu = Récompenses au menu, avant d’explorer : { $choices }
choice_heading_transition = Un nouveau { card_kind_word }
choice_picks_left = **{ $heading }**, choix restants : { $picks }
choice_line = **{ $names }**{ $with_heading ->
    [true] {" "}({ $heading })
   *[false] {""}
} : { $question }
choice_list_title = Choix en attente
choice_list_count = { $count } choix en attente.
choice_back_to_the_moves = Retour aux actions
