//! `/start` and the quick delve.

use delvebot::content::{CardKind, Library};
use delvebot::rules::site::denizen;
use delvebot::rules::{Approach, Optional, Rank};
use delvebot::view::ControlRow;
use proptest::prelude::any;
use tempfile::TempDir;

use crate::table::{MISS, STRONG, Seat, Seen, WEAK, built_in, for_all, site, table, table_with};

fn buttons(seen: &Seen) -> Vec<(String, String)> {
    let rows =
        seen.reply.rows.iter().filter_map(|row| if let ControlRow::Buttons(row) = row { Some(row) } else { None });
    rows.flatten().map(|button| (button.label.clone(), button.id.clone())).collect()
}

#[track_caller]
fn first_label(seen: &Seen) -> String {
    buttons(seen).remove(0).0
}

/// The press is carried out, with no refusal, question or form.
#[track_caller]
fn press_first(seat: &Seat, seen: &Seen) -> Seen {
    seat.press_id(&buttons(seen)[0].1).accepted()
}

/// Presses the first button that has one of these words, or else the first of all, until the closing card.
fn play_to_the_end(seat: &Seat, mut seen: Seen, preferred: &[&str]) -> Seen {
    for _ in 0..200 {
        assert!(seen.controls_in_sight() <= 10 && !seen.text.contains("write down"), "{}", seen.text);
        if seen.has_button("Keep playing") {
            return seen;
        }
        let all = buttons(&seen);
        let wanted = preferred.iter().find_map(|word| all.iter().find(|(label, _)| label.contains(word)));
        let next = seat.press_id(&wanted.unwrap_or(&all[0]).1);
        // Locate Your Objective shows its odds first, until it is the first button.
        let may_ask = wanted.is_some() && next.form.is_none();
        assert!(
            !next.is_refusal() && !next.is_fault() && (may_ask || !next.is_question()),
            "{}\nled to\n{}",
            seen.text,
            next.text
        );
        seen = next;
    }
    panic!("no closing card, but\n{}", seen.text);
}

/// The alt text of a long delve's map is clipped to Discord's limit.
fn seeded(seed: u64) -> Seat {
    table_with(seed, built_in(), TempDir::new().unwrap()).clipping()
}

fn heroes(seat: &Seat) -> Seen {
    seat.press(&seat.ok("/start"), "Quick delve")
}

/// Ash, as Brannoch, on the first card of Crowgate.
fn in_crowgate() -> (Seat, Seen) {
    let ash = table();
    let mut hook = ash.press(&heroes(&ash), "Brannoch");
    if hook.offers("Crowgate") {
        hook = ash.press(&hook, "Crowgate");
    }
    let card = press_first(&ash, &hook);
    (ash, card)
}

fn newcomer_finishes(seed: u64, preferred: &[&str]) {
    let ash = seeded(seed);
    let heroes = buttons(&heroes(&ash));
    let hook = ash.press_id(&heroes[(seed % 6) as usize].1).accepted();
    let card = press_first(&ash, &hook).says("Objective");
    assert!(card.has_button("Haste") && card.has_button("Join"), "{}", card.text);
    let mut seen = play_to_the_end(&ash, card, preferred);
    assert!(seen.reply.file.is_some() && seen.text.contains("crossed"), "{}", seen.text);
    for _ in 0..10 {
        if first_label(&seen) == "Keep playing" {
            return;
        }
        seen = press_first(&ash, &seen);
    }
    panic!("the vow's roll does not lead to Keep playing:\n{}", seen.text);
}

#[test]
fn the_first_button_leads_from_start_to_the_closing_card() {
    for_all(4, any::<u64>(), |seed| newcomer_finishes(seed, &[]));
}

#[test]
fn a_player_who_ends_everything_at_once_reaches_the_closing_card() {
    for_all(1, any::<u64>(), |seed| newcomer_finishes(seed, &["End the Fight", "Escape", "Locate"]));
}

#[test]
fn the_first_button_leads_a_ruined_hero_through_a_fight_to_the_closing_card() {
    for_all(1, any::<u64>(), |seed| {
        let ash = seeded(seed);
        press_first(&ash, &press_first(&ash, &heroes(&ash)));
        ash.ok("/character edit health:0 spirit:0 momentum:-6");
        play_to_the_end(&ash, ash.ok("/track create fight rank:formidable name:Troll"), &[]);
    });
}

