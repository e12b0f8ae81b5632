//! Reads a bare grid of tiles as a puzzle.

use std::collections::BTreeSet;

use matchfall::grid::GridText;
use matchfall::internal::{error_at, has_cells, note, quote, suggest_reading};
use matchfall::text::{Cells, Note, ReadError, ReadOptions, Reading, is_comment};

use crate::model::board::Board;
use crate::model::cell::Content;
use crate::model::colour::Colour;
use crate::model::level::Level;
use crate::model::limits;
use crate::model::place::{MAX_SIDE, Place};
use crate::model::rules::Refill;

/// Returns the puzzle, and notes on how the text was read.
pub fn read_level(text: &str, options: ReadOptions) -> Result<(Level, Vec<Note>), ReadError> {
    let GridText { grid, notation, mut notes, .. } =
        GridText::read_with(text, options).map_err(|error| explain_level_sign(error, text))?;
    let rows = grid.rows();
    let columns = grid.columns();
    if !limits::is_valid_size(rows, columns) {
        return Err(error_at(
            text,
            0,
            format!(
                "found a grid of {rows} by {columns}, which is past a level's limit of {MAX_SIDE} by {MAX_SIDE}"
            ),
        ));
    }
    let kinds: BTreeSet<u32> = grid.to_cells().into_iter().filter(|&tile| tile != 0).collect();
    let names: Vec<_> = kinds.iter().map(|&tile| notation.name(tile)).collect();
    if names.iter().any(|name| name == "#") && !has_cells(options) {
        let mut lines = text.split_inclusive('\n');
        let start: usize =
            lines.by_ref().take_while(|line| is_comment(line) || !line.contains('#')).map(str::len).sum();
        let message =
            "found `#`, but a bare grid has only tiles, and no walls; for a hole, write `_` in a level file";
        let error = error_at(text, start + text[start..].find('#').unwrap_or(0), message.into());
        return Err(suggest_reading(error, Reading::Cells(Cells::Chars)));
    }
    if let Some(extra) = names.get(Colour::COUNT) {
        let message = format!(
            "found {} kinds of tile, such as {}, and a level has at most {}",
            names.len(),
            quote(extra),
            Colour::COUNT
        );
        return Err(error_at(text, text.find(&**extra).unwrap_or(0), message));
    }
    let colours = assign_colours(&names);

    let mut board = Board::new(rows as u8, columns as u8);
    for place @ Place { row, column } in board.places() {
        let kind = kinds.iter().position(|&kind| grid.get(row.into(), column.into()) == Some(kind));
        board.at_mut(place).content = kind.map_or(Content::Empty, |kind| Content::Tile(colours[kind]));
    }
    let builder =
        Level::builder(rows, columns).with_board(board).with_refill(Refill::None).with_specials(false);
    let level = builder.build().map_err(|error| error_at(text, 0, error.to_string()))?;

    let mut message =
        "the input is a bare grid, so it is a puzzle with no refill, no specials and the goal `clear`"
            .to_owned();
    let renamed = names.iter().zip(&colours).filter(|(name, colour)| **name != colour.to_string());
    let renamed: Vec<_> = renamed.map(|(name, colour)| format!("{} is {colour}", quote(name))).collect();
    if !renamed.is_empty() {
        message += &format!("; {}", renamed.join(", "));
    }
    notes.push(note(message));
    Ok((level, notes))
}

/// Chooses a colour for each name of a tile. The letters A to H keep their colours, and 1 to 8 become A to H. If any
/// name is something else, or two names would share a colour, the colours are assigned in order instead.
fn assign_colours(names: &[impl AsRef<str>]) -> Vec<Colour> {
    let natural_colour = |name: &str| match name.parse::<u8>() {
        Ok(number @ 1..=8) => Some(Colour(number - 1)),
        _ => name.parse().ok().and_then(Colour::from_letter),
    };
    let colours: Option<Vec<Colour>> = names.iter().map(|name| natural_colour(name.as_ref())).collect();
    match colours {
        Some(colours) if BTreeSet::from_iter(&colours).len() == colours.len() => colours,
        _ => Colour::all().collect(),
    }
}

/// Replaces the grid reader's error if it points at a sign that only a level file has. The original error would
/// suggest reading the sign as a tile.
fn explain_level_sign(error: ReadError, text: &str) -> ReadError {
    let start: usize = text.split_inclusive('\n').take(error.line() - 1).map(str::len).sum();
    match text[start..].char_indices().nth(error.column() - 1) {
        Some((offset, sign @ ('?' | '_' | '%' | '*' | '@'))) => error_at(
            text,
            start + offset,
            format!(
                "found `{sign}`, which needs a level file: write `board = \"...\"`, since a bare grid has only tiles"
            ),
        ),
        _ => error,
    }
}
