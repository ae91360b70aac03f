//! Requests that change nothing, and so take no lock.

use super::context::Context;
use super::halt::Halt;
use super::history;
use crate::commands::{Channel, Look};
use crate::content::CardKind;
use crate::dice::{Tally, Tray};
use crate::rules::{Listing, Move, Optional, Refusal};
use crate::search;
use crate::store::{Reader, Saved};
use crate::view::{self, Response};

impl Context<'_> {
    pub(super) async fn look(&self, reader: &mut Reader, saved: &Saved, look: &Look) -> Result<Response, Halt> {
        let (scene, game) = (self.scene(saved), &saved.game);
        let mut reply = match look {
            Look::Help(topic) => view::help::page(&scene, *topic),
            Look::Area => {
                game.allows(Move::DELVE, scene.actor)?;
                game.is_led_by(scene.actor)?;
                view::result::current(&scene, None, None)
            }
            Look::Site => history::shown(&scene, reader.last_step(saved).await?),
            Look::Sites { page } => view::site::list(&scene, &reader.sites(saved.book).await?, *page),
            Look::Choices { page } => view::open_choices(&scene, *page),
            Look::Sheet(player) => view::sheet::show(&scene, player.as_ref())?,
            Look::Party { page } => view::sheet::party(&scene, *page),
            Look::Assets { player, asset, page } => {
                view::asset::show(&scene, player.as_ref(), asset.as_deref(), *page)?
            }
            Look::Tracks { track: None, page } => view::track::list(&scene, *page),
            Look::Tracks { track, .. } => {
                let (id, track) = game.find_track(None, track.as_deref())?;
                view::track::show(&scene, id, track)
            }
            Look::Odds { track: Some(track) } => {
                let (id, track) = game.find_track(None, Some(track))?;
                view::track::odds(&scene, id, track)
            }
            Look::Odds { track: None } => {
                game.allows(Move::LOCATE, scene.actor)?;
                view::site::odds(game.site()?)
            }
            Look::AdjustForm { step } => {
                let newest = saved.head.is_some_and(|head| head.origin == *step);
                let steps = if newest { reader.steps_from(saved, *step).await? } else { Vec::new() };
                let replay = steps.first().and_then(|(step, _)| step.replay.as_ref());
                let form = replay.and_then(|replay| view::roll::adjust_form(&scene, *step, &replay.roll));
                return Ok(Response::Form(form.ok_or(Refusal::Stale)?));
            }
            Look::ConfirmDelete(name) => {
                self.may_destroy(game)?;
                let set_aside = reader.sites(saved.book).await?;
                let site = search::named(name, game.site.iter().chain(&set_aside), |site| &site.name);
                view::site::confirm_delete(&scene, site.ok_or_else(|| Refusal::Unlisted(Listing::Site, name.clone()))?)
            }
            Look::Denizens => view::denizen::list(&scene, game.site()?),
            Look::Map { name, id, part } => return self.map(reader, saved, name.as_deref(), *id, *part).await,
            Look::Journal(cursor) => self.journal(reader, saved, *cursor).await?,
            Look::Export(format) => return self.export(reader, saved, *format).await,
            Look::Settings => view::optional::settings(&scene),
            Look::Threats { page } => game.uses(Optional::Threats).map(|()| view::optional::threats(&scene, *page))?,
            Look::Failure { page } => game.uses(Optional::Failure).map(|()| view::optional::failures(&scene, *page))?,
            // These need no readable game, and are answered before one is loaded.
            Look::ConfirmForgetMe | Look::ConfirmForgetGame => return Err(Refusal::Stale.into()),
            Look::Cancelled => view::site::cancelled(),
            Look::Oracle(typed) => {
                let library = scene.library;
                let oracle =
                    library.find_oracle(typed).ok_or_else(|| Refusal::Unlisted(Listing::Table, typed.clone()))?;
                let domain = game.site.as_ref().and_then(|site| library.card(CardKind::Domain, &site.domain.first.key));
                let (results, dice) =
                    self.throw(|tray| library.consult(&oracle, domain.and_then(|card| card.places.as_deref()), tray))?;
                view::oracle::rolled(&scene, &self.request.actor.name, &oracle, &results, &dice)
            }
            Look::Rules { topic, page, shared } => {
                let (key, entry) =
                    scene.library.find_entry(topic).ok_or_else(|| Refusal::Unlisted(Listing::Topic, topic.clone()))?;
                view::reference::entry(&scene, &key, entry, *page, *shared)
            }
            Look::Homebrew { page } => view::homebrew::list(
                self.packs.listed.iter().map(|pack| (pack.name.as_str(), pack.summary.as_str())),
                *page,
            ),
            Look::Ask { odds, question } => {
                let (answer, dice) = self.throw(|tray| odds.ask(tray))?;
                view::oracle::answer(&self.request.actor.name, *odds, question.as_deref(), answer, &dice)
            }
        };
        let has = |option: &str| self.request.call.options.iter().any(|(name, _)| name == option);
        let turns_a_page = has("page") || matches!(look, Look::Help(_));
        reply.replaces |= turns_a_page && self.request.channel == Channel::Button;
        Ok(reply.into())
    }

    /// Rolls dice outside any action.
    pub(super) fn throw<T>(&self, roll: impl FnOnce(&mut Tray<'_>) -> T) -> Result<(T, Tally), Refusal> {
        let mut dice = (self.app.dice)();
        let mut tray = Tray::new(dice.as_mut(), self.order.dice.clone());
        let result = roll(&mut tray);
        Ok((result, tray.finish()?))
    }
}
