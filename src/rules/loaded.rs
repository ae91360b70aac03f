//! The parts of a game that are stored as rows, and are loaded only for an action that needs them.

use std::collections::BTreeMap;

use crate::values::Id;

/// Something that is stored in a row of its own.
pub trait Row: Clone + PartialEq {
    fn id(&self) -> Id;
}

/// Rows by their ids. `None` is a row that is not there.
pub type RowsById<T> = BTreeMap<Id, Option<T>>;

/// The rows that an action has loaded, and what it has replaced among them.
#[derive(Clone, Debug)]
pub struct Loaded<T> {
    rows: BTreeMap<Id, T>,
    replaced: RowsById<T>,
}

impl<T: Row> Default for Loaded<T> {
    fn default() -> Self {
        Self::new([])
    }
}

impl<T: Row> Loaded<T> {
    pub fn new(rows: impl IntoIterator<Item = T>) -> Self {
        Self { rows: rows.into_iter().map(|row| (row.id(), row)).collect(), replaced: BTreeMap::new() }
    }

    /// Oldest first.
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.rows.values()
    }

    pub fn get(&self, id: Id) -> Option<&T> {
        self.rows.get(&id)
    }

    pub fn put(&mut self, row: T) {
        let id = row.id();
        let replaced = self.rows.insert(id, row);
        self.replaced.entry(id).or_insert(replaced);
    }

    pub fn take(&mut self, id: Id) -> Option<T> {
        let row = self.rows.remove(&id)?;
        self.replaced.entry(id).or_insert_with(|| Some(row.clone()));
        Some(row)
    }

    /// Each row that has changed, as it was before.
    pub fn replaced(&self) -> &RowsById<T> {
        &self.replaced
    }

    /// Each row that has changed, as it is now.
    pub fn changed(&self) -> RowsById<T> {
        self.replaced.keys().map(|&id| (id, self.get(id).cloned())).collect()
    }

    /// Each row that differs from `earlier`, as it is now.
    pub fn changed_since(&self, earlier: &Self) -> RowsById<T> {
        let ids = self.rows.keys().chain(earlier.rows.keys()).copied();
        ids.filter(|&id| self.get(id) != earlier.get(id)).map(|id| (id, self.get(id).cloned())).collect()
    }

    /// The same rows, as the start of another action.
    pub fn settled(&self) -> Self {
        Self { rows: self.rows.clone(), replaced: BTreeMap::new() }
    }

    /// Puts back what an earlier action replaced.
    pub fn restore(&mut self, replaced: &RowsById<T>) {
        for (&id, row) in replaced {
            match row {
                Some(row) => self.rows.insert(id, row.clone()),
                None => self.rows.remove(&id),
            };
        }
    }
}
