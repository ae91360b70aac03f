use crate::i18n::{Message, message};
use crate::rules::{Adds, Momentum, Rating};
use crate::values::{Name, Passage};

#[derive(Clone, Copy, Debug)]
pub struct Opt {
    pub name: &'static str,

    pub help: Message,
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
    Choice(&'static [(&'static str, Message)]),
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
    pub const fn new(name: &'static str, kind: Kind, help: Message) -> Self {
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
    ("troublesome", message!(value_rank_troublesome)),
    ("dangerous", message!(value_rank_dangerous)),
    ("formidable", message!(value_rank_formidable)),
    ("extreme", message!(value_rank_extreme)),
    ("epic", message!(value_rank_epic)),
]);

pub const STAT: Opt = Opt::new("stat", between(Rating::MIN, Rating::MAX), message!(opt_stat));
pub const ADDS: Opt = Opt::new("adds", between(Adds::MIN, Adds::MAX), message!(opt_adds));
pub const MOMENTUM: Opt = Opt::new("momentum", between(Momentum::MIN, 10), message!(opt_momentum));
pub const DICE: Opt = Opt::new("dice", Kind::Text(100), message!(opt_dice));
pub const RARITY: Opt = Opt::new("rarity", Kind::Flag, message!(opt_rarity));

pub const USE: Opt = Opt::new("use", Kind::Lookup(Lookup::Ability), message!(opt_use));
pub const COMPANION: Opt = Opt::new("companion", Kind::Lookup(Lookup::Companion), message!(opt_companion));

pub const STORY: Opt = Opt::new("story", Kind::Text(Passage::MAX), message!(opt_story));
