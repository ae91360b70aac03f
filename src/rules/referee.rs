//! The entry point of the rules: plays one action, from its first check to its journal entry.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::choice::settle;
use super::journal::write;
use super::moves::apply;
use super::moves::rule::Exception;
use super::party::asset::{advance, manage};
use super::party::{bond, debt, meters, seat, sheet, sojourn};
use super::play::Ids;
use super::roll::make;
use super::roll::request::Amendment;
use super::site::state::Area;
use super::site::{area, denizen, depths, lifecycle};
use super::track::{pack, scene, threat, tracking, vow};
use super::{
    Action, Event, Game, JournalEntry, Lore, Optional, PartyAction, Person, Play, Refusal, Report, RollRequest,
    SetAside, SiteAction, SiteEvent, Switch, TrackAction, WordsEvent, ability, lore, quick_delve, setup, tip,
};
use crate::content::Library;
use crate::dice::{Tally, Tray};
use crate::values::{Edit, Id, Passage};

/// The state that an action starts from, or ends in.
#[derive(Clone)]
pub struct Position {
    pub game: Game,
    pub sites: SetAside,
    pub lore: Lore,
    /// The last id given out.
    pub serial: Id,
}

impl Position {
    /// The same position, as the start of another action.
    pub fn settled(&self) -> Self {
        Self { game: self.game.clone(), sites: self.sites.settled(), lore: self.lore.settled(), serial: self.serial }
    }
}

/// All that an action depends on besides the game, so that it can be played again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub actor: Person,
    /// Seconds since 1970. It only dates the journal's entry.
    pub at: i64,
    pub action: Action,
    /// The ids that it took. The first is its step's.
    pub ids: Vec<Id>,
    pub dice: Tally,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub amendments: Vec<Amendment>,
}

impl Record {
    /// An action that has yet to be played.
    pub fn new(actor: Person, at: i64, action: Action) -> Self {
        Self { actor, at, action, ids: Vec::new(), dice: Tally::default(), amendments: Vec::new() }
    }
}

/// The result of an action: the new state, and the events and journal entry that it produced.
pub struct Played {
    pub after: Position,
    pub record: Record,
    pub events: Vec<Event>,
    pub entry: Option<JournalEntry>,
    pub step: Id,
    /// The step that raised the choice which this one settles.
    pub answers: Option<Id>,
    /// The step whose result the action ends in: that one, unless a pick has called for a roll of its own.
    pub origin: Id,
    /// For each roll, the place of its first die in the record.
    pub throws: Vec<usize>,
}

impl Played {
    pub fn report(&self) -> Report {
        let (events, dice) = (self.events.clone(), self.record.dice.clone());
        Report { step: self.step, origin: self.origin, actor: self.record.actor.id, events, dice }
    }
}

/// Plays an action with the dice in `tray`.
pub fn play<'a>(before: Position, record: &'a Record, library: Library<'a>, tray: Tray<'a>) -> Result<Played, Refusal> {
    let Position { mut game, sites, lore, serial } = before;
    // A manager who frees a seat takes none, and so can do it at a full table.
    if !matches!(record.action, Action::Party(PartyAction::Remove(_))) {
        seat::take(&mut game, &record.actor)?;
    }
    let ahead = game.site.as_ref().map(|site| (site.id, site.ahead.name().clone()));
    let is_escape = matches!(&record.action, Action::Roll(request) if request.move_id.has(Exception::ReportsAreaLeft));
    let here = game.site.as_ref().filter(|_| is_escape).and_then(|site| site.here_in_short().cloned());
    let mut ids = Ids::new(&record.ids, serial);
    let (actor, step) = (record.actor.id, ids.next());
    let mut play = Play {
        game,
        sites,
        lore,
        library,
        tray,
        ids,
        actor,
        step,
        origin: step,
        events: Vec::new(),
        called_for: VecDeque::new(),
        amendments: &record.amendments,
        throws: Vec::new(),
    };

    perform(&mut play, record.action.clone())?;
    let answers = Some(play.origin).filter(|&origin| origin != step);
    // If a pending roll calls for another as it resolves, both belong to the first roll's result.
    if !play.called_for.is_empty() && play.events.iter().all(|event| event.roll().is_none()) {
        play.origin = step;
    }
    while let Some(request) = play.called_for.pop_front() {
        play.emit(Event::CalledFor);
        make::called_for(&mut play, request)?;
    }
    sojourn::end_on_leaving(&mut play);
    if !matches!(record.action, Action::Setup(_)) {
        setup::end_if_overtaken(&mut play.game);
    }
    if let Some(area) = area::of_the_roll(&play).or(here.filter(|_| play.game.site.is_none())) {
        play.emit(SiteEvent::At(area));
    }
    if play.has_moved_on() {
        area::roll(&mut play)?;
    }
    quick_delve::course::follow(&mut play)?;
    tip::give(&mut play);

    let entry = write::entry(&play, &record.action, record.at, ahead);
    if entry.is_some() {
        play.game.player_mut(actor)?.last_entry = step;
    }
    let Play { game, sites, lore, tray, ids, origin, events, throws, .. } = play;
    let record = Record { ids: ids.given, dice: tray.finish()?, ..record.clone() };
    Ok(Played {
        after: Position { game, sites, lore, serial: ids.serial },
        record,
        events,
        entry,
        step,
        answers,
        origin,
        throws,
    })
}

