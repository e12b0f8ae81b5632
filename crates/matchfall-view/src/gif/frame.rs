//! Makes a frame of a GIF from the pixels that differ from the previous frame.

use std::cmp::Reverse;
use std::collections::HashMap;

/// The palette index for a pixel that is the same as in the previous frame.
const TRANSPARENT: u8 = 0;

pub type Rgb = [u8; 3];

pub struct Pixel {
    pub x: u16,
    pub y: u16,
    pub colour: Rgb,
}

/// The frame is the smallest rectangle that holds every change.
pub fn from_changes(changes: &[Pixel]) -> gif::Frame<'static> {
    let extent = |coordinate: fn(&Pixel) -> u16| {
        let start = changes.iter().map(coordinate).min().unwrap_or(0);
        let end = changes.iter().map(coordinate).max().unwrap_or(0);
        (start, end - start + 1)
    };
    let (left, width) = extent(|pixel| pixel.x);
    let (top, height) = extent(|pixel| pixel.y);

    // Most neighbours have the same colour, so a colour is looked up once for each run of pixels.
    let runs = || changes.chunk_by(|first, second| first.colour == second.colour);
    let mut counts = HashMap::<Rgb, usize>::new();
    for run in runs() {
        *counts.entry(run[0].colour).or_default() += run.len();
    }
    let (palette, indexes) = choose_palette(&counts);

    let mut buffer = vec![TRANSPARENT; usize::from(width) * usize::from(height)];
    for run in runs() {
        let index = indexes[&run[0].colour];
        for Pixel { x, y, .. } in run {
            buffer[usize::from(y - top) * usize::from(width) + usize::from(x - left)] = index;
        }
    }
    let frame = gif::Frame::from_palette_pixels(width, height, buffer, palette.concat(), Some(TRANSPARENT));
    gif::Frame { left, top, dispose: gif::DisposalMethod::Keep, ..frame }
}

/// Returns a palette, and the index in it for each colour. The most common colours are kept exactly, so that areas of
/// one colour stay clean. The others come from smoothed edges, and get the nearest colour of the palette.
fn choose_palette(counts: &HashMap<Rgb, usize>) -> (Vec<Rgb>, HashMap<Rgb, u8>) {
    let mut colours = Vec::from_iter(counts.iter().map(|(&colour, &count)| (Reverse(count), colour)));
    colours.sort_unstable();
    let colours = || colours.iter().map(|&(_, colour)| colour);
    let palette = Vec::from_iter([[0; 3]].into_iter().chain(colours().take(255)));
    let nearest = |colour: Rgb| {
        let distance = |other: Rgb| {
            (0..3).map(|channel| u32::from(colour[channel].abs_diff(other[channel])).pow(2)).sum::<u32>()
        };
        (1..palette.len()).min_by_key(|&index| distance(palette[index])).unwrap_or(0) as u8
    };
    let indexes = colours().map(|colour| (colour, nearest(colour))).collect();
    (palette, indexes)
}
