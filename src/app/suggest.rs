//! Autocomplete. It only reads, so it never waits for a write.

use futures_util::FutureExt;

use super::App;
use crate::commands::Lookup;
use crate::content::{CardKind, Entry, Library};
use crate::rules::Move;
use crate::search::{self, DETAIL};
use crate::store::{Place, StoreError};
use crate::values::{PlayerId, Text};
use crate::view;

/// Discord shows no more.
const MOST: usize = 25;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub label: Text<100>,
    pub value: Text<100>,
}

impl Suggestion {
    fn new(label: &str, value: &str) -> Self {
        // A key that is too long to send is found again by its label.
        Self {
            label: Text::clipped(label),
            value: Text::clipped(if value.chars().count() > 100 { label } else { value }),
        }
    }
}

impl App {
    pub async fn suggest(&self, place: Place, player: PlayerId, lookup: Lookup, typed: &str) -> Vec<Suggestion> {
        let all = self.candidates(place, player, lookup).await.unwrap_or_else(|error| {
            tracing::warn!(game = place.game, %error, "autocomplete has nothing to offer");
            Vec::new()
        });
        let typed: String = typed.chars().take(100).collect();
        search::ranked(&typed, all, |suggestion| suggestion.label.to_string()).into_iter().take(MOST).collect()
    }

    async fn candidates(&self, place: Place, player: PlayerId, lookup: Lookup) -> Result<Vec<Suggestion>, StoreError> {
        let packs = self.packs.get(&self.store, place.scope(), self.purpose).await?;
        let library = Library { base: &self.content, server: Some(&packs.merged) };
        let cards = |kind| library.cards(kind).iter().map(|card| Suggestion::new(&card.label(), &card.key)).collect();
        let saved = || self.store.read(|db| db.load(place.game, None).boxed());
        Ok(match lookup {
            Lookup::Move => Move::all()
                .filter_map(|made| Some(Suggestion::new(&library.move_text(made.key())?.name, made.key())))
                .collect(),
            Lookup::AssetCard => library
                .all(|pack| &pack.assets)
                .iter()
                .map(|(key, card)| Suggestion::new(&Entry::Asset(card).label(), key))
                .collect(),
            Lookup::OwnAsset => {
                let game = saved().await?.game;
                game.character(player)
                    .iter()
                    .flat_map(|sheet| &sheet.assets)
                    .map(|asset| Suggestion::new(&asset.name, &asset.name))
                    .collect()
            }
            Lookup::Track => {
                let game = saved().await?.game;
                game.tracks_of(None)
                    .rev()
                    .map(|(_, track)| Suggestion::new(&format!("{}{DETAIL}{}", track.name, track.kind), &track.name))
                    .collect()
            }
            Lookup::Character => {
                let known = self.store.read(|db| db.characters(player, place.game).boxed()).await?;
                known
                    .iter()
                    .map(|(game, sheet)| Suggestion::new(&view::sheet::label(sheet), &game.to_string()))
                    .collect()
            }
            Lookup::Theme => cards(CardKind::Theme),
            Lookup::Domain => cards(CardKind::Domain),
            Lookup::Oracle => {
                library.oracles().iter().map(|oracle| Suggestion::new(&oracle.label, oracle.key)).collect()
            }
            Lookup::Entry => {
                library.entries().iter().map(|(key, entry)| Suggestion::new(&entry.label(), key)).collect()
            }
            Lookup::Pack => packs.listed.iter().map(|pack| Suggestion::new(&pack.name, &pack.name)).collect(),
            Lookup::Site | Lookup::SiteSetAside => {
                let read = self.store.read(|db| {
                    async move { Ok((db.load(place.game, None).await?, db.sites(place.game).await?)) }.boxed()
                });
                let (saved, set_aside) = read.await?;
                let active = saved.game.site.iter().filter(|_| lookup == Lookup::Site);
                let sites = active.chain(set_aside.iter().rev());
                sites
                    .map(|site| {
                        Suggestion::new(&format!("{}{DETAIL}{}", site.name, view::site::nature(site)), &site.name)
                    })
                    .collect()
            }
        })
    }
}
