//! What is erased is gone from the database's very bytes.

use delvebot::rules::Person;
use delvebot::store::Presence;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};

use crate::frozen::{fixture, opened};
use crate::party::party;
use crate::table::*;

const DAY: i64 = 24 * 60 * 60;

pub fn on_disk(seat: &Seat, text: &str) -> bool {
    let files = [seat.database(), seat.database().with_extension("db-wal")];
    assert!(files[0].exists());
    files.iter().flat_map(std::fs::read).any(|bytes| String::from_utf8_lossy(&bytes).contains(text))
}

#[test]
fn forget_me_erases_a_player_from_every_game_and_keeps_the_others_story() {
    let [ash, birch, _] = party();
    let other = birch.elsewhere(11, Some(2));
    birch.ok("/character edit name:Zephyrine");
    other.ok("/character bring zephyrine");
    ash.ok("/note Ash wrote this.");
    birch.ok("/note A secret of mine.");
    ash.press(&birch.ok(&format!("/aid-ally approach:iron dice:{STRONG}")), "Add +1");
    birch.ok("/leader");
    birch.delve(&format!("{WEAK} 60"));
    let traces = ["Birch", "Zephyrine", "A secret", "800000000000000002"];
    assert!(traces.iter().all(|trace| on_disk(&ash, trace)));

    let question = birch.ok("/forget me");
    ash.try_press(&question, "Yes").refused("Only");
    birch.press(&question, "Yes").says("2 games");
    assert_eq!(traces.iter().find(|trace| on_disk(&ash, trace)), None);
    ash.ok("/journal").says("Ash wrote this").says("Someone led the way");
    ash.delve(STRONG).says("+ advantage 1");
}

#[test]
fn after_forget_me_the_others_can_undo_redo_and_reroll_and_none_of_it_brings_the_player_back() {
    const BIRCH: &str = "800000000000000002";
    const LINES: &[&str] = &[
        "/note WORDS",
        "/ask-oracle even question:WORDS",
        "/roll approach:wits stat:2 story:WORDS",
        "/delve approach:wits stat:2 story:WORDS",
        "/aid-ally approach:iron stat:2 ally:Ash",
        "/aid-ally approach:iron stat:2 ally:Birch",
        "/move heal stat:2 ally:Birch",
        "/move make camp",
        "/move swear an iron vow stat:2 rank:epic name:Vow",
        "/character create name:HERO edge:3 heart:2 iron:2 shadow:1 wits:1",
        "/asset add asset:Hound",
        "/asset edit asset:Hound name:PET",
        "/bond add name:PET",
        "/character delete",
        "/party remove:Birch",
        "/leader",
        "/leader Birch",
        "/discover-site rank:epic objective:Find <@!800000000000000002>",
        "/reroll all",
        "/undo",
        "/redo",
        "import",
        "proxied post",
        "Tell it",
        "Tell it",
        "Tell it",
        "Edit:",
        "Edit:",
        "Remove:",
        "press",
        "press",
    ];
    let turn = (select(&PLAYERS[..2]), select(LINES), any::<Index>());
    for_all(16, prop::collection::vec(turn, 10..45), |turns| {
        let ash = site("epic", 0);
        let (birch, mut last) = (ash.by("Birch"), ash.ok("/site show"));
        for (name, line, at) in turns {
            let [words, hero, pet] = match name {
                "Birch" => ["Birchwords", "Birchhero", "Birchpet"],
                _ => ["Ask <@800000000000000002>.", "Kira", "Rex"],
            };
            let (seat, picks) = (ash.by(name), Vec::from_iter(last.controls().into_iter().filter(Control::is_pick)));
            last = match line {
                "import" => seat.try_press(&seat.upload("import", "game.json", seat.export()), "Yes"),
                "proxied post" => seat.keep_proxied_post(hero, words, false),
                "Tell it" | "Edit:" | "Remove:" => {
                    let source =
                        if line == "Tell it" { seat.say("/roll approach:wits stat:2") } else { seat.say("/journal") };
                    let writer = if line == "Tell it" { ash.by(PLAYERS[at.index(2)]) } else { seat };
                    let own = if writer.person == birch.person { "Birchtold" } else { "<@800000000000000002> fell." };
                    writer.write_with(&source, line, own).unwrap_or(source)
                }
                "press" if picks.is_empty() => continue,
                "press" => seat.operate(at.get(&picks)),
                _ => seat.say(&line.replace("WORDS", words).replace("HERO", hero).replace("PET", pet)),
            };
        }
        birch.press(&birch.ok("/forget me"), "Yes").says("You have been erased");
        let is_gone = || ["Birch", BIRCH].iter().all(|trace| !on_disk(&ash, trace));
        assert!(is_gone());
        assert!(!ash.say("/reroll all").is_fault());
        let (now, mut undone) = (ash.whole(), 0);
        while ash.undo_depth() > 0 {
            ash.ok("/undo");
            assert_eq!(ash.whole().check(), Ok(()));
            undone += 1;
        }
        assert_eq!(ash.game().site, None, "undo went back to before the first site");
        (0..undone).for_each(|_| _ = ash.ok("/redo"));
        assert_eq!(ash.whole(), now);
        while !ash.say("/redo").is_refusal() {}
        assert!(is_gone());
    });
}

