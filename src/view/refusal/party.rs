//! Refusals about sheets and tracks.

use crate::commands::Query;
use crate::i18n::t;
use crate::rules::{Move, Once, PartyRefusal, TrackKind, TrackRefusal, Unusable};
use crate::view::controls::{moves, rolls};
use crate::view::{Button, RenderContext, Reply, Style, escape, quote, setup, start};

pub fn party(cx: &RenderContext<'_>, refusal: &PartyRefusal) -> Reply {
    match *refusal {
        PartyRefusal::NoSheet(player) if player == cx.actor => {
            Reply::refusal(t!(refusal_no_own_sheet_title), t!(refusal_no_own_sheet))
                .row([start::take_a_hero(), setup::make_a_character()])
        }
        PartyRefusal::NoSheet(_) => Reply::refusal(t!(refusal_no_sheet_title), t!(refusal_no_sheet)),
        PartyRefusal::NoSeat => Reply::refusal(t!(refusal_not_in_party_title), t!(refusal_not_in_party)),
        PartyRefusal::HasSheet(player) => Reply::refusal(
            t!(refusal_has_sheet_title),
            t!(refusal_has_sheet, player = escape(&cx.player_name(player)), name = cx.name(player)),
        ),
        PartyRefusal::Blocked(meter, debility) => {
            Reply::refusal(t!(refusal_blocked_title, debility), t!(refusal_blocked, debility, meter))
        }
        PartyRefusal::AlreadyMarked(debility) => {
            Reply::refusal(t!(refusal_already_marked_title), t!(refusal_already_marked, debility))
        }
        PartyRefusal::NotMarked(debility) => {
            Reply::refusal(t!(refusal_not_marked_title), t!(refusal_not_marked, debility))
        }
        PartyRefusal::AboveMaximum(most) => {
            Reply::refusal(t!(refusal_above_maximum_title), t!(refusal_above_maximum, most))
        }
        PartyRefusal::NotEnoughExperience(has) => {
            Reply::refusal(t!(refusal_too_little_experience_title), t!(refusal_too_little_experience, xp = has))
        }
        PartyRefusal::TooFewFailures(ticks) => Reply::refusal(
            t!(refusal_too_few_failures_title),
            [t!(refusal_too_few_failures), cx.track(ticks.get())].join("\n"),
        ),
        PartyRefusal::Unusable(ref name, number, why) => {
            let ability = format!("{} {number}", escape(name));
            let why = match why {
                Unusable::NotMarked => t!(refusal_ability_not_marked, ability),
                Unusable::NotReady => t!(refusal_ability_not_ready, ability),
                Unusable::Spent(Once::Fight) => t!(refusal_ability_used_in_fight, ability),
                Unusable::Spent(Once::Ever) => t!(refusal_ability_used, ability),
                Unusable::Boasted => t!(refusal_ability_boasted, ability),
                Unusable::NotHere(made) => t!(refusal_ability_not_here, ability, name = escape(&cx.move_name(made))),
            };
            let assets = Query::Assets { player: None, asset: None, page: 0 };
            Reply::refusal(t!(refusal_unusable_ability_title), why)
                .row([Button::quiet(t!(refusal_read_assets), assets)])
        }
        PartyRefusal::WhichAbilityToUse(ref name) => {
            Reply::refusal(t!(refusal_which_ability_title), t!(refusal_which_ability, name = escape(name)))
        }
        PartyRefusal::WhichAbility(_) => {
            Reply::refusal(t!(refusal_which_ability_title), t!(refusal_which_ability_to_mark))
        }
        PartyRefusal::WhichCompanion => Reply::refusal(t!(refusal_which_companion_title), t!(refusal_which_companion)),
        PartyRefusal::MisspeltAsset(ref name, _) => {
            Reply::refusal(t!(refusal_unknown_asset_title), t!(refusal_unknown_asset, typed = quote(name)))
        }
        PartyRefusal::NothingToLearn(ref name) => {
            Reply::refusal(t!(refusal_nothing_to_learn_title), t!(refusal_nothing_to_learn, name = escape(name)))
        }
        PartyRefusal::NoBondCounts(made) => Reply::refusal(
            t!(refusal_no_bond_counts_title),
            t!(refusal_no_bond_counts, name = escape(&cx.move_name(made))),
        ),
        PartyRefusal::NamedBonds(named) => {
            Reply::refusal(t!(refusal_named_bonds_title), t!(refusal_named_bonds, count = named))
        }
        PartyRefusal::NoCompanion(ref name) => {
            Reply::refusal(t!(refusal_no_companion_title), t!(refusal_no_companion, name = escape(name)))
        }
        PartyRefusal::NoRarity => Reply::refusal(t!(refusal_no_rarity_title), t!(refusal_no_rarity)),
        PartyRefusal::LacksAugmentedAsset(ref rarity, ref asset) => Reply::refusal(
            t!(refusal_rarity_title),
            t!(refusal_rarity_needs_asset, rarity = escape(rarity), asset = escape(asset)),
        ),
        PartyRefusal::HasRarity(ref asset, ref rarity) => Reply::refusal(
            t!(refusal_rarity_title),
            t!(refusal_has_rarity, rarity = escape(rarity), asset = escape(asset)),
        ),
        PartyRefusal::NoSupply => Reply::refusal(t!(refusal_no_supply_title), t!(refusal_no_supply)),
        PartyRefusal::AidSelf => Reply::refusal(t!(refusal_aid_self_title), t!(refusal_aid_self)),
        PartyRefusal::NobodyToAid => Reply::refusal(t!(refusal_nobody_to_aid_title), t!(refusal_nobody_to_aid)),
        PartyRefusal::AlreadyAided(ally) => {
            Reply::refusal(t!(refusal_already_aided_title), t!(refusal_already_aided, name = cx.name(ally)))
        }
    }
}

