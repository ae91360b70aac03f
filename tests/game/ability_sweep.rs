//! Each clause of the table in play. A twin of its asset, whose clause does nothing, shows what the move does alone.

use std::collections::BTreeMap;

use delvebot::commands::{ButtonId, Press};
use delvebot::content::{self, CountsAsDebility, Pack};
use delvebot::rules::*;
use delvebot::values::{Bounded, Id, Text};

use crate::abilities::{answer, keep};
use crate::table::*;

/// The parts of a clause that say when it applies.
const WHEN: [&str; 11] = ["after", "on", "on-pick", "act", "claim", "declare", "option", "extra", "with", "stat", "if"];
const HELD: i64 = 7;

struct Case {
    key: String,
    twin: String,
    text: String,
    number: AbilityNumber,
    index: u8,
    holder: &'static str,
}

/// Every clause, with its twin added to the pack.
fn cases(pack: &mut Pack) -> Vec<Case> {
    let mut cases = Vec::new();
    for (key, asset_rules) in pack.asset_rules.clone() {
        for (place, rules) in asset_rules.abilities.iter().enumerate() {
            for (holder, texts) in [("Ash", &rules.does), ("Birch", &rules.for_allies)] {
                for (index, text) in texts.iter().enumerate() {
                    let is_when = |part: &&str| {
                        part.split_whitespace().next().is_some_and(|word| word == "unless" || WHEN.contains(&word))
                    };
                    let (mut bare, twin) = (asset_rules.clone(), format!("twin/{}", cases.len()));
                    let own = &mut bare.abilities[place];
                    let list = if holder == "Ash" { &mut own.does } else { &mut own.for_allies };
                    list[index] = text.split(';').filter(is_when).collect::<Vec<_>>().join(";");
                    pack.asset_rules.insert(twin.clone(), bare);
                    pack.assets.insert(twin.clone(), pack.assets[&key].clone());
                    let number = AbilityNumber::clamped(place as i32 + 1);
                    cases.push(Case { key: key.clone(), twin, text: text.clone(), number, index: index as u8, holder });
                }
            }
        }
    }
    cases
}

impl Case {
    fn clause(&self, pack: &Pack, asset: &Asset) -> Clause {
        let reader = ClauseParser { holder: person(self.holder).id, asset, asset_rules: &pack.asset_rules[&self.key] };
        reader.clause(&self.text, self.number, self.index).unwrap()
    }

    /// The asset in a state that meets the clause's conditions.
    fn asset(&self, pack: &Pack) -> Asset {
        let mut asset =
            Asset::from_card(Id::try_from(HELD).unwrap(), Text::clipped(&self.key), &pack.assets[&self.key]);
        let clause = self.clause(pack, &asset);
        asset.marked = [1, 2, 3].map(|number| number == self.number.get());
        asset.marked[0] |=
            clause.trigger == Trigger::Own || clause.modifier.follows.contains(&AbilityNumber::clamped(1));
        asset.meter.iter_mut().for_each(|gauge| gauge.value = Level::clamped(1));
        let is_allowed = |mode: &u8| {
            clause
                .conditions
                .iter()
                .all(|(condition, holds)| !matches!(condition, Condition::Mode(own) if (own == mode) != *holds))
        };
        asset.mode = (0..pack.asset_rules[&self.key].modes.len() as u8).find(is_allowed);
        for condition in &clause.conditions {
            match condition {
                (Condition::Boon(tag), true) => _ = asset.boons.insert(tag.clone()),
                (Condition::OwnStat { .. }, _) if asset.mode.is_none() => _ = asset.boons.insert(Text::clipped("iron")),
                (Condition::Marked(number), true) => asset.marked[number.get() as usize - 1] = true,
                (Condition::Burden, true) => asset.burden = Some(CountsAsDebility::Always),
                _ => {}
            }
        }
        asset
    }
}

/// How the dice fall.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Fall {
    Plain(Outcome),
    One,
    /// From a miss to a weak hit.
    Burn,
}

struct Bench {
    ash: Seat,
    pack: Pack,
    export: serde_json::Value,
    game: Game,
}

