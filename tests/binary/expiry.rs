//! Interactions that reach the bot late, and a host whose clock is wrong.

use std::time::Duration;

use serde_json::json;

use crate::database::in_a_site;
use crate::loopback::{Bot, until};

const EXPIRED: Duration = Duration::from_secs(4);

async fn until_dropped(bot: &Bot, count: usize) {
    until("the interactions to be dropped", || bot.log().matches("had expired").count() == count).await;
}

#[tokio::test]
async fn commands_that_expire_while_the_bot_is_frozen_change_nothing() {
    let (bot, channel) = in_a_site().await;
    channel.begin_mark().next().await;
    bot.signal("STOP");
    let attempts = [(); 3].map(|()| channel.begin("undo", json!({})));
    tokio::time::sleep(Duration::from_secs(3)).await;
    attempts.iter().for_each(|attempt| attempt.expire());
    bot.signal("CONT");
    until_dropped(&bot, 3).await;
    assert_eq!(channel.ticks().await, Some(1));
}

#[tokio::test]
async fn expired_commands_and_presses_that_a_resume_replays_change_nothing() {
    let (bot, channel) = in_a_site().await;
    let offer = channel.command("delve", json!({ "approach": "wits", "stat": 2, "dice": "4 3 9 60" })).await;
    bot.discord.hang_up(Some(4000));
    let late = channel.delayed(EXPIRED);
    let _replayed = (late.begin_mark(), late.begin_press(&offer, "Mark progress"));
    until_dropped(&bot, 2).await;
    assert_eq!(channel.ticks().await, Some(0));
}

#[tokio::test]
async fn a_late_command_is_played_if_discord_accepts_its_deferral() {
    let (_bot, channel) = in_a_site().await;
    let mut late = channel.delayed(Duration::from_millis(2900)).begin_mark();
    let (deferral, _, result) = (late.next().await, late.next().await, late.next().await);
    assert!(deferral.body["type"] == 5 && !result.is_private() && result.ticks() == Some(1));
}

#[tokio::test]
async fn a_wrong_clock_neither_stops_play_nor_hides_an_expiry() {
    for skew in [-600, 600] {
        let mut bot = Bot::new().await;
        bot.discord.state().skew = skew;
        bot.start().await;
        let channel = bot.discord.channel();
        let _first = channel.delayed(EXPIRED).begin("discover-site", json!({ "rank": "epic" }));
        until_dropped(&bot, 1).await;
        assert_eq!(channel.enter("epic").await.body["type"], 4);

        // When the difference changes, one interaction at most is deferred, and the next is answered at once.
        bot.discord.state().skew = -skew;
        let mut mark = channel.begin_mark();
        while mark.next().await.ticks() != Some(1) {}
        assert_eq!(channel.command("delve", json!({ "approach": "wits" })).await.body["type"], 4);
        let _second = channel.delayed(EXPIRED).begin_mark();
        until_dropped(&bot, 2).await;
        assert_eq!(channel.ticks().await, Some(1));
    }
}
