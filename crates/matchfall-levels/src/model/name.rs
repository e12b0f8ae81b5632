//! The names that a rules file gives to its things and layers.

use std::fmt;

use serde::{Serialize, Serializer};

/// The name of a thing or of a layer. It has 1 to 24 lower-case letters, digits, `-` and `_`, and starts with a
/// letter, so it is safe to print and needs no quotation marks as a key in TOML.
///
/// ```
/// let name = matchfall_levels::Name::new("Crate").unwrap();
/// assert_eq!(name.as_str(), "crate");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS), ts(rename = "ThingName", type = "string"))]
pub struct Name([u8; Self::MAX_LENGTH]);

impl Name {
    pub(crate) const MAX_LENGTH: usize = 24;

    /// The name with this text in lower case, or `None` if the text is not a valid name.
    pub fn new(text: &str) -> Option<Self> {
        let is_valid = text.len() <= Self::MAX_LENGTH
            && text.starts_with(|first: char| first.is_ascii_alphabetic())
            && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        is_valid.then(|| Self::known(text))
    }

    /// A name that the code itself uses. The text must be valid.
    pub(crate) const fn known(text: &str) -> Self {
        let mut bytes = [0; Self::MAX_LENGTH];
        let mut index = 0;
        while index < text.len() {
            bytes[index] = text.as_bytes()[index].to_ascii_lowercase();
            index += 1;
        }
        Self(bytes)
    }

    /// The text of the name.
    pub fn as_str(&self) -> &str {
        let length = self.0.iter().position(|&byte| byte == 0).unwrap_or(Self::MAX_LENGTH);
        str::from_utf8(&self.0[..length]).unwrap_or_default()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(formatter)
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(formatter)
    }
}

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.as_str().serialize(serializer)
    }
}
