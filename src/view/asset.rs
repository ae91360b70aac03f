//! Assets: on the sheet, in full, and as reminders on a roll.

use super::controls::paged;
use super::markdown::escape;
use super::{Button, Embed, Reply, Scene, prose, reference, sheet};
use crate::commands::Call;
use crate::content::AssetText;
use crate::rules::{Asset, Move, Person, Refusal, find_asset};
use crate::values::PlayerId;

/// `Hawk ●○○ · health 2/3`
pub(super) fn line(asset: &Asset) -> String {
    let marks: String = asset.marked.iter().map(|&marked| if marked { '●' } else { '○' }).collect();
    let meter = asset.meter.as_ref().map(|meter| format!(" · {} {}/{}", escape(&meter.name), meter.value, meter.max));
    let rarity = asset.rarity.as_ref().map(|rarity| format!(" · rarity: {}", escape(rarity)));
    format!("{} {marks}{}{}", escape(&asset.name), meter.unwrap_or_default(), rarity.unwrap_or_default())
}

fn card<'a>(scene: &Scene<'a>, asset: &Asset) -> Option<&'a AssetText> {
    scene.library.get(asset.key.as_ref()?, |pack| &pack.assets)
}

pub fn show(scene: &Scene<'_>, player: Option<&Person>, typed: Option<&str>, page: usize) -> Result<Reply, Refusal> {
    let (id, sheet) = sheet::of(scene, player)?;
    let shown = match typed {
        Some(typed) => std::slice::from_ref(&sheet.assets[find_asset(&sheet.assets, typed)?]),
        None => &sheet.assets[..],
    };
    let text = |asset: &Asset| {
        let card = match card(scene, asset) {
            Some(card) => Some(reference::asset_text(card, |index, _| asset.marked.get(index) == Some(&true))),
            None => asset.key.as_ref().map(|_| "Its card is not installed here.".to_owned()),
        };
        let parts = [Some(format!("### {}", line(asset))), card, asset.text.as_deref().map(escape)];
        parts.into_iter().flatten().collect::<Vec<_>>().join("\n")
    };
    let texts: Vec<String> = shown.iter().map(text).collect();
    let empty = if shown.is_empty() { "None yet. `/asset add` puts one on the sheet." } else { "" };
    let embed = Embed { author: sheet.name.to_string(), ..Embed::new("Assets", empty) };
    let call = Call::new("asset show")
        .with("player", format!("{id} ?"))
        .with_some("asset", typed.map(|typed| typed.chars().take(24).collect::<String>()));
    let reply = paged(embed, texts.iter().flat_map(|text| text.lines()).map(str::to_owned), page, &call);
    Ok(reply.row(shown.iter().filter(|_| shown.len() == 1).flat_map(|asset| meter_buttons(id, asset))))
}

pub(super) fn meter_buttons(owner: PlayerId, asset: &Asset) -> [Option<Button>; 2] {
    [-1, 1].map(|change| {
        let call = Call::new("asset edit").with("asset", &asset.name).with("change", change).with("owner", owner);
        Button::quiet(format!("{}: {} {change:+}", asset.name, asset.meter.as_ref()?.name), &call)
    })
}

/// The marked abilities that name this move, in full, and the other assets by name.
pub(super) fn remind(scene: &Scene<'_>, embed: &mut Embed, roller: PlayerId, made: Move) {
    let Some(sheet) = scene.game.character(roller).filter(|sheet| !sheet.assets.is_empty()) else { return };
    let name = scene.move_name(made).to_lowercase();
    let mut others = Vec::new();
    for asset in &sheet.assets {
        let abilities = card(scene, asset)
            .into_iter()
            .flat_map(|card| &card.abilities)
            .zip(asset.marked)
            .filter(|(_, marked)| *marked);
        let bearing = abilities
            .filter(|(ability, _)| ability.moves.iter().any(|key| key == made.key()))
            .map(|(ability, _)| prose::set(&ability.text));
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
