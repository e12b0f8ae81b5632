//! The value of a variable or a table cell, and how it is formatted.

use std::borrow::Cow;
use std::fmt;
use std::rc::Rc;

use num_bigint::BigUint;

/// A longer number is rounded when it appears in a sentence. The largest path count on a 100 by 100 grid fits.
pub const MAX_DIGITS_IN_SENTENCE: usize = 60;

/// The largest integer that JavaScript reads from JSON without rounding.
const MAX_SAFE_INTEGER: i64 = (1 << 53) - 1;

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(untagged)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub enum Value {
    /// A cell that is not filled yet.
    Blank,
    Number(i64),
    /// A string, `inf`, or the digits of a very large number.
    Text(Rc<str>),
}

impl Value {
    pub(super) fn size_in_bytes(&self) -> usize {
        size_of::<Self>() + if let Self::Text(text) = self { text.len() } else { 0 }
    }

    /// The value without abbreviation. For a tile, this is the tile's name.
    pub fn name(&self) -> String {
        self.label(usize::MAX)
    }

    /// The value in about `width` characters, with a long number rounded as in `2.3e58`.
    pub fn label(&self, width: usize) -> String {
        match self {
            Self::Blank => String::new(),
            Self::Number(number) => abbreviate_number(&number.to_string(), width).into_owned(),
            Self::Text(text) => {
                crate::words::shortened(&abbreviate_number(text, width), width.max(8)).into_owned()
            }
        }
    }
}

/// Rounds an integer to scientific notation if it is longer than `width` characters, and longer than 6. Any other
/// text is returned unchanged.
pub fn abbreviate_number(text: &str, width: usize) -> Cow<'_, str> {
    let (sign, digits) = text.split_at(usize::from(text.starts_with('-')));
    if text.len() <= width.max(6) || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return text.into();
    }
    let decimals = if width < 12 { 1 } else { 5 };
    let leading: f64 =
        format!("{}.{}", &digits[..1], &digits[1..digits.len().min(12)]).parse().unwrap_or(1.0);
    // Rounding 9.96 up carries into the exponent.
    let rounded = format!("{leading:.decimals$e}");
    let (mantissa, carry) = rounded.split_once('e').unwrap_or_default();
    format!("{sign}{mantissa}e{}", digits.len() - 1 + usize::from(carry == "1")).into()
}

/// Formats the value for use in a sentence.
impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) if text.is_empty() => formatter.write_str("\"\""),
            _ => formatter.write_str(&self.label(MAX_DIGITS_IN_SENTENCE)),
        }
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl From<usize> for Value {
    fn from(number: usize) -> Self {
        Self::Number(number as i64)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<char> for Value {
    fn from(character: char) -> Self {
        Self::Text(character.to_string().into())
    }
}

impl From<&BigUint> for Value {
    fn from(number: &BigUint) -> Self {
        let exact = i64::try_from(number).ok().filter(|&number| number <= MAX_SAFE_INTEGER);
        exact.map_or_else(|| Self::Text(number.to_string().into()), Self::Number)
    }
}

#[test]
fn long_numbers_are_rounded() {
    for (text, expected) in
        [("123456", "123456"), ("1256789", "1.3e6"), ("-9960000", "-1.0e7"), ("RRWWRRB", "RRWWRRB")]
    {
        assert_eq!(abbreviate_number(text, 6), expected);
    }
}
