//! Small codes for tiles, since the engine's work grows with the bits in a code.

use std::borrow::Cow;

use super::engine::PLANES_PER_BLOCK;

/// Codes from 1 to 63 fit in two blocks. A grid with more kinds than that has few runs to find, so
/// renumbering it would cost more than it saves.
const MAX_CODE: usize = (1 << (2 * PLANES_PER_BLOCK)) - 1;
const SLOT_BITS: u32 = 10;

/// The tile that each code stands for, or nothing where every tile is its own code.
#[derive(Clone, Default)]
pub(super) struct Palette(Vec<u32>);

impl Palette {
    /// Chooses codes for `cells` and applies them. An empty cell always has the code 0.
    pub fn encode(cells: &[u32]) -> (Self, Cow<'_, [u32]>) {
        let all_bits = cells.iter().fold(0, |bits, cell| bits | cell);
        if all_bits >> PLANES_PER_BLOCK != 0
            && let Some((palette, codes)) = Self::renumber(cells)
        {
            return (palette, codes.into());
        }
        (Self::default(), cells.into())
    }

    fn renumber(cells: &[u32]) -> Option<(Self, Vec<u32>)> {
        let mut tiles = vec![0];
        let mut codes = Vec::with_capacity(cells.len());
        // A cache of codes by hash. Each hit is checked against `tiles`, so a collision only costs time.
        let mut slots = [0u8; 1 << SLOT_BITS];
        for &cell in cells {
            let slot = &mut slots[(cell.wrapping_mul(0x9e37_79b1) >> (u32::BITS - SLOT_BITS)) as usize];
            if tiles[usize::from(*slot)] != cell {
                let code = tiles.iter().position(|&tile| tile == cell).unwrap_or_else(|| {
                    tiles.push(cell);
                    tiles.len() - 1
                });
                if code > MAX_CODE {
                    return None;
                }
                *slot = code as u8;
            }
            codes.push(u32::from(*slot));
        }
        Some((Self(tiles), codes))
    }

    pub fn tile(&self, code: u32) -> u32 {
        if self.0.is_empty() { code } else { self.0[code as usize] }
    }

    pub fn decode(&self, codes: &mut [u32]) {
        if !self.0.is_empty() {
            codes.iter_mut().for_each(|code| *code = self.0[*code as usize]);
        }
    }
}
