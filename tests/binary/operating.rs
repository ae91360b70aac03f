//! What an operator does: settings, logs, backups, and data from other versions.

use serde_json::json;
use sqlx::Connection;

use crate::database::{meddler, sql};
use crate::loopback::{Bot, Mishap, TOKEN, until};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

#[tokio::test]
async fn an_env_file_from_notepad_works_and_a_broken_one_shows_nothing_of_itself() {
    let mut bot = Bot::new().await;
    bot.set("DISCORD_TOKEN", "");
    let text = format!("\u{feff}DISCORD_TOKEN = \"{TOKEN}\"\r\nDATABASE_URL=sqlite:my games\\new.db\r\n");
    std::fs::write(bot.path(".env"), text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
    bot.start().await;
    assert!(bot.path("my games\\new.db").exists());

    std::fs::write(bot.path(".env"), format!("\nDISCORD_TOKEN {TOKEN}\n")).unwrap();
    let (succeeded, output) = bot.run(&[], "").await;
    assert!(!succeeded && output.contains(".env: line 2") && !output.contains(TOKEN), "{output}");
}

#[tokio::test]
async fn a_corrupt_foreign_or_newer_database_is_refused_and_left_untouched() {
    for (why, change) in
        [("corrupt", "garbage"), ("corrupt", "torn"), ("another program", "foreign"), ("newer version", "newer")]
    {
        let bot = Bot::new().await;
        let path = bot.path("delvebot.db");
        let mut bytes = std::fs::read(format!("{FIXTURES}/format-1.db")).unwrap();
        match change {
            "garbage" => bytes.fill(b'x'),
            "torn" => bytes[4096 * 3..4096 * 6].fill(0xff),
            "foreign" => bytes.clear(),
            _ => {}
        }
        std::fs::write(&path, bytes).unwrap();
        for (_, statement) in [
            ("foreign", "CREATE TABLE recipes (name)"),
            ("newer", "INSERT INTO _sqlx_migrations VALUES (999, '', 0, 1, x'', 0)"),
        ]
        .iter()
        .filter(|(case, _)| *case == change)
        {
            let mut other = meddler(&bot).await;
            sql(&mut other, statement).await;
            other.close().await.unwrap();
        }
        let before = std::fs::read(&path).unwrap();
        for arguments in [&[][..], &["play"], &["doctor"]] {
            let (succeeded, output) = bot.run(arguments, "").await;
            assert!(!succeeded && output.contains(why), "{change}: {output}");
        }
        assert!(std::fs::read(&path).unwrap() == before && bot.discord.state().connections == 0, "{change}");
    }
}

#[tokio::test]
async fn a_backup_of_a_running_bot_restores_its_games() {
    let mut bot = Bot::started().await;
    let channel = bot.discord.channel();
    channel.enter("epic").await;
    let offer = channel.command("delve", json!({ "approach": "wits", "stat": 2, "dice": "4 3 9 60" })).await;
    assert!(bot.run(&["backup", "copy.db"], "").await.0);
    let (again, output) = bot.run(&["backup", "copy.db"], "").await;
    assert!(!again && output.contains("exists already"), "{output}");
    let (healthy, output) = bot.run(&["doctor"], "").await;
    assert!(healthy && output.contains("1 games") && !output.contains(TOKEN), "{output}");

    channel.command("site edit", json!({ "ticks": 30 })).await;
    let (restored, output) = bot.run(&["restore", "copy.db"], "").await;
    assert!(!restored && output.contains("stop the bot first"), "{output}");
    assert_eq!(channel.ticks().await, Some(30));
    assert_eq!(bot.stop("TERM").await, Some(0));
    assert!(!bot.path("delvebot.db-wal").exists());
    assert!(bot.run(&["restore", "copy.db"], "").await.0);
    bot.start().await;
    assert_eq!(channel.press(&offer, "Mark progress").await.ticks(), Some(1));
}

#[tokio::test]
async fn no_log_level_shows_a_token_or_a_players_text() {
    let mut bot = Bot::new().await;
    bot.set("RUST_LOG", "trace");
    bot.start().await;
    let channel = bot.discord.channel().by(1, "Quillon");
    channel.enter("epic").await;
    channel.command("Quillon", json!({ "text": "Quillon" })).await;
    channel.command("import", json!({ "file": ["Quillon.json", b"{Quillon".to_vec()] })).await;
    bot.discord.state().mishaps.push_back(Mishap::Answer(400, json!({ "code": 50035, "message": "Quillon" })));
    let _lost = channel.begin("note", json!({ "text": "Quillon" }));
    until("the loss to be logged", || bot.log().contains("50035")).await;
    let log = bot.log();
    assert!(
        log.contains("discover-site")
            && [TOKEN, "secret", "Quillon", "Grey Howe"].iter().all(|private| !log.contains(private)),
        "{log}"
    );
}

/// The fixtures are frozen. A new format gets new ones, and these must go on passing.
#[tokio::test]
async fn format_1_still_opens_whole_and_its_buttons_still_work() {
    let mut bot = Bot::new().await;
    std::fs::copy(format!("{FIXTURES}/format-1.db"), bot.path("delvebot.db")).unwrap();
    let exported = std::fs::read(format!("{FIXTURES}/format-1.json")).unwrap();
    bot.start().await;
    let (mut stored, imported) = (bot.discord.channel(), bot.discord.channel());
    stored.id = "1234".to_owned();
    stored.permissions = None;
    imported.command("import", json!({ "file": ["format-1.json", exported] })).await;

    let wanted = delvebot::app::archive::read(&exported).unwrap();
    assert_eq!(
        (wanted.sites.len(), wanted.game.party().len(), wanted.game.threats.len(), wanted.game.choices().count()),
        (1, 2, 1, 2)
    );
    for channel in [&stored, &imported] {
        let mut export = channel.begin("export", json!({ "format": "json" }));
        assert_eq!(delvebot::app::archive::read(&export.result().await.file.unwrap()).unwrap(), wanted);
    }

    assert!(stored.command("oracle", json!({ "table": "flotsam", "dice": "1" })).await.has("an oar"));
    stored.command("leader", json!({})).await;
    let mut undone = 0;
    while stored.command("undo", json!({})).await.has("Undone") {
        undone += 1;
    }
    assert!(undone > 20 && stored.command("site list", json!({})).await.has("no sites yet"));
}
