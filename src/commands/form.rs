//! The fields of forms (Discord's modals), and their values once a form is submitted.

use strum::{EnumString, IntoStaticStr};

use super::declared::rolls::PaperMomentum;
use super::option::OptionValue;
use super::{Misuse, Value};
use crate::rules::Adds;
use crate::values::{Name, Passage, Phrase, Prose};

/// A field that a form can have. Its name, in lower case, is its id in Discord.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum FormInput {
    Text,
    Name,
    Adds,
    Momentum,
    Objective,
    /// A player's own words, which keep their paragraphs.
    Words,
    Description,
    Gear,
}

impl FormInput {
    /// The most characters that the field accepts. A number needs a sign, two digits and room for spaces.
    pub fn max_length(self) -> usize {
        match self {
            Self::Text => Passage::MAX,
            Self::Description | Self::Gear => Passage::MAX,
            Self::Words => Prose::MAX,
            Self::Name => Name::MAX,
            Self::Objective => Phrase::MAX,
            Self::Adds | Self::Momentum => 5,
        }
    }
}

/// What was written in a form. A field is `None` if it was left blank, or if the form does not have it.
#[derive(Clone, Debug, Default)]
pub struct FormValues {
    pub text: Option<Passage>,
    pub words: Option<Prose>,
    pub name: Option<Name>,
    pub objective: Option<Phrase>,
    pub description: Option<Passage>,
    pub gear: Option<Passage>,
    pub adds: Option<Adds>,
    pub momentum: Option<PaperMomentum>,
}

impl FormValues {
    pub(super) fn parse(fields: &[(String, Value)]) -> Result<Self, Misuse> {
        let mut values = Self::default();
        for (id, _) in fields {
            let input: FormInput = id.parse().map_err(|_| Misuse::UnknownOption(id.clone()))?;
            match input {
                FormInput::Text => values.text = OptionValue::find(input.into(), fields)?,
                FormInput::Words => values.words = OptionValue::find(input.into(), fields)?,
                FormInput::Name => values.name = OptionValue::find(input.into(), fields)?,
                FormInput::Objective => values.objective = OptionValue::find(input.into(), fields)?,
                FormInput::Description => values.description = OptionValue::find(input.into(), fields)?,
                FormInput::Gear => values.gear = OptionValue::find(input.into(), fields)?,
                FormInput::Adds => values.adds = OptionValue::find(input.into(), fields)?,
                FormInput::Momentum => values.momentum = OptionValue::find(input.into(), fields)?,
            }
        }
        Ok(values)
    }

    pub(super) fn required_name(self) -> Result<Name, Misuse> {
        self.name.ok_or(Misuse::Missing(FormInput::Name.into()))
    }

    pub(super) fn required_words(self) -> Result<Prose, Misuse> {
        self.words.ok_or(Misuse::Missing(FormInput::Words.into()))
    }
}
