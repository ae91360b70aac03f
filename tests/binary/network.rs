//! A Discord that drops, refuses and hangs; a handler that panics; and being told to stop.

use std::sync::Arc;
use std::time::Duration;

use delvebot::app::App;
use delvebot::content::{self, Use};
use delvebot::dice::Dice;
use delvebot::discord;
use delvebot::settings::Settings;
use delvebot::store::Store;
use serde_json::json;

use crate::database::{meddler, sql};
use crate::loopback::{Bot, Mishap, SERVER, until};

#[tokio::test]
async fn a_dropped_gateway_is_taken_up_again() {
    let bot = Bot::started().await;
    let channel = bot.discord.channel();
    channel.enter("epic").await;
    for (ticks, code) in (1..).zip([None, Some(4000), Some(4009)]) {
        let before = bot.discord.state().connections;
        bot.discord.hang_up(code);
        until("a new connection", || bot.discord.state().connections > before).await;
        assert_eq!(channel.begin_mark().next().await.ticks(), Some(ticks));
    }
}

#[tokio::test]
async fn a_gateway_that_keeps_dropping_is_tried_less_and_less_often() {
    let bot = Bot::started().await;
    let channel = bot.discord.channel();
    channel.enter("epic").await;
    bot.discord.state().drops = usize::MAX;
    bot.discord.hang_up(Some(4000));
    until("the pauses to begin", || bot.log().contains("the next attempt waits 1s")).await;
    let before = bot.discord.state().drops;
    until("the pauses to grow", || bot.log().contains("the next attempt waits 2s")).await;
    until("the cause", || bot.log().contains("could not connect to the gateway at")).await;
    let attempts = before - std::mem::take(&mut bot.discord.state().drops);
    // Usually two to four; unpaced, it is hundreds.
    assert!(attempts <= 20, "{attempts} attempts");
    until("a new connection", || bot.discord.state().connections > 1).await;
    assert_eq!(channel.begin_mark().next().await.ticks(), Some(1));
}

#[tokio::test]
async fn a_resume_that_hangs_is_given_up() {
    let bot = Bot::started().await;
    let channel = bot.discord.channel();
    channel.enter("epic").await;
    bot.discord.state().hangs = 1;
    bot.discord.hang_up(Some(4000));
    until("the cause", || bot.log().contains(&format!("{} did not complete a connection", bot.discord.resume_url)))
        .await;
    until("a new connection", || bot.discord.state().connections > 1).await;
    assert_eq!(channel.begin_mark().next().await.ticks(), Some(1));
}

#[tokio::test]
async fn a_connection_fault_is_logged_with_its_cause() {
    let mut bot = Bot::new().await;
    // The port is bound but not listening, so connections to it are refused.
    let closed = tokio::net::TcpSocket::new_v4().unwrap();
    closed.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    bot.set("DISCORD_API_PROXY", &format!("http://{}", closed.local_addr().unwrap()));
    bot.spawn();
    until("the cause", || bot.log().contains("Connection refused")).await;
}

/// These leave serenity's shard spinning until its next heartbeat.
#[tokio::test]
async fn a_close_that_serenity_overlooks_delays_neither_a_stop_nor_the_way_back() {
    let mut bot = Bot::new().await;
    bot.discord.state().heartbeat = Some(Duration::from_secs(3600));
    bot.start().await;
    bot.discord.channel().enter("epic").await;
    bot.discord.close_mutely();
    tokio::time::sleep(Duration::from_millis(300)).await;
    assert_eq!(bot.stop("TERM").await, Some(0));

    bot.discord.state().heartbeat = Some(Duration::from_secs(1));
    bot.start().await;
    bot.discord.hang_up(Some(4010));
    until("a new connection", || bot.discord.state().connections > 2).await;
    assert_eq!(bot.discord.channel().enter("epic").await.ticks(), Some(0));
}

#[tokio::test]
async fn a_token_that_is_reset_while_it_runs_ends_it() {
    let mut bot = Bot::started().await;
    bot.discord.hang_up(Some(4004));
    assert_eq!(bot.exit_code().await, Some(1));
    assert!(bot.log().contains("rejected DISCORD_TOKEN"));
}

#[tokio::test]
async fn a_reply_is_sent_again_after_a_429_a_5xx_or_a_hang_and_its_action_is_not() {
    let bot = Bot::started().await;
    let channel = bot.discord.channel();
    channel.enter("epic").await;
    for (ticks, mishap) in
        (1..).zip([Mishap::Answer(429, json!({ "retry_after": 0.2 })), Mishap::Answer(502, json!("")), Mishap::Hang])
    {
        bot.discord.state().mishaps.push_back(mishap);
        assert_eq!(channel.begin_mark().next().await.ticks(), Some(ticks));
    }
}

