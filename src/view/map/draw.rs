//! Lays the route out as SVG: dark text on an opaque background, which is legible in both of Discord's themes.

use super::route::{Area, Marker, Stop};
use super::typeset::{TextStyle, Typeface};
use crate::i18n::t;
use crate::rules::Site;
use crate::values::Text;

/// With the type sizes below, the smallest text is about 9 points on a phone.
pub const WIDTH: f32 = 900.0;
const MIDDLE: f32 = WIDTH / 2.0;
const MARGIN: f32 = 34.0;
const CARD: f32 = 352.0;
const PADDING: f32 = 16.0;
/// The height of a line, as a multiple of its type size.
const LEADING: f32 = 1.22;
/// How far the path swings to either side.
const SWING: f32 = 26.0;

const BACKGROUND: &str = "#e9dcc0";
const PAPER: &str = "#f8f1df";
const INK: &str = "#2f2820";
const FADED: &str = "#6b5d49";
const RED: &str = "#9c2b20";
const GREEN: &str = "#2b6437";
const GOLD: &str = "#e6b445";

const TITLE: TextStyle = TextStyle { face: Typeface::Display, size: 52.0, colour: INK };
const SUBTITLE: TextStyle = TextStyle { face: Typeface::Plain, size: 28.0, colour: FADED };
const FEATURE: TextStyle = TextStyle { face: Typeface::Bold, size: 25.0, colour: INK };
const DETAIL: TextStyle = TextStyle { face: Typeface::Plain, size: 23.0, colour: FADED };

/// The layers of the picture, which are drawn in this order.
#[derive(Default)]
struct Canvas {
    path: String,
    cards: String,
    text: String,
}

pub fn svg(site: &Site, stops: &[Stop], part: Option<&str>) -> String {
    let mut canvas = Canvas::default();
    let top = canvas.heading(site, part);
    let height = (canvas.route(stops, top + 46.0) + MARGIN + 14.0).ceil();
    let Canvas { path, cards, text } = canvas;
    let frame = |inset: f32, stroke: f32| {
        format!(
            r#"<rect x="{inset}" y="{inset}" width="{}" height="{}" fill="none" stroke="{INK}" stroke-width="{stroke}"/>"#,
            WIDTH - 2.0 * inset,
            height - 2.0 * inset
        )
    };
    let passage = |colour, stroke, dashes| {
        format!(
            r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="{stroke}" stroke-linecap="round" stroke-dasharray="{dashes}"/>"#
        )
    };
    let frames = [frame(9.0, 4.0), frame(17.0, 1.2)].concat();
    let passages = [passage(INK, 28, "none"), passage(PAPER, 21, "none"), passage(RED, 4, "1 11")].concat();
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}"><rect width="100%" height="100%" fill="{BACKGROUND}"/>{frames}{passages}{cards}{text}</svg>"#
    )
}

impl Canvas {
    /// Returns the heading's lower edge.
    fn heading(&mut self, site: &Site, part: Option<&str>) -> f32 {
        let mut y = 48.0;
        let nature = format!("{} · {}", site.nature(), t!(rank_label, rank = site.progress.rank));
        let objective = site.objective.as_ref().map(|objective| t!(site_card_objective, objective));
        for (style, text, most) in
            [(TITLE, Some(site.name.to_string()), 3), (SUBTITLE, Some(nature), 2), (SUBTITLE, objective, 2)]
        {
            let lines = text.map(|text| style.wrap(&text, WIDTH - 3.0 * MARGIN, most)).unwrap_or_default();
            y = self.lines(style, &lines, MIDDLE, y, "middle") + 4.0;
        }
        let ticks = site.progress.ticks.get();
        for index in 0..10_u8 {
            self.progress_box(MIDDLE - 326.0 + 66.0 * f32::from(index), y + 14.0, ticks - 4 * i32::from(index));
        }
        let mut count = t!(map_progress, boxes = ticks / 4, ticks);
        count.extend(part.map(|part| format!(" · {part}")));
        self.lines(SUBTITLE, &[count], MIDDLE, y + 80.0, "middle")
    }

    /// Each tick is one stroke, as on a paper sheet.
    fn progress_box(&mut self, x: f32, y: f32, ticks: i32) {
        let strokes = ["M12 46L46 12", "M12 12L46 46", "M29 8V50", "M8 29H50"];
        let strokes: String = strokes.into_iter().zip(0..ticks).map(|(stroke, _)| stroke).collect();
        self.cards += &format!(
            r#"<g transform="translate({x} {y})" stroke="{INK}" stroke-linecap="round"><rect width="58" height="58" rx="5" fill="{PAPER}" stroke-width="3"/><path d="{strokes}" stroke-width="4.5"/></g>"#
        );
    }

