outcome_of_face_danger = { $outcome ->
    [strong] Vous vous en sortez.
    [weak] Vous passez, mais cela vous coûte.
   *[miss] Cela tourne mal.
}
outcome_of_face_danger_in_scene = { $outcome ->
    [strong] Vous passez, et marquez un progrès.
    [weak] Vous progressez, mais tardez : une case de décompte est marquée.
   *[miss] Cela tourne mal : une case de décompte est marquée.
}
outcome_of_resolve_the_scene = { $outcome ->
    [strong] Vous réussissez.
    [weak] Vous réussissez, non sans mal.
   *[miss] Vous échouez, et le prix est lourd.
}
outcome_of_secure_an_advantage = { $outcome ->
    [strong] Vous avez le dessus.
    [weak] Un avantage, mais bref.
   *[miss] Cela rate, ou se retourne contre vous.
}
outcome_of_aid_your_ally = { $outcome ->
    [strong] Votre aide porte.
    [weak] Cela aide un peu.
   *[miss] Votre aide tourne mal.
}
outcome_of_gather_information = { $outcome ->
    [strong] Vous y voyez clair, et savez quoi faire.
    [weak] Ce que vous apprenez brouille tout, ou amène un danger.
   *[miss] Vous découvrez une menace, ou une vérité fâcheuse.
}
outcome_of_heal = { $outcome ->
    [strong] Les soins font effet.
    [weak] Cela agit, au prix de temps ou de vivres.
   *[miss] Les soins n’y font rien.
}
outcome_of_resupply = { $outcome ->
    [strong] La terre est généreuse.
    [weak] Il y a de quoi glaner, lentement.
   *[miss] Vous ne trouvez rien.
}
outcome_of_make_camp = { $outcome ->
    [strong] Un bon repos.
    [weak] Un repos bref et agité.
   *[miss] Pas de repos ici.
}
outcome_of_undertake_a_journey = { $outcome ->
    [strong] Vous atteignez une étape.
    [weak] Une étape atteinte, les sacs plus légers.
   *[miss] Quelque chose vous arrête en route.
}
outcome_of_reach_your_destination = { $outcome ->
    [strong] Vous arrivez, et tout s’annonce bien.
    [weak] Vous arrivez, et un ennui vous attend.
   *[miss] Ce n’est pas là que vous alliez.
}
outcome_of_enter_the_fray = { $outcome ->
    [strong] Vous agissez en premier.
    [weak] Votre garde est hésitante.
   *[miss] On vous prend de court.
}
outcome_of_strike = { $outcome ->
    [strong] Un coup qui porte.
    [weak] Vous touchez, en vous découvrant.
   *[miss] Votre attaque échoue.
}
outcome_of_clash = { $outcome ->
    [strong] Vous prenez le dessus.
    [weak] C’est coup pour coup.
   *[miss] Vous avez le dessous.
}
outcome_of_end_the_fight = { $outcome ->
    [strong] L’ennemi est vaincu.
    [weak] L’ennemi est vaincu, non sans mal.
   *[miss] Le combat est perdu.
}
outcome_of_battle = { $outcome ->
    [strong] Vous l’emportez.
    [weak] Vous gagnez, non sans pertes.
   *[miss] C’est la défaite, et l’enjeu est perdu.
}
outcome_of_endure_harm = { $outcome ->
    [strong] Vous encaissez sans plier.
    [weak] Cela fait mal, mais vous tenez.
   *[miss] Cela vous coupe le souffle.
}
outcome_of_endure_stress = { $outcome ->
    [strong] Vos nerfs tiennent.
    [weak] Cela vous pèse, mais vous tenez.
   *[miss] Cela vous atteint.
}
outcome_of_companion_endure_harm = { $outcome ->
    [strong] Votre compagnon se relève.
    [weak] Votre compagnon est malmené.
   *[miss] Votre compagnon est au plus mal.
}
outcome_of_face_death = { $outcome ->
    [strong] La Mort vous renvoie.
    [weak] La Mort veut votre vie, ou un service.
   *[miss] Vous mourez.
}
outcome_of_face_desolation = { $outcome ->
    [strong] Vous restez vous-même.
    [weak] Vous sombrez, ou voyez une horreur à empêcher.
   *[miss] Vous sombrez.
}
outcome_of_swear_an_iron_vow = { $outcome ->
    [strong] Vous savez par où commencer.
    [weak] Votre décision est prise, mais tout est flou.
   *[miss] Un obstacle surgit avant le premier pas.
}
outcome_of_fulfill_your_vow = { $outcome ->
    [strong] C’est fait.
    [weak] C’est fait, mais vous ne saviez pas tout.
   *[miss] Tout s’est effondré.
}
outcome_of_compel = { $outcome ->
    [strong] On vous obéit.
    [weak] On accepte, avec une contrepartie.
   *[miss] On refuse, ou on exige trop.
}
outcome_of_sojourn = { $outcome ->
    [strong] On vous fait bon accueil.
    [weak] On donne ce qu’on peut.
   *[miss] Aucune aide pour vous ici.
}
outcome_of_sojourn_focus = { $outcome ->
    [strong] Cela vous fait grand bien.
    [weak] Cela vous fait un peu plus de bien.
   *[miss] Cela tourne mal, et le gain est perdu.
}
outcome_of_own = { $outcome ->
    [strong] Cela marche.
    [weak] Cela marche, non sans accroc.
   *[miss] Cela échoue.
}
outcome_of_draw_the_circle = { $outcome ->
    [strong] Vous menez le duel.
    [weak] Le duel s’engage.
   *[miss] Le duel commence mal pour vous.
}
outcome_of_forge_a_bond = { $outcome ->
    [strong] Le lien est forgé.
    [weak] Avant de se lier, on vous demande davantage.
   *[miss] On vous repousse.
}
outcome_of_test_your_bond = { $outcome ->
    [strong] Le lien en sort plus fort.
    [weak] Il faut prouver votre loyauté.
   *[miss] Le lien est rompu.
}
outcome_of_write_your_epilogue = { $outcome ->
    [strong] Vos espoirs se réalisent.
    [weak] La vie prend un tour inattendu.
   *[miss] Vos craintes se réalisent.
}
outcome_of_check_your_gear = { $outcome ->
    [strong] Vous avez ce qu’il faut.
    [weak] Vous l’avez, mais les sacs se vident.
   *[miss] Vous ne l’avez pas.
}
outcome_of_locate_your_objective = { $outcome ->
    [strong] Le voici, et tout vous sourit.
    [weak] Le voici, avec une complication.
   *[miss] Il n’est pas là où vous pensiez.
}
outcome_of_escape_the_depths = { $outcome ->
    [strong] Vous voilà dehors.
    [weak] Il y a une issue, qui a son prix.
   *[miss] Un obstacle barre la route.
}
outcome_of_learn_from_your_failures = { $outcome ->
    [strong] Vous changez de voie.
    [weak] Vous en tirez la leçon.
   *[miss] Vous en tirez la mauvaise leçon.
}
approach_strike_edge = **Vivacité :** à distance
approach_strike_iron = **Fer :** au corps à corps
approach_enter_the_fray_heart = **Cœur :** face à face
approach_enter_the_fray_shadow = **Ombre :** vous les surprenez
approach_enter_the_fray_wits = **Astuce :** on vous surprend
approach_compel_heart = **Cœur :** persuader ou marchander
approach_compel_iron = **Fer :** menacer
approach_compel_shadow = **Ombre :** mentir
approach_heal_wits = **Astuce :** sur autrui, ou si c’est la plus basse
approach_heal_iron = **Fer :** sur vous, si c’est la plus basse
approach_escape_edge = **Vivacité :** vous courez
approach_escape_heart = **Cœur :** vous gardez votre calme
approach_escape_iron = **Fer :** vous forcez le passage
approach_escape_shadow = **Ombre :** vous vous éclipsez
approach_escape_wits = **Astuce :** vous retrouvez le chemin
approach_any_move_edge = **Vivacité :** vitesse ou adresse
approach_any_move_heart = **Cœur :** courage ou charme
approach_any_move_iron = **Fer :** force ou endurance
approach_any_move_shadow = **Ombre :** discrétion ou ruse
approach_any_move_wits = **Astuce :** intuition ou savoir
