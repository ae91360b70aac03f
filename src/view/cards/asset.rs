//! Assets: on the sheet, in full, and as reminders on a roll.

use super::{ability, reference};
use crate::commands::{Press, Query};
use crate::content::keys;
use crate::i18n::t;
use crate::rules::ability::matching;
use crate::rules::{
    AbilityNumber, Asset, Clause, Condition, Modifier, Move, Optional, Refusal, Roll, RollKind, StaleReason, Trigger,
    Verdict,
};
use crate::values::{Id, PlayerId, Text, fold, slug};
use crate::view::controls::paging::paged;
use crate::view::{Button, Embed, RenderContext, Reply, escape, phrases};

/// `●○○`
pub fn marks(asset: &Asset) -> String {
    asset.marked.iter().map(|&marked| if marked { '●' } else { '○' }).collect()
}

/// `Hawk ●○○ · health 2/3`. An asset with a name of its own says what it is: `Skarn (Hawk)`.
fn line(cx: &RenderContext<'_>, asset: &Asset) -> String {
    let name = match asset.card(cx.library).filter(|card| !fold(&asset.name).contains(&fold(&card.name))) {
        Some(card) => {
            t!(asset_card_renamed, name = escape(&asset.name), card = escape(&Text::<30>::clipped(&card.name)))
        }
        None => escape(&asset.name),
    };
    let marks = marks(asset);
    let meter = asset.meter.as_ref().map(|meter| format!(" · {} {}/{}", escape(&meter.name), meter.value, meter.max));
    let rarity = asset.rarity.as_ref().map(|rarity| format!(" · {}", t!(asset_card_rarity, name = escape(rarity))));
    format!("{name} {marks}{}{}", meter.unwrap_or_default(), rarity.unwrap_or_default())
}

/// The asset's line, followed by its mode, its boons and its used abilities.
pub fn with_state(cx: &RenderContext<'_>, asset: &Asset) -> String {
    let mode = asset.mode.and_then(|mode| asset.asset_rules(cx.library)?.modes.get(usize::from(mode)));
    let mut parts: Vec<String> = vec![line(cx, asset)];
    parts.extend(mode.map(|mode| escape(&mode.name)));
    parts.extend(phrases::at_most(
        6,
        asset
            .boons
            .iter()
            .chain(&asset.fleeting)
            .map(|boon| format!("*{}*", escape(ability::boon(cx.library, asset, boon)))),
    ));
    parts.extend(asset.spent.keys().map(|number| t!(asset_card_used, number)));
    parts.extend(asset.is_burden().then(|| t!(asset_card_burden)));
    parts.extend(asset.unready.then(|| t!(asset_card_not_ready)));
    parts.join(" · ")
}

