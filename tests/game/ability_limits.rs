//! The limits that cards put on their abilities: a stat, an order, a condition.

use delvebot::rules::Debility;

use crate::abilities::{asset, fighting, holding, keep, roll};
use crate::table::*;

fn boons(seat: &Seat) -> Vec<String> {
    asset(seat).boons.iter().map(|boon| boon.to_string()).collect()
}

fn owes(seat: &Seat) -> usize {
    seat.game().players[&seat.person.id].debts.len()
}

#[test]
fn a_move_that_a_card_calls_for_is_rolled_with_the_cards_stat() {
    let ash = fighting("Skirmisher 2");
    let struck = keep(&ash, ash.ok("/move strike approach:iron use:Skirmisher 2 dice:6 1 2"));
    ash.press(&struck, "Face Danger +iron").says("iron 2");
    let ash = holding(&["Alchemist 1"]);
    ash.ok("/move Alchemist dice:6 1 2").says("Face Danger +iron");
    ash.ok("/move face danger approach:edge dice:6 1 2");
    assert_eq!(owes(&ash), 1);
    ash.ok("/move face danger approach:iron dice:6 1 2");
    assert_eq!(owes(&ash), 0);
    let ash = holding(&["Awakening 1"]);
    ash.ok("/move Awakening dice:4 1 10");
    ash.ok("/roll approach:iron use:Awakening 1 dice:1 1 2").says("Face Danger +heart");
}

#[test]
fn a_second_add_is_offered_only_after_the_first() {
    for (held, first, second) in
        [("Improviser 2", "Use Improviser #2:", "Use Improviser #2b"), ("Wright 2", "Use Wright #1", "Use Wright #2")]
    {
        let ash = holding(&[held]);
        let waiting = ash.ok("/move face danger approach:wits dice:3 5 5");
        assert!(!waiting.offers(second), "{}", waiting.text);
        ash.press(&ash.press(&waiting, first), second).says("Strong hit");
        assert_eq!((ash.facts().get("supply"), ash.facts().get("momentum")), (4, 4));
    }
}

#[test]
fn naming_a_second_part_names_the_first() {
    let gather = "/move gather information use:Lorekeeper 1b dice:3 5 5";
    roll(&holding(&["Lorekeeper 1"]), gather, "strong", &["momentum +3"]);
    let secure = "/move secure an advantage approach:wits use:Sighted 3b dice:4 5 5";
    roll(&holding(&["Sighted 3"]), secure, "strong", &["momentum +1"]);
    let ash = holding(&["Swordmaster 3"]);
    ash.ok("/move swear an iron vow name:Oath rank:dangerous use:Swordmaster 3b dice:3 5 5 2 1 10");
    assert_eq!((ash.facts().get("momentum"), ash.facts().get("health")), (6, 4));
    let ash = holding(&["Spirit-Bound 3"]);
    ash.press(&ash.press(&ash.ok("/character show"), "Use Spirit-Bound #3"), "Deepened");
    roll(&ash, "/move gather information use:Spirit-Bound 3 dice:3 5 5", "strong", &["momentum +4"]);
    ash.refused("/move face death use:Spirit-Bound 3", "Spirit-Bound");
}

#[test]
fn the_warbands_bond_counts_only_on_the_warbands_roll() {
    let ash = holding(&["Commander 3", "Invoke 1"]);
    ash.ok("/asset edit Invoke value:3");
    ash.refused("/move resupply use:Commander 3", "Commander");
    roll(&ash, "/move face danger use:Commander 3 dice:2 5 5", "strong", &["momentum +2"]).says("strength 4");
}

#[test]
fn a_second_miss_for_the_bonded_marks_what_is_left_to_mark() {
    let ash = holding(&["Bonded 3"]);
    let miss = || keep(&ash, ash.ok("/roll approach:iron use:Bonded 3 dice:1 9 10"));
    let first = miss();
    assert!(!first.offers("Face Desolation"));
    ash.press(&first, "Mark shaken");
    miss();
    assert!(ash.sheet().debilities.contains(&Debility::Corrupted));
    miss().says("Face Desolation");
}

