//! Tells a mistyped file name from a puzzle given on the command line.

use std::path::{Path, is_separator};

/// These count in any letter case, and even where the argument could be rows of letters.
const COMMON_EXTENSIONS: [&str; 10] =
    ["txt", "csv", "tsv", "json", "jsonl", "in", "dat", "toml", "xlsx", "md"];

pub fn looks_like_file(argument: &str) -> bool {
    !argument.contains('\n') && (starts_with_folder(argument) || has_extension(argument))
}

fn starts_with_folder(argument: &str) -> bool {
    argument
        .split_once(is_separator)
        .is_some_and(|(first, _)| matches!(first, "" | "~") || Path::new(first).is_dir())
}

/// `.` is also an empty cell, so `AB.C` and `ab./c.a` are rows.
fn has_extension(argument: &str) -> bool {
    let Some((_, extension)) = argument.rsplit_once('.') else { return false };
    let mut lengths = argument.split('/').map(|row| row.chars().count());
    let first = lengths.next();
    let is_rectangle = argument.contains('/') && lengths.all(|length| Some(length) == first);
    let is_plausible = extension.len() <= 5
        && extension.bytes().any(|byte| byte.is_ascii_lowercase())
        && extension.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
    COMMON_EXTENSIONS.iter().any(|common| common.eq_ignore_ascii_case(extension))
        || (is_plausible && !is_rectangle)
}
