//! The commands for moves other than a site's, and for vows, fights and journeys.

use super::commands;
use super::rolls::{ActionRoll, ProgressRoll, StatRoll, request};
use super::site::Marks;
use crate::commands::intent::{GameChange, ParsedInput, change, show, site, track};
use crate::commands::option::{Options, TypedDice, choices, lookup};
use crate::commands::{InputError, Misuse, NameResolver, Query};
use crate::content::Library;
use crate::rules::track::scene;
use crate::rules::{
    Ally, Approach, Boxes, Countdown, Harm, Initiative, Move, PackSize, Person, Rank, Rating, Rerolled, RollRequest,
    SiteAction, SitePlan, Ticks, TrackAction, TrackEdit, TrackKind,
};
use crate::search;
use crate::values::{Key, Name, slug};

commands! {
    "move", cmd_move, AnyMove {
        typed as "move": lookup::Move = opt_move_move,
        approach: Option<Approach> = opt_approach,
        roll: StatRoll,
        track: Option<lookup::Track> = opt_track,
        ally: Option<Person> = opt_move_ally,
        harm: Option<Harm> = opt_move_harm,
        progress: Option<Boxes> = opt_move_progress,
        bond: Option<lookup::BondClaim> = opt_move_bond,
        companion: Option<lookup::Companion> = opt_companion,
        name: Option<lookup::Foe> = opt_move_name,
        rank: Option<Rank> = opt_move_rank,
        pack: Option<PackSize> = opt_move_pack,
        scene: Option<bool> = opt_move_scene,
    } => |options, names| options.handle(names)?;

    "roll", cmd_roll, Roll {
        approach: Option<Approach> = opt_roll_approach,
        roll: StatRoll,
    } => |options, names| options.roll.make(request(Move::ActionRoll, options.approach), names)?;

    "aid-ally", cmd_aid_ally, AidAlly {
        approach: AidApproach = opt_aid_ally_approach,
        ally: Option<Person> = opt_aid_ally_ally,
        stat: Option<Rating> = opt_stat,
        roll: ActionRoll,
    } => |AidAlly { approach, ally, stat, roll }, names| {
        let ally = Some(ally.map_or(Ally::Leader, Ally::Named));
        roll.make(RollRequest { ally, stat, ..request(Move::AidYourAlly, Some(approach.0)) }, names)?
    };

    "check-gear", cmd_check_gear, CheckGear { roll: ActionRoll }
        => |options, names| options.roll.make(RollRequest::new(Move::CheckYourGear), names)?;

    "suffer", cmd_suffer, Suffer {
        kind: SufferMove = opt_suffer_kind,
        amount: Harm = opt_suffer_amount,
        stat: Option<Rating> = opt_suffer_stat,
        roll: ActionRoll,
        companion: Option<lookup::Companion> = opt_companion,
    } => |Suffer { kind, amount, stat, roll, companion }, names| {
        let asset = companion.map(|typed| names.own_asset(&typed)).transpose()?;
        roll.make(RollRequest { amount: Some(amount), stat, asset, ..RollRequest::new(kind.0) }, names)?
    };

    "reroll", cmd_reroll, Reroll {
        which: Rerolled = opt_reroll_which,
        dice: Option<TypedDice> = opt_reroll_dice,
        second: Option<bool> = opt_reroll_second,
    } => |Reroll { which, dice, second }, _| {
        change(GameChange::Reroll { which, nth: (second == Some(true)).then_some(1) }).with_dice(dice)
    };

    "track create", cmd_track_create, TrackCreate {
        kind: TrackKind = opt_track_create_kind,
        rank: Rank = opt_track_create_rank,
        name: lookup::Foe = opt_track_create_name,
    } => |options, _| track(TrackAction::Create(options.kind, options.rank, options.name.0));

    "track mark", cmd_track_mark, TrackMark {
        track: Option<lookup::Track> = opt_track,
        times: Option<Marks> = opt_track_mark_times,
    } => |options, names| {
        track(TrackAction::Mark(names.track(None, options.track.as_deref())?, options.times.map_or(1, Marks::get)))
    };

    "track roll", cmd_track_roll, TrackRoll {
        track: Option<lookup::Track> = opt_track,
        roll: ProgressRoll,
    } => |TrackRoll { track: typed, roll }, names| {
        let id = names.track(None, typed.as_deref())?;
        if roll.abilities.is_none() && roll.story.is_none() {
            track(TrackAction::Roll(id)).with_dice(roll.dice)
        } else {
            let made = names.game.track(None, id)?.1.kind().resolved_by();
            roll.make(RollRequest { track: id, ..RollRequest::new(made) }, names)?
        }
    };

    "track list", cmd_track_list, TrackList {
        track: Option<lookup::Track> = opt_track_list_track,
    } => |options, names| {
        show(names.track(None, options.track.as_deref())?.map_or(Query::Tracks { page: 0 }, Query::Track))
    };

    "track edit", cmd_track_edit, EditTrack {
        track: Option<lookup::Track> = opt_track,
        name: Option<Name> = opt_track_edit_name,
        rank: Option<Rank> = opt_track_edit_rank,
        ticks: Option<Ticks> = opt_track_edit_ticks,
        initiative: Option<bool> = opt_track_edit_initiative,
        countdown: Option<Countdown> = opt_track_edit_countdown,
    } => |options, names| {
        let EditTrack { track: typed, name, rank, ticks, initiative, countdown } = options.require_any()?;
        let initiative = initiative.map(|has| if has { Initiative::Held } else { Initiative::Lost });
        let id = names.track(None, typed.as_deref())?;
        track(TrackAction::Edit(id, TrackEdit { name, rank, ticks, initiative, countdown }))
    };

    "track end", cmd_track_end, TrackEnd {
        track: Option<lookup::Track> = opt_track,
    } => |options, names| track(TrackAction::End(names.track(None, options.track.as_deref())?));
}

