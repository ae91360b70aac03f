//! Asset abilities in play: worked examples, older games, and homebrew.

use delvebot::commands::{ButtonId, Press};
use delvebot::content::{self, Use};
use delvebot::rules::ability::check;
use delvebot::rules::{Asset, ChoiceAnswer, Pick, Question};

use crate::docs::page;
use crate::table::*;

const FIGHT: &str = "/track create fight rank:formidable name:Foe";

/// Ash, with these abilities marked: `Hawk 1`.
pub fn holding(abilities: &[&str]) -> Seat {
    let ash = table();
    for seat in [&ash.by("Birch"), &ash] {
        seat.ok(&format!("/character create name:{} edge:3 heart:2 iron:2 shadow:1 wits:1", seat.person.name));
    }
    for ability in abilities {
        let (name, number) = ability.rsplit_once(' ').unwrap();
        let added = ash.command("asset add", &[("asset", name), ("mark", number)]);
        assert!(!added.is_refusal(), "{}", added.text);
    }
    ash
}

pub fn asset(seat: &Seat) -> Asset {
    seat.game().character(seat.person.id).unwrap().assets[0].clone()
}

/// Gives this answer to a roll that waits.
pub fn answer(seat: &Seat, seen: Seen, is_wanted: impl Fn(&ChoiceAnswer) -> bool) -> Seen {
    if !seat.game().choices().any(|(.., choice)| matches!(choice.question, Question::Burn(_))) {
        return seen;
    }
    let control = seen.controls().into_iter().find(|control| match ButtonId::decode(&control.id).unwrap().press {
        Press::Settle { answer, .. } | Press::Decide { answer, .. } => is_wanted(&answer),
        _ => false,
    });
    seat.operate(&control.unwrap_or_else(|| panic!("no such answer on\n{}", seen.text))).accepted()
}

pub fn keep(seat: &Seat, seen: Seen) -> Seen {
    answer(seat, seen, |answer| matches!(answer, ChoiceAnswer::Pick(pick) if *pick != Pick::Burn))
}

/// Makes a roll and lets it stand. Its changes, leaving out the initiative, must be these.
#[track_caller]
pub fn roll(seat: &Seat, line: &str, outcome: &str, changes: &[&str]) -> Seen {
    let before = seat.facts();
    let seen = keep(seat, seat.ok(line));
    assert!(seen.title().to_lowercase().contains(outcome), "{}", seen.text);
    let mut changed = seat.facts().since(&before);
    changed.retain(|change| !change.starts_with("initiative"));
    assert_eq!(changed, changes, "{}", seen.text);
    seen
}

#[test]
fn adds_and_gains_apply_by_themselves_or_when_named() {
    let aid = "/aid-ally approach:heart ally:Birch dice:3 4 8";
    roll(&holding(&["Loyalist 1"]), aid, "weak", &["Birch momentum +1", "momentum +1"]);
    roll(&holding(&["Hound 1"]), "/move gather information use:Hound dice:4 5 3", "strong", &["momentum +3"]);
    roll(&holding(&["Hound 1"]), "/move gather information dice:4 5 3", "weak", &["momentum +1"]);
    let ash = holding(&["Hawk 3"]);
    ash.ok("/move face danger approach:edge dice:1 5 9").lacks("Hawk");
    roll(&holding(&["Hawk 3"]), "/move face danger approach:wits use:Hawk dice:3 5 9", "weak", &[]).says("Hawk 2");
    let ash = holding(&["Hawk 1", "Horse 1"]);
    ash.ok("/track create journey rank:dangerous name:Road");
    ash.ok("/move undertake a journey dice:3 5 4").says("Strong").says("Hawk 1").says("Horse 1");
    let gear = "/check-gear dice:4 2 7";
    roll(&holding(&["Improviser 1"]), &format!("{gear} use:Improviser"), "weak", &["momentum +2", "supply -1"]);
    roll(&holding(&["Improviser 1"]), gear, "strong", &["momentum +1"]);
}

