//! Open choices: raising them, and settling them once.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::denizen::{SUGGESTIONS, UNNAMED};
use super::effect::Scope;
use super::roll::PendingBurn;
use super::{CardRef, Event, Game, Limit, Menu, Needed, OPPORTUNITY_ENDS, Pick, Rank, Refusal, Slot, TrackKind, Turn};
use crate::content::CardKind;
use crate::dice::Face;
use crate::values::{Bounded, Id, Name, PlayerId};

/// A player who lets more than this many rewards lie loses the oldest.
const MOST_REWARDS: usize = 8;
/// As many as a menu can show.
const MOST_ANSWERS: usize = 25;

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
    Transition {
        kind: CardKind,
        card: CardRef,
    },
    /// Which vow the objective is a milestone on.
    Milestone,
    /// Whether to fight what a danger has brought, and at which rank.
    Encounter {
        foe: Option<Name>,
        rank: Option<Rank>,
    },
    /// Who lives in a blank slot.
    Name {
        slot: Slot,
        suggestions: Vec<Name>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Pick(Pick),
    /// A row of a table, or an entry in a list.
    Number(i64),
    /// A player's own words, or `None` when they ask to give some.
    Words(Option<Name>),
}

/// Who waits while a choice is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hold {
    /// The site's moves wait. The leader may settle it for an absent owner.
    Site,
    /// Only the owner's next roll waits.
    Owner,
    /// Its owner's next action roll settles it, with its first pick.
    UntilRoll,
    /// Nobody waits, and it stays open for as long as the story needs.
    Open,
    /// It lapses at the next Delve the Depths: anyone's if the site gave it, and otherwise its owner's own.
    Nobody,
}

impl Question {
    pub fn hold(&self) -> Hold {
        match self {
            Self::Burn(burn) if burn.made.in_site() => Hold::Site,
            Self::Burn(_) => Hold::Owner,
            Self::Menu(menu, _) => menu.hold(),
            _ => Hold::Nobody,
        }
    }

    /// It means nothing once the party has left.
    pub(super) fn belongs_to_site(&self) -> bool {
        self.hold() == Hold::Site || !matches!(self, Self::Burn(_) | Self::Menu(..) | Self::Milestone)
    }

    /// It is about the site, not about its owner, so whoever leads may settle it.
    pub fn leader_may_settle(&self) -> bool {
        self.hold() == Hold::Site || matches!(self, Self::Transition { .. })
    }

    /// It is about the world, so any player may settle it.
    pub fn is_anyones(&self) -> bool {
        matches!(self, Self::Encounter { .. } | Self::Name { .. } | Self::Menu(Menu::Looming, _))
    }

    pub fn is_reward(&self) -> bool {
        matches!(self, Self::Menu(menu, _) if menu.hold() == Hold::Nobody)
    }

    fn rolls_dice(&self) -> bool {
        match self {
            Self::Menu(menu, _) => menu.picks().iter().any(|pick| pick.rolls_dice()),
            other => matches!(other, Self::Burn(_)),
        }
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
            Self::Menu(menu, scope) => {
                let picks = menu
                    .picks()
                    .iter()
                    .copied()
                    .filter(|&pick| menu.allows(pick, game, owner) && !scope.taken.contains(&pick));
                let tracks = if *menu == Menu::Setback { undermined(game) } else { Vec::new() };
                let answers: Vec<Answer> = picks.map(Answer::Pick).chain(tracks).collect();
                // A player with nothing left to pay must still be able to go on.
                if answers.is_empty() { vec![Answer::Pick(Pick::Nothing)] } else { answers }
            }
            Self::Milestone => game
                .tracks_of(TrackKind::Vow)
                .rev()
                .map(|(id, _)| Answer::Number(id.get()))
                .take(MOST_ANSWERS)
                .collect(),
            Self::Name { suggestions, .. } => (0..)
                .zip(suggestions)
                .map(|(index, _)| Answer::Number(index))
                .take(SUGGESTIONS)
                .chain([Answer::Words(None)])
                .collect(),
            Self::Encounter { rank, .. } => {
                let ranks: BTreeSet<Rank> =
                    game.site.iter().flat_map(|site| site.progress.risk().foes()).chain(*rank).collect();
                ranks.into_iter().map(|rank| Answer::Number(rank.level().into())).collect()
            }
            Self::OtherOpportunity => OPPORTUNITY_ENDS.iter().map(|&face| Answer::Number(face.into())).collect(),
            Self::Transition { .. } => vec![Answer::Pick(Pick::Accept)],
        }
    }
}

