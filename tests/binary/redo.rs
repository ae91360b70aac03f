//! `/redo`, which puts back what `/undo` took.

use serde_json::json;

use crate::database::in_a_site;
use crate::loopback::Channel;

async fn undo(channel: &Channel) {
    assert!(channel.command("undo", json!({})).await.has("Undone"));
}

async fn redo(channel: &Channel) {
    let answer = channel.command("redo", json!({})).await;
    assert!(answer.has("Redone") && !answer.is_private(), "{}", answer.body);
}

async fn assert_nothing_to_redo(channel: &Channel) {
    let before = channel.export().await;
    let answer = channel.command("redo", json!({})).await;
    assert!(answer.has("Nothing to redo") && answer.is_private(), "{}", answer.body);
    assert_eq!(channel.export().await, before);
}

#[tokio::test]
async fn each_undone_action_is_put_back_in_order_with_its_sites_and_journal() {
    let (_bot, channel) = in_a_site().await;
    assert_nothing_to_redo(&channel).await;
    let mut states = vec![channel.export().await];
    for (command, options) in [
        ("delve", json!({ "approach": "shadow", "stat": 2, "dice": "4 3 9 50 30" })),
        ("note", json!({ "text": "The lintel is warm." })),
        ("site leave", json!({})),
    ] {
        assert!(!channel.command(command, options).await.is_private());
        states.push(channel.export().await);
    }
    for state in states.iter().rev().skip(1) {
        undo(&channel).await;
        assert_eq!(channel.export().await, *state);
    }
    for state in &states[1..] {
        redo(&channel).await;
        assert_eq!(channel.export().await, *state);
    }
    assert_nothing_to_redo(&channel).await;
    undo(&channel).await;
    assert_eq!(channel.export().await, states[2]);
}

#[tokio::test]
async fn another_action_ends_the_chance_and_a_refused_one_does_not() {
    let (_bot, channel) = in_a_site().await;
    channel.begin_mark().next().await;
    undo(&channel).await;
    assert!(channel.command("delve", json!({ "approach": "edge", "stat": 2, "dice": "7" })).await.is_private());
    redo(&channel).await;
    assert_eq!(channel.ticks().await, Some(1));

    undo(&channel).await;
    channel.by(1, "Birch").command("note", json!({ "text": "We wait." })).await;
    assert_nothing_to_redo(&channel).await;
    undo(&channel).await;
    redo(&channel).await;
    assert_nothing_to_redo(&channel).await;
    assert_eq!(channel.ticks().await, Some(0));
}

#[tokio::test]
async fn it_outlasts_a_kill() {
    let (mut bot, channel) = in_a_site().await;
    channel.begin_mark().next().await;
    let marked = channel.export().await;
    undo(&channel).await;
    bot.stop("KILL").await;
    bot.start().await;
    assert_eq!(channel.ticks().await, Some(0));
    redo(&channel).await;
    assert_eq!(channel.export().await, marked);
}

#[tokio::test]
async fn an_undone_import_outlasts_upkeep_and_is_put_back_whole() {
    let (mut bot, channel) = in_a_site().await;
    let own = channel.export().await;
    let file = include_bytes!("../fixtures/format-1.json").to_vec();
    let question = channel.command("import", json!({ "file": ["game.json", file] })).await;
    channel.press(&question, "Yes").await;
    let imported = channel.export().await;
    assert_eq!(imported["sites"][0]["name"], "Grey Howe");
    undo(&channel).await;
    assert_eq!(channel.export().await, own);

    bot.stop("TERM").await;
    let store = delvebot::store::Store::open(&bot.path("delvebot.db")).await.unwrap();
    store.finish_erasing(None, i64::MAX).await.unwrap();
    store.close().await;
    bot.start().await;
    redo(&channel).await;
    assert_eq!(channel.export().await, imported);
    undo(&channel).await;
    assert_eq!(channel.export().await, own);
}
