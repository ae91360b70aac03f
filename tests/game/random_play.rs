//! Seeded play by several players, with commands made up from their declarations.

use delvebot::commands::{Call, Channel, Command, Kind, Value};
use delvebot::content;
use delvebot::rules::{Game, WholeGame};

use crate::table::*;

const TEXTS: [&str; 5] = ["Grey Howe", "Miss *Danger* <@1> | 100%", "深い穴 🕳️", "1. x", "a"];

/// Refusals that a fresh button may meet, because they depend on who presses it and on what they then type.
const FAIR: [&str; 1] = ["A choice is open"];

/// What must hold of a game whatever has been done to it.
fn check_bounds(game: &Game) {
    for sheet in game.players.values().filter_map(|player| player.character.as_ref()) {
        assert!(sheet.momentum.get() <= (sheet.momentum_max.get() - sheet.debilities.len() as i32).max(0), "{sheet:?}");
    }
}

const FAVOURITES: [&str; 8] = ["delve", "delve", "discover-site", "undo", "move", "move", "move", "character create"];

type State = WholeGame;

struct Run {
    random: Seeded,
    seats: Vec<Seat>,
    /// The state before each action that can be undone.
    history: Vec<State>,
    last: Option<Seen>,
    old_buttons: Vec<Call>,
    accepted: usize,
}

impl Run {
    fn state(&self) -> State {
        self.seats[0].whole()
    }

    fn depth(&self) -> i64 {
        self.seats[0].saved().head.map_or(0, |head| head.depth)
    }

    fn invent(&self, seat: &Seat) -> Call {
        let commands: Vec<_> = Command::all()
            .filter(|command| command.visible_options().all(|option| !matches!(option.kind, Kind::File)))
            .collect();
        let random = &self.random;
        let favourite = Command::find(FAVOURITES[random.below(FAVOURITES.len())], Channel::Typed).unwrap();
        let command = if random.below(2) == 0 { favourite } else { *random.pick(&commands) };
        // These two are slow or wipe the slate, so they come seldom.
        if (command.path == "map" || command.path.starts_with("forget")) && random.below(4) > 0 {
            return self.invent(seat);
        }
        let mut call = Call::new(command.path);
        for option in command.visible_options().filter(|option| option.required || random.below(3) == 0) {
            let text = match option.kind {
                Kind::Text(_) if option.name == "dice" => format!(
                    "{} {} {} {}",
                    1 + random.below(6),
                    random.below(10),
                    random.below(10),
                    85 + random.below(16)
                ),
                Kind::Text(most) if random.below(4) == 0 => random.pick(&["*", "𝔚"]).repeat(most),
                Kind::Text(_) => (*random.pick(&TEXTS)).to_owned(),
                Kind::Number(least, most) => (least + random.below((most - least + 1) as usize) as i64).to_string(),
                Kind::Flag => (random.below(3) > 0).to_string(),
                Kind::Choice(choices) => random.pick(choices).0.to_owned(),
                Kind::Lookup(lookup) => {
                    let found = seat.suggest(lookup, ["", "", "e", "t", "s"][random.below(5)]);
                    if found.is_empty() { "nothing".to_owned() } else { random.pick(&found).value.to_string() }
                }
                Kind::Player | Kind::File => {
                    call.set(option.name, Value::Player(random.pick(&self.seats).person.clone()));
                    continue;
                }
            };
            call = call.with(option.name, text);
        }
        call
    }

    /// Sends a call, fills any form, and checks what must hold of every action.
    fn send(&mut self, seat: &Seat, call: &Call, channel: Channel) -> Seen {
        let (before, depth) = (self.state(), self.depth());
        let mut seen = seat.send(call.clone(), channel);
        if let Some(form) = &seen.form {
            seen = seat.fill(&seen, &vec!["2"; form.inputs.len()]);
        }
        assert_ne!(seen.title(), "Something went wrong", "{call:?}");
        let after = self.state();
        check_bounds(&after.game);
        assert_eq!(after.check(), Ok(()), "this game could not be imported again: {call:?}");
        if call.path == "choose" && !seen.is_refusal() && seen.form.is_none() {
            let again = seat.send(call.clone(), Channel::Button);
            assert!(again.is_refusal() && self.state() == after, "a choice landed twice:\n{}", again.text);
        }
        if seen.is_refusal() {
            assert_eq!(after, before, "a refusal changed the game: {call:?}");
        } else if call.path == "undo" {
            assert_eq!(Some(after), self.history.pop(), "undo did not restore the game");
        } else if ["Forgotten", "Game erased"].contains(&seen.title()) && self.depth() == 0 {
            self.history.clear();
        } else if self.depth() > depth {
            self.history.push(before);
            self.accepted += 1;
        }
        seen
    }

    fn step(&mut self) {
        let seat = self.random.pick(&self.seats).clone();
        let fresh =
            self.last.take().map(|seen| (seen.controls(), seen.text)).filter(|(controls, _)| !controls.is_empty());
        let seen = match (fresh, self.random.below(10)) {
            (Some((controls, shown)), 0..6) => {
                let (label, call) = self.random.pick(&controls).clone();
                self.old_buttons.push(call.clone());
                let mut refusals = Vec::new();
                let taken = self.seats.clone().iter().find_map(|seat| {
                    let seen = self.send(seat, &call, Channel::Button);
                    if seen.is_refusal() && !FAIR.contains(&seen.title()) {
                        refusals.push(seen.text);
                        return None;
                    }
                    Some(seen)
                });
                taken.unwrap_or_else(|| panic!("nobody could press {label:?} on\n{shown}\n{}", refusals.join("\n")))
            }
            (_, 6) if !self.old_buttons.is_empty() => {
                self.send(&seat, &self.random.pick(&self.old_buttons).clone(), Channel::Button)
            }
            _ => self.send(&seat, &self.invent(&seat), Channel::Typed),
        };
        self.last = Some(seen);
    }
}

#[test]
fn every_button_is_accepted_undo_restores_and_every_reply_fits() {
    let seeds = std::env::var("DELVEBOT_TEST_SEEDS").map_or(3, |seeds| seeds.parse().unwrap());
    for seed in 0..seeds {
        let ash = table_with(seed, content::built_in().unwrap(), tempfile::TempDir::new().unwrap());
        let seats = PLAYERS.map(|name| ash.by(name)).to_vec();
        let mut run = Run {
            random: Seeded::new(seed + 1000),
            seats,
            history: Vec::new(),
            last: None,
            old_buttons: Vec::new(),
            accepted: 0,
        };
        println!("seed {seed}");
        (0..400).for_each(|_| run.step());
        let copy = ash.elsewhere(11, None);
        copy.upload("import", "game.json", ash.file("/export json")).accepted();
        assert_eq!(copy.whole(), ash.whole());
        assert!(run.accepted > 60, "only {} actions were taken", run.accepted);
    }
}
