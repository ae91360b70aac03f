//! Describes an ability from its clauses. The built-in assets have no text of their own.

use std::fmt::Display;

use crate::content::{AbilityRules, AssetRules, Library};
use crate::i18n::{one_of, t};
use crate::rules::ability::matching;
use crate::rules::{
    AbilityNumber, AbilityRef, AbilityUse, Asset, AssetEffect, ByOutcome, Clause, ClauseParser, Condition, Effect,
    Game, Grouping, Meter, Modifier, Once, Outcome, Prompt, Reroll, Roll, Shift, Timing, Trigger, VowMoment,
};
use crate::search::DETAIL;
use crate::values::{Id, Name, PlayerId, Text};
use crate::view::RenderContext;

/// `Hound 1`
pub fn name(wielded: &AbilityUse) -> String {
    format!("{} {}", Text::<24>::clipped(&wielded.name), wielded.ability.number)
}

/// The `b` of `Lorekeeper 1b`, which tells an ability's clauses apart.
pub fn letter(ability: AbilityRef) -> String {
    String::from_iter(ability.clause.map(|index| char::from(b'a'.saturating_add(index))))
}

/// What must be true in the story, in the words of its rules.
pub fn when<'a>(cx: &RenderContext<'a>, wielded: &AbilityUse) -> &'a str {
    let asset = cx.game.character(wielded.holder).and_then(|sheet| sheet.asset(wielded.ability.asset));
    asset.and_then(|asset| rules(cx.library, asset, wielded.ability.number)).map_or("", |rules| &rules.when)
}

pub fn rules<'a>(library: Library<'a>, asset: &Asset, number: AbilityNumber) -> Option<&'a AbilityRules> {
    (1..).zip(&asset.asset_rules(library)?.abilities).find(|(own, _)| *own == number.get()).map(|(_, rules)| rules)
}

/// What the card of an asset's own move says of this outcome, where the bot has only its words.
pub fn own_outcome<'a>(cx: &RenderContext<'a>, roll: &Roll, outcome: Outcome) -> Option<&'a str> {
    let texts = |wielded: &AbilityUse| {
        let asset = cx.game.character(wielded.holder)?.asset(wielded.ability.asset)?;
        rules(cx.library, asset, wielded.ability.number)?.outcomes.as_ref()
    };
    let [strong, weak, miss] = roll.modifiers.iter().filter_map(Modifier::ability).find_map(texts)?;
    Some(match outcome {
        Outcome::Strong => strong,
        Outcome::Weak => weak,
        Outcome::Miss => miss,
    })
}

/// `add +1; on a hit, +1 momentum`
pub fn does(modifier: &Modifier) -> String {
    let mut parts: Vec<String> = Vec::new();
    let add: i32 = modifier.add.get() + modifier.brings.iter().map(|more| more.add.get()).sum::<i32>();
    parts.extend((add != 0).then(|| t!(ability_add, change = signed(add))));
    parts.extend(modifier.weapon.map(|harm| t!(ability_weapon, harm)));
    parts.extend(modifier.reroll.map(|reroll| t!(ability_reroll, all = reroll == Reroll::All)));
    parts.extend(modifier.shift.map(|shift| match shift {
        Shift::WeakIsMiss => t!(ability_weak_is_miss),
        Shift::StrongIsWeak => t!(ability_strong_is_weak),
        Shift::AlwaysStrong => t!(ability_always_strong),
    }));
    let ByOutcome { strong, weak, miss } = &modifier.then;
    let only =
        |of: &[Effect], test: &dyn Fn(&Effect) -> bool| of.iter().filter(|effect| test(effect)).cloned().collect();
    let timed: [(&str, Vec<Effect>); 9] = [
        ("always", modifier.cost.clone()),
        ("always", only(strong, &|effect| weak.contains(effect) && miss.contains(effect))),
        ("hit", only(strong, &|effect| weak.contains(effect) && !miss.contains(effect))),
        ("strong", only(strong, &|effect| !weak.contains(effect))),
        ("weak", only(weak, &|effect| !strong.contains(effect))),
        ("miss", only(miss, &|effect| !strong.contains(effect))),
        ("burn", modifier.on_burn.clone()),
        ("rescue", modifier.on_rescue.clone()),
        ("action_die_one", modifier.on_one.clone()),
    ];
    for (timing, listed) in timed {
        let effects = effects(&listed);
        parts.extend((!effects.is_empty()).then(|| t!(ability_timed, timing, effects)));
    }
    parts.join("; ")
}

fn signed(number: impl Display) -> String {
    format!("{number:+}")
}

/// Not escaped.
pub fn effects(effects: &[Effect]) -> String {
    effects.iter().filter_map(effect).collect::<Vec<String>>().join(", ")
}

