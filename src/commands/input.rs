//! What a player has done at a front end, and how it is understood.

use super::again::{self, FormValues};
use super::args::{Args, InputError, Misuse};
use super::call::{Call, Value};
use super::command::Command;
use super::intent::{Import, Intent, ParsedInput, Surface};
use super::names::{self, Names};
use super::option::{self, Kind, Opt, between};
use super::press::{ButtonId, Given, Membership, Press};
use super::query::Payment;
use super::{catalogue, released};
use crate::content::Library;
use crate::rules::{
    Action, AssetEdit, ChoiceAnswer, NewAsset, PartyAction, Refusal, SiteAction, SitePlan, StaleReason, TrackAction,
};
use crate::values::{Id, Passage, PlayerId, tidy};

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Typed(Call),
    /// A button, by its id.
    Pressed(String),
    /// An entry of a menu, by the menu's id and its own value.
    Picked {
        menu: String,
        value: String,
    },
    /// A form, by its id, with what was written in each field.
    Submitted(String, Vec<(String, Value)>),
    /// [`ADD_TO_JOURNAL`], on a post.
    Post {
        author: PlayerId,
        text: String,
    },
}

/// The command in a post's Apps menu.
pub const ADD_TO_JOURNAL: &str = "Add to journal";

/// Every field that a form may have.
const FIELDS: [Opt; 7] = [
    Opt::new("text", Kind::Text(Passage::MAX), crate::i18n::message!(opt_story)),
    option::STAT,
    option::ADDS,
    option::MOMENTUM,
    Opt::new("amount", between(0, 10), crate::i18n::message!(opt_story)),
    Opt::new("progress", between(0, 10), crate::i18n::message!(opt_story)),
    Opt::new("name", option::NAME, crate::i18n::message!(opt_story)),
];

/// The most characters that a form's field accepts.
pub fn max_length(field: &str) -> usize {
    /// A sign, two digits, and room for spaces around them.
    const NUMBER: usize = 5;
    text_limit(field).unwrap_or(NUMBER)
}

/// `None` for a field that takes a number.
fn text_limit(field: &str) -> Option<usize> {
    match FIELDS.iter().find(|option| option.name == field)?.kind {
        Kind::Text(most) => Some(most),
        _ => None,
    }
}

impl Input {
    /// The words that were written in a form, without its numbers.
    pub fn form_text(&self) -> Option<String> {
        let Self::Submitted(_, fields) = self else { return None };
        let texts = fields.iter().filter_map(|(field, value)| match value {
            Value::Text(text) if text_limit(field).is_some() && !tidy(text).is_empty() => Some(text.clone()),
            _ => None,
        });
        texts.reduce(|all, next| format!("{all}\n{next}"))
    }

    /// The command that was typed, if it is one.
    pub fn command(&self) -> Option<&'static Command> {
        match self {
            Self::Typed(call) => catalogue::find(&call.path),
            _ => None,
        }
    }

    /// Whether it may name something in the game, which [`Names`] must then hold.
    pub fn names_things(&self) -> bool {
        match self {
            Self::Typed(call) => self.command().is_some_and(|command| command.names_things(call)),
            Self::Pressed(id) | Self::Picked { menu: id, .. } | Self::Submitted(id, _) => released::is_one(id),
            Self::Post { .. } => false,
        }
    }

    /// Whether it gives a name that may have to be looked for in all the text.
    pub fn searches(&self) -> bool {
        let (Self::Typed(call), Some(command)) = (self, self.command()) else { return false };
        let mut lookups = command.options.iter().filter(|option| matches!(option.kind, Kind::Lookup(_)));
        lookups.any(|option| call.options.iter().any(|(name, _)| name == option.name))
    }

    pub fn read(&self, names: &Names<'_>) -> Result<ParsedInput, InputError> {
        match self {
            Self::Typed(call) => {
                let command = self.command().ok_or_else(|| Misuse::UnknownCommand(call.path.clone()))?;
                let args = Args::check(command.options, &call.options)?;
                args.require(command.options)?;
                Ok(ParsedInput { dice: args.dice()?, ..ParsedInput::new((command.read)(&args, names)?) })
            }
            Self::Post { author, .. } if *author != names.actor => Err(Misuse::NotYourPost.into()),
            Self::Post { text, .. } => {
                Ok(ParsedInput::new(Intent::Act(Action::Post(text.clone().try_into().map_err(Misuse::UnfitPost)?))))
            }
            Self::Pressed(id) => pressed(id, &[], names),
            Self::Picked { menu, value } if released::is_one(menu) => {
                pressed(menu, &[("pick".to_owned(), Value::Text(value.clone()))], names)
            }
            Self::Picked { value, .. } => pressed(value, &[], names),
            Self::Submitted(id, fields) => pressed(id, fields, names),
        }
    }
}

