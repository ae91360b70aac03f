//! Sojourns, bonds, duels, death, shared vows, companions and experience, with a sheet and on paper.

use delvebot::rules::Debility;

use crate::party::party;
use crate::table::*;

/// The party, with Ash at 1 health and 1 spirit.
fn weary() -> [Seat; 3] {
    let seats = party();
    seats[0].ok("/character edit health:1 spirit:1");
    seats
}

/// What `act` changes, as `seat` sees it.
fn changes(seat: &Seat, act: impl FnOnce()) -> Vec<String> {
    let before = seat.facts();
    act();
    seat.facts().since(&before)
}

fn roll(seat: &Seat, made: &str, dice: &str) -> Seen {
    seat.ok(&format!("/move {made} dice:{dice}"))
}

/// Presses a focus roll, and gives it these dice.
fn focus(seat: &Seat, seen: &Seen, dice: &str) -> Seen {
    seat.press(seen, "Focus on");
    seat.ok(&format!("/reroll all dice:{dice}"))
}

#[test]
fn a_focus_adds_two_adds_one_or_takes_the_recovery_back() {
    for (dice, health) in [(STRONG, 5), (WEAK, 4), (MISS, 1)] {
        let [ash, ..] = weary();
        let picked = ash.press(&roll(&ash, "sojourn", WEAK), "Recuperate");
        assert_eq!(ash.meters(), [2, 3, 1, 5]);
        focus(&ash, &picked, dice).lacks("Focus on Recuperate");
        assert_eq!(ash.meters(), [2, health, 1, 5], "{dice}");
    }
}

#[test]
fn a_missed_focus_takes_back_only_what_was_gained() {
    let [ash, ..] = party();
    ash.ok("/character edit health:4 spirit:1");
    ash.ok("/asset add Hound mark:1");
    ash.ok("/suffer companion amount:3 dice:4 3 9");
    let seen = ash.press(&roll(&ash, "sojourn", STRONG), "Recuperate");
    assert!(!seen.offers("Focus on"), "a pick is left");
    let seen = ash.press(&seen, "Consort");
    assert_eq!(changes(&ash, || _ = focus(&ash, &seen, MISS)), ["Hound -2", "health -1"]);
}

#[test]
fn a_bond_adds_one_to_both_rolls_of_a_sojourn_and_a_pick_for_whoever_has_it() {
    let [ash, birch, cedar] = weary();
    for seat in [&ash, &birch] {
        seat.ok("/bond add Stonewell");
    }
    let seen = roll(&ash, "sojourn bond:Stonewell", "3 5 9").says("Weak hit").says("Ash 2 · Birch 2 · Cedar 1");
    let seen = cedar.press(&seen, "Plan");
    assert!(cedar.try_press(&seen, "Consort").is_refusal());
    let seen = ash.press(&ash.press(&seen, "Recuperate"), "quest");
    focus(&ash, &seen, "3 5 9").says("Weak hit");
    assert_eq!(ash.meters(), [2, 4, 1, 5]);
}

#[test]
fn a_bond_can_be_claimed_once_the_dice_are_seen() {
    let [ash, ..] = party();
    ash.ok("/bond add Stonewell");
    let seen = ash.press(&roll(&ash, "sojourn", "3 5 9"), "Use a bond");
    seen.says("Weak hit").says("Ash 2 · Birch 1");
}

#[test]
fn one_button_serves_each_who_took_a_recovery_once() {
    let [ash, birch, cedar] = party();
    let seen = birch.press(&ash.press(&roll(&ash, "sojourn", WEAK), "Plan"), "Plan");
    assert!(cedar.try_press(&seen, "Focus on Plan").is_refusal());
    for seat in [&ash, &birch] {
        focus(seat, &seen, STRONG);
        assert!(seat.try_press(&seen, "Focus on Plan").is_refusal());
    }
    assert_eq!([ash, birch, cedar].map(|seat| seat.meters()[0]), [6, 6, 2]);
}

