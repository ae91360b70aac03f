//! Reads Datasworn JSON, the format of the official text and of much homebrew.

mod ability;
mod markup;
mod rows;
mod schema;
mod terms;

use serde_json::{Value, json};

use self::markup::prose;
pub(super) use self::markup::{key, plain};
pub(super) use self::schema::MAX_IDS;
use self::schema::{Collection, Named, Package, Sourced};
use self::terms::Terms;
pub(super) use self::terms::is_noncommercial;
use super::pack::deserialize_any_case;
use super::{
    Ability, AssetText, Card, CardKind, Foe, MeterText, MoveText, Pack, RarityText, ReadySite, Row, Source, Truth,
    TruthTopic, Use, Words, is_named_health,
};
use crate::i18n::{Message, message, t};
use crate::text_file::FileError;
use crate::values::{Key, Name, Phrase, replace_between, slug};

/// The most bytes of tables that are inserted into the text of one move or ability.
const MAX_TABLE_BYTES_IN_TEXT: usize = 20_000;
/// The most bytes of tables that are inserted into all the texts of one pack.
const MAX_TABLE_BYTES_IN_PACK: usize = 1 << 20;

/// How many of the collections that a collection replaces are followed, and the longest id of one. Every entry copies them.
const MAX_REPLACED_COLLECTIONS: usize = 4;
const MAX_REPLACED_ID: usize = 100;

/// Reads a homebrew file. `stem` is its name without the extension, which is used if it has no title.
pub(super) fn read(value: Value, version: &str, stem: &str, purpose: Use) -> Result<Pack, FileError> {
    if !matches!(version.split('.').collect::<Vec<_>>()[..], ["0", "1" | "2", ..]) {
        return Err(t!(pack_datasworn_version, version).into());
    }
    let package: Package = deserialize_any_case(value)?;
    let source = Source::homebrew(package.title.as_deref(), stem);
    Ok(convert(package, source, purpose))
}

/// Reads one entry that is kept in a file of its own, as Iron Vault allows. `section` is `oracles` or `assets`.
pub(super) fn read_entry(section: &str, entry: Value, stem: &str, purpose: Use) -> Result<Pack, FileError> {
    let own = slug(entry["name"].as_str().unwrap_or(stem));
    let package = json!({"_id": "vault", section: {slug(stem): {"name": "", "contents": {own: entry}}}});
    read(package, "0.1", stem, purpose)
}

/// Reads an official file, whose hash has been checked. It skips the normalisation of keys, to keep the start quick.
pub(super) fn read_official(bytes: &[u8], purpose: Use) -> Result<Pack, FileError> {
    let pack = convert(serde_json::from_slice(bytes)?, Source::Official, purpose);
    pack.left_out.first().cloned().map_or(Ok(pack), Err)
}

/// An entry whose licence allows it to be loaded, with what it inherits from its collections.
struct Entry<T> {
    key: String,
    /// The names of the collections that contain it.
    group: String,
    source: Source,
    /// The keys of the entries that it replaces.
    replaces: Vec<String>,
    entry: T,
}

/// What an entry inherits from its package and collections. The strings are clipped, because every entry copies them.
#[derive(Clone)]
struct Inherited {
    /// The prefix of the id of an entry that has no `_id`.
    id: Key,
    group: String,
    terms: Terms,
    /// The ids of the collections that this one replaces, with the type of their entries.
    replaces: Vec<String>,
}

impl Inherited {
    /// What the tables inside a loaded entry inherit from it.
    fn entry(key: &str, name: &str, source: &Source) -> Self {
        let terms = Terms { source: source.clone(), noncommercial: false };
        Self { id: Key::clipped(key), group: Name::clipped(name).to_string(), terms, replaces: Vec::new() }
    }

    /// The ids of what has the key `own` in the collections that this one replaces.
    fn counterparts(&self, own: &str) -> impl Iterator<Item = String> {
        self.replaces.iter().map(move |id| format!("{id}/{own}")).filter(|id| id.len() <= MAX_REPLACED_ID)
    }
}

struct Converter {
    purpose: Use,
    top: Inherited,
    /// How many more bytes of tables may be shown in texts.
    bytes_left: usize,
    pack: Pack,
}

