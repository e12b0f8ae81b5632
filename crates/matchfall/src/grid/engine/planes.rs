//! The memory layout of a grid, as bit planes.
//!
//! Each cell has a small *code* for its tile, which is 0 if the cell is empty. *Plane* `k` holds bit `k` of every
//! code. Within a plane, 64 cells of one column make one *word*, with the lowest cell in bit 0. A *strip* is `LANES`
//! neighbouring columns, and their words make one vector. The vectors of three planes make a *block*. Codes of more
//! than three bits take several blocks. The number of blocks is the *depth*, and a block's index is its *layer*.
//!
//! ```text
//!   codes         plane 0       plane 1       plane 2
//!   0 5 0 0       0 1 0 0       0 0 0 0       0 1 0 0     bit 2 of each word
//!   3 1 0 4       1 1 0 0       1 0 0 0       0 0 0 1     bit 1
//!   2 1 6 4       0 1 0 0       1 0 1 0       0 0 1 1     bit 0
//!                 ^ a word      \_____/ a vector
//! ```
//!
//! Blocks are stored by strip, then by word from the bottom up, so a falling column reads memory in order.
//! Cells outside the grid are empty, and one empty strip follows the last, so that edges need no test.

use fearless_simd::{Level, Simd, dispatch, prelude::*, u32x8};

/// The number of columns in a strip.
pub(super) const LANES: usize = 4;
pub(super) const WORD_BITS: usize = 64;
pub(in crate::grid) const PLANES_PER_BLOCK: usize = 3;

/// Packing and unpacking work on a *patch* of two strips by half a word, because a `u32` code is half as wide as a
/// word.
const PATCH_COLUMNS: usize = 8;
const PATCH_ROWS: usize = 32;

/// One word for each column of a strip. The alignment is no more than the allocator gives by default, because a
/// higher alignment costs a small grid more time than it saves.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub(super) struct StripWords(pub [u64; LANES]);

pub(super) type Block = [StripWords; PLANES_PER_BLOCK];

/// The codes of a grid's cells, as bit planes.
#[derive(Clone)]
pub(in crate::grid) struct Planes {
    rows: usize,
    columns: usize,
    /// The number of blocks needed to hold all the bits of a code.
    pub(super) depth: usize,
    pub(super) blocks: Vec<Block>,
}

impl Planes {
    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub(super) fn strip_count(&self) -> usize {
        self.columns.div_ceil(LANES)
    }

    /// The number of words needed to hold one column.
    pub(super) fn words_per_column(&self) -> usize {
        self.rows.div_ceil(WORD_BITS)
    }

    /// Where the blocks for one word of one strip begin.
    pub(super) fn index(&self, strip: usize, word: usize) -> usize {
        (strip * self.words_per_column() + word) * self.depth
    }

    /// The code of one cell. Row 0 is the top.
    pub fn code(&self, row: usize, column: usize) -> u32 {
        let height = self.rows - 1 - row;
        let blocks = &self.blocks[self.index(column / LANES, height / WORD_BITS)..][..self.depth];
        let bit = |plane: &StripWords| (plane.0[column % LANES] >> (height % WORD_BITS)) as u32 & 1;
        blocks.as_flattened().iter().rev().fold(0, |code, plane| code << 1 | bit(plane))
    }

    /// Converts `codes`, which hold the cells row after row, to bit planes.
    pub fn pack(simd_level: Level, rows: usize, columns: usize, codes: &[u32]) -> Self {
        // The number of bits in the largest code, and at least one.
        let bits = u32::BITS - codes.iter().fold(1, |bits, code| bits | code).leading_zeros();
        let depth = (bits as usize).div_ceil(PLANES_PER_BLOCK);
        let mut planes = Self { rows, columns, depth, blocks: Vec::new() };
        planes.blocks = vec![Block::default(); planes.index(planes.strip_count() + 1, 0)];
        dispatch!(simd_level, simd => {
            for patch in patches(rows, columns, depth) {
                planes.pack_patch(simd, patch, codes);
            }
        });
        planes
    }

