//! A control that is pressed twice, or a form that is submitted twice, counts once.

use delvebot::commands::{ButtonId, Payment, Press, Query};
use delvebot::rules::{Odds, Rank, TrackKind};

use crate::table::*;

fn look(seat: &Seat, look: Query) -> Seen {
    seat.press_id(&ButtonId::from(look).encode())
}

fn adventurer() -> Seat {
    let ash = site("epic", 8);
    for line in [
        "/character create name:Kira edge:3 heart:2 iron:2 shadow:1 wits:1",
        "/character edit xp:20 health:3",
        "/asset add asset:Hound",
        "/track create vow rank:epic name:Ring",
        "/discover-site rank:epic name:Second",
    ] {
        ash.ok(line);
    }
    ash
}

#[test]
fn a_rank_makes_one_site_whoever_presses_it_again() {
    let ash = table();
    let ranks = look(&ash, Query::Ranks(None));
    ash.press(&ranks, "Dangerous");
    ash.try_press(&ranks, "Dangerous").refused("has been discovered");
    ash.by("Birch").try_press(&ranks, "Epic").refused("has been discovered");
    assert!(ash.sites().is_empty());
    ash.ok("/undo");
    ash.press(&ranks, "Epic");
    ash.press(&look(&ash, Query::Ranks(None)), "Epic");
    assert_eq!(ash.sites().len(), 1);
}

#[test]
fn a_form_that_is_submitted_twice_counts_once() {
    let ash = adventurer();
    let forms = [
        Query::NoteForm,
        Query::QuestionForm(Odds::Likely),
        Query::BondForm,
        Query::TrackForm(TrackKind::Vow, Rank::Epic),
    ];
    for form in forms {
        let form = look(&ash, form);
        ash.by("Birch").ok("/note Another player goes on meanwhile.");
        ash.fill(&form, &["Zanzibar"]).accepted();
        let once = ash.whole();
        ash.fill(&form, &["Zanzibar"]).refused("Zanzibar");
        assert_eq!(ash.whole(), once);
    }
}

#[test]
fn no_control_acts_twice_but_meters_and_oracles() {
    let messages: [fn(&Seat) -> Seen; 11] = [
        |ash| ash.ok("/site list"),
        |ash| ash.ok("/character show"),
        |ash| ash.ok(&format!("/delve approach:edge dice:{STRONG}")),
        |ash| ash.ok(&format!("/delve approach:wits dice:{MISS}")),
        |ash| ash.ok(&format!("/move sojourn dice:{STRONG}")),
        |ash| ash.ok("/track create fight rank:epic name:Troll"),
        |ash| ash.say("/asset advance asset:Hound"),
        |ash| look(ash, Query::Denizens),
        |ash| look(ash, Query::AllMoves),
        |ash| look(ash, Query::Ranks(None)),
        |ash| look(ash, Query::Card(delvebot::values::Fingerprint::of("companion/horse"), Payment::Experience)),
    ];
    let mut acted = 0;
    for message in messages {
        let ash = adventurer();
        let controls = message(&ash).controls();
        let game = ash.game();
        for control in controls {
            let press = ButtonId::decode(&control.id).unwrap().press;
            if matches!(
                press,
                Press::Adjust(..) | Press::Gauge { .. } | Press::Show(_) | Press::ShowInPlace(_) | Press::Undo(_)
            ) {
                continue;
            }
            ash.operate(&control);
            let once = ash.whole();
            ash.operate(&control);
            assert!(ash.whole() == once, "{:?} acted twice", control.label);
            if once.game != game {
                acted += 1;
                ash.ok("/undo");
                // A pick is undone together with its roll, which ends this message.
                if ash.game() != game {
                    ash.ok("/redo");
                }
            }
        }
    }
    assert!(acted > 50, "only {acted} controls acted");
}