#[tokio::test]
async fn a_reply_that_cannot_be_delivered_is_given_up_and_site_show_recovers_it() {
    let bot = Bot::started().await;
    let channel = bot.discord.channel();
    channel.enter("epic").await;
    for (ticks, mishap) in
        (1..).zip([Mishap::Answer(404, json!({ "code": 10062 })), Mishap::Answer(429, json!({ "retry_after": 30 }))])
    {
        bot.discord.state().mishaps.push_back(mishap);
        let mut lost = channel.begin_mark();
        until("the loss to be logged", || bot.log().matches("was not delivered").count() == ticks as usize).await;
        let shown = channel.command("site show", json!({})).await;
        assert!(shown.has("Weak hit") && shown.ticks() == Some(ticks) && lost.arrived().is_none());
    }
}

#[tokio::test]
async fn only_a_removal_marks_a_server_as_gone() {
    let mut bot = Bot::new().await;
    bot.discord.state().servers.push(json!({ "id": SERVER, "unavailable": true }));
    bot.start().await;
    let mut other = meddler(&bot).await;
    let mut gone = async |wanted: &[(i64, bool)]| {
        for _ in 0..3000 {
            let servers: Vec<(i64, bool)> = sqlx::query_as("SELECT id, gone_at IS NOT NULL FROM servers ORDER BY id")
                .fetch_all(&mut other)
                .await
                .unwrap();
            if servers == wanted {
                return;
            }
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        panic!("the servers never were {wanted:?}");
    };
    let server = SERVER.parse().unwrap();
    gone(&[(server, false)]).await;
    bot.discord.dispatch("GUILD_DELETE", json!({ "id": SERVER, "unavailable": true }));
    bot.discord.dispatch("GUILD_DELETE", json!({ "id": "5" }));
    gone(&[(5, true), (server, false)]).await;
    bot.discord.dispatch("GUILD_CREATE", json!({ "id": "5" }));
    gone(&[(5, false), (server, false)]).await;
}

struct Loaded;

impl Dice for Loaded {
    fn roll(&mut self, sides: i32) -> i32 {
        assert_ne!(sides, 6, "this die is broken");
        50.min(sides)
    }
}

/// No input is known to make the binary panic, so this runs its Discord front end here, with dice that do.
#[tokio::test]
async fn a_panic_answers_its_player_and_harms_no_other() {
    let bot = Bot::new().await;
    let settings =
        Settings::from(|name| bot.settings.iter().find(|(key, _)| *key == name).map(|(_, value)| value.clone()))
            .unwrap();
    let store = Store::open(&settings.database).await.unwrap();
    let app = App::new(store, content::built_in().unwrap(), Use::Any).with_dice(Arc::new(|| Box::new(Loaded)));
    let play = async {
        until("the bot to connect", || bot.discord.state().connections > 0).await;
        let (unlucky, other) = (bot.discord.channel(), bot.discord.channel());
        tokio::join!(unlucky.enter("epic"), other.enter("epic"));
        let (mut before, mut broken, mut after) =
            (other.begin_mark(), unlucky.begin("delve", json!({ "approach": "wits", "stat": 1 })), other.begin_mark());
        let answer = broken.next().await;
        assert!(answer.is_private() && answer.has("reference"));
        assert!(!before.next().await.is_private() && !after.next().await.is_private());
        assert_eq!((unlucky.begin_mark().next().await.ticks(), other.ticks().await), (Some(1), Some(2)));
    };
    discord::serve(Arc::new(app), discord::RestClient::new(&settings).unwrap(), play).await.unwrap();
}

#[tokio::test]
async fn a_stop_finishes_the_work_in_flight() {
    for signal in ["TERM", "INT"] {
        let mut bot = Bot::started().await;
        let channel = bot.discord.channel();
        channel.enter("epic").await;
        let mut other = meddler(&bot).await;
        sql(&mut other, "BEGIN IMMEDIATE").await;
        let mut waiting = channel.begin_mark();
        // Events arrive in order, so the roll is in the bot once this is answered.
        channel.ticks().await;
        let log = bot.path("log");
        let release = async {
            until("the stop to begin", || std::fs::read_to_string(&log).unwrap().contains("stopping")).await;
            sql(&mut other, "ROLLBACK").await;
        };
        assert_eq!(tokio::join!(bot.stop(signal), release).0, Some(0));
        assert_eq!(waiting.next().await.ticks(), Some(1));
    }
}

#[tokio::test]
async fn an_outage_at_the_start_is_waited_out_and_can_be_stopped() {
    let mut bot = Bot::new().await;
    bot.discord.state().broken.push("/gateway/bot");
    for attempt in [1, 2] {
        std::fs::write(bot.path("log"), "").unwrap();
        bot.spawn();
        until("a retry", || bot.log().contains("trying again")).await;
        if attempt == 1 {
            assert_eq!(bot.stop("TERM").await, Some(0));
        }
    }
    bot.discord.state().broken.clear();
    until("the bot to connect", || bot.discord.state().connections > 0).await;
}