    /// The codes of the cells, row after row.
    pub fn unpack(&self, simd_level: Level) -> Vec<u32> {
        let cells = self.rows * self.columns;
        // The extra cells let the last patch write a full vector.
        let mut codes = vec![0; cells + PATCH_COLUMNS];
        dispatch!(simd_level, simd => {
            for patch in patches(self.rows, self.columns, self.depth) {
                self.unpack_patch(simd, patch, &mut codes);
            }
        });
        codes.truncate(cells);
        codes
    }

    #[inline(always)]
    fn pack_patch<S: Simd>(&mut self, simd: S, patch: Patch, codes: &[u32]) {
        let mut half_words = [u32x8::splat(simd, 0); PLANES_PER_BLOCK];
        for height in (patch.bottom..self.rows.min(patch.bottom + PATCH_ROWS)).rev() {
            let rest = &codes[(self.rows - 1 - height) * self.columns + patch.left..];
            let row = match rest.first_chunk() {
                Some(row) => u32x8::load_array_ref(simd, row),
                None => u32x8::from_fn(simd, |lane| rest.get(lane).copied().unwrap_or(0)),
            };
            let mut row = row >> (patch.layer * PLANES_PER_BLOCK) as u32;
            for half_word in &mut half_words {
                *half_word = (*half_word << 1) | (row & 1);
                row >>= 1;
            }
        }
        // Lanes past the right edge hold the start of the next row.
        let inside = u32x8::from_fn(simd, |lane| lane as u32).simd_lt((self.columns - patch.left) as u32);
        for (plane, half_word) in half_words.into_iter().enumerate() {
            let half_word = inside.select(half_word, u32x8::splat(simd, 0)).to_array();
            for (strip_offset, lanes) in half_word.as_chunks::<LANES>().0.iter().enumerate() {
                let index = self.patch_index(patch, strip_offset);
                for (word, &bits) in self.blocks[index][plane].0.iter_mut().zip(lanes) {
                    *word |= u64::from(bits) << (patch.bottom % WORD_BITS);
                }
            }
        }
    }

    #[inline(always)]
    fn unpack_patch<S: Simd>(&self, simd: S, patch: Patch, codes: &mut [u32]) {
        let mut half_words = [u32x8::splat(simd, 0); PLANES_PER_BLOCK];
        let strip_blocks =
            [&self.blocks[self.patch_index(patch, 0)], &self.blocks[self.patch_index(patch, 1)]];
        for (plane, half_word) in half_words.iter_mut().enumerate() {
            let word = |lane: usize| strip_blocks[lane / LANES][plane].0[lane % LANES];
            *half_word = u32x8::from_fn(simd, |lane| (word(lane) >> (patch.bottom % WORD_BITS)) as u32);
        }
        for height in patch.bottom..self.rows.min(patch.bottom + PATCH_ROWS) {
            let mut row = u32x8::splat(simd, 0);
            for half_word in half_words.iter_mut().rev() {
                row = (row << 1) | (*half_word & 1);
                *half_word >>= 1;
            }
            // Lanes past the right edge are empty, so they add nothing to the next row.
            let cells = &mut codes[(self.rows - 1 - height) * self.columns + patch.left..][..PATCH_COLUMNS];
            let row = row << (patch.layer * PLANES_PER_BLOCK) as u32;
            (u32x8::from_slice(simd, cells) | row).store_slice(cells);
        }
    }

    /// The index of a patch's block in its first strip (`strip_offset` 0) or its second strip (1).
    fn patch_index(&self, patch: Patch, strip_offset: usize) -> usize {
        self.index(patch.left / LANES + strip_offset, patch.bottom / WORD_BITS) + patch.layer
    }
}

/// A rectangle of cells that are converted together, for one block of their codes.
#[derive(Clone, Copy)]
struct Patch {
    /// The height of the lowest row, counted from the bottom of the grid.
    bottom: usize,
    /// The first column.
    left: usize,
    /// Which block of the codes is converted, from 0 to `depth - 1`.
    layer: usize,
}

fn patches(rows: usize, columns: usize, depth: usize) -> impl Iterator<Item = Patch> {
    (0..rows).step_by(PATCH_ROWS).flat_map(move |bottom| {
        let lefts = (0..columns).step_by(PATCH_COLUMNS);
        lefts.flat_map(move |left| (0..depth).map(move |layer| Patch { bottom, left, layer }))
    })
}