#[test]
fn each_provision_adds_to_the_one_supply() {
    let [ash, birch, _] = party();
    ash.ok("/adjust supply amount:-4");
    birch.press(&ash.press(&roll(&ash, "sojourn", WEAK), "Provision"), "Provision");
    assert_eq!(ash.game().supply.get(), 5);
}

#[test]
fn a_bond_adds_one_on_the_six_moves_that_count_it_and_is_refused_on_others() {
    for made in
        ["compel", "sojourn", "draw the circle", "swear an iron vow", "gather information", "undertake a journey"]
    {
        let ash = table();
        roll(&ash, &format!("{made} stat:2 bond:yes"), "3 5 9").says("Weak hit");
    }
    assert!(table().say("/move resupply stat:2 bond:yes").is_refusal());
}

#[test]
fn a_bond_is_claimed_or_declined_in_any_language() {
    for yes in ["yes", "Sí", "si", "oui", "ja"] {
        let [ash, ..] = party();
        ash.ok("/bond add Maren");
        ash.ok("/bond add Stonewell");
        let seen = roll(&ash, &format!("test your bond bond:{yes}"), MISS);
        assert!(seen.offers("Maren") && seen.offers("Stonewell"), "{yes} was taken for a name");
    }
    for no in ["no", "non", "Nein"] {
        roll(&table(), &format!("sojourn stat:2 bond:{no}"), "3 5 9").says("Miss");
    }
}

#[test]
fn a_bond_is_marked_once_and_a_broken_one_is_asked_for_by_name() {
    let [ash, ..] = party();
    ash.ok("/bond add Maren");
    roll(&ash, "forge a bond name:maren", STRONG);
    roll(&ash, "forge a bond name:Stonewell", STRONG);
    assert_eq!(ash.sheet().bonds.get(), 2);
    ash.press(&roll(&ash, "test your bond bond:yes", MISS), "Maren");
    let sheet = ash.sheet();
    assert_eq!((sheet.bonds.get(), sheet.bond_names.len(), &*sheet.bond_names[0]), (1, 1, "Stonewell"));
    ash.ok("/bond remove Stonewell");
    assert_eq!(ash.sheet().bonds.get(), 0);
}

#[test]
fn compel_helps_only_a_gather_information_that_follows_at_once() {
    let [ash, ..] = party();
    roll(&ash, "compel approach:iron", STRONG);
    roll(&ash, "gather information", "2 5 9").says("Weak hit");
    roll(&ash, "compel approach:iron", STRONG);
    roll(&ash, "resupply", STRONG);
    ash.ok("/adjust momentum amount:-3");
    roll(&ash, "gather information", "2 5 9").says("Miss");
}

#[test]
fn initiative_and_boasts_wait_for_the_fights_track_and_end_with_it() {
    let [ash, birch, _] = party();
    let seen = ash.press(&roll(&ash, "draw the circle", STRONG), "no iron");
    let seen = ash.press(&seen, "Bare yourself");
    assert!(!seen.offers("To the death"), "two at most");
    roll(&birch, "enter the fray approach:heart", MISS);
    ash.ok("/track create fight rank:formidable name:Hrolf");
    assert_eq!(
        [ash.facts().get("initiative"), ash.facts().get("Birch initiative"), ash.meters()[0].into()],
        [1, -1, 5]
    );
    birch.refused("/move strike approach:iron", "initiative");
    assert_eq!(changes(&ash, || _ = roll(&ash, "strike approach:iron", STRONG)), ["Hrolf +8"]);
    ash.say("/move endure harm").asked().says("Your foe deals 4 harm");
    ash.ok("/track end Hrolf");
    assert_eq!(ash.facts().get("boasts"), 0);
}

#[test]
fn a_boast_that_was_never_made_goes_with_the_fight() {
    let [ash, ..] = party();
    ash.ok("/track create fight rank:formidable name:Hrolf");
    let seen = roll(&ash, "draw the circle", STRONG);
    ash.ok("/track end Hrolf");
    assert!(ash.try_press(&seen, "To the death").is_refusal());
}

