//! Packs, and foes by name.

use delvebot::commands::{ButtonId, Lookup, Query};
use delvebot::rules::{Rank, TrackKind};

use crate::party::party;
use crate::table::*;

fn fray(options: &str) -> String {
    format!("/move enter the fray approach:heart {options} dice:{STRONG}")
}

fn ranks(seat: &Seat) -> Vec<Rank> {
    seat.game().tracks.values().map(|track| track.progress.rank).collect()
}

#[test]
fn a_pack_is_one_or_two_ranks_higher() {
    let [ash, ..] = party();
    for (rank, size, harm) in
        [("troublesome", "small", 2), ("troublesome", "large", 3), ("dangerous", "small", 3), ("dangerous", "large", 4)]
    {
        ash.ok(&fray(&format!("name:Wolves rank:{rank} pack:{size}"))).says(&format!("deals {harm} harm"));
    }
    assert_eq!(ranks(&ash), [Rank::Dangerous, Rank::Formidable, Rank::Formidable, Rank::Extreme]);
    assert!(ash.markdown().contains("**Wolves** came as a small pack (dangerous)"));
}

#[test]
fn a_pack_needs_a_new_fight_with_lesser_foes() {
    let [ash, ..] = party();
    ash.refused(&fray("name:Trolls rank:formidable pack:small"), "troublesome or dangerous");
    ash.refused("/move strike approach:iron pack:small", "as its fight begins");
    let asked = ash.say(&fray("name:Rats pack:large")).asked();
    assert_eq!(asked.controls().len(), 2);
    ash.press(&asked, "Troublesome");
    assert_eq!(ranks(&ash), [Rank::Formidable]);
}

#[test]
fn a_button_makes_a_new_foe_a_pack_once() {
    let [ash, ..] = party();
    let begun = ash.ok("/track create kind:fight rank:troublesome name:Rats");
    ash.press(&begun, "Small pack");
    ash.try_press(&begun, "Large pack").refused("formed once");
    assert_eq!(ranks(&ash), [Rank::Dangerous]);
}

#[test]
fn a_denizen_is_suggested_and_is_fought_by_name_with_no_typing() {
    let [ash, ..] = party();
    ash.ok("/denizen set slot:1 name:Bog wight");
    let suggested: Vec<String> = ash.suggest(Lookup::Foe, "bog").iter().map(|one| one.value.to_string()).collect();
    assert_eq!(suggested, ["bog", "Bog wight"]);
    ash.ok("/denizen roll dice:5");
    let foes = ash.press_id(&ButtonId::from(Query::Ranks(Some(TrackKind::Fight))).encode());
    assert!(foes.has_button("Fight Bog wight"));
    let asked = ash.open(&foes, "Fight Bog wight");
    ash.press(&asked, "Extreme").says("Bog wight");
    assert!(ash.try_press(&asked, "Extreme").is_refusal());
    assert_eq!((ranks(&ash), ash.game().choices().count()), (vec![Rank::Extreme], 0));
}
