//! What a button, a menu's entry or a form does, as a value, and the id that carries it through Discord.
//!
//! Ids are [postcard](https://postcard.jamesmunns.com), which goes by position. So that posted buttons keep their meaning,
//! every type in here only ever gains variants at its end. `tests/fixtures/format-2.buttons` holds them to that.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};

use super::{NameFor, Payment, Query};
use crate::content::CardKind;
use crate::rules::quick_delve::QuickAction;
use crate::rules::{
    AbilityNumber, AbilityRef, Ally, Approach, Boxes, ChoiceAnswer, Goal, Guard, Harm, Memorable, Meter, Move, Odds,
    Optional, PackSize, PassageRef, Pick, Rank, Rating, ResultRef, RollChange, RollRef, RollRequest, SetupAnswer, Slot,
    Switch, TrackKind,
};
use crate::values::{Fingerprint, Id, PlayerId};

/// Begins every id.
const VERSION: &str = "2|";
/// These end an id that is posted in a thread, and say whether the thread then played its channel's game or its own.
const JOINED: &str = "|c";
const APART: &str = "|t";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Press {
    /// Shows something in a new message.
    Show(Query),
    /// Shows something in place of the message that was pressed, as the next page of a list.
    ShowInPlace(Query),
    Roll(RollPress),
    /// Resumes a typed command that was stored while its player was asked a question.
    Resume {
        held: Id,
        given: Clarification,
    },
    Settle {
        choice: Id,
        answer: ChoiceAnswer,
    },
    TakeLead,
    Adjust(Meter, i32),
    Gauge {
        asset: Id,
        change: i32,
    },
    Return(Id),
    DeleteSite(Id),
    RollDenizen,
    Switch(Optional, Switch),
    Amend(RollRef, RollChange),
    /// Submits the form of Adjust roll.
    Rescore(RollRef),
    Import(Id),
    ForgetMe,
    /// Holds the game's serial as it stood when the player was asked.
    ForgetGame(Id),
    /// As `Settle`, under a roll that waits for this decision. The result replaces the roll's message.
    Decide {
        choice: Id,
        answer: ChoiceAnswer,
    },
    WaveAway(Move),
    /// Holds the id of the result in its message, so that no other result is undone.
    Undo(Id),
    /// Submits the form for a note.
    Note,
    /// Submits the form that names a track.
    Begin(TrackKind, Rank),
    Discover(Rank),
    Ask(Odds),
    Use(AbilityRef),

    Upgrade(Id, AbilityNumber),
    /// A card, by its key.
    TakeAsset(Fingerprint, Payment),
    Mode(Id, u8),
    Ready(Id, Switch),
    JoinVow(Id),
    /// Submits the form that names a bond.
    NameBond,
    JoinCampaign,
    EndTrack(Id),
    /// Makes a move that counts toward no scene challenge.
    RollOutsideScene(Move),
    Pack(Id, PackSize),
    FightDenizen(Slot, Rank),
    /// A rarity, by its key.
    BuyRarity(Fingerprint),
    /// Gives this site another theme or domain, by its key.
    SiteCard(Id, CardKind, Fingerprint),
    /// Submits the form for this site's name and objective.
    SiteWords(Id),
    /// A roll, with an answer for which a [`RollPress`] has no field.
    RollWith(RollPress, Clarification),
    Quick(QuickAction),
    /// Begins the guided set-up, or goes on with it.
    BeginSetup(Goal),
    /// Answers the set-up's question that has this id.
    AnswerSetup(Id, SetupAnswer),
    /// Submits the form for that question.
    WriteSetup(Id),
    /// Submits the form for a character's description and gear.
    Describe,
    Remember(Memorable),
    /// Asks for the name that `submit` needs: with this page of the lore, or else with a form.
    AskName {
        subject: NameFor,
        page: Option<usize>,
        submit: Box<Press>,
    },
    /// Submits a form that asks for a name, with the name of this lore entry.
    WithLore(Id, Box<Press>),
    /// Submits the form of `Tell it`.
    Tell(ResultRef),
    Twist(ResultRef),
    /// Submits the form that edits these words.
    EditWords(PassageRef),
    RemoveWords(PassageRef),
    /// Makes a move that a homebrew pack adds, by its key.
    PackMove(Fingerprint),
}

/// As much of a [`RollRequest`] as a button holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RollPress {
    pub made: Move,
    pub approach: Option<Approach>,
    pub track: Option<Id>,
    pub threat: Option<Id>,
    pub ally: Option<PlayerId>,
    pub amount: Option<Harm>,
    pub take_lead: bool,
    pub asset: Option<Id>,
    pub ability: Option<AbilityRef>,
    pub rank: Option<Rank>,
    pub recovery: Option<Pick>,
}

/// A player's answer when an action lacks something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Clarification {
    Approach(Approach),
    Track(Id),
    Lead,
    /// Whatever they write in the form.
    Form,
    Ability(AbilityRef),
    Asset(Id),
    Rank(Rank),
    /// The name that was typed is a card of the player's own.
    OwnCard,
    Card(Fingerprint),
    Ally(PlayerId),
    Threat(Id),
    /// A bond, by its name. `None` is one that has no name.
    Bond(Option<Fingerprint>),
    Amount(Harm),
    Stat(Rating),
    Progress(Boxes),
    /// No answer yet: the player asks for another page of the question.
    Page(usize),
}

/// Whether a thread plays its channel's game or its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Membership {
    Joined,
    Apart,
}

