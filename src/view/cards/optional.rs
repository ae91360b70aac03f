//! Delve's optional rules: their switches, threats and failure tracks.

use crate::commands::{Press, Query, RollPress};
use crate::rules::party::failure;
use crate::rules::{Move, Optional, Switch, Threat};
use crate::view::RenderContext;
use crate::view::controls::paging::paged;
use crate::view::controls::rolls;
use crate::view::reply::escape::escape;
use crate::view::reply::message::{Button, ControlRow, Embed, Reply, Select, Style};

/// A rule's name, and what it does.
pub fn describe(rule: Optional) -> (&'static str, &'static str) {
    match rule {
        Optional::Failure => {
            ("Failure track", "Each miss is marked. From six boxes, `/failure learn` turns them into experience.")
        }
        Optional::Threats => {
            ("Threats", "`/threat create` sets a threat against a vow. At ten menace, the vow is lost.")
        }
        Optional::Rarities => {
            ("Rarities", "`/asset edit rarity:` adds one. Its die stands in for the action die when you wield it.")
        }
        Optional::Assets => {
            ("Asset abilities", "When on, the bot applies them and offers bonds, so leave their adds out of `adds`.")
        }
        Optional::Threads => ("New threads join", "A new public thread of this channel plays this game too."),
        Optional::CardFree => ("Card-free dangers", "Every danger is read on one table, without the theme and domain."),
    }
}

pub fn switch(rule: Optional, to: Switch) -> Button {
    Button::quiet(format!("{}: turn {to}", describe(rule).0), Press::Switch(rule, to))
}

/// `rules` are those that mean something in this place.
pub fn settings(cx: &RenderContext<'_>, rules: &[Optional]) -> Reply {
    let is_on = |rule| cx.game.options.contains(rule);
    let lines = rules.iter().map(|rule| {
        format!("**{}: {}.** {}", describe(*rule).0, if is_on(rule) { "on" } else { "off" }, describe(*rule).1)
    });
    let embed = Embed::new("Optional rules", lines.collect::<Vec<_>>().join("\n"));
    Reply::public(embed).row(rules.iter().map(|rule| switch(*rule, if is_on(rule) { Switch::Off } else { Switch::On })))
}

pub fn threat(cx: &RenderContext<'_>, threat: &Threat) -> String {
    let vow = threat.vow.and_then(|vow| cx.game.tracks.get(&vow)).map(|vow| format!(", against {}", escape(&vow.name)));
    format!("**{}**{}\nMenace {}", escape(&threat.name), vow.unwrap_or_default(), cx.track(threat.menace.get() * 4))
}

pub fn threats(cx: &RenderContext<'_>, page: usize) -> Reply {
    let threats = &cx.game.threats;
    let embed =
        Embed::new("Threats", if threats.is_empty() { "None is active. `/threat create` begins one." } else { "" });
    let advance = threats.iter().filter(|(_, threat)| !threat.has_won()).map(|(id, threat)| {
        Button::quiet(
            format!("Advance: {}", threat.name),
            rolls::once(cx, RollPress { threat: Some(*id), ..RollPress::new(Move::AdvanceAThreat) }),
        )
    });
    let entries: Vec<Button> = advance.collect();
    let mut reply =
        paged(embed, threats.values().map(|each| format!("{}\n", threat(cx, each))), page, Query::Threats { page });
    if !entries.is_empty() {
        reply.rows.push(ControlRow::Select(Select { prompt: "Advance a Threat…".to_owned(), entries }));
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
        let name = if player == cx.actor && !cx.game.players.contains_key(&player) {
            "You".to_owned()
        } else {
            cx.name(player)
        };
        format!("**{name}**\n{}\n", cx.track(failure::ticks(cx.game, player).get()))
    };
    let embed = Embed {
        footer: "A tick for each miss, and two for a progress move. You can learn from six full boxes.".to_owned(),
        ..Embed::new("Failure tracks", "")
    };
    let learn = Button::new(
        Style::Main,
        cx.move_name(Move::LearnFromYourFailures),
        rolls::once(cx, Move::LearnFromYourFailures),
    )
    .when(failure::may_learn(cx.game, cx.actor).is_ok());
    paged(embed, others.chain([cx.actor]).map(line), page, Query::Failure { page: 0 }).row([learn])
}
