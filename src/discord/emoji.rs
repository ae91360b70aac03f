//! Draws and uploads whichever [application emoji] are missing: progress boxes and dice. Until an emoji has been
//! uploaded, replies use text in its place.
//!
//! [application emoji]: https://discord.com/developers/docs/resources/emoji#emoji-object-applicationowned-emoji

use reqwest::Method;
use serde::Deserialize;
use serde_json::json;
use serenity::all::{CreateAttachment, EmojiId};

use super::application::Application;
use super::rest::{DELAYS_AFTER_REFUSAL, RestClient, RestError, retry_with_backoff};
use crate::app::App;
use crate::view::emoji::Emoji;

/// serenity's `Emoji` includes the uploader, and refuses some legal users (see `tests/binary/glyphs.rs`).
#[derive(Deserialize)]
pub(super) struct ApplicationEmoji {
    id: EmojiId,
    pub name: String,
}

/// Returns when all have been uploaded.
pub(super) async fn upload_with_retries(rest: &RestClient, application: &Application, app: &App) {
    let (mut pause, longest) = DELAYS_AFTER_REFUSAL;
    // Each round lists the emoji again: an upload that seemed to fail may have arrived, and its repeat is then refused.
    while let Err(error) = upload_missing(rest, application, app).await {
        tracing::warn!("ticks or dice will be shown as text until the next try, in {pause:?}: {error}");
        tokio::time::sleep(pause).await;
        pause = (pause * 2).min(longest);
    }
}

pub(super) async fn list(rest: &RestClient, application: &Application) -> Result<Vec<ApplicationEmoji>, RestError> {
    #[derive(Deserialize)]
    struct List {
        items: Vec<ApplicationEmoji>,
    }
    Ok(rest.get::<List>(&path(application)).await?.items)
}

fn path(application: &Application) -> String {
    format!("/applications/{}/emojis", application.id)
}

async fn upload_missing(rest: &RestClient, application: &Application, app: &App) -> anyhow::Result<()> {
    let explain = |error: RestError| anyhow::anyhow!(error.with_discord_message());
    let listed = retry_with_backoff("list the emoji", async || list(rest, application).await).await.map_err(explain)?;
    let mut missing = Vec::new();
    for emoji in Emoji::all() {
        let name = emoji.name();
        match listed.iter().find(|listed| listed.name == name) {
            Some(listed) => app.change_glyphs(|glyphs| glyphs.add_emoji(emoji, listed.id.get())),
            None => missing.push(emoji),
        }
    }
    for &emoji in &missing {
        let png = tokio::task::spawn_blocking(move || emoji.png()).await??;
        let upload = json!({ "name": emoji.name(), "image": CreateAttachment::bytes(png, "").to_base64() });
        let post = async || rest.send(Method::POST, &path(application), &upload).await;
        let made: ApplicationEmoji = retry_with_backoff("upload an emoji", post).await.map_err(explain)?;
        app.change_glyphs(|glyphs| glyphs.add_emoji(emoji, made.id.get()));
    }
    tracing::info!(uploaded = missing.len(), "emoji ready");
    Ok(())
}
