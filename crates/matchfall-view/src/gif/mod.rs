//! Encodes a trace as a GIF. The frames are made on all cores, and each one stores only the pixels that changed.

mod canvas;
mod frame;
#[cfg(test)]
mod tests;
mod worker;

use std::sync::Arc;
use std::thread;

use matchfall_learn::trace::{Replay, Trace};
use resvg::usvg;

use self::worker::{Batch, Worker};
use crate::slides::{self, keyframes};

/// The width and the height in pixels.
const SIZE: [u16; 2] = [1280, 720];

/// A worker makes this many frames in a row. It must draw the slide before them too, so short batches waste work.
const BATCH_LENGTH: usize = 24;

#[derive(Debug, thiserror::Error)]
pub enum GifError {
    #[error("cannot make the animation: a step could not be drawn")]
    Drawing,
    #[error("cannot make the animation: {0}")]
    Encoding(#[from] gif::EncodingError),
}

/// The bytes of a GIF file. `on_step` receives the index of the step that is being drawn, to show progress.
pub fn encode(trace: &Trace, on_step: impl Fn(usize)) -> Result<Vec<u8>, GifError> {
    let threads = thread::available_parallelism().map_or(1, usize::from);
    encode_with(trace, SIZE, BATCH_LENGTH, threads, on_step)
}

fn encode_with(
    trace: &Trace,
    size: [u16; 2],
    batch_length: usize,
    threads: usize,
    on_step: impl Fn(usize),
) -> Result<Vec<u8>, GifError> {
    let timeline = Vec::from_iter((0..trace.steps.len()).flat_map(|index| keyframes(trace, index)));
    let batches = Vec::from_iter(timeline.chunks(batch_length));
    let threads = threads.min(batches.len());
    let options = usvg::Options { fontdb: Arc::new(load_fonts(trace)), ..Default::default() };
    let mut encoder = gif::Encoder::new(Vec::new(), size[0], size[1], &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;

    // A trace cannot be shared between threads, so this thread makes the slides, and the workers take turns at them.
    let mut replay = Replay::new(trace);
    let mut last_slide = Vec::new();
    let mut unsent = batches.iter().enumerate();
    thread::scope(|scope| {
        let workers = Vec::from_iter((0..threads).map(|_| Worker::spawn(scope, size, &options)));
        for (index, batch) in batches.iter().enumerate() {
            // Each worker has one batch in hand and one waiting. More would only take memory.
            for (index, batch) in unsent.by_ref().take(if index == 0 { 2 * threads } else { 1 }) {
                let slides = Vec::from_iter(
                    batch.iter().map(|keyframe| slides::shapes(&mut replay, keyframe.step, keyframe.moment)),
                );
                let previous = std::mem::replace(&mut last_slide, slides[slides.len() - 1].clone());
                workers[index % threads].send(Batch { previous, slides });
            }
            for keyframe in *batch {
                on_step(keyframe.step);
                let frame = workers[index % threads].next_frame().ok_or(GifError::Drawing)?;
                encoder.write_lzw_pre_encoded_frame(&gif::Frame { delay: keyframe.centiseconds, ..frame })?;
            }
        }
        Ok(encoder.into_inner()?)
    })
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
