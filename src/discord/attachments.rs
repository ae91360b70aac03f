//! Downloads the files that players attach to commands, within a limit on memory.

use std::time::Duration;

use reqwest::Url;
use serenity::all::Attachment;
use tokio::sync::{Semaphore, SemaphorePermit};

use super::RestClient;
use crate::app::{LockGuard, Locks};
use crate::commands::Upload;
use crate::i18n::t;
use crate::text_file::{self, UPLOAD_LIMIT};
use crate::view::{self, Reply};

/// The most bytes of uploads that are in memory at once.
const MEMORY_BUDGET: usize = 4 * UPLOAD_LIMIT;

type UploadPermit<'a> = (LockGuard<'a>, SemaphorePermit<'a>);

pub(super) struct Downloader {
    rest: RestClient,
    /// One download at a time for each server, so that no server can use the whole budget.
    servers: Locks,
    memory: Semaphore,
}

impl Downloader {
    pub(super) fn new(rest: &RestClient) -> Self {
        Self { rest: rest.clone(), servers: Locks::default(), memory: Semaphore::new(MEMORY_BUDGET) }
    }

    /// Keep the permit for as long as the file is in memory.
    pub(super) async fn fetch(&self, file: &Attachment, scope: u64) -> Result<(Upload, UploadPermit<'_>), Reply> {
        let refuse = |why: String| view::refusal::failure::bad_file(&file.filename, &why);
        if file.size as usize > UPLOAD_LIMIT {
            return Err(refuse(t!(discord_upload_too_large, limit = UPLOAD_LIMIT >> 20)));
        }
        let waiting = async {
            let server = self.servers.lock(scope).await;
            self.memory.acquire_many(file.size).await.ok().map(|memory| (server, memory))
        };
        let Ok(Some(permit)) = tokio::time::timeout(Duration::from_secs(30), waiting).await else {
            return Err(view::refusal::failure::busy());
        };
        let url = match (Url::parse(&file.url), &self.rest.proxy) {
            (Ok(url), Some(_)) => format!("{}{}?{}", self.rest.base_url(), url.path(), url.query().unwrap_or_default()),
            _ => file.url.clone(),
        };
        let request = self.rest.client.get(url.trim_end_matches('?')).timeout(Duration::from_secs(30));
        let bytes = text_file::download(request).await.map_err(|error| {
            tracing::warn!(%error, "an attachment could not be fetched");
            refuse(t!(discord_upload_not_fetched))
        })?;
        Ok((Upload { name: file.filename.clone(), bytes: bytes.into() }, permit))
    }
}
