use crate::rules::{Adds, Momentum, Rating};
use crate::values::{Name, Passage};

#[derive(Clone, Copy, Debug)]
pub struct Opt {
    pub name: &'static str,

    pub help: &'static str,
    pub kind: Kind,
    pub required: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// At most this many characters.
    Text(usize),
    Number(i64, i64),
    Flag,
    Player,
    File,
    /// Values with their labels.
    Choice(&'static [(&'static str, &'static str)]),
    /// Text with autocomplete.
    Lookup(Lookup),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookup {
    Theme,
    Domain,
    Oracle,
    Article,
    Pack,
    Move,
    Track,
    /// The player's characters in other games.
    Character,
    AssetCard,
    OwnAsset,
    Ability,
    Bond,
    /// A bond, or a plain yes.
    BondClaim,
    Companion,
    /// An asset that is held, or a card.
    Advance,
    Threat,
    /// These two offer names, and take any other as it is typed.
    SiteName,
    Denizen,
    SiteSetAside,
    Site,
}

impl Lookup {
    /// Whether it finds something in the game, and not in its text.
    pub fn is_in_game(self) -> bool {
        matches!(
            self,
            Self::Move
                | Self::Ability
                | Self::Bond
                | Self::Companion
                | Self::Advance
                | Self::Track
                | Self::OwnAsset
                | Self::Threat
                | Self::SiteSetAside
                | Self::Site
        )
    }
}

impl Opt {
    pub const fn new(name: &'static str, kind: Kind, help: &'static str) -> Self {
        Self { name, help, kind, required: false }
    }

    pub const fn required(self) -> Self {
        Self { required: true, ..self }
    }
}

pub const fn between(least: i32, most: i32) -> Kind {
    Kind::Number(least as i64, most as i64)
}

pub const NAME: Kind = Kind::Text(Name::MAX);

pub const RANKS: Kind = Kind::Choice(&[
    ("troublesome", "Troublesome (3 progress per mark)"),
    ("dangerous", "Dangerous (2 progress per mark)"),
    ("formidable", "Formidable (1 progress per mark)"),
    ("extreme", "Extreme (2 ticks per mark)"),
    ("epic", "Epic (1 tick per mark)"),
]);

pub const STAT: Opt = Opt::new(
    "stat",
    between(Rating::MIN, Rating::MAX),
    "The value of what you roll. Remembered if you keep no sheet here",
);
pub const ADDS: Opt =
    Opt::new("adds", between(Adds::MIN, Adds::MAX), "Anything else that you add to the roll, or take from it");
pub const MOMENTUM: Opt = Opt::new("momentum", between(Momentum::MIN, 10), "Your momentum, if your sheet is on paper");
pub const DICE: Opt = Opt::new("dice", Kind::Text(100), "Real dice that you rolled, in order, such as 4 3 9");
pub const RARITY: Opt = Opt::new("rarity", Kind::Flag, "Roll your rarity's die in place of the action die");

pub const USE: Opt =
    Opt::new("use", Kind::Lookup(Lookup::Ability), "Asset abilities to apply, such as Hound 1, or Archer 2, Hawk 1");
pub const COMPANION: Opt =
    Opt::new("companion", Kind::Lookup(Lookup::Companion), "The companion that is hurt or healed");

pub const STORY: Opt = Opt::new(
    "story",
    Kind::Text(Passage::MAX),
    "What your character does, shown above the roll and kept in the journal",
);
