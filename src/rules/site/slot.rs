//! The twelve slots of a site's denizen matrix.

use crate::values::Bounded;

pub type Slot = Bounded<1, 12>;

/// Where each slot's chance ends on a d100.
pub const SLOT_ENDS: [i32; 12] = [27, 41, 55, 69, 75, 81, 87, 93, 95, 97, 99, 100];

/// ```
/// # use delvebot::rules::site::slot;
/// assert_eq!([27, 28, 100].map(|roll| slot::of(roll).get()), [1, 2, 12]);
/// ```
pub fn of(roll: i32) -> Slot {
    SLOT_ENDS.iter().filter(|&&end| end < roll).fold(Slot::clamped(1), |slot, _| slot.plus(1))
}
