//! Lists, labels and notes that several views share.

use crate::dice::{Face, Tally};
use crate::i18n::t;
use crate::rules::Progress;
use crate::view::{Embed, Glyphs};

/// The first `most` items, and then `3 more` if any are left out.
pub fn at_most(most: usize, items: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut items = items.into_iter();
    let mut shown: Vec<String> = items.by_ref().take(most).collect();
    shown.extend(Some(items.count()).filter(|&left| left > 0).map(|left| t!(list_more, count = left)));
    shown
}

/// `8 → 16 ticks`, with the rank if that changed too.
pub fn change(before: Progress, after: Progress) -> String {
    let (changed, old_ticks, ticks) = (before.ticks != after.ticks, before.ticks, after.ticks);
    if before.rank == after.rank {
        return t!(result_ticks, changed, old_ticks, ticks);
    }
    t!(result_ticks_and_rank, changed, old_ticks, ticks, old_rank = before.rank, rank = after.rank)
}

/// `label: detail`, or only the label if there is no detail.
pub fn with_detail(label: String, detail: &str) -> String {
    if detail.is_empty() { label } else { t!(control_with_detail, label, detail) }
}

/// Says which dice were typed, and which of them were not needed.
pub fn note_dice(embed: &mut Embed, dice: &Tally) {
    let typed = |faces: &[Face]| {
        let values: Vec<String> = faces.iter().filter(|face| face.typed).map(|face| face.value.to_string()).collect();
        (!values.is_empty()).then(|| values.join(", "))
    };
    embed.footnote(typed(&dice.used).map(|dice| t!(result_dice_typed, dice)).unwrap_or_default());
    embed.footnote(typed(&dice.kept).map(|dice| t!(result_dice_kept, dice)).unwrap_or_default());
    embed.footnote(typed(&dice.left_over).map(|dice| t!(result_dice_not_used, dice)).unwrap_or_default());
}

/// `a ×2, b`
pub fn tally(items: &[String]) -> String {
    let mut counted: Vec<String> = Vec::new();
    for (index, item) in items.iter().enumerate().filter(|(index, item)| !items[..*index].contains(item)) {
        match items[index..].iter().filter(|other| *other == item).count() {
            1 => counted.push(item.clone()),
            times => counted.push(format!("{item} ×{times}")),
        }
    }
    counted.join(", ")
}

/// A track for a file or a caption, which has no emoji.
pub fn plain_track(ticks: i32) -> String {
    t!(track_bar, boxes = Glyphs::default().boxes(ticks), ticks)
}
