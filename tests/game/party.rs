//! Sheets, aid and costs.

use delvebot::commands::Lookup;
use delvebot::rules::{Character, Debility};

use crate::homebrew::EMBERS;
use crate::table::*;

/// Ash, Birch and Cedar in a dangerous site, each with 2 in every stat but 3 in wits. Ash leads.
pub fn party() -> [Seat; 3] {
    let ash = site("dangerous", 0);
    ash.ok("/leader");
    ["Ash", "Birch", "Cedar"].map(|name| {
        let seat = ash.by(name);
        seat.ok(&format!("/character create name:{name} edge:2 heart:2 iron:2 shadow:2 wits:3"));
        seat
    })
}

impl Seat {
    pub fn sheet(&self) -> Character {
        self.game().character(self.person.id).unwrap().clone()
    }

    /// Momentum, health, spirit and supply.
    pub fn meters(&self) -> [i32; 4] {
        let sheet = self.sheet();
        [sheet.momentum.get(), sheet.health.get(), sheet.spirit.get(), self.game().supply.get()]
    }
}

#[test]
fn a_burn_resets_first_and_then_takes_the_outcomes_gain() {
    let [ash, ..] = party();
    ash.ok("/character edit momentum:10");
    ash.ok("/debility mark wounded").says("Momentum 10 → 9");
    let offer = ash.ok("/move Face Danger approach:edge dice:1 5 8");
    ash.press(&offer, "Burn momentum").says("Strong hit").says("Momentum 9 → 1").says("Momentum 1 → 2");
}

#[test]
fn the_sheet_drives_a_button_roll_and_stat_overrides_it_once() {
    let [ash, ..] = party();
    ash.ok("/character edit momentum:-3");
    ash.ok("/delve approach:wits stat:2 adds:1 momentum:9 dice:3 2 4 50")
        .says("cancels")
        .says("Weak hit")
        .says("sheet's momentum counts");
    ash.press(&ash.ok("/site show"), "Observation").says("+ wits 3");
}

#[test]
fn momentum_is_never_spent_on_two_open_rolls() {
    let [ash, ..] = party();
    ash.ok("/character edit momentum:8");
    let (delve, other) = (ash.ok("/delve approach:edge dice:1 5 6"), ash.ok("/roll approach:edge dice:1 5 6"));
    ash.refused("/character delete", "A choice is open");
    ash.press(&other, "Burn momentum");
    let left = ash.try_press(&delve, "Burn momentum").refused("no longer enough");
    ash.press(&left, "Keep the result").says("Miss");
    assert_eq!((ash.meters()[0], ash.ticks()), (2, 0));
}

#[test]
fn a_progress_roll_ignores_momentum() {
    let [ash, ..] = party();
    ash.ok("/character edit momentum:10");
    ash.ok("/site edit ticks:27");
    assert!(!ash.ok("/locate-objective dice:6 5").says("Weak hit").offers("Burn"));
}

#[test]
fn aid_stacks_shows_on_the_card_and_is_spent_on_the_leaders_roll() {
    let [ash, birch, cedar] = party();
    let first = birch.ok(&format!("/aid-ally approach:iron dice:{STRONG}"));
    assert_eq!(first.reply.pings, [ash.person.id]);
    birch.try_press(&first, "Add +1").refused("Ash's to choose");
    ash.press(&first, "Add +1").says("Ash +1 (Birch's aid)");
    birch.refused("/aid-ally approach:iron", "once per roll");
    cedar.ok(&format!("/aid-ally approach:iron dice:{STRONG}"));
    ash.by("Dale").ok(&format!("/aid-ally approach:iron stat:2 dice:{WEAK}")).says("Ash: momentum 2 → 3");
    ash.ok("/delve approach:wits dice:3 7 8 50")
        .says("+ Birch's aid 1 + Cedar's aid 1 = 8")
        .says("Weak hit")
        .lacks("On the next roll");
    assert_eq!([ash.meters()[0], birch.meters()[0]], [3, 2]);
    ash.refused("/aid-ally approach:iron ally:Ash", "cannot aid yourself");
    birch.press(&birch.open(&birch.say("/move aid your ally"), "Aid Ash"), "+iron").says("Birch aids Ash");
}

#[test]
fn acting_now_is_offered_to_each_ally_on_their_next_roll_only() {
    let [ash, birch, cedar] = party();
    ash.press(&ash.delve(STRONG), "Act now");
    let plain = birch.ok("/move gather information dice:2 5 5").says("Miss");
    cedar.ok(&format!("/roll approach:edge dice:{MISS}"));
    birch.press(&plain, "Add +1").says("+ opportunity 1 = 6").says("Strong hit");
    assert_eq!(birch.facts().get("momentum"), 5);
    birch.try_press(&plain, "Add +1").refused("out of date");
    assert!(!cedar.ok(&format!("/roll approach:edge dice:{MISS}")).offers("Add +1"));
}

