//! Who waits for an open choice.

/// Who waits while a choice is open, and how long it stays so. The most pressing comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hold {
    /// The site's moves wait. The leader may settle it for an absent owner.
    Site,
    /// Only the owner's next roll waits.
    Owner,
    /// Nobody waits. Its owner's next action roll settles it, for the +1.
    UntilRoll,
    /// Nobody waits, and it stays open for as long as the story needs.
    UntilSettled,
    /// Nobody waits. It lapses at the next Delve the Depths: anyone's if the site gave it, and else its owner's own.
    UntilDelve,
}
