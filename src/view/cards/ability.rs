//! What an ability does, in words made from its clauses.

use crate::content::{AbilityRules, Library, Playbook};
use crate::rules::ability::matching;
use crate::rules::{
    AbilityNumber, AbilityRef, AbilityUse, Asset, AssetEffect, ByOutcome, Clause, ClauseParser, Condition, Effect,
    Game, Grouping, Modifier, Once, Outcome, Prompt, Reroll, Roll, Shift, Timing, Trigger, VowMoment,
};
use crate::search::DETAIL;
use crate::values::{Id, Name, PlayerId, Text};
use crate::view::context::RenderContext;
use crate::view::reply::phrases;

/// `Hound 1`
pub fn name(wielded: &AbilityUse) -> String {
    format!("{} {}", Text::<24>::clipped(&wielded.name), wielded.ability.number)
}

/// The `b` of `Lorekeeper 1b`, which tells an ability's clauses apart.
pub fn letter(ability: AbilityRef) -> String {
    String::from_iter(ability.clause.map(|index| char::from(b'a'.saturating_add(index))))
}

/// What must be true in the story, in the words of its playbook.
pub fn when<'a>(cx: &RenderContext<'a>, wielded: &AbilityUse) -> &'a str {
    let asset = cx.game.character(wielded.holder).and_then(|sheet| sheet.asset(wielded.ability.asset));
    asset.and_then(|asset| rules(cx.library, asset, wielded.ability.number)).map_or("", |rules| &rules.when)
}

pub fn rules<'a>(library: Library<'a>, asset: &Asset, number: AbilityNumber) -> Option<&'a AbilityRules> {
    (1..).zip(&asset.playbook(library)?.abilities).find(|(own, _)| *own == number.get()).map(|(_, rules)| rules)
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
    parts.extend((add != 0).then(|| format!("{add:+} to the roll")));
    parts.extend(modifier.weapon.map(|harm| format!("{harm} harm")));
    parts.extend(
        modifier
            .reroll
            .map(|reroll| if reroll == Reroll::All { "reroll all dice" } else { "reroll any dice" }.to_owned()),
    );
    parts.extend(modifier.shift.map(|shift| {
        match shift {
            Shift::WeakIsMiss => "a weak hit is a miss",
            Shift::StrongIsWeak => "a strong hit is weak",
            Shift::AlwaysStrong => "a strong hit, whatever the dice",
        }
        .to_owned()
    }));
    let ByOutcome { strong, weak, miss } = &modifier.then;
    let only = |of: &[Effect], test: &dyn Fn(&Effect) -> bool| {
        of.iter().filter(|effect| test(effect)).cloned().collect::<Vec<Effect>>()
    };
    let moments = [
        ("", modifier.cost.clone()),
        ("", only(strong, &|effect| weak.contains(effect) && miss.contains(effect))),
        ("on a hit, ", only(strong, &|effect| weak.contains(effect) && !miss.contains(effect))),
        ("on a strong hit, ", only(strong, &|effect| !weak.contains(effect))),
        ("on a weak hit, ", only(weak, &|effect| !strong.contains(effect))),
        ("on a miss, ", only(miss, &|effect| !strong.contains(effect))),
        ("on a burn, ", modifier.on_burn.clone()),
        ("on burning a miss to a weak hit, ", modifier.on_rescue.clone()),
        ("on an action die of 1, ", modifier.on_one.clone()),
    ];
    for (moment, listed) in moments {
        let words = effects(&listed);
        parts.extend((!words.is_empty()).then(|| format!("{moment}{words}")));
    }
    parts.join("; ")
}

/// Plain text.
pub fn effects(effects: &[Effect]) -> String {
    effects.iter().filter_map(effect).collect::<Vec<String>>().join(", ")
}

