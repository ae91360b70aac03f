//! The card that ends a quick delve.

use crate::i18n::t;
use crate::rules::quick_delve::{Closing, Counts, Stage};
use crate::values::Fingerprint;
use crate::view::{Embed, EmbedKind, RenderContext, escape};

/// It takes the place of the status panel, and keeps that panel's lines. It is story, so it stays when play goes on.
pub fn card(cx: &RenderContext<'_>, closing: &Closing, status: &Embed) -> Embed {
    let Closing { delve, site, ending } = closing;
    let succeeded = delve.stage == Stage::Succeeded;
    let mut embed = Embed::new(t!(quick_closing_title, ending, name = escape(&site.name)), "");
    if let Some(words) = cx.library.hook(Fingerprint::of(&delve.hook)).map(|hook| &hook.words) {
        embed.line(escape(if succeeded { &words.success } else { &words.failure }));
    }
    let Counts { areas, dangers, fights } = delve.counts;
    embed.subtext(t!(quick_closing_counts, areas, dangers, fights));
    if let Some(vow) = cx.game.tracks.get(&delve.vow) {
        let (name, boxes) = (escape(&vow.name), vow.progress.boxes());
        embed.line(if succeeded { t!(quick_closing_vow, name) } else { t!(quick_closing_vow_open, name, boxes) });
    }
    embed.subtext(t!(quick_keep_playing_is));
    embed.line(&status.description);
    Embed { kind: Some(EmbedKind::Site), ..embed }
}
