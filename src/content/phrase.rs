//! A translated row of a table, whose words may agree with those of the other rows in one result.
//! docs/languages.md describes the notation.

use crate::values::replace_between;

/// Joins two words into one, in which the second loses its capital.
const JOINER: char = '~';

#[derive(Clone, Debug)]
pub struct Phrase {
    /// It may hold `{table}` links, `<tag:form|form>` choices and joiners.
    text: String,
    /// Its grammatical traits, which were written after it as `#f #p`.
    pub tags: Vec<String>,
}

impl Phrase {
    pub fn parse(written: &str) -> Self {
        let mut parts = written.split(" #").map(|part| part.trim().to_owned());
        Self { text: parts.next().unwrap_or_default(), tags: parts.collect() }
    }

    /// Whether it reads the same in every result.
    pub fn is_plain(&self) -> bool {
        self.tags.is_empty() && !self.text.contains(['{', '<'])
    }

    /// Its text, in the forms that `tags` choose. `linked` gives the text for each link, by its table's key.
    pub fn inflect(&self, tags: &[&str], mut linked: impl FnMut(&str) -> String) -> String {
        let text = replace_between(&self.text, "<", ">", |forms| choose(forms, tags).to_owned());
        let mut words = text.split(JOINER).map(|word| replace_between(word, "{", "}", &mut linked));
        let first = words.next().unwrap_or_default();
        words.fold(first, |mut compound, word| {
            let mut letters = word.chars();
            compound.extend(letters.next().into_iter().flat_map(char::to_lowercase));
            compound + letters.as_str()
        })
    }
}

/// The first form whose tags are all present. If there is none, it is empty.
fn choose<'a>(forms: &'a str, tags: &[&str]) -> &'a str {
    let mut forms = forms.split('|').map(|form| form.split_once(':').unwrap_or(("", form)));
    forms.find(|(needed, _)| needed.split_whitespace().all(|tag| tags.contains(&tag))).map_or("", |(_, form)| form)
}
