//! The options of commands. An option's Rust type decides its kind, its bounds or choices, and whether it is required.
//!
//! Every value is checked here, whatever a front end has checked already.

use super::{Misuse, Upload, Value};
use crate::dice::{self, Face};
use crate::i18n::{Language, Message};
use crate::rules::Person;
use crate::search;
use crate::values::{Bounded, Name, Prose, Text, fold, tidy};

/// An option as it is registered with Discord and listed in the reference.
#[derive(Clone, Copy, Debug)]
pub struct CommandOption {
    pub name: &'static str,
    pub help: Message,
    pub kind: OptionKind,
    pub required: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum OptionKind {
    /// Text of at most this many characters.
    Text(usize),
    /// A whole number between these bounds, inclusive.
    Number(i64, i64),
    Flag,
    Player,
    File,
    /// One of these values, each with its label.
    Choice(&'static [(&'static str, Message)]),
    /// Text with autocomplete.
    Lookup(Lookup),
}

/// A type that an option, or a field of a form, can have.
pub(super) trait OptionValue: Sized {
    const KIND: OptionKind;
    /// The value when the option is left out. `None` makes it required.
    const OMITTED: Option<Self> = None;

    /// `name` is the option's name, for the error.
    fn parse(name: &'static str, value: &Value) -> Result<Self, Misuse>;

    fn is_omitted(&self) -> bool {
        false
    }

    /// Finds the named option among those that were given, and parses it. Blank text counts as left out.
    fn find(name: &'static str, given: &[(String, Value)]) -> Result<Self, Misuse> {
        match given.iter().find(|(other, value)| other == name && !value.is_blank()) {
            Some((_, value)) => Self::parse(name, value),
            None => Self::OMITTED.ok_or(Misuse::Missing(name)),
        }
    }
}

/// A struct of options, declared with [`options!`].
pub(super) trait Options: Sized {
    fn declared() -> Vec<CommandOption>;
    fn parse(given: &[(String, Value)]) -> Result<Self, Misuse>;
    /// Whether every option was left out.
    fn is_empty(&self) -> bool;

