//! The bot's own emoji: progress boxes and dice, drawn to be read at 22 px on a dark or a light ground.

use std::sync::Arc;

use anyhow::Context;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{FontdbResolver, Options, Resolvers, Tree};

use super::map::paint::OWN_FONTS;
use super::map::typeset::Typeface;
use crate::dice::{D6, D10};
use crate::values::Bounded;

const SIZE: u32 = 128;

/// A box's strokes in the order that they are made: a slash, a cross, and then a star.
const STROKES: [&str; 4] = ["M33 95 95 33", "M33 33 95 95", "M64 23V105", "M23 64H105"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Emoji {
    Box(Bounded<0, 4>),
    ActionDie(D6),
    ChallengeDie(D10),
}

impl Emoji {
    pub fn all() -> impl Iterator<Item = Self> {
        let boxes = (0..=4).map(|ticks| Self::Box(Bounded::clamped(ticks)));
        let action = (1..=6).map(|face| Self::ActionDie(D6::clamped(face)));
        boxes.chain(action).chain((1..=10).map(|face| Self::ChallengeDie(D10::clamped(face))))
    }

    /// What a screen reader says. An uploaded emoji is known by it, so a new drawing needs a new name.
    pub fn name(self) -> String {
        match self {
            Self::Box(ticks) => format!("ticks_{ticks}"),
            Self::ActionDie(face) => format!("d6_{face}"),
            Self::ChallengeDie(face) => format!("d10_{face}"),
        }
    }

    pub fn png(self) -> anyhow::Result<Vec<u8>> {
        let shapes = self.shapes();
        let svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="{SIZE}" height="{SIZE}">{shapes}</svg>"#);
        let fonts = FontdbResolver::new(|| Arc::clone(&OWN_FONTS));
        let tree = Tree::from_str(&svg, &Options::default(), &Resolvers { font: &fonts, ..Resolvers::default() })?;
        let mut picture = Pixmap::new(SIZE, SIZE).context("an emoji has no size")?;
        resvg::render(&tree, Transform::identity(), &mut picture.as_mut());

        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, SIZE, SIZE);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&picture.take_demultiplied())?;
        writer.finish()?;
        Ok(bytes)
    }

    fn shapes(self) -> String {
        match self {
            Self::Box(ticks) => progress_box(ticks.get()),
            Self::ActionDie(face) => {
                let cube = r##"<rect x="7" y="7" width="114" height="114" rx="22" fill="#f6f3ea" stroke="#4a4d55" stroke-width="8"/>"##;
                format!("{cube}{}", numeral(face.get(), 104, "#17181c"))
            }
            Self::ChallengeDie(face) => {
                let gem = r##"<path d="M64 3 124 40V88L64 125 4 88V40Z" fill="#35507a" stroke="#8fa9d1" stroke-width="6" stroke-linejoin="round"/>"##;
                format!("{gem}{}", numeral(face.get(), if face.get() == 10 { 80 } else { 94 }, "#fff"))
            }
        }
    }
}

/// An empty box is only an outline, so that the marked part of a track stands out.
fn progress_box(ticks: i32) -> String {
    let (fill, edge) = match ticks {
        0 => ("none", "#868b94"),
        4 => ("#f0b93f", "#a87a16"),
        _ => ("#f8ecc9", "#a87a16"),
    };
    let strokes: String = STROKES.into_iter().take(ticks as usize).collect();
    format!(
        r##"<rect x="10" y="10" width="108" height="108" rx="14" fill="{fill}" stroke="{edge}" stroke-width="8"/>
        <path d="{strokes}" fill="none" stroke="#241c0c" stroke-width="11" stroke-linecap="round"/>"##
    )
}

fn numeral(number: i32, size: i32, colour: &str) -> String {
    // A digit is 0.73 of the font's size high.
    let (baseline, font) = (64 + size * 73 / 200, Typeface::Bold.attributes());
    format!(
        r#"<text x="64" y="{baseline}" text-anchor="middle" {font} font-size="{size}" fill="{colour}">{number}</text>"#
    )
}
