//! The controls of one message: a few buttons for the likely step, and one menu for the rest.

use crate::commands::Query;
use crate::i18n::t;
use crate::view::{Button, ControlRow, Select};

/// With the menu, that is eight controls.
const MAX_BUTTONS: usize = 7;
/// A higher limit for the answers to a choice, so that they fit beside the main buttons.
const MAX_BUTTONS_WITH_CHOICE: usize = 9;
const MAX_ENTRIES: usize = 25;

#[derive(Default)]
pub struct ControlLayout {
    /// The buttons for open choices and owed moves, a row to each.
    asked: Vec<Vec<Button>>,
    /// The likely next moves.
    main: Vec<Button>,
    /// The menu's three parts: what did not fit as a button, the usual moves, and extras that are dropped first.
    top: Vec<Button>,
    middle: Vec<Button>,
    bottom: Vec<Button>,
    prompt: Option<String>,
}

impl ControlLayout {
    pub fn new(main: impl IntoIterator<Item = impl Into<Option<Button>>>) -> Self {
        Self { main: main.into_iter().filter_map(Into::into).collect(), ..Self::default() }
    }

    /// Adds one to the main buttons.
    pub fn add_main(&mut self, button: Button) {
        self.main.push(button);
    }

    /// Moves the main buttons into the menu, because something else must come first.
    pub fn move_main_to_menu(&mut self) {
        self.top.append(&mut self.main);
    }

    /// Adds a row of buttons for what has just been asked. Says whether there was room.
    pub fn try_add_choice(&mut self, row: &[Button]) -> bool {
        self.add_row(row, MAX_BUTTONS_WITH_CHOICE)
    }

    /// Adds a button, or an entry if there is no room.
    pub fn add_button(&mut self, button: Button) {
        if !self.add_row(std::slice::from_ref(&button), MAX_BUTTONS) {
            self.top.push(button);
        }
    }

    /// As [`Self::add_button`], but the entry goes first, so that a full menu does not drop it.
    pub fn add_required_button(&mut self, button: Button) {
        if !self.add_row(std::slice::from_ref(&button), MAX_BUTTONS) {
            self.menu_first(button);
        }
    }

    pub fn menu_first(&mut self, entry: Button) {
        self.top.insert(0, entry);
    }

    pub fn menu_top(&mut self, entries: impl IntoIterator<Item = Button>) {
        self.top.extend(entries);
    }

    pub fn menu_middle(&mut self, entries: impl IntoIterator<Item = impl Into<Option<Button>>>) {
        self.middle.extend(entries.into_iter().filter_map(Into::into));
    }

    pub fn menu_bottom(&mut self, entries: impl IntoIterator<Item = Button>) {
        self.bottom.extend(entries);
    }

    /// Puts a long list first in the menu. The usual entries are then shown only if there is room.
    pub fn prepend_long_list(&mut self, entries: Vec<Button>) {
        self.bottom.splice(..0, self.middle.drain(..).rev());
        self.top.splice(..0, entries);
    }

    /// Sets the text of the closed menu, unless it is set already.
    pub fn set_placeholder(&mut self, prompt: String) {
        self.prompt.get_or_insert(prompt);
    }

    /// Puts these in the menu, in place of all that it had.
    pub fn replace_menu(&mut self, prompt: String, entries: Vec<Button>) {
        (self.prompt, self.top, self.middle, self.bottom) = (Some(prompt), Vec::new(), entries, Vec::new());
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
        let Self { asked, main, top, middle, bottom, prompt } = self;
        // A control is shown once, in the first place that has it.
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
        let mut entries = fresh(top, [&[], &[]]);
        let middle = fresh(middle, [&entries, &[]]);
        let bottom = fresh(bottom, [&entries, &middle]);
        if entries.len() + middle.len() > MAX_ENTRIES {
            entries.truncate((MAX_ENTRIES - 1).saturating_sub(middle.len()));
            entries.push(Button::quiet(t!(control_more_choices), Query::Choices { page: 0 }));
        }
        entries.extend(middle.into_iter().chain(bottom));
        entries.truncate(MAX_ENTRIES);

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
