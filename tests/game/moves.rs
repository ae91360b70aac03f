//! What every outcome of every move does, and what each pick that it offers then does.

use delvebot::rules::Move;

use crate::party::party;
use crate::table::*;

/// Every row starts from `party()` and these. Ash moves, with momentum 2, and every track has five boxes.
const START: &[&str] = &[
    "/character edit health:3 spirit:3",
    "/adjust supply amount:-2",
    "/site edit ticks:20",
    "/track create vow rank:dangerous name:Oath",
    "/track create fight rank:formidable name:Troll",
    "/track create journey rank:dangerous name:Road",
    "/track edit track:Oath ticks:20",
    "/track edit track:Troll ticks:20",
    "/track edit track:Road ticks:20",
];

/// Outcomes go strong hit, weak hit, miss. Changes are named as `Facts::since` names them.
#[rustfmt::skip]
fn rows() -> Vec<Vec<Case>> {
    let price = || does("").prompt("Pay the Price");
    let two_or_add = |two, add| does("").pick("+2 momentum", two).pick("Add +1", add);
    let one_or_add = |changes| does(changes).pick("+1 momentum", "momentum +1").pick("Add +1", "bonus +1");
    let opportunity = |changes| does(changes)
        .pick("+1 momentum", "momentum +1").pick("Act now", "bonus +1, Birch bonus +1, Cedar bonus +1");
    let fights = |case: Case, one, other| case.pick(one, "Denizen begins").pick(other, "Denizen begins");
    let danger = |changes| fights(does(changes), "(dangerous)", "(formidable)").prompt("Face Danger");
    let camp = || does("").pick("Recuperate", "health +1").pick("Partake", "health +1, supply -1")
        .pick("Relax", "spirit +1").pick("Focus", "momentum +1").pick("Prepare", "bonus +1");
    let hurt_birch = &["Birch /character edit health:1", "Birch /debility mark wounded"];
    let failures = &["/settings failure:true", "/character edit failure:24"];
    let threat = &["/settings threats:true", "/threat create name:Flood"];
    let sojourn = || does("").pick("Recuperate", "health +2").pick("Consort", "spirit +2").pick("Provision", "supply +2")
        .pick("Plan", "momentum +2").pick("quest", "bonus +1");
    let ailing = &["/debility mark wounded", "/debility mark shaken", "/debility mark unprepared"];
    let cures = || does("").pick("Mend", "wounded -1, health +1").pick("Hearten", "shaken -1, spirit +1")
        .pick("Equip", "unprepared -1, supply +1").pick("Plan", "momentum +2").pick("quest", "bonus +1")
        // The allies may take these.
        .pick_by("Birch", "Recuperate", "").pick_by("Birch", "Consort", "").pick_by("Birch", "Provision", "supply +2");
    let boasts = |changes| does(changes).dice(WEAK).pick("first strike", "momentum +1, initiative -2")
        .pick("Bare", "momentum +1, boasts +1").pick("no iron", "momentum +1, boasts +1").pick("death", "momentum +1, boasts +1")
        // A weak hit on Endure Harm loses the initiative, as on any other move in a fight.
        .pick("Bloody", "momentum +1, health -1, initiative -2").pick("Leave it", "");
    let heartened = |changes| does(changes).pick("+1 spirit", "spirit +1").pick("+2 momentum", "momentum +2");
    let last_chance = || [does(""), does("").pick("Take the quest", "bonus +1").pick("sacrifice", "character ends"), does("character ends")];
    let hound = &["/asset add Hound mark:1"];
    vec![
        action("compel approach:iron", [does("momentum +1, bonus +1"), does("momentum +1, bonus +1"), price()]),
        action("sojourn", [sojourn(), sojourn(), price()]),
        after(ailing, cases("sojourn", [WEAK], [cures()])),
        action("draw_the_circle", [
            boasts("momentum +1, initiative +1"), boasts("initiative +1"), does("initiative -1").prompt("Pay the Price")]),
        action("forge_a_bond name:Maren", [
            heartened("bonds +1"), does("").pick("mark the bond", "bonds +1").pick("Refuse", ""), price()]),
        after(&["/bond add Maren"], action("test_your_bond bond:Maren", [
            heartened(""), does("").pick("keep the bond", "").pick("Refuse", "bonds -1"), does("bonds -1").prompt("Pay the Price")])),
        after(&["/character edit bonds:20"], progress("write_your_epilogue", [
            does("").says("Strong hit"), does("").says("Weak hit"), does("").says("Miss")])),
        action("face_death", last_chance()),
        action("face_desolation", last_chance()),
        after(hound, action("companion_endure_harm harm:2", [does("Hound -1"), does("Hound -2"), does("Hound -2, momentum -1")])),
        after(hound, cases("companion_endure_harm harm:5", [STRONG, WEAK, "2 8 9", MISS], [
            does("Hound -3, momentum -1"), does("Hound -4, momentum -1"), does("Hound -4, momentum -2"),
            does("Hound ends, momentum -2, xp +1")])),
        unrolled("out_of_supply harm:1", [
            does("supply -3, unprepared +1, Birch unprepared +1, Cedar unprepared +1")
                .pick("health", "health -1").pick("spirit", "spirit -1").pick("momentum", "momentum -1")]),
        unrolled("face_a_setback harm:2", [
            does("").pick("health", "health -1").pick("spirit", "spirit -1").pick("supply", "supply -1")
                .pick("the site", "site -16").pick("Oath", "Oath -16").pick("Troll", "Troll -8").pick("Road", "Road -16")]),
        // Its purchases, which are no picks, are in `town`.
        after(&["/character edit xp:3"], unrolled("advance", [does("").prompt("Take a new asset")])),
        unrolled("ask_the_oracle", [does("").prompt("Likely").prompt("Small")]),
        unrolled("discover_a_site rank:epic", [does("site -20, site rank +3")]),
        unrolled("wield_a_rarity", [does("").says("Wield a Rarity")]),
        after(&["/settings rarities:true", "/asset add Hound mark:3 rarity:Moonsliver"],
            cases("gather_information rarity:true", ["6 10 10", "5 3 9", MISS], [
                does("momentum +3"), does("momentum +2"), price()])),

        action("face_danger approach:edge", [
            does("momentum +1"),
            // The dice after the move's own are those of the Endure roll: a weak hit.
            does("").dice(WEAK).pick("Lose 1 momentum", "momentum -1").pick("Endure Harm", "health -1")
                .pick("Endure Stress", "spirit -1").pick("Lose 1 supply", "supply -1"),
            price()]),
        action("secure_an_advantage approach:edge", [two_or_add("momentum +2", "bonus +1"), does("momentum +1"), price()]),
        action("aid_your_ally approach:edge ally:Birch", [
            does("initiative +1, Birch initiative +1")
                .pick_by("Birch", "+2 momentum", "Birch momentum +2").pick_by("Birch", "Add +1", "Birch bonus +1"),
            does("Birch momentum +1, initiative -1, Birch initiative -1"),
            does("initiative -1, Birch initiative -1").prompt("Pay the Price")]),
        action("gather_information", [does("momentum +2"), does("momentum +1"), price()]),
        after(hurt_birch, action("heal ally:Birch", [
            does("Birch health +2, Birch wounded -1"),
            does("Birch health +2, Birch wounded -1").pick("Lose 1 momentum", "momentum -1").pick("Lose 1 supply", "supply -1"),
            price()])),
        action("heal", [
            does("health +2"), does("health +2").pick("Lose 1 momentum", "momentum -1").pick("Lose 1 supply", "supply -1"), price()]),
        action("resupply", [
            does("supply +2"),
            does("").pick("+1 supply", "supply +1, momentum -1").pick("+2 supply", "supply +2, momentum -2").pick("Leave it", ""),
            price()]),
        action("make_camp", [camp(), camp(), price()]),
        action("undertake_a_journey", [
            does("Road +8").pick("Hurry", "momentum +1, supply -1").pick("Leave it", ""), does("Road +8, supply -1"), price()]),
        progress("reach_your_destination", [
            one_or_add("Road ends"), does("Road ends"),
            does("").pick("Press on", "Road -16, Road rank +1").pick("Give up", "Road ends")]),

        action("enter_the_fray approach:heart", [
            does("momentum +2, initiative +1"),
            does("initiative -1").pick("+2 momentum", "momentum +2").pick("initiative", "initiative +2"),
            does("initiative -1").prompt("Pay the Price")]),
        action("strike approach:iron", [
            does("Troll +12, initiative +1"), does("Troll +8, initiative -1"), does("initiative -1").prompt("Pay the Price")]),
        action("clash approach:iron", [
            does("Troll +8, initiative +1").pick("+1 momentum", "momentum +1").pick("+1 harm", "Troll +4"),
            does("Troll +8, initiative -1").prompt("Pay the Price"),
            does("initiative -1").prompt("Pay the Price")]),
        unrolled("turn_the_tide", [does("initiative +1, bonus +1")]),
        progress("end_the_fight", [
            does("Troll ends"),
            does("Troll ends").pick("Harm", "").pick("Stress", "").pick("Worse", "").pick("precious", "").pick("goal", "")
                .pick("revenge", ""),
            does("Troll ends").prompt("Pay the Price")]),
        action("battle approach:iron", [does("momentum +2"), price(), price()]),

        action("endure_harm harm:1", [
            does("health -1").pick("Take +1 momentum", "momentum +1").pick("+1 health", "health +1, momentum -1"),
            does("health -1"), does("health -1, momentum -1")]),
        action("endure_harm harm:4", [
            does("health -3, momentum -1").pick("Take +1 momentum", "momentum +1"),
            does("health -3, momentum -1"),
            does("health -3, momentum -2").pick("wounded", "wounded +1").pick("maimed", "maimed +1").pick("table", "")]),
        action("endure_stress harm:1", [
            does("spirit -1").pick("Take +1 momentum", "momentum +1").pick("+1 spirit", "spirit +1, momentum -1"),
            does("spirit -1"), does("spirit -1, momentum -1")]),
        action("endure_stress harm:4", [
            does("spirit -3, momentum -1").pick("Take +1 momentum", "momentum +1"),
            does("spirit -3, momentum -1"),
            does("spirit -3, momentum -2").pick("shaken", "shaken +1").pick("corrupted", "corrupted +1").pick("table", "")]),

        action("swear_an_iron_vow track:Oath", [
            does("momentum +2"), does("momentum +1"),
            does("").dice(WEAK).pick("Press on", "momentum -2").pick("Give up", "Oath ends, spirit -2")]),
        cases("swear_an_iron_vow name:Quest rank:epic", [STRONG], [does("Quest begins, momentum +2")]),
        unrolled("reach_a_milestone", [does("Oath +8")]),
        progress("fulfill_your_vow", [
            does("xp +2, Oath ends, bonus +1"), does("xp +1, Oath ends, bonus +2"),
            does("").dice(WEAK).pick("Press on", "Oath -16, Oath rank +1").pick("Give up", "Oath ends, spirit -2")]),
        unrolled("forsake_your_vow", [does("Oath ends, spirit -2").dice(WEAK)]),
        unrolled("pay_the_price", [
            does("").dice("10"), does("").dice("42").prompt("Face Danger"), does("").dice("60").prompt("Endure Harm"),
            does("").dice("69").prompt("Endure Stress"), does("").dice("86").pick("Lose 1 supply", "supply -1")]),

        // A 70 is a danger that brings no denizen, and a 21 an area that brings no new card.
        action("delve_the_depths approach:wits", [
            opportunity("site +8").dice("1 21"),
            does("").dice("60 21").pick("Mark progress", "site +8").pick("Find an Opportunity", ""),
            danger("").dice("70")]),
        cases("delve_the_depths approach:wits", [WEAK; 4], [
            danger("site +8").dice("40 70 21"), does("site +8").dice("41 21"),
            opportunity("site +8").dice("81 1 21"),
            fights(does("site +16"), "(formidable)", "(extreme)").dice("100 70 21").prompt("Face Danger")]),
        unrolled("find_an_opportunity", [opportunity("").dice("1")]),
        unrolled("reveal_a_danger", [danger("").dice("70")]),
        unrolled("reveal_a_danger_alt", [danger("").dice("60")]),
        action("check_your_gear", [does("momentum +1"), does("momentum +1, supply -1"), price()]),
        progress("locate_your_objective", [
            one_or_add("found +1").pick("Oath", "Oath +8"),
            does("found +1").pick("Oath", "Oath +8"),
            does("").pick("Press on", "site -16, site rank +1").pick("Give up", "site ends")]),
        action("escape_the_depths approach:edge", [
            does("momentum +1, site ends"),
            does("").pick("Harm", "site ends").pick("Stress", "site ends").pick("delay", "site ends")
                .pick("left behind", "site ends").pick("complication", "site ends").pick("vengeful", "site ends"),
            danger("").dice("70").pick("We are out", "site ends").pick("Stay inside", "")]),

        after(failures, unrolled("mark_your_failure", [does("failure +1")])),
        after(failures, progress("learn_from_your_failures", [
            does("xp +3, failure -24").pick("+3 momentum", "momentum +3").pick("Swear a vow", "bonus +1").pick("an asset", ""),
            does("xp +2, failure -24"), does("xp +1, failure -24")])),
        after(threat, unrolled("advance_a_threat", [
            does("").dice("30").pick("prevented", "Oath +8").pick("Mark menace", "Flood +1"),
            does("Flood +1").dice("31"), does("Flood +2").dice("71")])),
        after(threat, unrolled("take_a_hiatus", [does("health +2, spirit +2, supply +2, Flood +1").dice("50")])),
    ]
}

