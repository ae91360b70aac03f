rules_unnamed_foe = Bewohner
rules_unnamed_meter = Zähler
rules_site_cards = { $domains }, { $themes }
rules_too_many_features = ein Ort merkt sich höchstens { $most } Merkmale
rules_field_of_another_track = nur eine Szenenprobe hat eine Frist und nur ein Kampf ein Rudel
rules_inconsistency = { $fault ->
    [duplicate-site-name] ein Ortsname kommt doppelt vor
    [duplicate-track-name] der Name einer Leiste kommt doppelt vor
    [duplicate-threat-name] der Name einer Bedrohung kommt doppelt vor
    [duplicate-asset-name] der Name einer Ressource kommt doppelt vor
    [duplicate-asset-id] die ID einer Ressource kommt doppelt vor
    [duplicate-id] eine ID kommt doppelt vor
    [two-choices-block-site] zwei offene Wahlen halten den Ort zugleich auf
    [missing-leader] wer führt, fehlt darin
    [missing-vow] der Eid einer Bedrohung fehlt darin
    [missing-site] der Ort einer offenen Wahl fehlt darin
    [amount-too-large] ein Gewinn oder Verlust liegt über seinem Maximum
    [id-too-large] eine ID liegt über ihrem Maximum
    [momentum-too-high] das Momentum eines Charakters liegt über seinem Maximum
    [asset-meter-too-high] der Zähler einer Ressource liegt über seinem Maximum
   *[journal-out-of-order] die IDs des Tagebuchs sind ungeordnet
}
