//! What ends with a fight or a stay in town, what is owed only once, and what a control says of its cost.

use crate::party::party;
use crate::table::*;

fn roll(seat: &Seat, made: &str, dice: &str) -> Seen {
    seat.ok(&format!("/move {made} dice:{dice}"))
}

fn debts(seat: &Seat) -> usize {
    seat.game().players[&seat.person.id].debts.len()
}

/// The party, with Ash in a fight against a wolf.
fn fighting() -> [Seat; 3] {
    let seats = party();
    roll(&seats[0], "enter the fray approach:heart name:Wolf rank:dangerous", STRONG);
    seats
}

#[test]
fn aid_that_is_no_strong_hit_costs_both_the_initiative() {
    for dice in [WEAK, MISS] {
        let [ash, birch, _] = fighting();
        roll(&birch, "enter the fray approach:heart", STRONG);
        birch.ok(&format!("/aid-ally approach:iron dice:{dice}"));
        assert_eq!([ash.facts().get("initiative"), birch.facts().get("initiative")], [-1, -1]);
    }
}

#[test]
fn the_tide_turns_once_in_a_fight_and_its_bonus_ends_with_it() {
    let [ash, ..] = fighting();
    ash.ok("/move turn the tide");
    ash.ok("/track create fight rank:dangerous name:Bear");
    ash.ok("/track end Wolf");
    ash.refused("/move turn the tide", "once in a fight");
    roll(&ash, "end the fight", "1 2");
    assert_eq!(ash.facts().get("bonus"), 0);

    ash.ok("/move turn the tide");
    ash.refused("/move turn the tide", "once in a fight");
}

#[test]
fn a_miss_after_turning_the_tide_owes_one_dire_price() {
    for made in ["strike approach:iron", "endure stress harm:1"] {
        let [ash, ..] = fighting();
        ash.ok("/move turn the tide");
        roll(&ash, made, MISS).says("the price is dire");
        assert_eq!(debts(&ash), 1, "{made}");
    }
}

#[test]
fn any_suffer_move_pays_a_price() {
    for kind in ["harm", "stress", "companion"] {
        let [ash, ..] = party();
        ash.ok("/asset add Horse mark:1");
        roll(&ash, "resupply", MISS);
        assert_eq!(debts(&ash), 1);
        ash.ok(&format!("/suffer {kind} amount:1 dice:3 3 10"));
        assert_eq!(debts(&ash), 0, "{kind}");
    }
}

#[test]
fn a_focus_ends_when_anyone_leaves_town() {
    for line in [
        "/delve approach:wits dice:1 8 9 60",
        "/move undertake a journey dice:4 3 9",
        "/move enter the fray approach:heart dice:6 1 2",
        "/discover-site rank:epic",
    ] {
        let [ash, birch, cedar] = party();
        let picked = birch.press(&roll(&ash, "sojourn", WEAK), "Plan");
        assert!(picked.offers("roll for more"));
        ash.ok(line);
        birch.try_press(&picked, "Focus on").refused("out of date");
        assert!(!cedar.press(&picked, "Consort").offers("Focus on"), "{line}");
    }
}

#[test]
fn no_boast_is_made_after_the_first_blow() {
    let [ash, ..] = party();
    let circle = roll(&ash, "draw the circle name:Ulf rank:dangerous", WEAK);
    roll(&ash, "strike approach:iron", WEAK);
    ash.try_press(&circle, "To the death").refused("out of date");
}

#[test]
fn preparing_in_camp_is_lost_by_delving() {
    let [ash, ..] = party();
    ash.press(&roll(&ash, "make camp", "1 3 9"), "Prepare");
    ash.ok("/delve approach:wits dice:1 8 9 60");
    assert_eq!(ash.facts().get("bonus"), 0);
}

#[test]
fn the_quest_of_a_last_chance_is_formidable_or_extreme() {
    for made in ["face death", "face desolation"] {
        let [ash, ..] = party();
        let quest = ash.press(&roll(&ash, made, WEAK), "Take the quest");
        let typed = ash.say("/move swear an iron vow name:Errand rank:troublesome").asked();
        for ranks in [ash.open(&quest, "Swear an Iron Vow"), typed] {
            assert_eq!(
                ranks.controls().into_iter().map(|rank| rank.label).collect::<Vec<_>>(),
                ["Formidable", "Extreme"]
            );
        }
        ash.ok("/track create vow rank:epic name:Background");
        ash.refused("/move swear an iron vow track:Background", "formidable or extreme");
        ash.ok("/track end Background");
        roll(&ash, "swear an iron vow", WEAK);
        ash.refused("/track create vow rank:dangerous name:Errand", "formidable or extreme");
        ash.ok("/track create vow rank:extreme name:Errand");
    }
}

#[test]
fn healing_saves_the_dying_but_not_from_a_mortal_wound() {
    for (row, owed) in [(15, 0), (5, 1)] {
        let [ash, birch, _] = party();
        ash.press(&roll(&ash, "endure harm harm:5", &format!("{MISS} {row}")), "Roll on the table");
        assert_eq!(debts(&ash), 1);
        roll(&birch, "heal", STRONG);
        assert_eq!(debts(&ash), owed);
    }
}

#[test]
fn costs_and_outcomes_are_said() {
    let [ash, ..] = fighting();
    let forage = roll(&ash, "resupply", "3 3 9");
    assert!(forage.offers("+2 supply, -2 momentum") && forage.offers("+1 supply, -1 momentum"));
    ash.open(&ash.ok("/track list Wolf"), "End the Fight").says("must follow a strong hit, and your last roll was not");
    for line in ["/settings threats:true", "/threat create name:Flood", "/asset add Horse mark:1"] {
        ash.ok(line);
    }
    ash.ok("/suffer companion amount:3 dice:4 3 9");
    roll(&ash, "take a hiatus", "50").says("Horse").says("2 → 5");
    roll(&ash.by("Dale"), "take a hiatus", "50").says("On paper: clear your conditions");
}