impl Bench {
    fn new(pack: Pack) -> Self {
        let ash = table_with(1, pack.clone(), tempfile::TempDir::new().unwrap());
        for seat in [&ash.by("Birch"), &ash] {
            seat.ok(&format!("/character create name:{} edge:2 heart:2 iron:2 shadow:2 wits:2", seat.person.name));
            seat.ok("/character edit momentum:0 health:2 spirit:2");
        }
        ash.ok("/adjust supply amount:-2");
        for (kind, name) in [("vow", "Vow"), ("journey", "Road"), ("fight", "Foe")] {
            ash.ok(&format!("/track create {kind} rank:epic name:{name}"));
            ash.ok(&format!("/track edit track:{name} ticks:20"));
        }
        Self { export: serde_json::from_str(&ash.export()).unwrap(), game: ash.game(), ash, pack }
    }

    fn seat(&self, case: &Case, key: &str, clause: &Clause, fall: Fall) -> Seat {
        let (mut game, mut export, ash) = (self.game.clone(), self.export.clone(), self.ash.person.id);
        let asset = Asset { key: Some(Text::clipped(key)), ..case.asset(&self.pack) };
        game.character_mut(person(case.holder).id).unwrap().assets.push(asset);
        if case.text.contains("companion") && !case.text.contains("itself") {
            let mut hound = Asset::from_card(
                Id::try_from(HELD + 1).unwrap(),
                Text::clipped("companion/hound"),
                &self.pack.assets["companion/hound"],
            );
            hound.meter.as_mut().unwrap().value = Level::clamped(1);
            game.character_mut(ash).unwrap().assets.push(hound);
        }
        for condition in &clause.conditions {
            match condition {
                (Condition::Fight, false) => {
                    game.tracks.retain(|_, track| track.kind() != TrackKind::Fight);
                    game.underway = None;
                }
                (Condition::Debility(debility), true) => {
                    _ = game.character_mut(ash).unwrap().debilities.insert(*debility)
                }
                (Condition::Tide, true) => game.player_mut(ash).unwrap().bonuses.push(Bonus::Tide),
                (Condition::Health, false) => game.character_mut(ash).unwrap().health = Bounded::clamped(0),
                _ => {}
            }
        }
        if fall == Fall::Burn {
            game.character_mut(ash).unwrap().momentum = Bounded::clamped(10);
        }
        export["game"] = serde_json::to_value(game).unwrap();
        self.ash.with_game(&export.to_string())
    }

