rules_unnamed_foe = Habitant
rules_unnamed_meter = jauge
rules_site_cards = { $domains } · { $themes }
rules_too_many_features = un site garde { $most } caractéristiques au plus
rules_field_of_another_track = seul un défi de scène a un décompte, et seul un combat une bande
rules_inconsistency = { $fault ->
    [duplicate-site-name] le même nom de site figure deux fois
    [duplicate-track-name] le même nom de piste figure deux fois
    [duplicate-threat-name] le même nom de menace figure deux fois
    [duplicate-asset-name] le même nom d’atout figure deux fois
    [duplicate-asset-id] le même identifiant d’atout figure deux fois
    [duplicate-id] le même identifiant figure deux fois
    [two-choices-block-site] deux choix en attente bloquent le site à la fois
    [missing-leader] le joueur qui mène n’y figure pas
    [missing-vow] le vœu d’une menace n’y figure pas
    [missing-site] le site d’un choix en attente n’y figure pas
    [amount-too-large] un gain ou une perte dépasse son maximum
    [id-too-large] un identifiant dépasse son maximum
    [momentum-too-high] l’élan d’un personnage dépasse son maximum
    [asset-meter-too-high] la jauge d’un atout dépasse son maximum
   *[journal-out-of-order] les identifiants du journal sont en désordre
}
