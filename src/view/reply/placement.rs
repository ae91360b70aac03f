//! Merges a reply into a posted message, and shows later the replies that Discord did not accept.

use super::limits::clip;
use crate::i18n::t;
use crate::values::replace_between;
use crate::view::{Embed, EmbedKind, Glyphs, Placement, Reply, escape};

/// About as much story as leaves room on a phone for the status and the controls.
const LONGEST_STORY: usize = 1200;
const MOST_EMBEDS: usize = 10;
const LONGEST_CONTENT: usize = 2000;

impl Embed {
    pub fn is_story(&self) -> bool {
        self.kind != Some(EmbedKind::Status)
    }

    pub fn is_empty(&self) -> bool {
        self.texts().all(str::is_empty)
    }

    fn texts(&self) -> impl Iterator<Item = &str> {
        let fields = self.fields.iter().flat_map(|field| [&field.name, &field.value]);
        [&self.author, &self.title, &self.description, &self.footer].into_iter().chain(fields).map(String::as_str)
    }

    /// Appends the text, fields and footnotes of `more`.
    fn append_story(&mut self, more: &Self) {
        match self.fields.last_mut() {
            Some(last) if !more.description.is_empty() => last.value.extend(["\n", &more.description]),
            _ => self.line(&more.description),
        }
        self.fields.extend_from_slice(&more.fields);
        for note in more.footer.lines() {
            if !self.footer.lines().any(|old| old == note) {
                self.footnote(note);
            }
        }
    }
}

/// The text on a message whose controls were removed, until the next message has been posted.
pub fn how_to_continue(glyphs: &Glyphs) -> String {
    t!(result_if_nothing_follows, command = glyphs.command("site show"))
}

/// The embeds of a posted message with `reply` merged into it. `None` if the reply needs a message of its own.
pub fn merge(posted: &[Embed], reply: &Reply) -> Option<Vec<Embed>> {
    // An edit notifies nobody.
    if !reply.pings.is_empty() || reply.file.is_some() {
        return None;
    }
    let mut embeds: Vec<Embed> = posted.iter().filter(|embed| embed.is_story()).cloned().collect();
    let before = shown_length(&embeds);
    for more in reply.embeds.iter().filter(|embed| embed.is_story() && !embed.is_empty()) {
        match embeds.last_mut() {
            Some(story) => story.append_story(more),
            None => embeds.push(more.clone()),
        }
    }
    if shown_length(&embeds) > LONGEST_STORY.max(before) {
        return None;
    }
    embeds.extend(reply.embeds.iter().filter(|embed| !embed.is_story()).cloned());
    fits(&embeds).then_some(embeds)
}

/// The part of a reply that is shown later if the reply is lost: its story, if it is public.
pub fn missed_story(reply: &Reply) -> Vec<Embed> {
    reply.embeds.iter().filter(|embed| !reply.private && embed.is_story() && !embed.is_empty()).cloned().collect()
}

/// Puts the stories of lost replies before the reply's own embeds, and returns how many it took. It stops at the first
/// that does not fit. If that is the very first, the message is shortened instead, so that no story waits for ever.
pub fn begin_with_missed<'a>(reply: &mut Reply, stories: impl IntoIterator<Item = &'a [Embed]>) -> usize {
    let own = reply.embeds.len();
    let mut count = 0;
    for story in stories {
        let mut story = story[..story.len().min(MOST_EMBEDS.saturating_sub(own))].to_vec();
        let Some(last) = story.last_mut() else { break };
        last.footnote(t!(result_missed));
        let (earlier, own) = reply.embeds.split_at(reply.embeds.len() - own);
        let embeds = [earlier, &story, own].concat();
        if count > 0 && !fits(&embeds) {
            break;
        }
        reply.embeds = embeds;
        count += 1;
    }
    if count > 0 {
        // An edit of an older message could go unseen.
        if reply.placement != Placement::NewMessage {
            reply.placement = Placement::NextResult;
        }
        *reply = std::mem::take(reply).fitted();
    }
    count
}

