//! `Add to journal` and mentions, as Discord sends them.

use serde_json::{Value, json};

use crate::database::in_a_site;
use crate::erasure::{forget, on_disk};
use crate::loopback::{Channel, Sent, until};

/// Adds a post of the channel's player, in which `fields` replace the usual ones.
async fn add(channel: &Channel, fields: Value) -> Sent {
    let mut post = json!({
        "id": "7", "channel_id": channel.id, "author": channel.player, "content": "Mind the step.",
        "timestamp": "2026-01-01T00:00:00Z", "tts": false, "mention_everyone": false, "mentions": [],
        "mention_roles": [], "attachments": [], "embeds": [], "pinned": false, "type": 0,
    });
    post.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    let resolved = json!({ "messages": { "7": post } });
    let data = json!({ "id": "1", "name": "Add to journal", "type": 3, "target_id": "7", "resolved": resolved });
    channel.send(2, data).result().await
}

#[tokio::test]
async fn a_webhooks_post_keeps_its_name_and_is_erased_with_whoever_added_it() {
    let (bot, ash) = in_a_site().await;
    let (birch, wren) = (ash.by(1, "Birch"), json!({ "id": "55", "username": "Old Wren", "bot": true }));
    assert!(!add(&birch, json!({ "author": wren })).await.has("Added to the journal"));
    let added = add(&birch, json!({ "author": wren, "webhook_id": "55" })).await;
    assert!(added.has("Added to the journal") && added.has("**Old Wren:** Mind the step."), "{}", added.body);
    assert!(on_disk(&bot, "Old Wren"));
    forget(&birch).await;
    until("the post to be erased", || !on_disk(&bot, "Old Wren") && !on_disk(&bot, "Mind the step")).await;
}

#[tokio::test]
async fn someone_who_is_only_mentioned_has_their_name_until_they_are_erased() {
    let (bot, ash) = in_a_site().await;
    let zed = ash.by(7, "Zed \"the\" Bold");
    let id = zed.player["id"].as_str().unwrap();
    let posted = add(&ash, json!({ "content": format!("I wave to <@{id}>."), "mentions": [zed.player] })).await;
    assert!(posted.has("I wave to Zed the Bold."), "{}", posted.body);
    let mut note = ash.command_data("note", &json!({ "text": format!("<@{id}> waves back.") }));
    note["resolved"]["users"][id] = zed.player.clone();
    assert!(ash.send(2, note).result().await.has("Zed the Bold waves back."));
    let longest = format!("<@{id}> {}", "x".repeat(4000 - id.len() - 4));
    assert!(add(&ash, json!({ "content": longest, "mentions": [zed.player] })).await.has("Added to the journal"));

    forget(&zed).await;
    until("the name to be erased", || !on_disk(&bot, "the Bold") && !on_disk(&bot, id)).await;
    let kept = ash.export().await.to_string();
    assert!(kept.contains("I wave to Someone.") && kept.contains("Someone waves back."), "{kept}");
}
