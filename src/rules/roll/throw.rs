//! Chooses a roll's stat or progress score, and rolls its dice.

use super::gather;
use crate::rules::ability::declared;
use crate::rules::ability::declared::RollClauses;
use crate::rules::moves::rule::{BondBonus, Exception, Setup};
use crate::rules::party::asset::card::AssetMeter;
use crate::rules::party::{companion, failure, meters};
use crate::rules::track::progress;
use crate::rules::{
    ActionScore, Approach, Boxes, Clause, Game, Hurt, Level, Momentum, Needed, PartyEvent, Play, Rating, Refusal, Roll,
    RollKind, RollRequest, Scope, Score, TrackRefusal, Undecided,
};
use crate::values::PlayerId;

pub fn dice(play: &mut Play<'_>, request: &RollRequest, mut scope: Scope) -> Result<Roll, Refusal> {
    match request.move_id.rule().roll {
        RollKind::Endure(hurt) => take_hurt(play, request, hurt)?,
        RollKind::Companion => companion::take_harm(play, scope.asset, request)?,
        _ => {}
    }
    let (clauses, first_die) = (declared::sort_clauses(play, request, &scope)?, play.tray.used().len());
    let score = if request.move_id.has_action_die() {
        scope.approach = approach(play, request, &scope, &clauses)?;
        let gauge = asset_meter(play, &scope, &clauses).filter(|_| scope.approach == Some(Approach::Meter)).cloned();
        let stat = match &gauge {
            Some(gauge) => gauge.value,
            None => Level::clamped(rating(play, request, scope.approach)?.get()),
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
    let mut roll = Roll {
        move_id: request.move_id,
        score,
        modifiers: Vec::new(),
        offered: Vec::new(),
        late: Vec::new(),
        challenge,
        earlier: Vec::new(),
        typed,
        momentum: None,
        scope,
    };
    gather::modifiers(play, request, clauses, &mut roll)?;
    if roll.action().is_some() {
        roll.momentum = momentum(play, request);
    }
    Ok(roll)
}

/// Harm and stress are subtracted before they are endured.
fn take_hurt(play: &mut Play<'_>, request: &RollRequest, hurt: Hurt) -> Result<(), Refusal> {
    let amount = request.amount.ok_or(Refusal::Needs(Needed::Amount(hurt)))?;
    if play.game.character(play.actor).is_none() && request.stat.is_none() {
        return Err(Refusal::Needs(Needed::Endurance(hurt)));
    }
    meters::gain(play, play.actor, hurt.meter(), -amount.get())
}

/// The full boxes of a progress roll.
fn boxes(game: &Game, roller: PlayerId, request: &RollRequest, scope: &Scope) -> Result<Boxes, Refusal> {
    let rule = request.move_id.rule();
    let ticks = match rule.roll {
        RollKind::Site => Some(game.site()?.progress.ticks),
        RollKind::Failure => Some(failure::ticks(game, roller)),
        RollKind::Bonds if request.progress.is_none() => game.character(roller).map(|sheet| sheet.bonds),
        _ => scope.track.and_then(|id| game.tracks.get(&id)).map(|track| track.progress.ticks),
    };
    match ticks.map(progress::full_boxes).or(request.progress) {
        Some(boxes) => Ok(boxes),
        None if rule.roll == RollKind::Bonds => Err(Refusal::Needs(Needed::Progress)),
        None => Err(TrackRefusal::None(rule.track.kind()).into()),
    }
}

fn momentum(play: &mut Play<'_>, request: &RollRequest) -> Option<Momentum> {
    let on_sheet = play.game.character(play.actor).map(|sheet| sheet.momentum);
    if on_sheet.is_some() && request.momentum.is_some() {
        play.emit(PartyEvent::SheetMomentumUsed);
    }
    on_sheet.or(request.momentum)
}

/// `None` where the player gives only a number.
pub fn approach(
    play: &Play<'_>,
    request: &RollRequest,
    scope: &Scope,
    clauses: &RollClauses,
) -> Result<Option<Approach>, Refusal> {
    let (move_id, sheet) = (request.move_id, play.game.character(play.actor));
    let value = |approach: &Approach| match approach {
        Approach::Meter => asset_meter(play, scope, clauses).map(|gauge| gauge.value.get()),
        _ => sheet.and_then(|sheet| sheet.rating(*approach)).map(Rating::get),
    };
    let granted = clauses.granted();
    let mut allowed = if granted.is_empty() { of_the_move(play, request, scope) } else { granted.clone() };
    if allowed.iter().any(|&approach| clauses.named.iter().all(|clause| clause.fits(Some(approach)))) {
        allowed.retain(|&approach| clauses.named.iter().all(|clause| clause.fits(Some(approach))));
    }
    let undecided = |wrong: Option<Approach>| {
        let abilities = clauses.undeclared(&allowed).into_iter().map(|clause| clause.modifier.clone()).collect();
        let name = scope.name.clone().filter(|_| move_id.rule().setup == Some(Setup::FindDefinition));
        Refusal::Undecided(Box::new(Undecided { move_id, name, wrong, approaches: allowed.clone(), abilities }))
    };
    let rolls_lowest = move_id.has(Exception::RollsLowestStat) && sheet.is_some();
    if rolls_lowest && allowed.len() > 1 && request.stat.is_none() {
        return Ok(allowed.iter().copied().min_by_key(value));
    }

    let is_open = request.undecided || move_id.has(Exception::AlwaysOffersAbilities);
    match (request.approach, &allowed[..]) {
        (Some(approach), _) if !allowed.contains(&approach) => Err(undecided(Some(approach))),
        (Some(approach), _) => Ok(Some(approach)),
        (None, _) if is_open && !clauses.undeclared(&allowed).is_empty() => Err(undecided(None)),
        // The number may be the health of a companion on paper, so it is not remembered as heart.
        (None, _) if move_id.rule().roll == RollKind::Companion && request.stat.is_some() => Ok(None),
        (None, &[approach]) => Ok(Some(approach)),
        _ if matches!(move_id.rule().roll, RollKind::Endure(_) | RollKind::Companion) => {
            Ok(allowed.iter().copied().filter(|_| request.stat.is_none()).max_by_key(value))
        }
        _ if request.stat.is_some() && (rolls_lowest || move_id.has(Exception::NeedsNoStat)) => Ok(None),
        _ => Err(undecided(None)),
    }
}

fn of_the_move(play: &Play<'_>, request: &RollRequest, scope: &Scope) -> Vec<Approach> {
    if let Some(text) = scope.pack_move.as_ref().and_then(|key| play.library.move_text(key)) {
        return text.stats.iter().filter_map(|stat| stat.parse().ok()).collect();
    }
    let rule = request.move_id.rule();
    let is_for_another = scope.asset.is_some() || scope.ally.is_some_and(|ally| ally != play.actor);
    match (rule.setup, rule.bond) {
        (Some(Setup::FindPatient), _) if is_for_another => vec![Approach::Wits],
        (Some(Setup::FindCompanion), _) if scope.asset.is_some() => vec![Approach::Heart, Approach::Meter],
        (_, Some(BondBonus::WithHeart)) if request.bond.is_some() => vec![Approach::Heart],
        _ => request.move_id.approaches().to_vec(),
    }
}

/// The asset's meter that [`Approach::Meter`] means on this roll.
pub fn asset_meter<'a>(play: &'a Play<'_>, scope: &Scope, clauses: &RollClauses) -> Option<&'a AssetMeter> {
    let granting =
        clauses.named.iter().find(|clause| clause.grants.contains(&Approach::Meter)).and_then(Clause::ability);
    let asset = granting.map(|ability_use| ability_use.ability.asset).or(scope.asset)?;
    play.game.character(play.actor)?.asset(asset)?.meter.as_ref()
}

/// The value of a stat or of one of the character's meters. A stat from a sheet on paper is remembered.
pub fn rating(play: &mut Play<'_>, request: &RollRequest, approach: Option<Approach>) -> Result<Rating, Refusal> {
    let unknown = Refusal::Needs(Needed::Stat(approach));
    let Some(approach) = approach else { return request.stat.ok_or(unknown) };
    match (approach, play.game.character(play.actor)) {
        (Approach::Supply, _) => Ok(request.stat.unwrap_or(play.game.supply)),
        (_, Some(sheet)) => request.stat.or(sheet.rating(approach)).ok_or(unknown),
        // These change on paper without the bot's knowing, so they are never remembered.
        (Approach::Health | Approach::Spirit | Approach::Meter, None) => request.stat.ok_or(unknown),
        (_, None) => {
            let stats = &mut play.game.player_mut(play.actor)?.stats;
            let stat = request.stat.or(stats.get(&approach).copied()).ok_or(unknown)?;
            stats.insert(approach, stat);
            Ok(stat)
        }
    }
}
