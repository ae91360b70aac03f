//! Applies a player's answer to the question that they were asked. Each function gives the next question, if there is one.

use super::{
    ASSETS, BACKGROUND_RANKS, BONDS, Goal, Guide, INCIDENT_RANKS, SetupAnswer, SetupStep, Stage, propose, stats, truths,
};
use crate::rules::party::asset::manage;
use crate::rules::party::{bond, sheet};
use crate::rules::roll::make;
use crate::rules::track::tracking;
use crate::rules::{
    AbilityNumber, Approach, AssetEdit, ByStat, Character, Limit, LoreEntry, LoreKind, Move, NewAsset, Play, Rank,
    Rating, Refusal, RollRequest, StaleReason, Track, TrackKind, lore,
};
use crate::values::{Fingerprint, Key, Name, Passage};

type Next = Result<Option<SetupStep>, Refusal>;

const STALE: Refusal = Refusal::Stale(StaleReason::Setup);

/// Whether the question has been answered some other way since it was asked, such as by a command or by another player.
pub fn is_outdated(play: &Play<'_>, step: &SetupStep) -> bool {
    let sheet = play.game.character(play.actor);
    match step {
        SetupStep::Name { .. } | SetupStep::Stats { .. } => sheet.is_some(),
        SetupStep::Asset(_) => sheet.is_none_or(|sheet| sheet.assets.len() >= ASSETS),
        SetupStep::Bond { .. } => sheet.is_none_or(|sheet| sheet.bonds.get() >= BONDS),
        SetupStep::Incident { .. } => play.game.tracks_of(TrackKind::Vow).any(|(_, vow)| vow.sworn_by().is_empty()),
        SetupStep::Truths(_) | SetupStep::Truth { .. } | SetupStep::Vow(_) => false,
    }
}

fn go_on(play: &mut Play<'_>, guide: &Guide, stage: Stage) -> Next {
    Ok(propose::from(play, guide.goal, guide.began, stage))
}

pub fn pressed(play: &mut Play<'_>, guide: &Guide, answer: SetupAnswer) -> Next {
    use SetupAnswer::{Accept, Reroll, Skip, Swear};
    let began = guide.began;
    let stage_after = match guide.step {
        SetupStep::Truths(_) | SetupStep::Truth { .. } => Stage::Character,
        SetupStep::Name { .. } | SetupStep::Stats { .. } => Stage::Assets,
        SetupStep::Asset(_) => Stage::Bonds,
        SetupStep::Bond { .. } => Stage::Vow,
        SetupStep::Vow(_) => Stage::Incident,
        SetupStep::Incident { .. } => Stage::End,
    };
    if is_outdated(play, &guide.step) {
        return go_on(play, guide, stage_after);
    }
    let step = match (guide.step.clone(), answer) {
        (SetupStep::Truths(topics), Accept) if topics.iter().any(|topic| topic.truth.is_none()) => {
            truths::roll(play, began, |topic| topic.truth.is_none())?
        }
        (SetupStep::Truths(_), Accept) => return go_on(play, guide, stage_after),
        (SetupStep::Truths(_), Reroll) => truths::roll(play, began, |topic| topic.is_open)?,
        (SetupStep::Truths(topics), SetupAnswer::Topic(wanted)) => {
            let topic = topics.into_iter().find(|state| Fingerprint::of(&state.topic) == wanted).ok_or(STALE)?;
            truths::open(play, topic.topic)
        }
        (SetupStep::Truth { topic, answer }, Accept) => {
            let truth = play.library.truth_topic(&topic).and_then(|topic| topic.answers.get(usize::from(answer)));
            truths::take(play, began, &topic, truth.ok_or(Refusal::Stale(StaleReason::Text))?)?;
            truths::after(play, began, &topic)
        }
        (SetupStep::Truth { topic, .. }, SetupAnswer::Truth(answer)) => SetupStep::Truth { topic, answer },
        (SetupStep::Truth { topic, .. }, Skip) => truths::after(play, began, &topic),
        (SetupStep::Truth { .. }, SetupAnswer::Topics) => SetupStep::Truths(truths::list(play, began)),

        (SetupStep::Name { name, given }, Accept) => return ask_stats(play, guide, name, given),
        (SetupStep::Name { given, .. }, Reroll) => propose::name(play, given),
        (SetupStep::Stats { name, stats, .. }, Accept) => return join(play, guide, name, stats),
        (SetupStep::Stats { name, given, .. }, Reroll) => propose::stats(play, name, given),
        (SetupStep::Stats { name, mut given, .. }, SetupAnswer::Stat(stat)) => {
            stats::assign(&mut given, stat);
            propose::stats(play, name, given)
        }
        (SetupStep::Name { .. } | SetupStep::Stats { .. }, Skip) if guide.goal == Goal::Character => return Ok(None),

        (SetupStep::Asset(key), Accept) => return take_asset(play, guide, key, None, None),
        (SetupStep::Asset(key), SetupAnswer::WithAbility(number)) => {
            return take_asset(play, guide, key, Some(AbilityNumber::clamped(number.into())), None);
        }
        (SetupStep::Asset(key), SetupAnswer::WithMode(mode)) => return take_asset(play, guide, key, None, Some(mode)),
        (SetupStep::Asset(key), Reroll) => propose::asset(play, Some(&key)).unwrap_or(SetupStep::Asset(key)),
        (SetupStep::Asset(_), SetupAnswer::Card(wanted)) => {
            let mut keys = play.library.all(|pack| &pack.assets).into_iter().map(|(key, _)| key);
            let key = keys.find(|key| Fingerprint::of(key) == wanted).ok_or(Refusal::Stale(StaleReason::Text))?;
            SetupStep::Asset(Key::clipped(key))
        }

        (SetupStep::Bond { kind, name, text }, Accept) => {
            bond::add(play, name.clone())?;
            remember(play, kind, name, text)?;
            return go_on(play, guide, Stage::Bonds);
        }
        (SetupStep::Bond { .. }, Reroll) => propose::bond(play),

        (SetupStep::Vow(name), Swear(rank)) if BACKGROUND_RANKS.contains(&rank) => {
            let id = tracking::create(play, TrackKind::Vow, rank, name)?;
            play.game.tracks.get_mut(&id).and_then(Track::vow_mut).ok_or(STALE)?.sworn = true;
            return go_on(play, guide, stage_after);
        }
        (SetupStep::Vow(name), Reroll) => propose::vow(play, Some(&name)),

        (SetupStep::Incident { problem, vow }, Swear(rank)) if INCIDENT_RANKS.contains(&rank) => {
            return swear_together(play, problem, &vow, rank).map(|()| None);
        }
        (SetupStep::Incident { problem, .. }, Reroll) => propose::incident(play, Some(&problem)),
        (SetupStep::Incident { .. }, SetupAnswer::AskOracles) => propose::incident_from_oracles(play),

        (_, Skip) => return go_on(play, guide, stage_after),
        _ => return Err(STALE),
    };
    Ok(Some(step))
}

