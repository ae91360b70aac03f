//! Checks that a move is allowed, and finds the track, threat or ally that it is about.

use super::target;
use crate::rules::ability::matching;
use crate::rules::choice::offer;
use crate::rules::moves::rule::{Exception, Requirement, Setup, Tracked};
use crate::rules::party::companion::Purpose;
use crate::rules::party::{aid, companion, failure, meters};
use crate::rules::site::{denizen, depths};
use crate::rules::track::{fight, pack, scene, threat, tracking, vow};
use crate::rules::{
    AbilityNumber, BondClaim, Game, Initiative, Listing, Menu, Meter, Move, Needed, Optional, Outcome, PartyRefusal,
    Play, Question, Rank, Refusal, RollKind, RollRequest, Scope, StaleReason, TrackEvent, TrackKind, TrackRefusal,
    Unusable,
};
use crate::values::{Id, Name, PlayerId, fold};

/// Resolves all that the request leaves open, and does what the move does before any die is rolled.
pub fn scope(play: &mut Play<'_>, request: &RollRequest) -> Result<Scope, Refusal> {
    pack::check_request(request)?;
    if request.move_id == Move::FaceASetback && request.amount.is_none() && request.undecided {
        return Err(Refusal::Needs(Needed::Setback));
    }
    let mut scope = Scope { track: track(play, request)?, harm: request.amount, ..Scope::default() };
    scope.name = request.bond.as_ref().and_then(BondClaim::name);
    if request.bond.is_some() && !request.move_id.knows_bonds() {
        return Err(PartyRefusal::NoBondCounts(request.move_id).into());
    }
    if let Some(id) = scope.track {
        if !request.move_id.has(Exception::IgnoresBlockedTrack) {
            play.game.track_is_free(id)?;
        }
        if request.move_id.rule().track == Tracked::NamedVow {
            vow::check_rank(&play.game, play.actor, play.game.track(None, Some(id))?.1.progress.rank)?;
        }
        tracking::focus_on(play, id);
    }
    scope.scene = scene::enter(&mut play.game, request, scope.track)?;
    let Some(setup) = request.move_id.rule().setup else { return Ok(scope) };
    match setup {
        Setup::TakeLead => {
            if !request.take_lead {
                play.game.is_led_by(play.actor)?;
            }
            depths::set_out(play);
        }
        // The offer to hurry on from the last waypoint expires.
        Setup::LeaveWaypoint => {
            offer::withdraw(&mut play.game, |question| matches!(question, Question::Menu(Menu::Waypoint, _)));
        }
        Setup::FindThreat => scope.threat = Some(target::threat(&play.game, request)?),
        Setup::AidAlly => {
            let ally = target::ally(&mut play.game, play.actor, request)?;
            aid::begin(play, ally)?;
            scope.ally = Some(ally);
        }
        Setup::FindPatient => {
            let (patient, companion) = target::patient(&mut play.game, play.actor, request)?;
            (scope.ally, scope.asset) = (Some(patient).filter(|&patient| patient != play.actor), companion);
        }
        Setup::FindCompanion => scope.asset = companion::find(&play.game, play.actor, request.asset, Purpose::Harm)?,
        Setup::FindBond => scope.name = target::bond(&play.game, play.actor, request)?,
        Setup::NameBond | Setup::NameTown => scope.name = request.name.clone().or(scope.name),
        Setup::FindWeapon => {
            // A boast is made before the first blow.
            play.game
                .player_mut(play.actor)?
                .choices
                .retain(|_, choice| !matches!(choice.question, Question::Menu(Menu::Boast, _)));
            scope.harm = request.amount.or(fight::boasted_weapon(&play.game, play.actor));
        }
        Setup::CheckLastOutcome if play.game.player_mut(play.actor)?.last_outcome != Some(Outcome::Strong) => {
            play.emit(TrackEvent::EndedWithoutAnOpening);
        }
        Setup::FindDefinition if request.pack_move.is_some() => {
            let key = request.pack_move.as_deref().unwrap_or_default();
            let text = play.library.move_text(key).filter(|text| !text.stats.is_empty());
            let text = text.ok_or_else(|| Refusal::Unlisted(Listing::Topic, key.to_owned()))?;
            (scope.pack_move, scope.name) = (request.pack_move.clone(), Some(Name::clipped(&text.name)));
        }
        Setup::FindDefinition => {
            play.game.uses(Optional::Assets)?;
            let asset = request
                .asset
                .and_then(|id| play.game.character(play.actor)?.asset(id))
                .ok_or(Refusal::Stale(StaleReason::Asset))?;
            if !asset.is_able() || !matching::has_own_move(play.library, play.actor, asset) {
                return Err(
                    PartyRefusal::Unusable(asset.name.clone(), AbilityNumber::clamped(1), Unusable::NotReady).into()
                );
            }
            (scope.asset, scope.name) = (Some(asset.id), Some(asset.name.clone()));
        }
        Setup::BeginFight | Setup::CheckLastOutcome => {}
    }
    Ok(scope)
}

