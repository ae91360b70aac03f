//! Applies the costs and outcome effects of a roll's modifiers, and of a rarity.

use crate::rules::choice::offer;
use crate::rules::moves::apply;
use crate::rules::party::meters;
use crate::rules::{
    Effect, Event, Game, Meter, Modifier, Optional, Outcome, PartyEvent, PartyRefusal, Play, Question, RarityShows,
    Refusal, Reroll, Roll, Scope, UnclaimedReward, Verdict,
};
use crate::values::PlayerId;

/// Pays for a modifier.
pub fn pay_cost(play: &mut Play<'_>, player: PlayerId, modifier: &Modifier, scope: &Scope) -> Result<(), Refusal> {
    if !modifier.cost.is_empty() || modifier.weapon.is_some() || modifier.shift.is_some() {
        credit(play, modifier);
    }
    apply::effects(play, &modifier.cost, player, scope)
}

/// What follows from a roll's outcome for one of its modifiers.
pub fn apply_modifier(
    play: &mut Play<'_>,
    roller: PlayerId,
    modifier: &Modifier,
    roll: &Roll,
    verdict: Verdict,
) -> Result<(), Refusal> {
    let outcome = verdict.outcome(roll);
    let mut effects: Vec<Effect> = modifier.then.get(outcome).clone();
    if matches!(verdict, Verdict::Burned(..)) {
        effects.extend_from_slice(&modifier.on_burn);
        if (roll.outcome(), outcome) == (Outcome::Miss, Outcome::Weak) {
            effects.extend_from_slice(&modifier.on_rescue);
        }
    }
    if roll.scope.die.is_some_and(|die| die.get() == 1) {
        effects.extend_from_slice(&modifier.on_one);
    }
    if !effects.is_empty() && modifier.add.get() == 0 {
        credit(play, modifier);
    }
    give(play, roller, modifier, &effects, &roll.scope)
}

/// Applies a modifier's effects. An aided ally takes the benefits, and the helper still bears the costs.
fn give(
    play: &mut Play<'_>,
    roller: PlayerId,
    modifier: &Modifier,
    effects: &[Effect],
    scope: &Scope,
) -> Result<(), Refusal> {
    let ally = scope.ally.filter(|ally| modifier.for_ally && play.game.players.contains_key(ally));
    for effect in effects {
        let player = ally.filter(|_| effect.is_gain()).unwrap_or(roller);
        apply::effects(play, std::slice::from_ref(effect), player, scope)?;
    }
    Ok(())
}

/// Whether a modifier that is not in use would give something on this outcome.
pub fn gives_reward(modifier: &Modifier, roll: &Roll, outcome: Outcome) -> bool {
    let hits_harder = outcome.is_hit() && modifier.weapon.is_some_and(|harm| harm > roll.weapon());
    hits_harder || modifier.then.get(outcome).iter().any(Effect::is_gain)
}

/// Offers each unused modifier that gives a reward and would not have changed the outcome.
pub fn offer_rewards(play: &mut Play<'_>, roller: PlayerId, roll: &Roll, verdict: Verdict) -> Result<(), Refusal> {
    let outcome = verdict.outcome(roll);
    let can_join = |modifier: &&Modifier| modifier.can_join(roll.modifiers.iter().chain(&roll.offered));
    for modifier in roll.offered.iter().filter(can_join) {
        let changes_it = roll.with([modifier]).outcome() > outcome || modifier.reroll == Some(Reroll::All);
        if gives_reward(modifier, roll, outcome) && !changes_it {
            let scope = Scope { harm: Some(roll.weapon()), ..roll.scope.clone() };
            offer::ask(
                play,
                roller,
                Question::Claim(Box::new(UnclaimedReward { modifier: modifier.clone(), outcome, scope })),
            )?;
        }
    }
    Ok(())
}

/// Applies a modifier to a roll that has already been resolved.
pub fn claim(
    play: &mut Play<'_>,
    player: PlayerId,
    UnclaimedReward { modifier, outcome, scope }: &UnclaimedReward,
) -> Result<(), Refusal> {
    credit(play, modifier);
    apply::effects(play, &modifier.cost, player, scope)?;
    if let (Some(weapon), Some(dealt)) = (modifier.weapon.filter(|_| outcome.is_hit()), scope.harm) {
        apply::effects(play, &[Effect::Harm(weapon.get() - dealt.get())], player, scope)?;
    }
    let on_one = if scope.die.is_some_and(|die| die.get() == 1) { &modifier.on_one[..] } else { &[] };
    give(play, player, modifier, &[modifier.then.get(*outcome), on_one].concat(), scope)
}

fn credit(play: &mut Play<'_>, modifier: &Modifier) {
    let used = modifier.ability().map(|ability_use| Event::Party(PartyEvent::Used(ability_use.clone())));
    if let Some(used) = used.filter(|used| !play.events.contains(used)) {
        play.emit(used);
    }
}

/// Refuses a character who has no rarity. A sheet on paper cannot be checked, so it is allowed.
pub fn may_wield_rarity(game: &Game, player: PlayerId) -> Result<(), Refusal> {
    game.uses(Optional::Rarities)?;
    match game.character(player) {
        Some(sheet) if sheet.assets.iter().all(|asset| asset.rarity.is_none()) => Err(PartyRefusal::NoRarity.into()),
        _ => Ok(()),
    }
}

/// What the rarity's die adds to an outcome.
pub fn apply_rarity(play: &mut Play<'_>, roller: PlayerId, roll: &Roll, outcome: Outcome) -> Result<(), Refusal> {
    let shows = match (roll.rarity_die(), outcome) {
        (Some(6), _) => RarityShows::Plainly,
        (Some(5), Outcome::Strong | Outcome::Weak) => RarityShows::Subtly,
        (Some(1), Outcome::Miss) => RarityShows::Backfires,
        _ => return Ok(()),
    };
    play.emit(PartyEvent::Rarity(shows));
    if shows == RarityShows::Backfires { Ok(()) } else { meters::gain(play, roller, Meter::Momentum, 1) }
}
