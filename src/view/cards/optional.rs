//! Delve's optional rules: their switches, threats and failure tracks.

use crate::commands::{Press, Query, RollPress};
use crate::i18n::t;
use crate::rules::party::failure;
use crate::rules::{Move, Optional, Switch, Threat};
use crate::view::RenderContext;
use crate::view::controls::paging::paged;
use crate::view::controls::rolls;
use crate::view::reply::escape::escape;
use crate::view::reply::message::{Button, ControlRow, Embed, Reply, Select, Style};

/// A rule's name, and what it does.
pub fn describe(rule: Optional) -> (String, String) {
    match rule {
        Optional::Failure => (t!(optional_failure), t!(optional_failure_help)),
        Optional::Threats => (t!(optional_threats), t!(optional_threats_help)),
        Optional::Rarities => (t!(optional_rarities), t!(optional_rarities_help)),
        Optional::Assets => (t!(optional_assets), t!(optional_assets_help)),
        Optional::Threads => (t!(optional_threads), t!(optional_threads_help)),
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
    let embed = Embed::new(t!(optional_title), lines.collect::<Vec<_>>().join("\n"));
    Reply::public(embed).row(rules.iter().map(|rule| switch(*rule, if is_on(rule) { Switch::Off } else { Switch::On })))
}

pub fn threat(cx: &RenderContext<'_>, threat: &Threat) -> String {
    let name = escape(&threat.name);
    let heading = match threat.vow.and_then(|vow| cx.game.tracks.get(&vow)) {
        Some(vow) => t!(threat_card_against, name, vow = escape(&vow.name)),
        None => format!("**{name}**"),
    };
    format!("{heading}\n{}", t!(threat_card_menace, track = cx.track(threat.menace.get() * 4)))
}

pub fn threats(cx: &RenderContext<'_>, page: usize) -> Reply {
    let threats = &cx.game.threats;
    let empty = if threats.is_empty() { t!(threat_list_empty) } else { String::new() };
    let embed = Embed::new(t!(threat_list_title), empty);
    let advance = threats.iter().filter(|(_, threat)| !threat.has_won()).map(|(id, threat)| {
        Button::quiet(
            t!(threat_list_advance, name = threat.name),
            rolls::once(cx, RollPress { threat: Some(*id), ..RollPress::new(Move::AdvanceAThreat) }),
        )
    });
    let entries: Vec<Button> = advance.collect();
    let mut reply =
        paged(embed, threats.values().map(|each| format!("{}\n", threat(cx, each))), page, Query::Threats { page });
    if !entries.is_empty() {
        reply.rows.push(ControlRow::Select(Select { prompt: t!(threat_list_menu), entries }));
    }
    reply
}

/// The asker's own track comes last, nearest to the button.
pub fn failures(cx: &RenderContext<'_>, page: usize) -> Reply {
    let others = cx
        .game
        .players
        .keys()
        .copied()
        .filter(|&player| player != cx.actor && failure::ticks(cx.game, player).get() > 0);
    let line = |player| {
        let is_new = !cx.game.players.contains_key(&player);
        let name = if is_new { t!(failure_list_you) } else { cx.name(player) };
        format!("**{name}**\n{}\n", cx.track(failure::ticks(cx.game, player).get()))
    };
    let embed = Embed { footer: t!(failure_list_hint), ..Embed::new(t!(failure_list_title), "") };
    let learn = Button::new(
        Style::Main,
        cx.move_name(Move::LearnFromYourFailures),
        rolls::once(cx, Move::LearnFromYourFailures),
    )
    .when(failure::may_learn(cx.game, cx.actor).is_ok());
    paged(embed, others.chain([cx.actor]).map(line), page, Query::Failure { page: 0 }).row([learn])
}
