//! The controls of assets: using them, setting them up, and taking new ones.

use std::collections::BTreeMap;

use super::rolls;
use crate::commands::{ButtonId, Payment, Press, Query, RollPress};
use crate::i18n::t;
use crate::rules::ability::matching;
use crate::rules::{
    AbilityNumber, Activity, Asset, Character, Modifier, ModifierSource, Move, Optional, Refusal, Switch, TrackKind,
};
use crate::values::{Fingerprint, Id, PlayerId, Text};
use crate::view::cards::ability;
use crate::view::{Button, ControlRow, Embed, RenderContext, Reply, Select, Style, phrases};

/// `Use Hound #1: +1 to the roll`. `gives` is what it would do here.
pub fn use_label(modifier: &Modifier, gives: &str) -> String {
    let label = match &modifier.source {
        ModifierSource::Ability(wielded) => t!(control_use_ability, name = ability::name(wielded)),
        ModifierSource::Bond(_) => t!(control_use_bond),
        _ => t!(control_use_kept_vow),
    };
    Text::<80>::clipped(&phrases::with_detail(label, gives)).to_string()
}

/// A player's own moves, and the abilities that they use from the sheet.
pub fn of_sheet(cx: &RenderContext<'_>, player: PlayerId) -> Vec<Button> {
    let Some(sheet) = cx.game.character(player).filter(|_| cx.game.uses(Optional::Assets).is_ok()) else {
        return Vec::new();
    };
    let mut buttons = Vec::new();
    for asset in
        sheet.assets.iter().filter(|asset| asset.is_able() && matching::has_own_move(cx.library, player, asset))
    {
        let press = RollPress { asset: Some(asset.id), ..Move::Own.into() };
        let label = t!(control_roll_asset, name = Text::<40>::clipped(&asset.name));
        buttons.push(Button::quiet(label, rolls::once(cx, press).only_for(player)));
    }
    for clause in matching::applicable(cx.game, cx.library, player, Activity::Act) {
        let Some(wielded) = clause.ability() else { continue };
        let label = use_label(&clause.modifier, &ability::offer(cx, &clause.modifier));
        buttons.push(Button::quiet(label, Press::Use(wielded.ability).since(cx.serial).only_for(player)));
    }
    buttons
}

/// What an asset that has just been taken still needs: its first ability, or its mode.
pub fn setting_up(cx: &RenderContext<'_>, player: PlayerId, asset: &Asset) -> Vec<Button> {
    let buttons = if asset.marks() == 0 {
        upgrades(cx, player, asset)
    } else if asset.mode.is_none() {
        modes(cx, player, asset)
    } else {
        Vec::new()
    };
    buttons.into_iter().map(|button| Button { style: Style::Choice, ..button }).collect()
}

pub fn modes(cx: &RenderContext<'_>, player: PlayerId, asset: &Asset) -> Vec<Button> {
    let modes = asset.asset_rules(cx.library).map_or(&[][..], |asset_rules| &asset_rules.modes);
    let others = (0..5).zip(modes).filter(|(index, _)| asset.mode != Some(*index));
    others
        .map(|(index, mode)| {
            Button::quiet(&*Text::<60>::clipped(&mode.name), Press::Mode(asset.id, index).only_for(player))
        })
        .collect()
}

/// One for each ability that is not marked.
pub fn upgrades(cx: &RenderContext<'_>, player: PlayerId, asset: &Asset) -> Vec<Button> {
    let button = |number: AbilityNumber| {
        let rules = ability::rules(cx.library, asset, number);
        let name = ability::numbered(&asset.name, number);
        let label = Text::<60>::clipped(&phrases::with_detail(name, rules.map_or("", |rules| &rules.when)));
        let hint = hint(&ability::text(cx.library, asset, number));
        Button { hint, ..Button::quiet(&*label, Press::Upgrade(asset.id, number).only_for(player)) }
    };
    (1..=3).map(AbilityNumber::clamped).filter(|&number| !asset.has(number)).map(button).collect()
}

fn hint(text: &str) -> Option<Text<100>> {
    (!text.is_empty()).then(|| Text::clipped(text))
}

