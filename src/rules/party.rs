//! Making, changing and handing on characters.

use super::character::{Experience, MomentumMax, MomentumReset};
use super::{
    Asset, AssetAction, Character, Debility, Event, Game, Hold, Limit, Meter, Momentum, Person, Question, Rating,
    Refusal, Stats, Ticks, Turn,
};
use crate::values::{Name, PlayerId};

#[derive(Clone, Debug)]
pub enum PartyAction {
    /// A new character, or a copy from another game.
    Join(Box<Character>),
    Edit(SheetEdit),
    Delete,
    Give(Person),
    /// Takes over the character of a player from a terminal, who cannot come to give it.
    Claim(PlayerId),
    Adjust(Meter, i32),
    Debility(Debility, bool),
    Asset(AssetAction),
}

#[derive(Clone, Debug, Default)]
pub struct SheetEdit {
    pub name: Option<Name>,
    /// Edge, heart, iron, shadow and wits.
    pub stats: [Option<Rating>; 5],
    pub momentum: Option<Momentum>,
    pub momentum_max: Option<MomentumMax>,
    pub momentum_reset: Option<MomentumReset>,
    pub health: Option<Rating>,
    pub spirit: Option<Rating>,
    pub xp: Option<Experience>,
    pub bonds: Option<Ticks>,
    pub failure: Option<Ticks>,
}

#[derive(Clone, Debug)]
pub enum PartyEvent {
    Joined,
    Edited(Box<Character>),
    Deleted(Name),
    Given {
        to: PlayerId,
    },
    /// `asked` is the change before any bound.
    Meter {
        player: PlayerId,
        meter: Meter,
        before: i32,
        after: i32,
        asked: i32,
    },
    Blocked {
        player: PlayerId,
        meter: Meter,
        by: Debility,
    },
    Debility {
        player: PlayerId,
        debility: Debility,
        marked: bool,
    },
    /// Those who keep their sheets on paper must mark it, and pay `unpaid`, themselves.
    OutOfSupply {
        unpaid: i32,
    },
    /// The ticks before it. `None` for a sheet on paper.
    Bond(Option<Ticks>),
    Asset {
        before: Option<Box<Asset>>,
        after: Option<Box<Asset>>,
    },
    /// The `momentum` option was given by a player whose sheet has its own.
    SheetMomentumUsed,
    Aiding(PlayerId),
}

#[derive(Clone, Debug, PartialEq)]
pub enum PartyRefusal {
    NoSheet(PlayerId),
    HasSheet(PlayerId),
    Blocked(Meter, Debility),
    DebilityIs { debility: Debility, marked: bool },
    AboveMaximum(i32),
    NotEnoughExperience(i32),
    LongName,
    NoSupply,
    AidSelf,
    NobodyToAid,
    AlreadyAided(PlayerId),
}

impl From<PartyRefusal> for Refusal {
    fn from(refusal: PartyRefusal) -> Self {
        Self::Party(refusal)
    }
}

impl Game {
    pub fn character(&self, player: PlayerId) -> Option<&Character> {
        self.players.get(&player)?.character.as_deref()
    }

    pub fn sheet(&self, player: PlayerId) -> Result<&Character, Refusal> {
        self.character(player).ok_or(PartyRefusal::NoSheet(player).into())
    }

    pub(super) fn sheet_mut(&mut self, player: PlayerId) -> Result<&mut Character, Refusal> {
        let character = self.players.get_mut(&player).and_then(|player| player.character.as_deref_mut());
        character.ok_or(PartyRefusal::NoSheet(player).into())
    }

    /// The players who keep their sheets here.
    pub fn party(&self) -> Vec<PlayerId> {
        self.sheets().map(|(id, _)| id).collect()
    }

    pub fn sheets(&self) -> impl Iterator<Item = (PlayerId, &Character)> {
        self.players.iter().filter_map(|(&id, player)| Some((id, player.character.as_deref()?)))
    }

    pub fn may_gain(&self, player: PlayerId, meter: Meter) -> Result<(), Refusal> {
        self.blocking(player, meter).map_or(Ok(()), |debility| Err(PartyRefusal::Blocked(meter, debility).into()))
    }

    /// A player on paper marked unprepared along with everyone else, and counts so while every kept sheet does.
    pub(super) fn blocking(&self, player: PlayerId, meter: Meter) -> Option<Debility> {
        match self.character(player) {
            Some(sheet) => sheet.blocks(meter),
            None if meter == Meter::Supply => self.sheets().map(|(_, sheet)| sheet.blocks(meter)).min()?,
            None => None,
        }
    }
}

