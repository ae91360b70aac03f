//! Finding the next move: `/status`, the shape of the menu, and the steps that stay open.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use delvebot::commands::{ButtonId, Press, Query, Retry, RollPress};
use delvebot::content::{Library, Pack};
use delvebot::dice::Tray;
use delvebot::rules::{
    Action, Guard, Move, PartyAction, Person, Position, Record, Refusal, SetAside, SiteAction, referee,
};
use delvebot::values::Id;
use delvebot::view::refusal::question;
use delvebot::view::{ControlRow, Glyphs, RenderContext, Response};

use crate::party::party;
use crate::random_play::{Texts, play_and_watch, script};
use crate::table::*;

const GATHER: &str = "/move gather information dice:6 1 2";

fn menu(seen: &Seen) -> Vec<String> {
    let Some(ControlRow::Select(menu)) = seen.reply.rows.last() else { panic!("no menu on\n{}", seen.text) };
    menu.entries.iter().map(|entry| entry.label.clone()).collect()
}

#[test]
fn the_status_shows_all_that_is_going_on_and_continues_it() {
    let [ash, birch, _] = party();
    ash.ok("/asset add asset:Hound mark:1");
    ash.ok("/discover-site rank:dangerous name:Newmine objective:The clapper");
    ash.ok("/track create vow rank:dangerous name:Bellringer");
    ash.ok("/track create journey rank:dangerous name:Northroad");
    ash.ok("/track mark track:Northroad");
    birch.ok(&format!("/move secure an advantage approach:edge dice:{STRONG}"));
    ash.ok("/move pay the price dice:60");

    let status = ash.ok("/status").says("Objective: The clapper").says("Bellringer").says("Hound 4/4");
    let status = status.says("Birch: momentum 2 · health 5 · spirit 5").says("To choose: Birch").says("Owed: Ash");
    let status = status.says("Set aside: Grey Howe");
    assert!(status.text.rfind("8/40 ticks") > status.text.rfind("0/40 ticks"), "{}", status.text);
    assert!(ash.press(&status, "Northroad").has_button("Undertake a Journey"));
    assert!(ash.press(&status, "Show the site").has_button("Stealth"));
    assert!(ash.press(&status, "Bellringer").has_button("Reach a Milestone"));
    birch.press(&status, "+2 momentum").says("2 → 4");
    ash.press(&status, "Wave away").lacks("Owed");
    ash.press(&status, "Return to Grey Howe");
    assert_eq!(&*ash.game().site.unwrap().name, "Grey Howe");
}

#[test]
fn a_long_status_is_paged_and_every_page_ends_with_the_current_track() {
    let ash = site("dangerous", 12);
    for number in 0..30 {
        ash.ok(&format!("/track create vow rank:epic name:Vow {number}."));
    }
    let mut pages = vec![ash.ok("/status")];
    while let Some(last) = pages.last().filter(|last| last.offers("Next page")) {
        pages.push(ash.press(last, "Next page"));
    }
    assert!(pages.iter().all(|page| page.lines() <= 24 && page.text.rfind("12/40") > page.text.rfind("0/40")));
    assert!((0..30).all(|number| pages.iter().any(|page| page.offers(&format!("Vow {number}.")))));
}

#[test]
fn a_list_ends_with_the_current_track() {
    let ash = site("dangerous", 12);
    ash.ok("/discover-site rank:epic name:Newmine");
    ash.ok("/track create journey rank:dangerous name:Road");
    ash.ok("/track create vow rank:dangerous name:Bell");
    ash.ok("/track create vow rank:dangerous name:Book");
    for (list, current, other) in [("/site list", "Newmine", "Grey Howe"), ("/track list", "Road", "Bell")] {
        let text = ash.ok(list).says(other).text;
        assert!(text.find(current) > text.find(other), "{text}");
    }
}

#[test]
fn a_site_gives_the_same_menu_whoever_rolled_and_whatever_came_of_it() {
    let [ash, birch, cedar] = party();
    ash.ok("/asset add asset:Augur mark:1");
    cedar.ok("/character edit health:1");
    let fixed = |seen: Seen| menu(&seen).into_iter().take_while(|label| label != "Undo").collect::<Vec<String>>();
    let first = fixed(ash.delve(&format!("{STRONG} 1 21")));
    assert!(first.len() > 12 && !first.iter().any(|label| label.contains("Augur")), "{first:?}");
    assert_eq!(fixed(ash.delve(&format!("{MISS} 50 30"))), first);
    assert_eq!(fixed(birch.ok(GATHER)), first);
    assert_eq!(fixed(cedar.ok("/note Quiet.")), first);

    let last = cedar.ok(GATHER);
    assert!(ash.open(&last, "Your abilities").offers("Augur"));
    assert!(!birch.open(&last, "Your abilities").offers("Augur"));
}

