//! A Discord of our own on loopback: a REST server and a gateway, for the real binary to connect to.
#![allow(dead_code, unused_imports, reason = "the tests and the benchmark each use a part of it")]

mod bot;
mod channel;
mod gateway;
mod rest;

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant, SystemTime};

use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::sync::mpsc;

pub use bot::Bot;
pub use channel::{Channel, Exchange};
pub use rest::Mishap;

pub const TOKEN: &str = "MTIzNDU2Nzg5MDEyMzQ1Njc4.loopback.only-the-tests-know-this";
pub const APPLICATION: &str = "123456789012345678";
pub const SERVER: &str = "223456789012345678";

/// One request that the bot made in answer to an interaction.
#[derive(Clone, Debug)]
pub struct Sent {
    /// The id of the message that it makes or edits.
    pub id: String,
    pub method: String,
    pub body: Value,
    pub file: Option<Vec<u8>>,
}

#[derive(Default)]
pub struct State {
    /// By the path that they were put to.
    pub commands: HashMap<String, Value>,
    /// Between the heartbeats that the next connection asks for, if not as Discord has it.
    pub heartbeat: Option<Duration>,
    /// The application's emoji, as they were uploaded.
    pub emoji: Vec<Value>,
    pub refuses_emoji: bool,
    pub identifies: Vec<Value>,
    pub connections: usize,
    /// How many of the next gateway connections are dropped as soon as they are made.
    pub drops: usize,
    /// How many of the next gateway connections are accepted and never upgraded.
    pub hangs: usize,
    /// How many seconds Discord's clock is ahead of this machine's, in ids of interactions and in `Date` headers.
    pub skew: i64,
    /// The servers that READY lists.
    pub servers: Vec<Value>,
    /// What befalls the next responses.
    pub mishaps: VecDeque<Mishap>,
    pub downloads: HashMap<String, Vec<u8>>,
    /// Paths that answer 503.
    pub broken: Vec<&'static str>,
    /// What befalls the next requests that are not responses, each by its method and the end of its path.
    pub setbacks: Vec<(&'static str, &'static str, Mishap)>,
    /// Each of those requests, as its method and path, and when it came.
    pub asked: Vec<(String, Instant)>,
    pub user_agents: HashSet<String>,
    /// Added to the application's own fields.
    pub application: serde_json::Map<String, Value>,
    /// How many of the day's thousand sessions are gone, not counting `identifies`.
    pub sessions_spent: usize,
    /// Each identify (2) and resume (6), and the address that it came to.
    pub greetings: Vec<(u64, String)>,
    answers: HashMap<String, mpsc::UnboundedSender<Sent>>,
    /// The tokens of interactions that have expired.
    expired: HashSet<String>,
    /// The tokens of interactions whose first response was accepted slowly, each with that delay.
    answered_slowly: HashMap<String, Duration>,
    /// Events that came while the bot was disconnected. A resume replays them.
    backlog: Vec<Value>,
    socket: Option<mpsc::UnboundedSender<gateway::Frame>>,
    sequence: u64,
}

#[derive(Clone)]
pub struct Discord {
    state: Arc<Mutex<State>>,
    pub url: String,
    pub gateway_url: String,
    pub resume_url: String,
}

impl Discord {
    pub async fn start() -> Self {
        let (rest, gateway) =
            (TcpListener::bind("127.0.0.1:0").await.unwrap(), TcpListener::bind("127.0.0.1:0").await.unwrap());
        let (url, gateway_url) =
            (format!("http://{}", rest.local_addr().unwrap()), format!("ws://{}", gateway.local_addr().unwrap()));
        let resume = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let resume_url = format!("ws://{}", resume.local_addr().unwrap());
        let discord = Self { state: Arc::default(), url, gateway_url, resume_url };
        tokio::spawn(gateway::serve(discord.clone(), resume));
        tokio::spawn(rest::serve(discord.clone(), rest));
        tokio::spawn(gateway::serve(discord.clone(), gateway));
        discord
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    pub fn dispatch(&self, name: &str, data: Value) {
        let mut state = self.state();
        state.sequence += 1;
        let event = json!({ "op": 0, "t": name, "s": state.sequence, "d": data });
        match &state.socket {
            // A bot that has been killed hears nothing.
            Some(socket) => _ = socket.send(gateway::Frame::Json(event)),
            None => state.backlog.push(event),
        }
    }

    /// The time on Discord's clock.
    pub fn now(&self) -> SystemTime {
        let skew = self.state().skew;
        let amount = Duration::from_secs(skew.unsigned_abs());
        if skew < 0 { SystemTime::now() - amount } else { SystemTime::now() + amount }
    }

    /// Ends the gateway connection, with a close code or without a word.
    pub fn hang_up(&self, code: Option<u16>) {
        self.state().socket.take().unwrap().send(gateway::Frame::Close(code)).unwrap();
    }

    /// Sends a close frame that holds no code.
    pub fn close_mutely(&self) {
        self.state().socket.take().unwrap().send(gateway::Frame::MuteClose).unwrap();
    }

    pub fn channel(&self) -> Channel {
        Channel::new(self.clone())
    }
}

pub fn snowflake() -> String {
    snowflake_at(SystemTime::now())
}

fn snowflake_at(time: SystemTime) -> String {
    static COUNT: AtomicU64 = AtomicU64::new(0);
    let millis = time.duration_since(SystemTime::UNIX_EPOCH).unwrap().as_millis() as u64 - 1_420_070_400_000;
    ((millis << 22) | (COUNT.fetch_add(1, Ordering::Relaxed) % (1 << 22))).to_string()
}

fn user(id: &str, name: &str) -> Value {
    json!({ "id": id, "username": name, "global_name": name, "discriminator": "0", "avatar": null })
}

/// Waits for something that must come. The limit only keeps a broken test from hanging.
pub async fn until(what: &str, mut holds: impl FnMut() -> bool) {
    for _ in 0..30_000 {
        if holds() {
            return;
        }
        tokio::time::sleep(Duration::from_millis(1)).await;
    }
    panic!("gave up waiting for {what}");
}
