//! Private questions that are answered by a button: a stat, a rank, the odds, whether to roll now.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::paging::show_site;
use super::rolls::DELVE_APPROACHES;
use super::{assets, moves, paging, rolls};
use crate::commands::{ButtonId, Clarification, Press, Query, Retry, RollPress};
use crate::content::keys;
use crate::i18n::t;
use crate::rules::roll::legal;
use crate::rules::track::vow;
use crate::rules::{
    Approach, Harm, Move, Odds, Outcome, Progress, Rank, Rating, Refusal, Site, Track, TrackKind, Undecided,
};
use crate::values::{Fingerprint, Id, Text};
use crate::view::cards::ability;
use crate::view::narration::roll::outcome_summary;
use crate::view::reply::escape::escape_inline;
use crate::view::{Button, ControlRow, Embed, RenderContext, Reply, Select, Style, escape};

/// The approaches that a move allows, each with its value where that is known.
pub fn approach(cx: &RenderContext<'_>, undecided: &Undecided, retry: Retry) -> Reply {
    let made = undecided.move_id;
    let lead = match undecided.wrong {
        Some(approach) if made.approaches().contains(&approach) => t!(picker_wrong_stat_for_ability, approach),
        Some(approach) => t!(picker_wrong_stat, approach),
        None => String::new(),
    };
    let mut embed = Embed::new(escape(undecided.name.as_deref().unwrap_or(&cx.move_name(made))), lead);
    let mut buttons = Vec::new();
    for &approach in &undecided.approaches {
        let label = match made {
            Move::DelveTheDepths if DELVE_APPROACHES.contains(&approach) => t!(picker_delve_stat, approach),
            _ => t!(picker_stat, approach),
        };
        let label = label + &rating(cx, approach).map(|value| format!(" {value}")).unwrap_or_default();
        buttons.push(Button::new(
            Style::Main,
            label,
            rolls::guarded(cx, made, retry.with(Clarification::Approach(approach))),
        ));
        if let Some(how) = approach_description(made, approach) {
            embed.line(how);
        }
    }
    if let Retry::Roll(roll @ RollPress { made: Move::Strike | Move::Clash, amount: None, .. }) = retry
        && undecided.approaches.contains(&Approach::Iron)
    {
        let unarmed = RollPress { approach: Some(Approach::Iron), amount: Some(Harm::clamped(1)), ..roll };
        buttons.push(Button::quiet(t!(picker_unarmed), rolls::once(cx, unarmed)));
    }
    if made == Move::EscapeTheDepths {
        embed.subtext(t!(picker_escape));
    }
    let (mut entries, mut described) = (Vec::new(), BTreeSet::new());
    for (modifier, wielded) in undecided.abilities.iter().filter_map(|modifier| Some((modifier, modifier.ability()?))) {
        let press = rolls::guarded(cx, made, retry.with(Clarification::Ability(wielded.ability)));
        let (name, label) = (ability::name(wielded), assets::use_label(modifier, &ability::offer(cx, modifier)));
        entries.push(Button::new(Style::Choice, label, press));
        if described.len() < 3 && described.insert(name.clone()) {
            let text = Text::<240>::clipped(&ability::text_of(cx, wielded));
            embed.subtext(t!(picker_ability, name = escape(&name), text = escape_inline(&text)));
        }
    }
    if embed.description.is_empty() {
        embed.line(t!(picker_what_do_you_roll));
    }
    let is_few = buttons.len() + entries.len() <= 7;
    let mut reply = Reply::question(embed).row(buttons);
    if is_few {
        return reply.row(entries);
    }
    reply.rows.extend(paging::menus(&t!(picker_or_use_an_ability), &entries));
    reply
}

/// A question with a button for each answer, or menus where there are many.
pub fn one_of(question: Embed, answers: Vec<Button>) -> Reply {
    const MOST_BUTTONS: usize = 8;
    if answers.len() <= MOST_BUTTONS {
        return Reply::question(question).row(answers);
    }
    Reply { rows: paging::menus(&t!(picker_pick_one), &answers), ..Reply::question(question) }
}

fn rating(cx: &RenderContext<'_>, approach: Approach) -> Option<Rating> {
    if approach == Approach::Supply {
        return Some(cx.game.supply);
    }
    let player = cx.game.players.get(&cx.actor)?;
    player.character.as_ref().map_or(player.stats.get(&approach).copied(), |sheet| sheet.rating(approach))
}

/// For a new track, or else a new site.
pub fn ranks(cx: &RenderContext<'_>, kind: Option<TrackKind>) -> Reply {
    ranks_for(cx, kind, |rank| {
        kind.map_or(Press::Discover(rank).since(cx.serial), |kind| Query::TrackForm(kind, rank).into())
    })
}

