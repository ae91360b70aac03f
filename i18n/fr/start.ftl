cmd_start = Commencez ici : une exploration rapide qui apprend le jeu, ou une nouvelle campagne
start_playing = Commencer
start_title = Ironsworn: Delve
start_title_again = Et ensuite ?
start_what_it_is = Vous prononcez un vœu et bravez un lieu dangereux pour le tenir. Le bot lance les dés et connaît les règles.
start_quick_delve = Exploration rapide
start_quick_delve_is = **Exploration rapide :** un héros tout prêt et une courte aventure. Rien à lire avant.
start_campaign = Nouvelle campagne
start_campaign_is = **Nouvelle campagne :** créez votre monde, vos personnages et votre premier vœu.
start_adds_to_the_game = L’une comme l’autre s’ajoute à cette partie, sans rien remplacer.
quick_take_a_hero = Prendre un héros tout prêt
quick_heroes_title = Qui êtes-vous ?
quick_hero = **{ $name }**, { $approach ->
    [edge] agile
    [heart] brave
    [shadow] fourbe
    [wits] sagace
   *[iron] robuste
}. { $line }
quick_heroes_note = Tous font l’affaire. Vos amis pourront vous rejoindre sur le site.
quick_hero_title = Vous êtes { $name }
quick_hero_stat = { approach_word } { $value }
quick_join = Rejoindre
quick_join_question = Faire entrer { $name } dans le site ({ $site }), et partager le vœu ?
quick_join_as = Jouer { $name }
quick_joined_title = Le groupe s’agrandit
quick_joined = { $name } rejoint l’exploration, et partage le vœu.
quick_hook_vow = En faites-vous le vœu ? **{ $vow }.**
quick_hook_sets_aside = Entrer met de côté le site actuel ({ $name }). Vous pourrez y revenir.
quick_hook_accept = Jurer et entrer
quick_hook_another = Un autre site
quick_hook_choose = Choisir un site…
quick_begun_title = En route : { $name }
quick_begun = Choisissez comment traverser la zone. Chaque zone franchie remplit des cases ci-dessous, et vous rapproche de l’objectif. Le premier bouton est toujours un bon choix.
quick_vow = Votre vœu : **{ $vow }**
quick_denizens = Qui vit ici : { $denizens }
quick_milestone = **Jalon :** { $milestone ->
    [halfway] vous voilà au cœur du site
    [found] vous l’avez trouvé
   *[out] vous voilà dehors
}. Votre vœu est à { boxes_count } sur 10.
quick_guardian = { $name } se dresse entre vous et la sortie.
quick_swear_quest = Jurer la quête exigée
quick_quest_name = Payer ma dette aux ténèbres qui m’ont laissé partir
quick_closing_title = { $name } : { $ending ->
    [escaped] vous en réchappez
    [gave_up] vous renoncez
    [died] vous y mourez
    [lost] vous y sombrez
   *[left] vous partez
}
quick_closing_counts = { $areas ->
    [one] { $areas } zone traversée
   *[other] { $areas } zones traversées
} · { $dangers ->
    [one] { $dangers } danger
   *[other] { $dangers } dangers
} · { $fights ->
    [one] { $fights } combat
   *[other] { $fights } combats
}
quick_closing_vow = Votre vœu était : **{ $name }**. Il reste un jet, pour savoir s’il est vraiment accompli : Réaliser votre vœu.
quick_closing_vow_open = Le vœu reste inaccompli, à { boxes_count } sur 10 : **{ $name }.**
quick_keep_playing = Continuer à jouer
quick_keep_playing_is = Continuer à jouer propose une autre aventure ou une campagne.
