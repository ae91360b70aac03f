//! The questions about the background vow and the inciting incident.

use super::{Asking, Page};
use crate::i18n::t;
use crate::rules::setup::{BACKGROUND_RANKS, INCIDENT_RANKS};
use crate::rules::{Rank, SetupAnswer};
use crate::view::{Button, Embed, Select, escape};

pub fn background(asking: Asking<'_>, name: &str) -> Page {
    let mut embed = Embed::new(t!(setup_vow_title), t!(setup_vow));
    embed.line(format!("### {}", escape(name)));
    embed.subtext(t!(setup_vow_ranks));
    let accept = BACKGROUND_RANKS.map(|rank| asking.main(t!(setup_take_vow, rank), SetupAnswer::Swear(rank)));
    Page { embed, accept: accept.into(), others: vec![asking.reroll(), asking.write(), asking.skip()], menu: None }
}

pub fn incident(asking: Asking<'_>, problem: &str, vow: &str) -> Page {
    let mut embed = Embed::new(t!(setup_incident_title), escape(problem));
    embed.line(t!(setup_incident_vow, vow = escape(vow)));
    embed.subtext(t!(setup_incident));
    let rolls = asking.cx.game.character(asking.player).is_some();
    let swear = |rank: Rank| asking.main(t!(setup_swear, rank, rolls), SetupAnswer::Swear(rank));
    let [usual, other_ranks @ ..] = INCIDENT_RANKS;
    let mut entries: Vec<Button> = other_ranks.map(swear).into();
    entries.push(asking.quiet(t!(setup_ask_oracles), SetupAnswer::AskOracles));
    Page {
        embed,
        accept: vec![swear(usual)],
        others: vec![asking.reroll(), asking.write(), asking.skip()],
        menu: Some(Select { prompt: t!(setup_incident_menu), entries }),
    }
}
