//! Buttons of format 1, which may stand in a channel for ever: `1|delve|approach=edge|attempt=7`.
//!
//! Each is a command with its options, some of which no player could type.

use super::args::{Args, InputError, Misuse};
use super::call::{Call, Value};
use super::catalogue;
use super::intent::{Import, Intent, ParsedInput, Surface};
use super::names::Names;
use super::option::{self, Kind, Opt, between};
use super::query::Query;
use crate::rules::{
    Action, AssetEdit, ChoiceAnswer, Cursor, Game, Guard, PartyAction, Person, Question, Rank, RollChange, RollRef,
    SiteAction,
};
use crate::values::{Id, Name, PlayerId};

const ID: Kind = Kind::Number(0, Id::LAST.get());

/// The options that only buttons had, and those of the commands that only buttons could call.
const HIDDEN: [Opt; 20] = [
    Opt::new("attempt", ID, crate::i18n::message!(opt_story)),
    Opt::new("since", ID, crate::i18n::message!(opt_story)),
    Opt::new("owner", option::NAME, crate::i18n::message!(opt_story)),
    Opt::new("id", ID, crate::i18n::message!(opt_story)),
    Opt::new("step", ID, crate::i18n::message!(opt_story)),
    Opt::new("staged", ID, crate::i18n::message!(opt_story)),
    Opt::new("as-of", ID, crate::i18n::message!(opt_story)),
    Opt::new("from", ID, crate::i18n::message!(opt_story)),
    Opt::new("before", ID, crate::i18n::message!(opt_story)),
    Opt::new("page", ID, crate::i18n::message!(opt_story)),
    Opt::new("part", ID, crate::i18n::message!(opt_story)),
    Opt::new("lead", Kind::Flag, crate::i18n::message!(opt_story)),
    Opt::new("share", Kind::Flag, crate::i18n::message!(opt_story)),
    Opt::new("sure", Kind::Flag, crate::i18n::message!(opt_story)),
    Opt::new("amount", between(0, 10), crate::i18n::message!(opt_story)),
    Opt::new("change", between(-1, 1), crate::i18n::message!(opt_story)),
    Opt::new("topic", option::NAME, crate::i18n::message!(opt_story)),
    Opt::new("track", option::NAME, crate::i18n::message!(opt_story)),
    Opt::new("pick", option::NAME, crate::i18n::message!(opt_story)),
    Opt::new("name", option::NAME, crate::i18n::message!(opt_story)),
];

pub fn is_one(id: &str) -> bool {
    id.starts_with("1|")
}

/// `fields` are a form's, or a menu's pick.
pub fn read(id: &str, fields: &[(String, Value)], names: &Names<'_>) -> Result<ParsedInput, InputError> {
    let mut call = decode(id).ok_or(Misuse::ForeignButton)?;
    for (name, value) in fields {
        call.set(name, value.clone());
    }
    let command = catalogue::find(&call.path);
    let declared = command.map_or(&[option::ADDS, option::MOMENTUM][..], |command| command.options);
    let read = || {
        let args = Args::check(declared.iter().chain(&HIDDEN), &call.options)?;
        let intent = match (for_buttons_only(&call.path, &args, names)?, command) {
            (Some(intent), _) => intent,
            (None, Some(command)) => with_hidden_options((command.read)(&args, names)?, &args),
            (None, None) => return Err(InputError::from(Misuse::ForeignButton)),
        };
        let owner = args.key("owner").map(PlayerId);
        let guard = Guard { attempt: args.number("attempt"), since: args.number("since"), owner };
        Ok(ParsedInput { posted_in: None, intent, guard, dice: args.dice()?, surface: Surface::Typed })
    };
    read().map_err(|unread| match unread {
        InputError::Misused(Misuse::UnknownOption(_) | Misuse::Missing(_)) => Misuse::ForeignButton.into(),
        other => other,
    })
}

