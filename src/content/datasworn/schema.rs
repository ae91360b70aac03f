//! The parts of Datasworn 0.1 and 0.2 that the bot reads. Everything else in a file is ignored.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

pub type Named<T> = BTreeMap<String, T>;

/// How many of an entry's links to others are read, of each kind.
pub const MAX_IDS: usize = 40;

#[derive(Deserialize)]
pub struct Package {
    #[serde(rename = "_id")]
    pub id: String,
    pub title: Option<String>,
    #[serde(default)]
    pub authors: Lenient<Vec<Author>>,
    #[serde(default)]
    pub truths: Named<Truth>,
    pub license: Option<String>,
    #[serde(default)]
    pub oracles: Named<Collection<Table>>,
    #[serde(default)]
    pub moves: Named<Collection<Move>>,
    #[serde(default)]
    pub assets: Named<Collection<Asset>>,
    #[serde(default)]
    pub npcs: Named<Collection<Npc>>,
    #[serde(default)]
    pub site_themes: Named<Card>,
    #[serde(default)]
    pub site_domains: Named<Card>,
    #[serde(default)]
    pub delve_sites: Named<Site>,
    #[serde(default)]
    pub rarities: Named<Rarity>,
}

#[derive(Deserialize)]
pub struct Credit {
    pub license: Option<String>,
    #[serde(default)]
    pub authors: Lenient<Vec<Author>>,
}

#[derive(Deserialize)]
pub struct Author {
    pub name: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Truth {
    #[serde(rename = "_source")]
    pub credit: Option<Credit>,
    pub name: String,
    pub options: Vec<TruthOption>,
}

#[derive(Deserialize)]
pub struct TruthOption {
    pub description: Option<String>,
    pub quest_starter: Option<String>,
    pub oracles: Option<Named<Table>>,
}

/// What every entry has, whatever its kind.
pub trait Sourced {
    const MAY_REPLACE: bool;

    fn id(&self) -> Option<&str>;
    fn credit(&self) -> Option<&Credit>;
    fn replaces(&self) -> &[String];
}

/// Declares an entry with the fields that all share. `#[serde(flatten)]` would lose the place of an error.
macro_rules! sourced {
    (may_replace = $may:literal; $(pub struct $name:ident $(<$item:ident>)? { $($fields:tt)* })+) => {$(
        #[derive(Deserialize)]
        pub struct $name $(<$item>)? {
            #[serde(rename = "_id")]
            id: Option<String>,
            #[serde(rename = "_source")]
            credit: Option<Credit>,
            #[serde(default)]
            replaces: Lenient<Vec<String>>,
            pub name: String,
            $($fields)*
        }

        impl $(<$item>)? Sourced for $name $(<$item>)? {
            const MAY_REPLACE: bool = $may;

            fn id(&self) -> Option<&str> {
                self.id.as_deref()
            }

            fn credit(&self) -> Option<&Credit> {
                self.credit.as_ref()
            }

            fn replaces(&self) -> &[String] {
                self.replaces.items()
            }
        }
    )+};
}

sourced! {
    may_replace = true;

    pub struct Table {
        pub dice: Option<String>,
        #[serde(default)]
        pub rows: Vec<Row>,
    }

    pub struct Move {
        pub text: String,
        pub outcomes: Option<Named<Outcome>>,
        pub oracles: Option<Named<Table>>,
        #[serde(default)]
        pub roll_type: serde_json::Value,
        #[serde(default)]
        pub trigger: serde_json::Value,
    }
}

sourced! {
    may_replace = false;

    pub struct Collection<T> {
        pub contents: Option<Named<T>>,
        pub collections: Option<Named<Collection<T>>>,
    }

    pub struct Card {
        pub summary: Option<String>,
        pub name_oracle: Option<String>,
        pub features: Vec<Row>,
        pub dangers: Vec<Row>,
    }

    pub struct Asset {
        pub category: Option<String>,
        pub requirement: Option<String>,
        pub abilities: Vec<Ability>,
        pub controls: Option<Named<Control>>,
    }

    pub struct Npc {
        pub rank: usize,
        #[serde(default)]
        pub features: Vec<String>,
        #[serde(default)]
        pub drives: Vec<String>,
        #[serde(default)]
        pub tactics: Vec<String>,
        #[serde(default)]
        pub description: String,
    }

    pub struct Site {
        pub rank: usize,
        pub theme: String,
        pub domain: String,
        pub extra_card: Option<String>,
        #[serde(default)]
        pub denizens: Vec<Denizen>,
        #[serde(default)]
        pub description: String,
    }

    pub struct Rarity {
        pub asset: String,
        pub xp_cost: i32,
        #[serde(default)]
        pub description: String,
    }
}

#[derive(Deserialize)]
pub struct Row {
    /// `None` for a row that is only a heading.
    pub roll: Option<Range>,
    #[serde(default)]
    pub text: String,
    pub text2: Option<String>,
    pub text3: Option<String>,
    pub template: Option<Template>,
    pub oracle_rolls: Option<Vec<OracleRoll>>,
    pub embed_table: Option<String>,
    #[serde(default)]
    pub suggestions: Lenient<Vec<String>>,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Range {
    pub min: i16,
    pub max: i16,
}

#[derive(Deserialize)]
pub struct Template {
    pub text: Option<String>,
}

#[derive(Deserialize)]
pub struct OracleRoll {
    pub oracle: Option<String>,
    pub dice: Option<String>,
    pub number_of_rolls: Option<u32>,
    pub duplicates: Option<String>,
}

/// An optional field that is ignored, and is not an error, if it has an unexpected type.
#[derive(Deserialize)]
#[serde(untagged)]
pub enum Lenient<T> {
    Known(T),
    Other(IgnoredAny),
}

impl<T> Default for Lenient<T> {
    fn default() -> Self {
        Self::Other(IgnoredAny)
    }
}

impl<T> Lenient<Vec<T>> {
    pub fn items(&self) -> &[T] {
        match self {
            Self::Known(items) => items,
            Self::Other(_) => &[],
        }
    }
}

#[derive(Deserialize)]
pub struct Outcome {
    pub text: String,
}

#[derive(Deserialize)]
pub struct Ability {
    pub name: Option<String>,
    pub text: String,
    #[serde(default)]
    pub enabled: bool,
    pub oracles: Option<Named<Table>>,
    /// This and `moves` are untyped, so that an unexpected structure is ignored and is not an error.
    #[serde(default)]
    pub enhance_moves: serde_json::Value,
    #[serde(default)]
    pub moves: serde_json::Value,
}

#[derive(Deserialize)]
pub struct Control {
    pub field_type: String,
    pub label: Option<String>,
    pub max: Option<i32>,
    #[serde(default)]
    pub value: serde_json::Value,
}

#[derive(Deserialize)]
pub struct Denizen {
    pub roll: Range,
    pub name: Option<String>,
    pub npc: Option<String>,
}
