//! A game as a whole, with its journal, its lore and its sites set aside.

use std::collections::{BTreeSet, HashSet};

use super::track::state::DeferredEffects;
use super::{
    AssetEffect, Effect, Game, JournalEntry, Limit, LoreEntry, Modifier, Player, Prompt, Question, Site, Track,
    TrackKind, Urgency,
};
use crate::values::{Id, fold};

/// The largest gain or loss in a stored effect or debt.
const LARGEST_AMOUNT: u32 = 99;

/// A whole game: its live state, the sites that were set aside, the lore and the journal.
#[derive(Clone, Debug, PartialEq)]
pub struct Campaign {
    pub game: Game,
    pub sites: Vec<Site>,
    pub lore: Vec<LoreEntry>,
    pub journal: Vec<JournalEntry>,
}

/// Why an imported game could not have come from play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Impossible {
    TooMany(Limit),
    Inconsistent(Inconsistency),
}

/// A contradiction within an imported game. Its key selects a variant of the message `rules_inconsistency`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Inconsistency {
    DuplicateSiteName,
    DuplicateTrackName,
    DuplicateThreatName,
    DuplicateAssetName,
    DuplicateAssetId,
    DuplicateId,
    TwoChoicesBlockSite,
    MissingLeader,
    MissingVow,
    MissingSite,
    AmountTooLarge,
    IdTooLarge,
    MomentumTooHigh,
    AssetMeterTooHigh,
    JournalOutOfOrder,
}

impl_from!(Impossible: Inconsistent(Inconsistency));

impl Campaign {
    pub fn all_sites(&self) -> impl Iterator<Item = &Site> {
        self.game.site.iter().chain(&self.sites)
    }

    /// New ids must come after this one.
    pub fn highest_id(&self) -> Id {
        let game = &self.game;
        let of_sites = self.all_sites().flat_map(|site| [site.id, site.attempt]);
        let of_players =
            game.players.values().flat_map(|player| [player.last_roll, player.last_move, player.last_entry]);
        let of_choices = game.choices().flat_map(|(_, id, choice)| [id, choice.origin]);
        let of_journal = self.journal.iter().map(highest_in);
        of_sites
            .chain(of_players)
            .chain(of_choices)
            .chain(of_journal)
            .chain(game.players.values().flat_map(|player| &player.guide).map(|guide| guide.asked))
            .chain(self.lore.iter().map(|entry| entry.id))
            .chain(game.sheets().flat_map(|(_, sheet)| &sheet.assets).map(|asset| asset.id))
            .chain(game.tracks.keys().chain(game.threats.keys()).copied())
            .max()
            .unwrap_or_default()
    }

    pub fn check(&self) -> Result<(), Impossible> {
        let game = &self.game;
        let counts = [
            (Limit::Sites, self.all_sites().count()),
            (Limit::Lore, self.lore.len()),
            (Limit::Players, game.players.len()),
            (Limit::Characters, game.party().len()),
            (Limit::Tracks, game.tracks.len()),
            (Limit::Threats, game.threats.len()),
        ];
        counts
            .into_iter()
            .try_for_each(|(limit, count)| require(count <= limit.most_in_file(), Impossible::TooMany(limit)))?;
        distinct(self.all_sites().map(|site| fold(&site.name)), Inconsistency::DuplicateSiteName)?;
        distinct(game.tracks.values().map(|track| fold(&track.name)), Inconsistency::DuplicateTrackName)?;
        distinct(game.threats.values().map(|threat| fold(&threat.name)), Inconsistency::DuplicateThreatName)?;
        let others = game.tracks.keys().chain(game.threats.keys()).copied();
        let others = others.chain(self.lore.iter().map(|entry| entry.id));
        distinct(self.all_sites().map(|site| site.id).chain(others).map(Id::get), Inconsistency::DuplicateId)?;
        require(game.leader.is_none_or(|leader| game.players.contains_key(&leader)), Inconsistency::MissingLeader)?;
        let vows: BTreeSet<Id> = game.tracks_of(TrackKind::Vow).map(|(id, _)| id).collect();
        require(
            game.threats.values().filter_map(|threat| threat.vow).all(|vow| vows.contains(&vow)),
            Inconsistency::MissingVow,
        )?;
        require(
            game.site.is_some() || game.choices().all(|(.., choice)| !choice.question.belongs_to_site()),
            Inconsistency::MissingSite,
        )?;
        require(
            game.choices().filter(|(.., choice)| choice.question.urgency() == Urgency::BlocksSite).count() <= 1,
            Inconsistency::TwoChoicesBlockSite,
        )?;
        let mut last = None;
        for next in &self.journal {
            check_entry(next, last.replace(next.id))?;
        }
        for StoredEffects(effects) in stored_effects(game) {
            require(effects.len() <= Limit::Effects.most(), Impossible::TooMany(Limit::Effects))?;
            effects.into_iter().map(amount_in).try_for_each(check_amount)?;
        }
        game.players.values().try_for_each(check_player)
    }
}

/// Checks the entry that follows the one with the id `last`. Returns the highest id in it.
pub fn check_entry(entry: &JournalEntry, last: Option<Id>) -> Result<Id, Impossible> {
    require(last.is_none_or(|last| last < entry.id), Inconsistency::JournalOutOfOrder)?;
    Ok(highest_in(entry))
}

