//! Open choices: what each asks, and its controls.

use super::board::Board;
use super::{assets, labels, picks};
use crate::commands::{Look, Press};
use crate::rules::choice::answers;
use crate::rules::{Answer, Choice, Hold, Menu, Move, Question, Report};
use crate::values::{Id, PlayerId, Text};
use crate::view::reply::escape::escape;
use crate::view::reply::message::{Button, Embed, Style};
use crate::view::reply::phrases;
use crate::view::scene::Scene;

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
pub fn gather<'a>(scene: &Scene<'a>, origin: Option<Id>) -> Vec<Open<'a>> {
    let mut found: Vec<Open<'a>> = Vec::new();
    for (owner, id, choice) in scene.game.choices() {
        match found.iter_mut().find(|open| open.id == id) {
            Some(open) => open.owners.push((owner, &choice.question)),
            None => found.push(Open { id, owners: vec![(owner, &choice.question)], choice }),
        }
    }
    found.sort_by_key(|open| {
        let hold = open.choice.question.hold();
        let is_fresh = Some(open.choice.origin) == origin;
        // The burn button under a roll must be that roll's own.
        (
            !(is_fresh && matches!(open.choice.question, Question::Burn(_))),
            hold != Hold::Site,
            !is_fresh,
            !open.is_for(scene.actor),
            hold,
            std::cmp::Reverse(open.choice.origin),
        )
    });
    found
}

