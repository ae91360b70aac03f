//! Trying an action again, once its player has said what it lacked.

use super::press::{Given, Press, RollPress};
use crate::dice::Face;
use crate::rules::{Action, Answer, Boxes, Harm, Rating, TrackAction};
use crate::values::Id;

/// How a button can lead back to an action that was refused with a question.
#[derive(Clone, Copy, Debug)]
pub enum Again {
    Roll(RollPress),
    /// It holds more than a button can, and has been set by under this id.
    Held(Id),
    Settle(Id),
}

impl Again {
    /// `None` where the action must be set by.
    pub fn in_button(action: &Action, dice: &[Face]) -> Option<Self> {
        match action {
            Action::Roll(request) if dice.is_empty() => RollPress::holding(request).map(Self::Roll),
            Action::Settle { choice, .. } => Some(Self::Settle(*choice)),
            _ => None,
        }
    }

    pub fn with(self, given: Given) -> Press {
        match (self, given) {
            (Self::Held(held), given) => Press::Resume { held, given },
            (Self::Settle(choice), _) => Press::Settle { choice, answer: Answer::Name(None) },
            (Self::Roll(roll), Given::Approach(approach)) => {
                Press::Roll(RollPress { approach: Some(approach), ..roll })
            }
            (Self::Roll(roll), Given::Track(track)) => Press::Roll(RollPress { track: Some(track), ..roll }),
            (Self::Roll(roll), Given::Lead) => Press::Roll(RollPress { take_lead: true, ..roll }),
            (Self::Roll(roll), Given::Form) => Press::Roll(roll),
        }
    }
}

/// The numbers that a form before a roll may ask for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Numbers {
    pub stat: Option<Rating>,
    pub amount: Option<Harm>,
    pub progress: Option<Boxes>,
}

/// The action, with what its player has said since.
pub fn completed(mut action: Action, given: Given, numbers: Numbers) -> Action {
    match (&mut action, given) {
        (Action::Roll(request), Given::Approach(approach)) => {
            // A value that was given for another stat is not this one's.
            request.stat = request.stat.filter(|_| request.approach.is_none());
            request.approach = Some(approach);
        }
        (Action::Roll(request), Given::Track(id)) => request.track = Some(id),
        (Action::Roll(request), Given::Lead) => request.take_lead = true,
        (Action::Roll(request), Given::Form) => {
            request.stat = numbers.stat.or(request.stat);
            request.amount = numbers.amount.or(request.amount);
            request.progress = numbers.progress.or(request.progress);
        }
        (Action::Track(action), Given::Track(id)) => match action {
            TrackAction::Mark(track, _)
            | TrackAction::Roll(track)
            | TrackAction::Edit(track, _)
            | TrackAction::End(track)
            | TrackAction::CreateThreat { vow: track, .. } => *track = Some(id),
            TrackAction::Create(..) | TrackAction::EndThreat(_) => {}
        },
        _ => {}
    }
    action
}
