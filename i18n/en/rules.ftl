# The few texts that the rules themselves produce.

# The name of a fight until its foe is named.
rules_unnamed_foe = Denizen
# The name of an asset's meter, if its player gave none.
rules_unnamed_meter = meter
# "Ancient Barrow". Two themes or two domains arrive joined by a slash: "Ancient/Haunted".
rules_site_cards = { $themes } { $domains }

# The next three give the reason why an imported game is refused.
rules_too_many_features = a site keeps { $most } features at most
rules_field_of_another_track = only a scene challenge has a countdown, and only a fight a pack
rules_inconsistency = { $fault ->
    [duplicate-site-name] the same site name stands twice
    [duplicate-track-name] the same track name stands twice
    [duplicate-threat-name] the same threat name stands twice
    [duplicate-asset-name] the same asset name stands twice
    [duplicate-asset-id] the same asset id stands twice
    [duplicate-id] the same id stands twice
    [two-choices-block-site] two open choices hold up the site at once
    [missing-leader] the leader is not in it
    [missing-vow] a threat's vow is not in it
    [missing-site] an open choice's site is not in it
    [amount-too-large] the size of a gain or a loss is above its maximum
    [id-too-large] an id is above its maximum
    [momentum-too-high] a character's momentum is above its maximum
    [asset-meter-too-high] an asset's meter is above its maximum
   *[journal-out-of-order] the journal's ids are out of order
}

