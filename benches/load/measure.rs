use std::fmt;
use std::time::Instant;

use futures_util::future::join_all;
use serde_json::json;

use crate::loopback::{Bot, Channel};

/// How many tables act at once under load.
const AT_ONCE: usize = 50;

pub struct Cost {
    pub actions: usize,
    seconds: f64,
    cpu_seconds: f64,
}

impl fmt::Display for Cost {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let actions = self.actions as f64;
        write!(
            formatter,
            "{:.0} actions/s, {:.0} µs of CPU an action",
            actions / self.seconds,
            self.cpu_seconds / actions * 1e6
        )
    }
}

/// Milliseconds until it is connected and has registered its commands.
pub async fn start(bot: &mut Bot) -> f64 {
    if let Some(folder) = std::env::var_os("DELVEBOT_TEST_DATA_DIR") {
        std::fs::create_dir(bot.path("official")).unwrap();
        for file in std::fs::read_dir(std::path::Path::new(&folder).join("official")).unwrap().flatten() {
            std::fs::copy(file.path(), bot.path("official").join(file.file_name())).unwrap();
        }
    }
    let began = Instant::now();
    bot.start().await;
    began.elapsed().as_secs_f64() * 1e3
}

pub async fn tables(bot: &Bot, count: usize, sheets: bool) -> Vec<Channel> {
    let channels: Vec<Channel> = (0..count).map(|_| bot.discord.channel()).collect();
    let set_up = async |channel: &Channel| {
        channel.enter("epic").await;
        for player in (0..if sheets { 4 } else { 0 }).map(|number| channel.by(number, "Player")) {
            player
                .command(
                    "character create",
                    json!({ "name": "Kira of the Ford", "edge": 3, "heart": 2, "iron": 2, "shadow": 1, "wits": 1 }),
                )
                .await;
            for asset in ["Hawk", "Ironclad", "Wayfinder"] {
                player.command("asset add", json!({ "asset": asset })).await;
            }
        }
    };
    for some in channels.chunks(AT_ONCE) {
        join_all(some.iter().map(set_up)).await;
    }
    channels
}

/// One area with the bot's own dice, and any choice that holds it up. Gives the actions taken, and the first's latency.
pub async fn area(channel: &Channel) -> (usize, f64) {
    let began = Instant::now();
    let mut answer = channel.command("delve", json!({ "approach": "wits", "stat": 2 })).await;
    let (mut actions, latency) = (1, began.elapsed().as_secs_f64() * 1e3);
    while let Some(label) =
        ["Keep the result", "Mark progress"].into_iter().find(|label| answer.control(label).is_some())
    {
        answer = channel.press(&answer, label).await;
        actions += 1;
    }
    assert!(!answer.is_private(), "{}", answer.body);
    (actions, latency)
}

/// The median milliseconds of a roll when nothing else is going on.
pub async fn alone(channels: &[Channel], areas: usize) -> f64 {
    let mut latencies = Vec::new();
    for channel in channels.iter().cycle().take(areas) {
        latencies.push(area(channel).await.1);
    }
    median(latencies)
}

pub async fn load(bot: &Bot, channels: &[Channel], areas: usize) -> Cost {
    let play = async |first: usize| {
        let mut actions = 0;
        for channel in channels.iter().skip(first).step_by(AT_ONCE).cycle().take(areas / AT_ONCE) {
            actions += area(channel).await.0;
        }
        actions
    };
    let (cpu, began) = (cpu_seconds(bot), Instant::now());
    let actions = join_all((0..AT_ONCE).map(play)).await.into_iter().sum();
    Cost { actions, seconds: began.elapsed().as_secs_f64(), cpu_seconds: cpu_seconds(bot) - cpu }
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// User and system time, which the kernel gives in hundredths of a second.
fn cpu_seconds(bot: &Bot) -> f64 {
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", bot.pid())).unwrap();
    stat.rsplit(')')
        .next()
        .unwrap()
        .split_whitespace()
        .skip(11)
        .take(2)
        .map(|field| field.parse::<f64>().unwrap())
        .sum::<f64>()
        / 100.0
}

/// Megabytes: `VmRSS` now, or `VmHWM` at the peak.
pub fn memory(bot: &Bot, field: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", bot.pid())).unwrap();
    status
        .lines()
        .find(|line| line.starts_with(field))
        .unwrap()
        .split_whitespace()
        .nth(1)
        .unwrap()
        .parse::<f64>()
        .unwrap()
        / 1024.0
}
