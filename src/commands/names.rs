//! Turns the names that players type into ids and keys, before the rules see them.

use std::sync::LazyLock;

use super::{InputError, Misuse, Query};
use crate::content::{Article, CardKind, Library, MoveText, Oracle, RarityText};
use crate::i18n::{Catalogue, Language, Message, message};
use crate::rules::ability::matching;
use crate::rules::track::threat;
use crate::rules::{
    AbilityNumber, AbilityRef, Asset, BondClaim, CardRef, Game, Listing, LoreEntry, PartyRefusal, Refusal, Site,
    StaleReason, TrackKind,
};
use crate::search::{self, SearchResult};
use crate::values::{Edit, Fingerprint, Id, Key, Name, PlayerId, Text, fold, unaccented};

/// Resolves typed names. `game`, `set_aside` and `lore` are empty unless an option that was typed needs them.
pub struct NameResolver<'a> {
    pub game: &'a Game,
    pub set_aside: &'a [Site],
    pub lore: &'a [LoreEntry],
    pub library: Library<'a>,
    pub actor: PlayerId,
}

impl NameResolver<'_> {
    pub fn track(&self, kind: Option<TrackKind>, typed: Option<&str>) -> Result<Option<Id>, Refusal> {
        let tracks = self.game.tracks_of(kind).map(|(id, track)| (id, &*track.name));
        typed.map(|typed| find(Listing::Track, typed, tracks)).transpose()
    }

    pub fn threat(&self, typed: Option<&str>) -> Result<Option<Id>, Refusal> {
        let Some(typed) = typed else { return Ok(None) };
        threat::any(self.game)?;
        find(Listing::Threat, typed, self.game.threats.iter().map(|(&id, threat)| (id, &*threat.name))).map(Some)
    }

    pub fn site(&self, typed: &str) -> Result<Id, Refusal> {
        find(Listing::Site, typed, self.game.site.iter().chain(self.set_aside).map(|site| (site.id, &*site.name)))
    }

    pub fn lore_entry(&self, typed: &str) -> Result<Id, Refusal> {
        find(Listing::Lore, typed, self.lore.iter().map(|entry| (entry.id, &*entry.name)))
    }

    pub fn asset(&self, owner: PlayerId, typed: &str) -> Result<Id, Refusal> {
        find(Listing::Asset, typed, self.game.sheet(owner)?.assets.iter().map(|asset| (asset.id, &*asset.name)))
    }

    pub fn card(&self, kind: CardKind, typed: &str) -> Result<CardRef, Refusal> {
        let card = self.library.find_card(kind, typed);
        card.map(CardRef::from).ok_or_else(|| Refusal::UnknownCard(kind, typed.to_owned()))
    }

    /// The key of the asset card that has this key, name or label.
    pub fn asset_card(&self, typed: &str) -> Option<Key> {
        let mut cards = self.asset_cards().into_iter();
        let is_meant = |(key, labels): &(&str, String)| {
            *key == typed || search::has_name(labels, typed) || labels.lines().any(|label| label == typed)
        };
        cards.find(is_meant).map(|(key, _)| Key::clipped(key))
    }

    /// The key and the labels of each asset card.
    fn asset_cards(&self) -> Vec<(&str, String)> {
        let cards = self.library.searchable(
            |library| library.all(|pack| &pack.assets),
            |&(key, card)| (key.to_owned(), Article::Asset(card).label()),
        );
        cards.into_iter().map(|((key, _), labels)| (key, labels)).collect()
    }

    /// The key of the rarity that has this key, name or label.
    pub fn rarity(&self, typed: &str) -> Option<Key> {
        let is_meant = |&(key, rarity): &(&str, &RarityText)| {
            key == typed || fold(&rarity.name) == fold(typed) || Article::Rarity(rarity).label() == typed
        };
        self.library.all(|pack| &pack.rarities).into_iter().find(is_meant).map(|(key, _)| Key::clipped(key))
    }

    /// Up to three asset cards whose names are close to what was typed.
    pub fn near_cards(&self, typed: &str) -> Vec<Key> {
        let cards = self
            .library
            .searchable(|library| library.all(|pack| &pack.assets), |&(key, card)| (key.to_owned(), card.name.clone()));
        let cards = search::ranked(typed, cards, |(_, names)| names.clone());
        cards.into_iter().take(3).map(|((key, _), _)| Key::clipped(key)).collect()
    }

    /// An asset of the actor's own, by its name or by its card's.
    pub fn own_asset(&self, typed: &str) -> Result<Id, Refusal> {
        let assets = &self.game.sheet(self.actor)?.assets;
        let libraries = [Some(self.library), self.library.english()];
        let by_card = assets.iter().find(|asset| {
            libraries
                .iter()
                .flatten()
                .filter_map(|&library| asset.card(library))
                .any(|card| search::has_name(&card.name, typed))
        });
        self.asset(self.actor, typed).or_else(|unlisted| by_card.map(|asset| asset.id).ok_or(unlisted))
    }

    /// `Archer 2, Hawk 1`. A letter picks one clause, as in `Cutthroat 1b`.
    pub fn abilities(&self, typed: &str) -> Result<Vec<AbilityRef>, Refusal> {
        let mut named = Vec::new();
        // A client may send a suggestion's whole label.
        let typed = typed.split(search::DETAIL).next().unwrap_or_default();
        for part in typed.split([',', ';', '+']).map(str::trim).filter(|part| !part.is_empty()) {
            let (stem, letter) = match part.char_indices().next_back() {
                Some((end, letter @ 'a'..='f')) if part[..end].ends_with(['1', '2', '3']) => {
                    (&part[..end], u8::try_from(letter).ok())
                }
                _ => (part, None),
            };
            let name = stem.trim_end_matches(['1', '2', '3']);
            let number = stem[name.len()..].parse::<i64>().ok().and_then(|number| AbilityNumber::try_from(number).ok());
            let asset = self.usable(if number.is_some() { name.trim_end_matches('#').trim() } else { part })?;
            let mut marked = (1..=3).map(AbilityNumber::clamped).filter(|&number| asset.has(number));
            let only = marked.next().filter(|_| marked.next().is_none());
            let number = number.or(only).ok_or(PartyRefusal::WhichAbilityToUse(asset.name.clone()))?;
            named.push(AbilityRef { asset: asset.id, number, clause: letter.map(|letter| letter - b'a') });
        }
        Ok(named)
    }

    /// The actor's own asset, or else an ally's, whose charm or arrow they may be using.
    fn usable(&self, typed: &str) -> Result<&Asset, Refusal> {
        let own = self.own_asset(typed).map(|id| self.game.character(self.actor).and_then(|sheet| sheet.asset(id)));
        let allies =
            || self.game.sheets().flat_map(|(_, sheet)| &sheet.assets).find(|asset| fold(&asset.name) == fold(typed));
        match own {
            Ok(Some(asset)) => Ok(asset),
            Ok(None) => Err(Refusal::Stale(StaleReason::Asset)),
            Err(unlisted) => allies().ok_or(unlisted),
        }
    }

    /// Yes or no in any language, or a name, which need not be on the sheet.
    pub fn bond(&self, typed: &str) -> Option<BondClaim> {
        // Discord describes the option in the player's language, which need not be the game's.
        static WORDS: LazyLock<[Vec<String>; 2]> =
            LazyLock::new(|| in_every_language([message!(suggestion_any_bond), message!(typed_no_bond)]));
        let word = fold(&unaccented(typed));
        match word.as_str() {
            "false" | "none" => None,
            "true" | "y" => Some(BondClaim::Unnamed),
            _ => match &*WORDS {
                [_, no] if no.contains(&word) => None,
                [yes, _] if yes.contains(&word) => Some(BondClaim::Unnamed),
                _ => Some(BondClaim::With(self.bond_name(typed))),
            },
        }
    }

    pub fn bond_name(&self, typed: &str) -> Name {
        let held = self.game.character(self.actor).into_iter().flat_map(|sheet| &sheet.bond_names);
        search::named(typed, held, |name| name).cloned().unwrap_or_else(|| Name::clipped(typed))
    }

    /// The actor's asset that is a move of this name.
    pub fn own_move(&self, typed: &str) -> Option<Id> {
        let asset = self.game.character(self.actor)?.asset(self.own_asset(typed).ok()?)?;
        matching::has_own_move(self.library, self.actor, asset).then_some(asset.id)
    }

    /// The homebrew move that has this key, label or name.
    pub fn pack_move(&self, typed: &str) -> Option<(&str, &MoveText)> {
        let (moves, wanted) = (self.library.pack_moves(), fold(typed));
        let exact = moves
            .iter()
            .find(|(key, text)| *key == typed || *Text::<100>::clipped(&Article::Move(text).label()) == *typed);
        exact.or_else(|| moves.iter().find(|(_, text)| fold(&text.name) == wanted)).copied()
    }

    /// Finds a table. `roll` makes the query that rolls it.
    pub fn oracle(&self, typed: &str, roll: fn(Fingerprint) -> Query) -> Result<Query, InputError> {
        let roll = |oracle: &Oracle<'_>| roll(Fingerprint::of(oracle.key));
        match self.library.find_oracle(typed) {
            SearchResult::Match(oracle) => Ok(roll(&oracle)),
            SearchResult::Candidates(near) if near.is_empty() => {
                Err(Refusal::Unlisted(Listing::Table, typed.to_owned()).into())
            }
            SearchResult::Candidates(near) => {
                let near = near.iter().map(|oracle| (Text::clipped(&oracle.label), roll(oracle)));
                Err(Misuse::DoubtfulTable(typed.to_owned(), near.collect()).into())
            }
        }
    }

    pub fn article(&self, typed: &str) -> Result<Fingerprint, Refusal> {
        let key = self.library.find_topic(typed).ok_or_else(|| Refusal::Unlisted(Listing::Topic, typed.to_owned()))?;
        Ok(Fingerprint::of(&key))
    }
}

