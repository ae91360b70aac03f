//! What a roll is scored with: the sheet where there is one, and what the player says where there is not.

use super::effect::Scope;
use super::{
    ActionScore, Approach, Bonus, Event, Momentum, Move, Needed, PartyEvent, Progress, Rank, Rating, Refusal, Roll,
    RollKind, Score, TrackRefusal, Tracked, Turn,
};
use crate::dice::D6;
use crate::values::Bounded;

impl Turn<'_> {
    /// The score, and the momentum that could be burned on it. `None` for a move with no roll.
    pub(super) fn score(&mut self, roll: &Roll, scope: &Scope) -> Result<Option<(Score, Option<Momentum>)>, Refusal> {
        let boxes = |progress: Progress| Bounded::clamped(progress.boxes());
        let on_sheet = |ticks| boxes(Progress { rank: Rank::Epic, ticks });
        let progress = match roll.made.roll() {
            RollKind::None => return Ok(None),
            RollKind::Action(_) => return self.action_score(roll).map(Some),
            RollKind::Endure(hurt, _) => {
                let on_paper = self.game.character(self.actor).is_none() && roll.stat.is_none();
                let needed = [
                    roll.amount.is_none().then_some(Needed::Amount(hurt)),
                    on_paper.then_some(Needed::Endurance(hurt)),
                ];
                let (Some(amount), false) = (roll.amount, on_paper) else {
                    return Err(Refusal::Needs(needed.into_iter().flatten().collect()));
                };
                self.gain(self.actor, hurt.meter(), -amount.get())?;
                return self.action_score(roll).map(Some);
            }
            RollKind::Site => boxes(self.game.site()?.progress),
            RollKind::Track => {
                let kind = if let Tracked::IfAny(kind) = roll.made.tracked() { Some(kind) } else { None };
                let tracked = scope.track.and_then(|id| self.game.tracks.get(&id)).map(|track| boxes(track.progress));
                tracked.or(roll.progress).ok_or(TrackRefusal::None(kind))?
            }
            RollKind::Failure => on_sheet(self.game.failure(self.actor)),
            RollKind::Bonds => {
                let bonds = self.game.character(self.actor).map(|sheet| on_sheet(sheet.bonds));
                roll.progress.or(bonds).ok_or(Refusal::Needs(vec![Needed::Progress]))?
            }
        };
        Ok(Some((Score::Progress(progress), None)))
    }

    fn action_score(&mut self, roll: &Roll) -> Result<(Score, Option<Momentum>), Refusal> {
        let approach = self.approach(roll)?;
        let stat = self.rating(roll, approach)?;
        let on_sheet = self.game.character(self.actor).map(|sheet| sheet.momentum);
        if on_sheet.is_some() && roll.momentum.is_some() {
            self.tell(Event::Party(PartyEvent::SheetMomentumUsed));
        }
        let momentum = on_sheet.or(roll.momentum);
        self.settle_by_rolling(self.actor)?;
        let player = self.game.player_mut(self.actor)?;
        player.aided_by.clear();
        let due = |bonus: &mut Bonus| *bonus != Bonus::Camp || roll.made == Move::JOURNEY;
        let mut bonuses: Vec<Bonus> = player.bonuses.extract_if(.., due).collect();
        let passed_up = !roll.seize && bonuses.contains(&Bonus::Opportunity);
        bonuses.retain(|&bonus| roll.seize || bonus != Bonus::Opportunity);
        let die: D6 = self.tray.die();
        let cancelled = momentum.is_some_and(|momentum| momentum.get() == -die.get());
        Ok((
            Score::Action(ActionScore {
                die,
                cancelled,
                approach,
                stat,
                adds: roll.adds,
                bonuses,
                passed_up,
                rarity: roll.rarity,
            }),
            momentum,
        ))
    }

    /// `None` where the player gives only a number.
    fn approach(&self, roll: &Roll) -> Result<Option<Approach>, Refusal> {
        let (made, sheet) = (roll.made, self.game.character(self.actor));
        let allowed = made.approaches().iter().copied();
        let on_sheet = |approach: &Approach| sheet.and_then(|sheet| sheet.rating(*approach));
        let tends_another = made == Move::HEAL && roll.ally.as_ref().is_some_and(|ally| ally.id != self.actor);
        Ok(match (roll.approach, made.approaches()) {
            (Some(approach), allowed)
                if !allowed.contains(&approach) || (tends_another && approach != Approach::Wits) =>
            {
                return Err(Refusal::WrongApproach(made, approach));
            }
            (Some(approach), _) | (None, &[approach]) => Some(approach),
            _ if matches!(made.roll(), RollKind::Endure(..)) => {
                allowed.filter(|_| roll.stat.is_none()).max_by_key(on_sheet)
            }
            _ if tends_another => Some(Approach::Wits),
            _ if made == Move::HEAL && sheet.is_some() => allowed.min_by_key(on_sheet),
            _ if made == Move::BARE && roll.stat.is_some() => None,
            _ => return Err(Refusal::NeedsApproach(made)),
        })
    }

    fn rating(&mut self, roll: &Roll, approach: Option<Approach>) -> Result<Rating, Refusal> {
        let unknown = Refusal::Needs(vec![Needed::Stat(approach)]);
        let Some(approach) = approach else { return roll.stat.ok_or(unknown) };
        if let Some(sheet) = self.game.character(self.actor) {
            return Ok(roll.stat.or(sheet.rating(approach)).unwrap_or(self.game.supply));
        }
        match approach {
            Approach::Supply => Ok(roll.stat.unwrap_or(self.game.supply)),
            // These change on paper without the bot's knowing, so they are never remembered.
            Approach::Health | Approach::Spirit => roll.stat.ok_or(unknown),
            _ => {
                let stats = &mut self.game.player_mut(self.actor)?.stats;
                let stat = roll.stat.or(stats.get(&approach).copied()).ok_or(unknown)?;
                stats.insert(approach, stat);
                Ok(stat)
            }
        }
    }
}