/// A press, with what must still be true for it to act.
///
/// ```
/// # use delvebot::commands::{ButtonId, Press};
/// let id = ButtonId::from(Press::TakeLead);
/// assert_eq!(ButtonId::decode(&id.encode()), Some(id));
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ButtonId {
    pub press: Press,
    pub guard: Guard,
}

impl ButtonId {
    pub fn encode(&self) -> String {
        let mut id = String::with_capacity(48);
        id.push_str(VERSION);
        // A press holds nothing that postcard cannot write.
        BASE64_URL_SAFE_NO_PAD
            .encode_string(postcard::to_extend(self, Vec::with_capacity(72)).unwrap_or_default(), &mut id);
        id
    }

    pub fn decode(id: &str) -> Option<Self> {
        let id = id.strip_suffix(JOINED).or(id.strip_suffix(APART)).unwrap_or(id);
        postcard::from_bytes(&BASE64_URL_SAFE_NO_PAD.decode(id.strip_prefix(VERSION)?).ok()?).ok()
    }

    /// Ties an encoded id to the game that a thread plays, unless it is tied to one already.
    pub fn set_membership(id: &mut String, membership: Membership) {
        if Self::membership(id).is_none() {
            id.push_str(if membership == Membership::Joined { JOINED } else { APART });
        }
    }

    /// The game that an encoded id is tied to, if it was posted in a thread.
    pub fn membership(id: &str) -> Option<Membership> {
        id.ends_with(JOINED).then_some(Membership::Joined).or(id.ends_with(APART).then_some(Membership::Apart))
    }

    pub fn only_for(mut self, owner: impl Into<Option<PlayerId>>) -> Self {
        self.guard.owner = owner.into();
        self
    }
}

impl Press {
    pub fn only_for(self, owner: PlayerId) -> ButtonId {
        ButtonId::from(self).only_for(owner)
    }

    /// Acts only until its presser's next move.
    pub fn since(self, serial: Id) -> ButtonId {
        ButtonId { press: self, guard: Guard { since: Some(serial), ..Guard::default() } }
    }

    /// Acts only on this attempt at the area ahead.
    pub fn at_attempt(self, attempt: Id) -> ButtonId {
        ButtonId { press: self, guard: Guard { attempt: Some(attempt), ..Guard::default() } }
    }
}

impl From<Press> for ButtonId {
    fn from(press: Press) -> Self {
        Self { press, guard: Guard::default() }
    }
}

impl From<Query> for ButtonId {
    fn from(query: Query) -> Self {
        Press::Show(query).into()
    }
}

impl From<Move> for RollPress {
    fn from(made: Move) -> Self {
        Self::new(made)
    }
}

impl RollPress {
    pub fn new(made: Move) -> Self {
        Self {
            made,
            approach: None,
            track: None,
            threat: None,
            ally: None,
            amount: None,
            take_lead: false,
            asset: None,
            ability: None,
            rank: None,
            recovery: None,
        }
    }

    /// `None` where the request holds more than a button can.
    pub fn holding(request: &RollRequest) -> Option<Self> {
        let RollRequest { move_id: made, approach, track, threat, amount, take_lead, asset, rank, recovery, .. } =
            *request;
        let ally = match request.ally {
            Some(Ally::Seated(ally)) => Some(ally),
            _ => None,
        };
        let ability = request.uses.first().copied();
        let press = Self { made, approach, track, threat, ally, amount, take_lead, asset, ability, rank, recovery };
        (RollRequest { undecided: request.undecided, ..press.request() } == *request).then_some(press)
    }

    pub fn request(self) -> RollRequest {
        let Self { made, approach, track, threat, ally, amount, take_lead, asset, ability, rank, recovery } = self;
        let (ally, uses, undecided) =
            (ally.map(Ally::Seated), Vec::from_iter(ability), approach.is_none() && ability.is_none());
        RollRequest {
            approach,
            track,
            threat,
            ally,
            amount,
            take_lead,
            asset,
            uses,
            rank,
            recovery,
            undecided,
            ..RollRequest::new(made)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_id_fits_discords_limit() {
        let (id, player) = (Some(Id::LAST), Some(PlayerId(u64::MAX)));
        let (approach, amount) = (Some(Approach::Supply), Some(Harm::clamped(10)));
        let ability = Some(AbilityRef { asset: Id::LAST, number: AbilityNumber::clamped(3), clause: Some(9) });
        // No move is about more than one of a track, a threat, an ally and an asset.
        let roll =
            RollPress { approach, amount, ability, ally: player, rank: Some(Rank::Epic), ..RollPress::new(Move::Heal) };
        let longest = ButtonId { press: Press::Roll(roll), guard: Guard { attempt: id, since: id, owner: player } };
        let mut id = longest.encode();
        ButtonId::set_membership(&mut id, Membership::Joined);
        assert!(id.len() <= 100);
        assert_eq!(ButtonId::decode(&id), Some(longest));
    }

    #[test]
    fn an_id_that_no_button_needs_is_still_written_whole() {
        let (id, player) = (Some(Id::LAST), Some(PlayerId(u64::MAX)));
        let ability = Some(AbilityRef { asset: Id::LAST, number: AbilityNumber::clamped(3), clause: Some(9) });
        let roll = RollPress { track: id, threat: id, asset: id, ally: player, ability, ..RollPress::new(Move::Heal) };
        let long = ButtonId { press: Press::Roll(roll), guard: Guard { attempt: id, since: id, owner: player } };
        assert!(long.encode().len() > 100);
        assert_eq!(ButtonId::decode(&long.encode()), Some(long));
    }
}
