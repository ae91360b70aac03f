//! Each message says what the next decision needs, and nothing that would mislead it.

use crate::party::party;
use crate::table::*;

fn kira() -> Seat {
    let ash = table();
    ash.ok("/character create name:Kira edge:3 heart:2 iron:2 shadow:1 wits:1");
    ash
}

fn from_all_moves(seat: &Seat, made: &str) -> Seen {
    seat.try_press(&seat.try_press(&seat.ok("/status"), "All moves"), made)
}

fn skip(seat: &Seat, seen: Seen, steps: usize) -> Seen {
    (0..steps).fold(seen, |seen, _| seat.press(&seen, "Skip"))
}

#[test]
fn a_late_friend_can_join_and_the_set_up_is_in_reach_until_its_vow_is_sworn() {
    let ash = table();
    let (birch, cedar) = (ash.by("Birch"), ash.by("Cedar"));
    let incident = skip(&ash, ash.press(&ash.ok("/start"), "New campaign"), 3);
    let stats = birch.press(&birch.press(&incident, "Join"), "I am");
    let ready = skip(&birch, birch.press(&stats, "Keep these stats"), 3).says("is ready");
    assert!(ready.has_button("Join") && ready.has_button("Go on setting up (Ash)"), "{}", ready.text);
    assert!(ash.try_press(&ready, "Go on setting up").offers("Take it as dangerous"));
    assert!(cedar.ok("/status").has_button("Make a character"));
    let refused = cedar.say("/character show");
    cedar.try_press(&refused, "ready-made hero").lacks("at the site");
    cedar.press(&refused, "Make a character").says("Your character");
    assert!(!ash.ok("/track create kind:vow rank:dangerous name:Hold the pass").offers("Go on setting up"));
}

#[test]
fn a_roll_is_headed_as_before_or_past_an_area() {
    let ash = site("epic", 0);
    let heading = || ash.ok("/roll stat:2 dice:6 1 2").reply.embeds[0].author.clone();
    assert_eq!(heading(), "Ash · At the entrance");
    ash.delve(STRONG);
    assert!(heading().starts_with("Ash · Just past: "));
    ash.delve(MISS);
    assert_eq!(heading(), format!("Ash · {}", ash.game().site.unwrap().ahead.name()));
}

#[test]
fn an_open_reward_is_called_one_and_is_named_when_it_lapses() {
    let ash = kira();
    ash.enter("epic", 0);
    ash.ok("/suffer kind:harm amount:1 dice:6 1 2");
    ash.ok("/roll approach:edge dice:6 1 2").says("until you delve: Endure Harm").lacks("Still to choose");
    ash.by("Birch").ok("/roll stat:2 dice:6 1 2").lacks("Endure Harm (Kira)");
    ash.delve(STRONG).says("Kira's reward from Endure Harm has lapsed");
}

#[test]
fn a_rune_is_remembered_only_on_a_hit_that_could_use_it() {
    let ash = kira();
    ash.ok("/asset add Leech");
    ash.ok("/move clash approach:iron dice:1 9 10").lacks("Remember");
    ash.ok("/move clash approach:iron dice:6 1 2").lacks("Remember");
    ash.ok("/move Leech dice:6 1 2");
    ash.ok("/move clash approach:iron dice:6 1 2").says("Remember Leech #1");
}

#[test]
fn a_shield_that_was_boasted_away_is_not_remembered() {
    let ash = kira();
    ash.ok("/asset add Shield-Bearer mark:3");
    let harm = || ash.ok("/suffer kind:harm amount:1 dice:6 1 2");
    harm().says("Remember Shield-Bearer #3");
    ash.press(&ash.ok("/move draw the circle name:Ulf rank:dangerous dice:6 1 2"), "Bare yourself");
    harm().lacks("Remember");
}

#[test]
fn a_vow_says_what_it_earns_and_a_weak_hit_offers_the_next() {
    let ash = kira();
    ash.ok("/track create kind:vow rank:troublesome name:Bell");
    let odds = ash.open(&ash.ok("/track mark times:2"), "Fulfill Your Vow");
    odds.says("A strong hit earns").says("and a weak hit");
    let weak = ash.ok("/track roll dice:1 9").says("none for a troublesome vow");
    assert!(ash.open(&weak, "Swear to set it right").offers("roublesome"));
}

#[test]
fn advance_gives_the_experience_held_and_not_the_site() {
    let ash = kira();
    ash.enter("epic", 0);
    ash.ok("/adjust xp amount:3");
    let seen = ash.ok("/move advance").says("experience to spend").lacks("Ahead");
    assert!(seen.has_button("Take a new asset") && !seen.has_button("Haste"));
}

#[test]
fn escape_says_what_is_at_stake_before_it_is_rolled() {
    from_all_moves(&site("epic", 8), "Escape the Depths").says("slip out unseen").says("Returning later costs");
}

#[test]
fn an_unarmed_blow_and_the_size_of_a_setback_are_picked_by_button() {
    let ash = kira();
    let fight = ash.ok("/move enter the fray approach:heart name:Wolf rank:formidable dice:6 1 2");
    ash.press(&ash.open(&fight, "Strike"), "Unarmed");
    ash.ok(&format!("/reroll all dice:{STRONG}")).says("8/40 ticks");
    ash.press(&from_all_moves(&ash, "Face a Setback"), "3").says("You owe 3");
}

#[test]
fn a_fight_names_who_has_yet_to_enter_it_and_an_early_end_is_called_early() {
    let [ash, ..] = party();
    let fight = ash.ok("/move enter the fray approach:heart name:Wolf rank:dangerous dice:1 9 10");
    fight.says("Yet to Enter the Fray: Birch, Cedar");
    ash.ok("/track roll dice:9 10").says("Rolled early");
}

#[test]
fn a_milestone_offers_only_the_players_own_vows() {
    let [ash, birch, _] = party();
    ash.ok("/track create kind:vow rank:epic name:Bell");
    birch.ok("/track create kind:vow rank:epic name:Brother");
    let asked = from_all_moves(&ash, "Reach a Milestone").lacks("option");
    assert!(asked.offers("Bell") && !asked.offers("Brother"));
}

#[test]
fn a_sojourn_gives_picks_to_an_ally_on_paper_and_a_focus_names_all_who_may_roll_it() {
    let [ash, ..] = party();
    let dale = ash.by("Dale");
    dale.ok("/roll approach:edge stat:2 dice:6 1 2");
    let town = ash.ok(&format!("/move sojourn dice:{WEAK}")).says("Dale 1");
    assert!(
        dale.press(&ash.press(&town, "Plan"), "Plan")
            .controls()
            .iter()
            .any(|control| { ["Focus on Plan", "Ash", "Dale"].iter().all(|word| control.label.contains(word)) })
    );
}
