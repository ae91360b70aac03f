//! Assets: on the sheet, in full, and as reminders on a roll.

use super::reference;
use crate::commands::{Look, Press};
use crate::rules::{Asset, Gone, Move, Refusal};
use crate::values::{Id, PlayerId, Text};
use crate::view::Scene;
use crate::view::controls::paging::paged;
use crate::view::reply::escape::escape;
use crate::view::reply::message::{Button, Embed, Reply};

/// `Hawk ●○○ · health 2/3`
pub fn line(asset: &Asset) -> String {
    let marks: String = asset.marked.iter().map(|&marked| if marked { '●' } else { '○' }).collect();
    let meter = asset.meter.as_ref().map(|meter| format!(" · {} {}/{}", escape(&meter.name), meter.value, meter.max));
    let rarity = asset.rarity.as_ref().map(|rarity| format!(" · rarity: {}", escape(rarity)));
    format!("{} {marks}{}{}", escape(&asset.name), meter.unwrap_or_default(), rarity.unwrap_or_default())
}

pub fn show(scene: &Scene<'_>, id: PlayerId, only: Option<Id>, page: usize) -> Result<Reply, Refusal> {
    let sheet = scene.game.sheet(id)?;
    let shown = match only {
        Some(asset) => std::slice::from_ref(sheet.asset(asset).ok_or(Refusal::Stale(Gone::Asset))?),
        None => &sheet.assets[..],
    };
    let text = |asset: &Asset| {
        let card = match asset.card(scene.library) {
            Some(card) => Some(reference::asset_text(card, |index, _| asset.marked.get(index) == Some(&true))),
            None => asset.key.as_ref().map(|_| "Its card is not installed here.".to_owned()),
        };
        let parts = [Some(format!("### {}", line(asset))), card, asset.text.as_deref().map(escape)];
        parts.into_iter().flatten().collect::<Vec<_>>().join("\n")
    };
    let texts: Vec<String> = shown.iter().map(text).collect();
    let empty = if shown.is_empty() { "None yet. `/asset add` puts one on the sheet." } else { "" };
    let embed = Embed { author: sheet.name.to_string(), ..Embed::new("Assets", empty) };
    let list = Look::Assets { player: Some(id), asset: only, page };
    let reply = paged(embed, texts.iter().flat_map(|text| text.lines()).map(str::to_owned), page, list);
    Ok(reply.row(shown.iter().filter(|_| shown.len() == 1).flat_map(|asset| meter_buttons(id, asset))))
}

pub fn meter_buttons(owner: PlayerId, asset: &Asset) -> [Option<Button>; 2] {
    [-1, 1].map(|change| {
        let label = format!(
            "{}: {} {change:+}",
            Text::<40>::clipped(&asset.name),
            Text::<30>::clipped(&asset.meter.as_ref()?.name)
        );
        Some(Button::quiet(label, Press::Gauge { asset: asset.id, change }.only_for(owner)))
    })
}

/// Names the assets with a marked ability that bears on this move.
pub fn remind(scene: &Scene<'_>, embed: &mut Embed, roller: PlayerId, made: Move) {
    let name = scene.move_name(made).to_lowercase();
    let bears = |asset: &&Asset| {
        let mut abilities = asset.card(scene.library).into_iter().flat_map(|card| &card.abilities).zip(asset.marked);
        abilities.any(|(ability, marked)| marked && ability.moves.iter().any(|key| key == made.key()))
            || asset.text.as_ref().is_some_and(|text| text.to_lowercase().contains(&name))
    };
    let assets = scene.game.character(roller).into_iter().flat_map(|sheet| &sheet.assets);
    let names: Vec<String> = assets.filter(bears).map(|asset| escape(&asset.name)).collect();
    if !names.is_empty() {
        embed.aside(format!("Assets that may apply: {}", names.join(", ")));
    }
}