pub fn ranks_for(cx: &RenderContext<'_>, kind: Option<TrackKind>, press: impl Fn(Rank) -> ButtonId) -> Reply {
    let title = kind.map_or_else(|| t!(picker_site_rank), |track_kind| t!(picker_track_rank, track_kind));
    let mut embed = Embed::new(title, "");
    let mut buttons = Vec::new();
    let is_vow = kind == Some(TrackKind::Vow);
    if is_vow && vow::is_last_chance(cx.game, cx.actor) {
        embed.line(t!(refusal_quest_rank));
    }
    for &rank in if is_vow { vow::ranks(cx.game, cx.actor) } else { Rank::VARIANTS } {
        embed.line(t!(rank_pace, rank, kind = kind.map_or("site".to_owned(), |kind| kind.to_string())));
        buttons.push(Button::new(Style::Main, t!(rank_label, rank), press(rank)));
    }
    Reply::question(embed).row(buttons)
}

pub fn oracle_odds() -> Reply {
    let button = |&odds: &Odds| Button::new(Style::Main, t!(odds_label, odds), Query::QuestionForm(odds));
    Reply::private(Embed::new(t!(control_ask_the_oracle), t!(picker_how_likely))).row(Odds::VARIANTS.iter().map(button))
}

/// The chances of Locate Your Objective, before it is rolled.
pub fn site_odds(cx: &RenderContext<'_>, site: &Site) -> Reply {
    let embed = Embed::new(t!(picker_locate_title), odds(cx, Move::LocateYourObjective, site.progress));
    let roll = Button::new(Style::Main, t!(picker_locate), rolls::once(cx, Move::LocateYourObjective));
    Reply::question(embed).row([roll, show_site()])
}

pub fn track_odds(cx: &RenderContext<'_>, id: Id, track: &Track) -> Reply {
    let made = track.kind().resolved_by();
    let mut embed =
        Embed::new(t!(picker_roll_now, name = escape(&cx.move_name(made))), format!("**{}**", escape(&track.name)));
    if made == Move::EndTheFight {
        let has_one = cx.game.players.get(&cx.actor).is_some_and(|player| player.last_outcome == Some(Outcome::Strong));
        embed.line(t!(picker_needs_strong_hit, has_one));
    }
    embed.line(odds(cx, made, track.progress));
    if made == Move::FulfillYourVow {
        let strong = track.progress.rank.level();
        embed.line(t!(picker_vow_experience, strong, weak = strong - 1));
    }
    let press = rolls::once(cx, RollPress { track: Some(id), ..made.into() });
    Reply::question(embed).row([Button::new(Style::Main, t!(picker_roll), press), paging::show_track(id, track)])
}

fn odds(cx: &RenderContext<'_>, made: Move, progress: Progress) -> String {
    let boxes = progress.boxes();
    let chances = [Outcome::Strong, Outcome::Weak, Outcome::Miss].map(|outcome| {
        t!(picker_chance, percent = outcome.chance(boxes), outcome, meaning = outcome_summary(made, outcome))
    });
    [cx.track(progress.ticks.get()), t!(picker_progress_score, boxes), chances.join("\n")].join("\n")
}

/// Every move that the actor could make now, and the common oracles, in three menus. Homebrew moves have a fourth.
pub fn all_moves(cx: &RenderContext<'_>) -> Reply {
    let (mut adventure, mut quests): (Vec<Button>, Vec<Button>) = (Vec::new(), Vec::new());
    for made in Move::all().filter(|&made| legal::may_make(cx.game, cx.actor, made, None)) {
        let list = if (Move::FaceDanger..=Move::FaceASetback).contains(&made) { &mut adventure } else { &mut quests };
        match made {
            Move::DiscoverASite => list.push(moves::discover(cx)),
            Move::AskTheOracle => {}
            _ => list.push(rolls::button(cx, Style::Quiet, made)),
        }
    }
    let oracle = |label, key| Button::quiet(label, Query::Oracle(Fingerprint::of(key)));
    let others = [
        Button::quiet(t!(control_ask_the_oracle), Query::OracleOdds),
        oracle(t!(picker_action_theme), keys::ACTION_AND_THEME),
        oracle(t!(picker_aspect_focus), keys::ASPECT_AND_FOCUS),
        oracle(t!(picker_a_character), keys::CHARACTER),
        oracle(t!(picker_an_ironlander_name), keys::IRONLANDER),
        oracle(t!(picker_a_settlement), keys::SETTLEMENT),
        oracle(t!(picker_a_threat), keys::WHOLE_THREAT),
        moves::begin(TrackKind::Vow),
        moves::begin(TrackKind::Journey),
        moves::begin(TrackKind::Fight),
        moves::begin(TrackKind::Scene),
        Button::quiet(t!(control_tracks), Query::Tracks { page: 0 }),
        Button::quiet(t!(picker_the_party), Query::Party { page: 0 }),
        Button::quiet(t!(picker_the_journal), Query::Journal(None)),
        Button::quiet(t!(picker_the_sites), Query::Sites { page: 0 }),
    ];
    let denizen = Button::quiet(t!(picker_roll_a_denizen), Press::RollDenizen.since(cx.serial));
    let abilities = Button::quiet(t!(control_abilities), Query::Abilities { page: 0 });
    let has_abilities = !moves::abilities(cx, cx.actor).is_empty();
    let others =
        others.into_iter().chain(denizen.when(cx.game.site.is_some())).chain(abilities.when(has_abilities)).collect();
    let menus =
        [(t!(picker_adventure_moves), adventure), (t!(picker_quest_moves), quests), (t!(picker_oracles), others)];
    let mut homebrew = pack_move_entries(cx);
    if homebrew.len() > paging::MOST_ENTRIES {
        homebrew.truncate(paging::MOST_ENTRIES - 1);
        homebrew.push(Button::quiet(t!(control_more_choices), Query::PackMoves { page: 0 }));
    }
    let homebrew = (!homebrew.is_empty()).then(|| (t!(picker_pack_moves_menu), homebrew));
    let rows =
        menus.into_iter().chain(homebrew).map(|(prompt, entries)| ControlRow::Select(Select { prompt, entries }));
    Reply { rows: rows.collect(), ..Reply::question(Embed::new(t!(picker_all_moves), "")) }
}