#[test]
fn a_wrong_import_can_be_undone_after_a_bystander_is_forgotten() {
    let ash = site("dangerous", 8);
    let cedar = ash.by("Cedar");
    cedar.ok("/ask-oracle even question:Zanzibar");
    ash.press(&ash.upload("import", "game.json", table().export()), "Yes");
    cedar.ok("/note Where did it all go?");
    cedar.press(&cedar.ok("/forget me"), "Yes");
    assert!(!on_disk(&ash, "Zanzibar") && !on_disk(&ash, "Cedar"));
    ash.ok("/undo").says("Game imported");
    assert_eq!(ash.ticks(), 8);
}

#[test]
fn a_roll_can_be_rerolled_after_another_player_is_forgotten() {
    let [ash, birch, _] = party();
    ash.delve(MISS);
    birch.ok("/note Oh no.");
    birch.press(&birch.ok("/forget me"), "Yes");
    ash.ok(&format!("/reroll all dice:{STRONG}"));
    assert_eq!(ash.ticks(), 8);
}

#[test]
fn a_mention_becomes_someone_in_a_game_where_the_player_never_played() {
    let ash = site("epic", 0);
    ash.keep_post("Ash", "I miss <@800000000000000002>, and <@8000000000000000021>.");
    let copy = ash.with_game(&ash.export());
    let birch = ash.by("Birch").elsewhere(11, Some(2));
    birch.press(&birch.ok("/forget me"), "Yes").says("2 games");
    assert!(!on_disk(&ash, "800000000000000002>"));
    for game in [ash, copy] {
        assert!(game.export().contains("I miss Someone, and <@8000000000000000021>."));
    }
}

#[test]
fn players_are_erased_from_the_games_and_history_of_released_formats() {
    let mention = "UPDATE journal SET entry = replace(entry, 'The water is rising.', 'Hello, <@!800000000000000004>.')";
    let folder = tempfile::TempDir::new().unwrap();
    let copy = folder.path().join("old.db");
    std::fs::copy(fixture(2, "db"), &copy).unwrap();
    table().bot.runtime.block_on(async {
        let mut database = SqliteConnectOptions::new().filename(&copy).connect().await.unwrap();
        assert!(sqlx::query(mention).execute(&mut database).await.unwrap().rows_affected() > 0);
        database.close().await.unwrap();
    });
    let ash = opened(&copy);
    for (name, traces) in [("Dale", ["800000000000000004", "Hello, <@"]), ("Birch", ["800000000000000002", "Oswin"])] {
        assert!(traces.iter().all(|trace| on_disk(&ash, trace)));
        ash.by(name).press(&ash.by(name).ok("/forget me"), "Yes").says("1 game");
        assert_eq!(traces.iter().find(|trace| on_disk(&ash, trace)), None);
    }
    while ash.undo_depth() > 0 {
        ash.ok("/undo");
    }
    assert!(ash.sites().is_empty());

    let ash = opened(&fixture(1, "db")).elsewhere(1234, None);
    let (id, player) = ash.game().players.pop_first().unwrap();
    let leaving = Seat { person: Person { id, name: player.name.clone() }, ..ash.clone() };
    leaving.press(&leaving.ok("/forget me"), "Yes").says("1 game");
    assert!(!on_disk(&ash, &id.to_string()) && !on_disk(&ash, player.known_as()));
    ash.ok("/undo");
}

