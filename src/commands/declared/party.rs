//! The commands for characters, their assets and their bonds.

use super::commands;
use crate::commands::intent::{GameChange, act, change, party, show};
use crate::commands::names::{NameResolver, edit};
use crate::commands::option::{Options, choices, lookup, options};
use crate::commands::{Misuse, Query};
use crate::rules::{
    AbilityNumber, Action, AssetEdit, ByStat, Character, Debility, Experience, Goal, Level, Meter, Momentum,
    MomentumMax, MomentumReset, NewAsset, PartyAction, Person, Rating, Refusal, SetupAction, SheetEdit, Switch, Ticks,
};
use crate::values::{Bounded, Name, Passage, fold};

commands! {
    "character create", cmd_character_create, CharacterCreate {
        name: Option<Name> = opt_character_create_name,
        edge: Option<Rating> = opt_edge,
        heart: Option<Rating> = opt_heart,
        iron: Option<Rating> = opt_iron,
        shadow: Option<Rating> = opt_shadow,
        wits: Option<Rating> = opt_wits,
        description: Option<Passage> = opt_character_description,
        gear: Option<Passage> = opt_character_gear,
    } => |options, _| match options {
        CharacterCreate {
            name: Some(name), edge: Some(edge), heart: Some(heart), iron: Some(iron), shadow: Some(shadow), wits: Some(wits),
            description, gear,
        } => {
            let character = Character::new(name, ByStat { edge, heart, iron, shadow, wits });
            party(PartyAction::Join(Box::new(Character { description, gear, ..character })))
        }
        _ if options.is_empty() => act(Action::Setup(SetupAction::Begin(Goal::Character))),
        CharacterCreate { name, edge, heart, iron, shadow, wits, description, gear } => {
            let given = ByStat { edge, heart, iron, shadow, wits };
            act(Action::Setup(SetupAction::Create { name, given, description, gear }))
        }
    };

    "character show", cmd_character_show, CharacterShow {
        player: Option<Person> = opt_character_show_player,
    } => |options, _| show(Query::Sheet(options.player.map(|person| person.id)));

    "character edit", cmd_character_edit, CharacterEdit {
        name: Option<Name> = opt_character_edit_name,
        edge: Option<Rating> = opt_character_edit_edge,
        heart: Option<Rating> = opt_heart,
        iron: Option<Rating> = opt_iron,
        shadow: Option<Rating> = opt_shadow,
        wits: Option<Rating> = opt_wits,
        momentum: Option<Momentum> = opt_character_edit_momentum,
        health: Option<Rating> = opt_character_edit_health,
        spirit: Option<Rating> = opt_character_edit_spirit,
        xp: Option<Experience> = opt_character_edit_xp,
        momentum_reset as "momentum-reset": Option<MomentumReset> = opt_character_edit_momentum_reset,
        momentum_max as "momentum-max": Option<MomentumMax> = opt_character_edit_momentum_max,
        bonds: Option<Ticks> = opt_character_edit_bonds,
        failure: Option<Ticks> = opt_character_edit_failure,
        description: Option<Passage> = opt_character_edit_description,
        gear: Option<Passage> = opt_character_edit_gear,
    } => |options, _| {
        let CharacterEdit {
            name, edge, heart, iron, shadow, wits, momentum, health, spirit, xp, momentum_reset, momentum_max, bonds, failure,
            description, gear,
        } = options.require_any()?;
        let stats = ByStat { edge, heart, iron, shadow, wits };
        let text = |typed: Option<Passage>| edit(typed.as_deref(), |text| Ok(Passage::clipped(text)));
        let (description, gear) = (text(description)?, text(gear)?);
        party(PartyAction::Edit(SheetEdit {
            name, stats, momentum, momentum_max, momentum_reset, health, spirit, xp, bonds, failure, description, gear,
        }))
    };

    "character bring", cmd_character_bring, CharacterBring {
        character: lookup::Character = opt_character_bring_character,
    } => |options, _| change(GameChange::Bring(options.character.to_string()));

    "character give", cmd_character_give, CharacterGive {
        player: Person = opt_character_give_player,
    } => |options, _| party(PartyAction::Give(options.player));

    "character delete", cmd_character_delete, CharacterDelete {} => |_, _| party(PartyAction::Delete);

    // `remove` is an option because Discord cannot run a command that has subcommands by itself.
    "party", cmd_party, Party {
        remove: Option<Person> = opt_party_remove,
    } => |options, _| match options.remove {
        Some(person) => party(PartyAction::Remove(person.id)),
        None => show(Query::Party { page: 0 }),
    };

    "adjust", cmd_adjust, Adjust {
        meter: Meter = opt_adjust_meter,
        amount: Bounded<-20, 20> = opt_adjust_amount,
    } => |options, _| party(PartyAction::Adjust(options.meter, options.amount.get()));

    "debility mark", cmd_debility_mark, DebilityMark {
        debility: Debility = opt_debility,
    } => |options, _| party(PartyAction::Mark(options.debility));

    "debility clear", cmd_debility_clear, DebilityClear {
        debility: Debility = opt_debility,
    } => |options, _| party(PartyAction::Clear(options.debility));

    "asset add", cmd_asset_add, AssetAdd {
        asset: lookup::AssetCard = opt_asset_add_asset,
        details: AssetDetails,
    } => |AssetAdd { asset, details }, names| {
        // Whoever gives its text or its meter means a card of their own.
        let is_own = details.text.is_some() || details.meter.is_some() || details.max.is_some();
        party(PartyAction::AddAsset(new_asset(&asset, is_own, names)?, details.edit()?))
    };

    "asset show", cmd_asset_show, AssetShow {
        asset: Option<lookup::OwnAsset> = opt_own_asset,
        player: Option<Person> = opt_asset_show_player,
    } => |options, names| {
        let player = options.player.map(|person| person.id);
        let asset = options.asset.map(|typed| names.asset(player.unwrap_or(names.actor), &typed)).transpose()?;
        show(Query::Assets { player, asset, page: 0 })
    };

    "asset edit", cmd_asset_edit, EditAsset {
        asset: lookup::OwnAsset = opt_own_asset,
        details: AssetDetails,
        unmark: Option<AbilityNumber> = opt_asset_edit_unmark,
        value: Option<Level> = opt_asset_edit_value,
        name: Option<Name> = opt_asset_edit_name,
        ready: Option<bool> = opt_asset_edit_ready,
    } => |EditAsset { asset, details, unmark, value, name, ready }, names| {
        let edit = AssetEdit { unmark, value, name, ready: ready.map(switch), ..details.edit()? };
        if edit == AssetEdit::default() {
            return Err(Misuse::NothingGiven.into());
        }
        party(PartyAction::EditAsset(names.own_asset(&asset)?, edit))
    };

    "asset advance", cmd_asset_advance, AssetAdvance {
        asset: lookup::Advance = opt_asset_advance_asset,
        mark: Option<AbilityNumber> = opt_asset_mark,
    } => |AssetAdvance { asset, mark }, names| {
        let (card, assets) = (names.asset_card(&asset), &names.game.sheet(names.actor)?.assets);
        match assets.iter().find(|held| fold(&held.name) == fold(&asset) || (card.is_some() && held.key == card)) {
            Some(held) => party(PartyAction::Upgrade(held.id, mark)),
            None => match names.rarity(&asset).filter(|_| card.is_none()) {
                Some(rarity) => party(PartyAction::BuyRarity(rarity)),
                None => party(PartyAction::Buy(new_asset(&asset, false, names)?, mark)),
            },
        }
    };

    "asset remove", cmd_asset_remove, AssetRemove {
        asset: lookup::OwnAsset = opt_own_asset,
    } => |options, names| party(PartyAction::RemoveAsset(names.own_asset(&options.asset)?));

    "bond add", cmd_bond_add, BondAdd {
        name: lookup::NewBond = opt_bond_add_name,
        marked: Option<bool> = opt_bond_add_marked,
    } => |BondAdd { name: lookup::NewBond(name), marked }, _| {
        party(if marked == Some(true) { PartyAction::NameBond(name) } else { PartyAction::AddBond(name) })
    };

    "bond list", cmd_bond_list, BondList {} => |_, _| show(Query::Bonds);

    "bond remove", cmd_bond_remove, BondRemove {
        bond: lookup::Bond = opt_bond_remove_bond,
    } => |options, names| party(PartyAction::RemoveBond(names.bond_name(&options.bond)));
}

