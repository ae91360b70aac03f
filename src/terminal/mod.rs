//! `delvebot play`: the same commands, engine and database, in a terminal.

mod complete;
pub mod line;
pub mod render;

use std::io::{BufRead, IsTerminal, Write};
use std::path::Path;
use std::sync::Arc;

use complete::Completion;
use render::{Control, Renderer};
use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{CompletionType, Config, Editor};
use tokio::runtime::Handle;

use crate::app::{App, Request};
use crate::commands::{Call, Input, OptionKind, Upload, Value, registry};
use crate::i18n::{Language, t};
use crate::rules::{Game, Person};
use crate::search;
use crate::store::GameLocation;
use crate::values::{Name, PlayerId, fold, tidy};
use crate::view::controls::telling;
use crate::view::{Attachment, ControlRow, Form, Placement, Response};

/// A session of `delvebot play`, which several players may share.
pub struct Session {
    app: Arc<App>,
    runtime: Handle,
    place: GameLocation,
    game_name: Name,
    player: Person,
    /// What the numbers stand for: the last reply's controls, or the entries of the menu that was opened.
    controls: Vec<Control>,
    /// What can be chosen by its label: the last reply's controls and all its menus' entries.
    labelled: Vec<Control>,
    /// The rows that `labelled` came from.
    rows: Vec<ControlRow>,
    renderer: Renderer,
    /// Its history is never saved, because typed commands hold words that `/forget me` must be able to erase.
    editor: Option<Editor<Completion, MemHistory>>,
    /// A command that was typed at a form's prompt. It cancels the form, and runs next.
    pending_line: Option<String>,
}

impl Session {
    pub fn new(app: Arc<App>, runtime: Handle, game: &str) -> Self {
        let place = GameLocation { game: game.parse().unwrap_or_else(|_| local_id(game)), server: None, parent: None };
        let renderer = Renderer { styled: std::io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none() };
        let player = Person { id: PlayerId(local_id("Player")), name: Name::clipped("Player") };
        Self {
            app,
            runtime,
            place,
            game_name: Name::clipped(game),
            player,
            controls: Vec::new(),
            labelled: Vec::new(),
            rows: Vec::new(),
            renderer,
            editor: None,
            pending_line: None,
        }
    }

    /// Blocks until the input ends.
    pub fn play(self) -> anyhow::Result<()> {
        // Reading the game, and each reply, make the game's language current.
        Language::English.sync_scope(|| self.play_in_scope())
    }

    fn play_in_scope(mut self) -> anyhow::Result<()> {
        if std::io::stdin().is_terminal() {
            let config = Config::builder().completion_type(CompletionType::List).build();
            self.editor = Some(Editor::with_history(config, MemHistory::new())?);
            let game = self.game();
            say(&t!(terminal_welcome))?;
            match game {
                Ok(game) if game.site.is_some() => self.send(Input::Typed(Call::new("site show")))?,
                Ok(_) => {}
                Err(why) => say(&why)?,
            }
        }
        match self.suggest_start().and_then(|()| self.run_loop()) {
            // The reader has gone, as when the output is piped to `head`.
            Err(error) if error.kind() == std::io::ErrorKind::BrokenPipe => Ok(()),
            ended => Ok(ended?),
        }
    }

    fn suggest_start(&mut self) -> std::io::Result<()> {
        if self.game().is_ok_and(|game| game.is_unplayed()) { say(&t!(terminal_suggest_start)) } else { Ok(()) }
    }

    fn run_loop(&mut self) -> std::io::Result<()> {
        while let Some(line) = self.read(&format!("\n{}> ", self.player.name))? {
            let words = line.trim_start_matches('/');
            match words.split_once(' ').unwrap_or((words, "")) {
                ("quit" | "exit", _) => break,
                ("", _) => {}
                (comment, _) if comment.starts_with('#') => {}
                ("as", "") => say(&t!(terminal_as_needs_name))?,
                ("as", name) => match self.person(name) {
                    Ok(person) => self.player = person,
                    Err(why) => say(&why)?,
                },
                _ => self.run_line(&line)?,
            }
        }
        Ok(())
    }

    fn read(&mut self, prompt: &str) -> std::io::Result<Option<String>> {
        if let Some(line) = self.pending_line.take() {
            return Ok(Some(line));
        }
        let Some(editor) = &mut self.editor else {
            let mut bytes = Vec::new();
            if std::io::stdin().lock().read_until(b'\n', &mut bytes)? == 0 {
                return Ok(None);
            }
            let line = tidy(&String::from_utf8_lossy(&bytes));
            return say(&format!("{prompt}{line}")).map(|()| Some(line));
        };
        let (app, runtime) = (Arc::clone(&self.app), self.runtime.clone());
        editor.set_helper(Some(Completion { app, runtime, place: self.place, player: self.player.id }));
        match editor.readline(prompt) {
            Ok(line) => {
                if line.starts_with('/') {
                    editor.add_history_entry(&line).map_err(std::io::Error::other)?;
                }
                Ok(Some(line.trim().to_owned()))
            }
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            Err(error) => Err(std::io::Error::other(error)),
        }
    }

