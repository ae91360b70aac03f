//! The controls of a quick delve. Its first button is always a sensible way on, with its stat and amount filled in, so
//! that it opens no form and asks no question. Whatever it displaces is in the menu.

use crate::commands::{Press, Query, RollPress, StartPage};
use crate::i18n::t;
use crate::rules::quick_delve::{QuickAction, QuickDelve, QuickEvent, Stage};
use crate::rules::roll::legal;
use crate::rules::track::{fight, vow};
use crate::rules::{
    Approach, Character, ChoiceAnswer, Event, Harm, Initiative, Menu, Move, Outcome, Pick, Prompt, Question, Rank,
    Report, Site, Track, TrackKind, Urgency,
};
use crate::values::{Id, PlayerId};
use crate::view::controls::choices::{self, OpenChoice};
use crate::view::controls::layout::ControlLayout;
use crate::view::controls::{owed, rolls, site_changes};
use crate::view::{Button, Focus, RenderContext, ResolvedFocus, Style};

/// The full boxes from which a progress roll is advised. It then misses 9 times in 100.
const RIPE: i32 = 8;
/// The same for the vow, which has only three milestones.
const VOW_RIPE: i32 = 6;

/// `report` is the result that the message tells.
pub fn add(cx: &RenderContext<'_>, layout: &mut ControlLayout, report: Option<&Report>) {
    // The party has gone straight on to another site, whose buttons come first.
    if let Some(closing) = report.and_then(Report::closing).filter(|_| cx.game.site.is_some()) {
        layout.add_extra_button(keep_playing());
        vow_roll(cx, &closing.delve).into_iter().for_each(|roll| layout.add_extra_button(roll));
    }
    let Some(delve) = &cx.game.quick_delve else { return };
    let player = report.map_or(cx.actor, Report::subject);
    let guide = cx.game.character(player).map(|sheet| Guide { cx, delve, player, sheet, report });
    if delve.stage == Stage::Delving {
        offer_join(layout, report);
        // It needs a strong hit first, so it comes back only when it is the next step.
        if guide.is_some() {
            layout.move_to_menu(&cx.move_name(Move::EndTheFight));
        }
    } else {
        layout.move_main_to_menu();
        layout.move_to_menu(&t!(site_card_map));
        layout.add_main(keep_playing());
        vow_roll(cx, delve).into_iter().filter(|_| guide.is_some()).for_each(|roll| layout.add_main(roll));
    }
    let step = match &guide {
        Some(guide) => guide.next_step(),
        None if delve.stage != Stage::Delving => Some(keep_playing().into()),
        None => cx.game.players.get(&player).is_none_or(|seat| seat.stats.is_empty()).then(|| super::join().into()),
    };
    if let Some(Step { button, displaces }) = step {
        displaces.into_iter().for_each(|made| layout.move_to_menu(&cx.move_name(made)));
        layout.lead_with(Button { style: Style::Main, ..button });
    }
}

/// `Join` is a button on the site's first card, and in the menu from then on.
fn offer_join(layout: &mut ControlLayout, report: Option<&Report>) {
    if report.is_some_and(|report| report.quick_events().any(|event| matches!(event, QuickEvent::Begun(_)))) {
        site_changes::buttons().iter().for_each(|button| layout.move_to_menu(&button.label));
        layout.add_extra_button(super::join());
    }
    layout.add_standing([super::join()]);
}

fn keep_playing() -> Button {
    Button::quiet(t!(quick_keep_playing), Query::Start(StartPage::Menu))
}

fn vow_roll(cx: &RenderContext<'_>, delve: &QuickDelve) -> Option<Button> {
    let press = RollPress { track: Some(delve.vow), ..Move::FulfillYourVow.into() };
    rolls::offer(cx, Style::Quiet, press).filter(|_| cx.game.tracks.contains_key(&delve.vow))
}

struct Step {
    button: Button,
    /// The move whose usual button, which would ask a question, gives way to this one.
    displaces: Option<Move>,
}

