//! Works out which clauses a player has named before the dice are rolled.

use super::matching;
use crate::rules::{
    AbilityRef, Activity, Approach, Clause, Grouping, Move, Optional, PartyRefusal, Play, Refusal, RollRequest, Scope,
    StaleReason, Timing, Trigger, Undecided, Unusable,
};

/// The clauses that could apply to a roll: those that the player named, and the others.
pub struct RollClauses {
    pub named: Vec<Clause>,
    pub others: Vec<Clause>,
}

pub fn sort_clauses(play: &Play<'_>, request: &RollRequest, scope: &Scope) -> Result<RollClauses, Refusal> {
    if !request.uses.is_empty() {
        play.game.uses(Optional::Assets)?;
    }
    let mut sorted = RollClauses {
        named: Vec::new(),
        others: matching::applicable(&play.game, play.library, play.actor, Activity::Move(request.move_id, scope)),
    };
    if request.move_id == Move::SojournFocus {
        sorted.keep_sojourns_choices(play);
    }
    for &wanted in &request.uses {
        sorted.name(play, request, wanted)?;
    }
    sorted.name_bases(play, request.move_id)?;
    let replaced: Vec<AbilityRef> = sorted
        .named
        .iter()
        .filter_map(|clause| Some(AbilityRef { number: clause.replaces?, ..clause.ability()?.ability }))
        .collect();
    for clauses in [&mut sorted.named, &mut sorted.others] {
        clauses.retain(|clause| {
            clause.ability().is_none_or(|own| replaced.iter().all(|other| !other.is_same_ability(own.ability)))
        });
    }
    // To roll a stat that only an ability allows is to use that ability.
    if let Some(approach) = request.approach.filter(|approach| !request.move_id.approaches().contains(approach))
        && sorted.granted().is_empty()
        && let Some(index) = sorted.others.iter().position(|clause| clause.grants.contains(&approach))
    {
        sorted.named.push(sorted.others.remove(index));
    }
    if !request.move_id.offers_any_move_abilities() {
        sorted.others.retain(|clause| clause.trigger != Trigger::Any || clause.timing == Timing::Automatic);
    }
    Ok(sorted)
}

impl RollClauses {
    /// What must be chosen before a Sojourn's dice is chosen once, for both of its rolls.
    fn keep_sojourns_choices(&mut self, play: &Play<'_>) {
        let chosen = play.game.players.get(&play.actor).map_or(&[][..], |player| &player.sojourn_abilities);
        let declared =
            self.others.extract_if(.., |clause| clause.timing == Timing::Declared && clause.trigger != Trigger::Any);
        self.named.extend(declared.filter(|clause| chosen.iter().any(|&ability| clause.modifier.is_from(ability))));
    }

    fn name(&mut self, play: &Play<'_>, request: &RollRequest, wanted: AbilityRef) -> Result<(), Refusal> {
        let is_of =
            |clause: &Clause| clause.ability().is_some_and(|ability_use| ability_use.ability.is_same_ability(wanted));
        let is_meant = |clause: &Clause| match (clause.ability(), wanted.clause) {
            (Some(ability_use), Some(_)) => ability_use.ability == wanted,
            _ => is_of(clause) && clause.grouping != Grouping::Extra,
        };
        if self.named.iter().any(is_meant) {
            return Ok(());
        }
        let mut meant: Vec<Clause> = self.others.extract_if(.., |clause| is_meant(clause)).collect();
        // If the rest of an ability is automatic, naming the ability means its extra clause.
        if wanted.clause.is_none() && meant.iter().all(|clause| clause.timing == Timing::Automatic) {
            meant.extend(self.others.extract_if(.., |clause| is_of(clause)).take(1));
        }
        if meant.len() > 1 && request.approach.is_some() && meant.iter().any(|clause| clause.fits(request.approach)) {
            meant.retain(|clause| clause.fits(request.approach));
        }
        let options = || meant.iter().filter(|clause| clause.grouping == Grouping::Option);
        if options().count() > 1 {
            let abilities = options().map(|clause| clause.modifier.clone()).collect();
            return Err(Refusal::Undecided(Box::new(Undecided {
                move_id: request.move_id,
                name: None,
                wrong: None,
                approaches: Vec::new(),
                abilities,
            })));
        }
        let has_option = self.named.iter().any(|clause| is_of(clause) && clause.grouping == Grouping::Option);
        if meant.is_empty() || (has_option && options().count() > 0) {
            return Err(why_not(play, request.move_id, wanted));
        }
        self.named.append(&mut meant);
        Ok(())
    }

    /// To name a clause that builds on another is to name that one too.
    fn name_bases(&mut self, play: &Play<'_>, move_id: Move) -> Result<(), Refusal> {
        let lacks_base = |clauses: &Self| {
            let mut named = clauses.named.iter().map(|clause| &clause.modifier);
            named.find(|own| !own.can_join(clauses.in_force().map(|clause| &clause.modifier))).cloned()
        };
        while let Some(modifier) = lacks_base(self) {
            let Some(index) = self.others.iter().position(|clause| modifier.builds_on(&clause.modifier)) else {
                return modifier.ability().map_or(Ok(()), |own| Err(why_not(play, move_id, own.ability)));
            };
            self.named.insert(0, self.others.remove(index));
        }
        Ok(())
    }

    /// The clauses that apply whatever is rolled, or that were named.
    fn in_force(&self) -> impl Iterator<Item = &Clause> {
        self.named.iter().chain(self.others.iter().filter(|clause| clause.timing == Timing::Automatic))
    }

    /// What they let the player roll in place of the move's own stats.
    pub fn granted(&self) -> Vec<Approach> {
        let mut granted: Vec<Approach> = Vec::new();
        for approach in self.in_force().flat_map(|clause| &clause.grants) {
            if !granted.contains(approach) {
                granted.push(*approach);
            }
        }
        granted
    }

    /// What could still be decided before a roll of one of these stats.
    pub fn undeclared(&self, allowed: &[Approach]) -> Vec<&Clause> {
        let could_fit =
            |clause: &&Clause| clause.with.is_empty() || allowed.iter().any(|stat| clause.with.contains(stat));
        let is_open = |clause: &&Clause| {
            clause.timing == Timing::Declared || (clause.timing == Timing::Claimed && !clause.grants.is_empty())
        };
        let is_taken =
            |clause: &Clause| self.named.iter().any(|named| named.modifier.is_same_ability(&clause.modifier));
        self.others.iter().filter(is_open).filter(could_fit).filter(|clause| !is_taken(clause)).collect()
    }
}

fn why_not(play: &Play<'_>, move_id: Move, wanted: AbilityRef) -> Refusal {
    let Some(asset) = play.game.character(play.actor).and_then(|sheet| sheet.asset(wanted.asset)) else {
        return Refusal::Stale(StaleReason::Asset);
    };
    let why = if !asset.has(wanted.number) {
        Unusable::NotMarked
    } else if !asset.is_able() {
        Unusable::NotReady
    } else if let Some(&once) = asset.spent.get(&wanted.number) {
        Unusable::Spent(once)
    } else if matching::is_boasted_away(&play.game, play.library, play.actor, asset, wanted.number) {
        Unusable::Boasted
    } else {
        Unusable::NotHere(move_id)
    };
    PartyRefusal::Unusable(asset.name.clone(), wanted.number, why).into()
}
