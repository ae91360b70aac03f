//! Reads which moves a Datasworn ability affects, and its own move. Datasworn has no data on its effects.

use serde_json::Value;

use super::markup::prose;
use super::schema::Ability;
use crate::content::entries::{METERS, STATS};
use crate::content::{AbilityRules, AssetRules, keys};
use crate::values::slug;

const MAX_OUTCOME_LENGTH: usize = 800;

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// The keys of the moves that an ability enhances.
pub fn enhanced(ability: &Ability) -> Vec<String> {
    let mut moves = Vec::new();
    for enhancement in items(&ability.enhance_moves) {
        let any = match enhancement["roll_type"].as_str() {
            Some("action_roll") => Some(keys::ANY_ACTION),
            Some("progress_roll" | "special_track") => Some(keys::ANY_PROGRESS),
            _ => None,
        };
        if enhancement["enhances"].is_null() {
            moves.extend(any);
        }
        for id in items(&enhancement["enhances"]).iter().filter_map(Value::as_str) {
            moves.extend(match id.strip_prefix("asset.ability.move:") {
                Some(path) if path.contains("/ritual/*") => Some(keys::ANY_RITUAL),
                Some(_) => Some(keys::OWN_MOVE),
                None => id.rsplit('/').next().filter(|name| !name.contains('*')).or(any),
            });
        }
    }
    moves.into_iter().map(str::to_owned).collect()
}

/// Rules that roll an asset's own moves and leave the rest to the player. `None` if it has no such move.
pub fn asset_rules(category: &str, abilities: &[Ability]) -> Option<AssetRules> {
    let abilities: Vec<AbilityRules> = abilities.iter().take(3).map(rules).collect();
    let has_a_move = abilities.iter().any(|rules| !rules.does.is_empty());
    has_a_move.then(|| AssetRules {
        kind: slug(category),
        lifeless: false,
        modes: Vec::new(),
        burden: None,
        meter: None,
        boons: Default::default(),
        abilities,
    })
}

fn rules(ability: &Ability) -> AbilityRules {
    let reminder = AbilityRules { reminds: Some(Vec::new()), ..AbilityRules::default() };
    let mut moves = ability.moves.as_object().into_iter().flat_map(|moves| moves.values());
    let Some(own) = moves.find(|own| own["roll_type"] == "action_roll") else { return reminder };
    let text = |outcome: &str| {
        let text = prose(own["outcomes"][outcome]["text"].as_str()?);
        Some(text.chars().take(MAX_OUTCOME_LENGTH).collect::<String>())
    };
    let outcomes = match ["strong_hit", "weak_hit", "miss"].map(text) {
        [Some(strong), Some(weak), Some(miss)] => Some([strong, weak, miss]),
        _ => None,
    };
    AbilityRules { does: vec![format!("on own; stat {}", stats(&own["trigger"]).join(" "))], outcomes, ..reminder }
}

/// What a move may be rolled with: any stat, if it names none that Ironsworn has.
pub fn stats(trigger: &Value) -> Vec<&str> {
    let mut stats = Vec::new();
    for option in items(&trigger["conditions"]).iter().flat_map(|condition| items(&condition["roll_options"])) {
        let stat = match option["using"].as_str() {
            Some("stat") => option["stat"].as_str().filter(|stat| STATS.contains(stat)),
            Some("condition_meter") => option["condition_meter"].as_str().filter(|meter| METERS.contains(meter)),
            Some("asset_control") => Some("meter"),
            _ => None,
        };
        stats.extend(stat.filter(|stat| !stats.contains(stat)));
    }
    if stats.is_empty() { STATS.to_vec() } else { stats }
}