pub fn fighting(ability: &str) -> Seat {
    let ash = holding(&[ability]);
    ash.ok(FIGHT);
    ash
}

#[test]
fn abilities_change_the_harm_of_a_blow() {
    let strike = |ability: &str, rest: &str, outcome: &str, changes: &[&str]| {
        let ash = fighting(ability);
        roll(&ash, &format!("/move strike approach:iron use:{ability}{rest}"), outcome, changes);
        ash
    };
    assert_eq!(strike("Horse 3", " dice:4 6 2", "strong", &["Foe +16"]).facts().get("initiative"), 1);
    strike("Cutthroat 1", "a dice:3 6 4", "strong", &["Foe +12", "momentum +1"]);
    assert_eq!(strike("Cutthroat 1", "b dice:3 6 4", "weak", &["Foe +16"]).facts().get("initiative"), -1);
    strike("Duelist 1", " adds:1 dice:6 10 4", "miss", &[]);
    let ash = strike("Thunder-Bringer 2", " dice:5 3 4", "strong", &["Foe +8", "momentum +2"]);
    keep(&ash, ash.ok("/move strike approach:iron dice:6 1 2")).says("Thunder-Bringer 1");
    ash.ok("/roll approach:iron dice:6 1 2").lacks("Thunder-Bringer");
    let ash = fighting("Hound 2");
    let clash = roll(&ash, "/move clash approach:iron use:Hound dice:4 5 9", "weak", &["Foe +8"]);
    ash.press(&clash, "+1 harm");
    assert_eq!(ash.facts().get("Foe"), 12);
}

#[test]
fn a_reroll_lands_once_is_paid_once_and_can_be_undone() {
    let ash = fighting("Archer 2");
    let (before, whole) = (ash.facts(), ash.whole());
    ash.ok("/move strike approach:edge use:Archer 2 dice:1 8 3");
    keep(&ash, ash.ok("/reroll action-first dice:5 2"));
    assert_eq!(ash.facts().since(&before), ["Foe +20", "initiative +1", "momentum +1", "supply -1"]);
    ash.refused("/move strike approach:edge use:Archer 2", "Archer");
    for _ in 0..3 {
        if ash.whole() != whole {
            ash.ok("/undo");
        }
    }
    assert_eq!(ash.whole(), whole);
}

#[test]
fn a_tagged_vow_pays_more() {
    let ash = holding(&["Slayer 2"]);
    ash.ok("/move swear an iron vow name:Hunt rank:dangerous use:Slayer 2 dice:2 7 9");
    keep(&ash, ash.ok("/reroll challenge dice:2 9"));
    assert_eq!(ash.facts().get("momentum"), 3);
    ash.ok("/track edit ticks:28");
    ash.ok("/track roll dice:3 8");
    assert_eq!(ash.facts().get("xp"), 2);
}

#[test]
fn abilities_shift_outcomes_and_have_their_prices() {
    roll(&holding(&["Outcast 2"]), "/move sojourn use:Outcast 2 dice:5 2 3", "weak", &[]);
    let ash = holding(&["Blade-Bound 2"]);
    ash.ok("/move gather information use:Blade-Bound dice:1 6 7 4 5 9").says("Miss").says("Endure Stress");
    assert_eq!((ash.facts().get("spirit"), ash.facts().get("momentum")), (3, 2));
    let ash = holding(&[]);
    ash.press(&ash.say("/asset add Ironclad"), "Geared for war");
    assert_eq!(ash.game().character(ash.person.id).unwrap().highest_momentum(), 9);
    ash.ok("/suffer harm amount:0 dice:6 1 2").lacks("Ironclad");
    ash.ok(FIGHT);
    roll(&ash, "/suffer harm amount:2 dice:2 6 9", "weak", &["health -2", "momentum +1"]);
    let ash = holding(&[]);
    ash.press(&ash.say("/asset add Masked"), "Bloodwood");
    roll(&ash, "/move face danger approach:iron dice:1 2 3", "strong", &["health -1", "momentum +1"]);
}

