//! Plays an action through the rules and saves it as a step. `/character bring` finds its action in other games.

use super::{App, Context, HandlerError};
use crate::commands::{Clarification, FormValues, Input, Retry, retry};
use crate::dice::{Face, Tray};
use crate::i18n::t;
use crate::rules::party::seat;
use crate::rules::{
    Action, Event, Listing, Lore, PartyAction, Played, Position, Record, Refusal, SetAside, StaleReason, referee,
};
use crate::search;
use crate::store::{CharacterInOtherGame, Draft, HeldAction, Replay, Rows, SavedGame, Step, StepChange, StoreError};
use crate::values::{Id, Name, PlayerId, fold};
use crate::view::cards::sheet;
use crate::view::{self, Reply, Response};

/// A character that the player can bring.
pub(super) struct Candidate {
    /// What autocomplete sends for it.
    pub value: String,
    /// Its name and the game that it comes from.
    pub label: String,
    name: Name,
    action: PartyAction,
}

impl App {
    /// First those that came from a terminal with an imported game, and then the player's own in other games.
    pub(super) async fn bringable(&self, saved: &SavedGame, player: PlayerId) -> Result<Vec<Candidate>, StoreError> {
        let mut candidates = Vec::new();
        for (owner, sheet) in saved.game.sheets().filter(|(owner, _)| owner.is_local() && !player.is_local()) {
            let (value, label) = (format!("#{owner}"), sheet::unclaimed_label(sheet));
            candidates.push(Candidate { value, label, name: sheet.name.clone(), action: PartyAction::Claim(owner) });
        }
        for CharacterInOtherGame { game, channel, site, sheet } in
            self.store.reader().await?.characters(player, saved.id).await?
        {
            let (value, label) = (game.to_string(), sheet::label(&sheet, channel.as_deref(), site.as_deref()));
            let name = sheet.name.clone();
            candidates.push(Candidate { value, label, name, action: PartyAction::Join(Box::new(sheet)) });
        }
        Ok(candidates)
    }
}

impl Context<'_> {
    /// `held` is the id under which the action has been waiting for an answer.
    pub(super) async fn act(
        &self,
        draft: &mut Draft,
        action: Action,
        faces: Vec<Face>,
        held: Option<Id>,
    ) -> Result<Response, HandlerError> {
        let saved = draft.saved();
        self.may_take(&action, &saved.game).await?;
        let sites =
            if action.needs_sites() { self.app.store.reader().await?.sites(saved.journal).await? } else { Vec::new() };
        let lore =
            if action.needs_lore() { self.app.store.reader().await?.lore(saved.journal).await? } else { Vec::new() };
        let mut game = saved.game.clone();
        if seat::is_full(&game) {
            seat::mark_guests(&mut game, &self.app.store.reader().await?.active_players(saved.id).await?);
        }
        let before = Position { game, sites: SetAside::new(sites), lore: Lore::new(lore), serial: serial(&saved) };
        let record = Record::new(self.request.actor.clone(), self.now, action);
        let mut dice = (self.app.dice)();
        match referee::play(before, &record, self.library(), Tray::new(dice.as_mut(), faces.clone())) {
            // Turning a page never plays the action, even if its question has only one answer left.
            Ok(_) if self.input.page.is_some() => Err(Refusal::Stale(StaleReason::Choice).into()),
            Ok(played) => {
                let reply = self.save(draft, played)?;
                if held.is_some() {
                    draft.release(self.request.actor.id);
                }
                Ok(reply.into())
            }
            Err(refusal) => self.ask(draft, refusal, (record.action, faces), held),
        }
    }

    /// Asks for the missing input, if that is why the action was refused. An action too large for a button id is stored.
    fn ask(
        &self,
        draft: &mut Draft,
        refusal: Refusal,
        (action, faces): HeldAction,
        held: Option<Id>,
    ) -> Result<Response, HandlerError> {
        let id = held.unwrap_or_else(|| Id::from(rand::random::<u32>()));
        let retry = Retry::in_button(&action, &faces).filter(|_| held.is_none()).unwrap_or(Retry::Held(id));
        let question = view::refusal::question::ask(
            &self.render_context(&draft.saved()),
            &refusal,
            retry,
            self.input.guard,
            self.input.page,
        )
        .ok_or(refusal)?;
        if matches!(retry, Retry::Held(_)) {
            draft.hold(self.request.actor.id, id, &(action, faces))?;
        }
        Ok(question)
    }

    pub(super) async fn resume(
        &self,
        draft: &mut Draft,
        id: Id,
        given: Clarification,
        written: FormValues,
    ) -> Result<Response, HandlerError> {
        let held = self.app.store.reader().await?.held(self.request.place.game, self.request.actor.id, id).await?;
        let (action, faces) = held.ok_or(Refusal::Stale(StaleReason::Held))?;
        self.act(draft, retry::completed(action, given, written, self.library()), faces, Some(id)).await
    }

    /// Saves an action as a step, and renders its reply.
    fn save(&self, draft: &mut Draft, played: Played) -> Result<Reply, HandlerError> {
        let (saved, report) = (draft.saved(), played.report());
        let Position { game, sites, lore, serial } = played.after;
        let cx = self.render_changed(&game, serial);
        let mut reply = view::result::played::reply(&cx, &report, self.input.surface);
        if let (Input::Post { has_files: true, .. }, Some(embed)) = (&self.request.input, reply.embeds.first_mut()) {
            embed.line(t!(words_files_not_kept));
        }
        let rows_before = Rows { sites: sites.replaced().clone(), lore: lore.replaced().clone(), ..Rows::default() };
        let rows = Rows { sites: sites.changed(), lore: lore.changed(), ..Rows::default() };
        // Choosing a language begins a game, even if it is the player's own.
        let begins = saved.serial.is_none() && report.events.contains(&Event::Language(game.language));
        // An action that changed nothing is undone with the one before. It is saved because a reroll may give it an effect.
        let changed_nothing = !begins && game == saved.game && rows == Rows::default() && report.dice.used.is_empty();
        if changed_nothing && saved.head.is_none() {
            return Ok(reply);
        }
        if let Some(head) = saved.head.filter(|head| !changed_nothing && head.origin != report.origin) {
            view::result::pings::remind(&cx, &mut reply, head.origin);
        }
        // A choice is undone with the action that raised it, unless another has come between them.
        let joined = changed_nothing || saved.head.is_some_and(|head| Some(head.origin) == played.answers);
        let step = Step { report, replay: Some(Replay::Played(Box::new(played.record))), rows_before };
        draft.save(StepChange { step, joined, game, entry: played.entry, rows, serial })?;
        Ok(reply)
    }

    pub(super) async fn bring(&self, draft: &mut Draft, typed: &str) -> Result<Response, HandlerError> {
        let candidates = self.app.bringable(&draft.saved(), self.request.actor.id).await?;
        let is_meant = |one: &&Candidate| {
            let is_here = matches!(one.action, PartyAction::Claim(_));
            one.value == typed || one.label == typed || (is_here && fold(&one.name) == fold(typed))
        };
        let found = candidates.iter().find(is_meant).or_else(|| search::named(typed, &candidates, |one| &one.name));
        let found = found.ok_or_else(|| Refusal::Unlisted(Listing::Character, typed.to_owned()))?;
        self.act(draft, Action::Party(found.action.clone()), Vec::new(), None).await
    }
}

/// The game's last id. A new game starts at a random one, so that another game's buttons do not match it.
pub(super) fn serial(saved: &SavedGame) -> Id {
    saved.serial.unwrap_or_else(|| Id::from(rand::random::<u32>() >> 4))
}
