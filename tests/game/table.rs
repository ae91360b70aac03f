//! The vocabulary of the tests: players who type commands and press buttons.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use delvebot::app::{App, Request, Suggestion};
use delvebot::commands::{Call, Channel, Lookup, Upload, Value};
use delvebot::content::{self, Pack};
use delvebot::dice::Dice;
use delvebot::rules::{Game, Person, Site, WholeGame};
use delvebot::store::{Place, Saved, Store};
use delvebot::terminal::line;
use delvebot::terminal::render::Painter;
use delvebot::values::{Name, PlayerId};
use delvebot::view::{Form, Reply, Response, Row, Tone};
use tempfile::TempDir;
use tokio::runtime::Runtime;

/// With a stat of 2: the action die, then the challenge dice.
pub const STRONG: &str = "6 1 2";
pub const WEAK: &str = "4 3 9";
pub const MISS: &str = "1 8 9";

pub const PLAYERS: [&str; 4] = ["Ash", "Birch", "Cedar", "Dale"];

/// SplitMix64, so that a seed means the same dice in every version of rand.
#[derive(Clone)]
pub struct Seeded(Arc<Mutex<u64>>);

impl Seeded {
    pub fn new(seed: u64) -> Self {
        Self(Arc::new(Mutex::new(seed)))
    }

    pub fn below(&self, count: usize) -> usize {
        let mut state = self.0.lock().unwrap();
        *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (*state ^ (*state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) % count as u64) as usize
    }

    pub fn pick<'a, T>(&self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }
}

impl Dice for Seeded {
    fn roll(&mut self, sides: i32) -> i32 {
        1 + self.below(sides as usize) as i32
    }
}

pub struct Bot {
    pub app: App,
    pub runtime: Runtime,
    pub folder: TempDir,
}

/// One player in one channel.
#[derive(Clone)]
pub struct Seat {
    pub bot: Arc<Bot>,
    pub place: Place,
    pub person: Person,
    pub may_manage: bool,
    pub file_limit: usize,
}

pub fn person(name: &str) -> Person {
    let index = PLAYERS.iter().position(|known| *known == name).unwrap();
    Person { id: PlayerId(800_000_000_000_000_001 + index as u64), name: Name::clipped(name) }
}

/// Ash, in an empty game.
pub fn table() -> Seat {
    table_with(1, content::built_in().unwrap(), TempDir::new().unwrap())
}

pub fn table_with(seed: u64, content: Pack, folder: TempDir) -> Seat {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let store = runtime.block_on(Store::open(&folder.path().join("test.db"))).unwrap();
    let dice = Seeded::new(seed);
    let app = App::new(store, content, content::Use::Any).with_dice(Arc::new(move || Box::new(dice.clone())));
    let place = Place { game: 10, server: Some(1), parent: None };
    Seat {
        bot: Arc::new(Bot { app, runtime, folder }),
        place,
        person: person("Ash"),
        may_manage: true,
        file_limit: 10 << 20,
    }
}

/// Ash, in the Ancient Barrow of Grey Howe.
pub fn site(rank: &str, ticks: i32) -> Seat {
    let ash = table();
    ash.enter(rank, ticks);
    ash
}

impl Seat {
    pub fn by(&self, name: &str) -> Self {
        Self { person: person(name), ..self.clone() }
    }

    pub fn elsewhere(&self, game: u64, server: Option<u64>) -> Self {
        Self { place: Place { game, server, parent: None }, ..self.clone() }
    }

    pub fn enter(&self, rank: &str, ticks: i32) {
        self.ok(&format!("/discover-site rank:{rank} theme:ancient domain:barrow name:Grey Howe"));
        self.ok(&format!("/site edit ticks:{ticks}"));
    }

    pub fn send(&self, call: Call, channel: Channel) -> Seen {
        let (place, actor, may_manage) = (self.place, self.person.clone(), self.may_manage);
        let request =
            Request { interaction: None, place, actor, may_manage, file_limit: self.file_limit, call, channel };
        let (reply, form) = match self.bot.runtime.block_on(self.bot.app.handle(request)) {
            Response::Reply(reply) => (reply, None),
            Response::Later(reply) => (self.bot.runtime.block_on(reply), None),
            Response::Form(form) => (Reply::default(), Some(form)),
        };
        Seen::new(reply, form)
    }

