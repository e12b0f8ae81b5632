//! Levels.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use matchfall_levels::{Level, LevelReader, RuleSet, examples, rule_examples};

use crate::pointers::{Buffer, read_text, required, write_handle};
use crate::status::{Error, MatchfallStatus, guard};

/// A checked level, with its rules. It never changes.
pub struct MatchfallLevel(pub Level);

/// Reads the text of a level file, in TOML or JSON, or of a bare grid. `rules` may be null. Otherwise it is the name of
/// a shipped rule set or the text of a rules file, and replaces the rules that the level names. It opens no file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn matchfall_level_read(
    text: *const c_char,
    rules: *const c_char,
    level: Option<&mut MaybeUninit<*mut MatchfallLevel>>,
) -> MatchfallStatus {
    let read = || {
        // SAFETY: the header asks for strings that end with a zero byte.
        let (text, rules) =
            unsafe { (read_text(text, "text")?, (!rules.is_null()).then(|| read_text(rules, "rules"))) };
        let rules = rules.transpose()?.map(RuleSet::from_name_or_text).transpose().map_err(Error::input)?;
        LevelReader::read_argument(text, rules).map(MatchfallLevel).map_err(Error::input)
    };
    guard(|| write_handle(level, "level", read))
}

/// Makes the example level with this name, such as `two-ponds`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn matchfall_level_example(
    name: *const c_char,
    level: Option<&mut MaybeUninit<*mut MatchfallLevel>>,
) -> MatchfallStatus {
    let read = || {
        // SAFETY: the header asks for a string that ends with a zero byte.
        let name = unsafe { read_text(name, "name") }?;
        let all = || examples().iter().chain(rule_examples());
        let example = all().find(|example| example.id == name).ok_or_else(|| {
            let names = Vec::from_iter(all().map(|example| example.id)).join(", ");
            Error::input(format!("there is no example {name:.40?}: expected one of {names}"))
        })?;
        example.text.parse().map(MatchfallLevel).map_err(Error::input)
    };
    guard(|| write_handle(level, "level", read))
}

/// Gives the level file as JSON, with everything that no other function gives, such as `name`, `portals` and `meta`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn matchfall_level_json(
    level: Option<&MatchfallLevel>,
    buffer: *mut c_char,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> MatchfallStatus {
    guard(|| {
        // SAFETY: the header asks for a buffer of this capacity.
        let buffer = unsafe { Buffer::new(buffer, capacity, count) }?;
        buffer.fill_text(&serde_json::to_string(&required(level, "level")?.0).map_err(Error::input)?)
    })
}

/// Gives the score that each star needs, from the lowest. A game earns stars only if it is won.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn matchfall_level_stars(
    level: Option<&MatchfallLevel>,
    buffer: *mut u64,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> MatchfallStatus {
    guard(|| {
        // SAFETY: the header asks for a buffer of this capacity.
        let buffer = unsafe { Buffer::new(buffer, capacity, count) }?;
        let stars = required(level, "level")?.0.stars();
        buffer.fill(stars.len(), stars.iter().copied())
    })
}

/// Frees a level, which may be null. Its games stay valid.
#[unsafe(no_mangle)]
pub extern "C" fn matchfall_level_free(level: Option<Box<MatchfallLevel>>) {
    drop(level);
}
