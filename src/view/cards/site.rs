//! The site's card and its buttons, and lists of sites.

use strum::VariantArray;

use crate::commands::{Look, Press, RollPress};
use crate::content::{CardKind, keys};
use crate::rules::{Approach, Bonus, Move, Site};
use crate::values::{Fingerprint, PlayerId};
use crate::view::Scene;
use crate::view::controls::paging::{confirm, paged, show_site, take_lead};
use crate::view::narration::roll;
use crate::view::reply::escape::escape;
use crate::view::reply::message::{Button, ControlRow, Embed, Reply, Style, Tone};
use crate::view::reply::phrases;

pub const APPROACHES: [(Approach, &str); 3] =
    [(Approach::Edge, "With haste"), (Approach::Shadow, "With stealth"), (Approach::Wits, "With observation")];

pub fn standing(scene: &Scene<'_>, site: &Site) -> &'static str {
    match scene.game.site.as_ref().is_some_and(|active| active.id == site.id) {
        true => "Active",
        false if site.found => "Completed",
        false => "Set aside",
    }
}

/// The name is a heading and not the title, which is kept for a roll's outcome.
pub fn summary(site: &Site) -> Embed {
    let mut embed = Embed { tone: Some(Tone::Site), ..Embed::default() };
    embed.line(format!("### {}", escape(&site.name)));
    embed.line(format!("{} · {}", escape(&site.nature()), phrases::pace(site.progress.rank, "area")));
    match (&site.objective, site.found) {
        (Some(objective), false) => embed.line(format!("Objective: {}", escape(objective))),
        (Some(objective), true) => embed.line(format!("Objective found: {}", escape(objective))),
        (None, true) => embed.line("Objective found"),
        (None, false) => {}
    }
    embed.line(phrases::track(site.progress.ticks.get()));
    embed
}

pub fn card(scene: &Scene<'_>, site: &Site) -> Embed {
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
    for &kind in CardKind::VARIANTS {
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

pub fn bonuses(scene: &Scene<'_>, player: PlayerId) -> Option<String> {
    let held = scene.game.players.get(&player)?.bonuses.iter().map(|&bonus| match bonus {
        Bonus::Opportunity => "+1 if it uses the opportunity".to_owned(),
        Bonus::Camp => "+1 on a journey".to_owned(),
        _ => format!("+1 ({})", roll::source(scene, bonus)),
    });
    held.reduce(|all, next| format!("{all}, {next}"))
}

/// The approaches, then the other moves. While a choice holds the site, only the lead can change.
pub fn controls(scene: &Scene<'_>, site: &Site) -> Vec<ControlRow> {
    if scene.game.site_is_free().is_err() {
        return ControlRow::of([take_lead()]);
    }
    let approaches = APPROACHES.map(|(approach, label)| {
        let press = RollPress { approach: Some(approach), ..RollPress::new(Move::DelveTheDepths) };
        Button::new(Style::Main, format!("{label} +{approach}"), roll::once(scene, press))
    });
    let begun = site.progress.ticks.get() > 0;
    let others = [
        Button::quiet("Locate objective", Look::Odds { track: None }).when(begun && !site.found),
        Button::quiet("Aid the leader", Press::Roll(Move::AidYourAlly.into())).when(scene.game.leader.is_some()),
        Some(Button::quiet("Aspect + Focus", Look::Oracle(Fingerprint::of(keys::ASPECT_AND_FOCUS)))),
        Some(Button::quiet("Escape", Press::Roll(Move::EscapeTheDepths.into()))),
        Some(take_lead()),
    ];
    [ControlRow::of(approaches), ControlRow::of(others)].concat()
}

pub fn map_button(site: &Site) -> Button {
    Button::quiet("Map", Look::Map { site: Some(site.id), part: None })
}

pub fn return_button(site: &Site) -> Button {
    Button::quiet(format!("Return to {}", site.name), Press::Return(site.id))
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
            (escape(&site.name), phrases::capital(site.progress.rank), phrases::track(site.progress.ticks.get()));
        format!("**{name}** · {}\n{} · {rank}\n{track}\n", standing(scene, site), escape(&site.nature()))
    });
    paged(embed, lines, page, Look::Sites { page: 0 })
}

/// Shows the chances of Locate Your Objective, and asks before it is rolled.
pub fn odds(site: &Site) -> Reply {
    let meanings = [
        ": you find it, and are well placed",
        ": you find it, with a complication",
        ": give up, or fall back to one box at a higher rank",
    ];
    let embed = Embed::new("Look for the objective now?", roll::odds(site.progress, meanings));
    let roll = Press::Roll(Move::LocateYourObjective.into()).at_attempt(site.attempt);
    Reply::private(embed).row([Button::new(Style::Main, "Roll to locate the objective", roll), show_site()])
}

pub fn confirm_delete(scene: &Scene<'_>, site: &Site) -> Reply {
    let embed =
        Embed { title: "Delete this site?".to_owned(), footer: "/undo can bring it back.".to_owned(), ..summary(site) };
    confirm(embed, "Yes, delete it", Press::DeleteSite(site.id).only_for(scene.actor))
}

pub fn cancelled() -> Reply {
    Reply::private(Embed::new("Cancelled", "Nothing has changed."))
}
