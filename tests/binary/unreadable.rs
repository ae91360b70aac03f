//! A game that cannot be read or written fails alone, and can still be erased.

use futures_util::future::join_all;
use serde_json::json;
use sqlx::SqliteConnection;

use crate::database::{in_a_site, meddler, sql};
use crate::loopback::{Bot, Channel, Sent};

/// Rolls at ten healthy tables and, in their midst, at `faulty`, while a lock makes their writes wait for one another.
async fn roll_among_healthy_tables(bot: &Bot, other: &mut SqliteConnection, faulty: &Channel) -> Sent {
    let mut tables: Vec<Channel> = (0..10).map(|_| bot.discord.channel()).collect();
    join_all(tables.iter().map(|table| table.enter("epic"))).await;
    sql(other, "BEGIN IMMEDIATE").await;
    tables.insert(5, faulty.clone());
    let mut rolls: Vec<_> = tables.iter().map(Channel::begin_mark).collect();
    // By the time that this is answered, the rolls have been taken up.
    assert_eq!(tables[10].ticks().await, Some(0));
    sql(other, "ROLLBACK").await;

    let mut answers = join_all(rolls.iter_mut().map(|roll| roll.next())).await;
    let (_, failure) = (tables.remove(5), answers.remove(5));
    for (table, answer) in tables.iter().zip(answers) {
        assert_eq!((answer.ticks(), table.ticks().await), (Some(1), Some(1)), "{}", answer.body);
    }
    failure
}

async fn state(other: &mut SqliteConnection, channel: &Channel) -> Option<String> {
    sqlx::query_scalar("SELECT state FROM games WHERE id = ?").bind(&channel.id).fetch_optional(other).await.unwrap()
}

/// Whether these bytes are anywhere in the database's files.
fn is_on_disk(bot: &Bot, words: &str) -> bool {
    let files = ["delvebot.db", "delvebot.db-wal"].map(|name| std::fs::read(bot.path(name)).unwrap_or_default());
    String::from_utf8_lossy(&files.concat()).contains(words)
}

#[tokio::test]
async fn an_unreadable_game_fails_alone_in_its_batch() {
    let (bot, faulty) = in_a_site().await;
    let mut other = meddler(&bot).await;
    sql(&mut other, "UPDATE games SET state = '{broken'").await;
    let failure = roll_among_healthy_tables(&bot, &mut other, &faulty).await;
    assert!(failure.is_private() && failure.has("cannot be read"), "{}", failure.body);
    assert_eq!(state(&mut other, &faulty).await.unwrap(), "{broken");
}

#[tokio::test]
async fn a_write_that_sqlite_refuses_fails_alone_in_its_batch() {
    let (bot, faulty) = in_a_site().await;
    let mut other = meddler(&bot).await;
    let before = faulty.export().await;
    let trigger = "CREATE TRIGGER fail AFTER UPDATE ON games WHEN new.id = GAME BEGIN SELECT raise(ABORT, 'no'); END";
    sql(&mut other, &trigger.replace("GAME", &faulty.id)).await;
    let failure = roll_among_healthy_tables(&bot, &mut other, &faulty).await;
    assert!(failure.is_private() && failure.has("Nothing was changed"), "{}", failure.body);
    assert_eq!(faulty.export().await, before);
}

#[tokio::test]
async fn a_player_is_erased_from_an_unreadable_game_and_from_their_others() {
    let (mut bot, faulty) = in_a_site().await;
    let healthy = bot.discord.channel();
    for channel in [&faulty, &healthy] {
        channel.by(1, "Quillon").command("note", json!({ "text": "My own secret." })).await;
        channel.command("note", json!({ "text": "This stays." })).await;
    }
    let mut other = meddler(&bot).await;
    sql(&mut other, &format!("UPDATE games SET state = json_set(state, '$.supply', 99) WHERE id = {}", faulty.id))
        .await;

    let quillon = faulty.by(1, "Quillon");
    let question = quillon.command("forget me", json!({})).await;
    let answer = quillon.press(&question, "Yes").await;
    assert!(answer.has("Partly forgotten") && answer.has("from 1 game"), "{}", answer.body);

    sql(&mut other, "UPDATE games SET state = json_set(state, '$.supply', 5)").await;
    for channel in [&faulty, &healthy] {
        assert!(channel.export().await.to_string().contains("This stays."));
    }
    bot.stop("KILL").await;
    assert!(is_on_disk(&bot, "This stays.") && !is_on_disk(&bot, "Quillon") && !is_on_disk(&bot, "My own secret."));
}

#[tokio::test]
async fn a_game_that_is_not_even_json_is_erased_by_a_moderator_alone() {
    let (mut bot, mut channel) = in_a_site().await;
    let mut other = meddler(&bot).await;
    sql(&mut other, "UPDATE games SET state = substr(state, 2)").await;
    assert!(channel.command("forget game", json!({})).await.has("Manage Messages"));

    channel.permissions = Some(1 << 13);
    let question = channel.command("forget game", json!({})).await;
    channel.press(&question, "Yes").await;
    assert_eq!(state(&mut other, &channel).await, None);
    assert!(!channel.command("note", json!({ "text": "A new start." })).await.is_private());
    bot.stop("KILL").await;
    assert!(!is_on_disk(&bot, "Grey Howe"));
}
