//! The game: an order and a game go in; the changed game and its events, or a refusal, come out.
//!
//! Nothing here knows of Discord, SQL, a clock or the wording of a reply.

mod area;
mod asset;
mod character;
mod choice;
mod danger;
mod denizen;
mod depths;
mod effect;
mod event;
mod game;
mod journal;
mod menu;
mod meters;
mod moves;
mod optional;
mod oracle;
mod party;
mod progress;
mod refusal;
mod roll;
mod score;
mod scoring;
mod settle;
mod shelf;
mod site;
mod sites;
mod story;
mod suffer;
mod threat;
mod track;
mod turn;
mod whole;

pub use asset::{AbilityNumber, Asset, AssetAction, AssetEdit, Gauge, Level, find_asset};
pub use character::{Character, Debility, Experience, MomentumMax, MomentumReset, Stats};
pub use choice::{Answer, Choice, Hold, Question};
pub use danger::Danger;
pub use denizen::{SLOT_ENDS, Slot};
pub use depths::{OPPORTUNITY_ENDS, WeakResult};
pub use effect::{Effect, Prompt};
pub use event::{Event, Verdict};
pub use game::{Bonus, Game, Person, Player};
pub use journal::{Cursor, Deed, Entry};
pub use menu::{Menu, Pick};
pub use moves::{Move, RollKind, Tracked};
pub use optional::Optional;
pub use oracle::{Odds, OracleAnswer};
pub use party::{PartyAction, PartyEvent, PartyRefusal, SheetEdit};
pub use progress::{Progress, Rank, Risk, Ticks};
pub use refusal::{Limit, Listing, Needed, Refusal};
pub use roll::Roll;
pub use score::{ActionScore, Adds, Approach, Meter, Momentum, Outcome, Rating, Score, Throw};
pub use shelf::Shelf;
pub use site::{Area, CardRef, Cards, Site};
pub use sites::{SiteAction, SitePlan};
pub use story::{RarityShows, StoryAction, StoryEvent, StoryRefusal};
pub use suffer::Hurt;
pub use threat::{Menace, Threat};
pub use track::{Track, TrackAction, TrackEvent, TrackKind, TrackRefusal};
pub use turn::{Played, Turn};
pub use whole::{Impossible, WholeGame};

use crate::values::{Id, PlayerId};

/// Something a player does that changes the game.
#[derive(Clone, Debug)]
pub enum Action {
    Site(SiteAction),
    /// `None` takes the lead oneself.
    Lead(Option<Person>),
    Roll(Roll),
    Party(PartyAction),
    Track(TrackAction),
    Story(StoryAction),
    Settle {
        choice: Id,
        answer: Answer,
    },
}

impl Action {
    /// Whether the sites set aside must be loaded first.
    pub fn needs_shelf(&self) -> bool {
        matches!(self, Self::Site(action) if action.needs_shelf())
    }
}

/// What must still be true for a button to act. A typed command has none of it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Guard {
    /// The button belongs to this attempt at the area ahead.
    pub attempt: Option<Id>,
    /// The presser must have made no move since this step, so that a double tap rolls once.
    pub since: Option<Id>,
    pub owner: Option<PlayerId>,
}

impl Guard {
    pub fn check(self, game: &Game, presser: PlayerId) -> Result<(), Refusal> {
        if let Some(owner) = self.owner.filter(|&owner| owner != presser) {
            return Err(Refusal::NotYourButton(owner));
        }
        let moved_on =
            self.attempt.is_some_and(|attempt| game.site.as_ref().is_none_or(|site| site.attempt != attempt));
        let rolled = self.since.zip(game.players.get(&presser)).is_some_and(|(since, player)| player.last_move > since);
        if moved_on || rolled { Err(Refusal::Stale) } else { Ok(()) }
    }
}
