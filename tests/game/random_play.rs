//! Random play by several players, with commands made up from their declarations.

use std::cell::RefCell;

use delvebot::app::archive::Writer;
use delvebot::commands::registry;
use delvebot::commands::{ButtonId, Command, CommandOption, Lookup, OptionKind, Press};
use delvebot::rules::{Campaign, JournalEvent};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::strategy::Union;

use crate::table::*;

const TEXTS: &[&str] = &["a", "Grey Howe", "Miss *Danger* <@1> | 100%", "深い穴 🕳️", "1. x"];
/// The lines of text that a phone shows above a few controls, and the most that any reply may take.
pub const SCREEN: usize = 26;
const LONGEST: usize = 40;
const FAVOURITES: [&str; 8] = ["delve", "delve", "discover-site", "undo", "move", "move", "move", "character create"];

#[derive(Clone, Copy, PartialEq)]
pub enum Texts {
    Short,
    /// One in four is as long as its option allows.
    Longest,
}

#[derive(Clone, Debug)]
pub enum Step {
    Type {
        player: &'static str,
        path: &'static str,
        options: Vec<(&'static str, Given)>,
    },
    /// A control of the last reply, which one of the players must be able to use.
    Press(Index),
    /// A control that has been used before.
    PressOld(&'static str, Index),
}

#[derive(Clone, Debug)]
pub enum Given {
    Text(String),
    /// One of autocomplete's suggestions for these letters.
    Suggested(Lookup, &'static str, Index),
}

fn given(option: &CommandOption, texts: Texts) -> BoxedStrategy<Given> {
    let short = select(TEXTS).prop_map(str::to_owned);
    let text = match option.kind {
        OptionKind::Text(_) if option.name == "dice" => (1..=6, 0..10, 0..10, 85..=100)
            .prop_map(|(action, first, second, d100)| format!("{action} {first} {second} {d100}"))
            .boxed(),
        OptionKind::Text(most) if texts == Texts::Longest => {
            prop_oneof![3 => short, 1 => select(&["*", "𝔚"][..]).prop_map(move |letter| letter.repeat(most))].boxed()
        }
        OptionKind::Text(_) => short.boxed(),
        OptionKind::Number(least, most) => (least..=most).prop_map(|number| number.to_string()).boxed(),
        OptionKind::Flag => prop::bool::weighted(0.7).prop_map(|flag| flag.to_string()).boxed(),
        OptionKind::Choice(choices) => select(choices).prop_map(|choice| choice.0.to_owned()).boxed(),
        OptionKind::Player | OptionKind::File => select(&PLAYERS[..]).prop_map(str::to_owned).boxed(),
        OptionKind::Lookup(lookup) => {
            let letters = select(&["", "", "e", "t", "s"][..]);
            return (letters, any::<Index>()).prop_map(move |(typed, at)| Given::Suggested(lookup, typed, at)).boxed();
        }
    };
    text.prop_map(Given::Text).boxed()
}

fn typed(command: &'static Command, texts: Texts) -> BoxedStrategy<Step> {
    let mut options = Vec::new();
    // The checks read English. `languages.rs` plays in the other languages.
    for option in command.options.iter().filter(|option| option.name != "language") {
        let named = (Just(option.name), given(option, texts));
        options.push(if option.required {
            named.prop_map(Some).boxed()
        } else {
            prop::option::weighted(0.33, named).boxed()
        });
    }
    let step = |(player, options): (_, Vec<Option<_>>)| Step::Type {
        player,
        path: command.path,
        options: options.into_iter().flatten().collect(),
    };
    (select(&PLAYERS[..]), options).prop_map(step).boxed()
}

/// Up to this many steps.
pub fn script(most: usize, texts: Texts) -> impl Strategy<Value = Vec<Step>> {
    let mut commands = Vec::new();
    for command in registry::all() {
        if command.options.iter().any(|option| matches!(option.kind, OptionKind::File)) {
            continue;
        }
        // These are slow or wipe the slate, so they come seldom.
        let seldom = command.path == "map" || command.path.starts_with("forget");
        let favour = FAVOURITES.iter().filter(|&&path| path == command.path).count() as u32;
        commands.push((if seldom { 1 } else { 4 + 32 * favour }, typed(command, texts)));
    }
    let step = prop_oneof![
        5 => Union::new_weighted(commands),
        5 => any::<Index>().prop_map(Step::Press),
        1 => (select(&PLAYERS[..]), any::<Index>()).prop_map(|(player, at)| Step::PressOld(player, at)),
    ];
    prop::collection::vec(step, 0..=most)
}

/// A game in play, which is checked after everything that is sent to it.
struct Run {
    ash: Seat,
    /// The game as it stands.
    now: Campaign,
    /// The game before each action that can be undone.
    history: Vec<Campaign>,
    last: Option<Seen>,
    old_controls: Vec<Control>,
    tally: Tally,
}

/// What a script has led to.
#[derive(Debug, Default)]
pub struct Tally {
    actions: usize,
    /// The controls and the lines of each reply.
    sizes: Vec<(usize, usize)>,
}

/// Plays a script from Ash's seat and the others'.
pub fn play(ash: &Seat, script: &[Step]) -> Tally {
    play_and_watch(ash, script, |_| {})
}

/// As [`play`]. `watch` is given each reply while it is the newest, and must not change the game.
pub fn play_and_watch(ash: &Seat, script: &[Step], mut watch: impl FnMut(&Seen)) -> Tally {
    let (now, ash) = (ash.whole(), ash.clone());
    let mut run = Run { ash, now, history: Vec::new(), last: None, old_controls: Vec::new(), tally: Tally::default() };
    for step in script {
        run.last = run.step(step);
        run.last.iter().for_each(&mut watch);
    }
    run.tally
}

impl Run {
    fn step(&mut self, step: &Step) -> Option<Seen> {
        match step {
            Step::Type { player, path, options } => Some(self.command(&self.ash.by(player), path, options)),
            Step::Press(at) => {
                let last = self.last.take().filter(|last| !last.controls().is_empty())?;
                let control = at.get(&last.controls()).clone();
                self.old_controls.push(control.clone());
                let mut refusals = String::new();
                for player in PLAYERS {
                    let seen = self.press(&self.ash.by(player), &control);
                    if !seen.is_refusal() {
                        return Some(seen);
                    }
                    refusals += &seen.text;
                }
                panic!("nobody could press {:?} on\n{}\n{refusals}", control.label, last.text)
            }
            Step::PressOld(_, _) if self.old_controls.is_empty() => None,
            Step::PressOld(player, at) => Some(self.press(&self.ash.by(player), &at.get(&self.old_controls).clone())),
        }
    }

    fn command(&mut self, seat: &Seat, path: &str, options: &[(&str, Given)]) -> Seen {
        let text = |given: &Given| match given {
            Given::Text(text) => text.clone(),
            Given::Suggested(lookup, typed, at) => {
                let found = seat.suggest(*lookup, typed);
                if found.is_empty() { "nothing".to_owned() } else { at.get(&found).value.to_string() }
            }
        };
        let texts: Vec<String> = options.iter().map(|(_, given)| text(given)).collect();
        let options: Vec<(&str, &str)> = options.iter().zip(&texts).map(|((name, _), text)| (*name, &**text)).collect();
        let seen = self.checked(seat, || seat.command(path, &options));
        if path == "undo" && !seen.is_refusal() {
            self.check_undone();
        }
        seen
    }

    fn check_undone(&mut self) {
        // The history is empty when the action was taken before the script began.
        if let Some(mut before) = self.history.pop() {
            // The oracle's answers are no undo step.
            let mut now = self.now.clone();
            for campaign in [&mut before, &mut now] {
                campaign.journal.retain(|entry| {
                    !matches!(entry.deeds[..], [JournalEvent::Asked { .. } | JournalEvent::Consulted { .. }])
                });
            }
            assert_eq!(now, before, "undo did not restore the game");
        }
    }

    fn press(&mut self, seat: &Seat, control: &Control) -> Seen {
        let seen = self.checked(seat, || seat.operate(control));
        if matches!(ButtonId::decode(&control.id).unwrap().press, Press::Undo(_)) && !seen.is_refusal() {
            self.check_undone();
        }
        if control.is_pick() && !seen.is_refusal() {
            let again = seat.operate(control);
            assert!(again.is_refusal() && seat.whole() == self.now, "a pick landed twice:\n{}", again.text);
        }
        seen
    }

    /// Sends something, fills any form, and checks what must hold of every action.
    fn checked(&mut self, seat: &Seat, send: impl FnOnce() -> Seen) -> Seen {
        let depth = seat.undo_depth();
        let mut seen = send();
        if let Some(form) = &seen.form {
            let name = format!("Name {}", self.tally.sizes.len());
            let values: Vec<&str> =
                form.fields.iter().map(|field| if field.option == "name" { &name } else { "2" }).collect();
            seen = seat.fill(&seen, &values);
        }
        assert!(!seen.is_fault(), "{}", seen.text);
        assert!(seen.controls_in_sight() <= 10, "too many controls on\n{}", seen.text);
        // A translation may take a tenth more.
        let longest = if seat.locale.is_english() { LONGEST } else { LONGEST * 11 / 10 };
        assert!(seat.may_clip || seen.lines() <= longest, "{} lines in\n{}", seen.lines(), seen.text);
        self.tally.sizes.push((seen.controls_in_sight(), seen.lines()));
        let before = std::mem::replace(&mut self.now, seat.whole());
        if self.now != before {
            let file = Writer::new(&self.now).finish(usize::MAX);
            assert!(file.is_ok(), "this game could not be imported again: {:?}\n{}", file.err(), seen.text);
            assert_eq!(self.now.check(), Ok(()), "after\n{}", seen.text);
        }
        for sheet in self.now.game.players.values().filter_map(|player| player.character.as_ref()) {
            let most = (sheet.momentum_max.get() - sheet.debilities.len() as i32).max(0);
            assert!(sheet.momentum.get() <= most, "{sheet:?}");
        }
        if seen.is_refusal() || seen.is_question() {
            assert_eq!(self.now, before, "the game changed, though the reply was\n{}", seen.text);
        } else if seat.undo_depth() > depth {
            self.history.push(before);
            self.tally.actions += 1;
        }
        seen
    }
}

fn play_and_move_the_game(cases: u32, texts: Texts, seat: impl Fn() -> Seat) {
    let total = RefCell::new(Tally::default());
    for_all(cases, (script(200, texts), any::<bool>()), |(script, has_high_ids)| {
        let mut ash = seat();
        ash.enter("dangerous", 0);
        if has_high_ids {
            let mut file: serde_json::Value = serde_json::from_str(&ash.export()).unwrap();
            file["game"]["site"]["attempt"] = ((1_u64 << 52) - 1).into();
            ash = ash.with_game(&file.to_string());
            ash.ok("/note Far along.");
        }
        let (played, mut total) = (play(&ash, &script), total.borrow_mut());
        total.actions += played.actions;
        total.sizes.extend(played.sizes);
        // An erased game has nothing to export.
        ash.ok("/note The end.");
        assert_eq!(ash.with_game(&ash.export()).whole(), ash.whole());
    });
    let Tally { actions, sizes } = total.into_inner();
    let replies = sizes.len();
    assert!(actions * 8 > replies, "only {actions} of {replies} replies were to actions");
    let crowded = sizes.iter().filter(|(controls, _)| *controls > 9).count();
    assert!(crowded * 20 <= replies, "{crowded} of {replies} replies had more than 9 controls");
    let tall = sizes.iter().filter(|(_, lines)| *lines > SCREEN).count();
    assert!(texts == Texts::Longest || tall * 20 <= replies, "{tall} of {replies} replies were taller than a screen");
}

#[test]
fn every_button_is_accepted_undo_restores_and_replies_fit_a_screen() {
    play_and_move_the_game(4, Texts::Short, table);
}

#[test]
fn the_longest_texts_are_clipped_to_fit() {
    play_and_move_the_game(2, Texts::Longest, || table().clipping());
}
