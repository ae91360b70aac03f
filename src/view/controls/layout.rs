//! The controls of one message: a few buttons for the likely step, and one menu.
//!
//! The menu has three parts, always in this order: the moves of the situation, the standing entries, and the entries of
//! this one result. The first two are short fixed lists. What has no room in the third is behind its last entry.

use super::paging::MOST_ENTRIES;
use crate::commands::Query;
use crate::i18n::t;
use crate::view::{Button, ControlRow, Select};

/// With the menu and a button for the player's own words, that is nine controls.
const MOST_BUTTONS: usize = 7;
/// The answers to a choice may take one more.
const MOST_BUTTONS_WITH_CHOICE: usize = 8;

#[derive(Default)]
pub struct ControlLayout {
    /// The buttons for what must or may be done first: open choices, a row to each, and owed moves.
    asked: Vec<Vec<Button>>,
    /// The likely next moves.
    main: Vec<Button>,
    /// The buttons that are no way on, and so come last.
    extra: Vec<Button>,
    /// A second menu, for a result whose point is to pick from a list.
    list: Option<Select>,
    moves: Vec<Button>,
    standing: Vec<Button>,
    entries: Vec<Button>,
    placeholder: Option<String>,
}

impl ControlLayout {
    pub fn new(main: impl IntoIterator<Item = impl Into<Option<Button>>>) -> Self {
        Self { main: present(main).collect(), ..Self::default() }
    }

    /// Adds one to the main buttons.
    pub fn add_main(&mut self, button: Button) {
        self.main.push(button);
    }

    /// Moves the main buttons to the head of the menu, because something else must come first.
    pub fn move_main_to_menu(&mut self) {
        self.moves.splice(..0, self.main.drain(..));
    }

    /// Moves the button with this label, if there is one, to the menu.
    pub fn move_to_menu(&mut self, label: &str) {
        for row in self.asked.iter_mut().chain([&mut self.main, &mut self.extra]) {
            self.entries.extend(row.extract_if(.., |button| button.label == label));
        }
        self.asked.retain(|row| !row.is_empty());
    }

    /// Puts this in the place of the standing entry with its label, or else after them all.
    pub fn set_standing(&mut self, entry: Button) {
        match self.standing.iter_mut().find(|other| other.label == entry.label) {
            Some(other) => *other = entry,
            None => self.standing.push(entry),
        }
    }

    /// Makes this the first button. If it is here already, the rest of its row comes with it.
    pub fn lead_with(&mut self, button: Button) {
        let is_same = |other: &Button| other.id == button.id || other.label == button.label;
        let mut row = match self.asked.iter().position(|row| row.iter().any(is_same)) {
            Some(place) => self.asked.remove(place),
            None if self.main.iter().any(is_same) => std::mem::take(&mut self.main),
            None => Vec::new(),
        };
        for others in self.asked.iter_mut().chain([&mut row, &mut self.main, &mut self.extra]) {
            others.retain(|other| !is_same(other));
        }
        row.insert(0, button);
        self.asked.insert(0, row);
        while self.buttons().count() > MOST_BUTTONS
            && let Some(last) = self.extra.pop().or_else(|| self.main.pop())
        {
            self.entries.push(last);
        }
    }

    /// Whether the menu and `Tell it` would bring the message past seven controls, the budget of an ordinary turn.
    pub fn is_crowded(&self) -> bool {
        self.buttons().count() > 5
    }

    pub fn has_room_for_choice(&self, row: &[Button]) -> bool {
        self.buttons().count() + row.len() <= MOST_BUTTONS_WITH_CHOICE
    }

    /// Adds a row of buttons for the answers to a choice. Says whether it could.
    pub fn try_add_choice(&mut self, row: &[Button]) -> bool {
        let fits = self.has_room_for_choice(row) && !row.iter().any(|button| self.has_label_of(button));
        if fits {
            self.ask(row);
        }
        fits
    }

    /// Adds a button before the main ones, or an entry if there is no room. It must not open a form.
    pub fn add_button(&mut self, button: Button) {
        if self.has_room_for(&button) { self.ask(&[button]) } else { self.entries.push(button) }
    }

    /// Adds a button after the main ones, or an entry if there is no room.
    pub fn add_extra_button(&mut self, button: Button) {
        if self.has_room_for(&button) { self.extra.push(button) } else { self.entries.push(button) }
    }

    /// Adds to the menu's first part. These depend on the site or track alone, and on no roll or player.
    pub fn add_moves(&mut self, moves: impl IntoIterator<Item = impl Into<Option<Button>>>) {
        self.moves.extend(present(moves));
    }

