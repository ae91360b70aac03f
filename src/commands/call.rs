//! A typed command, before it has been checked.

use std::sync::Arc;

use crate::rules::Person;

#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub path: String,
    pub options: Vec<(String, Value)>,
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

    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.set(name, Value::Text(value.to_string()));
        self
    }

    /// Sets an option, in place of any value that it had.
    pub fn set(&mut self, name: &str, value: Value) {
        self.options.retain(|(other, _)| other != name);
        self.options.push((name.to_owned(), value));
    }
}
