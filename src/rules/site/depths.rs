//! Going deeper: the site's progress, and its objective.

use super::weak_hit::WeakResult;
use crate::rules::choice::offer;
use crate::rules::event::SiteEvent;
use crate::rules::party::stat::Approach;
use crate::rules::play::Play;
use crate::rules::refusal::Refusal;
use crate::rules::track::progress::Progress;

pub fn roll_weak_hit(play: &mut Play<'_>, approach: Approach) -> WeakResult {
    let roll = play.tray.die();
    let result = WeakResult::read(approach, roll);
    play.tell(SiteEvent::WeakTable { roll, approach, result });
    result
}

/// A negative number clears marks. Any other brings the party to a new area, even on a full track.
pub fn mark(play: &mut Play<'_>, times: i32) -> Result<(), Refusal> {
    change(play, |progress| progress.marked(times))?;
    if times > 0 {
        play.game.site_mut()?.danger = None;
        play.tell(SiteEvent::MovedOn);
    }
    Ok(())
}

/// Marks with no roll. What belonged to the last area is left behind there.
pub fn mark_by_hand(play: &mut Play<'_>, times: i32) -> Result<(), Refusal> {
    if times > 0 {
        offer::expire_bonuses(&mut play.game, None);
        let site = play.game.site_mut()?;
        site.here = Some(site.ahead.feature.clone());
    }
    mark(play, times)
}

/// Going on after a missed Locate Your Objective.
pub fn press_on(play: &mut Play<'_>) -> Result<(), Refusal> {
    change(play, Progress::recommitted)
}

pub fn find_objective(play: &mut Play<'_>) -> Result<(), Refusal> {
    play.game.site_mut()?.found = true;
    play.tell(SiteEvent::Found);
    Ok(())
}

fn change(play: &mut Play<'_>, change: impl FnOnce(Progress) -> Progress) -> Result<(), Refusal> {
    let site = play.game.site_mut()?;
    let (before, after) = (site.progress, change(site.progress));
    site.progress = after;
    play.tell(SiteEvent::Progress { before, after });
    Ok(())
}
