//! Play through both front ends.

use serde_json::json;

use crate::loopback::Bot;

#[tokio::test]
async fn a_delve_goes_from_discovery_to_return_across_a_restart() {
    let mut bot = Bot::started().await;
    let ash = bot.discord.channel();
    let birch = ash.by(1, "Birch");
    assert_eq!(ash.enter("troublesome").await.ticks(), Some(0));

    let led = ash.command("leader", json!({ "player": birch.player })).await;
    assert_eq!(led.message()["content"], "<@800000000000000002>");
    assert_eq!(led.message()["allowed_mentions"], json!({ "parse": [], "roles": [], "users": ["800000000000000002"] }));
    assert!(ash.press(&led, "Stealth").await.is_private());

    let asked = birch.command("delve", json!({ "approach": "wits", "dice": "6 1 2" })).await;
    let strong = birch.press(&asked, "2").await;
    assert!(strong.has("Strong hit") && !strong.is_private());
    let picker = birch.press(&strong, "Pick another opportunity…").await;
    let menu = picker.controls().find(|control| control["type"] == 3).unwrap();
    let pick = json!({ "custom_id": menu["custom_id"], "component_type": 3, "values": [menu["options"][3]["value"]] });
    assert!(birch.send_from(Some(&picker), 3, pick).result().await.has("picked instead"));
    let offer = birch.command("delve", json!({ "approach": "wits", "dice": "4 3 9 60" })).await;

    assert_eq!(bot.stop("TERM").await, Some(0));
    bot.start().await;
    assert_eq!(birch.press(&offer, "Mark progress").await.ticks(), Some(24));
    assert!(ash.command("locate-objective", json!({ "dice": "5 6" })).await.has("objective is found"));
    assert!(
        ash.command("escape-depths", json!({ "approach": "iron", "stat": 2, "dice": "6 1 2" })).await.has("completed")
    );

    let mut typing = ash.command_data("site return", &json!({ "site": "gry" }));
    typing["options"][0]["options"][0] = json!({ "name": "site", "type": 3, "value": "gre", "focused": true });
    let label = ash.send(4, typing).next().await.message()["choices"][0]["name"].clone();
    assert_eq!(ash.command("site return", json!({ "site": label, "dice": "2 9" })).await.ticks(), Some(16));
}

#[tokio::test]
async fn each_channel_and_dm_is_its_own_game() {
    let bot = Bot::started().await;
    let (channel, mut dm) = (bot.discord.channel(), bot.discord.channel());
    dm.permissions = None;
    channel.enter("epic").await;
    assert!(dm.begin_mark().next().await.is_private());
    dm.enter("dangerous").await;
    assert_eq!(dm.begin_mark().next().await.ticks(), Some(8));
    assert_eq!(channel.ticks().await, Some(0));
}

#[tokio::test]
async fn a_foreign_button_and_an_unreadable_interaction_are_answered_in_private() {
    let bot = Bot::started().await;
    let channel = bot.discord.channel();
    assert!(channel.send(3, json!({ "custom_id": "other:bot", "component_type": 2 })).next().await.is_private());
    let mut unreadable = channel.send(2, json!({ "name": 7 }));
    let answer = unreadable.next().await;
    let reference = unreadable.event["id"].as_str().unwrap();
    assert!(answer.is_private() && answer.has(reference) && bot.log().contains(reference));
}

#[tokio::test]
async fn the_terminal_needs_no_token_and_shares_the_database() {
    let mut bot = Bot::started().await;
    let channel = bot.discord.channel();
    channel.enter("dangerous").await;
    bot.set("DISCORD_TOKEN", "");
    let lines = "/as Birch\r\n/delve approach:wits dice:\"4 3 9 60\"\n2\n1\n99\n";
    let (succeeded, output) = bot.run(&["play", "--game", &channel.id], lines).await;
    assert!(succeeded && output.contains("Birch leads") && output.contains("no button 99"), "{output}");
    assert_eq!(channel.ticks().await, Some(8));
}

