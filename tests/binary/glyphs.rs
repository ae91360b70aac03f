//! Emoji, and commands as mentions.

use serde_json::json;

use crate::loopback::{Bot, Mishap, until};

#[tokio::test]
async fn only_the_missing_emoji_are_uploaded() {
    let mut bot = Bot::started().await;
    until("the emoji", || bot.log().contains("emoji ready uploaded=21")).await;
    assert_eq!(bot.stop("TERM").await, Some(0));
    let lost = bot.discord.state().emoji.remove(3);
    assert!(lost["image"].as_str().unwrap().starts_with("data:image/png;base64,iVBOR"));
    // serenity's models refuse this uploader.
    let decoration = json!({ "sku_id": null, "asset": "a_short" });
    bot.discord.state().emoji[0]["user"] =
        json!({ "id": "5", "username": "Ash", "avatar_decoration_data": decoration });

    bot.start().await;
    until("the lost emoji", || bot.log().contains("emoji ready uploaded=1\n")).await;
    assert_eq!(bot.discord.state().emoji[20]["name"], lost["name"]);
}

#[tokio::test]
async fn an_upload_whose_repeat_is_refused_does_not_stop_the_rest() {
    let mut bot = Bot::new().await;
    let mishaps = [Mishap::Answer(502, json!("")), Mishap::Answer(400, json!({ "code": 50035 }))];
    bot.discord.state().setbacks.extend(mishaps.map(|mishap| ("POST", "/emojis", mishap)));
    bot.start().await;
    until("the emoji", || bot.log().contains("emoji ready uploaded=21")).await;
}

#[tokio::test]
async fn refused_emoji_leave_text_and_commands_are_still_mentions() {
    let mut bot = Bot::new().await;
    bot.discord.state().refuses_emoji = true;
    bot.start().await;
    until("the refusal", || bot.log().contains("shown as text") && bot.log().contains("commands registered")).await;
    let channel = bot.discord.channel();
    assert!(channel.enter("epic").await.has("□□□□□□□□□□"));
    assert!(channel.command("help", json!({})).await.has("</status:"));
}

#[tokio::test]
async fn help_pages_through_every_command() {
    let bot = Bot::started().await;
    let channel = bot.discord.channel();
    let overview = channel.command("help", json!({})).await;
    let mut read = String::new();
    // The first two are Start playing and How to play.
    for topic in overview.controls().skip(2) {
        let mut page = channel.press(&overview, topic["label"].as_str().unwrap()).await;
        loop {
            assert!(page.body["type"] == 7 && page.controls().count() <= 8, "{}", page.body);
            read += &page.message()["embeds"].to_string();
            if page.control("Next page").is_none() {
                break;
            }
            page.body["data"]["flags"] = 64.into();
            page = channel.press(&page, "Next page").await;
        }
    }
    assert!(read.contains("Shawn Tomkin") && read.contains("What is stored"));
    for command in delvebot::commands::registry::all() {
        assert!(read.contains(&command.help.text()), "{}", command.path);
    }
}
