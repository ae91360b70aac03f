//! The actions of a quick delve: taking a hero, setting out on a hook, and joining in.

use super::{Counts, QuickAction, QuickDelve, QuickEvent, Stage, course};
use crate::content::{CardKind, Hero, Hook};
use crate::i18n::t;
use crate::rules::choice::offer;
use crate::rules::party::asset::manage;
use crate::rules::party::sheet;
use crate::rules::roll::make;
use crate::rules::site::lifecycle;
use crate::rules::track::tracking;
use crate::rules::{
    AbilityNumber, Approach, AssetEdit, ByStat, CardPlan, Character, Move, NewAsset, Optional, Play, Question, Rank,
    Rating, Refusal, RollRequest, SitePlan, Slot, StaleReason, Track, TrackKind,
};
use crate::values::{Name, Passage, fold};

/// Which of a hook's three denizens is in each slot of the matrix. They come up 41, 40 and 19 times in 100.
const MATRIX: [usize; 12] = [0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2];

const GONE: Refusal = Refusal::Stale(StaleReason::Text);

pub fn perform(play: &mut Play<'_>, action: QuickAction) -> Result<(), Refusal> {
    let library = play.library;
    match action {
        QuickAction::TakeHero { hero, roll_hook } => {
            take_hero(play, library.hero(hero).ok_or(GONE)?)?;
            if play.game.quick_delve_under_way().is_some() {
                return join(play);
            }
            if roll_hook {
                propose_hook(play);
            }
            Ok(())
        }
        QuickAction::Join => join(play),
        QuickAction::Begin(hook) => set_out(play, library.hook(hook).ok_or(GONE)?),
        QuickAction::SwearQuest => {
            let name = Some(tracking::free_name(&play.game, &t!(quick_quest_name)));
            let rank = Some(Rank::Formidable);
            make::requested(play, RollRequest { name, rank, ..RollRequest::new(Move::SwearAnIronVow) })
        }
    }
}

pub fn stats_of(hero: &Hero) -> ByStat<Rating> {
    let [edge, heart, iron, shadow, wits] =
        Approach::STATS.map(|stat| Rating::clamped(hero.stats.get(&stat.to_string()).copied().unwrap_or_default()));
    ByStat { edge, heart, iron, shadow, wits }
}

fn take_hero(play: &mut Play<'_>, hero: &Hero) -> Result<(), Refusal> {
    play.emit(QuickEvent::HeroTaken(hero.key.clone()));
    let description = Some(Passage::clipped(&hero.words.line));
    sheet::join(play, Box::new(Character { description, ..Character::new(hero.words.name.clone(), stats_of(hero)) }))?;
    let told = play.events.len();
    for asset in &hero.assets {
        let edit = AssetEdit { mark: asset.ability.map(AbilityNumber::clamped), ..AssetEdit::default() };
        manage::add(play, NewAsset::Card(asset.key.clone()), edit)?;
    }
    // The assets come with the hero, and are no news of their own.
    play.events.truncate(told);
    Ok(())
}

fn propose_hook(play: &mut Play<'_>) {
    let hooks = play.library.hooks();
    let face = play.tray.aside(|tray| tray.roll(i32::try_from(hooks.len().max(1)).unwrap_or(1)));
    if let Some((_, hook)) = (1..).zip(hooks).find(|(number, _)| *number == face) {
        play.emit(QuickEvent::HookRolled(hook.key.clone()));
    }
}

/// The actor shares the vow from now on.
fn join(play: &mut Play<'_>) -> Result<(), Refusal> {
    let vow = play.game.quick_delve_under_way().ok_or(Refusal::Stale(StaleReason::Site))?.vow;
    play.game.sheet(play.actor)?;
    if let Some(vow) = play.game.tracks.get_mut(&vow).and_then(Track::vow_mut).filter(|vow| !vow.sworn_by.is_empty()) {
        vow.sworn_by.insert(play.actor);
    }
    play.emit(QuickEvent::Joined);
    play.expire_move_buttons()
}

/// The vow is sworn with no roll. It is troublesome, so that its three milestones make it likely to be fulfilled.
fn set_out(play: &mut Play<'_>, hook: &Hook) -> Result<(), Refusal> {
    play.game.sheet(play.actor)?;
    if play.game.quick_delve_under_way().is_some_and(|delve| delve.hook == hook.key) {
        return Err(Refusal::AlreadyThere(play.game.site()?.name.clone()));
    }
    play.emit(QuickEvent::Begun(hook.key.clone()));
    lifecycle::discover(play, Rank::Dangerous, plan(play, hook))?;
    course::supersede(play)?;
    // The hook is written for this theme and domain, so the first area does not offer to change them.
    offer::withdraw(&mut play.game, |question| matches!(question, Question::Transition { .. }));
    let site = play.game.site_mut()?;
    for (slot, denizen) in (1..).zip(MATRIX) {
        site.denizens.extend(hook.words.denizens.get(denizen).map(|name| (Slot::clamped(slot), name.clone())));
    }
    let site = site.id;

    // A vow that the player swore earlier, and has yet to name, is not this one.
    let unwritten = play.game.player_mut(play.actor)?.unwritten_vow.take();
    let vow = tracking::open(play, TrackKind::Vow, Rank::Troublesome, &hook.words.vow)?;
    play.game.player_mut(play.actor)?.unwritten_vow = unwritten;
    if let Some(vow) = play.game.tracks.get_mut(&vow).and_then(Track::vow_mut) {
        vow.sworn = true;
    }

    let (hook, counts) = (hook.key.clone(), Counts::default());
    play.game.quick_delve = Some(QuickDelve { hook, site, vow, stage: Stage::Delving, passed_halfway: false, counts });
    play.game.underway = None;
    play.game.options.insert(Optional::Tips);
    play.expire_move_buttons()
}

/// A hook that is played again gets a new site, with a number after its name.
fn plan(play: &Play<'_>, hook: &Hook) -> SitePlan {
    let is_taken =
        |name: &str| play.game.site.iter().chain(play.sites.iter()).any(|site| fold(&site.name) == fold(name));
    let card = |kind, key| CardPlan { first: play.library.card(kind, key).map(Into::into), ..CardPlan::default() };
    SitePlan {
        name: Some(Name::unique(&hook.words.site, is_taken)),
        objective: Some(hook.words.objective.clone()),
        themes: card(CardKind::Theme, &hook.theme),
        domains: card(CardKind::Domain, &hook.domain),
    }
}
