//! The controls that say whom a fight is with: a foe of some rank, a denizen of the site, or a pack.

use strum::VariantArray;

use super::{paging, pickers};
use crate::commands::{ButtonId, Press, Query};
use crate::i18n::t;
use crate::rules::site::denizen;
use crate::rules::track::pack;
use crate::rules::{PackSize, Question, Rank, Refusal, Slot, StaleReason, TrackKind};
use crate::values::{Id, Name, Text};
use crate::view::{Button, RenderContext, Reply, Style, escape};

/// Asks for a new foe's rank, and offers the site's denizens by name. One that has just been met gets a button.
pub fn new_fight(cx: &RenderContext<'_>) -> Reply {
    let mut reply = pickers::ranks(cx, Some(TrackKind::Fight));
    reply.embeds.iter_mut().for_each(|embed| embed.subtext(t!(picker_pack_hint)));
    let (mut met, mut entries) = (None, Vec::<Button>::new());
    for (&slot, name) in cx.game.site.iter().flat_map(|site| &site.denizens) {
        let button = fight(cx, slot, name);
        let is_met =
            |question: &Question| matches!(question, Question::Encounter { foe: Some(foe), .. } if foe == name);
        if met.iter().chain(&entries).any(|other| other.label == button.label) {
            continue;
        }
        if met.is_none() && cx.game.choices().any(|(.., choice)| is_met(&choice.question)) {
            met = Some(button);
        } else {
            entries.push(button);
        }
    }
    reply = reply.row([met]);
    reply.rows.extend(paging::menus(&t!(picker_fight_a_denizen), &entries));
    reply
}

/// Begins the fight at once if the denizen's rank is known, and asks for it otherwise.
fn fight(cx: &RenderContext<'_>, slot: Slot, name: &Name) -> Button {
    let foe = Text::<40>::clipped(name);
    match denizen::known_rank(cx.library, name) {
        Some(rank) => Button::new(Style::Choice, t!(choice_fight_foe, foe, rank), begin(cx, slot, rank)),
        None => Button::new(Style::Choice, t!(control_fight_denizen, name = foe), Query::DenizenRanks(slot)),
    }
}

fn begin(cx: &RenderContext<'_>, slot: Slot, rank: Rank) -> ButtonId {
    Press::FightDenizen(slot, rank).since(cx.serial)
}

pub fn denizen_ranks(cx: &RenderContext<'_>, slot: Slot) -> Result<Reply, Refusal> {
    let name = cx.game.site()?.denizens.get(&slot).ok_or(Refusal::Stale(StaleReason::Site))?;
    let mut reply = pickers::ranks_for(cx, Some(TrackKind::Fight), |rank| begin(cx, slot, rank));
    for embed in &mut reply.embeds {
        embed.title = t!(picker_denizen_rank, name = escape(name));
        embed.subtext(t!(picker_pack_hint));
    }
    Ok(reply)
}

/// The buttons that make this fight's foe a pack. There are none once that is no longer allowed.
pub fn packs(cx: &RenderContext<'_>, id: Id) -> Vec<Button> {
    let Some(fight) = cx.game.tracks.get(&id).filter(|fight| pack::may_form(fight).is_ok()) else { return Vec::new() };
    let button = |&size: &PackSize| {
        Button::quiet(t!(control_pack, size, rank = size.rank(fight.progress.rank)), Press::Pack(id, size))
    };
    PackSize::VARIANTS.iter().map(button).collect()
}
