//! Tips, which explain each idea of the game once.

use crate::table::*;

/// A character with edge 3, in a dangerous site, with tips on.
fn newcomer(ticks: i32) -> Seat {
    let ash = site("dangerous", ticks);
    ash.ok("/character create name:Kira edge:3 heart:2 iron:2 shadow:1 wits:1");
    ash.ok("/settings tips:true");
    ash
}

fn tips(seen: &Seen) -> Vec<&str> {
    let lines = seen.reply.embeds.iter().flat_map(|embed| embed.description.lines());
    lines.filter_map(|line| line.strip_prefix("-# **Tip:** ")).collect()
}

#[test]
fn tips_quote_the_roll_come_two_at_a_time_and_are_not_repeated() {
    let ash = newcomer(0);
    let roll = || ash.ok("/delve approach:edge dice:3 8 2 50");
    let first = roll().says("Your score, 6,").says("(8 and 2)").says("Your 6 beat the 2 but not the 8.");
    assert_eq!(tips(&first).len(), 2);
    assert_eq!(tips(&roll().says("adds 8 ticks").says("Momentum is luck")).len(), 2);
    assert_eq!(tips(&roll().says("With 6 full boxes it succeeds 75 times in 100")).len(), 1);
    roll().lacks("Tip:");
    ash.ok("/locate-objective dice:1 2").says("full boxes, 8, with no die");
}

#[test]
fn tips_are_off_until_asked_for_and_none_is_used_up_meanwhile() {
    let ash = site("epic", 0);
    ash.delve(MISS).lacks("Tip:");
    ash.ok("/settings tips:true");
    ash.ok("/roll stat:2 dice:3 5 9").says("Your score, 5,").says("neither 5 nor 9: a tie loses.");
    ash.ok("/settings tips:false");
    ash.ok("/roll stat:2 dice:3 1 1").lacks("Tip:");
}

#[test]
fn an_undo_gives_tips_back_a_reroll_repeats_none_and_an_export_keeps_them() {
    let ash = newcomer(0);
    ash.ok("/roll approach:edge dice:6 3 4").says("Your score, 9,");
    ash.ok("/undo");
    ash.ok("/roll approach:edge dice:5 3 4").says("Your score, 8,");
    ash.ok("/reroll which:action dice:1").lacks("Your score").says("only tied the 4");
    let moved = ash.with_game(&ash.export());
    moved.ok("/roll approach:edge dice:1 3 4").lacks("Your score").lacks("success with a catch");
    moved.ok("/roll approach:edge dice:6 3 3").says("Both ten-sided dice show 3");
}

#[test]
fn burning_is_explained_while_it_is_on_offer_and_a_burned_roll_is_not_explained_by_its_dice() {
    let ash = newcomer(0);
    ash.ok("/character edit momentum:7");
    let waiting = ash.ok("/roll approach:edge dice:1 5 9").says("in place of your 4");
    assert_eq!(tips(&waiting).len(), 1);
    ash.press(&waiting, "Burn momentum").says("Weak hit").says("stood in for your score of 4").lacks("Your score");
    ash.ok("/character edit momentum:7");
    let waiting = ash.ok("/roll approach:edge dice:1 5 9").lacks("Tip:");
    ash.press(&waiting, "Keep").says("Your score, 4,");
}

#[test]
fn a_fight_explains_initiative_and_harm() {
    let ash = newcomer(0);
    ash.ok("/move enter the fray approach:heart name:Wolf rank:dangerous dice:6 3 4").says("the upper hand");
    ash.ok("/move strike approach:iron dice:6 3 4").says("that you deal (3 here)");
    ash.ok("/suffer kind:harm amount:1 dice:1 3 9").says("Harm comes off your health");
}

#[test]
fn a_danger_and_harm_are_explained_before_they_must_be_answered() {
    let ash = newcomer(0);
    ash.ok("/delve approach:edge dice:1 8 9 60").says("A danger costs nothing by itself");
    let costly = ash.ok("/move face danger approach:edge dice:3 2 9").says("Harm comes off your health");
    ash.press(&costly, "Endure Harm (1)").lacks("Harm comes off");
}

#[test]
fn a_party_on_its_way_out_is_not_told_to_delve_on_or_to_get_out() {
    let ash = newcomer(40);
    ash.ok("/locate-objective dice:1 2").says("What is left is to get out");
    ash.ok("/escape-depths approach:edge dice:1 8 9 60").lacks("A danger costs nothing").lacks("What is left");
}
