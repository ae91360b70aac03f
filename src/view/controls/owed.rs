//! What is owed: a line for it, and the controls that pay it or wave it away.

use super::layout::{ControlLayout, distinct};
use super::rolls;
use crate::commands::{Press, Query, RollPress};
use crate::i18n::t;
use crate::rules::roll::legal;
use crate::rules::track::fight;
use crate::rules::{Event, Harm, Move, Prompt, Report, SiteEvent};
use crate::values::{PlayerId, Text};
use crate::view::{Button, Embed, RenderContext, Style, escape, phrases};

/// How many debtors a result names. `/status` has them all.
const MOST_DEBTORS: usize = 4;

/// `report` is the result that the message tells.
pub fn present(cx: &RenderContext<'_>, status: &mut Embed, layout: &mut ControlLayout, report: Option<&Report>) {
    let subject = report.map_or(cx.actor, Report::subject);
    let events = report.map_or(&[][..], |report| &report.events);
    let mut debtors: Vec<Debtor<'_>> = debtors(cx).collect();
    debtors.sort_by_key(|debtor| debtor.id != subject);
    let (mut waves, mut has_others) = (Vec::new(), false);
    for debtor in &debtors {
        if debtor.id == subject {
            debtor.payments(cx).into_iter().for_each(|button| layout.add_button(button));
            waves.extend(debtor.waves(cx));
        } else if events.iter().any(|event| matches!(event, Event::Prompted(id, _) if *id == debtor.id)) {
            layout.add_entries(debtor.payments(cx).into_iter().map(|button| debtor.with_name(cx, button)));
        } else {
            has_others = true;
        }
    }
    let mut lines: Vec<String> = debtors.iter().take(MOST_DEBTORS).map(|debtor| debtor.line(cx)).collect();
    if debtors.len() > MOST_DEBTORS {
        lines.push(t!(status_more_debtors, count = debtors.len() - MOST_DEBTORS));
    }
    if !lines.is_empty() {
        status.line(t!(status_owed, debts = lines.join(" · ")));
    }
    if let Some(danger) = cx.game.site.as_ref().and_then(|site| site.danger.as_ref()) {
        if let Some(face) = rolls::offer(cx, Style::Choice, Move::FaceDanger) {
            layout.add_button(face);
        }
        waves.push(Button::quiet(t!(status_wave_the_danger_away), Press::WaveAway(Move::FaceDanger).since(cx.serial)));
        if !events.iter().any(|event| matches!(event, Event::Site(SiteEvent::Dangers { .. }))) {
            status.line(t!(status_danger, danger = escape(&Text::<120>::clipped(danger))));
        }
    }
    layout.add_entries(waves);
    layout.add_entries([Button::quiet(t!(control_what_you_owe), Query::Waiting).when(has_others)]);
}

/// A player who owes something.
pub struct Debtor<'a> {
    id: PlayerId,
    debts: &'a [Prompt],
}

pub fn debtors<'a>(cx: &RenderContext<'a>) -> impl Iterator<Item = Debtor<'a>> + use<'a> {
    let all = cx.game.players.iter().map(|(&id, player)| Debtor { id, debts: &player.debts });
    all.filter(|debtor| !debtor.debts.is_empty())
}

impl Debtor<'_> {
    /// `Kira, Pay the Price ×2`
    pub fn line(&self, cx: &RenderContext<'_>) -> String {
        let owed: Vec<String> = self.moves().map(label).collect();
        format!("{}, {}", cx.name(self.id), phrases::tally(&owed))
    }

    /// A button for each owed move that can be made now. In a fight, the foe's harm is a way to pay the price.
    pub fn payments(&self, cx: &RenderContext<'_>) -> Vec<Button> {
        let ways = self.moves().flat_map(|press| {
            let blow = fight::foes_harm(cx.game, self.id).filter(|_| press.made == Move::PayThePrice);
            let blow = blow.map(|harm| RollPress { amount: Some(Harm::clamped(harm)), ..Move::EndureHarm.into() });
            blow.into_iter().chain([press])
        });
        let possible = ways.filter(|press| legal::may_make(cx.game, self.id, press.made, press.track));
        distinct(
            &[],
            possible.map(|press| Button::new(Style::Choice, label(press), rolls::once(cx, press).only_for(self.id))),
        )
    }

    /// A button for each owed move, which cancels it.
    pub fn waves(&self, cx: &RenderContext<'_>) -> Vec<Button> {
        let wave = |made: Move| {
            let count = self.moves().filter(|press| press.made == made).count();
            let label = t!(status_wave_away, moves = phrases::tally(&vec![cx.move_name(made); count]));
            Button::quiet(label, Press::WaveAway(made).since(cx.serial).only_for(self.id))
        };
        distinct(&[], self.moves().map(|press| wave(press.made)))
    }

    pub fn with_name(&self, cx: &RenderContext<'_>, button: Button) -> Button {
        Button { label: format!("{} ({})", button.label, cx.known_as(self.id)), ..button }
    }

    fn moves(&self) -> impl Iterator<Item = RollPress> {
        self.debts.iter().filter_map(|&debt| payment(debt))
    }
}

/// The roll that pays a debt. `None` for one that is only a suggestion.
pub fn payment(debt: Prompt) -> Option<RollPress> {
    let press = RollPress::new(debt.paid_by()?);
    Some(match debt {
        Prompt::Forsake(track) => RollPress { track, ..press },
        _ => RollPress { amount: debt.amount(), approach: debt.approach(), ..press },
    })
}

/// The move, with its stat and amount where it has them.
pub fn label(press: RollPress) -> String {
    let name = match press.approach {
        Some(approach) => t!(ability_move_with, made = press.made, approach),
        None => t!(move_name, made = press.made),
    };
    press.amount.map_or(name.clone(), |amount| format!("{name} ({amount})"))
}
