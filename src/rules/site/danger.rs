//! Reveal a Danger.

use super::denizen;
use crate::content::{CardKind, Row, keys};
use crate::dice::{D100, Tray};
use crate::rules::choice::offer;
use crate::rules::{Danger, Game, Optional, Play, Question, Refusal, SiteEvent};
use crate::values::{Name, Passage};

/// From here up, the table says to roll twice more.
const ROLL_TWICE: i32 = 95;
/// How often that can happen within itself, which makes for at most eight dangers.
const DEEPEST: u8 = 3;

/// Which of the move's two tables is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DangerTable {
    WithCards,
    CardFree,
}

impl DangerTable {
    pub fn of(game: &Game) -> Self {
        if game.uses(Optional::CardFree).is_ok() { Self::CardFree } else { Self::WithCards }
    }
}

pub fn reveal(play: &mut Play<'_>, table: DangerTable) -> Result<(), Refusal> {
    let mut rolls = Vec::new();
    roll(&mut play.tray, 0, &mut rolls);
    // Each with the first face of its row. The same row twice is one danger, made worse.
    let mut found: Vec<(i32, Danger)> = Vec::new();
    for &roll in rolls.iter().filter(|roll| roll.get() < ROLL_TWICE) {
        let (row, danger) = read(play, roll, table)?;
        match found.iter_mut().find(|(other, earlier)| *other == row && earlier.card == danger.card) {
            Some((_, earlier)) => earlier.worse = true,
            None => found.push((row, danger)),
        }
    }
    let dangers: Vec<Danger> = found.into_iter().map(|(_, danger)| danger).collect();
    let denizens = dangers.iter().filter(|danger| danger.denizen).count();
    let site = play.game.site_mut()?;
    let texts: Vec<&str> = dangers.iter().map(|danger| danger.text.as_str()).chain(site.danger.as_deref()).collect();
    site.danger = Some(Passage::clipped(&texts.join(" · ")));
    play.emit(SiteEvent::Dangers { rolls, dangers });
    if denizens == 0 {
        offer::ask(play, play.actor, Question::Encounter { foe: None, rank: None, far_fetched: true })?;
    }
    for _ in 0..denizens {
        denizen::roll(play)?;
    }
    Ok(())
}

fn roll(tray: &mut Tray<'_>, depth: u8, rolls: &mut Vec<D100>) {
    let face: D100 = tray.die();
    rolls.push(face);
    if face.get() >= ROLL_TWICE && depth == DEEPEST {
        rolls.push(D100::clamped(tray.aside(|tray| tray.roll(ROLL_TWICE - 1))));
    } else if face.get() >= ROLL_TWICE {
        roll(tray, depth + 1, rolls);
        roll(tray, depth + 1, rolls);
    }
}

/// 1 to 30 is read on the theme and 31 to 45 on the domain, with that same number.
fn read(play: &mut Play<'_>, roll: D100, table: DangerTable) -> Result<(i32, Danger), Refusal> {
    let (site, library) = (play.game.site()?, play.library);
    let rows_of = |key| library.table(key).map_or(&[][..], |table| &table.rows);
    let on_card = |kind| match library.card(kind, &site.cards(kind).read_by(roll).key) {
        Some(card) => (Some(Name::clipped(&card.name)), &card.dangers[..]),
        // The card has been removed, and the site must stay playable.
        None => (None, rows_of(keys::DANGER_WITHOUT_CARDS)),
    };
    let (card, rows) = match roll.get() {
        _ if table == DangerTable::CardFree => (None, rows_of(keys::DANGER_WITHOUT_CARDS)),
        ..=30 => on_card(CardKind::Theme),
        31..=45 => on_card(CardKind::Domain),
        _ => (None, rows_of(keys::DANGER)),
    };
    let row = Row::at(rows, roll.get()).map_or(0, |row| row.first);
    let reading = library.read(rows, roll.get(), &mut play.tray);
    let (text, denizen, hints) = reading.map(|read| (read.words(), read.denizen, read.hints)).unwrap_or_default();
    Ok((row, Danger { text, card, worse: false, denizen, hints }))
}
