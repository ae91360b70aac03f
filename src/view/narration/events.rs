//! Tells an action's events as one embed.

use strum::VariantArray;

use super::roll;
use crate::content::CardKind;
use crate::dice::D100;
use crate::rules::{
    Answer, Bonus, Danger, Event, Move, PartyEvent, Pick, Prompt, Question, Redoing, Report, Site, SiteEvent, Switch,
    WeakResult,
};
use crate::values::PlayerId;
use crate::view::Scene;
use crate::view::cards::{asset, optional, oracle};
use crate::view::controls::picks;
use crate::view::reply::escape::escape;
use crate::view::reply::message::Embed;
use crate::view::reply::{phrases, source_text};

/// One embed for the action, and one for each roll that it called for.
pub fn tell(scene: &Scene<'_>, report: &Report) -> Vec<Embed> {
    let scene = &Scene { actor: report.actor, ..*scene };
    let mut embeds: Vec<Embed> = Vec::new();
    for part in report.events.split(|event| *event == Event::CalledFor) {
        let embed = Embed { author: scene.plain_name(scene.actor), ..Embed::default() };
        let mut teller = Teller { scene, subject: report.subject(), embed };
        // The roll comes first, whatever led up to it.
        let (rolls, others): (Vec<&Event>, Vec<&Event>) = part.iter().partition(|event| event.roll().is_some());
        for event in rolls.into_iter().chain(others) {
            teller.event(event);
        }
        embeds.pop_if(|earlier| earlier.description.is_empty());
        embeds.push(teller.embed);
    }
    if let Some(last) = embeds.last_mut() {
        phrases::note_dice(last, &report.dice);
    }
    embeds
}

/// What an action is called, without its outcome, which a burn may have changed since.
pub fn name(scene: &Scene<'_>, report: &Report) -> String {
    match (report.events.first(), report.events.iter().find_map(Event::roll)) {
        (Some(Event::Redone(how)), _) => redoing(*how).to_owned(),
        (_, Some((roll, _))) => escape(scene.move_name(roll.made)),
        _ => tell(scene, report).into_iter().next().unwrap_or_default().title,
    }
}

fn redoing(how: Redoing) -> &'static str {
    match how {
        Redoing::Adjusted => "Adjusted roll",
        Redoing::Seized => "Opportunity used",
        Redoing::Wielded => "Rarity wielded",
        Redoing::Rerolled => "Reroll",
    }
}

pub struct Teller<'a> {
    pub scene: &'a Scene<'a>,
    pub subject: PlayerId,
    pub embed: Embed,
}

