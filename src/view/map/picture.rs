//! `/map`: the delve so far, as a picture.

use super::route::{self, Stop};
use super::{draw, paint};
use crate::commands::Query;
use crate::rules::{JournalEntry, Site};
use crate::view::export::transfer::file_name;
use crate::view::reply::escape::escape;
use crate::view::reply::message::{Attachment, Button, Embed, Reply, Tone};
use crate::view::reply::phrases;

/// The most stops in one picture. A longer delve is drawn in parts.
const STOPS_PER_PART: usize = 80;

/// Slow: call it off the async threads. The error is safe to log.
pub fn reply(site: &Site, is_active: bool, journal: &[JournalEntry], part: Option<usize>) -> Result<Reply, String> {
    let stops = route::retrace(site, is_active, journal);
    let parts: Vec<&[Stop]> = stops.chunks(STOPS_PER_PART).collect();
    let last = parts.len().saturating_sub(1);
    let part = part.unwrap_or(last).min(last);
    let (shown, label) = (
        parts.get(part).copied().unwrap_or_default(),
        (last > 0).then(|| format!("Part {} of {}", part + 1, last + 1)),
    );

    let bytes = paint::png(&draw::svg(site, shown, label.as_deref()))?;
    let file = Attachment { name: file_name(&site.name, "png"), bytes, alt_text: Some(alt_text(site, shown)) };
    let heading = format!("### {}\n{}", escape(&site.name), phrases::plain_track(site.progress.ticks.get()));
    let embed = Embed { tone: Some(Tone::Site), footer: label.unwrap_or_default(), ..Embed::new("", heading) };
    let turn =
        |label, to: Option<usize>| Button::quiet(label, Query::Map { site: Some(site.id), part: to }).when(to? <= last);
    Ok(Reply { file: Some(file), ..Reply::public(embed) }
        .row([turn("Earlier part", part.checked_sub(1)), turn("Later part", Some(part + 1))]))
}

fn alt_text(site: &Site, stops: &[Stop]) -> String {
    let told = stops.iter().map(|stop| match stop {
        Stop::Area(area) => {
            let marks =
                [(&area.dangers, ", with a danger"), (&area.fights, ", with a fight"), (&area.notes, ", with a note")];
            let danger: String = marks.iter().filter(|(list, _)| !list.is_empty()).map(|(_, words)| *words).collect();
            format!(
                "{}. {}{danger}{}",
                area.number,
                area.feature,
                if area.opportunity.is_some() { ", with an opportunity" } else { "" }
            )
        }
        Stop::Marker(_, text) => text.clone(),
    });
    let (nature, progress) = (site.nature(), site.progress);
    format!(
        "Map of {} ({nature}, {}), at {} of 40 ticks. {}.",
        site.name,
        progress.rank,
        progress.ticks,
        told.collect::<Vec<_>>().join("; ")
    )
}
