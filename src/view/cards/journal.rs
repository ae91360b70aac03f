//! The journal's entries as sentences, and `/journal`.

use crate::commands::{Look, Press};
use crate::rules::{Approach, Cursor, Deed, JournalEntry, Meter, Outcome, TrackKind};
use crate::values::Id;
use crate::view::controls::picks;
use crate::view::reply::escape::escape;
use crate::view::reply::limits::clip;
use crate::view::reply::message::{Button, Embed, Reply};
use crate::view::reply::{phrases, screen};

/// Keeps a page within a phone's screen or two.
const ENTRIES_PER_PAGE: usize = 12;

pub fn manner(approach: Approach) -> &'static str {
    match approach {
        Approach::Edge => "with haste",
        Approach::Shadow => "with stealth",
        _ => "with observation",
    }
}

/// Not escaped.
pub fn author(entry: &JournalEntry) -> &str {
    entry.by.as_ref().map_or("Someone", |by| &by.name)
}

pub fn date(entry: &JournalEntry) -> String {
    time::OffsetDateTime::from_unix_timestamp(entry.at)
        .map_or_else(|_| "Undated".to_owned(), |at| format!("{} {} {}", at.day(), at.month(), at.year()))
}

/// One deed as a sentence of Markdown. `text` escapes what players and packs have written.
pub fn sentence(entry: &JournalEntry, deed: &Deed, text: fn(&str) -> String) -> String {
    let who = text(author(entry));
    let result = |outcome: Outcome| format!("a {}", phrases::outcome(outcome).to_lowercase());
    let stopped =
        |words: &str| if words.ends_with(['.', '!', '?', '…']) { text(words) } else { format!("{}.", text(words)) };
    match deed {
        Deed::Discovered { name, nature, rank, objective } => {
            let objective = objective
                .as_ref()
                .map(|objective| format!(" Their objective: {}", stopped(objective)))
                .unwrap_or_default();
            format!("The party came to **{}** ({}, {rank}).{objective}", text(name), text(nature))
        }
        Deed::Returned { name, before, after } => {
            format!("The party returned to **{}**, and their progress fell from {before} ticks to {after}.", text(name))
        }
        Deed::Left { name, .. } => format!("The party left **{}**.", text(name)),
        Deed::Led(leader) => format!("{} took the lead.", text(&leader.name)),
        Deed::Delved { approach, outcome } => format!("{who} led the way {}: {}.", manner(*approach), result(*outcome)),
        Deed::Progress { before, after } if after < before => format!("Progress fell to {after} of 40 ticks."),
        Deed::Progress { after, .. } => format!("They went deeper, to {after} of 40 ticks."),
        Deed::Deepened(rank) => format!("They pressed on, and the site proved {rank}."),
        Deed::Danger { text: danger, .. } => format!("**Danger:** {}", stopped(danger)),
        Deed::Denizen(name) => format!("They met **{}**.", text(name)),
        Deed::Opportunity(found) => format!("**Opportunity:** {}", stopped(found)),
        Deed::OtherOpportunity(found) => format!("**Or rather:** {}", stopped(found)),
        Deed::Transition { kind, to } => format!("The {kind} changed to **{}**.", text(to)),
        Deed::Found => "**They found their objective.**".to_owned(),
        Deed::Move { made, outcome: None, .. } => format!("{who} made the move *{}*.", phrases::move_name(*made)),
        Deed::Move { made, outcome: Some(outcome), burned } => {
            format!(
                "{who} rolled *{}*{}: {}.",
                phrases::move_name(*made),
                if *burned { " and burned momentum" } else { "" },
                result(*outcome)
            )
        }
        Deed::Aided(ally) => format!("It was for {}.", text(&ally.name)),
        Deed::Paid(pick) => format!("The price for {who}: {}.", picks::label(*pick).to_lowercase()),
        Deed::Oracle(answer) => stopped(answer),
        Deed::Hurt { meter: Meter::Health, left } => format!("{who} was hurt, down to {left} health."),
        Deed::Hurt { meter, left } => format!("{who} was worn down to {left} {meter}."),
        Deed::Debility { who, debility, marked } => {
            format!("{} was {} {debility}.", text(&who.name), if *marked { "now" } else { "no longer" })
        }
        Deed::OwnMove { name, outcome } => format!("{who} called on *{}*: {}.", text(name), result(*outcome)),
        Deed::Bonded(Some(name)) => format!("{who} made a bond with **{}**.", text(name)),
        Deed::Bonded(None) => format!("{who} made a bond."),
        Deed::Unbonded(Some(name)) => format!("{who}'s bond with **{}** was broken.", text(name)),
        Deed::Unbonded(None) => format!("{who} lost a bond."),
        Deed::CompanionDied(name) => format!("**{}** died.", text(name)),
        Deed::Perished(lost) => format!("**{} was lost.**", text(&lost.name)),
        Deed::Joined => format!("**{who}** joined the party."),
        Deed::TrackBegun { kind: TrackKind::Fight, name, rank } => {
            format!("A fight began with **{}** ({rank}).", text(name))
        }
        Deed::TrackBegun { kind, name, rank } => format!("{who} began a {kind}: **{}** ({rank}).", text(name)),
        Deed::TrackMarked { name, ticks } => format!("{} stood at {ticks} of 40 ticks.", text(name)),
        Deed::TrackEnded { kind: TrackKind::Fight, name } => format!("The fight with **{}** was over.", text(name)),
        Deed::TrackEnded { kind, name } => format!("The {kind} **{}** came to its end.", text(name)),
        Deed::Threat { name, menace } => format!("The threat **{}** stood at {menace} of 10 menace.", text(name)),
        Deed::Note(note) => format!("{who}: “{}”", text(note)),
    }
}

