//! A campaign as a story: the cast, the truths, a chapter for each place, the lore, and where things stand.

mod chapters;
mod latest;
mod reference;
mod routine;

use crate::i18n::t;
use crate::rules::{Campaign, Site};
use crate::values::Name;

/// A sentence of the catalogue, whose variables were escaped by [`super::markdown::escape`].
pub type Markdown = String;

pub struct Story<'a> {
    pub campaign: &'a Campaign,
    pub title: String,
    pub blocks: Vec<Block<'a>>,
}

/// A `String` here is literal text, and a `&str` is what a player wrote, with its formatting.
pub enum Block<'a> {
    Chapter(Chapter),
    /// An area, which has the `number` that it has on the map, or a fight or the like, which may be inside one.
    Heading {
        number: Option<usize>,
        text: String,
        is_inner: bool,
    },
    Date(String),
    /// A player's words, and the `notes` on the roll that they tell of.
    Passage {
        voice: Option<String>,
        words: &'a str,
        notes: Vec<Markdown>,
    },
    /// What happened that no player told.
    Notes(Vec<Markdown>),
    Callout(Callout, Markdown),
    Oracle(Vec<Answer<'a>>),
    /// A character, an entry of the lore, a site or a track.
    Profile {
        name: String,
        caption: Option<String>,
        text: Option<&'a str>,
        facts: Vec<Markdown>,
    },
    Map(&'a Site),
}

#[derive(Clone)]
pub struct Chapter {
    /// Only the chapters of the journal have one.
    pub number: Option<usize>,
    pub title: String,
    pub subtitle: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Callout {
    Danger,
    Opportunity,
    Objective,
}

pub struct Answer<'a> {
    pub question: Option<&'a str>,
    pub answer: Markdown,
}

impl<'a> Story<'a> {
    /// Gives everything in the campaign's journal its latest name. The `channel`'s name is the title if the game has none.
    pub fn of(campaign: &'a mut Campaign, channel: Option<&Name>) -> Self {
        latest::apply(campaign);
        let campaign = &*campaign;
        let title = campaign.game.title.as_ref().or(channel).map_or_else(|| t!(export_default_title), Name::to_string);
        let mut blocks = reference::before(campaign);
        blocks.extend(chapters::of(campaign));
        blocks.extend(reference::after(campaign));
        Self { campaign, title, blocks }
    }
}

impl Chapter {
    pub fn unnumbered(title: String) -> Self {
        Self { number: None, title, subtitle: None }
    }
}

impl Callout {
    pub fn title(self) -> String {
        match self {
            Self::Danger => t!(export_danger),
            Self::Opportunity => t!(export_opportunity),
            Self::Objective => t!(export_objective_found),
        }
    }
}