/// `None` where the move has no track, or the players keep it on paper.
fn track(play: &mut Play<'_>, request: &RollRequest) -> Result<Option<Id>, Refusal> {
    let tracked = request.move_id.rule().track;
    let Some(kind) = tracked.kind() else { return Ok(None) };
    if (Some(request.move_id) == kind.begun_by() || request.move_id.rule().setup == Some(Setup::BeginFight))
        && request.track.is_none()
        && let Some(id) = begin(play, request, kind)?
    {
        return Ok(Some(id));
    }
    let game = &play.game;
    let newest = game.newest(kind).map(|(id, _)| id);
    match (tracked, request.track) {
        (Tracked::NamedVow, None) if newest.is_some() => Err(TrackRefusal::WhichVow.into()),
        (Tracked::NamedVow, None) if request.undecided => Err(TrackRefusal::NeedsRank(kind).into()),
        (Tracked::NamedVow, None) => Ok(None),
        (Tracked::WholeFight, None) => Ok(fight::meant(game, None)),
        (Tracked::IfAny(_), None) if newest.is_none() || request.progress.is_some() => Ok(None),
        (_, named) => Ok(Some(game.track(Some(kind), named)?.0)),
    }
}

/// The track that the move names or makes, if it does.
fn begin(play: &mut Play<'_>, request: &RollRequest, kind: TrackKind) -> Result<Option<Id>, Refusal> {
    let known = request
        .name
        .as_ref()
        .and_then(|name| play.game.tracks_of(kind).find(|(_, track)| fold(&track.name) == fold(name)));
    // A second foe of one name is another foe.
    if let Some((id, _)) = known.filter(|_| kind != TrackKind::Fight || (request.rank, request.pack) == (None, None)) {
        return Ok(Some(id));
    }
    let is_allowed = |rank: &Rank| kind != TrackKind::Vow || vow::ranks(&play.game, play.actor).contains(rank);
    if request.rank.is_some_and(|rank| !is_allowed(&rank)) {
        return Err(TrackRefusal::NeedsRank(kind).into());
    }
    let foe = request.name.as_ref().filter(|_| kind == TrackKind::Fight);
    match (&request.name, request.rank.or(foe.and_then(|foe| denizen::known_rank(play.library, foe)))) {
        (Some(name), Some(rank)) => {
            if kind == TrackKind::Fight {
                denizen::claim_waiting_encounter(&mut play.game);
            }
            let id = tracking::open(play, kind, rank, name)?;
            request.pack.into_iter().try_for_each(|size| pack::form(play, id, size))?;
            Ok(Some(id))
        }
        (None, Some(_)) => Err(Refusal::Needs(Needed::TrackName(kind))),
        (_, None) if request.pack.is_some() => Err(TrackRefusal::NeedsPackRank.into()),
        (None, None) => Ok(None),
        (Some(_), None) => Err(TrackRefusal::NeedsRank(kind).into()),
    }
}

/// Whether a player could make this move now, before anything is asked of them.
pub fn check_allowed(game: &Game, move_id: Move, player: PlayerId) -> Result<(), Refusal> {
    if move_id.in_site() {
        game.site()?;
        game.site_is_free()?;
    }
    match move_id.rule().requirement {
        Some(Requirement::ObjectiveNotFound) if game.site()?.found => return Err(Refusal::AlreadyFound),
        Some(Requirement::InitiativeNotLost) if game.initiative(player) == Some(Initiative::Lost) => {
            return Err(TrackRefusal::NoInitiative.into());
        }
        Some(Requirement::TideNotTurned) if fight::tide_turned(game).contains(&player) => {
            return Err(TrackRefusal::TideTurned.into());
        }
        Some(Requirement::SomeSupply) if game.supply.get() == 0 => return Err(PartyRefusal::NoSupply.into()),
        Some(Requirement::SixFailureBoxes) => failure::may_learn(game, player)?,
        Some(Requirement::FailureTrackOn) => game.uses(Optional::Failure)?,
        Some(Requirement::SomeThreat) => threat::any(game)?,
        Some(Requirement::SupplyCanRise) => meters::may_gain(game, player, Meter::Supply)?,
        _ => {}
    }
    if move_id.rule().roll == RollKind::None { Ok(()) } else { game.player_is_free(player) }
}
