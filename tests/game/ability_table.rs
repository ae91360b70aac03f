//! The table of abilities as a whole: its count, and its cards.

use delvebot::content::{self, Use};
use delvebot::rules::ability::check;

use crate::docs::page;
use crate::table::built_in;

#[test]
fn the_docs_have_the_count_and_the_exceptions() {
    let (pack, mut left, mut all) = (built_in(), Vec::new(), 0);
    assert_eq!(check::pack(&pack), Ok(()));
    for (key, asset_rules) in &pack.asset_rules {
        for (number, rules) in (1..).zip(&asset_rules.abilities) {
            all += 1;
            assert!(rules.reminds.is_some() || !rules.does.is_empty() || !rules.for_allies.is_empty(), "{key}");
            left.extend(rules.reminds.as_ref().map(|_| format!("{} {number}", pack.assets[key].name)));
        }
    }
    left.sort();
    let docs = page("docs/assets.md").replace('\n', " ");
    assert!(all - left.len() >= 200);
    assert!(docs.contains(&format!("**{}** of Ironsworn's {all} ", all - left.len())));
    assert!(docs.contains(&format!(":  {}. ", left.join(", "))), "{}", left.join(", "));
}

#[test]
#[ignore = "needs the official text"]
fn every_asset_with_rules_is_a_real_card() {
    let folder = std::env::var("DELVEBOT_TEST_DATA_DIR").unwrap();
    let official = content::official::read(folder.as_ref(), &content::official::PINS, Use::Any).unwrap();
    let ours = built_in();
    assert!(ours.asset_rules.keys().eq(official.assets.keys()));
    for (key, card) in &official.assets {
        let facts = |card: &content::AssetText| {
            let meter = card.meter.as_ref().map(|meter| (meter.name.clone(), meter.value, meter.most));
            (card.name.clone(), meter, card.abilities.iter().map(|ability| ability.marked).collect::<Vec<_>>())
        };
        assert_eq!(facts(&ours.assets[key]), facts(card));
    }
}
