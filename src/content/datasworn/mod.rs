//! Reads Datasworn JSON, the format of the official text and of much homebrew.

mod ability;
mod markup;
mod rows;
mod shape;

use serde_json::Value;

use self::markup::{key, plain};
use self::shape::{Collection, Named, Package, Sourced};
use super::pack::shaped;
use super::{
    Ability, AssetText, Card, CardKind, Foe, MeterText, MoveText, Pack, PackError, RarityText, ReadySite, Source, Use,
};

/// A move's text may show tables. Past this length it shows no more of them.
const LONGEST_MOVE: usize = 20_000;

/// A file that nobody has vouched for.
pub(super) fn read(text: &str, purpose: Use) -> Result<Pack, PackError> {
    let value: Value = serde_json::from_str(text).map_err(syntax)?;
    let version =
        value.as_object().and_then(|top| top.iter().find(|(name, _)| name.eq_ignore_ascii_case("datasworn_version")));
    let version = version.map(|(_, version)| version.as_str().map_or_else(|| version.to_string(), str::to_owned));
    match version {
        Some(version) if matches!(version.split('.').collect::<Vec<_>>()[..], ["0", "1" | "2", ..]) => {
            convert(shaped(value)?, Source::Homebrew, purpose)
        }
        Some(version) => Err(PackError::new(
            "datasworn_version",
            format!("it is version {version}, and only 0.1 and 0.2 can be read"),
        )),
        None => Err(PackError::new("the top of the file", "it has no datasworn_version, so it is not Datasworn")),
    }
}

/// A file whose hash is known, which is read directly to keep the start quick and small.
pub(super) fn read_official(bytes: &[u8], purpose: Use) -> Result<Pack, PackError> {
    convert(serde_json::from_slice(bytes).map_err(syntax)?, Source::Official, purpose)
}

fn syntax(error: serde_json::Error) -> PackError {
    let (place, cause) = crate::text_file::json_fault(&error);
    PackError::new(place, cause)
}

/// An entry that may be loaded, out of its collections.
struct Found<T> {
    key: String,
    /// The names of the collections around it.
    group: String,
    entry: T,
}

/// What an entry inherits from those around it.
#[derive(Clone)]
struct Around {
    /// Its id, short of its own key, for an entry that gives none.
    id: String,
    group: String,
    license: Option<String>,
}

struct Reader {
    source: Source,
    purpose: Use,
    top: Around,
    pack: Pack,
}

