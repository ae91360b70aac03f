//! An open choice: what it asks, whom it holds up, and the answers that it takes.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::denizen::SUGGESTIONS;
use super::effect::Scope;
use super::roll::PendingBurn;
use super::{CardRef, Game, Menu, OPPORTUNITY_ENDS, Pick, Rank, Slot, TrackKind};
use crate::content::CardKind;
use crate::dice::Face;
use crate::values::{Id, Name, PlayerId};

/// As many as a menu can show.
const MOST_ANSWERS: usize = 25;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    /// The step whose result this choice is part of.
    pub origin: Id,
    pub question: Question,
    /// Typed dice that the roll has not spent yet.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dice: Vec<Face>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    Burn(Box<PendingBurn>),
    Menu(Menu, Scope),
    OtherOpportunity,
    Transition {
        kind: CardKind,
        card: CardRef,
    },
    /// Which vow the objective is a milestone on.
    Milestone,
    /// Whether to fight what a danger has brought, and at which rank.
    Encounter {
        foe: Option<Name>,
        rank: Option<Rank>,
    },
    /// Who lives in a blank slot.
    Name {
        slot: Slot,
        suggestions: Vec<Name>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Pick(Pick),
    /// A row of a table, or an entry in a list.
    Number(i64),
    /// A player's own words, or `None` when they ask to give some.
    Words(Option<Name>),
}

/// Who waits while a choice is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hold {
    /// The site's moves wait. The leader may settle it for an absent owner.
    Site,
    /// Only the owner's next roll waits.
    Owner,
    /// Its owner's next action roll settles it, with its first pick.
    UntilRoll,
    /// Nobody waits, and it stays open for as long as the story needs.
    Open,
    /// It lapses at the next Delve the Depths: anyone's if the site gave it, and otherwise its owner's own.
    Nobody,
}

impl Question {
    pub fn hold(&self) -> Hold {
        match self {
            Self::Burn(burn) if burn.made.in_site() => Hold::Site,
            Self::Burn(_) => Hold::Owner,
            Self::Menu(menu, _) => menu.hold(),
            _ => Hold::Nobody,
        }
    }

    /// It means nothing once the party has left.
    pub(super) fn belongs_to_site(&self) -> bool {
        self.hold() == Hold::Site || !matches!(self, Self::Burn(_) | Self::Menu(..) | Self::Milestone)
    }

    /// It is about the site, not about its owner, so whoever leads may settle it.
    pub fn leader_may_settle(&self) -> bool {
        self.hold() == Hold::Site || matches!(self, Self::Transition { .. })
    }

    /// It is about the world, so any player may settle it.
    pub fn is_anyones(&self) -> bool {
        matches!(self, Self::Encounter { .. } | Self::Name { .. } | Self::Menu(Menu::Looming, _))
    }

    pub fn is_reward(&self) -> bool {
        matches!(self, Self::Menu(menu, _) if menu.hold() == Hold::Nobody)
    }

    pub(super) fn rolls_dice(&self) -> bool {
        match self {
            Self::Menu(menu, _) => menu.picks().iter().any(|pick| pick.rolls_dice()),
            other => matches!(other, Self::Burn(_)),
        }
    }

    pub(super) fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Menu(one, _), Self::Menu(other, _)) => one == other,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }

    /// The answers that would be accepted now.
    pub fn answers(&self, game: &Game, owner: PlayerId) -> Vec<Answer> {
        match self {
            Self::Burn(burn) => {
                burn.offer(game, owner).map(|_| Pick::Burn).into_iter().chain([Pick::Keep]).map(Answer::Pick).collect()
            }
            Self::Menu(menu, scope) => {
                let picks = menu
                    .picks()
                    .iter()
                    .copied()
                    .filter(|&pick| menu.allows(pick, game, owner) && !scope.taken.contains(&pick));
                let tracks = if *menu == Menu::Setback { undermined(game) } else { Vec::new() };
                let answers: Vec<Answer> = picks.map(Answer::Pick).chain(tracks).collect();
                // A player with nothing left to pay must still be able to go on.
                if answers.is_empty() { vec![Answer::Pick(Pick::Nothing)] } else { answers }
            }
            Self::Milestone => game
                .tracks_of(TrackKind::Vow)
                .rev()
                .map(|(id, _)| Answer::Number(id.get()))
                .take(MOST_ANSWERS)
                .collect(),
            Self::Name { suggestions, .. } => (0..)
                .zip(suggestions)
                .map(|(index, _)| Answer::Number(index))
                .take(SUGGESTIONS)
                .chain([Answer::Words(None)])
                .collect(),
            Self::Encounter { rank, .. } => {
                let ranks: BTreeSet<Rank> =
                    game.site.iter().flat_map(|site| site.progress.risk().foes()).chain(*rank).collect();
                ranks.into_iter().map(|rank| Answer::Number(rank.level().into())).collect()
            }
            Self::OtherOpportunity => OPPORTUNITY_ENDS.iter().map(|&face| Answer::Number(face.into())).collect(),
            Self::Transition { .. } => vec![Answer::Pick(Pick::Accept)],
        }
    }
}

/// The tracks from which a setback could clear progress.
fn undermined(game: &Game) -> Vec<Answer> {
    let site = game.site.iter().map(|site| (site.id, site.progress));
    let tracks = site.chain(game.tracks_of(None).rev().map(|(id, track)| (id, track.progress)));
    tracks
        .filter(|(_, progress)| progress.ticks.get() > 0)
        .map(|(id, _)| Answer::Number(id.get()))
        .take(MOST_ANSWERS)
        .collect()
}
