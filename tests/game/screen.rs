//! One screen a turn: what stays in sight, where a reply goes, and play by controls alone.

use delvebot::rules::{TrackKind, Urgency};
use delvebot::view::Placement;

use crate::party::party;
use crate::table::*;

const GATHER: &str = "/move gather information dice:6 1 2";

#[test]
fn owed_harm_outlasts_other_rolls_until_it_is_endured_or_waved_away() {
    let [ash, birch, _] = party();
    ash.ok("/move pay the price dice:60");
    assert!(!birch.ok(GATHER).says("Owed: Ash, Endure Harm").has_button("Endure Harm"));
    let later = ash.ok(GATHER).says("Owed: Ash, Endure Harm");
    assert!(later.has_button("Endure Harm"));
    ash.press(&ash.open(&later, "Endure Harm"), "1 harm").says("Health 5 → 4").lacks("Owed");

    let owed = birch.ok("/move pay the price dice:69").says("Owed: Birch, Endure Stress");
    birch.press(&owed, "Wave away: Endure Stress").lacks("Owed");
    assert_eq!(birch.meters()[2], 5);
}

#[test]
fn paying_the_price_on_a_journey_leads_back_to_the_journey() {
    let [ash, ..] = party();
    ash.ok("/track create journey rank:dangerous name:The coast road");
    let missed = ash.ok(&format!("/move undertake a journey dice:{MISS}"));
    assert!(ash.press(&missed, "Pay the Price").says("The coast road").has_button("Undertake a Journey"));
}

#[test]
fn a_danger_outlasts_a_naming_and_a_look_and_is_left_behind_with_its_area() {
    let [ash, ..] = party();
    let met = ash.delve(&format!("{MISS} 50 30"));
    assert!(ash.fill(&ash.open(&met, "Name it yourself"), &["Ghoul"]).has_button("Face Danger"));
    assert!(ash.ok("/site show").says("To face: A denizen").has_button("Face Danger"));
    assert!(!ash.delve(&format!("{WEAK} 50 21")).lacks("To face").has_button("Face Danger"));
}

#[test]
fn the_objectives_bonus_does_not_survive_leaving_and_returning() {
    for leave in ["/site leave", "/escape-depths approach:edge dice:6 1 2"] {
        let [ash, birch, _] = party();
        ash.ok("/site edit ticks:40");
        ash.press(&ash.ok("/locate-objective dice:1 2"), "Add +1").says("+1 (objective)");
        birch.ok("/leader");
        birch.ok(leave);
        ash.ok("/site return grey dice:1 1").lacks("+1 (objective)");
        ash.ok(GATHER).says("6 + wits 3 = 9");
    }
}

#[test]
fn an_opportunity_is_not_offered_in_a_later_area() {
    let [ash, birch, _] = party();
    let first = ash.delve(&format!("{STRONG} 1 21"));
    assert!(!ash.delve(&format!("{WEAK} 50 21")).offers("Act now"));
    ash.try_press(&first, "Act now").refused("out of date");

    ash.press(&ash.delve(&format!("{STRONG} 1 21")), "Act now").says("uses the opportunity");
    ash.delve(&format!("{WEAK} 50 21")).lacks("for a move that uses the opportunity");
    assert!(!birch.ok(GATHER).offers("Add +1"));
}

#[test]
fn a_camp_counts_each_players_picks() {
    let [ash, birch, _] = party();
    let camp = ash.ok(&format!("/move make camp dice:{STRONG}")).says("picks left: Ash 2 · Birch 2 · Cedar 2");
    let picked = birch.press(&camp, "Focus").says("Birch · Focus").says("picks left: Ash 2 · Birch 1 · Cedar 2");
    assert_eq!(picked.reply.placement, Placement::Merge);
}

