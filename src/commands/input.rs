//! What a player did in Discord or the terminal, and how it is parsed.

use std::sync::Arc;

use super::declared::rolls::momentum;
use super::intent::{GameChange, Import, Intent, ParsedInput, Surface, act, change, intent, party, show, site, track};
use super::names::{self, NameResolver};
use super::registry::{self, Command};
use super::retry;
use super::{
    ButtonId, Clarification, FormInput, FormValues, Lookup, Membership, NameQuestion, OptionKind, Payment, Press,
    Query, RollPress,
};
use crate::content::CardKind;
use crate::dice::DiceError;
use crate::rules::{
    Action, AssetEdit, CardPlan, ChoiceAnswer, LoreAction, Move, NewAsset, PartyAction, Person, Refusal, RollChange,
    RollRequest, SetupAction, SheetEdit, SiteAction, SitePlan, StaleReason, TrackAction,
};
use crate::values::{Edit, Fingerprint, Id, Key, Name, PlayerId, Text, tidy};

/// The name of the command in a post's Apps menu.
pub const ADD_TO_JOURNAL: &str = "Add to journal";

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Typed(Call),
    /// A button, by its id.
    Pressed(String),
    /// An entry of a menu, by its value, which is a button id.
    Picked(String),
    /// A form, by its id, with what was written in each field.
    Submitted(String, Vec<(String, Value)>),
    /// [`ADD_TO_JOURNAL`], used on a post.
    Post {
        author: PostAuthor,
        text: String,
        /// It has a picture, a sticker or another file, none of which the journal keeps.
        has_files: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum PostAuthor {
    User(PlayerId),
    /// A proxy such as PluralKit posted it under this name. Discord does not say for whom.
    Webhook(Name),
}

/// A typed command, before it has been checked.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub path: String,
    pub options: Vec<(String, Value)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// Numbers and flags arrive as text too.
    Text(String),
    Player(Person),
    File(Upload),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Upload {
    pub name: String,
    pub bytes: Arc<Vec<u8>>,
}

/// Why an input cannot be parsed.
#[derive(Clone, Debug)]
pub enum InputError {
    Misused(Misuse),
    /// The input names something that the game does not have.
    Refused(Refusal),
}

/// A fault in the input itself, whatever the state of the game.
#[derive(Clone, Debug)]
pub enum Misuse {
    UnknownCommand(String),
    UnknownOption(String),
    UnknownMove(String),
    /// A button or a form whose id this version cannot read.
    UnknownButton,
    NotYourPost,
    /// A post that has files and no words.
    WordlessPost,
    /// A post that cannot go in the journal, with the cause.
    UnfitPost(String),
    Missing(&'static str),
    /// A command that edits something was given nothing to change.
    NothingGiven,
    /// An option's name, what it takes, and what it was given.
    Invalid(&'static str, OptionKind, String),
    TooLong {
        option: &'static str,
        length: usize,
        most: usize,
    },
    Dice(DiceError),
    /// What was typed for a table, and the label and roll of each table that it may mean.
    DoubtfulTable(String, Vec<(Text<40>, Query)>),
}

impl_from!(InputError: Misused(Misuse), Refused(Refusal));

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

impl Value {
    pub(super) fn is_blank(&self) -> bool {
        matches!(self, Self::Text(text) if tidy(text).is_empty())
    }
}

impl Input {
    /// The words that were written in a form, without its numbers.
    pub fn form_text(&self) -> Option<String> {
        let Self::Submitted(_, fields) = self else { return None };
        let texts = fields.iter().filter_map(|(id, value)| match (id.parse().ok()?, value) {
            (FormInput::Adds | FormInput::Momentum, _) => None,
            (_, Value::Text(text)) if !value.is_blank() => Some(text.clone()),
            _ => None,
        });
        texts.reduce(|all, next| format!("{all}\n{next}"))
    }

    /// The command that was typed, if there is such a command.
    pub fn command(&self) -> Option<&'static Command> {
        let Self::Typed(call) = self else { return None };
        registry::find(&call.path)
    }

    /// What the button or the menu's entry does, if the input is one.
    pub fn press(&self) -> Option<Press> {
        let (Self::Pressed(id) | Self::Picked(id)) = self else { return None };
        Some(ButtonId::decode(id)?.press)
    }

    /// The lore entry that was picked as a name, which parsing will need.
    pub fn picked_lore(&self) -> Option<Id> {
        if let Press::WithLore(id, _) = self.press()? { Some(id) } else { None }
    }

    /// The kinds of name that were typed, which parsing will have to search for.
    pub fn lookups(&self) -> Vec<Lookup> {
        let (Self::Typed(call), Some(command)) = (self, self.command()) else { return Vec::new() };
        let kinds = call.options.iter().filter_map(|(name, _)| Some(command.option(name)?.kind));
        kinds.filter_map(|kind| if let OptionKind::Lookup(lookup) = kind { Some(lookup) } else { None }).collect()
    }

    pub fn parse(&self, names: &NameResolver<'_>) -> Result<ParsedInput, InputError> {
        match self {
            Self::Typed(call) => {
                let command = self.command().ok_or_else(|| Misuse::UnknownCommand(call.path.clone()))?;
                match call.options.iter().find(|(name, _)| command.option(name).is_none()) {
                    Some((unknown, _)) => Err(Misuse::UnknownOption(unknown.clone()).into()),
                    None => (command.parse)(call, names),
                }
            }
            Self::Post { author: PostAuthor::User(author), .. } if *author != names.actor => {
                Err(Misuse::NotYourPost.into())
            }
            Self::Post { text, has_files: true, .. } if tidy(text).is_empty() => Err(Misuse::WordlessPost.into()),
            Self::Post { author, text, .. } => {
                let text = text.clone().try_into().map_err(Misuse::UnfitPost)?;
                Ok(act(match author {
                    PostAuthor::User(_) => Action::Post(text),
                    PostAuthor::Webhook(name) => Action::ProxiedPost { name: name.clone(), text },
                }))
            }
            Self::Pressed(id) | Self::Picked(id) => parse_control(id, &[], names),
            Self::Submitted(id, fields) => parse_control(id, fields, names),
        }
    }
}

fn parse_control(id: &str, fields: &[(String, Value)], names: &NameResolver<'_>) -> Result<ParsedInput, InputError> {
    let ButtonId { press, guard } = ButtonId::decode(id).ok_or(Misuse::UnknownButton)?;
    let surface = match press {
        Press::Adjust(..) | Press::Gauge { .. } => Surface::Sheet,
        Press::Decide { .. } => Surface::PendingRoll,
        _ => Surface::Control,
    };
    let page = match press {
        Press::RollWith(_, Clarification::Page(page)) | Press::Resume { given: Clarification::Page(page), .. } => {
            Some(page)
        }
        _ => None,
    };
    let parsed = parse_press(press, FormValues::parse(fields)?, names)?;
    Ok(ParsedInput { guard, surface, page, posted_in: ButtonId::membership(id), ..parsed })
}

fn parse_press(press: Press, form: FormValues, names: &NameResolver<'_>) -> Result<ParsedInput, InputError> {
    let library = names.library;
    let edit = |asset, edit| party(PartyAction::EditAsset(asset, edit));
    Ok(match press {
        Press::Show(query) => show(query),
        Press::ShowInPlace(query) => intent(Intent::ShowInPlace(query)),
        Press::Roll(roll) => act(retry::completed(Action::Roll(roll.request()), Clarification::Form, form, library)),
        Press::RollWith(roll, given) => act(retry::completed(Action::Roll(roll.request()), given, form, library)),
        Press::Resume { held, given } => change(GameChange::Resume { held, given, written: form }),
        Press::Settle { choice, answer: ChoiceAnswer::Name(_) } => {
            act(Action::Settle { choice, answer: ChoiceAnswer::Name(form.name) })
        }
        Press::Settle { choice, answer } | Press::Decide { choice, answer } => act(Action::Settle { choice, answer }),
        Press::Quick(action) => act(Action::Quick(action)),
        Press::TakeLead => act(Action::Lead(None)),
        Press::Adjust(meter, change) => party(PartyAction::Adjust(meter, change)),
        Press::Gauge { asset, change } => edit(asset, AssetEdit { change, ..AssetEdit::default() }),
        Press::Upgrade(asset, mark) => party(PartyAction::Upgrade(asset, Some(mark))),
        Press::Mode(asset, mode) => edit(asset, AssetEdit { mode: Some(mode), ..AssetEdit::default() }),
        Press::Ready(asset, ready) => edit(asset, AssetEdit { ready: Some(ready), ..AssetEdit::default() }),
        Press::Use(ability) => party(PartyAction::Use(ability)),
        Press::TakeAsset(card, payment) => {
            let new = NewAsset::Card(names::card_by(library, card).ok_or(Refusal::Stale(StaleReason::Text))?);
            party(match payment {
                Payment::Free => PartyAction::AddAsset(new, AssetEdit::default()),
                Payment::Experience => PartyAction::Buy(new, None),
            })
        }
        Press::BuyRarity(rarity) => {
            let mut keys = library.all(|pack| &pack.rarities).into_iter().map(|(key, _)| key);
            let key = keys.find(|key| Fingerprint::of(key) == rarity).ok_or(Refusal::Stale(StaleReason::Text))?;
            party(PartyAction::BuyRarity(Key::clipped(key)))
        }
        Press::RollOutsideScene(made) => {
            act(Action::Roll(RollRequest { outside_scene: true, ..RollPress::new(made).request() }))
        }
        Press::PackMove(wanted) => {
            let mut keys = library.pack_moves().into_iter().map(|(key, _)| key);
            let key = keys.find(|key| Fingerprint::of(key) == wanted).ok_or(Refusal::Stale(StaleReason::Text))?;
            let own = RollPress::new(Move::Own).request();
            act(Action::Roll(RollRequest { pack_move: Some(Key::clipped(key)), ..own }))
        }
        Press::Pack(fight, size) => track(TrackAction::Pack(fight, size)),
        Press::FightDenizen(slot, rank) => site(SiteAction::FightDenizen(slot, rank)),
        Press::SiteCard(id, kind, card) => {
            let card = library.cards(kind).into_iter().find(|other| Fingerprint::of(&other.key) == card);
            let cards =
                CardPlan { first: Some(card.ok_or(Refusal::Stale(StaleReason::Text))?.into()), ..CardPlan::default() };
            let plan = match kind {
                CardKind::Theme => SitePlan { themes: cards, ..SitePlan::default() },
                CardKind::Domain => SitePlan { domains: cards, ..SitePlan::default() },
            };
            site(SiteAction::Change(id, plan))
        }
        Press::SiteWords(id) => {
            site(SiteAction::Change(id, SitePlan { name: form.name, objective: form.objective, ..SitePlan::default() }))
        }
        Press::BeginSetup(goal) => act(Action::Setup(SetupAction::Begin(goal))),
        Press::AnswerSetup(asked, answer) => act(Action::Setup(SetupAction::Answer { asked, answer })),
        Press::WriteSetup(_) if form.name.is_none() && form.text.is_none() => return Err(Misuse::NothingGiven.into()),
        Press::WriteSetup(asked) => act(Action::Setup(SetupAction::Write { asked, name: form.name, text: form.text })),
        Press::Describe => {
            let [description, gear] = [form.description, form.gear].map(|text| text.map_or(Edit::Remove, Edit::Set));
            party(PartyAction::Edit(SheetEdit { description, gear, ..SheetEdit::default() }))
        }
        Press::Remember(memorable) => act(Action::Lore(LoreAction::Remember(memorable))),
        Press::AskName { subject, page, submit } => {
            intent(Intent::AskName(NameQuestion { subject, submit: *submit }, page))
        }
        Press::WithLore(id, submit) => {
            let entry = names.lore.iter().find(|entry| entry.id == id).ok_or(Refusal::Stale(StaleReason::Lore))?;
            parse_press(*submit, FormValues { name: Some(entry.name.clone()), ..form }, names)?
        }
        Press::JoinVow(vow) => track(TrackAction::Join(vow)),
        Press::EndTrack(id) => track(TrackAction::End(Some(id))),
        Press::NameBond => party(PartyAction::NameBond(form.required_name()?)),
        Press::Return(id) => site(SiteAction::Return(id)),
        Press::DeleteSite(id) => site(SiteAction::Delete(id)),
        Press::RollDenizen => site(SiteAction::RollDenizen),
        Press::Switch(rule, switch) => act(Action::Settings(vec![(rule, switch)])),
        Press::Amend(roll, amendment) => change(GameChange::Amend(roll, amendment)),
        Press::Rescore(roll) => {
            let rescore =
                RollChange::Rescore { adds: form.adds.unwrap_or_default(), momentum: form.momentum.map(momentum) };
            change(GameChange::Amend(roll, rescore))
        }
        Press::Import(staged) => intent(Intent::Import(Import::Confirmed(staged))),
        Press::JoinCampaign => intent(Intent::Campaign(Membership::Joined)),
        Press::ForgetMe => intent(Intent::ForgetMe),
        Press::ForgetGame(serial) => intent(Intent::ForgetGame(serial)),
        Press::WaveAway(made) => act(Action::WaveAway(made)),
        Press::Undo(result) => change(GameChange::Undo { result: Some(result) }),
        Press::Note => act(Action::Note(form.required_words()?)),
        Press::Tell(result) => change(GameChange::Tell(result, form.required_words()?)),
        Press::Twist(result) => change(GameChange::Twist(result)),
        Press::EditWords(passage) => change(GameChange::EditWords(passage, form.required_words()?)),
        Press::RemoveWords(passage) => change(GameChange::RemoveWords(passage)),
        Press::Begin(kind, rank) => track(TrackAction::TakeUp(kind, rank, form.required_name()?)),
        Press::Discover(rank) => site(SiteAction::Discover(rank, SitePlan::default())),
        Press::Ask(odds) => change(GameChange::Ask { odds, question: form.words }),
    })
}
