//! Characters and their assets.

use crate::commands::args::{Args, InputError, Misuse};
use crate::commands::command::{Command, look, party};
use crate::commands::intent::Intent;
use crate::commands::names::Names;
use crate::commands::option::{Kind, Lookup, NAME, Opt, between};
use crate::commands::query::Query;
use crate::rules::{
    AssetEdit, ByStat, Character, Experience, Level, Momentum, MomentumMax, MomentumReset, NewAsset, PartyAction,
    Refusal, SheetEdit, Switch,
};
use crate::values::{Id, Name, Passage, fold};

const RATING: Kind = between(0, 5);
const EDGE: Opt = Opt::new("edge", RATING, "Speed and agility. Stats usually start as 3, 2, 2, 1, 1 in any order");
const HEART: Opt = Opt::new("heart", RATING, "Courage and fellowship");
const IRON: Opt = Opt::new("iron", RATING, "Strength and toughness");
const SHADOW: Opt = Opt::new("shadow", RATING, "Sneaking and cunning");
const WITS: Opt = Opt::new("wits", RATING, "Knowledge and a sharp eye");

const METERS: Kind = Kind::Choice(&[
    ("momentum", "Momentum"),
    ("health", "Health"),
    ("spirit", "Spirit"),
    ("supply", "Supply (the party's)"),
    ("xp", "Experience"),
]);

const DEBILITIES: Kind = Kind::Choice(&[
    ("wounded", "Wounded (health cannot rise)"),
    ("shaken", "Shaken (spirit cannot rise)"),
    ("unprepared", "Unprepared (supply cannot rise)"),
    ("encumbered", "Encumbered"),
    ("maimed", "Maimed"),
    ("corrupted", "Corrupted"),
    ("cursed", "Cursed"),
    ("tormented", "Tormented"),
]);
const DEBILITY: Opt = Opt::new("debility", DEBILITIES, "Which one").required();

const OWN_ASSET: Opt = Opt::new("asset", Kind::Lookup(Lookup::OwnAsset), "Which asset");
const ASSET_TEXT: Opt =
    Opt::new("text", Kind::Text(Passage::MAX), "What it does. Name a move, and this is shown when you make that move");
const MARK: Opt = Opt::new("mark", between(1, 3), "An ability to mark");
const METER: Opt = Opt::new("meter", NAME, "The name of its meter, such as health");
const RARITY: Opt = Opt::new("rarity", NAME, "The rarity that augments it. `none` takes it away");
const MAX: Opt = Opt::new("max", between(0, Level::MAX), "The most that its meter holds. 0 takes the meter away");

