//! One entry of the lore, with whatever else in the game names it.

use crate::commands::{Press, Query};
use crate::i18n::{all_of, t};
use crate::rules::{JournalEntry, JournalEvent, LoreEntry, Site, TrackKind};
use crate::search::mentions;
use crate::values::{Id, Name, Text};
use crate::view::journal::sentence::{self, PartySize};
use crate::view::reply::limits::{clip, length};
use crate::view::words::Words;
use crate::view::{Button, Embed, RenderContext, Reply, escape, phrases};

/// Of the bonds, of the vows and of the sites.
const MOST_NAMED: usize = 5;
const MENTIONS_PER_PAGE: usize = 3;
/// In characters.
const EXCERPT: usize = 130;
/// Of one mention as Markdown. A page of them must fit a field, since cutting that could open a spoiler.
const LONGEST_MENTION: usize = 250;

pub fn card(cx: &RenderContext<'_>, entry: &LoreEntry, set_aside: &[Site]) -> Embed {
    let text = entry.text.as_ref().map_or_else(|| t!(lore_no_text), |text| Words::parse(text, cx.game).to_discord());
    let mut embed = Embed { description: text, ..earlier(entry) };
    let names_it = |text: &str| mentions(text, &entry.name);

    let bonded = cx.game.sheets().filter(|(_, sheet)| sheet.bond_names.iter().any(|bond| names_it(bond)));
    let vows = cx.game.tracks_of(TrackKind::Vow).rev().map(|(_, vow)| &vow.name).filter(|vow| names_it(vow));
    let sites = cx.game.site.iter().chain(set_aside.iter().rev()).filter(|site| {
        site.denizens.values().chain([&site.name]).any(|name| names_it(name))
            || site.objective.as_deref().is_some_and(names_it)
    });
    let bonded = phrases::at_most(MOST_NAMED, bonded.map(|(_, sheet)| short(&sheet.name)));
    embed.field(t!(lore_bonds), all_of(bonded));
    embed.field(t!(lore_vows), phrases::at_most(MOST_NAMED, vows.map(|vow| escape(vow))).join(" · "));
    embed.field(t!(lore_sites), phrases::at_most(MOST_NAMED, sites.map(|site| short(&site.name))).join(" · "));
    embed
}

fn short(name: &Name) -> String {
    escape(&Text::<40>::clipped(name))
}

/// The heading of a further page of mentions.
pub fn earlier(entry: &LoreEntry) -> Embed {
    Embed { author: t!(lore_kind, kind = entry.kind), ..Embed::new(escape(&entry.name), "") }
}

/// Adds the newest of the `candidates` that mention the entry. `stopped_at` is where the search for them ended, if that
/// was not the journal's beginning.
pub fn with_mentions(
    cx: &RenderContext<'_>,
    mut embed: Embed,
    entry: &LoreEntry,
    candidates: &[JournalEntry],
    stopped_at: Option<Id>,
) -> Reply {
    let mut found = candidates.iter().filter_map(|written| Some((written.id, mention(cx, written, &entry.name)?)));
    let shown: Vec<(Id, String)> = found.by_ref().take(MENTIONS_PER_PAGE).collect();
    let before = if found.next().is_some() { shown.last().map(|(id, _)| *id) } else { stopped_at };
    let is_first_page = !embed.description.is_empty();
    if !shown.is_empty() {
        embed.field(t!(lore_mentions), shown.into_iter().map(|(_, line)| line).collect::<Vec<_>>().join("\n"));
    } else if !is_first_page {
        embed.line(t!(lore_no_mentions));
    }
    let turn = |label, query| Button::quiet(label, Press::ShowInPlace(query));
    Reply::public(embed).row([
        before.map(|before| turn(t!(lore_earlier_mentions), Query::LoreMentions { entry: entry.id, before })),
        turn(t!(lore_back_to_entry), Query::LoreEntry(entry.id)).when(!is_first_page),
        Some(Button::quiet(t!(lore_show_all), Query::Lore { kind: None, page: 0 })),
    ])
}

/// The part of a journal entry that mentions `name`. A name inside a spoiler is no mention, since listing the entry
/// would give it away.
fn mention(cx: &RenderContext<'_>, entry: &JournalEntry, name: &str) -> Option<String> {
    let party_size = if cx.is_solo() { PartySize::Alone } else { PartySize::Party };
    let quote = |event, text: &str| {
        let words = excerpt(&Words::parse(text, cx.game), name)?;
        Some(t!(lore_quote, who = escape(&Text::<24>::clipped(&sentence::speaker(entry, event))), words))
    };
    let line = entry.deeds.iter().find_map(|event| match event {
        JournalEvent::Asked { question, answer, .. } => {
            let question = excerpt(&Words::parse(question.as_deref()?, cx.game), name)?;
            Some(t!(lore_question, question, yes = answer.yes))
        }
        _ if event.is_only_words() => quote(event, event.words()?),
        _ => {
            let told = sentence::describe(entry, event, party_size, escape)?;
            let mut told = match event {
                _ if mentions(&told, name) => told,
                JournalEvent::Move { about: Some(about), .. } if mentions(about, name) => {
                    phrases::with_detail(short(about), &told)
                }
                _ => return None,
            };
            clip(&mut told, LONGEST_MENTION);
            Some(told)
        }
    })?;
    Some(format!("- {}", line.split_whitespace().collect::<Vec<_>>().join(" ")))
}

/// The part of a player's words around the name, as Markdown.
fn excerpt(words: &Words, name: &str) -> Option<String> {
    if !mentions(&words.to_plain(), name) {
        return None;
    }
    // A shorter part is tried if the words are divided inside the name, or have too much formatting to fit.
    let around = |most| {
        let parts = words.pages(most);
        let index = parts.iter().position(|part| mentions(&part.to_plain(), name))?;
        let ellipsis = |is_cut| if is_cut { "…" } else { "" };
        Some(format!("{}{}{}", ellipsis(index > 0), parts.get(index)?.to_discord(), ellipsis(index + 1 < parts.len())))
    };
    let fitting = [EXCERPT, EXCERPT - 40].into_iter().filter_map(around).find(|part| length(part) <= LONGEST_MENTION);
    Some(fitting.unwrap_or_else(|| escape(&Text::<100>::clipped(&words.to_plain()))))
}
