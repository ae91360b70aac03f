//! Open choices: raising them, and settling them once.

use serde::{Deserialize, Serialize};

use super::effect::Scope;
use super::roll::PendingBurn;
use super::{CardRef, Event, Game, Menu, OPPORTUNITY_ENDS, Pick, Refusal, Turn};
use crate::content::CardKind;
use crate::dice::Face;
use crate::values::{Id, PlayerId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    /// The step whose result this choice is part of.
    pub origin: Id,
    pub question: Question,
    /// Typed dice that the roll has not spent yet.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dice: Vec<Face>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    Burn(Box<PendingBurn>),
    Menu(Menu, Scope),
    OtherOpportunity,
    Transition { kind: CardKind, card: CardRef },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Pick(Pick),
    /// A row of a table, or an entry in a list.
    Number(i64),
}

/// Who waits while a choice is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hold {
    /// The site's moves wait. The leader may settle it for an absent owner.
    Site,
    /// Only the owner's next roll waits.
    Owner,
    /// It lapses at the next Delve the Depths.
    Nobody,
}

impl Question {
    pub fn hold(&self) -> Hold {
        match self {
            Self::Burn(burn) if burn.made.in_site() => Hold::Site,
            Self::Burn(_) => Hold::Owner,
            Self::Menu(menu, _) => menu.hold(),
            Self::OtherOpportunity | Self::Transition { .. } => Hold::Nobody,
        }
    }

    /// It means nothing once the party has left.
    pub(super) fn belongs_to_site(&self) -> bool {
        self.hold() == Hold::Site || !matches!(self, Self::Burn(_) | Self::Menu(..))
    }

    /// It is about the site, not about its owner, so whoever leads may settle it.
    pub fn leader_may_settle(&self) -> bool {
        self.hold() == Hold::Site || matches!(self, Self::Transition { .. })
    }

    fn rolls_dice(&self) -> bool {
        matches!(self, Self::Burn(_) | Self::Menu(Menu::WeakHit, _))
    }

    fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Menu(one, _), Self::Menu(other, _)) => one == other,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }

    /// The answers that would be accepted now.
    pub fn answers(&self, game: &Game, owner: PlayerId) -> Vec<Answer> {
        match self {
            Self::Burn(burn) => {
                burn.offer(game, owner).map(|_| Pick::Burn).into_iter().chain([Pick::Keep]).map(Answer::Pick).collect()
            }
            Self::Menu(menu, _) => menu.picks().iter().copied().map(Answer::Pick).collect(),
            Self::OtherOpportunity => OPPORTUNITY_ENDS.iter().map(|&face| Answer::Number(face.into())).collect(),
            Self::Transition { .. } => vec![Answer::Pick(Pick::Accept)],
        }
    }
}

impl Turn<'_> {
    pub(super) fn offer(&mut self, owner: PlayerId, question: Question) -> Result<(), Refusal> {
        let id = self.fresh_id();
        self.offer_as(id, owner, question)
    }

    /// Several players' choices may share an id, and with it one set of buttons.
    pub(super) fn offer_as(&mut self, id: Id, owner: PlayerId, question: Question) -> Result<(), Refusal> {
        let origin = self.origin;
        if question.hold() == Hold::Nobody {
            self.withdraw(|other, old| other == owner && old.origin != origin && old.question.is_like(&question));
        }
        let dice = if question.rolls_dice() { self.tray.keep() } else { Vec::new() };
        self.game.player_mut(owner)?.choices.insert(id, Choice { origin, question, dice });
        self.tell(Event::Offered { owner, choice: id });
        Ok(())
    }

    pub(super) fn withdraw(&mut self, gone: impl Fn(PlayerId, &Choice) -> bool) {
        for (&owner, player) in &mut self.game.players {
            player.choices.retain(|_, choice| !gone(owner, choice));
        }
    }

    pub(super) fn lapse_rewards(&mut self) {
        let rewards = self
            .game
            .choices()
            .filter(|(_, _, choice)| matches!(choice.question, Question::Menu(menu, _) if menu.hold() == Hold::Nobody));
        let mut owners: Vec<PlayerId> = rewards.map(|(owner, ..)| owner).collect();
        owners.dedup();
        self.events.extend(owners.into_iter().map(Event::Lapsed));
        self.withdraw(|_, choice| choice.question.hold() == Hold::Nobody);
    }

    pub(super) fn settle(&mut self, id: Id, answer: Answer) -> Result<(), Refusal> {
        let (owner, choice) = self.claim(id)?;
        if answer == Answer::Pick(Pick::Burn) && owner != self.actor {
            return Err(Refusal::NotYourMomentum(owner));
        }
        if !choice.question.answers(&self.game, owner).contains(&answer) {
            return Err(Refusal::AnswerGone { owner, choice: id });
        }
        self.origin = choice.origin;
        self.tray.resume(choice.dice);
        self.tell(Event::Settled { owner, question: choice.question.clone(), answer: answer.clone() });
        match (choice.question, answer) {
            (Question::Burn(burn), answer) => self.settle_burn(*burn, owner, answer == Answer::Pick(Pick::Burn)),
            (Question::Menu(_, scope), Answer::Pick(pick)) => self.apply(pick.effects(), owner, &scope),
            (Question::OtherOpportunity, Answer::Number(face)) => {
                self.read_opportunity(i32::try_from(face).unwrap_or_default(), None);
                Ok(())
            }
            (Question::Transition { kind, card }, _) => self.transition(kind, card),
            _ => Err(Refusal::Stale),
        }
    }

    /// Takes the choice off the table, if the actor may settle it.
    fn claim(&mut self, id: Id) -> Result<(PlayerId, Choice), Refusal> {
        let holders = self.game.choices().filter(|&(_, other, _)| other == id);
        let (owner, _, choice) = holders.max_by_key(|&(owner, ..)| owner == self.actor).ok_or(Refusal::Stale)?;
        let leader_may = choice.question.leader_may_settle();
        let allowed = owner == self.actor || (leader_may && self.game.leader == Some(self.actor));
        if !allowed {
            return Err(Refusal::NotYourChoice { owner, leader_may });
        }
        Ok((owner, self.game.player_mut(owner)?.choices.remove(&id).ok_or(Refusal::Stale)?))
    }
}
