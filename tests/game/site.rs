//! A site, from discovery to return.

use crate::table::*;

#[test]
fn a_mark_goes_by_rank_and_a_track_stops_at_forty() {
    for (rank, ticks) in [("troublesome", 12), ("dangerous", 8), ("formidable", 4), ("extreme", 2), ("epic", 1)] {
        let seen = site(rank, 0).delve(STRONG).says(&format!("{ticks}/40 ticks"));
        assert!(seen.field("Opportunity").is_some() && seen.field("Danger").is_none());
    }
    let ash = site("dangerous", 36);
    assert!(ash.delve(STRONG).says("40/40 ticks").offers("Stealth"));
}

#[test]
fn a_partly_filled_box_is_drawn_as_such() {
    site("epic", 9).ok("/site show").says("9/40 ticks").says("■■◔□□□□□□□");
}

#[test]
fn a_tie_loses_and_a_score_is_capped() {
    let ash = site("epic", 0);
    ash.delve("4 6 3 50").says("Weak hit");
    ash.ok("/delve approach:wits stat:3 adds:2 dice:6 0 9 50")
        .says("Weak hit")
        .says("= 11, capped at 10 against 10 and 9");
    ash.delve("6 4 4").says("Strong hit").says("A match");
}

#[test]
fn negative_momentum_cancels_the_action_die_and_says_so() {
    let seen = site("epic", 0).ok("/delve approach:wits stat:2 adds:1 momentum:-3 dice:3 2 4 50");
    seen.says("Weak hit").says("= 3 against").says("Momentum of -3 cancels the action die of 3");
}

#[test]
fn a_miss_leaves_the_party_in_the_same_area() {
    let ash = site("dangerous", 8);
    ash.ok("/feature text:A door of green bronze");
    assert!(ash.delve(MISS).says("Ahead: A door of green bronze").says("8/40 ticks").field("Danger").is_some());
    ash.delve(STRONG).says("Ash · A door of green bronze").lacks("Ahead: A door");
}

#[test]
fn dangers_and_features_are_read_on_the_cards_with_the_same_number() {
    let (ash, text) = (site("epic", 0), built_in());
    let (theme, domain) = (&text.themes["ancient"], &text.domains["barrow"]);
    ash.ok("/reveal-danger dice:30").says(&theme.dangers[11].text.text());
    ash.ok("/reveal-danger dice:31").says(&domain.dangers[0].text.text());
    ash.ok("/reveal-danger dice:46").says(&text.tables["move/reveal_a_danger"].rows[2].text.text());
    ash.ok("/feature dice:20").says(&theme.features[4].text.text());
    ash.ok("/feature dice:21").says(&domain.features[0].text.text());
    let [aspect, focus] = ["feature/aspect", "feature/focus"].map(|key| text.tables[key].rows[0].text.text());
    ash.ok("/feature dice:89 1 2").says(&format!("{aspect} {focus}"));
}

#[test]
fn doubled_dangers_are_rolled_out_and_the_same_row_is_worse() {
    let ash = site("epic", 0);
    let once = ash.ok("/reveal-danger dice:97 60 66").says("make it worse").field("Danger").unwrap();
    assert_eq!(once.lines().count(), 1);
    assert_eq!(ash.ok("/reveal-danger dice:97 95 60 70 80").lacks("worse").field("Danger").unwrap().lines().count(), 3);
    let endless = ash.ok(&format!("/reveal-danger dice:{}", "99 ".repeat(20))).says("Not used");
    assert!(endless.field("Danger").is_some());
}

#[test]
fn a_transition_is_offered_never_to_the_current_card_and_keeps_progress() {
    let ash = site("dangerous", 10);
    let offer = ash.ok("/feature dice:99 5 12");
    ash.press(&offer, "New theme: Corrupted").says("Corrupted Barrow · ").says("10/40 ticks");
    let offer = ash.ok("/feature dice:00 7");
    ash.delve(MISS);
    ash.try_press(&offer, "New domain: Cavern").refused("out of date");
}

#[test]
fn only_the_leader_delves_and_only_a_new_leader_is_pinged() {
    let ash = site("dangerous", 0);
    assert_eq!(ash.ok("/leader player:Birch").reply.pings, [person("Birch").id]);
    let refusal = ash.refused(&format!("/delve approach:wits stat:2 dice:{STRONG}"), "Birch leads");
    assert!(ash.refused("/delve", "Birch leads").offers("Take the lead"));
    assert!(ash.press(&refusal, "Lead and roll").says("Strong hit").says("Ash leads").reply.pings.is_empty());
    ash.try_press(&refusal, "Lead and roll").refused("out of date");
    assert_eq!(ash.ticks(), 8);
}

#[test]
fn the_approaches_are_not_offered_while_the_leader_has_a_burn_to_decide() {
    let ash = table();
    let birch = ash.by("Birch");
    ash.ok("/character create name:Kira edge:3 heart:2 iron:2 shadow:1 wits:1");
    ash.ok("/character edit momentum:10");
    ash.enter("dangerous", 0);
    birch.ok("/leader player:Ash");
    let waiting = ash.ok("/roll approach:wits dice:1 8 9");
    assert!(waiting.has_button("Burn momentum") && !waiting.offers("Stealth"));
    assert!(!birch.ok("/site show").offers("Stealth"));
    assert!(birch.ok("/leader player:Birch").offers("Stealth"));
    assert!(!birch.ok("/leader player:Ash").offers("Stealth"));
    assert!(ash.press(&waiting, "Keep the result").offers("Stealth"));
}

