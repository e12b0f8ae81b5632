//! Maps tiles to small *codes*, because the engine's work grows with the number of bits in a code.

use std::borrow::Cow;

use super::engine::PLANES_PER_BLOCK;

/// Codes from 1 to 63 fit in two blocks of bit planes. A grid with more kinds of tile has few runs, so renumbering
/// its tiles would cost more time than it saves.
const MAX_CODE: usize = (1 << (2 * PLANES_PER_BLOCK)) - 1;
const CACHE_INDEX_BITS: u32 = 10;

/// The tile for each code. The list is empty if every tile is its own code.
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

    /// Numbers the tiles in order of first appearance. Returns `None` if there are more than `MAX_CODE` kinds.
    fn renumber(cells: &[u32]) -> Option<(Self, Vec<u32>)> {
        let mut tiles = vec![0];
        let mut codes = Vec::with_capacity(cells.len());
        // A cache of codes by hash. Each hit is checked against `tiles`, so a collision only costs time.
        let mut cache = [0u8; 1 << CACHE_INDEX_BITS];
        for &cell in cells {
            let cached_code =
                &mut cache[(cell.wrapping_mul(0x9e37_79b1) >> (u32::BITS - CACHE_INDEX_BITS)) as usize];
            if tiles[usize::from(*cached_code)] != cell {
                let code = tiles.iter().position(|&tile| tile == cell).unwrap_or_else(|| {
                    tiles.push(cell);
                    tiles.len() - 1
                });
                if code > MAX_CODE {
                    return None;
                }
                *cached_code = code as u8;
            }
            codes.push(u32::from(*cached_code));
        }
        Some((Self(tiles), codes))
    }

    pub fn tile(&self, code: u32) -> u32 {
        if self.0.is_empty() { code } else { self.0[code as usize] }
    }

    /// Replaces each code with its tile.
    pub fn decode(&self, codes: &mut [u32]) {
        if !self.0.is_empty() {
            for code in codes {
                *code = self.0[*code as usize];
            }
        }
    }
}
