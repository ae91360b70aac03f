//! `Remember`: makes a lore entry of an oracle's result or of a site's denizen.

use serde::{Deserialize, Serialize};

use super::site::denizen;
use super::{LoreEntry, LoreKind, Play, Refusal, StaleReason, lore};
use crate::content::{Oracle, Reading, Table, keys};
use crate::dice::{Dice, Tally, Tray};
use crate::i18n::t;
use crate::values::{Fingerprint, Id, Key, Name, Passage, slug};

/// As many dice as a button's id has room for.
const MOST_FACES: usize = 20;

/// What a `Remember` button is for. Buttons hold these, so variants are only ever added at the end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Memorable {
    /// An id has no room for a result, so it holds the dice, and the tables are read again. The fingerprint of the
    /// result's `words` shows whether the tables have changed since.
    Oracle {
        oracle: Fingerprint,
        faces: Vec<i32>,
        words: Fingerprint,
    },
    Denizen {
        site: Id,
        name: Fingerprint,
    },
}

impl Memorable {
    /// `None` unless the oracle gives a character, a settlement or a threat.
    pub fn of_oracle(oracle: &Oracle<'_>, results: &[(&Table, Reading)], dice: &Tally) -> Option<Self> {
        kind_of(oracle.key).filter(|_| dice.used.len() <= MOST_FACES)?;
        Some(Self::Oracle {
            oracle: Fingerprint::of(oracle.key),
            faces: dice.used.iter().map(|face| face.value).collect(),
            words: Fingerprint::of(&words_of(results)),
        })
    }
}

/// What the oracle with this key describes.
fn kind_of(key: &str) -> Option<LoreKind> {
    match key {
        keys::CHARACTER => Some(LoreKind::Person),
        keys::SETTLEMENT | keys::SETTLEMENT_NAME | keys::DESCRIPTIVE_SETTLEMENT_NAME => Some(LoreKind::Place),
        keys::WHOLE_THREAT | keys::THREAT_CATEGORY => Some(LoreKind::Thing),
        _ if key.starts_with(keys::NAMES) => Some(LoreKind::Person),
        _ if key.starts_with(keys::DESCRIPTIVE_SETTLEMENT_NAME) => Some(LoreKind::Place),
        _ => None,
    }
}

fn words_of(results: &[(&Table, Reading)]) -> String {
    results.iter().map(|(_, reading)| reading.words()).collect::<Vec<_>>().join(" ")
}

/// Dice that fall as a button says they did.
struct Recorded(std::vec::IntoIter<i32>);

impl Dice for Recorded {
    fn roll(&mut self, sides: i32) -> i32 {
        self.0.next().unwrap_or(1).min(sides).max(1)
    }
}

/// The entry to add. Refuses what is in the lore already.
pub fn entry(play: &mut Play<'_>, memorable: Memorable) -> Result<LoreEntry, Refusal> {
    match memorable {
        Memorable::Oracle { oracle, faces, words } => of_oracle(play, oracle, faces, words),
        Memorable::Denizen { site, name } => of_denizen(play, site, name),
    }
}

fn refuse_if_known(known: Option<&LoreEntry>) -> Result<(), Refusal> {
    known.map_or(Ok(()), |entry| Err(Refusal::Remembered(entry.id, entry.name.clone())))
}

/// The first table gives the name, and any others the text.
fn of_oracle(
    play: &mut Play<'_>,
    oracle: Fingerprint,
    faces: Vec<i32>,
    words: Fingerprint,
) -> Result<LoreEntry, Refusal> {
    const STALE: Refusal = Refusal::Stale(StaleReason::Text);
    let oracle = play.library.oracle(oracle).ok_or(STALE)?;
    let results = play.library.consult(&oracle, None, &mut Tray::new(&mut Recorded(faces.into_iter()), Vec::new()));
    let read = words_of(&results);
    let kind = kind_of(oracle.key).filter(|_| Fingerprint::of(&read) == words).ok_or(STALE)?;
    let name = results.first().ok_or(STALE)?.1.innermost();
    let facts = results.iter().zip(oracle.captions).skip(1);
    let facts =
        facts.map(|((_, reading), caption)| t!(remember_fact, label = caption.label(), result = reading.words()));
    let text = facts.reduce(|all, next| format!("{all} · {next}")).map(|text| Passage::clipped(&text));

    let key = Some(Key::clipped(&format!("oracle/{}", slug(&read))));
    refuse_if_known(play.lore.iter().find(|entry| entry.key == key))?;
    // A result that is more than a name is someone else, even if the name is in use.
    refuse_if_known(lore::named(&play.lore, &name).filter(|_| text.is_none()))?;
    let name = Name::unique(&name, |name| lore::named(&play.lore, name).is_some());
    Ok(LoreEntry { id: play.ids.next(), kind, name, text, key })
}

fn of_denizen(play: &mut Play<'_>, site: Id, name: Fingerprint) -> Result<LoreEntry, Refusal> {
    const STALE: Refusal = Refusal::Stale(StaleReason::Site);
    let site = play.game.site.iter().chain(play.sites.iter()).find(|other| other.id == site).ok_or(STALE)?;
    let name = site.denizens.values().find(|other| Fingerprint::of(other) == name).ok_or(STALE)?.clone();
    refuse_if_known(lore::named(&play.lore, &name))?;
    let text = match denizen::known_rank(play.library, &name) {
        Some(rank) => t!(remember_ranked_denizen, site = site.name, rank),
        None => t!(remember_denizen, site = site.name),
    };
    Ok(LoreEntry { id: play.ids.next(), kind: LoreKind::Person, name, text: Some(Passage::clipped(&text)), key: None })
}