/// The tracks from which a setback could clear progress.
fn undermined(game: &Game) -> Vec<Answer> {
    let site = game.site.iter().map(|site| (site.id, site.progress));
    let tracks = site.chain(game.tracks_of(None).rev().map(|(id, track)| (id, track.progress)));
    tracks
        .filter(|(_, progress)| progress.ticks.get() > 0)
        .map(|(id, _)| Answer::Number(id.get()))
        .take(MOST_ANSWERS)
        .collect()
}

impl Turn<'_> {
    pub(super) fn offer(&mut self, owner: PlayerId, question: Question) -> Result<(), Refusal> {
        let id = self.fresh_id();
        self.offer_as(id, owner, question)
    }

    /// Several players' choices may share an id, and with it one set of buttons.
    pub(super) fn offer_as(&mut self, id: Id, owner: PlayerId, question: Question) -> Result<(), Refusal> {
        let origin = self.origin;
        if question.is_reward() {
            let rewards = self.game.choices().filter(|(other, _, old)| *other == owner && old.question.is_reward());
            let mut ids: Vec<Id> = rewards.map(|(_, id, _)| id).collect();
            if ids.len() >= MOST_REWARDS {
                self.game.player_mut(owner)?.choices.remove(&ids.swap_remove(0));
                self.tell(Event::Lapsed(owner));
            }
        } else if question.hold() == Hold::Nobody {
            self.withdraw(|other, old| other == owner && old.origin != origin && old.question.is_like(&question));
        }
        let dice = if question.rolls_dice() { self.tray.keep() } else { Vec::new() };
        let choices = &mut self.game.player_mut(owner)?.choices;
        Limit::Choices.allow(choices.len())?;
        choices.insert(id, Choice { origin, question, dice });
        self.tell(Event::Offered { owner, choice: id });
        Ok(())
    }

    pub(super) fn withdraw(&mut self, gone: impl Fn(PlayerId, &Choice) -> bool) {
        for (&owner, player) in &mut self.game.players {
            player.choices.retain(|_, choice| !gone(owner, choice));
        }
    }

    pub(super) fn lapse_rewards(&mut self) {
        let delver = self.actor;
        let lapses = |owner: PlayerId, choice: &Choice| match choice.question {
            Question::Menu(Menu::Opportunity | Menu::Objective, _) => true,
            Question::Menu(..) => choice.question.is_reward() && owner == delver,
            _ => choice.question.hold() == Hold::Nobody,
        };
        let rewards =
            self.game.choices().filter(|&(owner, _, choice)| choice.question.is_reward() && lapses(owner, choice));
        let mut owners: Vec<PlayerId> = rewards.map(|(owner, ..)| owner).collect();
        owners.dedup();
        self.events.extend(owners.into_iter().map(Event::Lapsed));
        self.withdraw(lapses);
        self.game.opening = false;
    }

    pub(super) fn settle(&mut self, id: Id, answer: Answer) -> Result<(), Refusal> {
        let (owner, choice) = self.claim(id)?;
        if answer == Answer::Pick(Pick::Burn) && owner != self.actor {
            return Err(Refusal::NotYourMomentum(owner));
        }
        let offered = if matches!(answer, Answer::Words(_)) { &Answer::Words(None) } else { &answer };
        if !choice.question.answers(&self.game, owner).contains(offered) {
            return Err(Refusal::AnswerGone { owner, choice: id });
        }
        self.origin = choice.origin;
        self.tray.resume(choice.dice);
        self.tell(Event::Settled { owner, question: choice.question.clone(), answer: answer.clone() });
        match (choice.question, answer) {
            (Question::Burn(burn), answer) => self.settle_burn(*burn, owner, answer == Answer::Pick(Pick::Burn)),
            (Question::Menu(menu, scope), Answer::Pick(pick)) => self.pick(id, menu, pick, owner, scope),
            (Question::Menu(_, scope), Answer::Number(id)) => {
                let (id, marks) = (Id::try_from(id).map_err(|_| Refusal::Stale)?, scope.count.map_or(1, Bounded::get));
                if self.game.tracks.contains_key(&id) { self.mark_track(id, -marks) } else { self.mark_site(-marks) }
            }
            (Question::Name { slot, .. }, Answer::Words(name)) => {
                self.name_denizen(slot, name.ok_or(Refusal::Needs(vec![Needed::Name]))?)
            }
            (Question::Name { slot, suggestions }, Answer::Number(wanted)) => {
                let name = (0..).zip(suggestions).find(|(index, _)| *index == wanted);
                self.name_denizen(slot, name.ok_or(Refusal::Stale)?.1)
            }
            (Question::Milestone, Answer::Number(id)) => {
                self.mark_track(Id::try_from(id).map_err(|_| Refusal::Stale)?, 1)
            }
            (Question::Encounter { foe, .. }, Answer::Number(level)) => {
                let rank = Rank::from_level(usize::try_from(level).unwrap_or_default());
                self.open_track(TrackKind::Fight, rank, foe.as_deref().unwrap_or(UNNAMED))
            }
            (Question::OtherOpportunity, Answer::Number(face)) => {
                self.read_opportunity(i32::try_from(face).unwrap_or_default(), None);
                Ok(())
            }
            (Question::Transition { kind, card }, _) => self.transition(kind, card),
            _ => Err(Refusal::Stale),
        }
    }

    /// A double tap must make only one of several picks: either the pick is struck off, or the rest get a new id.
    fn pick(&mut self, id: Id, menu: Menu, pick: Pick, owner: PlayerId, mut scope: Scope) -> Result<(), Refusal> {
        self.apply(pick.effects(), owner, &scope)?;
        let Some(count) = scope.count.filter(|count| count.get() > 1 && pick != Pick::Nothing) else { return Ok(()) };
        scope.count = Some(count.plus(-1));
        if menu == Menu::Camp {
            scope.taken.push(pick);
            return self.offer_as(id, owner, Question::Menu(menu, scope));
        }
        self.offer(owner, Question::Menu(menu, scope))
    }

    /// Makes the first pick of each choice that was waiting for this player's roll.
    pub(super) fn settle_by_rolling(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let choices = &mut self.game.player_mut(player)?.choices;
        let waiting: Vec<(Id, Choice)> =
            choices.extract_if(.., |_, choice| choice.question.hold() == Hold::UntilRoll).collect();
        let told = self.events.len();
        for (_, choice) in waiting {
            if let Question::Menu(menu, scope) = choice.question {
                self.apply(menu.picks().first().map_or(&[], |pick| pick.effects()), player, &scope)?;
            }
        }
        // The roll itself names the adds.
        self.events.truncate(told);
        Ok(())
    }

    /// Takes the choice off the table, if the actor may settle it.
    fn claim(&mut self, id: Id) -> Result<(PlayerId, Choice), Refusal> {
        let holders = self.game.choices().filter(|&(_, other, _)| other == id);
        let (owner, _, choice) = holders.max_by_key(|&(owner, ..)| owner == self.actor).ok_or(Refusal::Stale)?;
        let leader_may = choice.question.leader_may_settle();
        let anyones = choice.question.is_anyones();
        let allowed = anyones || owner == self.actor || (leader_may && self.game.leader == Some(self.actor));
        let is_rest = |(player, _, other): &(PlayerId, Id, &Choice)| {
            *player == self.actor && other.origin == choice.origin && other.question.is_like(&choice.question)
        };
        if let (false, Some((owner, choice, _))) = (allowed, self.game.choices().find(is_rest)) {
            return Err(Refusal::AnswerGone { owner, choice });
        }
        if !allowed {
            return Err(Refusal::NotYourChoice { owner, leader_may });
        }
        Ok((owner, self.game.player_mut(owner)?.choices.remove(&id).ok_or(Refusal::Stale)?))
    }
}
