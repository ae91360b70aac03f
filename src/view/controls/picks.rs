//! The wording of the rules' fixed choices.

use crate::rules::{Effect, Menu, Move, Pick};
use crate::view::cards::ability;
use crate::view::reply::phrases;

/// Follows the name of whoever must choose. `count` is how many picks are left.
pub fn asks(menu: Menu, count: i32) -> String {
    let words = match menu {
        Menu::WeakHit => "push deeper, or stop for what this area offers?",
        Menu::Opportunity => {
            "take +1 momentum, or act now: each ally may add +1 to a move that uses this, with +1 momentum on a hit."
        }
        Menu::Objective | Menu::Arrival => "take +1 momentum, or add +1 to a move that you make at once.",
        Menu::LostObjective => "press on with one box at most and a higher rank, or give up and set the site aside?",
        Menu::EscapePrice => "what does the way out cost you?",
        Menu::WayOut => "deal with what bars the way. If you come through it, you may leave with no second roll.",
        Menu::Aid | Menu::Advantage => {
            "add +1 to your next action roll, or take +2 momentum. If you just roll, it is the +1."
        }
        Menu::DangerCost | Menu::HealCost | Menu::FightCost => "what does it cost you?",
        Menu::Forage => "each supply that you take costs 1 momentum.",
        Menu::Camp => "how do you spend the rest?",
        Menu::Waypoint => "spend 1 supply for +1 momentum?",
        Menu::Astray => "press on with one box at most and a higher rank, or give up the journey?",
        Menu::Fray => "take +2 momentum, or the initiative.",
        Menu::Clash => "take +1 momentum, or deal 1 more harm.",
        Menu::Obstacle => "press on for 2 momentum, or give up and Forsake Your Vow?",
        Menu::VowUndone => "press on with one box at most and a higher rank, or give up and Forsake Your Vow?",
        Menu::HarmBorne | Menu::StressBorne => "what do you take from it?",
        Menu::NoHealth => "you have no health left. Mark a debility, or risk the table.",
        Menu::NoSpirit => "you have no spirit left. Mark a debility, or risk the table.",
        Menu::Setback => {
            return format!(
                "Face a Setback. You owe {count}: pay a point at a time, or clear as many marks from a track."
            );
        }
        Menu::SupplyLoss => return format!("Out of Supply. You owe {count}: pay a point at a time."),
        Menu::Sojourn => "how do you spend your stay?",
        Menu::Boast => {
            return format!("make {} for +1 momentum each, or none.", phrases::count(count, "boast", "boasts"));
        }
        Menu::BondForged | Menu::BondHeld => "what does the bond give you?",
        Menu::BondAsked | Menu::BondDoubted => "do what they ask, or swear a vow to. Say here how it went.",
        Menu::Death => "swear a formidable or extreme vow to Death and come back cursed, or die?",
        Menu::Desolation => "swear a formidable or extreme vow to prevent it and come back tormented, or be lost?",
        Menu::Lesson => "how do you change?",
        Menu::Looming => "the party has a chance to stop this. Play it out, then say how it went.",
        Menu::Waste => "if it is the party's stores that suffer, take it off supply.",
    };
    words.to_owned()
}

pub fn settled_title(menu: Menu, pick: Pick) -> String {
    let heading = match menu {
        Menu::EscapePrice => "The price of escape",
        Menu::DangerCost | Menu::HealCost | Menu::FightCost => "The cost",
        Menu::Setback => "Face a Setback",
        Menu::SupplyLoss => "Out of Supply",
        _ => return label(pick).to_owned(),
    };
    format!("{heading}: {}", label(pick).to_lowercase())
}

