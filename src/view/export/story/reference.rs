//! What stands before and after the journal's chapters: the cast, the truths, the lore, and where things stand.

use super::{Block, Chapter, Markdown};
use crate::i18n::{all_of, t};
use crate::rules::{Approach, Campaign, Character, Game, JournalEvent, LoreEntry, LoreKind, Player};
use crate::view::cards::{asset, scene, sheet, site};
use crate::view::export::markdown::escape;
use crate::view::journal::sentence;
use crate::view::phrases::plain_track;

pub fn before(campaign: &Campaign) -> Vec<Block<'_>> {
    let mut blocks = chapter(t!(export_cast), cast(campaign));
    let truths = campaign.lore.iter().filter(|entry| entry.kind == LoreKind::Truth);
    blocks.extend(chapter(t!(export_truths), truths.map(lore_entry).collect()));
    blocks
}

pub fn after(campaign: &Campaign) -> Vec<Block<'_>> {
    let mut blocks = Vec::new();
    blocks.extend(campaign.journal.is_empty().then(|| Block::Notes(vec![t!(export_empty)])));
    blocks.extend(chapter(t!(lore_list_title), lore(campaign)));
    blocks.extend(chapter(t!(export_status), status(campaign)));
    blocks
}

/// Nothing, if there is nothing to put in it.
fn chapter(title: String, mut blocks: Vec<Block<'_>>) -> Vec<Block<'_>> {
    if !blocks.is_empty() {
        blocks.insert(0, Block::Chapter(Chapter::unnumbered(title)));
    }
    blocks
}

fn profile<'a>(name: &str, caption: Option<String>, text: Option<&'a str>, facts: Vec<Markdown>) -> Block<'a> {
    Block::Profile { name: name.to_owned(), caption, text, facts }
}

/// The characters, the players whose sheets are on paper, and the dead.
fn cast(Campaign { game, journal, .. }: &Campaign) -> Vec<Block<'_>> {
    let living = game.players.values().filter_map(|player| match &player.character {
        Some(sheet) => Some(character(game, player, sheet)),
        None => (!player.guest).then(|| profile(&player.name, None, None, Vec::new())),
    });
    let dead = journal.iter().flat_map(|entry| {
        entry.deeds.iter().filter_map(move |event| {
            let JournalEvent::Perished(lost) = event else { return None };
            Some(profile(&lost.name, Some(t!(export_lost, date = sentence::date(entry))), None, Vec::new()))
        })
    });
    living.chain(dead).collect()
}

fn character<'a>(game: &Game, player: &Player, sheet: &'a Character) -> Block<'a> {
    let [edge, heart, iron, shadow, wits] = Approach::STATS.map(|stat| sheet.rating(stat).unwrap_or_default());
    let Character { momentum, health, spirit, xp, .. } = sheet;
    let mut facts = vec![
        t!(export_stats, edge, heart, iron, shadow, wits),
        t!(export_meters, momentum, health, spirit, supply = game.supply, xp),
    ];
    facts.extend(sheet::debilities(sheet));
    if !sheet.bond_names.is_empty() {
        facts.push(t!(export_bonds, names = all_of(sheet.bond_names.iter().map(|name| escape(name)))));
    }
    if !sheet.assets.is_empty() {
        let assets = sheet.assets.iter().map(|held| format!("{} {}", escape(&held.name), asset::marks(held)));
        facts.push(t!(export_assets, names = all_of(assets)));
    }
    facts.extend(sheet.gear.as_ref().map(|gear| t!(export_gear, gear = escape(gear))));
    profile(&sheet.name, Some(t!(export_played_by, player = player.name)), sheet.description.as_deref(), facts)
}

fn lore_entry(entry: &LoreEntry) -> Block<'_> {
    profile(&entry.name, None, entry.text.as_deref(), Vec::new())
}

/// By kind, and then by name.
fn lore(campaign: &Campaign) -> Vec<Block<'_>> {
    let mut entries: Vec<&LoreEntry> = campaign.lore.iter().filter(|entry| entry.kind != LoreKind::Truth).collect();
    entries.sort_by_cached_key(|entry| (entry.kind, entry.name.to_lowercase()));
    let (mut blocks, mut last_kind) = (Vec::new(), None);
    for entry in entries {
        if last_kind.replace(entry.kind) != last_kind {
            let text = t!(lore_list_of_kind, kind = entry.kind);
            blocks.push(Block::Heading { number: None, text, is_inner: false });
        }
        blocks.push(lore_entry(entry));
    }
    blocks
}

fn status(campaign: &Campaign) -> Vec<Block<'_>> {
    let mut blocks = Vec::new();
    for track in campaign.game.tracks.values() {
        let caption = t!(export_track_caption, rank = track.progress.rank, track_kind = track.kind());
        let progress = scene::with_countdown(plain_track(track.progress.ticks.get()), track);
        blocks.push(profile(&track.name, Some(caption), None, vec![progress]));
    }
    for threat in campaign.game.threats.values() {
        let menace = t!(export_menace, menace = threat.menace);
        blocks.push(profile(&threat.name, Some(t!(export_threat_caption)), None, vec![menace]));
    }
    let mut sites: Vec<_> = campaign.all_sites().collect();
    sites.sort_by_key(|site| site.id);
    for site in sites {
        let mut facts = vec![plain_track(site.progress.ticks.get())];
        facts.extend(site.found.then(|| t!(site_card_found)));
        let denizens = site.denizens.iter();
        facts.extend(denizens.map(|(&slot, name)| format!("{} ({})", escape(name), site::denizen_frequency(slot))));
        let caption = t!(export_site_caption, nature = site.nature(), rank = site.progress.rank);
        blocks.push(profile(&site.name, Some(caption), None, facts));
    }
    blocks
}
