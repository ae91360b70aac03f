//! One server's `/delve` while other servers send the worst that they may.

use std::cell::Cell;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::json;

use crate::files;
use crate::loopback::{Bot, Channel, Exchange, Sent, snowflake};
use crate::measure::{alone, area, memory, start, tables};

/// The bystander's pause between rolls.
const PAUSE: Duration = Duration::from_millis(2);
const MANAGE_MESSAGES: u64 = 1 << 13;

/// A fresh bot, with a bystander whose rolls are timed.
pub struct Trial {
    bot: Bot,
    pub bystanders: Vec<Channel>,
    idle: f64,
}

impl Trial {
    pub async fn new() -> Self {
        let mut bot = Bot::new().await;
        // It would otherwise be drawing them while it is thought idle.
        bot.discord.state().refuses_emoji = true;
        start(&mut bot).await;
        let bystanders = tables(&bot, 20, false).await;
        let idle = alone(&bystanders, 200).await;
        Self { bot, bystanders, idle }
    }

    /// A channel in a server of its own, whose player manages it.
    pub fn stranger(&self) -> Channel {
        let mut channel = self.bot.discord.channel();
        channel.server = snowflake();
        channel.permissions = Some(MANAGE_MESSAGES);
        channel
    }

    /// Rolls for as long as `work` lasts, and prints a row. A roll that is refused ends the benchmark.
    pub async fn during(&self, name: &str, work: impl Future<Output = String>) {
        let (done, began, mut times) = (Cell::new(false), Instant::now(), Vec::new());
        let work = async {
            let outcome = work.await;
            done.set(true);
            (outcome, began.elapsed().as_secs_f64())
        };
        let roll = async {
            for channel in self.bystanders.iter().cycle().take_while(|_| !done.get()) {
                times.push(area(channel).await.1);
                tokio::time::sleep(PAUSE).await;
            }
        };
        let ((), (outcome, seconds)) = tokio::join!(roll, work);
        times.sort_by(f64::total_cmp);
        let (rolls, idle, peak) = (times.len(), self.idle, memory(&self.bot, "VmHWM"));
        let (p99, worst) = (times[(rolls * 99).div_ceil(100) - 1], times[rolls - 1]);
        let ratio = p99 / idle;
        let verdict = if ratio <= 50.0 && peak < 250.0 { "" } else { " **Over the limit**" };
        println!(
            "| {name} | {outcome}, {seconds:.1} s{verdict} | {rolls} | {idle:.1} | {p99:.1} ({ratio:.0}×) | {worst:.0} | {peak:.0} |"
        );
    }
}

/// The answer that ends an exchange, past any that only promises it.
pub async fn outcome(mut exchange: Exchange) -> Sent {
    loop {
        let sent = exchange.result().await;
        if sent.body["type"] != 5 && !sent.has("The result follows") {
            return sent;
        }
    }
}

pub async fn upload(channel: &Channel, path: &str, name: &str, bytes: &[u8]) -> Sent {
    outcome(channel.begin_upload(path, name, bytes)).await
}

#[track_caller]
pub fn expect(sent: &Sent, words: &str) {
    assert!(sent.has(words), "no {words:?} in {}", sent.body);
}

pub fn print_header() {
    println!(
        "| Input | Outcome | Rolls | Idle median, ms | p99, ms | Worst, ms | Peak, MB |\n|---|---|---|---|---|---|---|"
    );
}

pub async fn run() {
    print_header();
    long_journal().await;
    japanese_maps().await;
    refusals().await;
    four_servers().await;
    tiny_tables().await;
}

async fn refusals() {
    let trial = Trial::new().await;
    let (channel, export) = (trial.stranger(), trial.bystanders[0].export().await);
    let (plain, packed) = (files::wide_header(1_190_000), files::packed(&files::wide_header(7_000_000)));
    let headers = async {
        expect(&upload(&channel, "import", "a.json.gz", &packed).await, "not a game");
        expect(&upload(&channel, "import", "a.json", plain.as_bytes()).await, "not a game");
        expect(&upload(&channel, "homebrew add", "a.json", plain.as_bytes()).await, "cannot be used");
        "Refused".to_owned()
    };
    trial.during("`format` as seven million objects; as 8 MiB, to `/import` and `/homebrew add`", headers).await;

    let trial = Trial::new().await;
    let (channel, lists) = (trial.stranger(), [files::many_dice(&export), files::many_deeds(&export)]);
    let lists = lists.map(|text| files::packed(&text));
    let refused = async {
        for file in &lists {
            expect(&upload(&channel, "import", "a.json.gz", file).await, "limit of 250 members");
        }
        "Refused".to_owned()
    };
    trial.during("1.9 million dice on a choice; six million deeds in an entry", refused).await;
}

