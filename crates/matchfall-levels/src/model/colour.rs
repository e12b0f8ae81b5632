//! The colours of tiles.

use std::fmt;

use serde::{Serialize, Serializer};

/// A colour of tile, `A` to `H`, and up to `L` in version 2. In JSON it is its letter.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS), ts(rename = "ColourLetter", type = "string"))]
pub struct Colour(pub(crate) u8);

impl Colour {
    /// The number of colours in version 1.
    pub const COUNT: usize = 8;

    /// The number of colours that a level with rules can have.
    pub const MAX_COUNT: usize = 12;

    /// Every colour that a level with rules can have, in order.
    pub fn extended() -> impl Iterator<Item = Self> {
        (0..Self::MAX_COUNT as u8).map(Self)
    }

    /// Like [`Colour::from_letter`], for the colours of [`Colour::extended`].
    pub fn from_extended_letter(letter: char) -> Option<Self> {
        Self::extended().find(|colour| colour.letter() == letter.to_ascii_uppercase())
    }

    /// The colour with this letter or name, in any letter case.
    #[doc(hidden)]
    pub fn from_word(word: &str) -> Option<Self> {
        let by_name = Self::extended().find(|colour| word.eq_ignore_ascii_case(colour.name()));
        by_name.or_else(|| Self::from_extended_letter(word.parse().ok()?))
    }

    /// Whether version 1 has this colour.
    pub(crate) fn is_standard(self) -> bool {
        self.index() < Self::COUNT
    }

    /// Every colour of version 1, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The colour of version 1 with this letter, which may be in upper or lower case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::from_extended_letter(letter).filter(|colour| colour.is_standard())
    }

    /// The colour's letter, in upper case.
    pub fn letter(self) -> char {
        char::from(b'A' + self.0)
    }

    /// The name of the colour that the web page shows: red, blue, green, yellow, purple, orange, cyan, teal,
    /// pink, brown, lime or navy.
    pub fn name(self) -> &'static str {
        [
            "red", "blue", "green", "yellow", "purple", "orange", "cyan", "teal", "pink", "brown", "lime",
            "navy",
        ][self.index()]
    }

    /// The colour's number: 0 for `A`, 1 for `B`, and so on.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(formatter)
    }
}

impl fmt::Debug for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl Serialize for Colour {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.letter().serialize(serializer)
    }
}
