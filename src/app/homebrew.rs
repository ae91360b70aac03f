//! Adding and removing a server's packs.

use std::collections::HashSet;

use super::{Context, Stop};
use crate::commands::Upload;
use crate::content::{Pack, PackError, Use, homebrew};
use crate::rules::{Game, Limit, Listing, Refusal};
use crate::search;
use crate::store::{Db, StoredPack};
use crate::text_file::UPLOAD_LIMIT;
use crate::values::{Name, fold};
use crate::view::{self, Reply};

/// An upload that has passed every check that needs no database.
pub(super) struct CheckedPack {
    stored: StoredPack,
    summary: String,
    entries: HashSet<String>,
}

pub(super) fn check(upload: &Upload, beneath: &Pack, purpose: Use) -> Result<CheckedPack, PackError> {
    let (pack, text) = homebrew::read(&upload.bytes, beneath, purpose)?;
    let stem = upload.name.rsplit_once('.').map_or(upload.name.as_str(), |(stem, _)| stem);
    let [name, file] =
        [pack.title.as_deref().unwrap_or(stem), &upload.name].map(|text| Name::clipped(text).to_string());
    Ok(CheckedPack {
        stored: StoredPack { name, file, text },
        summary: pack.summary(),
        entries: pack.entries().collect(),
    })
}

impl Context {
    pub(super) async fn add_pack(&self, db: &mut Db<'_>, game: &Game, pack: &CheckedPack) -> Result<Reply, Stop> {
        self.may_destroy(game)?;
        let (scope, mut stored) = (self.request.place.scope(), pack.stored.clone());
        let replaced = self.packs.listed.iter().find(|other| fold(&other.name) == fold(&stored.name));
        stored.name = replaced.map_or(stored.name, |other| other.name.clone());
        let mut others = self.packs.listed.iter().filter(|other| other.name != stored.name);
        if let Some((other, entry)) =
            others.find_map(|other| Some((other, other.entries.intersection(&pack.entries).next()?)))
        {
            let cause = format!("the pack \"{}\" has it already; remove that pack, or rename this entry", other.name);
            return Ok(view::trouble::bad_file(&stored.file, &PackError::new(entry, cause)));
        }
        let (count, bytes) = db.other_packs(scope, &stored.name).await?;
        Limit::Packs.allow(count)?;
        if bytes + stored.text.len() > UPLOAD_LIMIT {
            return Ok(view::trouble::bad_file(
                &stored.file,
                &"with it, this server's packs would pass their limit of 8 MiB in all",
            ));
        }
        db.put_pack(scope, &stored).await?;
        Ok(view::homebrew::added(&self.request.actor.name, &stored.name, &pack.summary, replaced.is_some()))
    }

    pub(super) async fn remove_pack(&self, db: &mut Db<'_>, game: &Game, typed: &str) -> Result<Reply, Stop> {
        self.may_destroy(game)?;
        let listed = &self.packs.listed;
        let pack =
            search::named(typed, listed, |pack| &pack.name).or_else(|| search::named(typed, listed, |pack| &pack.file));
        let name = &pack.ok_or_else(|| Refusal::Unlisted(Listing::Pack, typed.to_owned()))?.name;
        db.remove_pack(self.request.place.scope(), name).await?;
        Ok(view::homebrew::removed(&self.request.actor.name, name))
    }
}
