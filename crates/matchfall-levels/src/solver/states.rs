//! The table of the states that a search has reached. Each state is stored once, with the shortest way to it.
//!
//! The table compares the states themselves, and never trusts a hash alone. It is split into *shards* by hash, so that
//! threads can add states at the same time, and so that only a small part of it grows at once. It uses linear probing
//! and not a library's table, because it must be able to fetch many slots from memory before it needs them.

use matchfall::Limit;

/// The id of a state has its shard in the high bits, and its index in the shard in the low bits. A slot has a tag from
/// the state's hash in the high bits, and the index plus 1 in the low bits.
const INDEX_BITS: u32 = 26;
const INDEX_MASK: u32 = (1 << INDEX_BITS) - 1;
pub const SHARDS: usize = 1 << (32 - INDEX_BITS);

#[inline(always)]
pub fn hash(words: &[u64]) -> u64 {
    // The multiplier is 2⁶⁴ divided by the golden ratio. Folding the product spreads each bit in both directions.
    let mix = |number: u64| {
        let product = u128::from(number) * 0x9e37_79b9_7f4a_7c15;
        product as u64 ^ (product >> 64) as u64
    };
    mix(words.iter().fold(1, |hash, &word| mix(hash ^ word)))
}

/// The shortest way to a state that is known.
#[derive(Clone, Copy)]
pub struct Link {
    /// The id of the state before the last move. It means nothing at depth 0.
    pub parent: u32,
    pub depth: u32,
    /// The number of paths of that length from the root, capped at 255.
    pub paths: u8,
}

impl Link {
    pub const ROOT: Self = Self { parent: 0, depth: 0, paths: 1 };
    pub const MAX_DEPTH: u32 = (1 << 24) - 1;

    #[inline(always)]
    fn from_word(word: u64) -> Self {
        Self { parent: (word >> 32) as u32, depth: word as u32 >> 8, paths: word as u8 }
    }

    #[inline(always)]
    fn to_word(self) -> u64 {
        u64::from(self.parent) << 32 | u64::from(self.depth) << 8 | u64::from(self.paths)
    }
}

pub struct States {
    pub shards: Vec<Shard>,
}

impl States {
    pub fn new(words_per_state: usize) -> Self {
        let shard = |number: usize| Shard {
            first_id: (number as u32) << INDEX_BITS,
            stride: words_per_state + 1,
            records: Vec::new(),
            length: 0,
            slots: Vec::new(),
        };
        Self { shards: (0..SHARDS).map(shard).collect() }
    }

    #[inline(always)]
    pub fn shard_of(hash: u64) -> usize {
        hash as usize % SHARDS
    }

    #[inline(always)]
    fn record(&self, id: u32) -> (&u64, &[u64]) {
        let shard = &self.shards[(id >> INDEX_BITS) as usize];
        let record = &shard.records[(id & INDEX_MASK) as usize * shard.stride..][..shard.stride];
        (&record[0], &record[1..])
    }

    #[inline(always)]
    pub fn words(&self, id: u32) -> &[u64] {
        self.record(id).1
    }

    #[inline(always)]
    pub fn link(&self, id: u32) -> Link {
        Link::from_word(*self.record(id).0)
    }

    pub fn bytes(&self) -> usize {
        self.shards.iter().map(|shard| shard.bytes_with(0)).sum()
    }

    /// Adds one state, as [`Shard::add`] does, after making room for it.
    pub fn add(&mut self, words: &[u64], hash: u64, link: Link) -> Result<Option<u32>, Limit> {
        let shard = &mut self.shards[Self::shard_of(hash)];
        shard.reserve(1)?;
        Ok(shard.add(words, hash, link))
    }

    /// The states from the root to this one.
    pub fn path(&self, id: u32) -> Vec<&[u64]> {
        let parent = |&id: &u32| Some(self.link(id)).filter(|link| link.depth > 0).map(|link| link.parent);
        let mut path = Vec::from_iter(std::iter::successors(Some(id), parent).map(|id| self.words(id)));
        path.reverse();
        path
    }
}

// The alignment keeps the shards of two threads out of one cache line.
#[repr(align(128))]
pub struct Shard {
    first_id: u32,
    /// The number of words in a record, which is a link and then a state.
    stride: usize,
    records: Vec<u64>,
    /// The number of records.
    length: usize,
    /// An empty slot is 0. The number of slots is 0 or a power of two.
    slots: Vec<u32>,
}