fn effect(effect: &Effect) -> Option<String> {
    Some(match effect {
        Effect::Gain(meter, change) => t!(ability_gain, change = signed(change), meter),
        Effect::GainFor(_, meter, change) => t!(ability_gain_for_holder, change = signed(change), meter),
        Effect::GainAll(meter, change) => t!(ability_gain_for_all, change = signed(change), meter),
        Effect::Stat(approach, change) => t!(ability_stat, change = signed(change), approach),
        Effect::Harm(harm) => t!(ability_harm, change = signed(harm)),
        Effect::HarmDie => t!(ability_harm_die),
        Effect::Suffer(hurt, amount) => format!("{} ({amount})", t!(move_name, made = hurt.endured_by())),
        Effect::HurtCompanion(harm) => t!(ability_hurt_companion, harm),
        Effect::MendCompanions(health) => t!(ability_heal_companions, change = signed(health)),
        Effect::Mend(health) => t!(ability_gain, change = signed(health), meter = Meter::Health),
        Effect::Mark(debility) => t!(ability_mark, debility),
        Effect::Prompt(Prompt::Move(made)) => t!(move_name, made),
        Effect::Ask(odds) => t!(ability_ask, odds),
        Effect::Initiative(_) => t!(ability_initiative),
        Effect::MarkTrack(_) => t!(ability_mark_twice),
        Effect::BondTick => t!(ability_bond_tick),
        Effect::MorePicks | Effect::BondPick(_) => t!(ability_extra_pick),
        Effect::Nothing => t!(ability_nothing),
        Effect::Choose(choosing) => one_of(choosing.options.iter().map(|option| effects(option))),
        Effect::OnVow(VowMoment::Milestone, later) => t!(ability_at_milestone, effects = effects(later)),
        Effect::OnVow(VowMoment::Fulfilled, later) => t!(ability_when_fulfilled, effects = effects(later)),
        Effect::Asset(_, own) => match own {
            AssetEffect::GaugeBy(change) => t!(ability_meter_by, change = signed(change)),
            AssetEffect::GaugeByDie => t!(ability_meter_by_die),
            AssetEffect::GaugeByRank => t!(ability_meter_by_rank),
            AssetEffect::GaugeTo(value) | AssetEffect::GaugeFull(value) => t!(ability_meter_to, value),
            AssetEffect::Boon(tag) | AssetEffect::Soon(tag) => t!(ability_gain_boon, tag),
            AssetEffect::Lose(Some(tag)) => t!(ability_spend_boon, tag),
            AssetEffect::Spend(_, Once::Fight) => t!(ability_once_a_fight),
            AssetEffect::Spend(_, Once::Ever) => t!(ability_only_once),
            AssetEffect::Burden => t!(ability_burden),
            AssetEffect::Unburden => t!(ability_unburden),
            AssetEffect::Discard => t!(ability_discard),
            AssetEffect::CashIn => t!(ability_cash_in),
            AssetEffect::Lose(None) => return None,
        },
        _ => return None,
    })
}

/// Where a clause applies, and what it does: `Strike +iron: +1 to the roll`.
pub fn describe_clause(clause: &Clause) -> String {
    if let Some(kind) = &clause.discount {
        return t!(ability_discount, kind, name = kind.replace('_', " "));
    }
    let mut trigger = match &clause.trigger {
        Trigger::Moves(moves) => one_of(moves.iter().map(|&made| t!(move_name, made))),
        Trigger::Any => t!(ability_on_any_roll),
        Trigger::Own => t!(ability_on_own_move),
        Trigger::Rituals => t!(ability_on_any_ritual),
        Trigger::Pick(pick) => t!(ability_in_camp, pick),
        Trigger::Act => t!(ability_from_sheet),
    };
    let mut stats: Vec<String> =
        clause.with.iter().chain(&clause.grants).map(|approach| t!(ability_with_stat, approach)).collect();
    stats.extend(clause.needs(&Condition::OwnStat { is_known: false }).then(|| t!(ability_with_own_stat)));
    if !stats.is_empty() {
        trigger = format!("{trigger} {}", one_of(stats));
    }
    for (condition, holds) in &clause.conditions {
        match condition {
            Condition::Miss => trigger = t!(ability_after_miss, trigger),
            Condition::Boon(tag) if *holds => trigger = t!(ability_with_boon, trigger, tag),
            _ => {}
        }
    }
    let effects = does(&clause.modifier);
    if effects.is_empty() { trigger } else { t!(ability_clause, trigger, effects) }
}

/// Describes an ability's clauses for its holder or, if there are none, those for allies.
pub fn describe_clauses(asset_rules: &AssetRules, rules: &AbilityRules) -> Vec<String> {
    let asset = Asset::blank(Id::default(), Name::clipped(""));
    let reader = ClauseParser { holder: PlayerId(0), asset: &asset, asset_rules };
    let clauses = if rules.does.is_empty() { &rules.for_allies } else { &rules.does };
    let read = clauses.iter().filter_map(|text| reader.clause(text, AbilityNumber::default(), 0).ok());
    read.map(|clause| describe_clause(&clause)).collect()
}

/// Adds to the description of an ability that it is for allies, if it does nothing for its holder.
pub fn with_beneficiary(rules: &AbilityRules, description: String) -> String {
    if rules.does.is_empty() { t!(ability_for_ally, description) } else { description }
}

/// What an ability does, in a line. `None` for one that the bot does not apply.
pub fn gist(asset_rules: &AssetRules, number: AbilityNumber) -> Option<Text<100>> {
    let (_, rules) = (1..).zip(&asset_rules.abilities).find(|(own, _)| *own == number.get())?;
    let clauses = describe_clauses(asset_rules, rules);
    let first = |count: usize| with_beneficiary(rules, clauses[..count].join(" · "));
    // Whole clauses are left out before any is cut short.
    let count = (1..=clauses.len()).rfind(|&count| count == 1 || first(count).chars().count() <= 100)?;
    let mut description = first(count);
    if count < clauses.len() && description.chars().count() < 90 {
        description = t!(ability_and_more, description);
    }
    Some(Text::clipped(&description))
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
                found.push((format!("{value}{DETAIL}{}", describe_clause(&own)), value));
            }
        }
    }
    found
}
