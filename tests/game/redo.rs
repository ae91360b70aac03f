//! Making a roll again, and `/redo`.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::select;

use crate::party::party;
use crate::random_play::{self, Texts};
use crate::table::*;

const MOVES: &[&str] = &[
    "gather_information",
    "face_danger approach:edge",
    "secure_an_advantage approach:wits",
    "aid_your_ally approach:iron ally:Birch",
    "heal ally:Birch",
    "resupply",
    "check_your_gear",
    "undertake_a_journey",
    "enter_the_fray approach:heart",
    "strike approach:iron",
    "clash approach:iron",
    "endure_harm harm:2",
    "delve_the_depths approach:wits",
    "escape_the_depths approach:edge",
];

/// What may follow Ash's roll, short of another roll of Ash's. Every die is typed, so that two tables can agree.
const LATER: &[(&str, &str)] = &[
    ("Birch", "/note Meanwhile."),
    ("Ash", "/adjust momentum amount:-3"),
    ("Ash", "/adjust momentum amount:2"),
    ("Ash", "/adjust health amount:-1"),
    ("Ash", "/character edit momentum:4"),
    ("Ash", "/character edit edge:4 heart:4 iron:4 wits:5"),
    ("Ash", "/debility mark wounded"),
    ("Birch", "/adjust supply amount:-1"),
    ("Birch", "/adjust supply amount:1"),
    ("Birch", "/adjust health amount:-2"),
    ("Birch", "/site mark"),
    ("Birch", "/site edit ticks:12"),
    ("Birch", "/site edit rank:epic"),
    ("Birch", "/track mark track:Road"),
    ("Birch", "/track edit track:Troll rank:epic"),
    ("Birch", "/move gather_information dice:6 1 2"),
    ("Birch", "/move clash approach:iron dice:4 3 9"),
    ("Cedar", "/move check_your_gear dice:3 5 10"),
    ("Cedar", "/move aid_your_ally approach:iron ally:Ash dice:4 3 9"),
];

type Faces = (i32, i32, i32);

/// A roll of Ash's, with the game before it and the actions after it.
#[derive(Clone, Debug)]
struct Story {
    momentum: i32,
    health: i32,
    supply: i32,
    ticks: i32,
    made: &'static str,
    faces: Faces,
    /// The first d100, which a weak Delve the Depths reads.
    d100: i32,
    later: Vec<(&'static str, &'static str)>,
}

fn faces() -> impl Strategy<Value = Faces> {
    (1..=6, 1..=10, 1..=10)
}

prop_compose! {
    /// Meters and tracks often start at their ends, where a gain is lost and cannot be taken back by subtracting it.
    fn story()(
        momentum in select(&[2, 10, 9, -3, -6][..]),
        health in select(&[5, 4, 1][..]),
        supply in select(&[5, 4, 1][..]),
        ticks in select(&[0, 20, 36][..]),
        made in select(MOVES),
        faces in faces(),
        d100 in select(&[50, 20, 60, 85][..]),
        later in prop::collection::vec(select(LATER), 0..4),
    ) -> Story {
        Story { momentum, health, supply, ticks, made, faces, d100, later }
    }
}

impl Story {
    fn dice(&self, (action, first, second): Faces) -> String {
        format!("dice:{action} {first} {second} {} 21 21 21 21", self.d100)
    }

    /// The export of the game just before the roll.
    fn opening(&self, ash: &Seat) -> String {
        let Self { momentum, health, supply, ticks, .. } = self;
        ash.ok(&format!("/character edit momentum:{momentum} health:{health}"));
        ash.by("Birch").ok(&format!("/character edit health:{health}"));
        if *supply < 5 {
            ash.ok(&format!("/adjust supply amount:{}", supply - 5));
        }
        ash.ok(&format!("/site edit ticks:{ticks}"));
        for track in ["Troll", "Road"] {
            ash.ok(&format!("/track edit track:{track} ticks:{ticks}"));
        }
        ash.export()
    }

    fn roll(&self, ash: &Seat, faces: Faces, adds: i32) -> Seen {
        ash.ok(&format!("/move {} adds:{adds} {}", self.made, self.dice(faces)))
    }
}

