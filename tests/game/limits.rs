//! Reaching a limit is always said, and a long list leaves nothing out of reach.

use crate::table::*;

fn kira() -> Seat {
    let ash = table();
    ash.ok("/character create name:Kira edge:3 heart:2 iron:2 shadow:1 wits:1");
    ash
}

#[test]
fn a_bond_beyond_a_full_track_keeps_its_name_or_says_why_not() {
    let ash = kira();
    for number in 0..39 {
        ash.ok(&format!("/bond add name:Friend {number}"));
    }
    ash.ok("/character edit bonds:40");
    let forge = |name: &str| ash.ok(&format!("/move forge a bond name:{name} dice:{STRONG}"));
    forge("Sefa").says("track is full");
    assert!(ash.game().character(ash.person.id).unwrap().has_bond("Sefa"));
    forge("Oswin").says("Oswin is in the journal but not on the sheet");
    assert!(ash.markdown().contains("Oswin"));
}

#[test]
fn a_debt_beyond_the_limit_is_said() {
    let ash = kira();
    let miss = || ash.ok(&format!("/move face danger approach:edge dice:{MISS}"));
    for _ in 0..25 {
        miss().lacks("the limit");
    }
    miss().says("also owes Pay the Price").says("the limit is 25");
}

#[test]
fn the_oldest_of_many_vows_can_be_picked() {
    let ash = kira();
    ash.ok("/track create vow rank:epic name:Oldest");
    for number in 1..100 {
        ash.ok(&format!("/track create vow rank:epic name:Vow {number}"));
    }
    assert!(ash.ok("/track list").offers("Oldest"));
    ash.press(&ash.say("/track mark").asked(), "Oldest");
    assert_eq!(ash.facts().get("Oldest"), 1);
}

#[test]
fn the_last_of_many_bonds_can_be_the_one_that_breaks() {
    let ash = kira();
    for number in 1..=40 {
        ash.ok(&format!("/bond add name:Friend {number}"));
    }
    let question = ash.say(&format!("/move test your bond dice:{MISS}")).asked();
    ash.press(&question, "Friend 40");
    assert_eq!(ash.facts().get("bonds"), 39);
    assert!(ash.sheet().bond_names.iter().all(|name| &**name != "Friend 40"));
}