    pub fn upload(&self, path: &str, name: &str, bytes: impl Into<Vec<u8>>) -> Seen {
        let mut call = Call::new(path);
        call.set("file", Value::File(Upload { name: name.to_owned(), bytes: bytes.into().into() }));
        self.send(call, Channel::Typed)
    }

    pub fn suggest(&self, lookup: Lookup, typed: &str) -> Vec<Suggestion> {
        self.bot.runtime.block_on(self.bot.app.suggest(self.place, self.person.id, lookup, typed))
    }

    pub fn say(&self, line: &str) -> Seen {
        let mut call = line::parse(line).unwrap();
        for (option, value) in &mut call.options {
            if let ("player" | "ally", Value::Text(name)) = (option.as_str(), &value) {
                *value = Value::Player(person(name));
            }
        }
        self.send(call, Channel::Typed)
    }

    #[track_caller]
    pub fn ok(&self, line: &str) -> Seen {
        self.say(line).accepted()
    }

    /// The command is refused in private, for this reason, and changes nothing.
    #[track_caller]
    pub fn refused(&self, line: &str, why: &str) -> Seen {
        let before = self.whole();
        let seen = self.say(line).refused(why);
        assert_eq!(self.whole(), before, "{line}");
        seen
    }

    #[track_caller]
    pub fn delve(&self, dice: &str) -> Seen {
        self.ok(&format!("/delve approach:wits stat:2 dice:{dice}"))
    }

    #[track_caller]
    pub fn try_press(&self, seen: &Seen, label: &str) -> Seen {
        let found = seen.controls().into_iter().find(|(other, _)| other.contains(label));
        self.send(found.unwrap_or_else(|| panic!("no {label:?} on\n{}", seen.text)).1, Channel::Button)
    }

    #[track_caller]
    pub fn press(&self, seen: &Seen, label: &str) -> Seen {
        self.try_press(seen, label).accepted()
    }

    #[track_caller]
    pub fn fill(&self, seen: &Seen, values: &[&str]) -> Seen {
        let form = seen.form.as_ref().unwrap_or_else(|| panic!("no form, but\n{}", seen.text));
        assert_eq!(form.inputs.len(), values.len());
        let filled = form
            .inputs
            .iter()
            .zip(values)
            .fold(Call::decode(&form.id).unwrap(), |call, (input, value)| call.with(input.option, value));
        self.send(filled, Channel::Form)
    }

    pub fn database(&self) -> std::path::PathBuf {
        self.bot.folder.path().join("test.db")
    }

    pub fn saved(&self) -> Saved {
        let game = self.place.game;
        self.bot.runtime.block_on(self.bot.app.store().load(game)).unwrap()
    }

    pub fn game(&self) -> Game {
        self.saved().game
    }

    pub fn sites(&self) -> Vec<Site> {
        let (store, book) = (self.bot.app.store(), self.saved().book);
        self.bot.runtime.block_on(async { store.reader().await?.sites(book).await }).unwrap()
    }

    pub fn whole(&self) -> WholeGame {
        let (store, book) = (self.bot.app.store(), self.saved().book);
        let journal = self.bot.runtime.block_on(async { store.reader().await?.journal(book, None).await }).unwrap();
        WholeGame { game: self.game(), sites: self.sites(), journal: journal.parse().unwrap() }
    }

    #[track_caller]
    pub fn file(&self, line: &str) -> Vec<u8> {
        self.ok(line).reply.file.unwrap().bytes
    }

    pub fn ticks(&self) -> i32 {
        self.game().site.unwrap().progress.ticks.get()
    }
}

/// A response that has been held to Discord's limits.
pub struct Seen {
    pub reply: Reply,
    pub form: Option<Form>,
    /// As it reads, with its Markdown applied.
    pub text: String,
}

