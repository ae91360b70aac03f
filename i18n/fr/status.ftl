status_no_site_title = Aucun site actif
status_no_site = Entrez dans un site avec `/discover-site`, ou retournez-y avec `/site return`.
status_show_the_fight = Voir le combat
status_last_result = Dernier résultat · { $author }
status_ticks_changed = { $before } → { $now }/40 coches
status_ticks = { $now }/40 coches
status_leader = { $name } mène
status_objective_found = L’objectif est trouvé. Reste à sortir.
status_no_initiative = Personne n’a encore l’initiative.
status_yet_to_enter = Pas encore dans la mêlée : { $names }
status_ahead = **Devant :** { $feature }
status_card_removed = Le { card_kind_word } { $name } a été retiré : les tables générales le remplacent. Rajoutez-le, ou utilisez `/site edit`.
status_fight = **{ $name }** · ennemi { rank_word }, { $harm } { $harm ->
    [one] dégât
   *[other] dégâts
}
status_shared_vow = **{ $name }** · vœu { rank_word } juré par { $characters }
status_track = **{ $name }** · { track_kind_word } { rank_word }
status_initiative = { $initiative ->
    [held] Initiative : { $names }
   *[lost] Sur la défensive : { $names }
}
status_meters = { $name } : élan { $momentum } · santé { $health } · esprit { $spirit } · provisions { $supply }
status_health = { $name } : santé { $health }
status_opportunity_bonus = +1 à une action qui saisit l’opportunité (à réclamer après le jet)
status_bonus = { $name } { $bonus }
status_more_bonuses = { $more } de plus dans `/party`
status_bonuses = Au prochain jet : { $bonuses }
status_wave_away = Ignorer : { $moves }
status_more_debtors = et { $count } de plus
status_owed = **À faire :** { $debts }
status_wave_the_danger_away = Ignorer le danger
status_danger = **À affronter :** { $danger }
overview_title = Où en sont les choses
overview_between_sites = Le groupe n’est ni dans un site, ni en voyage.
overview_site = **{ $name }** · site { rank_word }
overview_meters = { $name } : élan { $momentum } · santé { $health } · esprit { $spirit }
overview_supply = Provisions du groupe : { $supply }
overview_choice = **À choisir :** { $names }, { $heading }
overview_set_aside = { $found ->
    [true] Terminé : **{ $name }**
   *[false] Mis de côté : **{ $name }**, { boxes_count } sur 10
}
overview_menu = Reprendre autre chose
