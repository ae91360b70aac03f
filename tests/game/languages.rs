//! Play in Spanish, French and German.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::sync::LazyLock;

use delvebot::commands::{ButtonId, Command, Lookup, OptionKind, Press, Query, registry};
use delvebot::content::{self, Pack};
use delvebot::i18n::{Language, Message};
use delvebot::view::ControlRow;
use proptest::prelude::*;
use proptest::sample::Index;
use tempfile::TempDir;

use crate::random_play::{Texts, play_and_watch, script};
use crate::table::*;

/// Common in the English text, and words of none of the other languages.
const ENGLISH_WORDS: [&str; 14] = [
    "the", "and", "your", "you", "with", "against", "roll", "rolled", "hit", "ahead", "more", "health", "supply", "of",
];

/// Ash, in a new game in this language.
fn table_in(language: Language, seed: u64) -> Seat {
    let ash = table_with(seed, content::built_in().unwrap(), TempDir::new().unwrap());
    ash.ok(&format!("/settings language:{}", language.code()));
    ash
}

fn text_in(language: Language) -> Pack {
    content::built_in_translation(language).unwrap().0
}

#[test]
fn each_language_has_every_message_with_only_the_english_variables() {
    let faults = include_str!(concat!(env!("OUT_DIR"), "/catalogue_faults.txt"));
    assert!(faults.is_empty(), "{} faults:\n{faults:.4000}", faults.lines().count());
    for language in Language::translations() {
        let has_catalogue = delvebot::i18n::Catalogue::parse(language).text(Message::Id("someone")).is_some();
        assert!(has_catalogue, "{language:?} has no messages");
    }
}

#[test]
fn each_language_has_every_word_of_the_built_in_text() {
    for language in Language::translations() {
        let (_, faults) = content::built_in_translation(language).unwrap();
        assert!(faults.is_empty(), "{} faults in {language:?}:\n{:.4000}", faults.len(), faults.join("\n"));
    }
}

#[test]
fn a_translation_changes_no_key_range_or_clause() {
    let facts = |pack: Pack| {
        let rows = pack.all_tables().flat_map(|table| table.rows.iter().map(move |row| (&table.key, row)));
        let rows = rows.map(|(key, row)| (key, row.range(), row.denizen, row.references().collect::<Vec<_>>()));
        let clauses = pack.asset_rules.values().flat_map(|asset| &asset.abilities).map(|ability| &ability.does);
        format!("{:?}", (Vec::from_iter(pack.entries()), Vec::from_iter(rows), Vec::from_iter(clauses)))
    };
    let english = facts(text_in(Language::English));
    for language in Language::translations() {
        assert!(facts(text_in(language)) == english, "{language:?}");
    }
}

#[test]
fn descriptions_and_choices_are_within_discords_limits() {
    let longest = |message: Message| {
        let texts = Language::ALL.iter().map(|language| language.sync_scope(|| message.text()));
        let text = texts.max_by_key(|text| text.chars().count()).unwrap();
        assert!(text.chars().count() <= 100, "{text}");
        text.chars().count()
    };
    let size = |command: &Command| {
        let mut size = command.path.len() + longest(command.help);
        for option in &command.options {
            size += option.name.len() + longest(option.help);
            if let OptionKind::Choice(choices) = option.kind {
                size += choices.iter().map(|&(value, label)| value.len() + longest(label)).sum::<usize>();
            }
        }
        size
    };
    let group = |command: &Command| command.path.split(' ').next().unwrap();
    for name in registry::all().map(group).collect::<BTreeSet<_>>() {
        let members = registry::all().filter(|command| group(command) == name);
        let total = longest(registry::group_help(name)) + members.map(size).sum::<usize>();
        assert!(total <= 8000, "/{name} has {total} characters");
    }
}

#[test]
fn a_sites_name_agrees_with_its_place_and_takes_the_same_dice() {
    // The format's die comes first, and then those of its words in their English order.
    let cases = [
        ("1 1 1", ["The Sunken Hollow", "La Hondonada Hundida", "Le Creux englouti", "Die Versunkene Senke"]),
        ("1 7 16", ["The Grey Halls", "Las Salas Grises", "Les Salles grises", "Die Grauen Hallen"]),
        ("23 71 1", ["The Den of the Heron", "El Cubil de la Garza", "L’Antre du Héron", "Der Bau des Reihers"]),
        ("45 1 21", ["Orvach's Gate", "Puerta de Orvach", "Porte d’Orvach", "Orvachstor"]),
    ];
    for (index, &language) in
        [Language::English, Language::Spanish, Language::French, Language::German].iter().enumerate()
    {
        let ash = table_in(language, 1);
        for (dice, names) in cases {
            ash.ok(&format!("/oracle table:site_name dice:{dice}")).says(names[index]);
        }
    }
}