#[test]
fn every_hero_is_legal_and_every_hook_is_whole() {
    let pack = built_in();
    let library = Library { base: &pack, server: None };
    assert!(library.heroes().len() >= 6 && library.hooks().len() >= 12);
    for hero in library.heroes() {
        let ash = table();
        ash.press(&heroes(&ash), &hero.words.name);
        let sheet = ash.game().character(ash.person.id).unwrap().clone();
        let mut stats = Approach::STATS.map(|stat| sheet.rating(stat).unwrap().get());
        stats.sort_unstable();
        assert_eq!(stats, [1, 1, 2, 2, 3], "{}", hero.key);
        assert_eq!(sheet.assets.iter().map(|asset| asset.marks()).collect::<Vec<_>>(), [1, 1, 1], "{}", hero.key);
    }
    for hook in library.hooks() {
        assert!(library.card(CardKind::Theme, &hook.theme).is_some(), "{}", hook.key);
        assert!(library.card(CardKind::Domain, &hook.domain).is_some(), "{}", hook.key);
        for (name, rank) in hook.denizens() {
            assert_eq!(denizen::known_rank(library, name), Some(Rank::from_level(rank)), "{name}");
        }
    }
}

#[test]
fn the_site_comes_with_a_vow_denizens_and_tips_and_each_step_is_undone() {
    let (ash, card) = in_crowgate();
    card.says("Take back the seed from Crowgate").says("Hask the Tallyman");
    let game = ash.game();
    let site = game.site.as_ref().unwrap();
    assert_eq!((site.progress.rank, site.denizens.len(), game.tracks.len()), (Rank::Dangerous, 12, 1));
    assert!(game.options.contains(&Optional::Tips));
    assert_eq!(ash.with_game(&ash.export()).game().quick_delve, game.quick_delve);
    ash.ok("/undo");
    assert!(ash.game().site.is_none() && ash.game().tracks.is_empty() && ash.game().party().len() == 1);
    ash.ok("/undo");
    assert!(ash.game().party().is_empty());
}

#[test]
fn a_friend_joins_with_another_hero_and_shares_the_vow() {
    let (ash, card) = in_crowgate();
    let birch = ash.by("Birch");
    let list = birch.open(&card, "Join");
    assert!(!list.offers("Brannoch"));
    assert!(birch.press(&list, "Maren").has_button("Haste"));
    let cedar = ash.by("Cedar");
    cedar.ok("/character create name:Kira edge:3 heart:2 iron:2 shadow:1 wits:1");
    cedar.press(&cedar.open(&card, "Join"), "Join as Kira");
    assert_eq!(ash.game().tracks.values().next().unwrap().sworn_by().len(), 3);

    // The delve goes on while a hero is left, and the player who lost one is offered another.
    let death = birch.ok(&format!("/move face death dice:{MISS}"));
    assert!(ash.game().site.is_some() && first_label(&death) == "Join", "{}", death.text);
}

#[test]
fn a_game_keeps_its_character_site_and_tracks() {
    let ash = site("formidable", 12);
    ash.ok("/character create name:Kira edge:3 heart:2 iron:2 shadow:1 wits:1");
    ash.ok("/track create vow rank:epic name:Find my sister");
    press_first(&ash, &heroes(&ash).says("sets Grey Howe aside"));
    let game = ash.game();
    assert_eq!((&*game.character(ash.person.id).unwrap().name, game.tracks.len()), ("Kira", 2));
    assert_eq!(ash.sites()[0].progress.ticks.get(), 12);
}

#[test]
fn three_milestones_and_an_escape_lead_to_the_vows_roll() {
    let (ash, _) = in_crowgate();
    ash.ok("/site mark times:2").says("Milestone");
    assert_eq!(first_label(&ash.ok("/site mark times:2")), "Locate Your Objective");
    let found = ash.ok("/locate-objective dice:1 9");
    assert!(first_label(&found).contains("Hask the Tallyman"), "{}", found.text);
    let closing = ash.ok(&format!("/escape-depths approach:iron dice:{STRONG}"));
    let closing = closing.says("Strong hit").says("You escape from Crowgate").says("burn their list").says("9 of 10");
    assert_eq!(first_label(&closing), "Fulfill Your Vow");
    let rolled = press_first(&ash, &closing);
    assert!(ash.press(&rolled, "Keep playing").has_button("Quick delve"));
}

