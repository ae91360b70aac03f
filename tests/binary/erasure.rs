//! What is erased is gone from the database and from its write-ahead log, while the bot runs.

use serde_json::{Value, json};

use crate::database::{in_a_site, meddler, sql};
use crate::loopback::{Bot, Channel, until};
use crate::strangers::{PACK, ask_to_import, manager, run};

const SECRET: &str = "A secret of mine.";

pub fn on_disk(bot: &Bot, text: &str) -> bool {
    let files = ["delvebot.db", "delvebot.db-wal"].map(|name| std::fs::read(bot.path(name)).unwrap());
    files.iter().any(|bytes| bytes.windows(text.len()).any(|window| window == text.as_bytes()))
}

pub async fn forget(player: &Channel) {
    let question = player.command("forget me", json!({})).await;
    assert!(player.press(&question, "Yes").await.has("Forgotten"));
}

/// A game from another bot, in which Birch wrote the secret and has since lost their seat.
async fn game_with_a_secret() -> Value {
    let (_bot, ash) = in_a_site().await;
    let birch = ash.by(1, "Birch");
    birch.command("note", json!({ "text": SECRET })).await;
    manager(&ash).command("party", json!({ "remove": birch.player })).await;
    ash.export().await
}

#[tokio::test]
async fn a_cancelled_import_keeps_nothing_of_its_file() {
    let (game, (bot, ash)) = (game_with_a_secret().await, in_a_site().await);
    let question = ask_to_import(&ash, &game).await;
    assert!(on_disk(&bot, SECRET));
    assert!(ash.press(&question, "Cancel").await.has("Cancelled"));
    until("the file to be erased", || !on_disk(&bot, SECRET)).await;
    assert!(!ash.press(&question, "Yes").await.has("Game imported"));
}

#[tokio::test]
async fn a_file_that_waits_or_was_imported_is_erased_with_any_player_it_names() {
    let (game, (bot, ash)) = (game_with_a_secret().await, in_a_site().await);
    ask_to_import(&ash, &game).await;
    forget(&ash.by(2, "Cedar")).await;
    assert!(on_disk(&bot, SECRET));
    forget(&ash.by(1, "Birch")).await;
    until("the file to be erased", || !on_disk(&bot, SECRET)).await;

    assert!(ash.press(&ask_to_import(&ash, &game).await, "Yes").await.has("Game imported"));
    assert!(on_disk(&bot, SECRET));
    forget(&ash.by(1, "Birch")).await;
    until("the note to be erased", || !on_disk(&bot, SECRET)).await;
}

#[tokio::test]
async fn a_pack_that_is_replaced_or_removed_leaves_no_trace() {
    let (bot, ash) = in_a_site().await;
    let boss = manager(&ash);
    for mark in ["# The first draft", "# The second draft"] {
        let pack = [mark.as_bytes(), b"\n", PACK].concat();
        run(&boss, "homebrew add", json!({ "file": ["drowned.toml", pack] })).await;
        assert!(on_disk(&bot, mark));
    }
    until("the first to be erased", || !on_disk(&bot, "The first draft")).await;
    run(&boss, "homebrew remove", json!({ "name": "drowned" })).await;
    until("the second to be erased", || !on_disk(&bot, "The second draft")).await;
}

#[tokio::test]
async fn a_long_pack_is_read_whole_and_erased_to_its_last_piece() {
    let (bot, ash) = in_a_site().await;
    let boss = manager(&ash);
    // Letters of three bytes, so that some are cut in two between pieces.
    let pack = ["# 深い穴の底に古い階段\n".repeat(20_000).as_bytes(), PACK, b"\n# The last line"].concat();
    assert!(run(&boss, "homebrew add", json!({ "file": ["drowned.toml", pack] })).await.has("Homebrew added"));
    let listed = run(&boss, "homebrew list", json!({})).await;
    assert!(listed.has("theme") && !listed.has("cannot be read"), "{}", listed.body);
    assert!(on_disk(&bot, "The last line"));
    run(&boss, "homebrew remove", json!({ "name": "drowned" })).await;
    until("it to be erased", || !on_disk(&bot, "The last line") && !on_disk(&bot, "深い穴")).await;
}

#[tokio::test]
async fn a_file_that_waits_is_erased_by_the_next() {
    let (game, (bot, ash)) = (game_with_a_secret().await, in_a_site().await);
    ask_to_import(&ash, &game).await;
    assert!(on_disk(&bot, SECRET));
    let question = ask_to_import(&ash, &ash.export().await).await;
    until("the first file to be erased", || !on_disk(&bot, SECRET)).await;
    assert!(ash.press(&question, "Yes").await.has("Game imported"));
}

#[tokio::test]
async fn the_log_is_left_alone_when_nothing_was_erased() {
    let (bot, ash) = in_a_site().await;
    let log = || std::fs::metadata(bot.path("delvebot.db-wal")).unwrap().len();
    let before = log();
    run(&manager(&ash), "homebrew add", json!({ "file": ["drowned.toml", PACK] })).await;
    assert!(on_disk(&bot, "drowned.toml") && before > 0 && log() >= before);
    assert!(ash.command("homebrew remove", json!({ "name": "drowned" })).await.has("Manage Messages"));
    assert!(log() >= before);
}

#[tokio::test]
async fn a_note_forgotten_while_a_backup_reads_goes_as_soon_as_it_has_read() {
    let (bot, ash) = in_a_site().await;
    ash.command("note", json!({ "text": SECRET })).await;
    // Opening the files in this process would drop the reader's locks, so they are read only after it.
    let mut backup = meddler(&bot).await;
    sql(&mut backup, "BEGIN; SELECT count(*) FROM journal").await;
    forget(&ash).await;
    assert_eq!(ash.by(1, "Birch").begin_mark().next().await.ticks(), Some(1));
    assert!(std::fs::metadata(bot.path("delvebot.db-wal")).unwrap().len() > 0);
    sql(&mut backup, "COMMIT").await;
    until("the note to be erased", || !on_disk(&bot, SECRET)).await;
}