pub fn track(cx: &RenderContext<'_>, refusal: &TrackRefusal) -> Reply {
    let make = |made| Button::new(Style::Main, cx.move_name(made), rolls::once(cx, made));
    match *refusal {
        TrackRefusal::None(kind) => {
            let title = kind.map_or_else(
                || t!(refusal_no_track_title),
                |track_kind| t!(refusal_no_track_of_kind_title, track_kind),
            );
            Reply::refusal(title, t!(refusal_no_track))
        }
        TrackRefusal::Which(_) => Reply::refusal(t!(refusal_which_track_title), t!(refusal_which_track)),
        TrackRefusal::NeedsRank(_) => super::rules::missing_options("`rank`".to_owned()),
        TrackRefusal::NeedsPackRank => super::rules::missing_options("`rank`".to_owned()),
        TrackRefusal::NoCountdown => Reply::refusal(t!(refusal_no_countdown_title), t!(refusal_no_countdown)),
        TrackRefusal::PackRank => Reply::refusal(t!(refusal_no_pack_title), t!(refusal_pack_rank)),
        TrackRefusal::NoNewPack => Reply::refusal(t!(refusal_no_pack_title), t!(refusal_no_new_pack)),
        TrackRefusal::WhichVow => Reply::refusal(t!(ask_vow_title), t!(ask_vow)),
        TrackRefusal::QuestRank => {
            Reply::refusal(t!(refusal_quest_rank_title), t!(refusal_quest_rank)).row([moves::begin(TrackKind::Vow)])
        }
        TrackRefusal::SharedAlready => Reply::refusal(t!(refusal_vow_shared_title), t!(refusal_vow_shared)),
        TrackRefusal::NoThreat => Reply::refusal(t!(refusal_no_threat_title), t!(refusal_no_threat)),
        TrackRefusal::WhichThreat => Reply::refusal(t!(refusal_which_threat_title), t!(refusal_which_threat))
            .row([Button::quiet(t!(refusal_show_list), Query::Threats { page: 0 })]),
        TrackRefusal::ThreatHasWon(ref name) => {
            Reply::refusal(t!(refusal_threat_has_won_title), t!(refusal_threat_has_won, name = escape(name)))
        }
        TrackRefusal::NoInitiative => {
            Reply::refusal(t!(refusal_no_initiative_title), t!(refusal_no_initiative)).row([make(Move::Clash)])
        }
        TrackRefusal::TideTurned => Reply::refusal(t!(refusal_tide_turned_title), t!(refusal_tide_turned)),
    }
}
