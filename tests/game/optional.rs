//! Delve's optional rules.

use crate::party::party;
use crate::table::*;

#[test]
fn each_rule_is_off_until_its_own_game_turns_it_on() {
    let ash = site("epic", 0);
    ash.delve(MISS).lacks("Failure");
    for line in
        ["/failure show", "/failure learn", "/threat create name:Plague", "/threat hiatus", "/roll stat:2 rarity:true"]
    {
        ash.refused(line, "optional rule");
    }
    ash.press(&ash.say("/failure show"), "turn on");
    ash.ok("/settings").says("Failure track: on").says("Threats: off");
    ash.elsewhere(11, Some(1)).refused("/failure show", "optional rule");
}

#[test]
fn misses_mark_failure_unless_they_are_burned_away() {
    let [ash, ..] = party();
    ash.ok("/settings failure:true");
    ash.delve(MISS).says("Failure 0 → 1 tick");
    ash.press(&ash.ok("/locate-objective dice:9 9").says("Failure 1 → 3"), "Press on");
    ash.ok("/character edit momentum:9");
    ash.press(&ash.ok("/roll approach:edge dice:1 5 6"), "Burn momentum");
    ash.by("Dale").ok(&format!("/roll stat:2 dice:{MISS}")).says("Failure 0 → 1");
    ash.refused("/failure learn", "3/40 ticks");
}

#[test]
fn learning_pays_by_outcome_and_empties_the_track() {
    for (dice, xp) in [("1 5", 3), ("1 6", 2), ("6 6", 1)] {
        let [ash, ..] = party();
        ash.ok("/settings failure:true");
        ash.ok("/character edit failure:24");
        ash.ok(&format!("/failure learn dice:{dice}"));
        assert_eq!((ash.sheet().xp.get(), ash.sheet().failure.get()), (xp, 0));
    }
}

#[test]
fn a_threat_advances_by_its_table_until_the_vow_is_lost() {
    let [ash, birch, _] = party();
    ash.ok("/settings threats:true");
    ash.ok("/track create vow rank:dangerous name:Save the ford");
    ash.ok("/threat create name:The flood").says("against Save the ford");
    birch.press(&ash.ok("/threat advance dice:30").says("menace 0 of 10"), "We prevented it");
    birch.press(&ash.ok("/threat advance dice:1"), "Mark menace").says("menace 0 → 1");
    for (roll, menace) in [(31, 2), (70, 3), (71, 5), (100, 7), (80, 9)] {
        ash.ok(&format!("/threat advance dice:{roll}")).says(&format!("→ {menace}"));
    }
    let won = ash.ok("/threat advance dice:80").says("9 → 10");
    ash.refused("/threat advance", "has won");
    birch.try_press(&won, "Forsake Your Vow").refused("Only Ash");
    ash.press(&won, "Forsake Your Vow").says("Spirit 5 → 3");
    assert!(ash.game().threats.is_empty() && ash.game().tracks.is_empty());
}

#[test]
fn a_hiatus_mends_the_party_and_advances_every_threat_once() {
    let [ash, birch, _] = party();
    ash.ok("/settings threats:true");
    for line in [
        "/threat create One",
        "/threat create Two",
        "/character edit health:1 momentum:-4",
        "/debility mark wounded",
        "/debility mark maimed",
        "/adjust supply amount:-5",
    ] {
        birch.ok(line);
    }
    ash.ok("/move take a hiatus dice:50 80");
    assert_eq!((birch.meters(), birch.sheet().debilities.len()), ([1, 5, 5, 5], 1));
    assert_eq!(ash.game().threats.values().map(|threat| threat.menace.get()).collect::<Vec<_>>(), [1, 2]);
}

#[test]
fn a_raritys_die_works_on_six_five_and_one() {
    let [ash, ..] = party();
    ash.ok("/settings rarities:true");
    ash.refused("/roll approach:edge rarity:true", "no rarity");
    ash.by("Birch").refused("/delve approach:edge rarity:true", "no rarity");
    ash.ok("/asset add Knife rarity:Moonsliver");
    let wield = |dice: &str| ash.ok(&format!("/roll approach:edge rarity:true dice:{dice}"));
    wield("6 10 10").says("Strong hit").says("Momentum 2 → 3");
    wield("5 1 10").says("Weak hit").says("Momentum 3 → 4");
    wield("5 9 9").lacks("Momentum");
    wield("1 9 9").says("backfires");
    ash.press(&ash.ok("/delve approach:edge dice:6 9 10"), "rarity").says("Strong hit").says("8/40 ticks");
}

#[test]
fn card_free_dangers_use_their_own_table() {
    let (ash, text) = (site("epic", 0), built_in());
    ash.ok("/settings card-free:true");
    ash.delve(&format!("{MISS} 23")).says(&text.tables["move/reveal_a_danger_alt"].rows[1].text.text());
}
