//! The questions about a character: name, stats, assets and bonds.

use super::{Asking, Page};
use crate::commands::{Press, Query};
use crate::i18n::t;
use crate::rules::setup::{self, ASSETS, BONDS};
use crate::rules::{Approach, ByStat, Rating, Refusal, SetupAnswer};
use crate::values::{Id, Name, Text};
use crate::view::cards::reference;
use crate::view::controls::assets;
use crate::view::{Button, Embed, RenderContext, Reply, Select, escape};

pub fn name(asking: Asking<'_>, name: &Name) -> Page {
    Page {
        embed: Embed::new(t!(setup_name_title), t!(setup_name, name = escape(name))),
        accept: vec![asking.main(t!(setup_take_name, name = Text::<30>::clipped(name)), SetupAnswer::Accept)],
        others: vec![asking.reroll(), asking.write(), asking.quiet(t!(setup_skip_character), SetupAnswer::Skip)],
        menu: None,
    }
}

pub fn stats(asking: Asking<'_>, name: &Name, given: &ByStat<Option<Rating>>, stats: &ByStat<Rating>) -> Page {
    let mut embed = Embed::new(t!(setup_stats_title, name = escape(name)), t!(setup_stats));
    for approach in Approach::STATS {
        embed.line(t!(setup_stat_line, approach, value = stats.get(approach).unwrap_or_default()));
    }
    let left = setup::stats::values_left(given);
    // Equal values leave nothing to decide.
    let next = left.first().filter(|&highest| Some(highest) != left.last());
    let entry = |approach| asking.quiet(t!(approach_label, approach), SetupAnswer::Stat(approach));
    let entries = setup::stats::missing(given).into_iter().map(entry).collect();
    let skip = asking.quiet(t!(setup_skip_character), SetupAnswer::Skip);
    Page {
        embed,
        accept: vec![asking.main(t!(setup_take_stats), SetupAnswer::Accept)],
        others: next.map(|_| asking.reroll()).into_iter().chain([skip]).collect(),
        menu: next.map(|value| Select { prompt: t!(setup_stat_menu, value = *value), entries }),
    }
}

pub fn asset(asking: Asking<'_>, key: &str) -> Page {
    let cx = asking.cx;
    let number = cx.game.character(asking.player).map_or(0, |sheet| sheet.assets.len()) + 1;
    let choose = Press::ShowInPlace(Query::SetupCards(asking.guide.asked)).only_for(asking.player);
    let others = vec![asking.reroll(), Button::quiet(t!(setup_choose_asset), choose), asking.skip()];
    let Some(card) = cx.library.get(key, |pack| &pack.assets) else {
        return Page {
            embed: Embed::new(t!(picker_asset_title), t!(stale_text)),
            accept: Vec::new(),
            others,
            menu: None,
        };
    };
    let rules = cx.library.get(key, |pack| &pack.asset_rules);
    let title = t!(setup_asset_title, number, count = ASSETS, name = escape(&card.name));
    let mut embed = Embed::new(title, reference::asset_text(card, rules, |_, ability| ability.marked));
    if number == 1 {
        embed.footnote(t!(setup_asset_marks));
    }

    let (name, modes) = (Text::<30>::clipped(&card.name), rules.map_or(&[][..], |rules| &rules.modes));
    let accept = if !card.abilities.is_empty() && card.abilities.iter().all(|ability| !ability.marked) {
        let with =
            |(number, _)| asking.main(t!(setup_take_with_ability, name, number), SetupAnswer::WithAbility(number));
        (1..=3_u8).zip(&card.abilities).map(with).collect()
    } else if modes.is_empty() {
        vec![asking.main(t!(control_take_asset, name), SetupAnswer::Accept)]
    } else {
        let labels = modes.iter().map(|mode| t!(setup_take_in_mode, name, mode = Text::<30>::clipped(&mode.name)));
        (0..=u8::MAX).zip(labels).map(|(index, label)| asking.main(label, SetupAnswer::WithMode(index))).collect()
    };
    Page { embed, accept, others, menu: None }
}

/// Every card that the actor could take. Picking one proposes it.
pub fn asset_menus(cx: &RenderContext<'_>, asked: Id) -> Result<Reply, Refusal> {
    let asking = Asking::still(cx, asked)?;
    let rows = assets::card_menus(cx, cx.game.sheet(cx.actor)?, |card| asking.press(SetupAnswer::Card(card)));
    let embed = Embed { author: cx.plain_name(cx.actor), ..Embed::new(t!(picker_asset_title), t!(setup_asset_menus)) };
    Ok(Reply { rows, ..Reply::public(embed) })
}

pub fn bond(asking: Asking<'_>, name: &Name, text: &str) -> Page {
    let number = asking.cx.game.character(asking.player).map_or(0, |sheet| sheet.bonds.get()) + 1;
    let mut embed = Embed::new(t!(setup_bond_title, number, count = BONDS), "");
    if number == 1 {
        embed.line(t!(setup_bond));
    }
    embed.line(format!("### {}", escape(name)));
    embed.line(escape(text));
    Page {
        embed,
        accept: vec![asking.main(t!(setup_take_bond, name = Text::<30>::clipped(name)), SetupAnswer::Accept)],
        others: vec![asking.reroll(), asking.write(), asking.skip()],
        menu: None,
    }
}
