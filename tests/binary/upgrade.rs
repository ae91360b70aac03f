//! The first start on a database of format 1.

use std::path::Path;

use serde_json::{Value, json};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection};

use crate::database::{meddler, sql};
use crate::loopback::{Bot, Channel, until};

const DATABASE: &[u8] = include_bytes!("../fixtures/format-1.db");
/// How many actions the fixture's game can undo.
const ACTIONS: usize = 25;

/// A bot that has yet to start, and the channel of the fixture's game.
async fn on_format_1() -> (Bot, Channel) {
    let bot = Bot::new().await;
    std::fs::write(bot.path("delvebot.db"), DATABASE).unwrap();
    let mut channel = bot.discord.channel();
    (channel.id, channel.permissions) = ("1234".to_owned(), None);
    (bot, channel)
}

/// The schema and every row of a database, as text.
async fn dump(path: &Path) -> Vec<String> {
    let mut file = SqliteConnectOptions::new().filename(path).read_only(true).connect().await.unwrap();
    let schema = "SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL ORDER BY name";
    let mut lines: Vec<String> = sqlx::query_scalar(schema).fetch_all(&mut file).await.unwrap();
    let queries =
        "SELECT format('SELECT %s FROM %s ORDER BY 1', group_concat('quote(' || c.name || ')', ' || '), t.name)
                   FROM sqlite_schema AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table' GROUP BY t.name";
    for query in sqlx::query_scalar::<_, String>(queries).fetch_all(&mut file).await.unwrap() {
        lines.extend(sqlx::query_scalar::<_, String>(AssertSqlSafe(query)).fetch_all(&mut file).await.unwrap());
    }
    file.close().await.unwrap();
    lines
}

fn copies(bot: &Bot) -> Vec<String> {
    let names = std::fs::read_dir(bot.folder.path()).unwrap().map(|file| file.unwrap().file_name());
    let mut names: Vec<String> = names.map(|name| name.into_string().unwrap()).collect();
    names.retain(|name| name.starts_with("delvebot.db."));
    names.sort();
    names
}

/// The export holds what the frozen one of the same game does, wherever the two formats have the same shape.
fn assert_whole(export: &Value) {
    let frozen: Value = serde_json::from_str(include_str!("../fixtures/format-1.json")).unwrap();
    for part in [
        "/sites",
        "/game/site",
        "/game/leader",
        "/game/tracks",
        "/game/threats",
        "/game/options",
        "/game/players/1125549665",
        "/game/players/1897713212",
        "/game/players/426952831/character/stats",
        "/game/players/426952831/character/debilities",
        "/game/players/426952831/character/assets/0/rarity",
        "/game/players/426952831/choices/192256720/question",
        "/game/players/426952831/choices/192256722/question",
    ] {
        assert_eq!(export.pointer(part), Some(frozen.pointer(part).unwrap()), "{part}");
    }
    let outline = |file: &Value| -> Vec<Value> {
        let entries = file["journal"].as_array().unwrap().iter();
        entries.map(|entry| json!([entry["id"], entry["by"], entry["deeds"].as_array().unwrap().len()])).collect()
    };
    assert_eq!(outline(export), outline(&frozen));
}

#[tokio::test]
async fn it_is_migrated_whole_and_no_copy_is_left() {
    let (mut bot, channel) = on_format_1().await;
    std::fs::write(bot.path("delvebot.db.partial-a1b2c3"), DATABASE).unwrap();
    bot.start().await;
    assert_whole(&channel.export().await);
    assert_eq!(copies(&bot), [""; 0]);
}

#[tokio::test]
async fn a_player_who_is_in_none_of_a_whole_history_has_not_acted() {
    for (cut, acted) in [(0, false), (1, true)] {
        let (mut bot, _) = on_format_1().await;
        let mut file = meddler(&bot).await;
        sql(&mut file, &format!("INSERT INTO seats VALUES (77, 1234); DELETE FROM steps WHERE depth = {cut}")).await;
        file.close().await.unwrap();
        bot.start().await;
        let query = sqlx::query_scalar::<_, bool>("SELECT acted FROM seats WHERE player = 77");
        assert_eq!(query.fetch_one(&mut meddler(&bot).await).await.unwrap(), acted);
    }
}

