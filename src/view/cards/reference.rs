//! `/rules`: one of the game's words, a move, a card, an asset or a foe.

use crate::commands::{Press, Query};
use crate::content::{Ability, Article, AssetRules, AssetText, Card, Definition, Foe, MoveText, Row, Source, Term};
use crate::i18n::t;
use crate::rules::{Outcome, Rank, Refusal, StaleReason};
use crate::values::Fingerprint;
use crate::view::controls::paging::paged;
use crate::view::reply::source_text;
use crate::view::{Button, Embed, RenderContext, Reply, escape};

/// `article` is the fingerprint of the topic's key. A `shared` page is public.
pub fn topic(cx: &RenderContext<'_>, article: Fingerprint, page: usize, shared: bool) -> Result<Reply, Refusal> {
    if let Some(term) = Term::with_fingerprint(article) {
        return Ok(definition(cx, term, shared));
    }
    let found = cx.library.entries().into_iter().find(|(key, _)| Fingerprint::of(key) == article);
    let (key, article) = found.ok_or(Refusal::Stale(StaleReason::Text))?;
    Ok(entry(cx, &key, article, page, shared))
}

fn definition(cx: &RenderContext<'_>, term: Term, shared: bool) -> Reply {
    let Definition { name, text, related, moves, .. } = term.definition();
    let related = related.iter().map(|other| {
        let (label, query) = (other.definition().name.text(), Query::rules(&other.key()));
        // One reader must not turn a page that the whole table sees.
        if shared { Button::quiet(label, query) } else { Button::quiet(label, Press::ShowInPlace(query)) }
    });
    let moves = moves
        .iter()
        .filter_map(|key| Some(Button::quiet(&cx.library.move_text(key)?.name, Query::rules(&format!("move:{key}")))));
    let embed = Embed { footer: t!(glossary_footer), ..Embed::new(name.text(), text.text()) };
    let reply = Reply { private: !shared, ..Reply::public(embed) };
    reply.row(related).row(moves.map(Some).chain([share(Fingerprint::of(&term.key())).when(!shared)]))
}

fn share(article: Fingerprint) -> Button {
    Button::quiet(t!(reference_share), Query::Rules { article, page: 0, shared: true })
}

fn entry(cx: &RenderContext<'_>, key: &str, entry: Article<'_>, page: usize, shared: bool) -> Reply {
    let text = match entry {
        Article::Move(text) => move_text(cx, key, text),
        Article::Card(card) => card_text(card),
        Article::Asset(asset) => asset_text(
            asset,
            key.split_once(':').and_then(|(_, key)| cx.library.get(key, |pack| &pack.asset_rules)),
            |_, ability| ability.marked,
        ),
        Article::Foe(foe) => format!("{}\n\n{}", foe_text(foe), source_text::to_discord(&foe.description)),
        Article::Site(site) => {
            format!(
                "{}\n\n{}",
                t!(rank_label, rank = Rank::from_level(site.rank)),
                source_text::to_discord(&site.description)
            )
        }
        Article::Rarity(rarity) => {
            let heading = match cx.library.get(&rarity.asset, |pack| &pack.assets) {
                Some(asset) => t!(reference_rarity, asset = escape(&asset.name), cost = rarity.cost),
                None => t!(reference_rarity_of_unknown_asset, cost = rarity.cost),
            };
            format!("{heading}\n\n{}", source_text::to_discord(&rarity.description))
        }
    };
    let (name, kind, source) = entry.parts();
    let credit = match (source, entry) {
        (Source::BuiltIn, Article::Move(_) | Article::Asset(_)) => {
            t!(reference_credit_adapted)
        }
        (Source::BuiltIn, _) => t!(reference_credit_own),
        (Source::Homebrew(credit), _) => super::homebrew::credit(credit),
        (Source::Official, Article::Foe(_) | Article::Site(_) | Article::Rarity(_)) => {
            t!(reference_credit_non_commercial)
        }
        (Source::Official, _) => t!(reference_credit_official),
    };
    let embed = Embed { footer: t!(reference_footer, kind, credit), ..Embed::new(escape(name), "") };
    let article = Fingerprint::of(key);
    let reply = paged(embed, text.lines().map(str::to_owned), page, Query::Rules { article, page, shared });
    Reply { private: !shared, ..reply }.row([share(article).when(!shared)])
}

/// Datasworn's text of a move holds its outcomes and tables. The short format keeps them apart.
fn move_text(cx: &RenderContext<'_>, key: &str, text: &MoveText) -> String {
    let mut set = source_text::to_discord(&text.text);
    if text.includes_outcomes {
        return set;
    }
    for (outcome, result) in [(Outcome::Strong, &text.strong), (Outcome::Weak, &text.weak), (Outcome::Miss, &text.miss)]
    {
        let label = t!(outcome_label, outcome);
        set.extend(result.as_deref().map(|result| format!("\n\n**{label}.** {}", source_text::to_discord(result))));
    }
    set.extend(cx.library.table(&key.replace(':', "/")).map(|table| format!("\n\n{}", rows(&table.rows))));
    set
}

fn rows(rows: &[Row]) -> String {
    rows.iter().map(|row| format!("- **{}** {}", row.range(), escape(&row.text.text()))).collect::<Vec<_>>().join("\n")
}

fn card_text(card: &Card) -> String {
    let features = format!("**{}**\n{}", t!(reference_features), rows(&card.features));
    let dangers = format!("**{}**\n{}", t!(reference_dangers), rows(&card.dangers));
    [escape(&card.summary), features, dangers].join("\n\n")
}

pub fn asset_text(
    asset: &AssetText,
    asset_rules: Option<&AssetRules>,
    marked: impl Fn(usize, &Ability) -> bool,
) -> String {
    let mut parts = vec![escape(&asset.category.text())];
    parts.extend(asset.requirement.as_deref().map(source_text::to_discord));
    for (index, ability) in asset.abilities.iter().enumerate() {
        let rules = asset_rules.and_then(|asset_rules| asset_rules.abilities.get(index));
        let mark = if marked(index, ability) { '●' } else { '○' };
        let name = ability.name.as_ref().map(|name| format!("**{}:** ", escape(name))).unwrap_or_default();
        let mut text = match rules {
            Some(rules) if ability.text.is_empty() => escape(&rules.when),
            _ => source_text::to_discord(&ability.text),
        };
        if rules.is_none_or(|rules| rules.reminds.is_some()) {
            let is_partly_applied = rules.is_some_and(|rules| !rules.does.is_empty());
            text += &format!("\n-# {}", t!(reference_manual_ability, is_partly_applied));
        }
        parts.push(format!("{mark} {name}{text}"));
    }
    parts.extend(
        asset.meter.as_ref().map(|meter| t!(reference_asset_meter, name = escape(&meter.name), most = meter.most)),
    );
    parts.join("\n\n")
}

pub fn foe_text(foe: &Foe) -> String {
    let list = |items: &[String]| (!items.is_empty()).then(|| escape(&items.join("; ")));
    let mut lines = vec![t!(reference_foe_rank, rank = Rank::from_level(foe.rank))];
    lines.extend(list(&foe.features).map(|items| t!(reference_foe_features, items)));
    lines.extend(list(&foe.drives).map(|items| t!(reference_foe_drives, items)));
    lines.extend(list(&foe.tactics).map(|items| t!(reference_foe_tactics, items)));
    lines.join("\n")
}
