//! Gives the application the emoji that it lacks.

use reqwest::Method;
use serde::Deserialize;
use serde_json::json;
use serenity::all::{CreateAttachment, EmojiId};

use super::Access;
use super::application::Application;
use super::rest::{Failure, PAUSES_AFTER_REFUSAL, persist};
use crate::app::App;
use crate::view::emoji::Emoji;

/// serenity's `Emoji` includes the uploader, and refuses some legal users (see `tests/binary/glyphs.rs`).
#[derive(Deserialize)]
pub(super) struct Uploaded {
    id: EmojiId,
    pub name: String,
}

/// Goes on until all are uploaded. Meanwhile replies use text for those that are missing.
pub(super) async fn provide(access: &Access, application: &Application, app: &App) {
    let (mut pause, longest) = PAUSES_AFTER_REFUSAL;
    // Each round lists the emoji again: an upload that seemed to fail may have arrived, and its repeat is then refused.
    while let Err(error) = upload_missing(access, application, app).await {
        tracing::warn!("ticks or dice will be shown as text until the next try, in {pause:?}: {error}");
        tokio::time::sleep(pause).await;
        pause = (pause * 2).min(longest);
    }
}

pub(super) async fn list(access: &Access, application: &Application) -> Result<Vec<Uploaded>, Failure> {
    #[derive(Deserialize)]
    struct List {
        items: Vec<Uploaded>,
    }
    let list: List = access.get(&path(application)).await?;
    Ok(list.items)
}

fn path(application: &Application) -> String {
    format!("/applications/{}/emojis", application.id)
}

async fn upload_missing(access: &Access, application: &Application, app: &App) -> anyhow::Result<()> {
    let explain = |failure: Failure| anyhow::anyhow!(failure.in_full());
    let listed = persist("list the emoji", async || list(access, application).await).await.map_err(explain)?;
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
        let post = async || access.send(Method::POST, &path(application), &upload).await;
        let made: Uploaded = persist("upload an emoji", post).await.map_err(explain)?;
        app.change_glyphs(|glyphs| glyphs.add_emoji(emoji, made.id.get()));
    }
    tracing::info!(uploaded = missing.len(), "emoji ready");
    Ok(())
}