#[test]
fn the_last_supply_leaves_everyone_unprepared_and_then_each_pays() {
    let [ash, birch, _] = party();
    ash.ok("/adjust supply amount:-4");
    ash.ok("/check-gear dice:4 3 9").says("Weak hit").says("Supply 1 → 0");
    assert!(birch.sheet().debilities.contains(&Debility::Unprepared));
    ash.refused("/check-gear", "supply of 1 or more");
    ash.refused("/adjust supply amount:1", "unprepared");
    let owed = ash.ok("/adjust supply amount:-2");
    assert_eq!(owed.reply.pings.len(), 2);
    birch.refused("/roll approach:edge", "Out of Supply");
    birch.press(&birch.press(&owed, "Lose 1 health"), "Lose 1 spirit");
    birch.ok("/roll approach:edge dice:1 9 9");
    assert_eq!((birch.meters(), ash.meters()), ([2, 4, 4, 0], [3, 5, 5, 0]));
}

#[test]
fn a_setback_is_for_momentum_lost_beyond_minus_six() {
    let [ash, birch, _] = party();
    ash.ok("/site edit ticks:20");
    for seat in [&ash, &birch] {
        seat.ok("/character edit momentum:-5");
    }
    birch.ok("/adjust momentum amount:-1").lacks("Setback");
    let setback = ash.ok("/adjust momentum amount:-3").says("You owe 2");
    birch.ok("/roll approach:edge");
    ash.press(&setback, "Lose progress: the site").says("20 → 4/40 ticks");
}

#[test]
fn harm_spills_into_momentum_before_the_roll_and_the_table_leads_on() {
    let [ash, ..] = party();
    ash.ok("/character edit health:1 momentum:0");
    let missed = ash.ok("/suffer kind:harm amount:3 dice:2 2 5 10").says("cancels the action die").says("Miss");
    assert_eq!(ash.meters(), [-3, 0, 5, 5]);
    assert!(missed.offers("Mark wounded") && missed.offers("Mark maimed"));
    ash.press(&ash.press(&missed, "Roll on the table").says("Rolled 10"), "Face Death").says("Face Death: ");
}

#[test]
fn enduring_rolls_the_higher_and_a_trade_needs_something_left() {
    let [ash, birch, _] = party();
    let borne = ash.ok(&format!("/suffer kind:stress amount:1 dice:{STRONG}")).says("+ spirit 4");
    ash.press(&borne, "+1 spirit");
    assert_eq!(ash.meters(), [1, 5, 5, 5]);
    assert!(!birch.ok(&format!("/suffer kind:harm amount:5 dice:{STRONG}")).says("+ iron 2").offers("+1 health"));
}

#[test]
fn each_cost_is_reached_by_a_button() {
    let [ash, ..] = party();
    let danger = ash.delve(&format!("{MISS} 60"));
    assert!(danger.offers("Fight"));
    ash.press(&ash.open(&danger, "Face Danger"), "+iron").says("Face Danger: ");
    ash.ok("/undo");
    let missed = ash.ok("/check-gear dice:1 9 9");
    ash.press(&missed, "Pay the Price").says("Rolled");
    ash.try_press(&missed, "Pay the Price").refused("out of date");
    let asked = ash.open(&ash.ok("/move pay the price dice:60"), "Endure Harm");
    ash.press(&asked, "2 harm").says("Health 5 → 3");
    let out = ash.press(&ash.ok(&format!("/escape-depths approach:edge dice:{WEAK}")), "Stress");
    ash.press(&ash.open(&out, "Endure Stress"), "1 stress").says("Spirit 5 → 4");
}

#[test]
fn a_player_on_paper_shares_the_table_and_is_told_what_to_write() {
    let dale = party()[0].by("Dale");
    dale.ok("/check-gear dice:1 3 9").says("write down: +1 momentum").says("Supply 5 → 4");
    let asked = dale.say(&format!("/suffer kind:harm amount:2 dice:{MISS}"));
    dale.press(&asked, "3").says("write down: -2 health").says("Health at 0?");
    dale.refused("/character show", "no sheet");
    dale.ok("/party").says("Sheet on paper").says("Leader: Ash");
}

#[test]
fn a_sheets_buttons_are_its_owners_and_debilities_lower_its_bases() {
    let [ash, birch, _] = party();
    let sheet = birch.ok("/character show player:Ash");
    birch.try_press(&sheet, "Health -1").refused("Only Ash");
    ash.press(&ash.press(&sheet, "Health -1"), "Health -1").says("Health 4 → 3");
    ash.ok("/debility mark wounded");
    ash.refused("/adjust health amount:1", "wounded");
    ash.refused("/character edit momentum:10", "up to 9");
    ash.refused("/adjust xp amount:-1", "You have 0");
    assert_eq!(
        ash.ok("/character edit momentum-reset:3 momentum-max:11").field("Momentum").unwrap(),
        "2 (max 10, reset 2)"
    );
}