#[test]
fn other_players_choices_and_debts_take_one_entry_each() {
    let [ash, birch, cedar] = party();
    let before = menu(&cedar.ok("/note Before.")).len();
    for player in [&ash, &birch] {
        player.ok(&format!("/move secure an advantage approach:edge dice:{STRONG}"));
        player.ok("/move pay the price dice:60");
    }
    let after = cedar.ok("/note After.");
    assert_eq!(menu(&after)[before..], ["Open choices…", "What you owe…"]);
    assert!(birch.press(&after, "Open choices").offers("+2 momentum"));
    assert!(birch.press(&after, "What you owe").has_button("Endure Harm"));
}

#[test]
fn a_step_stays_on_offer_until_it_is_taken() {
    let [ash, ..] = party();
    let forged = ash.ok(&format!("/move forge a bond dice:{STRONG}"));
    assert!(ash.press(&forged, "+2 momentum").has_button("Name the bond"));
    let named = ash.fill(&ash.open(&ash.ok(GATHER), "Name the bond"), &["Maren"]);
    assert!(!named.offers("Name the bond"));

    ash.ok("/site leave");
    let town = ash.ok(&format!("/move sojourn dice:{MISS}"));
    assert!(town.offers("Return to Grey Howe"));

    ash.ok("/track create journey rank:dangerous name:Road");
    ash.ok("/track create vow rank:dangerous name:Bell");
    let milestone = ash.ok("/track mark track:Bell");
    assert_eq!(milestone.controls().iter().filter(|control| control.label == "Undertake a Journey").count(), 1);
    assert!(!ash.press(&milestone, "Return to Grey Howe").offers("Return to"));
}

#[test]
fn a_result_has_the_objective_the_weak_hit_in_words_and_every_fighters_health() {
    let [ash, birch, _] = party();
    ash.ok("/site edit objective:The clapper");
    let weak =
        ash.delve(&format!("{WEAK} 50 21")).says("Objective: The clapper").says("You made progress, and nothing more.");
    weak.says("Table die: 50 · Area die: 21");
    birch.ok("/asset add asset:Hound mark:1");
    birch.ok("/character edit health:1");
    ash.ok("/track create fight rank:dangerous name:Raider").says("Birch: health 1 · Hound 4/4 · Cedar: health 5");
}

#[test]
fn a_player_who_holds_up_the_site_is_pinged_once() {
    let [ash, birch, cedar] = party();
    assert!(ash.delve(&format!("{WEAK} 60")).reply.pings.is_empty());
    assert_eq!(birch.ok(GATHER).reply.pings, [ash.person.id]);
    assert!(cedar.ok(GATHER).reply.pings.is_empty());
}

#[test]
fn adjusting_a_roll_pings_nobody_again() {
    let [ash, ..] = party();
    let camp = ash.ok(&format!("/move make camp dice:{STRONG}"));
    assert_eq!(camp.reply.pings.len(), 2);
    assert!(ash.adjust_roll(&camp, 1).accepted().reply.pings.is_empty());
}

/// Asks the rules about a game, and leaves it as it is.
struct Judge<'a> {
    content: &'a Pack,
    position: Position,
}

impl Judge<'_> {
    fn players(&self) -> impl Iterator<Item = Person> {
        self.position.game.players.iter().map(|(&id, player)| Person { id, name: player.name.clone() })
    }

    /// `Ok` if the action is played, or has the question that its player is asked.
    fn try_out(&self, player: Person, action: Action) -> Result<Option<Response>, Refusal> {
        let (library, actor) = (Library { base: self.content, server: None }, player.id);
        let (record, mut dice) = (Record::new(player, 0, action), Seeded::new(1));
        let tray = Tray::new(&mut dice, Vec::new());
        let Err(refusal) = referee::play(self.position.clone(), &record, library, tray) else { return Ok(None) };
        let Position { game, serial, .. } = &self.position;
        let cx = RenderContext { game, library, glyphs: &Glyphs::default(), actor, serial: *serial };
        question::ask(&cx, &refusal, Retry::Held(Id::default()), Guard::default(), None).map(Some).ok_or(refusal)
    }

    /// What the first player who may press this button would be asked. `None` if nobody may.
    fn press(&self, button: &ButtonId) -> Option<Option<Response>> {
        let action = match button.press.clone() {
            Press::Roll(roll) => Action::Roll(roll.request()),
            Press::Settle { choice, answer } | Press::Decide { choice, answer } => Action::Settle { choice, answer },
            Press::Return(site) => Action::Site(SiteAction::Return(site)),
            Press::RollDenizen => Action::Site(SiteAction::RollDenizen),
            Press::WaveAway(made) => Action::WaveAway(made),
            Press::Use(ability) => Action::Party(PartyAction::Use(ability)),
            Press::Upgrade(asset, number) => Action::Party(PartyAction::Upgrade(asset, Some(number))),
            Press::Adjust(meter, change) => Action::Party(PartyAction::Adjust(meter, change)),
            // Random play presses the other kinds.
            _ => return Some(None),
        };
        let mut players = self.players().filter(|player| button.guard.check(&self.position.game, player.id).is_ok());
        players.find_map(|player| self.try_out(player, action.clone()).ok())
    }
}

