journal_move = { $made ->
    [face_danger] { $outcome ->
        [strong] { $who } s’en sort
        [weak] { $who } s’en sort, non sans mal
       *[miss] Cela tourne mal pour { $who }
    }
    [secure_an_advantage] { $outcome ->
        [strong] { $who } prend le dessus
        [weak] { $who } trouve un bref avantage
       *[miss] { $who } tente sa chance, en vain
    }
    [aid_your_ally] { $outcome ->
        [strong] { $who } est d’un grand secours
        [weak] { $who } aide un peu
       *[miss] { $who } tente d’aider, en vain
    }
    [gather_information] { $outcome ->
        [strong] { $who } y voit plus clair
        [weak] { $who } en apprend assez pour tout embrouiller
       *[miss] { $who } découvre une vérité fâcheuse
    }
    [heal] { $outcome ->
        [strong] { $who } soigne bien les plaies
        [weak] { $who } soigne les plaies, et cela prend du temps
       *[miss] { $who } ne peut rien pour les plaies
    }
    [resupply] { $outcome ->
        [strong] { $who } remplit les sacs
        [weak] { $who } glane quelques vivres
       *[miss] { $who } ne trouve rien à manger
    }
    [make_camp] { $outcome ->
        [strong] { $who } monte le camp, et le repos est bon
        [weak] { $who } monte un camp précaire
       *[miss] { $who } monte le camp, sans trouver le repos
    }
    [undertake_a_journey] { $outcome ->
        [strong] { $who } avance bon train
        [weak] { $who } avance, et les sacs s’allègent
       *[miss] { $who } se heurte à un obstacle
    }
    [reach_your_destination] { $outcome ->
        [strong] La route finit bien
        [weak] La route finit sur de nouveaux ennuis
       *[miss] La route n’était pas la bonne
    }
    [enter_the_fray] { $outcome ->
        [strong] { $who } est déjà en garde
        [weak] { $who } se met en garde de justesse
       *[miss] { $who } se fait surprendre
    }
    [strike] { $outcome ->
        [strong] { $who } frappe fort
        [weak] { $who } frappe, et se découvre
       *[miss] { $who } frappe dans le vide
    }
    [clash] { $outcome ->
        [strong] { $who } remporte l’échange
        [weak] { $who } donne un coup et en prend un
       *[miss] { $who } a le dessous
    }
    [end_the_fight] { $outcome ->
        [strong] { $who } en finit
        [weak] { $who } en finit, non sans mal
       *[miss] { $who } tente d’en finir, et perd
    }
    [battle] { $outcome ->
        [strong] { $who } l’emporte
        [weak] { $who } l’emporte, en y mettant le prix
       *[miss] { $who } essuie une défaite
    }
    [endure_harm] { $outcome ->
        [strong] { $who } encaisse sans plier
        [weak] { $who } encaisse, et continue
       *[miss] { $who } chancelle sous le coup
    }
    [endure_stress] { $outcome ->
        [strong] { $who } garde son sang-froid
        [weak] { $who } tient sous la pression
       *[miss] { $who } accuse le coup
    }
    [companion_endure_harm] { $outcome ->
        [strong] { $who } voit son compagnon tomber, puis se relever
        [weak] { $who } voit son compagnon malmené
       *[miss] { $who } voit son compagnon gravement blessé
    }
    [face_death] { $outcome ->
        [strong] La Mort renvoie { $who }
        [weak] La Mort propose un marché à { $who }
       *[miss] La Mort emporte { $who }
    }
    [face_desolation] { $outcome ->
        [strong] { $who } tient bon au bord du gouffre
        [weak] Au bord du gouffre, { $who } voit une chose affreuse
       *[miss] { $who } bascule dans le gouffre
    }
    [swear_an_iron_vow] { $outcome ->
        [strong] { $who } jure sur le fer, et sait par où commencer
        [weak] { $who } jure sur le fer, la tête pleine de questions
       *[miss] { $who } jure sur le fer, et aussitôt la voie se ferme
    }
    [fulfill_your_vow] { $outcome ->
        [strong] { $who } va jusqu’au bout
        [weak] { $who } va jusqu’au bout, et découvre que ce n’est pas tout
       *[miss] Tout s’effondre pour { $who }
    }
    [compel] { $outcome ->
        [strong] { $who } obtient gain de cause
        [weak] { $who } obtient gain de cause, avec une contrepartie
       *[miss] { $who } essuie un refus
    }
    [sojourn] { $outcome ->
        [strong] { $who } reçoit bon accueil
        [weak] { $who } trouve le peu d’aide qu’il y a
       *[miss] { $who } trouve porte close
    }
    [sojourn_focus] { $outcome ->
        [strong] { $who } tire grand profit du séjour
        [weak] { $who } tire quelque profit du séjour
       *[miss] Le séjour tourne mal pour { $who }
    }
    [resolve_the_scene] { $outcome ->
        [strong] { $who } en vient à bout
        [weak] { $who } en vient à bout, en y mettant le prix
       *[miss] { $who } échoue, et le paie cher
    }
    [draw_the_circle] { $outcome ->
        [strong] { $who } entre dans le cercle d’un pas sûr
        [weak] { $who } entre dans le cercle
       *[miss] { $who } entre dans le cercle en mauvaise posture
    }
    [forge_a_bond] { $outcome ->
        [strong] { $who } gagne leur confiance
        [weak] { $who } doit d’abord faire ses preuves
       *[miss] { $who } se fait éconduire
    }
    [test_your_bond] { $outcome ->
        [strong] { $who } voit son lien sortir grandi de l’épreuve
        [weak] { $who } doit prouver sa loyauté
       *[miss] { $who } voit son lien se briser
    }
    [write_your_epilogue] { $outcome ->
        [strong] { $who } finit ses jours comme espéré
        [weak] { $who } voit sa vie prendre un tour inattendu
       *[miss] { $who } voit ses craintes se réaliser
    }
    [check_your_gear] { $outcome ->
        [strong] { $who } a juste ce qu’il faut
        [weak] { $who } finit par dénicher ce qu’il faut
       *[miss] { $who } fouille les sacs en vain
    }
    [locate_your_objective] { $outcome ->
        [strong] { $who } va droit au but
        [weak] { $who } touche au but, non sans ennuis
       *[miss] { $who } cherchait au mauvais endroit
    }
    [escape_the_depths] { $outcome ->
        [strong] { $who } trouve la sortie
        [weak] { $who } trouve une sortie, en y mettant le prix
       *[miss] { $who } trouve la sortie barrée
    }
    [learn_from_your_failures] { $outcome ->
        [strong] { $who } décide de changer
        [weak] { $who } en tire la leçon
       *[miss] { $who } en tire la mauvaise leçon
    }
    [pay_the_price] { $who } paie le prix
    [turn_the_tide] { $who } risque tout pour renverser la situation
    [take_a_hiatus] { $party ->
        [true] Le groupe
       *[false] { $who }
    } prend un long repos
   *[other] { $outcome ->
        [strong] Cela tourne bien pour { $who }
        [weak] Cela ne réussit qu’à moitié pour { $who }
       *[miss] Cela tourne mal pour { $who }
    }
}
journal_manner = { $approach ->
    [edge] en hâte
    [shadow] sans bruit
   *[wits] l’œil aux aguets
}
journal_oracle_answer = { $is_match ->
    [true] { $yes ->
        [true] Oui, avec un rebondissement
       *[false] Non, avec un rebondissement
    }
   *[false] { $yes ->
        [true] Oui
       *[false] Non
    }
}
journal_date = { $day ->
    [1] 1er
   *[other] { $day }
} { $month ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[12] décembre
} { $year }
journal_undated = Sans date
journal_discovered = { $party ->
    [true] Le groupe
   *[false] { $who }
} atteint un site : **{ $name }** ({ $nature }, { rank_word }).
journal_objective = L’objectif : { $objective }
journal_returned_with_loss = { $party ->
    [true] Le groupe
   *[false] { $who }
} retrouve **{ $name }**, avec du terrain à regagner.
journal_returned = { $party ->
    [true] Le groupe
   *[false] { $who }
} retrouve **{ $name }**.
journal_left = { $party ->
    [true] Le groupe
   *[false] { $who }
} quitte **{ $name }**.
journal_led = { $who } prend la tête.
journal_delved = { $who } avance { journal_manner }, { $outcome ->
    [strong] et la voie s’ouvre
    [weak] mais le chemin est incertain
   *[miss] mais sans succès
} *({ outcome_word })*.
journal_lost_ground = { $party ->
    [true] Le groupe
   *[false] { $who }
} perd du terrain.
journal_went_deeper = { $party ->
    [true] Le groupe
   *[false] { $who }
} s’enfonce plus avant.
journal_deepened = { $party ->
    [true] Le groupe
   *[false] { $who }
} persévère, et le site se révèle { rank_word }.
journal_danger = **Danger :** { $text }
journal_denizen = { $party ->
    [true] Le groupe
   *[false] { $who }
} fait une rencontre : **{ $name }**.
journal_opportunity = **Opportunité :** { $text }
journal_other_opportunity = **Ou plutôt :** { $text }
journal_transition = Le { card_kind_word } devient **{ $name }**.
journal_found = { $party ->
    [true] **Le groupe trouve l’objectif.**
   *[false] **{ $who } trouve l’objectif.**
}
journal_unrolled_move = { journal_move }.
journal_unnamed_move = { journal_move } *({ outcome_word })*.
journal_rolled_move = { journal_move } *({ move_name }, { outcome_word }{ $burned ->
    [true] , en brûlant l’élan
   *[false] {""}
})*.
journal_own_move = { $who } fait appel à son atout { $name }, { $outcome ->
    [strong] qui répond
    [weak] qui répond à demi
   *[miss] et cela tourne mal
} *({ outcome_word })*.
journal_aided = { $who } vient aider { $name }.
journal_aid_rolled = { $outcome ->
    [strong] { $who } aide beaucoup { $name }
    [weak] { $who } aide un peu { $name }
   *[miss] { $who } tente d’aider { $name }, en vain
} *({ move_name }, { outcome_word })*.
journal_price = Le prix pour { $who } : { $text }
journal_table_row = Ce qu’il en advient : { $text }
journal_track_renamed = **{ $from }** s’appelle désormais **{ $to }**.
journal_paid = Le prix pour { $who } : { $pick ->
    [out_harmed] des dégâts
    [harm] des dégâts
    [out_shaken] du stress
    [stress] du stress
    [out_late] un retard coûteux
    [out_without] un bien abandonné
    [out_in_trouble] une complication
    [out_hunted] un habitant rancunier
    [new_threat] le pire est à venir
    [collateral] un être ou un bien cher en pâtit
    [lost_goal] un but est perdu
    [vengeance] on crie vengeance
   *[other] { $label }
}.
journal_meter_left = { $who } tombe à { $left } en { meter_word }.
journal_hurt = { $who } accuse le coup, et tombe à { $left } en santé.
journal_worn_down = { $who } s’épuise, et tombe à { $left } en { meter_word }.
journal_debility = { $marked ->
    [true] { $who } subit un handicap : { debility_word }.
   *[false] { $who } se remet d’un handicap : { debility_word }.
}
journal_joined = { $party ->
    [true] **{ $who }** rejoint le groupe.
   *[false] **{ $who }** entre dans l’histoire.
}
journal_track_begun = { $kind ->
    [fight] Un combat s’engage : **{ $name }** ({ rank_word }).
    [scene] Un défi de scène commence : **{ $name }** ({ rank_word }).
    [journey] { $who } part en voyage : **{ $name }** ({ rank_word }).
   *[vow] { $who } prononce un vœu : **{ $name }** ({ rank_word }).
}
journal_milestone = C’est un jalon pour le vœu « **{ $name }** ».
journal_foe_harmed = L’ennemi est touché : **{ $name }**.
journal_track_marked = Les choses avancent : **{ $name }**.
journal_threat = { $menace ->
    [0] Une menace s’éveille : **{ $name }**.
    [10] La menace l’emporte : **{ $name }**.
   *[other] La menace se rapproche : **{ $name }** *(péril { $menace } sur 10)*.
}
journal_no_question = On consulte l’oracle.
journal_asked = { $question } **{ journal_oracle_answer }.** *({ odds_word })*
journal_consulted = { $table } : **{ $result }**
journal_earned = { $who } gagne { $xp } en expérience.
journal_learned = { $who } dépense de l’expérience pour **{ $name }**.
journal_bonded_with = { $is_rolled ->
    [true] { $who } forge un lien avec **{ $name }**.
   *[false] { $who } a un lien avec **{ $name }**.
}
journal_bonded = { $who } noue un lien.
journal_bond_broken = Le lien entre { $who } et **{ $name }** se rompt.
journal_bond_lost = { $who } perd un lien.
journal_companion_died = **{ $name }** meurt.
journal_perished = **Ainsi finit { $who }.**
journal_vow_fulfilled = Le vœu « **{ $name }** » est réalisé.
journal_vow_partly_fulfilled = Le vœu « **{ $name }** » est réalisé, tant bien que mal.
journal_vow_forsaken = Le vœu « **{ $name }** » est abandonné.
journal_vow_ended = Le vœu « **{ $name }** » est mis de côté.
journal_fight_lost = Le combat est perdu : **{ $name }**.
journal_fight_won = Le combat est gagné : **{ $name }**.
journal_fight_ended = Ainsi finit le combat : **{ $name }**.
journal_journey_completed = Le voyage s’achève : **{ $name }**.
journal_journey_ended = Le voyage ne va pas plus loin : **{ $name }**.
journal_scene_won = Le défi « **{ $name }** » se solde par un succès.
journal_scene_failed = Le défi « **{ $name }** » se solde par un échec.
journal_scene_ended = Le défi « **{ $name }** » s’achève sans rien trancher.
journal_countdown = { $boxes ->
    [4] Le temps est écoulé pour le défi « **{ $name }** ».
   *[other] Le décompte du défi « **{ $name }** » est à { $boxes } sur 4.
}
journal_pack = **{ $name }** : l’ennemi vient en { $size ->
    [small] petite
   *[large] grande
} bande ({ rank_word }).
journal_page_title = Journal
journal_page_dates = { $first } – { $last }
journal_page_empty = Rien ne s’est encore passé. Le journal s’écrit à mesure que vous jouez, et `/note` y ajoute vos lignes.
journal_page_earlier = Avant
journal_page_later = Après
journal_page_latest = Fin
journal_page_recent_title = Dernièrement
journal_page_resume = Là où vous en étiez
journal_page_waiting = Ce qui vous attend
recap_vow = { $name } · { rank_word } · { $ticks }/40 coches
recap_supply = Provisions { $before } → **{ $after }**
recap_entered = Site actuel : { $name }, à { ticks_count }
recap_left = Site quitté : { $name }
recap_track_begun = { $name } : nouveau { track_kind_word }, à { ticks_count }
recap_track_ended = { $name } : le { track_kind_word } a pris fin
recap_title = Où en sont les choses
recap_changes = Depuis votre dernière action
recap_vows = Vœux en cours
recap_waiting = Ce qui vous attend
recap_more = et { $more } de plus
recap_leading = Vous menez le groupe
recap_owed = À faire : { $moves }
recap_choices = À choisir : { $choices }
