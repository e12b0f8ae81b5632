//! Gives each name of a tile a number, in order of first appearance.

use rustc_hash::FxHashMap;

use crate::text::symbol;

/// The most kinds of tile on a grid whose cells are not all numbers.
pub const MAX_NAMES: usize = 65_536;

pub struct TileNames {
    /// The names in order. The name of tile 1 is at index 0.
    pub list: Vec<Box<str>>,
    /// The tile for each comparison key, and for each spelling of more than one byte.
    by_key: FxHashMap<Box<str>, u32>,
    /// The tile for each name of one ASCII character, or 0 if no tile has that name.
    pub by_byte: [u32; 128],
}

impl Default for TileNames {
    fn default() -> Self {
        Self { list: Vec::new(), by_key: FxHashMap::default(), by_byte: [0; 128] }
    }
}

impl TileNames {
    pub fn find(&self, name: &str) -> Option<u32> {
        match *name.as_bytes() {
            [byte] => Some(self.by_byte[usize::from(byte)]).filter(|&tile| tile != 0),
            _ => self.by_key.get(name).copied(),
        }
    }

    /// Finds two words that differ only in letter case. The user probably meant them to be the same tile.
    pub fn find_names_differing_in_case(&self) -> Option<[&str; 2]> {
        let mut seen = FxHashMap::default();
        let mut words = self.list.iter().filter(|name| name.len() > 2);
        words.find_map(|word| Some([seen.insert(word.to_lowercase(), &**word)?, word]))
    }

    /// Returns the tile for a new spelling, or `None` if there are already `MAX_NAMES` names. Spellings with the
    /// same comparison key are the same tile.
    pub fn add(&mut self, name: &str) -> Option<u32> {
        if self.list.len() == MAX_NAMES {
            return None;
        }
        let tile = *self.by_key.entry(symbol::comparison_key(name).into()).or_insert_with(|| {
            self.list.push(name.into());
            self.list.len() as u32
        });
        match *name.as_bytes() {
            [byte] => self.by_byte[usize::from(byte)] = tile,
            _ => {
                self.by_key.insert(name.into(), tile);
            }
        }
        Some(tile)
    }
}
