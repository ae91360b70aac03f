//! Retries an action once its player has supplied what it lacked.

use super::{Clarification, FormValues, Press, RollPress, names};
use crate::content::Library;
use crate::dice::Face;
use crate::rules::{Action, Ally, BondClaim, ChoiceAnswer, NewAsset, PartyAction, RollRequest, TrackAction};
use crate::values::Id;

/// How a button retries an action that was refused for lack of something, such as a stat.
#[derive(Clone, Copy, Debug)]
pub enum Retry {
    Roll(RollPress),
    /// The action does not fit in a button id, so it is stored under this id.
    Held(Id),
    Settle(Id),
}

impl Retry {
    /// `None` if the action does not fit in a button id, and so must be stored.
    pub fn in_button(action: &Action, dice: &[Face]) -> Option<Self> {
        match action {
            Action::Roll(request) if dice.is_empty() => RollPress::holding(request).map(Self::Roll),
            Action::Settle { choice, .. } => Some(Self::Settle(*choice)),
            _ => None,
        }
    }

    pub fn with(self, given: Clarification) -> Press {
        let roll = match self {
            Self::Roll(roll) => roll,
            Self::Held(held) => return Press::Resume { held, given },
            Self::Settle(choice) => return Press::Settle { choice, answer: ChoiceAnswer::Name(None) },
        };
        Press::Roll(match given {
            Clarification::Approach(approach) => RollPress { approach: Some(approach), ..roll },
            Clarification::Track(track) => RollPress { track: Some(track), ..roll },
            Clarification::Lead => RollPress { take_lead: true, ..roll },
            Clarification::Ability(ability) => RollPress { ability: Some(ability), ..roll },
            Clarification::Asset(asset) => RollPress { asset: Some(asset), ..roll },
            Clarification::Rank(rank) => RollPress { rank: Some(rank), ..roll },
            Clarification::Ally(ally) => RollPress { ally: Some(ally), ..roll },
            Clarification::Form => roll,
            _ => return Press::RollWith(roll, given),
        })
    }
}

/// Adds the player's answer to the action that asked for it.
pub fn completed(mut action: Action, given: Clarification, written: FormValues, library: Library<'_>) -> Action {
    match (&mut action, given) {
        (Action::Roll(request), Clarification::Approach(approach)) => {
            // A value that was given for another stat is not this one's.
            request.stat = request.stat.filter(|_| request.approach.is_none());
            request.approach = Some(approach);
        }
        (Action::Roll(request), Clarification::Track(id)) => request.track = Some(id),
        (Action::Roll(request), Clarification::Lead) => request.take_lead = true,
        (Action::Roll(request), Clarification::Form) => request.name = written.name.or(request.name.take()),
        (Action::Roll(request), Clarification::Stat(stat)) => request.stat = Some(stat),
        (Action::Roll(request), Clarification::Amount(amount)) => request.amount = Some(amount),
        (Action::Roll(request), Clarification::Progress(boxes)) => request.progress = Some(boxes),
        (Action::Roll(request), Clarification::Ally(ally)) => request.ally = Some(Ally::Seated(ally)),
        (Action::Roll(request), Clarification::Bond(name)) => {
            request.bond = Some(name.map_or(BondClaim::Unnamed, BondClaim::Picked));
        }
        (
            Action::Roll(RollRequest { threat, .. }) | Action::Track(TrackAction::EndThreat(threat)),
            Clarification::Threat(id),
        ) => {
            *threat = Some(id);
        }
        (Action::Roll(request), Clarification::Ability(ability)) => {
            request.uses.retain(|named| !named.is_same_ability(ability) || named.clause.is_some());
            request.uses.push(ability);
            request.undecided = false;
        }
        (Action::Roll(request), Clarification::Asset(id)) => request.asset = Some(id),
        (Action::Roll(request), Clarification::Rank(rank)) => request.rank = Some(rank),
        (Action::Party(PartyAction::AddAsset(new, _) | PartyAction::Buy(new, _)), Clarification::OwnCard) => {
            if let NewAsset::Doubtful(name, _) = new {
                *new = NewAsset::Blank(name.clone());
            }
        }
        (Action::Party(PartyAction::AddAsset(new, _) | PartyAction::Buy(new, _)), Clarification::Card(card)) => {
            *new = names::card_by(library, card).map_or(new.clone(), NewAsset::Card);
        }
        (Action::Track(action), Clarification::Track(id)) => match action {
            TrackAction::Mark(track, _)
            | TrackAction::Roll(track)
            | TrackAction::Edit(track, _)
            | TrackAction::End(track)
            | TrackAction::CreateThreat { vow: track, .. } => *track = Some(id),
            TrackAction::Create(..)
            | TrackAction::TakeUp(..)
            | TrackAction::EndThreat(_)
            | TrackAction::Join(_)
            | TrackAction::Pack(..) => {}
        },
        _ => {}
    }
    action
}
