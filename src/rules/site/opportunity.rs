//! Find an Opportunity.

use crate::content::keys;
use crate::dice::D100;
use crate::rules::choice::menu::Menu;
use crate::rules::choice::offer;
use crate::rules::choice::question::Question;
use crate::rules::event::SiteEvent;
use crate::rules::play::Play;
use crate::rules::refusal::Refusal;
use crate::rules::roll::scope::Scope;
use crate::values::PlayerId;

/// Where each row of its table ends.
pub const OPPORTUNITY_ENDS: [i32; 10] = [25, 45, 57, 68, 78, 86, 90, 94, 98, 100];

pub fn find(play: &mut Play<'_>, finder: PlayerId) -> Result<(), Refusal> {
    play.game.site()?;
    let roll: D100 = play.tray.die();
    let text = read(play, roll);
    play.tell(SiteEvent::Opportunity { roll: Some(roll), text });
    offer::ask(play, finder, Question::Menu(Menu::Opportunity, Scope::default()))
}

/// After a strong hit on Delve the Depths, the player may pick a row instead.
pub fn pick(play: &mut Play<'_>, face: D100) {
    let text = read(play, face);
    play.tell(SiteEvent::Opportunity { roll: None, text });
}

fn read(play: &mut Play<'_>, face: D100) -> String {
    let Some(table) = play.library.table(keys::OPPORTUNITY) else { return String::new() };
    play.library.read(&table.rows, face.get(), &mut play.tray).map(|read| read.words()).unwrap_or_default()
}
