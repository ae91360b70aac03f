//! Choices, buttons and undo.

use crate::table::*;

#[test]
fn a_weak_hit_pick_holds_the_site_and_keeps_the_typed_dice() {
    let ash = site("dangerous", 0);
    let offer = ash.delve(&format!("{WEAK} 60 21"));
    assert!(!offer.offers("Stealth"));
    for line in ["/delve approach:edge stat:1", "/locate-objective", "/site leave", "/discover-site rank:epic"] {
        assert!(ash.refused(line, "A choice is open").offers("Find an Opportunity"));
    }
    ash.by("Birch").try_press(&offer, "Mark progress").refused("Ash's to choose");
    assert!(ash.press(&offer, "Mark progress").says("Area die: 21").offers("Adjust roll"));
    ash.try_press(&offer, "Mark progress").refused("out of date");
    assert_eq!(ash.ticks(), 8);
}

#[test]
fn a_new_leader_settles_for_an_absent_owner_but_never_burns() {
    let (ash, line) = (site("dangerous", 0), "/delve approach:wits stat:2 momentum:7 dice:1 5 6");
    let (offer, birch) = (ash.ok(line), ash.by("Birch"));
    assert!(offer.field("Danger").is_none());
    birch.press(&birch.try_press(&offer, "Keep the result").refused("Ash's to choose"), "Take the lead");
    birch.try_press(&offer, "Burn momentum").refused("Only Ash");
    assert!(birch.press(&offer, "Keep the result").field("Danger").is_some());
}

#[test]
fn a_burn_is_offered_only_when_it_helps_and_a_match_survives_it() {
    let ash = site("epic", 0);
    assert!(!ash.ok("/delve approach:wits stat:2 momentum:8 dice:1 8 9").offers("Burn momentum"));
    let offer = ash.ok("/delve approach:wits stat:2 momentum:8 dice:2 7 7");
    ash.press(&offer, "Burn momentum").says("Strong hit").says("A match").says("reset momentum");
}

#[test]
fn a_reward_is_taken_once_or_lapses_at_the_next_delve() {
    let ash = site("epic", 0);
    let found = ash.delve(STRONG);
    ash.press(&found, "+1 momentum").says("write down: +1 momentum");
    ash.try_press(&found, "Act now").refused("out of date");
    let found = ash.delve(STRONG);
    ash.delve(MISS).says("lapsed");
    ash.try_press(&found, "+1 momentum").refused("out of date");
}

#[test]
fn only_a_strong_hit_lets_the_player_pick_the_opportunity() {
    let ash = site("epic", 0);
    let text = &built_in().tables["move/find_an_opportunity"].rows[2].text.text().into_owned();
    let rows = ash.press(&ash.delve(STRONG), "Pick another opportunity");
    assert_eq!(rows.controls().iter().filter(|control| control.is_pick()).count(), 12);
    assert_eq!(ash.press(&rows, text).field("Opportunity").as_ref(), Some(text));
    assert!(!ash.delve(&format!("{WEAK} 90")).offers("Pick another opportunity"));
}

#[test]
fn a_strong_hit_into_a_transition_shows_all_its_choices() {
    let seen = site("epic", 0).delve(&format!("{STRONG} 1 99"));
    assert!(["Act now", "New theme", "Adjust roll", "Stealth"].iter().all(|label| seen.offers(label)), "{}", seen.text);
}

#[test]
fn the_objectives_bonus_is_shown_and_spent_on_the_next_roll() {
    let ash = site("epic", 40);
    ash.press(&ash.ok("/locate-objective dice:1 2"), "Add +1").says("On the next roll: Ash +1");
    ash.delve("1 3 3").says("+ objective 1 = 4").says("Strong hit").lacks("On the next roll");
}

#[test]
fn adjusting_scores_the_same_dice_again_until_its_player_rolls_anew() {
    let ash = site("dangerous", 0);
    let missed = ash.delve("3 5 5");
    ash.by("Birch").try_press(&missed, "Adjust roll").refused("Only Ash");
    let form = ash.open(&missed, "Adjust roll");
    let adjusted = ash.fill(&form, &["+1", ""]).says("Strong hit").says("8/40 ticks");
    ash.fill(&form, &["2", ""]).refused("out of date");
    let adjusted = ash.adjust_roll(&adjusted, 2).says("adds 2").says("8/40 ticks");
    let offer = ash.fill(&ash.open(&adjusted, "Adjust roll"), &["", "6"]).says("0/40 ticks");
    let burned = ash.press(&offer, "Burn momentum").says("8/40 ticks");
    ash.delve(MISS);
    ash.try_press(&burned, "Adjust roll").refused("out of date");
}

