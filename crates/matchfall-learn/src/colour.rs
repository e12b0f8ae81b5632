//! The colours of tiles and balls, which every view shares.

/// A named colour. Each view chooses its own shade for the name.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub enum Colour {
    Red,
    Green,
    Yellow,
    Blue,
    Purple,
    Cyan,
    Orange,
    Lime,
    Brown,
    Navy,
    Pink,
    Teal,
    White,
}

use Colour::*;

/// The colours for names that do not suggest a colour, in the order in which they are assigned.
const CYCLE: [Colour; 12] = [Red, Green, Yellow, Blue, Purple, Cyan, Orange, Lime, Brown, Navy, Pink, Teal];

/// Backgrounds for emoji. An emoji has its own colours, so it is easy to see only on a pale background.
const PALE: [Colour; 6] = [White, Cyan, Yellow, Pink, Lime, Orange];

/// The colour words that are recognised. A single letter stands for the first word that starts with it.
const NAMED: [(&str, Colour); 12] = [
    ("red", Red),
    ("green", Green),
    ("yellow", Yellow),
    ("blue", Blue),
    ("purple", Purple),
    ("magenta", Pink),
    ("cyan", Cyan),
    ("white", White),
    ("orange", Orange),
    ("pink", Pink),
    ("brown", Brown),
    ("teal", Teal),
];

impl Colour {
    /// The number of colours that can be assigned before they repeat.
    pub const DISTINCT_COUNT: usize = CYCLE.len();

    /// Chooses a colour for each name of a tile or ball, in the same order. A name that is a colour word, or the
    /// first letter of one, gets that colour. The other names share the remaining colours.
    pub fn for_names(names: &[impl AsRef<str>]) -> Vec<Self> {
        let names = || names.iter().map(AsRef::as_ref);
        let are_emoji = names().all(|name| !name.is_ascii() && !name.contains(char::is_alphanumeric));
        let mut unused = if are_emoji { PALE.to_vec() } else { CYCLE.to_vec() };
        for taken in names().filter_map(Self::from_word) {
            unused.retain(|&colour| colour != taken);
        }
        // Lime and navy are not in `NAMED`, so at least one colour is always unused.
        let mut unused = unused.into_iter().cycle();
        names().filter_map(|name| Self::from_word(name).or_else(|| unused.next())).collect()
    }

    /// The colour that a colour word, or its first letter, stands for.
    fn from_word(name: &str) -> Option<Self> {
        let matches = |word: &str| word.eq_ignore_ascii_case(name) || word[..1].eq_ignore_ascii_case(name);
        NAMED.iter().find(|(word, _)| matches(word)).map(|&(_, colour)| colour)
    }
}

#[test]
fn colour_words_get_their_own_colour_and_other_names_get_unused_colours() {
    assert_eq!(Colour::for_names(&["A", "B", "R", "bomb", "Green"]), [Yellow, Blue, Red, Purple, Green]);
}
