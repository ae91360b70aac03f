//! What a player wants, once their input has been parsed. `app/dispatch.rs` carries it out.

use super::option::TypedDice;
use super::{Clarification, FormValues, Membership, NameQuestion, Query, Upload};
use crate::dice::Face;
use crate::rules::{
    Action, Guard, Odds, PartyAction, PassageRef, Rerolled, ResultRef, RollChange, RollRef, SiteAction, TrackAction,
};
use crate::values::{Id, Prose};

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "the large variant is the usual one")]
pub enum Intent {
    /// Shows something in a new message.
    Show(Query),
    /// Shows something in place of the message that was pressed.
    ShowInPlace(Query),
    /// Shows a page of the lore that could answer the question, or else its form.
    AskName(NameQuestion, Option<usize>),
    Change(GameChange),
    Import(Import),
    AddPack(Upload),
    RemovePack(String),
    /// Makes a thread play its channel's game, or its own.
    Campaign(Membership),
    ForgetMe,
    /// Holds the game's serial as it was when the player was asked to confirm.
    ForgetGame(Id),
}

/// A change to one game, which needs nothing but that game's lock.
#[derive(Clone, Debug)]
pub enum GameChange {
    /// Plays an action, as one undo step.
    Act(Action),
    /// Plays the action that was stored under `held` while its player was asked a question.
    Resume {
        held: Id,
        given: Clarification,
        written: FormValues,
    },
    /// Scores the dice of a roll another way.
    Amend(RollRef, RollChange),
    /// Rolls some dice of the player's last roll again. `nth` picks among an action's rolls, as in a [`RollRef`].
    Reroll {
        which: Rerolled,
        nth: Option<u8>,
    },
    /// An Undo button names the result that it is under, which must still be the newest.
    Undo {
        result: Option<Id>,
    },
    Redo,
    /// Copies one of the player's characters from another game.
    Bring(String),
    Ask {
        odds: Odds,
        question: Option<Prose>,
    },
    /// Adds the player's words to the journal entry of a result.
    Tell(ResultRef, Prose),
    Twist(ResultRef),
    EditWords(PassageRef, Prose),
    RemoveWords(PassageRef),
}

#[derive(Clone, Debug)]
pub enum Import {
    File(Upload),
    /// The file that was stored under this id while the player was asked to confirm.
    Confirmed(Id),
}

/// An intent, with what else the input said.
#[derive(Clone, Debug)]
pub struct ParsedInput {
    pub intent: Intent,
    pub guard: Guard,
    /// Real dice that the player typed.
    pub dice: Vec<Face>,
    pub surface: Surface,
    /// The player only turns to this page of the question that the action raises.
    pub page: Option<usize>,
    /// For a control or a form in a thread, which game the thread played when it was posted.
    pub posted_in: Option<Membership>,
}

/// Where an input came from, which decides where its reply goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Typed,
    /// Any control but those below.
    Control,
    /// A button that changes a meter on a sheet.
    Sheet,
    /// A button under a roll whose result waits for a decision, such as whether to burn momentum.
    PendingRoll,
}

impl ParsedInput {
    pub(super) fn with_dice(self, dice: Option<TypedDice>) -> Self {
        Self { dice: dice.map(|dice| dice.0).unwrap_or_default(), ..self }
    }
}

pub(super) fn intent(intent: Intent) -> ParsedInput {
    ParsedInput {
        intent,
        guard: Guard::default(),
        dice: Vec::new(),
        surface: Surface::Typed,
        page: None,
        posted_in: None,
    }
}

pub(super) fn show(query: Query) -> ParsedInput {
    intent(Intent::Show(query))
}

pub(super) fn change(change: GameChange) -> ParsedInput {
    intent(Intent::Change(change))
}

pub(super) fn act(action: Action) -> ParsedInput {
    change(GameChange::Act(action))
}

pub(super) fn site(action: SiteAction) -> ParsedInput {
    act(Action::Site(action))
}

pub(super) fn party(action: PartyAction) -> ParsedInput {
    act(Action::Party(action))
}

pub(super) fn track(action: TrackAction) -> ParsedInput {
    act(Action::Track(action))
}
