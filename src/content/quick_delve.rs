//! The ready-made heroes and the hooks of a quick delve. Only the built-in text has them.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Library;
use crate::values::{Fingerprint, Key, Name, Phrase};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QuickDelves {
    #[serde(rename = "hero")]
    pub heroes: Vec<Hero>,
    #[serde(rename = "hook")]
    pub hooks: Vec<Hook>,
}

/// A character that is ready to play.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hero {
    pub key: Key,
    /// By the key of each stat.
    pub stats: BTreeMap<String, i32>,
    pub assets: [HeroAsset; 3],
    pub words: HeroWords,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HeroAsset {
    pub key: Key,
    /// The ability to mark, on a card that starts with none.
    pub ability: Option<i32>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HeroWords {
    pub name: Name,
    /// Who they are.
    pub line: String,
}

/// A site, and a reason to go there.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hook {
    pub key: Key,
    pub theme: String,
    pub domain: String,
    /// Of its denizens. 1 is troublesome.
    pub ranks: [usize; 3],
    pub words: HookWords,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HookWords {
    pub site: Name,
    pub trouble: String,
    pub objective: Phrase,
    pub vow: Name,
    /// From the most common to the one that guards the objective.
    pub denizens: [Name; 3],
    /// How the story ends if the party comes out with the objective.
    pub success: String,
    /// How it ends otherwise.
    pub failure: String,
}

impl Hook {
    /// Each name, with its rank.
    pub fn denizens(&self) -> impl Iterator<Item = (&Name, usize)> {
        self.words.denizens.iter().zip(self.ranks)
    }
}

impl<'a> Library<'a> {
    pub fn heroes(self) -> &'a [Hero] {
        &self.base.quick_delves.heroes
    }

    pub fn hooks(self) -> &'a [Hook] {
        &self.base.quick_delves.hooks
    }

    pub fn hero(self, key: Fingerprint) -> Option<&'a Hero> {
        self.heroes().iter().find(|hero| Fingerprint::of(&hero.key) == key)
    }

    pub fn hook(self, key: Fingerprint) -> Option<&'a Hook> {
        self.hooks().iter().find(|hook| Fingerprint::of(&hook.key) == key)
    }
}