fn convert(package: Package, source: Source, purpose: Use) -> Result<Pack, PackError> {
    let top = Around { id: package.id, group: String::new(), license: package.license };
    let mut reader = Reader { source, purpose, top, pack: Pack { title: package.title, ..Pack::default() } };
    for Found { key, group, entry } in reader.nested("oracle_rollable", package.oracles) {
        reader.pack.add_table(rows::table(key, group, entry, source)?)?;
    }
    for (kind, cards) in [(CardKind::Theme, package.site_themes), (CardKind::Domain, package.site_domains)] {
        reader.flat(cards).into_iter().try_for_each(|card| reader.card(kind, card))?;
    }
    reader.nested("move", package.moves).into_iter().try_for_each(|found| reader.add_move(found))?;
    reader.nested("asset", package.assets).into_iter().for_each(|found| reader.asset(found));
    for Found { key, entry, .. } in reader.nested("npc", package.npcs) {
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
    for Found { key: own, entry, .. } in reader.flat(package.rarities) {
        let rarity = RarityText {
            name: plain(&entry.name),
            asset: key(&entry.asset),
            cost: entry.xp_cost,
            description: prose(&entry.description),
            source,
        };
        reader.pack.rarities.insert(own, rarity);
    }
    Ok(reader.pack)
}

/// Markdown without Datasworn's directives.
fn prose(markdown: &str) -> String {
    markup::expand(markdown, |_, _| String::new())
}

impl Reader {
    fn flat<T: Sourced>(&mut self, entries: Named<T>) -> Vec<Found<T>> {
        self.admit(entries, &self.top.clone())
    }

    fn nested<T: Sourced>(&mut self, kind: &str, collections: Named<Collection<T>>) -> Vec<Found<T>> {
        let mut waiting = vec![(Around { id: format!("{kind}:{}", self.top.id), ..self.top.clone() }, collections)];
        let mut found = Vec::new();
        while let Some((outer, collections)) = waiting.pop() {
            for (own, collection) in collections {
                let name = plain(&collection.name);
                let name = name.strip_suffix(" Oracles").unwrap_or(&name);
                let around = Around {
                    id: format!("{}/{own}", outer.id),
                    group: if outer.group.is_empty() { name.to_owned() } else { format!("{}: {name}", outer.group) },
                    license: collection.license().map(str::to_owned).or(outer.license.clone()),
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
            let restricted = entry
                .license()
                .or(around.license.as_deref())
                .is_some_and(|license| license.to_lowercase().contains("by-nc"));
            if restricted && self.purpose != Use::Noncommercial {
                self.pack.withheld += 1;
                continue;
            }
            let key = entry.id().map_or_else(|| key(&format!("{}/{own}", around.id)), key);
            found.push(Found { key, group: around.group.clone(), entry });
        }
        found
    }

    fn card(&mut self, kind: CardKind, Found { key: own, entry, .. }: Found<shape::Card>) -> Result<(), PackError> {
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
            source: self.source,
            tables: Vec::new(),
        })
    }

    fn add_move(&mut self, Found { key: own, entry, .. }: Found<shape::Move>) -> Result<(), PackError> {
        let (name, mut columns) = (plain(&entry.name), String::new());
        let around = Around { id: own.clone(), group: name.clone(), license: None };
        for Found { key, group, entry } in self.admit(entry.oracles.unwrap_or_default(), &around) {
            let table = rows::table(key, group, entry, self.source)?;
            columns += &format!("**{}**\n{}\n", table.name, markup::listed(&table));
            self.pack.add_table(table)?;
        }
        let mut room = LONGEST_MOVE;
        let text = markup::expand(&entry.text, |directive, id| {
            let shown = match directive {
                _ if room == 0 => String::new(),
                "table_columns" => columns.clone(),
                "table" => self.pack.tables.get(&key(id)).map(markup::listed).unwrap_or_default(),
                _ => String::new(),
            };
            room = room.saturating_sub(shown.len());
            shown
        });
        let outcome = |name: &str| Some(prose(&entry.outcomes.as_ref()?.get(name)?.text));
        let (strong, weak, miss) = (outcome("strong_hit"), outcome("weak_hit"), outcome("miss"));
        self.pack.moves.insert(own, MoveText { name, text, strong, weak, miss, source: self.source });
        Ok(())
    }

    fn asset(&mut self, Found { key, group, entry }: Found<shape::Asset>) {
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
        self.pack.assets.insert(key, AssetText { name, category, requirement, abilities, meter, source: self.source });
    }

    fn site(&mut self, Found { key: own, entry, .. }: Found<shape::Site>) {
        let (mut themes, mut domains) = (vec![key(&entry.theme)], vec![key(&entry.domain)]);
        if let Some(extra) = &entry.extra_card {
            if extra.starts_with("delve_site_theme") { &mut themes } else { &mut domains }.push(key(extra));
        }
        let denizen = |denizen: &shape::Denizen| {
            // A foe may be in another package, and its key then stands for its name.
            let foe = denizen.npc.as_deref().map(key).map(|foe| match self.pack.foes.get(&foe) {
                Some(foe) => foe.name.clone(),
                None => crate::values::title_case(foe.rsplit(['/', '.']).next().unwrap_or(&foe)),
            });
            Some((denizen.roll.min.into(), denizen.name.as_deref().map(plain).or(foe)?))
        };
        let (denizens, description) = (entry.denizens.iter().filter_map(denizen).collect(), prose(&entry.description));
        self.pack.sites.insert(
            own,
            ReadySite {
                name: plain(&entry.name),
                rank: entry.rank,
                description,
                themes,
                domains,
                denizens,
                source: self.source,
            },
        );
    }
}
