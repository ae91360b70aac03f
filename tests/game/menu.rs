//! Finding the next move: `/status`, the shape of the menu, and the steps that stay open.

use std::cell::Cell;

use delvebot::commands::{ButtonId, Press, Query, Retry, RollPress};
use delvebot::content::{self, Library, Pack};
use delvebot::dice::Tray;
use delvebot::rules::{Action, Guard, Move, PartyAction, Person, Position, Record, SetAside, SiteAction, referee};
use delvebot::values::Id;
use delvebot::view::refusal::question;
use delvebot::view::{ControlRow, Glyphs, RenderContext};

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
        ash.delve(&format!("{WEAK} 50 21")).says("Objective: The clapper").says("Mark progress, and nothing more.");
    weak.says("Table: rolled 50 · Next area: rolled 21");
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

    /// The action is played, or its player is asked a question.
    fn accepts(&self, player: Person, action: Action) -> bool {
        let (library, actor) = (Library { base: self.content, server: None }, player.id);
        let (record, mut dice) = (Record::new(player, 0, action), Seeded::new(1));
        let Err(refusal) = referee::play(self.position.clone(), &record, library, Tray::new(&mut dice, Vec::new()))
        else {
            return true;
        };
        let Position { game, serial, .. } = &self.position;
        let cx = RenderContext { game, library, glyphs: &Glyphs::default(), actor, serial: *serial };
        question::ask(&cx, &refusal, Retry::Held(Id::default()), Guard::default(), None).is_some()
    }

    fn anyone_may_press(&self, button: &ButtonId) -> bool {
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
            _ => return true,
        };
        let mut players = self.players().filter(|player| button.guard.check(&self.position.game, player.id).is_ok());
        players.any(|player| self.accepts(player, action.clone()))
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

fn check_result(seat: &Seat, content: &Pack, result: &Seen) {
    let (saved, sites) = (seat.saved(), seat.sites());
    let position = Position {
        game: saved.game,
        sites: SetAside::new(sites.clone()),
        lore: Default::default(),
        serial: saved.serial.unwrap(),
    };
    let judge = Judge { content, position };
    let Some(person) = judge.players().next() else { return };
    let offered = within_two_presses(&Seat { person: person.clone(), ..seat.clone() }, result);
    for (label, button) in &offered {
        assert!(judge.anyone_may_press(button), "nobody could press {label:?} from\n{}", result.text);
    }

    let reaches = |wanted: &dyn Fn(&Press) -> bool| offered.iter().any(|(_, button)| wanted(&button.press));
    for made in Move::all() {
        let is_it = |press: &Press| match made {
            Move::DiscoverASite => matches!(press, Press::Show(Query::Ranks(None))),
            Move::AskTheOracle => matches!(press, Press::Show(Query::OracleOdds)),
            _ => matches!(press, Press::Roll(roll) if roll.made == made),
        };
        let is_legal = || match made {
            Move::DiscoverASite => judge.position.game.site_is_free().is_ok(),
            _ => judge.accepts(person.clone(), Action::Roll(RollPress::new(made).request())),
        };
        assert!(reaches(&is_it) || !is_legal(), "{made} is out of reach from\n{}", result.text);
    }
    for (&id, track) in &judge.position.game.tracks {
        assert!(reaches(&|press| *press == Press::Show(Query::Track(id))), "no {} from\n{}", track.name, result.text);
    }
    for site in sites.iter().filter(|_| judge.position.game.site_is_free().is_ok()) {
        assert!(reaches(&|press| *press == Press::Return(site.id)), "no {} from\n{}", site.name, result.text);
    }
}

#[test]
fn from_any_result_everything_legal_is_in_reach_and_nothing_offered_is_refused_for_everyone() {
    let (content, results) = (content::built_in().unwrap(), Cell::new(0));
    for_all(4, script(160, Texts::Short), |script| {
        let [ash, ..] = party();
        play_and_watch(&ash, &script, |seen| {
            if !seen.reply.private && seen.offers("Undo") {
                check_result(&ash, &content, seen);
                results.set(results.get() + 1);
            }
        });
    });
    assert!(results.get() > 40, "only {} results were checked", results.get());
}