pub fn readiness(player: PlayerId, asset: &Asset) -> Button {
    let label = t!(control_mark_ready, name = Text::<40>::clipped(&asset.name), ready = asset.unready);
    Button::quiet(label, Press::Ready(asset.id, if asset.unready { Switch::On } else { Switch::Off }).only_for(player))
}

/// The cards that the actor could take.
pub fn cards(cx: &RenderContext<'_>, payment: Payment) -> Result<Reply, Refusal> {
    let sheet = cx.game.sheet(cx.actor)?;
    let text = match payment {
        Payment::Free => t!(picker_asset_free),
        Payment::Experience => t!(picker_asset_cost, xp = sheet.xp),
    };
    let rows = card_menus(cx, sheet, |card| Press::ShowInPlace(Query::Card(card, payment)).into());
    Ok(Reply { rows, ..Reply::question(Embed::new(t!(picker_asset_title), text)) })
}

/// The cards that are not on the sheet, a menu to each kind.
pub fn card_menus(
    cx: &RenderContext<'_>,
    sheet: &Character,
    press: impl Fn(Fingerprint) -> ButtonId,
) -> Vec<ControlRow> {
    let mut kinds: BTreeMap<&str, Vec<(&str, Button)>> = BTreeMap::new();
    for (key, card) in cx.library.all(|pack| &pack.assets) {
        if sheet.assets.iter().any(|held| held.key.as_deref() == Some(key)) {
            continue;
        }
        let asset_rules = cx.library.get(key, |pack| &pack.asset_rules);
        let first = asset_rules.and_then(|asset_rules| asset_rules.abilities.first());
        let when = first.map_or("", |first| &first.when);
        let label = Text::<100>::clipped(&phrases::with_detail(card.name.clone(), when));
        let kind =
            asset_rules.filter(|_| card.source.pack().is_none()).map_or("other", |asset_rules| &asset_rules.kind);
        let take = Button::quiet(&*label, press(Fingerprint::of(key)));
        let hint = hint(&ability::text_on(card, asset_rules, AbilityNumber::clamped(1)));
        kinds.entry(kind).or_default().push((&card.name, Button { hint, ..take }));
    }
    let mut rows = Vec::new();
    let mut kinds: Vec<(&str, Vec<(&str, Button)>)> = kinds.into_iter().collect();
    kinds.sort_by_key(|(kind, _)| *kind == "other");
    for (kind, cards) in &kinds {
        for part in cards.chunks(25) {
            let prompt = match part {
                [(first, _), .., (last, _)] | [(first @ last, _)] if cards.len() > 25 => {
                    t!(picker_asset_range, kind, first, last)
                }
                _ => t!(picker_asset_menu, kind),
            };
            let entries = part.iter().map(|(_, button)| button.clone()).collect();
            rows.push(ControlRow::Select(Select { prompt, entries }));
        }
    }
    rows.truncate(ControlRow::MOST);
    rows
}

/// What a new character still lacks: three assets, a bond or so, and a first vow.
pub fn next_steps(cx: &RenderContext<'_>, player: PlayerId, sheet: &Character) -> Vec<Button> {
    let is_new =
        cx.game.players.get(&player).is_some_and(|seat| seat.last_outcome.is_none() && seat.last_roll == Id::default());
    let has_a_vow =
        cx.game.tracks_of(TrackKind::Vow).any(|(_, vow)| vow.sworn_by().is_empty() || vow.sworn_by().contains(&player));
    let assets = t!(control_pick_asset, number = sheet.assets.len() + 1);
    let steps = [
        Button::new(Style::Main, assets, Press::Show(Query::Cards(Payment::Free)).only_for(player))
            .when(sheet.assets.len() < 3),
        rolls::button(cx, Style::Main, Move::SwearAnIronVow).when(!has_a_vow && (is_new || sheet.assets.is_empty())),
        Button::new(Style::Main, t!(control_add_a_bond), Press::Show(Query::BondForm).only_for(player))
            .when(sheet.bonds.get() < 3 && (is_new || sheet.assets.is_empty())),
    ];
    steps.into_iter().flatten().collect()
}
