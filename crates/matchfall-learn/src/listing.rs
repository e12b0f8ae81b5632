//! A *listing* is the Python source that the learner sees. A traced algorithm is a Rust translation of its listing,
//! and reports which lines of the listing Python would run.

/// A line number in a listing, counted from 1.
pub type Line = u32;

/// The text of a Python file.
#[derive(Clone, Copy)]
pub struct Listing(pub &'static str);

impl Listing {
    /// The number of the only line that contains `text`. It panics if no line or several lines contain the text, so a
    /// call in a constant turns that mistake into a compile error.
    pub(crate) const fn line(self, text: &str) -> Line {
        let mut rest = self.0.as_bytes();
        let mut line = 1;
        let mut found = 0;
        while let [first, after @ ..] = rest {
            if starts_with(rest, text.as_bytes()) {
                assert!(found == 0 || found == line, "two lines of the listing contain this text");
                found = line;
            }
            line += (*first == b'\n') as Line;
            rest = after;
        }
        assert!(found != 0, "no line of the listing contains this text");
        found
    }
}

const fn starts_with(mut text: &[u8], mut prefix: &[u8]) -> bool {
    while let ([text_byte, text_rest @ ..], [prefix_byte, prefix_rest @ ..]) = (text, prefix) {
        if *text_byte != *prefix_byte {
            return false;
        }
        text = text_rest;
        prefix = prefix_rest;
    }
    prefix.is_empty()
}

/// Reports to a recorder that Python runs these lines now. Each line is identified by a piece of its text, which is
/// looked up at compile time in the `LISTING` constant that is in scope. This keeps the Rust code easy to compare
/// with the listing, and no line number can become outdated.
macro_rules! record_lines {
    ($recorder:expr, $($text:literal),+) => {
        $recorder.record_lines(&[$(const { LISTING.line($text) }),+])
    };
}
pub(crate) use record_lines;
