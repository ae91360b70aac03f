//! Where abilities apply, and how they are offered: on aid, in a duel, on a focus, before the dice and after the result.

use delvebot::rules::Question;
use delvebot::view::ControlRow;

use crate::abilities::{holding, keep, roll};
use crate::table::*;

fn is_waiting(seat: &Seat) -> bool {
    seat.game().choices().any(|(.., choice)| matches!(choice.question, Question::Burn(_)))
}

fn use_buttons(seen: &Seen) -> usize {
    let count = |row: &ControlRow| match row {
        ControlRow::Buttons(buttons) => buttons.iter().filter(|button| button.label.starts_with("Use ")).count(),
        ControlRow::Select(_) => 0,
    };
    seen.reply.rows.iter().map(count).sum()
}

#[test]
fn aid_takes_the_abilities_of_secure_an_advantage_and_the_ally_takes_their_benefits() {
    let aid = "/aid-ally approach:edge ally:Birch";
    roll(&holding(&["Hawk 2"]), &format!("{aid} use:Hawk 2 dice:3 6 6"), "strong", &["Birch momentum +1"]);
    let ash = holding(&["Hawk 2"]);
    ash.press(&roll(&ash, &format!("{aid} dice:3 1 10"), "weak", &["Birch momentum +1"]), "Use Hawk #2");
    assert_eq!((ash.facts().get("Birch momentum"), ash.facts().get("momentum")), (4, 2));
    // The helper still bears an ability's cost.
    let haunted = format!("{aid} use:Spirit-Bound 1 dice:3 1 10 3 1 10");
    roll(&holding(&["Spirit-Bound 1"]), &haunted, "weak", &["Birch momentum +3", "spirit -1"]);
    let ash = holding(&["Fletcher 1"]);
    let aided = ash.ok(&format!("{aid} use:Fletcher 1 dice:3 1 10"));
    ash.by("Birch").press(&aided, "+1 momentum");
    assert_eq!((ash.facts().get("Birch momentum"), ash.facts().get("momentum")), (4, 2));
}

fn boasting(abilities: &[&str], boast: &str) -> Seat {
    let ash = holding(abilities);
    let duel = keep(&ash, ash.ok("/move draw the circle name:Rival rank:formidable dice:4 3 10"));
    ash.press(&duel, boast);
    ash
}

#[test]
fn a_bared_duelist_has_no_benefit_of_armor_or_shield_until_the_fight_ends() {
    let ash = boasting(&["Shield-Bearer 1"], "Bare yourself");
    ash.press(&ash.ok("/asset add Ironclad"), "Lightly armored");
    ash.ok("/suffer harm amount:0 dice:3 1 10").lacks("Ironclad");
    let cover = "/move face danger approach:iron use:Shield-Bearer 1 dice:6 1 2";
    ash.refused(cover, "boasted");
    ash.ok("/track end");
    ash.ok(cover).says("+ Shield-Bearer 1");
}

#[test]
fn a_duelist_who_holds_no_iron_has_no_benefit_of_weapons() {
    let ash = boasting(&["Duelist 1", "Blade-Bound 3", "Berserker 2"], "Hold no iron");
    for weapon in ["Duelist 1", "Blade-Bound 3"] {
        ash.refused(&format!("/move strike approach:iron use:{weapon}"), "boasted");
    }
    roll(&ash, "/move strike approach:iron use:Berserker 2 dice:4 3 10", "weak", &["Rival +8"]);
    let bared = boasting(&["Duelist 1"], "Bare yourself");
    bared.ok("/move strike approach:iron use:Duelist 1 dice:6 1 2").says("+ Duelist 2");
}

#[test]
fn every_combat_talent_names_its_gear_unless_it_needs_none() {
    let pack = built_in();
    let talents = pack.asset_rules.iter().filter(|(_, rules)| rules.kind == "combat_talent");
    let bare = talents.filter(|(_, rules)| rules.abilities.iter().any(|ability| ability.gear.is_none()));
    assert_eq!(bare.map(|(key, _)| &*pack.assets[key].name).collect::<Vec<_>>(), ["Berserker", "Brawler"]);
}

/// Makes a Sojourn, takes Plan and as many other picks as there are, and rolls the focus.
fn focus(ash: &Seat, options: &str) -> Seen {
    let mut seen = ash.press(&keep(ash, ash.ok(&format!("/move sojourn {options} dice:3 1 10"))), "Plan");
    if options.contains("bond") {
        seen = ash.press(&seen, "Consort");
    }
    ash.press(&seen, "Focus")
}

#[test]
fn a_focus_has_the_abilities_of_its_sojourn() {
    for name in ["Storyweaver", "Bonded"] {
        let ash = holding(&[if name == "Bonded" { "Bonded 1" } else { "Storyweaver 3" }]);
        focus(&ash, "bond:yes").says("+ bond 1").says(&format!("+ {name} 1"));
        let stranger = holding(&["Storyweaver 3", "Bonded 1"]);
        focus(&stranger, "").lacks(&format!("+ {name}"));
    }
    focus(&holding(&["Outcast 2"]), "use:Outcast 2").says("Outcast");
    focus(&holding(&["Outcast 2"]), "").lacks("Outcast");
    // The reward of a Sojourn is given once.
    let ash = holding(&["Commander 1"]);
    ash.ok("/asset edit Commander value:1");
    keep(&ash, focus(&ash, ""));
    assert_eq!(ash.facts().get("Commander"), 2);
}

