//! Embeds the folders under `i18n/`, and declares a struct for each English message, with a field for each of its
//! variables. The `t!` macro builds that struct, so a wrong id or variable does not compile, and an unused message is
//! reported as dead code. What a translation lacks does not fail the build: it is listed for a test to report.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

type Messages<'a> = BTreeMap<&'a str, Pattern<&'a str>>;
type Usages<'a> = BTreeMap<&'a str, Usage<'a>>;

/// What a message uses, directly or through the messages that it refers to.
#[derive(Default)]
struct Usage<'a> {
    /// For each variable, whether its value is printed. Otherwise it only selects a variant.
    variables: BTreeMap<&'a str, bool>,
    references: BTreeSet<&'a str>,
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=i18n");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let english = catalogue(Path::new("i18n/en"))?;
    let english = parse(&english)?;
    let english = usages(&english)?;
    fs::write(out.join("messages.rs"), structs(&english)?)?;

    let (mut folders, mut faults) = (String::new(), String::new());
    for folder in entries(Path::new("i18n"))?.into_iter().filter(|path| path.is_dir()) {
        let (code, text) = (file_name(&folder), catalogue(&folder)?);
        let messages = parse(&text).map_err(|error| format!("{}: {error}", folder.display()))?;
        for fault in compare(&messages, &english) {
            writeln!(faults, "{code}: {fault}")?;
        }
        write!(folders, "({code:?}, {:?}, &[", without_comments(&text))?;
        for file in files(&folder.join("content"), "toml")? {
            write!(folders, "({:?}, {:?}),", file_name(&file), fs::read_to_string(&file)?)?;
        }
        folders.push_str("]),\n");
    }
    fs::write(out.join("folders.rs"), format!("&[{folders}]"))?;
    fs::write(out.join("catalogue_faults.txt"), faults)?;
    Ok(())
}

/// In order of name.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    paths.sort();
    Ok(paths)
}

/// The folder's files that have this extension. The folder need not exist.
fn files(folder: &Path, extension: &str) -> io::Result<Vec<PathBuf>> {
    let mut paths = if folder.exists() { entries(folder)? } else { Vec::new() };
    paths.retain(|path| path.extension().is_some_and(|own| own == extension));
    Ok(paths)
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// The folder's `.ftl` files as one text.
fn catalogue(folder: &Path) -> io::Result<String> {
    files(folder, "ftl")?.iter().map(|path| Ok(fs::read_to_string(path)? + "\n")).collect()
}

fn without_comments(text: &str) -> String {
    text.split_inclusive('\n').filter(|line| !line.starts_with('#')).collect()
}

fn parse(text: &str) -> Result<Messages<'_>, String> {
    let (Ok(resource) | Err((resource, _))) = fluent_syntax::parser::parse(text);
    let mut messages = Messages::new();
    for entry in resource.body {
        match entry {
            Entry::Junk { content } => return Err(format!("this is not valid Fluent: {content}")),
            Entry::Message(message) => {
                let id = message.id.name;
                if messages.insert(id, message.value.ok_or(format!("{id} has no text"))?).is_some() {
                    return Err(format!("{id} is defined twice"));
                }
            }
            _ => {}
        }
    }
    Ok(messages)
}

fn usages<'a>(messages: &Messages<'a>) -> Result<Usages<'a>, String> {
    messages.iter().map(|(&id, pattern)| Ok((id, Usage::of(pattern, messages)?))).collect()
}

/// How a translation differs from the English. It may have messages of its own, for its others to refer to.
fn compare(messages: &Messages<'_>, english: &Usages<'_>) -> Vec<String> {
    let missing = english.keys().filter(|id| !messages.contains_key(*id));
    let mut faults: Vec<String> = missing.map(|id| format!("{id} is missing")).collect();
    let mut unused: BTreeSet<&str> = messages.keys().copied().filter(|id| !english.contains_key(id)).collect();
    for (id, pattern) in messages {
        let Some(original) = english.get(id) else { continue };
        let usage = Usage::of(pattern, messages).unwrap_or_else(|error| {
            faults.push(format!("{id}: {error}"));
            Usage::default()
        });
        unused.retain(|other| !usage.references.contains(other));
        for (name, &printed) in &usage.variables {
            match original.variables.get(name) {
                None => faults.push(format!("{id} uses ${name}, which the English lacks")),
                Some(false) if printed => faults.push(format!("{id} prints ${name}, which only selects a variant")),
                Some(_) => {}
            }
        }
    }
    faults.extend(unused.into_iter().map(|id| format!("{id} is not in the English, and nothing refers to it")));
    faults
}

fn structs(usages: &Usages<'_>) -> Result<String, Box<dyn Error>> {
    let referenced: BTreeSet<&str> = usages.values().flat_map(|usage| &usage.references).copied().collect();
    let mut code = String::new();
    for (id, Usage { variables, .. }) in usages {
        let attribute = if referenced.contains(id) { "#[allow(dead_code)] " } else { "" };
        let lifetime = if variables.is_empty() { "" } else { "<'a>" };
        write!(code, "{attribute}pub struct {id}{lifetime} {{")?;
        for (name, &printed) in variables {
            write!(code, " pub {name}: &'a dyn super::{},", if printed { "Printable" } else { "Display" })?;
        }
        code.push_str(" }\n");
    }
    Ok(code)
}

impl<'a> Usage<'a> {
    fn of(pattern: &Pattern<&'a str>, messages: &Messages<'a>) -> Result<Self, String> {
        let mut usage = Self::default();
        usage.add_pattern(pattern, messages).map(|()| usage)
    }

    fn add_pattern(&mut self, pattern: &Pattern<&'a str>, messages: &Messages<'a>) -> Result<(), String> {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            match expression {
                Expression::Inline(InlineExpression::VariableReference { id }) => {
                    self.variables.insert(id.name, true);
                }
                Expression::Inline(InlineExpression::MessageReference { id, .. }) => {
                    if self.references.insert(id.name) {
                        self.add_pattern(messages.get(id.name).ok_or(format!("no message {}", id.name))?, messages)?;
                    }
                }
                Expression::Inline(InlineExpression::TermReference { id, .. }) => {
                    return Err(format!("-{} is a term, and only messages are used here", id.name));
                }
                Expression::Inline(_) => {}
                Expression::Select { selector, variants } => {
                    if let InlineExpression::VariableReference { id } = selector {
                        self.variables.entry(id.name).or_insert(false);
                    }
                    variants.iter().try_for_each(|variant| self.add_pattern(&variant.value, messages))?;
                }
            }
        }
        Ok(())
    }
}