#[tokio::test]
async fn the_readmes_transcript_is_real() {
    let readme = include_str!("../../README.md");
    let transcript = readme.split("```text\n").nth(1).unwrap().split("```").next().unwrap();
    let typed: String =
        transcript.lines().filter_map(|line| Some(format!("{}\n", line.strip_prefix("Player> ")?))).collect();
    let (_, output) = Bot::new().await.run(&["play"], &typed).await;
    // The site is drawn at random, so the README leaves out the lines that name it.
    let mut rest = output.as_str();
    for shown in transcript.split("\n…\n") {
        let found = rest.split_once(shown.trim_end());
        rest = found.unwrap_or_else(|| panic!("the README has\n{shown}\nwhich is not in\n{rest}")).1;
    }
}

#[tokio::test]
async fn a_map_and_an_export_come_after_a_public_deferral() {
    let bot = Bot::started().await;
    let channel = bot.discord.channel();
    assert!(channel.command("map", json!({})).await.is_private());
    channel.enter("dangerous").await;
    channel.begin_mark().next().await;

    let mut map = channel.begin("map", json!({}));
    let (deferral, picture) = (map.next().await, map.next().await);
    assert!(deferral.body["type"] == 5 && !deferral.is_private() && picture.method == "PATCH");
    assert!(
        picture.has("attachment://grey-howe.png")
            && picture.body["attachments"][0]["description"].as_str().unwrap().starts_with("Map of")
    );
    assert!(picture.file.unwrap().starts_with(b"\x89PNG"));

    let mut export = channel.begin("export", json!({ "format": "json" }));
    export.next().await;
    let file = json!(["game.json", export.next().await.file.unwrap()]);
    assert_eq!(bot.discord.channel().command("import", json!({ "file": file })).await.ticks(), Some(8));
}

#[tokio::test]
async fn the_terminal_saves_files_and_never_over_another() {
    let bot = Bot::new().await;
    let (_, output) = bot
        .run(&["play"], "/discover-site rank:epic name:Grey Howe\n/site mark\n/export json\n/export json\n/map\n")
        .await;
    assert!(
        ["grey-howe.json", "grey-howe-2.json", "grey-howe.png"].iter().all(|name| bot.path(name).exists()),
        "{output}"
    );
    let (_, output) = bot.run(&["play", "--game", "copy"], "/import grey-howe.json\n").await;
    assert!(output.contains("1/40 ticks"), "{output}");
}

#[tokio::test]
async fn an_unreadable_game_is_not_taken_for_one_with_no_players() {
    use sqlx::Connection;
    let bot = Bot::new().await;
    assert!(bot.run(&["play"], "/discover-site rank:epic\n").await.0);
    let options = sqlx::sqlite::SqliteConnectOptions::new().filename(bot.path("delvebot.db"));
    let mut database = sqlx::SqliteConnection::connect_with(&options).await.unwrap();
    sqlx::query("UPDATE games SET state = '{broken'").execute(&mut database).await.unwrap();
    let (_, output) = bot.run(&["play"], "/as Birch\n/help\n").await;
    assert!(output.contains("The game cannot be read: ") && !output.contains("Birch> "), "{output}");
}

#[tokio::test]
async fn discord_says_which_threads_are_public_and_a_joined_one_stays_so_across_a_restart() {
    let mut bot = Bot::started().await;
    let channel = bot.discord.channel();
    channel.enter("troublesome").await;
    let [public, private, in_a_category] = [11, 12, 0].map(|kind| channel.child(kind));
    let first = public.enter("epic").await;
    assert!(public.press(&first, "Join the channel's game").await.has("troublesome"));
    assert!(private.command("campaign join", json!({})).await.has("Manage Messages"));
    assert!(in_a_category.command("campaign join", json!({})).await.has("not a thread"));

    assert_eq!(bot.stop("TERM").await, Some(0));
    bot.start().await;
    public.command("site mark", json!({})).await;
    assert_eq!(channel.ticks().await, Some(12));
}