fn convert(package: Package, source: Source, purpose: Use) -> Pack {
    let pack = Pack { title: source.pack().unwrap_or_default().to_owned(), ..Pack::default() };
    let credit = schema::Credit { license: package.license, authors: package.authors };
    let terms = Terms { source, noncommercial: false }.under(Some(&credit));
    let top = Inherited { id: Key::clipped(&package.id), group: String::new(), terms, replaces: Vec::new() };
    let mut converter = Converter { purpose, top, bytes_left: MAX_TABLE_BYTES_IN_PACK, pack };
    for found in converter.nested("oracle_rollable", package.oracles) {
        converter.table(found);
    }
    for (own, truth) in package.truths {
        converter.truth(&own, truth);
    }
    for (kind, cards) in [(CardKind::Theme, package.site_themes), (CardKind::Domain, package.site_domains)] {
        for found in converter.flat(cards) {
            let added = converter.card(kind, found);
            converter.pack.left_out.extend(added.err());
        }
    }
    converter.nested("move", package.moves).into_iter().for_each(|found| converter.add_move(found));
    converter.nested("asset", package.assets).into_iter().for_each(|found| converter.asset(found));
    for Entry { key, source, entry, .. } in converter.nested("npc", package.npcs) {
        let [features, drives, tactics] =
            [entry.features, entry.drives, entry.tactics].map(|list| list.iter().map(|item| plain(item)).collect());
        let (name, rank, description) = (plain(&entry.name), entry.rank, prose(&entry.description));
        converter.pack.foes.insert(key, Foe { name, rank, features, drives, tactics, description, source });
    }
    converter.flat(package.delve_sites).into_iter().for_each(|found| converter.site(found));
    for Entry { key: own, source, entry, .. } in converter.flat(package.rarities) {
        let (name, asset, description) = (plain(&entry.name), key(&entry.asset), prose(&entry.description));
        converter.pack.rarities.insert(own, RarityText { name, asset, cost: entry.xp_cost, description, source });
    }
    correct_typos(&mut converter.pack);
    converter.pack
}

/// The keys of the entries that this one replaces: those that it names, or else its `counterparts` in the collections that
/// its own replaces. The books' own entries replace nothing.
fn replaced(own: &str, entry: &impl Sourced, counterparts: impl Iterator<Item = String>) -> Vec<String> {
    let named = entry.replaces().iter().take(MAX_IDS).cloned();
    let ids =
        named.chain(counterparts.filter(|_| entry.replaces().is_empty())).filter(|_| own.starts_with("homebrew/"));
    ids.map(|id| key(&id)).filter(|original| original != own).collect()
}

impl Converter {
    fn flat<T: Sourced>(&mut self, entries: Named<T>) -> Vec<Entry<T>> {
        self.licensed(entries, &self.top.clone())
    }

    fn nested<T: Sourced>(&mut self, kind: &str, collections: Named<Collection<T>>) -> Vec<Entry<T>> {
        let top = Inherited { id: Key::clipped(&format!("{kind}:{}", self.top.id)), ..self.top.clone() };
        let (mut waiting, mut found) = (vec![(top, collections)], Vec::new());
        while let Some((outer, collections)) = waiting.pop() {
            for (own, collection) in collections {
                let name = plain(&collection.name);
                let name = name.strip_suffix(" Oracles").unwrap_or(&name);
                let group = if outer.group.is_empty() { name.to_owned() } else { format!("{}: {name}", outer.group) };
                let named = collection.replaces().iter().filter(|id| id.len() <= MAX_REPLACED_ID);
                let named = named.filter_map(|id| Some(format!("{kind}:{}", id.split_once(':')?.1)));
                let inherited = Inherited {
                    replaces: named.chain(outer.counterparts(&own)).take(MAX_REPLACED_COLLECTIONS).collect(),
                    id: Key::clipped(&format!("{}/{own}", outer.id)),
                    group: group.chars().take(Phrase::MAX).collect(),
                    terms: outer.terms.under(collection.credit()),
                };
                found.extend(self.licensed(collection.contents.unwrap_or_default(), &inherited));
                waiting.extend(collection.collections.map(|inner| (inherited, inner)));
            }
        }
        found
    }

    /// Keeps the entries whose licence allows them to be loaded. An entry with no licence of its own inherits one.
    fn licensed<T: Sourced>(&mut self, entries: Named<T>, inherited: &Inherited) -> Vec<Entry<T>> {
        let mut found = Vec::new();
        for (own, entry) in entries {
            let Terms { source, noncommercial } = inherited.terms.under(entry.credit());
            if noncommercial && self.purpose != Use::Noncommercial {
                self.pack.withheld += 1;
                continue;
            }
            let key = entry.id().map_or_else(|| key(&format!("{}/{own}", inherited.id)), key);
            let replaces = replaced(&key, &entry, inherited.counterparts(&own));
            if !T::MAY_REPLACE && !replaces.is_empty() {
                self.pack.left_out.push(t!(pack_replaces_unsupported, key).into());
            }
            found.push(Entry { key, group: inherited.group.clone(), source, replaces, entry });
        }
        found
    }

