//! Requests that change nothing, and so take no lock.

use super::context::Context;
use super::error::HandlerError;
use crate::commands::{Intent, Query};
use crate::rules::roll::prepare;
use crate::rules::{Move, Optional, Refusal, StaleReason};
use crate::store::{SavedGame, StoreReader};
use crate::values::Fingerprint;
use crate::view::controls::{forms, pickers};
use crate::view::result::shown;
use crate::view::{self, Placement, Response, cards};

impl Context<'_> {
    pub(super) async fn look(
        &self,
        reader: &mut StoreReader,
        saved: &SavedGame,
        look: Query,
    ) -> Result<Response, HandlerError> {
        let (cx, game) = (self.render_context(saved), &saved.game);
        let mut reply = match look {
            Query::Help(None) => cards::help::overview(&cx),
            Query::Help(Some(topic)) => cards::help::commands(&cx, topic, 0),
            Query::Commands { topic, page } => cards::help::commands(&cx, topic, page),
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
            Query::Bonds => cards::sheet::bonds(&cx)?,
            Query::BondForm => return Ok(Response::Form(forms::bond())),
            Query::Cards(payment) => view::controls::assets::cards(&cx, payment)?,
            Query::AllMoves => pickers::all_moves(&cx),
            Query::Ranks(kind) => pickers::ranks(&cx, kind),
            Query::OracleOdds => pickers::oracle_odds(),
            Query::TrackForm(kind, rank) => return Ok(Response::Form(forms::track(kind, rank))),
            Query::NoteForm => return Ok(Response::Form(forms::note(&cx))),
            Query::Site => shown::site(&cx, reader.last_step(saved).await?.map(|step| step.report).as_ref()),
            Query::Sites { page } => cards::site::list(&cx, &reader.sites(saved.journal).await?, page),
            Query::Choices { page } => shown::choices(&cx, page),
            Query::Sheet(player) => shown::sheet(&cx, player.unwrap_or(cx.actor))?,
            Query::Party { page } => cards::sheet::party(&cx, page),
            Query::Assets { player, asset, page } => cards::asset::show(&cx, player.unwrap_or(cx.actor), asset, page)?,
            Query::Tracks { page } => cards::track::list(&cx, page),
            Query::Track(id) => shown::track(&cx, game.track(None, Some(id))?.0),
            Query::Odds { track: Some(id) } => pickers::track_odds(&cx, id, game.track(None, Some(id))?.1),
            Query::Odds { track: None } => {
                prepare::check_allowed(game, Move::LocateYourObjective, cx.actor)?;
                pickers::site_odds(&cx, game.site()?)
            }
            Query::AdjustForm(roll) => return self.adjust_form(reader, saved, roll).await.map(Response::Form),
            Query::ConfirmDelete(id) => {
                self.may_destroy(reader, game).await?;
                let set_aside = reader.sites(saved.journal).await?;
                let site = game.site.iter().chain(&set_aside).find(|site| site.id == id);
                cards::site::confirm_delete(&cx, site.ok_or(Refusal::Stale(StaleReason::Site))?)
            }
            Query::Denizens => cards::denizen::list(&cx, game.site()?),
            Query::Map { site, part } => return self.map(reader, saved, site, part).await,
            Query::Journal(cursor) => self.journal(reader, saved, cursor).await?,
            Query::Export(format) => return self.export(reader, saved, format).await,
            Query::Settings => cards::optional::settings(&cx, &self.settings()),
            Query::Threats { page } => game.uses(Optional::Threats).map(|()| cards::optional::threats(&cx, page))?,
            Query::Failure { page } => game.uses(Optional::Failure).map(|()| cards::optional::failures(&cx, page))?,
            // These need no readable game, and are answered before one is loaded.
            Query::ConfirmForgetMe | Query::ConfirmForgetGame | Query::Cancelled => cards::site::cancelled(),
            Query::Oracle(table) | Query::PrivateOracle(table) => self.consult(&cx, table, None)?,
            Query::QuestionForm(odds) => return Ok(Response::Form(forms::question(&cx, odds))),
            Query::Rules { article, page, shared } => {
                let found = cx.library.entries().into_iter().find(|(key, _)| Fingerprint::of(key) == article);
                let (key, article) = found.ok_or(Refusal::Stale(StaleReason::Text))?;
                cards::reference::entry(&cx, &key, article, page, shared)
            }
            Query::Homebrew { page } => cards::homebrew::list(
                self.packs.listed.iter().map(|pack| (pack.name.as_str(), pack.summary.as_str())),
                page,
            ),
        };
        if matches!(self.input.intent, Intent::ShowInPlace(_)) && reply.placement == Placement::Beside {
            reply.placement = Placement::Instead;
        }
        Ok(reply.into())
    }
}
