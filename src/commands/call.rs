use std::sync::Arc;

use crate::rules::Person;

/// Begins every button's id. A later form gets a new number, and this one must go on being read.
const VERSION: &str = "1";
/// Discord's limit on a button's id.
const LONGEST_ID: usize = 100;

/// A command with its options, not yet checked.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub path: String,
    pub options: Vec<(String, Value)>,
}

/// How a call was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    Typed,
    Button,
    Form,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// Numbers and flags are text too, until their option is known.
    Text(String),
    Player(Person),
    File(Upload),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Upload {
    pub name: String,
    pub bytes: Arc<Vec<u8>>,
}

impl Call {
    pub fn new(path: &str) -> Self {
        Self { path: path.to_owned(), options: Vec::new() }
    }

    /// Sets an option, in place of any value that it had.
    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.set(name, Value::Text(value.to_string()));
        self
    }

    pub fn with_some(self, name: &str, value: Option<impl ToString>) -> Self {
        match value {
            Some(value) => self.with(name, value),
            None => self,
        }
    }

    pub fn without(mut self, name: &str) -> Self {
        self.options.retain(|(other, _)| other != name);
        self
    }

    pub fn set(&mut self, name: &str, value: Value) {
        self.options.retain(|(other, _)| other != name);
        self.options.push((name.to_owned(), value));
    }

    /// The call as a button's id, `1|delve|approach=edge|attempt=7`, if it fits one.
    pub fn encode(&self) -> Option<String> {
        let mut id = String::with_capacity(LONGEST_ID);
        id.extend([VERSION, "|", &self.path]);
        for (name, value) in &self.options {
            let text = match value {
                Value::Text(text) => text,
                // The name only stands in until that player first acts.
                Value::Player(person) => &format!("{} {}", person.id, person.name.chars().take(12).collect::<String>()),
                Value::File(_) => return None,
            };
            let text = if text.contains(['%', '|']) { &text.replace('%', "%25").replace('|', "%7C") } else { text };
            id.extend(["|", name, "=", text]);
        }
        (id.encode_utf16().count() <= LONGEST_ID).then_some(id)
    }

    pub fn decode(id: &str) -> Option<Self> {
        let mut parts = id.split('|');
        parts.next().filter(|&version| version == VERSION)?;
        let call = Self::new(parts.next()?);
        parts.try_fold(call, |call, part| {
            let (name, value) = part.split_once('=')?;
            Some(call.with(name, value.replace("%7C", "|").replace("%25", "%")))
        })
    }
}
