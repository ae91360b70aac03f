content_roll_twice = Würfle zweimal; beides gilt.
content_feature_unusual = Etwas, das nicht hierher gehört
content_feature_new_theme = Die Stimmung des Ortes wandelt sich
content_feature_new_domain = Der Weg führt in anderes Gelände
content_feature_repeated = { $feature }. Neu hier: { $detail }
content_aspect_and_focus = { $aspect } + { $focus }
content_partial_die = W{ $sides } (ab { $least })

content_theme_features = Themenmerkmale
content_theme_dangers = Themengefahren
content_domain_features = Domänenmerkmale
content_domain_dangers = Domänengefahren
content_site_name_places = Ortsname: Stätte
content_homebrew = Eigenbau
content_kind = { $kind ->
    [theme] Thema
    [domain] Domäne
    [table] Tabelle
    [move] Spielzug
    [asset] Ressource
    [foe] Gegner
    [site] Ort
   *[rarity] Rarität
}
content_kind_in_pack = { content_kind } ({ $pack })

content_asset_companion = Begleiter
content_asset_path = Pfad
content_asset_combat_talent = Kampftalent
content_asset_ritual = Ritual

content_set_aspect_focus = Aspekt + Fokus
content_set_action_theme = Aktion + Thema
content_set_character = Charakter
content_set_settlement = Siedlung
content_set_threat = Bedrohung
content_set_trap = Falle: Ereignis + Bauteil
content_set_combat_event = Kampfereignis: Methode + Ziel
content_set_site_name = Ortsname
content_set_monstrosity = Ungeheuer
content_caption = { $caption ->
    [name] Name
    [role] Rolle
    [goal] Ziel
    [descriptor] Eigenart
    [trouble] Not
    [place] Lage
    [kind] Art
    [aim] Ohne Gegenwehr
   *[sign] Erstes Zeichen
}
content_captioned = { $result } ({ content_caption })
