//! Who may do what at a table that anyone can walk up to.

use serde_json::{Value, json};

use crate::database::in_a_site;
use crate::loopback::{Channel, SERVER, Sent};

pub const PACK: &[u8] = include_bytes!("../packs/drowned.toml");

pub fn manager(channel: &Channel) -> Channel {
    let mut manager = channel.by(9, "Moderator");
    manager.permissions = Some(1 << 13);
    manager
}

fn in_channel(channel: &Channel, id: &str) -> Channel {
    let mut moved = channel.clone();
    moved.id = id.to_owned();
    moved
}

pub async fn run(channel: &Channel, path: &str, options: Value) -> Sent {
    let mut exchange = channel.begin(path, options);
    let first = exchange.next().await;
    if first.body["type"] == 5 { exchange.next().await } else { first }
}

async fn done(channel: &Channel, path: &str, options: Value, words: &str) {
    let answer = run(channel, path, options).await;
    assert!(answer.has(words), "/{path}: {}", answer.body);
}

async fn create(channel: &Channel, name: &str) {
    let sheet = json!({ "name": name, "edge": 3, "heart": 2, "iron": 2, "shadow": 1, "wits": 1 });
    done(channel, "character create", sheet, name).await;
}

pub async fn ask_to_import(channel: &Channel, game: &Value) -> Sent {
    run(channel, "import", json!({ "file": ["game.json", game.to_string().into_bytes()] })).await
}

async fn bringable(channel: &Channel) -> Vec<String> {
    let mut typing = channel.command_data("character bring", &json!({}));
    typing["options"][0]["options"] = json!([{ "name": "character", "type": 3, "value": "", "focused": true }]);
    let answer = channel.send(4, typing).next().await;
    answer.message()["choices"]
        .as_array()
        .unwrap()
        .iter()
        .map(|choice| choice["name"].as_str().unwrap().into())
        .collect()
}

#[tokio::test]
async fn a_servers_homebrew_always_needs_a_manager() {
    let (_bot, channel) = in_a_site().await;
    let upload = || json!({ "file": ["drowned.toml", PACK] });
    done(&channel, "homebrew add", upload(), "Manage Messages").await;
    done(&manager(&channel), "homebrew add", upload(), "1 theme").await;

    let empty = in_channel(&channel, SERVER);
    done(&empty, "homebrew add", upload(), "Manage Messages").await;
    done(&empty, "homebrew remove", json!({ "name": "drowned" }), "Manage Messages").await;
    let question = empty.command("forget game", json!({})).await;
    assert!(empty.press(&question, "Yes").await.has("Game erased"));
    done(&channel, "homebrew list", json!({}), "1 theme").await;

    let mut alone = in_channel(&channel, "423456789012345678");
    alone.permissions = None;
    done(&alone, "homebrew add", upload(), "1 theme").await;
    let question = alone.command("forget game", json!({})).await;
    alone.press(&question, "Yes").await;
    done(&alone, "homebrew list", json!({}), "none").await;
}

#[tokio::test]
async fn a_passer_by_undoes_five_actions_at_most_whatever_they_do_between() {
    let (_bot, ash) = in_a_site().await;
    for _ in 0..9 {
        ash.command("site mark", json!({})).await;
    }
    let stranger = ash.by(1, "Birch");
    for _ in 0..5 {
        done(&stranger, "undo", json!({}), "Undone").await;
    }
    done(&stranger, "undo", json!({}), "Only Ash").await;
    stranger.command("note", json!({ "text": "Hello." })).await;
    done(&stranger, "undo", json!({}), "Undone").await;
    done(&stranger, "undo", json!({}), "settled").await;
    assert_eq!(ash.ticks().await, Some(4));

    done(&ash, "undo", json!({}), "Undone").await;
    done(&manager(&ash), "undo", json!({}), "Undone").await;
    assert_eq!(ash.ticks().await, Some(2));
    ash.command("site mark", json!({})).await;
    done(&stranger, "undo", json!({}), "Undone").await;
    done(&stranger, "undo", json!({}), "settled").await;
}

