//! Who wrote an entry, and under which licence.

use super::schema;
use crate::content::{Credit, Source};
use crate::values::Name;

#[derive(Clone)]
pub struct Terms {
    pub source: Source,
    pub noncommercial: bool,
}

impl Terms {
    /// These terms, overridden by an entry's own authors and licence.
    pub fn under(&self, own: Option<&schema::Credit>) -> Self {
        let Some(own) = own else { return self.clone() };
        let noncommercial = own.license.as_deref().map_or(self.noncommercial, is_noncommercial);
        let Some(outer) = self.source.credit() else { return Self { source: self.source.clone(), noncommercial } };
        let credit = Credit {
            pack: outer.pack.clone(),
            authors: authors(own.authors.items()).or(outer.authors.clone()),
            licence: own.license.as_deref().map(licence).or(outer.licence.clone()),
        };
        Self { source: Source::Homebrew(credit.into()), noncommercial }
    }
}

pub fn is_noncommercial(licence: &str) -> bool {
    licence.to_lowercase().contains("by-nc")
}

fn authors(authors: &[schema::Author]) -> Option<Name> {
    let names: Vec<&str> = authors.iter().map(|author| author.name.as_str()).collect();
    (!names.is_empty()).then(|| Name::clipped(&names.join(", ")))
}

/// A Creative Commons licence by its short name, and any other as it is given.
fn licence(url: &str) -> Name {
    let Some((_, path)) = url.split_once("creativecommons.org/licenses/") else { return Name::clipped(url) };
    let words: Vec<&str> = path.split('/').take(2).collect();
    Name::clipped(&format!("CC {}", words.join(" ").to_uppercase()))
}
