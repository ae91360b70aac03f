//! Checks a call against its declaration. No front end is trusted to have done so.

use super::call::{Upload, Value};
use super::option::{Kind, Lookup, Opt};
use super::query::Query;
use crate::dice::{self, DiceError, Face};
use crate::rules::{Person, Refusal, RollChange};
use crate::search;
use crate::values::{Edit, Name, Text, fold, tidy};

/// Autocomplete labels are this long at most, and clients may send one as the value.
const LONGEST_LOOKUP: usize = 100;

/// A call that does not fit its command.
#[derive(Clone, Debug)]
pub enum Misuse {
    UnknownCommand(String),
    UnknownOption(String),
    UnknownMove(String),
    /// A button or a form whose id this version cannot read.
    ForeignButton,

    NotYourPost,
    /// With the cause.
    UnfitPost(String),
    Missing(&'static str),
    /// A command that only changes what it is given was given nothing.
    NothingGiven,
    Invalid(&'static Opt, String),
    TooLong {
        option: &'static str,
        length: usize,
        most: usize,
    },
    Dice(DiceError),
    /// What was typed for a table, and the label and roll of each that it may mean.
    DoubtfulTable(String, Vec<(Text<40>, Query)>),
}

/// The options of a call, each known to be of its declared kind.
pub struct Args(Vec<(&'static str, Value)>);

/// Why an input cannot be understood.
#[derive(Clone, Debug)]
pub enum InputError {
    Misused(Misuse),
    /// It names something that the game does not have.
    Refused(Refusal),
}

impl From<Misuse> for InputError {
    fn from(misuse: Misuse) -> Self {
        Self::Misused(misuse)
    }
}

impl From<Refusal> for InputError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl Args {
    pub fn check(
        known: impl IntoIterator<Item = &'static Opt> + Clone,
        given: &[(String, Value)],
    ) -> Result<Self, Misuse> {
        let mut args = Self(Vec::new());
        for (name, value) in given {
            let option = known.clone().into_iter().find(|option| option.name == name);
            let option = option.ok_or_else(|| Misuse::UnknownOption(name.clone()))?;
            match value {
                Value::Text(text) if tidy(text).is_empty() => {}
                value => args.0.push((option.name, conform(option, value)?)),
            }
        }
        Ok(args)
    }

    /// Refuses unless each of these that is required has been given.
    pub fn require(&self, options: &[Opt]) -> Result<(), Misuse> {
        match options.iter().find(|option| option.required && self.value(option.name).is_none()) {
            Some(missing) => Err(Misuse::Missing(missing.name)),
            None => Ok(()),
        }
    }

    pub fn dice(&self) -> Result<Vec<Face>, Misuse> {
        self.text("dice").map_or(Ok(Vec::new()), |text| dice::parse(&text)).map_err(Misuse::Dice)
    }

    /// What the form of Adjust roll was filled with.
    pub fn rescore(&self) -> RollChange {
        RollChange::Rescore { adds: self.number("adds").unwrap_or_default(), momentum: self.number("momentum") }
    }

    /// An option where `none` takes the thing away.
    pub fn edit<T>(&self, name: &str, read: impl FnOnce(&str) -> Result<T, Refusal>) -> Result<Edit<T>, Refusal> {
        match self.text(name) {
            None => Ok(Edit::Keep),
            Some(text) if fold(&text) == "none" => Ok(Edit::Remove),
            Some(text) => read(&text).map(Edit::Set),
        }
    }

    fn value(&self, name: &str) -> Option<&Value> {
        self.0.iter().find(|(other, _)| *other == name).map(|(_, value)| value)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// For a command that only changes what it is given.
    pub fn any(&self) -> Result<&Self, Misuse> {
        if self.is_empty() { Err(Misuse::NothingGiven) } else { Ok(self) }
    }

    /// Reads an option that the command cannot do without: `args.need("rank", Args::key)`.
    pub fn need<T>(&self, name: &'static str, get: fn(&Self, &str) -> Option<T>) -> Result<T, Misuse> {
        get(self, name).ok_or(Misuse::Missing(name))
    }

    pub fn text(&self, name: &str) -> Option<String> {
        match self.value(name)? {
            Value::Text(text) => Some(text.clone()),
            _ => None,
        }
    }

    pub fn words<const MAX: usize>(&self, name: &str) -> Option<Text<MAX>> {
        self.text(name)?.try_into().ok()
    }

    pub fn number<T: TryFrom<i64>>(&self, name: &str) -> Option<T> {
        self.text(name)?.parse::<i64>().ok()?.try_into().ok()
    }

    pub fn key<T: std::str::FromStr>(&self, name: &str) -> Option<T> {
        self.text(name)?.parse().ok()
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        self.text(name)?.parse().ok()
    }

    pub fn is_set(&self, name: &str) -> bool {
        self.flag(name) == Some(true)
    }

    pub fn person(&self, name: &str) -> Option<Person> {
        match self.value(name)? {
            Value::Player(person) => Some(person.clone()),
            _ => None,
        }
    }

    pub fn file(&self, name: &str) -> Option<Upload> {
        match self.value(name)? {
            Value::File(upload) => Some(upload.clone()),
            _ => None,
        }
    }
}

/// The value in the one spelling that the getters above expect.
fn conform(option: &'static Opt, value: &Value) -> Result<Value, Misuse> {
    let text = match (option.kind, value) {
        (Kind::Player, Value::Player(_)) | (Kind::File, Value::File(_)) => return Ok(value.clone()),
        (_, Value::Text(text)) => tidy(text),
        _ => return Err(Misuse::Invalid(option, String::new())),
    };
    let within = |most: usize| match text.chars().count() {
        length if length > most => Err(Misuse::TooLong { option: option.name, length, most }),
        _ => Ok(Some(Value::Text(text.clone()))),
    };
    let conformed = match option.kind {
        Kind::Text(most) => within(most)?,
        Kind::Lookup(Lookup::SiteName | Lookup::Denizen) => within(Name::MAX)?,
        Kind::Lookup(_) => within(LONGEST_LOOKUP)?,
        Kind::Number(least, most) => {
            let number = text.replace(['−', '–'], "-").replace(' ', "").parse::<i64>().ok();
            number.filter(|number| (least..=most).contains(number)).map(|number| Value::Text(number.to_string()))
        }
        Kind::Flag => match fold(&text).as_str() {
            "true" | "yes" | "on" | "1" => Some(Value::Text(true.to_string())),
            "false" | "no" | "off" | "0" => Some(Value::Text(false.to_string())),
            _ => None,
        },
        Kind::Choice(choices) => {
            let exact = choices.iter().find(|(key, _)| key.eq_ignore_ascii_case(&text));
            let choice = exact.or_else(|| {
                let labels: Vec<_> = choices.iter().map(|choice| (choice, choice.1.text())).collect();
                search::named(&text, &labels, |(_, label)| label).map(|(choice, _)| *choice).filter(|_| text.len() > 2)
            });
            choice.map(|(key, _)| Value::Text((*key).to_owned()))
        }
        Kind::Player | Kind::File => None,
    };
    conformed.ok_or(Misuse::Invalid(option, text))
}