impl Turn<'_> {
    pub(super) fn party_action(&mut self, action: PartyAction) -> Result<(), Refusal> {
        let actor = self.actor;
        match action {
            PartyAction::Join(character) => {
                Limit::Characters.allow(self.game.party().len())?;
                self.tell(Event::Party(PartyEvent::Joined));
                self.receive(actor, character)
            }
            PartyAction::Edit(edit) => self.edit_sheet(edit),
            PartyAction::Delete => {
                let name = self.release(actor)?.name;
                self.tell(Event::Party(PartyEvent::Deleted(name)));
                Ok(())
            }
            PartyAction::Give(friend) => {
                self.game.seat(&friend)?;
                self.hand_over(actor, friend.id)
            }
            PartyAction::Claim(from) => self.hand_over(from, actor),
            PartyAction::Adjust(meter, change) => self.adjust(meter, change),
            PartyAction::Debility(debility, marked) => {
                if self.game.sheet(actor)?.debilities.contains(&debility) == marked {
                    return Err(PartyRefusal::DebilityIs { debility, marked }.into());
                }
                self.set_debility(actor, debility, marked)
            }
            PartyAction::Asset(action) => self.asset_action(action),
        }
    }

    fn hand_over(&mut self, from: PlayerId, to: PlayerId) -> Result<(), Refusal> {
        if self.game.character(to).is_some() {
            return Err(PartyRefusal::HasSheet(to).into());
        }
        let character = self.release(from)?;
        // What the character has earned goes with it.
        let giver = self.game.player_mut(from)?;
        let choices: Vec<_> = giver.choices.extract_if(.., |_, choice| !choice.question.belongs_to_site()).collect();
        let (bonuses, initiative) = (std::mem::take(&mut giver.bonuses), giver.initiative.take());
        let taker = self.game.player_mut(to)?;
        taker.choices.extend(choices);
        (taker.bonuses, taker.initiative) = (bonuses, initiative);
        self.tell(Event::Party(PartyEvent::Given { to }));
        self.receive(to, character)
    }

    fn receive(&mut self, player: PlayerId, character: Box<Character>) -> Result<(), Refusal> {
        if self.game.player_mut(player)?.character.replace(character).is_some() {
            return Err(PartyRefusal::HasSheet(player).into());
        }
        if self.game.supply.get() == 0 { self.set_debility(player, Debility::Unprepared, true) } else { Ok(()) }
    }

    /// A sheet cannot slip away from a cost that it owes or momentum that it has staked.
    fn release(&mut self, player: PlayerId) -> Result<Box<Character>, Refusal> {
        self.game.sheet(player)?;
        let binding = |question: &Question| question.hold() == Hold::Owner || matches!(question, Question::Burn(_));
        if let Some((owner, choice, _)) =
            self.game.choices().find(|(owner, _, choice)| *owner == player && binding(&choice.question))
        {
            return Err(Refusal::Waiting { owner, choice });
        }
        self.game.player_mut(player)?.character.take().ok_or(PartyRefusal::NoSheet(player).into())
    }

    fn edit_sheet(&mut self, edit: SheetEdit) -> Result<(), Refusal> {
        let sheet = self.game.sheet_mut(self.actor)?;
        let before = sheet.clone();
        let Stats { edge, heart, iron, shadow, wits } = &mut sheet.stats;
        for (stat, given) in [edge, heart, iron, shadow, wits].into_iter().zip(edit.stats) {
            *stat = given.unwrap_or(*stat);
        }
        sheet.name = edit.name.unwrap_or_else(|| before.name.clone());
        sheet.momentum_max = edit.momentum_max.unwrap_or(sheet.momentum_max);
        sheet.momentum_reset = edit.momentum_reset.unwrap_or(sheet.momentum_reset);
        sheet.health = edit.health.unwrap_or(sheet.health);
        sheet.spirit = edit.spirit.unwrap_or(sheet.spirit);
        sheet.xp = edit.xp.unwrap_or(sheet.xp);
        sheet.bonds = edit.bonds.unwrap_or(sheet.bonds);
        sheet.failure = edit.failure.unwrap_or(sheet.failure);
        let highest = Momentum::clamped(sheet.highest_momentum());
        if edit.momentum.is_some_and(|momentum| momentum > highest) {
            return Err(PartyRefusal::AboveMaximum(highest.get()).into());
        }
        sheet.momentum = edit.momentum.unwrap_or(sheet.momentum).min(highest);
        self.tell(Event::Party(PartyEvent::Edited(Box::new(before))));
        Ok(())
    }

    fn adjust(&mut self, meter: Meter, change: i32) -> Result<(), Refusal> {
        if change > 0 {
            self.game.may_gain(self.actor, meter)?;
        }
        if let Some(sheet) =
            self.game.character(self.actor).filter(|sheet| meter == Meter::Xp && sheet.xp.get() + change < 0)
        {
            return Err(PartyRefusal::NotEnoughExperience(sheet.xp.get()).into());
        }
        self.gain(self.actor, meter, change)
    }
}
