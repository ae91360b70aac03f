//! Kills, races, and a database that will not take a write.

use std::sync::Arc;
use std::sync::atomic::{AtomicI32, Ordering};
use std::time::{Duration, Instant};

use delvebot::store::Store;
use futures_util::FutureExt;
use futures_util::future::join_all;
use serde_json::json;
use sqlx::{AssertSqlSafe, Connection, SqliteConnection};

use crate::loopback::{Bot, Channel, until};

/// Another process with the bot's database open.
pub async fn meddler(bot: &Bot) -> SqliteConnection {
    SqliteConnection::connect(&format!("sqlite:{}", bot.path("delvebot.db").display())).await.unwrap()
}

pub async fn sql(connection: &mut SqliteConnection, sql: &str) {
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(connection).await.unwrap();
}

pub async fn in_a_site() -> (Bot, Channel) {
    let bot = Bot::started().await;
    let channel = bot.discord.channel();
    channel.enter("epic").await;
    (bot, channel)
}

/// The roll is refused in private with a reference that the log repeats, and nothing of it is stored.
async fn assert_fails(bot: &Bot, channel: &Channel, cause: &str) {
    let before = channel.ticks().await;
    let answer = channel.begin_mark().next().await;
    assert!(answer.is_private() && answer.has("Nothing was changed") && answer.has(cause), "{}", answer.body);
    let reference = answer.body.to_string().split('`').nth(1).unwrap().to_owned();
    assert!(bot.log().contains(&reference));
    assert_eq!(channel.ticks().await, before);
}

#[tokio::test]
async fn a_kill_at_any_moment_loses_nothing_that_was_answered_and_halves_nothing() {
    let rounds = std::env::var("DELVEBOT_TEST_KILLS").map_or(4, |rounds| rounds.parse().unwrap());
    let (mut bot, mut seed, mut answered) = (Bot::new().await, 2026_u64, 0);
    for _ in 0..rounds {
        bot.start().await;
        let tables: Vec<(Channel, Arc<AtomicI32>)> = (0..12).map(|_| (bot.discord.channel(), Arc::default())).collect();
        let play = |(channel, seen): (Channel, Arc<AtomicI32>)| async move {
            channel.enter("epic").await;
            while seen.fetch_add(1, Ordering::SeqCst) < 39 {
                assert!(!channel.begin_mark().next().await.is_private());
            }
        };
        let players: Vec<_> = tables.iter().cloned().map(|table| tokio::spawn(play(table))).collect();
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        let moment = 1 + (seed >> 33) as i32 % 250;
        until("play to begin", || tables.iter().map(|(_, seen)| seen.load(Ordering::SeqCst)).sum::<i32>() >= moment)
            .await;
        assert_eq!(bot.stop("KILL").await, None);
        players.iter().for_each(|player| player.abort());

        let store = Store::open(&bot.path("delvebot.db")).await.unwrap();
        for (channel, seen) in &tables {
            let (game, seen) = (channel.id.parse().unwrap(), i64::from(seen.load(Ordering::SeqCst)));
            let saved = store.load(game).await.unwrap();
            let whole = delvebot::rules::Cursor::From(delvebot::values::Id::default());
            let journal = store.reader().await.unwrap().journal_page(saved.journal, whole, 1_000_000).await.unwrap();
            let stored = saved.game.site.map_or(0, |site| 1 + i64::from(site.progress.ticks.get()));
            assert!((seen..=seen + 1).contains(&stored), "{seen} actions were answered and {stored} stored");
            assert_eq!((journal.len() as i64, saved.head.map_or(0, |head| head.depth)), (stored, stored));
            answered += seen;
        }
        store.close().await;
        delvebot::store::examine(&bot.path("delvebot.db")).await.unwrap();
    }
    println!("{rounds} kills, {answered} answered actions");
}

#[tokio::test]
async fn an_interaction_delivered_twice_counts_once_even_across_a_restart() {
    let (mut bot, channel) = in_a_site().await;
    let mut exchange = channel.begin_mark();
    exchange.deliver_again();
    assert_eq!(exchange.next().await.ticks(), Some(1));
    assert_eq!(channel.ticks().await, Some(1));
    assert!(exchange.arrived().is_none());
    bot.stop("KILL").await;
    bot.start().await;
    exchange.deliver_again();
    assert!(exchange.result().await.has("counts once"));
    assert_eq!(channel.ticks().await, Some(1));
}