    /// Draws the stops on alternate sides of the path. Returns the lower edge of the lowest.
    fn route(&mut self, stops: &[Stop], top: f32) -> f32 {
        let (mut free, mut last): ([f32; 2], Option<(f32, f32)>) = ([top, top], None);
        let mut bottom = top;
        for (index, stop) in stops.iter().enumerate() {
            let (side, sign) = if index % 2 == 0 { (0, -1.0) } else { (1, 1.0) };
            let y = last.map_or(top + 36.0, |(_, y)| (y + 92.0).max(free[side] + 36.0));
            let (x, left) = (MIDDLE + sign * SWING, if side == 0 { MARGIN } else { WIDTH - MARGIN - CARD });
            self.path += &last.map_or_else(
                || format!("M{x} {y}"),
                |(from, above)| format!("C{from} {} {x} {} {x} {y}", above + 0.7 * (y - above), y - 0.7 * (y - above)),
            );
            self.cards += &format!(r#"<path d="M{x} {y}h{}" stroke="{INK}" stroke-width="3"/>"#, sign * 42.0);
            let end = match stop {
                Stop::Area(area) => self.area(area, left, x, y),
                Stop::Marker(marker, text) => self.marker(*marker, text, left, x, y),
            };
            (free[side], last, bottom) = (end + 20.0, Some((x, y)), bottom.max(end));
        }
        bottom
    }

    fn area(&mut self, area: &Area, left: f32, x: f32, y: f32) -> f32 {
        let (text_left, room) = (left + PADDING, CARD - 2.0 * PADDING);
        let mut end = self.lines(FEATURE, &FEATURE.wrap(&area.feature, room, 4), text_left, y - 17.0, "start");
        let leader = area.leader.as_ref().map(|leader| t!(map_attempts, attempts = area.attempts, leader));
        for line in leader.into_iter().chain(area.ahead.then(|| t!(map_party_here))) {
            end = self.lines(DETAIL, &DETAIL.wrap(&line, room, 2), text_left, end + 3.0, "start");
        }
        let more = (area.dangers.len() > 2).then(|| t!(map_more_dangers, count = area.dangers.len() - 2));
        let dangers = area.dangers.iter().take(2).chain(&more).map(|danger| (RED, "M10 2L20 20H0Z", danger));
        let found = area.opportunity.iter().map(|found| (GREEN, "M10 0L13 8L21 11L13 14L10 22L7 14L-1 11L7 8Z", found));
        let fight = (!area.fights.is_empty()).then(|| t!(map_foes, names = area.fights.join(", ")));
        let more = if area.notes.len() > 1 { format!(" (+{})", area.notes.len() - 1) } else { String::new() };
        let note = area.notes.first().map(|note| t!(map_note, note = Text::<60>::clipped(note)) + &more);
        let crossed_blades = fight.iter().map(|fight| (INK, "M0 3L3 0L21 18L18 21ZM18 0L21 3L3 21L0 18Z", fight));
        let quill = note.iter().map(|note| (FADED, "M0 21L3 13L16 0L21 5L8 18Z", note));
        for (colour, icon, text) in dangers.chain(crossed_blades).chain(found).chain(quill) {
            let style = TextStyle { colour, ..DETAIL };
            self.text +=
                &format!(r#"<path transform="translate({text_left} {})" d="{icon}" fill="{colour}"/>"#, end + 11.0);
            end = self.lines(style, &style.wrap(text, room - 29.0, 4), text_left + 29.0, end + 8.0, "start");
        }
        let (fill, number) = if area.ahead { (PAPER, INK) } else { (INK, PAPER) };
        let end = self.card(left, y, end, PAPER, if area.ahead { "9 7" } else { "none" });
        self.cards += &format!(r#"<circle cx="{x}" cy="{y}" r="26" fill="{fill}" stroke="{INK}" stroke-width="4"/>"#);
        let size = if area.number > 99 { 20.0 } else { 26.0 };
        let style = TextStyle { face: Typeface::Bold, size, colour: number };
        self.lines(style, &[area.number.to_string()], x, y - 0.6 * size, "middle");
        end
    }

    fn marker(&mut self, marker: Marker, text: &str, left: f32, x: f32, y: f32) -> f32 {
        let (fill, colour, icon) = match marker {
            Marker::Door => (INK, PAPER, "M-11 14V-4a11 11 0 0 1 22 0V14Z"),
            Marker::Change => ("#d3c19c", INK, "M0 -15L13 0L0 15L-13 0Z"),
            Marker::Objective => (GOLD, INK, "M0 -18L5 -6L18 -5L8 3L11 16L0 9L-11 16L-8 3L-18 -5L-5 -6Z"),
        };
        let style = TextStyle { face: Typeface::Display, size: 25.0, colour };
        let end = self.lines(style, &style.wrap(text, CARD - 2.0 * PADDING, 4), left + CARD / 2.0, y - 16.0, "middle");
        let end = self.card(left, y, end, fill, "none");
        self.cards += &format!(
            r#"<g transform="translate({x} {y})"><circle r="26" fill="{fill}" stroke="{INK}" stroke-width="4"/><path d="{icon}" fill="{colour}"/></g>"#
        );
        end
    }

    /// A box around text that begins level with `y` and stops at `text_end`. Gives its lower edge.
    fn card(&mut self, left: f32, y: f32, text_end: f32, fill: &str, dashes: &str) -> f32 {
        let (top, end) = (y - 31.0, text_end + PADDING);
        self.cards += &format!(
            r#"<rect x="{left}" y="{top}" width="{CARD}" height="{}" rx="12" fill="{fill}" stroke="{INK}" stroke-width="2.5" stroke-dasharray="{dashes}"/>"#,
            end - top
        );
        end
    }

    /// Returns the last line's lower edge.
    fn lines(&mut self, style: TextStyle, lines: &[String], x: f32, mut top: f32, anchor: &str) -> f32 {
        for line in lines {
            let line = line.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
            // The plain sans has the most scripts, and a line must be shaped in one font to join up.
            let face =
                if style.face == Typeface::Display && !style.face.has_all(&line) { Typeface::Bold } else { style.face };
            let (TextStyle { size, colour, .. }, font, baseline) = (style, face.attributes(), top + 0.95 * style.size);
            self.text += &format!(
                r#"<text x="{x}" y="{baseline}" {font} font-size="{size}" fill="{colour}" text-anchor="{anchor}">{line}</text>"#
            );
            top += LEADING * size;
        }
        top
    }
}