#[test]
fn a_last_chance_marks_its_debility_until_the_vow_is_kept() {
    for (made, debility) in [("face death", Debility::Cursed), ("face desolation", Debility::Tormented)] {
        let [ash, ..] = party();
        ash.press(&roll(&ash, made, WEAK), "Take the quest");
        roll(&ash, "swear an iron vow name:The errand rank:formidable", WEAK);
        assert!(ash.sheet().debilities.contains(&debility));
        ash.ok("/track edit ticks:40");
        roll(&ash, "fulfill your vow", "1 2");
        assert!(ash.sheet().debilities.is_empty());
    }
}

#[test]
fn a_miss_on_the_last_chance_is_the_end_and_a_shared_vow_is_left_to_the_living() {
    let [ash, birch, _] = party();
    birch.press(&roll(&ash, "swear an iron vow name:Ring rank:dangerous", WEAK), "Join the vow");
    ash.press(&roll(&ash, "face death", WEAK), "Take the quest");
    roll(&ash, "swear an iron vow name:The errand rank:formidable", MISS);
    assert!(ash.game().character(ash.person.id).is_none());
    ash.ok("/character create name:Heir edge:2 heart:2 iron:2 shadow:2 wits:3");
    birch.ok("/track edit Ring ticks:40");
    roll(&birch, "fulfill your vow track:Ring", "1 2");
    assert_eq!([&ash, &birch].map(|seat| seat.sheet().xp.get()), [0, 2]);
}

/// Ash has sworn it, and Birch has joined.
fn shared_vow() -> [Seat; 3] {
    let [ash, birch, cedar] = party();
    birch.press(&roll(&ash, "swear an iron vow name:Ring rank:formidable", WEAK), "Join the vow");
    [ash, birch, cedar]
}

#[test]
fn experience_goes_to_those_who_share_the_vow_whoever_rolls() {
    let seats = shared_vow();
    seats[0].ok("/track edit ticks:40");
    assert!(roll(&seats[2], "fulfill your vow", "1 2").has_button("Advance"));
    assert_eq!(seats.map(|seat| seat.sheet().xp.get()), [3, 3, 0]);
}

#[test]
fn all_who_share_a_vow_bear_forsaking_it() {
    let [ash, birch, cedar] = shared_vow();
    let seen = roll(&ash, "forsake your vow", WEAK).says("Birch, Endure Stress (3)");
    birch.press(&seen, "Endure Stress (3) (Birch)");
    assert_eq!([&ash, &birch, &cedar].map(|seat| seat.meters()[2]), [2, 2, 5]);
}

#[test]
fn forsaking_a_vow_that_was_sworn_on_a_bond_tests_it() {
    let [ash, ..] = party();
    roll(&ash, "swear an iron vow name:Ring rank:troublesome bond:yes", STRONG);
    assert!(roll(&ash, "forsake your vow", WEAK).offers("Test Your Bond"));
}

#[test]
fn a_half_kept_vow_adds_one_to_the_next() {
    let [ash, ..] = shared_vow();
    ash.ok("/track edit ticks:20");
    roll(&ash, "fulfill your vow", "3 9");
    roll(&ash, "swear an iron vow name:Amends rank:dangerous", "3 5 9").says("Weak hit");
}

#[test]
fn a_vow_stays_in_sight_once_its_obstacle_is_paid_for() {
    let [ash, ..] = party();
    let seen = ash.press(&roll(&ash, "swear an iron vow name:Ring rank:dangerous", MISS), "Press on");
    assert!(seen.has_button("Join the vow"));
}

#[test]
fn a_companion_rolls_its_new_health_when_that_is_above_heart() {
    let [ash, ..] = party();
    ash.ok("/asset add Horse mark:1");
    let seen = ash.ok("/suffer companion amount:2 dice:2 4 9").says("Weak hit");
    assert_eq!(ash.facts().get("Horse"), 3);
    ash.press(&seen, "Heal");
    ash.ok(&format!("/reroll all dice:{STRONG}"));
    assert_eq!(ash.facts().get("Horse"), 5);
}

