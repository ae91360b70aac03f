//! The game's words in `/rules`.

use delvebot::commands::Lookup;
use delvebot::content::Term;
use strum::VariantArray;

use crate::table::*;

#[test]
fn each_word_is_found_by_its_name_and_has_all_its_buttons() {
    let ash = table();
    for term in Term::VARIANTS {
        let definition = term.definition();
        let name = definition.name.text();
        let suggested = ash.suggest(Lookup::Article, &name).remove(0);
        assert_eq!((&*suggested.label, &*suggested.value), (&*term.label(), &*term.key()));
        for typed in [&name, &term.to_string(), &term.key(), &term.label()] {
            let page = ash.command("rules", &[("topic", typed)]).accepted();
            assert_eq!(page.title(), name, "{typed}");
            assert!(page.reply.private && page.reply.embeds[0].description.len() > 120, "{name}");
            assert_eq!(page.controls().len(), definition.related.len() + definition.moves.len() + 1, "{name}");
        }
    }
}

#[test]
fn a_whole_word_beats_a_move_that_contains_it() {
    let ash = table();
    for (typed, title) in [
        ("harm", "Harm"),
        ("endure harm", "Endure Harm"),
        ("heal", "Heal"),
        ("iron", "Stats"),
        ("XP", "Experience"),
        ("momentun", "Momentum"),
        ("locate", "Locate Your Objective"),
        ("delve", "Delve the Depths"),
    ] {
        assert_eq!(ash.command("rules", &[("topic", typed)]).title(), title);
    }
}

#[test]
fn how_to_play_leads_to_every_word() {
    let mut reached = vec![Term::HowToPlay];
    while let Some(&next) = reached.iter().flat_map(|term| term.definition().related).find(|to| !reached.contains(to)) {
        reached.push(next);
    }
    assert_eq!(reached.len(), Term::VARIANTS.len(), "{reached:?}");

    let ash = table();
    assert_eq!(ash.press(&ash.ok("/help"), "How to play").title(), "How to play");
    let momentum = ash.press(&ash.ok("/rules"), "Momentum").says("from -6 to 10");
    assert_eq!(ash.press(&momentum, "Secure an Advantage").title(), "Secure an Advantage");
    let shared = ash.press(&momentum, "Share with the table");
    assert!(!shared.reply.private && ash.press(&shared, "Burning momentum").reply.private);
}
