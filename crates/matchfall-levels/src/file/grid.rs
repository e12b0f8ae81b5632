//! A bare grid as a puzzle.

use std::collections::BTreeSet;

use matchfall::grid::GridText;
use matchfall::internal::{error_at, note, quote};
use matchfall::text::{ReadError, ReadOptions};

use super::LevelText;
use crate::rules::Rules;
use crate::{Board, Colour, Content, Level, MAX_SIDE, Place, Swaps};

pub fn read(text: &str, options: ReadOptions) -> Result<LevelText, ReadError> {
    let GridText { grid, notation, mut notes, .. } =
        GridText::read_with(text, options).map_err(|error| advised(error, text))?;
    let (rows, columns) = (grid.rows(), grid.columns());
    if rows.max(columns) > MAX_SIDE {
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
    if let Some(extra) = names.get(Colour::COUNT) {
        let message = format!(
            "found {} kinds of tile, such as {}, and a level has at most {}",
            names.len(),
            quote(extra),
            Colour::COUNT
        );
        return Err(error_at(text, text.find(&**extra).unwrap_or(0), message));
    }
    // Letters stay themselves and 1 to 8 become A to H, unless two would share a colour.
    let natural = |name: &str| match name.parse::<u8>() {
        Ok(number @ 1..=8) => Some(Colour(number - 1)),
        _ => name.parse().ok().and_then(Colour::from_letter),
    };
    let natural: Option<Vec<Colour>> = names.iter().map(|name| natural(name)).collect();
    let colours = natural
        .filter(|all| BTreeSet::from_iter(all).len() == all.len())
        .unwrap_or_else(|| Colour::all().collect());

    let mut board = Board::new(rows as u8, columns as u8);
    for place @ Place { row, column } in board.places() {
        let kind = kinds.iter().position(|&kind| grid.get(row.into(), column.into()) == Some(kind));
        board.at_mut(place).content = kind.map_or(Content::Empty, |kind| Content::Tile(colours[kind]));
    }
    let renamed = names.iter().zip(&colours).filter(|(name, colour)| **name != colour.to_string());
    let renamed: Vec<_> = renamed.map(|(name, colour)| format!("{} is {colour}", quote(name))).collect();
    let renamed = if renamed.is_empty() { String::new() } else { format!("; {}", renamed.join(", ")) };
    notes.push(note(format!("the input is a bare grid, so it is a puzzle with no refill, no specials and the goal `clear`{renamed}")));
    let rules = Rules::of_puzzle(Rules::DEFAULT_COLOURS, Swaps::Matching);
    Ok(LevelText { level: Level { name: String::new(), board, rules }, is_bare_grid: true, notes })
}

/// The grid reader would offer to take a level's signs for tiles.
fn advised(error: ReadError, text: &str) -> ReadError {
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