#[test]
fn two_open_choices_are_told_apart_by_their_moves() {
    let [ash, ..] = party();
    ash.ok(&format!("/suffer stress amount:1 dice:{STRONG}"));
    let harm = ash.ok(&format!("/suffer harm amount:1 dice:{STRONG}")).says("Ash (Endure Harm):");
    assert!(harm.has_button("+1 health") && !harm.has_button("+1 spirit"));
    ash.press(&harm.says("Endure Stress (Ash)"), "+1 spirit (Ash, Endure Stress)").says("Spirit 4 → 5");
}

#[test]
fn a_small_choice_edits_its_message_and_a_new_result_follows_it() {
    let [ash, ..] = party();
    let placed = |seen: Seen| seen.reply.placement;
    let found = ash.delve(&format!("{STRONG} 1 21"));
    assert_eq!(placed(ash.press(&found, "Take +1 momentum").says("Take +1 momentum: 2 → 3")), Placement::Merge);
    let met = ash.delve(&format!("{MISS} 50 30"));
    assert_eq!(placed(ash.fill(&ash.open(&met, "Name it yourself"), &["Ghoul"]).says("Ghoul")), Placement::Merge);
    assert_eq!(placed(ash.press(&ash.ok("/character show"), "Health -1")), Placement::Replace);
    ash.ok("/character edit momentum:9");
    let pending = ash.ok("/delve approach:edge dice:1 5 6");
    let burned = ash.press(&pending, "Burn momentum").says("Strong hit");
    assert_eq!(burned.reply.placement, Placement::Replace);
    assert_eq!(placed(ash.press(&burned, "Stealth")), Placement::NextResult);
}

#[test]
fn a_choice_that_must_ping_someone_posts() {
    let [ash, birch, cedar] = party();
    ash.ok("/adjust supply amount:-5");
    let cost = birch.ok(&format!("/move face danger approach:edge dice:{WEAK}"));
    let reply = birch.press(&cost, "Lose 1 supply").reply;
    assert_eq!((reply.placement, reply.pings), (Placement::NextResult, vec![ash.person.id, cedar.person.id]));
}

#[test]
fn a_fight_is_a_button_only_where_there_is_a_foe() {
    let hazard = site("epic", 0).delve(&format!("{MISS} 60"));
    assert!(hazard.offers("Fight") && !hazard.has_button("Fight"));
    assert!(site("epic", 0).delve(&format!("{MISS} 50 30")).has_button("Fight"));
}

#[test]
fn solo_play_says_nothing_of_leading() {
    let ash = site("dangerous", 0);
    for seen in [ash.delve(&format!("{MISS} 60")), ash.ok("/site show"), ash.ok("/party"), ash.ok("/undo")] {
        assert!(
            !seen.text.to_lowercase().contains("lead") && !seen.offers("lead") && !seen.offers("Aid"),
            "{}",
            seen.text
        );
    }
    ash.delve(&format!("{MISS} 60"));
    assert!(ash.by("Birch").ok("/note Here too.").says("Ash leads").offers("Take the lead"));
}

#[test]
fn the_stat_picker_shows_values_and_a_move_with_one_stat_never_asks() {
    let [ash, ..] = party();
    let picker = ash.open(&ash.ok("/site show"), "Secure an Advantage");
    let labels: Vec<String> = picker.controls().into_iter().map(|control| control.label).collect();
    assert_eq!(labels, ["+edge 2", "+heart 2", "+iron 2", "+shadow 2", "+wits 3"]);
    for (made, stat) in
        [("Gather Information", "+ wits 3"), ("Check Your Gear", "+ supply 5"), ("Make Camp", "+ supply 5")]
    {
        ash.press(&ash.ok("/site show"), made).says(stat);
        ash.ok("/undo");
    }
}

/// A player who only presses, and only what the latest public message offers.
struct Thumb {
    seat: Seat,
    live: Seen,
}

