content_roll_twice = Lancez deux fois ; les deux s’appliquent.
content_feature_unusual = Une chose qui n’a pas sa place ici
content_feature_new_theme = L’atmosphère du lieu commence à changer
content_feature_new_domain = Le chemin débouche sur un autre terrain
content_feature_repeated = { $feature }. Du nouveau : { $detail }
content_aspect_and_focus = { $aspect } + { $focus }
content_partial_die = d{ $sides } (à partir de { $least })
content_theme_features = Caractéristiques du thème
content_theme_dangers = Dangers du thème
content_domain_features = Caractéristiques du domaine
content_domain_dangers = Dangers du domaine
content_site_name_places = Nom de site : Lieu
content_homebrew = maison
content_kind = { $kind ->
    [theme] thème
    [domain] domaine
    [table] table
    [move] action
    [asset] atout
    [foe] ennemi
    [site] site
   *[rarity] rareté
}
content_kind_in_pack = { content_kind } ({ $pack })
content_asset_companion = Compagnon
content_asset_path = Voie
content_asset_combat_talent = Talent de combat
content_asset_ritual = Rituel
content_set_aspect_focus = Aspect + Sujet
content_set_action_theme = Action + Thème
content_set_character = Personnage
content_set_settlement = Village
content_set_threat = Menace
content_set_trap = Piège : Effet + Composant
content_set_combat_event = Péripétie de combat : Méthode + Cible
content_set_site_name = Nom de site
content_set_monstrosity = Monstruosité
content_caption = { $caption ->
    [name] Nom
    [role] Rôle
    [goal] But
    [descriptor] Trait
    [trouble] Problème
    [place] Lieu
    [kind] Nature
    [aim] Si rien n’est fait
   *[sign] Premier signe
}
content_captioned = { $result } ({ $caption ->
    [name] nom
    [role] rôle
    [goal] but
    [descriptor] trait
    [trouble] problème
    [place] lieu
    [kind] nature
    [aim] si rien n’est fait
   *[sign] premier signe
})
