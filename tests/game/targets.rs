//! A move asks for its target and its numbers by button, and never rolls on a guess.

use delvebot::view::Placement;

use crate::party::party;
use crate::table::*;

fn labels(seen: &Seen) -> Vec<String> {
    seen.controls().into_iter().map(|control| control.label).collect()
}

#[track_caller]
fn ask(seat: &Seat, made: &str, dice: &str) -> Seen {
    let before = seat.whole();
    let asked = seat.say(&format!("/move {made} dice:{dice}")).asked();
    assert!(asked.form.is_none() && seat.whole() == before, "{made}");
    asked
}

#[test]
fn swearing_asks_whether_the_vow_is_new() {
    let [ash, ..] = party();
    ash.ok("/track create vow rank:epic name:Background");
    let form = ash.open(&ask(&ash, "swear an iron vow", STRONG), "New vow: Dangerous");
    ash.fill(&form, &["Bell"]).says("Strong hit");
    let asked = ask(&ash, "swear an iron vow", WEAK);
    assert!(!asked.offers("Bell"), "it is sworn already");
    ash.press(&asked, "Background").says("Weak hit");
    assert_eq!(ash.game().tracks.values().filter(|vow| vow.is_sworn()).count(), 2);
}

#[test]
fn heal_asks_among_those_who_are_hurt_and_rolls_for_the_only_one() {
    let [ash, birch, _] = party();
    assert_eq!(ask(&ash, "heal", STRONG).controls().len(), 3);
    birch.ok("/character edit health:1");
    ash.ok(&format!("/move heal dice:{STRONG}"));
    assert_eq!(birch.sheet().health.get(), 3);

    birch.ok("/asset add Horse mark:1");
    birch.ok("/suffer companion amount:3 dice:4 3 9");
    let asked = ask(&ash, "heal", STRONG);
    assert_eq!(labels(&asked), ["Heal Birch (health 3)", "Heal Horse (Birch's, health 2)"]);
    ash.press(&asked, "Horse");
    assert_eq!([birch.facts().get("Horse"), birch.facts().get("health")], [4, 3]);
}

#[test]
fn aid_asks_whom_but_its_own_command_aids_the_leader_and_says_so() {
    let [_, birch, cedar] = party();
    let asked = ask(&birch, "aid your ally approach:iron", WEAK);
    assert_eq!(labels(&asked), ["Aid Ash", "Aid Cedar"]);
    birch.press(&asked, "Aid Cedar").lacks("the leader");
    assert_eq!(cedar.meters()[0], 3);
    cedar.ok(&format!("/aid-ally approach:iron dice:{WEAK}")).says("Cedar aids Ash, the leader");
}

#[test]
fn every_move_on_a_foe_asks_which() {
    let [ash, ..] = party();
    for name in ["Wolf", "Bear"] {
        ash.ok(&format!("/track create fight rank:formidable name:{name}"));
    }
    for made in ["enter the fray", "strike", "clash", "battle", "draw the circle", "end the fight"] {
        assert_eq!(labels(&ask(&ash, made, "1 2")), ["Bear", "Wolf"], "{made}");
    }
    let struck = ash.press(&ask(&ash, "strike approach:iron", STRONG), "Wolf");
    assert_eq!([ash.facts().get("Wolf"), ash.facts().get("Bear")], [12, 0]);
    assert!(struck.offers("Strike: Wolf"));
}

#[test]
fn a_bond_is_picked_before_it_is_tested() {
    let [ash, ..] = party();
    ash.ok("/bond add Maren");
    ash.ok("/bond add Stonewell");
    ash.press(&ask(&ash, "test your bond", MISS), "Maren");
    assert_eq!(ash.sheet().bond_names.iter().map(|name| &**name).collect::<Vec<_>>(), ["Stonewell"]);
}

#[test]
fn a_threat_is_picked_to_advance_or_to_end() {
    let [ash, ..] = party();
    for line in ["/settings threats:true", "/threat create name:Flood", "/threat create name:Plague"] {
        ash.ok(line);
    }
    ash.press(&ask(&ash, "advance a threat", "80"), "Plague");
    assert_eq!([ash.facts().get("Flood"), ash.facts().get("Plague")], [0, 2]);
    ash.press(&ash.say("/threat end").asked(), "Flood");
    assert_eq!(ash.game().threats.len(), 1);
}

#[test]
fn a_long_list_is_paged_and_turning_a_page_never_rolls() {
    let [ash, ..] = party();
    for number in 0..97 {
        ash.ok(&format!("/track create vow rank:epic name:Vow {number:02}"));
    }
    let first = ask(&ash, "swear an iron vow", STRONG).says("Page 1 of 2");
    let second = ash.open(&first, "Next page");
    assert_eq!(labels(&second), ["Roll for Vow 01", "Roll for Vow 00", "Previous page"]);
    assert_eq!(second.reply.placement, Placement::Replace);
    ash.press(&second, "Vow 00").says("Strong hit");
}

#[test]
fn a_player_on_paper_picks_every_number_by_button_and_a_double_tap_counts_once() {
    let ash = table();
    let amount = ash.say("/move endure harm").asked();
    assert_eq!(labels(&amount), ["1 harm", "2 harm", "3 harm", "4 harm", "5 harm"]);
    let stat = ash.open(&amount, "2 harm");
    ash.press(&stat, "3").says("-2 health");
    ash.try_press(&stat, "3").refused("out of date");
    ash.press(&ask(&ash, "write your epilogue", "3 9"), "4 boxes").says("Weak hit");
}
