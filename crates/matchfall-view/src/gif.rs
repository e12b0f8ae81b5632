//! A trace as a GIF: its slides are drawn on every core, and each frame keeps only what changed.

use std::collections::HashMap;
use std::sync::Arc;

use matchfall_learn::trace::{Replay, Trace};
use resvg::{tiny_skia, usvg};

use crate::slides::{self, moments, slide};

const WIDTH: usize = 1280;
const HEIGHT: usize = 720;

/// The palette index of a pixel that the frame before shows through.
const UNCHANGED: u8 = 0;

type Colour = [u8; 3];

#[derive(Debug, thiserror::Error)]
pub enum GifError {
    #[error("cannot make the animation: a step could not be drawn")]
    Drawing,
    #[error("cannot make the animation: {0}")]
    Encoding(#[from] gif::EncodingError),
}

/// The bytes of a GIF file. `on_step` receives the index of the step that is being drawn, to show progress.
pub fn encode(trace: &Trace, on_step: impl Fn(usize)) -> Result<Vec<u8>, GifError> {
    let mut replay = Replay::new(trace);
    let timeline = (0..trace.steps.len())
        .flat_map(|index| moments(trace, index).into_iter().map(move |moment| (index, moment)));
    let timeline: Vec<_> = timeline.collect();
    let fonts = fonts(trace);
    let fonts = usvg::FontdbResolver::new(|| fonts);
    let mut encoder = gif::Encoder::new(Vec::new(), WIDTH as u16, HEIGHT as u16, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;

    let mut before = Vec::new();
    for batch in timeline.chunks(2 * std::thread::available_parallelism().map_or(1, usize::from)) {
        on_step(batch[0].0);
        let slides: Vec<_> =
            batch.iter().map(|&(index, (moment, _))| slide(&mut replay, index, moment)).collect();
        let pictures: Vec<_> = std::thread::scope(|scope| {
            let painters: Vec<_> = slides.iter().map(|svg| scope.spawn(|| paint(svg, &fonts))).collect();
            painters.into_iter().map(|painter| painter.join().ok().flatten()).collect()
        });
        for (pixels, &(_, (_, delay))) in pictures.into_iter().zip(batch) {
            let pixels = pixels.ok_or(GifError::Drawing)?;
            encoder.write_frame(&gif::Frame { delay, ..frame(&pixels, &before) })?;
            before = pixels;
        }
    }
    Ok(encoder.into_inner()?)
}

/// The program's own fonts, so that a picture is the same everywhere. The machine's are added for emoji and
/// other scripts, if a tile or a ball needs them.
fn fonts(trace: &Trace) -> usvg::fontdb::Database {
    let mut fonts = usvg::fontdb::Database::new();
    for font in [dejavu::sans::regular(), dejavu::sans::bold(), dejavu::sans_mono::regular()] {
        fonts.load_font_source(usvg::fontdb::Source::Binary(Arc::new(font)));
    }
    if !trace.arguments.iter().all(|argument| argument.get().is_ascii()) {
        fonts.load_system_fonts();
    }
    fonts
}

fn paint(svg: &str, font: &usvg::FontdbResolver) -> Option<Vec<Colour>> {
    let mut pixmap = tiny_skia::Pixmap::new(WIDTH as u32, HEIGHT as u32)?;
    let scale =
        tiny_skia::Transform::from_scale(WIDTH as f32 / slides::WIDTH, HEIGHT as f32 / slides::HEIGHT);
    let tree =
        usvg::Tree::from_str(svg, &Default::default(), &usvg::Resolvers { font, ..Default::default() });
    resvg::render(&tree.ok()?, scale, &mut pixmap.as_mut());
    Some(pixmap.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect())
}

fn frame(pixels: &[Colour], before: &[Colour]) -> gif::Frame<'static> {
    let changed = || pixels.iter().enumerate().filter(|&(index, colour)| before.get(index) != Some(colour));
    let mut counts = HashMap::<Colour, usize>::new();
    changed().for_each(|(_, &colour)| *counts.entry(colour).or_default() += 1);

    // The commonest colours are kept exactly, so that flat areas stay flat. The rest are edges of letters.
    let mut colours: Vec<Colour> = counts.keys().copied().collect();
    colours.sort_unstable_by_key(|colour| (std::cmp::Reverse(counts[colour]), *colour));
    let palette: Vec<Colour> = [[0; 3]].into_iter().chain(colours.iter().copied().take(255)).collect();
    let nearest = |colour: Colour| {
        let distance = |other: Colour| {
            (0..3).map(|part| u32::from(colour[part].abs_diff(other[part])).pow(2)).sum::<u32>()
        };
        (1..palette.len()).min_by_key(|&index| distance(palette[index])).unwrap_or(0) as u8
    };
    let indexes: HashMap<Colour, u8> = colours.into_iter().map(|colour| (colour, nearest(colour))).collect();

    let mut buffer = vec![UNCHANGED; pixels.len()];
    changed().for_each(|(index, colour)| buffer[index] = indexes[colour]);
    let mut frame = gif::Frame::from_palette_pixels(
        WIDTH as u16,
        HEIGHT as u16,
        buffer,
        palette.concat(),
        Some(UNCHANGED),
    );
    frame.dispose = gif::DisposalMethod::Keep;
    frame
}
