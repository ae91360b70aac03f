//! Playing where the bot has not been added: group DMs, DMs between two people, and other servers.

use serde_json::{Value, json};

use crate::loopback::{Bot, Channel, SERVER};
use crate::placement::opportunity;

#[tokio::test]
async fn commands_declare_only_the_installs_that_the_application_allows() {
    let both = json!({ "0": {}, "1": {} });
    for (config, server, types, contexts) in [
        (both.clone(), "", json!([0, 1]), json!([0, 1, 2])),
        (json!({ "0": {} }), "", json!([0]), json!([0, 1])),
        (json!({ "1": {} }), "", json!([1]), json!([0, 1, 2])),
        (Value::Null, "", json!([0]), json!([0, 1])),
        (both, SERVER, Value::Null, Value::Null),
    ] {
        let mut bot = Bot::new().await;
        bot.discord.state().application.insert("integration_types_config".to_owned(), config);
        bot.set("DISCORD_GUILD_ID", server);
        bot.start().await;
        for command in bot.discord.state().commands.values().flat_map(|list| list.as_array().unwrap()) {
            assert_eq!((&command["integration_types"], &command["contexts"]), (&types, &contexts));
        }
    }
}

/// Whether someone who has not played may go on to forget another's game.
async fn may_forget(channel: Channel) -> bool {
    channel.enter("epic").await;
    channel.begin_mark().next().await;
    channel.by(1, "Birch").command("forget game", json!({})).await.controls().next().is_some()
}

#[tokio::test]
async fn a_manager_has_the_permission_or_is_alone_with_the_bot() {
    let bot = Bot::started().await;
    for (permissions, manages) in [(0, false), (1 << 11, false), (1 << 13, true), (1 << 3, true)] {
        let mut channel = bot.discord.channel();
        channel.permissions = Some(permissions);
        assert_eq!(may_forget(channel).await, manages, "{permissions}");
    }
    let with_the_bot: fn(&mut Value) = |event| event["context"] = 1.into();
    let with_a_friend: fn(&mut Value) = |event| event["context"] = 2.into();
    let in_a_group: fn(&mut Value) = |event| event["channel"] = json!({ "id": event["channel_id"], "type": 3 });
    for (shape, manages) in [(with_the_bot, true), (with_a_friend, false), (in_a_group, false)] {
        let mut channel = bot.discord.channel().reshaped(shape);
        channel.permissions = None;
        assert_eq!(may_forget(channel).await, manages);
    }
}

#[tokio::test]
async fn where_every_answer_is_forced_private_no_result_is_replaced_or_lost() {
    let bot = Bot::started().await;
    let channel = bot.discord.channel().reshaped(|event| {
        if let Some(message) = event.get_mut("message") {
            message["flags"] = 64.into();
        }
    });
    let strong = opportunity(&channel).await;
    let picker = channel.begin_press(&strong, "Pick another opportunity…").result().await;
    assert!(picker.body["type"] != 7 && picker.method == "POST", "{}", picker.body);

    let offer = channel.command("delve", json!({ "approach": "wits", "stat": 2, "dice": "4 3 9 60" })).await;
    let mut press = channel.begin_press(&offer, "Mark progress");
    let (tidied, result, last) = (press.next().await, press.next().await, press.next().await);
    assert!(tidied.has("Weak hit") && result.ticks() == Some(2) && last.method == "PATCH");
}