/// Reads an option in which `none` removes the value.
pub fn edit<T>(typed: Option<&str>, read: impl FnOnce(&str) -> Result<T, Refusal>) -> Result<Edit<T>, Refusal> {
    match typed {
        None => Ok(Edit::Keep),
        Some(text) if fold(text) == "none" => Ok(Edit::Remove),
        Some(text) => read(text).map(Edit::Set),
    }
}

/// Each word in every language, folded and without accents. One catalogue is in memory at a time, and none is kept.
fn in_every_language(words: [Message; 2]) -> [Vec<String>; 2] {
    let mut found = [Vec::new(), Vec::new()];
    for catalogue in Language::ALL.iter().copied().map(Catalogue::parse) {
        for (texts, word) in found.iter_mut().zip(words) {
            texts.extend(catalogue.text(word).map(|text| fold(&unaccented(&text))));
        }
    }
    found
}

fn find<'a>(listing: Listing, typed: &str, all: impl Iterator<Item = (Id, &'a str)>) -> Result<Id, Refusal> {
    let found = search::named(typed, all, |(_, name)| name);
    found.map(|(id, _)| id).ok_or_else(|| Refusal::Unlisted(listing, typed.to_owned()))
}

/// The key of the asset card with this fingerprint.
pub fn card_by(library: Library<'_>, fingerprint: Fingerprint) -> Option<Key> {
    let mut keys = library.all(|pack| &pack.assets).into_iter().map(|(key, _)| key);
    keys.find(|key| Fingerprint::of(key) == fingerprint).map(Key::clipped)
}
