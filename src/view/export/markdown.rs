//! The Markdown export: the story with the front matter and callouts that Obsidian shows. The bot's notes are quotations.

use super::story::{Answer, Block, Callout, Story};
use crate::i18n::t;
use crate::view::reply::escape as discord;
use crate::view::words::Words;

pub fn write(story: &Story<'_>) -> String {
    // A JSON string is a YAML string too.
    let (quoted, title) = (serde_json::Value::from(story.title.as_str()), escape(&story.title));
    let mut file = format!("---\ntitle: {quoted}\ntags: [ironsworn, delve]\n---\n\n# {title}\n\n");
    for text in story.blocks.iter().filter_map(|block| text_of(story, block)) {
        file.extend([&text, "\n\n"]);
    }
    file + &format!("---\n\n*{}*\n", t!(export_credit))
}

fn text_of(story: &Story<'_>, block: &Block<'_>) -> Option<String> {
    let formatted = |words: &str| {
        // A line that began with `<details>` would be a block of HTML, in which a player's text is not escaped.
        let hide = format!("<span><details><summary>{}</summary>||", t!(book_spoiler));
        Words::parse(words, &story.campaign.game).to_markdown(escape, [&hide, "||</details></span>"])
    };
    Some(match block {
        Block::Chapter(chapter) => format!("## {}", escape(&chapter.title)),
        Block::Heading { number: Some(number), text, .. } => format!("### {number}. {}", escape(text)),
        Block::Heading { text, is_inner, .. } => format!("{} {}", if *is_inner { "####" } else { "###" }, escape(text)),
        Block::Date(date) => format!("*{date}*"),
        Block::Passage { voice, words, notes } => {
            let voice = voice.as_ref().map(|voice| format!("**{}:** ", escape(voice))).unwrap_or_default();
            let notes = if notes.is_empty() { String::new() } else { format!("\n\n> {}", notes.join(" ")) };
            format!("{voice}{}{notes}", formatted(words))
        }
        Block::Notes(notes) => format!("> {}", notes.join(" ")),
        Block::Callout(callout, text) => {
            let kind = match callout {
                Callout::Danger => "danger",
                Callout::Opportunity => "tip",
                Callout::Objective => "success",
            };
            format!("> [!{kind}] {}\n> {text}", callout.title())
        }
        Block::Oracle(answers) => {
            let line = |Answer { question, answer }: &Answer<'_>| match question {
                Some(question) => format!("> {} {answer}", formatted(question)),
                None => format!("> {answer}"),
            };
            let lines: Vec<String> = answers.iter().map(line).collect();
            format!("> [!question] {}\n{}", t!(export_oracle), lines.join("\n>\n"))
        }
        Block::Profile { name, caption, text, facts } => {
            let mut profile = format!("**{}**", escape(name));
            profile.extend(caption.as_ref().map(|caption| format!(" · {}", escape(caption))));
            profile.extend(text.map(|text| format!("\n\n{}", formatted(text))));
            profile.extend(facts.iter().map(|fact| format!("\n- {fact}")));
            profile
        }
        Block::Map(_) => return None,
    })
}

/// Escapes text for the file. Obsidian gives meaning to more marks than Discord does: tags, maths, highlights, comments and block ids.
pub fn escape(raw: &str) -> String {
    let mut escaped = String::new();
    let base = discord::escape(raw);
    let mut in_link = false;
    let mut last = ' ';
    for character in base.strip_prefix('\\').filter(|rest| rest.starts_with('#')).unwrap_or(&base).chars() {
        // Discord's escaping leaves a bare bracket only around a URL, where a backslash would stay.
        in_link = (in_link || (character == '<' && last != '\\')) && character != '>';
        if "#$=%^".contains(character) && !in_link {
            escaped.push('\\');
        }
        escaped.push(character);
        last = character;
    }
    escaped
}
