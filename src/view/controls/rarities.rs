//! The controls that buy a rarity.

use crate::commands::Press;
use crate::i18n::t;
use crate::rules::Character;
use crate::rules::party::asset::advance;
use crate::values::{Fingerprint, PlayerId, Text};
use crate::view::{Button, RenderContext};

/// One for each rarity that augments an asset on the sheet, and that its experience can pay for.
pub fn affordable(cx: &RenderContext<'_>, player: PlayerId, sheet: &Character) -> Vec<Button> {
    let rarities =
        cx.library.all(|pack| &pack.rarities).into_iter().filter(|(_, rarity)| rarity.cost <= sheet.xp.get());
    let buttons = rarities.filter_map(|(key, rarity)| {
        let asset = advance::augmented(sheet, rarity, cx.library).ok()?;
        let label = t!(control_buy_rarity, name = Text::<40>::clipped(&rarity.name), cost = rarity.cost);
        let hint = Some(Text::clipped(&t!(control_buy_rarity_hint, asset = asset.name)));
        Some(Button { hint, ..Button::quiet(label, Press::BuyRarity(Fingerprint::of(key)).only_for(player)) })
    });
    buttons.collect()
}
