//! Open choices: what each asks, and its controls.

use std::ops::Range;

use super::layout::ControlLayout;
use super::paging::show_choices;
use super::{assets, labels, picks};
use crate::commands::{Press, Query};
use crate::i18n::{all_of, t};
use crate::rules::choice::answers;
use crate::rules::{Choice, ChoiceAnswer, Menu, Move, Question, Report, Urgency};
use crate::values::{Id, PlayerId, Text};
use crate::view::{Button, Embed, RenderContext, Style, escape, phrases};

/// How many choices get a line of their own. The rest are only named.
const MOST_LINES: usize = 3;

/// Choices that share an id, and so a line and a set of controls.
pub struct OpenChoice<'a> {
    pub id: Id,
    pub owners: Vec<(PlayerId, &'a Question)>,
    pub choice: &'a Choice,
}

/// Whether a choice's line says which move it comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Labelling {
    Plain,
    ByMove,
}

/// Every open choice: those that block the site, then those of the result `origin`, then the actor's, newest first.
pub fn gather<'a>(cx: &RenderContext<'a>, origin: Option<Id>) -> Vec<OpenChoice<'a>> {
    let mut found: Vec<OpenChoice<'a>> = Vec::new();
    for (owner, id, choice) in cx.game.choices() {
        match found.iter_mut().find(|open| open.id == id) {
            Some(open) => open.owners.push((owner, &choice.question)),
            None => found.push(OpenChoice { id, owners: vec![(owner, &choice.question)], choice }),
        }
    }
    found.sort_by_key(|open| {
        let urgency = open.choice.question.urgency();
        let is_fresh = Some(open.choice.origin) == origin;
        // The burn button under a roll must be that roll's own.
        (
            !(is_fresh && matches!(open.choice.question, Question::Burn(_))),
            urgency != Urgency::BlocksSite,
            !is_fresh,
            !open.is_for(cx.actor),
            urgency,
            std::cmp::Reverse(open.choice.origin),
        )
    });
    found
}

/// Puts the open choices on a message. `report` is the result that it tells.
pub fn present(cx: &RenderContext<'_>, status: &mut Embed, layout: &mut ControlLayout, report: Option<&Report>) {
    let (origin, subject) = (report.map(|report| report.origin), report.map_or(cx.actor, Report::subject));
    let all = gather(cx, origin);
    let labelled = all.iter().filter(|open| open.has_owner()).count() > 1;
    let (mut named, mut rewards, mut lines) = (Vec::new(), Vec::new(), 0);
    // Other players' older choices share one entry.
    let mut has_others = false;
    for open in &all {
        let (question, is_fresh) = (&open.choice.question, Some(open.choice.origin) == origin);
        let is_blocking = question.urgency() == Urgency::BlocksSite
            || (question.urgency() == Urgency::BlocksOwner && open.is_for(subject));
        let mut buttons = open.buttons(cx, report);
        match question {
            Question::OtherOpportunity if is_fresh || open.is_for(subject) => layout.add_entries([Button::quiet(
                t!(choice_pick_opportunity),
                Press::ShowInPlace(Query::Menu(Some(open.id))),
            )]),
            Question::Name { .. } => {
                if is_fresh {
                    layout.set_placeholder(t!(choice_name_denizen_menu));
                }
                layout.add_entries(buttons);
            }
            Question::OtherOpportunity => has_others = true,
            // `offers` places these.
            Question::Claim(_) => {}
            Question::Encounter { far_fetched: true, .. } => layout.add_entries(buttons),
            Question::Encounter { rank, .. } => {
                let likely = rank
                    .and_then(|rank| open.answers(cx).iter().position(|answer| *answer == ChoiceAnswer::Rank(rank)));
                if !buttons.is_empty() {
                    layout.add_button(buttons.remove(likely.unwrap_or(0)));
                }
                layout.add_entries(buttons);
            }
            _ => {
                buttons.drain(open.further_uses(cx));
                let listed = buttons.split_off(open.button_count(cx).min(buttons.len()));
                let is_camp = matches!(question, Question::Menu(Menu::Camp, _));
                if is_blocking || is_fresh && (is_camp || !layout.has_room_for_choice(&buttons)) {
                    layout.move_main_to_menu();
                }
                let is_shown =
                    (is_blocking || is_fresh || open.is_for(subject) && question.urgency() == Urgency::UntilRoll)
                        && layout.try_add_choice(&buttons);
                if is_shown && is_fresh && matches!(question, Question::Menu(Menu::Setback, _)) {
                    layout.set_list(t!(choice_setback_tracks), listed);
                } else if is_shown {
                    layout.add_entries(listed);
                } else if is_fresh || open.is_for(subject) {
                    layout.add_entries(buttons.into_iter().chain(listed).map(|button| open.with_owner(cx, button)));
                } else {
                    has_others = true;
                }
                if is_shown && lines < MOST_LINES {
                    lines += 1;
                    let buttons_suffice = question.is_reward()
                        && !matches!(
                            question,
                            Question::Choose(..) | Question::Menu(Menu::Sojourn | Menu::Camp | Menu::Boast, _)
                        )
                        && open.owners.len() == 1
                        && open.is_for(subject)
                        && !labelled;
                    if !buttons_suffice {
                        status.line(
                            open.asks(cx, if labelled || !is_fresh { Labelling::ByMove } else { Labelling::Plain }),
                        );
                    }
                } else if !question.is_reward() {
                    named.push(open.in_short(cx));
                } else if is_fresh || open.is_for(subject) {
                    rewards.push(open.in_short(cx));
                }
            }
        }
    }
    layout.add_entries([show_choices().when(has_others)]);
    if !named.is_empty() {
        status.subtext(t!(choice_in_menu, choices = phrases::at_most(MOST_LINES, named).join(" · ")));
    }
    if !rewards.is_empty() {
        status.subtext(t!(choice_rewards_in_menu, choices = phrases::at_most(MOST_LINES, rewards).join(" · ")));
    }
}

