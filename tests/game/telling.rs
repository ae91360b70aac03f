//! `Tell it` and `Twist`, and reading, editing and removing a player's words.

use delvebot::rules::JournalEvent;
use delvebot::view::controls::telling::carry_over;
use delvebot::view::reply::limits::clip;
use delvebot::view::{ControlRow, Placement};

use crate::table::*;

const MATCH: &str = "1 8 8";

fn member(seat: &Seat, name: &str) -> Seat {
    Seat { may_manage: false, ..seat.by(name) }
}

fn buttons(rows: &[ControlRow]) -> Vec<&str> {
    let rows = rows.iter().filter_map(|row| if let ControlRow::Buttons(buttons) = row { Some(buttons) } else { None });
    rows.flatten().map(|button| button.label.as_str()).collect()
}

fn twists(seat: &Seat) -> usize {
    seat.whole()
        .journal
        .iter()
        .flat_map(|entry| &entry.deeds)
        .filter(|deed| matches!(deed, JournalEvent::Twist(_)))
        .count()
}

/// The text of every page that `Read on` leads to.
fn read_on(seat: &Seat, seen: &Seen) -> String {
    let mut page = seat.press(seen, "Read on");
    let mut text = page.text.clone();
    while page.offers("Next") {
        page = seat.press(&page, "Next");
        assert!(page.lines() <= 28, "{}", page.text);
        text += &page.text;
    }
    text
}

#[test]
fn told_words_join_the_entry_of_their_roll_and_the_result_keeps_its_controls() {
    let ash = site("epic", 0);
    let (first, second) = (ash.delve(STRONG), ash.delve(STRONG));
    let entries = ash.whole().journal.len();
    let told = ash.tell(&second, "Second.").accepted().says("Second.");
    assert_eq!((told.reply.placement, buttons(&told.reply.rows)), (Placement::Merge, buttons(&second.reply.rows)));
    ash.press(&told, "Undo");
    ash.ok("/redo");
    ash.tell(&first, "First.").accepted();
    ash.tell(&first, "First.").refused("First.");
    assert_eq!((ash.whole().journal.len(), ash.words()), (entries, vec!["First.".to_owned(), "Second.".to_owned()]));
    assert_eq!(ash.with_game(&ash.export()).whole(), ash.whole());
    ash.ok("/undo");
    assert_eq!((ash.words(), ash.ticks()), (vec!["Second.".to_owned()], 2));
}

#[test]
fn every_kind_of_roll_can_be_told_and_a_turning_point_asks_by_name() {
    for (line, label) in [
        ("/roll approach:wits stat:2 dice:1 8 9", "Tell it"),
        ("/move reach a milestone", "Tell it: the milestone"),
        ("/move undertake a journey stat:2 dice:6 1 2", "Tell it: the waypoint"),
        ("/move pay the price", "Tell it: the price"),
        ("/move locate your objective dice:1 2", "Tell it: the objective"),
    ] {
        let ash = site("epic", 40);
        ash.ok("/track create vow rank:epic name:The bell");
        ash.ok("/track create journey rank:epic name:The downs");
        let result = ash.ok(line);
        assert!(buttons(&result.reply.rows)[1..].contains(&label), "{}", result.text);
        ash.tell(&result, "So it went.").accepted();
        assert!(ash.markdown().contains("So it went."));
    }
}

#[test]
fn a_pick_that_is_merged_into_a_result_leaves_it_its_buttons() {
    let ash = table();
    let result = ash.ok("/move secure an advantage approach:wits stat:2 dice:6 1 1");
    let picked = ash.operate(&result.controls().into_iter().find(Control::is_pick).unwrap());
    assert_eq!(picked.reply.placement, Placement::Merge);
    assert!(buttons(&carry_over(&result.reply.rows, &picked.reply.rows)).ends_with(&["Tell it", "Twist"]));
    let twisted = ash.press(&result, "Twist");
    assert!(buttons(&carry_over(&result.reply.rows, &twisted.reply.rows)).ends_with(&["Tell it"]));
}

