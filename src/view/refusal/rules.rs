//! The reply to each [`Refusal`] of the rules.

use super::{misuse, needed, party};
use crate::commands::Query;
use crate::i18n::{one_of, t};
use crate::rules::journal::words::{MOST_CHARACTERS, MOST_PASSAGES};
use crate::rules::{Listing, RedoRefusal, Refusal, StaleReason, Switch};
use crate::values::PlayerId;
use crate::view::cards::optional;
use crate::view::controls::moves;
use crate::view::controls::paging::{show_site, take_lead};
use crate::view::result::shown;
use crate::view::{Button, RenderContext, Reply, escape, phrases, quote, setup, start};

pub fn not_leader(cx: &RenderContext<'_>, leader: PlayerId) -> Reply {
    Reply::refusal(t!(refusal_not_leader_title), t!(refusal_not_leader, name = cx.name(leader)))
}

pub fn refused(cx: &RenderContext<'_>, refusal: &Refusal) -> Reply {
    let finds_nothing = match refusal {
        Refusal::Unlisted(listing, _) => !matches!(listing, Listing::Table | Listing::Topic | Listing::Pack),
        Refusal::NoSite | Refusal::NothingToMap | Refusal::NothingToUndo | Refusal::NothingToRedo => true,
        Refusal::Stale(_) | Refusal::Party(_) | Refusal::Track(_) | Refusal::Redo(_) => true,
        _ => false,
    };
    if finds_nothing { start::offer_if_unplayed(cx, explain(cx, refusal)) } else { explain(cx, refusal) }
}

