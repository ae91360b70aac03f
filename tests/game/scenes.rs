//! Scene challenges.

use crate::party::party;
use crate::table::*;

const CHASE: &str = "/track create kind:scene rank:dangerous name:Chase";

/// The challenge's ticks and countdown.
fn scene(seat: &Seat) -> (i32, i32) {
    let game = seat.game();
    game.tracks.values().find_map(|track| Some((track.progress.ticks.get(), track.countdown()?.get()))).unwrap()
}

fn face_danger(seat: &Seat, dice: &str) -> Seen {
    seat.ok(&format!("/move face danger approach:edge dice:{dice}"))
}

#[test]
fn face_danger_marks_progress_and_the_countdown_in_place_of_its_usual_results() {
    let [ash, birch, _] = party();
    ash.ok(CHASE).says("0/40 ticks · 0/4 countdown");
    face_danger(&ash, STRONG).says("8/40 ticks · 0/4 countdown");
    face_danger(&birch, WEAK).says("16/40 ticks · 1/4 countdown");
    assert_eq!((ash.meters(), ash.game().choices().count()), ([2, 5, 5, 5], 0));
    face_danger(&ash, MISS).says("16/40 ticks · 2/4 countdown").says("Pay the Price");
    ash.ok("/undo");
    assert_eq!(scene(&ash), (16, 1));
}

#[test]
fn an_advantage_or_an_aid_marks_only_the_countdown_and_only_on_a_miss() {
    let [ash, birch, cedar] = party();
    ash.ok(CHASE);
    ash.ok(&format!("/move secure an advantage approach:edge dice:{WEAK}"));
    assert_eq!((scene(&ash), ash.meters()[0]), ((0, 0), 3));
    birch.ok(&format!("/move secure an advantage approach:edge dice:{MISS}")).says("Pay the Price");
    cedar.ok(&format!("/aid-ally approach:edge ally:Ash dice:{MISS}")).says("Pay the Price");
    assert_eq!(scene(&ash), (0, 2));
}

#[test]
fn a_fight_inside_a_scene_stays_in_focus_and_counts_when_it_ends() {
    for (dice, wanted) in [("1 2", (16, 0)), ("1 9", (16, 0)), ("9 10", (8, 1))] {
        let [ash, ..] = party();
        ash.ok(CHASE);
        ash.ok(&format!("/move enter the fray approach:heart name:Guard rank:dangerous dice:{STRONG}"));
        assert!(face_danger(&ash, STRONG).says("0/4 countdown").has_button("Strike"));
        ash.ok("/track edit track:Guard ticks:16");
        assert!(ash.ok(&format!("/track roll track:Guard dice:{dice}")).offers("Resolve the Scene"));
        assert_eq!(scene(&ash), wanted);
    }
}

#[test]
fn a_fight_from_before_the_scene_does_not_count() {
    let [ash, ..] = party();
    ash.ok("/track create kind:fight rank:dangerous name:Guard");
    ash.ok(CHASE);
    ash.ok("/track roll track:Guard dice:9 10");
    assert_eq!(scene(&ash), (0, 0));
}

#[test]
fn a_roll_can_be_kept_out_of_the_scene_before_or_after_its_dice() {
    let [ash, ..] = party();
    ash.ok(CHASE);
    ash.ok(&format!("/move face danger approach:edge scene:false dice:{STRONG}"));
    let corrected = ash.press(&face_danger(&ash, STRONG), "Don't count it");
    assert_eq!((scene(&ash), ash.meters()[0]), ((0, 0), 4));
    ash.ok("/character edit momentum:0");
    ash.press(&ash.open(&ash.ok("/track list track:Chase"), "outside the scene"), "edge");
    assert_eq!(scene(&ash), (0, 0));
    assert!(!corrected.offers("Don't count it"));
}

#[test]
fn a_full_countdown_calls_for_the_closing_roll() {
    let [ash, ..] = party();
    ash.ok(CHASE);
    ash.ok("/track edit countdown:3").says("3/4 countdown");
    let full = face_danger(&ash, WEAK).says("4/4 countdown").says("is full");
    face_danger(&ash, STRONG);
    assert_eq!(scene(&ash), (8, 4));
    assert!(full.has_button("Resolve the Scene"));
    ash.press(&ash.delve(STRONG).says("is full"), "Resolve the Scene").says("Resolve the Scene: ");
    assert!(ash.game().tracks.is_empty());
}

#[test]
fn the_closing_roll_has_a_price_unless_it_is_strong_and_is_told_in_the_export() {
    for (dice, debts, ending) in [("1 2", 0, "success"), ("1 9", 1, "success"), ("9 10", 1, "failure")] {
        let [ash, ..] = party();
        ash.ok(CHASE);
        face_danger(&ash, WEAK);
        ash.ok("/track mark");
        ash.ok(&format!("/track roll dice:{dice}"));
        assert_eq!(ash.game().players.values().flat_map(|player| &player.debts).count(), debts);
        let story = ash.markdown();
        for words in ["# A scene challenge: Chase", "stood at 1 of 4", &format!("**Chase** ended in {ending}")] {
            assert!(story.contains(words), "{words} in {story}");
        }
    }
}

#[test]
fn only_a_scene_has_a_countdown_in_play_and_in_a_file() {
    let [ash, ..] = party();
    ash.ok("/track create kind:vow rank:epic name:Oath");
    ash.refused("/track edit countdown:1", "no countdown");
    ash.ok(CHASE);
    ash.ok("/track edit countdown:3");
    let file = serde_json::from_str::<serde_json::Value>(&ash.export()).unwrap().to_string();
    assert_eq!(scene(&ash.with_game(&file)), (0, 3));
    for (good, bad) in [(r#""countdown":3"#, r#""countdown":5"#), (r#""kind":"scene""#, r#""kind":"journey""#)] {
        assert!(ash.elsewhere(77, None).upload("import", "game.json", file.replace(good, bad)).is_refusal(), "{bad}");
    }
}

#[test]
fn a_scene_is_begun_by_buttons_and_has_a_page_of_rules() {
    let ash = table();
    let ranks = ash.open(&ash.ok("/move pay the price dice:3"), "Begin a scene challenge");
    ash.fill(&ash.open(&ranks, "Formidable"), &["Debate"]).says("formidable scene challenge");
    ash.ok("/rules scene challenge").says("countdown of four boxes");
}
