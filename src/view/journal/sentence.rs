//! A journal's events as sentences.

use crate::i18n::t;
use crate::rules::{JournalEntry, JournalEvent, Meter, Move, Outcome, TrackKind};
use crate::view::controls::picks;

/// Escapes the text of players and packs for the output's format.
pub type Escape = fn(&str) -> String;

/// Whether the journal is of one character or of several.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum PartySize {
    #[default]
    Alone,
    Party,
}

/// Not escaped.
pub fn author(entry: &JournalEntry) -> String {
    entry.by.as_ref().map_or_else(|| t!(someone), |by| by.name.to_string())
}

/// Whose words these are. Not escaped.
pub fn speaker(entry: &JournalEntry, event: &JournalEvent) -> String {
    entry.speaker_of(event).map_or_else(|| t!(someone), |name| name.to_string())
}

pub fn date(entry: &JournalEntry) -> String {
    date_at(entry.at).unwrap_or_else(|| t!(journal_undated))
}

/// The day of a time in seconds since 1970, in UTC.
pub fn date_at(seconds: i64) -> Option<String> {
    let at = time::OffsetDateTime::from_unix_timestamp(seconds).ok()?;
    Some(t!(journal_date, day = at.day(), month = u8::from(at.month()), year = at.year()))
}

/// Escapes `words` and ends them with a full stop. Drops the one that format 1 stored between an entry's results.
pub fn with_full_stop(words: &str, escape: Escape) -> String {
    let words = escape(&words.replace(".;", ";"));
    if words.ends_with(['.', '!', '?', '…']) { words } else { format!("{words}.") }
}

fn has_move(entry: &JournalEntry, wanted: Move) -> bool {
    entry.deeds.iter().any(|event| matches!(event, JournalEvent::Move { move_id: made, .. } if *made == wanted))
}

