use super::{Action, Entry, Event, Game, Person, Refusal, Roll, Shelf};
use crate::content::Library;
use crate::dice::{Face, Tally, Tray};
use crate::values::{Id, PlayerId};

/// One action under way. It works on its own copy of the game, so a refusal at any point changes nothing.
pub struct Turn<'a> {
    pub(super) game: Game,
    pub(super) shelf: Shelf,
    pub(super) library: Library<'a>,
    pub(super) tray: Tray<'a>,
    pub(super) actor: PlayerId,
    pub(super) events: Vec<Event>,
    pub(super) step: Id,
    pub(super) origin: Id,
    /// The party has come to a new area, whose feature is the action's last roll.
    pub(super) moved_on: bool,
    pub(super) rolled: Option<Roll>,
    pub(super) then: Option<(Roll, Vec<Face>)>,
    serial: Id,
}

/// An action that has been taken.
pub struct Played {
    pub game: Game,
    pub shelf: Shelf,
    pub events: Vec<Event>,
    pub entry: Option<Entry>,
    pub dice: Tally,
    pub step: Id,
    /// The step that raised the choice which this one settles, or else `step` itself.
    pub origin: Id,
    /// The roll that was made, to score again on request.
    pub rolled: Option<Roll>,
    /// A roll that this action calls for at once, with the typed dice that are left for it.
    pub then: Option<(Roll, Vec<Face>)>,
    /// The last id given out.
    pub serial: Id,
}

impl<'a> Turn<'a> {
    pub fn new(
        mut game: Game,
        shelf: Shelf,
        mut serial: Id,
        actor: &Person,
        library: Library<'a>,
        tray: Tray<'a>,
    ) -> Result<Self, Refusal> {
        game.seat(actor)?.name = actor.name.clone();
        let step = serial.advance();
        let (actor, events) = (actor.id, Vec::new());
        Ok(Self {
            game,
            shelf,
            library,
            tray,
            actor,
            events,
            step,
            origin: step,
            moved_on: false,
            rolled: None,
            then: None,
            serial,
        })
    }

    /// `now`, in seconds since 1970, only dates the journal's entry.
    pub fn play(mut self, action: Action, now: i64) -> Result<Played, Refusal> {
        let faced = self.game.site.as_ref().map(|site| (site.id, site.ahead.feature.clone()));
        match action {
            Action::Site(action) => self.site_action(action)?,
            Action::Lead(person) => self.name_leader(person.as_ref())?,
            Action::Roll(roll) => self.roll(roll)?,
            Action::Story(action) => self.story_action(action)?,
            Action::Party(action) => self.party_action(action)?,
            Action::Track(action) => self.track_action(action)?,
            Action::Settle { choice, answer } => self.settle(choice, answer)?,
        }
        if self.moved_on {
            self.roll_area()?;
        }
        let entry = Entry::write(self.step, now, self.actor, faced, &self.game, &self.events);
        if entry.is_some() {
            self.game.player_mut(self.actor)?.last_entry = self.step;
        }
        let Self { game, shelf, events, tray, step, origin, rolled, then, serial, .. } = self;
        Ok(Played { game, shelf, events, entry, dice: tray.finish()?, step, origin, rolled, then, serial })
    }

    pub(super) fn fresh_id(&mut self) -> Id {
        self.serial.advance()
    }

    pub(super) fn tell(&mut self, event: Event) {
        self.events.push(event);
    }

    fn name_leader(&mut self, person: Option<&Person>) -> Result<(), Refusal> {
        if let Some(person) = person {
            self.game.seat(person)?;
        }
        self.lead(person.map_or(self.actor, |person| person.id));
        Ok(())
    }

    pub(super) fn lead(&mut self, now: PlayerId) {
        let before = self.game.leader.replace(now);
        self.tell(Event::Led { before, now });
    }
}