/// One outcome of one move.
#[derive(Default)]
struct Case {
    /// Commands that come first: Ash's, or those of the player whose name leads them.
    setup: &'static [&'static str],
    /// The move's key, then its options.
    made: &'static str,
    dice: String,
    changes: &'static str,
    /// Every pick on offer: who makes it, part of its label, and what it changes in its turn.
    picks: Vec<(&'static str, &'static str, &'static str)>,
    /// Part of the reply, for an outcome that is only story.
    words: &'static str,
    /// Buttons for the moves that the result calls for.
    prompts: Vec<&'static str>,
}

fn does(changes: &'static str) -> Case {
    Case { changes, ..Case::default() }
}

fn cases<const N: usize>(made: &'static str, rolls: [&str; N], outcomes: [Case; N]) -> Vec<Case> {
    let rolled = |(roll, case): (&str, Case)| Case { made, dice: format!("{roll} {}", case.dice), ..case };
    rolls.into_iter().zip(outcomes).map(rolled).collect()
}

fn action(made: &'static str, outcomes: [Case; 3]) -> Vec<Case> {
    cases(made, [STRONG, WEAK, MISS], outcomes)
}

fn progress(made: &'static str, outcomes: [Case; 3]) -> Vec<Case> {
    cases(made, ["1 2", "3 9", "8 9"], outcomes)
}

