refusal_waiting = Il faut d’abord régler ceci.
refusal_waiting_for_leader = { refusal_waiting } Si { $name } n’est pas là, la personne en tête peut le régler.
refusal_waiting_as_leader = { refusal_waiting } Si { $name } n’est pas là, vous pouvez le régler, puisque vous menez.
refusal_not_your_choice = C’est à **{ $name }** de choisir. { $leader_may ->
    [true] En son absence, prenez la tête et choisissez à sa place.
   *[false] Cela ne vous bloque pas.
}
refusal_not_your_choice_title = Ce choix n’est pas le vôtre
refusal_unknown_card = Aucun { card_kind_word } ne s’appelle { $typed }. Essayez { $known }.
refusal_unknown_card_title = { card_kind_label } inconnu
listing_word = { $listing ->
    [lore] entrée du codex
    [site] site
    [table] table
    [topic] sujet
    [pack] pack
    [track] piste
    [character] personnage
    [threat] menace
    [asset] atout
   *[bond] lien
}
listing_with_article = { $listing ->
    [lore] une
    [table] une
    [track] une
    [threat] une
   *[other] un
} { listing_word }
refusal_name_taken = Il y a déjà ici { listing_with_article } qui s’appelle **{ $name }**. Donnez un autre nom.
refusal_correct_by_hand = Corrigez le résultat à la main, ou convenez d’annuler toute la suite avec `/undo`, en partant de la fin.
refusal_built_on = **{ $name }** a agi depuis en s’appuyant sur ce jet. { refusal_correct_by_hand }
refusal_unrepeatable = La partie ou son texte a été remplacé depuis ce jet : impossible de le refaire à l’identique. { refusal_correct_by_hand }
stale_status_follows = Voici où en sont les choses.
stale_no_site = Aucun site actif : `/discover-site` en ouvre un.
stale_title = Ce bouton est périmé
limit_amount = { $most } { $limit ->
    [lore] entrées de codex
    [threats] menaces
    [sites] sites
    [characters] personnages par partie
    [waiting_characters] fiches pour des joueurs qui n’ont pas encore joué ici
    [tracks] pistes en cours
    [assets] atouts par fiche
    [choices] choix en attente par joueur
    [effects] effets à la fois
    [debts] dettes par joueur
    [packs] packs maison
   *[players] joueurs
}
limit_advice = { $limit ->
    [lore] `/lore remove` fait de la place.
    [threats] Faites de la place avec `/threat end`.
    [sites] Faites de la place avec `/site delete`.
    [characters] Faites de la place avec `/character delete` ou `/party remove:`.
    [waiting_characters] Laissez-les d’abord faire une action, ou utilisez `/party remove:`.
    [tracks] Faites de la place avec `/track end`.
    [assets] Faites de la place avec `/asset remove`.
    [choices] Réglez-en : `/party` y mène.
    [effects] Aucune partie n’en produit autant. `/undo` ou `/import` peut remplacer celle-ci.
    [debts] Payez-en, ou ignorez-les.
    [packs] Faites de la place avec `/homebrew remove`.
   *[players] Faites de la place avec `/party remove:`, ou lancez une autre partie dans un fil.
}
refusal_limit_title = La limite est atteinte
refusal_limit = La limite est de { limit_amount }. { limit_advice }
refusal_unlisted = { $typed } ne suffit pas à désigner { listing_with_article } ici.
refusal_pick_from_list = Tapez une partie du nom, et choisissez dans la liste.
refusal_pick_from_built_in = { refusal_pick_from_list } Il y en aura plus si l’opérateur du bot installe le texte officiel.
refusal_pick_character = La liste contient vos personnages des autres salons.
refusal_unlisted_title = Introuvable : { listing_word }
refusal_show_list = Voir la liste
refusal_missing_options_title = Il manque quelque chose
refusal_missing_options = Réessayez, en indiquant { $options }.
refusal_list_sites = Lister les sites
refusal_rule_is_off = La règle optionnelle **{ $rule }** est désactivée dans cette partie. `/settings` l’active.
refusal_not_leader_title = Ce jet revient à la personne en tête
refusal_not_leader = **{ $name }** mène le groupe. Chacun peut prendre la tête.
refusal_waiting_title = Un choix est en attente
refusal_answer_gone_title = Ce n’est plus possible
refusal_answer_gone = Les choses ont changé depuis cette offre. Voici ce qui reste.
refusal_not_your_button_title = Ce bouton n’est pas pour vous
refusal_not_your_button = Il est réservé à **{ $name }**.
refusal_not_your_momentum_title = Ce n’est pas à vous
refusal_not_your_momentum = C’est à **{ $name }** de brûler son élan ou d’utiliser une capacité sur son jet. Comme vous menez, vous pouvez garder le résultat à sa place.
refusal_rule_is_off_title = Cette règle est désactivée
refusal_same_card_title = Deux fois la même carte
refusal_same_card = Un second thème ou domaine doit différer du premier, qui est { $name }.
refusal_nothing_to_map_title = Pas encore de plan
refusal_nothing_to_map = Entrez dans un site avec `/discover-site`. Son plan grandit à mesure que vous explorez.
refusal_already_there_title = Vous y êtes déjà
refusal_already_there = Site actif : **{ $name }**. Pour un nouveau, donnez un autre nom.
refusal_name_taken_title = Ce nom est pris
refusal_already_found_title = L’objectif est trouvé
refusal_already_found = Sortez avec `/escape-depths` ou `/site leave`. Si vous revenez, `/site edit objective:` en donne un autre.
refusal_nothing_to_undo_title = Rien à annuler
refusal_nothing_to_undo = Aucune action antérieure n’est enregistrée. L’annulation remonte de 50 actions au plus, et laisse les notes et messages des autres joueurs.
refusal_nothing_to_redo_title = Rien à rétablir
refusal_nothing_to_redo = `/redo` rétablit ce que `/undo` a annulé, tant qu’aucune autre action n’est faite.
refusal_settled_title = Cette action est acquise
refusal_settled = Elle précède les cinq dernières actions. Pour l’annuler, il faut être { $name } ou avoir « Gérer les messages ».
refusal_removes_sheet_title = Cela retirerait un personnage
refusal_removes_sheet = Pour faire cela à sa fiche, il faut être { $name } ou avoir « Gérer les messages ».
refusal_removes_words_title = Ce texte est d’un autre joueur
refusal_removes_words = Pour le retirer, il faut être { $name } ou avoir « Gérer les messages ».
refusal_edits_unseated_words = Seule la personne qui l’a écrit peut le modifier.
refusal_removes_unseated_words = Pour le retirer, il faut l’avoir écrit ou avoir « Gérer les messages ».
refusal_needs_manage_messages_title = Il faut « Gérer les messages »
refusal_needs_manage_messages = Cela touche d’autres joueurs. Demandez à quelqu’un qui a ici la permission « Gérer les messages ».
refusal_no_roll_title = Aucun jet à refaire
refusal_no_roll = Vous n’avez fait aucun jet dans les 50 dernières actions de cette partie.
refusal_no_second_roll_title = Pas de second jet
refusal_no_second_roll = Votre dernière action n’en a pas entraîné d’autre. Omettez `second`.
refusal_rerolled_title = Une capacité l’a déjà relancé
refusal_rerolled = Le choix des dés à relancer dépendait du jet d’origine. Corrigez le résultat à la main, ou faites `/undo` et relancez avec `dice`.
refusal_no_action_die_title = Ce jet n’avait pas de dé d’action
refusal_no_action_die = Un jet de progrès n’a que ses deux dés de défi.
refusal_built_on_title = Le jeu a avancé
stale_other_game = Il appartient à la partie que ce fil jouait avant le changement par `/campaign` : rien n’a été fait.
stale_discovery = Un site a été découvert depuis.
stale_form = Vous avez déjà envoyé ce formulaire, ou joué depuis son ouverture.
stale_attempt = Le groupe a déjà tenté cette zone.
stale_moment = Vous avez fait une action depuis.
stale_last_action = Une autre action a eu lieu depuis. `/undo` annule la plus récente.
stale_choice = Ce choix a été réglé, ou a expiré.
stale_roll = Seul votre dernier jet peut être modifié.
stale_site = Ce site n’existe plus.
stale_track = Cette piste est close.
stale_threat = Cette menace a pris fin.
stale_asset = Cet atout n’est plus sur la fiche.
stale_player = Ce joueur a quitté la partie.
stale_text = Le pack dont il venait a été retiré.
stale_file = Ce fichier n’est plus en attente. Renvoyez-le.
stale_held = Cette commande a été exécutée, ou une autre a pris sa place.
refusal_has_sheet = { $player } joue déjà **{ $name }** ici. `/character give` ou `/character delete` fait de la place.
refusal_blocked_title = Handicap : { debility_word }
refusal_blocked = Le handicap « { debility_word } » empêche tout gain en { meter_word }. Quand l’histoire le permet, utilisez `/debility clear`.
refusal_ability_not_marked = La capacité **{ $ability }** n’est pas marquée. `/asset advance` la marque.
refusal_ability_not_ready = **{ $ability }** est indisponible, ou n’a plus de santé.
refusal_ability_boasted = { $ability } dépend d’un équipement dont vous avez juré, par bravade, de vous passer. Vous le retrouverez à la fin du combat.
refusal_ability_used_in_fight = **{ $ability }** a déjà servi dans ce combat.
refusal_ability_used = **{ $ability }** ne sert qu’une fois, et a déjà servi.
refusal_ability_not_here = **{ $ability }** ne s’applique pas à l’action { $name } en l’état, ou avec cette stat.
refusal_read_assets = Lire vos atouts
refusal_too_few_failures = Il faut six cases pleines d’erreurs.
refusal_no_track_title = Aucune piste en cours
refusal_no_track_of_kind_title = Aucun { track_kind_word } en cours
refusal_no_track = `/track create` en commence une. Pour un jet de progrès sur une piste tenue sur papier, donnez à `/move` l’option `progress`.
refusal_which_ability_to_mark = Indiquez l’option `mark`.
refusal_no_own_sheet_title = Vous n’avez pas de fiche ici
refusal_no_own_sheet = Créez-en une avec `/character create`, ou copiez-en une avec `/character bring`.
refusal_no_sheet_title = Pas de fiche
refusal_no_sheet = Ce joueur n’a pas de fiche dans cette partie. `/party` montre qui en a.
refusal_not_in_party_title = Pas dans le groupe
refusal_not_in_party = Ce joueur n’a pas de place dans cette partie. `/party` montre qui en a.
refusal_has_sheet_title = Un personnage chacun
refusal_already_marked_title = Déjà marqué
refusal_already_marked = Vous avez déjà le handicap « { debility_word } », qui ne se marque qu’une fois.
refusal_not_marked_title = Non marqué
refusal_not_marked = Vous n’avez pas le handicap « { debility_word } ».
refusal_above_maximum_title = Au-delà du maximum
refusal_above_maximum = En l’état, cette jauge monte jusqu’à { $most }.
refusal_too_little_experience_title = Pas assez d’expérience
refusal_too_little_experience = Vous en avez { $xp } à dépenser.
refusal_too_few_failures_title = Pas assez d’erreurs
refusal_unusable_ability_title = Cette capacité est inutilisable
refusal_which_ability_title = Quelle capacité ?
refusal_which_ability = Donnez son numéro, comme dans « { $name } 1 ».
refusal_which_companion_title = Quel compagnon ?
refusal_which_companion = Indiquez l’option `companion`.
refusal_unknown_asset_title = Atout inconnu
refusal_unknown_asset = Aucune carte ne s’appelle { $typed }.
refusal_nothing_to_learn_title = Déjà marquée
refusal_nothing_to_learn = **{ $name }** a déjà cette capacité.
refusal_no_bond_counts_title = Aucun lien ne compte ici
refusal_no_bond_counts = Un lien n’ajoute rien à l’action { $name }.
refusal_named_bonds_title = Ces liens ont un nom
refusal_named_bonds = Liens nommés parmi vos coches : { $count }. `/bond remove` en efface un.
refusal_no_companion_title = Ce n’est pas un compagnon
refusal_no_companion = **{ $name }** n’a pas de santé à modifier.
refusal_no_rarity_title = Vous n’avez pas de rareté
refusal_no_rarity = Ajoutez-en une à un atout avec `/asset edit rarity:`.
refusal_rarity_title = Impossible de prendre cette rareté
refusal_rarity_needs_asset = **{ $rarity }** renforce { $asset }, qui n’est pas sur votre fiche. Prenez d’abord cet atout.
refusal_has_rarity = { $asset } a déjà une rareté : **{ $rarity }**. `/asset edit rarity:none` la retire.
refusal_no_supply_title = Les sacs sont vides
refusal_no_supply = Vérifier votre équipement demande au moins 1 provision, et le groupe en a 0.
refusal_aid_self_title = On ne s’aide pas soi-même
refusal_aid_self = Nommez un autre joueur avec `/aid-ally ally:`, ou choisissez S’emparer d’un avantage avec `/move`.
refusal_nobody_to_aid_title = Personne à aider
refusal_nobody_to_aid = Personne d’autre n’a encore joué ici. Nommez un ami avec `/aid-ally ally:`, ou choisissez S’emparer d’un avantage pour vous-même.
refusal_already_aided_title = Vous avez déjà aidé à ce jet
refusal_already_aided = Chacun n’aide qu’une fois par jet. Vous pourrez de nouveau aider **{ $name }** après son jet.
refusal_which_track_title = Quelle piste ?
refusal_which_track = Plusieurs sont en cours. Indiquez l’option `track`.
refusal_vow_shared_title = C’est déjà votre vœu
refusal_vow_shared = Vous en partagez l’expérience, et le coût de son abandon.
refusal_no_threat_title = Aucune menace active
refusal_no_threat = Créez-en une avec `/threat create`.
refusal_which_threat_title = Quelle menace ?
refusal_which_threat = Plusieurs sont actives. Choisissez-en une.
refusal_threat_has_won_title = Son péril est à son comble
refusal_threat_has_won = La menace **{ $name }** a gagné. Il faut Abandonner votre vœu, ou utiliser `/threat end`.
refusal_no_initiative_title = Vous n’avez pas l’initiative
refusal_no_initiative = Il la faut pour Frapper. Choisissez Riposter, ou Renverser la situation. Si un atout vous l’a donnée, utilisez `/track edit initiative:true`.
refusal_quest_rank_title = Cette quête ne vaut pas une vie
refusal_quest_rank = La quête qui suit Faire face à la mort ou Faire face à la désolation doit être redoutable ou extrême.
refusal_tide_turned_title = Vous avez déjà renversé la situation
refusal_tide_turned = Chaque personnage ne le peut qu’une fois par combat, quel que soit le nombre d’ennemis.
refusal_no_countdown_title = Cette piste n’a pas de décompte
refusal_no_countdown = Seul un défi de scène en a un. `/track create kind:scene` en commence un.
refusal_no_pack_title = Cela ne peut pas être une bande
refusal_pack_rank = Les membres d’une bande sont pénibles ou dangereux. Donnez sa propre piste à un ennemi plus fort.
refusal_no_new_pack = Une bande se forme une fois, au début du combat : utilisez `pack` pour Plonger dans la mêlée contre un nouvel ennemi. `/track edit` change le rang d’un combat en cours.
refusal_ask_own_card = Non, c’est une carte à moi
refusal_ask_did_you_mean = Pensiez-vous à l’une de celles-ci ?
refusal_ask_which_track = Plusieurs sont en cours. Choisissez.
refusal_ask_lead_and_roll = Mener et lancer
misuse_dice =
    { $why } Rien n’a été lancé.
    Tapez les nombres dans l’ordre du jet : le dé d’action, les deux dés de défi, puis chaque d100, comme `4 3 9 22`.
