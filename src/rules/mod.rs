//! The game: an action and a game go in; the changed game and its events, or a refusal, come out.
//!
//! Nothing here knows of Discord, SQL, a clock or the wording of a reply. Begin at [`referee`].

pub mod ability;
pub mod action;
pub mod campaign;
pub mod choice;
pub mod event;
pub mod game;
pub mod guard;
pub mod journal;
pub mod moves;
pub mod optional;
pub mod oracle;
pub mod party;
pub mod play;
pub mod referee;
pub mod refusal;
pub mod roll;
pub mod site;
pub mod track;

pub use ability::bearing::Doing;
pub use ability::clause::{Clause, Condition, Grouping, Timing, Trigger};
pub use ability::parse::Reader;
pub use action::{
    Action, AssetEdit, CardPlan, NewAsset, PartyAction, SheetEdit, SiteAction, SitePlan, TrackAction, TrackEdit,
};
pub use campaign::check::{Campaign, Impossible};
pub use choice::hold::Hold;
pub use choice::menu::{Menu, Pick};
pub use choice::question::{Answer, Choice, Claim, Question};
pub use event::{Danger, Event, PartyEvent, RarityShows, Redoing, Report, SiteEvent, TrackEvent};
pub use game::Game;
pub use guard::Guard;
pub use journal::entry::{Cursor, Deed, JournalEntry};
pub use moves::effect::{Effect, Prompt, VowMoment};
pub use moves::name::Move;
pub use moves::rule::RollKind;
pub use optional::{Optional, Switch};
pub use oracle::{Odds, OracleAnswer};
pub use party::asset::card::{AbilityNumber, AbilityRef, Asset, AssetEffect, Level, Once};
pub use party::character::{Character, Experience, MomentumMax, MomentumReset};
pub use party::player::{Person, Player};
pub use party::stat::{Approach, ByStat, Debility, Hurt, Meter, Momentum, Rating};
pub use referee::{Played, Position, Record};
pub use refusal::{
    Gone, Limit, Listing, Needed, PartyRefusal, RedoRefusal, Refusal, TrackRefusal, Undecided, Unusable,
};
pub use roll::bonus::Bonus;
pub use roll::modifier::{Adds, Modifier, ModifierSource, Reroll, Shift, Wielded};
pub use roll::outcome::{ByOutcome, Outcome};
pub use roll::redo::{Past, Redone, Revision, RollRef};
pub use roll::request::{Ally, BondClaim, Change, RollRequest};
pub use roll::rerolled::Rerolled;
pub use roll::scope::{Harm, Scope};
pub use roll::score::{ActionScore, Roll, Score, Verdict};
pub use site::opportunity::OPPORTUNITY_ENDS;
pub use site::set_aside::SetAside;
pub use site::slot::{SLOT_ENDS, Slot};
pub use site::state::{CardRef, Site};
pub use site::weak_hit::WeakResult;
pub use track::kind::{Initiative, TrackKind};
pub use track::progress::{Boxes, Progress, Rank, Ticks};
pub use track::state::{Threat, Track};
