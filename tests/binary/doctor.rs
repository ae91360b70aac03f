//! `delvebot doctor`, on the way to a first roll.

use serde_json::json;

use crate::loopback::{APPLICATION, Bot, Mishap, TOKEN, until};

async fn expect(bot: &Bot, healthy: bool, lines: &[&str]) {
    let (succeeded, output) = bot.run(&["doctor"], "").await;
    assert!(succeeded == healthy && !output.contains(TOKEN), "{output}");
    for line in lines {
        assert!(output.contains(line), "no {line:?} in {output}");
    }
}

#[tokio::test]
async fn it_says_what_is_left_to_do_and_changes_nothing() {
    let mut bot = Bot::new().await;
    bot.discord.state().application.insert("approximate_guild_count".to_owned(), json!(0));
    let before =
        ["1000 connections left", "todo  application", "client_id=", "todo  commands: none", "todo  emoji: 21 of 21"];
    expect(&bot, true, &before).await;
    assert!(bot.discord.state().asked.iter().all(|(request, _)| request.starts_with("GET")));
    assert_eq!(bot.discord.state().connections, 0);

    bot.discord.state().application.clear();
    bot.start().await;
    until("the emoji", || bot.log().contains("emoji ready")).await;
    expect(&bot, true, &["ok    application: delvebot", "ok    endpoint", "ok    commands", "ok    emoji"]).await;

    let global = format!("/applications/{APPLICATION}/commands");
    bot.discord.state().commands.get_mut(&global).unwrap()[0]["options"] = json!([{ "name": "gone" }]);
    expect(&bot, true, &["todo  commands: Discord has another version's"]).await;
}

#[tokio::test]
async fn it_fails_on_whatever_would_stop_a_first_roll() {
    let mut bot = Bot::new().await;
    bot.set("DISCORD_GUILD_ID", "5");
    bot.discord.state().setbacks.push(("GET", "/guilds/5/commands", Mishap::Answer(403, json!({ "code": 50001 }))));
    bot.discord.state().sessions_spent = 990;
    bot.discord.state().application.insert("bot_require_code_grant".to_owned(), json!(true));
    expect(&bot, false, &["FAIL  gateway: only 10", "Code Grant", "Is the bot in the server", "3 of 8"]).await;

    bot.set("DISCORD_TOKEN", "a.wrong.token");
    expect(&bot, false, &["FAIL  token: Discord rejected", "ok    database"]).await;
}

#[tokio::test]
async fn it_fails_when_only_the_gateway_does() {
    let bot = Bot::new().await;
    bot.discord.state().drops = 1;
    expect(&bot, false, &["ok    token", "FAIL  gateway: could not connect to the gateway at ws://"]).await;
}

#[tokio::test]
async fn an_interactions_endpoint_fails_it_and_is_warned_of_at_the_start() {
    let mut bot = Bot::new().await;
    bot.discord.state().application.insert("interactions_endpoint_url".to_owned(), json!("https://old.invalid/hook"));
    expect(&bot, false, &["FAIL  endpoint"]).await;
    bot.start().await;
    assert!(bot.log().contains("WARN the application has an Interactions Endpoint URL"), "{}", bot.log());
}