fn explain(cx: &RenderContext<'_>, refusal: &Refusal) -> Reply {
    let name = |player: &PlayerId| cx.name(*player);
    let sites = || Button::quiet(t!(refusal_list_sites), Query::Sites { page: 0 });
    match refusal {
        Refusal::NoSite => shown::no_site().row([moves::discover(cx), sites()]),
        Refusal::NotLeader(leader) => not_leader(cx, *leader).row([take_lead()]),
        Refusal::Waiting { owner, choice } => {
            let open = cx.game.players.get(owner).and_then(|player| player.choices.get(choice));
            let is_anothers = *owner != cx.actor && open.is_some_and(|open| open.question.leader_may_settle());
            let may_lead = is_anothers && cx.game.leader != Some(cx.actor);
            let why = match (is_anothers, may_lead) {
                (false, _) => t!(refusal_waiting),
                (true, true) => t!(refusal_waiting_for_leader, name = name(owner)),
                (true, false) => t!(refusal_waiting_as_leader, name = name(owner)),
            };
            shown::with_choice(cx, Reply::refusal(t!(refusal_waiting_title), why), Some(*choice))
                .row([take_lead().when(may_lead)])
        }
        Refusal::AnswerGone { choice, .. } => shown::with_choice(
            cx,
            Reply::refusal(t!(refusal_answer_gone_title), t!(refusal_answer_gone)),
            Some(*choice),
        ),
        Refusal::NotYourChoice { owner, leader_may } => {
            let why = t!(refusal_not_your_choice, name = name(owner), leader_may);
            Reply::refusal(t!(refusal_not_your_choice_title), why).row([take_lead().when(*leader_may)])
        }
        Refusal::NotYourButton(owner) => {
            Reply::refusal(t!(refusal_not_your_button_title), t!(refusal_not_your_button, name = name(owner)))
        }
        Refusal::NotYourMomentum(owner) => {
            Reply::refusal(t!(refusal_not_your_momentum_title), t!(refusal_not_your_momentum, name = name(owner)))
        }
        Refusal::Stale(gone) => stale(cx, *gone),
        Refusal::Dice(error) => misuse::dice(error),
        Refusal::Party(refusal) => party::party(cx, refusal),
        Refusal::Track(refusal) => party::track(cx, refusal),
        Refusal::Redo(refusal) => redo(cx, *refusal),
        Refusal::Needs(needed) => missing_options(format!("`{}`", needed::option(*needed))),
        Refusal::WhichTarget(made, _) => Reply::refusal(t!(refusal_which_track_title), t!(ask_target, made)),
        Refusal::Undecided(_) => missing_options("`approach`".to_owned()),
        Refusal::RuleIsOff(rule) => {
            let why = t!(refusal_rule_is_off, rule = optional::describe(*rule).0);
            Reply::refusal(t!(refusal_rule_is_off_title), why).row([optional::switch(*rule, Switch::On)])
        }
        Refusal::SameCardTwice(name) => {
            Reply::refusal(t!(refusal_same_card_title), t!(refusal_same_card, name = escape(name)))
        }
        Refusal::NothingToMap => Reply::refusal(t!(refusal_nothing_to_map_title), t!(refusal_nothing_to_map)),
        Refusal::UnknownCard(card_kind, typed) => {
            let known =
                one_of(phrases::at_most(24, cx.library.cards(*card_kind).iter().map(|card| escape(&card.name))));
            let why = t!(refusal_unknown_card, card_kind, typed = quote(typed), known);
            Reply::refusal(t!(refusal_unknown_card_title, card_kind), why)
        }
        Refusal::Unlisted(listing, typed) => unlisted(cx, *listing, typed),
        Refusal::AlreadyThere(site) => {
            Reply::refusal(t!(refusal_already_there_title), t!(refusal_already_there, name = escape(site)))
                .row([show_site()])
        }
        Refusal::NameTaken(listing, name) => {
            Reply::refusal(t!(refusal_name_taken_title), t!(refusal_name_taken, listing, name = escape(name)))
        }
        Refusal::Remembered(id, name) => crate::view::controls::remember::already(*id, name),
        Refusal::AlreadyFound => Reply::refusal(t!(refusal_already_found_title), t!(refusal_already_found)),
        Refusal::Limit(limit) => Reply::refusal(t!(refusal_limit_title), t!(refusal_limit, limit, most = limit.most())),
        Refusal::NothingToUndo => Reply::refusal(t!(refusal_nothing_to_undo_title), t!(refusal_nothing_to_undo)),
        Refusal::NothingToRedo => Reply::refusal(t!(refusal_nothing_to_redo_title), t!(refusal_nothing_to_redo)),
        Refusal::Settled(player) => {
            Reply::refusal(t!(refusal_settled_title), t!(refusal_settled, name = cx.full_name(*player)))
        }
        Refusal::RemovesSheet(player) => {
            Reply::refusal(t!(refusal_removes_sheet_title), t!(refusal_removes_sheet, name = cx.full_name(*player)))
        }
        // Telling a result and asking the oracle take no seat, so the game may not have the author's name.
        Refusal::EditsWords(player) if !cx.game.players.contains_key(player) => {
            Reply::refusal(t!(refusal_removes_words_title), t!(refusal_edits_unseated_words))
        }
        Refusal::RemovesWords(player) if !cx.game.players.contains_key(player) => {
            Reply::refusal(t!(refusal_removes_words_title), t!(refusal_removes_unseated_words))
        }
        Refusal::EditsWords(player) => {
            Reply::refusal(t!(refusal_removes_words_title), t!(words_refusal_edit, name = cx.full_name(*player)))
        }
        Refusal::EntryFull => Reply::refusal(
            t!(words_refusal_full_title),
            t!(words_refusal_full, passages = MOST_PASSAGES, characters = MOST_CHARACTERS),
        ),
        Refusal::RemovesWords(player) => {
            Reply::refusal(t!(refusal_removes_words_title), t!(refusal_removes_words, name = cx.full_name(*player)))
        }
        Refusal::NeedsManageMessages => {
            Reply::refusal(t!(refusal_needs_manage_messages_title), t!(refusal_needs_manage_messages))
        }
    }
}

