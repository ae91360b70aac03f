//! `/map`: which site is drawn, from which entries.

use super::context::Context;
use super::halt::Halt;
use crate::rules::{Gone, Refusal};
use crate::store::{Reader, Saved, StoreError};
use crate::values::Id;
use crate::view::{self, Response};

impl Context<'_> {
    pub(super) async fn map(
        &self,
        reader: &mut Reader,
        saved: &Saved,
        id: Option<Id>,
        part: Option<usize>,
    ) -> Result<Response, Halt> {
        let (book, active) = (saved.book, saved.game.site.as_ref());
        let set_aside = reader.sites(book).await?;
        let mut sites = active.into_iter().chain(&set_aside);
        let site = match id {
            Some(id) => sites.find(|site| site.id == id).ok_or(Refusal::Stale(Gone::Site))?,
            None => active.or(set_aside.iter().max_by_key(|site| site.attempt)).ok_or(Refusal::NothingToMap)?,
        };
        let (is_active, journal, site) =
            (Some(site) == active, reader.journal(book, Some(site.id)).await?, site.clone());
        let limit = self.request.file_limit;
        Ok(self.app.studio.commission("map", saved.id, move || {
            let drawn =
                view::map::picture::reply(&site, is_active, &journal.parse()?, part).map_err(StoreError::Other)?;
            Ok(view::export::transfer::within(drawn, limit))
        })?)
    }
}