    fn table(&mut self, Entry { key, group, source, replaces, entry }: Entry<schema::Table>) {
        let added = rows::table(key.clone(), group, entry, source).and_then(|table| self.pack.add_table(table));
        if let Err(fault) = added {
            return self.pack.left_out.push(fault);
        }
        for original in replaces {
            self.pack.replace_table(original, &key);
        }
    }

    /// Adds the tables that are inside another entry, and gives their keys.
    fn embedded(&mut self, tables: Option<Named<schema::Table>>, inherited: &Inherited) -> Vec<String> {
        let mut keys = Vec::new();
        for found in self.licensed(tables.unwrap_or_default(), inherited) {
            keys.push(found.key.clone());
            self.table(found);
        }
        keys
    }

    /// The official truths replace the built-in ones. Of another setting's truths, only the tables are kept.
    fn truth(&mut self, own: &str, truth: schema::Truth) {
        let (terms, name) = (self.top.terms.under(truth.credit.as_ref()), plain(&truth.name));
        if terms.source == Source::Official && (!terms.noncommercial || self.purpose == Use::Noncommercial) {
            let answer = |(index, option): (usize, &schema::TruthOption)| {
                let (text, quest) = (plain(option.description.as_ref()?), plain(option.quest_starter.as_ref()?));
                Some(Truth { key: index.to_string(), summary: None, text, quest, vow: None })
            };
            let answers = truth.options.iter().enumerate().filter_map(answer).collect();
            self.pack.truths.insert(own.to_owned(), TruthTopic { name: name.clone(), answers });
        }
        let id = Key::clipped(&format!("{}/{own}", self.top.id));
        for (index, option) in truth.options.into_iter().enumerate() {
            let inherited = Inherited::entry(&format!("{id}.{index}"), &name, &terms.source);
            self.embedded(option.oracles, &Inherited { terms: terms.clone(), ..inherited });
        }
    }

    /// Replaces the table directives in `markdown` with the tables. `columns` are the keys of the entry's own tables.
    fn with_tables(&mut self, markdown: &str, columns: &[String]) -> String {
        let mut bytes_left = MAX_TABLE_BYTES_IN_TEXT;
        replace_between(markdown, "{{", "}}", |inside| {
            let (directive, id) = inside.split_once('>').unwrap_or((inside, ""));
            let (named, mut shown) = ([key(id)], String::new());
            let keys = match directive {
                "table_columns" => columns,
                "table" => &named,
                _ => &[],
            };
            for key in keys {
                if bytes_left == 0 || self.bytes_left == 0 {
                    break;
                }
                let listed = match self.pack.tables.get(key) {
                    Some(table) if directive == "table" => markup::listed(table),
                    Some(table) => format!("**{}**\n{}\n", table.name, markup::listed(table)),
                    None => String::new(),
                };
                let spent = listed.len().max(1);
                (bytes_left, self.bytes_left) =
                    (bytes_left.saturating_sub(spent), self.bytes_left.saturating_sub(spent));
                shown += &listed;
            }
            shown
        })
    }

    fn card(&mut self, kind: CardKind, found: Entry<schema::Card>) -> Result<(), FileError> {
        let Entry { key: own, source, entry, .. } = found;
        let name = plain(&entry.name);
        let read = |list: Message, rows| {
            rows::rows(rows, &own)
                .map_err(|cause| FileError::at(t!(pack_place, kind, name), FileError::at(list.text(), cause)))
        };
        let features = read(message!(pack_place_features), entry.features)?;
        let dangers = read(message!(pack_place_dangers), entry.dangers)?;
        let (summary, places) = (plain(&entry.summary.unwrap_or_default()), entry.name_oracle.as_deref().map(key));
        let (denizens, tables) = (Vec::new(), Vec::new());
        self.pack.add_card(Card { kind, key: own, name, summary, features, dangers, places, denizens, source, tables })
    }

