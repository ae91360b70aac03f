//! Adding and removing a server's packs.

use std::collections::HashSet;

use super::{Context, HandlerError};
use crate::commands::Upload;
use crate::content::{EntryKind, Library, Pack, Reading, Table, Use, homebrew, limits};
use crate::dice::Tray;
use crate::i18n::t;
use crate::rules::{Limit, Listing, Refusal};
use crate::search;
use crate::store::{Draft, StoredPack};
use crate::text_file::{FileError, UPLOAD_LIMIT};
use crate::values::fold;
use crate::view::{self, Reply};

/// An upload that has passed every check that needs no database.
pub(super) struct CheckedPack {
    stored: StoredPack,
    pack: Box<Pack>,
    entries: HashSet<(EntryKind, String)>,
}

pub(super) fn check(upload: &Upload, purpose: Use) -> Result<CheckedPack, FileError> {
    let file = homebrew::FileName::new(&upload.name).to_string();
    let (pack, text) = homebrew::read(&file, &upload.bytes, purpose)?;
    crate::rules::ability::check::pack(&pack)?;
    let (stored, entries) = (StoredPack { name: pack.title.clone(), file, text }, pack.entries().collect());
    Ok(CheckedPack { stored, pack: Box::new(pack), entries })
}

impl Context<'_> {
    pub(super) async fn add_pack(&self, draft: &mut Draft, pack: &CheckedPack) -> Result<Reply, HandlerError> {
        self.may_change_homebrew(&draft.saved().game).await?;
        let (scope, stored) = (self.request.place.scope(), &pack.stored);
        let replaced = self.packs.listed.iter().find(|other| fold(&other.name) == fold(&stored.name));
        let name = replaced.map_or(&stored.name, |other| &other.name);
        let mut others = self.packs.listed.iter().filter(|other| other.name != *name);
        if let Some((other, (kind, key))) =
            others.find_map(|other| Some((other, other.entries.intersection(&pack.entries).next()?)))
        {
            let error = FileError::at(t!(pack_place, kind, name = key), t!(pack_entry_taken, pack = other.name));
            return Ok(view::refusal::failure::bad_file(&stored.file, &error));
        }
        let (count, bytes) = self.app.store.other_packs(scope, name).await?;
        Limit::Packs.allow(count)?;
        let is_other = |name: &str| fold(name) != fold(&stored.name);
        let entries: usize =
            self.packs.listed.iter().filter(|other| is_other(&other.name)).map(|other| other.entries.len()).sum();
        let tables = self.packs.merged.all_tables().filter(|table| table.source.pack().is_none_or(is_other));
        let exceeded = if bytes + stored.text.len() > UPLOAD_LIMIT {
            Some(t!(pack_server_bytes))
        } else if entries + pack.entries.len() > limits::SERVER_ENTRIES {
            Some(t!(pack_server_entries, limit = limits::SERVER_ENTRIES))
        } else if limits::rows(tables.chain(pack.pack.all_tables())) > limits::SERVER_ROWS {
            Some(t!(pack_server_rows, limit = limits::SERVER_ROWS))
        } else {
            None
        };
        if let Some(cause) = exceeded {
            return Ok(view::refusal::failure::bad_file(&stored.file, &cause));
        }
        let title = if replaced.is_some() { t!(pack_replaced_title) } else { t!(pack_added_title) };
        let (by, sample) = (&self.request.actor.name, self.sample_roll(&pack.pack));
        let reply = view::cards::homebrew::added(&title, by, &pack.pack, self.library(), sample);
        let text = self.app.store.write_file(draft, stored.text.as_bytes()).await?;
        if replaced.is_some() {
            draft.remove_pack(name);
        }
        draft.put_pack(name, &stored.file, text);
        Ok(reply)
    }

    /// A roll on the first table that could have been read in another way, or else on the first of all.
    fn sample_roll<'p>(&self, pack: &'p Pack) -> Option<(&'p Table, Reading)> {
        let noted = pack.notes.first().and_then(|(key, _)| pack.tables.get(key));
        let table = noted.or_else(|| pack.tables.values().next())?;
        let (library, mut dice) = (Library { base: self.library().base, server: Some(pack) }, (self.app.dice)());
        Some((table, library.roll(&table.key, &mut Tray::new(dice.as_mut(), Vec::new()))?))
    }

    pub(super) async fn remove_pack(&self, draft: &mut Draft, typed: &str) -> Result<Reply, HandlerError> {
        self.may_change_homebrew(&draft.saved().game).await?;
        let listed = &self.packs.listed;
        let pack =
            search::named(typed, listed, |pack| &pack.name).or_else(|| search::named(typed, listed, |pack| &pack.file));
        let name = &pack.ok_or_else(|| Refusal::Unlisted(Listing::Pack, typed.to_owned()))?.name;
        draft.remove_pack(name);
        Ok(view::cards::homebrew::removed(&self.request.actor.name, name))
    }
}
