//! A game and its legal moves, as bytes in rows.

use wide::u8x16;

use super::{Episode, MAX_GOALS, Task};
use crate::engine::cells::Cells;
use crate::{Colour, Goal, MAX_SIDE, Place};

/// The planes after the colours that hold 0 or 1.
const FLAGS: [&str; 8] = ["row", "column", "wrapped", "bomb", "ingredient", "chocolate", "lock", "hole"];

const JELLY: usize = Colour::COUNT + FLAGS.len();
const FROSTING: usize = JELLY + 1;
const MOVES_LEFT: usize = FROSTING + 1;
const PLANES: usize = MOVES_LEFT + 1 + MAX_GOALS;

/// The name and the highest value of each plane.
pub fn planes() -> Vec<(String, u8)> {
    let colours = || Colour::all().map(|colour| colour.to_string());
    let goals = ["jelly".into()]
        .into_iter()
        .chain(colours())
        .chain(["score", "ingredients", "clear"].map(Into::into));
    let counts = ["moves_left".into()].into_iter().chain(goals.map(|goal| format!("goal_{goal}")));
    let flags = colours().chain(FLAGS.map(Into::into)).map(|name| (name, 1));
    let layers = [("jelly".into(), 2), ("frosting".into(), 5)];
    flags.chain(layers).chain(counts.map(|name| (name, u8::MAX))).collect()
}

fn plane_of(goal: Goal) -> usize {
    let index = match goal {
        Goal::Jelly => 0,
        Goal::Collect(colour) => 1 + colour.index(),
        Goal::Score => MAX_GOALS - 3,
        Goal::Ingredients => MAX_GOALS - 2,
        Goal::Clear => MAX_GOALS - 1,
    };
    MOVES_LEFT + 1 + index
}

impl Task {
    /// The planes, the rows and the columns of an observation.
    pub fn shape(&self) -> [usize; 3] {
        let [rows, columns] = self.opening.0.size.map(usize::from);
        [PLANES, rows, columns]
    }

    /// Writes an observation on zeros.
    pub fn observe(&self, episode: &Episode, zeros: &mut [u8]) {
        fearless_simd::dispatch!(fearless_simd::Level::new(), _simd => self.write_planes(episode, zeros))
    }

    #[inline(always)]
    fn write_planes(&self, episode: &Episode, zeros: &mut [u8]) {
        let (game, [_, rows, columns]) = (&episode.game, self.shape());
        let (planes, area) = (&game.planes, rows * columns);
        // Turning columns into rows is the slow part, so the colours share one turn.
        let ([one, two, four], mut codes) = (planes.colour_bits(), [0; MAX_SIDE * (MAX_SIDE + 1)]);
        write_rows([planes.tiles(), four, two, one], rows, columns, &mut codes);
        let codes = &codes.as_chunks::<16>().0[..area.div_ceil(16)];
        for colour in 0..Colour::COUNT {
            // The planes after it leave room for its last vector, whose end is zero.
            for (bytes, &codes) in zeros[colour * area..].as_chunks_mut().0.iter_mut().zip(codes) {
                let is_colour = u8x16::from(codes).simd_eq(u8x16::splat(0b1000 | colour as u8));
                *bytes = (is_colour & u8x16::splat(1)).to_array();
            }
        }
        let ([across, down], [jelly, deep], [one, two, four]) =
            (planes.striped(), planes.jelly, planes.frosting);
        let holes = Cells::around(Place::new(0, 0), game.size[0] - 1, game.size[1] - 1) - game.floor;
        let flags = [
            across,
            down,
            planes.wrapped(),
            planes.bombs(),
            planes.ingredients(),
            planes.chocolate,
            planes.locks,
            holes,
        ];
        for (plane, cells) in (Colour::COUNT..).zip(flags) {
            write_rows([cells], rows, columns, &mut zeros[plane * area..]);
        }
        write_rows([deep, jelly - deep], rows, columns, &mut zeros[JELLY * area..]);
        write_rows([four, two, one], rows, columns, &mut zeros[FROSTING * area..]);

        let mut fill = |plane: usize, value: u128| zeros[plane * area..][..area].fill(value.min(255) as u8);
        fill(MOVES_LEFT, game.moves_left().unwrap_or(u32::MAX).into());
        for (goal, left, asked) in self.goals_left(episode) {
            fill(plane_of(goal), (255 * u128::from(left)).div_ceil(asked.into()));
        }
    }

    /// Writes a 1 on zeros for each legal action.
    pub fn mask(&self, episode: &Episode, zeros: &mut [u8]) {
        let ([_, rows, columns], [sideways, downward]) = (self.shape(), episode.game.legal.cells());
        write_rows([sideways], rows, columns - 1, zeros);
        write_rows([downward], rows - 1, columns, &mut zeros[rows * (columns - 1)..]);
    }
}

/// Writes each cell's number, given the sets of its binary digits from the highest down.
///
/// A row is stored as a whole vector where there is room. What is past its end is zero, and lands on bytes that
/// are yet to be written.
#[inline(always)]
fn write_rows<const N: usize>(digits: [Cells; N], rows: usize, columns: usize, zeros: &mut [u8]) {
    if !digits.into_iter().any(Cells::any) {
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
            let rest = &mut zeros[row * columns..];
            match rest.first_chunk_mut() {
                Some(room) => *room = number.to_array(),
                None => write_last(&number.to_array()[..columns], rest),
            }
        }
    }
}

#[cold]
fn write_last(row: &[u8], rest: &mut [u8]) {
    rest[..row.len()].copy_from_slice(row);
}