impl Teller<'_> {
    /// The first event to offer a title names the action.
    pub fn title(&mut self, title: impl Into<String>) {
        if self.embed.title.is_empty() {
            self.embed.title = title.into();
        }
    }

    /// Offers a title and adds a line.
    pub fn say(&mut self, title: &str, line: impl AsRef<str>) {
        self.title(title);
        self.embed.line(line);
    }

    fn event(&mut self, event: &Event) {
        let scene = self.scene;
        match event {
            Event::Site(SiteEvent::Discovered) => self.discovered(),
            Event::Site(SiteEvent::Returned { dice: [first, second], before, after }) => {
                self.embed.title = "Return to a site".to_owned();
                self.embed.footnote("A site keeps its rank and its cards");
                let lower = phrases::count(first.min(second), "box", "boxes");
                self.embed
                    .line(format!("Challenge dice **{first}** and **{second}**: the lower clears up to {lower}."));
                self.embed.line(format!("Progress {}", phrases::change(*before, *after)));
            }
            Event::Site(SiteEvent::SetAside(left)) => {
                let standing =
                    if left.found { "is completed" } else { "is set aside, and keeps its progress until you return" };
                self.say("The party leaves", format!("**{}** {standing}.", escape(&left.name)));
            }
            Event::Site(SiteEvent::Deleted(name)) => {
                self.say("Site deleted", format!("**{}** is gone. `/undo` brings it back.", escape(name)))
            }
            Event::Site(SiteEvent::Edited(before)) => self.edited(before),
            Event::Site(SiteEvent::Progress { before, after }) => {
                self.say("Site progress", format!("Progress {}", phrases::change(*before, *after)))
            }
            Event::Site(SiteEvent::Led { before, now }) => self.led(*before, *now),
            Event::Rolled { roller, roll, verdict } => {
                roll::tell(scene, &mut self.embed, roll, *verdict);
                asset::remind(scene, &mut self.embed, *roller, roll.made);
            }
            Event::Redone(how) => self.embed.footnote(format!(
                "{}: the earlier result is taken back, with anything written down for it",
                redoing(*how)
            )),
            Event::Note(text) => self.say("Noted in the journal", escape(text)),
            Event::Setting(rule, Switch::On) => {
                let (name, does) = optional::describe(*rule);
                self.say("Optional rules", format!("**{name}: on.** {does}"));
            }
            Event::Setting(rule, Switch::Off) => {
                self.say("Optional rules", format!("**{}: off.**", optional::describe(*rule).0))
            }
            Event::Imported => self.title("Game imported"),
            Event::Worded { title, text } => self.say(title, text),
            Event::Made(made) => self.made(*made),
            Event::Table(reading) => {
                self.embed.line(format!("Rolled {}: {}", reading.roll, oracle::outline(reading, 0, &mut Vec::new())))
            }

            Event::Prompted(Prompt::Forsake(_)) => {
                self.embed.line("**The threat has won.** Whoever swore the vow must Forsake Your Vow.")
            }

            Event::Site(SiteEvent::WeakTable { roll, approach, result }) => {
                self.embed.line(format!("Weak-hit table for {approach}, **{roll}**: {}", weak_result(*result)));
            }
            Event::Site(SiteEvent::Dangers { rolls, dangers }) => self.dangers(rolls, dangers),
            Event::Site(SiteEvent::Opportunity { roll, text }) => {
                self.title("Find an Opportunity");
                let source = roll.map_or_else(|| "picked instead".to_owned(), |roll| format!("rolled {roll}"));
                self.embed.field(format!("Opportunity ({source})"), escape(text));
            }
            Event::Site(SiteEvent::Ahead(area)) => {
                self.title("The area ahead");
                self.embed.footnote(area.roll.map_or_else(
                    || "The area ahead is in your own words".to_owned(),
                    |roll| format!("Area ahead: rolled {roll}"),
                ));
            }
            Event::Site(SiteEvent::Transition { kind, from, to }) => {
                self.say(
                    "The site changes",
                    format!("{} {} → **{}**", phrases::capital(kind), escape(&from.name), escape(&to.name)),
                );
            }
            Event::Site(SiteEvent::Found) => {
                self.embed.line("When you are done here, Escape the Depths or use `/site leave`.")
            }
            Event::Offered { .. } | Event::CalledFor | Event::Site(SiteEvent::MovedOn) => {}
            Event::Settled { owner, question, answer } => self.settled(*owner, question, answer),
            Event::Lapsed(owner) => {
                self.embed.footnote(format!("{}'s unclaimed reward has lapsed", scene.plain_name(*owner)))
            }
            Event::Party(PartyEvent::BonusGained { player, bonus: Bonus::Opportunity }) if *player != scene.actor => {}
            Event::Party(PartyEvent::BonusGained { bonus: Bonus::Opportunity, .. }) => {
                self.embed.line("On their next roll, each ally is offered +1 if the move uses the opportunity.");
            }
            Event::Party(PartyEvent::BonusGained { player, bonus: Bonus::Camp }) => {
                self.embed.line(format!("{} adds +1 when they next Undertake a Journey.", scene.name(*player)))
            }
            Event::Party(PartyEvent::BonusGained { player, .. }) => {
                self.embed.line(format!("{} adds +1 to their next action roll.", scene.name(*player)))
            }
            Event::Party(PartyEvent::WriteDown { player, meter, change }) => {
                self.say(
                    "On paper",
                    format!("{}, write down: **{change:+} {}**", scene.name(*player), phrases::meter(*meter)),
                );
            }
            Event::Party(PartyEvent::ResetOnPaper(player)) => {
                self.embed.line(format!(
                    "{}, write down: **reset momentum** (to 2, or less with debilities)",
                    scene.name(*player)
                ));
            }
            Event::Prompted(Prompt::Suffer(hurt, None))
                if self.embed.description.contains(scene.move_name(hurt.endured_by())) => {}
            Event::Prompted(Prompt::Suffer(hurt, amount)) => {
                let amount = amount.map(|amount| format!(" ({amount})")).unwrap_or_default();
                self.embed.line(format!(
                    "{} must now {}{amount}.",
                    scene.name(self.subject),
                    escape(scene.move_name(hurt.endured_by()))
                ));
            }
            Event::Prompted(Prompt::Brink(hurt)) => {
                self.embed.line(format!("If your {} is 0, mark a debility or roll on the table.", hurt.meter()));
            }
            Event::Prompted(Prompt::Meters) => {
                self.embed.footnote("The bot leaves this move's gains and losses to you")
            }
            Event::Prompted(Prompt::Move(_)) => {}
            Event::Party(event) => self.party(event),
            Event::Track(event) => self.track(event),
            Event::Site(event) => self.story(event),
        }
    }

    /// A move that does something speaks through that. One that does not is shown as its text.
    fn made(&mut self, made: Move) {
        self.title(escape(self.scene.move_name(made)));
        if made.only_prompts() {
            self.embed.line(
                self.scene.library.move_text(made.key()).map(|text| source_text::set(&text.text)).unwrap_or_default(),
            );
        }
    }

    fn discovered(&mut self) {
        self.embed.title = "Discover a Site".to_owned();
        let Some(site) = &self.scene.game.site else { return };
        for &kind in CardKind::VARIANTS {
            let cards = site.cards(kind).iter().filter_map(|card| self.scene.library.card(kind, &card.key));
            for card in cards.filter(|card| !card.summary.is_empty()) {
                self.embed.line(format!("**{}.** {}", escape(&card.name), escape(&card.summary)));
            }
        }
    }

    fn edited(&mut self, before: &Site) {
        let Some(after) = &self.scene.game.site else { return };
        let facts = |site: &Site| {
            let objective = site.objective.as_deref().unwrap_or("none").to_owned();
            [("Name", site.name.to_string()), ("Objective", objective), ("Cards", site.nature())]
        };
        for ((label, before), (_, after)) in
            facts(before).into_iter().zip(facts(after)).filter(|(before, after)| before != after)
        {
            self.embed.line(format!("{label}: {} → {}", escape(&before), escape(&after)));
        }
        if before.progress != after.progress {
            self.embed.line(format!("Progress {}", phrases::change(before.progress, after.progress)));
        }
        self.say("Site corrected", if before == after { "It was so already." } else { "" });
    }

    fn led(&mut self, before: Option<PlayerId>, now: PlayerId) {
        let name = self.scene.name(now);
        let line = match before {
            None => format!("**{name}** leads the way."),
            Some(before) if before == now => format!("**{name}** leads already."),
            Some(before) => format!("Leader {} → **{name}**", self.scene.name(before)),
        };
        self.say("The lead", line);
    }

    fn dangers(&mut self, rolls: &[D100], dangers: &[Danger]) {
        self.title("Reveal a Danger");
        let name = match rolls {
            [first, more @ ..] if !more.is_empty() => {
                format!("Danger (rolled {first}, then {})", phrases::list(more, "and"))
            }
            _ => format!("Danger (rolled {})", phrases::list(rolls, "and")),
        };
        for danger in dangers {
            let card = danger.card.as_ref().map(|card| format!(" *({})*", escape(card))).unwrap_or_default();
            let worse = if danger.worse { " **It came up twice: make it worse.**" } else { "" };
            self.embed.field(&name, format!("{}{card}{worse}", escape(&danger.text)));
        }
    }

    fn settled(&mut self, owner: PlayerId, question: &Question, answer: &Answer) {
        if let (Question::Menu(menu, _), Answer::Pick(pick)) = (question, answer) {
            self.title(picks::settled_title(*menu, *pick));
        }
        if *question == Question::Milestone {
            self.title("Reach a Milestone");
        }
        if owner != self.scene.actor && !question.is_anyones() {
            self.embed.footnote(format!("Chosen for {}", self.scene.plain_name(owner)));
        }
        if *answer == Answer::Pick(Pick::StayInside) {
            self.embed.line("The party is still in the site.");
        }
    }
}

fn weak_result(result: WeakResult) -> &'static str {
    match result {
        WeakResult::MarkAndDanger => "progress, and a danger",
        WeakResult::Mark => "progress",
        WeakResult::MarkOrOpportunity => "progress or an opportunity",
        WeakResult::MarkAndOpportunity => "progress, and an opportunity",
        WeakResult::TwoMarksAndDanger => "progress twice, and a danger",
    }
}
