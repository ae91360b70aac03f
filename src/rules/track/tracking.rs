//! What all tracks share: beginning, marking, correcting and ending one.

use std::collections::BTreeSet;

use super::state::{Fight, Vow};
use super::{fight, threat, vow};
use crate::rules::choice::offer;
use crate::rules::moves::rule::Exception;
use crate::rules::{
    Bonus, Countdown, Game, Initiative, Limit, Listing, Menu, Move, Once, Play, Progress, Prompt, Question, Rank,
    Refusal, Track, TrackDetails, TrackEdit, TrackEvent, TrackKind, TrackRefusal,
};
use crate::values::{Id, Name, PlayerId, fold};

/// Opens a track. Refused if its name is taken.
pub fn create(play: &mut Play<'_>, kind: TrackKind, rank: Rank, name: Name) -> Result<Id, Refusal> {
    if is_taken(&play.game, &name) {
        return Err(Refusal::NameTaken(Listing::Track, name));
    }
    open(play, kind, rank, &name)
}

/// As [`create`], but also applies the marks that were made while there was no track.
pub fn take_up(play: &mut Play<'_>, kind: TrackKind, rank: Rank, name: Name) -> Result<(), Refusal> {
    let loose = play.game.loose_marks.filter(|(loose, _)| *loose == kind);
    let id = create(play, kind, rank, name)?;
    if let Some((_, times)) = loose {
        mark(play, id, times.get());
    }
    Ok(())
}

/// Remembers marks that were made with no track, in case one is opened for them.
pub fn mark_on_paper(play: &mut Play<'_>, kind: TrackKind, times: i32) {
    let before = play.game.loose_marks.filter(|(loose, _)| *loose == kind).map(|(_, times)| times);
    play.game.loose_marks = Some((kind, before.unwrap_or_default().plus(times)));
    play.emit(TrackEvent::Untracked(kind));
}

/// Forgets the marks that were made with no track, if this move shows that their fight or journey is over.
pub fn drop_loose_marks(game: &mut Game, move_id: Move) {
    let drops_any = move_id.has(Exception::DropsLooseMarks) || move_id.in_site();
    let starts_fight = move_id.has(Exception::StartsFight);
    game.loose_marks
        .take_if(|(kind, _)| drops_any || move_id == kind.resolved_by() || (starts_fight && *kind == TrackKind::Fight));
}

/// Opens a track. If its name is taken, a number is added to it.
pub fn open(play: &mut Play<'_>, kind: TrackKind, rank: Rank, name: &str) -> Result<Id, Refusal> {
    Limit::Tracks.allow(play.game.tracks.len())?;
    let (id, name, progress) = (play.ids.next(), free_name(&play.game, name), Progress::new(rank));
    let details = match kind {
        TrackKind::Vow => {
            if play.game.player_mut(play.actor)?.unwritten_vow.is_some() {
                vow::check_rank(&play.game, play.actor, rank)?;
            }
            let deferred = play.game.player_mut(play.actor)?.unwritten_vow.take();
            let (sworn_by, sworn) = (BTreeSet::from([play.actor]), deferred.is_some());
            TrackDetails::Vow(Vow { sworn_by, sworn, deferred: deferred.unwrap_or_default() })
        }
        TrackKind::Fight => {
            let tide_turned = fight::tide_turned(&play.game);
            for player in play.game.players.values_mut() {
                player.initiative = player.early_initiative.take().or(player.initiative);
                player.early_tide = false;
            }
            TrackDetails::Fight(Fight { tide_turned, ..Fight::default() })
        }
        TrackKind::Journey => TrackDetails::Journey,
        TrackKind::Scene => TrackDetails::Scene(Countdown::default()),
    };
    let track = Track { name, progress, details };
    play.game.loose_marks.take_if(|(loose, _)| *loose == kind);
    play.emit(TrackEvent::Opened(id, track.clone()));
    play.game.tracks.insert(id, track);
    focus_on(play, id);
    Ok(id)
}

/// Makes this track the subject of the result. Any but a vow also becomes the one under way.
pub fn focus_on(play: &mut Play<'_>, id: Id) {
    if play.game.tracks.get(&id).is_some_and(|track| track.kind() != TrackKind::Vow) {
        play.game.underway = Some(id);
    }
    play.emit(TrackEvent::Concerns(id));
}

pub fn free_name(game: &Game, name: &str) -> Name {
    Name::unique(name, |name| is_taken(game, name))
}