fn perform(play: &mut Play<'_>, action: Action) -> Result<(), Refusal> {
    match action {
        Action::Site(action) => on_site(play, action)?,
        Action::Quick(action) => quick_delve::begin::perform(play, action)?,
        Action::Lead(person) => depths::name_leader(play, person.as_ref())?,
        Action::Roll(request) => make::requested(play, request)?,
        Action::Party(action) => on_party(play, action)?,
        Action::Track(action) => on_track(play, action)?,
        Action::Lore(action) => lore::perform(play, action)?,
        Action::Setup(action) => setup::perform(play, action)?,
        Action::Settle { choice, answer } => settle::answer(play, choice, answer)?,
        Action::WaveAway(move_id) => debt::dismiss(play, move_id)?,
        Action::Post(text) => play.emit(Event::Posted(text)),
        Action::ProxiedPost { name, text } => play.emit(WordsEvent::ProxiedPost { name, text }),
        Action::Note(text) => play.emit(Event::Note(text)),
        Action::Configure { title, language, rules } => {
            if title != Edit::Keep {
                play.game.title = title.applied(None);
                play.emit(Event::Retitled(play.game.title.clone()));
            }
            if let Some(language) = language {
                play.game.language = language;
                play.emit(Event::Language(language));
            }
            perform(play, Action::Settings(rules))?;
        }
        Action::Settings(changes) => {
            for (rule, switch) in changes {
                match switch {
                    Switch::On => play.game.options.insert(rule),
                    Switch::Off => play.game.options.remove(&rule),
                };
                play.game.knows_of_abilities |= rule == Optional::Assets;
                play.emit(Event::Setting(rule, switch));
            }
        }
    }
    Ok(())
}

fn on_site(play: &mut Play<'_>, action: SiteAction) -> Result<(), Refusal> {
    match action {
        SiteAction::Discover(rank, plan) => lifecycle::discover(play, rank, plan),
        SiteAction::Return(id) => lifecycle::return_to(play, id),
        SiteAction::Leave => lifecycle::leave(play),
        SiteAction::Delete(id) => lifecycle::delete(play, id),
        SiteAction::Edit { plan, rank, ticks } => lifecycle::edit(play, plan, rank, ticks),
        SiteAction::Mark(times) => depths::mark_by_hand(play, times),
        SiteAction::Feature(None) => area::roll(play),
        SiteAction::Feature(Some(words)) => {
            area::face(play, Area { feature: Passage::clipped(&words), roll: None, short: None })
        }
        SiteAction::RollDenizen => {
            play.expire_move_buttons()?;
            denizen::roll(play)
        }
        SiteAction::FightDenizen(slot, rank) => denizen::fight_named(play, slot, rank),
        SiteAction::Change(id, plan) => lifecycle::change(play, id, plan),
        SiteAction::SetDenizen(slot, name) => denizen::set(play, slot, name),
    }
}

fn on_party(play: &mut Play<'_>, action: PartyAction) -> Result<(), Refusal> {
    match action {
        PartyAction::Join(character) => sheet::join(play, character),
        PartyAction::Edit(edit) => sheet::edit(play, edit),
        PartyAction::Delete => sheet::delete(play),
        PartyAction::Give(friend) => {
            seat::may_be_given_a_sheet(&play.game, friend.id)?;
            seat::invite(&mut play.game, &friend)?;
            sheet::hand_over(play, play.actor, friend.id)
        }
        PartyAction::Remove(player) => seat::free(play, player),
        PartyAction::Claim(from) => sheet::hand_over(play, from, play.actor),
        PartyAction::Adjust(meter, change) => meters::adjust(play, meter, change),
        PartyAction::Mark(debility) => meters::mark_debility_by_hand(play, debility),
        PartyAction::Clear(debility) => meters::clear_debility_by_hand(play, debility),
        PartyAction::AddAsset(new, edit) => manage::add(play, new, edit),
        PartyAction::EditAsset(id, edit) => manage::edit(play, id, edit),
        PartyAction::Buy(new, mark) => advance::buy(play, new, mark),
        PartyAction::BuyRarity(key) => advance::buy_rarity(play, &key),
        PartyAction::Upgrade(id, mark) => advance::upgrade(play, id, mark),
        PartyAction::Use(ability) => ability::use_from_sheet(play, ability),
        PartyAction::AddBond(name) => bond::add(play, name),
        PartyAction::NameBond(name) => bond::name(play, name),
        PartyAction::RemoveBond(name) => bond::remove(play, name),
        PartyAction::RemoveAsset(id) => manage::remove(play, play.actor, id),
    }
}

fn on_track(play: &mut Play<'_>, action: TrackAction) -> Result<(), Refusal> {
    match action {
        TrackAction::Create(kind, rank, name) => _ = tracking::create(play, kind, rank, name)?,
        TrackAction::TakeUp(kind, rank, name) => tracking::take_up(play, kind, rank, name)?,
        TrackAction::Pack(id, size) => pack::form(play, id, size)?,
        TrackAction::Mark(named, times) => apply::mark_without_move(play, play.game.track(None, named)?.0, times)?,
        TrackAction::Join(id) => vow::join(play, id)?,
        TrackAction::Roll(named) => {
            let (id, track) = play.game.track(None, named)?;
            make::requested(play, RollRequest { track: Some(id), ..RollRequest::new(track.kind().resolved_by()) })?;
        }
        TrackAction::Edit(named, edit) => {
            let scene = edit.countdown.and(scene::current(&play.game)).map(|(id, _)| id);
            tracking::edit(play, play.game.track(None, named.or(scene))?.0, edit)?;
        }
        TrackAction::End(named) => tracking::end(play, play.game.track(None, named)?.0),
        TrackAction::CreateThreat { name, vow } => threat::create(play, name, vow)?,
        TrackAction::EndThreat(named) => threat::end(play, threat::find(&play.game, named)?),
    }
    Ok(())
}
