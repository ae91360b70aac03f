//! Autocomplete. It only reads, so it never waits for a write.

use super::App;
use std::collections::{BTreeMap, HashSet};

use super::packs::ServerPacks;
use crate::commands::{Lookup, NameFor};
use crate::content::{Article, CardKind, Library};
use crate::i18n::{Language, t};
use crate::rules::ability::matching;
use crate::rules::{LoreEntry, LoreKind, Move};
use crate::search::{self, DETAIL};
use crate::store::{GameLocation, SavedGame, StoreError, Thread};
use crate::values::{PlayerId, Text, fold};
use crate::view;

/// The most suggestions that Discord shows.
const MOST: usize = 25;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub label: Text<100>,
    pub value: Text<100>,
}

impl Suggestion {
    fn plain(name: &str) -> Self {
        Self::new(name, name)
    }

    fn detailed(name: &str, detail: &str) -> Self {
        Self::new(&format!("{name}{DETAIL}{detail}"), name)
    }

    fn new(label: &str, value: &str) -> Self {
        // A key that is too long to send is found again by its label.
        Self {
            label: Text::clipped(label),
            value: Text::clipped(if value.chars().count() > 100 { label } else { value }),
        }
    }
}

impl App {
    /// `locale` is the player's own language, which is used where there is no game yet.
    pub async fn suggest(
        &self,
        place: GameLocation,
        (player, locale): (PlayerId, Language),
        lookup: Lookup,
        typed: &str,
    ) -> Vec<Suggestion> {
        let found = locale.scope(async {
            let place = self.store.thread(place).await?.map_or(place, Thread::place);
            self.follow_language(place.game).await;
            let packs = self.packs.get(&self.store, &self.jobs, place.scope(), self.purpose).await?;
            let own = self.candidates(place, &packs, player, lookup).await?;
            let english = self.in_english(place, &packs, player, lookup).await?;
            let typed: String = typed.chars().take(100).collect();
            let rank = move |library: Library<'_>| {
                let of_game = own.into_iter().map(|suggestion| {
                    let labels = search::either(suggestion.label.to_string(), english.get(&suggestion.value));
                    (suggestion, labels)
                });
                let of_content = library.searchable(
                    |library| from_content(library, lookup),
                    |suggestion| (suggestion.value.to_string(), suggestion.label.to_string()),
                );
                best_matches(of_game.chain(of_content).collect(), lookup, &typed)
            };
            self.search(place, &packs, rank).await
        });
        found.await.unwrap_or_else(|error| {
            tracing::warn!(game = place.game, %error, "autocomplete has nothing to offer");
            Vec::new()
        })
    }

    /// The English label of each of the [candidates](Self::candidates) that name content, by its value.
    async fn in_english(
        &self,
        place: GameLocation,
        packs: &ServerPacks,
        player: PlayerId,
        lookup: Lookup,
    ) -> Result<BTreeMap<Text<100>, String>, StoreError> {
        if Language::current().is_english() || !matches!(lookup, Lookup::Move | Lookup::Advance) {
            return Ok(BTreeMap::new());
        }
        let all = Language::English.scope(self.candidates(place, packs, player, lookup)).await?;
        Ok(all.into_iter().map(|suggestion| (suggestion.value, suggestion.label.to_string())).collect())
    }

    /// The suggestions that depend on the game. [`from_content`] has the rest.
    async fn candidates(
        &self,
        place: GameLocation,
        packs: &ServerPacks,
        player: PlayerId,
        lookup: Lookup,
    ) -> Result<Vec<Suggestion>, StoreError> {
        let library = self.library(packs);
        let saved = match lookup {
            Lookup::Theme | Lookup::Domain | Lookup::Oracle | Lookup::Article | Lookup::AssetCard | Lookup::Pack => {
                SavedGame::empty(place.game)
            }
            _ => self.store.load(place.game).await?,
        };
        let (game, sheet) = (&saved.game, saved.game.character(player));
        let held = sheet.map_or(&[][..], |sheet| &sheet.assets);
        let mut suggestions = self.lore_suggestions(&saved, lookup).await?;
        suggestions.extend(match lookup {
            Lookup::Move => {
                let own = held.iter().filter(|asset| matching::has_own_move(library, player, asset));
                let known = Move::all()
                    .filter_map(|made| Some(Suggestion::new(&library.move_text(made.key())?.name, made.key())));
                let added = library.pack_moves().into_iter();
                let added = added.map(|(key, text)| Suggestion::new(&Article::Move(text).label(), key));
                own.map(|asset| Suggestion::plain(&asset.name)).chain(known).chain(added).collect()
            }
            Lookup::Ability => {
                let named = view::cards::ability::suggestions(game, library, player);
                named.iter().map(|(label, value)| Suggestion::new(label, value)).collect()
            }
            Lookup::Bond | Lookup::BondClaim => {
                let names = sheet.into_iter().flat_map(|sheet| &sheet.bond_names).map(|name| Suggestion::plain(name));
                names
                    .chain((lookup == Lookup::BondClaim).then(|| Suggestion::new(&t!(suggestion_any_bond), "yes")))
                    .collect()
            }
            Lookup::Companion => {
                held.iter().filter(|asset| asset.is_companion()).map(|asset| Suggestion::plain(&asset.name)).collect()
            }
            Lookup::Advance => {
                let mut cards = library.all(|pack| &pack.assets);
                cards.retain(|(key, _)| held.iter().all(|asset| asset.key.as_deref() != Some(key)));
                let cards = cards.into_iter().map(|(key, card)| Suggestion::new(&Article::Asset(card).label(), key));
                let rarities = library.all(|pack| &pack.rarities).into_iter();
                let rarities = rarities.map(|(key, rarity)| Suggestion::new(&Article::Rarity(rarity).label(), key));
                held.iter().map(|asset| Suggestion::plain(&asset.name)).chain(cards).chain(rarities).collect()
            }
            Lookup::OwnAsset => held.iter().map(|asset| Suggestion::plain(&asset.name)).collect(),
            Lookup::Track => {
                let tracks = game.tracks_of(None).rev();
                tracks
                    .map(|(_, track)| {
                        Suggestion::detailed(&track.name, &t!(track_kind_word, track_kind = track.kind()))
                    })
                    .collect()
            }
            Lookup::Lore => {
                let lore = self.store.reader().await?.lore_names(saved.journal).await?;
                let suggestion =
                    |entry: &LoreEntry| Suggestion::detailed(&entry.name, &t!(lore_kind, kind = entry.kind));
                lore.iter().rev().map(suggestion).collect()
            }
            Lookup::Threat => game.threats.values().map(|threat| Suggestion::plain(&threat.name)).collect(),
            Lookup::SiteName => {
                let set_aside = self.store.reader().await?.sites(saved.journal).await?;
                let ready = library.all(|pack| &pack.sites).into_iter().map(|(_, site)| site.name.as_str());
                let ready = ready.filter(|name| set_aside.iter().all(|site| *site.name != **name));
                set_aside.iter().rev().map(|site| &*site.name).chain(ready).map(Suggestion::plain).collect()
            }
            Lookup::Denizen => {
                let cards = game.site.iter().flat_map(|site| site.cards_in(library));
                let foes = library.all(|pack| &pack.foes).into_iter().map(|(_, foe)| &foe.name);
                cards.flat_map(|card| &card.denizens).chain(foes).map(|name| Suggestion::plain(name)).collect()
            }
            Lookup::Foe => {
                let denizens = game.site.iter().flat_map(|site| site.denizens.values()).map(|name| &**name);
                let foes = library.all(|pack| &pack.foes).into_iter().map(|(_, foe)| foe.name.as_str());
                denizens.chain(foes).map(Suggestion::plain).collect()
            }
            Lookup::Character => {
                let offered = self.bringable(&saved, player).await?;
                offered.iter().map(|one| Suggestion::new(&one.label, &one.value)).collect()
            }
            Lookup::Theme | Lookup::Domain | Lookup::Oracle | Lookup::Article | Lookup::AssetCard => Vec::new(),
            Lookup::NewBond => Vec::new(),
            Lookup::Pack => packs.listed.iter().map(|pack| Suggestion::plain(&pack.name)).collect(),
            Lookup::Site | Lookup::SiteSetAside => {
                let set_aside = self.store.reader().await?.sites(saved.journal).await?;
                let sites = game.site.iter().filter(|_| lookup == Lookup::Site).chain(set_aside.iter().rev());
                sites.map(|site| Suggestion::detailed(&site.name, &site.nature())).collect()
            }
        });
        if takes_a_new_name(lookup) {
            let mut seen = HashSet::new();
            suggestions.retain(|suggestion| seen.insert(fold(&suggestion.value)));
        }
        if let Some(sheet) = sheet.filter(|_| lookup == Lookup::NewBond) {
            suggestions.retain(|suggestion| !sheet.has_bond(&suggestion.value));
        }
        Ok(suggestions)
    }

    /// The lore that comes first where a person or a place is asked for, newest first.
    async fn lore_suggestions(&self, saved: &SavedGame, lookup: Lookup) -> Result<Vec<Suggestion>, StoreError> {
        let kinds: &[LoreKind] = match lookup {
            Lookup::NewBond => NameFor::Bond.kinds(),
            Lookup::Denizen => NameFor::Foe.kinds(),
            Lookup::SiteName => NameFor::Destination.kinds(),
            Lookup::Foe => &[LoreKind::Person, LoreKind::Place, LoreKind::Group, LoreKind::Thing],
            _ => return Ok(Vec::new()),
        };
        let lore = self.store.reader().await?.lore_names(saved.journal).await?;
        let fitting = lore.iter().rev().filter(|entry| kinds.contains(&entry.kind));
        Ok(fitting.map(|entry| Suggestion::plain(&entry.name)).collect())
    }
}

