//! A feature that comes up again does not read the same.

use std::collections::BTreeSet;

use crate::table::{STRONG, Seat, built_in, site, table};

const AGAIN: &str = ". New here: ";

fn ahead(seat: &Seat) -> String {
    seat.game().site.unwrap().ahead.feature.to_string()
}

fn feature(seat: &Seat, roll: i32) -> String {
    seat.ok(&format!("/feature dice:{roll}"));
    ahead(seat)
}

/// A site that has shown no feature of its domain, whatever was rolled on entering it.
fn fresh(domain: &str) -> Seat {
    let ash = site("epic", 0);
    ash.ok(&format!("/site edit domain:{domain}"));
    ash
}

#[test]
fn a_likely_row_reads_as_written_then_in_each_other_wording_and_then_says_what_is_new() {
    let (ash, text) = (fresh("mine"), built_in());
    let row = &text.domains["mine"].features[0];
    assert_eq!(feature(&ash, 21), row.text.text());
    let others: BTreeSet<String> = row.wordings.iter().map(|_| feature(&ash, 43)).collect();
    assert_eq!(others, row.wordings.iter().cloned().collect());
    let again = feature(&ash, 30);
    let detail = again.strip_prefix(&format!("{}{AGAIN}", row.text.text())).unwrap();
    assert_eq!(detail.split(' ').count(), 2);

    ash.ok("/discover-site rank:epic theme:wild domain:pass name:Another");
    ash.ok("/site edit domain:mine");
    assert_eq!(feature(&ash, 21), row.text.text());
}

#[test]
fn every_built_in_domain_has_distinct_wordings_for_its_likeliest_rows() {
    let (text, mut all) = (built_in(), BTreeSet::new());
    for card in text.domains.values() {
        let counts: Vec<usize> = card.features[..4].iter().map(|row| row.wordings.len()).collect();
        assert_eq!(counts, [4, 3, 2, 1], "{}", card.name);
        for words in
            card.features[..9].iter().flat_map(|row| row.wordings.iter().cloned().chain([row.text.text().into_owned()]))
        {
            assert!(all.insert(words.clone()), "{words}");
        }
    }
}

#[test]
fn a_wording_takes_no_typed_die_and_is_kept_by_an_adjusted_roll_an_export_and_undo() {
    for times in 1..=5 {
        let ash = fresh("mine");
        (0..times).for_each(|_| _ = feature(&ash, 21));
        let before = ash.game().site.unwrap().seen_features;
        let rolled = ash.delve(&format!("{STRONG} 1 22 77")).says("77");
        let site = ash.game().site.unwrap();
        assert_eq!((site.ahead.roll.unwrap().get(), site.ahead.feature.contains(AGAIN)), (22, times == 5));
        ash.adjust_roll(&rolled, 1).accepted();
        assert_eq!(ahead(&ash), *site.ahead.feature);
        assert_eq!(ash.with_game(&ash.export()).game().site.unwrap().seen_features, site.seen_features);
        ash.ok("/undo");
        ash.ok("/undo");
        assert_eq!(ash.game().site.unwrap().seen_features, before);
    }
}

#[test]
fn homebrew_may_give_wordings_and_repeats_without_them() {
    let pack = |wordings: &str| {
        let [features, dangers] = [5, 12].map(|count| (1..=count).map(|row| format!("Row {row}")).collect::<Vec<_>>());
        format!("[[theme]]\nname = 'Plain'\nfeatures = {features:?}\ndangers = {dangers:?}\nwordings = {wordings}")
    };
    let ash = site("epic", 0);
    ash.upload("homebrew add", "plain.toml", pack("[['Otherwise']]")).accepted();
    ash.ok("/site edit theme:plain");
    assert_eq!([1, 1, 5].map(|roll| feature(&ash, roll)), ["Row 1", "Otherwise", "Row 2"]);
    assert!(feature(&ash, 8).starts_with(&format!("Row 2{AGAIN}")));
    for (wordings, why) in [("[[' ']]", "no text"), ("[[], [], [], [], [], []]", "more lists")] {
        table().upload("homebrew add", "plain.toml", pack(wordings)).refused(why);
    }
}