    /// Does whatever sets the clause off.
    fn play(&self, case: &Case, key: &str, clause: &Clause, fall: Fall) -> (Seat, Seen) {
        let ash = self.seat(case, key, clause, fall);
        let name = &self.pack.assets[&case.key].name;
        let claimed = |seen: Seen| {
            if clause.timing == Timing::Automatic {
                seen
            } else {
                ash.press(&seen, &format!("Use {name} #{}", case.number))
            }
        };
        let made = match &clause.trigger {
            Trigger::Act => {
                let seen = ash.press_id(&ButtonId::from(Press::Use(clause.ability().unwrap().ability)).encode());
                return (ash.clone(), seen.accepted());
            }
            Trigger::Pick(pick) => {
                let camp = ash.ok("/move make camp dice:6 1 2");
                let is_it = |control: &Control| matches!(ButtonId::decode(&control.id).unwrap().press, Press::Settle { answer: ChoiceAnswer::Pick(own), .. } if own == *pick);
                let picked = ash.operate(&camp.controls().into_iter().find(is_it).unwrap()).accepted();
                return (ash.clone(), if key == case.key || picked.offers("Use ") { claimed(picked) } else { picked });
            }
            Trigger::Moves(moves) if moves[0] == Move::ReachAMilestone => {
                let seen = ash.ok("/move reach a milestone");
                return (ash.clone(), if key == case.key { claimed(seen) } else { seen });
            }
            Trigger::Moves(moves) => moves[0],
            Trigger::Any => Move::ActionRoll,
            Trigger::Own | Trigger::Rituals => Move::Own,
        };
        let mut options: Vec<(&str, String)> = Vec::new();
        match clause.trigger {
            Trigger::Any => {}
            Trigger::Own => options.push(("move", name.clone())),
            Trigger::Rituals => {
                ash.command("asset add", &[("asset", "ritual/augur")]).accepted();
                options.push(("move", "Augur".to_owned()));
            }
            _ => options.push(("move", made.key().to_owned())),
        }
        let dice = match fall {
            Fall::Plain(Outcome::Strong) if clause.needs(&Condition::Match) => "4 1 1",
            Fall::Plain(Outcome::Strong) => "4 1 2",
            Fall::Plain(Outcome::Weak) => "2 1 10",
            Fall::Plain(Outcome::Miss) | Fall::Burn => "2 9 10",
            Fall::One => "1 1 2",
        };
        let dice = if made.has_action_die() { dice } else { &dice[2..] };
        // Harm or stress that the clause calls for is endured at once, to a weak hit.
        let is_hurt = case.text.contains("endure-") || case.text.contains("companion-harm");
        options.push(("dice", if is_hurt { format!("{dice} 2 1 10") } else { dice.to_owned() }));
        options.extend((made == Move::SwearAnIronVow).then(|| ("track", "Vow".to_owned())));
        let is_endured = matches!(made, Move::EndureHarm | Move::EndureStress | Move::CompanionEndureHarm);
        let usual = made.approaches().first().filter(|_| !is_endured && made != Move::Heal);
        let approach = clause.with.first().or(clause.grants.first()).or(usual);
        let approach = approach.or((made == Move::ActionRoll).then_some(&Approach::Iron));
        options.extend(approach.filter(|stat| **stat != Approach::Meter).map(|stat| ("approach", stat.to_string())));
        options.extend(is_endured.then(|| ("harm", "0".to_owned())));
        options.extend(
            (made == Move::AidYourAlly || clause.needs(&Condition::Another)).then(|| ("ally", "Birch".to_owned())),
        );
        options.extend((made == Move::Heal && !clause.needs(&Condition::Another)).then(|| ("ally", "Ash".to_owned())));
        let mut uses = format!("{name} {}{}", case.number, char::from(b'a' + case.index));
        if clause.with == [Approach::Meter] {
            ash.command("asset edit", &[("asset", name), ("mark", "1")]).accepted();
            uses += &format!(", {name} 1");
        }
        options.extend((clause.timing != Timing::Automatic).then_some(("use", uses)));
        if clause.needs(&Condition::Bond) {
            options.retain(|(option, _)| ["dice", "use"].contains(option));
            options.extend([("move", "sojourn".to_owned()), ("bond", "yes".to_owned())]);
        }
        let path = if options.iter().any(|(option, _)| *option == "move") { "move" } else { "roll" };
        let options: Vec<(&str, &str)> = options.iter().map(|(option, text)| (*option, text.as_str())).collect();
        let seen = ash.command(path, &options).accepted();
        if key == case.key && clause.modifier.reroll == Some(Reroll::Any) && fall == Fall::Plain(Outcome::Miss) {
            assert!(seen.offers("Reroll"), "{}", seen.text);
        }
        if key == case.key && clause.modifier.reroll == Some(Reroll::All) {
            let again = answer(&ash, seen, |answer| matches!(answer, ChoiceAnswer::Use(_)));
            return (ash, again.says("Rerolled from"));
        }
        let seen = if fall == Fall::Burn {
            answer(&ash, seen, |answer| *answer == ChoiceAnswer::Pick(Pick::Burn))
        } else {
            keep(&ash, seen)
        };
        (ash, seen)
    }