fn unrolled<const N: usize>(made: &'static str, outcomes: [Case; N]) -> Vec<Case> {
    cases(made, [""; N], outcomes)
}

fn after(setup: &'static [&'static str], cases: Vec<Case>) -> Vec<Case> {
    cases.into_iter().map(|case| Case { setup, ..case }).collect()
}

impl Case {
    /// The dice that follow the move's own roll.
    fn dice(self, dice: &str) -> Self {
        Self { dice: dice.to_owned(), ..self }
    }

    fn pick(self, label: &'static str, changes: &'static str) -> Self {
        self.pick_by("Ash", label, changes)
    }

    fn pick_by(mut self, player: &'static str, label: &'static str, changes: &'static str) -> Self {
        self.picks.push((player, label, changes));
        self
    }

    fn says(self, words: &'static str) -> Self {
        Self { words, ..self }
    }

    fn prompt(mut self, label: &'static str) -> Self {
        self.prompts.push(label);
        self
    }

    /// Plays it, once for each pick, and lists what was not as the row says.
    fn faults(&self, ash: &Seat) -> Vec<String> {
        for line in self.setup {
            let (name, command) = line.split_once('/').unwrap();
            ash.by(if name.is_empty() { "Ash" } else { name.trim() }).ok(command);
        }
        let dice = if self.dice.trim().is_empty() { String::new() } else { format!("dice:{}", self.dice) };
        let (line, mut faults) = (format!("/move {} {dice}", self.made), Vec::new());
        let (before, mut seen, rolled) = (ash.facts(), ash.ok(&line), ash.facts());
        faults.extend(mismatch(&line, rolled.since(&before), self.changes));
        // An export is refused if it could not be imported again.
        ash.export();

        let picks: Vec<String> = seen.controls().into_iter().filter(Control::is_pick).map(|pick| pick.label).collect();
        if picks.len() != self.picks.len() {
            faults.push(format!("{line}: its picks are {picks:?}"));
        }
        if !seen.text.contains(self.words) {
            faults.push(format!("{line}: it does not say {}", self.words));
        }
        for label in self.prompts.iter().filter(|label| !seen.offers(label)) {
            faults.push(format!("{line}: no button for {label}"));
        }
        if seen.offers("Pay the Price") && self.dice.starts_with(STRONG) {
            faults.push(format!("{line}: a strong hit has a price"));
        }
        for (picker, label, changes) in &self.picks {
            ash.by(picker).press(&seen, label);
            faults.extend(mismatch(&format!("{line}, then {label}"), ash.facts().since(&rolled), changes));
            ash.export();
            ash.ok("/undo");
            assert_eq!(ash.facts(), before, "{line}, then {label}, is not undone whole");
            seen = ash.ok(&line);
        }
        faults
    }
}

