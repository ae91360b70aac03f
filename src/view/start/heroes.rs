//! The ready-made heroes, to pick from.

use crate::commands::Press;
use crate::content::Hero;
use crate::i18n::t;
use crate::rules::quick_delve::{QuickAction, begin};
use crate::rules::{Approach, Refusal, StaleReason};
use crate::values::Fingerprint;
use crate::view::{Button, Embed, RenderContext, Reply, Style, escape};

/// The first step of a quick delve.
pub fn for_quick_delve(cx: &RenderContext<'_>) -> Reply {
    let (mut embed, buttons) = list(cx, true);
    embed.footnote(t!(quick_heroes_note));
    Reply::public(embed).row(buttons)
}

/// For a player who joins a game that has begun.
pub fn for_this_game(cx: &RenderContext<'_>) -> Reply {
    let (embed, buttons) = list(cx, false);
    Reply::question(embed).row(buttons)
}

/// For a player who has a character already.
pub fn join_as_oneself(cx: &RenderContext<'_>) -> Result<Reply, Refusal> {
    cx.game.quick_delve_under_way().ok_or(Refusal::Stale(StaleReason::Site))?;
    let question = t!(quick_join_question, name = cx.name(cx.actor), site = escape(&cx.game.site()?.name));
    let label = t!(quick_join_as, name = cx.known_as(cx.actor));
    let join = Button::new(Style::Main, label, Press::Quick(QuickAction::Join).since(cx.serial));
    Ok(Reply::question(Embed::new(t!(quick_join), question)).row([join]))
}

/// Heroes who are in the party are left out, unless all are.
fn list(cx: &RenderContext<'_>, roll_hook: bool) -> (Embed, Vec<Button>) {
    let is_free = |hero: &&Hero| cx.game.sheets().all(|(_, sheet)| sheet.name != hero.words.name);
    let mut heroes: Vec<&Hero> = cx.library.heroes().iter().filter(is_free).collect();
    if heroes.is_empty() {
        heroes.extend(cx.library.heroes());
    }
    let (mut embed, mut buttons) = (Embed::new(t!(quick_heroes_title), ""), Vec::new());
    for hero in heroes {
        let (name, stats) = (&hero.words.name, begin::stats_of(hero));
        let approach = Approach::STATS.into_iter().max_by_key(|&stat| stats.get(stat)).unwrap_or(Approach::Iron);
        embed.line(t!(quick_hero, name = escape(name), approach, line = escape(&hero.words.line)));
        let take = QuickAction::TakeHero { hero: Fingerprint::of(&hero.key), roll_hook };
        buttons.push(Button::new(Style::Main, &**name, Press::Quick(take)));
    }
    (embed, buttons)
}
