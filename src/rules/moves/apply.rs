//! Carries out effects, each by the rule of the thing that it changes.

use super::effect::Effect;
use crate::rules::choice::offer;
use crate::rules::choice::question::Question;
use crate::rules::event::TrackEvent;
use crate::rules::party::stat::Approach;
use crate::rules::party::{aid, bond, debility, debt, failure, harm, hiatus, meters, price};
use crate::rules::play::Play;
use crate::rules::refusal::Refusal;
use crate::rules::roll::bonus::Bonus;
use crate::rules::roll::scope::Scope;
use crate::rules::site::danger::{self, DangerTable};
use crate::rules::site::{depths, lifecycle, opportunity};
use crate::rules::track::{fight, threat, tracking, vow};
use crate::values::{Bounded, PlayerId};

/// Applies `effects` to `player`, whose result they are.
pub fn effects(play: &mut Play<'_>, effects: &[Effect], player: PlayerId, scope: &Scope) -> Result<(), Refusal> {
    for &effect in effects {
        one(play, effect, player, scope)?;
    }
    Ok(())
}

fn one(play: &mut Play<'_>, effect: Effect, player: PlayerId, scope: &Scope) -> Result<(), Refusal> {
    // A track may have been ended while a choice about it stood open.
    let track = scope.track.filter(|id| play.game.tracks.contains_key(id));
    match effect {
        Effect::Gain(meter, change) => meters::gain(play, player, meter, change)?,
        Effect::Mark(debility) => debility::mark(play, player, debility),
        Effect::Clear(debility) => debility::clear(play, player, debility),
        Effect::Bond => bond::mark(play, player),
        Effect::Bonus(bonus) => aid::grant(play, player, bonus)?,
        Effect::Aided => aid::grant(play, player, scope.ally.map_or(Bonus::Advantage, Bonus::Aid))?,
        Effect::ActNow => aid::act_now(play)?,
        Effect::Offer(menu) => offer::ask(play, player, Question::Menu(menu, scope.clone()))?,
        Effect::OfferAll(menu, count) => offer::ask_party(play, player, menu, count)?,
        Effect::Prompt(prompt) => debt::owe(play, player, prompt),
        Effect::Aid(outcome) => aid::land(play, player, scope.ally, outcome)?,
        Effect::Mend(health) => harm::mend(play, scope.ally.unwrap_or(player), health)?,

        Effect::Suffer(hurt, amount) => harm::suffer(play, player, hurt, amount),
        Effect::Brink(hurt) => harm::at_the_brink(play, player, hurt)?,
        Effect::BrinkTable(hurt) => harm::roll_at_the_brink(play, player, hurt),
        Effect::Price => price::pay(play, player)?,

        Effect::MarkTrack(kind) => match track {
            Some(id) => tracking::mark(play, id, 1),
            None => play.tell(TrackEvent::Untracked(kind)),
        },
        Effect::Inflict(more) => fight::inflict(play, track, scope.harm.map_or(fight::USUAL_HARM, Bounded::get) + more),
        Effect::Harm(harm) => fight::inflict(play, track, harm),
        Effect::Initiative(initiative) => tracking::set_initiative(play, player, initiative)?,
        Effect::TurnTheTide => fight::turn_the_tide(play, player, track)?,
        Effect::Experience(more) => vow::reward(play, player, track, more)?,
        Effect::Recommit => track.into_iter().for_each(|id| tracking::recommit(play, id)),
        Effect::Forsake => vow::forsake(play, player, track),
        Effect::EndTrack => track.into_iter().for_each(|id| tracking::end(play, id)),
        Effect::Milestone => vow::offer_milestone(play, player)?,

        Effect::Failure(ticks) => failure::mark(play, player, ticks)?,
        Effect::AdvanceThreat => scope.threat.into_iter().try_for_each(|id| threat::advance(play, id))?,
        Effect::Menace => scope.threat.into_iter().for_each(|id| threat::mark_menace(play, id, 1)),
        Effect::Hiatus => hiatus::take(play)?,

        Effect::MarkSite(times) => depths::mark(play, times)?,
        Effect::WeakTable => {
            let result = depths::roll_weak_hit(play, scope.approach.unwrap_or(Approach::Wits));
            effects(play, result.effects(), player, scope)?;
        }
        Effect::Danger => danger::reveal(play, DangerTable::of(&play.game))?,
        Effect::DangerWithoutCards => danger::reveal(play, DangerTable::CardFree)?,
        Effect::Opportunity => opportunity::find(play, player)?,
        Effect::OtherOpportunity => offer::ask(play, player, Question::OtherOpportunity)?,
        Effect::FindObjective => depths::find_objective(play)?,
        Effect::PressOn => depths::press_on(play)?,
        Effect::LeaveSite => lifecycle::set_aside(play),
    }
    Ok(())
}
