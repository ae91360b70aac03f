//! Tells a change to the lore.

use super::events::Narrator;
use crate::i18n::t;
use crate::rules::LoreEvent;
use crate::view::cards::lore::heading;
use crate::view::escape;
use crate::view::words::Words;

pub fn tell(narrator: &mut Narrator<'_>, event: &LoreEvent) {
    let (title, entry) = match event {
        LoreEvent::Added(entry) => (t!(lore_added), entry),
        LoreEvent::Edited { old_name, entry } => {
            if *old_name != entry.name {
                narrator.embed.footnote(t!(lore_renamed, old_name));
            }
            (t!(lore_edited), entry)
        }
        LoreEvent::Removed(name) => return narrator.say(t!(lore_removed_title), t!(lore_removed, name = escape(name))),
    };
    narrator.say(title, heading(entry));
    narrator.embed.line(Words::parse(entry.text.as_deref().unwrap_or_default(), narrator.cx.game).to_discord());
}