impl AnyMove {
    /// A built-in move's exact name wins. Next come the move of an asset, a pack's move, and a near miss.
    fn handle(self, names: &NameResolver<'_>) -> Result<ParsedInput, InputError> {
        let typed = &*self.typed;
        let translated = translated_moves(names.library);
        let by_name = translated.iter().find(|(_, name)| search::has_name(name, typed)).map(|&(made, _)| made);
        let is_exact = by_name.is_some() || Move::all().any(|made| made.key() == slug(typed));
        if let Some(asset) = names.own_move(typed).filter(|_| !is_exact) {
            return self.make(RollRequest { asset: Some(asset), ..RollRequest::new(Move::Own) }, names);
        }
        let found = by_name.or_else(|| find_move(typed, translated));
        let in_part =
            || search::named(typed, names.library.pack_moves(), |(_, text)| &text.name).filter(|_| found.is_none());
        if let Some((key, text)) = names.pack_move(typed).or_else(in_part).filter(|_| !is_exact) {
            if text.stats.is_empty() {
                return Ok(show(Query::rules(&format!("move:{key}"))));
            }
            return self.make(RollRequest { pack_move: Some(Key::clipped(key)), ..RollRequest::new(Move::Own) }, names);
        }
        Ok(match (found.ok_or_else(|| Misuse::UnknownMove(typed.to_owned()))?, self.rank) {
            (Move::AskTheOracle, _) => show(Query::OracleOdds),
            (Move::DiscoverASite, None) => show(Query::Ranks(None)),
            (Move::DiscoverASite, Some(rank)) => {
                let plan = SitePlan { name: self.name.map(|name| name.0), ..SitePlan::default() };
                site(SiteAction::Discover(rank, plan)).with_dice(self.roll.rest.rest.dice)
            }
            (made, _) => self.make(RollRequest::new(made), names)?,
        })
    }

