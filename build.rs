//! Embeds the catalogues under `i18n/`, and declares a struct for each English message, with a field for each of its
//! variables. The `t!` macro builds that struct, so a wrong id or variable does not compile, and an unused message is
//! reported as dead code.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

type Messages<'a> = BTreeMap<&'a str, Pattern<&'a str>>;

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
    fs::write(out.join("en.ftl"), &english)?;
    fs::write(out.join("messages.rs"), structs(&parse(&english)?)?)?;
    Ok(())
}

/// The folder's `.ftl` files as one text.
fn catalogue(folder: &Path) -> io::Result<String> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ftl"));
    paths.sort();
    paths.iter().map(|path| Ok(fs::read_to_string(path)? + "\n")).collect()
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

fn structs(messages: &Messages<'_>) -> Result<String, Box<dyn Error>> {
    let mut usages: BTreeMap<&str, Usage<'_>> = BTreeMap::new();
    for (id, pattern) in messages {
        usages.entry(id).or_default().add_pattern(pattern, messages)?;
    }
    let referenced: BTreeSet<&str> = usages.values().flat_map(|usage| &usage.references).copied().collect();
    let mut code = String::new();
    for (id, Usage { variables, .. }) in &usages {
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
