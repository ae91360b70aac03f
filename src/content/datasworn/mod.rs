//! Reads Datasworn JSON, the format of the official text and of much homebrew.

mod ability;
mod errata;
mod markup;
mod rows;
mod shape;
mod terms;

use serde_json::Value;

use self::markup::{key, plain, prose};
use self::shape::{Collection, MOST_IDS, Named, Package, Sourced};
use self::terms::Terms;
use super::pack::shaped;
use super::{
    Ability, AssetText, Card, CardKind, Credit, Foe, MeterText, MoveText, Pack, PackError, RarityText, ReadySite,
    Source, Use,
};
use crate::values::{Key, Name, Phrase};

/// A move's or an ability's text may show tables. Past this length it shows no more of them.
const LONGEST_TEXT: usize = 20_000;
/// The same, for all the texts of one pack.
const MOST_SHOWN: usize = 1 << 20;

/// A file that nobody has vouched for. `stem` names a pack that does not name itself.
pub(super) fn read(value: Value, version: &str, stem: &str, purpose: Use) -> Result<Pack, PackError> {
    if !matches!(version.split('.').collect::<Vec<_>>()[..], ["0", "1" | "2", ..]) {
        let cause = format!("it is version {version}, and only 0.1 and 0.2 can be read");
        return Err(PackError::new("datasworn_version", cause));
    }
    let package: Package = shaped(value)?;
    let credit = Credit::of_pack(package.title.as_deref(), stem);
    Ok(convert(package, Source::Homebrew(credit.into()), purpose))
}

/// A file whose hash is known, which is read directly to keep the start quick and small.
pub(super) fn read_official(bytes: &[u8], purpose: Use) -> Result<Pack, PackError> {
    let pack = convert(serde_json::from_slice(bytes)?, Source::Official, purpose);
    pack.left_out.first().cloned().map_or(Ok(pack), Err)
}

/// An entry that may be loaded, out of its collections.
struct Found<T> {
    key: String,
    /// The names of the collections around it.
    group: String,
    source: Source,
    entry: T,
}

/// What an entry inherits from those around it. Its texts are clipped, since every entry takes a copy.
#[derive(Clone)]
struct Around {
    /// Its id, short of its own key, for an entry that gives none.
    id: Key,
    group: String,
    terms: Terms,
}

impl Around {
    /// For the tables inside an entry that has been admitted.
    fn entry(key: &str, name: &str, source: &Source) -> Self {
        let terms = Terms { source: source.clone(), noncommercial: false };
        Self { id: Key::clipped(key), group: Name::clipped(name).to_string(), terms }
    }
}

struct Reader {
    purpose: Use,
    top: Around,
    /// How many more bytes of tables may be shown in texts.
    room: usize,
    pack: Pack,
}

fn convert(package: Package, source: Source, purpose: Use) -> Pack {
    let pack = Pack { title: source.pack().unwrap_or_default().to_owned(), ..Pack::default() };
    let credit = shape::Credit { license: package.license, authors: package.authors };
    let terms = Terms { source, noncommercial: false }.under(Some(&credit));
    let top = Around { id: Key::clipped(&package.id), group: String::new(), terms };
    let mut reader = Reader { purpose, top, room: MOST_SHOWN, pack };
    for found in reader.nested("oracle_rollable", package.oracles) {
        reader.table(found);
    }
    for (own, truth) in package.truths {
        reader.truth(&own, truth);
    }
    for (kind, cards) in [(CardKind::Theme, package.site_themes), (CardKind::Domain, package.site_domains)] {
        for found in reader.flat(cards) {
            let added = reader.card(kind, found);
            reader.pack.left_out.extend(added.err());
        }
    }
    reader.nested("move", package.moves).into_iter().for_each(|found| reader.add_move(found));
    reader.nested("asset", package.assets).into_iter().for_each(|found| reader.asset(found));
    for Found { key, source, entry, .. } in reader.nested("npc", package.npcs) {
        let [features, drives, tactics] =
            [entry.features, entry.drives, entry.tactics].map(|list| list.iter().map(|item| plain(item)).collect());
        let foe = Foe {
            name: plain(&entry.name),
            rank: entry.rank,
            features,
            drives,
            tactics,
            description: prose(&entry.description),
            source,
        };
        reader.pack.foes.insert(key, foe);
    }
    reader.flat(package.delve_sites).into_iter().for_each(|found| reader.site(found));
    for Found { key: own, source, entry, .. } in reader.flat(package.rarities) {
        let rarity = RarityText {
            name: plain(&entry.name),
            asset: key(&entry.asset),
            cost: entry.xp_cost,
            description: prose(&entry.description),
            source,
        };
        reader.pack.rarities.insert(own, rarity);
    }
    errata::mend(&mut reader.pack);
    reader.pack
}

