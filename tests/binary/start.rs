//! Starting, and failing to.

use crate::loopback::{APPLICATION, Bot, SERVER, TOKEN, until};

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
    assert_eq!(delve["options"][3]["min_value"], -6);
}

#[tokio::test]
async fn moving_commands_to_one_server_and_back_leaves_no_doubles() {
    let mut bot = Bot::new().await;
    let [everywhere, here] = [String::new(), format!("/guilds/{SERVER}")]
        .map(|scope| format!("/applications/{APPLICATION}{scope}/commands"));
    for (setting, emptied) in [(SERVER, everywhere), ("", here)] {
        bot.set("DISCORD_GUILD_ID", setting);
        bot.start().await;
        assert_eq!(bot.discord.state().commands[&emptied], serde_json::json!([]));
        assert_eq!(bot.stop("TERM").await, Some(0));
    }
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
