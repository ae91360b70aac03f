//! `/help`.

use strum::VariantArray;

use crate::commands::{Press, Query, Topic, registry};
use crate::content::Term;
use crate::i18n::t;
use crate::values::GRACE_DAYS;
use crate::view::controls::paging::page_buttons;
use crate::view::{Button, ControlRow, Embed, RenderContext, Reply, Select, start};

/// The attribution that the licence requires, as Markdown.
pub fn credit() -> String {
    t!(help_credit)
}

/// As many as fit a phone's screen, at two or three lines each.
const COMMANDS_ON_A_PAGE: usize = 8;

pub fn heading(topic: Topic) -> String {
    match topic {
        Topic::Site => t!(help_topic_site),
        Topic::Party => t!(help_topic_party),
        Topic::Moves => t!(help_topic_moves),
        Topic::Story => t!(help_topic_story),
        Topic::Reference => t!(help_topic_reference),
    }
}

pub fn overview(cx: &RenderContext<'_>) -> Reply {
    let [start, discover, create, status, undo, oracle, rules] =
        ["start", "discover-site", "character create", "status", "undo", "oracle", "rules"]
            .map(|path| cx.glyphs.command(path));
    let mut embed = Embed::new(t!(help_welcome_title), t!(help_welcome, start));
    embed.field(t!(help_any_time_title), t!(help_any_time, status, undo, oracle, rules));
    embed.field(t!(help_veteran_title), t!(help_veteran, discover, create));
    embed.footnote(t!(help_topics_below));
    let how_to_play = Button::quiet(Term::HowToPlay.definition().name.text(), Query::rules(&Term::HowToPlay.key()));
    Reply::private(embed).row([start::start_playing(), how_to_play]).row(
        Topic::VARIANTS.iter().map(open).chain([Button::quiet(t!(help_about_title), Press::ShowInPlace(Query::About))]),
    )
}

pub fn commands(cx: &RenderContext<'_>, topic: Topic, page: usize) -> Reply {
    let all: Vec<_> = registry::under(topic).collect();
    let pages = all.len().div_ceil(COMMANDS_ON_A_PAGE).max(1);
    let page = page.min(pages - 1);
    let mut embed = Embed::new(heading(topic), "");
    for command in &all[all.len() * page / pages..all.len() * (page + 1) / pages] {
        embed.line(format!("{} {}.", cx.glyphs.command(command.path), command.help.text()));
    }
    if pages > 1 {
        embed.footnote(t!(help_page, page = page + 1, pages));
    }
    let page_buttons = page_buttons(page, pages, Query::Commands { topic, page });
    let mut reply = Reply::private(embed).row(page_buttons.into_iter().chain([Some(back())]));
    let entries = Topic::VARIANTS.iter().filter(|&&other| other != topic).map(open).collect();
    reply.rows.push(ControlRow::Select(Select { prompt: t!(help_other_topic), entries }));
    reply
}

fn open(&topic: &Topic) -> Button {
    Button::quiet(heading(topic), Press::ShowInPlace(Query::Help(Some(topic))))
}

fn back() -> Button {
    Button::quiet(t!(help_overview), Press::ShowInPlace(Query::Help(None)))
}

pub fn about(cx: &RenderContext<'_>) -> Reply {
    let mut embed = Embed::new(t!(help_about_title), credit());
    let [forget_me, forget_game] = ["forget me", "forget game"].map(|path| cx.glyphs.command(path));
    let text = match cx.library.is_official() {
        true => t!(help_official_text),
        false => {
            t!(help_built_in_text)
        }
    };
    let stored = t!(help_stored, forget_me, forget_game, days = GRACE_DAYS);
    embed.field(t!(help_stored_title), stored);
    embed.field(t!(help_text_title), text);
    Reply::private(embed).row([back()])
}
