//! Tells what happened to the players and their sheets.

use super::events::Narrator;
use crate::i18n::{all_of, t};
use crate::rules::party::failure;
use crate::rules::setup::stats;
use crate::rules::{AbilityUse, Approach, Asset, AssetEffect, Character, Limit, Meter, PartyEvent, RarityShows, Ticks};
use crate::values::Text;
use crate::view::cards::description;
use crate::view::cards::{ability, asset};
use crate::view::{RenderContext, escape, phrases};

pub fn tell(narrator: &mut Narrator<'_>, event: &PartyEvent) {
    let cx = narrator.cx;
    let untitled = |line| (String::new(), line);
    let (title, line) = match *event {
        PartyEvent::Joined => {
            narrator.say(t!(result_joined_title), t!(result_joined));
            if cx.game.character(cx.actor).is_some_and(|sheet| !stats::are_usual(&sheet.stats)) {
                narrator.embed.subtext(t!(setup_unusual_stats));
            }
            return;
        }
        PartyEvent::Edited(ref before) => {
            let changes = cx.game.character(cx.actor).map(|after| differences(before, after)).unwrap_or_default();
            (t!(result_sheet_edited), if changes.is_empty() { t!(result_unchanged) } else { changes.join(" · ") })
        }
        PartyEvent::Deleted(ref name) => (t!(result_deleted_title), t!(result_deleted, name = escape(name))),
        PartyEvent::Removed(ref player, None) => {
            (t!(result_removed_title), t!(result_removed, player = escape(player)))
        }
        PartyEvent::Removed(ref player, Some(ref name)) => {
            (t!(result_removed_title), t!(result_removed_both, player = escape(player), name = escape(name)))
        }
        PartyEvent::Given { to } => {
            (t!(result_given_title), t!(result_given, player = escape(&cx.player_name(to)), name = cx.name(to)))
        }
        PartyEvent::Meter { player, meter, before, after, asked } => {
            let (name, own) = (cx.name(player), player == narrator.subject || meter == Meter::Supply);
            let (changed, capped) = (before != after, after - before < asked);
            let line = t!(result_meter, name, own, meter, changed, before, after, capped);
            (t!(result_meter_title, meter, change = format!("{asked:+}")), line)
        }
        PartyEvent::WriteDown { player, meter, change } => {
            let change = format!("{change:+}");
            (t!(result_on_paper), t!(result_write_down, name = cx.name(player), change, meter))
        }
        PartyEvent::Marked(player, debility) => {
            (t!(result_marked_title), t!(result_marked, name = cx.name(player), debility))
        }
        PartyEvent::Cleared(player, debility) => {
            (t!(result_cleared_title), t!(result_cleared, name = cx.name(player), debility))
        }
        PartyEvent::Bond { ref name, ticks, change } => {
            let (named, bond, gained) = (name.is_some(), name.as_deref().map(escape).unwrap_or_default(), change > 0);
            let line = match ticks {
                Some((before, after)) if named && change >= 0 && before == after && after.get() < Ticks::MAX => {
                    t!(result_bond_known, bond, after)
                }
                Some((before, after)) => t!(result_bonds, named, bond, changed = before != after, before, after),
                None => t!(result_bonds_on_paper, name = cx.name(cx.actor), named, bond, gained),
            };
            (t!(result_bond_title, gained), line)
        }
        PartyEvent::Asset { ref before, ref after } => {
            return asset_changed(narrator, before.as_deref(), after.as_deref());
        }
        PartyEvent::Used(ref wielded) => return ability_used(narrator, wielded),
        PartyEvent::AbilitiesOffered => return narrator.embed.subtext(t!(result_abilities_offered)),
        PartyEvent::SheetMomentumUsed => return narrator.embed.footnote(t!(result_sheet_momentum_used)),
        // The status panel shows a bonus until it is used.
        PartyEvent::BonusGained { .. } => return,
        PartyEvent::ResetOnPaper(player) => untitled(t!(result_reset_on_paper, name = cx.name(player))),
        PartyEvent::Blocked { player, meter, by } => {
            untitled(t!(result_blocked, name = cx.name(player), debility = by, meter))
        }
        PartyEvent::OutOfSupply { unpaid } if cx.game.players.values().any(|player| player.character.is_none()) => {
            untitled(t!(result_out_of_supply_on_paper, unpaid))
        }
        PartyEvent::OutOfSupply { .. } => untitled(t!(result_out_of_supply)),
        PartyEvent::BondsFull(None) => untitled(t!(result_bonds_full)),
        PartyEvent::BondsFull(Some(ref name)) => untitled(t!(result_bonds_full_named, name = escape(name))),
        PartyEvent::DebtsFull(player, made) => {
            untitled(t!(result_debts_full, name = cx.name(player), made, limit = Limit::Debts.most()))
        }
        PartyEvent::VowRewardsFull => untitled(t!(result_vow_rewards_full, limit = Limit::Assets.most())),
        PartyEvent::Stat { stat, before, after } => untitled(t!(result_stat, approach = stat, before, after)),
        PartyEvent::Gauge { ref name, ref meter, before, after, .. } => {
            let (name, meter) = (escape(name), escape(meter));
            untitled(t!(result_asset_meter, name, meter, changed = before != after, before, after))
        }
        PartyEvent::AssetAffected(ref name, ref effect) => untitled(match effect {
            AssetEffect::Boon(tag) => t!(result_boon_gained, name = escape(name), boon = boon(cx, name, tag)),
            AssetEffect::Soon(tag) => t!(result_boon_for_next_move, name = escape(name), boon = boon(cx, name, tag)),
            AssetEffect::Lose(_) => t!(result_boon_spent, name = escape(name)),
            AssetEffect::Burden => t!(result_asset_is_debility, name = escape(name)),
            AssetEffect::Unburden => t!(result_asset_is_no_debility, name = escape(name)),
            _ => return,
        }),
        PartyEvent::CompanionOnPaper(health) => {
            untitled(t!(result_companion_on_paper, name = cx.name(cx.actor), change = format!("{health:+}")))
        }
        PartyEvent::CompanionDown(ref name) => untitled(t!(result_companion_down, name = escape(name))),
        PartyEvent::CompanionDead(ref name) => untitled(t!(result_companion_dead, name = escape(name))),
        PartyEvent::Perished(_, ref name) => untitled(t!(result_perished, name = escape(name))),
        PartyEvent::Aiding(ally) => untitled(t!(
            result_aiding,
            name = cx.name(cx.actor),
            ally = cx.name(ally),
            leads = cx.game.leader == Some(ally)
        )),
        PartyEvent::Failure { player, before, after } => {
            let (own, may_learn) = (player == narrator.subject, failure::may_learn(cx.game, player).is_ok());
            untitled(t!(result_failure, name = cx.name(player), own, before, ticks = after, may_learn))
        }
        PartyEvent::Rarity(RarityShows::Plainly) => untitled(t!(result_rarity_full_power)),
        PartyEvent::Rarity(RarityShows::Subtly) => untitled(t!(result_rarity_subtle)),
        PartyEvent::Rarity(RarityShows::Backfires) => untitled(t!(result_rarity_backfires)),
    };
    narrator.say(title, line);
}

