control_undo = Annuler
control_more_moves = Autres actions…
control_more_choices = Autres choix…
control_show_the_site = Voir le site
control_show_track = Continuer : { $name }
control_return_at_a_cost = Retour : { $name } (coûte du progrès)
control_status = Situation
control_open_choices = Choix en attente…
control_what_you_owe = Ce que vous devez…
control_abilities = Vos capacités et rituels…
control_take_the_lead = Prendre la tête
control_cancel = Abandonner
control_previous_page = Page précédente
control_next_page = Page suivante
control_page_number = Page { $page } sur { $pages }
control_numbered_menu = { $count ->
    [1] { $prompt }…
   *[other] { $prompt } ({ $number } sur { $count })…
}
control_delve = { $approach ->
    [edge] Hâte
    [shadow] Discrétion
   *[wits] Observation
}
control_delve_on = Explorer : { $approach ->
    [edge] hâte
    [shadow] discrétion
   *[wits] observation
}
control_write_a_note = Écrire une note
control_your_sheet = Votre fiche
control_all_moves = Actions et oracles…
control_ask_the_oracle = Consulter l’oracle
control_delve_with_an_ability = Explorer avec une capacité…
control_join_the_vow = Partager le vœu
control_tracks = Vœux et autres pistes
control_other_meters = Autres jauges, atouts, actions…
control_meters = Jauges, atouts, actions…
control_read_the_assets = Lire les atouts
control_bonds = Liens
control_move_on_target = { $name } : { $target }
control_aid = Aider { $name }
control_adjust_meter = { meter_label } { $change }
control_heal = Guérir { $name }
control_end_track = C’est fini : { $name }
control_begin_track = Commencer un { track_kind_word }
control_read_this_move = Lire cette action
control_about_this_site = À propos du site
control_read_the_card = Lire la carte
control_name_the_bond = Nommer le lien
control_make_amends = Jurer d’y remédier, à +1
control_advance_menu = Marquer une capacité, pour 2 en expérience…
control_take_a_new_asset = Prendre un atout
control_roll_on_the_table = Lancer sur la table
control_adjust_roll = Ajuster le jet
control_use_opportunity = +1 : j’exploite l’opportunité
control_rarity_die = C’était mon dé de rareté
control_adjust_move = Ajuster : { $name }
control_focus_for = Miser sur « { $recovery } » ({ $name }) : un jet de plus
control_focus = Miser sur « { $recovery } » : un jet de plus
control_use_ability = Utiliser { $name }
control_use_bond = Utiliser un lien
control_use_kept_vow = Utiliser le vœu tenu
control_abilities_on_offer = Capacités proposées
control_roll_asset = Lancer { $name }
control_mark_ready = { $ready ->
    [true] Rendre { $name } disponible
   *[false] Rendre { $name } indisponible
}
picker_asset_free = Un nouveau personnage en prend trois. Choisissez-en un pour lire sa carte. `/asset add` accepte ceux qui manquent ici.
picker_asset_cost = Un atout coûte 3 en expérience, et vous en avez { $xp }. Choisissez-en un pour lire sa carte. `/asset add` accepte ceux qui manquent ici.
picker_asset_price = Il coûte { $cost } en expérience, et vous en avez { $xp }.
control_take_asset = Prendre { $name }
control_buy_asset = Prendre { $name } : -{ $cost } expérience
control_other_assets = Autres atouts
control_upgrade_asset = Améliorer { $name } { $marks }
picker_asset_title = Quel atout ?
picker_asset_kind = { $kind ->
    [companion] Compagnons
    [path] Voies
    [combat_talent] Talents de combat
    [ritual] Rituels
   *[other] Autres
}
picker_asset_range = { picker_asset_kind } : { $first } – { $last }…
picker_asset_menu = { picker_asset_kind }…
control_pick_asset = Choisir un atout ({ $number } sur 3)
control_add_a_bond = Ajouter un lien
picker_wrong_stat_for_ability = La capacité ou l’atout indiqué ne se lance pas avec { approach_word }.
picker_wrong_stat = Cela ne se lance pas avec { approach_word }.
picker_delve_stat = { control_delve } +{ approach_word }
picker_stat = +{ approach_word }
picker_ability = { $name } : { $text }
picker_offers = Utilisez-en une si l’histoire s’y prête. Chacune reste proposée jusqu’à votre prochain jet.
picker_no_offers = Vous n’en avez aucune. Celles qui sont proposées sont à d’autres joueurs, ou ont expiré avec votre dernier jet.
picker_what_do_you_roll = Que lancez-vous ?
picker_unarmed = Sans arme : 1 dégât
picker_escape = Un coup fort vous fait sortir, un coup faible aussi mais il y a un prix, et un échec met un danger sur la route. Revenir plus tard coûte du progrès.
picker_or_use_an_ability = Ou utiliser une capacité
picker_pick_one = Choisissez
picker_abilities = Vos capacités et rituels
picker_no_abilities = Aucune ne s’utilise seule pour l’instant. Une capacité liée à une action est proposée avec celle-ci.
picker_more_choices = Autres choix
picker_no_more_choices = Plus rien n’est en attente.
picker_how_likely = Quelles chances d’un oui ?
picker_locate_title = Chercher l’objectif maintenant ?
picker_locate = Lancer pour le localiser
picker_roll = Lancer
picker_action_theme = Action + Thème
picker_aspect_focus = Aspect + Sujet
picker_a_character = Un personnage
picker_an_ironlander_name = Un nom des Terres de Fer
picker_a_settlement = Un village
picker_a_threat = Une menace
picker_roll_a_denizen = Tirer un habitant
picker_the_party = Le groupe
picker_the_journal = Le journal
picker_the_sites = Les sites
picker_adventure_moves = Aventure, combat et épreuves…
picker_quest_moves = Vœux, liens et profondeurs…
picker_oracles = Oracles, pistes et archives…
picker_pack_moves = Actions maison
picker_pack_moves_menu = Actions maison…
picker_all_moves = Actions et oracles
picker_site_rank = Quel est le rang du site ?
picker_track_rank = Quel est le rang du { track_kind_word } ?
picker_pack_rank = Quel rang a chaque ennemi de la bande ?
picker_pack_hint = Pour une bande, choisissez le rang d’un de ses membres. Sa taille vient ensuite.
picker_fight_a_denizen = Ou combattre un habitant du site…
picker_denizen_rank = Quel rang pour { $name } ?
control_fight_denizen = Combattre { $name }
control_pack = { $size ->
    [small] Petite bande (3–5 ennemis) : { rank_word }
   *[large] Grande bande (6–10 ennemis) : { rank_word }
}
control_buy_rarity = Rareté : { $name }, -{ $cost } expérience
control_buy_rarity_hint = Renforce { $asset }
picker_roll_now = { $name } maintenant ?
picker_needs_strong_hit = { $has_one ->
    [true] Cette action doit suivre un coup fort, et votre dernier jet en était un.
   *[false] Cette action doit suivre un coup fort, et votre dernier jet n’en était **pas** un. Combattez encore, ou lancez si votre table ignore cette règle.
}
picker_vow_experience = Un coup fort rapporte **{ $strong }** en expérience, et un coup faible **{ $weak }**.
picker_chance = - **{ $percent } %** { outcome_word }. { $meaning }
picker_progress_score = Vous opposez { $boxes ->
    [one] { $boxes } case pleine
   *[other] { $boxes } cases pleines
} aux deux dés de défi.
