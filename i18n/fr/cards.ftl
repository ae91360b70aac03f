denizen_card_very_common = très courant
denizen_card_common = courant
denizen_card_uncommon = peu courant
denizen_card_rare = rare
denizen_card_unforeseen = imprévu
denizen_card_about = À propos : { $name }
denizen_card_title = Habitants
denizen_card_blank = *vide*
denizen_card_hint = Les places vides se remplissent en jeu, ou avec /denizen set.
denizen_card_roll = Tirer un habitant
site_card_risk_word = { $risk ->
    [low] faible
    [medium] moyen
   *[high] élevé
}
denizen_card_risk = Le risque est { site_card_risk_word } : ici, un ennemi est en général { $foes }.
site_card_nature = { $nature } · { progress_per_mark } par zone · risque { site_card_risk_word }
site_card_former = auparavant : { $cards }
site_card_active = Actif
site_card_completed = Terminé
site_card_set_aside = Mis de côté
site_card_objective = Objectif : { $objective }
site_card_objective_found = Objectif trouvé : { $objective }
site_card_found = Objectif trouvé
site_card_map = Plan
site_card_return = Retour : { $name }
site_card_return_hint = Lance deux dés de défi. Le plus bas efface autant de cases de progrès.
site_card_change_words = Changer nom ou objectif
site_card_change_cards = Changer thème ou domaine
site_card_pick_cards = **{ $name }**, désormais : { $nature }. Rang et progrès restent.
site_card_pick_card = { $card_kind ->
    [theme] Un nouveau thème…
   *[domain] Un nouveau domaine…
}
site_card_list_title = Sites
site_card_list_empty = Cette partie n’a pas encore de site. Découvrez-en un avec `/discover-site`.
site_card_list_hint = /site return permet d’y retourner. Chaque retour coûte un peu de progrès.
site_card_delete_title = Supprimer ce site ?
site_card_delete_hint = /undo peut le rétablir.
site_card_delete_confirm = Oui, le supprimer
site_card_cancelled_title = Annulé
site_card_cancelled = Rien n’a changé.
track_list_empty = Aucune en cours. `/track create` commence un vœu, un combat, un voyage ou un défi de scène.
track_list_entry = **{ $name }** · { track_kind_word } { rank_word }
track_list_title = Pistes
track_list_menu = En afficher une
track_list_past_vows = Vœux réalisés et abandonnés
track_list_open_tracks = Pistes en cours
track_list_past_vow = { $date } · { $ending }
track_list_no_past_vows = Aucun vœu n’a encore pris fin.
scene_countdown = décompte { $boxes }/4
scene_beside = Défi de scène : { $name } · { boxes_count } de progrès
scene_time_is_up = **{ $name }** : le décompte est plein. Il faut Résoudre la scène.
scene_continue = Retour : { $name }
scene_face_danger_outside = Faire face au danger hors scène
scene_roll_was_outside = Ne pas compter pour la scène
optional_failure = Piste d’erreurs
optional_failure_help = Chaque échec est noté. Dès six cases, `/failure learn` les change en expérience.
optional_threats = Menaces
optional_threats_help = `/threat create` oppose une menace à un vœu. À dix périls, le vœu est perdu.
optional_rarities = Raretés
optional_rarities_help = `/asset advance` en achète une, et `/asset edit rarity:` ajoute la vôtre. Son dé remplace le dé d’action quand vous la maniez.
optional_assets = Capacités des atouts
optional_assets_help = Le bot les applique et propose les liens : ne comptez donc pas leurs bonus dans `adds`.
optional_threads = Ajout des nouveaux fils
optional_threads_help = Tout nouveau fil public de ce salon joue aussi cette partie.
optional_tips = Conseils
optional_tips_help = Chaque notion du jeu est expliquée une fois, à sa première apparition.
optional_card_free = Dangers sans cartes
optional_card_free_help = Tous les dangers se lisent sur une seule table, sans thème ni domaine.
optional_title = Règles optionnelles
optional_switch = { $rule } : { $to ->
    [on] activer
   *[off] désactiver
}
optional_setting = **{ $name } : { $is_on ->
    [true] oui
   *[false] non
}.** { $help }
threat_card_against = **{ $name }**, contre : { $vow }
threat_card_menace = Péril { $track }
threat_list_empty = Aucune n’est active. `/threat create` en crée une.
threat_list_title = Menaces
threat_list_advance = Laisser grandir : { $name }
threat_list_menu = Laisser grandir une menace…
failure_list_you = Vous
failure_list_hint = Une coche par échec, deux pour une action de progrès. Vous pouvez en tirer la leçon dès six cases pleines.
failure_list_title = Pistes d’erreurs
thread_join = Rejoindre la partie du salon
thread_invite = Ce fil a sa propre partie. `/campaign join` y joue celle du salon { $channel }.
thread_welcome = Ce fil joue la partie du salon { $channel }. `/campaign leave` les sépare.
thread_joined_title = Campagne rejointe
thread_joined = Ce fil joue désormais la partie du salon { $channel }. La sienne est conservée, et `/campaign leave` la rétablit.
thread_joined_in_private = **Ce fil est privé, mais le salon en verra tout** désormais : fiches, jets et notes.
thread_left_title = Campagne quittée
thread_left = Ce fil retrouve sa propre partie. Ce qui a été joué dans celle du salon { $channel } y reste.
thread_whose_game = **C’est la partie du salon { $channel },** que ce fil a rejointe. Pour celle du fil, faites d’abord `/campaign leave`.
thread_erased_with_channel = C’était la partie du salon { $channel }. Ce fil retrouve la sienne.
thread_unavailable_title = Pas de fils ici
thread_unavailable = Seuls les salons d’un serveur Discord ont des fils. Rien n’a changé.
thread_not_a_thread_title = Ceci n’est pas un fil
thread_not_a_thread = Utilisez-la dans un fil de ce salon. `/settings threads:True` ajoute chaque nouveau fil public.
thread_joined_already_title = Déjà rejointe
thread_joined_already = Ce fil joue la partie du salon { $channel }. `/campaign leave` les sépare.
thread_apart_already_title = Ce fil a sa propre partie
thread_apart_already = Il n’a pas rejoint celle de son salon : il n’y a rien à quitter.
thread_needs_a_manager_title = Il faut « Gérer les messages »
thread_needs_a_manager = Ce fil est privé, et le salon verrait tout ce qui s’y joue. Demandez à un modérateur de le rattacher.
thread_channel_setting_title = C’est un réglage du salon
thread_channel_setting = Ce fil a sa propre partie. Réglez `threads` dans { $channel }, ou rejoignez d’abord sa partie.
sheet_from_another_game = d’une autre partie
sheet_from = origine : { $place }
sheet_from_import = de l’import de cette partie
sheet_suggestion = { $origin } ; santé { $health }, esprit { $spirit }, { $xp } exp.
sheet_bonds = Liens { $ticks }
sheet_named_bonds = Liens { $ticks } : { $names }
sheet_unnamed_bonds = { $unnamed ->
    [one] { $unnamed } coche n’a pas de nom.
   *[other] { $unnamed } coches n’ont pas de nom.
}
sheet_momentum = { $value } (max { $most }, base { $reset })
sheet_shared_supply = { $value } en commun
sheet_vows = Vœux : { $vows }
sheet_vow = **{ $name }** ({ rank_word }, { $boxes }/10)
sheet_failure = Erreurs { $track }
sheet_next_roll = Au prochain jet : { $bonuses }
sheet_played_by = Personnage joué par { $name }
sheet_bonus_opportunity = +1 s’il exploite l’opportunité
sheet_bonus_camp = +1 en voyage
sheet_bonus_compelled = +1 pour Récolter des informations aussitôt
sheet_bonus_vow = +1 pour jurer le vœu ({ $source })
sheet_bonus_amends = +1 pour jurer un vœu de réparation
sheet_bonus_oath = une relance pour jurer le vœu
sheet_bonus_favour = une relance pour Forger un lien
sheet_bonus_last_chance = doit réussir à jurer le vœu, ou périr
sheet_bonus_other = +1 ({ $source })
sheet_source_opportunity = opportunité
sheet_source_objective = objectif
sheet_source_advantage = avantage
sheet_source_aid = aide : { $name }
sheet_source_camp = préparation
sheet_source_tide = renversement
sheet_source_compelled = Contraindre
sheet_source_quest = quête
sheet_source_amends = réparation
sheet_source_vow = vœu
sheet_bonds_title = Liens
sheet_name_bond = Nommer un lien
sheet_add_bond = Ajouter un lien
party_card_title = Le groupe
party_card_supply = Provisions **{ $supply }**/5
party_card_leader = En tête : { $name }
party_card_no_sheets = /character create crée une fiche. Le papier convient aussi.
party_card_meters = Élan { $momentum } · Santé { $health } · Esprit { $spirit }
party_card_on_paper = Fiche sur papier
party_card_next_roll = Prochain jet : { $bonuses }
party_card_has_choice = A un choix à faire
party_card_has_debt = A un coût à payer
party_card_choices = Choix en attente
asset_card_renamed = { $name } ({ $card })
asset_card_rarity = rareté : { $name }
asset_card_more_reminders = { $more ->
    [one] { $more } autre peut
   *[other] { $more } autres peuvent
} servir : `/asset show`
asset_card_used = n°{ $number } utilisée
asset_card_ability = n°{ $number } : { $text }
asset_card_burden = un handicap
asset_card_not_ready = **indisponible**
asset_card_not_installed = Sa carte n’est pas installée ici.
asset_card_list_empty = Aucun pour l’instant. `/asset add` en ajoute un à la fiche.
asset_card_list_title = Atouts
asset_card_first_ability = Avec quelle capacité commencez-vous ?
asset_card_reminder = Rappel : { $ability }
oracle_card_title = Consulter l’oracle : { $is_match ->
    [true] { $yes ->
        [true] Oui, avec un double
       *[false] Non, avec un double
    }
   *[false] { $yes ->
        [true] Oui
       *[false] Non
    }
}
oracle_card_roll = { odds_label } : **{ $roll }** au dé, il fallait { $needed } ou plus.
oracle_card_match = *La réponse est extrême, ou amène un rebondissement.*
oracle_card_worse = { $result } *(en pire)*
oracle_card_credit = Table { $credit }
oracle_card_again = Relancer
oracle_card_reveal = En révéler un sur les cartes du site
homebrew_card_table = - { $name } : { $dice }, { $count } lignes, de « { $first } » à « { $last } »
homebrew_card_table_of_one = - { $name } : { $dice }, 1 ligne, { $row }
homebrew_card_credit_with_authors = du pack maison { $pack }, par { $authors }
homebrew_card_credit = du pack maison { $pack }
homebrew_card_replaces = Sur ce serveur, il remplace { $names }.
homebrew_card_missing_tables = Il renvoie à des tables qu’aucun pack n’a encore ici : { $names }. D’ici là, ces jets sont ignorés.
homebrew_card_available = La saisie automatique les propose désormais, sur ce serveur seulement.
homebrew_card_left_out = Écarté : { $fault }
homebrew_card_left_out_file = Le fichier joint contient toute la liste.
homebrew_card_sample = Un jet d’essai sur { $name }, { $roll } : **{ $result }**
homebrew_card_removed = Le pack **{ $name }** est retiré. Un site qui utilise ses cartes reste jouable, sur les tables générales.
homebrew_card_removed_title = Contenu maison retiré
homebrew_card_list_empty = Ce serveur n’en a pas. `/homebrew add` accepte un fichier de table ou de pack.
homebrew_card_list_title = Contenu maison
reference_rarity = Renforce { $asset }, pour { $cost } en expérience.
reference_rarity_of_unknown_asset = Renforce un atout, pour { $cost } en expérience.
reference_footer = { $kind ->
    [move] Action
    [theme] Thème
    [domain] Domaine
    [asset] Atout
    [foe] Ennemi
    [site] Site
   *[rarity] Rareté
}, { $credit }
reference_credit_adapted = d’après les règles de Shawn Tomkin, CC BY 4.0
reference_credit_own = dans les mots du bot
reference_credit_non_commercial = par Shawn Tomkin, CC BY-NC-SA 4.0
reference_credit_official = par Shawn Tomkin, CC BY 4.0
reference_share = Montrer à la table
reference_features = Caractéristiques
reference_dangers = Dangers
reference_manual_ability = { $is_partly_applied ->
    [true] Le bot en applique une partie. À vous d’appliquer le reste.
   *[false] Rappel : c’est à vous de l’appliquer.
}
reference_asset_meter = Jauge : { $name }, jusqu’à { $most }.
reference_foe_rank = **Rang :** { rank_word }
reference_foe_features = **Traits :** { $items }
reference_foe_drives = **Motivations :** { $items }
reference_foe_tactics = **Tactiques :** { $items }
