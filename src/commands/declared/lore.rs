//! The commands for the world's people, places, groups, things and truths.

use super::commands;
use crate::commands::intent::{act, show};
use crate::commands::names::edit;
use crate::commands::option::{choices, lookup};
use crate::commands::{Misuse, Query};
use crate::rules::{Action, LoreAction, LoreKind};
use crate::values::{Name, Passage};

commands! {
    "lore add", cmd_lore_add, LoreAdd {
        kind: LoreKind = opt_lore_kind,
        name: Name = opt_lore_add_name,
        text: Option<Passage> = opt_lore_add_text,
    } => |LoreAdd { kind, name, text }, _| act(Action::Lore(LoreAction::Add { kind, name, text }));

    "lore show", cmd_lore_show, LoreShow {
        name: lookup::Lore = opt_lore_name,
    } => |options, names| show(Query::LoreEntry(names.lore_entry(&options.name)?));

    "lore list", cmd_lore_list, LoreList {
        kind: Option<LoreKind> = opt_lore_list_kind,
    } => |LoreList { kind }, _| show(Query::Lore { kind, page: 0 });

    "lore edit", cmd_lore_edit, LoreEdit {
        name: lookup::Lore = opt_lore_name,
        text: Option<Passage> = opt_lore_edit_text,
        rename: Option<Name> = opt_lore_edit_rename,
        kind: Option<LoreKind> = opt_lore_kind,
    } => |LoreEdit { name, text, rename, kind }, names| {
        if text.is_none() && rename.is_none() && kind.is_none() {
            return Err(Misuse::NothingGiven.into());
        }
        let text = edit(text.as_deref(), |text| Ok(Passage::clipped(text)))?;
        act(Action::Lore(LoreAction::Edit { id: names.lore_entry(&name)?, kind, name: rename, text }))
    };

    "lore remove", cmd_lore_remove, LoreRemove {
        name: lookup::Lore = opt_lore_name,
    } => |options, names| act(Action::Lore(LoreAction::Remove(names.lore_entry(&options.name)?)));
}

choices!(LoreKind {
    "person": value_lore_person => Self::Person,
    "place": value_lore_place => Self::Place,
    "group": value_lore_group => Self::Group,
    "thing": value_lore_thing => Self::Thing,
    "truth": value_lore_truth => Self::Truth,
});
