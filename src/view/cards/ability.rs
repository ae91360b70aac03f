//! Names an ability, and finds the words that describe it.

use crate::content::{AbilityRules, AssetRules, AssetText, Library};
use crate::i18n::{one_of, t};
use crate::rules::ability::matching;
use crate::rules::{
    AbilityNumber, AbilityRef, AbilityUse, Asset, AssetEffect, Effect, Game, Grouping, Meter, Modifier, Move, Outcome,
    Prompt, Roll, Timing, Trigger, VowMoment,
};
use crate::search::DETAIL;
use crate::values::{PlayerId, Text};
use crate::view::RenderContext;
use crate::view::reply::source_text;

/// `Hound #1`
pub fn name(wielded: &AbilityUse) -> String {
    numbered(&wielded.name, wielded.ability.number)
}

pub fn numbered(asset: &str, number: AbilityNumber) -> String {
    t!(ability_name, asset = Text::<24>::clipped(asset), number)
}

/// The `b` of `Lorekeeper 1b`, which tells an ability's clauses apart.
pub fn letter(ability: AbilityRef) -> String {
    String::from_iter(ability.clause.map(|index| char::from(b'a'.saturating_add(index))))
}

fn nth<T>(abilities: &[T], number: AbilityNumber) -> Option<&T> {
    (1..).zip(abilities).find(|(own, _)| *own == number.get()).map(|(_, ability)| ability)
}

pub fn rules<'a>(library: Library<'a>, asset: &Asset, number: AbilityNumber) -> Option<&'a AbilityRules> {
    nth(&asset.asset_rules(library)?.abilities, number)
}

fn asset_of<'a>(cx: &RenderContext<'a>, wielded: &AbilityUse) -> Option<&'a Asset> {
    cx.game.character(wielded.holder)?.asset(wielded.ability.asset)
}

fn rules_of<'a>(cx: &RenderContext<'a>, wielded: &AbilityUse) -> Option<&'a AbilityRules> {
    rules(cx.library, asset_of(cx, wielded)?, wielded.ability.number)
}

/// What must be true in the story, in a few words.
pub fn when<'a>(cx: &RenderContext<'a>, wielded: &AbilityUse) -> &'a str {
    rules_of(cx, wielded).map_or("", |rules| &rules.when)
}

/// The ability's text on a card, as one line without Markdown. For an ability with no text, its `when`.
pub fn text_on(card: &AssetText, asset_rules: Option<&AssetRules>, number: AbilityNumber) -> String {
    let text = nth(&card.abilities, number).map(|ability| ability.text.as_str()).filter(|text| !text.is_empty());
    let when = || Some(nth(&asset_rules?.abilities, number)?.when.as_str());
    text.map_or_else(|| when().unwrap_or_default().to_owned(), source_text::to_line)
}

/// As [`text_on`], for an asset on a sheet.
pub fn text(library: Library<'_>, asset: &Asset, number: AbilityNumber) -> String {
    asset.card(library).map(|card| text_on(card, asset.asset_rules(library), number)).unwrap_or_default()
}

pub fn text_of(cx: &RenderContext<'_>, wielded: &AbilityUse) -> String {
    asset_of(cx, wielded).map(|asset| text(cx.library, asset, wielded.ability.number)).unwrap_or_default()
}

/// What an asset says of this outcome of its own move.
pub fn own_outcome<'a>(cx: &RenderContext<'a>, roll: &Roll, outcome: Outcome) -> Option<&'a str> {
    let is_rolled =
        |wielded: &&AbilityUse| roll.move_id == Move::Own && roll.scope.asset == Some(wielded.ability.asset);
    let mut used = roll.modifiers.iter().filter_map(Modifier::ability).filter(is_rolled);
    let [strong, weak, miss] = used.find_map(|wielded| rules_of(cx, wielded)?.outcomes.as_ref())?;
    Some(match outcome {
        Outcome::Strong => strong,
        Outcome::Weak => weak,
        Outcome::Miss => miss,
    })
}

/// What a button says of a clause that is used before the dice, or from the sheet: its label, or else its add and cost.
pub fn offer(cx: &RenderContext<'_>, modifier: &Modifier) -> String {
    let Some(wielded) = modifier.ability() else { return String::new() };
    if let Some(label) = rules_of(cx, wielded).and_then(|rules| rules.label(wielded.ability.clause)) {
        return label.to_owned();
    }
    let add = modifier.add.get();
    let mut parts = Vec::from_iter((add != 0).then(|| t!(ability_add, change = format!("{add:+}"))));
    parts.extend(modifier.reroll.map(|_| t!(choice_gives_reroll)));
    parts.extend(modifier.cost.iter().filter_map(|cost| effect(cx, cost)));
    if parts.is_empty() { when(cx, wielded).to_owned() } else { parts.join(", ") }
}

