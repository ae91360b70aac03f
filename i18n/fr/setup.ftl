setup_reroll = Relancer
setup_write = Écrire moi-même
setup_skip = Passer
setup_join = Rejoindre
setup_resume = Reprendre la création
setup_resume_for = Reprendre la création ({ $name })
setup_make_a_character = Créer un personnage
setup_step = Une étape de la création
setup_campaign_ready = La campagne commence
setup_character_ready = { $name } entre en jeu
setup_no_character = Aucune fiche n’a été créée
stale_setup = Cette question a reçu sa réponse.
setup_truths_title = Les vérités de votre monde
setup_truths_intro = Onze vérités façonnent vos Terres de Fer. Elles ne changent aucune règle, et chacune suggère une quête. Tirez-les toutes, ou choisissez-les et écrivez-les une à une.
setup_truth_line = **{ $topic } :** { $truth }
setup_no_truth = *à décider*
setup_truths_kept = /lore list les donne en entier.
setup_roll_truths = { $all ->
    [true] Tirer toutes les vérités
   *[false] Tirer le reste
}
setup_choose_truths = Choisir une à une
setup_keep_truths = Garder ces vérités
setup_topics_menu = Lire ou changer un sujet…
setup_quest_starter = Amorce de quête : { $quest }
setup_answer_number = Réponse { $number } sur { $count }
setup_take_truth = C’est vrai
setup_all_topics = Tous les sujets
setup_answers_menu = Lire une autre réponse…
setup_form_truth = Qu’est-ce qui est vrai dans votre monde ?
setup_name_title = Votre personnage
setup_name = Vous êtes de ceux qui jurent sur le fer et bravent le danger pour tenir parole. Vous appelez-vous **{ $name }** ?
setup_take_name = Je suis { $name }
setup_skip_character = Passer : ma fiche est sur papier
setup_form_name = Le nom de votre personnage
setup_stats_title = { $name } : les stats
setup_stats = La plupart des jets en ajoutent une. Un nouveau personnage a 3, 2, 2, 1 et 1, dans l’ordre de son choix.
setup_stat_line = **{ approach_label } { $value }** · { $approach ->
    [edge] vitesse, agilité, tir
    [heart] courage, loyauté, charme
    [iron] force, corps à corps
    [shadow] discrétion, mensonge, ruse
   *[wits] savoir, coup d’œil
}
setup_take_stats = Garder ces stats
setup_stat_menu = Choisir la stat qui reçoit { $value }…
setup_unusual_stats = Un nouveau personnage a en général 3, 2, 2, 1 et 1, dans l’ordre de son choix. `/character edit` change une stat.
setup_asset_title = Atout { $number } sur { $count } : { $name }
setup_asset_marks = Vous commencez avec une capacité (●), et achetez les autres (○) avec de l’expérience.
setup_choose_asset = En choisir un autre
setup_asset_menus = Choisissez une carte pour la lire. Vous la prendrez ensuite.
setup_take_with_ability = Prendre { $name } avec la n°{ $number }
setup_take_in_mode = Prendre { $name } : { $mode }
setup_bond_title = Lien { $number } sur { $count }
setup_bond = Un lien vous attache à un lieu ou à une personne qui vous ferait revenir. Il vous aide dans vos rapports avec eux.
setup_take_bond = Lien avec { $name }
setup_home_text = Votre village natal. Son problème : { $trouble }
setup_person_text = { $role }. Son but : { $goal }
setup_vow_title = Votre vœu fondateur
setup_vow = Vous l’avez juré il y a longtemps, et il peut durer toute la campagne. Aucun jet n’est requis.
setup_vow_ranks = Un vœu extrême se remplit en une vingtaine de jalons, un vœu épique en quarante.
setup_take_vow = En faire un vœu { rank_word }
setup_incident_title = L’élément déclencheur
setup_incident_vow = Votre vœu : **{ $vow }**
setup_incident = Cela ne peut attendre. Vous jurez ce vœu, et tous vos alliés le partagent.
setup_swear = { $rolls ->
    [true] Jurer un vœu { rank_word } : jet +cœur
   *[false] En faire un vœu { rank_word }
}
setup_ask_oracles = Tirer un incident aux oracles
setup_incident_menu = Un autre rang, ou les oracles…
setup_form_problem = Qu’est-ce qui a mal tourné ?
setup_unnamed_vow = Venir à bout de ce mal
setup_rolled_incident = { $place } envoie un messager implorer de l’aide. Son problème : { $trouble }
setup_rolled_vow = Mettre fin au mal qui frappe { $place }
