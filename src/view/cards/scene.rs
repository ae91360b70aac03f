//! A scene challenge's countdown, in words.

use crate::i18n::t;
use crate::rules::Track;
use crate::view::{RenderContext, escape};

/// Adds `1/4 countdown` to a line about a track, if it is a scene challenge.
pub fn with_countdown(line: String, track: &Track) -> String {
    match track.countdown() {
        Some(boxes) => format!("{line} · {}", t!(scene_countdown, boxes)),
        None => line,
    }
}

/// The name, progress and countdown of a scene challenge that the status panel does not show.
pub fn summary(cx: &RenderContext<'_>, scene: &Track) -> String {
    with_countdown(format!("**{}** · {}", escape(&scene.name), cx.track(scene.progress.ticks.get())), scene)
}
