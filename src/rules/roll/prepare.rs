//! Checks that a move is allowed, and finds the track, threat or ally that it is about.

use crate::rules::ability::matching;
use crate::rules::choice::offer;
use crate::rules::moves::rule::{Exception, Requirement, Setup, Tracked};
use crate::rules::party::companion::Purpose;
use crate::rules::party::{aid, companion, failure, meters, seat};
use crate::rules::site::{denizen, depths};
use crate::rules::track::{fight, pack, scene, threat, tracking, vow};
use crate::rules::{
    AbilityNumber, Ally, BondClaim, Game, Initiative, Listing, Menu, Meter, Move, Needed, Optional, Outcome,
    PartyRefusal, Play, Question, Refusal, RollKind, RollRequest, Scope, StaleReason, TrackEvent, TrackKind,
    TrackRefusal, Unusable,
};
use crate::values::{Id, Name, PlayerId, fold};

/// Resolves all that the request leaves open, and does what the move does before any die is rolled.
pub fn scope(play: &mut Play<'_>, request: &RollRequest) -> Result<Scope, Refusal> {
    pack::check_request(request)?;
    let mut scope = Scope { track: track(play, request)?, harm: request.amount, ..Scope::default() };
    scope.name = request.bond.as_ref().and_then(BondClaim::name);
    if request.bond.is_some() && !request.move_id.knows_bonds() {
        return Err(PartyRefusal::NoBondCounts(request.move_id).into());
    }
    if let Some(id) = scope.track {
        if !request.move_id.has(Exception::IgnoresBlockedTrack) {
            play.game.track_is_free(id)?;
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
        Setup::FindThreat => scope.threat = Some(threat::find(&play.game, request.threat)?),
        Setup::AidAlly => {
            let ally = ally(&mut play.game, request)?.or(play.game.leader).ok_or(PartyRefusal::NobodyToAid)?;
            aid::begin(play, ally)?;
            scope.ally = Some(ally);
        }
        Setup::FindPatient if request.asset.is_some() => {
            scope.asset = companion::find(&play.game, play.actor, request.asset, Purpose::Healing)?
        }
        Setup::FindPatient => scope.ally = ally(&mut play.game, request)?,
        Setup::FindCompanion => scope.asset = companion::find(&play.game, play.actor, request.asset, Purpose::Harm)?,
        Setup::BeginFight => _ = begin(play, request, TrackKind::Fight)?,
        Setup::NameBond => scope.name = request.name.clone().or(scope.name),
        Setup::FindWeapon => scope.harm = request.amount.or(fight::boasted_weapon(&play.game, play.actor)),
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
        Setup::CheckLastOutcome => {}
    }
    Ok(scope)
}

/// `None` where the move has no track, or the players keep it on paper.
fn track(play: &mut Play<'_>, request: &RollRequest) -> Result<Option<Id>, Refusal> {
    let tracked = request.move_id.rule().track;
    let Some(kind) = tracked.kind() else { return Ok(None) };
    if Some(request.move_id) == kind.begun_by()
        && request.track.is_none()
        && let Some(id) = begin(play, request, kind)?
    {
        return Ok(Some(id));
    }
    let game = &play.game;
    let newest = game.newest(kind).map(|(id, _)| id);
    match (tracked, request.track) {
        (Tracked::UnswornVow, None) => Ok(vow::unsworn(game, play.actor)),
        (Tracked::Newest(_), None) => Ok(newest),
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
    let is_wanted = request.undecided && kind == TrackKind::Vow && vow::unsworn(&play.game, play.actor).is_none();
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
        (None, Some(_)) => Err(Refusal::Needs(vec![Needed::TrackName(kind)])),
        (_, None) if request.pack.is_some() => Err(TrackRefusal::NeedsPackRank.into()),
        (None, None) if !is_wanted => Ok(None),
        (_, None) => Err(TrackRefusal::NeedsRank(kind).into()),
    }
}

fn ally(game: &mut Game, request: &RollRequest) -> Result<Option<PlayerId>, Refusal> {
    match &request.ally {
        None => Ok(None),
        Some(Ally::Seated(id)) => game.player_mut(*id).map(|_| Some(*id)),
        Some(Ally::Named(person)) => seat::invite(game, person).map(|()| Some(person.id)),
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
        Some(Requirement::SomeSupply) if game.supply.get() == 0 => return Err(PartyRefusal::NoSupply.into()),
        Some(Requirement::SixFailureBoxes) => failure::may_learn(game, player)?,
        Some(Requirement::FailureTrackOn) => game.uses(Optional::Failure)?,
        Some(Requirement::SomeThreat) => threat::any(game)?,
        Some(Requirement::SupplyCanRise) => meters::may_gain(game, player, Meter::Supply)?,
        _ => {}
    }
    if move_id.rule().roll == RollKind::None { Ok(()) } else { game.player_is_free(player) }
}
