//! Tables that players roll together.

use super::keys;
use crate::i18n::{Message, message, t};

#[derive(Debug)]
pub struct Set {
    pub key: &'static str,
    pub name: Message,
    /// The keys of its tables, in order.
    pub tables: &'static [&'static str],
    /// For a set that describes one thing, such as a character: what each table says about it. Otherwise empty.
    pub captions: &'static [Caption],
}

/// What one result says about a character, a settlement or a threat.
#[derive(Clone, Copy, Debug, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Caption {
    Name,
    Role,
    Goal,
    Descriptor,
    Trouble,
    Place,
    Kind,
    Aim,
    Sign,
}

impl Caption {
    pub fn label(self) -> String {
        t!(content_caption, caption = self)
    }

    /// `Midwife (role)`
    pub fn annotate(self, result: &str) -> String {
        t!(content_captioned, result, caption = self)
    }
}

const TRAIT: &str = "monstrosity/characteristics";
const ABILITY: &str = "monstrosity/abilities";

pub static SETS: [Set; 9] = [
    plain(keys::ASPECT_AND_FOCUS, message!(content_set_aspect_focus), &[keys::ASPECT, keys::FOCUS]),
    plain(
        keys::ACTION_AND_THEME,
        message!(content_set_action_theme),
        &["action_and_theme/action", "action_and_theme/theme"],
    ),
    Set {
        key: keys::CHARACTER,
        name: message!(content_set_character),
        tables: &[keys::IRONLANDER, keys::ROLE, keys::GOAL, "character/descriptor"],
        captions: &[Caption::Name, Caption::Role, Caption::Goal, Caption::Descriptor],
    },
    Set {
        key: keys::SETTLEMENT,
        name: message!(content_set_settlement),
        tables: &[keys::SETTLEMENT_NAME, keys::TROUBLE, "place/location"],
        captions: &[Caption::Name, Caption::Trouble, Caption::Place],
    },
    Set {
        key: keys::WHOLE_THREAT,
        name: message!(content_set_threat),
        tables: &[keys::THREAT_CATEGORY, "threat/aim", "threat/sign"],
        captions: &[Caption::Kind, Caption::Aim, Caption::Sign],
    },
    plain("trap", message!(content_set_trap), &["trap/event", "trap/component"]),
    plain("combat_event", message!(content_set_combat_event), &["combat_event/method", "combat_event/target"]),
    plain("site_name", message!(content_set_site_name), &[keys::SITE_NAME]),
    plain(
        "monstrosity",
        message!(content_set_monstrosity),
        &["monstrosity/size", "monstrosity/primary_form", TRAIT, TRAIT, TRAIT, ABILITY, ABILITY, ABILITY],
    ),
];

const fn plain(key: &'static str, name: Message, tables: &'static [&'static str]) -> Set {
    Set { key, name, tables, captions: &[] }
}
