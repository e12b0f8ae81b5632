//! The names of tiles, numbered in order of appearance.

use rustc_hash::FxHashMap;

use crate::text::symbol;

/// The most kinds of tile on a grid whose cells are not all numbers.
pub const MAX_NAMES: usize = 65_536;

pub struct Names {
    /// The name of tile 1 comes first.
    pub list: Vec<Box<str>>,
    by_key: FxHashMap<Box<str>, u32>,
    /// The tiles whose names are one ASCII character, or 0.
    pub by_byte: [u32; 128],
}

impl Default for Names {
    fn default() -> Self {
        Self { list: Vec::new(), by_key: FxHashMap::default(), by_byte: [0; 128] }
    }
}

impl Names {
    pub fn find(&self, name: &str) -> Option<u32> {
        match *name.as_bytes() {
            [byte] => Some(self.by_byte[usize::from(byte)]).filter(|&tile| tile != 0),
            _ => self.by_key.get(name).copied(),
        }
    }

    /// Two words that are probably meant as one.
    pub fn differing_in_case(&self) -> Option<[&str; 2]> {
        let mut seen = FxHashMap::default();
        let mut words = self.list.iter().filter(|name| name.len() > 2);
        words.find_map(|word| Some([seen.insert(word.to_lowercase(), &**word)?, word]))
    }

    /// Returns `None` at the limit. A name that differs from a known one only in style is the same tile.
    pub fn add(&mut self, name: &str) -> Option<u32> {
        if self.list.len() == MAX_NAMES {
            return None;
        }
        let tile = *self.by_key.entry(symbol::key(name).into()).or_insert_with(|| {
            self.list.push(name.into());
            self.list.len() as u32
        });
        match *name.as_bytes() {
            [byte] => self.by_byte[usize::from(byte)] = tile,
            _ => drop(self.by_key.insert(name.into(), tile)),
        }
        Some(tile)
    }
}
