//! The level file, the bare grid that can stand for one, and the saved game.

mod envelope;
mod grid;
mod keys;
mod layers;
mod node;
mod saved;
mod write;

use std::str::FromStr;

pub use envelope::Saved;
use matchfall::internal::{normalize, note, quote};
use matchfall::text::{Note, ReadError, ReadOptions};
use node::Node;
pub use write::goals_json;

use crate::{Goal, Level};

/// That of the level file.
const VERSION: u64 = 1;

/// What stands around a text that was copied from Markdown.
const FENCE: &str = "```";

/// A level, from a level file or from a bare grid, with the notes on how its text was read.
///
/// ```
/// use matchfall_levels::{Layer, LevelText};
///
/// let text = LevelText::read("[[1,1,2],[2,2,1]]")?;
/// assert!(text.is_bare_grid);
/// assert_eq!(text.level.board().layer(Layer::Board), ["AAB", "BBA"]);
/// # Ok::<(), matchfall_levels::ReadError>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LevelText {
    /// The level.
    pub level: Level,
    /// Whether the text was a grid alone. That is a puzzle with no refill, no specials and the goal `clear`.
    pub is_bare_grid: bool,
    /// What the reader decided on its own.
    pub notes: Vec<Note>,
}

impl LevelText {
    /// Reads a level file, or a grid in any form that [`matchfall::grid::GridText`] takes.
    ///
    /// # Errors
    /// At the first fault in the text.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        Self::read_with(text, ReadOptions::default())
    }

    /// The same, with options for the reading of a grid.
    ///
    /// # Errors
    /// At the first fault in the text.
    pub fn read_with(text: &str, options: ReadOptions) -> Result<Self, ReadError> {
        let text = normalize(text);
        if has_level_keys(&text) { read_file(&text) } else { grid::read(&text, options) }
    }
}

impl FromStr for Level {
    type Err = ReadError;

    /// Takes only a level file. [`LevelText`] takes a bare grid too.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(read_file(&normalize(text))?.level)
    }
}

/// A grid may come as `board = [[1, 2]]`. So one list under one key is a grid, and other keys make a level.
fn has_level_keys(text: &str) -> bool {
    let lines = text.lines().map(str::trim).filter(|line| !line.starts_with('#'));
    let mut keys = lines.flat_map(|line| line.split([',', '{'])).filter_map(|part| {
        let (key, value) =
            part.split_once('=').or_else(|| part.split_once(':').filter(|(key, _)| key.contains('"')))?;
        Some((key.trim().trim_matches('"'), value.trim_start()))
    });
    let is_telling = |(key, value): (&str, &str)| match key {
        "board" => value.starts_with(['"', '\'']),
        _ => keys::LEVEL_KEYS.contains(&key) && !matches!(key, "name" | "moves"),
    };
    let named = |name: &str| keys.clone().any(|(key, _)| key == name);
    // YAML is no level file, but it was meant for one, and that reader's error says what is wrong.
    let is_yaml = |line: &str| {
        line.split_once(':')
            .is_some_and(|(key, _)| matches!(key, "moves" | "refill" | "goals" | "colours" | "colors"))
    };
    text.lines().any(|line| line.trim() == "[goals]" || is_yaml(line))
        || named("board") && (named("name") || named("moves"))
        || keys.any(is_telling)
}

fn read_file(text: &str) -> Result<LevelText, ReadError> {
    let (text, mut notes) = without_heading(text);
    let level = keys::level(&Node::parse(&text)?)?;
    notes.extend(level.goals().filter(|&(_, amount)| amount == 0).map(|(goal, _)| {
        note(match goal {
            Goal::Jelly => "the goal `jelly` is met from the start, since no jelly is drawn".into(),
            _ => "the goal `clear` is met from the start, since no tile is drawn; tiles are A to H, and digits are frosting".into(),
        })
    }));
    Ok(LevelText { level, is_bare_grid: false, notes })
}

/// Blanks the comments and the title above the data, so that every place in it stays where it is.
fn without_heading(text: &str) -> (String, Vec<Note>) {
    let (mut blanked, mut notes, mut lines) =
        (String::new(), Vec::new(), text.split_inclusive('\n').peekable());
    let mut number = 0;
    while let Some(line) = lines.peek().map(|line| line.trim()) {
        number += 1;
        let is_filler = line.is_empty() || line.starts_with('#') || line.starts_with(FENCE);
        let is_key = keys::LEVEL_KEYS.iter().any(|key| line.starts_with(key));
        if !is_filler
            && (is_key || line.contains(['=', '{', '[']) || line.starts_with("//") || !notes.is_empty())
        {
            break;
        }
        if !is_filler {
            notes.push(note(format!("line {number}, {}, was set aside as a title", quote(line))));
        }
        lines.next();
        blanked.push('\n');
    }
    blanked.extend(lines);
    (blanked.trim_end().trim_end_matches(FENCE).to_owned(), notes)
}