/// The suggestions that come from the content alone. There may be thousands.
fn from_content(library: Library<'_>, lookup: Lookup) -> Vec<Suggestion> {
    let cards = |kind| library.cards(kind).iter().map(|card| Suggestion::new(&card.label(), &card.key)).collect();
    match lookup {
        Lookup::Theme => cards(CardKind::Theme),
        Lookup::Domain => cards(CardKind::Domain),
        Lookup::Oracle => library.oracles().iter().map(|oracle| Suggestion::new(&oracle.label, oracle.key)).collect(),
        Lookup::Article => library.topics().iter().map(|(key, label)| Suggestion::new(label, key)).collect(),
        Lookup::AssetCard => {
            let assets = library.all(|pack| &pack.assets);
            assets.iter().map(|(key, card)| Suggestion::new(&Article::Asset(card).label(), key)).collect()
        }
        _ => Vec::new(),
    }
}

fn takes_a_new_name(lookup: Lookup) -> bool {
    matches!(lookup, Lookup::SiteName | Lookup::Denizen | Lookup::NewBond | Lookup::Foe)
}

/// Each suggestion comes with the labels that find it.
fn best_matches(all: Vec<(Suggestion, String)>, lookup: Lookup, typed: &str) -> Vec<Suggestion> {
    let ranked = |typed, all: Vec<(Suggestion, String)>| {
        search::ranked(typed, all, |(_, labels)| labels.clone()).into_iter().map(|(suggestion, _)| suggestion)
    };
    // Each ability that has been named stays, and the one after the last comma is completed.
    if let (Lookup::Ability, Some((named, last))) = (lookup, typed.rsplit_once(',')) {
        return ranked(last, all)
            .take(MOST)
            .map(|next| Suggestion::plain(&format!("{named}, {}", next.value)))
            .collect();
    }
    // Enter takes the first suggestion, which must not turn a new name into an old one.
    let is_new = takes_a_new_name(lookup)
        && !fold(typed).is_empty()
        && all.iter().all(|(known, _)| fold(&known.value) != fold(typed));
    let own = is_new.then(|| Suggestion::plain(typed));
    own.into_iter().chain(ranked(typed, all)).take(MOST).collect()
}
