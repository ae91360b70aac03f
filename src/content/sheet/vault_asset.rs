//! An asset as Iron Vault keeps it in a note: `# Name (Kind)`, a requirement, a checkbox for each ability, and controls.

use serde_json::{Value, json};

use super::list::unticked;
use crate::content::{Pack, Use, datasworn, links};
use crate::text_file::FileError;

/// `items` are those of all the note's lists. Gives `None` if there is no ability among them.
pub fn read(heading: &str, requirement: Option<&str>, items: &[&str], stem: &str) -> Option<Result<Pack, FileError>> {
    let (name, category) =
        heading.strip_suffix(')').and_then(|rest| rest.rsplit_once('(')).unwrap_or((heading, "Asset"));
    let ability = |item: &&str| {
        let (ticked, text) = unticked(item);
        Some(json!({"enabled": ticked?, "text": links::labels(text)}))
    };
    let abilities: Vec<Value> = items.iter().filter_map(ability).collect();
    let controls = items.iter().filter(|item| unticked(item).0.is_none()).find_map(|item| meter(item));
    let asset = json!({
        "name": name.trim(), "category": category, "requirement": requirement, "abilities": abilities, "controls": controls,
    });
    (!abilities.is_empty()).then(|| datasworn::read_entry("assets", asset, stem, Use::Any))
}

/// `health (condition meter, max: 3)`
fn meter(item: &str) -> Option<Value> {
    let (label, rest) = item.split_once('(')?;
    let settings: Vec<&str> = rest.split(')').next()?.split(',').map(str::trim).collect();
    let number = |name: &str| settings.iter().find_map(|setting| setting.strip_prefix(name)?.trim().parse::<u8>().ok());
    let max = number("max:").filter(|_| settings.iter().any(|setting| setting.ends_with("meter")))?;
    let value = number("value:").unwrap_or(max);
    Some(json!({"meter": {"field_type": "condition_meter", "label": label.trim(), "max": max, "value": value}}))
}
