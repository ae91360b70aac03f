//! Tells an action's events as one embed.

mod party;
mod story;

pub(super) use party::differences;

use super::markdown::escape;
use super::{Embed, Scene, asset, menu, oracle, prose, roll, words};
use crate::content::CardKind;
use crate::dice::D100;
use crate::rules::{Answer, Bonus, Danger, Event, Move, Pick, Played, Prompt, Question, Site, WeakResult};
use crate::values::{Keyed, PlayerId};

pub(super) fn tell(scene: &Scene<'_>, played: &Played) -> Embed {
    let mut teller = Teller {
        scene,
        subject: super::result::subject(scene, played),
        embed: Embed { author: scene.plain_name(scene.actor), ..Embed::default() },
    };
    // The roll comes first, whatever led up to it.
    let (rolls, others): (Vec<&Event>, Vec<&Event>) =
        played.events.iter().partition(|event| matches!(event, Event::Rolled { .. }));
    rolls.into_iter().chain(others).for_each(|event| teller.event(event));
    words::note_dice(&mut teller.embed, &played.dice);
    teller.embed
}

pub(super) struct Teller<'a> {
    pub scene: &'a Scene<'a>,
    pub subject: PlayerId,
    pub embed: Embed,
}

impl Teller<'_> {
    /// The first event to offer a title names the action.
    pub(super) fn title(&mut self, title: impl Into<String>) {
        if self.embed.title.is_empty() {
            self.embed.title = title.into();
        }
    }

    /// Offers a title and adds a line.
    pub(super) fn say(&mut self, title: &str, line: impl AsRef<str>) {
        self.title(title);
        self.embed.line(line);
    }

    fn event(&mut self, event: &Event) {
        let scene = self.scene;
        match event {
            Event::Discovered => self.discovered(),
            Event::Returned { dice: [first, second], before, after } => {
                self.embed.title = "Return to a site".to_owned();
                self.embed.footnote("A site keeps its rank and its cards");
                let lower = words::count(first.min(second), "box", "boxes");
                self.embed
                    .line(format!("Challenge dice **{first}** and **{second}**: the lower clears up to {lower}."));
                self.embed.line(format!("Progress {}", words::change(*before, *after)));
            }
            Event::SetAside(left) => {
                let standing =
                    if left.found { "is completed" } else { "is set aside, and keeps its progress until you return" };
                self.say("The party leaves", format!("**{}** {standing}.", escape(&left.name)));
            }
            Event::SiteDeleted(name) => {
                self.say("Site deleted", format!("**{}** is gone. `/undo` brings it back.", escape(name)))
            }
            Event::SiteEdited(before) => self.edited(before),
            Event::SiteProgress { before, after } => {
                self.say("Site progress", format!("Progress {}", words::change(*before, *after)))
            }
            Event::Led { before, now } => self.led(*before, *now),
            Event::Rolled { made, roller, throw, verdict } => {
                roll::tell(scene, &mut self.embed, *made, throw, *verdict);
                asset::remind(scene, &mut self.embed, *roller, *made);
            }
            Event::Made(made) => self.made(*made),
            Event::Table { reading, .. } => {
                self.embed.line(format!("Rolled {}: {}", reading.roll, oracle::outline(reading, 0, &mut Vec::new())))
            }
            Event::Story(event) => self.story(event),
            Event::Prompted(Prompt::Forsake(_)) => {
                self.embed.line("**The threat has won.** Whoever swore the vow must Forsake Your Vow.")
            }
            Event::Party(event) => self.party(event),
            Event::Track(event) => self.track(event),
            Event::WeakTable { roll, approach, result } => {
                self.embed.line(format!("Weak-hit table for {approach}, **{roll}**: {}", weak_result(*result)));
            }
            Event::Dangers { rolls, dangers } => self.dangers(rolls, dangers),
            Event::Opportunity { roll, text } => {
                self.title("Find an Opportunity");
                let source = roll.map_or_else(|| "picked instead".to_owned(), |roll| format!("rolled {roll}"));
                self.embed.field(format!("Opportunity ({source})"), escape(text));
            }
            Event::Ahead(area) => {
                self.title("The area ahead");
                self.embed.footnote(area.roll.map_or_else(
                    || "The area ahead is in your own words".to_owned(),
                    |roll| format!("Area ahead: rolled {roll}"),
                ));
            }
            Event::Transition { kind, from, to } => {
                self.say(
                    "The site changes",
                    format!("{} {} → **{}**", words::capital(kind), escape(&from.name), escape(&to.name)),
                );
            }
            Event::Found => self.embed.line("When you are done here, Escape the Depths or use `/site leave`."),
            Event::Offered { .. } => {}
            Event::Settled { owner, question, answer } => self.settled(*owner, question, answer),
            Event::Lapsed(owner) => {
                self.embed.footnote(format!("{}'s unclaimed reward has lapsed", scene.plain_name(*owner)))
            }
            Event::BonusGained { player, bonus: Bonus::Opportunity } if *player != scene.actor => {}
            Event::BonusGained { bonus: Bonus::Opportunity, .. } => {
                self.embed.line("On their next roll, each ally is offered +1 if the move uses the opportunity.");
            }
            Event::BonusGained { player, bonus: Bonus::Camp } => {
                self.embed.line(format!("{} adds +1 when they next Undertake a Journey.", scene.name(*player)))
            }
            Event::BonusGained { player, .. } => {
                self.embed.line(format!("{} adds +1 to their next action roll.", scene.name(*player)))
            }
            Event::WriteDown { player, meter, change } => {
                self.say(
                    "On paper",
                    format!("{}, write down: **{change:+} {}**", scene.name(*player), words::meter(*meter)),
                );
            }
            Event::ResetOnPaper(player) => {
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
        }
    }

    /// A move that does something speaks through that. One that does not is shown as its text.
    fn made(&mut self, made: Move) {
        self.title(escape(self.scene.move_name(made)));
        if made.only_prompts() {
            self.embed
                .line(self.scene.library.move_text(made.key()).map(|text| prose::set(&text.text)).unwrap_or_default());
        }
    }

    fn discovered(&mut self) {
        self.embed.title = "Discover a Site".to_owned();
        let Some(site) = &self.scene.game.site else { return };
        for &kind in CardKind::ALL {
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
            self.embed.line(format!("Progress {}", words::change(before.progress, after.progress)));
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
                format!("Danger (rolled {first}, then {})", words::list(more, "and"))
            }
            _ => format!("Danger (rolled {})", words::list(rolls, "and")),
        };
        for danger in dangers {
            let card = danger.card.as_ref().map(|card| format!(" *({})*", escape(card))).unwrap_or_default();
            let worse = if danger.worse { " **It came up twice: make it worse.**" } else { "" };
            self.embed.field(&name, format!("{}{card}{worse}", escape(&danger.text)));
        }
    }

    fn settled(&mut self, owner: PlayerId, question: &Question, answer: &Answer) {
        if let (Question::Menu(menu, _), Answer::Pick(pick)) = (question, answer) {
            self.title(menu::settled_title(*menu, *pick));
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
