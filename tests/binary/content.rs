//! Installing the official text, and uploads.

use serde_json::json;

use crate::loopback::{Bot, Channel, Sent};

async fn about(channel: &Channel) -> Sent {
    channel.press(&channel.command("help", json!({})).await, "Credits").await
}

const PATHS: [(&str, &str); 2] = [
    ("classic.json", "/npm/@datasworn/ironsworn-classic@0.1.0-0/json/classic.json"),
    ("delve.json", "/npm/@datasworn/ironsworn-classic-delve@0.1.0-0/json/delve.json"),
];

#[tokio::test]
async fn a_failed_install_says_why_and_the_bot_goes_on() {
    let mut bot = Bot::new().await;
    let from = format!("{}/npm/", bot.discord.url);
    for why in ["404", "wrong SHA-256"] {
        let (succeeded, output) = bot.run(&["content", "install", "--from", &from], "").await;
        assert!(!succeeded && output.contains(why) && output.contains("unchanged"), "{output}");
        bot.discord.state().downloads.insert(PATHS[0].1.to_owned(), b"{}".to_vec());
    }
    std::fs::create_dir(bot.path("official")).unwrap();
    std::fs::write(bot.path("official/classic.json"), "{\"half").unwrap();
    bot.start().await;
    assert!(bot.log().contains("official text is damaged"), "{}", bot.log());
    assert!(about(&bot.discord.channel()).await.has("built-in text"));
}

#[tokio::test]
#[ignore = "needs the official text"]
async fn a_game_carries_on_across_an_install_over_http_and_its_removal() {
    let mut bot = Bot::started().await;
    let channel = bot.discord.channel();
    channel.enter("epic").await;
    let installed = std::path::PathBuf::from(std::env::var("DELVEBOT_TEST_DATA_DIR").unwrap()).join("official");
    for (file, path) in PATHS {
        bot.discord.state().downloads.insert(path.to_owned(), std::fs::read(installed.join(file)).unwrap());
    }
    let (succeeded, output) = bot.run(&["content", "install", "--from", &format!("{}/npm", bot.discord.url)], "").await;
    assert!(succeeded && output.contains("Shawn Tomkin"), "{output}");
    let mut features = Vec::new();
    for (ticks, text) in [(1, "official text of"), (2, "built-in text")] {
        bot.stop("TERM").await;
        bot.start().await;
        assert!(about(&channel).await.has(text));
        let result = channel.begin_mark().next().await;
        assert_eq!(result.ticks(), Some(ticks));
        features.push(result.body.to_string().split("Ahead:").nth(1).unwrap()[..20].to_owned());
        let _ = std::fs::remove_dir_all(bot.path("official"));
    }
    assert_ne!(features[0], features[1]);
}

#[tokio::test]
async fn an_upload_is_fetched_through_the_proxy_and_outlasts_a_restart() {
    let mut bot = Bot::started().await;
    let channel = crate::strangers::manager(&bot.discord.channel());
    let file = json!(["drowned.toml", include_bytes!("../packs/drowned.toml").to_vec()]);
    assert!(channel.command("homebrew add", json!({ "file": file })).await.has("1 theme"));
    bot.stop("KILL").await;
    bot.start().await;
    assert!(channel.command("oracle", json!({ "table": "flotsam", "dice": "1" })).await.has("an oar"));
}
