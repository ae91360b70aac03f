//! Which of the clauses that bear on a roll its player has named, before the dice.

use super::bearing::{self, Doing};
use super::clause::{Clause, Grouping, Timing};
use crate::rules::moves::name::Move;
use crate::rules::optional::Optional;
use crate::rules::party::asset::card::AbilityRef;
use crate::rules::party::stat::Approach;
use crate::rules::play::Play;
use crate::rules::refusal::{Gone, PartyRefusal, Refusal, Undecided, Unusable};
use crate::rules::roll::request::RollRequest;
use crate::rules::roll::scope::Scope;

/// The clauses that bear on a roll, parted by what the player has said.
pub struct Parted {
    pub named: Vec<Clause>,
    pub others: Vec<Clause>,
}

pub fn part(play: &Play<'_>, request: &RollRequest, scope: &Scope) -> Result<Parted, Refusal> {
    if !request.uses.is_empty() {
        play.game.uses(Optional::Assets)?;
    }
    let mut parted = Parted {
        named: Vec::new(),
        others: bearing::on(&play.game, play.library, play.actor, Doing::Move(request.made, scope)),
    };
    for &wanted in &request.uses {
        parted.name(play, request, wanted)?;
    }
    let replaced: Vec<AbilityRef> = parted
        .named
        .iter()
        .filter_map(|clause| Some(AbilityRef { number: clause.replaces?, ..clause.ability()?.ability }))
        .collect();
    for clauses in [&mut parted.named, &mut parted.others] {
        clauses.retain(|clause| {
            clause.ability().is_none_or(|own| replaced.iter().all(|other| !other.is_same_ability(own.ability)))
        });
    }
    // To roll a stat that only an ability allows is to use that ability.
    if let Some(approach) = request.approach.filter(|approach| !request.made.approaches().contains(approach))
        && parted.granted().is_empty()
        && let Some(index) = parted.others.iter().position(|clause| clause.grants.contains(&approach))
    {
        parted.named.push(parted.others.remove(index));
    }
    Ok(parted)
}

impl Parted {
    fn name(&mut self, play: &Play<'_>, request: &RollRequest, wanted: AbilityRef) -> Result<(), Refusal> {
        let is_of = |clause: &Clause| clause.ability().is_some_and(|wielded| wielded.ability.is_same_ability(wanted));
        let is_meant = |clause: &Clause| match (clause.ability(), wanted.clause) {
            (Some(wielded), Some(_)) => wielded.ability == wanted,
            _ => is_of(clause) && clause.grouping != Grouping::Extra,
        };
        if self.named.iter().any(is_meant) {
            return Ok(());
        }
        let mut meant: Vec<Clause> = self.others.extract_if(.., |clause| is_meant(clause)).collect();
        // Where the rest of an ability applies by itself, to name it is to take up its extra.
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
                made: request.made,
                name: None,
                wrong: None,
                approaches: Vec::new(),
                abilities,
            })));
        }
        let has_option = self.named.iter().any(|clause| is_of(clause) && clause.grouping == Grouping::Option);
        if meant.is_empty() || (has_option && options().count() > 0) {
            return Err(why_not(play, request.made, wanted));
        }
        self.named.append(&mut meant);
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

fn why_not(play: &Play<'_>, made: Move, wanted: AbilityRef) -> Refusal {
    let Some(asset) = play.game.character(play.actor).and_then(|sheet| sheet.asset(wanted.asset)) else {
        return Refusal::Stale(Gone::Asset);
    };
    let why = if !asset.has(wanted.number) {
        Unusable::NotMarked
    } else if !asset.is_able() {
        Unusable::NotReady
    } else if let Some(&once) = asset.spent.get(&wanted.number) {
        Unusable::Spent(once)
    } else {
        Unusable::NotHere(made)
    };
    PartyRefusal::Unusable(asset.name.clone(), wanted.number, why).into()
}
