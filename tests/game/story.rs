//! Denizens, two-card sites and the map.

use delvebot::content::{self, Use};

use crate::homebrew::EMBERS;
use crate::table::*;

#[test]
fn every_roll_falls_in_its_slot() {
    let ash = site("epic", 0);
    for slot in 1..=12 {
        ash.ok(&format!("/denizen set slot:{slot} name:Kind {slot}x"));
    }
    let mut first = 1;
    for (slot, last) in (1..).zip([27, 41, 55, 69, 75, 81, 87, 93, 95, 97, 99, 100]) {
        for roll in [first, last] {
            ash.ok(&format!("/denizen roll dice:{roll}")).says(&format!("Kind {slot}x"));
        }
        first = last + 1;
    }
}

#[test]
fn a_blank_slot_offers_names_that_suit_and_remembers_the_answer() {
    let (ash, text) = (site("epic", 0), built_in());
    let met = ash.delve(&format!("{MISS} 50 30")).says("Denizen (rolled 30, slot 2): common");
    for card in [&text.themes["ancient"], &text.domains["barrow"]] {
        assert!(card.denizens.iter().any(|name| met.offers(name)));
    }
    let birch = ash.by("Birch");
    let named = birch.fill(&birch.open(&met, "Name it yourself"), &["Grave hound"]);
    birch.press(&named, "Fight Grave hound (troublesome)").says("Grave hound · troublesome foe");
    let again = ash.ok("/reveal-danger dice:50 41");
    assert!(again.field("Danger").unwrap().contains("Grave hound"));
    ash.press(&again, "(dangerous)").says("Grave hound 2");
    ash.ok("/denizen list").says("2. Grave hound · 28–41, common");
}

#[test]
fn a_denizen_never_takes_the_die_typed_for_the_area_ahead() {
    let ash = site("epic", 0);
    ash.delve(&format!("{WEAK} 10 50 21")).says("Area die: 21");
    ash.delve(&format!("{WEAK} 10 50 100 22")).says("slot 12").says("Area die: 22");
}

#[test]
fn naming_a_denizen_that_is_being_fought_names_the_fight() {
    let ash = site("epic", 0);
    let fight = ash.press(&ash.ok("/reveal-danger dice:50 30"), "Fight (troublesome)");
    assert!(!ash.fill(&ash.open(&fight, "Name it yourself"), &["Ghoul"]).says("Denizen → Ghoul").offers("Fight Ghoul"));
}

#[test]
fn the_risk_zone_is_on_the_card_and_sets_the_ranks_offered() {
    for (ticks, zone, rank) in
        [(15, "low", "troublesome"), (16, "medium", "formidable"), (31, "medium", "dangerous"), (32, "high", "extreme")]
    {
        let ash = site("epic", ticks);
        assert!(ash.ok("/reveal-danger dice:60").offers(&format!("Fight ({rank})")));
        ash.ok("/site show").says(&format!("{zone} risk"));
    }
}

#[test]
fn a_ready_made_site_comes_with_its_cards_denizens_and_foes() {
    let mut text = content::Pack::clone(&built_in());
    text.overlay(content::homebrew::parse("a.json", EMBERS, Use::Noncommercial).unwrap());
    let ash = table_with(1, text, tempfile::TempDir::new().unwrap());
    ash.ok("/discover-site rank:dangerous name:the long kiln")
        .says("The Long Kiln · 0/40 ticks")
        .says("□ dangerous")
        .says("Haunted Mine/Ruin")
        .says("written as formidable");
    ash.press(&ash.ok("/denizen roll dice:27"), "About Cinder Wife").says("Steal the air");
}

#[test]
fn an_odd_roll_reads_the_first_card_and_an_even_one_the_second() {
    let (ash, text) = (table(), built_in());
    ash.refused("/discover-site rank:epic theme:wild second-theme:wild", "one card twice");
    ash.ok("/discover-site rank:epic theme:wild second-theme:ancient domain:mine").says("Wild/Ancient Mine");
    for (roll, theme) in [(1, "wild"), (2, "ancient")] {
        ash.ok(&format!("/feature dice:{roll}")).says(&text.themes[theme].features[0].text.text());
        ash.ok(&format!("/reveal-danger dice:{roll}")).says(&text.themes[theme].dangers[0].text.text());
    }
    ash.press(&ash.ok("/feature dice:99 1 100 12"), "Corrupted")
        .says("Corrupted/Ancient Mine")
        .says("further back: Wild");
    ash.ok("/site edit second-theme:none").says("Corrupted Mine ·");
    ash.ok("/journal").says("Wild/Ancient Mine").says("theme changed to Corrupted");
}

/// The picture's size and pixels, and its alt text.
fn map(seat: &Seat) -> ((u32, u32), Vec<u8>, String) {
    let file = seat.ok("/map").reply.file.unwrap();
    let mut reader = png::Decoder::new(std::io::Cursor::new(file.bytes)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut pixels).unwrap();
    ((info.width, info.height), pixels, file.alt_text.unwrap())
}

#[test]
fn the_map_follows_the_route_and_leaves_out_what_was_undone() {
    let ash = site("dangerous", 0);
    table().refused("/map", "Nothing to map");
    let (short, ..) = map(&ash);
    for (area, dice) in [("Gate", MISS), ("Gate", "4 3 9 50"), ("Hall", STRONG), ("Mistake", STRONG)] {
        ash.ok(&format!("/feature {area}"));
        ash.delve(dice);
    }
    ash.ok("/undo");
    ash.ok("/locate-objective dice:1 1");
    ash.ok("/discover-site rank:epic name:Other");
    ash.ok("/site return grey dice:1 1 21");
    let (long, _, alt) = map(&ash);
    let route = "The way in; 1. Gate, with a danger; 2. Hall, with an opportunity; The objective; The party left; Returned, 4 ticks lost; 3. ";
    assert!(alt.contains(route), "{alt}");
    assert!(long.0 == short.0 && long.1 > short.1);
}

#[test]
fn the_maps_track_is_drawn_tick_by_tick() {
    let ash = site("epic", 0);
    // The boxes lie in the same band of rows, whatever is in them.
    let ink = |ticks: i32| {
        ash.ok(&format!("/site edit ticks:{ticks}"));
        map(&ash).1[900 * 3 * 170..900 * 3 * 225].iter().filter(|&&byte| byte < 80).count()
    };
    let amounts = [0, 1, 2, 3, 4, 5].map(ink);
    assert!(amounts.is_sorted_by(|less, more| less + 100 < *more), "{amounts:?}");
}

#[test]
fn no_name_breaks_the_map_and_its_text_is_really_drawn() {
    let ash = site("epic", 0);
    let mut pictures = Vec::new();
    for name in ["Éé ñ Ж Ω", "<&> \"x\" </text>", "深い穴 🕳️ مغارة", &"W".repeat(80), "a\u{301}\u{301}\u{301}"]
    {
        ash.command("site edit", &[("name", name), ("objective", name)]).accepted();
        let (_, pixels, alt) = map(&ash);
        assert!(alt.contains(name) && !pictures.contains(&pixels));
        pictures.push(pixels);
    }
}
