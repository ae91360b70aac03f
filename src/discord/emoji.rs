//! Gives the application the emoji that it lacks.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::json;
use serenity::all::Http;

use super::access::persist;
use crate::app::App;
use crate::view::emoji::Emoji;

/// Replies use text until this is done, and for whatever Discord refuses.
pub(super) async fn provide(http: &Http, app: &App) {
    if let Err(error) = upload_missing(http, app).await {
        tracing::warn!("ticks or dice will be shown as text: {error}");
    }
}

async fn upload_missing(http: &Http, app: &App) -> anyhow::Result<()> {
    let listed = persist("list the emoji", async || http.get_application_emojis().await).await?;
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
        let image = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png));
        let upload = json!({ "name": emoji.name(), "image": image });
        let made = persist("upload an emoji", async || http.create_application_emoji(&upload).await).await?;
        app.change_glyphs(|glyphs| glyphs.add_emoji(emoji, made.id.get()));
    }
    tracing::info!(uploaded = missing.len(), "emoji ready");
    Ok(())
}