#[test]
fn rituals_are_rolled_and_leave_meters_and_boons() {
    roll(&holding(&["Augur 3"]), "/move Augur dice:4 5 2", "strong", &["momentum +3"]);
    let ash = holding(&["Invoke 1"]);
    ash.ok("/move Invoke dice:4 3 8 3 2 9");
    assert_eq!(ash.facts().get("spirit"), 3);
    roll(&ash, "/move secure an advantage use:Invoke dice:2 5 3", "strong", &["Invoke -1", "momentum +1"])
        .says("essence 4");
    assert_eq!(asset(&ash).level().get(), 3);
    let ash = holding(&["Lightbearer 1"]);
    ash.ok("/asset edit Lightbearer value:5");
    keep(&ash, ash.ok("/move Lightbearer dice:4 2 9"));
    ash.enter("formidable", 0);
    ash.ok("/delve approach:shadow use:Lightbearer dice:3 5 4");
    assert_eq!((asset(&ash).level().get(), ash.ticks()), (2, 4));
    let ash = fighting("Keen 1");
    ash.ok("/move Keen dice:5 3 6");
    roll(&ash, "/move strike approach:iron dice:1 2 9", "weak", &["Foe +12"]);
    assert!(asset(&ash).boons.is_empty());
}

#[test]
fn a_named_ability_takes_its_extra_and_follows_the_one_that_it_builds_on() {
    holding(&["Tether 1"]).ok("/move Tether use:Tether 1 dice:6 1 2").says("Tether 1");
    let ash = holding(&["Bind 2"]);
    ash.ok("/move Bind use:Bind 2 dice:6 1 2");
    assert!(asset(&ash).boons.iter().any(|boon| &**boon == "beast"));
}

#[test]
fn a_reroll_for_a_miss_is_offered_on_a_miss_alone() {
    assert!(holding(&["Bonded 3"]).ok("/roll approach:iron dice:1 8 9").offers("Bonded #3"));
    assert!(!holding(&["Bonded 3"]).ok("/roll approach:iron dice:4 3 9").offers("Bonded #3"));
}

#[test]
fn a_claim_that_is_left_open_stalls_nobody() {
    let ash = holding(&["Hound 1"]);
    assert!(ash.ok("/move gather information dice:4 5 3").offers("Use Hound #1"));
    ash.by("Birch").ok("/move gather information dice:6 1 2");
}

#[test]
fn a_game_from_before_abilities_keeps_them_off_and_is_offered_them_once() {
    let ash = crate::frozen::opened(&crate::frozen::fixture(1, "db")).elsewhere(1234, None);
    ash.ok("/character create name:Kira edge:3 heart:2 iron:2 shadow:1 wits:1");
    let (journey, offer) = ("/move undertake a journey dice:6 1 2", "can now apply");
    let added = ash.ok("/asset add Wayfinder");
    let first = ash.ok(journey).says("Remember Wayfinder #1");
    assert!(added.text.contains(offer) != first.text.contains(offer));
    ash.ok("/roll approach:iron dice:6 1 2").lacks(offer);
    assert_eq!(ash.game().character(ash.person.id).unwrap().momentum.get(), 2);
}

fn example() -> String {
    page("docs/assets.md").split("```toml\n").nth(1).unwrap().split("```").next().unwrap().to_owned()
}

#[test]
fn the_docs_example_is_a_working_asset() {
    let ash = holding(&[]);
    ash.upload("homebrew add", "lamps.toml", example()).accepted();
    ash.ok("/asset add Lamplighter");
    roll(&ash, "/move gather information use:Lamplighter dice:3 5 4", "strong", &["Lamplighter -1", "momentum +3"]);
    assert_eq!(asset(&ash).level().get(), 2);
}