fn mismatch(what: &str, found: Vec<String>, changes: &str) -> Option<String> {
    let mut wanted: Vec<&str> = changes.split_terminator(", ").collect();
    wanted.sort_unstable();
    (found != wanted).then(|| format!("{what}: {found:?}, and not {wanted:?}"))
}

fn start() -> (Seat, String) {
    let [ash, ..] = party();
    for line in START {
        ash.ok(line);
    }
    let export = ash.export();
    (ash, export)
}

#[test]
fn every_outcome_and_every_pick_changes_what_its_row_says_and_nothing_else() {
    let (ash, export) = start();
    let faults: Vec<String> = rows().iter().flatten().flat_map(|case| case.faults(&ash.with_game(&export))).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_move_has_a_row() {
    let rows = rows();
    for key in Move::all().map(Move::key) {
        let has_row = rows.iter().flatten().any(|case| case.made.split(' ').next() == Some(key));
        assert!(has_row, "{key}");
    }
}

#[test]
fn every_move_is_made_by_its_name() {
    let (ash, _) = start();
    ash.ok("/settings failure:true threats:true rarities:true");
    ash.ok("/character edit failure:24");
    ash.ok("/threat create name:Flood");
    let export = ash.export();
    let texts = &built_in().moves;
    for text in Move::all().map(|made| &texts[made.key()]) {
        let ash = ash.with_game(&export);
        let mut seen = ash.say(&format!("/move {} ally:Birch harm:1", text.name));
        if seen.is_question() {
            // The first answers to Swear an Iron Vow begin a new vow, and need its name.
            let controls = seen.controls();
            seen = ash.operate(controls.iter().find(|control| control.label.contains("Oath")).unwrap_or(&controls[0]));
        }
        seen.accepted().says(&text.name);
    }
}