    /// Adds to the menu's second part: the few entries, such as `Status` and `Undo`, that keep their place from one message
    /// to the next. For anything that comes and goes, use [`Self::add_entries`].
    pub fn add_standing(&mut self, entries: impl IntoIterator<Item = impl Into<Option<Button>>>) {
        self.standing.extend(present(entries));
    }

    /// Adds to the menu's third part: entries for this one result, such as naming the denizen just met. There may be any
    /// number, because those that do not fit go behind `More choices…`.
    pub fn add_entries(&mut self, entries: impl IntoIterator<Item = impl Into<Option<Button>>>) {
        self.entries.extend(present(entries));
    }

    /// As [`Self::add_entries`], but before the others.
    pub fn add_first_entry(&mut self, entry: Button) {
        self.entries.insert(0, entry);
    }

    /// Gives a list a menu of its own.
    pub fn set_list(&mut self, prompt: String, mut entries: Vec<Button>) {
        self.entries.extend(entries.split_off(entries.len().min(MOST_ENTRIES)));
        self.list = (!entries.is_empty()).then_some(Select { prompt, entries });
    }

    /// Sets the text of the closed menu, unless it is set already.
    pub fn set_placeholder(&mut self, placeholder: String) {
        self.placeholder.get_or_insert(placeholder);
    }

    /// Puts these in the menu, in place of all that it had.
    pub fn replace_menu(&mut self, placeholder: String, entries: Vec<Button>) {
        (self.placeholder, self.moves, self.standing, self.entries) =
            (Some(placeholder), entries, Vec::new(), Vec::new());
    }

    /// All that belongs to this one result, whether or not the message has room for it.
    pub fn into_entries(self) -> Vec<Button> {
        distinct(&[], self.asked.into_iter().flatten().chain(self.extra).chain(self.entries))
    }

    /// `more` shows [`Self::into_entries`].
    pub fn rows(self, more: Query) -> Vec<ControlRow> {
        let listed = self.list.iter().flat_map(|list| &list.entries);
        let shown: Vec<&Button> =
            self.asked.iter().flatten().chain(&self.main).chain(&self.extra).chain(listed).collect();
        let mut entries = distinct(&shown, self.moves.into_iter().chain(self.standing).chain(self.entries));
        if entries.len() > MOST_ENTRIES {
            entries.truncate(MOST_ENTRIES - 1);
            entries.push(Button::quiet(t!(control_more_choices), more));
        }

        let height: usize = self.asked.iter().map(|row| row.len().div_ceil(ControlRow::WIDTH)).sum();
        let mut rows: Vec<ControlRow> = if height > 2 {
            ControlRow::of(self.asked.into_iter().flatten())
        } else {
            self.asked.into_iter().flat_map(ControlRow::of).collect()
        };
        rows.extend(ControlRow::of(self.main.into_iter().chain(self.extra)));
        rows.extend(self.list.map(ControlRow::Select));
        let prompt = self.placeholder.unwrap_or_else(|| t!(control_more_moves));
        rows.push(ControlRow::Select(Select { prompt, entries }));
        rows
    }

    fn buttons(&self) -> impl Iterator<Item = &Button> {
        self.asked.iter().flatten().chain(&self.main).chain(&self.extra)
    }

    /// Two buttons with one label could not be told apart.
    fn has_label_of(&self, button: &Button) -> bool {
        self.buttons().any(|other| other.label == button.label)
    }

    fn has_room_for(&self, button: &Button) -> bool {
        self.buttons().count() < MOST_BUTTONS && !self.has_label_of(button)
    }

    fn ask(&mut self, row: &[Button]) {
        match self.asked.last_mut() {
            Some(last) if row.len() == 1 && last.len() < ControlRow::WIDTH => last.extend_from_slice(row),
            _ => self.asked.push(row.to_vec()),
        }
    }
}

fn present(controls: impl IntoIterator<Item = impl Into<Option<Button>>>) -> impl Iterator<Item = Button> {
    controls.into_iter().filter_map(Into::into)
}

/// The entries that repeat neither an earlier one nor anything that is `shown` already.
pub fn distinct(shown: &[&Button], entries: impl IntoIterator<Item = Button>) -> Vec<Button> {
    let mut kept: Vec<Button> = Vec::new();
    for entry in entries {
        if shown.iter().copied().chain(&kept).all(|other| other.id != entry.id && other.label != entry.label) {
            kept.push(entry);
        }
    }
    kept
}