fn pressed(id: &str, fields: &[(String, Value)], names: &Names<'_>) -> Result<ParsedInput, InputError> {
    if released::is_one(id) {
        return released::read(id, fields, names);
    }
    let ButtonId { press, guard } = ButtonId::decode(id).ok_or(Misuse::ForeignButton)?;
    let surface = match press {
        Press::Adjust(..) | Press::Gauge { .. } => Surface::Sheet,
        Press::Decide { .. } => Surface::PendingRoll,
        _ => Surface::Control,
    };
    let posted_in = ButtonId::membership(id);
    Ok(ParsedInput {
        guard,
        surface,
        posted_in,
        ..ParsedInput::new(intent(press, &Args::check(&FIELDS, fields)?, names.library)?)
    })
}

fn intent(press: Press, form: &Args, library: Library<'_>) -> Result<Intent, InputError> {
    let (stat, amount, progress) = (form.number("stat"), form.number("amount"), form.number("progress"));
    let written = FormValues { stat, amount, progress, name: form.words("name") };
    let edit = |asset: Id, edit: AssetEdit| Intent::Act(Action::Party(PartyAction::EditAsset(asset, edit)));
    Ok(match press {
        Press::Show(look) => Intent::Show(look),
        Press::ShowInPlace(look) => Intent::ShowInPlace(look),
        Press::Roll(roll) => Intent::Act(again::completed(Action::Roll(roll.request()), Given::Form, written, library)),
        Press::Resume { held, given } => Intent::Resume { held, given, written },
        Press::Settle { choice, answer: ChoiceAnswer::Name(_) } => {
            Intent::Act(Action::Settle { choice, answer: ChoiceAnswer::Name(form.words("name")) })
        }
        Press::Settle { choice, answer } | Press::Decide { choice, answer } => {
            Intent::Act(Action::Settle { choice, answer })
        }
        Press::TakeLead => Intent::Act(Action::Lead(None)),
        Press::Adjust(meter, change) => Intent::Act(Action::Party(PartyAction::Adjust(meter, change))),
        Press::Gauge { asset, change } => edit(asset, AssetEdit { change, ..AssetEdit::default() }),
        Press::Upgrade(asset, mark) => Intent::Act(Action::Party(PartyAction::Upgrade(asset, Some(mark)))),
        Press::Mode(asset, mode) => edit(asset, AssetEdit { mode: Some(mode), ..AssetEdit::default() }),
        Press::Ready(asset, ready) => edit(asset, AssetEdit { ready: Some(ready), ..AssetEdit::default() }),
        Press::Use(ability) => Intent::Act(Action::Party(PartyAction::Use(ability))),
        Press::TakeAsset(card, payment) => {
            let new = NewAsset::Card(names::card_by(library, card).ok_or(Refusal::Stale(StaleReason::Text))?);
            Intent::Act(Action::Party(match payment {
                Payment::Free => PartyAction::AddAsset(new, AssetEdit::default()),
                Payment::Experience => PartyAction::Buy(new, None),
            }))
        }
        Press::JoinVow(vow) => Intent::Act(Action::Track(TrackAction::Join(vow))),
        Press::EndTrack(track) => Intent::Act(Action::Track(TrackAction::End(Some(track)))),
        Press::NameBond => Intent::Act(Action::Party(PartyAction::NameBond(form.need("name", Args::words)?))),
        Press::Return(site) => Intent::Act(Action::Site(SiteAction::Return(site))),
        Press::DeleteSite(site) => Intent::Act(Action::Site(SiteAction::Delete(site))),
        Press::RollDenizen => Intent::Act(Action::Site(SiteAction::RollDenizen)),
        Press::Switch(rule, switch) => Intent::Act(Action::Settings(vec![(rule, switch)])),
        Press::Amend(roll, change) => Intent::Amend(roll, change),
        Press::Rescore(roll) => Intent::Amend(roll, form.rescore()),
        Press::Import(staged) => Intent::Import(Import::Confirmed(staged)),
        Press::JoinCampaign => Intent::Campaign(Membership::Joined),
        Press::ForgetMe => Intent::ForgetMe,
        Press::ForgetGame(serial) => Intent::ForgetGame { serial },
        Press::WaveAway(made) => Intent::Act(Action::WaveAway(made)),
        Press::Undo(result) => Intent::Undo { result: Some(result) },
        Press::Note => Intent::Act(Action::Note(form.need("text", Args::words)?)),
        Press::Begin(kind, rank) => {
            Intent::Act(Action::Track(TrackAction::TakeUp(kind, rank, form.need("name", Args::words)?)))
        }
        Press::Discover(rank) => Intent::Act(Action::Site(SiteAction::Discover(rank, SitePlan::default()))),
        Press::Ask(odds) => Intent::Ask { odds, question: form.words("text") },
    })
}
