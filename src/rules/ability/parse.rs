//! Reads a clause: `on strike clash; declare; add 2; strong harm +1; weak-is-miss`. docs/assets.md has the vocabulary.

use std::str::FromStr;

use crate::content::AssetRules;
use crate::rules::moves::effect::EffectChoice;
use crate::rules::party::asset::card::{AssetRef, Tag};
use crate::rules::{
    AbilityNumber, AbilityRef, AbilityUse, Adds, Approach, Asset, AssetEffect, Clause, Condition, Effect, Grouping,
    Harm, Hurt, Initiative, Modifier, ModifierSource, Move, Once, Prompt, Reroll, Shift, Timing, TrackKind, Trigger,
    VowMoment,
};
use crate::values::{Bounded, PlayerId};

/// A word of a clause that the vocabulary does not have there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownWord(pub String);

/// Parses clauses for one asset, whose meter, mode and boons they may refer to.
#[derive(Clone, Copy)]
pub struct ClauseParser<'a> {
    pub holder: PlayerId,
    pub asset: &'a Asset,
    pub asset_rules: &'a AssetRules,
}

/// The most options that a `pick` may have.
const MOST_OPTIONS: usize = 6;

pub(super) fn word<T: FromStr>(text: &str) -> Result<T, UnknownWord> {
    text.parse().map_err(|_| UnknownWord(text.to_owned()))
}

fn number(text: &str) -> Result<i32, UnknownWord> {
    word(text).ok().filter(|number| (-10..=10).contains(number)).ok_or_else(|| UnknownWord(text.to_owned()))
}

fn ability_number(text: &str) -> Result<AbilityNumber, UnknownWord> {
    AbilityNumber::try_from(word::<i64>(text)?).map_err(|_| UnknownWord(text.to_owned()))
}

/// A move that a result calls for, and perhaps the one stat to roll it with: `face_danger iron`.
fn prompt(text: &str) -> Result<Prompt, UnknownWord> {
    let (key, stat) = first_word(text);
    let move_id = Move::all().find(|move_id| move_id.key() == key).ok_or_else(|| UnknownWord(key.to_owned()))?;
    if stat.is_empty() {
        return Ok(Prompt::Move(move_id));
    }
    let approach = word(stat).ok().filter(|approach| move_id.approaches().contains(approach));
    Ok(Prompt::MoveWith(move_id, approach.ok_or_else(|| UnknownWord(stat.to_owned()))?))
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once(' ').map_or((text, ""), |(head, rest)| (head, rest.trim()))
}

