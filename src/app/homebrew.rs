//! Adding and removing a server's packs.

use std::collections::HashSet;

use super::context::Context;
use super::halt::Halt;
use crate::commands::Upload;
use crate::content::{Pack, PackError, Use, homebrew};
use crate::rules::{Limit, Listing, Refusal};
use crate::search;
use crate::store::{Draft, StoredPack};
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
    crate::rules::ability::check::pack(&pack)?;
    let stem = upload.name.rsplit_once('.').map_or(upload.name.as_str(), |(stem, _)| stem);
    let [name, file] =
        [pack.title.as_deref().unwrap_or(stem), &upload.name].map(|text| Name::clipped(text).to_string());
    Ok(CheckedPack {
        stored: StoredPack { name, file, text },
        summary: pack.summary(),
        entries: pack.entries().collect(),
    })
}

impl Context<'_> {
    pub(super) async fn add_pack(&self, draft: &mut Draft, pack: &CheckedPack) -> Result<Reply, Halt> {
        self.may_destroy(&draft.saved().game)?;
        let (scope, mut stored) = (self.request.place.scope(), pack.stored.clone());
        let replaced = self.packs.listed.iter().find(|other| fold(&other.name) == fold(&stored.name));
        stored.name = replaced.map_or(stored.name, |other| other.name.clone());
        let mut others = self.packs.listed.iter().filter(|other| other.name != stored.name);
        if let Some((other, entry)) =
            others.find_map(|other| Some((other, other.entries.intersection(&pack.entries).next()?)))
        {
            let cause = format!("the pack \"{}\" has it already; remove that pack, or rename this entry", other.name);
            return Ok(view::refusal::trouble::bad_file(&stored.file, &PackError::new(entry, cause)));
        }
        let (count, bytes) = self.app.store.other_packs(scope, &stored.name).await?;
        Limit::Packs.allow(count)?;
        if bytes + stored.text.len() > UPLOAD_LIMIT {
            return Ok(view::refusal::trouble::bad_file(
                &stored.file,
                &"with it, this server's packs would pass their limit of 8 MiB in all",
            ));
        }
        let reply =
            view::cards::homebrew::added(&self.request.actor.name, &stored.name, &pack.summary, replaced.is_some());
        draft.put_pack(stored);
        Ok(reply)
    }

    pub(super) fn remove_pack(&self, draft: &mut Draft, typed: &str) -> Result<Reply, Halt> {
        self.may_destroy(&draft.saved().game)?;
        let listed = &self.packs.listed;
        let pack =
            search::named(typed, listed, |pack| &pack.name).or_else(|| search::named(typed, listed, |pack| &pack.file));
        let name = &pack.ok_or_else(|| Refusal::Unlisted(Listing::Pack, typed.to_owned()))?.name;
        draft.remove_pack(name);
        Ok(view::cards::homebrew::removed(&self.request.actor.name, name))
    }
}