impl Seen {
    fn new(reply: Reply, form: Option<Form>) -> Self {
        let seen = Self { text: Painter { styled: false }.reply(&reply).0, reply, form };
        seen.check_limits();
        seen
    }

    fn check_limits(&self) {
        let mut total = 0;
        let fits = |text: &str, least: usize, most: usize| {
            let length = text.encode_utf16().count();
            assert!((least..=most).contains(&length), "{length} is not {least} to {most}: {text:?} in\n{}", self.text);
            length
        };
        for embed in &self.reply.embeds {
            let own = fits(&embed.author, 0, 256)
                + fits(&embed.title, 0, 256)
                + fits(&embed.description, 0, 4096)
                + fits(&embed.footer, 0, 2048);
            let fields: usize =
                embed.fields.iter().map(|field| fits(&field.name, 1, 256) + fits(&field.value, 1, 1024)).sum();
            assert!(own + fields > 0 && embed.fields.len() <= 25, "{}", self.text);
            total += own + fields;
        }
        assert!(total <= 6000 && self.reply.rows.len() <= 5 && self.reply.embeds.len() <= 10, "{}", self.text);
        let mut ids = HashSet::new();
        for row in &self.reply.rows {
            match row {
                Row::Buttons(buttons) => {
                    assert!((1..=5).contains(&buttons.len()));
                    assert!(
                        buttons.iter().all(|button| fits(&button.label, 1, 80) + fits(&button.id, 1, 100) > 0
                            && ids.insert(&button.id))
                    );
                }
                Row::Select(select) => {
                    assert!(
                        (1..=25).contains(&select.options.len())
                            && fits(&select.id, 1, 100) > 0
                            && ids.insert(&select.id)
                    );
                    assert!(select.options.iter().all(|(value, label)| fits(value, 1, 100) + fits(label, 1, 100) > 0));
                }
            }
        }
        match &self.form {
            Some(form) => {
                assert!((1..=5).contains(&form.inputs.len()) && fits(&form.title, 1, 45) + fits(&form.id, 1, 100) > 0);
                assert!(form.inputs.iter().all(|input| fits(&input.label, 1, 45) > 0));
            }
            None => assert!(total > 0),
        }
    }

    /// Each button and menu entry, with the call that it makes.
    pub fn controls(&self) -> Vec<(String, Call)> {
        let row = |row: &Row| -> Vec<(String, Call)> {
            match row {
                Row::Buttons(buttons) => {
                    buttons.iter().map(|button| (button.label.clone(), Call::decode(&button.id).unwrap())).collect()
                }
                Row::Select(select) => select
                    .options
                    .iter()
                    .map(|(value, label)| (label.clone(), Call::decode(&select.id).unwrap().with("pick", value)))
                    .collect(),
            }
        };
        self.reply.rows.iter().flat_map(row).collect()
    }

    pub fn offers(&self, label: &str) -> bool {
        self.controls().iter().any(|(other, _)| other.contains(label))
    }

    pub fn is_refusal(&self) -> bool {
        self.reply.embeds.first().is_some_and(|embed| embed.tone == Some(Tone::Refusal))
    }

    pub fn title(&self) -> &str {
        self.reply.embeds.first().map_or("", |embed| &embed.title)
    }

    /// The fields with this word in their name.
    pub fn field(&self, word: &str) -> Option<String> {
        let fields = self.reply.embeds.iter().flat_map(|embed| &embed.fields).filter(|field| field.name.contains(word));
        fields.map(|field| field.value.clone()).reduce(|all, next| format!("{all}\n{next}"))
    }

    #[track_caller]
    pub fn accepted(self) -> Self {
        assert!(!self.is_refusal(), "refused:\n{}", self.text);
        self
    }

    #[track_caller]
    pub fn refused(self, why: &str) -> Self {
        assert!(self.is_refusal() && self.reply.private, "not refused:\n{}", self.text);
        self.says(why)
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(self.text.contains(words), "no {words:?} in\n{}", self.text);
        self
    }

    #[track_caller]
    pub fn lacks(self, words: &str) -> Self {
        assert!(!self.text.contains(words), "{words:?} in\n{}", self.text);
        self
    }
}
