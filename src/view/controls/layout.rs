//! The controls of one message: a few buttons for the likely step, and one menu for the rest.

use crate::commands::Query;
use crate::i18n::t;
use crate::view::reply::message::{Button, ControlRow, Select};

/// With the menu, that is eight controls.
const BUTTONS: usize = 7;
/// For what a result has just asked, which may crowd the usual buttons but not push them out.
const CROWDED: usize = 9;
const ENTRIES: usize = 25;

#[derive(Default)]
pub struct ControlLayout {
    /// What is being asked or is owed, a row to each.
    asked: Vec<Vec<Button>>,
    /// The moves that carry play on.
    main: Vec<Button>,
    /// The menu: what there was no room for as a button, then what suits the moment, then whatever still fits.
    pressing: Vec<Button>,
    usual: Vec<Button>,
    spare: Vec<Button>,
    prompt: Option<String>,
}

impl ControlLayout {
    pub fn new(main: impl IntoIterator<Item = impl Into<Option<Button>>>) -> Self {
        Self { main: main.into_iter().filter_map(Into::into).collect(), ..Self::default() }
    }

    /// Adds one to the main buttons.
    pub fn also(&mut self, button: Button) {
        self.main.push(button);
    }

    /// Moves the main buttons into the menu, because something else must come first.
    pub fn make_way(&mut self) {
        self.pressing.append(&mut self.main);
    }

    /// Adds a row of buttons for what has just been asked. Says whether there was room.
    pub fn ask(&mut self, row: &[Button]) -> bool {
        self.add_row(row, CROWDED)
    }

    /// Adds a button, or an entry if there is no room.
    pub fn offer(&mut self, button: Button) {
        if !self.add_row(std::slice::from_ref(&button), BUTTONS) {
            self.pressing.push(button);
        }
    }

    /// As [`Self::offer`], for what no other entry may push out of the menu.
    pub fn insist(&mut self, button: Button) {
        if !self.add_row(std::slice::from_ref(&button), BUTTONS) {
            self.first(button);
        }
    }

    pub fn first(&mut self, entry: Button) {
        self.pressing.insert(0, entry);
    }

    pub fn pressing(&mut self, entries: impl IntoIterator<Item = Button>) {
        self.pressing.extend(entries);
    }

    pub fn usual(&mut self, entries: impl IntoIterator<Item = impl Into<Option<Button>>>) {
        self.usual.extend(entries.into_iter().filter_map(Into::into));
    }

    pub fn spare(&mut self, entries: impl IntoIterator<Item = Button>) {
        self.spare.extend(entries);
    }

    /// Heads the menu with a long list, for which the moves of the moment give up their places.
    pub fn instead_of_the_usual(&mut self, entries: Vec<Button>) {
        self.spare.splice(..0, self.usual.drain(..).rev());
        self.pressing.splice(..0, entries);
    }

    /// Has the closed menu say what is waiting in it.
    pub fn prompt(&mut self, prompt: String) {
        self.prompt.get_or_insert(prompt);
    }

    /// Puts these in the menu, in place of all that it had.
    pub fn only(&mut self, prompt: String, entries: Vec<Button>) {
        (self.prompt, self.pressing, self.usual, self.spare) = (Some(prompt), Vec::new(), entries, Vec::new());
    }

    fn buttons(&self) -> impl Iterator<Item = &Button> {
        self.asked.iter().flatten().chain(&self.main)
    }

    fn add_row(&mut self, row: &[Button], most: usize) -> bool {
        // Two buttons with one label could not be told apart.
        let clashes = row.iter().any(|new| self.buttons().any(|old| old.label == new.label));
        let fits = !clashes && self.buttons().count() + row.len() <= most;
        if fits {
            match self.asked.last_mut() {
                Some(last) if row.len() == 1 && last.len() < ControlRow::WIDTH => last.extend_from_slice(row),
                _ => self.asked.push(row.to_vec()),
            }
        }
        fits
    }

    pub fn rows(self) -> Vec<ControlRow> {
        let Self { asked, main, pressing, usual, spare, prompt } = self;
        // Each control stands once, in the first place that has it.
        let fresh = |entries: Vec<Button>, earlier: [&[Button]; 2]| {
            let mut kept: Vec<Button> = Vec::with_capacity(entries.len());
            for entry in entries {
                let shown = asked.iter().flatten().chain(&main).chain(earlier.into_iter().flatten());
                if shown.chain(&kept).all(|other| other.id != entry.id && other.label != entry.label) {
                    kept.push(entry);
                }
            }
            kept
        };
        let mut entries = fresh(pressing, [&[], &[]]);
        let usual = fresh(usual, [&entries, &[]]);
        let spare = fresh(spare, [&entries, &usual]);
        if entries.len() + usual.len() > ENTRIES {
            entries.truncate((ENTRIES - 1).saturating_sub(usual.len()));
            entries.push(Button::quiet(t!(control_more_choices), Query::Choices { page: 0 }));
        }
        entries.extend(usual.into_iter().chain(spare));
        entries.truncate(ENTRIES);

        let height: usize = asked.iter().map(|row| row.len().div_ceil(ControlRow::WIDTH)).sum();
        let mut rows: Vec<ControlRow> = if height > 2 {
            ControlRow::of(asked.into_iter().flatten())
        } else {
            asked.into_iter().flat_map(ControlRow::of).collect()
        };
        rows.extend(ControlRow::of(main));
        if !entries.is_empty() {
            rows.push(ControlRow::Select(Select { prompt: prompt.unwrap_or_else(|| t!(control_more_moves)), entries }));
        }
        rows
    }
}
