//! The Markdown export: the game as a story, with the front matter and callouts that Obsidian shows.

use super::markdown::text;
use super::story::Story;
use crate::rules::{Approach, Campaign, JournalEvent, TrackKind};
use crate::view::cards::help::CREDIT;
use crate::view::cards::{asset, denizen};
use crate::view::reply::phrases;

pub fn title(campaign: &Campaign) -> &str {
    let latest = campaign.game.site.as_ref().or(campaign.sites.iter().max_by_key(|site| site.attempt));
    latest.map_or("A delve", |site| &site.name)
}

pub fn write(campaign: &Campaign) -> String {
    let first_vow = campaign.journal.iter().flat_map(|entry| &entry.deeds).find_map(|deed| match deed {
        JournalEvent::TrackBegun { kind: TrackKind::Vow, name, .. } => Some(&**name),
        _ => None,
    });
    let title = first_vow
        .unwrap_or(if campaign.all_sites().count() == 1 { title(campaign) } else { "A journal of delves" })
        .to_owned();
    // A JSON string is a YAML string too.
    let mut blocks = vec![
        format!("---\ntitle: {}\ntags: [ironsworn, delve]\n---", serde_json::Value::from(title.as_str())),
        format!("# {}", text(&title)),
    ];
    blocks.extend(Story::blocks(campaign));
    if campaign.journal.is_empty() {
        blocks.push("Nothing has happened yet.".to_owned());
    }
    standing(campaign, &mut blocks);
    blocks.push(format!("---\n\n*Kept by delvebot. {CREDIT}*\n"));
    blocks.join("\n\n")
}

fn standing(campaign: &Campaign, blocks: &mut Vec<String>) {
    let game = &campaign.game;
    if campaign.all_sites().next().is_some() || !game.tracks.is_empty() || !game.threats.is_empty() {
        blocks.push("## Where things stand".to_owned());
    }
    for site in campaign.all_sites() {
        let state = if site.found { ", objective found" } else { "" };
        let mut lines = vec![format!(
            "**{}** ({}, {}{state}): {}",
            text(&site.name),
            text(&site.nature()),
            site.progress.rank,
            phrases::plain_track(site.progress.ticks.get())
        )];
        lines.extend(
            site.denizens.iter().map(|(&slot, name)| format!("- {} ({})", text(name), denizen::frequency(slot))),
        );
        blocks.push(lines.join("\n"));
    }
    for track in game.tracks.values() {
        blocks.push(format!(
            "**{}** ({} {}): {}",
            text(&track.name),
            track.progress.rank,
            track.kind(),
            phrases::plain_track(track.progress.ticks.get())
        ));
    }
    blocks.extend(
        game.threats
            .values()
            .map(|threat| format!("**{}** (threat): {} of 10 menace", text(&threat.name), threat.menace)),
    );
    if !game.party().is_empty() {
        blocks.push("## The characters".to_owned());
    }
    for (player, sheet) in game.players.values().filter_map(|player| Some((player, player.character.as_ref()?))) {
        let stats = Approach::STATS.map(|stat| format!("{stat} {}", sheet.rating(stat).unwrap_or_default()));
        let mut lines = vec![
            format!("**{}**, played by {}", text(&sheet.name), text(&player.name)),
            format!("- {}", phrases::capital(stats.join(", "))),
            format!(
                "- Momentum {}, health {}, spirit {}, supply {}, experience {}",
                sheet.momentum, sheet.health, sheet.spirit, game.supply, sheet.xp
            ),
        ];
        lines.extend(
            (!sheet.debilities.is_empty())
                .then(|| format!("- {}", phrases::capital(phrases::list(&sheet.debilities, "and")))),
        );
        if !sheet.bond_names.is_empty() {
            lines.push(format!("- Bonds: {}", phrases::list(sheet.bond_names.iter().map(|name| text(name)), "and")));
        }
        if !sheet.assets.is_empty() {
            lines.push(format!(
                "- Assets: {}",
                phrases::list(
                    sheet.assets.iter().map(|held| format!("{} {}", text(&held.name), asset::marks(held))),
                    "and"
                )
            ));
        }
        blocks.push(lines.join("\n"));
    }
}
