//! The truths of the world, from which a new campaign chooses.

use serde::Deserialize;

use super::Library;

/// The keys of the topics, in the order in which they are asked.
const TOPICS: [&str; 11] = [
    "old_world",
    "iron",
    "legacies",
    "communities",
    "leaders",
    "defense",
    "mysticism",
    "religion",
    "firstborn",
    "beasts",
    "horrors",
];

/// One question about the world, with its ready-made answers.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TruthTopic {
    pub name: String,
    pub answers: Vec<Truth>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Truth {
    /// Unique within its topic.
    pub key: String,
    /// A few words for a list. The official truths have none.
    pub summary: Option<String>,
    pub text: String,
    /// An urgent problem that follows from it.
    pub quest: String,
    /// The name of a vow to solve that problem. The official truths have none.
    pub vow: Option<String>,
}

impl Truth {
    /// Its summary, or else its whole text.
    pub fn in_short(&self) -> &str {
        self.summary.as_ref().unwrap_or(&self.text)
    }
}

impl<'a> Library<'a> {
    /// The topics in order, with their keys.
    pub fn truth_topics(self) -> impl Iterator<Item = (&'static str, &'a TruthTopic)> {
        TOPICS.into_iter().filter_map(move |key| Some((key, self.truth_topic(key)?)))
    }

    pub fn truth_topic(self, key: &str) -> Option<&'a TruthTopic> {
        self.get(key, |pack| &pack.truths)
    }
}
