//! The shape of a command's declaration.

use super::args::{Args, InputError};
use super::call::Call;
use super::intent::Intent;
use super::names::Names;
use super::option::{Kind, Opt};
use super::query::Query;
use crate::i18n::Message;
use crate::rules::{Action, Ally, Move, PartyAction, RollRequest, SiteAction, TrackAction};

#[derive(Debug)]
pub struct Command {
    /// `delve`, or `site edit` for a subcommand.
    pub path: &'static str,
    pub help: Message,
    pub options: &'static [Opt],
    pub(super) read: fn(&Args, &Names<'_>) -> Result<Intent, InputError>,
}

impl Command {
    /// `/delve approach? stat?`
    pub fn usage(&self) -> String {
        let options =
            self.options.iter().map(|option| format!(" {}{}", option.name, if option.required { "" } else { "?" }));
        format!("/{}{}", self.path, options.collect::<String>())
    }

    /// Whether the call gives the name of something in the game.
    pub(super) fn names_things(&self, call: &Call) -> bool {
        let is_given = |option: &&Opt| call.options.iter().any(|(name, _)| name == option.name);
        self.options
            .iter()
            .filter(is_given)
            .any(|option| matches!(option.kind, Kind::Lookup(lookup) if lookup.is_in_game()))
    }
}

pub fn site(action: SiteAction) -> Result<Intent, InputError> {
    Ok(Intent::Act(Action::Site(action)))
}

pub fn party(action: PartyAction) -> Result<Intent, InputError> {
    Ok(Intent::Act(Action::Party(action)))
}

pub fn track(action: TrackAction) -> Result<Intent, InputError> {
    Ok(Intent::Act(Action::Track(action)))
}

pub fn look(look: Query) -> Result<Intent, InputError> {
    Ok(Intent::Show(look))
}

/// Makes a move, with whichever of the options that rolls share it was given.
pub fn make(made: Move, args: &Args, names: &Names<'_>) -> Result<Intent, InputError> {
    request(made, args, names).map(|request| Intent::Act(Action::Roll(request)))
}

pub fn request(made: Move, args: &Args, names: &Names<'_>) -> Result<RollRequest, InputError> {
    // `/move` has no option for a threat, so there `track` names it.
    let (track, threat) = match made {
        Move::AdvanceAThreat => (None, names.threat(args.text("track").or(args.text("threat")))?),
        _ if made.rule().track.kind().is_none() => (None, None),
        _ => (names.track(made.rule().track.kind(), args.text("track"))?, None),
    };
    Ok(RollRequest {
        uses: args.text("use").map(|typed| names.abilities(&typed)).transpose()?.unwrap_or_default(),
        bond: args.text("bond").and_then(|typed| names.bond(&typed)),
        asset: args.text("companion").map(|typed| names.held(&typed)).transpose()?,
        story: args.words("story"),
        name: args.words("name"),
        rank: args.key("rank"),
        approach: args.key("approach"),
        stat: args.number("stat"),
        adds: args.number("adds").unwrap_or_default(),
        momentum: args.number("momentum"),
        rarity: args.is_set("rarity"),
        ally: args.person("ally").map(Ally::Named),
        track,
        threat,
        amount: args.number("amount").or(args.number("harm")),
        progress: args.number("progress"),
        ..RollRequest::new(made)
    })
}
