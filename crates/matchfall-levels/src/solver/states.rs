//! The table of the games that a search has reached. Each game is stored once, with the move that first led to it.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use matchfall::Limit;
use matchfall::internal::BudgetTracker;

use crate::model::place::Move;

/// How a state was first reached.
#[derive(Clone, Copy)]
pub struct Link {
    /// The index of the state before the move.
    pub parent: u32,
    pub step: Move,
    /// The number of shortest paths from the root to the state, capped at 255.
    pub path_count: u8,
}

/// The packed states of a search, indexed in the order in which they were added.
pub struct States {
    words_per_state: usize,
    words: Vec<u16>,
    /// One link per state. The first link belongs to the root and is a placeholder.
    pub links: Vec<Link>,
    /// The hash and the index of each state. Storing the hash lets the table grow without reading the states.
    table: HashTable<[u32; 2]>,
}

pub fn hash(words: &[u16]) -> u32 {
    rustc_hash::FxBuildHasher.hash_one(words) as u32
}

/// Spreads a hash over 64 bits, because the table uses both the highest and the lowest bits. The multiplier
/// is 2⁶⁴ divided by the golden ratio, as in Fibonacci hashing.
fn widen_hash(hash: u32) -> u64 {
    u64::from(hash).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(26)
}

impl States {
    pub fn new(words_per_state: usize) -> Self {
        Self { words_per_state, words: Vec::new(), links: Vec::new(), table: HashTable::new() }
    }

    pub fn words(&self, index: usize) -> &[u16] {
        &self.words[index * self.words_per_state..][..self.words_per_state]
    }

    pub fn bytes(&self) -> usize {
        self.links.capacity() * (2 * self.words_per_state + size_of::<Link>()) + self.table.allocation_size()
    }

    /// Reserves space for `additional` more states, if the budget allows it.
    pub fn reserve(&mut self, additional: usize, tracker: &BudgetTracker) -> Result<(), Limit> {
        let needed = self.links.len() + additional;
        // The lists grow by an eighth and do not double, so that the search can use nearly all of its memory limit.
        let growth = if needed > self.links.capacity() { additional + self.links.len() / 8 } else { 0 };
        // While the table grows, the old table and a new table of twice the size exist together. The 20 is an
        // estimate of the bytes per new entry, including spare capacity.
        let table_growth = if needed > self.table.capacity() {
            2 * self.table.allocation_size() + 20 * additional
        } else {
            0
        };
        tracker.check_memory(
            self.bytes() + growth * (2 * self.words_per_state + size_of::<Link>()) + table_growth,
        )?;
        u32::try_from(needed).map_err(|_| Limit::Memory)?;
        self.links
            .try_reserve_exact(growth)
            .and(self.words.try_reserve_exact(growth * self.words_per_state))
            .map_err(|_| Limit::Memory)?;
        self.table.try_reserve(additional, |entry| widen_hash(entry[0])).map_err(|_| Limit::Memory)
    }

    /// Adds a state. If the state is already in the layer that starts at index `layer_start`, adds the link's paths
    /// to its count.
    pub fn add(&mut self, words: &[u16], hash: u32, link: Link, layer_start: usize) {
        let is_same = |&[other, index]: &[u32; 2]| {
            other == hash && self.words[index as usize * self.words_per_state..].starts_with(words)
        };
        match self.table.entry(widen_hash(hash), is_same, |entry| widen_hash(entry[0])) {
            Entry::Vacant(entry) => {
                entry.insert([hash, self.links.len() as u32]);
                self.words.extend_from_slice(words);
                self.links.push(link);
            }
            Entry::Occupied(entry) if entry.get()[1] as usize >= layer_start => {
                let path_count = &mut self.links[entry.get()[1] as usize].path_count;
                *path_count = path_count.saturating_add(link.path_count);
            }
            Entry::Occupied(_) => {}
        }
    }

    /// The moves from the root to a state.
    pub fn path(&self, index: usize) -> Vec<Move> {
        let indexes = std::iter::successors(Some(index), |&index| Some(self.links[index].parent as usize));
        let mut moves: Vec<_> =
            indexes.take_while(|&index| index > 0).map(|index| self.links[index].step).collect();
        moves.reverse();
        moves
    }
}