/// Effects as a button lists them: `+1 harm, -1 supply`. Not escaped.
pub fn effects(cx: &RenderContext<'_>, effects: &[Effect]) -> String {
    effects.iter().filter_map(|listed| effect(cx, listed)).collect::<Vec<String>>().join(", ")
}

/// `None` for an effect that only keeps the bot's own records.
fn effect(cx: &RenderContext<'_>, effect: &Effect) -> Option<String> {
    let signed = |number: &i32| format!("{number:+}");
    Some(match effect {
        Effect::Gain(meter, change) | Effect::GainAll(meter, change) => {
            t!(ability_gain, change = signed(change), meter)
        }
        Effect::GainFor(holder, meter, change) => {
            t!(ability_gain_for, change = signed(change), meter, name = cx.game.character(*holder)?.name)
        }
        Effect::Mend(health) => t!(ability_gain, change = signed(health), meter = Meter::Health),
        Effect::Stat(approach, change) => t!(ability_stat, change = signed(change), approach),
        Effect::Harm(harm) => t!(ability_harm, change = signed(harm)),
        Effect::HarmDie => t!(ability_harm_die),
        Effect::Suffer(hurt, amount) => t!(ability_suffer, made = hurt.endured_by(), amount),
        Effect::HurtCompanion(harm) => t!(ability_hurt_companion, harm),
        Effect::Mark(debility) => t!(ability_mark, debility),
        Effect::Prompt(Prompt::Move(made)) => t!(move_name, made),
        Effect::Prompt(Prompt::MoveWith(made, approach)) => t!(ability_move_with, made, approach),
        Effect::OnVow(VowMoment::Fulfilled, later) => {
            t!(ability_when_fulfilled, effects = Some(effects(cx, later)).filter(|words| !words.is_empty())?)
        }
        Effect::Initiative(_) => t!(ability_initiative),
        Effect::MarkTrack(_) => t!(ability_mark_twice),
        Effect::MorePicks => t!(ability_extra_pick),
        Effect::Choose(choosing) => {
            one_of(choosing.options.iter().map(|option| effects(cx, option)).filter(|words| !words.is_empty()))
        }
        Effect::Asset(held, own) => {
            let asset = cx.game.character(held.holder)?.asset(held.asset)?;
            match own {
                AssetEffect::GaugeBy(change) => {
                    t!(ability_meter, change = signed(change), name = asset.meter.as_ref()?.name)
                }
                AssetEffect::Boon(tag) | AssetEffect::Soon(tag) => boon(cx.library, asset, tag).to_owned(),
                AssetEffect::Discard => t!(ability_discard, name = asset.name),
                AssetEffect::CashIn => t!(ability_cash_in, name = asset.name, xp = 2 * asset.marks()),
                _ => return None,
            }
        }
        _ => return None,
    })
}

/// What players call a boon. Homebrew that names none shows its own word for it.
pub fn boon<'a>(library: Library<'a>, asset: &Asset, tag: &'a str) -> &'a str {
    asset.asset_rules(library).and_then(|asset_rules| asset_rules.boons.get(tag)).map_or(tag, String::as_str)
}

/// For autocomplete: each ability that can be named on a roll, as its label and its value.
pub fn suggestions(game: &Game, library: Library<'_>, player: PlayerId) -> Vec<(String, String)> {
    let mut found: Vec<(String, String)> = Vec::new();
    for asset in game.character(player).into_iter().flat_map(|sheet| &sheet.assets) {
        for own in matching::clauses(library, player, asset, player) {
            let Some(&AbilityUse { ability, .. }) =
                own.ability().filter(|_| own.timing != Timing::Automatic && own.trigger != Trigger::Act)
            else {
                continue;
            };
            let part = if own.grouping == Grouping::Main { String::new() } else { letter(ability) };
            let value = format!("{} {}{part}", asset.name, ability.number);
            if found.iter().all(|(_, other)| *other != value) {
                let label = rules(library, asset, ability.number).and_then(|rules| rules.label(ability.clause));
                let detail = label.map_or_else(|| text(library, asset, ability.number), str::to_owned);
                found.push((Text::<100>::clipped(&format!("{value}{DETAIL}{detail}")).to_string(), value));
            }
        }
    }
    found
}
