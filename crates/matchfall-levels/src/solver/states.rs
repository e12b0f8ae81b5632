//! The games that a search has reached, each once, with the way to each.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use matchfall::Limit;
use matchfall::internal::BudgetTracker;

use crate::Move;

/// How a state was first reached.
#[derive(Clone, Copy)]
pub struct Link {
    pub parent: u32,
    pub step: Move,
    /// The shortest ways to it, up to 255.
    pub ways: u8,
}

pub struct States {
    width: usize,
    words: Vec<u16>,
    /// The first is the root's, and means nothing.
    pub links: Vec<Link>,
    /// Each state's hash and index. With the hash at hand, growing the table reads no state.
    table: HashTable<[u32; 2]>,
}

pub fn hash(words: &[u16]) -> u32 {
    rustc_hash::FxBuildHasher.hash_one(words) as u32
}

/// The table takes its bits from both ends of a longer hash.
fn widened(hash: u32) -> u64 {
    u64::from(hash).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(26)
}

impl States {
    pub fn new(width: usize) -> Self {
        Self { width, words: Vec::new(), links: Vec::new(), table: HashTable::new() }
    }

    pub fn words(&self, index: usize) -> &[u16] {
        &self.words[index * self.width..][..self.width]
    }

    pub fn bytes(&self) -> usize {
        self.links.capacity() * (2 * self.width + size_of::<Link>()) + self.table.allocation_size()
    }

    /// Makes room for some more, if that is within the budget.
    pub fn reserve(&mut self, more: usize, tracker: &BudgetTracker) -> Result<(), Limit> {
        let wanted = self.links.len() + more;
        let growth = if wanted > self.links.capacity() { more + self.links.len() / 8 } else { 0 };
        // A table that grows is there beside its double for a moment.
        let table_growth =
            if wanted > self.table.capacity() { 2 * self.table.allocation_size() + 20 * more } else { 0 };
        tracker.fits(self.bytes() + growth * (2 * self.width + size_of::<Link>()) + table_growth)?;
        u32::try_from(wanted).map_err(|_| Limit::Memory)?;
        self.links
            .try_reserve_exact(growth)
            .and(self.words.try_reserve_exact(growth * self.width))
            .map_err(|_| Limit::Memory)?;
        self.table.try_reserve(more, |entry| widened(entry[0])).map_err(|_| Limit::Memory)
    }

    /// Adds a state, or another way to one that is no earlier than `layer`.
    pub fn add(&mut self, words: &[u16], hash: u32, link: Link, layer: usize) {
        let is_same = |&[other, index]: &[u32; 2]| {
            other == hash && self.words[index as usize * self.width..].starts_with(words)
        };
        match self.table.entry(widened(hash), is_same, |entry| widened(entry[0])) {
            Entry::Vacant(entry) => {
                entry.insert([hash, self.links.len() as u32]);
                self.words.extend_from_slice(words);
                self.links.push(link);
            }
            Entry::Occupied(entry) if entry.get()[1] as usize >= layer => {
                let ways = &mut self.links[entry.get()[1] as usize].ways;
                *ways = ways.saturating_add(link.ways);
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