#[test]
fn no_notation_is_left_in_a_row() {
    for language in Language::translations() {
        for row in text_in(language).all_tables().flat_map(|table| &table.rows) {
            assert!(!row.text.text().contains(['<', '>', '{', '}', '|', '#', '~', '⇒']), "{:?}", row.text);
        }
    }
}

#[test]
fn a_new_game_takes_the_language_of_the_player_who_begins_it() {
    let ash = table();
    let (french, german) = (ash.speaking(Language::French), ash.by("Birch").speaking(Language::German));
    german.ok("/oracle table:site_name dice:1 1 1").says("Die Versunkene Senke");
    french.enter("dangerous", 0);
    assert_eq!(ash.game().language, Language::French);
    german.ok("/oracle table:site_name dice:1 1 1").says("Le Tertre englouti");

    let chosen = german.elsewhere(11, Some(1));
    chosen.ok("/settings language:de");
    assert_eq!(chosen.game().language, Language::German);
    assert_eq!(["es-419", "es-ES"].map(Language::of_locale), [Language::Spanish; 2]);
    assert_eq!(Language::of_locale("pt-BR"), Language::English);
}

#[test]
fn a_stored_or_imported_game_keeps_its_language() {
    let ash = site("dangerous", 0);
    ash.speaking(Language::Spanish).delve(STRONG).says("Strong hit");
    assert!(!ash.export().contains("language"));
    assert_eq!(ash.speaking(Language::Spanish).with_game(&ash.export()).game().language, Language::English);
    ash.ok("/settings language:fr");
    assert_eq!(ash.with_game(&ash.export()).game().language, Language::French);
}

#[test]
fn a_change_of_language_is_answered_in_it_and_can_be_undone() {
    let ash = site("dangerous", 0);
    ash.delve(STRONG);
    let before = ash.whole();
    ash.ok("/settings language:de").says("Deutsch").lacks("This game");
    assert_eq!((ash.whole().journal, ash.game().site), (before.journal.clone(), before.game.site.clone()));
    assert_eq!(english_in(&ash.say("/site return nowhere")), None);
    assert!(String::from_utf8(ash.file("/export html")).unwrap().contains("<html lang=\"de\">"));
    ash.ok("/undo").says("Undone");
    assert_eq!(ash.whole(), before);
}

#[test]
fn a_name_is_found_translated_or_in_english_with_or_without_accents() {
    for language in Language::translations() {
        let (ash, text) = (table_in(language, 1), text_in(language));
        let cases = [
            (Lookup::Move, "face_a_setback", "Face a Setback", &text.moves["face_a_setback"].name),
            (Lookup::Domain, "frozen_cavern", "Frozen Cavern", &text.domains["frozen_cavern"].name),
            (Lookup::AssetCard, "companion/hawk", "Hawk", &text.assets["companion/hawk"].name),
            (Lookup::Oracle, "site_name/description", "Description", &text.tables["site_name/description"].name),
            (
                Lookup::Article,
                "move:secure_an_advantage",
                "Secure an Advantage",
                &text.moves["secure_an_advantage"].name,
            ),
        ];
        for (lookup, key, english, name) in cases {
            for typed in [english, name, &delvebot::values::unaccented(name)] {
                let found = ash.suggest(lookup, typed);
                assert!(
                    found.iter().take(2).any(|one| *one.value == *key && one.label.contains(name)),
                    "{typed}: {found:?}"
                );
            }
        }
        for typed in ["Frozen Cavern", &text.domains["frozen_cavern"].name] {
            ash.command("discover-site", &[("rank", "epic"), ("domain", typed)]).accepted();
            assert_eq!(*ash.game().site.unwrap().domain.first.name, *text.domains["frozen_cavern"].name);
        }
        for typed in ["Pay the Price", &text.moves["pay_the_price"].name] {
            ash.ok(&format!("/move {typed} dice:10")).says(&text.tables["move/pay_the_price"].rows[3].text.text());
        }
    }
}

/// Every number and flag in the game, with its name.
fn numbers(seat: &Seat) -> Vec<String> {
    fn collect(json: &serde_json::Value, found: &mut Vec<String>) {
        match json {
            serde_json::Value::Object(fields) => {
                // Ids begin at random.
                let is_id = |name: &str| {
                    ["id", "attempt", "origin", "step", "underway"].contains(&name) || name.starts_with("last_")
                };
                for (name, value) in fields.iter().filter(|(name, _)| !is_id(name)) {
                    if value.is_boolean() || value.as_i64().is_some_and(|number| number.abs() <= 100) {
                        found.push(format!("{name} {value}"));
                    }
                    collect(value, found);
                }
            }
            serde_json::Value::Array(items) => items.iter().for_each(|item| collect(item, found)),
            _ => {}
        }
    }
    let mut found = Vec::new();
    collect(&serde_json::to_value(seat.game()).unwrap(), &mut found);
    found.sort();
    found
}

