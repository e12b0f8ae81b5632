//! The levels that ship with the library.

/// A level file that ships with the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Example {
    /// The file's name, without its number and its extension.
    pub id: &'static str,
    /// The text of the file. Its first line is a comment that says what the example shows.
    pub text: &'static str,
}

macro_rules! examples {
    ($($number:literal $id:literal),+) => {
        &[$(Example { id: $id, text: include_str!(concat!("../levels/", $number, "-", $id, ".toml")) }),+]
    };
}

/// The example levels, from easy to hard.
///
/// ```
/// let first: matchfall_levels::Level = matchfall_levels::examples()[0].text.parse()?;
/// assert_eq!(first.name(), "First steps");
/// # Ok::<(), matchfall_levels::ReadError>(())
/// ```
pub fn examples() -> &'static [Example] {
    examples![
        "01" "first-steps", "02" "harvest", "03" "two-ponds", "04" "fireworks", "05" "cherry-drop", "06" "cold-snap",
        "07" "clean-sweep", "08" "under-lock", "09" "chocolate-box", "10" "mayan-steps", "11" "hourglass",
        "12" "the-works"
    ]
}

/// The example levels of version 2: one with the classic rules and things of its own, and one for each other game that
/// has shipped rules.
pub fn rule_examples() -> &'static [Example] {
    examples!["13" "warehouse", "14" "box-party", "15" "stepping-stones", "16" "blank-panel", "17" "last-tile"]
}

impl Example {
    /// One sentence that says what the example shows.
    pub fn summary(&self) -> &'static str {
        self.text.lines().next().unwrap_or_default().trim_start_matches("# ")
    }
}
