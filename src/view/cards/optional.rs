//! Delve's optional rules: their switches, threats and failure tracks.

use crate::commands::{Look, Press, RollPress};
use crate::rules::party::failure;
use crate::rules::{Move, Optional, Switch, Threat};
use crate::view::Scene;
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
pub fn settings(scene: &Scene<'_>, rules: &[Optional]) -> Reply {
    let is_on = |rule| scene.game.options.contains(rule);
    let lines = rules.iter().map(|rule| {
        format!("**{}: {}.** {}", describe(*rule).0, if is_on(rule) { "on" } else { "off" }, describe(*rule).1)
    });
    let embed = Embed::new("Optional rules", lines.collect::<Vec<_>>().join("\n"));
    Reply::public(embed).row(rules.iter().map(|rule| switch(*rule, if is_on(rule) { Switch::Off } else { Switch::On })))
}

pub fn threat(scene: &Scene<'_>, threat: &Threat) -> String {
    let vow =
        threat.vow.and_then(|vow| scene.game.tracks.get(&vow)).map(|vow| format!(", against {}", escape(&vow.name)));
    format!("**{}**{}\nMenace {}", escape(&threat.name), vow.unwrap_or_default(), scene.track(threat.menace.get() * 4))
}

pub fn threats(scene: &Scene<'_>, page: usize) -> Reply {
    let threats = &scene.game.threats;
    let embed =
        Embed::new("Threats", if threats.is_empty() { "None is active. `/threat create` begins one." } else { "" });
    let advance = threats.iter().filter(|(_, threat)| !threat.has_won()).map(|(id, threat)| {
        Button::quiet(
            format!("Advance: {}", threat.name),
            rolls::once(scene, RollPress { threat: Some(*id), ..RollPress::new(Move::AdvanceAThreat) }),
        )
    });
    let entries: Vec<Button> = advance.collect();
    let mut reply =
        paged(embed, threats.values().map(|each| format!("{}\n", threat(scene, each))), page, Look::Threats { page });
    if !entries.is_empty() {
        reply.rows.push(ControlRow::Select(Select { prompt: "Advance a Threat…".to_owned(), entries }));
    }
    reply
}

/// The asker's own track comes last, nearest to the button.
pub fn failures(scene: &Scene<'_>, page: usize) -> Reply {
    let others = scene
        .game
        .players
        .keys()
        .copied()
        .filter(|&player| player != scene.actor && failure::ticks(scene.game, player).get() > 0);
    let line = |player| {
        let name = if player == scene.actor && !scene.game.players.contains_key(&player) {
            "You".to_owned()
        } else {
            scene.name(player)
        };
        format!("**{name}**\n{}\n", scene.track(failure::ticks(scene.game, player).get()))
    };
    let embed = Embed {
        footer: "A tick for each miss, and two for a progress move. You can learn from six full boxes.".to_owned(),
        ..Embed::new("Failure tracks", "")
    };
    let learn = Button::new(
        Style::Main,
        scene.move_name(Move::LearnFromYourFailures),
        rolls::once(scene, Move::LearnFromYourFailures),
    )
    .when(failure::may_learn(scene.game, scene.actor).is_ok());
    paged(embed, others.chain([scene.actor]).map(line), page, Look::Failure { page: 0 }).row([learn])
}
