//! `/oracle` and `/rules`.

use delvebot::commands::Lookup;

use crate::homebrew::EMBERS;
use crate::table::*;

#[test]
fn a_table_is_found_by_part_of_its_name_in_any_case_or_with_a_typo() {
    let ash = table();
    for typed in ["aspect", "ASPECT", "apsect", "feature aspect"] {
        assert!(
            ash.suggest(Lookup::Oracle, typed).iter().take(2).any(|found| &*found.value == "feature/aspect"),
            "{typed}"
        );
    }
    let listed = ash.suggest(Lookup::Oracle, "");
    assert_eq!(listed.len(), 25);
    for found in listed {
        assert_eq!(
            ash.ok(&format!("/oracle table:{}", found.label)).title(),
            ash.ok(&format!("/oracle table:{}", found.value)).title()
        );
    }
    ash.refused("/oracle table:qqqq", "No such table");
}

#[test]
fn a_whole_thing_is_rolled_in_one_go_from_the_menu_and_fits_a_screen() {
    let ash = site("epic", 0);
    let menu = ash.open(&ash.ok("/site show"), "All moves and oracles");
    let things = [
        ("A character", &["Name", "Role", "Goal", "Descriptor"][..]),
        ("A settlement", &["Name", "Trouble", "Place"]),
        ("A threat", &["Kind", "If unchecked", "First sign"]),
    ];
    for (entry, captions) in things {
        let rolled = ash.press(&menu, entry);
        assert!(
            captions.iter().all(|caption| rolled.text.contains(caption)) && rolled.lines() <= 12,
            "{}",
            rolled.text
        );
    }
    ash.ok("/oracle table:character dice:1 1 1 1 1").says("Aldreth").says("Role 1: Ferry keeper");
    ash.ok("/oracle table:settlement dice:1 1 1").says("Aldergarth");
}

#[test]
fn ironlander_names_draw_on_both_tables() {
    table().ok("/oracle table:ironlander dice:50 100").says("Lisket");
    table().ok("/oracle table:ironlander dice:51 100").says("Zevna");
}

#[test]
fn a_cards_own_lists_are_rolled_by_the_cards_numbers() {
    let ash = table();
    ash.ok("/oracle table:barrow features dice:44").says("44: A side chamber");
    ash.ok("/oracle table:barrow dangers dice:30 34").says("34: A lintel cracks");
    ash.ok("/oracle table:ancient features dice:20").says("Warnings in three scripts");
    ash.refused("/oracle table:ancient dangers dice:31", "d30");
    let rolls: std::collections::BTreeSet<i32> = (0..120)
        .map(|_| {
            let text = ash.ok("/oracle table:barrow dangers").text;
            text.split_once("(from 31) ").unwrap().1[..2].parse().unwrap()
        })
        .collect();
    assert_eq!(rolls, (31..=45).collect());
    ash.upload("homebrew add", "d.toml", crate::homebrew::DROWNED).accepted();
    let rolled = ash.ok("/oracle table:drowned theme features dice:1").says("A tide line");
    assert_eq!(ash.press(&rolled, "Roll again").title(), rolled.title());
}

#[test]
fn a_doubtful_table_is_asked_about_and_a_clear_one_is_rolled() {
    let ash = table();
    for (typed, meant) in [
        ("barrow", "Barrow · Domain dangers"),
        ("tavern", "Cavern"),
        ("char", "Character Goal"),
        ("name", "Ironlander Name"),
        ("e", ""),
    ] {
        let question = ash.say(&format!("/oracle table:{typed}")).asked();
        assert!(question.reply.private && question.controls_in_sight() <= 6);
        assert!(ash.press(&question, meant).title().contains(meant), "{typed}");
    }
    assert!(ash.press(&ash.say("/oracle table:barrow private:true").asked(), "features").reply.private);
    for (typed, title) in
        [("CHARACTER", "Character"), ("aspect", "Aspect · Feature"), ("pay the", "Pay the Price · Moves")]
    {
        assert_eq!(ash.ok(&format!("/oracle table:{typed}")).title(), title);
    }
}