pub fn label(pick: Pick) -> &'static str {
    match pick {
        Pick::Burn => "Burn momentum",
        Pick::Keep => "Keep the result",
        Pick::Accept => "Accept",
        Pick::Mark => "Mark progress",
        Pick::Opportunity => "Find an Opportunity",
        Pick::Momentum => "Take +1 momentum",
        Pick::TwoMomentum => "Take +2 momentum",
        Pick::ActNow => "Act now: Add +1",
        Pick::ObjectiveBonus | Pick::AidBonus | Pick::AdvantageBonus => "Add +1 to your next roll",
        Pick::PressOn | Pick::Recommit => "Press on",
        Pick::Overcome => "Press on: -2 momentum",
        Pick::GiveUp | Pick::Abandon => "Give up",
        Pick::Forsake => "Give up: forsake the vow",
        Pick::OutHarmed | Pick::Harm => "Harm",
        Pick::OutShaken | Pick::Stress => "Stress",
        Pick::OutLate => "A costly delay",
        Pick::OutWithout => "Something left behind",
        Pick::OutInTrouble => "A new complication",
        Pick::OutHunted => "A vengeful denizen",
        Pick::Out => "We are out",
        Pick::StayInside => "Stay inside",
        Pick::LoseMomentum => "Lose 1 momentum",
        Pick::LoseHealth => "Lose 1 health",
        Pick::LoseSpirit => "Lose 1 spirit",
        Pick::LoseSupply => "Lose 1 supply",
        Pick::OneHarm => "Endure Harm (1)",
        Pick::OneStress => "Endure Stress (1)",
        Pick::Nothing => "Leave it at that",
        Pick::OneSupply => "Take +1 supply",
        Pick::TwoSupply => "Take +2 supply",
        Pick::Recuperate => "Recuperate: +1 health",
        Pick::Partake => "Partake: +1 health, -1 supply",
        Pick::Relax => "Relax: +1 spirit",
        Pick::Focus => "Focus: +1 momentum",
        Pick::Prepare => "Prepare: +1 to journey",
        Pick::Hurry => "Hurry: +1 momentum, -1 supply",
        Pick::Initiative => "Take the initiative",
        Pick::ExtraHarm => "Deal +1 harm",
        Pick::NewThreat => "Worse is coming",
        Pick::Collateral => "Something precious suffers",
        Pick::LostGoal => "A goal slips away",
        Pick::Vengeance => "Someone wants revenge",
        Pick::RegainHealth => "Trade 1 momentum for +1 health",
        Pick::RegainSpirit => "Trade 1 momentum for +1 spirit",
        Pick::ThreeMomentum => "Take +3 momentum",
        Pick::Oath => "Swear a vow, with a reroll",
        Pick::Discard => "Give up an asset: 2 xp per ability",
        Pick::Mend => "Mend: clear wounded",
        Pick::Hearten => "Hearten: clear shaken",
        Pick::Equip => "Equip: clear unprepared",
        Pick::RecuperateInTown => "Recuperate: +2 health",
        Pick::Consort => "Consort: +2 spirit",
        Pick::Provision => "Provision: +2 supply",
        Pick::Plan => "Plan: +2 momentum",
        Pick::Quest => "Take a quest",
        Pick::FirstStrike => "Grant first strike",
        Pick::BareYourself => "Bare yourself",
        Pick::HoldNoIron => "Hold no iron",
        Pick::BloodyYourself => "Bloody yourself",
        Pick::ToTheDeath => "To the death",
        Pick::Spirit => "Take +1 spirit",
        Pick::MarkBond => "Done: mark the bond",
        Pick::RefuseBond => "Refuse or fail",
        Pick::KeepBond => "Done: keep the bond",
        Pick::BreakBond => "Refuse or fail: clear the bond",
        Pick::Sacrifice => "Make a noble sacrifice",
        Pick::Cursed => "Take the quest: cursed",
        Pick::Tormented => "Take the quest: tormented",
        Pick::Prevented => "We prevented it",
        Pick::Menace => "Mark menace",
        Pick::Wounded => "Mark wounded",
        Pick::Maimed => "Mark maimed",
        Pick::Shaken => "Mark shaken",
        Pick::Corrupted => "Mark corrupted",
        Pick::HarmTable | Pick::StressTable => "Roll on the table",
    }
}

pub fn comes_from(menu: Menu) -> Move {
    match menu {
        Menu::WeakHit => Move::DelveTheDepths,
        Menu::Opportunity => Move::FindAnOpportunity,
        Menu::Objective | Menu::LostObjective => Move::LocateYourObjective,
        Menu::EscapePrice | Menu::WayOut => Move::EscapeTheDepths,
        Menu::Aid => Move::AidYourAlly,
        Menu::Advantage => Move::SecureAnAdvantage,
        Menu::DangerCost => Move::FaceDanger,
        Menu::HealCost => Move::Heal,
        Menu::Forage => Move::Resupply,
        Menu::Camp => Move::MakeCamp,
        Menu::Waypoint => Move::UndertakeAJourney,
        Menu::Arrival | Menu::Astray => Move::ReachYourDestination,
        Menu::Fray => Move::EnterTheFray,
        Menu::Clash => Move::Clash,
        Menu::FightCost => Move::EndTheFight,
        Menu::Obstacle => Move::SwearAnIronVow,
        Menu::VowUndone => Move::FulfillYourVow,
        Menu::HarmBorne | Menu::NoHealth => Move::EndureHarm,
        Menu::StressBorne | Menu::NoSpirit => Move::EndureStress,
        Menu::Setback => Move::FaceASetback,
        Menu::SupplyLoss => Move::OutOfSupply,
        Menu::Waste => Move::PayThePrice,
        Menu::Lesson => Move::LearnFromYourFailures,
        Menu::Looming => Move::AdvanceAThreat,
        Menu::Sojourn => Move::Sojourn,
        Menu::Boast => Move::DrawTheCircle,
        Menu::BondForged | Menu::BondAsked => Move::ForgeABond,
        Menu::BondHeld | Menu::BondDoubted => Move::TestYourBond,
        Menu::Death => Move::FaceDeath,
        Menu::Desolation => Move::FaceDesolation,
    }
}

/// One of the options of an ability's own choice.
pub fn bundle(effects: &[Effect]) -> String {
    let words = ability::effects(effects);
    match effects {
        [Effect::Gain(_, 1..)] => format!("Take {words}"),
        [Effect::Harm(_)] => format!("Deal {words}"),
        _ if words.starts_with(['+', '-']) => words,
        _ => phrases::capital(words),
    }
}