#[test]
fn an_asset_that_is_not_understood_is_refused() {
    let (ash, folder) = (table(), tempfile::TempDir::new().unwrap());
    for (old, new, why) in [
        ("on make_camp; add", "on make_kamp; add", "Asset \"Lamplighter\", ability 2: \"make_kamp\" is not understood"),
        ("hit momentum", "hit momentun", "ability 1: \"momentun +1\""),
        ("\"face_desolation\"", "\"despair\"", "ability 3: \"despair\""),
        ("on make_camp; add 1", &"add 1;".repeat(50), "longer than 240"),
        ("does = [\"on", &format!("does = [{}\"on", "\"act\",".repeat(6)), "7 clauses"),
    ] {
        let text = example().replace(old, new);
        ash.upload("homebrew add", "lamps.toml", text.clone()).refused(why);
        std::fs::write(folder.path().join("lamps.toml"), text).unwrap();
        let loaded = content::load(folder.path(), Use::Any, check::pack).unwrap();
        assert!(loaded.homebrew[0].1.as_ref().unwrap_err().to_string().contains(why));
    }
}

#[test]
fn a_datasworn_asset_has_its_own_move_and_reminders() {
    let own = serde_json::json!({ "roll_type": "action_roll",
        "trigger": { "conditions": [{ "roll_options": [{ "using": "stat", "stat": "iron" }] }] },
        "outcomes": { "strong_hit": { "text": "It blazes." }, "weak_hit": { "text": "It smokes." }, "miss": { "text": "No." } } });
    let pack = serde_json::json!({ "_id": "fire", "datasworn_version": "0.1.0", "assets": { "rites": { "name": "Rites",
        "contents": { "kindle": { "name": "Kindle", "category": "Ritual", "abilities": [{
            "text": "Not for [Heal](datasworn:move:classic/adventure/heal).", "enabled": true, "moves": { "kindle": own },
            "enhance_moves": [{ "enhances": ["move:*/*/resupply"] }] }] } } } } });
    let ash = holding(&[]);
    ash.upload("homebrew add", "fire.json", pack.to_string()).accepted();
    ash.ok("/asset add Kindle");
    ash.ok("/move Kindle dice:6 1 2").says("iron 2").says("It blazes.");
    ash.ok("/move heal ally:Ash dice:6 1 2").lacks("Remember");
    ash.ok("/move resupply dice:6 1 2").says("Remember Kindle #1");
}

/// Random play checks the game's bounds after each step, and presses every pick a second time.
#[test]
fn random_play_with_assets_keeps_its_bounds_and_lands_nothing_twice() {
    use crate::random_play::{Texts, play, script};
    for_all(2, script(120, Texts::Short), |script| {
        let ash = holding(&["Infiltrator 3", "Improviser 3", "Hound 2", "Lightbearer 3", "Bonded 3", "Commander 2"]);
        ash.enter("dangerous", 0);
        play(&ash, &script);
        assert_eq!(ash.whole().check(), Ok(()));
    });
}

#[test]
fn a_declared_ability_is_reached_by_buttons() {
    let ash = holding(&["Improviser 3"]);
    ash.enter("epic", 0);
    let picker = ash.open(&ash.ok("/site show"), "Delve with an ability");
    ash.press(&ash.open(&picker, "Use Improviser #3"), "+edge").says("Improviser 2");
}

#[test]
fn two_parts_of_one_ability_are_offered_under_two_names() {
    let ash = holding(&["Lorekeeper 1"]);
    let waiting = ash.ok("/move gather-information dice:2 4 9");
    assert!(ash.press(&waiting, "Use Lorekeeper #1: +1").offers("Use Lorekeeper #1b: +1"));
    assert_eq!(waiting.text.matches("from your lore").count(), 1);
}

#[test]
fn a_move_and_the_roll_that_it_calls_for_are_each_changed() {
    let ash = holding(&["Invoke 1"]);
    let rolled = ash.ok("/move Invoke dice:4 3 5 3 2 9").says("Invoke: Weak hit").says("Endure Stress: Weak hit");
    assert!(rolled.offers("Adjust Endure Stress"));
    let again = ash.ok("/reroll all second:true dice:1 9 10").says("Invoke: Weak hit").says("Endure Stress: Miss");
    ash.adjust_roll(&again, 1).says("Invoke: Strong hit").lacks("Endure Stress");
    assert_eq!(ash.sheet().spirit.get(), 5);
    ash.ok("/reroll all dice:1 9 10").says("Invoke: Miss");
    ash.refused("/reroll all second:true", "called for no other");
}

