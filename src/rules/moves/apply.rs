//! Carries out effects, each by the rule of the thing that it changes.

use crate::dice::D6;
use crate::rules::choice::offer;
use crate::rules::party::asset::manage;
use crate::rules::party::{aid, bond, companion, debt, failure, harm, meters, sheet, sojourn};
use crate::rules::site::danger::DangerTable;
use crate::rules::site::{danger, depths, lifecycle};
use crate::rules::track::{fight, threat, tracking, vow};
use crate::rules::{
    Activity, Approach, Bonus, Effect, Event, Limit, Move, PartyEvent, Play, Question, Refusal, Scope, TrackEvent,
    VowMoment, ability,
};
use crate::values::{Bounded, Id, PlayerId};

/// Applies `effects` to `player`, whose result they are.
pub fn effects(play: &mut Play<'_>, effects: &[Effect], player: PlayerId, scope: &Scope) -> Result<(), Refusal> {
    for effect in effects {
        // In a game from a file, each effect could set off hundreds more.
        Limit::Effects.allow(play.events.len())?;
        one(play, effect, player, scope)?;
    }
    Ok(())
}

fn one(play: &mut Play<'_>, effect: &Effect, player: PlayerId, scope: &Scope) -> Result<(), Refusal> {
    // A track may have been ended while a choice about it stood open.
    let track = scope.track.filter(|id| play.game.tracks.contains_key(id));
    let is_on_paper = play.game.character(player).is_none();
    match *effect {
        Effect::Nothing => {}
        Effect::Gain(meter, change) => meters::gain(play, player, meter, change)?,
        Effect::Mark(debility) if is_on_paper => play.emit(PartyEvent::Marked(player, debility)),
        Effect::Clear(debility) if is_on_paper => play.emit(PartyEvent::Cleared(player, debility)),
        Effect::Mark(debility) => meters::mark_debility(play, player, debility),
        Effect::Clear(debility) => meters::clear_debility(play, player, debility),
        Effect::GainFor(holder, meter, change) if play.game.players.contains_key(&holder) => {
            meters::gain(play, holder, meter, change)?
        }
        Effect::GainFor(..) => {}
        Effect::GainAll(meter, change) => {
            for ally in play.game.party_with(player) {
                meters::gain(play, ally, meter, change)?;
            }
        }
        Effect::Stat(stat, change) => sheet::shift_stat(play, player, stat, change),
        Effect::Bond => bond::mark(play, player, scope.name.clone()),
        Effect::BondTick => bond::mark(play, player, None),
        Effect::Unbond => bond::lose(play, player, scope.name.clone())?,
        Effect::MorePicks => sojourn::more_picks(play, &play.game.travellers_with(player)),
        Effect::BondPick(ref name) => sojourn::bond_pick(play, player, name.as_ref())?,
        Effect::MendCompanions(health) => companion::mend_all(play, player, health),
        Effect::HurtCompanion(harm) => companion::call_for_harm(play, player, harm),
        Effect::Rally => companion::mend(play, player, scope.asset, 1),
        Effect::CompanionFalls => companion::fall(play, player, scope)?,
        Effect::Perish => sheet::perish(play, player)?,
        Effect::Asset(held, ref effect) => manage::affect(play, held, effect, scope)?,
        Effect::Discard => manage::offer_to_discard(play, player)?,
        Effect::Choose(ref effect_choice) => {
            offer::ask(play, player, Question::Choose(effect_choice.clone(), scope.clone()))?
        }
        Effect::OnVow(moment, ref later) => vow::defer(play, player, track, moment, later)?,
        Effect::Swear => vow::swear(play, player, track)?,
        Effect::Boast(boast) => _ = play.game.player_mut(player)?.boasts.insert(boast),
        Effect::HarmDie => {
            let face: D6 = play.tray.die();
            play.emit(TrackEvent::HarmDie(face));
            fight::inflict(play, track, face.get());
        }
        Effect::Ask(odds) => {
            let answer = odds.ask(&mut play.tray);
            play.emit(Event::Asked { odds, answer });
        }
        Effect::OutOfSupply => meters::run_out(play, player, scope.harm)?,
        Effect::Setback => meters::face_a_setback(play, player, scope.harm.map_or(1, Bounded::get).max(1))?,
        Effect::Thwart => {
            if let Some(vow) = scope.threat.and_then(|id| play.game.threats.get(&id)?.vow) {
                mark_without_move(play, vow, 1)?;
            }
        }
        Effect::OfferSome(menu, count) => offer::ask(play, player, Question::Menu(menu, Scope::picks(count)))?,
        Effect::Bonus(bonus) => aid::grant(play, player, bonus)?,
        Effect::Aided => aid::grant(play, player, scope.ally.map_or(Bonus::Advantage, Bonus::Aid))?,
        Effect::ActNow => aid::act_now(play)?,
        Effect::Offer(menu) => offer::ask(play, player, Question::Menu(menu, scope.clone()))?,
        Effect::OfferAll(menu, count) => offer::ask_party(play, player, menu, count)?,
        Effect::Prompt(prompt) => debt::owe(play, player, prompt),
        Effect::Aid(outcome) => aid::land(play, player, scope.ally, outcome)?,
        Effect::Mend(health) if scope.asset.is_some() => {
            companion::mend(play, scope.ally.unwrap_or(player), scope.asset, health)
        }
        Effect::Mend(health) => harm::mend(play, scope.ally.unwrap_or(player), health)?,

        Effect::Suffer(hurt, amount) => harm::suffer(play, player, hurt, amount),
        Effect::Brink(hurt) => harm::miss_at_zero(play, player, hurt)?,
        Effect::BrinkTable(hurt) => harm::roll_table_at_zero(play, player, hurt),
        Effect::Price => debt::pay_the_price(play, player)?,

        Effect::MarkTrack(kind) => match track {
            Some(id) => mark(play, id, 1)?,
            None => tracking::mark_on_paper(play, kind, 1),
        },
        Effect::Inflict(more) => fight::inflict(play, track, scope.harm.map_or(0, Bounded::get) + more),
        Effect::Harm(harm) => fight::inflict(play, fight::meant(&play.game, track), harm),
        Effect::Initiative(initiative) => tracking::set_initiative(play, player, initiative)?,
        Effect::TurnTheTide => fight::turn_the_tide(play, player)?,
        Effect::Experience(more) => {
            vow::reward(play, player, track, more)?;
            track.map_or(Ok(()), |id| trigger_vow(play, id, VowMoment::Fulfilled))?;
        }
        Effect::Recommit => track.into_iter().for_each(|id| tracking::recommit(play, id)),
        Effect::Forsake => {
            track.map_or(Ok(()), |id| trigger_vow(play, id, VowMoment::Forsaken))?;
            vow::forsake(play, player, track);
        }
        Effect::EndTrack => track.into_iter().for_each(|id| tracking::end(play, id)),
        Effect::Milestone => vow::offer_milestone(play, player)?,

        Effect::Failure(ticks) => failure::mark(play, player, ticks)?,
        Effect::AdvanceThreat => scope.threat.into_iter().try_for_each(|id| threat::advance(play, id))?,
        Effect::Menace => scope.threat.into_iter().for_each(|id| threat::mark_menace(play, id, 1)),
        Effect::Hiatus => harm::take_hiatus(play)?,

        Effect::MarkSite(times) => depths::mark(play, times)?,
        Effect::WeakTable => {
            let result = depths::roll_weak_hit(play, scope.approach.unwrap_or(Approach::Wits));
            effects(play, result.effects(), player, scope)?;
        }
        Effect::Danger => danger::reveal(play, DangerTable::of(&play.game))?,
        Effect::DangerWithoutCards => danger::reveal(play, DangerTable::CardFree)?,
        Effect::Opportunity => depths::find_opportunity(play, player)?,
        Effect::OtherOpportunity => offer::ask(play, player, Question::OtherOpportunity)?,
        Effect::FindObjective => depths::find_objective(play)?,
        Effect::PressOn => depths::press_on(play)?,
        Effect::LeaveSite => lifecycle::set_aside(play),
    }
    Ok(())
}

