//! Finds whom or what a move is for, when its player has not said. Several candidates are a question, never a guess.

use crate::rules::party::companion::Purpose;
use crate::rules::party::{companion, seat};
use crate::rules::track::threat;
use crate::rules::{
    Ally, BondClaim, Debility, Game, Move, PartyRefusal, Player, Rating, Refusal, RollRequest, StaleReason,
};
use crate::values::{Fingerprint, Id, Name, PlayerId};

/// One of the things that a move could be made for.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    Player(PlayerId),
    /// Its owner, and its asset.
    Companion(PlayerId, Id),
    Threat(Id),
    /// `None` is a bond with no name.
    Bond(Option<Name>),
}

/// The one candidate, or `None` if there are none. Several are refused with a question.
fn only<T>(move_id: Move, mut candidates: Vec<T>, target: impl Fn(T) -> Target) -> Result<Option<T>, Refusal> {
    if candidates.len() > 1 {
        return Err(Refusal::WhichTarget(move_id, candidates.into_iter().map(target).collect()));
    }
    Ok(candidates.pop())
}

/// The player whom the request names, who is seated if they are new.
fn named_player(game: &mut Game, actor: PlayerId, request: &RollRequest) -> Result<Option<PlayerId>, Refusal> {
    match &request.ally {
        None => Ok(None),
        Some(Ally::Leader) => Ok(game.leader.filter(|&leader| leader != actor)),
        Some(Ally::Seated(id)) => game.player_mut(*id).map(|_| Some(*id)),
        Some(Ally::Named(person)) => seat::invite(game, person).map(|()| Some(person.id)),
    }
}

/// Whom the helper aids.
pub fn ally(game: &mut Game, helper: PlayerId, request: &RollRequest) -> Result<PlayerId, Refusal> {
    if let Some(named) = named_player(game, helper, request)? {
        return Ok(named);
    }
    let others = game.players.keys().copied().filter(|&id| id != helper);
    let (aided, unaided): (Vec<PlayerId>, Vec<PlayerId>) =
        others.partition(|id| game.players.get(id).is_some_and(|player| player.aided_by.contains(&helper)));
    only(request.move_id, unaided, Target::Player)?
        .ok_or_else(|| aided.first().map_or(PartyRefusal::NobodyToAid, |&ally| PartyRefusal::AlreadyAided(ally)).into())
}

/// Whom Heal treats: a player, and their companion if it is the patient. The candidates are those who may be hurt, or
/// else every player.
pub fn patient(game: &mut Game, healer: PlayerId, request: &RollRequest) -> Result<(PlayerId, Option<Id>), Refusal> {
    let named = named_player(game, healer, request)?;
    if let Some(asset) = request.asset {
        let holds = |player: &PlayerId| game.character(*player).is_some_and(|sheet| sheet.asset(asset).is_some());
        let owner = named.into_iter().chain([healer]).chain(game.party()).find(holds).unwrap_or(healer);
        return Ok((owner, companion::find(game, owner, Some(asset), Purpose::Healing)?));
    }
    if let Some(named) = named {
        return Ok((named, None));
    }
    let mut candidates = Vec::new();
    for (&id, player) in &game.players {
        candidates.extend(may_be_hurt(player).then_some((id, None)));
        let assets = player.character.iter().flat_map(|sheet| &sheet.assets);
        candidates.extend(assets.filter(|asset| asset.is_hurt_companion()).map(|asset| (id, Some(asset.id))));
    }
    // That a sheet is on paper is no sign that its character is the one who is hurt.
    if candidates.iter().all(|&(id, _)| game.character(id).is_none()) {
        candidates = game.players.keys().map(|&id| (id, None)).collect();
    }
    let target =
        |(id, asset): (PlayerId, Option<Id>)| asset.map_or(Target::Player(id), |asset| Target::Companion(id, asset));
    Ok(only(request.move_id, candidates, target)?.unwrap_or((healer, None)))
}

fn may_be_hurt(player: &Player) -> bool {
    let sheet = player.character.as_ref();
    sheet.is_none_or(|sheet| sheet.health.get() < Rating::MAX || sheet.debilities.contains(&Debility::Wounded))
}

/// The threat that advances. One that has won is no candidate.
pub fn threat(game: &Game, request: &RollRequest) -> Result<Id, Refusal> {
    if request.threat.is_some() {
        return threat::find(game, request.threat);
    }
    threat::any(game)?;
    let active = game.threats.iter().filter(|(_, threat)| !threat.has_won()).map(|(&id, _)| id).collect();
    threat::find(game, only(request.move_id, active, Target::Threat)?.or(game.threats.keys().next().copied()))
}

/// The name of the bond that is tested. `None` if it has none, or is kept on paper.
pub fn bond(game: &Game, player: PlayerId, request: &RollRequest) -> Result<Option<Name>, Refusal> {
    let sheet = game.character(player);
    let mut names = sheet.iter().flat_map(|sheet| &sheet.bond_names).cloned();
    match &request.bond {
        _ if request.name.is_some() => Ok(request.name.clone()),
        Some(BondClaim::Picked(picked)) => {
            names.find(|name| Fingerprint::of(name) == *picked).map(Some).ok_or(Refusal::Stale(StaleReason::Choice))
        }
        Some(claim) => Ok(claim.name()),
        None => {
            let unnamed = sheet.filter(|sheet| sheet.unnamed_bonds() > 0).map(|_| None);
            Ok(only(request.move_id, names.map(Some).chain(unnamed).collect(), Target::Bond)?.flatten())
        }
    }
}
