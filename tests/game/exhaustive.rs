//! The small spaces in full, each against the rule stated another way.

use delvebot::content::{Library, Pack};
use delvebot::dice::{self, Tray};
use delvebot::rules::{
    Action, Adds, Approach, Event, Game, Momentum, Move, Odds, Outcome, Played, Position, Rank, Rating, Record, Roll,
    RollRequest, Scope, Score, SetAside, SiteAction, SiteEvent, SitePlan, Ticks, referee,
};
use delvebot::values::{Bounded, Id};
use strum::VariantArray;

use crate::table::{Seeded, built_in, person};

fn play(content: &Pack, game: &Game, sites: SetAside, action: Action, typed: &str) -> Played {
    let mut own = Seeded::new(7);
    let tray = Tray::new(&mut own, dice::parse(typed).unwrap());
    let library = Library { base: content, server: None };
    let before = Position { game: game.clone(), sites, lore: Default::default(), serial: Id::from(100) };
    let record = Record::new(person("Ash"), 0, action);
    referee::play(before, &record, library, tray).unwrap()
}

fn in_site(content: &Pack, rank: Rank, ticks: i32) -> Game {
    let discover = Action::Site(SiteAction::Discover(rank, SitePlan::default()));
    let mut game = play(content, &Game::default(), SetAside::default(), discover, "").after.game;
    game.site.as_mut().unwrap().progress.ticks = Ticks::clamped(ticks);
    game
}

fn ticks(played: &Played) -> i32 {
    played.after.game.site.as_ref().unwrap().progress.ticks.get()
}

#[test]
fn all_300_weak_hit_cells() {
    let content = built_in();
    let game = in_site(&content, Rank::Formidable, 0);
    // Marks, a danger, an opportunity, a choice.
    let rows = [
        (1, true, false, false),
        (1, false, false, false),
        (0, false, false, true),
        (1, false, true, false),
        (2, true, false, false),
    ];
    for (approach, widths) in [
        (Approach::Edge, [45, 20, 10, 5, 20]),
        (Approach::Shadow, [30, 35, 25, 9, 1]),
        (Approach::Wits, [40, 15, 25, 19, 1]),
    ] {
        let cells: Vec<_> = rows.iter().zip(widths).flat_map(|(row, width)| vec![*row; width]).collect();
        assert_eq!(cells.len(), 100);
        for (d100, wanted) in (1..).zip(cells) {
            let roll = RollRequest {
                approach: Some(approach),
                stat: Some(Rating::clamped(2)),
                ..RollRequest::new(Move::DelveTheDepths)
            };
            let played = play(&content, &game, SetAside::default(), Action::Roll(roll), &format!("4 3 9 {d100}"));
            let danger = played.events.iter().any(|event| matches!(event, Event::Site(SiteEvent::Dangers { .. })));
            let opportunity =
                played.events.iter().any(|event| matches!(event, Event::Site(SiteEvent::Opportunity { .. })));
            assert_eq!(
                (ticks(&played) / 4, danger, opportunity, played.after.game.site_is_free().is_err()),
                wanted,
                "{approach} {d100}"
            );
        }
    }
}

#[test]
fn every_return() {
    let content = built_in();
    for before in 0..=40 {
        let site = in_site(&content, Rank::Epic, before).site.unwrap();
        for (one, other) in (1..=10).flat_map(|one| (1..=10).map(move |other| (one, other))) {
            // Rub out the last box that has anything in it, once per pip.
            let wanted =
                (0..i32::min(one, other)).fold(before, |ticks, _| if ticks == 0 { 0 } else { (ticks - 1) / 4 * 4 });
            let action = Action::Site(SiteAction::Return(site.id));
            let played =
                play(&content, &Game::default(), SetAside::new(vec![site.clone()]), action, &format!("{one} {other}"));
            assert_eq!(ticks(&played), wanted, "{before} ticks, dice {one} and {other}");
        }
    }
}

#[test]
fn every_action_roll_and_every_burn() {
    let content = built_in();
    let game = in_site(&content, Rank::Epic, 0);
    let outcomes = [Outcome::Miss, Outcome::Weak, Outcome::Strong];
    for (die, stat, adds, momentum) in (0..6 * 6 * 7 * 17).map(|n| (1 + n % 6, n / 6 % 6, n / 36 % 7 - 2, n / 252 - 6))
    {
        let (stat_given, momentum_given) = (Some(Rating::clamped(stat)), Some(Momentum::clamped(momentum)));
        let roll = RollRequest {
            approach: Some(Approach::Iron),
            stat: stat_given,
            adds: Adds::clamped(adds),
            momentum: momentum_given,
            ..RollRequest::new(Move::EscapeTheDepths)
        };
        let played = play(&content, &game, SetAside::default(), Action::Roll(roll), &die.to_string());
        let Some((throw, _)) = played.events.iter().find_map(Event::roll) else { panic!("no roll") };
        let score = (if die + momentum == 0 { 0 } else { die } + stat + adds).min(10);
        for challenge in (0..100).map(|n| [1 + n % 10, 1 + n / 10]) {
            let throw = Roll { challenge: challenge.map(Bounded::clamped), ..throw.clone() };
            let beaten = challenge.iter().filter(|&&die| die < score).count();
            let cancelled_or_beaten = challenge.iter().filter(|&&die| die < momentum || die < score).count();
            assert_eq!(throw.outcome(), outcomes[beaten]);
            assert_eq!(
                throw.burned(Momentum::clamped(momentum)),
                (cancelled_or_beaten > beaten).then(|| outcomes[cancelled_or_beaten])
            );
        }
    }
}

#[test]
fn the_odds_shown_for_a_progress_roll_are_its_real_ones() {
    for (boxes, &outcome) in (0..=10).flat_map(|boxes| Outcome::VARIANTS.iter().map(move |outcome| (boxes, outcome))) {
        let throw = |n: &i32| Roll {
            earlier: Vec::new(),
            offered: Vec::new(),
            late: Vec::new(),
            move_id: Move::LocateYourObjective,
            modifiers: Vec::new(),
            momentum: None,
            scope: Scope::default(),
            score: Score::Progress(Bounded::clamped(boxes)),
            challenge: [1 + n % 10, 1 + n / 10].map(Bounded::clamped),
            typed: false,
        };
        assert_eq!((0..100).filter(|n| throw(n).outcome() == outcome).count() as i32, outcome.chance(boxes));
    }
}

#[test]
fn every_answer_of_the_oracle() {
    for (&odds, percent) in Odds::VARIANTS.iter().zip([90, 75, 50, 25, 10]) {
        for face in 1..=100 {
            let answer = odds.ask(&mut Tray::new(&mut Seeded::new(0), dice::parse(&face.to_string()).unwrap()));
            assert_eq!(answer.yes, face > 100 - percent);
            assert_eq!(answer.is_match, [11, 22, 33, 44, 55, 66, 77, 88, 99, 100].contains(&face));
        }
    }
}
