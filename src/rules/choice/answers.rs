//! The answers that an open choice takes, as the game stands.

use std::collections::BTreeSet;

use crate::dice::D100;
use crate::rules::party::meters;
use crate::rules::roll::pending;
use crate::rules::site::denizen;
use crate::rules::{Asset, ChoiceAnswer, Effect, Game, Menu, Meter, OPPORTUNITY_ENDS, Pick, Question, Rank, TrackKind};
use crate::values::{Id, PlayerId};

/// As many as a message's four menus can show beside a question's fixed picks.
const MOST: usize = 96;

/// The answers that `owner` could give now.
pub fn open(game: &Game, owner: PlayerId, question: &Question) -> Vec<ChoiceAnswer> {
    let mut answers: Vec<ChoiceAnswer> = Vec::new();
    match question {
        Question::Burn(roll) => {
            answers.extend(pending::possible_burn(game, owner, roll).map(|_| ChoiceAnswer::Pick(Pick::Burn)));
            answers.extend(pending::claims(roll).into_iter().map(ChoiceAnswer::Use));
            answers.extend(pending::rerolls(roll).into_iter().map(ChoiceAnswer::Reroll));
            answers.push(ChoiceAnswer::Pick(Pick::Keep));
        }
        Question::Menu(menu, scope) => {
            let picks =
                menu.picks().iter().filter(|&&pick| !scope.taken.contains(&pick) && allows(game, owner, *menu, pick));
            answers.extend(picks.copied().map(ChoiceAnswer::Pick));
            if *menu == Menu::Setback {
                answers.extend(tracks_with_progress(game).take(MOST).map(ChoiceAnswer::Track));
            }
            // A player with nothing left to pay must still be able to go on.
            if answers.is_empty() {
                answers.push(ChoiceAnswer::Pick(Pick::Nothing));
            }
        }
        Question::Milestone => {
            answers.extend(game.tracks_of(TrackKind::Vow).rev().map(|(id, _)| ChoiceAnswer::Track(id)));
        }
        Question::Name { suggestions, .. } => {
            answers.extend(
                (0..).zip(suggestions).take(denizen::SUGGESTIONS).map(|(index, _)| ChoiceAnswer::Suggestion(index)),
            );
            answers.push(ChoiceAnswer::Name(None));
        }
        Question::Encounter { rank, .. } => {
            let usual = game.site.iter().flat_map(|site| site.progress.risk().foes());
            answers.extend(usual.chain(*rank).collect::<BTreeSet<Rank>>().into_iter().map(ChoiceAnswer::Rank));
        }
        Question::Claim(_) => answers.push(ChoiceAnswer::Use(0)),
        Question::Choose(effect_choice, _) => answers
            .extend((0..).zip(&effect_choice.options).take(MOST).map(|(index, _)| ChoiceAnswer::Suggestion(index))),
        Question::BrokenBond(names) => {
            answers.extend((0..).zip(names).map(|(index, _)| ChoiceAnswer::Suggestion(index)));
            answers.extend(
                game.character(owner)
                    .filter(|sheet| sheet.unnamed_bonds() > 0)
                    .map(|_| ChoiceAnswer::Pick(Pick::BreakBond)),
            );
        }
        Question::Discard => {
            answers.extend(
                game.character(owner).iter().flat_map(|sheet| &sheet.assets).map(|asset| ChoiceAnswer::Asset(asset.id)),
            );
            answers.push(ChoiceAnswer::Pick(Pick::Nothing));
        }
        Question::OtherOpportunity => {
            answers.extend(OPPORTUNITY_ENDS.map(D100::clamped).map(ChoiceAnswer::Opportunity))
        }
        Question::Transition { .. } => answers.push(ChoiceAnswer::Pick(Pick::Accept)),
    }
    answers
}

/// Whether this player's sheet allows the pick. A sheet on paper allows all.
fn allows(game: &Game, player: PlayerId, menu: Menu, pick: Pick) -> bool {
    let sheet = game.character(player);
    let has = |meter| match meter {
        Meter::Health => sheet.is_none_or(|sheet| sheet.health.get() > 0),
        Meter::Spirit => sheet.is_none_or(|sheet| sheet.spirit.get() > 0),
        Meter::Supply => game.supply.get() > 0,
        Meter::Momentum | Meter::Xp => true,
    };
    // A cost may take a meter below 0 and spill over. A payment or a trade needs the points to be there.
    let is_payment = matches!(menu, Menu::Setback | Menu::SupplyLoss | Menu::Camp);
    let is_trade = matches!(menu, Menu::HarmBorne | Menu::StressBorne);
    let clears = pick.effects().iter().any(|effect| matches!(effect, Effect::Clear(_)));
    let tends_a_companion = pick.effects().iter().any(|effect| matches!(effect, Effect::MendCompanions(_)))
        && sheet.is_some_and(|sheet| sheet.assets.iter().any(Asset::is_companion));
    pick.effects().iter().all(|effect| match *effect {
        Effect::Clear(debility) => sheet.is_none_or(|sheet| sheet.debilities.contains(&debility)),
        Effect::Gain(meter, ..0) => !is_payment || has(meter),
        Effect::Gain(..) if clears || tends_a_companion => true,
        Effect::Gain(meter, _) => meters::may_gain(game, player, meter).is_ok() && (!is_trade || has(meter)),
        Effect::Mark(debility) => sheet.is_none_or(|sheet| !sheet.debilities.contains(&debility)),
        _ => true,
    })
}

/// The site and the tracks from which a setback could clear progress.
fn tracks_with_progress(game: &Game) -> impl Iterator<Item = Id> {
    let site = game.site.iter().map(|site| (site.id, site.progress));
    let tracks = game.tracks_of(None).rev().map(|(id, track)| (id, track.progress));
    site.chain(tracks).filter(|(_, progress)| progress.ticks.get() > 0).map(|(id, _)| id)
}
