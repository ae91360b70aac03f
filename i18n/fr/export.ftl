export_danger = Danger
export_opportunity = Opportunité
export_oracle = L’oracle
export_objective_found = L’objectif est trouvé
export_back_in_unknown_site = Retour dans les profondeurs
export_back_in_site = De retour : { $name }
export_vow_ended = La fin d’un vœu : { $name }
export_fight = Un combat : { $name }
export_after_fight = Après le combat
export_scene = Un défi de scène : { $name }
export_returned = Retour : { $name }
export_afterwards = Ensuite
export_named_sojourn = Un séjour : { $name }
export_sojourn = Un séjour
export_named_journey = Un voyage : { $name }
export_journey = Un voyage
export_beginning = Le commencement
export_answer = **{ journal_oracle_answer }.** *({ odds_word })*
export_delved_again = { $who } fait de même ici *({ outcome_word })*.
export_party = Les compagnons
export_tally = { $outcome ->
    [strong] { $count ->
        [one] un coup fort
       *[other] { $count } coups forts
    }
    [weak] { $count ->
        [one] un coup faible
       *[other] { $count } coups faibles
    }
   *[miss] { $count ->
        [one] un échec
       *[other] { $count } échecs
    }
}
export_who = { $people ->
   *[other] { $who }
}
export_run_fighting = { export_who } { $trend ->
    [well] { $people ->
        [one] a
       *[other] ont
    } le dessus au combat
    [badly] { $people ->
        [one] a
       *[other] ont
    } le dessous au combat
   *[mixed] { $people ->
        [one] rend
       *[other] rendent
    } coup pour coup
} *({ $tally })*.
export_run_travelling = { export_who } { $trend ->
    [well] { $people ->
        [one] avale
       *[other] avalent
    } les lieues
    [badly] { $people ->
        [one] va
       *[other] vont
    } de revers en revers sur la route
   *[mixed] { $people ->
        [one] poursuit
       *[other] poursuivent
    } la route, non sans peine
} *({ $tally })*.
export_run_other = { export_who } { $people ->
    [one] affronte
   *[other] affrontent
} épreuve sur épreuve, { $trend ->
    [well] avec bonheur
    [badly] sans grand succès
   *[mixed] avec des fortunes diverses
} *({ $moves } : { $tally })*.
export_run_attempts = { export_who } { $people ->
    [one] cherche
   *[other] cherchent
} plus d’une fois un passage *({ $tally })*.
export_area = « { $area } »
export_run_areas = { export_who } { $people ->
    [one] arrive
   *[other] arrivent
} ici en passant par { $areas } *({ $tally })*.
export_run_many_areas = { export_who } { $people ->
    [one] arrive
   *[other] arrivent
} ici après { $count } autres zones *({ $tally })*.
export_run_milestones = Les jalons se succèdent pour le vœu « **{ $name }** ».
export_default_title = Journal d’explorations
export_credit = Tenu par delvebot. { help_credit }
export_cast = Les personnages
export_truths = Les vérités de ce monde
export_status = Où en sont les choses
export_played_by = rôle tenu par { $player }
export_lost = disparition le { $date }
export_site_caption = { $nature }, { rank_word }
export_track_caption = { track_kind_word } { rank_word }
export_threat_caption = menace
export_menace = péril { $menace } sur 10
export_stats = Vivacité { $edge }, cœur { $heart }, fer { $iron }, ombre { $shadow }, astuce { $wits }
export_meters = Élan { $momentum }, santé { $health }, esprit { $spirit }, provisions { $supply }, expérience { $xp }
export_bonds = Liens : { $names }
export_assets = Atouts : { $names }
export_gear = Équipement : { $gear }
export_empty = Rien ne s’est encore passé.
transfer_contents = { $sites ->
    [one] { $sites } site
   *[other] { $sites } sites
}, { $characters ->
    [one] { $characters } personnage
   *[other] { $characters } personnages
} et { $entries ->
    [one] { $entries } entrée
   *[other] { $entries } entrées
} de journal
transfer_story_too_long = Ce journal est trop long pour un seul récit. `/export format:json` en contient davantage.
transfer_forgot_player = Vos données sont effacées de { $games ->
    [one] { $games } partie
   *[other] { $games } parties
}. Si vous rejouez, vous repartez de zéro.
transfer_too_large_title = Le fichier serait trop gros
transfer_too_large = La limite est ici de { $kib } Kio. La partie est intacte, et l’opérateur du bot peut la sauvegarder.
transfer_unreadable_title = Le fichier ne pourrait pas être réimporté
transfer_unreadable = Il n’a donc pas été écrit. { $why } La partie est intacte, et l’opérateur du bot peut la sauvegarder.
transfer_markdown_hint = Il s’ouvre dans Obsidian ou dans tout éditeur de texte.
transfer_json_hint = `/import` l’accepte, dans tout salon, sur tout delvebot.
transfer_exported = Ce fichier contient { $contents }. { $hint }
transfer_exported_title = Export
transfer_import_question = Le fichier contient { $contents }. Il remplace tout ici : sites, personnages et journal. `/undo` peut les rétablir.
transfer_import_question_title = Remplacer cette partie ?
transfer_import_confirm = Oui, la remplacer
transfer_imported_title = Partie importée
transfer_imported = Elle compte { $contents }.
transfer_terminal_characters = Des personnages ont été créés dans un terminal. Reprenez le vôtre avec `/character bring`.
transfer_forget_player_question = Dans **toutes** les parties de ce bot, ceci efface votre nom, vos personnages, vos stats, vos textes et toute mention de vous. Vos actes restent dans les journaux, attribués à « quelqu’un ». Les messages déjà sur Discord restent. C’est irréversible.
transfer_forget_player_title = Effacer vos données ?
transfer_forget_player_confirm = Oui, oubliez-moi
transfer_forgot_player_title = Données effacées
transfer_game_changed = La partie a changé depuis la question : rien n’a été effacé.
transfer_forget_game_title = Effacer cette partie ?
transfer_forget_game_question = Ceci efface ses sites, tous ses personnages, son journal et son historique. C’est irréversible : `/export` permet d’en garder d’abord une copie.
transfer_forget_game_confirm = Oui, effacer la partie
transfer_forgot_game_title = Partie effacée
transfer_forgot_game = { $name } a effacé pour de bon la partie de ce salon. `/discover-site` en commence une nouvelle.
