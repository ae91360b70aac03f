//! Discord's limits and demands.

use std::time::Duration;

use serde_json::json;

use crate::loopback::{Bot, Mishap, until};
use crate::placement::opportunity;

#[tokio::test]
async fn every_route_waits_as_long_as_discord_or_cloudflare_asks() {
    let routes =
        [("GET", "/gateway/bot"), ("GET", "/@me"), ("PUT", "/commands"), ("GET", "/emojis"), ("POST", "/emojis")];
    let mishaps = [
        Mishap::Answer(429, json!({ "retry_after": 1.0 })),
        Mishap::Page(429, 1),
        Mishap::Page(403, 1),
        Mishap::Page(503, 1),
        Mishap::Answer(403, json!({ "code": 40333, "retry_after": 1.0 })),
    ];
    let mut bot = Bot::new().await;
    for ((method, end), mishap) in routes.into_iter().zip(mishaps.into_iter().cycle()) {
        bot.discord.state().setbacks.push((method, end, mishap));
    }
    bot.start().await;
    until("a second emoji", || bot.discord.state().emoji.len() > 1).await;
    let state = bot.discord.state();
    for (method, end) in routes {
        let mut tries = state.asked.iter().filter(|(request, _)| request.starts_with(method) && request.ends_with(end));
        let (first, second) = (tries.next().unwrap().1, tries.next().unwrap().1);
        assert!(second - first >= Duration::from_secs(1), "{method} {end}");
    }
    assert!(bot.log().contains("Cloudflare"));
}

#[tokio::test]
async fn a_wait_of_most_of_a_day_is_logged_and_holds_up_neither_play_nor_a_stop() {
    for status in [429, 400] {
        let mut bot = Bot::new().await;
        bot.discord.state().setbacks.push((
            "PUT",
            "/commands",
            Mishap::Answer(status, json!({ "retry_after": 70_000 })),
        ));
        bot.spawn();
        until("the wait", || bot.log().contains("trying again in 70000.0s") && bot.log().contains("connected as"))
            .await;
        assert_eq!(bot.discord.channel().enter("epic").await.ticks(), Some(0));
        assert_eq!(bot.stop("TERM").await, Some(0));
    }
}

#[tokio::test]
async fn a_follow_up_is_sent_again_only_if_it_cannot_have_arrived() {
    let bot = Bot::started().await;
    for (mishap, logged) in [(Mishap::Page(429, 1), "a reply waits 1.0s"), (Mishap::Taken(502), "was not delivered")] {
        let channel = bot.discord.channel();
        let old = opportunity(&channel).await;
        bot.discord.state().mishaps.extend([Mishap::Taken(204), mishap]);
        let mut press = channel.begin_press(&old, "Observation");
        assert_eq!(press.result().await.method, "POST");
        until("the mishap to be logged", || bot.log().contains(logged)).await;
        while let Some(later) = press.arrived() {
            assert_eq!(later.method, "PATCH");
        }
    }
}

#[tokio::test]
async fn a_session_is_resumed_where_it_was_told_to_and_a_new_one_begins_at_the_gateway() {
    let bot = Bot::started().await;
    for (code, greeting) in [(4000, (6, &bot.discord.resume_url)), (4009, (2, &bot.discord.gateway_url))] {
        let before = bot.discord.state().connections;
        bot.discord.hang_up(Some(code));
        until("a new connection", || bot.discord.state().connections > before).await;
        let (op, address) = bot.discord.state().greetings.pop().unwrap();
        assert_eq!((op, &address), greeting);
    }
}

#[tokio::test]
async fn every_request_names_a_library_by_its_address_and_version() {
    let bot = Bot::started().await;
    bot.discord.channel().enter("epic").await;
    let agents = bot.discord.state().user_agents.clone();
    assert_eq!(agents.len(), 1);
    for agent in agents {
        let (address, version) = agent.strip_prefix("DiscordBot (").unwrap().split_once(", ").unwrap();
        assert!(address.starts_with("https://") && version.starts_with(char::is_numeric) && version.ends_with(')'));
    }
}
