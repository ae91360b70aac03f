someone = Quelqu’un
list_and = { $others } et { $last }
list_or = { $others } ou { $last }
list_more = { $count } de plus
rank_word = { $rank ->
    [troublesome] pénible
    [dangerous] dangereux
    [formidable] redoutable
    [extreme] extrême
   *[epic] épique
}
rank_label = { $rank ->
    [troublesome] Pénible
    [dangerous] Dangereux
    [formidable] Redoutable
    [extreme] Extrême
   *[epic] Épique
}
approach_word = { $approach ->
    [edge] vivacité
    [heart] cœur
    [iron] fer
    [shadow] ombre
    [wits] astuce
    [health] santé
    [spirit] esprit
    [supply] provisions
   *[meter] jauge
}
approach_label = { $approach ->
    [edge] Vivacité
    [heart] Cœur
    [iron] Fer
    [shadow] Ombre
    [wits] Astuce
    [health] Santé
    [spirit] Esprit
    [supply] Provisions
   *[meter] Jauge
}
meter_word = { $meter ->
    [momentum] élan
    [health] santé
    [spirit] esprit
    [supply] provisions
   *[xp] expérience
}
meter_label = { $meter ->
    [momentum] Élan
    [health] Santé
    [spirit] Esprit
    [supply] Provisions
   *[xp] Expérience
}
debility_word = { $debility ->
    [wounded] blessé
    [shaken] secoué
    [unprepared] mal préparé
    [encumbered] encombré
    [maimed] mutilé
    [corrupted] corrompu
    [cursed] maudit
   *[tormented] tourmenté
}
debility_label = { $debility ->
    [wounded] Blessé
    [shaken] Secoué
    [unprepared] Mal préparé
    [encumbered] Encombré
    [maimed] Mutilé
    [corrupted] Corrompu
    [cursed] Maudit
   *[tormented] Tourmenté
}
outcome_word = { $outcome ->
    [strong] coup fort
    [weak] coup faible
   *[miss] échec
}
outcome_label = { $outcome ->
    [strong] Coup fort
    [weak] Coup faible
   *[miss] Échec
}
track_kind_word = { $track_kind ->
    [vow] vœu
    [fight] combat
    [scene] défi de scène
   *[journey] voyage
}
track_kind_label = { $track_kind ->
    [vow] Vœu
    [fight] Combat
    [scene] Défi de scène
   *[journey] Voyage
}
card_kind_word = { $card_kind ->
    [theme] thème
   *[domain] domaine
}
card_kind_label = { $card_kind ->
    [theme] Thème
   *[domain] Domaine
}
odds_word = { $odds ->
    [almost-certain] presque certain
    [likely] probable
    [even] une chance sur deux
    [unlikely] peu probable
   *[small-chance] faible chance
}
odds_label = { $odds ->
    [almost-certain] Presque certain
    [likely] Probable
    [even] Une chance sur deux
    [unlikely] Peu probable
   *[small-chance] Faible chance
}
progress_per_mark = { $rank ->
    [troublesome] 3 cases
    [dangerous] 2 cases
    [formidable] 1 case
    [extreme] 2 coches
   *[epic] 1 coche
}
rank_pace = { rank_label } ({ progress_per_mark } par { $kind ->
    [vow] jalon
    [fight] dégât
    [journey] étape
    [scene] réussite
   *[site] zone
})
ticks_count = { $ticks ->
    [one] { $ticks } coche
   *[other] { $ticks } coches
}
boxes_count = { $boxes ->
    [one] { $boxes } case
   *[other] { $boxes } cases
}
track_bar = { $boxes } { $ticks }/40 coches
move_name = { $made ->
    [face_danger] Faire face au danger
    [secure_an_advantage] S’emparer d’un avantage
    [aid_your_ally] Aider votre allié
    [gather_information] Récolter des informations
    [heal] Guérir
    [resupply] Ravitailler
    [make_camp] Monter le camp
    [undertake_a_journey] Entreprendre un voyage
    [reach_your_destination] Atteindre votre destination
    [enter_the_fray] Plonger dans la mêlée
    [strike] Frapper
    [clash] Riposter
    [turn_the_tide] Renverser la situation
    [end_the_fight] Mettre fin au combat
    [battle] Batailler
    [endure_harm] Subir des dégâts
    [endure_stress] Subir un stress
    [face_death] Faire face à la mort
    [face_desolation] Faire face à la désolation
    [companion_endure_harm] Dégâts au compagnon
    [out_of_supply] À court de provisions
    [face_a_setback] Subir un revers
    [swear_an_iron_vow] Jurer un vœu de fer
    [reach_a_milestone] Atteindre un jalon
    [fulfill_your_vow] Réaliser votre vœu
    [forsake_your_vow] Abandonner votre vœu
    [advance] Progresser
    [compel] Contraindre
    [sojourn] Séjourner
    [draw_the_circle] Tracer le cercle
    [forge_a_bond] Forger un lien
    [test_your_bond] Tester votre lien
    [write_your_epilogue] Rédiger votre épilogue
    [pay_the_price] Payer le prix
    [ask_the_oracle] Consulter l’oracle
    [discover_a_site] Découvrir un site
    [delve_the_depths] Explorer les profondeurs
    [find_an_opportunity] Découvrir une opportunité
    [reveal_a_danger] Révéler un danger
    [reveal_a_danger_alt] Révéler un danger
    [check_your_gear] Vérifier votre équipement
    [locate_your_objective] Localiser votre objectif
    [escape_the_depths] Fuir les profondeurs
    [mark_your_failure] Noter vos erreurs
    [learn_from_your_failures] Apprendre de vos erreurs
    [advance_a_threat] Laisser grandir une menace
    [take_a_hiatus] Prendre une pause
    [wield_a_rarity] Manier une rareté
    [sojourn_focus] Séjourner
    [resolve_the_scene] Résoudre la scène
    [own] Action d’un atout
   *[action_roll] Jet d’action
}
move_name_sojourn_focus = Séjourner, second jet