#[test]
fn a_character_is_brought_as_a_copy_and_given_whole() {
    let [ash, birch, _] = party();
    ash.ok("/character edit name:Kira xp:4");
    let other = ash.elsewhere(11, Some(2));
    other.by("Dale").refused("/character bring Kira", "No such character");
    other.ok(&format!("/character bring character:{}", other.suggest(Lookup::Character, "kir")[0].label));
    assert_eq!(other.sheet(), ash.sheet());
    ash.refused("/character give player:Birch", "already");
    birch.ok("/character delete");
    ash.ok("/character give player:Birch");
    assert_eq!((birch.sheet(), ash.game().character(ash.person.id)), (other.sheet(), None));
}

#[test]
fn assets_remind_at_roll_time_and_keep_their_own_meters() {
    let [ash, ..] = party();
    ash.upload("homebrew add", "e.json", EMBERS).accepted();
    ash.press(&ash.ok("/asset add salamander").says("●○○ · health 2/2"), "health -1").says("health 1/2");
    ash.ok("/asset add Lucky knife text:When you Clash in the dark, add +1.");
    ash.refused("/asset add lucky KNIFE", "taken");
    let clash = || ash.ok(&format!("/move clash approach:iron dice:{MISS}")).text;
    assert!(clash().contains("Lucky knife") && !clash().contains("Salamander"));
    ash.ok("/asset edit salamander mark:2");
    assert!(clash().contains("Salamander"));
    ash.refused("/asset edit salamander value:3", "up to 2");
    ash.ok("/asset remove knife");
    ash.ok("/asset show").says("● It spits").lacks("knife");
}

#[test]
fn a_reroll_takes_back_its_own_effects_and_keeps_other_players() {
    let [ash, birch, _] = party();
    ash.refused("/reroll which:all", "no roll");
    ash.ok("/move gather information dice:4 3 2");
    birch.ok("/adjust health amount:-1");
    ash.refused("/reroll which:second dice:11", "d10");
    ash.ok("/reroll which:second dice:9").says("4 + wits 3 = 7 against 3 and 9").says("Momentum 2 → 3");
    assert_eq!(birch.meters()[1], 4);
    ash.ok("/undo").says("Momentum 3 → 4");
    birch.ok(&format!("/aid-ally approach:edge dice:{WEAK}"));
    ash.ok("/adjust momentum amount:-1");
    ash.ok("/reroll which:challenge dice:9 9");
    assert_eq!(ash.meters()[0], 2);
}

#[test]
fn a_reroll_keeps_an_allys_blow_even_where_a_full_track_has_hidden_it() {
    for (ticks, wanted) in [(0, "24/40 ticks"), (24, "40/40 ticks")] {
        let [ash, birch, _] = party();
        ash.ok("/track create fight rank:dangerous name:Troll");
        ash.ok(&format!("/track edit ticks:{ticks} rank:{}", if ticks == 0 { "formidable" } else { "dangerous" }));
        ash.ok(&format!("/move strike approach:iron dice:{WEAK}"));
        birch.ok(&format!("/move strike approach:iron harm:5 dice:{STRONG}"));
        ash.ok("/reroll which:first dice:10").says(wanted);
    }
}

#[test]
fn a_reward_is_lost_neither_to_another_like_it_nor_to_someone_elses_delve() {
    let [ash, birch, cedar] = party();
    let line = format!("/suffer harm amount:1 dice:{STRONG}");
    let (first, second) = (birch.ok(&line), birch.ok(&line));
    ash.delve(MISS);
    birch.press(&first, "Take +1 momentum");
    cedar.ok("/character delete");
    birch.ok("/character give player:Cedar");
    cedar.press(&second, "Take +1 momentum");
    assert_eq!(cedar.meters()[0], 4);
}

#[test]
fn a_price_that_the_leader_picks_for_an_absent_player_is_still_that_players() {
    let [ash, birch, _] = party();
    let weak = ash.ok(&format!("/escape-depths approach:edge dice:{WEAK}"));
    birch.ok("/leader");
    let out = birch.press(&weak, "Harm").says("Owed: Ash, Endure Harm");
    assert_eq!(out.reply.pings, [ash.person.id]);
    birch.try_press(&out, "Endure Harm").refused("Only Ash");
}

#[test]
fn a_newcomer_on_paper_shares_the_partys_opportunity_and_its_want() {
    let [ash, ..] = party();
    ash.press(&ash.delve(STRONG), "Act now");
    assert!(ash.by("Dale").ok(&format!("/roll stat:2 dice:{MISS}")).offers("Add +1"));
    ash.ok("/adjust supply amount:-5");
    ash.by("Dale").refused("/move resupply stat:3", "unprepared");
}

#[test]
fn losses_past_minus_six_make_one_setback() {
    let [ash, ..] = party();
    ash.ok("/character edit health:0 momentum:-6");
    ash.ok(&format!("/suffer harm amount:3 dice:{MISS}")).says("You owe 4");
}
