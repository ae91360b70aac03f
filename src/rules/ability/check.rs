//! Refuses a pack with an asset that the rules could not play.

use super::parse::{Reader, Unknown, word};
use crate::content::{AbilityRules, Pack, PackError, Playbook, keys};
use crate::rules::moves::name::Move;
use crate::rules::party::asset::card::{AbilityNumber, Asset};
use crate::rules::party::stat::{Approach, Debility};
use crate::values::{Id, Name, PlayerId};

/// Names the first asset, ability and word that is not understood.
pub fn pack(pack: &Pack) -> Result<(), PackError> {
    for (key, playbook) in &pack.playbooks {
        let name = pack.assets.get(key).map_or(key, |card| &card.name);
        let fault = |part: String, Unknown(word)| {
            PackError::new(format!("asset \"{name}\", {part}"), format!("\"{word}\" is not understood there"))
        };
        modes(playbook).map_err(|unknown| fault("modes".to_owned(), unknown))?;
        for (number, rules) in (1..).map(AbilityNumber::clamped).zip(&playbook.abilities) {
            ability(playbook, number, rules).map_err(|unknown| fault(format!("ability {number}"), unknown))?;
        }
    }
    Ok(())
}

fn modes(playbook: &Playbook) -> Result<(), Unknown> {
    for mode in &playbook.modes {
        mode.stat.as_deref().map(word::<Approach>).transpose()?;
        mode.marks.as_deref().map(word::<Debility>).transpose()?;
    }
    Ok(())
}

fn ability(playbook: &Playbook, number: AbilityNumber, rules: &AbilityRules) -> Result<(), Unknown> {
    let asset = Asset::blank(Id::default(), Name::clipped(""));
    for text in rules.does.iter().chain(&rules.for_allies) {
        Reader { holder: PlayerId(0), asset: &asset, playbook }.clause(text, number, 0)?;
    }
    for made in rules.reminds.iter().flatten() {
        if ![keys::ANY_ACTION, keys::ANY_PROGRESS, keys::ANY_RITUAL].contains(&made.as_str()) {
            word::<Move>(made)?;
        }
    }
    Ok(())
}
