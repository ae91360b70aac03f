//! The wording of the rules' fixed choices.

use crate::i18n::t;
use crate::rules::{Effect, Menu, Move, Pick};
use crate::view::RenderContext;
use crate::view::cards::ability;

/// Follows the name of whoever must choose. `count` is how many picks are left.
pub fn question(menu: Menu, count: i32) -> String {
    match menu {
        Menu::WeakHit => t!(choice_weak_hit),
        Menu::Opportunity => t!(choice_opportunity),
        Menu::Objective | Menu::Arrival => t!(choice_objective),
        Menu::LostObjective => t!(choice_lost_objective),
        Menu::EscapePrice => t!(choice_escape_price),
        Menu::WayOut => t!(choice_way_out),
        Menu::Aid | Menu::Advantage => t!(choice_aid),
        Menu::DangerCost | Menu::HealCost | Menu::FightCost => t!(choice_danger_cost),
        Menu::Forage => t!(choice_forage),
        Menu::Camp => t!(choice_camp),
        Menu::Waypoint => t!(choice_waypoint),
        Menu::Astray => t!(choice_astray),
        Menu::Fray => t!(choice_fray),
        Menu::Clash => t!(choice_clash),
        Menu::Obstacle => t!(choice_obstacle),
        Menu::VowUndone => t!(choice_vow_undone),
        Menu::HarmBorne | Menu::StressBorne => t!(choice_harm_borne),
        Menu::NoHealth => t!(choice_no_health),
        Menu::NoSpirit => t!(choice_no_spirit),
        Menu::Setback => t!(choice_setback, count),
        Menu::SupplyLoss => t!(choice_supply_loss, count),
        Menu::Sojourn => t!(choice_sojourn),
        Menu::Boast => t!(choice_boast, count),
        Menu::BondForged | Menu::BondHeld => t!(choice_bond_forged),
        Menu::BondAsked | Menu::BondDoubted => t!(choice_bond_asked),
        Menu::Death => t!(choice_death),
        Menu::Desolation => t!(choice_desolation),
        Menu::Lesson => t!(choice_lesson),
        Menu::Looming => t!(choice_looming),
        Menu::Waste => t!(choice_waste),
    }
}

pub fn settled_title(menu: Menu, pick: Pick) -> String {
    let label = label(pick);
    match menu {
        Menu::EscapePrice => t!(pick_title_escape, pick, label),
        Menu::DangerCost | Menu::HealCost | Menu::FightCost => t!(pick_title_cost, pick, label),
        Menu::Setback | Menu::SupplyLoss => t!(pick_title_move, made = comes_from(menu), pick, label),
        _ => label,
    }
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
        Pick::GiveUp => t!(pick_give_up),
        Pick::Abandon => t!(pick_abandon),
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
pub fn effects_label(cx: &RenderContext<'_>, effects: &[Effect]) -> String {
    let words = ability::effects(cx, effects);
    match effects {
        [Effect::Gain(_, 1..)] => t!(pick_effect_gain, gain = words),
        [Effect::Harm(_)] => t!(pick_effect_harm, harm = words),
        [Effect::Nothing] => t!(pick_effect_nothing),
        [Effect::Mark(debility)] => t!(pick_effect_debility, debility),
        _ => words,
    }
}

/// The label without its effect, for a pick whose label names a gain: `Relax` for `Relax: +1 spirit`.
pub fn short_label(pick: Pick) -> Option<String> {
    Some(match pick {
        Pick::Recuperate | Pick::RecuperateInTown => t!(pick_short_recuperate),
        Pick::Partake => t!(pick_short_partake),
        Pick::Relax => t!(pick_short_relax),
        Pick::Focus => t!(pick_short_focus),
        Pick::Prepare => t!(pick_short_prepare),
        Pick::Hurry => t!(pick_short_hurry),
        Pick::Consort => t!(pick_short_consort),
        Pick::Provision => t!(pick_short_provision),
        Pick::Plan => t!(pick_short_plan),
        _ => return None,
    })
}
