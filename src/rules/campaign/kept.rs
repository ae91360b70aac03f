//! The effects that a game keeps for later, which in a file may be anything.

use crate::rules::choice::question::Question;
use crate::rules::game::Game;
use crate::rules::moves::effect::{Effect, Prompt};
use crate::rules::party::asset::card::AssetEffect;
use crate::rules::roll::modifier::Modifier;
use crate::rules::track::state::Stake;

/// All that one choice, vow or player keeps, with the effects that are inside others.
#[derive(Default)]
pub(super) struct StoredEffects<'a>(pub Vec<&'a Effect>);

/// One for each choice, vow and player.
pub(super) fn all(game: &Game) -> Vec<StoredEffects<'_>> {
    let mut all = Vec::new();
    for track in game.tracks.values() {
        all.push(StoredEffects::of_stakes(&track.stakes));
    }
    for player in game.players.values() {
        let mut own = StoredEffects::of_stakes(player.unwritten_vow.as_deref().unwrap_or_default());
        own.add(player.recoveries.iter().flat_map(|recovery| &recovery.undo));
        all.push(own);
        all.extend(player.choices.values().map(|choice| StoredEffects::of_question(&choice.question)));
    }
    all
}

impl<'a> StoredEffects<'a> {
    fn of_stakes(stakes: &'a [Stake]) -> Self {
        let mut kept = Self::default();
        kept.add(stakes.iter().flat_map(|stake| &stake.effects));
        kept
    }

    fn of_question(question: &'a Question) -> Self {
        let mut kept = Self::default();
        match question {
            Question::Burn(roll) => {
                roll.modifiers.iter().chain(&roll.offered).for_each(|modifier| kept.add_modifier(modifier))
            }
            Question::Claim(claim) => kept.add_modifier(&claim.modifier),
            Question::Choose(choosing, _) => kept.add(choosing.options.iter().flatten()),
            _ => {}
        }
        kept
    }

    fn add_modifier(&mut self, modifier: &'a Modifier) {
        let Modifier { then, cost, on_burn, on_rescue, on_one, brings, .. } = modifier;
        self.add([&then.strong, &then.weak, &then.miss, cost, on_burn, on_rescue, on_one].into_iter().flatten());
        for brought in brings {
            self.add_modifier(brought);
        }
    }

    fn add(&mut self, effects: impl Iterator<Item = &'a Effect>) {
        let mut waiting: Vec<&Effect> = effects.collect();
        while let Some(effect) = waiting.pop() {
            self.0.push(effect);
            match effect {
                Effect::Choose(choosing) => waiting.extend(choosing.options.iter().flatten()),
                Effect::OnVow(_, later) => waiting.extend(later),
                _ => {}
            }
        }
    }
}

/// The plain number in an effect, or 0.
pub(super) fn amount(effect: &Effect) -> i32 {
    match *effect {
        Effect::Gain(_, amount)
        | Effect::GainFor(_, _, amount)
        | Effect::GainAll(_, amount)
        | Effect::Stat(_, amount)
        | Effect::MendCompanions(amount)
        | Effect::HurtCompanion(amount)
        | Effect::OfferSome(_, amount)
        | Effect::OfferAll(_, amount)
        | Effect::Mend(amount)
        | Effect::Suffer(_, amount)
        | Effect::Inflict(amount)
        | Effect::Harm(amount)
        | Effect::Experience(amount)
        | Effect::Failure(amount)
        | Effect::MarkSite(amount)
        | Effect::Prompt(Prompt::Suffer(_, Some(amount)))
        | Effect::Asset(
            _,
            AssetEffect::GaugeBy(amount) | AssetEffect::GaugeTo(amount) | AssetEffect::GaugeFull(amount),
        ) => amount,
        _ => 0,
    }
}