impl Shard {
    /// The words of the records, and the slots, that `additional` more states need.
    #[inline(always)]
    fn sizes_with(&self, additional: usize) -> (usize, usize) {
        let length = self.length + additional;
        // The records grow by an eighth and do not double, so that a search can use nearly all of its memory limit.
        let has_room = length * self.stride <= self.records.capacity();
        let words = if has_room { self.records.capacity() } else { (length + length / 8 + 8) * self.stride };
        let is_sparse = length + length / 2 <= self.slots.len() && length < self.slots.len() || length == 0;
        (words, if is_sparse { self.slots.len() } else { (length + length / 2 + 8).next_power_of_two() })
    }

    /// The memory that the shard takes once it has room for `additional` more states.
    pub fn bytes_with(&self, additional: usize) -> usize {
        let (words, slots) = self.sizes_with(additional);
        words * size_of::<u64>() + slots * size_of::<u32>()
    }

    #[inline]
    pub fn reserve(&mut self, additional: usize) -> Result<(), Limit> {
        let (words, slots) = self.sizes_with(additional);
        if self.length + additional >= INDEX_MASK as usize {
            return Err(Limit::Memory);
        }
        self.records.try_reserve_exact(words - self.records.len()).map_err(|_| Limit::Memory)?;
        if slots > self.slots.len() { self.rebuild(slots) } else { Ok(()) }
    }

    fn rebuild(&mut self, slots: usize) -> Result<(), Limit> {
        // The old slots are freed first, since the records have all that is needed.
        self.slots = Vec::new();
        self.slots.try_reserve_exact(slots).map_err(|_| Limit::Memory)?;
        self.slots.resize(slots, 0);
        for (number, record) in (1..).zip(self.records.chunks(self.stride)) {
            let (mut position, tag) = self.start(hash(&record[1..]));
            while self.slots[position] != 0 {
                position = (position + 1) & (slots - 1);
            }
            self.slots[position] = tag | number;
        }
        Ok(())
    }

    /// The first slot in which to look for a state, and the state's tag.
    #[inline(always)]
    fn start(&self, hash: u64) -> (usize, u32) {
        ((hash >> 32) as usize & (self.slots.len() - 1), hash as u32 & !INDEX_MASK)
    }

    /// Reads the first slot of a state, which brings it into the cache.
    #[inline(always)]
    pub fn touch_slot(&self, hash: u64) -> u32 {
        self.slots[self.start(hash).0]
    }

    /// Reads the record that the first slot of a state probably leads to, which brings it into the cache.
    #[inline(always)]
    pub fn touch_record(&self, hash: u64) -> u64 {
        let (position, tag) = self.start(hash);
        let slot = self.slots[position];
        // The choice is made with arithmetic, since a branch would stop the next reads from starting.
        let number = (slot & INDEX_MASK) as usize * usize::from(slot & !INDEX_MASK == tag);
        self.records.get(number.saturating_sub(1) * self.stride).copied().unwrap_or(0)
    }

    /// Records a way to a state, for which there must be room. Returns the state's id if the state is new, or if the way
    /// is shorter than any before.
    #[inline(always)]
    pub fn add(&mut self, words: &[u64], hash: u64, link: Link) -> Option<u32> {
        let (mut position, tag) = self.start(hash);
        while self.slots[position] != 0 {
            let slot = self.slots[position];
            if slot & !INDEX_MASK == tag {
                let index = (slot & INDEX_MASK) - 1;
                let record = &mut self.records[index as usize * self.stride..][..self.stride];
                if record[1..].iter().zip(words).all(|(one, other)| one == other) {
                    let old = Link::from_word(record[0]);
                    if link.depth < old.depth {
                        record[0] = link.to_word();
                        return Some(self.first_id | index);
                    }
                    if link.depth == old.depth {
                        record[0] = Link { paths: old.paths.saturating_add(link.paths), ..old }.to_word();
                    }
                    return None;
                }
            }
            position = (position + 1) & (self.slots.len() - 1);
        }
        self.records.push(link.to_word());
        words.iter().for_each(|&word| self.records.push(word));
        self.length += 1;
        self.slots[position] = tag | self.length as u32;
        Some(self.first_id | (self.length as u32 - 1))
    }
}
