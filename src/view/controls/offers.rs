//! The abilities and bonds that a player may still use on a result: one as a button, and all of them in a list.

use super::layout::ControlLayout;
use super::paging::page_buttons;
use super::{assets, labels};
use crate::commands::{ButtonId, Press, Query};
use crate::i18n::t;
use crate::rules::ability::late::{self, Benefit};
use crate::rules::roll::pending;
use crate::rules::{ChoiceAnswer, Modifier, Question, Report, RollChange, RollRef, Urgency};
use crate::values::{Id, PlayerId, Text};
use crate::view::cards::ability;
use crate::view::reply::escape::escape_inline;
use crate::view::{Button, ControlRow, Embed, RenderContext, Reply, Style, escape};

struct Offer {
    /// The result that it belongs to.
    origin: Id,
    label: String,
    press: ButtonId,
    modifier: Modifier,
    /// It would change the dice or the outcome, and not only add a reward.
    improves_roll: bool,
}

impl Offer {
    fn button(&self) -> Button {
        let style = if self.improves_roll { Style::Choice } else { Style::Quiet };
        Button::new(style, &*Text::<80>::clipped(&self.label), self.press.clone())
    }

    /// What must be true in the story. `None` for a bond.
    fn condition(&self, cx: &RenderContext<'_>) -> Option<String> {
        let used = self.modifier.ability()?;
        let when = Text::<80>::clipped(ability::when(cx, used));
        let line = t!(picker_ability, name = escape(&ability::name(used)), text = escape_inline(&when));
        (!when.is_empty()).then_some(line)
    }
}

/// Gives the result its one `Use` button, and the menu one entry for every other offer at the table.
pub fn present(cx: &RenderContext<'_>, status: &mut Embed, layout: &mut ControlLayout, report: Option<&Report>) {
    let (origin, subject) = (report.map(|report| report.origin), report.map_or(cx.actor, Report::subject));
    // A roll that waits for an ability has the button among its own answers.
    let mut has_button = cx.game.choices().any(|(owner, _, choice)| {
        matches!(&choice.question, Question::Burn(roll) if !pending::claims(roll).is_empty())
            && (owner == subject || choice.question.urgency() == Urgency::BlocksSite)
    });
    let own = of(cx, subject);
    if !has_button && let Some(offer) = own.iter().find(|offer| Some(offer.origin) == origin) {
        layout.add_extra_button(offer.button());
        status.subtext(offer.condition(cx).filter(|_| offer.improves_roll).unwrap_or_default());
        has_button = true;
    }
    let others = cx.game.players.keys().filter(|&&player| player != subject);
    let count = own.len() + others.map(|&player| of(cx, player).len()).sum::<usize>();
    if count > usize::from(has_button) {
        layout.add_entries([Button::quiet(t!(control_abilities_on_offer), Query::Offers { page: 0 })]);
    }
}

/// The asker's own offers.
pub fn list(cx: &RenderContext<'_>, page: usize) -> Reply {
    let offers = of(cx, cx.actor);
    let pages: Vec<&[Offer]> = offers.chunks(ControlRow::WIDTH).collect();
    let page = page.min(pages.len().saturating_sub(1));
    let Some(shown) = pages.get(page) else {
        return Reply::private(Embed::new(t!(control_abilities_on_offer), t!(picker_no_offers)));
    };
    let mut embed = Embed::new(t!(control_abilities_on_offer), t!(picker_offers));
    let mut conditions: Vec<String> = shown.iter().filter_map(|offer| offer.condition(cx)).collect();
    conditions.dedup();
    for condition in conditions {
        embed.subtext(condition);
    }
    let turn = page_buttons(page, pages.len(), Query::Offers { page });
    Reply::question(embed).row(shown.iter().map(Offer::button)).row(turn)
}

/// A player's offers, those that improve a roll first.
fn of(cx: &RenderContext<'_>, player: PlayerId) -> Vec<Offer> {
    let Some(seat) = cx.game.players.get(&player) else { return Vec::new() };
    let mut offers = Vec::new();
    for (&id, choice) in &seat.choices {
        let mut add = |index: u8, modifier: &Modifier, improves_roll: bool| {
            let answer = ChoiceAnswer::Use(index);
            let label = labels::label(cx, player, &choice.question, &answer);
            let press = Press::Settle { choice: id, answer }.into();
            offers.push(Offer { origin: choice.origin, label, press, modifier: modifier.clone(), improves_roll });
        };
        match &choice.question {
            Question::Claim(claim) => add(0, &claim.modifier, false),
            Question::Burn(roll) => {
                let claims = pending::claims(roll);
                for (index, modifier) in (0..).zip(&roll.offered).filter(|(index, _)| claims.contains(index)) {
                    add(index, modifier, true);
                }
            }
            _ => {}
        }
    }
    for (offer, modifier) in late::open(cx.game, cx.library, player) {
        let roll = RollRef { step: seat.last_roll, nth: None };
        offers.push(Offer {
            origin: seat.last_roll,
            label: late_label(cx, &modifier, offer.benefit),
            press: Press::Amend(roll, RollChange::Use(offer.ability)).only_for(player),
            modifier,
            improves_roll: !matches!(offer.benefit, Benefit::Reward(_)),
        });
    }
    offers.sort_by_key(|offer| !offer.improves_roll);
    offers
}

fn late_label(cx: &RenderContext<'_>, modifier: &Modifier, benefit: Benefit) -> String {
    let add = format!("{:+}", modifier.add.get());
    let gives = match benefit {
        Benefit::Outcome(outcome) => t!(choice_gives_outcome, outcome),
        Benefit::Reward(outcome) => ability::effects(cx, modifier.then.get(outcome)),
        Benefit::Reroll => t!(choice_gives_reroll),
        Benefit::Add => t!(choice_gives_part, add),
    };
    let parts = [gives, ability::effects(cx, &modifier.cost)];
    assets::use_label(modifier, &parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<String>>().join(", "))
}
