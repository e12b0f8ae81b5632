//! Writes a game and its legal moves as arrays of bytes. An observation is a stack of planes, and each plane has one
//! byte per cell, row by row.

use wide::u8x16;

use crate::agent::task::{Episode, GoalProgress, Task};
use crate::engine::cell_set::CellSet;
use crate::engine::classic::game::ClassicGame;
use crate::engine::game::Engine;
use crate::model::colour::Colour;
use crate::model::goal::Goal;
use crate::model::limits;
use crate::model::place::{MAX_SIDE, Place};

/// The names of the planes that follow the colour planes. All of these planes hold 0 or 1.
const FLAGS: [&str; 8] = ["row", "column", "wrapped", "bomb", "ingredient", "chocolate", "lock", "hole"];

/// The number of goals in version 1: jelly, each of the eight colours, score, ingredients and clear.
const MAX_GOALS: usize = 12;

// The indexes of the remaining planes. The planes of the goals follow `MOVES_LEFT`.
const JELLY: usize = Colour::COUNT + FLAGS.len();
const FROSTING: usize = JELLY + 1;
const MOVES_LEFT: usize = FROSTING + 1;
const PLANES: usize = MOVES_LEFT + 1 + MAX_GOALS;

/// The name and the highest value of each plane of version 1.
pub fn planes() -> Vec<(String, u8)> {
    let colours = || Colour::all().map(|colour| colour.to_string());
    let goals = ["jelly".into()]
        .into_iter()
        .chain(colours())
        .chain(["score", "ingredients", "clear"].map(Into::into));
    let counts = ["moves_left".into()].into_iter().chain(goals.map(|goal| format!("goal_{goal}")));
    let flags = colours().chain(FLAGS.map(Into::into)).map(|name| (name, 1));
    let layers =
        [("jelly".into(), *limits::JELLY_LAYERS.end()), ("frosting".into(), *limits::FROSTING_LAYERS.end())];
    flags.chain(layers).chain(counts.map(|name| (name, u8::MAX))).collect()
}

fn plane_of(goal: Goal) -> usize {
    let index = match goal {
        Goal::Jelly => 0,
        Goal::Collect(colour) => 1 + colour.index(),
        Goal::Score => MAX_GOALS - 3,
        Goal::Ingredients => MAX_GOALS - 2,
        _ => MAX_GOALS - 1,
    };
    MOVES_LEFT + 1 + index
}

impl Task {
    /// The number of planes, rows and columns in an observation.
    pub fn shape(&self) -> [usize; 3] {
        let [rows, columns] = self.size;
        [self.planes.as_ref().map_or(PLANES, |planes| planes.list.len()), rows, columns]
    }

    /// The name and the highest value of each plane.
    pub fn planes(&self) -> Vec<(String, u8)> {
        self.planes.as_ref().map_or_else(planes, |planes| planes.list.clone())
    }

    /// Writes an observation into `output`, which must be filled with zeros.
    pub fn observe(&self, episode: &Episode, output: &mut [u8]) {
        match (&episode.game.0, &self.planes) {
            (Engine::Classic(game), _) => {
                fearless_simd::dispatch!(fearless_simd::Level::new(), _simd => self.write_planes(episode, game, output));
            }
            (Engine::Custom(game), Some(planes)) => planes.write(game, self.goal_progress(episode), output),
            _ => {}
        }
    }

    #[inline(always)]
    fn write_planes(&self, episode: &Episode, game: &ClassicGame, output: &mut [u8]) {
        let planes = &game.planes;
        let [_, rows, columns] = self.shape();
        let area = rows * columns;
        // Transposing columns into rows is the slow part, so it is done once for all the colours. A tile's code is
        // 0b1000 plus its colour.
        let [bit_0, bit_1, bit_2] = planes.colour_bits();
        let mut codes = [0; MAX_SIDE * (MAX_SIDE + 1)];
        write_rows([planes.tiles(), bit_2, bit_1, bit_0], rows, columns, &mut codes);
        let codes = &codes.as_chunks::<16>().0[..area.div_ceil(16)];
        for colour in 0..Colour::COUNT {
            // The last vector may extend into the next planes. That is safe, because its extra bytes are zero and
            // those planes are written later.
            for (bytes, &codes) in output[colour * area..].as_chunks_mut().0.iter_mut().zip(codes) {
                let is_colour = u8x16::from(codes).simd_eq(u8x16::splat(0b1000 | colour as u8));
                *bytes = (is_colour & u8x16::splat(1)).to_array();
            }
        }
        let [row_specials, column_specials] = planes.striped();
        let [jelly, double_jelly] = planes.jelly;
        let [bit_0, bit_1, bit_2] = planes.frosting;
        let holes = CellSet::around(Place::new(0, 0), game.size[0] - 1, game.size[1] - 1) - game.playable;
        let flags = [
            row_specials,
            column_specials,
            planes.wrapped(),
            planes.bombs(),
            planes.ingredients(),
            planes.chocolate,
            planes.locks,
            holes,
        ];
        for (plane, cells) in (Colour::COUNT..).zip(flags) {
            write_rows([cells], rows, columns, &mut output[plane * area..]);
        }
        write_rows([double_jelly, jelly - double_jelly], rows, columns, &mut output[JELLY * area..]);
        write_rows([bit_2, bit_1, bit_0], rows, columns, &mut output[FROSTING * area..]);

        let mut fill = |plane: usize, value: u128| output[plane * area..][..area].fill(value.min(255) as u8);
        fill(MOVES_LEFT, game.moves_left().unwrap_or(u32::MAX).into());
        for GoalProgress { goal, remaining, initial } in self.goal_progress(episode) {
            fill(plane_of(goal), (255 * u128::from(remaining)).div_ceil(initial.into()));
        }
    }

    /// Writes a 1 for each legal action into `output`, which must be filled with zeros.
    pub fn mask(&self, episode: &Episode, output: &mut [u8]) {
        let [_, rows, columns] = self.shape();
        let [sideways, downward, taps] = episode.game.legal().cells();
        write_rows([sideways], rows, columns - 1, output);
        write_rows([downward], rows - 1, columns, &mut output[rows * (columns - 1)..]);
        write_rows([taps], rows, columns, &mut output[rows * (columns - 1) + (rows - 1) * columns..]);
    }
}

/// Writes one number per cell, row by row. `digits` has one set of cells per binary digit of the numbers, from the
/// highest digit down.
///
/// A row is stored as a whole vector if `output` has space for it. The bytes past the end of the row are zero, and
/// they land on bytes that have not been written yet.
#[inline(always)]
pub(super) fn write_rows<const N: usize>(
    digits: [CellSet; N],
    rows: usize,
    columns: usize,
    output: &mut [u8],
) {
    if !digits.into_iter().any(CellSet::any) {
        return;
    }
    // A byte holds eight rows of a column, and each doubling brings the next row into its top bit.
    for (half, shift) in [(0..rows.min(8), 8), (8..rows, 0)] {
        let mut digits = digits.map(|digit| digit.lowered(shift).low_bytes());
        for row in half {
            let mut number = u8x16::default();
            for digit in &mut digits {
                number = number + number + digit.saturating_sub(u8x16::splat(0x7f)).min(u8x16::splat(1));
                *digit = *digit + *digit;
            }
            let rest = &mut output[row * columns..];
            match rest.first_chunk_mut() {
                Some(chunk) => *chunk = number.to_array(),
                None => write_short_row(&number.to_array()[..columns], rest),
            }
        }
    }
}

#[cold]
fn write_short_row(row: &[u8], rest: &mut [u8]) {
    rest[..row.len()].copy_from_slice(row);
}
