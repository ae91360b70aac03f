//! Finds things by what a player typed: an autocomplete value, its label, part of a name, or a typo.

use crate::values::{fold, slug};

/// Stands between a name and the detail after it in an autocomplete label.
pub const DETAIL: &str = " · ";

/// What a search is sure of.
pub enum Found<T> {
    Sure(T),
    /// What may have been meant, likeliest first. It may be nothing.
    Doubtful(Vec<T>),
}

/// What it adds to a distance that a typed word is only inside a word. A typo adds twice that or more.
const INSIDE: usize = 1000;

/// The items that `typed` could mean, likeliest first. Empty text matches them all, in their own order.
pub fn ranked<T>(typed: &str, items: impl IntoIterator<Item = T>, label: impl Fn(&T) -> String) -> Vec<T> {
    measured(typed, items, label).into_iter().map(|(_, item)| item).collect()
}

/// Sure only of an item that matches with no typo, and in a better way than any other.
pub fn best<T>(typed: &str, items: impl IntoIterator<Item = T>, label: impl Fn(&T) -> String) -> Found<T> {
    let (mut found, typed) = (measured(typed, items, &label), slug(typed));
    let name = |item: &T| slug(label(item).split(DETAIL).next().unwrap_or_default());
    // The whole label, the whole name, the name's first words, the start of any word, and then the rest.
    let way = |(distance, item): &(usize, T)| match *distance {
        0 | 1 => *distance,
        _ if name(item).starts_with(&format!("{typed}_")) => 2,
        _ => 3 + distance / INSIDE,
    };
    found.sort_by_cached_key(|each| (way(each), !name(&each.1).contains(&typed)));
    if found.first().is_some_and(|first| first.0 < 2 * INSIDE && Some(way(first)) != found.get(1).map(way)) {
        return Found::Sure(found.swap_remove(0).1);
    }
    Found::Doubtful(found.into_iter().map(|(_, item)| item).collect())
}

fn measured<T>(typed: &str, items: impl IntoIterator<Item = T>, label: impl Fn(&T) -> String) -> Vec<(usize, T)> {
    let typed = slug(typed);
    let scored = |item: T| Some((distance(&typed, &label(&item))?, item));
    let mut found: Vec<(usize, T)> = items.into_iter().filter_map(scored).collect();
    found.sort_by_key(|(distance, _)| *distance);
    found
}

/// The one item with this name. Part of a name will do if no other item shares it; a typo will not.
pub fn named<T>(typed: &str, items: impl IntoIterator<Item = T>, name: impl Fn(&T) -> &str) -> Option<T> {
    let mut items: Vec<(String, T)> = items.into_iter().map(|item| (fold(name(&item)), item)).collect();
    let whole = fold(typed);
    let bare = typed.rsplit_once(DETAIL).map(|(name, _)| fold(name));
    let exactly = |wanted: &str| items.iter().position(|(name, _)| name == wanted);
    if let Some(index) = exactly(&whole).or_else(|| exactly(bare.as_ref()?)) {
        return Some(items.swap_remove(index).1);
    }
    items.retain(|(name, _)| !whole.is_empty() && name.contains(&whole));
    items.pop().filter(|_| items.is_empty()).map(|(_, item)| item)
}

fn distance(typed: &str, label: &str) -> Option<usize> {
    let name = slug(label.split(DETAIL).next().unwrap_or(label));
    let label = slug(label);
    if typed.is_empty() || typed == label {
        return Some(0);
    }
    if typed == name {
        return Some(1);
    }
    let nearest = |word: &str| label.split('_').filter_map(|candidate| word_distance(word, candidate)).min();
    let words: usize = typed.split('_').map(nearest).sum::<Option<usize>>()?;
    Some(words * INSIDE + usize::from(!name.starts_with(typed)) * 500 + name.len() + 2)
}

fn word_distance(typed: &str, word: &str) -> Option<usize> {
    if word.starts_with(typed) {
        return Some(0);
    }
    if word.contains(typed) {
        return Some(1);
    }
    let length = typed.chars().count();
    let start: String = word.chars().take(length).collect();
    let slips = strsim::osa_distance(typed, word).min(strsim::osa_distance(typed, &start));
    (slips <= (length / 4).min(2)).then_some(1 + slips)
}
