//! What is owed: a line for it, and the controls that pay it or wave it away.

use super::layout::ControlLayout;
use super::rolls;
use crate::commands::{Press, RollPress};
use crate::i18n::t;
use crate::rules::track::fight;
use crate::rules::{Event, Harm, Move, Player, Prompt, Report, SiteEvent};
use crate::values::{PlayerId, Text};
use crate::view::{Button, Embed, RenderContext, Style, escape, phrases};

/// `report` is the result that the message tells.
pub fn present(cx: &RenderContext<'_>, status: &mut Embed, layout: &mut ControlLayout, report: Option<&Report>) {
    let subject = report.map_or(cx.actor, Report::subject);
    let wave = |made: Move| Press::WaveAway(made).since(cx.serial);
    let mut debtors: Vec<(&PlayerId, &Player)> =
        cx.game.players.iter().filter(|(_, player)| !player.debts.is_empty()).collect();
    debtors.sort_by_key(|(id, _)| **id != subject);
    let (mut lines, mut waves) = (Vec::new(), Vec::new());
    for (&id, player) in debtors.iter().copied().take(MOST_DEBTORS) {
        let mut owed: Vec<String> = Vec::new();
        let with_name = |label: String| if id == subject { label } else { format!("{label} ({})", cx.known_as(id)) };
        for (press, made) in player.debts.iter().filter_map(|&debt| Some((payment(debt)?, debt.paid_by()?))) {
            let is_new = !owed.contains(&label(press));
            owed.push(label(press));
            let blow = fight::foes_harm(cx.game, id).filter(|_| made == Move::PayThePrice);
            let blow = blow.map(|harm| RollPress { amount: Some(Harm::clamped(harm)), ..Move::EndureHarm.into() });
            for press in blow.into_iter().chain([press]).filter(|_| is_new) {
                let button = Button::new(Style::Choice, with_name(label(press)), rolls::once(cx, press).only_for(id));
                if id == subject { layout.add_required_button(button) } else { layout.menu_first(button) }
            }
            let count = player.debts.iter().filter(|debt| debt.paid_by() == Some(made)).count();
            let all = phrases::tally(&vec![cx.move_name(made); count]);
            waves.push(Button::quiet(with_name(t!(status_wave_away, moves = all)), wave(made).only_for(id)));
        }
        lines.push(format!("{}, {}", cx.name(id), phrases::tally(&owed)));
    }
    if debtors.len() > MOST_DEBTORS {
        lines.push(t!(status_more_debtors, count = debtors.len() - MOST_DEBTORS));
    }
    if !lines.is_empty() {
        status.line(t!(status_owed, debts = lines.join(" · ")));
    }
    if let Some(danger) = cx.game.site.as_ref().and_then(|site| site.danger.as_ref()) {
        layout.add_required_button(rolls::button(cx, Style::Choice, Move::FaceDanger));
        waves.push(Button::quiet(t!(status_wave_the_danger_away), wave(Move::FaceDanger)));
        let is_told = |event: &Event| matches!(event, Event::Site(SiteEvent::Dangers { .. }));
        if !report.is_some_and(|report| report.events.iter().any(is_told)) {
            status.line(t!(status_danger, danger = escape(&Text::<120>::clipped(danger))));
        }
    }
    layout.menu_top(waves);
}

/// Each of the others sees theirs after their own next action.
const MOST_DEBTORS: usize = 4;

fn payment(debt: Prompt) -> Option<RollPress> {
    let press = RollPress::new(debt.paid_by()?);
    Some(match debt {
        Prompt::Forsake(track) => RollPress { track, ..press },
        _ => RollPress { amount: debt.amount(), ..press },
    })
}

fn label(press: RollPress) -> String {
    let name = t!(move_name, made = press.made);
    press.amount.map_or(name.clone(), |amount| format!("{name} ({amount})"))
}