#[test]
fn a_stat_is_asked_for_once_and_a_card_rolls_once() {
    let ash = site("epic", 0);
    let asked = ash.say(&format!("/delve approach:edge dice:{STRONG}")).asked();
    let card = ash.press(&asked, "3").says("6 + edge 3 = 9");
    ash.press(&card, "Haste").says("+ edge 3");
    ash.try_press(&card, "Haste").refused("out of date");
}

#[test]
fn the_name_of_a_site_set_aside_is_a_return_to_it() {
    let ash = site("dangerous", 9);
    ash.refused("/discover-site rank:epic name:GREY howe", "active site");
    ash.ok("/discover-site rank:epic name:Elsewhere dice:1 2").says("Not used: 1, 2");
    ash.refused("/site edit name:grey  howe", "taken");
    ash.ok("/discover-site rank:epic name:greyhowe dice:7 1").says("dangerous").says("9 → 8/40 ticks");
    ash.ok("/site list").says("Elsewhere · Set aside").says("Grey Howe · Active");
    ash.refused("/site return site:Nowhere", "No such site");
}

#[test]
fn locating_counts_full_boxes_and_happens_once() {
    let ash = site("dangerous", 27);
    let odds = ash.open(&ash.ok("/site show"), "Locate Your Objective").says("25% strong hit").says("50% weak hit");
    assert!(odds.reply.private);
    ash.ok("/locate-objective dice:6 5").says("Weak hit").says("The objective is found");
    ash.try_press(&odds, "Roll to locate").refused("out of date");
    ash.refused("/locate-objective", "The objective is found");
    ash.ok("/site leave");
    ash.ok("/site list").says("Completed");
}

#[test]
fn pressing_on_drops_to_one_box_and_raises_the_rank() {
    for (rank, ticks, wanted) in
        [("dangerous", 26, ["26 → 4/40", "Rank dangerous → formidable"]), ("epic", 3, ["3 → 0/40", "□ epic"])]
    {
        let ash = site(rank, ticks);
        ash.press(&ash.ok("/locate-objective dice:9 10"), "Press on").says(wanted[0]).says(wanted[1]);
    }
    let ash = site("dangerous", 26);
    ash.press(&ash.ok("/locate-objective dice:9 10"), "Give up").says("set aside").says("26/40 ticks");
}

#[test]
fn the_site_is_set_aside_only_once_the_party_is_out() {
    for (dice, way_out) in [(STRONG, None), (WEAK, Some("A costly delay")), (MISS, Some("We are out"))] {
        let ash = site("dangerous", 16);
        let seen = ash.ok(&format!("/escape-depths approach:iron stat:2 dice:{dice}"));
        assert_eq!(seen.field("Danger").is_some(), dice == MISS);
        if let Some(label) = way_out {
            ash.refused("/site leave", "A choice is open");
            ash.press(&seen, label);
        }
        assert!(ash.game().site.is_none());
        assert_eq!(ash.sites()[0].progress.ticks.get(), 16);
    }
}

#[test]
fn deleting_needs_a_confirmation_and_with_company_a_permission() {
    let ash = Seat { may_manage: false, ..site("epic", 5) };
    let question = ash.ok("/site delete site:grey");
    assert!(question.reply.private && ash.game().site.is_some());
    ash.by("Birch").ok("/leader");
    ash.try_press(&question, "Yes").refused("Manage Messages");
    let promoted = Seat { may_manage: true, ..ash.clone() };
    promoted.press(&question, "Yes");
    assert!(ash.game().site.is_none() && ash.sites().is_empty());
    ash.refused("/undo", "Manage Messages");
    promoted.ok("/undo").says("5/40 ticks");
}

#[test]
fn five_hundred_sites_are_all_listed_and_one_more_is_refused() {
    let ash = table();
    for _ in 0..500 {
        ash.ok("/discover-site rank:epic");
    }
    ash.refused("/discover-site rank:epic", "500 sites");
    let (mut page, mut listed) = (ash.ok("/site list"), 0);
    while {
        // The active site ends every page.
        listed += page.text.matches("/40 ticks").count() - 1;
        page.offers("Next page")
    } {
        page = ash.press(&page, "Next page");
    }
    assert_eq!(listed, 499);
}

#[test]
fn a_sites_card_changes_its_words_and_cards() {
    let ash = table();
    let card = ash.ok("/discover-site rank:dangerous theme:ancient domain:barrow");
    let named = ash.fill(&ash.open(&card, "name or objective"), &["Grey Howe", "The bell"]).accepted();
    let cards = ash.open(&named, "theme or domain");
    ash.press(&cards, "Haunted");
    ash.press(&cards, "Mine").says("Haunted Mine").says("Grey Howe").says("The bell");
    ash.ok("/discover-site rank:epic").says("Returning will cost some of its progress");
    assert!(ash.try_press(&cards, "Wild").is_refusal());
}
