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

    /// The colours of some kinds, in their order. A name that is a colour or its initial gets that colour, and
    /// the others share those that are left.
    pub fn of_all(names: &[impl AsRef<str>]) -> Vec<Self> {
        let names = || names.iter().map(AsRef::as_ref);
        let natural = |name: &str| {
            let is_named =
                |word: &str| word.eq_ignore_ascii_case(name) || word[..1].eq_ignore_ascii_case(name);
            NAMED.iter().find(|(word, _)| is_named(word)).map(|&(_, colour)| colour)
        };
        let are_pictures = names().all(|name| !name.is_ascii() && !name.contains(char::is_alphanumeric));
        let mut left = if are_pictures { PALE.to_vec() } else { CYCLE.to_vec() };
        names().filter_map(natural).for_each(|taken| left.retain(|&colour| colour != taken));
        // Lime and navy have no name here, so some colour is always left.
        let mut left = left.into_iter().cycle();
        names().filter_map(|name| natural(name).or_else(|| left.next())).collect()
    }
}

#[test]
fn a_name_keeps_its_colour_among_others() {
    assert_eq!(Colour::of_all(&["A", "B", "R", "bomb", "Green"]), [Yellow, Blue, Red, Purple, Green]);
}