fn effect(effect: &Effect) -> Option<String> {
    Some(match effect {
        Effect::Gain(meter, change) => format!("{change:+} {}", phrases::meter(*meter)),
        Effect::GainFor(_, meter, change) => format!("{change:+} {} for its holder", phrases::meter(*meter)),
        Effect::GainAll(meter, change) => format!("{change:+} {} for all", phrases::meter(*meter)),
        Effect::Stat(stat, change) => format!("{change:+} {stat}"),
        Effect::Harm(harm) => format!("{harm:+} harm"),
        Effect::HarmDie => "+1d6 harm".to_owned(),
        Effect::Suffer(hurt, amount) => format!("{} ({amount})", phrases::move_name(hurt.endured_by())),
        Effect::HurtCompanion(harm) => format!("{harm} harm to your companion"),
        Effect::MendCompanions(health) => format!("{health:+} health for companions"),
        Effect::Mend(health) => format!("{health:+} health"),
        Effect::Mark(debility) => format!("mark {debility}"),
        Effect::Prompt(Prompt::Move(made)) => phrases::move_name(*made),
        Effect::Ask(odds) => format!("Ask the Oracle ({})", phrases::capital(odds).to_lowercase()),
        Effect::Initiative(_) => "keep the initiative".to_owned(),
        Effect::MarkTrack(_) => "mark progress twice".to_owned(),
        Effect::BondTick => "a second tick of bonds".to_owned(),
        Effect::MorePicks | Effect::BondPick(_) => "one more pick".to_owned(),
        Effect::Nothing => "nothing more".to_owned(),
        Effect::Choose(choosing) => phrases::list(choosing.options.iter().map(|option| effects(option)), "or"),
        Effect::OnVow(VowMoment::Milestone, later) => format!("{} at each milestone", effects(later)),
        Effect::OnVow(VowMoment::Fulfilled, later) => format!("{} when the vow is kept", effects(later)),
        Effect::Asset(_, own) => match own {
            AssetEffect::GaugeBy(change) => format!("{change:+} on its meter"),
            AssetEffect::GaugeByDie => "its meter rises by the action die".to_owned(),
            AssetEffect::GaugeByRank => "its meter rises by the rank".to_owned(),
            AssetEffect::GaugeTo(value) | AssetEffect::GaugeFull(value) => format!("its meter is {value}"),
            AssetEffect::Boon(tag) | AssetEffect::Soon(tag) => format!("gain {tag}"),
            AssetEffect::Lose(Some(tag)) => format!("spend {tag}"),
            AssetEffect::Spend(_, Once::Fight) => "once a fight".to_owned(),
            AssetEffect::Spend(_, Once::Ever) => "only once".to_owned(),
            AssetEffect::Burden => "it counts as a debility".to_owned(),
            AssetEffect::Unburden => "it is no debility".to_owned(),
            AssetEffect::Discard => "discard it".to_owned(),
            AssetEffect::CashIn => "discard it for 2 experience an ability".to_owned(),
            AssetEffect::Lose(None) => return None,
        },
        _ => return None,
    })
}

/// A whole clause: where it applies, and what it does.
pub fn clause(clause: &Clause) -> String {
    let place = match &clause.trigger {
        Trigger::Moves(moves) => phrases::list(moves.iter().map(|&made| phrases::move_name(made)), "or"),
        Trigger::Any => "Any roll".to_owned(),
        Trigger::Own => "Its own move".to_owned(),
        Trigger::Rituals => "Any ritual".to_owned(),
        Trigger::Pick(pick) => format!("{}, in camp", phrases::capital(pick)),
        Trigger::Act => "From the sheet".to_owned(),
    };
    if let Some(kind) = &clause.discount {
        return format!("A {} costs 1 less experience", kind.replace('_', " "));
    }
    let mut stats: Vec<String> = clause.with.iter().chain(&clause.grants).map(|stat| format!(" +{stat}")).collect();
    stats.extend(clause.needs(&Condition::OwnStat { is_known: false }).then(|| " +its stat".to_owned()));
    let boons = clause.conditions.iter().filter_map(|(condition, holds)| match condition {
        Condition::Miss => Some(", after a miss".to_owned()),
        Condition::Boon(tag) if *holds => Some(format!(", with {tag}")),
        _ => None,
    });
    format!("{place}{}{}: {}", stats.join(" or"), boons.collect::<String>(), does(&clause.modifier))
        .trim_end_matches([':', ' '])
        .to_owned()
}

/// The clauses of an ability on a card that nobody holds, in words.
pub fn unheld(playbook: &Playbook, clauses: &[String]) -> Vec<String> {
    let asset = Asset::blank(Id::default(), Name::clipped(""));
    let reader = ClauseParser { holder: PlayerId(0), asset: &asset, playbook };
    let read = clauses.iter().filter_map(|text| reader.clause(text, AbilityNumber::default(), 0).ok());
    read.map(|read| clause(&read)).collect()
}

/// What an ability does, in a line. `None` for one that the bot does not apply.
pub fn gist(playbook: &Playbook, number: AbilityNumber) -> Option<Text<100>> {
    let (_, rules) = (1..).zip(&playbook.abilities).find(|(own, _)| *own == number.get())?;
    let (whose, clauses) = if rules.does.is_empty() { ("For an ally, ", &rules.for_allies) } else { ("", &rules.does) };
    let mut parts = unheld(playbook, clauses);
    let line = |parts: &[String]| format!("{whose}{}", parts.join(" · "));
    // Whole clauses give way before any is cut short.
    while parts.len() > 1 && line(&parts).chars().count() > 100 {
        parts.pop();
    }
    let more = if parts.len() < clauses.len() && line(&parts).chars().count() < 90 { ", and more" } else { "" };
    (!parts.is_empty()).then(|| Text::clipped(&(line(&parts) + more)))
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
                found.push((format!("{value}{DETAIL}{}", clause(&own)), value));
            }
        }
    }
    found
}