fn redo(cx: &RenderContext<'_>, refusal: RedoRefusal) -> Reply {
    match refusal {
        RedoRefusal::NoRoll => Reply::refusal(t!(refusal_no_roll_title), t!(refusal_no_roll)),
        RedoRefusal::NoSecondRoll => Reply::refusal(t!(refusal_no_second_roll_title), t!(refusal_no_second_roll)),
        RedoRefusal::Rerolled => Reply::refusal(t!(refusal_rerolled_title), t!(refusal_rerolled)),
        RedoRefusal::NoActionDie => Reply::refusal(t!(refusal_no_action_die_title), t!(refusal_no_action_die)),
        RedoRefusal::BuiltOn(player) => {
            Reply::refusal(t!(refusal_built_on_title), t!(refusal_built_on, name = cx.name(player)))
        }
        RedoRefusal::Unrepeatable => Reply::refusal(t!(refusal_built_on_title), t!(refusal_unrepeatable)),
    }
}

fn stale(cx: &RenderContext<'_>, gone: StaleReason) -> Reply {
    let why = match gone {
        StaleReason::OtherGame => {
            t!(stale_other_game)
        }
        StaleReason::Discovery => t!(stale_discovery),
        StaleReason::Words => t!(words_stale),
        StaleReason::Entry => t!(words_stale_entry),
        StaleReason::Twist => t!(words_stale_twist),
        StaleReason::Form => t!(stale_form),
        StaleReason::Attempt => t!(stale_attempt),
        StaleReason::Moment => t!(stale_moment),
        StaleReason::LastAction => t!(stale_last_action),
        StaleReason::Choice => t!(stale_choice),
        StaleReason::Roll => t!(stale_roll),
        StaleReason::Site => t!(stale_site),
        StaleReason::Track => t!(stale_track),
        StaleReason::Threat => t!(stale_threat),
        StaleReason::Asset => t!(stale_asset),
        StaleReason::Player => t!(stale_player),
        StaleReason::Text => t!(stale_text),
        StaleReason::File => t!(stale_file),
        StaleReason::Held => t!(stale_held),
        StaleReason::Setup => {
            let heading = Reply::refusal(t!(stale_title), t!(stale_setup)).embeds;
            match setup::under(cx, cx.actor, &heading) {
                Some(question) => return Reply { private: true, ..question },
                None => t!(stale_setup),
            }
        }
        StaleReason::Lore => t!(stale_lore),
    };
    let now = if cx.game.site.is_some() { t!(stale_status_follows) } else { t!(stale_no_site) };
    let heading = Reply::refusal(t!(stale_title), format!("{why} {now}")).embeds;
    Reply { private: true, ..shown::current(cx, heading) }
}

/// `typed` names none of the things in `listing`, or several.
fn unlisted(cx: &RenderContext<'_>, listing: Listing, typed: &str) -> Reply {
    let why = t!(refusal_unlisted, typed = quote(typed), listing);
    let hint = match listing {
        Listing::Table | Listing::Topic if cx.library.is_official() => Some(t!(refusal_pick_from_list)),
        Listing::Table | Listing::Topic => Some(t!(refusal_pick_from_built_in)),
        Listing::Character => Some(t!(refusal_pick_character)),
        _ => None,
    };
    let list = match listing {
        Listing::Site => Some(Query::Sites { page: 0 }),
        Listing::Pack => Some(Query::Homebrew { page: 0 }),
        Listing::Track => Some(Query::Tracks { page: 0 }),
        Listing::Threat => Some(Query::Threats { page: 0 }),
        Listing::Lore => Some(Query::Lore { kind: None, page: 0 }),
        Listing::Bond => Some(Query::Bonds),
        Listing::Table | Listing::Topic | Listing::Character | Listing::Asset => None,
    };
    let why = hint.into_iter().fold(why, |why, hint| format!("{why} {hint}"));
    Reply::refusal(t!(refusal_unlisted_title, listing), why)
        .row([list.map(|list| Button::quiet(t!(refusal_show_list), list))])
}

pub(super) fn missing_options(options: String) -> Reply {
    Reply::refusal(t!(refusal_missing_options_title), t!(refusal_missing_options, options))
}