#[test]
fn rest_heals_the_companion_of_a_wounded_owner() {
    for (made, healed) in [("make camp", "Horse +1"), ("sojourn", "Horse +2")] {
        let [ash, ..] = weary();
        ash.ok("/asset add Horse mark:1");
        ash.ok("/suffer companion amount:3 dice:4 3 9");
        ash.ok("/debility mark wounded");
        let seen = roll(&ash, made, STRONG);
        assert_eq!(changes(&ash, || _ = ash.press(&seen, "Recuperate")), [healed]);
    }
}

#[test]
fn a_hiatus_heals_a_companion_and_no_simulacrum() {
    let [ash, ..] = party();
    for line in
        ["/settings threats:true", "/threat create name:Flood", "/asset add Horse mark:1", "/asset add Awakening"]
    {
        ash.ok(line);
    }
    roll(&ash, "Awakening", STRONG);
    for name in ["Horse", "Awakening"] {
        ash.ok(&format!("/suffer companion amount:1 companion:{name} dice:4 3 10"));
    }
    assert_eq!(ash.facts().get("Awakening"), 2);
    assert_eq!(changes(&ash, || _ = roll(&ash, "take a hiatus", "50")), ["Flood +1", "Horse +1"]);
}

#[test]
fn an_ability_costs_two_experience_and_an_asset_three() {
    let [ash, ..] = party();
    ash.ok("/asset add Archer");
    ash.ok("/character edit xp:6");
    let card = ash.open(&ash.ok("/move advance"), "Upgrade Archer").says("Hunting gives +1").says("costs 2 experience");
    ash.press(&card, "Archer #2");
    let cards = ash.open(&ash.ok("/move advance"), "Take a new asset");
    let card = ash.open(&cards, "Hound:").says("Having your hound near");
    assert_eq!(ash.sheet().assets.len(), 1);
    ash.press(&ash.press(&card, "Take Hound: -3 experience"), "Hound #3");
    assert!(!ash.open(&cards, "Horse:").offers("Take"));
    let sheet = ash.sheet();
    assert_eq!((sheet.xp.get(), sheet.assets[0].marks(), sheet.assets[1].marks()), (1, 2, 1));
    ash.refused("/asset advance Archer", "experience");
    ash.refused("/asset advance Horse", "experience");
}

#[test]
fn a_new_character_is_led_through_assets_a_bond_and_a_vow() {
    let ash = table();
    let mut seen = ash.ok("/character create name:Kira edge:3 heart:2 iron:1 shadow:2 wits:1");
    for card in ["Archer:", "Augur:", "Herbalist:"] {
        assert!(seen.controls_in_sight() <= 4);
        seen = ash.press(&ash.open(&ash.open(&seen, "Pick an asset"), card), "Take");
    }
    let seen = ash.fill(&ash.open(&seen, "Add a bond"), &["Stonewell"]).accepted();
    assert!(!seen.offers("Pick an asset"));
    ash.fill(&ash.open(&ash.open(&seen, "Swear an Iron Vow"), "Dangerous"), &["Ring"]).accepted();
    assert_eq!((ash.sheet().assets.len(), ash.sheet().bonds.get(), ash.facts().get("Ring rank")), (3, 1, 2));
}

#[test]
fn a_completed_site_can_be_given_a_second_objective() {
    let ash = site("dangerous", 40);
    ash.ok("/locate-objective dice:1 2");
    ash.ok("/site leave");
    ash.ok("/site return site:Grey Howe dice:1 1");
    ash.refused("/locate-objective", "The objective is found");
    ash.ok("/site edit objective:The second crown");
    ash.ok("/locate-objective dice:1 2").says("Strong hit");
}