#[test]
fn a_pair_is_rolled_in_one_go_and_is_no_undo_step() {
    let (ash, text) = (site("epic", 0), built_in());
    let wanted = format!(
        "{} · {}",
        text.tables["feature/aspect"].rows[0].text.text(),
        text.tables["feature/focus"].rows[49].text.text()
    );
    let rolled = ash.ok("/oracle table:Aspect + Focus dice:1 00").says(&wanted);
    assert_eq!(ash.press(&rolled, "Roll again").title(), rolled.title());
    assert_eq!(ash.press(&ash.open(&ash.ok("/site show"), "All moves"), "Aspect + Focus").title(), rolled.title());
    ash.ok("/undo").says("Discover a Site");
}

#[test]
fn a_site_name_takes_its_place_word_from_the_current_domain() {
    let (ash, text) = (site("epic", 0), built_in());
    for _ in 0..20 {
        let name = ash.ok("/oracle table:site name").text;
        assert!(
            text.tables["site_name/place/barrow"].rows.iter().any(|row| name.contains(&*row.text.text())),
            "{name}"
        );
    }
}

#[test]
fn datasworns_dice_templates_nested_rolls_and_hints_are_followed() {
    let ash = table();
    ash.upload("homebrew add", "embers.json", EMBERS).says("left out for a non-commercial licence");
    let smoke = |dice: &str| ash.say(&format!("/oracle table:homebrew/embers/fire/smoke dice:{dice}"));
    ash.press(&smoke("100").says("d200 100: Thin and grey"), "Trap: Event + Component");
    smoke("150 4 4").says("Yellow smoke");
    smoke("200 1 2 101 1 1").says("1: Thin and grey").says("101: Black smoke").lacks("- 2:");
    smoke("201").refused("d200");
}

#[test]
fn paying_the_price_on_one_or_two_rolls_again_and_is_worse() {
    table().ok("/oracle table:Pay the Price dice:2 60").says("- 60:").says("(make it worse)");
}

#[test]
fn rules_are_private_until_shared_and_carry_no_source_markup() {
    let ash = table();
    ash.upload("homebrew add", "embers.json", EMBERS).accepted();
    let read = ash.ok("/rules topic:tend the fire");
    assert_eq!(
        read.reply.embeds[0].description,
        "When **you tend it**, Heal.\n\n- Peat: 6\n- **2–7** Black\n- **8–12** Yellow"
    );
    assert!(read.reply.private && !ash.press(&read, "Share").reply.private);
    ash.press(&ash.ok("/rules topic:barrow").says("21–43"), "Next page").says("43–45");
    ash.ok("/rules topic:salamander").says("● It warms").says("○ It spits");
}

#[test]
fn a_reading_carries_a_denizen_from_any_depth_and_is_stored_without_its_defaults() {
    use delvebot::content::{Library, Reading, Use, homebrew};
    use delvebot::dice::{Dice, Tray, parse};
    struct Ones;
    impl Dice for Ones {
        fn roll(&mut self, _: i32) -> i32 {
            1
        }
    }
    let text = r#"
        [[table]]
        name = "Outer"
        dice = "d4"
        rows = ["Dust", "A Denizen stirs", "Behind you: {Denizen signs}", "{roll twice}"]
        [[table]]
        name = "Denizen signs"
        dice = "d2"
        rows = ["old tracks", "a denizen"]
    "#;
    let pack = homebrew::parse("a.toml", text, Use::Any).unwrap();
    let key = pack.tables.keys().find(|key| key.ends_with("outer")).unwrap();
    let library = Library { base: &pack, server: None };
    let read = |dice: &str| library.roll(key, &mut Tray::new(&mut Ones, parse(dice).unwrap())).unwrap();
    for (dice, denizen) in [("1", false), ("2", true), ("3 1", false), ("3 2", true), ("4 1 1", false), ("4 1 2", true)]
    {
        let reading = read(dice);
        assert_eq!(reading.denizen, denizen, "{dice}: {reading:?}");
        assert_eq!(serde_json::from_value::<Reading>(serde_json::to_value(&reading).unwrap()).unwrap(), reading);
    }
    assert_eq!(serde_json::to_string(&read("1")).unwrap(), r#"{"roll":1,"text":"Dust"}"#);
}
