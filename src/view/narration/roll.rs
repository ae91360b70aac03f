//! A roll's dice in words.

use crate::i18n::t;
use crate::rules::{ActionScore, ModifierSource, Move, Outcome, Roll, Score, Verdict};
use crate::view::cards::{ability, sheet};
use crate::view::reply::source_text;
use crate::view::{Embed, EmbedKind, RenderContext, escape};

/// Titles `embed` with the outcome, and shows every die and modifier behind it.
pub fn tell(cx: &RenderContext<'_>, embed: &mut Embed, roll: &Roll, verdict: Verdict) {
    let outcome = verdict.outcome(roll);
    embed.title = t!(result_roll_title, name = name(cx, roll), outcome);
    embed.kind = Some(EmbedKind::Outcome(outcome));
    if let Some(town) = roll.scope.name.as_ref().filter(|_| roll.move_id == Move::Sojourn) {
        embed.line(t!(result_in_town, town = escape(town)));
    }
    let score = match &roll.score {
        Score::Action(score) => sum(cx, roll, score),
        Score::Progress(boxes) => t!(result_full_boxes, boxes),
    };
    let [first, second] = roll.challenge.map(|die| cx.glyphs.challenge_die(die));
    embed.line(t!(result_dice, score, first, second));
    if let Some(score) = roll.action().filter(|_| roll.is_cancelled()) {
        embed.subtext(t!(result_momentum_cancels, die = score.die));
    }
    for (die, [first, second]) in &roll.earlier {
        embed.subtext(match die {
            Some(die) => t!(result_rerolled_action, die, first, second),
            None => t!(result_rerolled_progress, first, second),
        });
    }
    let unshifted = Outcome::of(roll.total(), roll.challenge);
    if roll.modifiers.iter().any(|modifier| modifier.shift.is_some()) && unshifted != roll.outcome() {
        embed.subtext(t!(result_outcome_shifted, outcome = unshifted, counts_as = roll.outcome()));
    }
    if let Verdict::Burned(momentum, _) = verdict {
        embed.line(t!(result_burned, momentum, before = roll.outcome(), outcome));
    }
    if verdict != Verdict::Pending {
        let own = ability::own_outcome(cx, roll, outcome).map(source_text::to_discord);
        embed.line(own.unwrap_or_else(|| meaning(cx, roll, outcome)));
    }
    if (roll.move_id, outcome) == (Move::FulfillYourVow, Outcome::Weak) {
        embed.subtext(t!(result_weak_vow_experience));
    }
    if roll.is_match() {
        embed.line(t!(result_match));
    }
}

/// An asset's own move goes by the asset's name, and a pack's by its own.
pub fn name(cx: &RenderContext<'_>, roll: &Roll) -> String {
    escape(roll.scope.name.as_deref().filter(|_| roll.move_id == Move::Own).unwrap_or(&cx.move_name(roll.move_id)))
}

/// `4 + wits 2 + bond 1 = 7`
fn sum(cx: &RenderContext<'_>, roll: &Roll, score: &ActionScore) -> String {
    let die = cx.glyphs.action_die(score.die);
    let die = t!(result_action_die, die, rarity = score.rarity, cancelled = roll.is_cancelled());
    let stat = score.meter.as_deref().map(escape).or(score.approach.map(|approach| t!(approach_word, approach)));
    let mut sum = format!("{die} + {} {}", stat.unwrap_or_else(|| t!(result_term_stat)), score.stat);
    for modifier in roll.modifiers.iter().filter(|modifier| modifier.add.get() != 0) {
        let from = match modifier.source {
            ModifierSource::Bond(_) | ModifierSource::Recovery => t!(result_term_bond),
            ModifierSource::Ability(ref wielded) => escape(&wielded.name),
            ModifierSource::Adds => t!(result_term_adds),
            ModifierSource::Bonus(bonus) => sheet::source(cx, bonus),
        };
        let add = modifier.add.get();
        sum += &format!(" {} {from} {}", if add < 0 { '−' } else { '+' }, add.abs());
    }
    match (roll.sum(), roll.total()) {
        (uncapped, total) if uncapped > total => t!(result_sum_capped, sum, uncapped, total),
        (_, total) => format!("{sum} = **{total}**"),
    }
}

/// The outcome in a line. A server's own text for it is shown whole.
fn meaning(cx: &RenderContext<'_>, roll: &Roll, outcome: Outcome) -> String {
    if roll.move_id == Move::FaceDanger && roll.scope.scene.is_some() {
        return t!(outcome_of_face_danger_in_scene, outcome);
    }
    let (made, key) = (roll.move_id, roll.scope.pack_move.as_deref().unwrap_or(roll.move_id.key()));
    let own = cx.library.move_text(key).filter(|text| text.source.pack().is_some()).and_then(|text| match outcome {
        Outcome::Strong => text.strong.as_deref(),
        Outcome::Weak => text.weak.as_deref(),
        Outcome::Miss => text.miss.as_deref(),
    });
    own.map_or_else(|| outcome_summary(made, outcome), source_text::to_discord)
}

/// What an outcome means in the story, in one line. Empty for a move whose effects say enough.
pub fn outcome_summary(made: Move, outcome: Outcome) -> String {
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
        Move::ResolveTheScene => t!(outcome_of_resolve_the_scene, outcome),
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
