//! Guesses whether an argument is a mistyped file name or a puzzle that is written directly on the command line.

use std::collections::BTreeSet;
use std::path::{Path, is_separator};

use matchfall::internal::is_colour_word;

/// An argument with one of these extensions, in any letter case, is always treated as a file name.
const COMMON_EXTENSIONS: [&str; 10] =
    ["txt", "csv", "tsv", "json", "jsonl", "in", "dat", "toml", "xlsx", "md"];

/// Whether an argument is almost certainly a file name.
pub fn looks_like_file(argument: &str) -> bool {
    !argument.contains('\n') && (starts_with_folder(argument) || has_extension(argument))
}

/// Whether a string looks more like words than like tiles or balls. Tiles and balls are usually the first letters of
/// the alphabet, or the initials of colours.
fn looks_like_words(text: &str) -> bool {
    let letters: BTreeSet<u8> = text.bytes().filter(u8::is_ascii_lowercase).collect();
    letters.len() > 2 && letters.iter().any(|letter| !b"abcdefghrwy".contains(letter))
}

/// Whether an argument that can be read as a puzzle could also be a mistyped file name.
pub fn may_be_file(argument: &str) -> bool {
    looks_like_words(argument)
        && !is_colour_word(argument)
        && argument.chars().all(|character| character.is_alphanumeric() || "/._-".contains(character))
}

/// Whether an argument is rows of free (`.`) and blocked (`#`) cells. Such rows can look like a path, as `../#.` and
/// `../..` do.
pub fn is_maze(argument: &str) -> bool {
    let is_row = |row: &str| {
        row.len() == argument.find('/').unwrap_or(0) && row.chars().all(|cell| ".#".contains(cell))
    };
    argument.len() > 1 && argument.split('/').all(is_row) && !Path::new(argument).is_file()
}

fn starts_with_folder(argument: &str) -> bool {
    argument
        .split_once(is_separator)
        .is_some_and(|(first, _)| matches!(first, "" | "~") || Path::new(first).is_dir())
}

/// Whether an argument ends in a file extension. `.` is also an empty cell, so `AB.C` and `ab./c.a` are treated as
/// rows of a grid.
pub fn has_extension(argument: &str) -> bool {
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