fn paragraph(entry: &JournalEntry) -> String {
    let delved = entry.deeds.iter().any(|deed| matches!(deed, Deed::Delved { .. }));
    let area = entry.area.as_ref().filter(|_| delved).map(|area| format!("*{}*\n", escape(area))).unwrap_or_default();
    let mut text = area + &entry.deeds.iter().map(|deed| sentence(entry, deed, escape)).collect::<Vec<_>>().join(" ");
    clip(&mut text, 3500);
    text
}

/// `entries` run away from `start`. `more_behind` says whether there are any on its other side.
pub fn page(entries: &[JournalEntry], start: Cursor, more_behind: bool) -> Reply {
    let (mut shown, mut used): (Vec<(&JournalEntry, String)>, usize) = (Vec::new(), 0);
    for entry in entries.iter().take(ENTRIES_PER_PAGE) {
        let text = paragraph(entry);
        used += screen::lines(&text) + 1;
        if used > screen::PAGE + 2 && !shown.is_empty() {
            break;
        }
        shown.push((entry, text));
    }
    let more_ahead = shown.len() < entries.len();
    let (earlier, later) =
        if matches!(start, Cursor::From(_)) { (more_behind, more_ahead) } else { (more_ahead, more_behind) };
    shown.sort_by_key(|(entry, _)| entry.id);
    let (Some((first, _)), Some((last, _))) = (shown.first(), shown.last()) else {
        return Reply::private(Embed::new(
            "Journal",
            "Nothing has happened yet. It writes itself as you play, and `/note` adds your own lines.",
        ));
    };
    let mut embed = Embed::new("Journal", shown.iter().map(|(_, text)| text.as_str()).collect::<Vec<_>>().join("\n\n"));
    embed.footnote(if date(first) == date(last) { date(first) } else { format!("{} to {}", date(first), date(last)) });
    let turn = |label, cursor| Button::quiet(label, Press::Turn(Look::Journal(Some(cursor))));
    let buttons = [
        turn("Earlier", Cursor::Before(first.id)).when(earlier),
        turn("Later", Cursor::From({ last.id }.advance())).when(later),
        turn("Latest", Cursor::Before(Id::LAST)).when(later),
    ];
    Reply::private(embed).row(buttons)
}