    fn run_line(&mut self, line: &str) -> std::io::Result<()> {
        let control = match line.parse::<usize>() {
            Ok(number) => match number.checked_sub(1).and_then(|index| self.controls.get(index)) {
                None => return say(&t!(terminal_no_such_button, number)),
                found => found,
            },
            Err(_) if line.starts_with('/') => None,
            Err(_) => search::named(line, &self.labelled, |control| control.label())
                .or_else(|| search::named(line, &self.controls, |control| control.label())),
        };
        match control.cloned() {
            Some(Control::Button { id, .. }) => self.send(Input::Pressed(id)),
            Some(Control::Menu { options, .. }) => {
                self.controls = options;
                say(&render::numbered(&self.controls, 1, "\n"))
            }
            None => match line::parse(line).and_then(|call| self.resolve(call)) {
                Ok(call) => self.send(Input::Typed(call)),
                Err(why) => say(&why),
            },
        }
    }

    /// Turns names into players, and paths into files.
    fn resolve(&self, mut call: Call) -> Result<Call, String> {
        let Some(command) = registry::find(&call.path) else { return Ok(call) };
        for (name, value) in &mut call.options {
            let (Some(option), Value::Text(text)) = (command.option(name), &value) else {
                continue;
            };
            match option.kind {
                OptionKind::Player => *value = Value::Player(self.person(text)?),
                OptionKind::File => *value = read_file(Path::new(text))?,
                _ => {}
            }
        }
        Ok(call)
    }

    /// The game's player of that name, who may have come from Discord, or else a new one.
    fn person(&self, name: &str) -> Result<Person, String> {
        let name = Name::clipped(name.trim_matches(['@', '"', '\'', ' ']));
        let known = self.game()?.players.into_iter().find(|(_, player)| fold(&player.name) == fold(&name));
        let (id, name) = known.map_or((PlayerId(local_id(&name)), name), |(id, player)| (id, player.name));
        Ok(Person { id, name })
    }

    fn game(&self) -> Result<Game, String> {
        let saved = self.runtime.block_on(self.app.store().load(self.place.game));
        let game = saved.map_err(|error| tidy(&t!(terminal_game_unreadable, error = error.to_string())))?.game;
        game.language.make_current();
        Ok(game)
    }

    fn send(&mut self, input: Input) -> std::io::Result<()> {
        let is_press = !matches!(input, Input::Typed(_));
        let request = Request {
            interaction: None,
            place: self.place,
            channel_name: Some(self.game_name.clone()),
            actor: self.player.clone(),
            locale: Language::English,
            may_manage: true,
            file_limit: usize::MAX,
            input,
        };
        let mut reply = match self.runtime.block_on(self.app.handle(request)) {
            Response::Form(form) => return self.fill(&form),
            Response::Reply(reply) => reply,
            Response::Later(reply) | Response::ResultLater(reply) => self.runtime.block_on(reply),
        };
        if is_press && reply.placement == Placement::Merge {
            reply.rows = telling::carry_over(&self.rows, &reply.rows);
            // This continues the reply above, whose heading is already on the screen.
            for story in reply.embeds.iter_mut().filter(|embed| embed.is_story()) {
                story.author.clear();
                story.title.clear();
            }
        }
        let (text, controls) = self.renderer.reply(&reply);
        if !controls.is_empty() {
            self.labelled = controls.iter().flat_map(Control::with_entries).cloned().collect();
            (self.controls, self.rows) = (controls, reply.rows);
        }
        say(&text)?;
        reply.file.map_or(Ok(()), |file| {
            say(&save(&file).map_or_else(
                |error| t!(terminal_file_not_saved, name = file.name, error = error.to_string()),
                |name| t!(terminal_file_saved, name),
            ))
        })
    }

    fn fill(&mut self, form: &Form) -> std::io::Result<()> {
        let mut written: Vec<(String, Value)> = Vec::new();
        for input in &form.fields {
            let default = input.value.as_ref().map(|value| format!(" [{value}]")).unwrap_or_default();
            let mut prompt = render::printable(&format!("{}{default}: ", input.label));
            // Without a line editor, `read` prints a prompt only with its answer, and a question must come first.
            if self.editor.is_none() {
                write!(std::io::stdout(), "{}", std::mem::take(&mut prompt))?;
                std::io::stdout().flush()?;
            }
            match self.read(&prompt)? {
                Some(line) if !line.starts_with('/') => {
                    let text = if line.is_empty() { input.value.clone().unwrap_or_default() } else { line };
                    written.push((input.option.to_owned(), Value::Text(text)));
                }
                other => {
                    self.pending_line = other;
                    return say(&t!(terminal_cancelled));
                }
            }
        }
        self.send(Input::Submitted(form.id.clone(), written))
    }
}

fn read_file(path: &Path) -> Result<Value, String> {
    let bytes = crate::text_file::read_upload(path)
        .map_err(|error| t!(terminal_file_unreadable, path = path.display().to_string(), error = error.to_string()))?;
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    Ok(Value::File(Upload { name, bytes: bytes.into() }))
}

/// Saves a file in the working folder without overwriting another, and returns the name that was used.
fn save(file: &Attachment) -> std::io::Result<String> {
    let (stem, extension) = file.name.split_once('.').unwrap_or((&file.name, ""));
    let names =
        std::iter::once(file.name.clone()).chain((2..10_000).map(|number| format!("{stem}-{number}.{extension}")));
    let name = names.into_iter().find(|name| !Path::new(name).exists()).unwrap_or_else(|| file.name.clone());
    std::fs::File::create_new(&name)?.write_all(&file.bytes)?;
    Ok(name)
}

fn say(text: &str) -> std::io::Result<()> {
    writeln!(std::io::stdout(), "{text}")
}

/// A small number that is the same for a name in every version (FNV-1a), because games are stored under it.
fn local_id(name: &str) -> u64 {
    fold(name).bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)).into()
}
