//! Open choices: what each asks, and its controls.

use super::layout::ControlLayout;
use super::{assets, labels, picks};
use crate::commands::{Press, Query};
use crate::rules::choice::answers;
use crate::rules::{Choice, ChoiceAnswer, Menu, Move, Question, Report, Urgency};
use crate::values::{Id, PlayerId, Text};
use crate::view::context::RenderContext;
use crate::view::reply::escape::escape;
use crate::view::reply::message::{Button, Embed, Style};
use crate::view::reply::phrases;

/// How many choices get a line of their own. The rest are only named.
const SPELLED_OUT: usize = 3;

/// Choices that share an id, and so a line and a set of controls.
pub struct Open<'a> {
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

/// Every open choice: those that hold up the site, then those of the result `origin`, then the actor's, newest first.
pub fn gather<'a>(cx: &RenderContext<'a>, origin: Option<Id>) -> Vec<Open<'a>> {
    let mut found: Vec<Open<'a>> = Vec::new();
    for (owner, id, choice) in cx.game.choices() {
        match found.iter_mut().find(|open| open.id == id) {
            Some(open) => open.owners.push((owner, &choice.question)),
            None => found.push(Open { id, owners: vec![(owner, &choice.question)], choice }),
        }
    }
    found.sort_by_key(|open| {
        let hold = open.choice.question.urgency();
        let is_fresh = Some(open.choice.origin) == origin;
        // The burn button under a roll must be that roll's own.
        (
            !(is_fresh && matches!(open.choice.question, Question::Burn(_))),
            hold != Urgency::BlocksSite,
            !is_fresh,
            !open.is_for(cx.actor),
            hold,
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
    let (mut named, mut spelled, mut claims) = (Vec::new(), 0, 0);
    for open in &all {
        let (question, is_fresh) = (&open.choice.question, Some(open.choice.origin) == origin);
        let holds_up = question.urgency() == Urgency::BlocksSite
            || (question.urgency() == Urgency::BlocksOwner && open.is_for(subject));
        let mut buttons = open.buttons(cx, report);
        match question {
            Question::OtherOpportunity => layout
                .pressing([Button::quiet("Pick another opportunity…", Press::ShowInPlace(Query::Menu(Some(open.id))))]),
            Question::Name { .. } => {
                if is_fresh {
                    layout.prompt("Name the denizen, or more moves…");
                }
                layout.pressing(buttons);
            }
            Question::Claim(_) if is_fresh && claims < 2 => {
                claims += 1;
                buttons.into_iter().for_each(|button| layout.offer(Button { style: Style::Quiet, ..button }));
            }
            Question::Claim(_) => layout.pressing(buttons.into_iter().map(|button| open.with_owner(cx, button))),
            Question::Encounter { far_fetched: true, .. } => layout.spare(buttons),
            Question::Encounter { rank, .. } => {
                let likely = rank
                    .and_then(|rank| open.answers(cx).iter().position(|answer| *answer == ChoiceAnswer::Rank(rank)));
                if !buttons.is_empty() {
                    layout.offer(buttons.remove(likely.unwrap_or(0)));
                }
                layout.pressing(buttons);
            }
            _ => {
                if holds_up || matches!(question, Question::Menu(Menu::Camp, _)) && is_fresh {
                    layout.make_way();
                }
                let listed = buttons.split_off(open.likely(cx).min(buttons.len()));
                let is_shown =
                    (holds_up || is_fresh || open.is_for(subject) && question.urgency() == Urgency::UntilRoll)
                        && layout.ask(&buttons);
                if !is_shown {
                    layout.pressing(buttons.into_iter().map(|button| open.with_owner(cx, button)));
                }
                layout.pressing(listed);
                if is_shown && spelled < SPELLED_OUT {
                    spelled += 1;
                    let speaks_for_itself = question.is_reward()
                        && !matches!(
                            question,
                            Question::Choose(..) | Question::Menu(Menu::Sojourn | Menu::Camp | Menu::Boast, _)
                        )
                        && open.owners.len() == 1
                        && open.is_for(subject)
                        && !labelled;
                    if !speaks_for_itself {
                        status.line(
                            open.asks(cx, if labelled || !is_fresh { Labelling::ByMove } else { Labelling::Plain }),
                        );
                    }
                } else {
                    named.push(format!("{} ({})", escape(&open.heading()), open.names(cx)));
                }
            }
        }
    }
    if named.len() > SPELLED_OUT {
        let more = named.split_off(SPELLED_OUT).len();
        named.push(format!("{more} more"));
    }
    if !named.is_empty() {
        status.aside(format!("Still to choose, in the menu: {}", named.join(" · ")));
    }
}

impl Open<'_> {
    pub fn is_for(&self, player: PlayerId) -> bool {
        self.owners.iter().any(|(owner, _)| *owner == player)
    }

    pub fn has_owner(&self) -> bool {
        !matches!(
            self.choice.question,
            Question::Claim(_) | Question::OtherOpportunity | Question::Encounter { .. } | Question::Name { .. }
        )
    }

    fn names(&self, cx: &RenderContext<'_>) -> String {
        let mut names: Vec<String> = self.owners.iter().map(|&(owner, _)| escape(&cx.known_as(owner))).collect();
        if names.len() > 4 {
            let more = names.split_off(3).len();
            names.push(format!("{more} more"));
        }
        phrases::list(names, "and")
    }

    /// How many of its answers deserve a button. A long list, and all rerolls but the best, go in the menu.
    fn likely(&self, cx: &RenderContext<'_>) -> usize {
        let answers = self.answers(cx);
        let count = |test: fn(&ChoiceAnswer) -> bool| answers.iter().filter(|answer| test(answer)).count();
        let fixed = count(|answer| matches!(answer, ChoiceAnswer::Pick(_)));
        match &self.choice.question {
            Question::Burn(_) => {
                (answers.len() - count(|answer| matches!(answer, ChoiceAnswer::Reroll(_))).saturating_sub(1)).min(5)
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
                _ => phrases::move_name(roll.move_id),
            },
            Question::Claim(_) => "a reward".to_owned(),
            Question::Choose(choosing, _) => Text::<24>::clipped(&choosing.name).to_string(),
            Question::BrokenBond(_) => phrases::move_name(Move::TestYourBond),
            Question::Discard => phrases::move_name(Move::LearnFromYourFailures),
            Question::Menu(menu, _) => phrases::move_name(picks::comes_from(*menu)),
            Question::OtherOpportunity => phrases::move_name(Move::FindAnOpportunity),
            Question::Milestone => phrases::move_name(Move::ReachAMilestone),
            Question::Transition { kind, .. } => format!("A new {kind}"),
            Question::Encounter { .. } | Question::Name { .. } => "A denizen".to_owned(),
        }
    }

    fn with_owner(&self, cx: &RenderContext<'_>, button: Button) -> Button {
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
            Question::Burn(roll) => labels::could_better(cx, owner, roll),
            Question::Claim(claim) => format!("{}?", escape(&assets::use_label(&claim.modifier, ""))),
            Question::Choose(choosing, _) => {
                format!("pick {} for {}.", if choosing.count.get() > 1 { "two" } else { "one" }, escape(&choosing.name))
            }
            Question::BrokenBond(_) => "which bond is broken?".to_owned(),
            Question::Discard => "which asset do you give up?".to_owned(),
            Question::Menu(Menu::Camp | Menu::Sojourn, _) => {
                return format!("**{}**, picks left: {}", self.heading(), self.picks_left(cx));
            }
            Question::Menu(menu, scope) => picks::asks(*menu, scope.picks_left()),
            Question::Milestone => "is the objective a milestone on a vow?".to_owned(),
            Question::Name { .. } => return "Who is this denizen? The site will remember the name.".to_owned(),
            Question::OtherOpportunity => "would another opportunity suit the story better?".to_owned(),
            Question::Encounter { .. } => return "Does it come to a fight?".to_owned(),
            Question::Transition { kind, card } => {
                format!("the {kind} may become **{}** from here on. Rank and progress stay.", escape(&card.name))
            }
        };
        let from = if labelling == Labelling::ByMove && !matches!(question, Question::Choose(..)) {
            format!(" ({})", self.heading())
        } else {
            String::new()
        };
        format!("**{}**{from}: {asked}", self.names(cx))
    }

    fn picks_left(&self, cx: &RenderContext<'_>) -> String {
        let left = |&(owner, question): &(PlayerId, &Question)| match question {
            Question::Menu(_, scope) => format!("{} {}", escape(&cx.known_as(owner)), scope.picks_left()),
            _ => String::new(),
        };
        self.owners.iter().map(left).collect::<Vec<String>>().join(" · ")
    }

    /// What any of its owners could answer, the fixed picks first.
    fn answers(&self, cx: &RenderContext<'_>) -> Vec<ChoiceAnswer> {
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