/// The keys of what an entry takes the place of. The books' own entries replace nothing.
fn replaced(own: &str, entry: &impl Sourced) -> Vec<String> {
    let ids = entry.replaces().iter().filter(|_| own.starts_with("homebrew/"));
    ids.take(MOST_IDS).map(|id| key(id)).filter(|original| original != own).collect()
}

impl Reader {
    fn flat<T: Sourced>(&mut self, entries: Named<T>) -> Vec<Found<T>> {
        self.admit(entries, &self.top.clone())
    }

    fn nested<T: Sourced>(&mut self, kind: &str, collections: Named<Collection<T>>) -> Vec<Found<T>> {
        let top = Around { id: Key::clipped(&format!("{kind}:{}", self.top.id)), ..self.top.clone() };
        let (mut waiting, mut found) = (vec![(top, collections)], Vec::new());
        while let Some((outer, collections)) = waiting.pop() {
            for (own, collection) in collections {
                let name = plain(&collection.name);
                let name = name.strip_suffix(" Oracles").unwrap_or(&name);
                let group = if outer.group.is_empty() { name.to_owned() } else { format!("{}: {name}", outer.group) };
                let around = Around {
                    id: Key::clipped(&format!("{}/{own}", outer.id)),
                    group: group.chars().take(Phrase::MAX).collect(),
                    terms: outer.terms.under(collection.credit()),
                };
                found.extend(self.admit(collection.contents.unwrap_or_default(), &around));
                waiting.push((around, collection.collections.unwrap_or_default()));
            }
        }
        found
    }

    /// An entry's own licence counts. Only one that has none takes that of what is around it.
    fn admit<T: Sourced>(&mut self, entries: Named<T>, around: &Around) -> Vec<Found<T>> {
        let mut found = Vec::new();
        for (own, entry) in entries {
            let Terms { source, noncommercial } = around.terms.under(entry.credit());
            if noncommercial && self.purpose != Use::Noncommercial {
                self.pack.withheld += 1;
                continue;
            }
            let key = entry.id().map_or_else(|| key(&format!("{}/{own}", around.id)), key);
            if !T::MAY_REPLACE && !replaced(&key, &entry).is_empty() {
                let cause = "only its `replaces`, which is followed for tables and moves alone";
                self.pack.left_out.push(PackError::new(format!("entry \"{key}\""), cause));
            }
            found.push(Found { key, group: around.group.clone(), source, entry });
        }
        found
    }

    fn table(&mut self, Found { key, group, source, entry }: Found<shape::Table>) {
        let replaces = replaced(&key, &entry);
        let added = rows::table(key.clone(), group, entry, source).and_then(|table| self.pack.add_table(table));
        if let Err(fault) = added {
            return self.pack.left_out.push(fault);
        }
        for original in replaces {
            self.pack.stand_in(original, &key);
        }
    }

    /// Adds the tables that are inside another entry, and gives their keys.
    fn embedded(&mut self, tables: Option<Named<shape::Table>>, around: &Around) -> Vec<String> {
        let mut keys = Vec::new();
        for found in self.admit(tables.unwrap_or_default(), around) {
            keys.push(found.key.clone());
            self.table(found);
        }
        keys
    }

    /// Of a setting's truths, only the tables are kept.
    fn truth(&mut self, own: &str, truth: shape::Truth) {
        let (terms, name) = (self.top.terms.under(truth.credit.as_ref()), plain(&truth.name));
        let id = Key::clipped(&format!("{}/{own}", self.top.id));
        for (index, option) in truth.options.into_iter().enumerate() {
            let around = Around::entry(&format!("{id}.{index}"), &name, &terms.source);
            self.embedded(option.oracles, &Around { terms: terms.clone(), ..around });
        }
    }

    /// `markdown` with its tables set in it. `columns` are the keys of its entry's own.
    fn with_tables(&mut self, markdown: &str, columns: &[String]) -> String {
        let mut room = LONGEST_TEXT;
        markup::expand(markdown, |directive, id| {
            let (named, mut shown) = ([key(id)], String::new());
            let keys = match directive {
                "table_columns" => columns,
                "table" => &named,
                _ => &[],
            };
            for key in keys {
                if room == 0 || self.room == 0 {
                    break;
                }
                let listed = match self.pack.tables.get(key) {
                    Some(table) if directive == "table" => markup::listed(table),
                    Some(table) => format!("**{}**\n{}\n", table.name, markup::listed(table)),
                    None => String::new(),
                };
                let spent = listed.len().max(1);
                (room, self.room) = (room.saturating_sub(spent), self.room.saturating_sub(spent));
                shown += &listed;
            }
            shown
        })
    }

