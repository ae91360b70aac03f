//! Reads a request's file before its game's lock is taken, and off the async threads.

use std::sync::Arc;

use super::state::App;
use super::studio::off_thread;
use super::{archive, homebrew};
use crate::commands::{Homebrew, Import, Intent, Upload};
use crate::rules::Campaign;
use crate::store::{Place, StoreError};
use crate::view::{self, Reply};

pub(super) enum Parsed {
    Pack(homebrew::CheckedPack),
    Game(Box<Campaign>),
}

impl App {
    /// The inner error is the refusal of a bad file.
    pub(super) async fn parse_upload(
        &self,
        intent: &Intent,
        place: Place,
    ) -> Result<Result<Option<Parsed>, Reply>, StoreError> {
        let upload = match *intent {
            Intent::Homebrew(Homebrew::Add(ref upload)) | Intent::Import(Import::File(ref upload)) => {
                Some(upload.clone())
            }
            Intent::Import(Import::Confirmed(id)) => {
                let staged = self.store.reader().await?.staged(place.game, id).await?;
                staged.map(|bytes| Upload { name: "the file".to_owned(), bytes: bytes.into() })
            }
            _ => None,
        };
        let Some(upload) = upload else { return Ok(Ok(None)) };
        let (is_game, content, purpose) =
            (matches!(intent, Intent::Import(_)), Arc::clone(&self.content), self.purpose);
        let _lock = self.parsing.lock().await;
        let name = upload.name.clone();
        let parsed = off_thread(move || match is_game {
            true => archive::read(&upload.bytes)
                .map(|campaign| Parsed::Game(Box::new(campaign)))
                .map_err(|error| error.to_string()),
            false => homebrew::check(&upload, &content, purpose).map(Parsed::Pack).map_err(|error| error.to_string()),
        });
        Ok(parsed.await?.map(Some).map_err(|fault| view::refusal::trouble::bad_file(&name, &fault)))
    }
}