#[test]
fn an_allys_words_survive_a_reroll_an_adjustment_and_a_strangers_undo_but_not_their_erasure() {
    let ash = member(&site("epic", 0), "Ash");
    let (birch, dale) = (member(&ash, "Birch"), member(&ash, "Dale"));
    let result = ash.delve(MISS);
    birch.tell(&result, "I catch her sleeve.").accepted().says("Birch: I catch her sleeve.");
    let rerolled = ash.ok(&format!("/reroll all dice:{STRONG}"));
    ash.tell(&ash.adjust_roll(&rerolled, 1).accepted(), "I thank him.").accepted();
    let (before, words) = (ash.whole(), ["I catch her sleeve.", "I thank him."]);
    assert_eq!(before.journal.last().unwrap().passages().count(), 2);
    for _ in 0..3 {
        dale.ok("/undo");
        assert_eq!(ash.words(), words);
    }
    ash.ok("/journal").says("Birch: I catch her sleeve.").lacks("Delve the Depths");
    ash.try_press(&result, "Tell it").refused("no longer in the journal");
    (0..3).for_each(|_| _ = dale.ok("/redo"));
    assert_eq!(ash.whole(), before);
    birch.press(&birch.ok("/forget me"), "Yes");
    assert_eq!(ash.words(), ["I thank him."]);
}

#[test]
fn a_match_has_one_twist() {
    let ash = site("epic", 40);
    assert!(!ash.delve(STRONG).offers("Twist"));
    for (count, line) in (1..).zip([
        &format!("/roll approach:wits stat:2 dice:{MATCH}"),
        "/ask-oracle even dice:33",
        "/move locate your objective dice:2 2",
    ]) {
        let result = ash.ok(line);
        assert!(!ash.press(&result, "Twist").says("Twist:").offers("Twist"));
        ash.try_press(&result, "Twist").refused("has had its twist");
        assert_eq!(twists(&ash), count);
    }
    ash.ok("/undo");
    assert_eq!(twists(&ash), 2);
    let result = ash.ok(&format!("/roll approach:wits stat:2 dice:{MATCH}"));
    assert!(!ash.adjust_roll(&ash.press(&result, "Twist"), 1).accepted().offers("Twist"));
    assert_eq!(twists(&ash), 3);
    let elsewhere = ash.elsewhere(11, None);
    elsewhere.press(&elsewhere.ok("/ask-oracle even dice:33"), "Twist").says("Twist");
}

#[test]
fn a_player_edits_and_removes_their_own_words_and_a_reroll_keeps_the_change() {
    for line in ["/note Old", "/ask-oracle even question:Old", "/roll approach:wits stat:2 story:Old"] {
        let manager = site("epic", 0).by("Birch");
        let (ash, dale) = (member(&manager, "Ash"), member(&manager, "Dale"));
        ash.ok("/roll approach:wits stat:2");
        ash.ok(line);
        let page = ash.ok("/journal");
        assert!(!dale.ok("/journal").offers("Old") && !manager.ok("/journal").offers("Edit:"));
        manager.try_press(&page, "Edit: Old").refused("Only Ash");
        dale.try_press(&page, "Remove: Old").refused("Only Ash");

        ash.fill(&ash.open(&page, "Edit: Old"), &["New\n\nwords"]).accepted().says("New");
        ash.try_press(&page, "Remove: Old").refused("edited or removed since");
        ash.ok("/undo");
        dale.refused("/redo", "Only Ash");
        assert_eq!(ash.words(), ["Old"]);
        ash.ok("/redo");
        ash.ok("/reroll all");
        assert_eq!(ash.with_game(&ash.export()).words(), ["New\n\nwords"]);

        manager.press(&manager.ok("/journal"), "Remove: New words");
        dale.ok("/undo");
        assert!(ash.words().is_empty(), "{line}");
    }
}

#[test]
fn long_words_are_read_to_their_end_and_no_part_shows_a_spoiler() {
    for text in [format!("{}||{}||", "Warm stone. ".repeat(20), "gore ".repeat(700)), "Warm\n||gore||\n\n".repeat(240)]
    {
        let ash = site("epic", 0);
        let result = ash.delve(STRONG);
        let messages = [
            ash.tell(&result, &text),
            ash.command("note", &[("text", &text)]),
            ash.command("roll", &[("approach", "wits"), ("stat", "2"), ("story", &text)]),
            ash.command("ask-oracle", &[("odds", "even"), ("question", &text)]),
            ash.keep_post("Ash", &text),
            ash.keep_proxied_post("Old Wren", &text, false),
            ash.ok("/journal"),
        ];
        for seen in messages {
            assert!(
                seen.lines() <= 28 && seen.controls().iter().all(|control| !control.label.contains("gore")),
                "{}",
                seen.text
            );
            let whole = read_on(&ash.by("Birch"), &seen.lacks("gore"));
            assert!(
                whole.matches("Warm").count() >= text.matches("Warm").count() && !whole.contains("gore"),
                "{whole}"
            );
        }
    }
    let mut cut = r"a \|\| ||hidden|| b".to_owned();
    clip(&mut cut, 14);
    assert_eq!(cut, r"a \|\| …");
}

