//! The database's files: what they hold after a crash, who can read them, and restoring them.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::time::Duration;

use delvebot::store::Store;
use tempfile::TempDir;

use crate::database::{in_a_site, meddler, sql};
use crate::loopback::Bot;

const FILES: [&str; 3] = ["delvebot.db", "delvebot.db-wal", "delvebot.db-shm"];

/// The site's ticks in a copy of the database that has no write-ahead log.
async fn ticks_without_log(bot: &Bot, game: u64) -> Option<i32> {
    let folder = TempDir::new().unwrap();
    let copy = folder.path().join("copy.db");
    fs::copy(bot.path("delvebot.db"), &copy).unwrap();
    let store = Store::open(&copy).await.ok()?;
    let saved = store.load(game).await;
    store.close().await;
    Some(saved.ok()?.game.site?.progress.ticks.get())
}

#[tokio::test]
async fn the_database_file_catches_up_with_its_log_while_play_goes_on() {
    let (bot, channel) = in_a_site().await;
    channel.begin_mark().next().await;
    for _ in 0..300 {
        if ticks_without_log(&bot, channel.id.parse().unwrap()).await == Some(1) {
            return;
        }
        channel.command("note", serde_json::json!({ "text": "Play goes on." })).await;
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
    panic!("the mark never reached the database file");
}

#[tokio::test]
async fn the_terminal_leaves_its_play_in_the_file_though_another_process_has_it_open() {
    let bot = Bot::new().await;
    assert!(bot.run(&["play"], "").await.0);
    let mut other = meddler(&bot).await;
    sql(&mut other, "SELECT * FROM games").await;
    assert!(bot.run(&["play", "--game", "7"], "/discover-site rank:epic\n/site mark\n").await.0);
    assert_eq!(ticks_without_log(&bot, 7).await, Some(1));
}

#[tokio::test]
async fn only_their_owner_can_read_the_database_and_its_backups() {
    let (mut bot, _) = in_a_site().await;
    let modes = |bot: &Bot| FILES.map(|name| bot.path(name).metadata().unwrap().mode() & 0o777);
    assert_eq!(modes(&bot), [0o600; 3]);
    assert!(bot.run(&["backup", "copy.db"], "").await.0);
    assert_eq!(bot.path("copy.db").metadata().unwrap().mode() & 0o777, 0o600);

    bot.stop("KILL").await;
    FILES.iter().for_each(|name| fs::set_permissions(bot.path(name), Permissions::from_mode(0o644)).unwrap());
    bot.start().await;
    assert_eq!(modes(&bot), [0o600; 3]);
}

#[tokio::test]
async fn a_restore_refuses_a_bad_backup_and_replaces_a_crashed_or_corrupt_database() {
    let (mut bot, channel) = in_a_site().await;
    assert!(bot.run(&["backup", "copy.db"], "").await.0);
    channel.begin_mark().next().await;
    bot.stop("KILL").await;
    for (input, why) in [("", "empty"), ("These words are not a database.", "corrupt")] {
        let (restored, output) = bot.run(&["restore", "-"], input).await;
        assert!(!restored && output.contains(why), "{output}");
    }
    bot.start().await;
    assert_eq!(channel.ticks().await, Some(1));

    for is_corrupt in [false, true] {
        channel.begin_mark().next().await;
        bot.stop("KILL").await;
        if is_corrupt {
            fs::write(bot.path("delvebot.db"), [b'x'; 8192]).unwrap();
        }
        let (restored, output) = bot.run(&["restore", "copy.db"], "").await;
        assert!(restored, "{output}");
        bot.start().await;
        assert_eq!(channel.ticks().await, Some(0));
    }
}
