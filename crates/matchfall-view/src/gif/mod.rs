//! Encodes a trace as a GIF. The slides are rasterised on all cores, and each frame stores only the pixels that
//! changed.

use std::collections::HashMap;
use std::sync::Arc;

use matchfall_learn::trace::{Replay, Trace};
use resvg::{tiny_skia, usvg};

use crate::slides::{self, keyframes, slide};

const WIDTH: usize = 1280;
const HEIGHT: usize = 720;

/// The palette index for a pixel that is the same as in the previous frame.
const TRANSPARENT: u8 = 0;

type Rgb = [u8; 3];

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
    let timeline = Vec::from_iter((0..trace.steps.len()).flat_map(|index| keyframes(trace, index)));
    let options = usvg::Options { fontdb: Arc::new(load_fonts(trace)), ..Default::default() };
    let mut encoder = gif::Encoder::new(Vec::new(), WIDTH as u16, HEIGHT as u16, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;

    let mut previous_pixels = Vec::new();
    for batch in timeline.chunks(2 * std::thread::available_parallelism().map_or(1, usize::from)) {
        on_step(batch[0].step);
        let slides: Vec<_> =
            batch.iter().map(|keyframe| slide(&mut replay, keyframe.step, keyframe.moment)).collect();
        let pictures: Vec<_> = std::thread::scope(|scope| {
            let workers: Vec<_> = slides.iter().map(|svg| scope.spawn(|| rasterise(svg, &options))).collect();
            workers.into_iter().map(|worker| worker.join().ok().flatten()).collect()
        });
        for (pixels, keyframe) in pictures.into_iter().zip(batch) {
            let pixels = pixels.ok_or(GifError::Drawing)?;
            encoder.write_frame(&gif::Frame {
                delay: keyframe.centiseconds,
                ..difference_frame(&pixels, &previous_pixels)
            })?;
            previous_pixels = pixels;
        }
    }
    Ok(encoder.into_inner()?)
}

/// Loads the embedded fonts, so that a picture is the same on every machine. The system's fonts are added only if the
/// input is not ASCII, because a tile or a ball may then be an emoji or a letter of another script.
fn load_fonts(trace: &Trace) -> usvg::fontdb::Database {
    let mut fonts = usvg::fontdb::Database::new();
    for font in [dejavu::sans::regular(), dejavu::sans::bold(), dejavu::sans_mono::regular()] {
        fonts.load_font_source(usvg::fontdb::Source::Binary(Arc::new(font)));
    }
    if !trace.arguments.iter().all(|argument| argument.get().is_ascii()) {
        fonts.load_system_fonts();
    }
    fonts
}

fn rasterise(svg: &str, options: &usvg::Options) -> Option<Vec<Rgb>> {
    let mut pixmap = tiny_skia::Pixmap::new(WIDTH as u32, HEIGHT as u32)?;
    let scale =
        tiny_skia::Transform::from_scale(WIDTH as f32 / slides::WIDTH, HEIGHT as f32 / slides::HEIGHT);
    let tree = usvg::Tree::from_str(svg, options);
    resvg::render(&tree.ok()?, scale, &mut pixmap.as_mut());
    Some(pixmap.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect())
}

/// Makes a frame that has only the pixels that differ from the previous frame.
fn difference_frame(pixels: &[Rgb], previous_pixels: &[Rgb]) -> gif::Frame<'static> {
    let changed =
        || pixels.iter().enumerate().filter(|&(index, colour)| previous_pixels.get(index) != Some(colour));
    let mut counts = HashMap::<Rgb, usize>::new();
    for (_, &colour) in changed() {
        *counts.entry(colour).or_default() += 1;
    }

    // The most common colours are kept exactly, so that areas of one colour stay clean. The other colours come from
    // the smoothed edges of letters, and are replaced with the nearest colour of the palette.
    let mut colours: Vec<Rgb> = counts.keys().copied().collect();
    colours.sort_unstable_by_key(|colour| (std::cmp::Reverse(counts[colour]), *colour));
    let palette: Vec<Rgb> = [[0; 3]].into_iter().chain(colours.iter().copied().take(255)).collect();
    let nearest = |colour: Rgb| {
        let distance = |other: Rgb| {
            (0..3).map(|channel| u32::from(colour[channel].abs_diff(other[channel])).pow(2)).sum::<u32>()
        };
        (1..palette.len()).min_by_key(|&index| distance(palette[index])).unwrap_or(0) as u8
    };
    let indexes: HashMap<Rgb, u8> = colours.into_iter().map(|colour| (colour, nearest(colour))).collect();

    let mut buffer = vec![TRANSPARENT; pixels.len()];
    for (index, colour) in changed() {
        buffer[index] = indexes[colour];
    }
    let mut frame = gif::Frame::from_palette_pixels(
        WIDTH as u16,
        HEIGHT as u16,
        buffer,
        palette.concat(),
        Some(TRANSPARENT),
    );
    frame.dispose = gif::DisposalMethod::Keep;
    frame
}