/// The asset's line as a heading, then its card and its player's own text.
pub fn in_full(cx: &RenderContext<'_>, asset: &Asset) -> String {
    let card = match asset.card(cx.library) {
        Some(card) => Some(reference::asset_text(card, asset.asset_rules(cx.library), |index, _| {
            asset.marked.get(index) == Some(&true)
        })),
        None => asset.key.as_ref().map(|_| t!(asset_card_not_installed)),
    };
    let parts = [Some(format!("### {}", line(cx, asset))), card, asset.text.as_deref().map(escape)];
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

pub fn show(cx: &RenderContext<'_>, id: PlayerId, only: Option<Id>, page: usize) -> Result<Reply, Refusal> {
    let sheet = cx.game.sheet(id)?;
    let shown = match only {
        Some(asset) => std::slice::from_ref(sheet.asset(asset).ok_or(Refusal::Stale(StaleReason::Asset))?),
        None => &sheet.assets[..],
    };
    let texts: Vec<String> = shown.iter().map(|asset| in_full(cx, asset)).collect();
    let empty = if shown.is_empty() { t!(asset_card_list_empty) } else { String::new() };
    let embed = Embed { author: sheet.name.to_string(), ..Embed::new(t!(asset_card_list_title), empty) };
    let list = Query::Assets { player: Some(id), asset: only, page };
    let reply = paged(embed, texts.iter().flat_map(|text| text.lines()).map(str::to_owned), page, list);
    Ok(reply.row(shown.iter().filter(|_| shown.len() == 1).flat_map(|asset| meter_buttons(id, asset))))
}

/// Says what a newly marked ability does, or all three where the first has yet to be picked.
pub fn explain(cx: &RenderContext<'_>, embed: &mut Embed, before: Option<&Asset>, asset: &Asset) {
    let is_blank = before.is_none() && asset.marks() == 0;
    let is_new = |number: AbilityNumber| asset.has(number) && before.is_none_or(|before| !before.has(number));
    for number in (1..=3).map(AbilityNumber::clamped).filter(|&number| is_blank || is_new(number)) {
        let text = ability::text(cx.library, asset, number);
        if !text.is_empty() {
            embed.subtext(t!(asset_card_ability, number, text = escape(&Text::<400>::clipped(&text))));
        }
    }
    if is_blank && asset.key.is_some() {
        embed.line(t!(asset_card_first_ability));
    }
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

/// What the bot leaves to the player on this move: each ability that it does not apply, or all of them while they are off.
pub fn remind(
    cx: &RenderContext<'_>,
    embed: &mut Embed,
    roller: PlayerId,
    made: Move,
    rolled: Option<(&Roll, Verdict)>,
) {
    let own = rolled.and_then(|(roll, _)| roll.scope.asset);
    let Some(sheet) = cx.game.character(roller).filter(|sheet| !sheet.assets.is_empty()) else { return };
    let (name, is_on) = (format!("_{}_", slug(&cx.move_name(made))), cx.game.uses(Optional::Assets).is_ok());
    let performed = own.and_then(|id| sheet.asset(id)?.asset_rules(cx.library));
    let is_ritual = made == Move::Own && performed.is_some_and(|asset_rules| asset_rules.kind == "ritual");
    let is_named = |key: &str, asset: &Asset| match key {
        keys::ANY_ACTION => made.has_action_die(),
        keys::ANY_PROGRESS => !made.has_action_die() && made.rule().roll != RollKind::None,
        keys::ANY_RITUAL => is_ritual,
        _ => key.parse().is_ok_and(|named| made.counts_as(named)) && (made != Move::Own || own == Some(asset.id)),
    };
    let names = |keys: &[String], asset: &Asset| keys.iter().any(|key| is_named(key, asset));
    let would_apply = |asset: &Asset, number: AbilityNumber| {
        matching::clauses(cx.library, roller, asset, roller).iter().any(|clause| {
            clause.ability().is_some_and(|wielded| wielded.ability.number == number)
                && match &clause.trigger {
                    Trigger::Moves(moves) => moves.iter().any(|&named| made.counts_as(named)),
                    Trigger::Any => made.has_action_die(),
                    Trigger::Pick(_) => made == Move::MakeCamp,
                    Trigger::Own | Trigger::Rituals | Trigger::Act => false,
                }
        })
    };
    let mut lines: Vec<String> = Vec::new();
    for asset in sheet.assets.iter().filter(|asset| !asset.unready) {
        if is_on && rolled.is_some_and(|(roll, verdict)| boon_had_no_part(cx, roller, asset, roll, verdict)) {
            continue;
        }
        let abilities = asset.card(cx.library).into_iter().flat_map(|card| &card.abilities);
        for (number, text) in (1..).map(AbilityNumber::clamped).zip(abilities).filter(|(number, _)| asset.has(*number))
        {
            if matching::is_boasted_away(cx.game, cx.library, roller, asset, number) {
                continue;
            }
            let rules = ability::rules(cx.library, asset, number);
            let reminds = rules.and_then(|rules| rules.reminds.as_deref()).unwrap_or_default();
            // The asset's rules say more exactly than the card's data where an ability applies.
            let (words, moves) = match rules.filter(|rules| !rules.when.is_empty()) {
                Some(rules) => (rules.when.clone(), reminds),
                None => (ability::text(cx.library, asset, number), &text.moves[..]),
            };
            if names(moves, asset) || (!is_on && would_apply(asset, number)) {
                let name = ability::numbered(&asset.name, number);
                lines.push(phrases::with_detail(escape(&name), &escape(&Text::<160>::clipped(&words))));
            }
        }
        let typed = asset.text.as_deref().filter(|text| format!("_{}_", slug(text)).contains(&name));
        lines.extend(typed.map(|text| phrases::with_detail(escape(&asset.name), &escape(&Text::<160>::clipped(text)))));
    }
    let more = lines.len().saturating_sub(2);
    for line in lines.iter().take(2) {
        embed.subtext(t!(asset_card_reminder, ability = line));
    }
    if more > 0 {
        embed.subtext(t!(asset_card_more_reminders, more));
    }
}

/// Whether the asset bears on this move only through a boon, and the roll either missed or had no such boon.
fn boon_had_no_part(cx: &RenderContext<'_>, roller: PlayerId, asset: &Asset, roll: &Roll, verdict: Verdict) -> bool {
    let mut clauses = matching::clauses(cx.library, roller, asset, roller);
    clauses.retain(|clause| matches!(&clause.trigger, Trigger::Moves(moves) if moves.contains(&roll.move_id)));
    let needs_boon = |clause: &Clause| clause.conditions.iter().any(|it| matches!(it, (Condition::Boon(_), true)));
    let mut abilities = roll.modifiers.iter().chain(&roll.offered).filter_map(Modifier::ability);
    let had_boon = abilities.any(|used| used.ability.asset == asset.id);
    !clauses.is_empty() && clauses.iter().all(needs_boon) && !(had_boon && verdict.outcome(roll).is_hit())
}