/// One table plays a story and then makes its roll again, and a second plays it with those faces and adds from the
/// start. They must agree, unless the first is refused and stays as it was.
fn is_exact<S: Strategy>(
    changes: S,
    wanted: impl Fn(&Story, &S::Value) -> (Faces, i32),
    again: impl Fn(&Seat, &Story, &Seen, &S::Value) -> Seen,
) {
    let [ash, ..] = party();
    ash.ok("/track create fight rank:formidable name:Troll");
    ash.ok("/track create journey rank:dangerous name:Road");
    let (start, with_later, kept) = (ash.export(), Cell::new(0), Cell::new(0));
    for_all(24, (story(), changes), |(story, change)| {
        let first = ash.with_game(&start);
        let second = ash.with_game(&story.opening(&first));
        let rolled = story.roll(&first, story.faces, 0);
        let mut later = story.later.clone();
        later.retain(|(player, line)| !first.by(player).say(line).is_refusal());
        with_later.set(with_later.get() + usize::from(!later.is_empty()));

        let before = first.export();
        let seen = again(&first, &story, &rolled, &change);
        if seen.is_refusal() {
            assert!(!later.is_empty(), "refused, with nothing after the roll:\n{}", seen.text);
            assert_eq!(first.export(), before, "a refusal changed the game");
            return;
        }
        seen.accepted();
        kept.set(kept.get() + usize::from(!later.is_empty()));

        let (faces, adds) = wanted(&story, &change);
        story.roll(&second, faces, adds);
        for (player, line) in later {
            second.by(player).ok(line);
        }
        let off = first.facts().since(&second.facts());
        assert!(off.is_empty(), "the roll that was made again is off by {off:?}");
    });
    assert!(kept.get() * 3 > with_later.get(), "later actions were kept in only {kept:?} of {with_later:?} stories");
}

fn reroll(ash: &Seat, story: &Story, faces: Faces) -> Seen {
    ash.say(&format!("/reroll which:all {}", story.dice(faces)))
}

#[test]
fn a_reroll_to_the_same_faces_changes_nothing() {
    is_exact(Just(()), |story, ()| (story.faces, 0), |ash, story, _, ()| reroll(ash, story, story.faces));
}

#[test]
fn a_reroll_gives_the_game_that_its_faces_would_have_given_at_first() {
    is_exact(faces(), |_, &faces| (faces, 0), |ash, story, _, &faces| reroll(ash, story, faces));
}

#[test]
fn an_adjusted_roll_gives_the_game_that_its_adds_would_have_given_at_first() {
    let adds = select(&[1, 2, 4, -1, -3][..]);
    is_exact(adds, |story, &adds| (story.faces, adds), |ash, _, rolled, &adds| ash.adjust_roll(rolled, adds));
}

#[test]
fn a_gain_that_was_lost_at_the_maximum_is_not_won_by_a_reroll() {
    let [ash, ..] = party();
    ash.ok("/character edit momentum:10");
    ash.ok(&format!("/move gather information dice:{STRONG}"));
    ash.ok("/adjust momentum amount:-3");
    ash.ok(&format!("/reroll which:all dice:{STRONG}"));
    assert_eq!(ash.facts().get("momentum"), 7);
}

#[test]
fn a_stat_that_is_edited_after_a_miss_does_not_turn_it_into_a_hit() {
    let [ash, ..] = party();
    ash.ok("/move gather information dice:2 5 6");
    ash.ok("/character edit wits:5");
    ash.ok("/reroll which:all dice:2 5 6");
    assert_eq!((ash.facts().get("momentum"), ash.sheet().stats.wits.get()), (2, 5));
}

#[test]
fn an_allys_note_or_roll_does_not_cost_a_player_their_adjust_roll() {
    for (line, allys_momentum) in [("/note A cold draught.", 2), ("/move gather information dice:6 1 2", 4)] {
        let [ash, birch, _] = party();
        let missed = ash.ok("/move gather information dice:2 5 5");
        birch.ok(line);
        ash.adjust_roll(&missed, 1).accepted();
        assert_eq!([ash.facts().get("momentum"), birch.facts().get("momentum")], [4, allys_momentum], "{line}");
        assert_eq!(ash.export().contains("A cold draught."), line.starts_with("/note"));
    }
}

#[test]
fn redo_restores_the_exported_game_at_every_step_that_was_undone() {
    let redone = Cell::new(0);
    for_all(8, (random_play::script(40, Texts::Short), 1..6), |(script, depth)| {
        let [ash, ..] = party();
        random_play::play(&ash, &script);
        let mut exports = Vec::new();
        // The first action stays, since an empty game has nothing to export.
        while exports.len() < depth as usize && ash.undo_depth() > 1 {
            exports.push(ash.export());
            ash.ok("/undo");
        }
        while let Some(export) = exports.pop() {
            ash.ok("/redo");
            assert_eq!(ash.export(), export);
            redone.set(redone.get() + 1);
        }
    });
    assert!(redone.get() >= 8, "only {redone:?} actions were redone");
}
