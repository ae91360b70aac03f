//! Tips in words, with the numbers of the result that they explain.

use crate::i18n::t;
use crate::rules::{Event, Outcome, Report, Tip, TrackEvent};
use crate::view::{Embed, RenderContext};

/// Adds a line for each of the report's tips. `embed` tells its last roll.
pub fn tell(cx: &RenderContext<'_>, embed: &mut Embed, report: &Report) {
    for event in &report.events {
        if let Event::Tip(tip) = event
            && let Some(text) = text(cx, *tip, &report.events)
        {
            embed.subtext(t!(tip_line, text));
        }
    }
}

/// `None` if what it explains is gone, as after a player has been erased.
fn text(cx: &RenderContext<'_>, tip: Tip, events: &[Event]) -> Option<String> {
    let (roll, _) = events.iter().rev().find_map(Event::roll)?;
    let (score, [first, second]) = (roll.total(), roll.challenge.map(|die| die.get()));
    let (low, high) = (first.min(second), first.max(second));
    Some(match tip {
        Tip::Dice => t!(tip_dice, score, first, second),
        Tip::Burning => t!(tip_burning, score),
        Tip::Burned => t!(tip_burned, score),
        Tip::ProgressRoll => t!(tip_progress_roll, score),
        Tip::WeakHit => t!(tip_weak_hit, score, low, high, is_tie = score == high),
        Tip::Miss => t!(tip_miss, score, first, second, is_tie = score == low),
        Tip::Match => t!(tip_match, first),
        Tip::Locate => {
            let boxes = cx.game.site.as_ref()?.progress.boxes();
            t!(tip_locate, boxes, chance = 100 - Outcome::Miss.chance(boxes))
        }
        Tip::Danger => t!(tip_danger),
        Tip::Initiative => t!(tip_initiative),
        Tip::HarmSuffered => t!(tip_harm_suffered),
        Tip::Stress => t!(tip_stress),
        Tip::HarmInflicted => {
            let harm = events.iter().map(|event| match event {
                Event::Track(TrackEvent::Inflicted(harm)) => *harm,
                _ => 0,
            });
            t!(tip_harm_inflicted, harm = harm.sum::<i32>())
        }
        Tip::Progress => {
            t!(tip_progress, ticks = events.iter().find_map(Event::progress_marked)?.rank.ticks_per_mark())
        }
        Tip::Momentum => t!(tip_momentum),
    })
}
