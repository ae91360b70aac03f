//! `/settings`: the optional rules and their switches.

use crate::commands::Press;
use crate::i18n::t;
use crate::rules::{Optional, Switch};
use crate::view::{Button, Embed, RenderContext, Reply, escape};

/// A rule's name, and what it does.
pub fn describe(rule: Optional) -> (String, String) {
    match rule {
        Optional::Failure => (t!(optional_failure), t!(optional_failure_help)),
        Optional::Threats => (t!(optional_threats), t!(optional_threats_help)),
        Optional::Rarities => (t!(optional_rarities), t!(optional_rarities_help)),
        Optional::Assets => (t!(optional_assets), t!(optional_assets_help)),
        Optional::Threads => (t!(optional_threads), t!(optional_threads_help)),
        Optional::Tips => (t!(optional_tips), t!(optional_tips_help)),
        Optional::CardFree => (t!(optional_card_free), t!(optional_card_free_help)),
    }
}

pub fn switch(rule: Optional, to: Switch) -> Button {
    Button::quiet(t!(optional_switch, rule = describe(rule).0, to), Press::Switch(rule, to))
}

/// `rules` are those that can be set in this channel.
pub fn settings(cx: &RenderContext<'_>, rules: &[Optional]) -> Reply {
    let is_on = |rule| cx.game.options.contains(rule);
    let lines = rules.iter().map(|rule| {
        let (name, help) = describe(*rule);
        t!(optional_setting, name, is_on = is_on(rule), help)
    });
    let title = cx.game.title.as_ref().map(|title| t!(book_title_set, title = escape(title)));
    let language = t!(language_setting, language = cx.game.language.name());
    let embed = Embed::new(t!(optional_title), lines.chain(title).chain([language]).collect::<Vec<_>>().join("\n"));
    Reply::public(embed).row(rules.iter().map(|rule| switch(*rule, if is_on(rule) { Switch::Off } else { Switch::On })))
}
