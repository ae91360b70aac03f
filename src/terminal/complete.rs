//! Tab completion, from the same declarations and look-ups as Discord's.

use std::sync::Arc;

use rustyline::completion::{Completer, Pair};
use tokio::runtime::Handle;

use super::line::split_path;
use crate::app::App;
use crate::commands::{OptionKind, registry};
use crate::i18n::Language;
use crate::store::GameLocation;
use crate::values::PlayerId;

pub(super) struct Completion {
    pub app: Arc<App>,
    pub runtime: Handle,
    pub place: GameLocation,
    pub player: PlayerId,
}

impl Completer for Completion {
    type Candidate = Pair;

    fn complete(&self, line: &str, cursor: usize, _: &rustyline::Context<'_>) -> rustyline::Result<(usize, Vec<Pair>)> {
        let line = line.get(..cursor).unwrap_or(line);
        let (path, rest) = split_path(line);
        let Some(command) = registry::find(&path).filter(|_| !rest.is_empty() || line.ends_with(' ')) else {
            let paths = registry::all().map(|command| command.path).chain(["as", "quit"]);
            let fitting = paths.filter(|path| path.starts_with(line.trim_start_matches('/')));
            return Ok((0, fitting.map(|path| pair(&format!("/{path}"), format!("/{path} "))).collect()));
        };
        let word = line.rsplit(' ').next().unwrap_or_default();
        let Some((name, typed)) = word.split_once(':') else {
            let names = command.options.iter().map(|option| format!("{}:", option.name));
            let unused = names.filter(|name| name.starts_with(word) && !line.contains(&format!(" {name}")));
            return Ok((line.len() - word.len(), unused.map(|name| pair(&name, name.clone())).collect()));
        };
        let kind = command.option(name).map(|option| option.kind);
        Ok((line.len() - typed.len(), kind.map(|kind| self.values(kind, typed)).unwrap_or_default()))
    }
}

impl Completion {
    fn values(&self, kind: OptionKind, typed: &str) -> Vec<Pair> {
        let fixed = |values: &[&str]| {
            let fitting = values.iter().filter(|value| value.starts_with(typed));
            fitting.map(|value| pair(value, format!("{value} "))).collect()
        };
        match kind {
            OptionKind::Choice(choices) => fixed(&choices.iter().map(|(key, _)| *key).collect::<Vec<_>>()),
            OptionKind::Flag => fixed(&["true", "false"]),
            OptionKind::Lookup(lookup) => {
                let found = self.runtime.block_on(self.app.suggest(
                    self.place,
                    (self.player, Language::English),
                    lookup,
                    typed,
                ));
                found.iter().map(|found| pair(&found.label, format!("{} ", found.value))).collect()
            }
            _ => Vec::new(),
        }
    }
}

fn pair(display: &str, replacement: String) -> Pair {
    Pair { display: super::render::printable(display), replacement: super::render::printable(&replacement) }
}

impl rustyline::Helper for Completion {}
impl rustyline::highlight::Highlighter for Completion {}
impl rustyline::validate::Validator for Completion {}

impl rustyline::hint::Hinter for Completion {
    type Hint = String;
}
