//! Asks which of several things a move is for.

use crate::commands::{Clarification, Retry};
use crate::i18n::t;
use crate::rules::track::vow;
use crate::rules::{Debility, Move, Rank, Target, Track, TrackKind};
use crate::values::{Fingerprint, Id, PlayerId, Text};
use crate::view::controls::pickers;
use crate::view::{Button, Embed, Placement, RenderContext, Reply, Style, escape};

/// Four full menus, which leaves a row for turning the page.
const PER_PAGE: usize = 100;

/// Words the question for one refused action.
pub struct TargetQuestion<'a> {
    pub cx: &'a RenderContext<'a>,
    pub retry: Retry,
    /// The page that the player has turned to, if they have.
    pub page: Option<usize>,
}

impl TargetQuestion<'_> {
    pub fn of_move(&self, made: Move, targets: &[Target]) -> Reply {
        let question = Embed::new(escape(&self.cx.move_name(made)), t!(ask_target, made));
        self.paged(question, targets.iter().filter_map(|target| self.target(made, target)).collect())
    }

    pub fn track(&self, kind: Option<TrackKind>) -> Reply {
        let is_own = |vow: &Track| vow.sworn_by().is_empty() || vow.sworn_by().contains(&self.cx.actor);
        // Another character's vow is reached from `/status`, or by its name.
        let only_own = kind == Some(TrackKind::Vow) && self.cx.game.tracks_of(kind).any(|(_, vow)| is_own(vow));
        let tracks = self.cx.game.tracks_of(kind).rev().filter(|(_, track)| !only_own || is_own(track));
        let answers = tracks.map(|(id, track)| self.answer(&*track.name, Clarification::Track(id))).collect();
        self.paged(Embed::new(t!(refusal_which_track_title), t!(refusal_ask_which_track)), answers)
    }

    pub fn threat(&self) -> Reply {
        let threats = self.cx.game.threats.iter();
        let answers = threats.map(|(&id, threat)| self.answer(&*threat.name, Clarification::Threat(id))).collect();
        self.paged(Embed::new(t!(refusal_which_threat_title), t!(refusal_which_threat)), answers)
    }

    pub fn companion(&self) -> Option<Reply> {
        let companions = self.cx.game.character(self.cx.actor)?.assets.iter().filter(|asset| asset.is_companion());
        let answers = companions.map(|asset| self.answer(&*asset.name, Clarification::Asset(asset.id))).collect();
        Some(self.paged(Embed::new(t!(refusal_which_companion_title), ""), answers))
    }

    /// A new vow at each rank, and then the open vows.
    pub fn vow(&self) -> Reply {
        let (game, actor) = (self.cx.game, self.cx.actor);
        let new = |&rank: &Rank| self.answer(t!(ask_new_vow, rank), Clarification::Rank(rank));
        let open = |id: Id| {
            let name = Text::<50>::clipped(&game.tracks.get(&id)?.name);
            Some(Button { style: Style::Choice, ..self.answer(t!(ask_open_vow, name), Clarification::Track(id)) })
        };
        let mut question = Embed::new(t!(ask_vow_title), t!(ask_vow));
        if vow::is_last_chance(game, actor) {
            question.line(t!(refusal_quest_rank));
        }
        let open = vow::swearable(game, actor).into_iter().filter_map(open);
        self.paged(question, vow::ranks(game, actor).iter().map(new).chain(open).collect())
    }

    fn target(&self, made: Move, target: &Target) -> Option<Button> {
        let cx = self.cx;
        Some(match *target {
            Target::Player(player) if made == Move::Heal => {
                self.answer(self.patient(player), Clarification::Ally(player))
            }
            Target::Player(player) => {
                self.answer(t!(control_aid, name = cx.known_as(player)), Clarification::Ally(player))
            }
            Target::Companion(owner, id) => {
                let asset = cx.game.character(owner)?.asset(id)?;
                let (name, health) = (Text::<24>::clipped(&asset.name), asset.level());
                self.answer(t!(ask_heal_companion, name, owner = cx.known_as(owner), health), Clarification::Asset(id))
            }
            Target::Threat(id) => self.answer(&*cx.game.threats.get(&id)?.name, Clarification::Threat(id)),
            Target::Bond(Some(ref name)) => self.answer(&**name, Clarification::Bond(Some(Fingerprint::of(name)))),
            Target::Bond(None) => self.answer(t!(choice_unnamed_bond), Clarification::Bond(None)),
        })
    }

    fn patient(&self, player: PlayerId) -> String {
        let name = self.cx.known_as(player);
        match self.cx.game.character(player) {
            Some(sheet) => {
                t!(
                    ask_heal_character,
                    name,
                    health = sheet.health,
                    wounded = sheet.debilities.contains(&Debility::Wounded)
                )
            }
            None => t!(control_heal, name),
        }
    }

    fn answer(&self, label: impl Into<String>, given: Clarification) -> Button {
        Button::new(Style::Main, label, self.retry.with(given).since(self.cx.serial))
    }

    fn paged(&self, mut question: Embed, answers: Vec<Button>) -> Reply {
        let pages = answers.len().div_ceil(PER_PAGE);
        let page = self.page.unwrap_or(0).min(pages.saturating_sub(1));
        if pages > 1 {
            question.footnote(t!(control_page_number, page = page + 1, pages));
        }
        let turn = |label: String, to: Option<usize>| {
            Button::quiet(label, self.retry.with(Clarification::Page(to?))).when(to? < pages)
        };
        let reply = pickers::one_of(question, answers.into_iter().skip(page * PER_PAGE).take(PER_PAGE).collect())
            .row([turn(t!(control_previous_page), page.checked_sub(1)), turn(t!(control_next_page), Some(page + 1))]);
        if self.page.is_some() { Reply { placement: Placement::Replace, ..reply } } else { reply }
    }
}
