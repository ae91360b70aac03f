//! Everything that a player reads, from the [Fluent](https://projectfluent.org) catalogues under `i18n/`.

mod catalogue;
mod language;

use std::fmt::Display;

use fluent_bundle::{FluentArgs, FluentValue};

pub use catalogue::Catalogue;
pub use language::Language;

/// A struct for each message, written by `build.rs`.
#[allow(non_camel_case_types)]
pub(crate) mod messages {
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// The text of a message in the [current language](Language::current): `t!(site_deleted, name = escape(&site.name))`.
/// A bare `name` is short for `name = name`.
macro_rules! t {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:ident) => { $crate::i18n::message!($id).text() };
    ($id:ident $(, $name:ident $(= $value:expr)?)+ $(,)?) => {
        match ($crate::i18n::messages::$id { $($name: &$crate::i18n::t!(@value $name $($value)?)),+ }) {
            message => $crate::i18n::format(stringify!($id), &[$((stringify!($name), message.$name.into())),+]),
        }
    };
}

/// A [`Message`], for a constant or for text that is needed later.
macro_rules! message {
    ($id:ident) => {{
        let _ = $crate::i18n::messages::$id {};
        $crate::i18n::Message::Id(stringify!($id))
    }};
}

pub(crate) use {message, t};

/// A message that has no variables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Id(&'static str),
    /// Text that is the same in every language.
    Verbatim(&'static str),
}

impl Message {
    pub fn text(self) -> String {
        match self {
            Self::Id(id) => format(id, &[]),
            Self::Verbatim(text) => text.to_owned(),
        }
    }
}

/// The value of a message's variable.
#[derive(Clone, Copy)]
pub(crate) enum Variable<'a> {
    /// The message prints it. An enum cannot be printed, because its key is English.
    Printed(&'a dyn Printable),
    /// It only selects a variant of the message: a number, a `bool` or an enum's key.
    Selector(&'a dyn Display),
}

/// Text or a number.
pub(crate) trait Printable {
    fn value(&self) -> FluentValue<'_>;
}

impl<'a> From<&'a dyn Printable> for Variable<'a> {
    fn from(value: &'a dyn Printable) -> Self {
        Self::Printed(value)
    }
}

impl<'a> From<&'a dyn Display> for Variable<'a> {
    fn from(value: &'a dyn Display) -> Self {
        Self::Selector(value)
    }
}

impl<'a> Variable<'a> {
    fn value(self) -> FluentValue<'a> {
        match self {
            Self::Printed(value) => value.value(),
            Self::Selector(key) => {
                let key = key.to_string();
                key.parse::<i64>().map_or_else(|_| key.into(), FluentValue::from)
            }
        }
    }
}

macro_rules! printable {
    ($value:ident => $convert:expr, for $($type:ty),+) => {$(
        impl Printable for $type {
            fn value(&self) -> FluentValue<'_> {
                let $value = self;
                $convert.into()
            }
        }
    )+};
}

printable!(text => AsRef::<str>::as_ref(text), for str, String);
printable!(number => *number, for u8, i32, u32, i64, u64, usize);

impl<T: Printable + ?Sized> Printable for &T {
    fn value(&self) -> FluentValue<'_> {
        T::value(self)
    }
}

/// Only for `t!`, which has checked the id and the variables. A message with no translation is English.
pub(crate) fn format(id: &str, variables: &[(&str, Variable<'_>)]) -> String {
    let arguments: FluentArgs<'_> = variables.iter().map(|&(name, variable)| (name, variable.value())).collect();
    let written_in = |language| Catalogue::shared(language).format(id, &arguments);
    written_in(Language::current()).or_else(|| written_in(Language::English)).unwrap_or_else(|| id.to_owned())
}

/// `a, b and c`
pub fn all_of(items: impl IntoIterator<Item = impl ToString>) -> String {
    join(items, |others, last| t!(list_and, others, last))
}

/// `a, b or c`
pub fn one_of(items: impl IntoIterator<Item = impl ToString>) -> String {
    join(items, |others, last| t!(list_or, others, last))
}

fn join(items: impl IntoIterator<Item = impl ToString>, with_last: fn(&str, &str) -> String) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => with_last(&others.join(", "), last),
        _ => items.concat(),
    }
}
