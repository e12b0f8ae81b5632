//! The entry points for reading a level. They decide whether the text is a level file or a bare grid.

use std::str::FromStr;

use matchfall::internal::{is_zero_width, note, quote};
use matchfall::text::{Note, ReadError, ReadOptions};

use crate::file::grid;
use crate::file::keys::{self, STANDARD_KEYS};
use crate::file::reader::LevelReader;
use crate::level::definition::Level;
use crate::syntax::node::{Node, NodeValue};

/// The Markdown code fence, which may surround text that was copied from a document.
const FENCE: &str = "```";

/// A level that was read from a level file or from a bare grid, with notes on how the text was read.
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
    /// Whether the text was only a grid of tiles. Such a grid is a puzzle with no refill and the goal `clear`. It has no
    /// specials, unless it is given rules.
    pub is_bare_grid: bool,
    /// The assumptions that the reader made, for showing to the user.
    pub notes: Vec<Note>,
}

impl LevelText {
    /// Reads a level file, or a grid in any form that [`matchfall::grid::GridText`] takes.
    ///
    /// # Errors
    /// If the text is not a valid level. The error gives the position of the first mistake.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        Self::read_with(text, ReadOptions::default())
    }

    /// Like [`LevelText::read`], with options for reading a bare grid.
    ///
    /// # Errors
    /// If the text is not a valid level. The error gives the position of the first mistake.
    pub fn read_with(text: &str, options: ReadOptions) -> Result<Self, ReadError> {
        LevelReader::new().with_options(options).read(text)
    }

    /// Reads a level file, and never a bare grid.
    ///
    /// # Errors
    /// If the text is not a valid level file.
    pub fn read_file(text: &str) -> Result<Self, ReadError> {
        LevelReader::new().read_file(text)
    }
}

impl FromStr for Level {
    type Err = ReadError;

    /// Reads a level file. To accept a bare grid too, use [`LevelText`].
    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(LevelText::read_file(text)?.level)
    }
}

/// Whether the text is a level file rather than a bare grid. A grid may be written as `board = [[1, 2]]`, so one list
/// under one key is a grid. Other keys of a level make the text a level file.
fn is_level_file(text: &str) -> bool {
    let lines = text.lines().map(str::trim).filter(|line| !line.starts_with('#'));
    let mut keys = lines.flat_map(|line| line.split([',', '{'])).filter_map(|part| {
        let (key, value) =
            part.split_once('=').or_else(|| part.split_once(':').filter(|(key, _)| key.contains('"')))?;
        Some((key.trim().trim_matches('"'), value.trim_start()))
    });
    let implies_level = |(key, value): (&str, &str)| match key {
        "board" | "rules" => value.starts_with(['"', '\'']),
        _ => STANDARD_KEYS.contains(&key) && !matches!(key, "name" | "moves"),
    };
    let has_key = |name: &str| keys.clone().any(|(key, _)| key == name);
    // YAML is not supported. But such text was meant as a level file, so that reader gives the most useful error.
    let is_yaml = |line: &str| {
        line.split_once(':')
            .is_some_and(|(key, _)| matches!(key, "moves" | "refill" | "goals" | "colours" | "colors"))
    };
    text.lines().any(|line| line.trim() == "[goals]" || is_yaml(line))
        || has_key("board") && (has_key("name") || has_key("moves"))
        || keys.any(implies_level)
}

/// Reads a level file or a bare grid.
pub fn read_any(text: &str, reader: &LevelReader) -> Result<LevelText, ReadError> {
    if is_level_file(&with_plain_spaces(text)) {
        return read_file(text, reader);
    }
    let (level, notes) = grid::read_level(text, reader)?;
    Ok(LevelText { level, is_bare_grid: true, notes })
}

/// Parses a file as users save it, and passes its tree and the notes so far to `read`.
pub fn with_tree<T>(
    text: &str,
    read: impl FnOnce(&Node, Vec<Note>) -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    let (text, notes) = blank_heading(text);
    // The text is tried as it is first, so that a name keeps its special spaces.
    let plain_text = with_plain_spaces(&text);
    read(&Node::parse(&text).or_else(|_| Node::parse(&plain_text))?, notes)
}

pub fn read_file(text: &str, reader: &LevelReader) -> Result<LevelText, ReadError> {
    with_tree(text, |root, mut notes| {
        let level = keys::read_level(root, reader, &mut notes)?;
        note_thousands(root, &mut notes);
        for (goal, _) in level.goals().filter(|&(_, amount)| amount == 0) {
            notes.push(note(match goal.counted_name() {
                Some(name) => format!("the goal `{name}` is met from the start, since no {name} is drawn"),
                None if level.has_own_rules() => "the goal `clear` is met from the start, since no tile is drawn".into(),
                None => "the goal `clear` is met from the start, since no tile is drawn; tiles are A to H, and digits \
                         are frosting"
                    .into(),
            }));
        }
        Ok(LevelText { level, is_bare_grid: false, notes })
    })
}

/// Replaces the no-break spaces of web pages and word processors, and removes characters of no width.
fn with_plain_spaces(text: &str) -> String {
    let plain =
        |character: char| if character.is_whitespace() && !character.is_ascii() { ' ' } else { character };
    text.chars().filter(|&character| !is_zero_width(character)).map(plain).collect()
}

/// Adds a note for each number such as `5.000`, which many countries read as five thousand.
fn note_thousands(node: &Node, notes: &mut Vec<Note>) {
    let NodeValue::Table(entries) = &node.value else { return };
    for [key, value] in entries {
        match value.value {
            NodeValue::Integer(number @ 1..1000) if value.source().ends_with(".000") => {
                let (key, written) = (quote(key.as_str()), value.source());
                notes.push(note(format!(
                    "{key} is {number}, since `.` in `{written}` is a decimal point in TOML and JSON; write {number}000 \
                     if you meant that"
                )));
            }
            _ => note_thousands(value, notes),
        }
    }
}

/// Replaces the comments and the title above the data with empty lines, so that errors keep their line numbers.
/// Returns the new text, and a note if a title was skipped.
fn blank_heading(text: &str) -> (String, Vec<Note>) {
    let mut blanked = String::new();
    let mut notes = Vec::new();
    let mut lines = text.split_inclusive('\n').peekable();
    let mut number = 0;
    while let Some(line) = lines.peek().map(|line| line.trim()) {
        number += 1;
        let is_ignorable = line.is_empty() || line.starts_with('#') || line.starts_with(FENCE);
        let is_key = STANDARD_KEYS.iter().any(|key| line.starts_with(key));
        if !is_ignorable
            && (is_key || line.contains(['=', '{', '[']) || line.starts_with("//") || !notes.is_empty())
        {
            break;
        }
        if !is_ignorable {
            notes.push(note(format!("line {number}, {}, was skipped as a title", quote(line))));
        }
        lines.next();
        blanked.push('\n');
    }
    blanked.extend(lines);
    (blanked.trim_end().trim_end_matches(FENCE).to_owned(), notes)
}