misuse_unfit_post = Le bot ne peut pas l’enregistrer : { $cause }.
misuse_unknown_command = La commande { $typed } n’existe pas. `/help` les liste toutes.
misuse_misspelt_command = La commande { $typed } n’existe pas. Vouliez-vous dire { $near } ?
misuse_dice_not_a_number = { $typed } n’est pas une face de dé.
misuse_dice_too_many = On ne peut taper que { $most } dés à la fois.
misuse_dice_impossible = Le dé numéro { $position } est un d{ $sides }, qui ne peut pas faire { $face }.
misuse_unknown_move = { $typed } ne désigne pas une action précise. Tapez une partie de son nom, et choisissez dans la liste.
misuse_unknown_option = L’option { $typed } n’existe pas.
misuse_missing_option = L’option `{ $option }` est requise.
misuse_nothing_given = Indiquez au moins une option à changer.
misuse_too_long = `{ $option }` a { $length } caractères, et la limite est de { $most }.
misuse_invalid = `{ $option }` doit être { $expected }, et non { $typed }.
misuse_which_table_title = Quelle table ?
misuse_which_table = Rien n’a été lancé pour { $typed }. Un bouton lance les dés du bot.
misuse_more_tables = Voici les plus probables sur { $count }. Précisez le nom pour en voir une autre.
misuse_dice_title = Ces dés sont impossibles
misuse_not_your_post_title = Ce n’est pas votre message
misuse_not_your_post = Chaque joueur ajoute ses propres mots, pour pouvoir aussi les effacer.
misuse_unfit_post_title = Ce message ne peut être gardé
misuse_general_title = Impossible tel quel
misuse_foreign_button_title = Ce bouton est inconnu ici
misuse_foreign_button = Il ne vient pas de cette version du bot. Rien n’a changé.
expects_text = un texte de { $most } caractères au plus
expects_number = un entier de { $least } à { $most }
expects_flag = `true` ou `false`
expects_player = un joueur
expects_file = un fichier
expects_lookup = un nom, avec saisie automatique
failure_partly_forgotten = Vos données sont effacées de { $erased ->
    [one] { $erased } partie
   *[other] { $erased } parties
}. Dans { $unfinished ->
    [one] { $unfinished } autre
   *[other] { $unfinished } autres
}, les données n’ont pu être lues ou modifiées, et il peut en rester des vôtres. Réessayez plus tard, ou contactez l’opérateur du bot, dont le journal nomme les salons.
failure_partly_forgotten_title = Effacement partiel
failure_title = Un problème est survenu
failure_text = { $cause } Rien n’a changé. Réessayez, et si cela persiste, donnez cette référence à l’opérateur du bot : `{ $reference }`
failure_busy_title = Le bot est occupé
failure_busy = Rien n’a changé. Réessayez dans un instant.
failure_done_late_title = C’est fait
failure_done_late = Cela a pris un moment. Le résultat suit.
failure_already_counted_title = C’est déjà compté
failure_already_counted = Discord l’a transmis deux fois, et cela ne compte qu’une fois.
failure_bad_file_title = Ce fichier est inutilisable
failure_bad_file = { $name } : { $fault } Rien n’a changé.
failure_over_limit = il y a plus de { limit_amount }
failure_cause_disk_full = Le disque du bot est plein.
failure_cause_disk = Le bot ne peut pas écrire sur son disque, ou le lire.
failure_cause_read_only = Le bot ne peut pas écrire dans sa base de données.
failure_cause_unreadable = Les données de cette partie sont illisibles, et ont été laissées telles quelles.
failure_cause_newer = Une version plus récente du bot a enregistré cette partie.
failure_cause_bug = L’erreur vient du bot, pas de vous.
refusal_form_text_attached = C’est dans le fichier joint.
refusal_form_text_title = Ce que vous avez écrit