fn is_taken(game: &Game, name: &str) -> bool {
    game.tracks.values().any(|track| fold(&track.name) == fold(name))
}

/// A track that has been ended meanwhile is left ended.
pub fn change(play: &mut Play<'_>, id: Id, change: impl FnOnce(&mut Track)) {
    let Some(track) = play.game.tracks.get_mut(&id) else { return };
    let before = track.clone();
    change(track);
    let after = track.clone();
    play.emit(TrackEvent::Changed { id, before, after });
}

/// A negative number clears marks.
pub fn mark(play: &mut Play<'_>, id: Id, times: i32) {
    change(play, id, |track| track.progress = track.progress.marked(times));
}

pub fn recommit(play: &mut Play<'_>, id: Id) {
    change(play, id, |track| track.progress = track.progress.recommitted());
}

pub fn edit(play: &mut Play<'_>, id: Id, edit: TrackEdit) -> Result<(), Refusal> {
    if let Some(name) = &edit.name
        && play.game.tracks.iter().any(|(&other, track)| other != id && fold(&track.name) == fold(name))
    {
        return Err(Refusal::NameTaken(Listing::Track, name.clone()));
    }
    if edit.countdown.is_some() && play.game.track(None, Some(id))?.1.kind() != TrackKind::Scene {
        return Err(TrackRefusal::NoCountdown.into());
    }
    change(play, id, |track| {
        if let Some(countdown) = edit.countdown {
            track.details = TrackDetails::Scene(countdown);
        }
        if let Some(name) = edit.name {
            track.rename(name);
        }
        track.progress = track.progress.corrected(edit.rank, edit.ticks);
    });
    match edit.initiative {
        Some(initiative) => set_initiative(play, play.actor, initiative),
        None => Ok(()),
    }
}

/// Removes a track, with its choices and threats. Ending the last fight also clears initiative.
pub fn end(play: &mut Play<'_>, id: Id) {
    let Some(track) = play.game.tracks.remove(&id) else { return };
    if track.kind() == TrackKind::Fight && play.game.newest(TrackKind::Fight).is_none() {
        clear_fight_state(&mut play.game);
        let sheets = play.game.players.values_mut().flat_map(|player| &mut player.character);
        for asset in sheets.flat_map(|sheet| &mut sheet.assets) {
            asset.spent.retain(|_, once| *once == Once::Ever);
            asset.fleeting.clear();
        }
    }
    if play.game.underway == Some(id) {
        let next = play.game.newest(TrackKind::Fight).or(play.game.newest(TrackKind::Scene));
        play.game.underway = next.map(|(next, _)| next);
    }
    for player in play.game.players.values_mut() {
        player.debts.retain(|debt| *debt != Prompt::Forsake(Some(id)));
    }
    play.emit(TrackEvent::Ended(track));
    let has_vows = play.game.newest(TrackKind::Vow).is_some();
    offer::withdraw(&mut play.game, |question| {
        question.ends_with(id) || (*question == Question::Milestone && !has_vows)
    });
    let against: Vec<Id> =
        play.game.threats.iter().filter(|(_, threat)| threat.vow == Some(id)).map(|(&id, _)| id).collect();
    for id in against {
        threat::end(play, id);
    }
}

/// Sets a player's initiative. With no fight open, it is kept for the next one.
pub fn set_initiative(play: &mut Play<'_>, player: PlayerId, initiative: Initiative) -> Result<(), Refusal> {
    let is_tracked = play.game.newest(TrackKind::Fight).is_some();
    let seat = play.game.player_mut(player)?;
    *(if is_tracked { &mut seat.initiative } else { &mut seat.early_initiative }) = Some(initiative);
    play.emit(TrackEvent::Initiative(player, initiative));
    Ok(())
}

/// Clears initiative, boasts and Turn the Tide, unless a fight still has a track.
pub fn clear_fight_state(game: &mut Game) {
    if game.newest(TrackKind::Fight).is_some() {
        return;
    }
    for player in game.players.values_mut() {
        (player.initiative, player.early_initiative) = (None, None);
        player.boasts.clear();
        player.early_tide = false;
        player.bonuses.retain(|bonus| *bonus != Bonus::Tide);
    }
    offer::withdraw(game, |question| matches!(question, Question::Menu(Menu::Boast | Menu::Fray | Menu::Clash, _)));
}