/// What players call a boon of the asset with this name.
fn boon(cx: &RenderContext<'_>, asset: &str, tag: &str) -> String {
    let held = cx.game.sheets().flat_map(|(_, sheet)| &sheet.assets).find(|held| *held.name == *asset);
    escape(held.map_or(tag, |held| ability::boon(cx.library, held, tag)))
}

fn asset_changed(narrator: &mut Narrator<'_>, before: Option<&Asset>, after: Option<&Asset>) {
    let title = match (before, after) {
        (None, _) => t!(result_asset_added),
        (_, None) => t!(result_asset_removed),
        _ => t!(result_asset_changed),
    };
    let states: Vec<String> =
        before.into_iter().chain(after).map(|held| asset::with_state(narrator.cx, held)).collect();
    narrator.say(title, states.join(" → "));
    if let Some(after) = after {
        asset::explain(narrator.cx, &mut narrator.embed, before, after);
    }
}

/// Names the ability once: in the title if there is none yet, or else in a line of small text.
fn ability_used(narrator: &mut Narrator<'_>, wielded: &AbilityUse) {
    let name = ability::name(wielded);
    let is_new = narrator.named_abilities.insert(name.clone());
    if narrator.embed.title.is_empty() {
        narrator.title(t!(control_use_ability, name = escape(&name)));
    } else if is_new {
        let ability = Text::<60>::clipped(&phrases::with_detail(name, ability::when(narrator.cx, wielded)));
        narrator.embed.subtext(t!(result_with_ability, ability = escape(&ability)));
    }
}

/// Each value that differs between two states of a sheet: `Health 5 → 3`.
pub fn differences(before: &Character, after: &Character) -> Vec<String> {
    let facts = |sheet: &Character| {
        let stats = Approach::STATS
            .map(|approach| (t!(approach_label, approach), sheet.rating(approach).unwrap_or_default().to_string()));
        let debilities = all_of(sheet.debilities.iter().map(|debility| t!(debility_word, debility)));
        stats.into_iter().chain([
            (t!(result_label_name), escape(&sheet.name)),
            (t!(meter_label, meter = Meter::Momentum), sheet.momentum.to_string()),
            (t!(result_label_momentum_maximum), sheet.highest_momentum().to_string()),
            (t!(result_label_momentum_reset), sheet.reset().to_string()),
            (t!(meter_label, meter = Meter::Health), sheet.health.to_string()),
            (t!(meter_label, meter = Meter::Spirit), sheet.spirit.to_string()),
            (t!(meter_label, meter = Meter::Xp), sheet.xp.to_string()),
            (t!(result_label_bonds), sheet.bonds.to_string()),
            (t!(result_label_failure), sheet.failure.to_string()),
            (t!(result_label_debilities), if debilities.is_empty() { t!(result_no_debilities) } else { debilities }),
        ])
    };
    let changed = facts(before).zip(facts(after)).filter(|(before, after)| before != after);
    let changed = changed.map(|((label, before), (_, after))| format!("{label} {before} → **{after}**"));
    changed.chain(description::differences(before, after)).collect()
}