/// Marks a track. On a vow, each mark is a milestone and triggers the effects deferred to one.
pub fn mark(play: &mut Play<'_>, id: Id, times: i32) -> Result<(), Refusal> {
    tracking::mark(play, id, times);
    (0..times).try_for_each(|_| trigger_vow(play, id, VowMoment::Milestone))
}

/// Marks a track outside any move. On a vow that is still Reach a Milestone, so its abilities apply.
pub fn mark_without_move(play: &mut Play<'_>, id: Id, times: i32) -> Result<(), Refusal> {
    mark(play, id, times)?;
    if times <= 0 || play.game.tracks.get(&id).is_none_or(|track| track.vow().is_none()) {
        return Ok(());
    }
    let scope = Scope { track: Some(id), ..Scope::default() };
    ability::trigger(play, play.actor, Activity::Move(Move::ReachAMilestone, &scope), &scope)
}

fn trigger_vow(play: &mut Play<'_>, id: Id, moment: VowMoment) -> Result<(), Refusal> {
    let Some(vow) = play.game.tracks.get(&id).cloned() else { return Ok(()) };
    let scope = Scope { rank: Some(vow.progress.rank), ..Scope::default() };
    for deferred in vow.vow().iter().flat_map(|vow| &vow.deferred).filter(|deferred| deferred.moment == moment) {
        if play.game.players.contains_key(&deferred.player) {
            effects(play, &deferred.effects, deferred.player, &scope)?;
        }
    }
    Ok(())
}