#[test]
fn a_player_on_paper_is_told_what_to_write_down() {
    let ash = table();
    let picked = ash.press(&roll(&ash, "sojourn stat:2", WEAK), "Consort").says("+2 spirit");
    focus(&ash, &picked, MISS).says("-2 spirit");
    roll(&ash, "forge a bond name:Maren", STRONG).says("Maren");
    roll(&ash, "test your bond bond:Maren", MISS).says("Maren");
    ash.press(&roll(&ash, "draw the circle", WEAK), "Bloody yourself").says("Endure Harm (1)");
    ash.ok(&format!("/suffer companion amount:2 stat:3 dice:{STRONG}")).says("companion");
    roll(&ash, "swear an iron vow name:Ring rank:formidable", STRONG).says("heart 2");
    ash.ok("/track edit ticks:40");
    roll(&ash, "fulfill your vow", "1 2").says("+3 experience");
    ash.ok("/move advance").says("experience");
    ash.press(&roll(&ash, "face death", WEAK), "Take the quest");
    roll(&ash, "swear an iron vow name:The errand rank:extreme", STRONG).says("cursed");
    roll(&ash, "face desolation", MISS).says("Face Desolation: Miss");
    assert!(ash.game().party().is_empty());
}

#[test]
fn a_deleted_character_leaves_nothing_to_the_next() {
    let [ash, ..] = party();
    ash.press(&roll(&ash, "face death", WEAK), "Take the quest");
    ash.ok("/character delete");
    ash.ok("/character create name:Heir edge:2 heart:2 iron:2 shadow:2 wits:3");
    roll(&ash, "swear an iron vow name:The errand rank:formidable", MISS);
    assert!(ash.sheet().debilities.is_empty());
}

#[test]
fn a_character_that_is_given_away_keeps_its_stake_in_a_vow() {
    let [ash, ..] = party();
    ash.press(&roll(&ash, "face death", WEAK), "Take the quest");
    roll(&ash, "swear an iron vow name:The errand rank:formidable", WEAK);
    ash.ok("/character give player:Dale");
    let dale = ash.by("Dale");
    assert!(dale.sheet().debilities.contains(&Debility::Cursed));
    dale.ok("/track edit ticks:40");
    roll(&dale, "fulfill your vow", "1 2");
    assert!(dale.sheet().debilities.is_empty() && dale.sheet().xp.get() == 3);
}

#[test]
fn a_duel_on_paper_takes_its_boasts_and_initiative_with_it() {
    let [ash, birch, _] = party();
    let boasts = |seat: &Seat| seat.game().players[&seat.person.id].boasts.len();
    ash.press(&roll(&ash, "draw the circle", WEAK), "Hold no iron");
    roll(&birch, "draw the circle", MISS);
    assert_eq!(boasts(&ash), 1);
    roll(&ash, "end the fight progress:8", "1 2");
    assert_eq!(boasts(&ash), 0);
    ash.ok("/track create kind:fight name:Wolf rank:dangerous").says("Nobody has the initiative");
}

#[test]
fn a_circle_that_names_its_foe_begins_the_fight() {
    let [ash, ..] = party();
    roll(&ash, "draw the circle name:Ulf rank:formidable", MISS);
    let game = ash.game();
    assert_eq!(game.tracks.values().map(|track| &*track.name).collect::<Vec<_>>(), ["Ulf"]);
    ash.refused("/move strike approach:iron", "initiative");
}

#[test]
fn a_companion_is_one_whatever_its_meter_is_called_and_a_reminder_needs_the_whole_name() {
    let [ash, ..] = party();
    ash.ok("/asset add Hawk");
    ash.ok("/asset edit Hawk meter:HP");
    assert!(ash.sheet().assets[0].is_companion());
    ash.ok("/asset add asset:Tonic text:Good for your health.");
    roll(&ash, "heal ally:Ash", STRONG).lacks("Remember");
    ash.ok("/asset edit Tonic text:When you heal, add +1.");
    roll(&ash, "heal ally:Ash", WEAK).says("Remember Tonic");
}

