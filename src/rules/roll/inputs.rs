//! Resolves what a roll is scored with, and throws it.

use super::request::RollRequest;
use super::scope::Scope;
use super::score::{ActionScore, Roll, Score};
use super::{gather, stat};
use crate::rules::ability::naming;
use crate::rules::event::PartyEvent;
use crate::rules::game::Game;
use crate::rules::moves::rule::RollKind;
use crate::rules::party::asset::card::Level;
use crate::rules::party::stat::{Approach, Hurt, Momentum};
use crate::rules::party::{companion, failure, meters};
use crate::rules::play::Play;
use crate::rules::refusal::{Needed, Refusal, TrackRefusal};
use crate::rules::track::progress::{self, Boxes};
use crate::values::PlayerId;

pub fn throw(play: &mut Play<'_>, request: &RollRequest, mut scope: Scope) -> Result<Roll, Refusal> {
    match request.made.rule().roll {
        RollKind::Endure(hurt) => take_hurt(play, request, hurt)?,
        RollKind::Companion => companion::take_harm(play, scope.asset, request)?,
        _ => {}
    }
    let (clauses, first_die) = (naming::part(play, request, &scope)?, play.tray.used().len());
    let score = if request.made.has_action_die() {
        scope.approach = stat::approach(play, request, &scope, &clauses)?;
        let gauge = stat::gauge(play, &scope, &clauses).filter(|_| scope.approach == Some(Approach::Meter)).cloned();
        let stat = match &gauge {
            Some(gauge) => gauge.value,
            None => Level::clamped(stat::rating(play, request, scope.approach)?.get()),
        };
        let (die, meter) = (play.tray.die(), gauge.map(|gauge| gauge.name));
        scope.die = Some(die);
        Score::Action(ActionScore {
            die,
            approach: scope.approach,
            stat,
            meter,
            passed_up: false,
            rarity: request.rarity,
        })
    } else {
        Score::Progress(boxes(&play.game, play.actor, request, &scope)?)
    };
    let challenge = [play.tray.die(), play.tray.die()];
    let typed = play.tray.used().iter().skip(first_die).any(|face| face.typed);
    play.throws.push(first_die);
    let (modifiers, offered, earlier) = (Vec::new(), Vec::new(), Vec::new());
    let mut roll =
        Roll { made: request.made, score, modifiers, offered, challenge, earlier, typed, momentum: None, scope };
    gather::modifiers(play, request, clauses, &mut roll)?;
    if roll.action().is_some() {
        roll.momentum = momentum(play, request);
    }
    Ok(roll)
}

/// Harm and stress are subtracted before they are endured.
fn take_hurt(play: &mut Play<'_>, request: &RollRequest, hurt: Hurt) -> Result<(), Refusal> {
    let mut needed = Vec::new();
    if request.amount.is_none() {
        needed.push(Needed::Amount(hurt));
    }
    if play.game.character(play.actor).is_none() && request.stat.is_none() {
        needed.push(Needed::Endurance(hurt));
    }
    match request.amount {
        Some(amount) if needed.is_empty() => meters::gain(play, play.actor, hurt.meter(), -amount.get()),
        _ => Err(Refusal::Needs(needed)),
    }
}

/// The full boxes of a progress roll.
fn boxes(game: &Game, roller: PlayerId, request: &RollRequest, scope: &Scope) -> Result<Boxes, Refusal> {
    let rule = request.made.rule();
    let ticks = match rule.roll {
        RollKind::Site => Some(game.site()?.progress.ticks),
        RollKind::Failure => Some(failure::ticks(game, roller)),
        RollKind::Bonds if request.progress.is_none() => game.character(roller).map(|sheet| sheet.bonds),
        _ => scope.track.and_then(|id| game.tracks.get(&id)).map(|track| track.progress.ticks),
    };
    match ticks.map(progress::full_boxes).or(request.progress) {
        Some(boxes) => Ok(boxes),
        None if rule.roll == RollKind::Bonds => Err(Refusal::Needs(vec![Needed::Progress])),
        None => Err(TrackRefusal::None(rule.track.kind()).into()),
    }
}

fn momentum(play: &mut Play<'_>, request: &RollRequest) -> Option<Momentum> {
    let on_sheet = play.game.character(play.actor).map(|sheet| sheet.momentum);
    if on_sheet.is_some() && request.momentum.is_some() {
        play.tell(PartyEvent::SheetMomentumUsed);
    }
    on_sheet.or(request.momentum)
}