fn decode(id: &str) -> Option<Call> {
    let mut parts = id.split('|').skip(1);
    let mut call = Call::new(parts.next()?);
    for part in parts {
        let (name, text) = part.split_once('=')?;
        let text = text.replace("%7C", "|").replace("%25", "%");
        let value = match (name, text.split_once(' ')) {
            ("ally" | "player", Some((id, name))) => {
                Value::Player(Person { id: PlayerId(id.parse().ok()?), name: Name::clipped(name) })
            }
            _ => Value::Text(text),
        };
        call.set(name, value);
    }
    Some(call)
}

/// `None` where the typed command means the same.
fn for_buttons_only(path: &str, args: &Args, names: &Names<'_>) -> Result<Option<Intent>, InputError> {
    let roll = || args.need("step", Args::number).map(|step| RollRef { step, nth: None });
    let cursor = args.number("from").map(Cursor::From).or(args.number("before").map(Cursor::Before));
    Ok(Some(match (path, args.number("id")) {
        ("choose", Some(choice)) => Intent::Act(Action::Settle { choice, answer: answer(choice, args, names.game)? }),
        ("site return", Some(site)) => Intent::Act(Action::Site(SiteAction::Return(site))),
        ("site delete", Some(site)) => Intent::Act(Action::Site(SiteAction::Delete(site))),
        ("map", Some(site)) => Intent::Show(Query::Map { site: Some(site), part: args.number("part") }),
        ("choices", _) => with_hidden_options(Intent::Show(Query::Choices { page: 0 }), args),
        ("adjust-form", _) => Intent::Show(Query::AdjustForm(roll()?)),
        ("rescore", _) => Intent::Amend(roll()?, args.rescore()),
        ("seize", _) => Intent::Amend(roll()?, RollChange::Seize),
        ("wield", _) => Intent::Amend(roll()?, RollChange::Wield),
        ("cancel", _) => Intent::ShowInPlace(Query::Cancelled),
        ("odds", _) => Intent::Show(Query::Odds { track: names.track(None, args.text("track"))? }),
        ("help", _) => Intent::ShowInPlace(Query::Help(args.key("topic"))),
        ("journal", _) => Intent::ShowInPlace(Query::Journal(cursor)),
        ("import", _) => Intent::Import(Import::Confirmed(args.need("staged", Args::number)?)),
        ("forget me", _) if args.is_set("sure") => Intent::ForgetMe,
        ("forget game", _) => Intent::ForgetGame { serial: args.need("as-of", Args::number)? },
        ("asset edit", _) => {
            let edit = AssetEdit { change: args.need("change", Args::number)?, ..AssetEdit::default() };
            let asset = names.asset(names.actor, &args.need("asset", Args::text)?);
            // Another player's press is refused by the button's guard, whatever asset they hold.
            Intent::Act(Action::Party(PartyAction::EditAsset(asset.unwrap_or_default(), edit)))
        }
        _ => return Ok(None),
    }))
}

fn with_hidden_options(mut intent: Intent, args: &Args) -> Intent {
    match &mut intent {
        Intent::Act(Action::Roll(request)) => request.take_lead = args.is_set("lead"),
        Intent::Show(Query::Rules { shared, .. }) => *shared = args.is_set("share"),
        _ => {}
    }
    match (intent, args.number("page")) {
        (Intent::Show(look), Some(page)) => Intent::ShowInPlace(look.at_page(page)),
        (intent, _) => intent,
    }
}

/// A number meant whatever suited the question.
fn answer(choice: Id, args: &Args, game: &Game) -> Result<ChoiceAnswer, Misuse> {
    if let Some(pick) = args.key("pick") {
        return Ok(ChoiceAnswer::Pick(pick));
    }
    if args.text("pick").as_deref() == Some("own") {
        return Ok(ChoiceAnswer::Name(args.words("name")));
    }
    let question = game.choices().find(|(_, id, _)| *id == choice).map(|(.., open)| &open.question);
    Ok(match question {
        Some(Question::OtherOpportunity) => ChoiceAnswer::Opportunity(args.need("pick", Args::number)?),
        Some(Question::Encounter { .. }) => ChoiceAnswer::Rank(Rank::from_level(args.need("pick", Args::number)?)),
        Some(Question::Name { .. }) => ChoiceAnswer::Suggestion(args.need("pick", Args::number)?),
        _ => ChoiceAnswer::Track(args.need("pick", Args::number)?),
    })
}
