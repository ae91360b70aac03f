//! The area ahead, and the changes of theme or domain that it can bring.

use super::seen::Wording;
use super::state::Area;
use crate::content::{CardKind, Library, Row, keys};
use crate::dice::{D100, Tray};
use crate::i18n::t;
use crate::rules::choice::offer;
use crate::rules::{CardRef, Event, Play, Question, Refusal, Site, SiteEvent, TrackKind};
use crate::values::Passage;

/// After this many unwanted cards in a row, the first wanted one is taken.
const DRAWS: usize = 8;

/// Rolls the feature of the area ahead, and offers the transition that a 99 or a 100 brings.
pub fn roll(play: &mut Play<'_>) -> Result<(), Refusal> {
    let area = read(play.game.site_mut()?, play.library, &mut play.tray);
    enter(play, area)
}

/// As [`roll`], for a new site, which uses no typed dice.
pub fn roll_aside(play: &mut Play<'_>) -> Result<(), Refusal> {
    let site = play.game.site_mut()?;
    let area = play.tray.aside(|tray| read(site, play.library, tray));
    enter(play, area)
}

/// An area, with the card that the site may turn into there.
type Rolled = (Area, Option<(CardKind, CardRef)>);

fn read(site: &mut Site, library: Library<'_>, tray: &mut Tray<'_>) -> Rolled {
    let roll: D100 = tray.die();
    let kind = if roll.get() <= 20 { CardKind::Theme } else { CardKind::Domain };
    // Where the card has been removed, the site must stay playable.
    let (feature, short) =
        feature(site, kind, roll, library, tray).unwrap_or_else(|| (aspect_and_focus(library, tray), None));
    let changing = match roll.get() {
        99 => Some(CardKind::Theme),
        100 => Some(CardKind::Domain),
        _ => None,
    };
    let transition = changing.and_then(|kind| {
        let is_new = |key: &str| site.cards(kind).iter().all(|card| *card.key != *key);
        Some((kind, draw(library, kind, tray, is_new).ok()?))
    });
    (Area { feature: Passage::clipped(&feature), roll: Some(roll), short }, transition)
}

/// The card's row, worded so that it does not repeat an earlier area of the site, and its [`Area::short`].
fn feature(
    site: &mut Site,
    kind: CardKind,
    roll: D100,
    library: Library<'_>,
    tray: &mut Tray<'_>,
) -> Option<(String, Option<Passage>)> {
    let key = site.cards(kind).read_by(roll).key.clone();
    let rows = &library.card(kind, &key)?.features;
    let (row, words) = (Row::at(rows, roll.get())?, library.read(rows, roll.get(), tray)?.words());
    let feature = match roll.get() {
        89..=98 => t!(control_with_detail, label = words, detail = aspect_and_focus(library, tray)),
        99.. => words,
        _ => match site.seen_features.record(&key, row.first, row.wordings.len(), tray) {
            Wording::First => words,
            Wording::Reworded(index) => row.wordings.get(index).cloned().unwrap_or(words),
            Wording::Again => {
                let (feature, detail) =
                    (words.trim_end_matches('.'), tray.aside(|tray| aspect_and_focus(library, tray)));
                return Some((t!(content_feature_repeated, feature, detail), Some(Passage::clipped(feature))));
            }
        },
    };
    Some((feature, None))
}

fn aspect_and_focus(library: Library<'_>, tray: &mut Tray<'_>) -> String {
    match [keys::ASPECT, keys::FOCUS].map(|key| library.roll(key, tray).map(|read| read.words())) {
        [Some(aspect), Some(focus)] => t!(content_aspect_and_focus, aspect, focus),
        [aspect, focus] => aspect.or(focus).unwrap_or_default(),
    }
}

fn enter(play: &mut Play<'_>, (area, transition): Rolled) -> Result<(), Refusal> {
    face(play, area)?;
    match transition {
        Some((kind, card)) => offer::ask(play, play.actor, Question::Transition { kind, card }),
        None => Ok(()),
    }
}

/// Puts `area` ahead of the party.
pub fn face(play: &mut Play<'_>, area: Area) -> Result<(), Refusal> {
    offer::withdraw(&mut play.game, |question| matches!(question, Question::Transition { .. }));
    new_attempt(play)?;
    play.game.site_mut()?.ahead = area.clone();
    play.emit(SiteEvent::Ahead(area));
    Ok(())
}

/// Makes the buttons that were posted for the area ahead stop working.
pub fn new_attempt(play: &mut Play<'_>) -> Result<(), Refusal> {
    play.game.site_mut()?.attempt = play.ids.next();
    Ok(())
}

/// A new theme or domain takes the first card's place. Rank and progress stay.
pub fn transition(play: &mut Play<'_>, kind: CardKind, to: CardRef) -> Result<(), Refusal> {
    let cards = play.game.site_mut()?.cards_mut(kind);
    let from = std::mem::replace(&mut cards.first, to.clone());
    cards.second.take_if(|second| second.key == to.key);
    cards.former = Some(from.name.clone());
    play.emit(SiteEvent::Transition { kind, from, to });
    Ok(())
}

/// Rolls one of the game's own cards.
pub fn draw(
    library: Library<'_>,
    kind: CardKind,
    tray: &mut Tray<'_>,
    wanted: impl Fn(&str) -> bool,
) -> Result<CardRef, Refusal> {
    let cards = kind.standard();
    let rolled = std::iter::repeat_with(|| tray.roll(100)).take(DRAWS);
    let mut drawn = rolled.filter_map(|roll| cards.iter().find(|(_, end)| roll <= *end)).chain(cards);
    let key = drawn.find(|(key, _)| wanted(key)).map_or("", |(key, _)| key);
    library.card(kind, key).map(CardRef::from).ok_or_else(|| Refusal::UnknownCard(kind, key.to_owned()))
}

/// Where in the site the action's roll was made, unless it was about a journey or a vow.
pub fn of_the_roll(play: &Play<'_>) -> Option<Passage> {
    let (roll, _) = play.events.iter().find_map(Event::roll)?;
    let site = play
        .game
        .site
        .as_ref()
        .filter(|_| matches!(roll.move_id.rule().track.kind(), None | Some(TrackKind::Fight)))?;
    Some(site.here_in_short().unwrap_or(site.ahead.name()).clone())
}
