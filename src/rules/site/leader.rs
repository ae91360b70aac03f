//! Who leads the party through the next area.

use crate::rules::choice::offer;
use crate::rules::event::SiteEvent;
use crate::rules::party::player::Person;
use crate::rules::party::seat;
use crate::rules::play::Play;
use crate::rules::refusal::Refusal;
use crate::values::PlayerId;

/// `None` is the actor.
pub fn name(play: &mut Play<'_>, person: Option<&Person>) -> Result<(), Refusal> {
    if let Some(person) = person {
        seat::invite(&mut play.game, person)?;
    }
    pass_to(play, person.map_or(play.actor, |person| person.id));
    Ok(())
}

/// The actor leads the party on, and what was left untaken lapses.
pub fn set_out(play: &mut Play<'_>) {
    if play.game.leader != Some(play.actor) {
        pass_to(play, play.actor);
    }
    offer::lapse(play);
    if let Some(site) = &mut play.game.site {
        // After a miss the party has not moved, and its danger is still there.
        if site.here.as_ref() != Some(&site.ahead.feature) {
            (site.here, site.danger) = (Some(site.ahead.feature.clone()), None);
        }
    }
}

fn pass_to(play: &mut Play<'_>, now: PlayerId) {
    let before = play.game.leader.replace(now);
    play.tell(SiteEvent::Led { before, now });
}