#[test]
fn a_player_is_erased_from_a_restored_backup() {
    let [ash, birch, _] = party();
    (0..30).for_each(|_| _ = birch.ok("/note A secret of mine."));
    let backup = ash.database().with_extension("backup");
    ash.bot.runtime.block_on(delvebot::store::back_up(&ash.database(), &backup)).unwrap();
    let birch = opened(&backup).by("Birch");
    birch.press(&birch.ok("/forget me"), "Yes");
    assert!(!on_disk(&birch, "Birch") && !on_disk(&birch, "A secret"));
}

#[test]
fn a_waiting_command_is_erased_with_a_player_whom_it_names_or_after_thirty_days() {
    let [ash, birch, _] = party();
    ash.say("/move secure-an-advantage ally:Birch story:Unfinished");
    assert!(on_disk(&ash, "Unfinished"));
    birch.press(&birch.ok("/forget me"), "Yes");
    assert!(!on_disk(&ash, "Unfinished") && !on_disk(&ash, "Birch"));

    ash.say("/move face-danger story:Abandoned");
    for (days, kept) in [(29, true), (31, false)] {
        ash.bot.runtime.block_on(ash.bot.app.tidy(delvebot::app::now() + days * DAY)).unwrap();
        assert_eq!(on_disk(&ash, "Abandoned"), kept);
    }
}

#[test]
fn forget_game_erases_that_game_only_and_only_as_it_was_when_asked() {
    let (ash, other) = (site("epic", 3), |ash: &Seat| ash.elsewhere(11, Some(1)));
    other(&ash).ok("/discover-site rank:epic name:Kept");
    Seat { may_manage: false, ..ash.by("Birch") }.refused("/forget game", "Manage Messages");
    let early = ash.ok("/forget game");
    ash.ok("/note A last word.");
    let card = ash.ok("/site show");
    ash.press(&ash.press(&early, "Yes").says("nothing was erased"), "Yes");
    assert!(!on_disk(&ash, "Grey Howe") && !on_disk(&ash, "A last word") && on_disk(&ash, "Kept"));
    ash.refused("/undo", "Nothing to undo");
    ash.enter("epic", 3);
    ash.try_press(&card, "Stealth").refused("out of date");
}

#[test]
fn a_game_outlives_its_place_by_thirty_days_and_no_outage_counts() {
    let listed = |servers: &[u64]| Presence::Listed { shard: 0, shards: 1, servers: servers.to_vec() };
    let cases = [
        (vec![Presence::Removed(1)], true),
        (vec![Presence::ChannelDeleted(10)], true),
        (vec![Presence::ChannelDeleted(9)], true),
        (vec![Presence::Joined(1), listed(&[])], true),
        (vec![Presence::Removed(1), Presence::Joined(1)], false),
        (vec![Presence::Removed(1), listed(&[1])], false),
        (vec![Presence::Joined(1), Presence::Listed { shard: 1, shards: 2, servers: vec![] }], false),
        (vec![listed(&[])], false),
        (vec![Presence::Removed(2), Presence::ChannelDeleted(12)], false),
    ];
    for (events, erased) in cases {
        let ash = table().elsewhere(9, Some(1)).thread(10, delvebot::store::Audience::Public);
        ash.enter("epic", 0);
        ash.upload("homebrew add", "d.toml", crate::homebrew::DROWNED).accepted();
        let (app, runtime) = (&ash.bot.app, &ash.bot.runtime);
        events.iter().for_each(|event| runtime.block_on(app.note_presence(event.clone())));
        for (days, gone) in [(29, false), (31, erased)] {
            runtime.block_on(app.tidy(delvebot::app::now() + days * DAY)).unwrap();
            assert_eq!(ash.game().site.is_none(), gone, "{events:?} after {days} days");
        }
        let server_gone = erased && !matches!(events[0], Presence::ChannelDeleted(_));
        assert_eq!(ash.ok("/homebrew list").text.contains("has none"), server_gone, "{events:?}");
    }
}

#[test]
fn in_a_group_dm_a_friend_who_was_only_named_keeps_nobody_from_erasing_the_game() {
    let ash = Seat { may_manage: false, ..table().elsewhere(11, None) };
    ash.ok("/leader Birch");
    ash.ok("/forget game");
    ash.by("Birch").ok("/note Here I am.");
    ash.refused("/forget game", "Manage Messages");
}