/// Puts the open choices on a message. `report` is the result that it tells.
pub fn present(scene: &Scene<'_>, status: &mut Embed, board: &mut Board, report: Option<&Report>) {
    let (origin, subject) = (report.map(|report| report.origin), report.map_or(scene.actor, Report::subject));
    let all = gather(scene, origin);
    let labelled = all.iter().filter(|open| open.has_owner()).count() > 1;
    let (mut named, mut spelled, mut claims) = (Vec::new(), 0, 0);
    for open in &all {
        let (question, is_fresh) = (&open.choice.question, Some(open.choice.origin) == origin);
        let holds_up = question.hold() == Hold::Site || (question.hold() == Hold::Owner && open.is_for(subject));
        let mut buttons = open.buttons(scene, report);
        match question {
            Question::OtherOpportunity => {
                board.pressing([Button::quiet("Pick another opportunity…", Press::Turn(Look::Menu(Some(open.id))))])
            }
            Question::Name { .. } => {
                if is_fresh {
                    board.prompt("Name the denizen, or more moves…");
                }
                board.pressing(buttons);
            }
            Question::Claim(_) if is_fresh && claims < 2 => {
                claims += 1;
                buttons.into_iter().for_each(|button| board.offer(Button { style: Style::Quiet, ..button }));
            }
            Question::Claim(_) => board.pressing(buttons.into_iter().map(|button| open.with_owner(scene, button))),
            Question::Encounter { far_fetched: true, .. } => board.spare(buttons),
            Question::Encounter { rank, .. } => {
                let likely =
                    rank.and_then(|rank| open.answers(scene).iter().position(|answer| *answer == Answer::Rank(rank)));
                if !buttons.is_empty() {
                    board.offer(buttons.remove(likely.unwrap_or(0)));
                }
                board.pressing(buttons);
            }
            _ => {
                if holds_up || matches!(question, Question::Menu(Menu::Camp, _)) && is_fresh {
                    board.make_way();
                }
                let listed = buttons.split_off(open.likely(scene).min(buttons.len()));
                let is_shown = (holds_up || is_fresh || open.is_for(subject) && question.hold() == Hold::UntilRoll)
                    && board.ask(&buttons);
                if !is_shown {
                    board.pressing(buttons.into_iter().map(|button| open.with_owner(scene, button)));
                }
                board.pressing(listed);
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
                            open.asks(scene, if labelled || !is_fresh { Labelling::ByMove } else { Labelling::Plain }),
                        );
                    }
                } else {
                    named.push(format!("{} ({})", escape(&open.heading()), open.names(scene)));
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

    fn names(&self, scene: &Scene<'_>) -> String {
        let mut names: Vec<String> = self.owners.iter().map(|&(owner, _)| escape(&scene.known_as(owner))).collect();
        if names.len() > 4 {
            let more = names.split_off(3).len();
            names.push(format!("{more} more"));
        }
        phrases::list(names, "and")
    }

    /// How many of its answers deserve a button. A long list, and all rerolls but the best, go in the menu.
    fn likely(&self, scene: &Scene<'_>) -> usize {
        let answers = self.answers(scene);
        let count = |test: fn(&Answer) -> bool| answers.iter().filter(|answer| test(answer)).count();
        let fixed = count(|answer| matches!(answer, Answer::Pick(_)));
        match &self.choice.question {
            Question::Burn(_) => {
                (answers.len() - count(|answer| matches!(answer, Answer::Reroll(_))).saturating_sub(1)).min(5)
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
                Some(name) if roll.made == Move::Own => Text::<24>::clipped(name).to_string(),
                _ => phrases::move_name(roll.made),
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

    fn with_owner(&self, scene: &Scene<'_>, button: Button) -> Button {
        let owner = match self.owners[..] {
            [(owner, _)] if !scene.is_solo() => format!("{}, ", scene.known_as(owner)),
            _ => String::new(),
        };
        Button { label: format!("{} ({owner}{})", Text::<46>::clipped(&button.label), self.heading()), ..button }
    }

    /// Who must choose, and what.
    pub fn asks(&self, scene: &Scene<'_>, labelling: Labelling) -> String {
        let Some(&(owner, question)) = self.owners.first() else { return String::new() };
        let asked = match question {
            Question::Burn(roll) => labels::could_better(scene, owner, roll),
            Question::Claim(claim) => format!("{}?", escape(&assets::use_label(&claim.modifier, ""))),
            Question::Choose(choosing, _) => {
                format!("pick {} for {}.", if choosing.count.get() > 1 { "two" } else { "one" }, escape(&choosing.name))
            }
            Question::BrokenBond(_) => "which bond is broken?".to_owned(),
            Question::Discard => "which asset do you give up?".to_owned(),
            Question::Menu(Menu::Camp | Menu::Sojourn, _) => {
                return format!("**{}**, picks left: {}", self.heading(), self.picks_left(scene));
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
        format!("**{}**{from}: {asked}", self.names(scene))
    }

    fn picks_left(&self, scene: &Scene<'_>) -> String {
        let left = |&(owner, question): &(PlayerId, &Question)| match question {
            Question::Menu(_, scope) => format!("{} {}", escape(&scene.known_as(owner)), scope.picks_left()),
            _ => String::new(),
        };
        self.owners.iter().map(left).collect::<Vec<String>>().join(" · ")
    }

    /// What any of its owners could answer, the fixed picks first.
    fn answers(&self, scene: &Scene<'_>) -> Vec<Answer> {
        let mut offered: Vec<Answer> = Vec::new();
        for answer in self.owners.iter().flat_map(|&(owner, question)| answers::open(scene.game, owner, question)) {
            if !offered.contains(&answer) {
                offered.push(answer);
            }
        }
        offered.sort_by_key(|answer| !matches!(answer, Answer::Pick(_)));
        offered
    }

    /// One for each of [`Self::answers`].
    pub fn buttons(&self, scene: &Scene<'_>, report: Option<&Report>) -> Vec<Button> {
        let (choice, question) = (self.id, &self.choice.question);
        let owner = self.owners.first().map_or(scene.actor, |(owner, _)| *owner);
        let decides =
            matches!(question, Question::Burn(_)) && report.is_some_and(|report| report.is_only_the_throw_of(choice));
        let button = |answer: Answer| {
            let label = Text::<80>::clipped(&labels::label(scene, owner, question, &answer)).to_string();
            let press = if decides { Press::Decide { choice, answer } } else { Press::Settle { choice, answer } };
            Button::new(Style::Choice, label, press)
        };
        self.answers(scene).into_iter().map(button).collect()
    }
}
