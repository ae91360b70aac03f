//! Finds things by what a player typed: an autocomplete value, its label, part of a name, or a typo. Accents do not
//! matter. An item that has several labels gives them as lines.

use crate::values::{fold, slug, unaccented};

/// The separator between a name and the detail after it in an autocomplete label.
pub const DETAIL: &str = " · ";

pub enum SearchResult<T> {
    Match(T),
    /// No item clearly matches best. These are the candidates, likeliest first, and there may be none.
    Candidates(Vec<T>),
}

impl<T> SearchResult<T> {
    pub fn map<U>(self, convert: impl Fn(T) -> U) -> SearchResult<U> {
        match self {
            Self::Match(item) => SearchResult::Match(convert(item)),
            Self::Candidates(items) => SearchResult::Candidates(items.into_iter().map(convert).collect()),
        }
    }
}

/// The labels of an item that may have a second one.
pub fn either(label: String, other: Option<&String>) -> String {
    match other {
        Some(other) if *other != label => format!("{label}\n{other}"),
        _ => label,
    }
}

/// Whether `typed` is the whole name in one of the labels.
pub fn has_name(labels: &str, typed: &str) -> bool {
    let typed = plain_fold(typed);
    labels.lines().any(|label| plain_fold(name_in(label)) == typed)
}

pub fn plain_slug(text: &str) -> String {
    slug(&unaccented(text))
}

fn plain_fold(text: &str) -> String {
    fold(&unaccented(text))
}

fn name_in(label: &str) -> &str {
    label.split(DETAIL).next().unwrap_or(label)
}

/// The penalty for a typed word that matches the middle of a word and not its start. A typo costs twice this or more.
const MID_WORD_PENALTY: usize = 1000;

/// The items that `typed` could mean, likeliest first. Empty text matches them all, in their own order.
pub fn ranked<T>(typed: &str, items: impl IntoIterator<Item = T>, label: impl Fn(&T) -> String) -> Vec<T> {
    with_distances(typed, items, label).into_iter().map(|(_, item)| item).collect()
}

/// Picks an item only if it matches without a typo, and by a better kind of match than every other item.
pub fn best<T>(typed: &str, items: impl IntoIterator<Item = T>, label: impl Fn(&T) -> String) -> SearchResult<T> {
    let (mut found, typed) = (with_distances(typed, items, &label), plain_slug(typed));
    let any_name =
        |item: &T, fits: &dyn Fn(&str) -> bool| label(item).lines().any(|label| fits(&plain_slug(name_in(label))));
    // The kinds of match, best first: the whole label, the whole name, the name's first words, the start of any word, and then the rest.
    let match_kind = |(distance, item): &(usize, T)| match *distance {
        0 | 1 => *distance,
        _ if any_name(item, &|name| name.starts_with(&format!("{typed}_"))) => 2,
        _ => 3 + distance / MID_WORD_PENALTY,
    };
    found.sort_by_cached_key(|each| (match_kind(each), !any_name(&each.1, &|name| name.contains(&typed))));
    let runner_up = found.get(1).map(match_kind);
    if found.first().is_some_and(|first| first.0 < 2 * MID_WORD_PENALTY && Some(match_kind(first)) != runner_up) {
        return SearchResult::Match(found.swap_remove(0).1);
    }
    SearchResult::Candidates(found.into_iter().map(|(_, item)| item).collect())
}

fn with_distances<T>(typed: &str, items: impl IntoIterator<Item = T>, label: impl Fn(&T) -> String) -> Vec<(usize, T)> {
    let typed = plain_slug(typed);
    let nearest = |labels: String| labels.split('\n').filter_map(|label| distance(&typed, label)).min();
    let scored = |item: T| Some((nearest(label(&item))?, item));
    let mut found: Vec<(usize, T)> = items.into_iter().filter_map(scored).collect();
    found.sort_by_key(|(distance, _)| *distance);
    found
}

/// Finds an item by its exact name, or by a part of its name that no other item has. Typos do not match.
pub fn named<T>(typed: &str, items: impl IntoIterator<Item = T>, name: impl Fn(&T) -> &str) -> Option<T> {
    let mut items: Vec<(String, T)> = items.into_iter().map(|item| (fold(name(&item)), item)).collect();
    let whole = fold(typed);
    let bare = typed.rsplit_once(DETAIL).map(|(name, _)| fold(name));
    let exactly = |wanted: &str| items.iter().position(|(name, _)| name == wanted);
    if let Some(index) = exactly(&whole).or_else(|| exactly(bare.as_ref()?)) {
        return Some(items.swap_remove(index).1);
    }
    let whole = unaccented(&whole);
    let is_whole = items.iter().any(|(name, _)| unaccented(name) == whole);
    let fits = |name: &str| if is_whole { name == whole } else { name.contains(&*whole) };
    items.retain(|(name, _)| !whole.is_empty() && fits(&unaccented(name)));
    items.pop().filter(|_| items.is_empty()).map(|(_, item)| item)
}

/// Whether `text` has the words of `name`, whole and in order, whatever their case and punctuation.
///
/// ```
/// # use delvebot::search::mentions;
/// assert!(mentions("At ÉLAN'S ford.", "Élan") && !mentions("Ashes", "Ash"));
/// ```
pub fn mentions(text: &str, name: &str) -> bool {
    let name = slug(name);
    !name.is_empty() && format!("_{}_", slug(text)).contains(&format!("_{name}_"))
}

/// The longest run of letters and digits in a name. Any text that [`mentions`] the name has it.
pub fn longest_word(name: &str) -> &str {
    name.split(|c: char| !c.is_alphanumeric()).max_by_key(|word| word.chars().count()).unwrap_or_default()
}

fn distance(typed: &str, label: &str) -> Option<usize> {
    let name = plain_slug(name_in(label));
    let label = plain_slug(label);
    if typed.is_empty() || typed == label {
        return Some(0);
    }
    if typed == name {
        return Some(1);
    }
    let nearest = |word: &str| label.split('_').filter_map(|candidate| word_distance(word, candidate)).min();
    let words: usize = typed.split('_').map(nearest).sum::<Option<usize>>()?;
    Some(words * MID_WORD_PENALTY + usize::from(!name.starts_with(typed)) * 500 + name.len() + 2)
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
    let typos = strsim::osa_distance(typed, word).min(strsim::osa_distance(typed, &start));
    (typos <= (length / 4).min(2)).then_some(1 + typos)
}