#[test]
fn words_keep_their_paragraphs_and_formatting_and_a_mention_is_a_name() {
    let ash = site("epic", 0);
    ash.by("Birch").ok("/note Here.");
    let noted = ash.command("note", &[("text", "I hold it *high*.\n\n# <@800000000000000002> sees ||it||.")]);
    assert_eq!(noted.reply.embeds[0].description, "I hold it *high*.\n\n\\# Birch sees ||it||.");
    let page = ash.ok("/journal");
    assert!(page.reply.embeds.last().unwrap().description.ends_with("*high*.\n> \n> \\# Birch sees ||it||."));
    ash.command("note", &[("text", &"x".repeat(4001))]).refused("the limit is 4");
}

#[test]
fn an_entry_refuses_more_words_than_an_import_would_take() {
    let ash = site("epic", 0);
    let result = ash.delve(STRONG);
    for letter in ["𝔚", "𝔛", "𝔜"] {
        ash.tell(&result, &letter.repeat(4000)).accepted();
    }
    ash.tell(&result, "One more.").refused("12 passages").says("One more.");
    assert_eq!(ash.with_game(&ash.export()).whole(), ash.whole());
}

#[test]
fn a_proxied_post_keeps_its_name_and_belongs_to_whoever_added_it() {
    let ash = site("epic", 0);
    let birch = member(&ash, "Birch");
    birch.keep_proxied_post("Old Wren", "", true).refused("no pictures");
    birch.keep_proxied_post("Old Wren", "Mind the step.", true).accepted().says("Only the words were kept");
    assert!(ash.markdown().contains("Old Wren"));
    assert!(birch.ok("/journal").says("Old Wren: Mind the step.").offers("Edit:"));
    birch.press(&birch.ok("/forget me"), "Yes");
    assert!(!crate::privacy::on_disk(&ash, "Wren") && ash.words().is_empty());
}

#[test]
fn the_markdown_folds_a_spoiler_and_its_text_stays_text() {
    let ash = site("epic", 0);
    ash.ok("/note ||<b>gore</b> *drips*|| here");
    let file = ash.markdown();
    let is_html = |event| match event {
        pulldown_cmark::Event::Html(html) | pulldown_cmark::Event::InlineHtml(html) => Some(html.to_string()),
        _ => None,
    };
    let html: String = pulldown_cmark::Parser::new(&file).filter_map(is_html).collect();
    assert_eq!(html, "<span><details><summary></summary></details></span>");
    assert!(file.contains("*drips*||</details></span> here"), "{file}");
}

#[test]
fn lore_and_descriptions_hide_their_spoilers_and_name_whom_they_mention() {
    let ash = table();
    ash.ok("/character create name:Kira edge:3 heart:2 iron:2 shadow:1 wits:1");
    let text = format!("Kin to <@{}>. ||{}||", person("Ash").id, "traitor ".repeat(30));
    for seen in [
        ash.command("lore add", &[("kind", "person"), ("name", "Setara"), ("text", &text)]),
        ash.ok("/lore show Setara"),
        ash.ok("/lore list"),
        ash.command("character edit", &[("description", &text)]),
    ] {
        seen.says("Kin to Ash.").lacks("traitor");
    }
}

#[test]
fn a_player_who_only_tells_is_a_second_voice_in_the_story() {
    let ash = site("epic", 0);
    ash.by("Birch").tell(&ash.delve(STRONG), "I watch.").accepted();
    ash.ok("/note I go on.");
    let file = ash.markdown();
    assert!(file.contains("**Birch:** I watch.") && file.contains("**Ash:** I go on."), "{file}");
}

#[test]
fn a_player_who_only_tells_is_never_called_someone() {
    let ash = site("epic", 0);
    let (birch, dale) = (member(&ash, "Birch"), member(&ash, "Dale"));
    birch.tell(&ash.delve(STRONG), "Mine").accepted();
    let page = birch.ok("/journal");
    dale.try_press(&page, "Edit: Mine").refused("Only their author can edit");
    dale.try_press(&page, "Remove: Mine").refused("Only their author, or");
    birch.ok("/undo").says("an action by Birch");
}
