//! Requests that change nothing, and so take no lock.

use super::context::Context;
use super::halt::Halt;
use crate::commands::{Intent, Look};
use crate::rules::roll::allowed;
use crate::rules::{Gone, Move, Optional, Refusal};
use crate::store::{Reader, Saved};
use crate::values::Fingerprint;
use crate::view::controls::{forms, pickers};
use crate::view::result::shown;
use crate::view::{self, Placement, Response, cards};

impl Context<'_> {
    pub(super) async fn look(&self, reader: &mut Reader, saved: &Saved, look: Look) -> Result<Response, Halt> {
        let (scene, game) = (self.scene(saved), &saved.game);
        let mut reply = match look {
            Look::Help(None) => cards::help::overview(&scene),
            Look::Help(Some(topic)) => cards::help::commands(&scene, topic, 0),
            Look::Commands { topic, page } => cards::help::commands(&scene, topic, page),
            Look::About => cards::help::about(&scene),
            Look::Area => {
                allowed::check(game, Move::DelveTheDepths, scene.actor)?;
                game.is_led_by(scene.actor)?;
                shown::area(&scene)
            }
            Look::Menu(choice) => {
                shown::menu(&scene, reader.last_step(saved).await?.map(|step| step.report).as_ref(), choice)
            }
            Look::Waiting => shown::current(&scene, Vec::new()),
            Look::Bonds => cards::sheet::bonds(&scene)?,
            Look::BondForm => return Ok(Response::Form(forms::bond())),
            Look::Cards(payment) => view::controls::assets::cards(&scene, payment)?,
            Look::AllMoves => pickers::all_moves(&scene),
            Look::Ranks(kind) => pickers::ranks(&scene, kind),
            Look::OracleOdds => pickers::oracle_odds(),
            Look::TrackForm(kind, rank) => return Ok(Response::Form(forms::track(kind, rank))),
            Look::NoteForm => return Ok(Response::Form(forms::note(&scene))),
            Look::Site => shown::site(&scene, reader.last_step(saved).await?.map(|step| step.report).as_ref()),
            Look::Sites { page } => cards::site::list(&scene, &reader.sites(saved.book).await?, page),
            Look::Choices { page } => shown::choices(&scene, page),
            Look::Sheet(player) => shown::sheet(&scene, player.unwrap_or(scene.actor))?,
            Look::Party { page } => cards::sheet::party(&scene, page),
            Look::Assets { player, asset, page } => {
                cards::asset::show(&scene, player.unwrap_or(scene.actor), asset, page)?
            }
            Look::Tracks { page } => cards::track::list(&scene, page),
            Look::Track(id) => shown::track(&scene, game.track(None, Some(id))?.0),
            Look::Odds { track: Some(id) } => pickers::track_odds(&scene, id, game.track(None, Some(id))?.1),
            Look::Odds { track: None } => {
                allowed::check(game, Move::LocateYourObjective, scene.actor)?;
                pickers::site_odds(&scene, game.site()?)
            }
            Look::AdjustForm(roll) => return self.adjust_form(reader, saved, roll).await.map(Response::Form),
            Look::ConfirmDelete(id) => {
                self.may_destroy(reader, game).await?;
                let set_aside = reader.sites(saved.book).await?;
                let site = game.site.iter().chain(&set_aside).find(|site| site.id == id);
                cards::site::confirm_delete(&scene, site.ok_or(Refusal::Stale(Gone::Site))?)
            }
            Look::Denizens => cards::denizen::list(&scene, game.site()?),
            Look::Map { site, part } => return self.map(reader, saved, site, part).await,
            Look::Journal(cursor) => self.journal(reader, saved, cursor).await?,
            Look::Export(format) => return self.export(reader, saved, format).await,
            Look::Settings => cards::optional::settings(&scene, &self.settings()),
            Look::Threats { page } => game.uses(Optional::Threats).map(|()| cards::optional::threats(&scene, page))?,
            Look::Failure { page } => game.uses(Optional::Failure).map(|()| cards::optional::failures(&scene, page))?,
            // These need no readable game, and are answered before one is loaded.
            Look::ConfirmForgetMe | Look::ConfirmForgetGame | Look::Cancelled => cards::site::cancelled(),
            Look::Oracle(table) | Look::PrivateOracle(table) => self.consult(&scene, table, None)?,
            Look::QuestionForm(odds) => return Ok(Response::Form(forms::question(&scene, odds))),
            Look::Rules { article, page, shared } => {
                let found = scene.library.entries().into_iter().find(|(key, _)| Fingerprint::of(key) == article);
                let (key, article) = found.ok_or(Refusal::Stale(Gone::Text))?;
                cards::reference::entry(&scene, &key, article, page, shared)
            }
            Look::Homebrew { page } => cards::homebrew::list(
                self.packs.listed.iter().map(|pack| (pack.name.as_str(), pack.summary.as_str())),
                page,
            ),
        };
        if matches!(self.order.intent, Intent::Turn(_)) && reply.placement == Placement::Beside {
            reply.placement = Placement::Instead;
        }
        Ok(reply.into())
    }
}