    fn add_move(&mut self, Entry { key: own, source, replaces, entry, .. }: Entry<schema::Move>) {
        for original in replaces {
            self.pack.replaced_moves.insert(original, own.clone());
        }
        let name = plain(&entry.name);
        let columns = self.embedded(entry.oracles, &Inherited::entry(&own, &name, &source));
        let text = self.with_tables(&entry.text, &columns);
        let outcome = |name: &str| Some(prose(&entry.outcomes.as_ref()?.get(name)?.text));
        let (strong, weak, miss) = (outcome("strong_hit"), outcome("weak_hit"), outcome("miss"));
        let stats = match entry.roll_type.as_str() {
            Some("action_roll") => MoveText::known_stats(ability::stats(&entry.trigger)),
            _ => Vec::new(),
        };
        let (outcomes_start, includes_outcomes) = (None, false);
        let mut entry = MoveText { name, text, outcomes_start, includes_outcomes, stats, strong, weak, miss, source };
        entry.detect_outcomes();
        self.pack.moves.insert(own, entry);
    }

    fn asset(&mut self, Entry { key, group, source, mut entry, .. }: Entry<schema::Asset>) {
        for (index, ability) in entry.abilities.iter_mut().enumerate() {
            if ability.oracles.is_some() {
                let inherited = Inherited::entry(&format!("{key}.{index}"), &entry.name, &source);
                let columns = self.embedded(ability.oracles.take(), &inherited);
                ability.text = self.with_tables(&ability.text, &columns);
            }
        }
        let ability = |ability: schema::Ability| Ability {
            name: ability.name.as_deref().map(plain),
            moves: ability::enhanced(&ability),
            text: prose(&ability.text),
            marked: ability.enabled,
        };
        let meter =
            entry.controls.unwrap_or_default().into_iter().find(|(_, control)| control.field_type == "condition_meter");
        let meter = meter.map(|(own, control)| MeterText {
            is_health: is_named_health(control.label.as_ref().unwrap_or(&own)),
            name: plain(&control.label.unwrap_or(own)),
            value: control.value.as_i64().and_then(|value| value.try_into().ok()).unwrap_or_default(),
            most: control.max.unwrap_or_default(),
        });
        let (name, category, requirement) =
            (plain(&entry.name), plain(&entry.category.unwrap_or(group)), entry.requirement.as_deref().map(prose));
        // The game's own assets have rules in the built-in table.
        if key.starts_with("homebrew/")
            && let Some(asset_rules) = ability::asset_rules(&category, &entry.abilities)
        {
            self.pack.asset_rules.insert(key.clone(), asset_rules);
        }
        let (abilities, category) = (entry.abilities.into_iter().map(ability).collect(), Words::FromFile(category));
        self.pack.assets.insert(key, AssetText { name, category, requirement, abilities, meter, source });
    }

    fn site(&mut self, Entry { key: own, source, entry, .. }: Entry<schema::Site>) {
        let (mut themes, mut domains) = (vec![key(&entry.theme)], vec![key(&entry.domain)]);
        if let Some(extra) = &entry.extra_card {
            if extra.starts_with("delve_site_theme") { &mut themes } else { &mut domains }.push(key(extra));
        }
        let denizen = |denizen: &schema::Denizen| {
            // A foe may be in another package, and then its name is made from its key.
            let foe = denizen.npc.as_deref().map(key).map(|foe| match self.pack.foes.get(&foe) {
                Some(foe) => Name::clipped(&foe.name).to_string(),
                None => crate::values::title_case(foe.rsplit(['/', '.']).next().unwrap_or(&foe)),
            });
            Some((denizen.roll.min.into(), denizen.name.as_deref().map(plain).or(foe)?))
        };
        let (denizens, description) = (entry.denizens.iter().filter_map(denizen).collect(), prose(&entry.description));
        let (name, rank) = (plain(&entry.name), entry.rank);
        self.pack.sites.insert(own, ReadySite { name, rank, description, themes, domains, denizens, source });
    }
}

/// Corrects three typos in the pinned official text, and in any copy of it.
fn correct_typos(pack: &mut Pack) {
    if let Some(card) = pack.domains.get_mut("icereach") {
        if let Some(Row { text: Words::FromFile(text), .. }) = card.features.iter_mut().find(|row| row.first == 85)
            && text.ends_with(" or")
        {
            text.push_str(" outpost");
        }
        card.tables = card.as_tables();
    }
    for (key, meter) in [("face_a_setback", "momentum"), ("forsake_your_vow", "spirit")] {
        let own = pack.replaced_moves.get(key).map_or(key, String::as_str);
        if let Some(text) = pack.moves.get_mut(own) {
            text.text = text.text.replace(&format!(" _{meter}"), &format!(" -{meter}"));
        }
    }
}