    fn check(&self, case: &Case, clause: &Clause, fall: Fall) {
        let modifier = &clause.modifier;
        let ((real, seen), (twin, _)) =
            (self.play(case, &case.key, clause, fall), self.play(case, &case.twin, clause, fall));
        let (game, alone, ash) = (real.game(), twin.game(), real.person.id);
        let (outcome, more) = match fall {
            Fall::Plain(outcome) => (outcome, Vec::new()),
            Fall::One => (Outcome::Strong, modifier.on_one.clone()),
            Fall::Burn => (Outcome::Weak, [&modifier.on_burn[..], &modifier.on_rescue].concat()),
        };
        if let Some(shifted) = modifier.shift.map(|shift| shift.of(outcome)).filter(|shifted| *shifted != outcome) {
            return assert!(
                seen.title().to_lowercase().contains(&format!("{shifted:?}").to_lowercase()),
                "{}",
                seen.text
            );
        }
        let name = &self.pack.assets[&case.key].name;
        assert!(modifier.add.get() == 0 || seen.text.contains(&format!("+ {name} {}", modifier.add)), "{}", seen.text);
        let held = game.character(person(case.holder).id).unwrap().asset(Id::try_from(HELD).unwrap());
        let (before, mut wanted) = (numbers(&alone), BTreeMap::<String, i32>::new());
        let mut change = |name: String, by: i32| *wanted.entry(name).or_default() += by;
        change("Foe".to_owned(), modifier.weapon.filter(|_| outcome.is_hit()).map_or(0, |harm| harm.get() - 2));
        let effects = [&modifier.cost[..], modifier.then.get(outcome), &more].concat();
        let (level, after) = (format!("{} {name}", case.holder), numbers(&game));
        for effect in &effects {
            match effect {
                Effect::Gain(Meter::Supply, by) => change("supply".to_owned(), *by),
                Effect::Gain(meter, by) => change(format!("Ash {meter:?}"), *by),
                Effect::GainFor(_, meter, by) => change(format!("{} {meter:?}", case.holder), *by),
                Effect::GainAll(meter, by) => ["Ash", "Birch"].iter().for_each(|who| change(format!("{who} {meter:?}"), *by)),
                Effect::Stat(stat, by) => change(format!("Ash {stat:?}"), *by),
                Effect::Mend(by) => change("Ash Health".to_owned(), *by),
                Effect::MendCompanions(by) => change("Ash Hound".to_owned(), *by),
                Effect::Mark(debility) => assert!(game.character(ash).unwrap().debilities.contains(debility)),
                Effect::BondTick => change("Ash bonds".to_owned(), 1),
                Effect::Harm(by) => change("Foe".to_owned(), *by),
                Effect::HarmDie => change("Foe".to_owned(), (after["Foe"] - before["Foe"]).clamp(1, 6)),
                Effect::MarkTrack(_) => change("Road".to_owned(), 1),
                Effect::Initiative(_) => assert_eq!(game.initiative(ash), Some(Initiative::Held)),
                Effect::Ask(_) => assert!(["Yes", "No"].iter().any(|word| seen.text.contains(word)), "{}", seen.text),
                Effect::Suffer(hurt, by) => change(format!("Ash {:?}", hurt.meter()), -by),
Effect::HurtCompanion(by) => change("Ash Hound".to_owned(), -by),
Effect::Prompt(_) => assert!(game.players[&ash].debts.len() > alone.players[&ash].debts.len()),
                Effect::MorePicks => assert!(game.choices().all(|(.., choice)| matches!(&choice.question, Question::Menu(_, scope) if scope.picks_left() == if outcome == Outcome::Strong { 3 } else { 2 }))),
                Effect::OnVow(_, later) => assert!(game.tracks.values().filter_map(|track| track.vow()).flat_map(|vow| &vow.deferred).any(|stake| stake.effects == *later)),
                Effect::Choose(wanted) => assert!(game.choices().any(|(.., choice)| matches!(&choice.question, Question::Choose(own, _) if own == wanted))),
                Effect::Asset(_, AssetEffect::Discard) => assert!(held.is_none()),
                Effect::Asset(_, own) => {
                    let held = held.unwrap();
                    match own {
                        AssetEffect::GaugeBy(by) => change(level.clone(), *by),
                        AssetEffect::GaugeByDie => change(level.clone(), if outcome == Outcome::Strong { 4 } else { 2 }),
                        AssetEffect::GaugeTo(to) | AssetEffect::GaugeFull(to) => change(level.clone(), to - before[&level]),
                        AssetEffect::Boon(tag) => assert!(held.boons.contains(tag)),
                        AssetEffect::Soon(tag) => assert!(held.fleeting.contains(tag)),
                        AssetEffect::Lose(Some(tag)) => assert!(!held.boons.contains(tag)),
                        AssetEffect::Lose(None) => assert!(held.boons.iter().all(|tag| case.text.contains(&format!("boon {tag}")))),
                        AssetEffect::Spend(number, _) => assert!(held.spent.contains_key(number)),
                        AssetEffect::Burden => assert!(held.is_burden()),
                        AssetEffect::Unburden => assert!(!held.is_burden()),
                        other => panic!("no check for {other:?}"),
                    }
                }
                other => panic!("no check for {other:?}"),
            }
        }
        for (name, value) in after {
            assert_eq!(value - before[&name], wanted.remove(&name).unwrap_or(0), "{name} in\n{}", seen.text);
        }
        assert!(wanted.values().all(|by| *by == 0), "{wanted:?}");
    }
}

