//! Replies that Discord loses, refuses or accepts slowly.

use std::time::Duration;

use serde_json::json;

use crate::database::in_a_site;
use crate::loopback::{Bot, Channel, Mishap, Sent, until};
use crate::strangers::manager;

const PUBLIC_THREAD: u8 = 11;
const PRIVATE_THREAD: u8 = 12;

/// Writes a note whose reply never reaches Discord.
async fn lose_note(bot: &Bot, channel: &Channel, text: &str) {
    let held = || bot.log().matches("a lost result will be shown").count();
    let before = held();
    bot.discord.state().mishaps.push_back(Mishap::Answer(404, json!({ "code": 10062 })));
    let _lost = channel.begin("note", json!({ "text": text }));
    until("the result to be held", || held() > before).await;
}

async fn note(channel: &Channel) -> Sent {
    channel.command("note", json!({ "text": "Onward" })).await
}

#[tokio::test]
async fn the_next_public_reply_of_a_game_begins_with_the_results_that_were_lost() {
    let (bot, channel) = in_a_site().await;
    lose_note(&bot, &channel, "Amber").await;
    lose_note(&bot, &channel, "Basalt").await;
    assert!(!note(&bot.discord.channel()).await.has("Amber"));
    assert!(!channel.command("help", json!({})).await.has("Amber"));
    let next = note(&channel).await;
    for (index, text) in ["Amber", "Basalt", "Onward"].into_iter().enumerate() {
        assert!(next.message()["embeds"][index].to_string().contains(text), "{}", next.body);
    }
    assert!(!note(&channel).await.has("Amber"));
}

#[tokio::test]
async fn a_lost_result_follows_its_game_but_never_leaves_a_private_thread() {
    let (bot, channel) = in_a_site().await;
    let [public, private, apart] = [PUBLIC_THREAD, PRIVATE_THREAD, PUBLIC_THREAD].map(|kind| channel.child(kind));
    apart.command("campaign leave", json!({})).await;
    for thread in [&public, &private] {
        manager(thread).command("campaign join", json!({})).await;
    }
    lose_note(&bot, &private, "Amber").await;
    lose_note(&bot, &public, "Basalt").await;
    assert!(!note(&apart).await.has("Basalt"));
    let next = note(&channel).await;
    assert!(next.has("Basalt") && !next.has("Amber"), "{}", next.body);
    assert!(note(&private).await.has("Amber"));
}

#[tokio::test]
async fn a_lost_result_is_erased_with_its_player_or_its_game() {
    let (bot, elsewhere) = in_a_site().await;
    let elsewhere = elsewhere.by(1, "Birch");
    lose_note(&bot, &elsewhere, "Basalt").await;
    for command in ["forget me", "forget game"] {
        let channel = manager(&bot.discord.channel());
        lose_note(&bot, &channel, "Amber").await;
        let question = channel.command(command, json!({})).await;
        assert!(!channel.press(&question, "Yes").await.has("Amber"));
        assert!(!note(&channel).await.has("Amber"));
    }
    assert!(note(&elsewhere).await.has("Basalt"));
}

#[tokio::test]
async fn a_refused_reply_is_given_in_private_as_plain_text() {
    let (bot, channel) = in_a_site().await;
    let fault = json!({ "_errors": [{ "code": "BASE_TYPE_BAD", "message": "Amber is not allowed" }] });
    let refusal = Mishap::Answer(400, json!({ "code": 50035, "errors": { "embeds": { "0": { "title": fault } } } }));
    for (refusals, keeps_text) in [(1, true), (2, false)] {
        bot.discord.state().mishaps.extend(vec![refusal.clone(); refusals]);
        let fallback = channel.command("note", json!({ "text": "Amber" })).await;
        let text = fallback.message()["content"].as_str().unwrap();
        assert!(
            fallback.is_private() && text.contains("has counted") && text.contains("Amber") == keeps_text,
            "{text}"
        );
    }
    assert!(!note(&channel).await.has("Amber"));
    let log = bot.log();
    assert!(log.contains("embeds.0.title: BASE_TYPE_BAD") && !log.contains("Amber"), "{log}");
}

#[tokio::test]
async fn a_first_response_that_is_accepted_slowly_is_followed_by_its_edit() {
    let (bot, channel) = in_a_site().await;
    bot.discord.state().mishaps.push_back(Mishap::Slow(Duration::from_secs(2)));
    let mut map = channel.begin("map", json!({}));
    assert_eq!(map.next().await.body["type"], 5);
    assert!(map.next().await.file.is_some());
}

#[tokio::test]
async fn a_first_response_carries_the_file_that_it_lists() {
    let (_bot, channel) = in_a_site().await;
    // Only the first table covers its die. The others are left out, and are too many to list in the message.
    let table = |number: u32| {
        let table = json!({
            "_id": format!("oracle_rollable:gaps/all/table{number}"), "name": format!("Table {number}"), "dice": "1d10",
            "type": "oracle_rollable", "oracle_type": "table_text", "rows": [{ "roll": { "min": number, "max": 10 }, "text": "Moss" }],
        });
        (format!("table{number}"), table)
    };
    let tables: serde_json::Map<_, _> = (1..10).map(table).collect();
    let pack = json!({
        "_id": "gaps", "type": "expansion", "ruleset": "classic", "datasworn_version": "0.2.0", "title": "Gaps",
        "license": "https://creativecommons.org/licenses/by/4.0",
        "oracles": { "all": { "name": "All", "type": "oracle_collection", "oracle_type": "tables", "contents": tables } },
    });
    let added = manager(&channel).begin_upload("homebrew add", "gaps.json", pack.to_string().as_bytes()).result().await;
    assert!(added.message()["attachments"][0].is_object() && added.file.is_some(), "{}", added.body);
}
