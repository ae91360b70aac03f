//! `/map`: the delve so far, as a picture.

pub mod draw;
pub mod paint;
pub mod route;
pub mod typeset;

use self::route::Stop;
use crate::commands::Query;
use crate::i18n::t;
use crate::rules::{Game, JournalEntry, Progress, Site};
use crate::view::export::transfer::file_name;
use crate::view::{Attachment, Button, Embed, EmbedKind, Reply, escape, phrases};

/// The most stops in one picture. A longer delve is drawn in parts.
const STOPS_PER_PART: usize = 80;

/// Slow: call it off the async threads. The error is safe to log.
pub fn reply(game: &Game, site: &Site, journal: &[JournalEntry], part: Option<usize>) -> Result<Reply, String> {
    let stops = route::retrace(game, site, journal);
    let parts: Vec<&[Stop]> = stops.chunks(STOPS_PER_PART).collect();
    let last = parts.len().saturating_sub(1);
    let part = part.unwrap_or(last).min(last);
    let shown = parts.get(part).copied().unwrap_or_default();
    let label = (last > 0).then(|| t!(map_part, part = part + 1, parts = last + 1));

    let bytes = paint::png(&draw::svg(site, shown, label.as_deref()))?;
    let file = Attachment { name: file_name(&site.name, "png"), bytes, alt_text: Some(alt_text(site, shown)) };
    let heading = format!("### {}\n{}", escape(&site.name), phrases::plain_track(site.progress.ticks.get()));
    let embed = Embed { kind: Some(EmbedKind::Site), footer: label.unwrap_or_default(), ..Embed::new("", heading) };
    let turn =
        |label, to: Option<usize>| Button::quiet(label, Query::Map { site: Some(site.id), part: to }).when(to? <= last);
    Ok(Reply { file: Some(file), ..Reply::public(embed) }
        .row([turn(t!(map_earlier), part.checked_sub(1)), turn(t!(map_later), Some(part + 1))]))
}

pub fn alt_text(site: &Site, stops: &[Stop]) -> String {
    let stops = stops.iter().map(|stop| match stop {
        Stop::Area(area) => {
            let mut parts = vec![format!("{}. {}", area.number, area.feature)];
            parts.extend((!area.dangers.is_empty()).then(|| t!(map_alt_danger)));
            parts.extend((!area.fights.is_empty()).then(|| t!(map_alt_fight)));
            parts.extend((!area.notes.is_empty()).then(|| t!(map_alt_note)));
            parts.extend(area.opportunity.is_some().then(|| t!(map_alt_opportunity)));
            parts.join(", ")
        }
        Stop::Marker(_, text) => text.clone(),
    });
    let (stops, Progress { rank, ticks }) = (stops.collect::<Vec<_>>().join("; "), site.progress);
    t!(map_alt_text, name = site.name, nature = site.nature(), rank, ticks, stops)
}