#[test]
fn harm_that_one_of_two_companions_must_take_is_owed_with_its_amount() {
    let [ash, ..] = party();
    for asset in ["Horse", "Hawk", "Rider mark:2"] {
        ash.ok(&format!("/asset add {asset}"));
    }
    roll(&ash, "undertake a journey name:North rank:epic use:Rider 2", WEAK);
    roll(&ash, "undertake a journey use:Rider 2", WEAK).says("Companion Endure Harm (1) ×2");
}

#[test]
fn a_missed_arrival_holds_its_journey_until_someone_settles_it() {
    let [ash, birch, _] = party();
    ash.ok("/track create kind:journey rank:dangerous name:Coast");
    ash.ok("/track mark times:3");
    let missed = ash.ok("/track roll dice:9 10");
    birch.refused("/track roll dice:1 2", "the leader may settle it");
    birch.ok("/leader");
    birch.refused("/move undertake a journey", "you, as leader, may settle it");
    birch.press(&missed, "Press on");
    birch.ok("/track roll dice:1 2").says("Miss");
}

#[test]
fn choices_about_a_track_end_with_it() {
    let [ash, birch, cedar] = party();
    ash.ok("/character edit momentum:9");
    assert!(roll(&cedar, "undertake a journey name:Coast rank:dangerous", STRONG).has_button("Hurry"));
    assert!(roll(&ash, "undertake a journey", "1 5 6").has_button("Burn"));
    assert_eq!(ash.game().choices().count(), 1);
    birch.ok("/track end");
    assert_eq!(ash.game().choices().count(), 0);
}

#[test]
fn a_fight_begun_by_its_move_answers_the_denizen_that_waited() {
    let [ash, ..] = party();
    assert!(ash.delve(&format!("{MISS} 50 10")).has_button("Fight"));
    let fray = roll(&ash, "enter the fray approach:heart name:Wight rank:dangerous", STRONG).lacks("To face");
    assert!(!fray.offers("Fight (") && !fray.has_button("Face Danger"));
}

#[test]
fn a_card_says_what_it_does_as_it_is_taken() {
    let [ash, ..] = party();
    let hound = ash.ok("/asset add Hound").says("+1 to Gather Information").says("Which ability");
    ash.press(&hound, "Hound #3").says("+1 to Endure Stress").lacks("+1 to Gather Information");
    ash.ok("/asset add Augur").says("one question to the crows");
    assert!(roll(&ash, "Augur", WEAK).says("a question for the crows").has_button("Read the card"));
}

#[test]
fn a_hurt_ally_is_healed_from_the_menu() {
    let [ash, birch, _] = crate::party::party();
    ash.ok("/adjust health amount:-1");
    birch.ok("/adjust health amount:-3");
    ash.press(&ash.open(&ash.ok("/site show"), "Heal"), "Heal Birch").says("wits 3");
    ash.ok(&format!("/reroll all dice:{STRONG}"));
    assert_eq!(birch.sheet().health.get(), 4);
}

#[test]
fn a_companion_on_paper_is_asked_about_and_its_harm_is_written_down() {
    let ash = table();
    ash.ok(&format!("/move compel approach:heart stat:1 dice:{STRONG}"));
    let asked = ash.say("/suffer companion amount:2 dice:3 4 9");
    ash.press(&asked, "3").says("Weak hit").says("-2 health for your companion");
}

#[test]
fn yes_is_suggested_for_claiming_a_bond_and_not_for_removing_one() {
    use delvebot::commands::Lookup;
    assert_eq!([Lookup::BondClaim, Lookup::Bond].map(|lookup| table().suggest(lookup, "").len()), [1, 0]);
}

#[test]
fn a_sheet_lists_its_vows_and_says_what_a_named_companion_is() {
    let [ash, birch, ..] = party();
    ash.ok("/asset add Hound mark:1");
    ash.command("asset edit", &[("asset", "Hound"), ("name", "Fang")]).accepted();
    ash.ok("/move swear an iron vow name:Ring rank:dangerous dice:6 1 2");
    birch.ok("/move swear an iron vow name:Crown rank:epic dice:6 1 2");
    ash.ok("/character show").says("Fang (Hound)").says("Ring").says("dangerous, 0/10").lacks("Crown");
}
