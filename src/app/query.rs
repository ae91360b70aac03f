//! Answers each [`Query`]. None takes the game's lock except a public oracle roll, which goes in the journal.

use std::time::Instant;

use super::dispatch::Write;
use super::{Context, HandlerError};
use crate::commands::Format;
use crate::commands::Query;
use crate::rules::roll::prepare;
use crate::rules::{Cursor, Move, Optional, Refusal, StaleReason, TrackKind};
use crate::store::{SavedGame, StoreError, StoreReader};
use crate::values::Id;
use crate::view::cards::track::PAST_VOWS_PER_PAGE;
use crate::view::controls::{foes, forms, pickers, site_changes};
use crate::view::result::{overview, shown};
use crate::view::{self, Placement, Reply, Response, cards};

/// More entries than fit a page.
const PAGE: usize = 16;

impl Context<'_> {
    /// Answers from one consistent view of the database.
    pub(super) async fn show(&self, query: Query, in_place: bool, deadline: Instant) -> Result<Response, StoreError> {
        let (mut reader, game) = (self.app.store.reader().await?, self.request.place.game);
        let needs_game = !matches!(query, Query::ConfirmForgetMe | Query::ConfirmForgetGame | Query::Cancelled);
        let saved = if needs_game { reader.load(game).await? } else { SavedGame::empty(game) };
        self.respond(&saved, self.answer(query, in_place, reader, &saved, deadline).await)
    }

    async fn answer(
        &self,
        query: Query,
        in_place: bool,
        mut reader: StoreReader,
        saved: &SavedGame,
        deadline: Instant,
    ) -> Result<Response, HandlerError> {
        self.input.guard.check(&saved.game, self.request.actor.id)?;
        let (cx, game) = (self.render_context(saved), &saved.game);
        let mut reply = match query {
            Query::Help(None) => cards::help::overview(&cx),
            Query::Help(Some(topic)) => cards::help::commands(&cx, topic, 0),
            Query::Commands { topic, page } => cards::help::commands(&cx, topic, page),
            Query::Start(page) => view::start::page(&cx, page, &reader.sites(saved.journal).await?)?,
            Query::About => cards::help::about(&cx),
            Query::Area => {
                prepare::check_allowed(game, Move::DelveTheDepths, cx.actor)?;
                game.is_led_by(cx.actor)?;
                shown::area(&cx)
            }
            Query::Menu(choice) => {
                shown::menu(&cx, reader.last_step(saved).await?.map(|step| step.report).as_ref(), choice)
            }
            Query::Waiting => shown::current(&cx, Vec::new()),
            Query::Status { page } => overview::page(&cx, &reader.sites(saved.journal).await?, page),
            Query::PackMoves { page } => pickers::pack_moves(&cx, page),
            Query::Abilities { page } => pickers::abilities(&cx, page)?,
            Query::MoreEntries { result, sheet, page } => {
                let last = reader.last_step(saved).await?.map(|step| step.report);
                shown::more_entries(&cx, last.filter(|last| Some(last.origin) == result).as_ref(), sheet, page)
            }
            Query::Description(player) => cards::description::whole(&cx, player, game.sheet(player)?),
            Query::DescriptionForm => return Ok(Response::Form(cards::description::form(&cx, game.sheet(cx.actor)?))),
            Query::Bonds => cards::sheet::bonds(&cx)?,
            Query::BondForm => return Ok(Response::Form(forms::bond())),
            Query::Cards(payment) => view::controls::assets::cards(&cx, payment)?,
            Query::Card(card, payment) => view::controls::asset_card::to_take(&cx, card, payment)?,
            Query::Upgrades(asset) => view::controls::asset_card::to_upgrade(&cx, asset)?,
            Query::AllMoves => pickers::all_moves(&cx),
            Query::Ranks(Some(TrackKind::Fight)) => foes::new_fight(&cx),
            Query::Ranks(kind) => pickers::ranks(&cx, kind),
            Query::OracleOdds => pickers::oracle_odds(),
            Query::TrackForm(kind, rank) => return Ok(Response::Form(forms::track(kind, rank))),
            Query::NoteForm => return Ok(Response::Form(forms::note(&cx))),
            Query::Site => shown::site(&cx, reader.last_step(saved).await?.map(|step| step.report).as_ref()),
            Query::Sites { page } => cards::site::list(&cx, &reader.sites(saved.journal).await?, page),
            Query::Choices { page } => shown::choices(&cx, page),
            Query::Offers { page } => view::controls::offers::list(&cx, page),
            Query::Sheet(player) => shown::sheet(&cx, player.unwrap_or(cx.actor))?,
            Query::Party { page } => cards::sheet::party(&cx, page),
            Query::Assets { player, asset, page } => cards::asset::show(&cx, player.unwrap_or(cx.actor), asset, page)?,
            Query::Tracks { page } => cards::track::list(&cx, page, reader.count_ended_vows(saved.journal).await? > 0),
            Query::PastVows { page } => self.past_vows(&mut reader, saved, page).await?,
            Query::SiteCards { page } => site_changes::cards(&cx, game.site()?, page),
            Query::SiteForm => return Ok(Response::Form(forms::site(&cx, game.site()?))),
            Query::DenizenRanks(slot) => foes::denizen_ranks(&cx, slot)?,
            Query::Track(id) => shown::track(&cx, game.track(None, Some(id))?.0),
            Query::Odds { track: Some(id) } => pickers::track_odds(&cx, id, game.track(None, Some(id))?.1),
            Query::Odds { track: None } => {
                prepare::check_allowed(game, Move::LocateYourObjective, cx.actor)?;
                pickers::site_odds(&cx, game.site()?)
            }
            Query::AdjustForm(roll) => return self.adjust_form(&mut reader, saved, roll).await.map(Response::Form),
            Query::ConfirmDelete(id) => {
                self.may_destroy(&mut reader, game).await?;
                let set_aside = reader.sites(saved.journal).await?;
                let site = game.site.iter().chain(&set_aside).find(|site| site.id == id);
                cards::site::confirm_delete(&cx, site.ok_or(Refusal::Stale(StaleReason::Site))?)
            }
            Query::Lore { kind, page } => cards::lore::list(&cx, reader.lore(saved.journal).await?, kind, page),
            Query::LoreEntry(id) => self.lore_card(&mut reader, saved, id, None).await?,
            Query::LoreMentions { entry, before } => self.lore_card(&mut reader, saved, entry, Some(before)).await?,
            Query::Setup => view::setup::current(&cx, cx.actor).ok_or(Refusal::Stale(StaleReason::Setup))?,
            Query::SetupForm(asked) => return Ok(Response::Form(view::setup::form(&cx, asked)?)),
            Query::SetupCards(asked) => view::setup::asset_menus(&cx, asked)?,
            Query::Denizens => cards::site::denizens(&cx, game.site()?),
            Query::Map { site, part } => return self.map(&mut reader, saved, site, part).await,
            Query::Journal(cursor) => self.journal(&mut reader, saved, cursor).await?,
            Query::Entry { id, page } => self.read_entry(&mut reader, saved, id, page).await?,
            Query::TellForm(result) => return self.tell_form(&mut reader, saved, result).await.map(Response::Form),
            Query::EditWordsForm(passage) => {
                return self.edit_form(&mut reader, saved, passage).await.map(Response::Form);
            }
            Query::Export(format) => return self.export(&mut reader, saved, format, 0).await,
            Query::Volume(index) => return self.export(&mut reader, saved, Format::Html, index).await,
            Query::Settings => cards::optional::settings(&cx, &self.settings()),
            Query::Threats { page } => game.uses(Optional::Threats).map(|()| cards::track::threats(&cx, page))?,
            Query::Failure { page } => game.uses(Optional::Failure).map(|()| cards::track::failures(&cx, page))?,
            Query::ConfirmForgetMe => view::export::transfer::confirm_forget_player(&cx),
            // These three use the store themselves, so they give back the connection first.
            Query::ConfirmForgetGame => {
                drop(reader);
                return Ok(self.confirm_forget_game().await?);
            }
            Query::Cancelled => {
                drop(reader);
                return Ok(self.cancel().await?);
            }
            Query::Oracle(table) => {
                drop(reader);
                return Ok(self.write(Write::Oracle(table), deadline).await?);
            }
            Query::PrivateOracle(table) => self.consult(&cx, table, None)?,
            Query::QuestionForm(odds) => return Ok(Response::Form(forms::question(&cx, odds))),
            Query::Rules { article, page, shared } => cards::reference::topic(&cx, article, page, shared)?,
            Query::Homebrew { page } => cards::homebrew::list(
                self.packs.listed.iter().map(|pack| (pack.name.as_str(), pack.summary.as_ref())),
                page,
            ),
        };
        if query.shows_the_game() {
            reply = view::start::offer_if_unplayed(&cx, reply);
        }
        if in_place && reply.placement == Placement::NewMessage {
            reply.placement = Placement::Replace;
        }
        Ok(reply.into())
    }

    async fn past_vows(&self, reader: &mut StoreReader, saved: &SavedGame, page: usize) -> Result<Reply, HandlerError> {
        let pages = reader.count_ended_vows(saved.journal).await?.div_ceil(PAST_VOWS_PER_PAGE);
        let page = page.min(pages.saturating_sub(1));
        let entries = reader.ended_vows(saved.journal, page * PAST_VOWS_PER_PAGE, PAST_VOWS_PER_PAGE).await?;
        Ok(view::cards::track::past_vows(&entries, page, pages))
    }

    pub(super) async fn journal(
        &self,
        reader: &mut StoreReader,
        saved: &SavedGame,
        cursor: Option<Cursor>,
    ) -> Result<Reply, HandlerError> {
        let journal_id = saved.journal;
        let Some(mut start) = cursor else {
            let (cx, missed) = (self.render_context(saved), reader.missed_by(saved, self.request.actor.id).await?);
            let newest = reader.journal_page(journal_id, Cursor::Before(Id::LAST), PAGE).await?;
            return Ok(view::journal::page::opening(
                &cx,
                view::journal::recap::recap(&cx, missed.as_ref()),
                &newest,
                self.request.may_manage,
            ));
        };
        let mut entries = reader.journal_page(journal_id, start, PAGE).await?;
        if entries.is_empty() {
            start = Cursor::Before(Id::LAST);
            entries = reader.journal_page(journal_id, start, PAGE).await?;
        }
        let opposite = match start {
            Cursor::From(id) => Cursor::Before(id),
            Cursor::Before(id) => Cursor::From(id),
        };
        let more_behind = !reader.journal_page(journal_id, opposite, 1).await?.is_empty();
        Ok(view::journal::page::page(
            &self.render_context(saved),
            &entries,
            start,
            more_behind,
            self.request.may_manage,
        ))
    }
}
