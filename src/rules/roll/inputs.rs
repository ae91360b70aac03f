//! Resolves what a roll is scored with, and throws it. The sheet counts where there is one, and else the player's word.

use super::bonus::Bonus;
use super::modifier::{Modifier, ModifierSource};
use super::request::RollRequest;
use super::scope::Scope;
use super::score::{ActionScore, Roll, Score};
use crate::rules::choice::hold::Hold;
use crate::rules::choice::menu::Menu;
use crate::rules::choice::question::Question;
use crate::rules::event::PartyEvent;
use crate::rules::game::Game;
use crate::rules::moves::name::Move;
use crate::rules::moves::rule::RollKind;
use crate::rules::party::stat::{Approach, Hurt, Momentum, Rating};
use crate::rules::party::{failure, meters};
use crate::rules::play::Play;
use crate::rules::refusal::{Needed, Refusal, TrackRefusal};
use crate::rules::track::progress::{Boxes, full_boxes};
use crate::values::PlayerId;

pub fn throw(play: &mut Play<'_>, request: &RollRequest, mut scope: Scope) -> Result<Roll, Refusal> {
    let kind = request.made.rule().roll;
    if let RollKind::Endure(hurt) = kind {
        take_hurt(play, request, hurt)?;
    }
    let first_die = play.tray.used().len();
    let (score, modifiers, momentum) = match kind {
        RollKind::Action(_) | RollKind::Endure(_) => {
            scope.approach = approach(play, request, &scope)?;
            let stat = rating(play, request, scope.approach)?;
            let mut bonuses = take_bonuses(play, request.made)?;
            let passed_up = !request.seize && bonuses.contains(&Bonus::Opportunity);
            bonuses.retain(|&bonus| request.seize || bonus != Bonus::Opportunity);
            let adds = (request.adds.get() != 0).then(|| Modifier::plain(ModifierSource::Adds, request.adds.get()));
            let modifiers = adds.into_iter().chain(bonuses.into_iter().map(Modifier::from)).collect();
            let (die, approach, rarity) = (play.tray.die(), scope.approach, request.rarity);
            (Score::Action(ActionScore { die, approach, stat, passed_up, rarity }), modifiers, momentum(play, request))
        }
        _ => (Score::Progress(boxes(&play.game, play.actor, request, &scope)?), Vec::new(), None),
    };
    let challenge = [play.tray.die(), play.tray.die()];
    let typed = play.tray.used().iter().skip(first_die).any(|face| face.typed);
    play.throws.push(first_die);
    Ok(Roll { made: request.made, score, modifiers, challenge, typed, momentum, scope })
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
    match ticks.map(full_boxes).or(request.progress) {
        Some(boxes) => Ok(boxes),
        None if rule.roll == RollKind::Bonds => Err(Refusal::Needs(vec![Needed::Progress])),
        None => Err(TrackRefusal::None(rule.track.kind()).into()),
    }
}

/// `None` where the player gives only a number.
fn approach(play: &Play<'_>, request: &RollRequest, scope: &Scope) -> Result<Option<Approach>, Refusal> {
    let (made, sheet) = (request.made, play.game.character(play.actor));
    let tends_another = made == Move::Heal && scope.ally.is_some_and(|ally| ally != play.actor);
    let allowed = if tends_another { &[Approach::Wits] } else { made.approaches() };
    let on_sheet = |approach: &Approach| sheet.and_then(|sheet| sheet.rating(*approach));
    match (request.approach, allowed) {
        (Some(approach), _) if !allowed.contains(&approach) => Err(Refusal::WrongApproach(made, approach)),
        (Some(approach), _) | (None, &[approach]) => Ok(Some(approach)),
        _ if matches!(made.rule().roll, RollKind::Endure(_)) => {
            Ok(allowed.iter().copied().filter(|_| request.stat.is_none()).max_by_key(on_sheet))
        }
        _ if made == Move::Heal && sheet.is_some() => Ok(allowed.iter().copied().min_by_key(on_sheet)),
        _ if made == Move::ActionRoll && request.stat.is_some() => Ok(None),
        _ => Err(Refusal::NeedsApproach(made)),
    }
}

/// The value of what is rolled. A stat from a sheet on paper is remembered.
fn rating(play: &mut Play<'_>, request: &RollRequest, approach: Option<Approach>) -> Result<Rating, Refusal> {
    let unknown = Refusal::Needs(vec![Needed::Stat(approach)]);
    let Some(approach) = approach else { return request.stat.ok_or(unknown) };
    if let Some(sheet) = play.game.character(play.actor) {
        return Ok(request.stat.or(sheet.rating(approach)).unwrap_or(play.game.supply));
    }
    match approach {
        Approach::Supply => Ok(request.stat.unwrap_or(play.game.supply)),
        // These change on paper without the bot's knowing, so they are never remembered.
        Approach::Health | Approach::Spirit => request.stat.ok_or(unknown),
        _ => {
            let stats = &mut play.game.player_mut(play.actor)?.stats;
            let stat = request.stat.or(stats.get(&approach).copied()).ok_or(unknown)?;
            stats.insert(approach, stat);
            Ok(stat)
        }
    }
}

fn momentum(play: &mut Play<'_>, request: &RollRequest) -> Option<Momentum> {
    let on_sheet = play.game.character(play.actor).map(|sheet| sheet.momentum);
    if on_sheet.is_some() && request.momentum.is_some() {
        play.tell(PartyEvent::SheetMomentumUsed);
    }
    on_sheet.or(request.momentum)
}

/// Spends the bonuses that were waiting for this roll. A choice between a +1 and momentum falls to the +1.
fn take_bonuses(play: &mut Play<'_>, made: Move) -> Result<Vec<Bonus>, Refusal> {
    let player = play.game.player_mut(play.actor)?;
    player.aided_by.clear();
    let mut bonuses: Vec<Bonus> = player.bonuses.extract_if(.., |bonus| bonus.is_due_on(made)).collect();
    for (_, choice) in player.choices.extract_if(.., |_, choice| choice.question.hold() == Hold::UntilRoll) {
        let bonus = match choice.question {
            Question::Menu(Menu::Aid, Scope { ally: Some(helper), .. }) => Bonus::Aid(helper),
            _ => Bonus::Advantage,
        };
        if !bonuses.contains(&bonus) {
            bonuses.push(bonus);
        }
    }
    Ok(bonuses)
}
