//! The value of a variable or a cell.

use std::borrow::Cow;
use std::fmt;
use std::rc::Rc;

use num_bigint::BigUint;

/// Enough for the judge's largest count of paths.
pub(super) const DIGITS_IN_PROSE: usize = 60;

/// JavaScript rounds a larger number when it reads JSON.
const MAX_EXACT: i64 = (1 << 53) - 1;

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[serde(untagged)]
pub enum Value {
    /// A cell that is not filled yet.
    Blank,
    Number(i64),
    /// A string, `inf`, or the digits of a very large number.
    Text(Rc<str>),
}

impl Value {
    pub(super) fn bytes(&self) -> usize {
        size_of::<Self>() + if let Self::Text(text) = self { text.len() } else { 0 }
    }

    /// The value in full, which for a tile is its name.
    pub fn name(&self) -> String {
        self.label(usize::MAX)
    }

    /// The value in about `width` characters, with a long number rounded as in `2.3e58`.
    pub fn label(&self, width: usize) -> String {
        match self {
            Self::Blank => String::new(),
            Self::Number(number) => brief_number(&number.to_string(), width).into_owned(),
            Self::Text(text) => {
                crate::words::shortened(&brief_number(text, width), width.max(8)).into_owned()
            }
        }
    }
}

pub(super) fn brief_number(text: &str, width: usize) -> Cow<'_, str> {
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

/// The value as it stands in a sentence.
impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) if text.is_empty() => formatter.write_str("\"\""),
            _ => formatter.write_str(&self.label(DIGITS_IN_PROSE)),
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
        let exact = i64::try_from(number).ok().filter(|&number| number <= MAX_EXACT);
        exact.map_or_else(|| Self::Text(number.to_string().into()), Self::Number)
    }
}

#[test]
fn long_numbers_are_rounded() {
    for (text, brief) in
        [("123456", "123456"), ("1256789", "1.3e6"), ("-9960000", "-1.0e7"), ("RRWWRRB", "RRWWRRB")]
    {
        assert_eq!(brief_number(text, 6), brief);
    }
}