impl OpenChoice<'_> {
    pub fn is_for(&self, player: PlayerId) -> bool {
        self.owners.iter().any(|(owner, _)| *owner == player)
    }

    pub fn has_owner(&self) -> bool {
        !matches!(
            self.choice.question,
            Question::Claim(_) | Question::OtherOpportunity | Question::Encounter { .. } | Question::Name { .. }
        )
    }

    pub fn names(&self, cx: &RenderContext<'_>) -> String {
        let names = self.owners.iter().map(|&(owner, _)| escape(&cx.known_as(owner)));
        all_of(phrases::at_most(if self.owners.len() > 4 { 3 } else { 4 }, names))
    }

    /// `Make Camp (Kira)`
    fn in_short(&self, cx: &RenderContext<'_>) -> String {
        format!("{} ({})", escape(&self.heading()), self.names(cx))
    }

    /// The places among its answers of every `Use` but the first. `offers` lists those.
    fn further_uses(&self, cx: &RenderContext<'_>) -> Range<usize> {
        let (answers, is_use) = (self.answers(cx), |answer: &ChoiceAnswer| matches!(answer, ChoiceAnswer::Use(_)));
        let ends = answers.iter().position(is_use).zip(answers.iter().rposition(is_use));
        ends.map_or(0..0, |(first, last)| first + 1..last + 1)
    }

    /// How many of its answers deserve a button. A long list, and all rerolls but the best, go in the menu.
    fn button_count(&self, cx: &RenderContext<'_>) -> usize {
        let answers = self.answers(cx);
        let count = |test: fn(&ChoiceAnswer) -> bool| answers.iter().filter(|answer| test(answer)).count();
        let fixed = count(|answer| matches!(answer, ChoiceAnswer::Pick(_)));
        match &self.choice.question {
            Question::Burn(_) => {
                fixed
                    + count(|answer| matches!(answer, ChoiceAnswer::Use(_))).min(1)
                    + count(|answer| matches!(answer, ChoiceAnswer::Reroll(_))).min(1)
            }
            Question::Choose(..) => answers.len().min(6),
            _ if answers.len() - fixed > 2 => fixed,
            _ => answers.len().min(6),
        }
    }

    /// The move that it comes from.
    pub fn heading(&self) -> String {
        match &self.choice.question {
            Question::Burn(roll) => match &roll.scope.name {
                Some(name) if roll.move_id == Move::Own => Text::<24>::clipped(name).to_string(),
                _ => t!(move_name, made = roll.move_id),
            },
            Question::Claim(_) => t!(choice_heading_reward),
            Question::Choose(choosing, _) => Text::<24>::clipped(&choosing.name).to_string(),
            Question::BrokenBond(_) => t!(move_name, made = Move::TestYourBond),
            Question::Discard => t!(move_name, made = Move::LearnFromYourFailures),
            Question::Menu(menu, _) => t!(move_name, made = picks::comes_from(*menu)),
            Question::OtherOpportunity => t!(move_name, made = Move::FindAnOpportunity),
            Question::Milestone => t!(move_name, made = Move::ReachAMilestone),
            Question::Transition { kind, .. } => t!(choice_heading_transition, card_kind = kind),
            Question::Encounter { .. } | Question::Name { .. } => t!(choice_heading_denizen),
        }
    }

    pub fn with_owner(&self, cx: &RenderContext<'_>, button: Button) -> Button {
        let owner = match self.owners[..] {
            [(owner, _)] if !cx.is_solo() => format!("{}, ", cx.known_as(owner)),
            _ => String::new(),
        };
        Button { label: format!("{} ({owner}{})", Text::<46>::clipped(&button.label), self.heading()), ..button }
    }

    /// Who must choose, and what.
    pub fn asks(&self, cx: &RenderContext<'_>, labelling: Labelling) -> String {
        let Some(&(owner, question)) = self.owners.first() else { return String::new() };
        let asked = match question {
            Question::Burn(roll) => labels::ways_to_improve(cx, owner, roll),
            Question::Claim(claim) => t!(choice_claim, label = escape(&assets::use_label(&claim.modifier, ""))),
            Question::Choose(choosing, _) => {
                t!(choice_ability_options, count = choosing.count, name = escape(&choosing.name))
            }
            Question::BrokenBond(_) => t!(choice_broken_bond),
            Question::Discard => t!(choice_discard),
            Question::Menu(Menu::Camp | Menu::Sojourn, _) => {
                return t!(choice_picks_left, heading = self.heading(), picks = self.picks_left(cx));
            }
            Question::Menu(menu, scope) => picks::question(*menu, scope.picks_left()),
            Question::Milestone => t!(choice_milestone),
            Question::Name { .. } => return t!(choice_name_denizen),
            Question::OtherOpportunity => t!(choice_other_opportunity),
            Question::Encounter { .. } => return t!(choice_encounter),
            Question::Transition { kind, card } => {
                t!(choice_transition, card_kind = kind, name = escape(&card.name))
            }
        };
        let with_heading = labelling == Labelling::ByMove && !matches!(question, Question::Choose(..));
        t!(choice_line, names = self.names(cx), with_heading, heading = self.heading(), question = asked)
    }

    fn picks_left(&self, cx: &RenderContext<'_>) -> String {
        let left = |&(owner, question): &(PlayerId, &Question)| match question {
            Question::Menu(_, scope) => format!("{} {}", escape(&cx.known_as(owner)), scope.picks_left()),
            _ => String::new(),
        };
        self.owners.iter().map(left).collect::<Vec<String>>().join(" · ")
    }

    /// What any of its owners could answer, the fixed picks first.
    pub fn answers(&self, cx: &RenderContext<'_>) -> Vec<ChoiceAnswer> {
        let mut offered: Vec<ChoiceAnswer> = Vec::new();
        for answer in self.owners.iter().flat_map(|&(owner, question)| answers::open(cx.game, owner, question)) {
            if !offered.contains(&answer) {
                offered.push(answer);
            }
        }
        offered.sort_by_key(|answer| !matches!(answer, ChoiceAnswer::Pick(_)));
        offered
    }

    /// One for each of [`Self::answers`].
    pub fn buttons(&self, cx: &RenderContext<'_>, report: Option<&Report>) -> Vec<Button> {
        let (choice, question) = (self.id, &self.choice.question);
        let owner = self.owners.first().map_or(cx.actor, |(owner, _)| *owner);
        let decides =
            matches!(question, Question::Burn(_)) && report.is_some_and(|report| report.is_only_the_throw_of(choice));
        let button = |answer: ChoiceAnswer| {
            let label = Text::<80>::clipped(&labels::label(cx, owner, question, &answer)).to_string();
            let press = if decides { Press::Decide { choice, answer } } else { Press::Settle { choice, answer } };
            Button::new(Style::Choice, label, press)
        };
        self.answers(cx).into_iter().map(button).collect()
    }
}
