//! Loads the real binary through the loopback Discord, beside a serenity bot that does nothing. Linux only.
//!
//! `cargo bench`, or `cargo bench -- NAME...` for some of: rate, sheets, age, journal, map, book, isolation.
//! Set `DELVEBOT_TEST_DATA_DIR` to a data folder to measure with its official text.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod book;
mod files;
mod floor;
mod isolation;
#[path = "../../tests/loopback/mod.rs"]
mod loopback;
mod measure;

use std::time::Instant;

use loopback::{Bot, Channel};
use measure::{alone, load, memory, start, tables};
use serde_json::json;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    if arguments == ["floor"] {
        return floor::run();
    }
    let wanted = |name: &str| arguments.is_empty() || arguments.iter().any(|argument| argument == name);
    if wanted("rate") {
        let mut floor = Bot::new().await;
        floor.program = vec![std::env::current_exe().unwrap().display().to_string(), "floor".to_owned()];
        rate("serenity floor", floor, false).await;
        rate("delvebot", Bot::new().await, false).await;
    }
    if wanted("sheets") {
        rate("delvebot, four full sheets a game", Bot::new().await, true).await;
    }
    if wanted("age") {
        age().await;
    }
    if wanted("journal") {
        journal().await;
    }
    if wanted("map") {
        map().await;
    }
    if wanted("book") {
        book::run().await;
    }
    if wanted("isolation") {
        isolation::run().await;
    }
}

async fn rate(name: &str, mut bot: Bot, sheets: bool) {
    let started = start(&mut bot).await;
    let channels = tables(&bot, 1000, sheets).await;
    let lone = alone(&channels, 500).await;
    let cost = load(&bot, &channels, 20_000).await;
    println!("{name}: start {started:.0} ms, a lone /delve {lone:.2} ms, {cost}, peak {:.1} MB", memory(&bot, "VmHWM"));
}

/// Ten times the games with ten times the history, and memory over half a million actions.
async fn age() {
    for (games, history) in [(500, 10), (5000, 100)] {
        let mut bot = Bot::new().await;
        start(&mut bot).await;
        let (channels, mut actions, mut resident) = (tables(&bot, games, false).await, 0, Vec::new());
        for _ in 0..5 {
            actions += load(&bot, &channels, games * history / 5).await.actions;
            resident.push(format!("{:.1}", memory(&bot, "VmRSS")));
        }
        let stored = |bot: &Bot| std::fs::metadata(bot.path("delvebot.db")).unwrap().len() as usize;
        let (before, cost) = (stored(&bot), load(&bot, &channels, 5000.max(games * 4)).await);
        let growth = (stored(&bot) - before) / cost.actions;
        println!("{games} games after {actions} actions: {cost}");
        println!(
            "  {} KiB a game, growing {growth} bytes an action; memory at each fifth: {} MB",
            before / games / 1024,
            resident.join(", ")
        );
    }
}

async fn journal() {
    let mut bot = Bot::new().await;
    start(&mut bot).await;
    let games = tables(&bot, 2, false).await;
    for (game, entries) in games.iter().zip([20, 5000]) {
        alone(std::slice::from_ref(game), entries).await;
    }
    // By turns, so that both meet the same disk.
    let mut times = [[Vec::new(), Vec::new()], [Vec::new(), Vec::new()]];
    for _ in 0..25 {
        for (game, [delve, journal]) in games.iter().zip(&mut times) {
            delve.push(alone(std::slice::from_ref(game), 1).await);
            let began = Instant::now();
            game.command("journal", json!({})).await;
            journal.push(began.elapsed().as_secs_f64() * 1e3);
        }
    }
    for (name, [delve, journal]) in ["a new game", "5,000 entries"].iter().zip(times) {
        println!("{name}: /delve {:.2} ms, /journal {:.2} ms", measure::median(delve), measure::median(journal));
    }
}

async fn map() {
    let mut bot = Bot::new().await;
    start(&mut bot).await;
    let (others, channel) = (tables(&bot, 100, false).await, bot.discord.channel());
    channel.enter("epic").await;
    let draw = async |channel: &Channel| {
        let (began, mut exchange) = (Instant::now(), channel.begin("map", json!({})));
        exchange.next().await;
        (exchange.next().await.file.unwrap().len() / 1024, began.elapsed().as_millis())
    };
    for (areas, more) in [(1, 0), (60, 59)] {
        for _ in 0..more {
            channel.command("delve", json!({ "approach": "wits", "stat": 2, "dice": "4 3 9 10" })).await;
        }
        let (size, took) = draw(&channel).await;
        println!("a map of {areas} areas: {took} ms, {size} KiB, peak {:.1} MB", memory(&bot, "VmHWM"));
    }
    let quiet = alone(&others, 500).await;
    let drawing = futures_util::future::join_all((0..8).map(|_| draw(&channel)));
    let (_, busy) = tokio::join!(drawing, alone(&others, 500));
    println!(
        "a lone /delve: {quiet:.2} ms, and {busy:.2} ms while maps are drawn; peak {:.1} MB",
        memory(&bot, "VmHWM")
    );
}
