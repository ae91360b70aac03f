//! The Markdown export: the game as a story, with the front matter and callouts that Obsidian shows.

use super::story::Story;
use crate::i18n::{all_of, t};
use crate::rules::{Approach, Campaign, Character, Game, JournalEvent, TrackKind};
use crate::values::PlayerId;
use crate::view::cards::{asset, scene, sheet, site};
use crate::view::reply::{escape as discord, phrases};

/// The name of the active site, or else of the one that was played last.
pub fn latest_site_name(campaign: &Campaign) -> Option<&str> {
    let latest = campaign.game.site.as_ref().or(campaign.sites.iter().max_by_key(|site| site.attempt));
    latest.map(|site| &*site.name)
}

pub fn write(campaign: &Campaign) -> String {
    let first_vow = campaign.journal.iter().flat_map(|entry| &entry.deeds).find_map(|event| match event {
        JournalEvent::TrackBegun { kind: TrackKind::Vow, name, .. } => Some(&**name),
        _ => None,
    });
    let only_site = latest_site_name(campaign).filter(|_| campaign.all_sites().count() == 1);
    let title = first_vow.or(only_site).map_or_else(|| t!(export_default_title), str::to_owned);
    // A JSON string is a YAML string too.
    let mut blocks = vec![
        format!("---\ntitle: {}\ntags: [ironsworn, delve]\n---", serde_json::Value::from(title.as_str())),
        format!("# {}", escape(&title)),
    ];
    blocks.extend(Story::blocks(campaign));
    if campaign.journal.is_empty() {
        blocks.push(t!(export_empty));
    }
    add_status(campaign, &mut blocks);
    blocks.push(format!("---\n\n*{}*\n", t!(export_credit)));
    blocks.join("\n\n")
}

fn add_status(campaign: &Campaign, blocks: &mut Vec<String>) {
    let game = &campaign.game;
    if campaign.all_sites().next().is_some() || !game.tracks.is_empty() || !game.threats.is_empty() {
        blocks.push(format!("## {}", t!(export_status)));
    }
    for site in campaign.all_sites() {
        let (name, nature, track) =
            (escape(&site.name), escape(&site.nature()), phrases::plain_track(site.progress.ticks.get()));
        let mut lines = vec![t!(export_site, found = site.found, name, nature, rank = site.progress.rank, track)];
        lines.extend(
            site.denizens.iter().map(|(&slot, name)| format!("- {} ({})", escape(name), site::denizen_frequency(slot))),
        );
        blocks.push(lines.join("\n"));
    }
    for track in game.tracks.values() {
        let (name, progress, track_kind) = (escape(&track.name), track.progress, track.kind());
        let track = scene::with_countdown(phrases::plain_track(progress.ticks.get()), track);
        blocks.push(t!(export_track, name, rank = progress.rank, track_kind, track));
    }
    for threat in game.threats.values() {
        blocks.push(t!(export_threat, name = escape(&threat.name), menace = threat.menace));
    }
    if !game.party().is_empty() {
        blocks.push(format!("## {}", t!(export_characters)));
    }
    for (player, sheet) in game.players.values().filter_map(|player| Some((player, player.character.as_ref()?))) {
        let [edge, heart, iron, shadow, wits] = Approach::STATS.map(|stat| sheet.rating(stat).unwrap_or_default());
        let Character { momentum, health, spirit, xp, .. } = &**sheet;
        let mut lines = vec![
            t!(export_character, name = escape(&sheet.name), player = escape(&player.name)),
            t!(export_stats, edge, heart, iron, shadow, wits),
            t!(export_meters, momentum, health, spirit, supply = game.supply, xp),
        ];
        lines.extend(sheet::debilities(sheet));
        if !sheet.bond_names.is_empty() {
            lines.push(t!(export_bonds, names = all_of(sheet.bond_names.iter().map(|name| escape(name)))));
        }
        if !sheet.assets.is_empty() {
            let assets = sheet.assets.iter().map(|held| format!("{} {}", escape(&held.name), asset::marks(held)));
            lines.push(t!(export_assets, names = all_of(assets)));
        }
        blocks.push(lines.join("\n- "));
    }
}

/// Spells out Discord's codes for a mention or an emoji, which mean nothing outside it.
pub fn with_names(words: &str, game: &Game) -> String {
    let mut parts = words.split('<');
    let mut named = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.split_once('>').and_then(|(code, rest)| Some((name_of(code, game)?, rest))) {
            Some((name, rest)) => named.extend([&name, rest]),
            None => named.extend(["<", part]),
        }
    }
    named
}

/// `@12` is a player, and `:axe:34` or `a:axe:34` an emoji.
fn name_of(code: &str, game: &Game) -> Option<String> {
    if let Some(id) = code.strip_prefix('@') {
        let player = game.players.get(&PlayerId(id.trim_start_matches('!').parse().ok()?));
        return Some(format!("@{}", player.map_or("someone", |player| player.known_as())));
    }
    let (name, id) = code.trim_start_matches('a').strip_prefix(':')?.split_once(':')?;
    id.parse::<u64>().is_ok().then(|| format!(":{name}:"))
}

/// Escapes text for the file. Obsidian gives meaning to more marks than Discord does: tags, maths, highlights, comments and block ids.
pub fn escape(raw: &str) -> String {
    let mut escaped = String::new();
    let base = discord::escape(raw);
    let mut in_link = false;
    let mut last = ' ';
    for character in base.strip_prefix('\\').filter(|rest| rest.starts_with('#')).unwrap_or(&base).chars() {
        // Discord's escaping leaves a bare bracket only around a URL, where a backslash would stay.
        in_link = (in_link || (character == '<' && last != '\\')) && character != '>';
        if "#$=%^".contains(character) && !in_link {
            escaped.push('\\');
        }
        escaped.push(character);
        last = character;
    }
    escaped
}