fn highest_in(entry: &JournalEntry) -> Id {
    entry.id.max(entry.site.unwrap_or_default())
}

fn check_amount(amount: i32) -> Result<(), Impossible> {
    require(amount.unsigned_abs() <= LARGEST_AMOUNT, Inconsistency::AmountTooLarge)
}

fn check_player(player: &Player) -> Result<(), Impossible> {
    for debt in &player.debts {
        if let Prompt::Suffer(_, Some(amount)) = *debt {
            check_amount(amount)?;
        }
    }
    require(player.debts.len() <= Limit::Debts.most(), Impossible::TooMany(Limit::Debts))?;
    let Some(sheet) = &player.character else { return Ok(()) };
    require(sheet.momentum.get() <= sheet.highest_momentum(), Inconsistency::MomentumTooHigh)?;
    require(sheet.assets.len() <= Limit::Assets.most(), Impossible::TooMany(Limit::Assets))?;
    require(
        sheet.assets.iter().filter_map(|asset| asset.meter.as_ref()).all(|gauge| gauge.value <= gauge.max),
        Inconsistency::AssetMeterTooHigh,
    )?;
    distinct(sheet.assets.iter().map(|asset| asset.id.get()), Inconsistency::DuplicateAssetId)?;
    distinct(sheet.assets.iter().map(|asset| fold(&asset.name)), Inconsistency::DuplicateAssetName)
}

fn require(holds: bool, otherwise: impl Into<Impossible>) -> Result<(), Impossible> {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

fn distinct<T: Eq + std::hash::Hash>(
    items: impl IntoIterator<Item = T>,
    fault: Inconsistency,
) -> Result<(), Impossible> {
    let mut seen = HashSet::new();
    require(items.into_iter().all(|item| seen.insert(item)), fault)
}

/// Every effect that one choice, vow or player stores, including nested ones.
#[derive(Default)]
struct StoredEffects<'a>(pub Vec<&'a Effect>);

/// One for each choice, vow and player.
fn stored_effects(game: &Game) -> Vec<StoredEffects<'_>> {
    let mut all = Vec::new();
    for vow in game.tracks.values().filter_map(Track::vow) {
        all.push(StoredEffects::of_deferred(&vow.deferred));
    }
    for player in game.players.values() {
        let mut own = StoredEffects::of_deferred(player.unwritten_vow.as_deref().unwrap_or_default());
        own.add(player.recoveries.iter().flat_map(|recovery| &recovery.undo));
        all.push(own);
        all.extend(player.choices.values().map(|choice| StoredEffects::of_question(&choice.question)));
    }
    all
}

impl<'a> StoredEffects<'a> {
    fn of_deferred(stakes: &'a [DeferredEffects]) -> Self {
        let mut found = Self::default();
        found.add(stakes.iter().flat_map(|deferred| &deferred.effects));
        found
    }

    fn of_question(question: &'a Question) -> Self {
        let mut found = Self::default();
        match question {
            Question::Burn(roll) => roll
                .modifiers
                .iter()
                .chain(&roll.offered)
                .chain(&roll.late)
                .for_each(|modifier| found.add_modifier(modifier)),
            Question::Claim(claim) => found.add_modifier(&claim.modifier),
            Question::Choose(effect_choice, _) => found.add(effect_choice.options.iter().flatten()),
            _ => {}
        }
        found
    }

    fn add_modifier(&mut self, modifier: &'a Modifier) {
        let Modifier { then, cost, on_burn, on_rescue, on_one, brings, .. } = modifier;
        self.add([&then.strong, &then.weak, &then.miss, cost, on_burn, on_rescue, on_one].into_iter().flatten());
        for brought in brings {
            self.add_modifier(brought);
        }
    }

    fn add(&mut self, effects: impl Iterator<Item = &'a Effect>) {
        let mut waiting: Vec<&Effect> = effects.collect();
        while let Some(effect) = waiting.pop() {
            self.0.push(effect);
            match effect {
                Effect::Choose(effect_choice) => waiting.extend(effect_choice.options.iter().flatten()),
                Effect::OnVow(_, later) => waiting.extend(later),
                _ => {}
            }
        }
    }
}

/// The plain number in an effect, or 0.
fn amount_in(effect: &Effect) -> i32 {
    match *effect {
        Effect::Gain(_, amount)
        | Effect::GainFor(_, _, amount)
        | Effect::GainAll(_, amount)
        | Effect::Stat(_, amount)
        | Effect::MendCompanions(amount)
        | Effect::HurtCompanion(amount)
        | Effect::OfferSome(_, amount)
        | Effect::OfferAll(_, amount)
        | Effect::Mend(amount)
        | Effect::Suffer(_, amount)
        | Effect::Inflict(amount)
        | Effect::Harm(amount)
        | Effect::Experience(amount)
        | Effect::Failure(amount)
        | Effect::MarkSite(amount)
        | Effect::Prompt(Prompt::Suffer(_, Some(amount)))
        | Effect::Asset(
            _,
            AssetEffect::GaugeBy(amount) | AssetEffect::GaugeTo(amount) | AssetEffect::GaugeFull(amount),
        ) => amount,
        _ => 0,
    }
}
