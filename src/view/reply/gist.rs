//! What each outcome and each stat means in the story, in a line. The move's full text is a press away.

use crate::i18n::t;
use crate::rules::{Approach, Move, Outcome};

/// Empty for a move whose effects say enough.
pub fn outcome(made: Move, outcome: Outcome) -> String {
    match made {
        Move::FaceDanger => t!(outcome_of_face_danger, outcome),
        Move::SecureAnAdvantage => t!(outcome_of_secure_an_advantage, outcome),
        Move::AidYourAlly => t!(outcome_of_aid_your_ally, outcome),
        Move::GatherInformation => t!(outcome_of_gather_information, outcome),
        Move::Heal => t!(outcome_of_heal, outcome),
        Move::Resupply => t!(outcome_of_resupply, outcome),
        Move::MakeCamp => t!(outcome_of_make_camp, outcome),
        Move::UndertakeAJourney => t!(outcome_of_undertake_a_journey, outcome),
        Move::ReachYourDestination => t!(outcome_of_reach_your_destination, outcome),
        Move::EnterTheFray => t!(outcome_of_enter_the_fray, outcome),
        Move::Strike => t!(outcome_of_strike, outcome),
        Move::Clash => t!(outcome_of_clash, outcome),
        Move::EndTheFight => t!(outcome_of_end_the_fight, outcome),
        Move::Battle => t!(outcome_of_battle, outcome),
        Move::EndureHarm => t!(outcome_of_endure_harm, outcome),
        Move::EndureStress => t!(outcome_of_endure_stress, outcome),
        Move::CompanionEndureHarm => t!(outcome_of_companion_endure_harm, outcome),
        Move::FaceDeath => t!(outcome_of_face_death, outcome),
        Move::FaceDesolation => t!(outcome_of_face_desolation, outcome),
        Move::SwearAnIronVow => t!(outcome_of_swear_an_iron_vow, outcome),
        Move::FulfillYourVow => t!(outcome_of_fulfill_your_vow, outcome),
        Move::Compel => t!(outcome_of_compel, outcome),
        Move::Sojourn => t!(outcome_of_sojourn, outcome),
        Move::SojournFocus => t!(outcome_of_sojourn_focus, outcome),
        Move::Own => t!(outcome_of_own, outcome),
        Move::DrawTheCircle => t!(outcome_of_draw_the_circle, outcome),
        Move::ForgeABond => t!(outcome_of_forge_a_bond, outcome),
        Move::TestYourBond => t!(outcome_of_test_your_bond, outcome),
        Move::WriteYourEpilogue => t!(outcome_of_write_your_epilogue, outcome),
        Move::CheckYourGear => t!(outcome_of_check_your_gear, outcome),
        Move::LocateYourObjective => t!(outcome_of_locate_your_objective, outcome),
        Move::EscapeTheDepths => t!(outcome_of_escape_the_depths, outcome),
        Move::LearnFromYourFailures => t!(outcome_of_learn_from_your_failures, outcome),
        _ => String::new(),
    }
}

/// How a stat is brought to bear on a move.
pub fn manner(made: Move, approach: Approach) -> Option<String> {
    Some(match (made, approach) {
        (Move::ActionRoll | Move::DelveTheDepths, _) => return None,
        (Move::Strike | Move::Clash | Move::Battle, Approach::Edge) => t!(approach_strike_edge),
        (Move::Strike | Move::Clash | Move::Battle, Approach::Iron) => t!(approach_strike_iron),
        (Move::EnterTheFray, Approach::Heart) => t!(approach_enter_the_fray_heart),
        (Move::EnterTheFray, Approach::Shadow) => t!(approach_enter_the_fray_shadow),
        (Move::EnterTheFray, Approach::Wits) => t!(approach_enter_the_fray_wits),
        (Move::Compel, Approach::Heart) => t!(approach_compel_heart),
        (Move::Compel, Approach::Iron) => t!(approach_compel_iron),
        (Move::Compel, Approach::Shadow) => t!(approach_compel_shadow),
        (Move::Heal, Approach::Wits) => t!(approach_heal_wits),
        (Move::Heal, Approach::Iron) => t!(approach_heal_iron),
        (_, Approach::Edge) => t!(approach_any_move_edge),
        (_, Approach::Heart) => t!(approach_any_move_heart),
        (_, Approach::Iron) => t!(approach_any_move_iron),
        (_, Approach::Shadow) => t!(approach_any_move_shadow),
        (_, Approach::Wits) => t!(approach_any_move_wits),
        _ => return None,
    })
}
