//! Characters and their assets.

use crate::commands::args::{Args, InputError, Misuse};
use crate::commands::command::{Command, look, party};
use crate::commands::intent::Intent;
use crate::commands::names::Names;
use crate::commands::option::{Kind, Lookup, NAME, Opt, between};
use crate::commands::query::Query;
use crate::i18n::message;
use crate::rules::{
    AssetEdit, ByStat, Character, Experience, Level, Momentum, MomentumMax, MomentumReset, NewAsset, PartyAction,
    Refusal, SheetEdit, Switch,
};
use crate::values::{Id, Name, Passage, fold};

const RATING: Kind = between(0, 5);
const EDGE: Opt = Opt::new("edge", RATING, message!(opt_edge));
const HEART: Opt = Opt::new("heart", RATING, message!(opt_heart));
const IRON: Opt = Opt::new("iron", RATING, message!(opt_iron));
const SHADOW: Opt = Opt::new("shadow", RATING, message!(opt_shadow));
const WITS: Opt = Opt::new("wits", RATING, message!(opt_wits));

const METERS: Kind = Kind::Choice(&[
    ("momentum", message!(value_meter_momentum)),
    ("health", message!(value_meter_health)),
    ("spirit", message!(value_meter_spirit)),
    ("supply", message!(value_meter_supply)),
    ("xp", message!(value_meter_xp)),
]);

const DEBILITIES: Kind = Kind::Choice(&[
    ("wounded", message!(value_debility_wounded)),
    ("shaken", message!(value_debility_shaken)),
    ("unprepared", message!(value_debility_unprepared)),
    ("encumbered", message!(value_debility_encumbered)),
    ("maimed", message!(value_debility_maimed)),
    ("corrupted", message!(value_debility_corrupted)),
    ("cursed", message!(value_debility_cursed)),
    ("tormented", message!(value_debility_tormented)),
]);
const DEBILITY: Opt = Opt::new("debility", DEBILITIES, message!(opt_debility)).required();

const OWN_ASSET: Opt = Opt::new("asset", Kind::Lookup(Lookup::OwnAsset), message!(opt_own_asset));
const ASSET_TEXT: Opt = Opt::new("text", Kind::Text(Passage::MAX), message!(opt_asset_text));
const MARK: Opt = Opt::new("mark", between(1, 3), message!(opt_asset_mark));
const METER: Opt = Opt::new("meter", NAME, message!(opt_asset_meter));
const RARITY: Opt = Opt::new("rarity", NAME, message!(opt_asset_rarity));
const MAX: Opt = Opt::new("max", between(0, Level::MAX), message!(opt_asset_max));

