//! Open choices: what each asks, and its controls.

use super::board::Board;
use super::picks;
use crate::commands::{Look, Press};
use crate::content::{self, keys};
use crate::rules::choice::answers;
use crate::rules::roll::burn;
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
    let (mut named, mut spelled) = (Vec::new(), 0);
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
                // A long list of tracks goes in the menu, under the fixed picks.
                let fixed = open.answers(scene).iter().filter(|answer| matches!(answer, Answer::Pick(_))).count();
                let listed = if buttons.len() - fixed > 2 { buttons.split_off(fixed) } else { Vec::new() };
                let is_shown = (holds_up || is_fresh || open.is_for(subject) && question.hold() == Hold::UntilRoll)
                    && board.ask(&buttons);
                if !is_shown {
                    board.pressing(buttons.into_iter().map(|button| open.with_owner(scene, button)));
                }
                board.pressing(listed);
                if is_shown && spelled < SPELLED_OUT {
                    spelled += 1;
                    let speaks_for_itself =
                        question.is_reward() && open.owners.len() == 1 && open.is_for(subject) && !labelled;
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
    fn is_for(&self, player: PlayerId) -> bool {
        self.owners.iter().any(|(owner, _)| *owner == player)
    }

    fn has_owner(&self) -> bool {
        !matches!(self.choice.question, Question::OtherOpportunity | Question::Encounter { .. } | Question::Name { .. })
    }

    fn names(&self, scene: &Scene<'_>) -> String {
        let mut names: Vec<String> = self.owners.iter().map(|&(owner, _)| escape(&scene.known_as(owner))).collect();
        if names.len() > 4 {
            let more = names.split_off(3).len();
            names.push(format!("{more} more"));
        }
        phrases::list(names, "and")
    }

    /// The move that it comes from.
    pub fn heading(&self) -> String {
        match &self.choice.question {
            Question::Burn(roll) => phrases::move_name(roll.made),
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
            Question::Burn(roll) => match burn::on_offer(scene.game, owner, roll) {
                Some((momentum, outcome)) => {
                    format!(
                        "burn {momentum} momentum to make it a {}, or keep the result?",
                        phrases::outcome(outcome).to_lowercase()
                    )
                }
                None => "your momentum is no longer enough to burn, so keep the result.".to_owned(),
            },
            Question::Menu(Menu::Camp, _) => {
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
        let from = if labelling == Labelling::ByMove { format!(" ({})", self.heading()) } else { String::new() };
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
        let decides =
            matches!(question, Question::Burn(_)) && report.is_some_and(|report| report.is_only_the_throw_of(choice));
        let button = |answer: Answer| {
            let label = Text::<80>::clipped(&label(scene, question, &answer)).to_string();
            let press = if decides { Press::Decide { choice, answer } } else { Press::Settle { choice, answer } };
            Button::new(Style::Choice, label, press)
        };
        self.answers(scene).into_iter().map(button).collect()
    }
}

fn label(scene: &Scene<'_>, question: &Question, answer: &Answer) -> String {
    let track = |id| scene.game.tracks.get(id).map_or("the site", |track| &track.name);
    match (question, answer) {
        (Question::Transition { kind, card }, _) => format!("New {kind}: {}", card.name),
        (_, Answer::Pick(pick)) => picks::label(*pick).to_owned(),
        (_, Answer::Opportunity(face)) => {
            let row = || content::Row::at(&scene.library.table(keys::OPPORTUNITY)?.rows, face.get());
            row().map_or_else(|| face.to_string(), |row| row.text.clone())
        }
        (Question::Encounter { foe: Some(foe), .. }, Answer::Rank(rank)) => {
            format!("Fight {} ({rank})", Text::<24>::clipped(foe))
        }
        (_, Answer::Rank(rank)) => format!("Fight ({rank})"),
        (Question::Name { suggestions, .. }, Answer::Suggestion(index)) => {
            format!("Name it: {}", suggestions.get(usize::from(*index)).map_or("", |name| name))
        }
        (_, Answer::Suggestion(_) | Answer::Name(_)) => "Name it yourself".to_owned(),
        (Question::Milestone, Answer::Track(id)) => format!("Milestone: {}", track(id)),
        (_, Answer::Track(id)) => format!("Lose progress: {}", track(id)),
    }
}
