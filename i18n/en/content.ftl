# Words that the bot adds to tables, cards and other content.

content_roll_twice = Roll twice; both apply.
# The last three features of every domain, for the rolls 89-98, 99 and 100.
content_feature_unusual = Something that does not belong here
content_feature_new_theme = The mood of the place begins to change
content_feature_new_domain = The way opens on different ground
# A feature that a site has shown before. $detail is two random words that tell this area from the earlier one.
content_feature_repeated = { $feature }. New here: { $detail }
# Two words rolled apart, each in its dictionary form. Separate them if they would not agree as a phrase.
content_aspect_and_focus = { $aspect } { $focus }
# A die of which only the faces from $least up count.
content_partial_die = d{ $sides } (from { $least })

## Details after a name in an autocomplete list, as in "Barrow · Domain features". Players search by them.

content_theme_features = Theme features
content_theme_dangers = Theme dangers
content_domain_features = Domain features
content_domain_dangers = Domain dangers
content_site_name_places = Site Name: Place
content_homebrew = homebrew
content_kind = { $kind ->
    [theme] theme
    [domain] domain
    [table] table
    [move] move
    [asset] asset
    [foe] foe
    [site] site
   *[rarity] rarity
}
# $pack is the name of a homebrew pack, or content_homebrew.
content_kind_in_pack = { $pack } { content_kind }

## Kinds of asset

content_asset_companion = Companion
content_asset_path = Path
content_asset_combat_talent = Combat Talent
content_asset_ritual = Ritual

## Tables that are rolled together

content_set_aspect_focus = Aspect + Focus
content_set_action_theme = Action + Theme
content_set_character = Character
content_set_settlement = Settlement
content_set_threat = Threat
content_set_trap = Trap: Event + Component
content_set_combat_event = Combat Event: Method + Target
content_set_site_name = Site Name
content_set_monstrosity = Monstrosity
# What one result says about a rolled character, settlement or threat.
content_caption = { $caption ->
    [name] Name
    [role] Role
    [goal] Goal
    [descriptor] Descriptor
    [trouble] Trouble
    [place] Place
    [kind] Kind
    [aim] If unchecked
   *[sign] First sign
}
content_captioned = { $result } ({ $caption ->
    [name] name
    [role] role
    [goal] goal
    [descriptor] descriptor
    [trouble] trouble
    [place] place
    [kind] kind
    [aim] if unchecked
   *[sign] first sign
})