/// What `seat` could press on a result, or after opening one of its lists and turning any pages.
fn within_two_presses(seat: &Seat, result: &Seen) -> Vec<(String, ButtonId)> {
    let (mut found, mut waiting) = (Vec::new(), result.controls());
    let own = waiting.len();
    let mut index = 0;
    while let Some(control) = waiting.get(index).cloned() {
        let button = ButtonId::decode(&control.id).unwrap();
        let is_list = matches!(
            button.press,
            Press::Show(Query::Status { .. } | Query::AllMoves | Query::Abilities { .. } | Query::MoreEntries { .. })
        );
        if is_list && index < own || control.label == "Next page" {
            waiting.extend(seat.operate(&control).controls());
        }
        found.push((control.label, button));
        index += 1;
    }
    found
}

/// A question of the guided set-up can be undone too, but it is one player's own message, with no moves on it.
fn is_result(seen: &Seen) -> bool {
    let answers_setup =
        |control: &Control| matches!(ButtonId::decode(&control.id).unwrap().press, Press::AnswerSetup(..));
    !seen.reply.private && seen.offers("Undo") && !seen.controls().iter().any(answers_setup)
}

/// What is wrong with the controls of a result.
fn faults(seat: &Seat, content: &Pack, result: &Seen) -> Vec<String> {
    let (saved, sites) = (seat.saved(), seat.sites());
    let position = Position {
        game: saved.game,
        sites: SetAside::new(sites.clone()),
        lore: Default::default(),
        serial: saved.serial.unwrap(),
    };
    let judge = Judge { content, position };
    let game = &judge.position.game;
    let Some(person) = judge.players().next() else { return Vec::new() };
    let seat = Seat { person: person.clone(), ..seat.clone() };
    let offered = within_two_presses(&seat, result);
    let refused = offered.iter().filter(|(_, button)| judge.press(button).is_none());
    let mut faults: Vec<String> = refused.map(|(label, _)| format!("nobody could press {label:?}")).collect();

    let (label, first) = &offered[0];
    let opens_form = match first.press {
        Press::Show(_) => seat.press_id(&first.encode()).form.is_some(),
        _ => matches!(judge.press(first), Some(Some(Response::Form(_)))),
    };
    faults.extend(opens_form.then(|| format!("the first button, {label:?}, opens a form")));

    let reaches = |wanted: Press| offered.iter().any(|(_, button)| button.press == wanted);
    for made in Move::all() {
        let is_missing = match made {
            Move::DiscoverASite => game.site_is_free().is_ok() && !reaches(Press::Show(Query::Ranks(None))),
            Move::AskTheOracle => !reaches(Press::Show(Query::OracleOdds)),
            _ => {
                let roll = RollPress::new(made);
                !reaches(Press::Roll(roll)) && judge.try_out(person.clone(), Action::Roll(roll.request())).is_ok()
            }
        };
        faults.extend(is_missing.then(|| format!("the move {made} is out of reach")));
    }
    let tracks = game.tracks.iter().filter(|(id, _)| !reaches(Press::Show(Query::Track(**id))));
    faults.extend(tracks.map(|(_, track)| format!("the track {} is out of reach", track.name)));
    let sites = sites.iter().filter(|site| game.site_is_free().is_ok() && !reaches(Press::Return(site.id)));
    faults.extend(sites.map(|site| format!("the site {} is out of reach", site.name)));
    faults
}

#[test]
fn from_any_result_everything_legal_is_in_reach_and_nothing_offered_is_refused_for_everyone() {
    let (content, results) = (built_in(), Cell::new(0));
    // Each fault, with the first result that had it.
    let found = RefCell::new(BTreeMap::new());
    for_all(4, script(160, Texts::Short), |script| {
        let [ash, ..] = party();
        play_and_watch(&ash, &script, |seen| {
            if is_result(seen) {
                for fault in faults(&ash, &content, seen) {
                    found.borrow_mut().entry(fault).or_insert_with(|| seen.text.clone());
                }
                results.set(results.get() + 1);
            }
        });
    });
    let report: Vec<String> = found.take().iter().map(|(fault, text)| format!("{fault} on\n{text}")).collect();
    assert!(report.is_empty(), "{}", report.join("\n\n"));
    assert!(results.get() > 40, "only {} results were checked", results.get());
}