    fn make(self, request: RollRequest, names: &NameResolver<'_>) -> Result<ParsedInput, InputError> {
        let (track, threat) = match (request.move_id, request.move_id.rule().track.kind()) {
            // `/move` has no option for a threat, so `track` names it.
            (Move::AdvanceAThreat, _) => (None, names.threat(self.track.as_deref())?),
            (made, None) if scene::is_played_with(made) => (names.track(None, self.track.as_deref())?, None),
            (_, None) => (None, None),
            (_, kind) => (names.track(kind, self.track.as_deref())?, None),
        };
        let companion = self.companion.map(|typed| names.own_asset(&typed)).transpose()?;
        let request = RollRequest {
            approach: self.approach,
            track,
            threat,
            ally: self.ally.map(Ally::Named),
            amount: self.harm,
            progress: self.progress,
            bond: self.bond.and_then(|typed| names.bond(&typed)),
            asset: request.asset.or(companion),
            name: self.name.map(|name| name.0),
            pack: self.pack,
            outside_scene: self.scene == Some(false),
            rank: self.rank,
            ..request
        };
        Ok(self.roll.make(request, names)?)
    }
}

/// Each move with its name, if that is not English.
fn translated_moves(library: Library<'_>) -> Vec<(Move, String)> {
    let moves = Move::all().filter(|_| library.english().is_some());
    moves.filter_map(|made| Some((made, library.move_text(made.key())?.name.clone()))).collect()
}

/// Accepts part of a name or a typo, so long as it can mean only one move.
fn find_move(typed: &str, translated: Vec<(Move, String)>) -> Option<Move> {
    // Reveal a Danger (alternate version) is the one move whose name is not its key.
    let key = slug(typed).replace("alternate_version", "alt");
    let english = Move::all().map(|made| (made, made.key().to_owned())).collect();
    let only_near = |typed: &str, moves: Vec<(Move, String)>| {
        let near = search::ranked(typed, moves, |(_, name)| name.clone());
        let only = near.first().filter(|_| near.len() == 1).map(|&(made, _)| made);
        only.or_else(|| search::named(typed, near, |(_, name)| name).map(|(made, _)| made))
    };
    Move::all()
        .find(|made| made.key() == key)
        .or_else(|| only_near(typed, translated))
        .or_else(|| only_near(&key, english))
}

choices!(Approach {
    "edge": value_approach_edge => Self::Edge,
    "heart": value_approach_heart => Self::Heart,
    "iron": value_approach_iron => Self::Iron,
    "shadow": value_approach_shadow => Self::Shadow,
    "wits": value_approach_wits => Self::Wits,
    "health": value_approach_health => Self::Health,
    "spirit": value_approach_spirit => Self::Spirit,
    "supply": value_approach_supply => Self::Supply,
});

pub struct AidApproach(Approach);

choices!(AidApproach {
    "edge": value_approach_edge => Self(Approach::Edge),
    "heart": value_approach_heart => Self(Approach::Heart),
    "iron": value_approach_iron => Self(Approach::Iron),
    "shadow": value_approach_shadow => Self(Approach::Shadow),
    "wits": value_approach_wits => Self(Approach::Wits),
});

pub struct SufferMove(Move);

choices!(SufferMove {
    "harm": value_suffer_harm => Self(Move::EndureHarm),
    "stress": value_suffer_stress => Self(Move::EndureStress),
    "companion": value_suffer_companion => Self(Move::CompanionEndureHarm),
});

choices!(Rerolled {
    "action": value_reroll_action => Self::Action,
    "first": value_reroll_first => Self::First,
    "second": value_reroll_second => Self::Second,
    "challenge": value_reroll_challenge => Self::Challenge,
    "action-first": value_reroll_action_first => Self::ActionFirst,
    "action-second": value_reroll_action_second => Self::ActionSecond,
    "all": value_reroll_all => Self::All,
});

choices!(TrackKind {
    "vow": value_track_vow => Self::Vow,
    "fight": value_track_fight => Self::Fight,
    "journey": value_track_journey => Self::Journey,
    "scene": value_track_scene => Self::Scene,
});

choices!(PackSize {
    "small": value_pack_small => Self::Small,
    "large": value_pack_large => Self::Large,
});