#[tokio::test]
async fn a_double_press_counts_once_and_many_players_all_count() {
    let (_bot, channel) = in_a_site().await;
    let card = channel.begin_mark().next().await;
    let mut presses: Vec<_> = (0..10).map(|_| channel.begin_press(&card, "Stealth")).collect();
    assert_eq!(
        join_all(presses.iter_mut().map(|press| press.result()))
            .await
            .iter()
            .filter(|answer| !answer.is_private())
            .count(),
        1
    );

    channel.command("site edit", json!({ "ticks": 0 })).await;
    let players: Vec<Channel> = (0..30).map(|number| channel.by(number, "Player")).collect();
    // On a slow machine some are deferred, and their results come after that.
    let ticks = async |player: &Channel| {
        let mut mark = player.begin("site mark", json!({}));
        loop {
            if let Some(ticks) = mark.next().await.ticks() {
                return ticks;
            }
        }
    };
    let mut seen = join_all(players.iter().map(ticks)).await;
    seen.sort_unstable();
    assert_eq!(seen, (1..=30).collect::<Vec<_>>());
}

#[tokio::test]
async fn a_locked_database_refuses_writes_but_not_reads_or_autocomplete() {
    let (bot, channel) = in_a_site().await;
    let mut other = meddler(&bot).await;
    sql(&mut other, "BEGIN IMMEDIATE").await;
    // Noting these may wait far longer than a player can.
    for server in 1..300 {
        bot.discord.dispatch("GUILD_DELETE", json!({ "id": server.to_string() }));
    }
    assert_eq!(channel.ticks().await, Some(0));
    let mut refused = channel.begin_mark();
    let (deferral, refusal) = (refused.next().await, refused.next().await);
    assert!(deferral.body["type"] == 5 && deferral.is_private() && refusal.has("busy"), "{}", refusal.body);
    let mut typing = channel.command_data("site delete", &json!({}));
    typing["options"][0]["options"] = json!([{ "name": "site", "type": 3, "value": "", "focused": true }]);
    assert_eq!(channel.send(4, typing).next().await.message()["choices"][0]["value"], "Grey Howe");
    let mut waiting = channel.begin_mark();
    assert_eq!(channel.ticks().await, Some(0));
    sql(&mut other, "ROLLBACK").await;
    assert_eq!(waiting.result().await.ticks(), Some(1));
}

#[tokio::test]
async fn a_slow_write_is_deferred_and_then_told_truly() {
    let (bot, channel) = in_a_site().await;
    let mut other = meddler(&bot).await;
    sql(&mut other, "BEGIN IMMEDIATE").await;
    // Its age makes the deferral come early, while the write is still waiting for the lock.
    let mut exchange = channel.delayed(Duration::from_millis(1400)).begin_mark();
    let deferral = exchange.next().await;
    sql(&mut other, "ROLLBACK").await;
    let (edit, result) = (exchange.next().await, exchange.next().await);
    assert!(deferral.body["type"] == 5 && deferral.is_private() && edit.method == "PATCH" && !result.is_private());
    assert_eq!((result.ticks(), channel.ticks().await), (Some(1), Some(1)));
}

#[tokio::test]
async fn a_press_that_must_wait_is_acknowledged_and_answered_after() {
    let bot = Bot::started().await;
    let channel = bot.discord.channel();
    let old = crate::placement::opportunity(&channel).await;
    let mut other = meddler(&bot).await;
    sql(&mut other, "BEGIN IMMEDIATE").await;
    let mut press = channel.begin_press(&old, "Take +1 momentum");
    let (acknowledgement, refusal) = (press.next().await, press.next().await);
    assert!(acknowledgement.body["type"] == 6 && refusal.method == "POST", "{}", refusal.body);
    assert!(refusal.is_private() && refusal.has("busy"), "{}", refusal.body);
    sql(&mut other, "ROLLBACK").await;
    assert!(channel.press(&old, "Take +1 momentum").await.has("2 → **3**"));
}

