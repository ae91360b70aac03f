//! Turns the names that players type into ids and keys, before the rules see them.

use crate::content::{Article, AssetText, CardKind, Library};
use crate::rules::track::threat;
use crate::rules::{CardRef, Game, Listing, Refusal, Site, TrackKind};
use crate::search;
use crate::values::{Fingerprint, Id, Key, PlayerId, fold};

/// What a name can refer to.
pub struct Names<'a> {
    pub game: &'a Game,
    pub set_aside: &'a [Site],
    pub library: Library<'a>,
    pub actor: PlayerId,
}

impl Names<'_> {
    pub fn track(&self, kind: Option<TrackKind>, typed: Option<String>) -> Result<Option<Id>, Refusal> {
        let tracks = self.game.tracks_of(kind).map(|(id, track)| (id, &*track.name));
        typed.map(|typed| find(Listing::Track, &typed, tracks)).transpose()
    }

    pub fn threat(&self, typed: Option<String>) -> Result<Option<Id>, Refusal> {
        let Some(typed) = typed else { return Ok(None) };
        threat::any(self.game)?;
        find(Listing::Threat, &typed, self.game.threats.iter().map(|(&id, threat)| (id, &*threat.name))).map(Some)
    }

    pub fn site(&self, typed: &str) -> Result<Id, Refusal> {
        find(Listing::Site, typed, self.game.site.iter().chain(self.set_aside).map(|site| (site.id, &*site.name)))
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
        let is_meant = |&(key, card): &(&str, &AssetText)| {
            key == typed || fold(&card.name) == fold(typed) || Article::Asset(card).label() == typed
        };
        self.library.all(|pack| &pack.assets).into_iter().find(is_meant).map(|(key, _)| Key::clipped(key))
    }

    pub fn oracle(&self, typed: &str) -> Result<Fingerprint, Refusal> {
        let oracle =
            self.library.find_oracle(typed).ok_or_else(|| Refusal::Unlisted(Listing::Table, typed.to_owned()))?;
        Ok(Fingerprint::of(oracle.key))
    }

    pub fn article(&self, typed: &str) -> Result<Fingerprint, Refusal> {
        let (key, _) =
            self.library.find_entry(typed).ok_or_else(|| Refusal::Unlisted(Listing::Topic, typed.to_owned()))?;
        Ok(Fingerprint::of(&key))
    }
}

/// `#7` is an id, as buttons of format 1 give it.
fn find<'a>(listing: Listing, typed: &str, all: impl Iterator<Item = (Id, &'a str)>) -> Result<Id, Refusal> {
    let all: Vec<(Id, &str)> = all.collect();
    let tagged = typed.strip_prefix('#').and_then(|digits| Id::try_from(digits.parse::<i64>().ok()?).ok());
    if let Some(id) = tagged.filter(|_| all.iter().all(|(_, name)| *name != typed)) {
        return Ok(id);
    }
    let found = search::named(typed, all, |(_, name)| name);
    found.map(|(id, _)| id).ok_or_else(|| Refusal::Unlisted(listing, typed.to_owned()))
}