pub const COMMANDS: &[Command] = &[
    Command {
        path: "character create",
        help: "Make your character. The sheet then drives your rolls",
        options: &[
            Opt::new("name", NAME, "Their name").required(),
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
        help: "Show a sheet, with buttons for its meters",
        options: &[Opt::new("player", Kind::Player, "Whose. Yours, if you leave it out")],
        read: |args, _| look(Query::Sheet(args.person("player").map(|person| person.id))),
    },
    Command {
        path: "character edit",
        help: "Set values on your sheet, with no rule attached",
        options: &[
            Opt::new("name", NAME, "A new name"),
            Opt { help: "Speed and agility", ..EDGE },
            HEART,
            IRON,
            SHADOW,
            WITS,
            Opt::new("momentum", between(Momentum::MIN, Momentum::MAX), "Momentum, up to your maximum"),
            Opt::new("health", RATING, "Health"),
            Opt::new("spirit", RATING, "Spirit"),
            Opt::new("xp", between(0, Experience::MAX), "Unspent experience"),
            Opt::new("momentum-reset", between(0, MomentumReset::MAX), "Your reset before debilities, usually 2"),
            Opt::new("momentum-max", between(0, MomentumMax::MAX), "Your maximum before debilities, usually 10"),
            Opt::new("bonds", between(0, 40), "Bonds, one tick each"),
            Opt::new("failure", between(0, 40), "Ticks on your failure track"),
        ],
        read: |args, _| party(PartyAction::Edit(sheet_edit(args.any()?))),
    },
    Command {
        path: "character bring",
        help: "Copy your character from another channel into this game",
        options: &[Opt::new("character", Kind::Lookup(Lookup::Character), "Which one").required()],
        read: |args, _| Ok(Intent::Bring(args.need("character", Args::text)?)),
    },
    Command {
        path: "character give",
        help: "Hand your character to a friend",
        options: &[Opt::new("player", Kind::Player, "Who takes it").required()],
        read: |args, _| party(PartyAction::Give(args.need("player", Args::person)?)),
    },
    Command {
        path: "character delete",
        help: "Delete your character from this game",
        options: &[],
        read: |_, _| party(PartyAction::Delete),
    },
    Command {
        path: "party",
        help: "Everyone at a glance, the leader and the shared supply",
        // An option and no subcommand, since Discord cannot run a command that has subcommands by itself.
        options: &[Opt::new("remove", Kind::Player, "Free this player's seat, and their sheet. Needs Manage Messages")],
        read: |args, _| match args.person("remove") {
            Some(person) => party(PartyAction::Remove(person.id)),
            None => look(Query::Party { page: 0 }),
        },
    },
    Command {
        path: "adjust",
        help: "Gain or lose on a meter, with what the rules attach to it",
        options: &[
            Opt::new("meter", METERS, "Which meter").required(),
            Opt::new("amount", between(-20, 20), "How much: negative for a loss").required(),
        ],
        read: |args, _| party(PartyAction::Adjust(args.need("meter", Args::key)?, args.need("amount", Args::number)?)),
    },
    Command {
        path: "debility mark",
        help: "Mark a debility. Each lowers your momentum's maximum and reset",
        options: &[DEBILITY],
        read: |args, _| party(PartyAction::Mark(args.need("debility", Args::key)?)),
    },
    Command {
        path: "debility clear",
        help: "Clear a debility",
        options: &[DEBILITY],
        read: |args, _| party(PartyAction::Clear(args.need("debility", Args::key)?)),
    },
    Command {
        path: "asset add",
        help: "Put an asset on your sheet: a card from the list, or one of your own",
        options: &[
            Opt::new("asset", Kind::Lookup(Lookup::AssetCard), "A card, or any name").required(),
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
        help: "Read your assets, or another player's",
        options: &[OWN_ASSET, Opt::new("player", Kind::Player, "Whose. Yours, if you leave it out")],
        read: |args, names| {
            let player = args.person("player").map(|person| person.id);
            let asset =
                args.text("asset").map(|typed| names.asset(player.unwrap_or(names.actor), &typed)).transpose()?;
            look(Query::Assets { player, asset, page: 0 })
        },
    },
    Command {
        path: "asset edit",
        help: "Mark an asset's abilities, or set its meter",
        options: &[
            OWN_ASSET.required(),
            MARK,
            Opt::new("unmark", between(1, 3), "An ability to unmark"),
            Opt::new("value", between(0, Level::MAX), "The value of its meter"),
            METER,
            MAX,
            Opt::new("name", NAME, "A new name, such as a companion's own"),
            ASSET_TEXT,
            RARITY,
            Opt::new("ready", Kind::Flag, "False while it is lost or left behind: it then does nothing"),
        ],
        read: |args, names| match asset_edit(args)? {
            edit if edit == AssetEdit::default() => Err(Misuse::NothingGiven.into()),
            edit => party(PartyAction::EditAsset(own_asset(args, names)?, edit)),
        },
    },
    Command {
        path: "asset advance",
        help: "Advance: 3 experience for a new asset, or 2 for an ability",
        options: &[
            Opt::new("asset", Kind::Lookup(Lookup::Advance), "An asset that you hold, or a new one").required(),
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
        help: "Take an asset off your sheet",
        options: &[OWN_ASSET.required()],
        read: |args, names| party(PartyAction::RemoveAsset(own_asset(args, names)?)),
    },
    Command {
        path: "bond add",
        help: "Mark a bond with a person or a community",
        options: &[
            Opt::new("name", NAME, "Whom it is with").required(),
            Opt::new("marked", Kind::Flag, "True if its tick is on your sheet already, and only lacks the name"),
        ],
        read: |args, _| {
            let name = args.need("name", Args::words)?;
            party(if args.is_set("marked") { PartyAction::NameBond(name) } else { PartyAction::AddBond(name) })
        },
    },
    Command { path: "bond list", help: "List your bonds", options: &[], read: |_, _| look(Query::Bonds) },
    Command {
        path: "bond remove",
        help: "Clear a bond, and its tick",
        options: &[Opt::new("bond", Kind::Lookup(Lookup::Bond), "Which one").required()],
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
