//! Replacing a game with one from a file.

use super::{Context, Stop, act};
use crate::commands::{Cursor, Import};
use crate::rules::{Refusal, WholeGame};
use crate::store::{Change, Db, Rows, Saved, Step};
use crate::values::Id;
use crate::view::{self, Reply, Scene};

impl Context {
    pub(super) async fn import(
        &self,
        db: &mut Db<'_>,
        saved: &mut Saved,
        import: &Import,
        whole: &WholeGame,
    ) -> Result<Reply, Stop> {
        let (place, actor) = (self.request.place, self.request.actor.id);
        let (game, sites) = (&saved.game, db.sites(place.game).await?);
        let has_journal = !db.journal_page(place.game, Cursor::From(Id::default()), 1).await?.is_empty();
        if has_journal
            || game.site.is_some()
            || !sites.is_empty()
            || !game.tracks.is_empty()
            || !game.party().is_empty()
        {
            self.may_destroy(game)?;
            if let Import::File(upload) = import {
                let id = Id::from(rand::random::<u32>());
                db.stage(place.game, id, actor, self.now, &upload.bytes).await?;
                return Ok(view::record::confirm_import(&self.scene(saved), whole, id));
            }
        }
        if let Import::Confirmed(id) = import
            && !db.unstage(place.game, *id).await?
        {
            return Err(Refusal::Stale.into());
        }

        let old = Rows::of(sites, db.journal(place.game, None).await?.parse()?);
        let new = Rows::of(whole.sites.clone(), whole.journal.clone());
        let (rows_before, rows) = (new.emptied().overlaid(old.clone()), old.emptied().overlaid(new));
        let mut serial = act::serial(saved).max(whole.highest_id());
        let id = serial.advance();
        let reply = view::record::imported(
            &Scene { game: &whole.game, serial, ..self.scene(saved) },
            &self.request.actor.name,
            whole,
        );
        let step = Step::standalone(id, actor, rows_before, reply.embeds.first().cloned().unwrap_or_default());
        let (interaction, now) = (self.request.interaction, self.now);
        db.save(
            place,
            saved,
            Change { step, joined: false, game: &whole.game, entry: None, rows, serial, interaction, now },
        )
        .await?;
        Ok(reply)
    }
}
