//! Turns the SVG into a PNG.

use std::io::Write;
use std::sync::{Arc, LazyLock};

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::{Database, Source};
use resvg::usvg::{FontdbResolver, Options, Resolvers, Tree};

use super::typeset::Typeface;

/// The picture is painted this many rows at a time, so that a long one takes no more memory than a short one.
const STRIP: u16 = 512;

pub static OWN_FONTS: LazyLock<Arc<Database>> = LazyLock::new(|| {
    let mut fonts = Database::new();
    Typeface::ALL.into_iter().for_each(|face| _ = fonts.load_font_source(Source::Binary(Arc::new(face.data()))));
    Arc::new(fonts)
});

/// Looked for only when a name needs a script that the bot's own fonts lack. Without one, it shows as boxes.
static ALL_FONTS: LazyLock<Arc<Database>> = LazyLock::new(|| {
    let mut fonts = Database::clone(&OWN_FONTS);
    fonts.load_system_fonts();
    Arc::new(fonts)
});

pub fn png(svg: &str) -> Result<Vec<u8>, String> {
    let wanted = if Typeface::Bold.has_all(svg) { &OWN_FONTS } else { &ALL_FONTS };
    let fonts = FontdbResolver::new(move || Arc::clone(wanted));
    let tree = Tree::from_str(svg, &Options::default(), &Resolvers { font: &fonts, ..Resolvers::default() })
        .map_err(|_| "the map's SVG did not parse".to_owned())?;
    encode(&tree).map_err(|error| format!("the map could not be encoded: {error}"))
}

fn encode(tree: &Tree) -> std::io::Result<Vec<u8>> {
    let size = tree.size().to_int_size();
    let mut strip = Pixmap::new(size.width(), STRIP.into()).ok_or(std::io::ErrorKind::InvalidInput)?;
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size.width(), size.height());
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    let mut rows = writer.stream_writer()?;
    let mut shift = 0.0;
    for top in (0..size.height()).step_by(STRIP.into()) {
        // The background is opaque, so it covers the strip before, and alpha can be dropped.
        resvg::render(tree, Transform::from_translate(0.0, shift), &mut strip.as_mut());
        for row in strip.data().chunks_exact(4 * size.width() as usize).take((size.height() - top) as usize) {
            let pixels = row.as_chunks::<4>().0.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]);
            rows.write_all(&pixels.collect::<Vec<u8>>())?;
        }
        shift -= f32::from(STRIP);
    }
    rows.finish()?;
    writer.finish()?;
    Ok(bytes)
}
