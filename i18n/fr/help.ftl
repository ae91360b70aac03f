help_credit = Ironsworn et Ironsworn: Delve sont de Shawn Tomkin (<https://ironswornrpg.com>), utilisés sous licence CC BY 4.0 (<https://creativecommons.org/licenses/by/4.0/>). Le texte officiel provient de Datasworn. Ce bot n’est pas officiel.
help_topic_site = Le site
help_topic_party = Le groupe
help_topic_moves = Actions et pistes
help_topic_story = L’histoire
help_topic_reference = Oracles et références
help_welcome_title = Ironsworn: Delve
help_welcome =
    Un jeu narratif où l’on s’aventure en des lieux dangereux, en solo ou entre amis. Vous décidez des actes de votre héros, et le bot lance les dés.
    Vous débutez ? Appuyez sur **Commencer** ou tapez { $start }. Une exploration rapide vous donne un héros, et vous apprend le jeu en route.
help_any_time_title = À tout moment
help_any_time =
    { $status } fait le point.
    { $undo } annule une erreur.
    { $rules } explique un mot ou une action.
    { $oracle } donne une idée.
help_veteran_title = Si vous connaissez le jeu
help_veteran = { $discover } ouvre aussitôt un site, et { $create } crée une fiche.
help_topics_below = Chaque sujet ci-dessous liste ses commandes.
help_about_title = Crédits et vie privée
help_page = Page { $page } sur { $pages }
help_other_topic = Autre sujet
help_overview = Vue d’ensemble
help_official_text = Le texte officiel d’Ironsworn et de Delve.
help_built_in_text = Le texte intégré, aux actions adaptées des livres. L’opérateur peut ajouter celui des livres avec `delvebot content install`.
help_stored =
    Les sites, fiches, journal et 50 dernières actions de chaque partie, avec les identifiants et noms Discord de ses joueurs, et le contenu maison de ce serveur. Le bot ne lit aucun message. { $forget_me } et { $forget_game } effacent pour de bon.
    Une partie est aussi effacée { $days } jours après que Discord a signalé au bot la suppression de son salon, ou le départ du bot de son serveur. Discord ne le fait jamais pour un MP, un serveur qui n’a pas ajouté le bot ou un salon que le bot ne voit pas : ces parties restent jusqu’à ce qu’on y utilise { $forget_game }.
help_stored_title = Ce qui est enregistré
help_text_title = Texte utilisé
