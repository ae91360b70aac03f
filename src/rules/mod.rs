//! The rules. They take a game and an action, and return the changed game and its events, or a refusal.
//!
//! Nothing here knows of Discord, SQL, a clock or the wording of a reply. Begin at [`referee`].

pub mod ability;
pub mod action;
pub mod campaign;
pub mod choice;
pub mod event;
pub mod game;
pub mod journal;
pub mod loaded;
pub mod lore;
pub mod moves;
pub mod oracle;
pub mod party;
pub mod play;
pub mod quick_delve;
pub mod referee;
pub mod refusal;
pub mod remember;
pub mod roll;
pub mod setup;
pub mod site;
pub mod tip;
pub mod track;

pub use ability::clause::{Clause, Condition, Grouping, Timing, Trigger};
pub use ability::matching::Activity;
pub use ability::parse::ClauseParser;
pub use action::{
    Action, AssetEdit, CardPlan, Guard, NewAsset, PartyAction, SheetEdit, SiteAction, SitePlan, TrackAction, TrackEdit,
};
pub use campaign::{Campaign, Impossible};
pub use choice::menu::{Menu, Pick};
pub use choice::question::{Choice, ChoiceAnswer, Question, UnclaimedReward, Urgency};
pub use event::{Danger, Event, PartyEvent, RarityShows, Report, RevisionKind, SiteEvent, TrackEvent};
pub use game::{Game, Optional, Switch};
pub use journal::words::{PassageRef, ResultRef, WordsEvent};
pub use journal::{Cursor, JournalEntry, JournalEvent};
pub use lore::{Lore, LoreAction, LoreEntry, LoreEvent, LoreKind};
pub use moves::effect::{Effect, Prompt, VowMoment};
pub use moves::name::Move;
pub use moves::rule::RollKind;
pub use oracle::{Odds, OracleAnswer};
pub use party::asset::card::{AbilityNumber, AbilityRef, Asset, AssetEffect, Level, Once};
pub use party::character::{Character, Experience, MomentumMax, MomentumReset};
pub use party::player::{Person, Player};
pub use party::stat::{Approach, ByStat, Debility, Hurt, Meter, Momentum, Rating};
pub use play::Play;
pub use referee::{Played, Position, Record};
pub use refusal::{
    Limit, Listing, Needed, PartyRefusal, RedoRefusal, Refusal, StaleReason, TrackRefusal, Undecided, Unusable,
};
pub use remember::Memorable;
pub use roll::modifier::{AbilityUse, Adds, Bonus, Modifier, ModifierSource, Reroll, Shift};
pub use roll::pending::Rerolled;
pub use roll::redo::{Past, Redone, Revision, RollRef};
pub use roll::request::{Ally, BondClaim, RollChange, RollRequest};
pub use roll::scope::{Harm, Scope};
pub use roll::score::{ActionScore, ByOutcome, Outcome, Roll, Score, Verdict};
pub use roll::target::Target;
pub use setup::{Goal, Guide, SetupAction, SetupAnswer, SetupEvent, SetupStep};
pub use site::denizen::{SLOT_ENDS, Slot};
pub use site::depths::{OPPORTUNITY_ENDS, WeakResult};
pub use site::state::{CardRef, SetAside, Site, SiteRef};
pub use tip::Tip;
pub use track::pack::PackSize;
pub use track::progress::{Boxes, Progress, Rank, Ticks};
pub use track::state::{Countdown, Initiative, Threat, Track, TrackDetails, TrackKind};