    fn card(
        &mut self,
        kind: CardKind,
        Found { key: own, source, entry, .. }: Found<shape::Card>,
    ) -> Result<(), PackError> {
        let name = plain(&entry.name);
        let read = |list, rows| {
            rows::rows(rows, &own).map_err(|cause| PackError::new(format!("{kind} \"{name}\", {list}"), cause))
        };
        let (features, dangers) = (read("features", entry.features)?, read("dangers", entry.dangers)?);
        let (summary, places) = (plain(&entry.summary.unwrap_or_default()), entry.name_oracle.as_deref().map(key));
        self.pack.add_card(Card {
            kind,
            key: own,
            name,
            summary,
            features,
            dangers,
            places,
            denizens: Vec::new(),
            source,
            tables: Vec::new(),
        })
    }

    fn add_move(&mut self, Found { key: own, source, entry, .. }: Found<shape::Move>) {
        for original in replaced(&own, &entry) {
            self.pack.stand_ins.moves.insert(original, own.clone());
        }
        let name = plain(&entry.name);
        let columns = self.embedded(entry.oracles, &Around::entry(&own, &name, &source));
        let text = self.with_tables(&entry.text, &columns);
        let outcome = |name: &str| Some(prose(&entry.outcomes.as_ref()?.get(name)?.text));
        let (strong, weak, miss) = (outcome("strong_hit"), outcome("weak_hit"), outcome("miss"));
        let stats = match entry.roll_type.as_str() {
            Some("action_roll") => MoveText::known_stats(ability::stats(&entry.trigger)),
            _ => Vec::new(),
        };
        self.pack.moves.insert(own, MoveText { name, text, stats, strong, weak, miss, source });
    }

    fn asset(&mut self, Found { key, group, source, mut entry }: Found<shape::Asset>) {
        for (index, ability) in entry.abilities.iter_mut().enumerate() {
            if ability.oracles.is_some() {
                let around = Around::entry(&format!("{key}.{index}"), &entry.name, &source);
                let columns = self.embedded(ability.oracles.take(), &around);
                ability.text = self.with_tables(&ability.text, &columns);
            }
        }
        let ability = |ability: shape::Ability| Ability {
            name: ability.name.as_deref().map(plain),
            moves: ability::enhanced(&ability),
            text: prose(&ability.text),
            marked: ability.enabled,
        };
        let meter =
            entry.controls.unwrap_or_default().into_iter().find(|(_, control)| control.field_type == "condition_meter");
        let meter = meter.map(|(own, control)| MeterText {
            name: plain(&control.label.unwrap_or(own)),
            value: control.value.as_i64().and_then(|value| value.try_into().ok()).unwrap_or_default(),
            most: control.max.unwrap_or_default(),
        });
        let (name, category, requirement) =
            (plain(&entry.name), plain(&entry.category.unwrap_or(group)), entry.requirement.as_deref().map(prose));
        // The game's own assets have playbooks in the built-in table.
        if key.starts_with("homebrew/")
            && let Some(playbook) = ability::playbook(&category, &entry.abilities)
        {
            self.pack.playbooks.insert(key.clone(), playbook);
        }
        let abilities = entry.abilities.into_iter().map(ability).collect();
        self.pack.assets.insert(key, AssetText { name, category, requirement, abilities, meter, source });
    }

    fn site(&mut self, Found { key: own, source, entry, .. }: Found<shape::Site>) {
        let (mut themes, mut domains) = (vec![key(&entry.theme)], vec![key(&entry.domain)]);
        if let Some(extra) = &entry.extra_card {
            if extra.starts_with("delve_site_theme") { &mut themes } else { &mut domains }.push(key(extra));
        }
        let denizen = |denizen: &shape::Denizen| {
            // A foe may be in another package, and its key then stands for its name.
            let foe = denizen.npc.as_deref().map(key).map(|foe| match self.pack.foes.get(&foe) {
                Some(foe) => Name::clipped(&foe.name).to_string(),
                None => crate::values::title_case(foe.rsplit(['/', '.']).next().unwrap_or(&foe)),
            });
            Some((denizen.roll.min.into(), denizen.name.as_deref().map(plain).or(foe)?))
        };
        let (denizens, description) = (entry.denizens.iter().filter_map(denizen).collect(), prose(&entry.description));
        self.pack.sites.insert(
            own,
            ReadySite { name: plain(&entry.name), rank: entry.rank, description, themes, domains, denizens, source },
        );
    }
}