#[test]
fn adjusting_an_escape_brings_the_site_back_and_undo_takes_the_adjustment_back() {
    let ash = site("dangerous", 8);
    let out = ash.ok("/escape-depths approach:edge stat:2 dice:4 5 5");
    let away = (ash.game(), ash.sites());
    ash.adjust_roll(&out, -1).accepted().says("Miss");
    assert!(ash.sites().is_empty() && ash.ticks() == 8);
    ash.ok("/undo");
    assert_eq!((ash.game(), ash.sites()), away);
}

#[test]
fn undo_takes_an_action_with_its_choices_and_never_reuses_their_buttons() {
    let ash = site("dangerous", 0);
    let before = ash.game();
    let old = ash.delve(&format!("{WEAK} 60"));
    ash.press(&ash.press(&old, "Find an Opportunity"), "+1 momentum");
    ash.by("Birch").ok("/undo").says("Birch took back an action by Ash: Delve the Depths");
    assert_eq!(ash.game(), before);
    ash.delve(&format!("{WEAK} 60"));
    ash.try_press(&old, "Mark progress").refused("out of date");
}

#[test]
fn undo_that_hands_the_lead_back_says_so_and_pings() {
    let ash = site("epic", 0);
    ash.ok("/leader");
    ash.by("Birch").ok("/leader");
    assert_eq!(ash.by("Birch").ok("/undo").says("Ash leads again").reply.pings, [ash.person.id]);
}

#[test]
fn undo_goes_fifty_deep_and_passes_over_looks() {
    let ash = site("epic", 0);
    for n in 1..=60 {
        ash.ok(&format!("/site edit objective:Number {n}"));
        ash.ok("/ask-oracle odds:even");
    }
    for _ in 0..50 {
        ash.ok("/undo");
    }
    ash.refused("/undo", "Nothing to undo");
    assert_eq!(ash.game().site.unwrap().objective.as_deref(), Some("Number 10"));
}

#[test]
fn a_button_from_another_game_does_nothing() {
    let ash = site("epic", 0);
    let (card, other) = (ash.delve(&format!("{WEAK} 60")), ash.elsewhere(11, None));
    other.enter("epic", 0);
    other.delve(&format!("{WEAK} 60"));
    other.try_press(&card, "Mark progress").refused("out of date");
}

#[test]
fn showing_the_site_repeats_the_last_result_with_its_open_choice() {
    let ash = site("dangerous", 0);
    ash.delve(&format!("{WEAK} 60"));
    ash.press(&ash.ok("/site show").says("Last result").says("Weak hit"), "Mark progress").says("8/40 ticks");
}

#[test]
fn two_misses_owe_two_prices() {
    let ash = table();
    let miss = format!("/move face-danger approach:iron stat:1 dice:{MISS}");
    ash.ok(&miss);
    ash.ok(&miss).says("Pay the Price ×2");
    ash.ok("/move pay-the-price dice:20").says("Owed: Ash, Pay the Price").lacks("×2");
}

#[test]
fn in_a_fight_the_foes_harm_pays_the_price() {
    let [ash, birch, _] = crate::party::party();
    ash.ok("/track create fight rank:formidable name:Bear");
    let clashed = ash.ok(&format!("/move clash approach:iron dice:{MISS}"));
    birch.try_press(&clashed, "Wave away").refused("Only");
    ash.press(&clashed, "Endure Harm (3)").says("5 → 2").lacks("Owed");
}

#[test]
fn two_harmful_prices_are_two_harms() {
    let ash = table();
    ash.ok("/move pay-the-price dice:62");
    assert!(ash.ok("/move pay-the-price dice:63").says("Endure Harm ×2").offers("Wave away: Endure Harm ×2"));
}

#[test]
fn a_danger_stays_until_its_area_is_left() {
    let ash = site("epic", 0);
    ash.delve("1 8 9 79");
    let first = ash.game().site.unwrap().danger.unwrap();
    ash.delve("1 8 9 60");
    let both = ash.game().site.unwrap().danger.unwrap();
    assert!(both.ends_with(&*first) && both.len() > first.len(), "{both}");
    ash.delve(STRONG).lacks("To face");
}