#[tokio::test]
async fn a_write_that_fails_half_way_leaves_nothing() {
    let (bot, channel) = in_a_site().await;
    let mut other = meddler(&bot).await;
    sql(&mut other, "CREATE TRIGGER fail BEFORE INSERT ON journal BEGIN SELECT raise(ABORT, 'no'); END").await;
    assert_fails(&bot, &channel, "The fault is the bot's").await;
    sql(&mut other, "DROP TRIGGER fail").await;
    assert_eq!(channel.begin_mark().next().await.ticks(), Some(1));
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_disk_with_no_room_is_reported_and_recovered_from() {
    let (bot, channel) = in_a_site().await;
    let limit = |bytes: &str| {
        assert!(
            std::process::Command::new("prlimit")
                .args([format!("--pid={}", bot.pid()), format!("--fsize={bytes}:")])
                .status()
                .unwrap()
                .success()
        );
    };
    // The log is far smaller than the database's files, so only they are stopped.
    limit("8000");
    assert_fails(&bot, &channel, "cannot write to its disk").await;
    limit("unlimited");
    assert_eq!(channel.begin_mark().next().await.ticks(), Some(1));
}

#[tokio::test]
async fn a_read_only_database_is_reported_and_recovered_from() {
    use std::os::unix::fs::FileExt;
    let (bot, channel) = in_a_site().await;
    // Permissions would not stop root. SQLite opens a file read-only if its header has a write version above 2.
    for (version, works) in [(3, false), (2, true)] {
        if !works {
            let mut other = meddler(&bot).await;
            sql(&mut other, "PRAGMA user_version = 0; PRAGMA wal_checkpoint(TRUNCATE)").await;
            other.close().await.unwrap();
        }
        std::fs::File::options().write(true).open(bot.path("delvebot.db")).unwrap().write_at(&[version], 18).unwrap();
        match works {
            false => assert_fails(&bot, &channel, "cannot write to its database").await,
            true => assert_eq!(channel.begin_mark().next().await.ticks(), Some(1)),
        }
    }
}

#[tokio::test]
async fn an_unreadable_game_is_left_as_it_is_and_harms_no_other() {
    let (bot, channel) = in_a_site().await;
    let mut other = meddler(&bot).await;
    sql(&mut other, "UPDATE games SET state = '{broken'").await;
    assert!(channel.enter("epic").await.has("cannot be read"));
    assert_eq!(bot.discord.channel().enter("epic").await.ticks(), Some(0));
    assert_eq!(
        sqlx::query_scalar::<_, i64>("SELECT count(*) FROM games WHERE state = '{broken'")
            .fetch_one(&mut other)
            .await
            .unwrap(),
        1
    );
    let (healthy, output) = bot.run(&["doctor"], "").await;
    assert!(!healthy && output.contains(&channel.id), "{output}");
}

#[tokio::test]
async fn a_flood_is_turned_away_as_busy_and_nothing_turned_away_is_stored() {
    let (bot, channel) = in_a_site().await;
    let mut other = meddler(&bot).await;
    sql(&mut other, "BEGIN IMMEDIATE").await;
    let mut flood: Vec<_> =
        (0..4500).map(|number| channel.begin("note", json!({ "text": format!("<{number}>") }))).collect();
    let mut answers = vec![None; flood.len()];
    let mut gather = || {
        flood
            .iter_mut()
            .zip(&mut answers)
            .for_each(|(exchange, answer)| *answer = exchange.arrived().or(answer.take()));
        answers.iter().flatten().any(|answer| answer.has("busy"))
    };
    until("a busy answer", &mut gather).await;
    sql(&mut other, "ROLLBACK").await;
    // Writes go in order, so once this one is in, the flood is over. Until then its own answer may be "busy", or lost.
    while !tokio::time::timeout(Duration::from_secs(4), channel.begin_mark().next())
        .await
        .is_ok_and(|answer| answer.ticks().is_some())
    {}
    gather();
    let stored: String =
        sqlx::query_scalar("SELECT group_concat(entry) FROM journal").fetch_one(&mut other).await.unwrap();
    for (number, answer) in answers
        .iter()
        .enumerate()
        .filter_map(|(number, answer)| Some((number, answer.as_ref()?)))
        .filter(|(_, answer)| answer.body["type"] == 4)
    {
        assert_eq!(stored.contains(&format!("<{number}>")), !answer.is_private(), "{}", answer.body);
    }
}

#[tokio::test]
async fn the_queue_holds_thousands_and_then_refuses_without_waiting() {
    let bot = Bot::new().await;
    let store = Store::open(&bot.path("delvebot.db")).await.unwrap();
    let mut other = meddler(&bot).await;
    sql(&mut other, "BEGIN IMMEDIATE").await;
    let deadline = Instant::now() + Duration::from_secs(600);
    let mut writes: Vec<_> = (0..5000).map(|_| store.set_command_server(None, deadline).boxed_local()).collect();
    writes.retain_mut(|write| write.now_or_never().is_none());
    assert!((2000..5000).contains(&writes.len()), "{} are waiting", writes.len());
    sql(&mut other, "ROLLBACK").await;
    assert!(join_all(writes).await.iter().all(Result::is_ok));
}