impl ClauseParser<'_> {
    /// `index` is the clause's place among its ability's.
    pub fn clause(self, text: &str, number: AbilityNumber, index: u8) -> Result<Clause, UnknownWord> {
        let ability = AbilityRef { asset: self.asset.id, number, clause: Some(index) };
        let source =
            ModifierSource::Ability(AbilityUse { holder: self.holder, ability, name: self.asset.name.clone() });
        let mut clause = Clause {
            trigger: Trigger::Act,
            timing: Timing::Automatic,
            grouping: Grouping::Main,
            with: Vec::new(),
            grants: Vec::new(),
            conditions: Vec::new(),
            once: None,
            replaces: None,
            discount: None,
            modifier: Modifier::plain(source, 0),
        };
        for part in text.split(';').filter(|part| !part.trim().is_empty()) {
            self.part(&mut clause, part)?;
        }
        if let Some(once) = clause.once {
            let modifier = &mut clause.modifier;
            let moment = if modifier.on_rescue.is_empty() { &mut modifier.cost } else { &mut modifier.on_rescue };
            moment.push(Effect::Asset(self.held(), AssetEffect::Spend(number, once)));
        }
        Ok(clause)
    }

    fn part(self, clause: &mut Clause, part: &str) -> Result<(), UnknownWord> {
        let modifier = &mut clause.modifier;
        match first_word(part) {
            (head @ ("on" | "with" | "stat" | "discount" | "after"), "") => return Err(UnknownWord(head.to_owned())),
            ("on", "any") => clause.trigger = Trigger::Any,
            ("on", "own") => clause.trigger = Trigger::Own,
            ("on", "rituals") => clause.trigger = Trigger::Rituals,
            ("on", moves) => {
                clause.trigger = Trigger::Moves(moves.split_whitespace().map(word).collect::<Result<_, _>>()?)
            }
            ("on-pick", pick) => clause.trigger = Trigger::Pick(word(pick)?),
            ("act", "") => clause.timing = Timing::Declared,
            ("claim", "") => clause.timing = Timing::Claimed,
            ("declare", "") => clause.timing = Timing::Declared,
            ("option", "") => (clause.timing, clause.grouping) = (Timing::Declared, Grouping::Option),
            ("extra", "") => clause.grouping = Grouping::Extra,
            ("with", stats) => clause.with = self.stats(stats, &mut clause.conditions)?,
            ("stat", stats) => clause.grants = self.stats(stats, &mut clause.conditions)?,
            ("if", condition) => clause.conditions.push((self.condition(condition)?, true)),
            ("unless", "bond" | "match" | "miss") => return Err(UnknownWord(part.trim().to_owned())),
            ("unless", condition) => clause.conditions.push((self.condition(condition)?, false)),
            ("once", "fight") => clause.once = Some(Once::Fight),
            ("once", "ever") => clause.once = Some(Once::Ever),
            ("replaces", ability) => clause.replaces = Some(ability_number(ability)?),
            ("after", abilities) => {
                modifier.follows = abilities.split_whitespace().map(ability_number).collect::<Result<_, _>>()?
            }
            ("discount", kind) => clause.discount = Some(kind.to_owned()),
            ("add", amount) => modifier.add = Adds::clamped(self.amount(amount)?),
            ("weapon", harm) => modifier.weapon = Some(Harm::clamped(number(harm)?)),
            ("reroll", "") => modifier.reroll = Some(Reroll::Any),
            ("reroll", "all") => modifier.reroll = Some(Reroll::All),
            ("weak-is-miss", "") => modifier.shift = Some(Shift::WeakIsMiss),
            ("strong-is-weak", "") => modifier.shift = Some(Shift::StrongIsWeak),
            ("always-strong", "") => modifier.shift = Some(Shift::AlwaysStrong),
            ("before", effects) => modifier.cost.extend(self.effects(effects)?),
            ("burn", effects) => modifier.on_burn.extend(self.effects(effects)?),
            ("rescue", effects) => modifier.on_rescue.extend(self.effects(effects)?),
            ("one", effects) => modifier.on_one.extend(self.effects(effects)?),
            (outcome @ ("strong" | "weak" | "miss" | "hit" | "always"), effects) => {
                let (effects, then) = (self.effects(effects)?, &mut modifier.then);
                let lists = match outcome {
                    "strong" => vec![&mut then.strong],
                    "weak" => vec![&mut then.weak],
                    "miss" => vec![&mut then.miss],
                    "hit" => vec![&mut then.strong, &mut then.weak],
                    _ => vec![&mut then.strong, &mut then.weak, &mut then.miss],
                };
                for list in lists {
                    list.extend_from_slice(&effects);
                }
            }
            _ => return Err(UnknownWord(part.trim().to_owned())),
        }
        Ok(())
    }

    fn stats(self, text: &str, conditions: &mut Vec<(Condition, bool)>) -> Result<Vec<Approach>, UnknownWord> {
        let own: Vec<Approach> = match text {
            "mode" => {
                let mode = self.asset.mode.and_then(|mode| self.asset_rules.modes.get(usize::from(mode)));
                Vec::from_iter(mode.and_then(|mode| mode.stat.as_deref()).map(word).transpose()?)
            }
            "boon" => self.asset.boons.iter().filter_map(|boon| boon.parse().ok()).collect(),
            _ => return text.split_whitespace().map(word).collect(),
        };
        conditions.push((Condition::OwnStat { is_known: !own.is_empty() }, true));
        Ok(own)
    }

    fn condition(self, text: &str) -> Result<Condition, UnknownWord> {
        Ok(match first_word(text) {
            ("fight", "") => Condition::Fight,
            ("tide", "") => Condition::Tide,
            ("bond", "") => Condition::Bond,
            ("match", "") => Condition::Match,
            ("miss", "") => Condition::Miss,
            ("meter", "") => Condition::Meter,
            ("health", "") => Condition::Health,
            ("supply", "") => Condition::Supply,
            ("burden", "") => Condition::Burden,
            ("itself", "") => Condition::Itself,
            ("another", "") => Condition::Another,
            ("boon", tag) => Condition::Boon(Tag::clipped(tag)),
            ("debility", debility) => Condition::Debility(word(debility)?),
            ("mode", mode) => Condition::Mode(word::<u8>(mode)?.saturating_sub(1)),
            ("marked", ability) => Condition::Marked(ability_number(ability)?),
            _ => return Err(UnknownWord(text.to_owned())),
        })
    }

    /// `momentum +1, pick harm +1 / supply -1 & momentum +2`
    fn effects(self, text: &str) -> Result<Vec<Effect>, UnknownWord> {
        let joined = |text: &str| {
            text.split('&').map(|effect| self.effect(effect)).collect::<Result<Vec<Effect>, UnknownWord>>()
        };
        let mut effects = Vec::new();
        for part in text.split(',') {
            effects.push(match first_word(part) {
                (head @ ("pick" | "pick-two"), options) => {
                    let options: Vec<Vec<Effect>> = options.split('/').map(joined).collect::<Result<_, _>>()?;
                    let (count, fewest) = if head == "pick" { (1, 2) } else { (2, 3) };
                    if !(fewest..=MOST_OPTIONS).contains(&options.len()) {
                        return Err(UnknownWord(part.trim().to_owned()));
                    }
                    let count = Bounded::clamped(count);
                    Effect::Choose(Box::new(EffectChoice { name: self.asset.name.clone(), count, options }))
                }
                ("fulfilled", later) => Effect::OnVow(VowMoment::Fulfilled, joined(later)?),
                ("milestone", later) => Effect::OnVow(VowMoment::Milestone, joined(later)?),
                _ => self.effect(part)?,
            });
        }
        Ok(effects)
    }

    fn effect(self, text: &str) -> Result<Effect, UnknownWord> {
        let own = |effect: AssetEffect| Effect::Asset(self.held(), effect);
        Ok(match first_word(text) {
            (head @ ("boon" | "soon" | "lose"), "") => return Err(UnknownWord(head.to_owned())),
            ("harm", "d6") => Effect::HarmDie,
            ("harm", harm) => Effect::Harm(number(harm)?),
            ("endure-harm", amount) => Effect::Suffer(Hurt::Harm, number(amount)?),
            ("endure-stress", amount) => Effect::Suffer(Hurt::Stress, number(amount)?),
            ("companion-harm", amount) => Effect::HurtCompanion(number(amount)?),
            ("companions", health) => Effect::MendCompanions(number(health)?),
            ("heal", health) => Effect::Mend(number(health)?),
            ("meter", "die") => own(AssetEffect::GaugeByDie),
            ("meter", "rank") => own(AssetEffect::GaugeByRank),
            ("meter", change) => own(AssetEffect::GaugeBy(number(change)?)),
            ("meter-to", value) => own(AssetEffect::GaugeTo(number(value)?)),
            ("meter-full", max) => own(AssetEffect::GaugeFull(number(max)?)),
            ("boon", tag) => own(AssetEffect::Boon(Tag::clipped(tag))),
            ("soon", tag) => own(AssetEffect::Soon(Tag::clipped(tag))),
            ("lose", "all") => own(AssetEffect::Lose(None)),
            ("lose", tag) => own(AssetEffect::Lose(Some(Tag::clipped(tag)))),
            ("burden", "") => own(AssetEffect::Burden),
            ("unburden", "") => own(AssetEffect::Unburden),
            ("discard", "") => own(AssetEffect::Discard),
            ("cash-in", "") => own(AssetEffect::CashIn),
            ("then", called_for) => Effect::Prompt(prompt(called_for)?),
            ("ask", odds) => Effect::Ask(word(odds)?),
            ("initiative", "") => Effect::Initiative(Initiative::Held),
            ("waypoint", "") => Effect::MarkTrack(TrackKind::Journey),
            ("bond", "") => Effect::BondTick,
            ("more-picks", "") => Effect::MorePicks,
            ("mark", debility) => Effect::Mark(word(debility)?),
            ("nothing", "") => Effect::Nothing,
            (whose @ ("holder" | "all"), gain) => {
                let (meter, amount) = first_word(gain);
                let (meter, amount) = (word(meter)?, self.amount(amount)?);
                if whose == "all" {
                    Effect::GainAll(meter, amount)
                } else {
                    Effect::GainFor(self.holder, meter, amount)
                }
            }
            (name, amount) => match (word(name), word(name)) {
                (Ok(meter), _) => Effect::Gain(meter, self.amount(amount)?),
                (_, Ok(stat)) if Approach::STATS.contains(&stat) => Effect::Stat(stat, number(amount)?),
                _ => return Err(UnknownWord(text.trim().to_owned())),
            },
        })
    }

    /// A number, or `meter` for the asset's own.
    fn amount(self, text: &str) -> Result<i32, UnknownWord> {
        if text == "meter" { Ok(self.asset.level().get()) } else { number(text) }
    }

    fn held(self) -> AssetRef {
        AssetRef { holder: self.holder, asset: self.asset.id }
    }
}
