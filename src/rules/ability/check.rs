//! Refuses a pack with an asset that the rules could not play.

use super::parse::{UnknownWord, word};
use crate::content::{AbilityRules, AssetRules, EntryKind, Pack, keys};
use crate::i18n::t;
use crate::rules::{AbilityNumber, Approach, Asset, ClauseParser, Debility, Move};
use crate::text_file::FileError;
use crate::values::{Id, Name, PlayerId};

/// Names the first asset, ability and word that is not understood.
pub fn pack(pack: &Pack) -> Result<(), FileError> {
    for (key, asset_rules) in &pack.asset_rules {
        let name = pack.assets.get(key).map_or(key, |card| &card.name);
        let fault = |part: String, UnknownWord(word)| {
            FileError::at(
                t!(pack_place, kind = EntryKind::Asset, name),
                FileError::at(part, t!(pack_unknown_word, word)),
            )
        };
        modes(asset_rules).map_err(|unknown| fault(t!(pack_place_modes), unknown))?;
        for (number, rules) in (1..).map(AbilityNumber::clamped).zip(&asset_rules.abilities) {
            ability(asset_rules, number, rules).map_err(|unknown| fault(t!(pack_place_ability, number), unknown))?;
        }
    }
    Ok(())
}

fn modes(asset_rules: &AssetRules) -> Result<(), UnknownWord> {
    for mode in &asset_rules.modes {
        mode.stat.as_deref().map(word::<Approach>).transpose()?;
        mode.marks.as_deref().map(word::<Debility>).transpose()?;
    }
    Ok(())
}

fn ability(asset_rules: &AssetRules, number: AbilityNumber, rules: &AbilityRules) -> Result<(), UnknownWord> {
    let asset = Asset::blank(Id::default(), Name::clipped(""));
    for text in rules.does.iter().chain(&rules.for_allies) {
        ClauseParser { holder: PlayerId(0), asset: &asset, asset_rules }.clause(text, number, 0)?;
    }
    for move_id in rules.reminds.iter().flatten() {
        if ![keys::ANY_ACTION, keys::ANY_PROGRESS, keys::ANY_RITUAL].contains(&move_id.as_str()) {
            word::<Move>(move_id)?;
        }
    }
    Ok(())
}
