//! Starting, and failing to.

use serde_json::json;

use crate::loopback::{APPLICATION, Bot, Mishap, SERVER, TOKEN, until};

#[tokio::test]
async fn it_registers_its_commands_asks_for_no_privileged_intent_and_logs_an_invite() {
    let mut bot = Bot::new().await;
    bot.set("DISCORD_TOKEN", &format!("Bot {TOKEN}"));
    bot.start().await;
    until("the invite link", || bot.log().contains(&format!("client_id={APPLICATION}"))).await;
    let state = bot.discord.state();
    assert_eq!(state.identifies[0]["intents"], 1);
    let commands = state.commands[&format!("/applications/{APPLICATION}/commands")].as_array().unwrap();
    let delve = commands.iter().find(|command| command["name"] == "delve").unwrap();
    assert_eq!(delve["options"][3]["min_value"], -6.0);
}

#[tokio::test]
async fn moving_commands_fills_the_new_list_and_only_then_empties_the_old() {
    let mut bot = Bot::new().await;
    let [everywhere, here] = [String::new(), format!("/guilds/{SERVER}")]
        .map(|scope| format!("/applications/{APPLICATION}{scope}/commands"));
    for (setting, filled, emptied) in [(SERVER, &here, &everywhere), ("", &everywhere, &here)] {
        bot.set("DISCORD_GUILD_ID", setting);
        std::fs::write(bot.path("log"), "").unwrap();
        bot.start().await;
        until("the move", || bot.log().contains("commands registered")).await;
        assert_eq!(bot.discord.state().commands[emptied], json!([]));
        let asked = std::mem::take(&mut bot.discord.state().asked);
        let puts: Vec<&str> = asked.iter().filter_map(|(request, _)| request.strip_prefix("PUT ")).collect();
        assert_eq!(puts, [filled, emptied]);
        assert_eq!(bot.stop("TERM").await, Some(0));
    }
}

#[tokio::test]
async fn an_application_with_a_team_a_support_server_and_new_scopes_gets_its_commands() {
    let mut bot = Bot::new().await;
    bot.discord.state().application.extend([
        ("guild".to_owned(), json!({ "id": SERVER, "name": "Support" })),
        ("team".to_owned(), json!({ "id": "9", "members": [{ "role": "admin" }] })),
        ("install_params".to_owned(), json!({ "scopes": ["not.yet.invented"] })),
    ]);
    bot.start().await;
    until("the commands", || bot.log().contains("commands registered")).await;
}

#[tokio::test]
async fn a_refused_registration_leaves_the_old_commands_serving_and_is_tried_again() {
    let mut bot = Bot::started().await;
    assert_eq!(bot.stop("TERM").await, Some(0));
    let refusal = Mishap::Answer(400, json!({ "code": 30034, "message": "Max number of daily creates" }));
    bot.discord.state().setbacks.push(("PUT", "/commands", refusal));
    std::fs::write(bot.path("log"), "").unwrap();
    bot.spawn();
    until("the refusal", || bot.log().contains("30034") && bot.log().contains("connected as")).await;
    assert!(bot.discord.channel().command("help", json!({})).await.has("</status:"));
    until("the second try", || bot.log().contains("commands registered")).await;
}

#[tokio::test]
async fn a_server_that_lacks_the_bot_costs_it_no_global_command() {
    let mut bot = Bot::started().await;
    assert_eq!(bot.stop("TERM").await, Some(0));
    let refusal = ("PUT", "/guilds/5/commands", Mishap::Answer(403, json!({ "code": 50001 })));
    bot.discord.state().setbacks.extend(vec![refusal; 10]);
    bot.set("DISCORD_GUILD_ID", "5");
    bot.spawn();
    until("the advice", || bot.log().contains("Is the bot in the server")).await;
    assert!(bot.discord.state().commands[&format!("/applications/{APPLICATION}/commands")][0].is_object());
    assert_eq!(bot.stop("TERM").await, Some(0));
}

#[tokio::test]
async fn joining_the_named_server_ends_the_wait_to_register() {
    let mut bot = Bot::new().await;
    let refusal = ("PUT", "/guilds/5/commands", Mishap::Answer(403, json!({ "code": 50001 })));
    bot.discord.state().setbacks.extend(vec![refusal; 100]);
    bot.set("DISCORD_GUILD_ID", "5");
    bot.spawn();
    until("the advice", || bot.log().contains("Is the bot in the server") && bot.log().contains("connected as")).await;
    bot.discord.dispatch("GUILD_CREATE", json!({ "id": "5" }));
    until("the wait to end", || bot.log().contains("registering the commands again")).await;
    bot.discord.state().setbacks.clear();
    bot.discord.dispatch("GUILD_CREATE", json!({ "id": "5" }));
    until("the commands", || bot.log().contains("commands registered")).await;
}

#[tokio::test]
async fn the_last_sessions_of_the_day_are_kept_in_reserve() {
    let mut bot = Bot::new().await;
    bot.discord.state().sessions_spent = 950;
    bot.spawn();
    until("a second wait", || bot.log().matches("only 50 gateway connections are left").count() > 1).await;
    assert!(bot.discord.state().identifies.is_empty());

    // One session may be begun. The next is one too many, and ends the client.
    bot.discord.state().sessions_spent = 949;
    until("the bot to connect", || bot.log().contains("connected as")).await;
    bot.discord.hang_up(Some(4009));
    until("the reserve to be guarded", || bot.log().contains("only 49 gateway connections are left")).await;
}

#[tokio::test]
async fn a_missing_or_rejected_token_ends_it_with_the_steps_to_mend_it() {
    for token in ["", "a.wrong.token", "with a space"] {
        let mut bot = Bot::new().await;
        bot.set("DISCORD_TOKEN", token);
        let (succeeded, output) = bot.run(&[], "").await;
        assert!(!succeeded && output.contains("Reset Token") && output.contains("delvebot play"), "{output}");
        assert!(token.is_empty() || !output.contains(token));
    }
}

#[tokio::test]
async fn a_failed_gateway_lookup_does_not_leave_the_proxy() {
    let mut bot = Bot::new().await;
    bot.discord.state().broken.push("/gateway");
    bot.start().await;
    assert_eq!(bot.discord.channel().enter("epic").await.ticks(), Some(0));
}
