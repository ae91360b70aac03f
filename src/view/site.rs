//! The site's card and its buttons, and lists of sites.

use super::controls::{confirm, paged, show_site, take_lead};
use super::markdown::escape;
use super::{Button, Embed, Reply, Row, Scene, Style, Tone, roll, words};
use crate::commands::Call;
use crate::content::{CardKind, keys};
use crate::rules::{Approach, Bonus, Site};
use crate::values::{Keyed, PlayerId};

pub(super) const APPROACHES: [(Approach, &str); 3] =
    [(Approach::Edge, "With haste"), (Approach::Shadow, "With stealth"), (Approach::Wits, "With observation")];

pub fn standing(scene: &Scene<'_>, site: &Site) -> &'static str {
    match scene.game.site.as_ref().is_some_and(|active| active.id == site.id) {
        true => "Active",
        false if site.found => "Completed",
        false => "Set aside",
    }
}

/// The name is a heading and not the title, which is kept for a roll's outcome.
pub(super) fn summary(site: &Site) -> Embed {
    let mut embed = Embed { tone: Some(Tone::Site), ..Embed::default() };
    embed.line(format!("### {}", escape(&site.name)));
    embed.line(format!("{} · {}", escape(&site.nature()), words::pace(site.progress.rank, "area")));
    match (&site.objective, site.found) {
        (Some(objective), false) => embed.line(format!("Objective: {}", escape(objective))),
        (Some(objective), true) => embed.line(format!("Objective found: {}", escape(objective))),
        (None, true) => embed.line("Objective found"),
        (None, false) => {}
    }
    embed.line(words::track(site.progress.ticks.get()));
    embed
}

pub(super) fn card(scene: &Scene<'_>, site: &Site) -> Embed {
    let mut embed = summary(site);
    let former: Vec<String> =
        [&site.theme, &site.domain].iter().filter_map(|cards| cards.former.as_deref()).map(escape).collect();
    embed.line(if former.is_empty() { String::new() } else { format!("Further back: {}", former.join(" ")) });
    embed.line(format!(
        "Risk zone: {} · Leader: {}",
        site.progress.risk(),
        scene.game.leader.map_or_else(|| "nobody yet".to_owned(), |leader| scene.full_name(leader))
    ));
    embed.line(format!("**Ahead:** {}", escape(&site.ahead.feature)));
    for &player in scene.game.players.keys() {
        embed.field(
            "On the next roll",
            bonuses(scene, player).map(|held| format!("{} {held}", scene.name(player))).unwrap_or_default(),
        );
    }
    for &kind in CardKind::ALL {
        for card in site.cards(kind).iter().filter(|card| scene.library.card(kind, &card.key).is_none()) {
            let name = escape(&card.name);
            embed.field("Missing card", format!("The {kind} {name} has been removed, so the general tables stand in. Add it again, or use `/site edit`."));
        }
    }
    if scene.game.site_is_free().is_ok() {
        embed.footnote("Haste is faster and riskier. Stealth is safest. Observation finds the most opportunities.");
    }
    embed
}

pub(super) fn bonuses(scene: &Scene<'_>, player: PlayerId) -> Option<String> {
    let held = scene.game.players.get(&player)?.bonuses.iter().map(|&bonus| match bonus {
        Bonus::Opportunity => "+1 if it uses the opportunity".to_owned(),
        Bonus::Camp => "+1 on a journey".to_owned(),
        _ => format!("+1 ({})", roll::source(scene, bonus)),
    });
    held.reduce(|all, next| format!("{all}, {next}"))
}

/// The approaches, then the other moves. While a choice holds the site, only the lead can change.
pub(super) fn controls(scene: &Scene<'_>, site: &Site) -> Vec<Row> {
    if scene.game.site_is_free().is_err() {
        return Row::of([take_lead()]);
    }
    let approaches = APPROACHES.map(|(approach, label)| {
        let call = Call::new("delve").with("approach", approach).with("attempt", site.attempt);
        Button::new(Style::Main, format!("{label} +{approach}"), &call)
    });
    let begun = site.progress.ticks.get() > 0;
    let others = [
        Button::quiet("Locate objective", &Call::new("odds")).filter(|_| begun && !site.found),
        Button::quiet("Aid the leader", &Call::new("aid-ally")).filter(|_| scene.game.leader.is_some()),
        Button::quiet("Aspect + Focus", &Call::new("oracle").with("table", keys::ASPECT_AND_FOCUS)),
        Button::quiet("Escape", &Call::new("escape-depths")),
        take_lead(),
    ];
    [Row::of(approaches), Row::of(others)].concat()
}

pub(super) fn map_button(site: &Site) -> Option<Button> {
    Button::quiet("Map", &Call::new("map").with("id", site.id))
}

pub(super) fn return_button(site: &Site) -> Option<Button> {
    Button::quiet(format!("Return to {}", site.name), &Call::new("site return").with("id", site.id))
}

pub fn list(scene: &Scene<'_>, set_aside: &[Site], page: usize) -> Reply {
    let mut embed = Embed::new("Sites", "");
    if scene.game.site.is_none() && set_aside.is_empty() {
        embed.line("This game has no sites yet. Enter one with `/discover-site`.");
    } else if !set_aside.is_empty() {
        embed.footnote("/site return goes back to one. Each return wears some progress away.");
    }
    let lines = scene.game.site.iter().chain(set_aside.iter().rev()).map(|site| {
        let (name, rank, track) =
            (escape(&site.name), words::capital(site.progress.rank), words::track(site.progress.ticks.get()));
        format!("**{name}** · {}\n{} · {rank}\n{track}\n", standing(scene, site), escape(&site.nature()))
    });
    paged(embed, lines, page, &Call::new("site list"))
}

/// Shows the chances of Locate Your Objective, and asks before it is rolled.
pub fn odds(site: &Site) -> Reply {
    let meanings = [
        ": you find it, and are well placed",
        ": you find it, with a complication",
        ": give up, or fall back to one box at a higher rank",
    ];
    let embed = Embed::new("Look for the objective now?", roll::odds(site.progress, meanings));
    let roll = Call::new("locate-objective").with("attempt", site.attempt);
    Reply::private(embed).row([Button::new(Style::Main, "Roll to locate the objective", &roll), show_site()])
}

pub fn confirm_delete(scene: &Scene<'_>, site: &Site) -> Reply {
    let embed =
        Embed { title: "Delete this site?".to_owned(), footer: "/undo can bring it back.".to_owned(), ..summary(site) };
    confirm(embed, "Yes, delete it", &Call::new("site delete").with("id", site.id).with("owner", scene.actor))
}

pub fn cancelled() -> Reply {
    Reply { replaces: true, ..Reply::private(Embed::new("Cancelled", "Nothing has changed.")) }
}