#[test]
fn a_typed_move_asks_what_must_be_chosen_before_the_dice() {
    for (ability, made) in [
        ("Outcast 2", "sojourn"),
        ("Duelist 3", "draw the circle"),
        ("Improviser 1", "check your gear"),
        ("Commander 2", "resupply"),
        ("Trickster 3", "forge a bond"),
    ] {
        let ash = holding(&[ability]);
        let question = ash.say(&format!("/move {made}")).asked();
        ash.press(&question, &format!("Use {}", ability.replace(' ', " #")));
    }
    for given in ["dice:6 1 2", "approach:heart", "use:Outcast 2"] {
        holding(&["Outcast 2"]).ok(&format!("/move sojourn {given}"));
    }
    holding(&[]).ok("/move sojourn");
}

#[test]
fn an_ability_for_any_move_amends_a_result_that_has_landed() {
    let ash = holding(&["Infiltrator 1"]);
    ash.enter("dangerous", 0);
    let before = ash.whole();
    let missed = ash.ok("/delve approach:edge dice:2 5 5").says("Miss");
    assert!(missed.has_button("Use Infiltrator") && !is_waiting(&ash) && ash.game().site_is_free().is_ok());
    ash.press(&missed, "Use Infiltrator").says("Strong hit");
    assert_eq!((ash.ticks(), ash.facts().get("momentum")), (8, 3));
    assert!(ash.game().site.unwrap().danger.is_none());
    assert!(ash.try_press(&missed, "Use Infiltrator").is_refusal());
    ash.ok("/undo");
    assert_eq!(ash.ticks(), 0);
    ash.ok("/undo");
    assert_eq!(ash.whole(), before);
}

#[test]
fn the_offer_lasts_until_its_players_next_roll() {
    let (ash, gather) = (holding(&["Infiltrator 1"]), "/move gather information dice:4 5 3");
    ash.ok(gather);
    let theirs = ash.by("Birch").ok("/move gather information dice:6 1 2");
    assert!(!ash.by("Birch").try_press(&theirs, "Abilities on offer").offers("Use "));
    ash.press(&ash.open(&theirs, "Abilities on offer"), "Use Infiltrator").says("Strong hit");
    assert_eq!((ash.facts().get("momentum"), ash.facts().get("Birch momentum")), (5, 4));
    let old = ash.ok(gather);
    assert!(!ash.ok("/move gather information dice:1 9 10").offers("Abilities on offer"));
    assert!(ash.try_press(&old, "Use Infiltrator").is_refusal());
}

#[test]
fn an_ability_for_any_move_is_not_offered_on_suffering_or_rest() {
    let abilities = ["Infiltrator 1", "Kindred 1", "Improviser 3"];
    for line in [
        "/suffer harm amount:1 dice:2 7 6",
        "/suffer stress amount:1 dice:2 7 6",
        "/move face death dice:4 6 1",
        "/move face desolation dice:4 6 1",
        "/move make camp dice:2 7 6",
        "/move sojourn dice:4 6 1",
    ] {
        let seen = holding(&abilities).ok(line);
        assert!(!seen.offers("Use ") && !seen.offers("Abilities on offer"), "{}", seen.text);
    }
    assert!(!focus(&holding(&abilities), "").offers("Use "));
    holding(&abilities).ok("/suffer harm amount:1 use:Kindred 1 dice:2 7 6").says("+ Kindred 1");
}

#[test]
fn a_result_has_one_use_button_and_the_rest_add_up_from_the_list() {
    let ash = holding(&["Infiltrator 1", "Kindred 1", "Trickster 1"]);
    let waiting = ash.ok("/move face danger approach:shadow dice:4 5 7");
    assert!(waiting.has_button("Use Trickster") && use_buttons(&waiting) == 1, "{}", waiting.text);
    let landed = ash.press(&waiting, "Use Trickster").says("Weak hit");
    assert_eq!(use_buttons(&landed), 1);
    let second = ash.press(&ash.open(&landed, "Abilities on offer"), "Use Kindred").says("Weak hit");
    ash.press(&second, "Use Infiltrator").says("Strong hit").says("= 8");
    assert_eq!(ash.facts().get("momentum"), 4);
}

#[test]
fn a_reroll_for_any_move_is_taken_after_the_result() {
    let ash = holding(&["Bonded 3"]);
    let missed = ash.ok("/move gather information dice:1 8 9");
    assert!(!is_waiting(&ash));
    ash.press(&missed, "Use Bonded #3");
    keep(&ash, ash.ok("/reroll all dice:6 1 2")).says("Strong hit");
    assert!(ash.game().players[&ash.person.id].debts.is_empty());
}
