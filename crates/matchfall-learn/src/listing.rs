//! The Python that a traced algorithm follows.

/// A line of a listing, counted from 1.
pub type Line = u8;

/// The text of a Python file.
#[derive(Clone, Copy)]
pub struct Listing(pub &'static str);

impl Listing {
    /// The one line that holds `text`. In a constant, a text that is on no line or on two fails the build.
    pub(crate) const fn line(self, text: &str) -> Line {
        let (mut rest, mut line, mut found) = (self.0.as_bytes(), 1, 0);
        while let [first, after @ ..] = rest {
            if starts_with(rest, text.as_bytes()) {
                assert!(found == 0 || found == line, "two lines of the listing hold this text");
                found = line;
            }
            line += (*first == b'\n') as Line;
            rest = after;
        }
        assert!(found != 0, "no line of the listing holds this text");
        found
    }
}

const fn starts_with(mut text: &[u8], mut start: &[u8]) -> bool {
    while let ([one, text_rest @ ..], [other, start_rest @ ..]) = (text, start) {
        if *one != *other {
            return false;
        }
        (text, start) = (text_rest, start_rest);
    }
    start.is_empty()
}

/// Tells a recorder that Python runs these lines now. Each is named by some of its text in the `LISTING` that
/// is in scope, so a traced algorithm reads beside its listing and no number goes stale.
macro_rules! ran {
    ($recorder:expr, $($text:literal),+) => {
        $recorder.ran(&[$(const { LISTING.line($text) }),+])
    };
}
pub(crate) use ran;
