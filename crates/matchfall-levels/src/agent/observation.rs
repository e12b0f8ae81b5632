//! Writes a game and its legal moves as arrays of bytes. An observation is a stack of planes, and each plane has one
//! byte per cell, row by row.

use wide::u8x16;

use crate::agent::encoding::{GoalScale, STANDARD_BOARD_PLANES, STANDARD_THINGS};
use crate::agent::game::{AgentGame, GoalProgress};
use crate::engine::cell_set::CellSet;
use crate::engine::classic::game::ClassicGame;
use crate::engine::custom::game::CustomGame;
use crate::engine::game::Engine;
use crate::model::colour::Colour;
use crate::model::place::{MAX_SIDE, Place};

/// An absolute goal is shown exactly up to this amount. Above it, each doubling adds `STEPS_PER_DOUBLING`.
const MAX_EXACT_AMOUNT: u64 = 100;
const STEPS_PER_DOUBLING: f64 = 10.0;

impl AgentGame {
    /// Writes an observation into `output`, which must have the encoding's shape.
    pub fn observe(&self, output: &mut [u8]) {
        let encoding = self.encoding();
        let [rows, columns] = encoding.size.map(usize::from);
        let area = rows * columns;
        output.fill(0);
        match (&self.game.0, &encoding.rules) {
            (Engine::Classic(game), None) => {
                fearless_simd::dispatch!(fearless_simd::Level::new(), _simd => write_standard(game, rows, columns, output));
            }
            (Engine::Classic(game), Some(_)) => self.write_standard_by_name(game, rows, columns, output),
            (Engine::Custom(game), _) => self.write_custom(game, rows, columns, output),
        }
        let moves_left = encoding.moves_left_plane();
        let cell_planes = &self.view.cell_planes;
        output[moves_left * area - cell_planes.len()..moves_left * area].copy_from_slice(cell_planes);

        let mut fill = |plane: usize, value: u64| output[plane * area..][..area].fill(value.min(255) as u8);
        fill(moves_left, self.game.moves_left().unwrap_or(u32::MAX).into());
        for GoalProgress { plane, remaining, initial } in self.progress(&self.game) {
            let value = match encoding.goals {
                GoalScale::Relative => {
                    (255 * u128::from(remaining.min(initial))).div_ceil(initial.into()) as u64
                }
                GoalScale::Absolute if remaining <= MAX_EXACT_AMOUNT => remaining,
                GoalScale::Absolute => {
                    let doublings = (remaining as f64 / MAX_EXACT_AMOUNT as f64).log2();
                    MAX_EXACT_AMOUNT + (STEPS_PER_DOUBLING * doublings).ceil() as u64
                }
            };
            fill(plane, value);
        }
    }

    fn write_custom(&self, game: &CustomGame, rows: usize, columns: usize, output: &mut [u8]) {
        let (program, state) = (&*game.program, &game.state);
        let area = rows * columns;
        for colour in (0..program.colours).map(Colour) {
            write_rows([state.tiles.of_colour(colour)], rows, columns, &mut output[colour.index() * area..]);
        }
        for id in program.usage.all().iter() {
            let plane = &mut output[self.view.thing_planes[id] * area..];
            for place in state.planes_of(program, id).iter().flat_map(|cells| cells.places()) {
                plane[usize::from(place.row) * columns + usize::from(place.column)] += 1;
            }
        }
    }

    /// Writes a version 1 game into the planes of an encoding that also has levels with rules of their own.
    fn write_standard_by_name(&self, game: &ClassicGame, rows: usize, columns: usize, output: &mut [u8]) {
        let area = rows * columns;
        let mut standard = [0; STANDARD_BOARD_PLANES * MAX_SIDE * MAX_SIDE];
        write_standard(game, rows, columns, &mut standard);
        let (colours, things) = standard.split_at(Colour::COUNT * area);
        output[..colours.len()].copy_from_slice(colours);
        let rules = self.game.rules();
        for ((name, _), bytes) in STANDARD_THINGS.into_iter().zip(things.chunks(area)) {
            if let Some(id) = rules.things().iter().position(|thing| thing.name.as_str() == name) {
                output[self.view.thing_planes[id] * area..][..area].copy_from_slice(bytes);
            }
        }
    }

    /// Writes 1 for each legal action, and 0 for each other.
    pub fn mask(&self, mut output: &mut [u8]) {
        output.fill(0);
        let blocks = self.encoding().action_blocks();
        for (cells, (_, [rows, columns])) in self.game.legal().cells().into_iter().zip(blocks) {
            write_rows([cells], rows, columns, output);
            output = &mut output[rows * columns..];
        }
    }
}

/// Writes the planes of version 1 that describe the board. `output` must be filled with zeros.
#[inline(always)]
fn write_standard(game: &ClassicGame, rows: usize, columns: usize, output: &mut [u8]) {
    let planes = &game.planes;
    let area = rows * columns;
    // Transposing columns into rows is the slow part, so it is done once for all the colours. A tile's code is 0b1000
    // plus its colour.
    let [bit_0, bit_1, bit_2] = planes.colour_bits();
    let mut codes = [0; MAX_SIDE * (MAX_SIDE + 1)];
    write_rows([planes.tiles(), bit_2, bit_1, bit_0], rows, columns, &mut codes);
    let codes = &codes.as_chunks::<16>().0[..area.div_ceil(16)];
    for colour in 0..Colour::COUNT {
        // The last vector may extend into the next planes. That is safe, because its extra bytes are zero and those
        // planes are written later.
        for (bytes, &codes) in output[colour * area..].as_chunks_mut().0.iter_mut().zip(codes) {
            let is_colour = u8x16::from(codes).simd_eq(u8x16::splat(0b1000 | colour as u8));
            *bytes = (is_colour & u8x16::splat(1)).to_array();
        }
    }
    let [row_specials, column_specials] = planes.striped();
    let [jelly, double_jelly] = planes.jelly;
    let [bit_0, bit_1, bit_2] = planes.frosting;
    let holes = CellSet::around(Place::new(0, 0), rows as u8 - 1, columns as u8 - 1) - game.playable;
    // These are in the order of `STANDARD_THINGS`, which ends with jelly and frosting.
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
    let output = &mut output[(Colour::COUNT + flags.len()) * area..];
    write_rows([double_jelly, jelly - double_jelly], rows, columns, output);
    write_rows([bit_2, bit_1, bit_0], rows, columns, &mut output[area..]);
}

/// Writes one number per cell, row by row. `digits` has one set of cells per binary digit of the numbers, from the
/// highest digit down.
///
/// A row is stored as a whole vector if `output` has space for it. The bytes past the end of the row are zero, and
/// they land on bytes that have not been written yet.
#[inline(always)]
fn write_rows<const N: usize>(digits: [CellSet; N], rows: usize, columns: usize, output: &mut [u8]) {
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
