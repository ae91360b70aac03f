//! The parsed messages of one language.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::{Language, Message};

pub struct Catalogue(FluentBundle<FluentResource>);

impl Catalogue {
    pub fn parse(language: Language) -> Self {
        let mut bundle = FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
        // Discord would count the invisible isolation marks, and they would break Markdown.
        bundle.set_use_isolating(false);
        // `build.rs` has refused any text that does not parse.
        let (Ok(resource) | Err((resource, _))) = FluentResource::try_new(language.fluent_text().to_owned());
        bundle.add_resource_overriding(resource);
        Self(bundle)
    }

    /// It is parsed when it is first needed, and then kept.
    pub(super) fn shared(language: Language) -> &'static Self {
        static PARSED: [OnceLock<Catalogue>; Language::COUNT] = [const { OnceLock::new() }; Language::COUNT];
        PARSED[language as usize].get_or_init(|| Self::parse(language))
    }

    /// `None` if it has no translation of the message.
    pub fn text(&self, message: Message) -> Option<String> {
        match message {
            Message::Id(id) => self.format(id, &FluentArgs::new()),
            Message::Verbatim(_) => None,
        }
    }

    /// `None` if the message is missing, or uses a variable or a message that is.
    pub(super) fn format(&self, id: &str, arguments: &FluentArgs<'_>) -> Option<String> {
        let mut errors = Vec::new();
        let text = self.0.format_pattern(self.0.get_message(id)?.value()?, Some(arguments), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}
