//! What is added to the action die. The sheet counts where there is one, and else the player's word.

use super::request::RollRequest;
use super::scope::Scope;
use crate::rules::ability::clause::Clause;
use crate::rules::ability::naming::Parted;
use crate::rules::moves::name::Move;
use crate::rules::moves::rule::RollKind;
use crate::rules::party::asset::card::Gauge;
use crate::rules::party::stat::{Approach, Rating};
use crate::rules::play::Play;
use crate::rules::refusal::{Needed, Refusal, Undecided};

/// `None` where the player gives only a number.
pub fn approach(
    play: &Play<'_>,
    request: &RollRequest,
    scope: &Scope,
    clauses: &Parted,
) -> Result<Option<Approach>, Refusal> {
    let (made, sheet) = (request.made, play.game.character(play.actor));
    let value = |approach: &Approach| match approach {
        Approach::Meter => gauge(play, scope, clauses).map(|gauge| gauge.value.get()),
        _ => sheet.and_then(|sheet| sheet.rating(*approach)).map(Rating::get),
    };
    let granted = clauses.granted();
    let mut allowed = if granted.is_empty() { of_the_move(play, request, scope) } else { granted.clone() };
    if allowed.iter().any(|&approach| clauses.named.iter().all(|clause| clause.fits(Some(approach)))) {
        allowed.retain(|&approach| clauses.named.iter().all(|clause| clause.fits(Some(approach))));
    }
    let undecided = |wrong: Option<Approach>| {
        let abilities = clauses.undeclared(&allowed).into_iter().map(|clause| clause.modifier.clone()).collect();
        let name = scope.name.clone().filter(|_| made == Move::Own);
        Refusal::Undecided(Box::new(Undecided { made, name, wrong, approaches: allowed.clone(), abilities }))
    };
    if made == Move::Heal && allowed.len() > 1 && sheet.is_some() && request.stat.is_none() {
        return Ok(allowed.iter().copied().min_by_key(value));
    }

    // Nobody shall lose a character for having typed the move without its ability.
    let is_open = request.undecided || matches!(made, Move::FaceDeath | Move::FaceDesolation);
    match (request.approach, &allowed[..]) {
        (Some(approach), _) if !allowed.contains(&approach) => Err(undecided(Some(approach))),
        (Some(approach), _) => Ok(Some(approach)),
        (None, _) if is_open && !clauses.undeclared(&allowed).is_empty() => Err(undecided(None)),
        // The number may be the health of a companion on paper, so it is not remembered as heart.
        (None, _) if made == Move::CompanionEndureHarm && request.stat.is_some() => Ok(None),
        (None, &[approach]) => Ok(Some(approach)),
        _ if matches!(made.rule().roll, RollKind::Endure(_) | RollKind::Companion) => {
            Ok(allowed.iter().copied().filter(|_| request.stat.is_none()).max_by_key(value))
        }
        _ if matches!(made, Move::ActionRoll | Move::Heal)
            && request.stat.is_some()
            && (made == Move::ActionRoll || sheet.is_some()) =>
        {
            Ok(None)
        }
        _ => Err(undecided(None)),
    }
}

fn of_the_move(play: &Play<'_>, request: &RollRequest, scope: &Scope) -> Vec<Approach> {
    if let Some(text) = scope.pack_move.as_ref().and_then(|key| play.library.move_text(key)) {
        return text.stats.iter().filter_map(|stat| stat.parse().ok()).collect();
    }
    let roller = play.actor;
    match request.made {
        Move::Heal if scope.asset.is_some() || scope.ally.is_some_and(|ally| ally != roller) => vec![Approach::Wits],
        Move::Compel if request.bond.is_some() => vec![Approach::Heart],
        Move::CompanionEndureHarm if scope.asset.is_some() => vec![Approach::Heart, Approach::Meter],
        made => made.approaches().to_vec(),
    }
}

/// The asset's meter that [`Approach::Meter`] means on this roll.
pub fn gauge<'a>(play: &'a Play<'_>, scope: &Scope, clauses: &Parted) -> Option<&'a Gauge> {
    let granting =
        clauses.named.iter().find(|clause| clause.grants.contains(&Approach::Meter)).and_then(Clause::ability);
    let asset = granting.map(|wielded| wielded.ability.asset).or(scope.asset)?;
    play.game.character(play.actor)?.asset(asset)?.meter.as_ref()
}

/// The value of a stat or of one of the character's meters. A stat from a sheet on paper is remembered.
pub fn rating(play: &mut Play<'_>, request: &RollRequest, approach: Option<Approach>) -> Result<Rating, Refusal> {
    let unknown = Refusal::Needs(vec![Needed::Stat(approach)]);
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