    /// Refuses a command that edits something but was given nothing to change.
    fn require_any(self) -> Result<Self, Misuse> {
        if self.is_empty() { Err(Misuse::NothingGiven) } else { Ok(self) }
    }
}

/// Declares a struct and implements [`Options`] for it. A field takes one of three forms:
///
/// ```text
/// ticks: Option<Ticks> = opt_ticks,               // an option, with the id of its description
/// abilities as "use": Option<Name> = opt_use,     // an option whose name is not the field's
/// roll: ActionRoll,                               // every option of another such struct
/// ```
macro_rules! options {
    (@name $field:ident) => { stringify!($field) };
    (@name $field:ident $name:literal) => { $name };
    (@declared $name:expr, $type:ty) => { <$type as Options>::declared() };
    (@declared $name:expr, $type:ty, $help:ident) => {{
        let (kind, required) = (<$type as OptionValue>::KIND, <$type as OptionValue>::OMITTED.is_none());
        vec![CommandOption { name: $name, help: $crate::i18n::message!($help), kind, required }]
    }};
    (@parse $given:ident, $name:expr) => { Options::parse($given)? };
    (@parse $given:ident, $name:expr, $help:ident) => { OptionValue::find($name, $given)? };
    (@is_empty $value:expr) => { Options::is_empty($value) };
    (@is_empty $value:expr, $help:ident) => { OptionValue::is_omitted($value) };
    ($(
        $(#[$doc:meta])*
        struct $struct:ident { $($field:ident $(as $name:literal)?: $type:ty $(= $help:ident)?),* $(,)? }
    )+) => {$(
        $(#[$doc])*
        pub(super) struct $struct { $(pub $field: $type),* }

        #[allow(unused_imports, unused_variables, reason = "a struct may have no fields")]
        const _: () = {
            use $crate::commands::option::{CommandOption, OptionValue, Options, options};
            use $crate::commands::{Misuse, Value};

            impl Options for $struct {
                fn declared() -> Vec<CommandOption> {
                    let fields: &[Vec<CommandOption>] = &[$(options!(@declared options!(@name $field $($name)?), $type $(, $help)?)),*];
                    fields.concat()
                }

                fn parse(given: &[(String, Value)]) -> Result<Self, Misuse> {
                    Ok(Self { $($field: options!(@parse given, options!(@name $field $($name)?) $(, $help)?)),* })
                }

                fn is_empty(&self) -> bool {
                    [$(options!(@is_empty &self.$field $(, $help)?)),*].into_iter().all(std::convert::identity)
                }
            }
        };
    )+};
}

/// Makes a type an option with fixed choices. Each is `"what is sent": id_of_its_label => the Rust value`.
macro_rules! choices {
    ($type:ty { $($key:literal: $label:ident => $value:expr),+ $(,)? }) => {
        impl $crate::commands::option::OptionValue for $type {
            const KIND: $crate::commands::OptionKind = $crate::commands::OptionKind::Choice(&[$(($key, $crate::i18n::message!($label))),+]);

            fn parse(name: &'static str, value: &$crate::commands::Value) -> Result<Self, $crate::commands::Misuse> {
                $crate::commands::option::parse_choice(name, value, [$(($key, $crate::i18n::message!($label), $value)),+])
            }
        }
    };
}

pub(super) use {choices, options};

/// Accepts a choice's key, or at least three characters of its label in the game's language or in English.
pub(super) fn parse_choice<T: OptionValue, const N: usize>(
    name: &'static str,
    value: &Value,
    choices: [(&str, Message, T); N],
) -> Result<T, Misuse> {
    parse_text(name, value, |text| {
        let by_key = choices.iter().position(|(key, ..)| key.eq_ignore_ascii_case(text));
        let by_label = || {
            let labels = choices.iter().map(|(_, label, _)| label.text()).enumerate();
            Some(search::named(text, labels, |(_, label)| label).filter(|_| text.len() > 2)?.0)
        };
        let index = by_key.or_else(by_label).or_else(|| Language::English.sync_scope(by_label))?;
        choices.into_iter().nth(index).map(|(.., choice)| choice)
    })
}

/// Converts a value that was given as text. If `convert` returns `None`, the error says what the option takes.
fn parse_text<T: OptionValue>(
    name: &'static str,
    value: &Value,
    convert: impl FnOnce(&str) -> Option<T>,
) -> Result<T, Misuse> {
    let Value::Text(text) = value else { return Err(Misuse::Invalid(name, T::KIND, String::new())) };
    let text = tidy(text);
    convert(&text).ok_or(Misuse::Invalid(name, T::KIND, text))
}

impl<T: OptionValue> OptionValue for Option<T> {
    const KIND: OptionKind = T::KIND;
    const OMITTED: Option<Self> = Some(None);

    fn parse(name: &'static str, value: &Value) -> Result<Self, Misuse> {
        T::parse(name, value).map(Some)
    }

    fn is_omitted(&self) -> bool {
        self.is_none()
    }
}

impl<const MAX: usize> OptionValue for Text<MAX> {
    const KIND: OptionKind = OptionKind::Text(MAX);

    fn parse(name: &'static str, value: &Value) -> Result<Self, Misuse> {
        parse_text(name, value, |text| text.to_owned().try_into().ok()).map_err(|error| match error {
            Misuse::Invalid(_, _, text) if !text.is_empty() => {
                Misuse::TooLong { option: name, length: text.chars().count(), most: MAX }
            }
            other => other,
        })
    }
}

impl OptionValue for Prose {
    const KIND: OptionKind = OptionKind::Text(Self::MAX);

    fn parse(name: &'static str, value: &Value) -> Result<Self, Misuse> {
        let Value::Text(text) = value else { return Err(Misuse::Invalid(name, Self::KIND, String::new())) };
        let too_long = |_| Misuse::TooLong { option: name, length: text.chars().count(), most: Self::MAX };
        text.clone().try_into().map_err(too_long)
    }
}

impl<const MIN: i32, const MAX: i32> OptionValue for Bounded<MIN, MAX> {
    const KIND: OptionKind = OptionKind::Number(MIN as i64, MAX as i64);

    fn parse(name: &'static str, value: &Value) -> Result<Self, Misuse> {
        parse_text(name, value, |text| {
            text.replace(['−', '–'], "-").replace(' ', "").parse::<i64>().ok()?.try_into().ok()
        })
    }
}

impl OptionValue for bool {
    const KIND: OptionKind = OptionKind::Flag;

    fn parse(name: &'static str, value: &Value) -> Result<Self, Misuse> {
        parse_text(name, value, |text| match fold(text).as_str() {
            "true" | "yes" | "on" | "1" => Some(true),
            "false" | "no" | "off" | "0" => Some(false),
            _ => None,
        })
    }
}

impl OptionValue for Language {
    const KIND: OptionKind = OptionKind::Choice(Self::NAMES);

    fn parse(name: &'static str, value: &Value) -> Result<Self, Misuse> {
        parse_text(name, value, |text| {
            let is_meant = |language: &Self| {
                language.code().eq_ignore_ascii_case(text) || search::has_name(&language.name(), text)
            };
            Self::ALL.iter().copied().find(is_meant)
        })
    }
}

impl OptionValue for Person {
    const KIND: OptionKind = OptionKind::Player;

    fn parse(name: &'static str, value: &Value) -> Result<Self, Misuse> {
        if let Value::Player(person) = value { Ok(person.clone()) } else { parse_text(name, value, |_| None) }
    }
}

impl OptionValue for Upload {
    const KIND: OptionKind = OptionKind::File;

    fn parse(name: &'static str, value: &Value) -> Result<Self, Misuse> {
        if let Value::File(upload) = value { Ok(upload.clone()) } else { parse_text(name, value, |_| None) }
    }
}

/// The faces of real dice that the player rolled.
pub(super) struct TypedDice(pub Vec<Face>);

impl OptionValue for TypedDice {
    const KIND: OptionKind = Text::<100>::KIND;

    fn parse(name: &'static str, value: &Value) -> Result<Self, Misuse> {
        dice::parse(&Text::<100>::parse(name, value)?).map(Self).map_err(Misuse::Dice)
    }
}

/// A client may send a suggestion's label in place of its value, and Discord allows a label 100 characters.
type Label = Text<100>;

/// Declares each variant of [`Lookup`], and an option type of the same name in [`lookup`].
macro_rules! lookups {
    ($($(#[$doc:meta])* $name:ident($text:ty)),+ $(,)?) => {
        /// What an option's autocomplete suggests. `app/autocomplete.rs` finds the suggestions.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Lookup { $($(#[$doc])* $name),+ }

        /// The types of options with autocomplete. Each holds what was typed, which need not be a suggestion.
        pub(super) mod lookup {
            use super::*;
            $(
                pub struct $name(pub $text);

                impl OptionValue for $name {
                    const KIND: OptionKind = OptionKind::Lookup(Lookup::$name);

                    fn parse(name: &'static str, value: &Value) -> Result<Self, Misuse> {
                        <$text as OptionValue>::parse(name, value).map(Self)
                    }
                }

                impl std::ops::Deref for $name {
                    type Target = str;

                    fn deref(&self) -> &str {
                        &self.0
                    }
                }
            )+
        }
    };
}

lookups! {
    Theme(Label),
    Domain(Label),
    Oracle(Label),
    Article(Label),
    Pack(Label),
    Move(Label),
    Track(Label),
    /// The player's characters in other games.
    Character(Label),
    AssetCard(Label),
    OwnAsset(Label),
    Ability(Label),
    Bond(Label),
    /// A bond, or just `yes`.
    BondClaim(Label),
    Companion(Label),
    /// An asset on the player's sheet, or a card that is not.
    Advance(Label),
    Threat(Label),
    /// A name for a site, which may be new.
    SiteName(Name),
    /// A name for a denizen, which may be new.
    Denizen(Name),
    /// A name for a new bond.
    NewBond(Name),
    /// A name for a track, a bond or a town. Lore and foes are suggested, and any other name is taken.
    Foe(Name),
    SiteSetAside(Label),
    Site(Label),
    Lore(Label),
}

impl Lookup {
    /// Whether the game must be loaded to resolve what was typed. The others name content, or are resolved later.
    pub fn needs_game(self) -> bool {
        use Lookup::*;
        match self {
            Move | Ability | Bond | BondClaim | Companion | Advance | Track | OwnAsset | Threat | SiteSetAside
            | Site | Lore => true,
            Theme | Domain | Oracle | Article | Pack | Character | AssetCard | SiteName | Denizen | NewBond | Foe => {
                false
            }
        }
    }
}
