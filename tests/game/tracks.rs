//! Moves in sequence, and the tracks that they mark.

use crate::party::party;
use crate::table::*;

fn ticks(seat: &Seat) -> Vec<i32> {
    seat.game().tracks.values().map(|track| track.progress.ticks.get()).collect()
}

#[test]
fn a_move_takes_only_the_stats_that_it_allows() {
    let [ash, ..] = party();
    let asked = ash.say("/move strike approach:wits").asked().says("cannot be rolled with wits");
    assert!(asked.reply.private && asked.controls().len() == 3 && asked.offers("Unarmed"));
    for unclear in ["levitate", "face"] {
        ash.refused(&format!("/move {unclear}"), "does not name one move");
    }
    ash.ok("/move gather infromation").says("Gather Information: ");
}

#[test]
fn a_weak_face_danger_costs_what_the_player_picks_and_is_undone_whole() {
    let [ash, birch, _] = party();
    let (before, weak) = (ash.game(), ash.ok(&format!("/move face danger approach:edge dice:{WEAK} {MISS}")));
    ash.refused("/delve approach:edge", "A choice is open");
    ash.press(&weak, "Endure Harm").says("Endure Harm: Miss");
    assert_eq!(ash.meters(), [1, 4, 5, 5]);
    birch.ok("/undo");
    assert_eq!(ash.game(), before);
}

#[test]
fn an_absent_players_cost_never_stalls_the_site() {
    let [ash, birch, _] = party();
    ash.ok(&format!("/move face danger approach:edge dice:{WEAK}"));
    birch.ok("/leader");
    birch.delve(STRONG).says("8/40 ticks");
}

#[test]
fn healing_clears_the_wound_and_mending_oneself_rolls_the_lower() {
    let [ash, birch, _] = party();
    birch.ok("/character edit health:0");
    birch.ok("/debility mark wounded");
    let weak = ash.ok("/move heal ally:Birch dice:3 3 9").says("+ wits 3").says("Birch is no longer wounded");
    ash.press(&weak, "Lose 1 supply");
    birch.ok(&format!("/move heal dice:{STRONG}")).says("+ iron 2");
    assert_eq!(birch.meters(), [2, 4, 5, 4]);
}

#[test]
fn resupply_and_camp_apply_their_picks() {
    let [ash, birch, _] = party();
    ash.ok("/adjust supply amount:-3");
    ash.press(&ash.ok("/move resupply dice:3 3 9"), "+2 supply");
    birch.ok("/character edit health:2 spirit:2");
    let camp = ash.ok(&format!("/move make camp dice:{STRONG}")).says("+ supply 4");
    birch.press(&birch.press(&camp, "Partake"), "Relax");
    birch.try_press(&camp, "Focus").refused("to choose");
    ash.press(&camp, "Prepare");
    assert_eq!((ash.meters(), birch.meters()), ([0, 5, 5, 3], [2, 3, 3, 3]));
    ash.ok(&format!("/roll approach:edge dice:{STRONG}")).lacks("preparation");
    ash.ok(&format!("/move undertake a journey dice:{STRONG}")).says("+ preparation 1");
}

#[test]
fn a_fight_goes_by_harm_and_initiative() {
    let [ash, birch, _] = party();
    let fight = birch.press(&ash.delve(&format!("{MISS} 60")), "(dangerous)");
    assert!(fight.offers("Enter the Fray"));
    ash.ok(&format!("/move enter the fray approach:heart dice:{STRONG}")).says("Initiative: Ash");
    ash.ok(&format!("/move strike approach:iron harm:1 dice:{STRONG}")).says("16/40 ticks");
    ash.ok(&format!("/move strike approach:iron dice:{WEAK}")).says("32/40 ticks");
    ash.refused("/move strike approach:iron", "initiative");
    ash.ok("/move turn the tide");
    ash.refused("/move turn the tide", "once in a fight");
    let clash = ash
        .ok(&format!("/move clash approach:iron harm:0 dice:{STRONG}"))
        .says("+ turned tide 1")
        .says("Momentum 4 → 5");
    ash.press(&clash, "+1 harm").says("40/40 ticks");
    ash.ok("/track roll dice:3 9").says("End the Fight: Strong hit");
    assert!(ticks(&ash).is_empty() && ash.game().players[&ash.person.id].initiative.is_none());
}

