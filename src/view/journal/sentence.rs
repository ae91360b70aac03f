//! A journal's deeds as sentences.

use super::past;
use crate::rules::{Approach, ByOutcome, JournalEntry, JournalEvent, Meter, Move, Outcome, TrackKind};
use crate::view::controls::picks;
use crate::view::reply::phrases;

/// Escapes what players and packs have written, for wherever it is to be read.
pub type Escape = fn(&str) -> String;

/// Whose story a journal is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PartySize {
    Alone,
    Party,
}

pub fn manner(approach: Approach) -> &'static str {
    match approach {
        Approach::Edge => "with haste",
        Approach::Shadow => "with stealth",
        _ => "with a watchful eye",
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

/// With a full stop. Entries of format 1 have one between their results too.
pub fn stopped(words: &str, text: Escape) -> String {
    let words = text(&words.replace(".;", ";"));
    if words.ends_with(['.', '!', '?', '…']) { words } else { format!("{words}.") }
}

/// `*(Face Danger, weak hit)*`
fn tag(name: &str, outcome: Outcome, more: &str) -> String {
    format!("*({name}, {}{more})*", phrases::outcome(outcome).to_lowercase())
}

fn made(entry: &JournalEntry, wanted: Move) -> Option<Option<Outcome>> {
    entry.deeds.iter().find_map(|deed| match deed {
        JournalEvent::Move { move_id: made, outcome, .. } if *made == wanted => Some(*outcome),
        _ => None,
    })
}

/// One deed as Markdown. Empty for one that the others of its entry have told.
pub fn of(entry: &JournalEntry, deed: &JournalEvent, party_size: PartySize, text: Escape) -> String {
    let who = text(author(entry));
    let (party, they) = if party_size == PartySize::Alone { (&*who, &*who) } else { ("The party", "They") };
    let has = |test: fn(&JournalEvent) -> bool| entry.deeds.iter().any(test);
    let is_rolled =
        has(|deed| matches!(deed, JournalEvent::Delved { .. } | JournalEvent::Move { outcome: Some(_), .. }));
    match deed {
        JournalEvent::Discovered { name, nature, rank, objective } => {
            let objective = objective.as_ref().map(|objective| format!(" The objective: {}", stopped(objective, text)));
            format!("{party} came to **{}** ({}, {rank}).{}", text(name), text(nature), objective.unwrap_or_default())
        }
        JournalEvent::Returned { name, before, after } if after < before => {
            format!("{party} returned to **{}**, and had ground to make up.", text(name))
        }
        JournalEvent::Returned { name, .. } => format!("{party} returned to **{}**.", text(name)),
        JournalEvent::Left { name, .. } => format!("{party} left **{}**.", text(name)),
        JournalEvent::Led(leader) => format!("{} took the lead.", text(&leader.name)),
        JournalEvent::Delved { approach, outcome } => {
            let how = *ByOutcome {
                strong: "and the way opened",
                weak: "and it was uncertain going",
                miss: "and got nowhere",
            }
            .get(*outcome);
            format!("{who} led the way {}, {how} *({})*.", manner(*approach), phrases::outcome(*outcome).to_lowercase())
        }
        JournalEvent::Progress { before, after } if after < before => format!("{they} lost ground."),
        JournalEvent::Progress { .. } if is_rolled => String::new(),
        JournalEvent::Progress { .. } => format!("{they} went deeper."),
        JournalEvent::Deepened(rank) => format!("{they} pressed on, and the site proved {rank}."),
        JournalEvent::Danger { text: danger, .. } => format!("**Danger:** {}", stopped(danger, text)),
        JournalEvent::Denizen(name) => format!("{they} met **{}**.", text(name)),
        JournalEvent::Opportunity(found) => format!("**Opportunity:** {}", stopped(found, text)),
        JournalEvent::OtherOpportunity(found) => format!("**Or rather:** {}", stopped(found, text)),
        JournalEvent::Transition { kind, to } => format!("The {kind} changed to **{}**.", text(to)),
        JournalEvent::Found => format!("**{they} found the objective.**"),
        JournalEvent::Move { move_id: made, outcome, burned, .. } => {
            let told = past::told(*made, *outcome).replace("{}", if *made == Move::TakeAHiatus { party } else { &who });
            match outcome {
                _ if told.is_empty() => told,
                // Format 1 kept no name for an asset's move, and a bare roll has none.
                Some(outcome) if *made == Move::ActionRoll => {
                    format!("{told} *({})*.", phrases::outcome(*outcome).to_lowercase())
                }
                Some(outcome) => format!(
                    "{told} {}.",
                    tag(&phrases::move_name(*made), *outcome, if *burned { ", on burned momentum" } else { "" })
                ),
                None => format!("{told}."),
            }
        }
        JournalEvent::OwnMove { name, outcome } => {
            let how = *ByOutcome { strong: "and it answered", weak: "and it half answered", miss: "and it went wrong" }
                .get(*outcome);
            format!("{who} called on {}, {how} *({})*.", text(name), phrases::outcome(*outcome).to_lowercase())
        }
        JournalEvent::Aided(ally) => format!("It was for {}.", text(&ally.name)),
        JournalEvent::Paid(pick) => format!("The price for {who}: {}.", picks::label(*pick).to_lowercase()),
        JournalEvent::Oracle(answer) => stopped(answer, text),
        JournalEvent::Hurt { meter: Meter::Health, left } if is_rolled => format!("That left {left} health."),
        JournalEvent::Hurt { meter, left } if is_rolled => format!("That left {left} {meter}."),
        JournalEvent::Hurt { meter: Meter::Health, left } => format!("{who} was hurt, down to {left} health."),
        JournalEvent::Hurt { meter, left } => format!("{who} was worn down to {left} {meter}."),
        JournalEvent::Debility { who, debility, marked: true } => format!("{} was now {debility}.", text(&who.name)),
        JournalEvent::Debility { who, debility, .. } => format!("{} was no longer {debility}.", text(&who.name)),
        JournalEvent::Joined if party_size == PartySize::Alone => format!("So began the story of **{who}**."),
        JournalEvent::Joined => format!("**{who}** joined the party."),
        JournalEvent::TrackBegun { kind: TrackKind::Fight, name, rank } => {
            format!("It came to a fight with **{}** ({rank}).", text(name))
        }
        JournalEvent::TrackBegun { kind: TrackKind::Journey, name, rank } => {
            format!("{who} set out on a journey: **{}** ({rank}).", text(name))
        }
        JournalEvent::TrackBegun { name, rank, .. } => format!("{who}'s vow: **{}** ({rank}).", text(name)),
        JournalEvent::TrackMarked { .. } if is_rolled => String::new(),
        JournalEvent::TrackMarked { name, kind, .. }
            if *kind == Some(TrackKind::Vow) || made(entry, Move::ReachAMilestone).is_some() =>
        {
            format!("That was a milestone on the vow **{}**.", text(name))
        }
        JournalEvent::TrackMarked { name, kind: Some(TrackKind::Fight), .. } => {
            format!("**{}** took harm.", text(name))
        }
        JournalEvent::TrackMarked { name, .. } => format!("There was headway with **{}**.", text(name)),
        JournalEvent::TrackEnded { kind, name } => ended(entry, *kind, &text(name)),
        JournalEvent::Threat { name, menace } => match menace.get() {
            0 => format!("A threat stirred: **{}**.", text(name)),
            10 => format!("**{}** had won.", text(name)),
            menace => format!("**{}** drew nearer *({menace} of 10 menace)*.", text(name)),
        },
        JournalEvent::Note(words) | JournalEvent::Story(words) => format!("{who}: “{}”", text(words)),
        JournalEvent::Post(words) => {
            format!("{who}: “{}”", words.lines().map(text).collect::<Vec<String>>().join("\n"))
        }
        JournalEvent::Asked { question, odds, answer } => {
            let asked = question
                .as_ref()
                .map_or_else(|| "The oracle was asked.".to_owned(), |question| stopped(question, text));
            let twist = if answer.is_match { ", with a twist" } else { "" };
            format!(
                "{asked} **{}{twist}.** *({})*",
                if answer.yes { "Yes" } else { "No" },
                phrases::capital(odds).to_lowercase()
            )
        }
        JournalEvent::Consulted { table, result } => format!("{}: **{}**", text(table), stopped(result, text)),
        JournalEvent::Earned { who, xp } => format!("{} earned {xp} experience.", text(&who.name)),
        JournalEvent::Learned(asset) => format!("{who} spent experience on **{}**.", text(asset)),
        JournalEvent::Bonded(Some(name)) if is_rolled => format!("{who} forged a bond with **{}**.", text(name)),
        JournalEvent::Bonded(Some(name)) => format!("{who} shared a bond with **{}**.", text(name)),
        JournalEvent::Bonded(None) => format!("{who} made a bond."),
        JournalEvent::Unbonded(Some(name)) => format!("{who}'s bond with **{}** was broken.", text(name)),
        JournalEvent::Unbonded(None) => format!("{who} lost a bond."),
        JournalEvent::CompanionDied(name) => format!("**{}** died.", text(name)),
        JournalEvent::Perished(lost) => format!("**That was the end of {}.**", text(&lost.name)),
    }
}

fn ended(entry: &JournalEntry, kind: TrackKind, name: &str) -> String {
    match (kind, made(entry, kind.resolved_by()).flatten()) {
        (TrackKind::Vow, Some(Outcome::Strong)) => format!("The vow **{name}** was fulfilled."),
        (TrackKind::Vow, Some(_)) => format!("The vow **{name}** was fulfilled, after a fashion."),
        (TrackKind::Vow, None) if made(entry, Move::ForsakeYourVow).or(made(entry, Move::EndureStress)).is_some() => {
            format!("The vow **{name}** was forsaken.")
        }
        (TrackKind::Vow, None) => format!("The vow **{name}** was laid aside."),
        (TrackKind::Fight, Some(Outcome::Miss)) => format!("The fight went to **{name}**."),
        (TrackKind::Fight, Some(_)) => format!("**{name}** was beaten."),
        (TrackKind::Fight, None) => format!("That was the end of the fight with **{name}**."),
        (TrackKind::Journey, Some(_)) => format!("The journey was over: **{name}**."),
        (TrackKind::Journey, None) => format!("The journey went no further: **{name}**."),
    }
}