/// A vow's words are only proposed, since it still needs a rank.
pub fn written(play: &mut Play<'_>, guide: &Guide, name: Option<Name>, text: Option<Passage>) -> Next {
    match (guide.step.clone(), name, text) {
        (SetupStep::Truth { topic, .. }, _, Some(text)) => {
            truths::record(play, guide.began, &topic, topic.clone(), text)?;
            Ok(Some(truths::after(play, guide.began, &topic)))
        }
        (SetupStep::Name { given, .. }, Some(name), _) => ask_stats(play, guide, name, given),
        (SetupStep::Bond { .. }, Some(name), _) => {
            bond::add(play, name)?;
            go_on(play, guide, Stage::Bonds)
        }
        (SetupStep::Vow(_), Some(name), _) => Ok(Some(SetupStep::Vow(name))),
        (SetupStep::Incident { problem, .. }, Some(vow), text) => {
            Ok(Some(SetupStep::Incident { problem: text.unwrap_or(problem), vow }))
        }
        _ => Err(STALE),
    }
}

fn ask_stats(play: &mut Play<'_>, guide: &Guide, name: Name, given: ByStat<Option<Rating>>) -> Next {
    if stats::missing(&given).is_empty() {
        let stats = stats::roll(play, given);
        return join(play, guide, name, stats);
    }
    Ok(Some(propose::stats(play, name, given)))
}

fn join(play: &mut Play<'_>, guide: &Guide, name: Name, stats: ByStat<Rating>) -> Next {
    let (description, gear) = (guide.description.clone(), guide.gear.clone());
    sheet::join(play, Box::new(Character { description, gear, ..Character::new(name, stats) }))?;
    go_on(play, guide, Stage::Assets)
}

fn take_asset(play: &mut Play<'_>, guide: &Guide, key: Key, mark: Option<AbilityNumber>, mode: Option<u8>) -> Next {
    manage::add(play, NewAsset::Card(key), AssetEdit { mark, ..AssetEdit::default() })?;
    // Setting a mode afterwards also marks any debility that comes with it.
    if let Some(id) = play.game.sheet(play.actor)?.assets.last().map(|asset| asset.id).filter(|_| mode.is_some()) {
        manage::edit(play, id, AssetEdit { mode, ..AssetEdit::default() })?;
    }
    go_on(play, guide, Stage::Assets)
}

/// Keeps what was proposed in the lore, if that has room and no entry of the name.
fn remember(play: &mut Play<'_>, kind: LoreKind, name: Name, text: Passage) -> Result<(), Refusal> {
    if lore::named(&play.lore, &name).is_none() && Limit::Lore.allow(play.lore.iter().count()).is_ok() {
        let id = play.ids.next();
        lore::put(&mut play.lore, LoreEntry { id, kind, name, text: Some(text), key: None })?;
    }
    Ok(())
}

/// Opens a vow that the whole party shares, even those who join later. A player with a sheet rolls for it at once.
fn swear_together(play: &mut Play<'_>, problem: Passage, vow: &Name, rank: Rank) -> Result<(), Refusal> {
    let id = tracking::open(play, TrackKind::Vow, rank, vow)?;
    play.game.tracks.get_mut(&id).and_then(Track::vow_mut).ok_or(STALE)?.sworn_by.clear();
    remember(play, LoreKind::Thing, vow.clone(), problem)?;
    if play.game.character(play.actor).is_none() {
        return Ok(());
    }
    let request = RollRequest::new(Move::SwearAnIronVow);
    make::requested(play, RollRequest { track: Some(id), approach: Some(Approach::Heart), ..request })
}
