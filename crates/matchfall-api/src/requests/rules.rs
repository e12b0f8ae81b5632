//! The rules that a request names or holds.

use matchfall_levels::{LevelReader, LevelText, RuleSet};

use super::diagnostic::Diagnostic;

pub fn read(rules: Option<&str>) -> Result<Option<RuleSet>, Diagnostic> {
    // The position of a mistake is in the rules, so it must not select text in the level.
    rules.map(matchfall_levels::RuleSet::from_name_or_text).transpose().map_err(Diagnostic::new)
}

pub fn read_level(text: &str, rules: Option<&str>) -> Result<LevelText, Diagnostic> {
    Ok(LevelReader::new().with_rules(read(rules)?).read(text)?)
}
