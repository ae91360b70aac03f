//! The wording of the rules' fixed choices.

use crate::i18n::t;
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
        _ => return label(pick),
    };
    format!("{heading}: {}", label(pick).to_lowercase())
}

pub fn label(pick: Pick) -> String {
    match pick {
        Pick::Burn => t!(pick_burn),
        Pick::Keep => t!(pick_keep),
        Pick::Accept => t!(pick_accept),
        Pick::Mark => t!(pick_mark),
        Pick::Opportunity => t!(pick_opportunity),
        Pick::Momentum => t!(pick_momentum),
        Pick::TwoMomentum => t!(pick_two_momentum),
        Pick::ActNow => t!(pick_act_now),
        Pick::ObjectiveBonus | Pick::AidBonus | Pick::AdvantageBonus => t!(pick_next_roll_bonus),
        Pick::PressOn | Pick::Recommit => t!(pick_press_on),
        Pick::Overcome => t!(pick_overcome),
        Pick::GiveUp | Pick::Abandon => t!(pick_give_up),
        Pick::Forsake => t!(pick_forsake),
        Pick::OutHarmed | Pick::Harm => t!(pick_harm),
        Pick::OutShaken | Pick::Stress => t!(pick_stress),
        Pick::OutLate => t!(pick_out_late),
        Pick::OutWithout => t!(pick_out_without),
        Pick::OutInTrouble => t!(pick_out_in_trouble),
        Pick::OutHunted => t!(pick_out_hunted),
        Pick::Out => t!(pick_out),
        Pick::StayInside => t!(pick_stay_inside),
        Pick::LoseMomentum => t!(pick_lose_momentum),
        Pick::LoseHealth => t!(pick_lose_health),
        Pick::LoseSpirit => t!(pick_lose_spirit),
        Pick::LoseSupply => t!(pick_lose_supply),
        Pick::OneHarm => t!(pick_one_harm),
        Pick::OneStress => t!(pick_one_stress),
        Pick::Nothing => t!(pick_nothing),
        Pick::OneSupply => t!(pick_one_supply),
        Pick::TwoSupply => t!(pick_two_supply),
        Pick::Recuperate => t!(pick_recuperate),
        Pick::Partake => t!(pick_partake),
        Pick::Relax => t!(pick_relax),
        Pick::Focus => t!(pick_focus),
        Pick::Prepare => t!(pick_prepare),
        Pick::Hurry => t!(pick_hurry),
        Pick::Initiative => t!(pick_initiative),
        Pick::ExtraHarm => t!(pick_extra_harm),
        Pick::NewThreat => t!(pick_new_threat),
        Pick::Collateral => t!(pick_collateral),
        Pick::LostGoal => t!(pick_lost_goal),
        Pick::Vengeance => t!(pick_vengeance),
        Pick::RegainHealth => t!(pick_regain_health),
        Pick::RegainSpirit => t!(pick_regain_spirit),
        Pick::ThreeMomentum => t!(pick_three_momentum),
        Pick::Oath => t!(pick_oath),
        Pick::Discard => t!(pick_discard),
        Pick::Mend => t!(pick_mend),
        Pick::Hearten => t!(pick_hearten),
        Pick::Equip => t!(pick_equip),
        Pick::RecuperateInTown => t!(pick_recuperate_in_town),
        Pick::Consort => t!(pick_consort),
        Pick::Provision => t!(pick_provision),
        Pick::Plan => t!(pick_plan),
        Pick::Quest => t!(pick_quest),
        Pick::FirstStrike => t!(pick_first_strike),
        Pick::BareYourself => t!(pick_bare_yourself),
        Pick::HoldNoIron => t!(pick_hold_no_iron),
        Pick::BloodyYourself => t!(pick_bloody_yourself),
        Pick::ToTheDeath => t!(pick_to_the_death),
        Pick::Spirit => t!(pick_spirit),
        Pick::MarkBond => t!(pick_mark_bond),
        Pick::RefuseBond => t!(pick_refuse_bond),
        Pick::KeepBond => t!(pick_keep_bond),
        Pick::BreakBond => t!(pick_break_bond),
        Pick::Sacrifice => t!(pick_sacrifice),
        Pick::Cursed => t!(pick_cursed),
        Pick::Tormented => t!(pick_tormented),
        Pick::Prevented => t!(pick_prevented),
        Pick::Menace => t!(pick_menace),
        Pick::Wounded => t!(pick_wounded),
        Pick::Maimed => t!(pick_maimed),
        Pick::Shaken => t!(pick_shaken),
        Pick::Corrupted => t!(pick_corrupted),
        Pick::HarmTable | Pick::StressTable => t!(pick_roll_on_table),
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
