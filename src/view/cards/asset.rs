//! Assets: on the sheet, in full, and as reminders on a roll.

use super::reference;
use crate::commands::{Look, Press};
use crate::rules::{Asset, Gone, Move, Refusal};
use crate::values::{Id, PlayerId, Text};
use crate::view::Scene;
use crate::view::controls::paging::paged;
use crate::view::reply::escape::escape;
use crate::view::reply::message::{Button, Embed, Reply};
use crate::view::reply::source_text;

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

/// The marked abilities that name this move, in full, and the other assets by name.
pub fn remind(scene: &Scene<'_>, embed: &mut Embed, roller: PlayerId, made: Move) {
    let Some(sheet) = scene.game.character(roller).filter(|sheet| !sheet.assets.is_empty()) else { return };
    let name = scene.move_name(made).to_lowercase();
    let mut others = Vec::new();
    for asset in &sheet.assets {
        let abilities = asset
            .card(scene.library)
            .into_iter()
            .flat_map(|card| &card.abilities)
            .zip(asset.marked)
            .filter(|(_, marked)| *marked);
        let bearing = abilities
            .filter(|(ability, _)| ability.moves.iter().any(|key| key == made.key()))
            .map(|(ability, _)| source_text::set(&ability.text));
        let typed = asset.text.as_deref().filter(|text| text.to_lowercase().contains(&name)).map(escape);
        let texts: Vec<String> = bearing.chain(typed).collect();
        others.extend(texts.is_empty().then_some(&*asset.name));
        texts
            .iter()
            .for_each(|text| embed.field("Assets that may apply", format!("**{}:** {text}", escape(&asset.name))));
    }
    if !others.is_empty() {
        embed.footnote(format!("Assets: {}", others.join(", ")));
    }
}