pub const COMMANDS: &[Command] = &[
    Command {
        path: "character create",
        help: message!(cmd_character_create),
        options: &[
            Opt::new("name", NAME, message!(opt_character_create_name)).required(),
            EDGE.required(),
            HEART.required(),
            IRON.required(),
            SHADOW.required(),
            WITS.required(),
        ],
        read: |args, _| {
            let stat = |name| args.need(name, Args::number);
            let stats = ByStat {
                edge: stat("edge")?,
                heart: stat("heart")?,
                iron: stat("iron")?,
                shadow: stat("shadow")?,
                wits: stat("wits")?,
            };
            party(PartyAction::Join(Box::new(Character::new(args.need("name", Args::words)?, stats))))
        },
    },
    Command {
        path: "character show",
        help: message!(cmd_character_show),
        options: &[Opt::new("player", Kind::Player, message!(opt_character_show_player))],
        read: |args, _| look(Query::Sheet(args.person("player").map(|person| person.id))),
    },
    Command {
        path: "character edit",
        help: message!(cmd_character_edit),
        options: &[
            Opt::new("name", NAME, message!(opt_character_edit_name)),
            Opt { help: message!(opt_character_edit_edge), ..EDGE },
            HEART,
            IRON,
            SHADOW,
            WITS,
            Opt::new("momentum", between(Momentum::MIN, Momentum::MAX), message!(opt_character_edit_momentum)),
            Opt::new("health", RATING, message!(opt_character_edit_health)),
            Opt::new("spirit", RATING, message!(opt_character_edit_spirit)),
            Opt::new("xp", between(0, Experience::MAX), message!(opt_character_edit_xp)),
            Opt::new("momentum-reset", between(0, MomentumReset::MAX), message!(opt_character_edit_momentum_reset)),
            Opt::new("momentum-max", between(0, MomentumMax::MAX), message!(opt_character_edit_momentum_max)),
            Opt::new("bonds", between(0, 40), message!(opt_character_edit_bonds)),
            Opt::new("failure", between(0, 40), message!(opt_character_edit_failure)),
        ],
        read: |args, _| party(PartyAction::Edit(sheet_edit(args.any()?))),
    },
    Command {
        path: "character bring",
        help: message!(cmd_character_bring),
        options: &[
            Opt::new("character", Kind::Lookup(Lookup::Character), message!(opt_character_bring_character)).required()
        ],
        read: |args, _| Ok(Intent::Bring(args.need("character", Args::text)?)),
    },
    Command {
        path: "character give",
        help: message!(cmd_character_give),
        options: &[Opt::new("player", Kind::Player, message!(opt_character_give_player)).required()],
        read: |args, _| party(PartyAction::Give(args.need("player", Args::person)?)),
    },
    Command {
        path: "character delete",
        help: message!(cmd_character_delete),
        options: &[],
        read: |_, _| party(PartyAction::Delete),
    },
    Command {
        path: "party",
        help: message!(cmd_party),
        // An option and no subcommand, since Discord cannot run a command that has subcommands by itself.
        options: &[Opt::new("remove", Kind::Player, message!(opt_party_remove))],
        read: |args, _| match args.person("remove") {
            Some(person) => party(PartyAction::Remove(person.id)),
            None => look(Query::Party { page: 0 }),
        },
    },
    Command {
        path: "adjust",
        help: message!(cmd_adjust),
        options: &[
            Opt::new("meter", METERS, message!(opt_adjust_meter)).required(),
            Opt::new("amount", between(-20, 20), message!(opt_adjust_amount)).required(),
        ],
        read: |args, _| party(PartyAction::Adjust(args.need("meter", Args::key)?, args.need("amount", Args::number)?)),
    },
    Command {
        path: "debility mark",
        help: message!(cmd_debility_mark),
        options: &[DEBILITY],
        read: |args, _| party(PartyAction::Mark(args.need("debility", Args::key)?)),
    },
    Command {
        path: "debility clear",
        help: message!(cmd_debility_clear),
        options: &[DEBILITY],
        read: |args, _| party(PartyAction::Clear(args.need("debility", Args::key)?)),
    },
    Command {
        path: "asset add",
        help: message!(cmd_asset_add),
        options: &[
            Opt::new("asset", Kind::Lookup(Lookup::AssetCard), message!(opt_asset_add_asset)).required(),
            ASSET_TEXT,
            MARK,
            METER,
            MAX,
            RARITY,
        ],
        read: |args, names| party(PartyAction::AddAsset(new_asset(args, names)?, asset_edit(args)?)),
    },
    Command {
        path: "asset show",
        help: message!(cmd_asset_show),
        options: &[OWN_ASSET, Opt::new("player", Kind::Player, message!(opt_asset_show_player))],
        read: |args, names| {
            let player = args.person("player").map(|person| person.id);
            let asset =
                args.text("asset").map(|typed| names.asset(player.unwrap_or(names.actor), &typed)).transpose()?;
            look(Query::Assets { player, asset, page: 0 })
        },
    },
    Command {
        path: "asset edit",
        help: message!(cmd_asset_edit),
        options: &[
            OWN_ASSET.required(),
            MARK,
            Opt::new("unmark", between(1, 3), message!(opt_asset_edit_unmark)),
            Opt::new("value", between(0, Level::MAX), message!(opt_asset_edit_value)),
            METER,
            MAX,
            Opt::new("name", NAME, message!(opt_asset_edit_name)),
            ASSET_TEXT,
            RARITY,
            Opt::new("ready", Kind::Flag, message!(opt_asset_edit_ready)),
        ],
        read: |args, names| match asset_edit(args)? {
            edit if edit == AssetEdit::default() => Err(Misuse::NothingGiven.into()),
            edit => party(PartyAction::EditAsset(own_asset(args, names)?, edit)),
        },
    },
    Command {
        path: "asset advance",
        help: message!(cmd_asset_advance),
        options: &[
            Opt::new("asset", Kind::Lookup(Lookup::Advance), message!(opt_asset_advance_asset)).required(),
            MARK,
        ],
        read: |args, names| {
            let (typed, assets) = (args.need("asset", Args::text)?, &names.game.sheet(names.actor)?.assets);
            let card = names.asset_card(&typed);
            match assets.iter().find(|held| fold(&held.name) == fold(&typed) || (card.is_some() && held.key == card)) {
                Some(held) => party(PartyAction::Upgrade(held.id, args.number("mark"))),
                None => party(PartyAction::Buy(new_asset(args, names)?, args.number("mark"))),
            }
        },
    },
    Command {
        path: "asset remove",
        help: message!(cmd_asset_remove),
        options: &[OWN_ASSET.required()],
        read: |args, names| party(PartyAction::RemoveAsset(own_asset(args, names)?)),
    },
    Command {
        path: "bond add",
        help: message!(cmd_bond_add),
        options: &[
            Opt::new("name", NAME, message!(opt_bond_add_name)).required(),
            Opt::new("marked", Kind::Flag, message!(opt_bond_add_marked)),
        ],
        read: |args, _| {
            let name = args.need("name", Args::words)?;
            party(if args.is_set("marked") { PartyAction::NameBond(name) } else { PartyAction::AddBond(name) })
        },
    },
    Command { path: "bond list", help: message!(cmd_bond_list), options: &[], read: |_, _| look(Query::Bonds) },
    Command {
        path: "bond remove",
        help: message!(cmd_bond_remove),
        options: &[Opt::new("bond", Kind::Lookup(Lookup::Bond), message!(opt_bond_remove_bond)).required()],
        read: |args, names| party(PartyAction::RemoveBond(names.bond_name(&args.need("bond", Args::text)?))),
    },
];

