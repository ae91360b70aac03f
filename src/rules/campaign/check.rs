//! A game as a whole, and the proof that one from a file is possible.

use std::collections::{BTreeSet, HashSet};

use super::kept;
use crate::rules::choice::hold::Hold;
use crate::rules::game::Game;
use crate::rules::journal::entry::JournalEntry;
use crate::rules::moves::effect::Prompt;
use crate::rules::party::player::Player;
use crate::rules::refusal::Limit;
use crate::rules::site::state::Site;
use crate::rules::track::kind::TrackKind;
use crate::values::{Id, fold};

/// Of any number in an effect or a debt, either way.
const LARGEST_AMOUNT: u32 = 99;

/// A game with everything that is kept apart from its live state.
#[derive(Clone, Debug, PartialEq)]
pub struct Campaign {
    pub game: Game,
    pub sites: Vec<Site>,
    pub journal: Vec<JournalEntry>,
}

/// What no play could have led to. The types have ruled out the rest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Impossible {
    TooMany(Limit),
    Twice(&'static str),
    /// It names a player, a site or a vow that the game does not have.
    Dangling(&'static str),
    AboveMaximum(&'static str),
    JournalOutOfOrder,
}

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
            .chain(game.sheets().flat_map(|(_, sheet)| &sheet.assets).map(|asset| asset.id))
            .chain(game.tracks.keys().chain(game.threats.keys()).copied())
            .max()
            .unwrap_or_default()
    }

    pub fn check(&self) -> Result<(), Impossible> {
        let game = &self.game;
        let counts = [
            (Limit::Sites, self.all_sites().count()),
            (Limit::Players, game.players.len()),
            (Limit::Characters, game.party().len()),
            (Limit::Tracks, game.tracks.len()),
            (Limit::Threats, game.threats.len()),
        ];
        counts
            .into_iter()
            .try_for_each(|(limit, count)| require(count <= limit.most_in_file(), Impossible::TooMany(limit)))?;
        distinct(self.all_sites().map(|site| fold(&site.name)), "site name")?;
        distinct(game.tracks.values().map(|track| fold(&track.name)), "track name")?;
        distinct(game.threats.values().map(|threat| fold(&threat.name)), "threat name")?;
        let others = game.tracks.keys().chain(game.threats.keys()).copied();
        distinct(self.all_sites().map(|site| site.id).chain(others).map(Id::get), "id")?;
        require(
            game.leader.is_none_or(|leader| game.players.contains_key(&leader)),
            Impossible::Dangling("the leader"),
        )?;
        let vows: BTreeSet<Id> = game.tracks_of(TrackKind::Vow).map(|(id, _)| id).collect();
        require(
            game.threats.values().filter_map(|threat| threat.vow).all(|vow| vows.contains(&vow)),
            Impossible::Dangling("a threat's vow"),
        )?;
        require(
            game.site.is_some() || game.choices().all(|(.., choice)| !choice.question.belongs_to_site()),
            Impossible::Dangling("an open choice's site"),
        )?;
        require(
            game.choices().filter(|(.., choice)| choice.question.hold() == Hold::Site).count() <= 1,
            Impossible::Twice("choice that holds the site"),
        )?;
        let mut last = None;
        for next in &self.journal {
            entry(next, last.replace(next.id))?;
        }
        for kept::StoredEffects(effects) in kept::all(game) {
            require(effects.len() <= Limit::Effects.most(), Impossible::TooMany(Limit::Effects))?;
            effects.into_iter().map(kept::amount).try_for_each(check_amount)?;
        }
        game.players.values().try_for_each(check_player)
    }
}

/// Checks the entry that follows the one with the id `last`. Gives the highest id in it.
pub fn entry(entry: &JournalEntry, last: Option<Id>) -> Result<Id, Impossible> {
    require(last.is_none_or(|last| last < entry.id), Impossible::JournalOutOfOrder)?;
    Ok(highest_in(entry))
}

fn highest_in(entry: &JournalEntry) -> Id {
    entry.id.max(entry.site.unwrap_or_default())
}

fn check_amount(amount: i32) -> Result<(), Impossible> {
    require(amount.unsigned_abs() <= LARGEST_AMOUNT, Impossible::AboveMaximum("the size of a gain or a loss"))
}

fn check_player(player: &Player) -> Result<(), Impossible> {
    for debt in &player.debts {
        if let Prompt::Suffer(_, Some(amount)) = *debt {
            check_amount(amount)?;
        }
    }
    require(player.debts.len() <= Limit::Debts.most(), Impossible::TooMany(Limit::Debts))?;
    let Some(sheet) = &player.character else { return Ok(()) };
    require(sheet.momentum.get() <= sheet.highest_momentum(), Impossible::AboveMaximum("a character's momentum"))?;
    require(sheet.assets.len() <= Limit::Assets.most(), Impossible::TooMany(Limit::Assets))?;
    require(
        sheet.assets.iter().filter_map(|asset| asset.meter.as_ref()).all(|gauge| gauge.value <= gauge.max),
        Impossible::AboveMaximum("an asset's meter"),
    )?;
    distinct(sheet.assets.iter().map(|asset| asset.id.get()), "asset id")?;
    distinct(sheet.assets.iter().map(|asset| fold(&asset.name)), "asset name")
}

fn require(holds: bool, otherwise: Impossible) -> Result<(), Impossible> {
    if holds { Ok(()) } else { Err(otherwise) }
}

fn distinct<T: Eq + std::hash::Hash>(items: impl IntoIterator<Item = T>, what: &'static str) -> Result<(), Impossible> {
    let mut seen = HashSet::new();
    require(items.into_iter().all(|item| seen.insert(item)), Impossible::Twice(what))
}