impl Thumb {
    /// Presses a control, and answers its questions with their first button and its form with `text`.
    #[track_caller]
    fn press(&mut self, label: &str, text: &str) {
        let mut seen = self.seat.try_press(&self.live, label);
        while seen.is_question() {
            seen = match seen.inputs() {
                Some(inputs) => self.seat.fill(&seen, &vec![text; inputs]),
                None => self.seat.operate(&seen.controls()[0]),
            };
        }
        self.live = seen.accepted();
        assert!(!self.live.reply.private, "{}", self.live.text);
    }

    /// Settles what is asked, or else presses the first of these that is a button, until `is_done`.
    #[track_caller]
    fn until(&mut self, labels: &[&str], is_done: impl Fn(&Seat) -> bool) {
        for _ in 0..80 {
            let waits =
                self.seat.game().choices().any(|(.., choice)| choice.question.urgency() <= Urgency::BlocksOwner);
            if !waits && is_done(&self.seat) {
                return;
            }
            let wanted =
                labels.iter().find(|label| !waits && self.live.has_button(label)).map(|label| label.to_string());
            self.press(&wanted.unwrap_or_else(|| self.live.controls()[0].label.clone()), "1");
        }
        panic!("play is stuck at\n{}", self.live.text);
    }

    #[track_caller]
    fn make(&mut self, label: &str, text: &str) {
        self.press(label, text);
        self.until(&[], |_| true);
    }
}

#[test]
fn a_whole_evening_needs_no_typed_command() {
    let seat = table();
    seat.ok("/character create name:Kira edge:4 heart:4 iron:4 shadow:4 wits:4");
    let mut ash =
        Thumb { live: seat.ok("/discover-site rank:dangerous theme:infested domain:barrow name:Grey Howe"), seat };
    let has = |seat: &Seat, kind| seat.game().newest(kind).is_some();
    ash.until(&["Stealth"], |seat| seat.ticks() >= 24);

    ash.make("Write a note", "The walls sweat.");
    ash.make("Write a note", "A mistake.");
    ash.make("Undo", "");
    ash.live = ash.seat.press(&ash.seat.open(&ash.live, "All moves"), "Roll a denizen");
    ash.make("Fight", "");
    assert!(has(&ash.seat, TrackKind::Fight));
    ash.until(&["End the Fight", "Strike", "Clash", "Enter the Fray"], |seat| !has(seat, TrackKind::Fight));
    ash.make("Make Camp", "");
    ash.until(&["Stealth"], |seat| seat.ticks() == 40);
    ash.until(&["Locate", "Stealth"], |seat| seat.game().site.unwrap().found);
    ash.until(&["Escape"], |seat| seat.game().site.is_none());

    ash.make("Begin a journey", "The way home");
    ash.until(&["Reach Your Destination", "Undertake"], |seat| !has(seat, TrackKind::Journey));
    ash.make("Begin a vow", "Seal the barrow");
    ash.make("Swear an Iron Vow", "");

    let story = String::from_utf8(ash.seat.file("/export markdown")).unwrap();
    for told in
        ["The walls sweat.", "End the Fight", "Make Camp", "Escape the Depths", "The way home", "Seal the barrow"]
    {
        assert!(story.contains(told), "no {told:?} in\n{story}");
    }
    assert!(!story.contains("A mistake.") && ash.seat.sites()[0].found);
}

#[test]
fn a_delve_leaves_room_for_one_more_button_and_its_first_opens_no_form() {
    let [ash, ..] = party();
    let mut counts = Vec::new();
    for dice in [STRONG, WEAK, MISS] {
        for table in [5, 25, 45, 65, 85] {
            let result = ash.delve(&format!("{dice} {table}"));
            counts.push(result.controls_in_sight() + 1);
            let seat = ash.with_game(&ash.export());
            assert!(seat.operate(&result.controls()[0]).form.is_none(), "{}", result.text);
            ash.ok("/undo");
        }
    }
    counts.sort_unstable();
    assert!(counts[counts.len() / 2] <= 7 && counts.iter().all(|&count| count <= 9), "{counts:?}");
}