#[test]
fn a_vow_takes_a_milestone_from_the_objective_and_pays_by_rank() {
    for (dice, xp) in [("1 1", 2), ("1 9", 1)] {
        let [ash, ..] = party();
        ash.ok("/track create vow rank:dangerous name:Find the ring");
        ash.ok("/site edit ticks:40");
        ash.press(&ash.ok("/locate-objective dice:1 10"), "Milestone: Find the ring");
        assert_eq!(ticks(&ash), [8]);
        ash.ok(&format!("/move fulfill your vow dice:{dice}"));
        assert_eq!((ash.sheet().xp.get(), ticks(&ash)), (xp, vec![]));
    }
}

#[test]
fn a_failed_vow_is_renewed_or_forsaken_for_its_rank_in_stress() {
    let [ash, ..] = party();
    ash.ok("/track create vow rank:dangerous name:One");
    ash.ok("/track mark times:3");
    ash.press(&ash.ok("/track roll dice:9 9"), "Press on").says("24 → 4 ticks; rank dangerous → formidable");
    ash.ok("/track create vow rank:epic name:Two");
    let missed = ash.press(&ash.say("/move fulfill dice:9 9").asked(), "One");
    ash.press(&missed, "Give up").says("One: the vow is over").says("Spirit 5 → 2");
    ash.refused("/track create fight rank:epic name:two", "taken");
}

#[test]
fn a_move_made_in_a_site_shows_its_outcome_with_the_meters() {
    let [ash, ..] = party();
    let seen = ash.ok(&format!("/move compel approach:iron dice:{STRONG}")).says("Compel: Strong hit");
    seen.says("Momentum 2 → 3").says("momentum 3 · health 5");
}

#[test]
fn a_track_that_is_begun_from_a_result_takes_up_its_progress() {
    let journey = "/move undertake-a-journey stat:2 dice:6 1 9";
    for (moves, kind, ticks) in [
        (&[journey][..], "journey", 8),
        (&[journey, journey, "/move make-camp dice:6 1 2"], "journey", 16),
        (&[journey, "/move sojourn stat:2 dice:6 1 2"], "journey", 0),
        (&["/move strike approach:iron stat:2 dice:6 1 2"], "fight", 24),
        (&[journey], "fight", 0),
        (&["/move enter-the-fray approach:heart stat:2 dice:6 1 2"], "fight", 0),
    ] {
        let ash = table();
        let result = moves.iter().map(|line| ash.ok(line)).reduce(|_, last| last).unwrap();
        let ranks = ash.try_press(&result, &format!("Begin a {kind}"));
        ash.fill(&ash.open(&ranks, "Dangerous"), &["Wolf Road"]).accepted();
        assert_eq!(ash.game().tracks.values().next().unwrap().progress.ticks.get(), ticks, "{moves:?}");
    }
}

#[test]
fn a_fight_is_begun_after_entering_the_fray_and_closed_after_a_battle_by_a_button() {
    let ash = table();
    assert!(ash.ok(&format!("/move enter-the-fray approach:heart stat:2 dice:{STRONG}")).has_button("Begin a fight"));
    ash.ok("/track create fight rank:dangerous name:Wolf");
    ash.ok("/track create fight rank:dangerous name:Bear");
    let won = ash.ok(&format!("/move battle approach:iron stat:2 track:Wolf dice:{STRONG}"));
    assert!(won.has_button("It is over: Wolf"));
    ash.press(&won, "It is over");
    assert_eq!(ash.game().tracks.values().map(|track| &*track.name).collect::<Vec<_>>(), ["Bear"]);
    assert!(ash.try_press(&won, "It is over").is_refusal());
}

#[test]
fn the_list_of_tracks_leads_to_every_vow_that_has_ended() {
    let [ash, ..] = party();
    ash.ok("/track create kind:fight rank:epic name:Wyrm");
    ash.ok("/track end");
    assert!(!ash.ok("/track list").offers("forsaken vows"));
    ash.ok("/track create kind:vow rank:troublesome name:Broken");
    ash.ok(&format!("/move forsake your vow track:Broken dice:{WEAK}"));
    for number in 1..=8 {
        ash.ok(&format!("/track create kind:vow rank:troublesome name:Kept {number}"));
        ash.ok("/track mark");
        ash.ok("/track roll dice:1 2");
    }
    let newest =
        ash.press(&ash.ok("/track list"), "forsaken vows").says("Kept 8").says("was fulfilled").lacks("Broken");
    ash.press(&newest, "Next page").says("Broken").says("was forsaken").lacks("Wyrm");
    ash.ok("/undo");
    ash.press(&ash.ok("/track list"), "forsaken vows").lacks("Kept 8").says("Broken");
}
