//! Tables that players roll together.

use std::sync::LazyLock;

use super::keys;
use crate::values::Fingerprint;

#[derive(Debug)]
pub struct Set {
    pub key: &'static str,
    pub name: &'static str,
    /// The keys of its tables, in order.
    pub tables: &'static [&'static str],
    /// Only for a whole thing: what each table tells of it. The first result is its heading.
    pub captions: &'static [&'static str],
}

const TRAIT: &str = "monstrosity/characteristics";
const ABILITY: &str = "monstrosity/abilities";

static SETS: [Set; 9] = [
    plain(keys::ASPECT_AND_FOCUS, "Aspect + Focus", &[keys::ASPECT, keys::FOCUS]),
    plain(keys::ACTION_AND_THEME, "Action + Theme", &["action_and_theme/action", "action_and_theme/theme"]),
    Set {
        key: keys::CHARACTER,
        name: "Character",
        tables: &[keys::IRONLANDER, "character/role", "character/goal", "character/descriptor"],
        captions: &["Name", "Role", "Goal", "Descriptor"],
    },
    Set {
        key: keys::SETTLEMENT,
        name: "Settlement",
        tables: &["settlement/quick_name", "settlement/trouble", "place/location"],
        captions: &["Name", "Trouble", "Place"],
    },
    Set {
        key: keys::WHOLE_THREAT,
        name: "Threat",
        tables: &["threat/category", "threat/aim", "threat/sign"],
        captions: &["Kind", "If unchecked", "First sign"],
    },
    plain("trap", "Trap: Event + Component", &["trap/event", "trap/component"]),
    plain("combat_event", "Combat Event: Method + Target", &["combat_event/method", "combat_event/target"]),
    plain("site_name", "Site Name", &[keys::SITE_NAME]),
    plain(
        "monstrosity",
        "Monstrosity",
        &["monstrosity/size", "monstrosity/primary_form", TRAIT, TRAIT, TRAIT, ABILITY, ABILITY, ABILITY],
    ),
];

const fn plain(key: &'static str, name: &'static str, tables: &'static [&'static str]) -> Set {
    Set { key, name, tables, captions: &[] }
}

pub fn all() -> impl Iterator<Item = &'static Set> {
    SETS.iter()
}

pub fn by(fingerprint: Fingerprint) -> Option<&'static Set> {
    static FINGERPRINTS: LazyLock<Vec<Fingerprint>> =
        LazyLock::new(|| all().map(|set| Fingerprint::of(set.key)).collect());
    SETS.get(FINGERPRINTS.iter().position(|known| *known == fingerprint)?)
}