/// One event as Markdown, or `None` if the other events of its entry say enough. It never quotes a player:
/// the caller lays out [their words](JournalEvent::words).
pub fn describe(entry: &JournalEntry, event: &JournalEvent, party_size: PartySize, escape: Escape) -> Option<String> {
    let (who, party) = (escape(&author(entry)), party_size == PartySize::Party);
    let sentence = |words: &str| with_full_stop(words, escape);
    let is_rolled = entry
        .deeds
        .iter()
        .any(|event| matches!(event, JournalEvent::Delved { .. } | JournalEvent::Move { outcome: Some(_), .. }));
    let has_table_row = entry.deeds.iter().any(|event| matches!(event, JournalEvent::Oracle(_)));
    let aided =
        entry.deeds.iter().find_map(|event| if let JournalEvent::Aided(ally) = event { Some(ally) } else { None });
    Some(match event {
        JournalEvent::Discovered { name, nature, rank, objective } => {
            let arrival = t!(journal_discovered, party, name = escape(name), nature = escape(nature), rank, who);
            match objective {
                Some(objective) => format!("{arrival} {}", t!(journal_objective, objective = sentence(objective))),
                None => arrival,
            }
        }
        JournalEvent::Returned { name, before, after } if after < before => {
            t!(journal_returned_with_loss, party, name = escape(name), who)
        }
        JournalEvent::Returned { name, .. } => t!(journal_returned, party, name = escape(name), who),
        JournalEvent::Left { name, .. } => t!(journal_left, party, name = escape(name), who),
        JournalEvent::Led(leader) => t!(journal_led, who = escape(&leader.name)),
        JournalEvent::Delved { approach, outcome } => t!(journal_delved, who, approach, outcome),
        JournalEvent::Progress { before, after } if after < before => t!(journal_lost_ground, party, who),
        JournalEvent::Progress { .. } | JournalEvent::TrackMarked { .. } if is_rolled => return None,
        JournalEvent::Progress { .. } => t!(journal_went_deeper, party, who),
        JournalEvent::Deepened(rank) => t!(journal_deepened, party, rank, who),
        JournalEvent::Danger { text, .. } => t!(journal_danger, text = sentence(text)),
        JournalEvent::Denizen(name) => t!(journal_denizen, party, name = escape(name), who),
        JournalEvent::Opportunity(text) => t!(journal_opportunity, text = sentence(text)),
        JournalEvent::OtherOpportunity(text) => t!(journal_other_opportunity, text = sentence(text)),
        JournalEvent::Transition { kind, to } => t!(journal_transition, card_kind = kind, name = escape(to)),
        JournalEvent::Found => t!(journal_found, party, who),
        JournalEvent::Move { move_id: Move::ReachAMilestone | Move::ForsakeYourVow, .. } => return None,
        JournalEvent::Move { move_id: Move::PayThePrice, .. } if has_table_row => return None,
        JournalEvent::Move { move_id: made @ Move::AidYourAlly, outcome: Some(outcome), .. } => match aided {
            Some(ally) => t!(journal_aid_rolled, made, outcome, who, name = escape(&ally.name)),
            None => t!(journal_rolled_move, burned = false, made, outcome, who, party),
        },
        JournalEvent::Move { move_id: made, outcome: None, .. } => {
            t!(journal_unrolled_move, made, outcome = Outcome::Strong, who, party)
        }
        // Format 1 kept no name for an asset's move, and a bare roll has none.
        JournalEvent::Move { move_id: made @ Move::ActionRoll, outcome: Some(outcome), .. } => {
            t!(journal_unnamed_move, made, outcome, who, party)
        }
        JournalEvent::Move { move_id: made @ Move::Sojourn, outcome: Some(outcome), burned, about: Some(town) } => {
            let arrival = t!(journal_in_town, party, who, town = escape(town));
            format!("{arrival} {}", t!(journal_rolled_move, burned, made, outcome, who, party))
        }
        JournalEvent::Move { move_id: made, outcome: Some(outcome), burned, .. } => {
            t!(journal_rolled_move, burned, made, outcome, who, party)
        }
        JournalEvent::OwnMove { name, outcome } => t!(journal_own_move, who, name = escape(name), outcome),
        JournalEvent::Aided(_) if is_rolled && has_move(entry, Move::AidYourAlly) => return None,
        JournalEvent::Aided(ally) => t!(journal_aided, who, name = escape(&ally.name)),
        JournalEvent::Paid(pick) => t!(journal_paid, who, pick, label = picks::label(*pick)),
        JournalEvent::Oracle(row) if has_move(entry, Move::PayThePrice) => t!(journal_price, who, text = sentence(row)),
        JournalEvent::Oracle(row) => t!(journal_table_row, text = sentence(row)),
        JournalEvent::TrackRenamed { from, to } => t!(journal_track_renamed, from = escape(from), to = escape(to)),
        JournalEvent::Hurt { meter, left } if is_rolled => t!(journal_meter_left, who, left, meter),
        JournalEvent::Hurt { meter: Meter::Health, left } => t!(journal_hurt, who, left),
        JournalEvent::Hurt { meter, left } => t!(journal_worn_down, who, left, meter),
        JournalEvent::Debility { who, debility, marked } => {
            t!(journal_debility, marked, who = escape(&who.name), debility)
        }
        JournalEvent::Joined => t!(journal_joined, party, who),
        JournalEvent::TrackBegun { kind, name, rank } => t!(journal_track_begun, kind, name = escape(name), rank, who),
        JournalEvent::TrackMarked { name, kind, .. }
            if *kind == Some(TrackKind::Vow) || has_move(entry, Move::ReachAMilestone) =>
        {
            t!(journal_milestone, name = escape(name))
        }
        JournalEvent::TrackMarked { name, kind: Some(TrackKind::Fight), .. } => {
            t!(journal_foe_harmed, name = escape(name))
        }
        JournalEvent::TrackMarked { name, .. } => t!(journal_track_marked, name = escape(name)),
        JournalEvent::TrackEnded { kind, name } => track_ended(entry, *kind, &escape(name)),
        JournalEvent::Countdown { name, boxes } => t!(journal_countdown, name = escape(name), boxes),
        JournalEvent::Pack { name, size, rank } => t!(journal_pack, name = escape(name), size, rank),
        JournalEvent::Threat { name, menace } => t!(journal_threat, menace, name = escape(name)),
        JournalEvent::Note(_)
        | JournalEvent::Story(_)
        | JournalEvent::Post(_)
        | JournalEvent::Told { .. }
        | JournalEvent::ProxiedPost { .. } => return None,
        JournalEvent::Twist(text) => t!(words_twist_in_journal, text = sentence(text)),
        JournalEvent::Asked { odds, answer, .. } => {
            t!(journal_asked, question = t!(journal_no_question), is_match = answer.is_match, yes = answer.yes, odds)
        }
        JournalEvent::Consulted { table, result } => {
            t!(journal_consulted, table = escape(table), result = sentence(result))
        }
        JournalEvent::Earned { who, xp } => t!(journal_earned, who = escape(&who.name), xp),
        JournalEvent::Learned(asset) => t!(journal_learned, who, name = escape(asset)),
        JournalEvent::Bonded(Some(name)) => t!(journal_bonded_with, is_rolled, who, name = escape(name)),
        JournalEvent::Bonded(None) => t!(journal_bonded, who),
        JournalEvent::Unbonded(Some(name)) => t!(journal_bond_broken, who, name = escape(name)),
        JournalEvent::Unbonded(None) => t!(journal_bond_lost, who),
        JournalEvent::CompanionDied(name) => t!(journal_companion_died, name = escape(name)),
        JournalEvent::Perished(lost) => t!(journal_perished, who = escape(&lost.name)),
    })
}

fn track_ended(entry: &JournalEntry, kind: TrackKind, name: &str) -> String {
    let outcome = entry.deeds.iter().find_map(|event| match event {
        JournalEvent::Move { move_id: made, outcome, .. } if *made == kind.resolved_by() => *outcome,
        _ => None,
    });
    let is_forsaken = has_move(entry, Move::ForsakeYourVow) || has_move(entry, Move::EndureStress);
    match (kind, outcome) {
        (TrackKind::Vow, Some(Outcome::Strong)) => t!(journal_vow_fulfilled, name),
        (TrackKind::Vow, Some(_)) => t!(journal_vow_partly_fulfilled, name),
        (TrackKind::Vow, None) if is_forsaken => t!(journal_vow_forsaken, name),
        (TrackKind::Vow, None) => t!(journal_vow_ended, name),
        (TrackKind::Fight, Some(Outcome::Miss)) => t!(journal_fight_lost, name),
        (TrackKind::Fight, Some(_)) => t!(journal_fight_won, name),
        (TrackKind::Fight, None) => t!(journal_fight_ended, name),
        (TrackKind::Journey, Some(_)) => t!(journal_journey_completed, name),
        (TrackKind::Journey, None) => t!(journal_journey_ended, name),
        (TrackKind::Scene, Some(Outcome::Miss)) => t!(journal_scene_failed, name),
        (TrackKind::Scene, Some(_)) => t!(journal_scene_won, name),
        (TrackKind::Scene, None) => t!(journal_scene_ended, name),
    }
}
