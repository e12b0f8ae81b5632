//! The colours of tiles and balls, which every view shares.

/// A colour by name. Each view has its own shade of it.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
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

const CYCLE: [Colour; 12] = [Red, Green, Yellow, Blue, Purple, Cyan, Orange, Lime, Brown, Navy, Pink, Teal];

/// An emoji has colours of its own, and shows only on a pale one.
const PALE: [Colour; 6] = [White, Cyan, Yellow, Pink, Lime, Orange];

/// An initial stands for the first name that starts with it.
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
    /// The number of colours before they repeat.
    pub const DISTINCT: usize = CYCLE.len();

    /// The colours of some kinds, in their order. Where every name is a colour or its initial, those are used.
    pub fn of_all(names: &[impl AsRef<str>]) -> Vec<Self> {
        let natural = |name: &str| {
            let is_named =
                |word: &str| word.eq_ignore_ascii_case(name) || word[..1].eq_ignore_ascii_case(name);
            NAMED.iter().find(|(word, _)| is_named(word)).map(|&(_, colour)| colour)
        };
        let colours: Option<Vec<_>> = names.iter().map(|name| natural(name.as_ref())).collect();
        let are_pictures = names
            .iter()
            .all(|name| !name.as_ref().is_ascii() && !name.as_ref().contains(char::is_alphanumeric));
        let cycle = if are_pictures { &PALE[..] } else { &CYCLE };
        colours.unwrap_or_else(|| cycle.iter().copied().cycle().take(names.len()).collect())
    }
}