impl From<Button> for Step {
    fn from(button: Button) -> Self {
        Self { button, displaces: None }
    }
}

/// Finds the next step for one player.
struct Guide<'a> {
    cx: &'a RenderContext<'a>,
    delve: &'a QuickDelve,
    player: PlayerId,
    sheet: &'a Character,
    report: Option<&'a Report>,
}

impl Guide<'_> {
    fn next_step(&self) -> Option<Step> {
        self.choice().or_else(|| self.debt()).or_else(|| match Focus::Underway.resolve(self.cx.game) {
            _ if self.delve.stage != Stage::Delving => Some(self.after_the_delve().into()),
            ResolvedFocus::Track(id, track) if track.kind() == TrackKind::Fight => self.in_fight(id, track),
            ResolvedFocus::Site(site) => self.in_site(site),
            _ => None,
        })
    }

    /// A choice that holds the player up, or else a reward of this result.
    fn choice(&self) -> Option<Step> {
        let origin = self.report.map(|report| report.origin);
        let is_due = |open: &&OpenChoice<'_>| {
            let question = &open.choice.question;
            let is_reward =
                Some(open.choice.origin) == origin && matches!(question, Question::Menu(..) | Question::Choose(..));
            open.is_for(self.player) && (question.urgency() <= Urgency::BlocksOwner || is_reward)
        };
        let all = choices::gather(self.cx, origin);
        // A cost that holds up its owner comes first, since the site's choice may need a roll.
        let open =
            all.iter().filter(is_due).min_by_key(|open| open.choice.question.urgency() != Urgency::BlocksOwner)?;
        let Question::Menu(menu, _) = open.choice.question else { return self.answer(open, None) };
        let site = self.cx.game.site.as_ref();
        let pick = match menu {
            // The way out is open only once its danger has been faced, and paid for.
            Menu::WayOut if site.is_some_and(|site| site.danger.is_some()) => {
                return self.roll(Move::FaceDanger.into());
            }
            Menu::WayOut => return self.debt().or_else(|| self.answer(open, None)),
            Menu::LostObjective if site.is_some_and(|site| site.progress.rank > Rank::Dangerous) => Some(Pick::GiveUp),
            Menu::EscapePrice => Some(Pick::OutLate),
            Menu::FightCost => Some(Pick::Vengeance),
            Menu::Fray => Some(Pick::Initiative),
            Menu::HarmBorne => Some(Pick::RegainHealth),
            Menu::StressBorne => Some(Pick::RegainSpirit),
            _ => None,
        };
        self.answer(open, pick.map(ChoiceAnswer::Pick))
    }

    /// The `preferred` answer if it is on offer, and otherwise the first.
    fn answer(&self, open: &OpenChoice<'_>, preferred: Option<ChoiceAnswer>) -> Option<Step> {
        let place = open.answers(self.cx).into_iter().position(|answer| Some(answer) == preferred);
        open.buttons(self.cx, self.report).into_iter().nth(place.unwrap_or(0)).map(Step::from)
    }

    fn debt(&self) -> Option<Step> {
        self.cx.game.players.get(&self.player)?.debts.iter().find_map(|&debt| self.pay(debt))
    }

    fn pay(&self, debt: Prompt) -> Option<Step> {
        let (game, mut press) = (self.cx.game, owed::payment(debt)?);
        let blow = fight::foes_harm(game, self.player);
        let may_be_healed = Event::Prompted(self.player, Prompt::Move(Move::Heal));
        match press.made {
            Move::PayThePrice if blow.is_some_and(|harm| harm <= self.sheet.health.get()) => {
                press = RollPress { amount: blow.map(Harm::clamped), ..Move::EndureHarm.into() };
            }
            Move::EndureHarm => press.amount = press.amount.or(Some(Harm::clamped(blow.unwrap_or(1)))),
            Move::EndureStress => press.amount = press.amount.or(Some(Harm::clamped(1))),
            Move::FaceDeath if self.report.is_some_and(|report| report.events.contains(&may_be_healed)) => {
                let heal = RollPress { ally: Some(self.player), ..Move::Heal.into() };
                return Some(rolls::button(self.cx, Style::Main, heal).into());
            }
            Move::ForsakeYourVow => press.track = press.track.or(game.newest(TrackKind::Vow).map(|(id, _)| id)),
            Move::SwearAnIronVow if vow::is_last_chance(game, self.player) => {
                let swear = Press::Quick(QuickAction::SwearQuest).since(self.cx.serial).only_for(self.player);
                return Some(Button::quiet(t!(quick_swear_quest), swear).into());
            }
            Move::SwearAnIronVow => return None,
            _ => {}
        }
        self.roll_for(press, Some(self.player))
    }

    fn in_fight(&self, id: Id, track: &Track) -> Option<Step> {
        let seat = self.cx.game.players.get(&self.player)?;
        let made = match seat.initiative {
            _ if track.progress.boxes() >= RIPE && seat.last_outcome == Some(Outcome::Strong) => Move::EndTheFight,
            None => Move::EnterTheFray,
            Some(Initiative::Held) => Move::Strike,
            Some(Initiative::Lost) => Move::Clash,
        };
        self.roll(RollPress { track: Some(id), ..made.into() })
    }

    fn in_site(&self, site: &Site) -> Option<Step> {
        if site.danger.is_some() {
            return self.encounter().or_else(|| self.roll(Move::FaceDanger.into()));
        }
        if site.found {
            return self.roll(Move::EscapeTheDepths.into());
        }
        if site.progress.boxes() >= RIPE {
            return self.roll(Move::LocateYourObjective.into());
        }
        let approach = self.best(&rolls::DELVE_APPROACHES)?;
        let press = RollPress { approach: Some(approach), ..Move::DelveTheDepths.into() };
        let button = Button::quiet(t!(control_delve, approach), rolls::once(self.cx, press));
        let may_delve = legal::may_make(self.cx.game, self.player, press.made, None);
        (may_delve && rolls::is_possible(self.cx, press)).then(|| button.into())
    }

    /// The fight with a denizen whose rank is known.
    fn encounter(&self) -> Option<Step> {
        choices::gather(self.cx, None).iter().find_map(|open| match open.choice.question {
            Question::Encounter { rank: Some(rank), .. } => self.answer(open, Some(ChoiceAnswer::Rank(rank))),
            _ => None,
        })
    }

    fn after_the_delve(&self) -> Button {
        let is_ripe = self.cx.game.tracks.get(&self.delve.vow).is_some_and(|vow| vow.progress.boxes() >= VOW_RIPE);
        vow_roll(self.cx, self.delve)
            .filter(|_| is_ripe && self.delve.stage == Stage::Succeeded)
            .unwrap_or_else(keep_playing)
    }

    fn roll(&self, press: RollPress) -> Option<Step> {
        self.roll_for(press, None)
    }

    /// Where the move has a choice of stats, it is rolled with the character's best. Only an `owner` may press it.
    /// The moves that endure a hurt pick their own, since the hurt may change which is best.
    fn roll_for(&self, mut press: RollPress, owner: Option<PlayerId>) -> Option<Step> {
        let approaches = press.made.approaches();
        if approaches.len() > 1
            && !matches!(press.made, Move::EndureHarm | Move::EndureStress | Move::CompanionEndureHarm)
        {
            press.approach = press.approach.or(self.best(approaches));
        }
        let button = Button::quiet(owed::label(press), rolls::once(self.cx, press).only_for(owner));
        let displaces = (press.approach.is_some() || press.amount.is_some()).then_some(press.made);
        legal::may_make(self.cx.game, self.player, press.made, press.track).then_some(Step { button, displaces })
    }

    fn best(&self, approaches: &[Approach]) -> Option<Approach> {
        approaches.iter().copied().max_by_key(|&approach| self.sheet.rating(approach))
    }
}
