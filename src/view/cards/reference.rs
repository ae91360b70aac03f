//! `/rules`: a move, a card, an asset or a foe, set for reading.

use super::ability;
use crate::commands::Query;
use crate::content::{Ability, Article, AssetText, Card, Foe, MoveText, Playbook, Row, Source};
use crate::rules::Rank;
use crate::values::Fingerprint;
use crate::view::RenderContext;
use crate::view::controls::paging::paged;
use crate::view::reply::escape::escape;
use crate::view::reply::message::{Button, Embed, Reply};
use crate::view::reply::{phrases, source_text};

pub fn entry(cx: &RenderContext<'_>, key: &str, entry: Article<'_>, page: usize, shared: bool) -> Reply {
    let text = match entry {
        Article::Move(text) => move_text(cx, key, text),
        Article::Card(card) => card_text(card),
        Article::Asset(asset) => asset_text(
            asset,
            key.split_once(':').and_then(|(_, key)| cx.library.get(key, |pack| &pack.playbooks)),
            |_, ability| ability.marked,
        ),
        Article::Foe(foe) => format!("{}\n\n{}", foe_text(foe), source_text::set(&foe.description)),
        Article::Site(site) => {
            format!("{}\n\n{}", phrases::capital(Rank::from_level(site.rank)), source_text::set(&site.description))
        }
        Article::Rarity(rarity) => {
            let asset = cx.library.get(&rarity.asset, |pack| &pack.assets).map_or("an asset", |asset| &asset.name);
            format!(
                "Augments {}, for {} experience.\n\n{}",
                escape(asset),
                rarity.cost,
                source_text::set(&rarity.description)
            )
        }
    };
    let (name, kind, source) = entry.parts();
    let credit = match (source, entry) {
        (Source::BuiltIn, Article::Move(_) | Article::Asset(_)) => {
            "adapted from Shawn Tomkin's rules, CC BY 4.0".to_owned()
        }
        (Source::BuiltIn, _) => "in the bot's own words".to_owned(),
        (Source::Homebrew(credit), _) => super::homebrew::credit(credit),
        (Source::Official, Article::Foe(_) | Article::Site(_) | Article::Rarity(_)) => {
            "by Shawn Tomkin, CC BY-NC-SA 4.0".to_owned()
        }
        (Source::Official, _) => "by Shawn Tomkin, CC BY 4.0".to_owned(),
    };
    let embed = Embed { footer: format!("{}, {credit}", phrases::capital(kind)), ..Embed::new(escape(name), "") };
    let article = Fingerprint::of(key);
    let share = Query::Rules { article, page: 0, shared: true };
    let reply = paged(embed, text.lines().map(str::to_owned), page, Query::Rules { article, page, shared });
    Reply { private: !shared, ..reply }.row([Button::quiet("Share with the table", share).when(!shared)])
}

/// Datasworn's text of a move holds its outcomes and tables. The short format keeps them apart.
fn move_text(cx: &RenderContext<'_>, key: &str, text: &MoveText) -> String {
    let mut set = source_text::set(&text.text);
    if text.text.contains("__strong hit__") || text.source == Source::Official {
        return set;
    }
    for (name, outcome) in [("Strong hit", &text.strong), ("Weak hit", &text.weak), ("Miss", &text.miss)] {
        set.extend(outcome.as_deref().map(|outcome| format!("\n\n**{name}.** {}", source_text::set(outcome))));
    }
    set.extend(cx.library.table(&key.replace(':', "/")).map(|table| format!("\n\n{}", rows(&table.rows))));
    set
}

fn rows(rows: &[Row]) -> String {
    rows.iter().map(|row| format!("- **{}** {}", row.range(), escape(&row.text))).collect::<Vec<_>>().join("\n")
}

fn card_text(card: &Card) -> String {
    format!(
        "{}\n\n**Features**\n{}\n\n**Dangers**\n{}",
        escape(&card.summary),
        rows(&card.features),
        rows(&card.dangers)
    )
}

/// An ability that has no text, in words made from its clauses.
fn spelled_out(playbook: &Playbook, index: usize) -> String {
    let Some(rules) = playbook.abilities.get(index) else { return String::new() };
    let mut lines: Vec<String> = vec![format!("*{}*", escape(&phrases::capital(&rules.when)))];
    let (whose, clauses) = if rules.does.is_empty() { ("For an ally, ", &rules.for_allies) } else { ("", &rules.does) };
    lines.extend(ability::unheld(playbook, clauses).iter().map(|line| format!("- {whose}{}", escape(line))));
    lines.dedup();
    lines.join("\n")
}

pub fn asset_text(asset: &AssetText, playbook: Option<&Playbook>, marked: impl Fn(usize, &Ability) -> bool) -> String {
    let mut parts = vec![escape(&asset.category)];
    parts.extend(asset.requirement.as_deref().map(source_text::set));
    for (index, ability) in asset.abilities.iter().enumerate() {
        let name = ability.name.as_ref().map(|name| format!("**{}:** ", escape(name))).unwrap_or_default();
        parts.push(format!(
            "{} {name}{}",
            if marked(index, ability) { '●' } else { '○' },
            playbook
                .filter(|_| ability.text.is_empty())
                .map_or_else(|| source_text::set(&ability.text), |playbook| spelled_out(playbook, index))
        ));
        let rules = playbook.and_then(|playbook| playbook.abilities.get(index));
        if let (Some(last), true) = (parts.last_mut(), rules.is_none_or(|rules| rules.reminds.is_some())) {
            let is_partly = rules.is_some_and(|rules| !rules.does.is_empty());
            last.push_str(if is_partly {
                "\n-# The bot applies part of this. The rest is yours to apply."
            } else {
                "\n-# A reminder: this is yours to apply."
            });
        }
    }
    parts.extend(asset.meter.as_ref().map(|meter| format!("Has {}, up to {}.", escape(&meter.name), meter.most)));
    parts.join("\n\n")
}

pub fn foe_text(foe: &Foe) -> String {
    let lists = [("Features", &foe.features), ("Drives", &foe.drives), ("Tactics", &foe.tactics)];
    let lists = lists
        .iter()
        .filter(|(_, items)| !items.is_empty())
        .map(|(name, items)| format!("\n**{name}:** {}", escape(&items.join("; "))));
    format!("**Rank:** {}{}", Rank::from_level(foe.rank), lists.collect::<String>())
}