options! {
    struct AssetDetails {
        text: Option<Passage> = opt_asset_text,
        mark: Option<AbilityNumber> = opt_asset_mark,
        meter: Option<Name> = opt_asset_meter,
        max: Option<Level> = opt_asset_max,
        rarity: Option<Name> = opt_asset_rarity,
    }
}

impl AssetDetails {
    fn edit(self) -> Result<AssetEdit, Refusal> {
        let Self { text, mark, meter, max, rarity } = self;
        let rarity = edit(rarity.as_deref(), |name| Ok(Name::clipped(name)))?;
        Ok(AssetEdit { text, mark, meter, max, rarity, ..AssetEdit::default() })
    }
}

/// A name that is nearly a card's is queried with the player, unless `is_own` says that it is a card of their own.
fn new_asset(typed: &str, is_own: bool, names: &NameResolver<'_>) -> Result<NewAsset, Misuse> {
    if let Some(key) = names.asset_card(typed) {
        return Ok(NewAsset::Card(key));
    }
    let too_long = Misuse::TooLong { option: "asset", length: typed.chars().count(), most: Name::MAX };
    let (near, name) = (names.near_cards(typed), Name::try_from(typed.to_owned()).map_err(|_| too_long)?);
    Ok(if near.is_empty() || is_own { NewAsset::Blank(name) } else { NewAsset::Doubtful(name, near) })
}

pub fn switch(is_on: bool) -> Switch {
    if is_on { Switch::On } else { Switch::Off }
}

choices!(Meter {
    "momentum": value_meter_momentum => Self::Momentum,
    "health": value_meter_health => Self::Health,
    "spirit": value_meter_spirit => Self::Spirit,
    "supply": value_meter_supply => Self::Supply,
    "xp": value_meter_xp => Self::Xp,
});

choices!(Debility {
    "wounded": value_debility_wounded => Self::Wounded,
    "shaken": value_debility_shaken => Self::Shaken,
    "unprepared": value_debility_unprepared => Self::Unprepared,
    "encumbered": value_debility_encumbered => Self::Encumbered,
    "maimed": value_debility_maimed => Self::Maimed,
    "corrupted": value_debility_corrupted => Self::Corrupted,
    "cursed": value_debility_cursed => Self::Cursed,
    "tormented": value_debility_tormented => Self::Tormented,
});