/// The plain text that a player gets in place of a reply that Discord refused, with the story from its `embeds`.
pub fn refused_reply(glyphs: &Glyphs, embeds: &[Embed]) -> String {
    let mut text = t!(result_refused_by_discord, command = glyphs.command("site show"));
    for embed in embeds.iter().filter(|embed| embed.is_story()) {
        let author = escape(&embed.author);
        let mut lines = vec![&author, &embed.title, &embed.description];
        lines.extend(embed.fields.iter().flat_map(|field| [&field.name, &field.value]));
        for line in lines.into_iter().filter(|line| !line.is_empty()) {
            text.extend(["\n", line]);
        }
    }
    clip(&mut text, LONGEST_CONTENT);
    text
}

/// Whether one message can hold these embeds without being shortened.
fn fits(embeds: &[Embed]) -> bool {
    let fitted = Reply { embeds: embeds.to_vec(), ..Reply::default() }.fitted();
    fitted.embeds == embeds && (1..=MOST_EMBEDS).contains(&embeds.len())
}

/// In characters, with an emoji as one.
fn shown_length(embeds: &[Embed]) -> usize {
    let length = |text| replace_between(text, "<:", ">", |_| " ".into()).chars().count();
    embeds.iter().flat_map(Embed::texts).map(length).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::values::PlayerId;

    fn status(text: &str) -> Embed {
        Embed { kind: Some(EmbedKind::Status), ..Embed::new("", text) }
    }

    fn reply(story: Embed) -> Reply {
        Reply { embeds: vec![story, status("new")], ..Reply::default() }
    }

    #[test]
    fn a_choice_is_told_after_the_last_text_and_the_status_is_replaced() {
        let mut old = Embed::new("Strong hit", "6 against 1 and 2");
        let pick = reply(Embed { author: "Ash".to_owned(), footer: "Typed".to_owned(), ..Embed::new("Pick", "+1") });
        let told = Embed { footer: "Typed".to_owned(), ..Embed::new("Strong hit", "6 against 1 and 2\n+1") };
        assert_eq!(merge(&[old.clone(), status("old")], &pick), Some(vec![told, status("new")]));

        old.field("Opportunity", "A clue");
        let merged = merge(&[old.clone()], &pick).unwrap();
        assert_eq!((&merged[0].description, &*merged[0].fields[0].value), (&old.description, "A clue\n+1"));
        assert_eq!(merge(&merged, &pick).unwrap()[0].footer, "Typed");
    }

    #[test]
    fn an_empty_story_adds_nothing_and_a_first_one_stands_whole() {
        let (long, first) = (Embed::new("Miss", "x".repeat(2000)), Embed::new("Pick", "+1"));
        let kept = merge(std::slice::from_ref(&long), &reply(Embed::new("Unused", "")));
        assert_eq!(kept, Some(vec![long, status("new")]));
        assert_eq!(merge(&[status("old")], &reply(first.clone())), Some(vec![first, status("new")]));
        assert_eq!(merge(&[status("old")], &reply(Embed::default())), Some(vec![status("new")]));
    }

    #[test]
    fn missed_results_come_first_for_as_long_as_they_fit() {
        let story = |length| [Embed::new("Missed", "x".repeat(length))];
        for (own, missed, taken) in [(10, 10, 8), (10, 2500, 2), (4000, 4000, 1)] {
            let mut next = Reply { placement: Placement::Merge, ..reply(Embed::new("Next", "y".repeat(own))) };
            assert_eq!(begin_with_missed(&mut next, [&story(missed)[..]; 9]), taken);
            assert!(fits(&next.embeds) && next.placement == Placement::NextResult);
            assert_eq!((&*next.embeds[taken - 1].title, &*next.embeds[taken].title), ("Missed", "Next"));
        }
    }

    #[test]
    fn a_ping_a_long_story_or_a_full_field_needs_its_own_message() {
        let pick = || reply(Embed::new("", "Ash takes +1 momentum"));
        let mut full = Embed::default();
        full.field("Danger", "x".repeat(1020));
        assert_eq!(merge(&[full], &pick()), None);
        assert_eq!(merge(&[Embed::new("", "x".repeat(1190))], &pick()), None);
        assert_eq!(merge(&[Embed::new("", "x")], &Reply { pings: vec![PlayerId(1)], ..pick() }), None);
        assert!(merge(&[Embed::new("", "<:d6_1:123456789012345678>".repeat(60))], &pick()).is_some());
    }
}