#[tokio::test]
async fn a_backup_made_before_the_upgrade_leads_back() {
    let (mut bot, _) = on_format_1().await;
    let before = dump(&bot.path("delvebot.db")).await;
    assert!(bot.run(&["backup", "old.db"], "").await.0);
    bot.start().await;
    bot.stop("TERM").await;
    assert_ne!(dump(&bot.path("delvebot.db")).await, before);
    assert!(bot.run(&["restore", "old.db"], "").await.0);
    assert_eq!(dump(&bot.path("delvebot.db")).await, before);
}

#[tokio::test]
async fn doctor_names_the_files_that_earlier_versions_left() {
    let (mut bot, _) = on_format_1().await;
    let left = ["delvebot.db.format-1.bak", "delvebot.db.format-1.2.bak", "history"];
    left.iter().for_each(|name| std::fs::write(bot.path(name), "A player's words").unwrap());
    bot.start().await;
    let (healthy, output) = bot.run(&["doctor"], "").await;
    assert!(healthy, "{output}");
    for name in left {
        assert!(output.contains(&format!("delete {}:", bot.path(name).display())), "{output}");
    }
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn with_no_room_for_the_migration_nothing_is_lost() {
    let (mut bot, channel) = on_format_1().await;
    let before = dump(&bot.path("delvebot.db")).await;
    let limited = ["/bin/sh", "-c", "ulimit -f 100; exec \"$0\""];
    bot.program.splice(..0, limited.map(str::to_owned));
    bot.spawn();
    assert_eq!(bot.exit_code().await, Some(1));
    assert_eq!(dump(&bot.path("delvebot.db")).await, before);
    bot.program.drain(..limited.len());
    bot.start().await;
    assert_whole(&channel.export().await);
}

#[tokio::test]
async fn its_whole_history_can_be_undone_and_put_back() {
    let (mut bot, channel) = on_format_1().await;
    bot.start().await;
    let mut states = Vec::new();
    for _ in 0..ACTIONS {
        states.push(channel.export().await);
        assert!(channel.command("undo", json!({})).await.has("Undone"));
    }
    assert!(channel.command("undo", json!({})).await.has("Nothing to undo"));
    assert!(channel.command("site list", json!({})).await.has("no sites yet"));
    for state in states.iter().rev() {
        assert!(channel.command("redo", json!({})).await.has("Redone"));
        assert_eq!(channel.export().await, *state);
    }
    assert_whole(&states[0]);
}

#[tokio::test]
async fn a_choice_that_was_open_can_be_settled_and_undone() {
    let (mut bot, mut channel) = on_format_1().await;
    bot.start().await;
    channel.player["id"] = "426952831".into();
    let before = channel.export().await;
    let answer = delvebot::rules::ChoiceAnswer::Pick("mark".parse().unwrap());
    let id =
        delvebot::commands::ButtonId::from(delvebot::commands::Press::Settle { choice: 192_256_720.into(), answer });
    let mark = json!({ "custom_id": id.encode(), "component_type": 2 });
    assert_eq!(channel.send(3, mark).result().await.ticks(), Some(1));
    // The die that was typed for it before the upgrade.
    assert_eq!(channel.export().await["game"]["site"]["ahead"]["roll"], 21);
    channel.command("undo", json!({})).await;
    assert_eq!(channel.export().await, before);
}

#[tokio::test]
async fn a_kill_in_mid_migration_loses_nothing() {
    let (mut bot, channel) = on_format_1().await;
    // When the migration has changed the tables and comes to the games, this spills it into the log and never ends.
    let mut other = meddler(&bot).await;
    sql(
        &mut other,
        "CREATE TABLE ballast (bytes BLOB);
         CREATE VIEW endless AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT count(*) FROM n;
         CREATE TRIGGER stall AFTER UPDATE ON games BEGIN
             INSERT INTO ballast VALUES (randomblob(8000000)); SELECT * FROM endless;
         END",
    )
    .await;
    other.close().await.unwrap();
    let before = dump(&bot.path("delvebot.db")).await;

    bot.spawn();
    let log = bot.path("delvebot.db-wal");
    until("the migration to be half written", || log.metadata().is_ok_and(|file| file.len() > 1 << 20)).await;
    assert_eq!(bot.stop("KILL").await, None);
    assert_eq!(dump(&bot.path("delvebot.db")).await, before);
    assert_eq!(copies(&bot), [""; 0]);

    let mut other = meddler(&bot).await;
    sql(&mut other, "DROP TRIGGER stall").await;
    other.close().await.unwrap();
    bot.start().await;
    assert_whole(&channel.export().await);
    assert!(channel.command("undo", json!({})).await.has("Undone"));
}