fn numbers(game: &Game) -> BTreeMap<String, i32> {
    let mut all = BTreeMap::from([("supply".to_owned(), game.supply.get())]);
    all.extend(game.tracks.values().map(|track| (track.name.to_string(), track.progress.ticks.get())));
    for (_, sheet) in game.sheets() {
        let mut set = |name: &str, value: i32| all.insert(format!("{} {name}", sheet.name), value);
        set("Momentum", sheet.momentum.get());
        set("Xp", sheet.xp.get());
        set("bonds", sheet.bonds.get());
        for stat in Approach::STATS.into_iter().chain([Approach::Health, Approach::Spirit]) {
            set(&format!("{stat:?}"), sheet.rating(stat).unwrap().get());
        }
        for asset in &sheet.assets {
            set(&asset.name, asset.level().get());
        }
    }
    all
}

#[test]
fn every_clause_does_what_it_says() {
    let mut pack = content::Pack::clone(&built_in());
    let (cases, mut failed) = (cases(&mut pack), Vec::new());
    let bench = Bench::new(pack);
    for case in &cases {
        let clause = case.clause(&bench.pack, &case.asset(&bench.pack));
        let Modifier { then, shift, reroll, on_one, on_burn, on_rescue, .. } = &clause.modifier;
        let is_of_a_miss = clause.needs(&Condition::Miss) || *reroll == Some(Reroll::All);
        let falls = [
            (Fall::Plain(Outcome::Strong), !is_of_a_miss),
            (
                Fall::Plain(Outcome::Weak),
                shift.is_some() || then.weak.iter().any(|effect| !then.strong.contains(effect)),
            ),
            (
                Fall::Plain(Outcome::Miss),
                reroll.is_some() || then.miss.iter().any(|effect| !then.strong.contains(effect)),
            ),
            (Fall::One, !on_one.is_empty()),
            (Fall::Burn, !on_burn.is_empty() || !on_rescue.is_empty()),
        ];
        for (fall, _) in falls.into_iter().filter(|(_, matters)| *matters && clause.discount.is_none()) {
            if std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| bench.check(case, &clause, fall))).is_err() {
                eprintln!("FAILED {} {}: {} ({fall:?})", case.key, case.number, case.text);
                failed.push(&case.key);
            }
        }
    }
    assert!(failed.is_empty(), "{failed:?}");
}

#[test]
fn each_discount_is_taken_off_the_price() {
    for (holder, mark, bought) in [("Animal Kin", 2, "Hound"), ("Ritualist", 3, "Augur"), ("Weaponmaster", 2, "Archer")]
    {
        let ash = table();
        ash.ok("/character create name:Kira edge:2 heart:2 iron:2 shadow:2 wits:2");
        ash.ok("/character edit xp:3");
        ash.ok(&format!("/asset add asset:{holder} mark:{mark}"));
        ash.ok(&format!("/asset advance asset:{bought} mark:1"));
        assert_eq!(ash.facts().get("xp"), 1);
    }
}