#[tokio::test]
async fn what_needed_a_manager_needs_one_to_undo_or_redo() {
    let (_bot, ash) = in_a_site().await;
    let (boss, game) = (manager(&ash), ash.export().await);
    ash.by(1, "Birch").command("site mark", json!({})).await;
    assert!(boss.press(&ask_to_import(&boss, &game).await, "Yes").await.has("imported"));
    done(&ash, "undo", json!({}), "Manage Messages").await;
    done(&boss, "undo", json!({}), "Undone").await;
    done(&ash, "redo", json!({}), "Manage Messages").await;
    assert_eq!(ash.ticks().await, Some(1));

    let question = boss.command("site delete", json!({ "site": "Grey Howe" })).await;
    assert!(boss.press(&question, "Yes").await.has("deleted"));
    done(&ash, "undo", json!({}), "Manage Messages").await;
    // What changes nothing is undone with the action before it, and must not vouch for that action.
    done(&ash, "settings", json!({ "threads": false }), "Optional rules").await;
    done(&boss, "undo", json!({}), "Undone").await;
    done(&ash, "redo", json!({}), "Manage Messages").await;

    let alone = in_channel(&ash, "423456789012345678");
    assert!(ask_to_import(&alone, &game).await.has("imported"));
    done(&alone.by(1, "Birch"), "undo", json!({}), "Manage Messages").await;
    done(&alone, "undo", json!({}), "Undone").await;
}

#[tokio::test]
async fn a_forged_character_is_never_offered_to_the_player_it_names() {
    let (_bot, ash) = in_a_site().await;
    let (home, third) = (ash.child(0), ash.child(0));
    home.enter("epic").await;
    create(&home, "Kira").await;
    let own = "Kira · from #night-shift, Grey Howe; health 5, spirit 5, 0 xp";
    assert_eq!(bringable(&third).await, [own]);

    let forged: Value = serde_json::from_str(&home.export().await.to_string().replace("Kira", "Forgery")).unwrap();
    let forger = ash.child(0).by(1, "Birch");
    assert!(ask_to_import(&forger, &forged).await.has("imported"));
    // Ash has acted in this game, but not in the one that takes its place.
    let boss = manager(&ash);
    assert!(boss.press(&ask_to_import(&boss, &forged).await, "Yes").await.has("imported"));
    assert_eq!(bringable(&third).await, [own]);
    assert!(run(&third, "character bring", json!({ "character": "Forgery" })).await.is_private());

    ash.command("note", json!({ "text": "This one is mine after all." })).await;
    assert_eq!(bringable(&third).await.len(), 2);
}

#[tokio::test]
async fn naming_others_fills_neither_the_seats_nor_the_sheets() {
    let (_bot, ash) = in_a_site().await;
    for number in 100..220 {
        let named = ash.command("leader", json!({ "player": ash.by(number, "Passer").player })).await;
        assert!(!named.is_private(), "{}", named.body);
    }
    assert_eq!(ash.export().await["game"]["players"].as_object().unwrap().len(), 12);

    for number in 300..311 {
        create(&ash, "Spare").await;
        let given = ash.command("character give", json!({ "player": ash.by(number, "Passer").player })).await;
        assert_eq!(given.has("not played here yet"), number == 310, "{}", given.body);
    }
    ash.by(300, "Passer").command("note", json!({ "text": "Thank you." })).await;
    done(&ash, "character give", json!({ "player": ash.by(310, "Passer").player }), "now plays").await;
    create(&ash.by(1, "Birch"), "Bren").await;
}

#[tokio::test]
async fn a_manager_frees_a_seat_and_its_sheet_even_at_a_full_table() {
    let (_bot, ash) = in_a_site().await;
    let birch = ash.by(1, "Birch");
    create(&birch, "Bren").await;
    for number in 100..198 {
        ash.by(number, "Passer").command("leader", json!({})).await;
    }
    done(&ash.by(2, "Cedar"), "leader", json!({}), "/party remove").await;

    let (before, remove) = (ash.export().await, || json!({ "remove": birch.player }));
    done(&ash, "party", remove(), "Manage Messages").await;
    done(&manager(&ash), "party", remove(), "Bren").await;
    done(&manager(&ash), "party", remove(), "no seat").await;
    done(&birch, "character show", json!({}), "no sheet").await;
    done(&birch, "undo", json!({}), "Manage Messages").await;
    done(&manager(&ash), "undo", json!({}), "Undone").await;
    assert_eq!(ash.export().await, before);

    done(&manager(&ash), "party", remove(), "A manager").await;
    create(&ash.by(2, "Cedar"), "Cai").await;
    done(&ash, "party", json!({}), "The party").await;
}
