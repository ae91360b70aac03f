//! Making a roll again, and `/redo`.

use std::cell::Cell;

use crate::party::party;
use crate::random_play::{self, Texts};
use crate::table::*;

#[test]
fn redo_restores_the_exported_game_at_every_step_that_was_undone() {
    let redone = Cell::new(0);
    for_all(8, (random_play::script(40, Texts::Short), 1..6), |(script, depth)| {
        let [ash, ..] = party();
        random_play::play(&ash, &script);
        let mut exports = Vec::new();
        // The first action stays, since an empty game has nothing to export.
        while exports.len() < depth as usize && ash.undo_depth() > 1 {
            exports.push(ash.export());
            ash.ok("/undo");
        }
        while let Some(export) = exports.pop() {
            ash.ok("/redo");
            assert_eq!(ash.export(), export);
            redone.set(redone.get() + 1);
        }
    });
    assert!(redone.get() >= 8, "only {redone:?} actions were redone");
}
