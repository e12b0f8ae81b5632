//! Writes numbers of any width into 64-bit words with no gaps, and reads them back.

pub struct BitWriter<'a> {
    words: &'a mut Vec<u64>,
    /// The bits that do not fill a word yet, and their number.
    pending: u64,
    length: u32,
}

impl<'a> BitWriter<'a> {
    #[inline(always)]
    pub fn new(words: &'a mut Vec<u64>) -> Self {
        Self { words, pending: 0, length: 0 }
    }

    /// Appends a number that fits in `bits` bits, which must be at most 64.
    #[inline(always)]
    pub fn write(&mut self, number: u64, bits: u32) {
        let joined = u128::from(self.pending) | u128::from(number) << (self.length % 64);
        self.length += bits;
        self.pending = joined as u64;
        if self.length >= 64 {
            self.words.push(self.pending);
            self.pending = (joined >> 64) as u64;
            self.length -= 64;
        }
    }

    #[inline(always)]
    pub fn finish(self) {
        if self.length > 0 {
            self.words.push(self.pending);
        }
    }
}

pub struct BitReader<'a> {
    words: &'a [u64],
    position: usize,
}

impl<'a> BitReader<'a> {
    #[inline(always)]
    pub fn new(words: &'a [u64]) -> Self {
        Self { words, position: 0 }
    }

    /// Reads the next number of `bits` bits, which must be at most 64.
    #[inline(always)]
    pub fn read(&mut self, bits: u32) -> u64 {
        let word = |index: usize| u128::from(self.words.get(index).copied().unwrap_or(0));
        let joined = word(self.position / 64) | word(self.position / 64 + 1) << 64;
        let number = joined >> (self.position % 64) & ((1 << bits) - 1);
        self.position += bits as usize;
        number as u64
    }
}
