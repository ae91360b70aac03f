//! Checks a call against its declaration. No front end is trusted to have done so.

use super::option::GUARDS;
use super::{Call, Channel, Command, Kind, Lookup, Opt, Order, Upload, Value};
use crate::dice::{self, DiceError};
use crate::rules::{Guard, Person};
use crate::search;
use crate::values::{Keyed, Name, PlayerId, Text, fold, tidy};

/// Autocomplete labels are this long at most, and clients may send one as the value.
const LONGEST_LOOKUP: usize = 100;

/// A call that does not fit its command.
#[derive(Clone, Debug)]
pub enum Misuse {
    UnknownCommand(String),
    UnknownOption(String),
    UnknownMove(String),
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
}

/// The options of a call, each known to be of its declared kind.
pub struct Args(Vec<(&'static str, Value)>);

impl Call {
    pub fn read(&self, channel: Channel) -> Result<Order, Misuse> {
        let command = Command::find(&self.path, channel).ok_or_else(|| Misuse::UnknownCommand(self.path.clone()))?;
        let args = Args::check(command, self, channel)?;
        let dice = args.text("dice").map_or(Ok(Vec::new()), |text| dice::parse(&text)).map_err(Misuse::Dice)?;
        let owner = args.text("owner").and_then(|owner| PlayerId::try_from(owner).ok());
        let guard = Guard { attempt: args.number("attempt"), since: args.number("since"), owner };
        Ok(Order { intent: (command.read)(&args)?, guard, dice })
    }
}

impl Args {
    fn check(command: &'static Command, call: &Call, channel: Channel) -> Result<Self, Misuse> {
        let mut args = Self(Vec::new());
        for (name, value) in &call.options {
            let mut known = command.options.iter().chain(&GUARDS);
            let option =
                known.find(|option| option.name == name && (channel != Channel::Typed || !option.help.is_empty()));
            let option = option.ok_or_else(|| Misuse::UnknownOption(name.clone()))?;
            match value {
                Value::Text(text) if tidy(text).is_empty() => {}
                value => args.0.push((option.name, conform(option, value)?)),
            }
        }
        // A button may leave an option out so that the reply asks for it.
        let missing = command.options.iter().find(|option| option.required && args.value(option.name).is_none());
        missing.filter(|_| channel == Channel::Typed).map_or(Ok(args), |option| Err(Misuse::Missing(option.name)))
    }

    fn value(&self, name: &str) -> Option<&Value> {
        self.0.iter().find(|(other, _)| *other == name).map(|(_, value)| value)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// For a command that only changes what it is given.
    pub(super) fn any(&self) -> Result<&Self, Misuse> {
        if self.is_empty() { Err(Misuse::NothingGiven) } else { Ok(self) }
    }

    /// Reads an option that the command cannot do without: `args.need("rank", Args::key)`.
    pub(super) fn need<T>(&self, name: &'static str, get: fn(&Self, &str) -> Option<T>) -> Result<T, Misuse> {
        get(self, name).ok_or(Misuse::Missing(name))
    }

    pub(super) fn text(&self, name: &str) -> Option<String> {
        match self.value(name)? {
            Value::Text(text) => Some(text.clone()),
            _ => None,
        }
    }

    pub(super) fn words<const MAX: usize>(&self, name: &str) -> Option<Text<MAX>> {
        self.text(name)?.try_into().ok()
    }

    pub(super) fn number<T: TryFrom<i64>>(&self, name: &str) -> Option<T> {
        self.text(name)?.parse::<i64>().ok()?.try_into().ok()
    }

    pub(super) fn key<T: Keyed>(&self, name: &str) -> Option<T> {
        T::from_key(&self.text(name)?)
    }

    pub(super) fn flag(&self, name: &str) -> Option<bool> {
        self.text(name)?.parse().ok()
    }

    pub(super) fn is_set(&self, name: &str) -> bool {
        self.flag(name) == Some(true)
    }

    pub(super) fn page(&self) -> usize {
        self.number("page").unwrap_or_default()
    }

    pub(super) fn person(&self, name: &str) -> Option<Person> {
        match self.value(name)? {
            Value::Player(person) => Some(person.clone()),
            _ => None,
        }
    }

    pub(super) fn file(&self, name: &str) -> Option<Upload> {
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
            let choice = exact.or_else(|| search::named(&text, choices, |(_, label)| label).filter(|_| text.len() > 2));
            choice.map(|(key, _)| Value::Text((*key).to_owned()))
        }
        Kind::Player => text.split_once(' ').and_then(|(id, name)| {
            Some(Value::Player(Person { id: PlayerId(id.parse().ok()?), name: Name::clipped(name) }))
        }),
        Kind::File => None,
    };
    conformed.ok_or(Misuse::Invalid(option, text))
}