#[test]
fn an_oathbreaker_is_redeemed_only_by_the_vow() {
    let ash = holding(&["Oathbreaker 3"]);
    assert!(!ash.ok("/character show").offers("Use Oathbreaker"));
    ash.ok("/move swear an iron vow name:Atone rank:extreme use:Oathbreaker 1 dice:6 1 2");
    ash.ok("/track edit ticks:40");
    ash.ok("/track roll dice:1 2");
    ash.press(&ash.press(&ash.ok("/character show"), "Use Oathbreaker #3"), "+1 wits");
    assert!(ash.sheet().assets.is_empty());
}

#[test]
fn a_milestone_counts_for_the_fated_however_it_is_marked() {
    let ash = holding(&["Fated 2"]);
    ash.ok("/track create vow rank:epic name:Doom");
    ash.ok("/move face death use:Fated 1");
    let marked = ash.ok("/track mark");
    ash.open(&marked, "Abilities on offer").says("Use Fated #2");
    ash.press(&marked, "Use Fated #1");
    assert!(!asset(&ash).is_burden());
}

#[test]
fn deaths_bargain_follows_a_weak_hit_with_either_stat() {
    let ash = holding(&["Shadow-Kin 3"]);
    keep(&ash, ash.ok("/move face death approach:heart dice:4 1 10"));
    assert_eq!(boons(&ash), ["bargain"]);
}

#[test]
fn a_rituals_benefits_are_those_of_its_marked_abilities_and_its_last_casting() {
    for (held, left) in [("Sway 1", &[][..]), ("Sway 2", &["trust"])] {
        let ash = holding(&[held]);
        ash.ok("/move Sway dice:6 1 2");
        ash.ok("/move compel approach:heart use:Sway 1 dice:6 1 2").lacks("The wind");
        assert_eq!(boons(&ash), left);
    }
    let ash = holding(&["Ward 1"]);
    for power in ["Alarm", "Bane"] {
        ash.press(&ash.ok("/move Ward dice:4 1 10"), power);
    }
    assert_eq!(boons(&ash), ["bane"]);
    let ash = holding(&["Shadow-Walk 2"]);
    ash.ok("/move Shadow-Walk dice:6 1 2");
    ash.ok("/move reach your destination progress:9 dice:1 2");
    assert_eq!(boons(&ash), ["veil"]);
}

#[test]
fn a_simulacrum_is_no_companion() {
    let ash = holding(&["Awakening 1"]);
    let health = || asset(&ash).meter.map(|meter| (meter.value.get(), meter.max.get())).unwrap();
    ash.ok("/move Awakening dice:6 1 2");
    ash.ok("/asset edit Awakening value:2");
    ash.ok("/asset edit Awakening mark:2");
    assert_eq!(health(), (5, 6));
    let harm = [("move", "companion_endure_harm"), ("companion", "Awakening"), ("harm", "6"), ("dice", "1 9 10")];
    ash.command("move", &harm).accepted().says("Awakening is dead");
    assert_eq!((health(), ash.facts().get("xp"), ash.facts().get("momentum")), ((0, 6), 0, 2));
    ash.refused("/roll approach:iron use:Awakening 1", "Awakening");
    ash.ok("/move Awakening dice:6 1 2");
    assert_eq!(health(), (6, 6));
}

#[test]
fn a_ritual_says_what_its_outcome_means() {
    holding(&["Augur 1"]).ok("/move Augur dice:4 1 10").says("ignore your question");
}

#[test]
fn an_ability_is_named_with_or_without_its_sign() {
    for name in ["Hawk 2", "Hawk #2"] {
        let line = format!("/move secure an advantage approach:edge use:{name} dice:2 5 5");
        holding(&["Hawk 2"]).ok(&line).says("Strong hit");
    }
}

#[test]
fn an_ability_is_described_without_the_markup_of_its_card() {
    let ash = holding(&[]);
    let pack = "name = 'Lamps'\n[[asset]]\nname = 'Lamp'\nkind = 'path'\nstarts = 1\n[[asset.ability]]\n\
                text = 'It helps you [Make Camp](datasworn:move:make_camp) __well__.'";
    ash.upload("homebrew add", "lamps.toml", pack).accepted();
    ash.ok("/asset add Lamp").says("It helps you Make Camp well.");
}
