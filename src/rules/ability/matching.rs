//! Finds the clauses that apply to what a player is doing.

use crate::content::{Gear, Library};
use crate::rules::{
    AbilityNumber, Asset, Bonus, ByOutcome, Character, Clause, ClauseParser, Condition, Game, Move, Optional, Pick,
    Scope, TrackKind, Trigger,
};
use crate::values::PlayerId;

/// What a player is doing, which decides the clauses that are triggered. `Act` is using an ability from the sheet.
#[derive(Clone, Copy)]
pub enum Activity<'a> {
    Move(Move, &'a Scope),
    Pick(Pick),
    Act,
}

/// Every clause of an asset's marked abilities, for its holder or for an ally, whether or not it could apply now.
pub fn clauses(library: Library<'_>, holder: PlayerId, asset: &Asset, user: PlayerId) -> Vec<Clause> {
    let Some(asset_rules) = asset.asset_rules(library) else { return Vec::new() };
    let mut found = Vec::new();
    for (number, rules) in
        (1..).map(AbilityNumber::clamped).zip(&asset_rules.abilities).filter(|(number, _)| asset.has(*number))
    {
        let texts = if holder == user { &rules.does } else { &rules.for_allies };
        // A file's clauses were checked when it was added.
        found.extend(
            (0..).zip(texts).filter_map(|(index, text)| {
                ClauseParser { holder, asset, asset_rules }.clause(text, number, index).ok()
            }),
        );
    }
    found
}

/// The clauses that this activity triggers, the user's own first. Conditions on the dice or a bond are checked later.
pub fn applicable(game: &Game, library: Library<'_>, user: PlayerId, activity: Activity<'_>) -> Vec<Clause> {
    if game.uses(Optional::Assets).is_err() {
        return Vec::new();
    }
    let mut sheets: Vec<(PlayerId, &Character)> = game.sheets().collect();
    sheets.sort_by_key(|(holder, _)| *holder != user);
    let mut found = Vec::new();
    for (holder, sheet) in sheets {
        for asset in sheet.assets.iter().filter(|asset| asset.is_able()) {
            let mut own = clauses(library, holder, asset, user);
            own.retain(|clause| {
                is_triggered(game, library, user, clause, asset, activity)
                    && !is_spent(clause, asset)
                    && (clause.trigger == Trigger::Own
                        || clause
                            .ability()
                            .is_none_or(|own| !is_boasted_away(game, library, user, asset, own.ability.number)))
                    && clause.conditions.iter().all(|(condition, wanted)| {
                        holds(game, user, asset, activity, condition).is_none_or(|is| is == *wanted)
                    })
            });
            found.append(&mut own);
        }
    }
    if let Activity::Move(move_id, _) = activity {
        found.iter_mut().for_each(|clause| adapt(clause, move_id));
    }
    found
}

/// Changes who takes a clause's rewards, on a move that it applies to without naming it.
fn adapt(clause: &mut Clause, move_id: Move) {
    match (&clause.trigger, move_id) {
        (Trigger::Moves(moves), _) if moves.contains(&move_id) => {}
        (_, Move::AidYourAlly) => clause.modifier.for_ally = true,
        // The Sojourn's first roll has given them.
        (Trigger::Moves(_), Move::SojournFocus) => clause.modifier.then = ByOutcome::default(),
        _ => {}
    }
}

/// Whether an ability depends on gear that its user has boasted they will fight without.
pub fn is_boasted_away(
    game: &Game,
    library: Library<'_>,
    user: PlayerId,
    asset: &Asset,
    number: AbilityNumber,
) -> bool {
    let abilities = asset.asset_rules(library).map_or(&[][..], |asset_rules| &asset_rules.abilities);
    let gear = (1..).zip(abilities).find(|(own, _)| *own == number.get()).and_then(|(_, rules)| rules.gear);
    let boast = match gear {
        Some(Gear::Armor) => Pick::BareYourself,
        Some(Gear::Weapon) => Pick::HoldNoIron,
        None => return false,
    };
    game.players.get(&user).is_some_and(|player| player.boasts.contains(&boast))
}

pub fn is_spent(clause: &Clause, asset: &Asset) -> bool {
    clause.once.is_some()
        && clause.ability().is_some_and(|ability_use| asset.spent.contains_key(&ability_use.ability.number))
}

fn is_triggered(
    game: &Game,
    library: Library<'_>,
    user: PlayerId,
    clause: &Clause,
    asset: &Asset,
    activity: Activity<'_>,
) -> bool {
    match (&clause.trigger, activity) {
        (Trigger::Moves(moves), Activity::Move(move_id, _)) => moves.iter().any(|&named| move_id.counts_as(named)),
        (Trigger::Any, Activity::Move(move_id, _)) => move_id.has_action_die(),
        (Trigger::Own, Activity::Move(Move::Own, scope)) => scope.asset == Some(asset.id),
        (Trigger::Rituals, Activity::Move(Move::Own, scope)) => {
            let performed = scope.asset.and_then(|id| game.character(user)?.asset(id)?.asset_rules(library));
            performed.is_some_and(|asset_rules| asset_rules.kind == "ritual")
        }
        (Trigger::Pick(wanted), Activity::Pick(pick)) => *wanted == pick,
        (Trigger::Act, Activity::Act) => clause.discount.is_none(),
        _ => false,
    }
}

/// Whether a condition is true. `None` if that depends on the roll.
fn holds(game: &Game, user: PlayerId, asset: &Asset, activity: Activity<'_>, condition: &Condition) -> Option<bool> {
    let scope = match activity {
        Activity::Move(_, scope) => Some(scope),
        Activity::Pick(_) | Activity::Act => None,
    };
    Some(match condition {
        Condition::Bond | Condition::Match | Condition::Miss => return None,
        Condition::OwnStat { is_known } => *is_known,
        Condition::Fight => game.newest(TrackKind::Fight).is_some(),
        Condition::Tide => game.players.get(&user).is_some_and(|player| player.bonuses.contains(&Bonus::Tide)),
        Condition::Meter => asset.level().get() > 0,
        Condition::Health => game.character(user).is_some_and(|sheet| sheet.health.get() > 0),
        Condition::Supply => game.supply.get() > 0,
        Condition::Boon(tag) => asset.boons.contains(tag) || asset.fleeting.contains(tag),
        Condition::Mode(mode) => asset.mode.unwrap_or(0) == *mode,
        Condition::Debility(debility) => game.character(user).is_some_and(|sheet| sheet.debilities.contains(debility)),
        Condition::Marked(number) => asset.has(*number),
        Condition::Burden => asset.is_burden(),
        Condition::Itself => scope.is_some_and(|scope| scope.asset == Some(asset.id)),
        Condition::Another => {
            scope.is_some_and(|scope| scope.asset.is_some() || scope.ally.is_some_and(|ally| ally != user))
        }
    })
}

/// Whether the asset is a move of its own, as a ritual is.
pub fn has_own_move(library: Library<'_>, holder: PlayerId, asset: &Asset) -> bool {
    clauses(library, holder, asset, holder)
        .iter()
        .any(|clause| clause.trigger == Trigger::Own && !clause.grants.is_empty())
}