fn sheet_edit(args: &Args) -> SheetEdit {
    SheetEdit {
        name: args.words("name"),
        stats: ByStat {
            edge: args.number("edge"),
            heart: args.number("heart"),
            iron: args.number("iron"),
            shadow: args.number("shadow"),
            wits: args.number("wits"),
        },
        momentum: args.number("momentum"),
        momentum_max: args.number("momentum-max"),
        momentum_reset: args.number("momentum-reset"),
        health: args.number("health"),
        spirit: args.number("spirit"),
        xp: args.number("xp"),
        bonds: args.number("bonds"),
        failure: args.number("failure"),
    }
}

fn own_asset(args: &Args, names: &Names<'_>) -> Result<Id, InputError> {
    Ok(names.held(&args.need("asset", Args::text)?)?)
}

fn new_asset(args: &Args, names: &Names<'_>) -> Result<NewAsset, Misuse> {
    let typed = args.need("asset", Args::text)?;
    if let Some(key) = names.asset_card(&typed) {
        return Ok(NewAsset::Card(key));
    }
    let too_long = Misuse::TooLong { option: "asset", length: typed.chars().count(), most: Name::MAX };
    // Whoever gives its text or its meter means a card of their own.
    let is_own = ["text", "meter", "max"].iter().any(|option| args.text(option).is_some());
    let (near, name) = (names.near_cards(&typed), Name::try_from(typed).map_err(|_| too_long)?);
    Ok(if near.is_empty() || is_own { NewAsset::Blank(name) } else { NewAsset::Doubtful(name, near) })
}

fn asset_edit(args: &Args) -> Result<AssetEdit, Refusal> {
    Ok(AssetEdit {
        name: args.words("name"),
        text: args.words("text"),
        mark: args.number("mark"),
        unmark: args.number("unmark"),
        meter: args.words("meter"),
        max: args.number("max"),
        value: args.number("value"),
        rarity: args.edit("rarity", |name| Ok(Name::clipped(name)))?,
        ready: args.flag("ready").map(|ready| if ready { Switch::On } else { Switch::Off }),
        ..AssetEdit::default()
    })
}