#[test]
fn a_typed_face_death_offers_what_must_be_used_before_the_dice() {
    let ash = holding(&["Fated 1"]);
    let question = ash.say(&format!("/move face-death dice:{MISS}")).asked();
    ash.press(&question, "Use Fated #1").says("Strong hit");
}

#[test]
fn armour_encumbers_only_while_it_is_worn() {
    let ash = holding(&[]);
    ash.press(&ash.ok("/asset add Ironclad"), "Geared for war").says("Geared for war");
    assert_eq!(ash.sheet().debilities.len(), 1);
    for (line, count) in [("edit Ironclad ready:false", 0), ("edit Ironclad ready:true", 1), ("remove Ironclad", 0)] {
        ash.ok(&format!("/asset {line}"));
        assert_eq!(ash.sheet().debilities.len(), count, "{line}");
    }
}

#[test]
fn a_burned_move_and_the_roll_that_it_calls_for_are_each_changed() {
    let ash = holding(&["Blade-Bound 2"]);
    ash.ok("/character edit momentum:8");
    let waiting = ash.ok("/move gather-information use:Blade-Bound 2 dice:1 6 7 3 4 10");
    let burned = ash.press(&waiting, "Burn momentum").says("Information: Strong hit").says("Stress: Weak hit");
    assert!(burned.offers("Adjust Endure Stress"));
    ash.ok("/reroll all second:true dice:6 1 2").says("Information: Strong hit").says("Stress: Strong hit");
    ash.ok("/reroll all dice:6 1 2").says("Information: Strong hit").lacks("Burned");
    assert_eq!(ash.sheet().momentum.get(), 10);
}

#[test]
fn dice_that_an_ability_has_thrown_away_never_come_back() {
    let ash = holding(&["Archer 2"]);
    ash.ok(FIGHT);
    ash.ok("/move strike approach:edge use:Archer 2 dice:1 8 3");
    let rerolled = ash.ok("/reroll action-first dice:5 2").says("Strong hit");
    let before = ash.whole();
    ash.refused("/reroll second dice:9", "An ability has rerolled it");
    ash.fill(&ash.open(&rerolled, "Adjust roll"), &["-4"]).refused("An ability has rerolled it");
    assert_eq!(ash.whole(), before);
    ash.adjust_roll(&rerolled, 1).says("= 9 against 2 and 3");
}

#[test]
fn adds_that_make_a_burn_needless_keep_the_dice_of_the_tables() {
    let ash = holding(&[]);
    ash.enter("dangerous", 0);
    ash.ok("/character edit momentum:6");
    let burned = ash.press(&ash.ok("/delve edge dice:1 5 9"), "Burn momentum").says("Weak hit");
    let footer = |seen: &Seen| {
        seen.reply.embeds[0].footer.split(" · ").find(|part| part.starts_with("Table die")).unwrap().to_owned()
    };
    let site = ash.game().site.unwrap();
    let adjusted = ash.adjust_roll(&burned, 2).says("Weak hit").lacks("Burned");
    assert_eq!(footer(&adjusted), footer(&burned));
    let after = ash.game().site.unwrap();
    assert_eq!((after.ahead, after.progress, after.danger), (site.ahead, site.progress, site.danger));
}

#[test]
fn a_suggestions_label_names_its_ability() {
    let ash = holding(&["Hound 1"]);
    let label = ash.suggest(delvebot::commands::Lookup::Ability, "")[0].label.to_string();
    assert!(label.contains('+'), "{label}");
    ash.command("move", &[("move", "gather-information"), ("use", &label), ("dice", STRONG)]).says("+ Hound 1");
}
