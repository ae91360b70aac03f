rules_unnamed_foe = Morador
rules_unnamed_meter = medidor
rules_site_cards = { $domains } · { $themes }
rules_too_many_features = un lugar guarda { $most } impresiones como máximo
rules_field_of_another_track = solo un desafío de escena tiene cuenta atrás, y solo un combate, una banda
rules_inconsistency = { $fault ->
    [duplicate-site-name] se repite un nombre de lugar
    [duplicate-track-name] se repite un nombre de contador
    [duplicate-threat-name] se repite un nombre de amenaza
    [duplicate-asset-name] se repite un nombre de recurso
    [duplicate-asset-id] se repite un id de recurso
    [duplicate-id] se repite un id
    [two-choices-block-site] dos decisiones pendientes detienen el lugar a la vez
    [missing-leader] el líder no está en ella
    [missing-vow] falta el juramento de una amenaza
    [missing-site] falta el lugar de una decisión pendiente
    [amount-too-large] una ganancia o pérdida supera su máximo
    [id-too-large] un id supera su máximo
    [momentum-too-high] el impulso de un personaje supera su máximo
    [asset-meter-too-high] el medidor de un recurso supera su máximo
   *[journal-out-of-order] los id del diario están desordenados
}
