//! Delving a site: its leader, its progress, the weak hit table, opportunities and the objective.

use serde::{Deserialize, Serialize};

use crate::content::keys;
use crate::dice::D100;
use crate::rules::choice::offer;
use crate::rules::party::seat;
use crate::rules::{Approach, Effect, Menu, Person, Play, Progress, Question, Refusal, Scope, SiteEvent};
use crate::values::PlayerId;

pub fn roll_weak_hit(play: &mut Play<'_>, approach: Approach) -> WeakResult {
    let roll = play.tray.die();
    let result = WeakResult::read(approach, roll);
    play.emit(SiteEvent::WeakTable { roll, approach, result });
    result
}

/// A negative number clears marks. Any other brings the party to a new area, even on a full track.
pub fn mark(play: &mut Play<'_>, times: i32) -> Result<(), Refusal> {
    change(play, |progress| progress.marked(times))?;
    if times > 0 {
        play.game.site_mut()?.danger = None;
        play.emit(SiteEvent::MovedOn);
    }
    Ok(())
}

/// Marks with no roll. What belonged to the last area is left behind there.
pub fn mark_by_hand(play: &mut Play<'_>, times: i32) -> Result<(), Refusal> {
    if times > 0 {
        offer::expire_bonuses(&mut play.game, None);
        let site = play.game.site_mut()?;
        site.enter_area();
    }
    mark(play, times)
}

/// Going on after a missed Locate Your Objective.
pub fn press_on(play: &mut Play<'_>) -> Result<(), Refusal> {
    change(play, Progress::recommitted)
}

pub fn find_objective(play: &mut Play<'_>) -> Result<(), Refusal> {
    play.game.site_mut()?.found = true;
    play.emit(SiteEvent::Found);
    Ok(())
}

fn change(play: &mut Play<'_>, change: impl FnOnce(Progress) -> Progress) -> Result<(), Refusal> {
    let site = play.game.site_mut()?;
    let (before, after) = (site.progress, change(site.progress));
    site.progress = after;
    play.emit(SiteEvent::Progress { before, after });
    Ok(())
}

/// A row of the table for a weak hit on Delve the Depths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WeakResult {
    MarkAndDanger,
    Mark,
    MarkOrOpportunity,
    MarkAndOpportunity,
    TwoMarksAndDanger,
}

impl WeakResult {
    /// Reads a d100 in the column of the stat that was rolled.
    pub fn read(approach: Approach, roll: D100) -> Self {
        let ends = match approach {
            Approach::Edge => [45, 65, 75, 80],
            Approach::Shadow => [30, 65, 90, 99],
            _ => [40, 55, 80, 99],
        };
        let rows = [Self::MarkAndDanger, Self::Mark, Self::MarkOrOpportunity, Self::MarkAndOpportunity];
        rows.into_iter().zip(ends).find(|&(_, end)| roll.get() <= end).map_or(Self::TwoMarksAndDanger, |(row, _)| row)
    }

    pub fn effects(self) -> &'static [Effect] {
        match self {
            Self::MarkAndDanger => &[Effect::MarkSite(1), Effect::Danger],
            Self::Mark => &[Effect::MarkSite(1)],
            Self::MarkOrOpportunity => &[Effect::Offer(Menu::WeakHit)],
            Self::MarkAndOpportunity => &[Effect::MarkSite(1), Effect::Opportunity],
            Self::TwoMarksAndDanger => &[Effect::MarkSite(2), Effect::Danger],
        }
    }
}

/// `None` is the actor.
pub fn name_leader(play: &mut Play<'_>, person: Option<&Person>) -> Result<(), Refusal> {
    if let Some(person) = person {
        seat::invite(&mut play.game, person)?;
    }
    pass_lead_to(play, person.map_or(play.actor, |person| person.id));
    Ok(())
}

/// Makes the actor the leader, expires unanswered rewards, and moves the party into the area ahead.
pub fn set_out(play: &mut Play<'_>) {
    if play.game.leader != Some(play.actor) {
        pass_lead_to(play, play.actor);
    }
    offer::lapse(play);
    if let Some(site) = &mut play.game.site {
        // After a miss the party has not moved, and its danger is still there.
        if site.here.as_ref() != Some(&site.ahead.feature) {
            site.enter_area();
            site.danger = None;
        }
    }
}

fn pass_lead_to(play: &mut Play<'_>, now: PlayerId) {
    let before = play.game.leader.replace(now);
    play.emit(SiteEvent::Led { before, now });
}

/// Where each row of its table ends.
pub const OPPORTUNITY_ENDS: [i32; 10] = [25, 45, 57, 68, 78, 86, 90, 94, 98, 100];

pub fn find_opportunity(play: &mut Play<'_>, finder: PlayerId) -> Result<(), Refusal> {
    play.game.site()?;
    let roll: D100 = play.tray.die();
    let text = read_opportunity(play, roll);
    play.emit(SiteEvent::Opportunity { roll: Some(roll), text });
    offer::ask(play, finder, Question::Menu(Menu::Opportunity, Scope::default()))
}

/// After a strong hit on Delve the Depths, the player may pick a row instead.
pub fn pick_opportunity(play: &mut Play<'_>, face: D100) {
    let text = read_opportunity(play, face);
    play.emit(SiteEvent::Opportunity { roll: None, text });
}

fn read_opportunity(play: &mut Play<'_>, face: D100) -> String {
    let Some(table) = play.library.table(keys::OPPORTUNITY) else { return String::new() };
    play.library.read(&table.rows, face.get(), &mut play.tray).map(|read| read.words()).unwrap_or_default()
}
