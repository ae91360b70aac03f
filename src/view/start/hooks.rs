//! The hook that a quick delve would follow, with the controls that accept it or show another.

use crate::commands::{Press, Query, StartPage};
use crate::content::Hook;
use crate::i18n::t;
use crate::rules::quick_delve::{QuickAction, QuickEvent};
use crate::rules::{Refusal, Report, Site, StaleReason};
use crate::values::{Fingerprint, Id, Text};
use crate::view::{Button, ControlRow, Embed, EmbedKind, RenderContext, Reply, Select, Style, escape};

/// A hook whose site the game does not have, if one is left. Which one depends on the game's newest id.
pub fn unplayed<'a>(cx: &RenderContext<'a>, set_aside: &[Site]) -> Result<&'a Hook, Refusal> {
    let is_new = |hook: &&Hook| cx.game.site.iter().chain(set_aside).all(|site| site.name != hook.words.site);
    let mut hooks: Vec<&Hook> = cx.library.hooks().iter().filter(is_new).collect();
    if hooks.is_empty() {
        hooks.extend(cx.library.hooks());
    }
    let place = usize::try_from(cx.serial.get()).unwrap_or_default().checked_rem(hooks.len());
    place.and_then(|place| hooks.get(place).copied()).ok_or(Refusal::Stale(StaleReason::Text))
}

/// The hook that this action proposed, if it did.
pub fn rolled<'a>(cx: &RenderContext<'a>, report: &Report) -> Option<&'a Hook> {
    report.quick_events().find_map(|event| match event {
        QuickEvent::HookRolled(key) => cx.library.hook(Fingerprint::of(key)),
        _ => None,
    })
}

pub fn page(cx: &RenderContext<'_>, hook: &Hook) -> Reply {
    let words = &hook.words;
    let mut embed = Embed { kind: Some(EmbedKind::Site), ..Embed::new(escape(&words.site), escape(&words.trouble)) };
    embed.line(t!(quick_hook_vow, vow = escape(&words.vow)));
    if let Some(site) = &cx.game.site {
        embed.subtext(t!(quick_hook_sets_aside, name = escape(&site.name)));
    }

    let show = |hook: &Hook| Press::ShowInPlace(Query::Start(StartPage::Hook(Fingerprint::of(&hook.key))));
    let hooks = cx.library.hooks();
    let following = hooks.iter().chain(hooks).skip_while(|other| other.key != hook.key).skip(1);
    let mut others = following.take_while(|other| other.key != hook.key);
    let begin = Press::Quick(QuickAction::Begin(Fingerprint::of(&hook.key))).since(cx.serial);
    let mut reply = Reply::public(embed).row([
        Some(Button::new(Style::Main, t!(quick_hook_accept), begin)),
        others.next().map(|next| Button::quiet(t!(quick_hook_another), show(next))),
    ]);
    // An entry cannot share its id with a button, so each carries a guard that always passes.
    let entry = |hook: &Hook| Button {
        hint: Some(Text::clipped(&hook.words.vow)),
        ..Button::quiet(&*hook.words.site, show(hook).since(Id::LAST))
    };
    let entries = hooks.iter().filter(|other| other.key != hook.key).map(entry).collect();
    reply.rows.push(ControlRow::Select(Select { prompt: t!(quick_hook_choose), entries }));
    reply
}
