//! The questions about the world's truths.

use super::{Asking, Page};
use crate::i18n::t;
use crate::rules::SetupAnswer;
use crate::rules::setup::TopicState;
use crate::values::{Fingerprint, Text};
use crate::view::words::Words;
use crate::view::{Button, Embed, Select, escape};

pub fn list(asking: Asking<'_>, topics: &[TopicState]) -> Page {
    let name = |state: &TopicState| asking.cx.library.truth_topic(&state.topic).map(|topic| topic.name.clone());
    let plain = |truth: &str| Words::parse(truth, asking.cx.game).to_plain();
    let first_missing = topics.iter().find(|state| state.truth.is_none());
    let is_blank = topics.iter().all(|state| state.truth.is_none());
    let mut embed = Embed::new(t!(setup_truths_title), "");
    if is_blank {
        embed.line(t!(setup_truths_intro));
        embed.subtext(topics.iter().filter_map(name).collect::<Vec<_>>().join(" · "));
    } else {
        for state in topics {
            let truth = state
                .truth
                .as_ref()
                .map_or_else(|| t!(setup_no_truth), |truth| escape(&Text::<28>::clipped(&plain(truth))));
            embed.line(t!(setup_truth_line, topic = name(state).unwrap_or_default(), truth));
        }
        embed.footnote(t!(setup_truths_kept));
    }

    let open = |state: &TopicState| SetupAnswer::Topic(Fingerprint::of(&state.topic));
    let (accept, others) = match first_missing {
        Some(first) => (
            t!(setup_roll_truths, all = is_blank),
            vec![asking.quiet(t!(setup_choose_truths), open(first)), asking.skip()],
        ),
        None => (t!(setup_keep_truths), vec![asking.reroll()]),
    };
    // The first topic that lacks a truth has a button already.
    let in_menu = topics.iter().filter(|state| state.is_open && Some(*state) != first_missing);
    let entry = |state: &TopicState| {
        let hint = state.truth.as_deref().map(|truth| Text::clipped(&plain(truth)));
        Some(Button { hint, ..asking.quiet(name(state)?, open(state)) })
    };
    let entries: Vec<Button> = in_menu.filter_map(entry).collect();
    let menu = (!entries.is_empty()).then(|| Select { prompt: t!(setup_topics_menu), entries });
    Page { embed, accept: vec![asking.main(accept, SetupAnswer::Accept)], others, menu }
}

pub fn topic(asking: Asking<'_>, key: &str, proposed: u8) -> Page {
    let topic = asking.cx.library.truth_topic(key);
    let answers = topic.map_or(&[][..], |topic| &topic.answers);
    let mut embed = Embed::new(topic.map_or_else(|| t!(setup_truths_title), |topic| escape(&topic.name)), "");
    if let Some(truth) = answers.get(usize::from(proposed)) {
        embed.line(escape(&truth.text));
        embed.subtext(t!(setup_quest_starter, quest = escape(&truth.quest)));
    }
    embed.footnote(t!(setup_answer_number, number = usize::from(proposed) + 1, count = answers.len()));
    let others = (0..=u8::MAX).zip(answers).filter(|(number, _)| *number != proposed);
    let entries: Vec<Button> = others
        .map(|(number, truth)| Button {
            hint: truth.summary.as_ref().map(|_| Text::clipped(&truth.text)),
            ..asking.quiet(Text::<90>::clipped(truth.in_short()).to_string(), SetupAnswer::Truth(number))
        })
        .collect();
    Page {
        embed,
        accept: vec![asking.main(t!(setup_take_truth), SetupAnswer::Accept)],
        others: vec![asking.write(), asking.skip(), asking.quiet(t!(setup_all_topics), SetupAnswer::Topics)],
        menu: (!entries.is_empty()).then(|| Select { prompt: t!(setup_answers_menu), entries }),
    }
}