async fn four_servers() {
    let trial = Trial::new().await;
    let (servers, pack) = ([(); 4].map(|()| trial.stranger()), files::pack(400, 100, &"weed and wrack ".repeat(12)));
    let play = async |channel: &Channel| {
        expect(&upload(channel, "homebrew add", "a.toml", pack.as_bytes()).await, "Homebrew added");
        for _ in 0..100 {
            expect(&outcome(channel.begin("oracle", json!({ "table": "flotsam number 77" }))).await, "wrack");
        }
    };
    let all = async {
        join_all(servers.iter().map(play)).await;
        "Added, and 400 oracles rolled".to_owned()
    };
    trial.during("Four servers with 7 MiB of homebrew each", all).await;
}

async fn tiny_tables() {
    let trial = Trial::new().await;
    let channel = trial.stranger();
    let (too_many, most) = (files::pack(127_000, 1, "a"), files::pack(2000, 16, "a"));
    let packs = ["Flotsam", "Jetsam", "Lagan"].map(|name| (format!("{name}.toml"), most.replace("Flotsam", name)));
    let search = async {
        expect(&upload(&channel, "homebrew add", "a.toml", too_many.as_bytes()).await, "limit");
        for (name, pack) in &packs {
            expect(&upload(&channel, "homebrew add", name, pack.as_bytes()).await, "Homebrew added");
        }
        for _ in 0..10 {
            let typing = (1..=7).map(|letters| {
                let mut data = channel.command_data("oracle", &json!({ "table": "flotsem"[..letters] }));
                data["options"][0]["focused"] = true.into();
                outcome(channel.send(4, data))
            });
            let answers = join_all(typing).await;
            assert!(answers[6].body.to_string().contains("Flotsam"), "{}", answers[6].body);
            expect(&outcome(channel.begin("oracle", json!({ "table": "flotsam number 77" }))).await, "Flotsam");
        }
        "Refused; 6,000 are taken and searched".to_owned()
    };
    trial.during("127,000 tiny tables, and words typed into autocomplete", search).await;
}

async fn long_journal() {
    let trial = Trial::new().await;
    let (channel, export) = (trial.stranger(), trial.bystanders[0].export().await);
    let file = files::packed(&files::long_journal(&export, "A stair, and a pit", 43 << 20));
    let import = async {
        expect(&upload(&channel, "import", "a.json.gz", &file).await, "Game imported");
        expect(&outcome(channel.begin("undo", json!({}))).await, "mport");
        expect(&outcome(channel.begin("redo", json!({}))).await, "mport");
        "Done".to_owned()
    };
    trial.during("A 43 MiB journal imported, undone and redone", import).await;

    let exports = async {
        let twenty: Vec<_> = (0..20).map(|_| outcome(channel.begin("export", json!({ "format": "json" })))).collect();
        let other = async {
            tokio::time::sleep(Duration::from_millis(200)).await;
            timed_export(&trial.bystanders[0]).await
        };
        // They are made one by one, and an exchange waits only so long.
        let made = async {
            for export in twenty {
                assert!(export.await.file.is_some());
            }
        };
        tokio::join!(other, made).0
    };
    trial.during("Twenty exports of it at once", exports).await;

    let forget = async {
        let question = channel.command("forget game", json!({})).await;
        expect(&outcome(channel.begin_press(&question, "Yes")).await, "Game erased");
        "Done".to_owned()
    };
    trial.during("It is forgotten", forget).await;
}

async fn japanese_maps() {
    let trial = Trial::new().await;
    let (channel, export) = (trial.stranger(), trial.bystanders[0].export().await);
    let file = files::long_journal(&export, "深い穴の底に古い階段が続いている", 20_000);
    expect(&upload(&channel, "import", "a.json", file.as_bytes()).await, "Game imported");
    let maps = async {
        let five = join_all((0..5).map(|_| outcome(channel.begin("map", json!({})))));
        let (other, drawn) = tokio::join!(timed_export(&trial.bystanders[0]), five);
        assert!(drawn.iter().all(|map| map.file.is_some()));
        other
    };
    trial.during("Five maps with Japanese text", maps).await;
}

async fn timed_export(channel: &Channel) -> String {
    let began = Instant::now();
    channel.export().await;
    format!("Another server's export takes {} ms", began.elapsed().as_millis())
}
