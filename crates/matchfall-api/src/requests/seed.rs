//! The seed in a request.

use serde_json::Value;

use super::diagnostic::Diagnostic;

/// A seed is a number or a string of digits, because JavaScript rounds large numbers. The default is 0.
pub fn parse(seed: Option<&Value>) -> Result<u64, Diagnostic> {
    let Some(seed) = seed else { return Ok(0) };
    seed.as_u64()
        .or_else(|| seed.as_str()?.parse().ok())
        .ok_or_else(|| Diagnostic::new(format!("the seed must be a whole number from 0 to {}", u64::MAX)))
}
