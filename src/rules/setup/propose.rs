//! Finds the next question that a player needs, and rolls an answer to propose for it.

use super::{ASSETS, BACKGROUND_RANKS, BONDS, Goal, SetupStep, Stage, pick, stats, truths};
use crate::content::{AssetText, Truth, keys};
use crate::i18n::t;
use crate::rules::{ByStat, LoreKind, Play, Rating, Track, TrackKind, lore};
use crate::values::{Id, Key, Name, Passage, fold};

/// How many times a table is rolled for a name that is not in use.
const ATTEMPTS: usize = 10;
/// The kinds of card that are proposed as the first, second and third asset.
const ASSET_KINDS: [&[&str]; ASSETS] = [&["path"], &["combat_talent"], &["companion", "ritual"]];
/// It does nothing without an epic background vow, and the one that is proposed is extreme.
const FATED: &str = "path/fated";

/// The first question, at `stage` or after it, that the game does not answer already.
pub fn from(play: &mut Play<'_>, goal: Goal, began: Id, stage: Stage) -> Option<SetupStep> {
    if stage == Stage::Truths {
        let topics = truths::list(play, began);
        if topics.iter().any(|topic| topic.is_open) {
            return Some(SetupStep::Truths(topics));
        }
    }
    let sheet = play.game.character(play.actor);
    let vows = || play.game.tracks_of(TrackKind::Vow).map(|(_, vow)| vow);
    let is_background =
        |vow: &Track| vow.sworn_by().contains(&play.actor) && BACKGROUND_RANKS.contains(&vow.progress.rank);
    if stage <= Stage::Character && sheet.is_none() {
        Some(name(play, ByStat::default()))
    } else if stage <= Stage::Assets && sheet.is_some_and(|sheet| sheet.assets.len() < ASSETS) {
        asset(play, None).or_else(|| from(play, goal, began, Stage::Bonds))
    } else if stage <= Stage::Bonds && sheet.is_some_and(|sheet| sheet.bonds.get() < BONDS) {
        Some(bond(play))
    } else if stage <= Stage::Vow && !vows().any(is_background) {
        Some(vow(play, None))
    } else if stage <= Stage::Incident && goal == Goal::Campaign && !vows().any(|vow| vow.sworn_by().is_empty()) {
        Some(incident(play, None))
    } else {
        None
    }
}

fn roll(play: &mut Play<'_>, table: &str) -> String {
    play.library.roll(table, &mut play.tray).map(|reading| reading.words()).unwrap_or_default()
}

/// Rolls for a name that no character, bond, track or lore entry has, and that is not `last`.
fn new_name(play: &mut Play<'_>, table: &str, last: Option<&Name>) -> Name {
    let sheets = play.game.sheets().flat_map(|(_, sheet)| sheet.bond_names.iter().chain([&sheet.name]));
    let tracks = play.game.tracks.values().map(|track| &track.name);
    let taken: Vec<String> = sheets.chain(tracks).chain(last).map(|name| fold(name)).collect();
    let is_taken = |play: &Play<'_>, name: &str| taken.contains(&fold(name)) || lore::named(&play.lore, name).is_some();
    let mut name = String::new();
    for _ in 0..ATTEMPTS {
        // A table of names may only say which other table to roll on.
        name = play.library.roll(table, &mut play.tray).map(|reading| reading.innermost()).unwrap_or_default();
        if !is_taken(play, &name) {
            break;
        }
    }
    Name::unique(&name, |name| is_taken(play, name))
}

pub fn name(play: &mut Play<'_>, given: ByStat<Option<Rating>>) -> SetupStep {
    SetupStep::Name { name: new_name(play, keys::IRONLANDER, None), given }
}

pub fn stats(play: &mut Play<'_>, name: Name, given: ByStat<Option<Rating>>) -> SetupStep {
    SetupStep::Stats { name, given, stats: stats::roll(play, given) }
}

/// One of the game's own cards, other than `last`, that a new character can have.
pub fn asset(play: &mut Play<'_>, last: Option<&Key>) -> Option<SetupStep> {
    let (library, held) = (play.library, &play.game.character(play.actor)?.assets);
    let kinds = ASSET_KINDS.get(held.len())?;
    let fits = |&(key, card): &(&str, &AssetText)| {
        let Some(rules) = library.get(key, |pack| &pack.asset_rules) else { return false };
        // A combat talent requires only a weapon. Any other requirement is something that has yet to happen.
        let is_available = (card.requirement.is_none() || rules.kind == "combat_talent") && key != FATED;
        let is_new =
            held.iter().all(|asset| asset.key.as_deref() != Some(key) && fold(&asset.name) != fold(&card.name));
        let is_own = card.source.pack().is_none();
        is_own
            && is_available
            && is_new
            && kinds.contains(&rules.kind.as_str())
            && last.is_none_or(|last| **last != *key)
    };
    let cards = library.all(|pack| &pack.assets).into_iter().filter(fits).collect();
    pick(play, cards).map(|(key, _)| SetupStep::Asset(Key::clipped(key)))
}

/// A home first, and then people.
pub fn bond(play: &mut Play<'_>) -> SetupStep {
    if play.game.character(play.actor).is_some_and(|sheet| sheet.bonds.get() == 0) {
        let (name, trouble) = (new_name(play, keys::SETTLEMENT_NAME, None), roll(play, keys::TROUBLE));
        let text = Passage::clipped(&t!(setup_home_text, trouble));
        return SetupStep::Bond { kind: LoreKind::Place, name, text };
    }
    let (name, role, goal) = (new_name(play, keys::IRONLANDER, None), roll(play, keys::ROLE), roll(play, keys::GOAL));
    SetupStep::Bond { kind: LoreKind::Person, name, text: Passage::clipped(&t!(setup_person_text, role, goal)) }
}

pub fn vow(play: &mut Play<'_>, last: Option<&Name>) -> SetupStep {
    SetupStep::Vow(new_name(play, keys::BACKGROUND_VOW, last))
}

/// The quest of one of this world's truths, other than `last`. A world with none asks the oracles.
pub fn incident(play: &mut Play<'_>, last: Option<&Passage>) -> SetupStep {
    let mut truths = truths::chosen(play.library, &play.lore);
    truths.retain(|truth| last != Some(&Passage::clipped(&truth.quest)));
    let Some(Truth { quest, vow, .. }) = pick(play, truths) else { return incident_from_oracles(play) };
    let vow = Name::clipped(&vow.clone().unwrap_or_else(|| t!(setup_unnamed_vow)));
    SetupStep::Incident { problem: Passage::clipped(quest), vow }
}

pub fn incident_from_oracles(play: &mut Play<'_>) -> SetupStep {
    let (place, trouble) = (new_name(play, keys::SETTLEMENT_NAME, None), roll(play, keys::TROUBLE));
    let problem = Passage::clipped(&t!(setup_rolled_incident, place, trouble));
    SetupStep::Incident { problem, vow: Name::clipped(&t!(setup_rolled_vow, place)) }
}
