//! Raising choices, letting them lapse, and settling each once.

use super::denizen::UNNAMED;
use super::effect::Scope;
use super::{Answer, Choice, Event, Hold, Limit, Menu, Needed, Pick, Question, Rank, Refusal, TrackKind, Turn};
use crate::values::{Bounded, Id, PlayerId};

/// A player who lets more than this many rewards lie loses the oldest.
const MOST_REWARDS: usize = 8;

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
