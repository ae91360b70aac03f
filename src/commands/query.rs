//! What a player can ask to see. These are encoded in button ids, so variants are only ever added at the end.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::rules::{Cursor, LoreKind, Odds, PassageRef, Rank, ResultRef, RollRef, Slot, TrackKind};
use crate::values::{Fingerprint, Id, PlayerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Query {
    Help(Option<Topic>),
    /// The area ahead, for the leader.
    Area,
    Site,
    Sites {
        page: usize,
    },
    Choices {
        page: usize,
    },
    /// The chances of the progress roll on a track, or else on the site.
    Odds {
        track: Option<Id>,
    },
    /// `None` is the asker's own.
    Sheet(Option<PlayerId>),
    Party {
        page: usize,
    },
    Assets {
        player: Option<PlayerId>,
        asset: Option<Id>,
        page: usize,
    },
    Tracks {
        page: usize,
    },
    Track(Id),
    AdjustForm(RollRef),
    ConfirmDelete(Id),
    Cancelled,
    Denizens,
    /// `part` counts from the entrance. Without it, the map ends where the party is.
    Map {
        site: Option<Id>,
        part: Option<usize>,
    },
    Journal(Option<Cursor>),
    Export(Format),
    Settings,
    Threats {
        page: usize,
    },
    Failure {
        page: usize,
    },
    ConfirmForgetMe,
    ConfirmForgetGame,
    Oracle(Fingerprint),
    Rules {
        article: Fingerprint,
        page: usize,
        shared: bool,
    },
    Homebrew {
        page: usize,
    },
    /// A page of a topic of `/help`.
    Commands {
        topic: Topic,
        page: usize,
    },
    /// Credits and privacy.
    About,
    /// The controls again, with one choice's answers as their menu, or with the usual menu.
    Menu(Option<Id>),
    AllMoves,
    /// Asks for the rank of a new track, or else of a new site.
    Ranks(Option<TrackKind>),
    TrackForm(TrackKind, Rank),
    NoteForm,
    OracleOdds,
    Bonds,
    BondForm,
    /// The asset cards that could be taken.
    Cards(Payment),
    /// A roll that only its roller sees, and that is not recorded.
    PrivateOracle(Fingerprint),
    QuestionForm(Odds),
    /// The game's status, with the asker's own open choices and unpaid costs.
    Waiting,
    /// The vows that have been fulfilled, forsaken or laid aside.
    PastVows {
        page: usize,
    },
    /// The themes and domains that the site could have instead.
    SiteCards {
        page: usize,
    },
    /// The form for the site's name and objective.
    SiteForm,
    /// Asks for the rank of a fight with the denizen in this slot.
    DenizenRanks(Slot),
    /// The abilities that the asker may still use on a result.
    Offers {
        page: usize,
    },
    /// Everything that is going on.
    Status {
        page: usize,
    },
    /// The asker's rituals and other abilities.
    Abilities {
        page: usize,
    },
    /// What the menu of a result or a sheet has no room for.
    MoreEntries {
        result: Option<Id>,
        sheet: Option<PlayerId>,
        page: usize,
    },
    /// An asset's card, with the button that takes it.
    Card(Fingerprint, Payment),
    /// One of the asker's assets, with a button for each ability that is not marked.
    Upgrades(Id),
    /// The lore of one kind, or all of it.
    Lore {
        kind: Option<LoreKind>,
        page: usize,
    },
    LoreEntry(Id),
    Start(StartPage),
    /// The question that the asker has reached in the guided set-up.
    Setup,
    /// The form for that question, if it has this id.
    SetupForm(Id),
    /// The asset cards that could answer it.
    SetupCards(Id),
    /// The whole of a character's description and gear.
    Description(PlayerId),
    DescriptionForm,
    /// The journal's mentions of a lore entry that are older than `before`.
    LoreMentions {
        entry: Id,
        before: Id,
    },
    /// A volume of the book, counting from 0.
    Volume(usize),
    TellForm(ResultRef),
    EditWordsForm(PassageRef),
    /// The whole of one journal entry.
    Entry {
        id: Id,
        page: usize,
    },
    /// The moves that homebrew packs add.
    PackMoves {
        page: usize,
    },
}

impl Query {
    /// Whether it shows the game or a part of it, and so has nothing to show before play has begun.
    pub fn shows_the_game(self) -> bool {
        matches!(
            self,
            Self::Status { .. }
                | Self::Site
                | Self::Sites { .. }
                | Self::Party { .. }
                | Self::Tracks { .. }
                | Self::Journal(_)
                | Self::Lore { .. }
                | Self::Choices { .. }
                | Self::Waiting
        )
    }

    /// The first page of an article, such as `move:heal`, in private.
    pub fn rules(key: &str) -> Self {
        Self::Rules { article: Fingerprint::of(key), page: 0, shared: false }
    }

    /// Another page of the same list.
    pub fn at_page(mut self, number: usize) -> Self {
        if let Self::Sites { page }
        | Self::Choices { page }
        | Self::Offers { page }
        | Self::Party { page }
        | Self::Status { page }
        | Self::Abilities { page }
        | Self::PackMoves { page }
        | Self::MoreEntries { page, .. }
        | Self::Assets { page, .. }
        | Self::Tracks { page }
        | Self::PastVows { page }
        | Self::SiteCards { page }
        | Self::Lore { page, .. }
        | Self::Entry { page, .. }
        | Self::Threats { page }
        | Self::Failure { page }
        | Self::Rules { page, .. }
        | Self::Commands { page, .. }
        | Self::Homebrew { page } = &mut self
        {
            *page = number;
        }
        self
    }
}

/// A page of `/start`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StartPage {
    Menu,
    /// The heroes, or a hook for a player who has a character.
    QuickDelve,
    /// A way into the game that is being played: the heroes, or the player's own character.
    Join,
    /// A hook, by its key.
    Hook(Fingerprint),
}

/// A page of `/help`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Topic {
    Site,
    Party,
    Moves,
    Story,
    Reference,
}

/// What `/export` writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Format {
    Markdown,
    Json,
    Html,
}

/// Whether a new asset costs experience.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Payment {
    Free,
    Experience,
}