#[test]
fn every_ending_has_a_closing_card_with_the_map() {
    for (line, pick, title) in [
        ("/site leave".to_owned(), None, "You leave"),
        ("/discover-site rank:epic".to_owned(), None, "You leave"),
        ("/locate-objective dice:9 8".to_owned(), Some("Give up"), "You give up"),
        (format!("/move face death dice:{MISS}"), None, "You die"),
        (format!("/move face desolation dice:{MISS}"), None, "You are lost"),
    ] {
        let (ash, _) = in_crowgate();
        let seen = ash.ok(&line);
        let seen = pick.map(|pick| ash.press(&seen, pick)).unwrap_or(seen);
        let seen = seen.says(title).says("finish their list");
        assert!(seen.has_button("Keep playing") && seen.reply.file.is_some(), "{}", seen.text);
        assert!(title != "You leave" || seen.has_button("Fulfill Your Vow"), "{}", seen.text);
        ash.ok("/undo");
        assert!(ash.game().quick_delve_under_way().is_some(), "{line}");
    }
}

#[test]
fn setting_out_on_another_quick_delve_closes_the_first() {
    let (ash, _) = in_crowgate();
    let seen = press_first(&ash, &heroes(&ash)).says("You leave Crowgate").says("finish their list").says("Objective");
    assert!(["Haste", "Join", "Keep playing"].iter().all(|label| seen.has_button(label)), "{}", seen.text);
    assert!(seen.reply.file.is_some() && ash.game().quick_delve_under_way().is_some());
}

#[test]
fn deleting_the_site_closes_the_delve() {
    let (ash, _) = in_crowgate();
    let seen = ash.press(&ash.say("/site delete site:Crowgate"), "Yes, delete it").says("You leave Crowgate");
    assert_eq!(first_label(&seen.says("offers another delve")), "Keep playing");
}

#[test]
fn a_milestone_leaves_room_for_one_tip_and_a_named_denizen_has_no_slot() {
    let (ash, _) = in_crowgate();
    ash.ok("/site mark");
    let seen = ash.ok(&format!("/delve approach:wits dice:{STRONG}")).says("Milestone");
    assert_eq!(seen.text.matches("Tip:").count(), 1);
    ash.ok(&format!("/delve approach:wits dice:{MISS} 50 10")).says("Hungry sentry").lacks("slot");
}

#[test]
fn deaths_quest_is_sworn_with_no_form() {
    let (ash, _) = in_crowgate();
    let cursed = press_first(&ash, &ash.ok(&format!("/move face death dice:{WEAK}")));
    press_first(&ash, &cursed);
    assert!(ash.game().tracks.values().any(|vow| vow.progress.rank == Rank::Formidable));
}

#[test]
fn a_reply_that_finds_no_game_leads_to_start() {
    let ash = table();
    for line in [
        "/help",
        "/lore list",
        "/status",
        "/site show",
        "/site list",
        "/track list",
        "/journal",
        "/map",
        "/export format:json",
        "/export format:markdown",
        "/export format:html",
        "/undo",
        "/delve",
    ] {
        assert!(ash.press(&ash.say(line), "Start playing").has_button("Quick delve"), "{line}");
    }
    let playing = site("epic", 0);
    for line in ["/status", "/export format:json", "/export format:markdown"] {
        assert!(!playing.ok(line).offers("Start playing"), "{line}");
    }
}

#[test]
fn a_player_who_is_asked_for_a_stat_is_offered_a_hero() {
    let ash = site("epic", 0);
    let asked = ash.say("/delve approach:edge").asked().says("usually 3, 2, 2, 1 and 1");
    let taken = ash.press(&ash.open(&asked, "ready-made hero"), "Ysolt");
    ash.press(&taken, "Haste").says("edge 3");
}

#[test]
fn the_first_button_endures_harm_with_what_is_best_after_the_harm() {
    let ash = table();
    press_first(&ash, &ash.press(&heroes(&ash), "Maren"));
    ash.ok("/character edit health:3");
    ash.ok("/track create fight rank:dangerous name:Troll");
    let missed = ash.ok("/move clash approach:iron dice:1 9 10");
    assert_eq!(buttons(&missed).iter().filter(|(label, _)| label.starts_with("Endure Harm")).count(), 1);
    press_first(&ash, &missed).says("+ iron 2");
}