/// Plays a quick delve by its buttons. A press that leads to no button is followed by a look at the status.
fn evening(ash: &Seat, presses: &[Index], mut watch: impl FnMut(&Seen)) {
    let buttons = |seen: &Seen| -> Vec<String> {
        let rows = seen.reply.rows.iter().filter_map(|row| match row {
            ControlRow::Buttons(buttons) => Some(buttons),
            ControlRow::Select(_) => None,
        });
        let mut ids: Vec<String> = rows.flatten().map(|button| button.id.clone()).collect();
        // These go wherever the labels leave room, so their places differ between languages.
        ids.sort_by_key(|id| match ButtonId::decode(id).unwrap().press {
            Press::Show(Query::TellForm(_)) => 1,
            Press::Twist(_) => 2,
            _ => 0,
        });
        ids
    };
    let mut seen = ash.ok("/start");
    for (count, at) in presses.iter().enumerate() {
        if buttons(&seen).is_empty() {
            seen = ash.ok("/status");
        }
        let offered = buttons(&seen);
        // The first button is the way on.
        let index = if count < 3 || count % 2 == 0 { 0 } else { at.index(offered.len()) };
        seen = ash.press_id(&offered[index]);
        watch(&seen);
    }
}

#[test]
fn the_same_dice_and_presses_give_the_same_numbers_in_every_language() {
    for_all(3, (any::<u64>(), prop::collection::vec(any::<Index>(), 50)), |(seed, presses)| {
        let play = |language| {
            let (ash, mut history) = (table_in(language, seed), Vec::new());
            evening(&ash, &presses, |_| history.push(numbers(&ash)));
            history
        };
        let english = play(Language::English);
        assert!(english.iter().collect::<BTreeSet<_>>().len() > 5, "little was played");
        for language in Language::translations() {
            for (press, (own, english)) in play(language).iter().zip(&english).enumerate() {
                assert_eq!(own, english, "after press {press} in {language:?}");
            }
        }
    });
}

#[test]
fn german_takes_at_most_a_tenth_more_of_a_phone_than_english_may() {
    let (replies, tall) = (Cell::new(0), Cell::new(0));
    for_all(3, (any::<u64>(), prop::collection::vec(any::<Index>(), 60)), |(seed, presses)| {
        evening(&table_in(Language::German, seed), &presses, |seen| {
            assert!(seen.controls_in_sight() <= 10, "{}", seen.text);
            replies.set(replies.get() + 1);
            tall.set(tall.get() + usize::from(seen.lines() * 10 > crate::random_play::SCREEN * 11));
        });
    });
    assert!(tall.get() * 20 <= replies.get(), "{} of {} replies were taller than a screen", tall.get(), replies.get());
}

/// The first English word or message id in a reply. Commands and their options stay English, and are in backticks.
fn english_in(seen: &Seen) -> Option<String> {
    static IDS: LazyLock<BTreeSet<&str>> = LazyLock::new(|| {
        let structs = include_str!(concat!(env!("OUT_DIR"), "/messages.rs")).split("pub struct ").skip(1);
        structs.filter_map(|rest| rest.split([' ', '<']).next()).filter(|id| id.contains('_')).collect()
    });
    let mut texts: Vec<String> = seen.controls().into_iter().map(|control| control.label).collect();
    for embed in &seen.reply.embeds {
        texts.extend([&embed.author, &embed.title, &embed.description, &embed.footer].map(String::clone));
        texts.extend(embed.fields.iter().flat_map(|field| [field.name.clone(), field.value.clone()]));
    }
    texts.extend(seen.reply.file.iter().filter_map(|file| file.alt_text.clone()));
    // The name of the command on a post is not translated either.
    let texts: Vec<String> = texts.iter().map(|text| text.replace("Add to journal", "")).collect();
    let prose = texts.iter().flat_map(|text| text.split('`').step_by(2)).flat_map(str::split_whitespace);
    let words = prose
        .filter(|word| !word.contains('/'))
        .flat_map(|word| word.split(|c: char| !c.is_alphanumeric() && c != '_'));
    words.map(str::to_lowercase).find(|word| ENGLISH_WORDS.contains(&word.as_str()) || IDS.contains(word.as_str()))
}

#[test]
fn random_play_meets_no_english_and_breaks_no_limit() {
    assert!(english_in(&site("epic", 0).delve(STRONG)).is_some());
    for language in Language::translations() {
        for_all(2, (any::<u64>(), script(150, Texts::Short)), |(seed, script)| {
            // A game that is erased begins again in its player's language.
            let ash = table_with(seed, content::built_in().unwrap(), TempDir::new().unwrap()).speaking(language);
            let check = |seen: &Seen| assert_eq!(english_in(seen), None, "in {language:?}:\n{}", seen.text);
            ash.enter("dangerous", 0);
            play_and_watch(&ash, &script, check);
        });
    }
}
