//! Delve's optional rules: their switches, threats and failure tracks.

use super::controls::paged;
use super::markdown::escape;
use super::{Button, Embed, Reply, Scene, Style, roll, words};
use crate::commands::Call;
use crate::rules::{Move, Optional, Threat};
use crate::values::Keyed;

/// A rule's name, and what it does.
pub(super) fn describe(rule: Optional) -> (&'static str, &'static str) {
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
        Optional::CardFree => ("Card-free dangers", "Every danger is read on one table, without the theme and domain."),
    }
}

pub(super) fn switch(rule: Optional, on: bool) -> Option<Button> {
    let label = format!("{}: turn {}", describe(rule).0, if on { "on" } else { "off" });
    Button::quiet(label, &Call::new("settings").with(rule.key(), on))
}

pub fn settings(scene: &Scene<'_>) -> Reply {
    let is_on = |rule| scene.game.options.contains(rule);
    let lines = Optional::ALL.iter().map(|rule| {
        format!("**{}: {}.** {}", describe(*rule).0, if is_on(rule) { "on" } else { "off" }, describe(*rule).1)
    });
    let embed = Embed::new("Optional rules", lines.collect::<Vec<_>>().join("\n"));
    Reply::public(embed).row(Optional::ALL.iter().map(|rule| switch(*rule, !is_on(rule))))
}

pub(super) fn threat(scene: &Scene<'_>, threat: &Threat) -> String {
    let vow =
        threat.vow.and_then(|vow| scene.game.tracks.get(&vow)).map(|vow| format!(", against {}", escape(&vow.name)));
    format!("**{}**{}\nMenace {}", escape(&threat.name), vow.unwrap_or_default(), words::track(threat.menace.get() * 4))
}

pub fn threats(scene: &Scene<'_>, page: usize) -> Reply {
    let threats = &scene.game.threats;
    let embed =
        Embed::new("Threats", if threats.is_empty() { "None is active. `/threat create` begins one." } else { "" });
    let advance = threats.iter().filter(|(_, threat)| !threat.has_won()).map(|(id, threat)| {
        Button::quiet(
            format!("Advance: {}", threat.name),
            &Call::new("threat advance").with("threat", id.tag()).with("since", scene.serial),
        )
    });
    paged(embed, threats.values().map(|each| format!("{}\n", threat(scene, each))), page, &Call::new("threat list"))
        .row(advance)
}

/// The asker's own track comes last, nearest to the button.
pub fn failures(scene: &Scene<'_>, page: usize) -> Reply {
    let others = scene
        .game
        .players
        .keys()
        .copied()
        .filter(|&player| player != scene.actor && scene.game.failure(player).get() > 0);
    let line = |player| {
        let name = if player == scene.actor && !scene.game.players.contains_key(&player) {
            "You".to_owned()
        } else {
            scene.name(player)
        };
        format!("**{name}**\n{}\n", words::track(scene.game.failure(player).get()))
    };
    let embed = Embed {
        footer: "A tick for each miss, and two for a progress move. You can learn from six full boxes.".to_owned(),
        ..Embed::new("Failure tracks", "")
    };
    let learn = Button::new(Style::Main, scene.move_name(Move::LEARN), &roll::call(scene, Move::LEARN))
        .filter(|_| scene.game.may_learn(scene.actor).is_ok());
    paged(embed, others.chain([scene.actor]).map(line), page, &Call::new("failure show")).row([learn])
}
