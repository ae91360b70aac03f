//! The vocabulary of the tests: players who type commands and press buttons.

use std::collections::{BTreeMap, HashSet};
use std::sync::{Arc, LazyLock, Mutex};

use delvebot::app::{App, Request, Suggestion};
use delvebot::commands::{ButtonId, Call, Input, Lookup, PostAuthor, Press, Upload, Value};
use delvebot::content::{self, Pack};
use delvebot::dice::Dice;
use delvebot::i18n::Language;
use delvebot::rules::{Campaign, Game, Person, Site};
use delvebot::store::{GameLocation, SavedGame, Store};
use delvebot::terminal::line;
use delvebot::terminal::render::Renderer;
use delvebot::values::{Name, PlayerId};
use delvebot::view::{self, ControlRow, EmbedKind, Form, Reply, Response};
use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use serde_json::Value as Json;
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
}

impl Dice for Seeded {
    fn roll(&mut self, sides: i32) -> i32 {
        1 + self.below(sides as usize) as i32
    }
}

/// Checks a property on the same cases in every run, and shrinks one that fails. `DELVEBOT_TEST_SEEDS` multiplies them.
#[track_caller]
pub fn for_all<S: Strategy>(cases: u32, strategy: S, property: impl Fn(S::Value)) {
    let times: u32 = std::env::var("DELVEBOT_TEST_SEEDS").map_or(1, |times| times.parse().unwrap());
    let config = Config { cases: cases * times, failure_persistence: None, max_shrink_iters: 40, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let result = runner.run(&strategy, |case| {
        property(case);
        Ok(())
    });
    if let Err(error) = result {
        panic!("{error}");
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
    pub place: GameLocation,
    pub person: Person,
    /// The language of the player's Discord.
    pub locale: Language,
    pub may_manage: bool,
    pub file_limit: usize,
    /// Replies may be clipped to fit. Otherwise they must fit as they are written.
    pub may_clip: bool,
}

pub fn person(name: &str) -> Person {
    let index = PLAYERS.iter().position(|known| *known == name).unwrap();
    Person { id: PlayerId(800_000_000_000_000_001 + index as u64), name: Name::clipped(name) }
}

/// The built-in text, which is parsed once for all tests.
pub fn built_in() -> Arc<Pack> {
    static TEXT: LazyLock<Arc<Pack>> = LazyLock::new(|| Arc::new(content::built_in().unwrap()));
    Arc::clone(&TEXT)
}

/// Ash, in an empty game.
pub fn table() -> Seat {
    table_with(1, built_in(), TempDir::new().unwrap())
}

pub fn table_with(seed: u64, content: impl Into<Arc<Pack>>, folder: TempDir) -> Seat {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let store = runtime.block_on(Store::open(&folder.path().join("test.db"))).unwrap();
    let dice = Seeded::new(seed);
    let app = App::new(store, content, content::Use::Any).with_dice(Arc::new(move || Box::new(dice.clone())));
    let place = GameLocation { game: 10, server: Some(1), parent: None };
    Seat {
        bot: Arc::new(Bot { app, runtime, folder }),
        place,
        person: person("Ash"),
        locale: Language::English,
        may_manage: true,
        file_limit: 10 << 20,
        may_clip: false,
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
        Self { place: GameLocation { game, server, parent: None }, ..self.clone() }
    }

    /// The same player, in a thread of this channel.
    pub fn thread(&self, id: u64, audience: delvebot::store::Audience) -> Self {
        let parent = Some(delvebot::store::Parent { channel: self.place.game, audience });
        Self { place: GameLocation { game: id, parent, ..self.place }, ..self.clone() }
    }

    pub fn speaking(&self, locale: Language) -> Self {
        Self { locale, ..self.clone() }
    }

    /// For text that is far longer than people write.
    pub fn clipping(self) -> Self {
        Self { may_clip: true, ..self }
    }

    pub fn enter(&self, rank: &str, ticks: i32) {
        self.ok(&format!("/discover-site rank:{rank} theme:ancient domain:barrow name:Grey Howe"));
        self.ok(&format!("/site edit ticks:{ticks}"));
    }

    fn send(&self, input: Input) -> Seen {
        let (place, actor, may_manage) = (self.place, self.person.clone(), self.may_manage);
        let Bot { app, runtime, .. } = &*self.bot;
        let request = Request {
            interaction: None,
            place,
            channel_name: None,
            actor,
            locale: self.locale,
            may_manage,
            file_limit: self.file_limit,
            input,
        };
        let response = if self.may_clip {
            runtime.block_on(app.handle(request))
        } else {
            runtime.block_on(app.handle_unclipped(request))
        };
        let (reply, form) = match response {
            Response::Reply(reply) => (reply, None),
            Response::Later(reply) | Response::ResultLater(reply) => (runtime.block_on(reply), None),
            Response::Form(form) => (Reply::default(), Some(form)),
        };
        Seen::new(reply, form)
    }

    /// A command whose options are taken as they stand, as Discord sends them.
    pub fn command(&self, path: &str, options: &[(&str, &str)]) -> Seen {
        let mut call = Call::new(path);
        for (option, text) in options {
            call = call.with(option, text);
        }
        self.typed(call)
    }

    pub fn upload(&self, path: &str, name: &str, bytes: impl Into<Vec<u8>>) -> Seen {
        let mut call = Call::new(path);
        call.set("file", Value::File(Upload { name: name.to_owned(), bytes: bytes.into().into() }));
        self.send(Input::Typed(call))
    }

    /// Uses Add to journal on a post by `author`.
    pub fn keep_post(&self, author: &str, text: &str) -> Seen {
        self.send(Input::Post { author: PostAuthor::User(person(author).id), text: text.to_owned(), has_files: false })
    }

    /// Uses Add to journal on a post that a webhook made under this name.
    pub fn keep_proxied_post(&self, name: &str, text: &str, has_files: bool) -> Seen {
        self.send(Input::Post { author: PostAuthor::Webhook(Name::clipped(name)), text: text.to_owned(), has_files })
    }

    /// Answers the form of `Tell it`.
    #[track_caller]
    pub fn tell(&self, result: &Seen, text: &str) -> Seen {
        self.fill(&self.open(result, "Tell it"), &[text])
    }

    /// Uses a control, if `seen` has one with this label. If it opens a form, `text` is the answer.
    pub fn write_with(&self, seen: &Seen, label: &str, text: &str) -> Option<Seen> {
        let pressed = seen.offers(label).then(|| self.try_press(seen, label))?;
        Some(if pressed.form.is_some() { self.fill(&pressed, &[text]) } else { pressed })
    }

    /// All that players have written in the journal, oldest first.
    pub fn words(&self) -> Vec<String> {
        let deeds = self.whole().journal.into_iter().flat_map(|entry| entry.deeds);
        deeds.filter_map(|deed| deed.words().map(|text| text.to_string())).collect()
    }

    pub fn markdown(&self) -> String {
        String::from_utf8(self.file("/export markdown")).unwrap()
    }

    pub fn suggest(&self, lookup: Lookup, typed: &str) -> Vec<Suggestion> {
        self.bot.runtime.block_on(self.bot.app.suggest(self.place, (self.person.id, self.locale), lookup, typed))
    }

    pub fn say(&self, line: &str) -> Seen {
        self.typed(line::parse(line).unwrap())
    }

    fn typed(&self, mut call: Call) -> Seen {
        for (option, value) in &mut call.options {
            if let ("player" | "ally" | "remove", Value::Text(name)) = (option.as_str(), &value) {
                *value = Value::Player(person(name));
            }
        }
        self.send(Input::Typed(call))
    }

    /// The command is carried out: it is neither refused nor answered with a question or a form.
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
        let found = seen.controls().into_iter().find(|control| control.label.contains(label));
        self.operate(&found.unwrap_or_else(|| panic!("no {label:?} on\n{}", seen.text)))
    }

    pub fn operate(&self, control: &Control) -> Seen {
        self.press_id(&control.id)
    }

    /// Presses a button that no reply has offered.
    pub fn press_id(&self, id: &str) -> Seen {
        self.send(Input::Pressed(id.to_owned()))
    }

    #[track_caller]
    pub fn press(&self, seen: &Seen, label: &str) -> Seen {
        self.try_press(seen, label).accepted()
    }

    /// Presses a button that leads to a form or a question.
    #[track_caller]
    pub fn open(&self, seen: &Seen, label: &str) -> Seen {
        self.try_press(seen, label).asked()
    }

    #[track_caller]
    pub fn fill(&self, seen: &Seen, values: &[&str]) -> Seen {
        let form = seen.form.as_ref().unwrap_or_else(|| panic!("no form, but\n{}", seen.text));
        assert_eq!(form.fields.len(), values.len());
        let filled = form
            .fields
            .iter()
            .zip(values)
            .map(|(field, value)| (field.option.to_owned(), Value::Text(value.to_string())));
        self.send(Input::Submitted(form.id.clone(), filled.collect()))
    }

    /// Gives a roll these adds through its `Adjust roll`. The button or its form may be refused.
    #[track_caller]
    pub fn adjust_roll(&self, rolled: &Seen, adds: i32) -> Seen {
        let (opened, adds) = (self.try_press(rolled, "Adjust roll"), adds.to_string());
        let Some(form) = &opened.form else { return opened };
        let mut values: Vec<&str> = form.fields.iter().map(|input| input.value.as_deref().unwrap_or("")).collect();
        values[form.fields.iter().position(|input| input.option == "adds").unwrap()] = &adds;
        self.fill(&opened, &values)
    }

    pub fn database(&self) -> std::path::PathBuf {
        self.bot.folder.path().join("test.db")
    }

    pub fn saved(&self) -> SavedGame {
        let game = self.place.game;
        self.bot.runtime.block_on(self.bot.app.store().load(game)).unwrap()
    }

    /// It rises with each action that `/undo` would take back alone, and is 0 when there is none.
    pub fn undo_depth(&self) -> i64 {
        self.saved().head.map_or(0, |head| head.depth)
    }

    pub fn game(&self) -> Game {
        self.saved().game
    }

    pub fn sites(&self) -> Vec<Site> {
        let (store, book) = (self.bot.app.store(), self.saved().journal);
        self.bot.runtime.block_on(async { store.reader().await?.sites(book).await }).unwrap()
    }

    pub fn whole(&self) -> Campaign {
        let (store, book) = (self.bot.app.store(), self.saved().journal);
        let mut journal = Vec::new();
        let keep = |entry| {
            journal.push(entry);
            std::ops::ControlFlow::Continue(())
        };
        self.bot.runtime.block_on(async { store.reader().await?.each_entry(book, None, keep).await }).unwrap();
        let lore = self.bot.runtime.block_on(async { store.reader().await?.lore(book).await }).unwrap();
        Campaign { game: self.game(), sites: self.sites(), lore, journal }
    }

    #[track_caller]
    pub fn file(&self, line: &str) -> Vec<u8> {
        self.ok(line).reply.file.unwrap().bytes
    }

    pub fn ticks(&self) -> i32 {
        self.game().site.unwrap().progress.ticks.get()
    }

    pub fn export(&self) -> String {
        String::from_utf8(self.file("/export json")).unwrap()
    }

    /// The same players in another channel, where this export has been imported.
    pub fn with_game(&self, export: &str) -> Self {
        static NEXT: std::sync::atomic::AtomicU64 = std::sync::atomic::AtomicU64::new(1000);
        let seat = self.elsewhere(NEXT.fetch_add(1, std::sync::atomic::Ordering::Relaxed), self.place.server);
        seat.upload("import", "game.json", export).accepted();
        seat
    }

    /// The game's numbers, as they are stored.
    pub fn facts(&self) -> Facts {
        let (game, mut facts) = (serde_json::to_value(self.game()).unwrap(), Facts::default());
        facts.set("supply", &game["supply"]);
        for player in members(&game["players"]) {
            let name = player["name"].as_str().unwrap();
            facts.add_player(&if *name == *self.person.name { String::new() } else { format!("{name} ") }, player);
        }
        if game["site"].is_object() {
            facts.add_progress("site", &game["site"]);
            facts.0.insert("found".to_owned(), game["site"]["found"].as_bool().unwrap().into());
        }
        for track in members(&game["tracks"]) {
            facts.add_progress(track["name"].as_str().unwrap(), track);
        }
        for threat in members(&game["threats"]) {
            facts.set(threat["name"].as_str().unwrap(), &threat["menace"]);
        }
        facts
    }
}

/// The values of an object or an array. A stored game leaves out an empty one.
fn members(json: &Json) -> Vec<&Json> {
    match json {
        Json::Object(map) => map.values().collect(),
        Json::Array(items) => items.iter().collect(),
        _ => Vec::new(),
    }
}

/// Numbers by name: `supply`, the reader's own `momentum`, an ally's `Birch health`, the ticks of `site` or of a
/// track, its `site rank`, a threat's menace. What is true is 1, and an `initiative` that is lost is -1.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Facts(BTreeMap<String, i64>);

impl Facts {
    fn set(&mut self, name: &str, number: &Json) {
        self.0.insert(name.to_owned(), number.as_i64().unwrap_or_else(|| panic!("the game has no {name}")));
    }

    fn add_progress(&mut self, name: &str, owner: &Json) {
        let ranks = ["troublesome", "dangerous", "formidable", "extreme", "epic"];
        let rank = ranks.iter().position(|rank| owner["progress"]["rank"] == *rank).unwrap();
        self.set(name, &owner["progress"]["ticks"]);
        self.0.insert(format!("{name} rank"), rank as i64 + 1);
    }

    fn add_player(&mut self, whose: &str, player: &Json) {
        let sheet = &player["character"];
        if sheet.is_object() {
            self.0.insert(format!("{whose}character"), 1);
            for asset in members(&sheet["assets"]).into_iter().filter(|asset| asset["meter"].is_object()) {
                self.set(&format!("{whose}{}", asset["name"].as_str().unwrap()), &asset["meter"]["value"]);
            }
            for meter in ["momentum", "health", "spirit", "xp", "bonds", "failure"] {
                self.set(&format!("{whose}{meter}"), &sheet[meter]);
            }
            for debility in
                ["wounded", "shaken", "unprepared", "encumbered", "maimed", "corrupted", "cursed", "tormented"]
            {
                let marked = sheet["debilities"].as_array().unwrap().contains(&debility.into());
                self.0.insert(format!("{whose}{debility}"), marked.into());
            }
        }
        let initiative = player["initiative"].as_str().map_or(0, |has| if has == "held" { 1 } else { -1 });
        self.0.insert(format!("{whose}initiative"), initiative);
        self.0.insert(format!("{whose}boasts"), members(&player["boasts"]).len() as i64);
        self.0.insert(format!("{whose}bonus"), members(&player["bonuses"]).len() as i64);
    }

    #[track_caller]
    pub fn get(&self, name: &str) -> i64 {
        self.0[name]
    }

    /// What has changed, in alphabetical order: `momentum +1`, `Troll begins`, `site ends`.
    pub fn since(&self, before: &Self) -> Vec<String> {
        let mut changes = Vec::new();
        let has_a_sheet = |facts: &Self| facts.0.contains_key("character");
        if has_a_sheet(before) && !has_a_sheet(self) {
            return vec!["character ends".to_owned()];
        }
        let is_detail = |name: &str| name.ends_with(" rank") || name == "found";
        for (name, old) in &before.0 {
            match self.0.get(name) {
                Some(new) if new != old => changes.push(format!("{name} {:+}", new - old)),
                None if !is_detail(name) => changes.push(format!("{name} ends")),
                _ => {}
            }
        }
        for name in self.0.keys() {
            if !before.0.contains_key(name) && !is_detail(name) {
                changes.push(format!("{name} begins"));
            }
        }
        changes.sort();
        changes
    }
}

/// A button, or an entry of a menu.
#[derive(Clone, Debug)]
pub struct Control {
    pub label: String,
    pub id: String,
}

impl Control {
    /// It answers an open choice.
    pub fn is_pick(&self) -> bool {
        matches!(ButtonId::decode(&self.id).unwrap().press, Press::Settle { .. } | Press::Decide { .. })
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
        let seen = Self { text: Renderer { styled: false }.reply(&reply).0, reply, form };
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
        if let Some(alt_text) = self.reply.file.as_ref().and_then(|file| file.alt_text.as_ref()) {
            fits(alt_text, 1, 1024);
        }
        let mut ids = HashSet::new();
        let mut is_new = |id: &String| {
            fits(id, 1, 100);
            assert!(ids.insert(id.clone()), "{id} stands twice in\n{}", self.text);
        };
        for row in &self.reply.rows {
            match row {
                ControlRow::Buttons(buttons) => {
                    assert!((1..=5).contains(&buttons.len()), "{}", self.text);
                    for button in buttons {
                        fits(&button.label, 1, 80);
                        is_new(&button.id);
                    }
                }
                ControlRow::Select(select) => {
                    assert!((1..=25).contains(&select.entries.len()), "{}", self.text);
                    fits(&select.prompt, 0, 150);
                    for entry in &select.entries {
                        fits(&entry.label, 1, 100);
                        is_new(&entry.id);
                    }
                }
            }
        }
        match &self.form {
            Some(form) => {
                assert!((1..=5).contains(&form.fields.len()));
                fits(&form.title, 1, 45);
                fits(&form.id, 1, 100);
                for input in &form.fields {
                    fits(&input.label, 1, 45);
                    fits(&input.hint, 0, 100);
                }
            }
            None => assert!(total > 0, "an empty reply"),
        }
    }

    pub fn controls(&self) -> Vec<Control> {
        let mut controls = Vec::new();
        for row in &self.reply.rows {
            let (ControlRow::Buttons(buttons) | ControlRow::Select(view::Select { entries: buttons, .. })) = row;
            controls
                .extend(buttons.iter().map(|button| Control { label: button.label.clone(), id: button.id.clone() }));
        }
        controls
    }

    /// As a button, in sight, and not only in a menu.
    pub fn has_button(&self, label: &str) -> bool {
        self.reply.rows.iter().any(|row| matches!(row, ControlRow::Buttons(buttons) if buttons.iter().any(|button| button.label.contains(label))))
    }

    /// Its controls, with a menu as one.
    pub fn controls_in_sight(&self) -> usize {
        self.reply.rows.iter().map(|row| if let ControlRow::Buttons(buttons) = row { buttons.len() } else { 1 }).sum()
    }

    /// About how many lines its text takes on a phone.
    pub fn lines(&self) -> usize {
        let mut texts = Vec::new();
        for embed in &self.reply.embeds {
            texts.extend([&embed.author, &embed.title, &embed.description, &embed.footer]);
            texts.extend(embed.fields.iter().flat_map(|field| [&field.name, &field.value]));
        }
        texts.into_iter().filter(|text| !text.is_empty()).map(|text| view::reply::screen::lines(text)).sum()
    }

    pub fn offers(&self, label: &str) -> bool {
        self.controls().iter().any(|control| control.label.contains(label))
    }

    /// How many boxes its form has, if it is one.
    pub fn inputs(&self) -> Option<usize> {
        self.form.as_ref().map(|form| form.fields.len())
    }

    /// Nothing was done, because more must be said: in a form, or by a button that repeats the command with it.
    pub fn is_question(&self) -> bool {
        self.form.is_some() || self.reply.embeds.first().is_some_and(|embed| embed.kind == Some(EmbedKind::Question))
    }

    /// The bot has failed, and says so.
    pub fn is_fault(&self) -> bool {
        let title = || view::refusal::failure::fault("", "").embeds.remove(0).title;
        Language::ALL.iter().any(|language| self.title() == language.sync_scope(title))
    }

    pub fn is_refusal(&self) -> bool {
        self.reply.embeds.first().is_some_and(|embed| embed.kind == Some(EmbedKind::Refusal))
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
        assert!(!self.is_refusal() && !self.is_fault(), "refused:\n{}", self.text);
        assert!(!self.is_question(), "asked back: {:?}\n{}", self.form, self.text);
        self
    }

    #[track_caller]
    pub fn asked(self) -> Self {
        assert!(self.is_question(), "no form or question, but\n{}", self.text);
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
        assert!(self.form.is_none() && !self.is_refusal(), "no result to look in:\n{}", self.text);
        assert!(!self.text.contains(words), "{words:?} in\n{}", self.text);
        self
    }
}

mod tests {
    use super::*;

    /// Each of these letters is two of Discord's units, so the names are too long for their buttons.
    fn ask_between_long_names(ash: &Seat) -> Seen {
        for letter in ["𝔚", "𝔛"] {
            ash.ok(&format!("/track create vow rank:epic name:{}", letter.repeat(50)));
        }
        ash.say("/track mark")
    }

    #[test]
    #[should_panic = "100 is not 1 to 80"]
    fn a_reply_is_measured_before_it_is_clipped() {
        ask_between_long_names(&table());
    }

    #[test]
    fn a_clipping_seat_sees_what_discord_would() {
        assert!(ask_between_long_names(&table().clipping()).offers("𝔚…"));
    }

    #[test]
    #[should_panic = "asked back"]
    fn a_form_is_not_ok() {
        site("epic", 0).ok("/delve approach:edge");
    }

    #[test]
    #[should_panic = "asked back"]
    fn a_question_about_the_approach_is_not_ok() {
        table().ok("/move face danger stat:2");
    }

    #[test]
    #[should_panic = "asked back"]
    fn a_question_about_the_track_is_not_ok() {
        let ash = table();
        for name in ["One", "Two"] {
            assert!(!ash.say(&format!("/track create vow rank:epic name:{name}")).is_refusal());
        }
        ash.ok("/track mark");
    }
}