pub fn pack_moves(cx: &RenderContext<'_>, page: usize) -> Reply {
    paging::paged_menu(Embed::new(t!(picker_pack_moves), ""), &pack_move_entries(cx), page, Query::PackMoves { page })
}

/// A move that has no roll is shown.
fn pack_move_entries(cx: &RenderContext<'_>) -> Vec<Button> {
    let mut entries = Vec::new();
    for (key, text) in cx.library.pack_moves() {
        let label = Text::<80>::clipped(&text.name).to_string();
        if text.stats.is_empty() {
            entries.push(Button::quiet(label, Query::rules(&format!("move:{key}"))));
        } else if cx.game.player_is_free(cx.actor).is_ok() {
            entries.push(Button::quiet(label, Press::PackMove(Fingerprint::of(key)).since(cx.serial)));
        }
    }
    entries
}

/// The actor's rituals, and the abilities that they use outside a move.
pub fn abilities(cx: &RenderContext<'_>, page: usize) -> Result<Reply, Refusal> {
    cx.game.player_is_free(cx.actor)?;
    let entries = assets::of_sheet(cx, cx.actor);
    let text = if entries.is_empty() { t!(picker_no_abilities) } else { String::new() };
    Ok(paging::paged_menu(Embed::new(t!(picker_abilities), text), &entries, page, Query::Abilities { page }))
}

/// A line that says when a move is rolled with this stat.
fn approach_description(made: Move, approach: Approach) -> Option<String> {
    Some(match (made, approach) {
        (Move::ActionRoll | Move::DelveTheDepths, _) => return None,
        (Move::Strike | Move::Clash | Move::Battle, Approach::Edge) => t!(approach_strike_edge),
        (Move::Strike | Move::Clash | Move::Battle, Approach::Iron) => t!(approach_strike_iron),
        (Move::EnterTheFray, Approach::Heart) => t!(approach_enter_the_fray_heart),
        (Move::EnterTheFray, Approach::Shadow) => t!(approach_enter_the_fray_shadow),
        (Move::EnterTheFray, Approach::Wits) => t!(approach_enter_the_fray_wits),
        (Move::Compel, Approach::Heart) => t!(approach_compel_heart),
        (Move::Compel, Approach::Iron) => t!(approach_compel_iron),
        (Move::Compel, Approach::Shadow) => t!(approach_compel_shadow),
        (Move::Heal, Approach::Wits) => t!(approach_heal_wits),
        (Move::Heal, Approach::Iron) => t!(approach_heal_iron),
        (Move::EscapeTheDepths, Approach::Edge) => t!(approach_escape_edge),
        (Move::EscapeTheDepths, Approach::Heart) => t!(approach_escape_heart),
        (Move::EscapeTheDepths, Approach::Iron) => t!(approach_escape_iron),
        (Move::EscapeTheDepths, Approach::Shadow) => t!(approach_escape_shadow),
        (Move::EscapeTheDepths, Approach::Wits) => t!(approach_escape_wits),
        (_, Approach::Edge) => t!(approach_any_move_edge),
        (_, Approach::Heart) => t!(approach_any_move_heart),
        (_, Approach::Iron) => t!(approach_any_move_iron),
        (_, Approach::Shadow) => t!(approach_any_move_shadow),
        (_, Approach::Wits) => t!(approach_any_move_wits),
        _ => return None,
    })
}
