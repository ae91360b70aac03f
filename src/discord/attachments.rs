//! Fetches the files that players attach.

use std::time::Duration;

use reqwest::Url;
use serenity::all::Attachment;
use tokio::sync::{Semaphore, SemaphorePermit};

use super::Access;
use crate::app::{LockGuard, Locks};
use crate::commands::Upload;
use crate::i18n::t;
use crate::text_file::{self, UPLOAD_LIMIT};
use crate::view::{self, Reply};

/// The bytes of uploads that are held at once.
const ROOM: usize = 4 * UPLOAD_LIMIT;

type Turn<'a> = (LockGuard<'a>, SemaphorePermit<'a>);

pub(super) struct Fetcher {
    access: Access,
    /// A server sends one file at a time, so that it cannot take all the room.
    servers: Locks,
    room: Semaphore,
}

impl Fetcher {
    pub(super) fn new(access: &Access) -> Self {
        Self { access: access.clone(), servers: Locks::default(), room: Semaphore::new(ROOM) }
    }

    /// The turn is to be held for as long as the file is.
    pub(super) async fn fetch(&self, file: &Attachment, scope: u64) -> Result<(Upload, Turn<'_>), Reply> {
        let refuse = |why: String| view::refusal::failure::bad_file(&file.filename, &why);
        if file.size as usize > UPLOAD_LIMIT {
            return Err(refuse(t!(discord_upload_too_large, limit = UPLOAD_LIMIT >> 20)));
        }
        let waiting = async {
            let server = self.servers.lock(scope).await;
            self.room.acquire_many(file.size).await.ok().map(|room| (server, room))
        };
        let Ok(Some(turn)) = tokio::time::timeout(Duration::from_secs(30), waiting).await else {
            return Err(view::refusal::failure::busy());
        };
        let url = match (Url::parse(&file.url), &self.access.proxy) {
            (Ok(url), Some(_)) => format!("{}{}?{}", self.access.base(), url.path(), url.query().unwrap_or_default()),
            _ => file.url.clone(),
        };
        let bytes =
            text_file::download(self.access.client.get(url.trim_end_matches('?')).timeout(Duration::from_secs(30)))
                .await
                .map_err(|error| {
                    tracing::warn!(%error, "an attachment could not be fetched");
                    refuse(t!(discord_upload_not_fetched))
                })?;
        Ok((Upload { name: file.filename.clone(), bytes: bytes.into() }, turn))
    }
}
