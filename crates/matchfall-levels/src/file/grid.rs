//! Reads a bare grid of tiles as a puzzle.

use std::collections::BTreeSet;

use matchfall::grid::GridText;
use matchfall::internal::{error_at, has_cells, note, quote, suggest_reading};
use matchfall::text::{Cells, Note, ReadError, ReadOptions, Reading, is_comment};

use crate::file::reader::LevelReader;
use crate::level::definition::Level;
use crate::model::board::Board;
use crate::model::colour::Colour;
use crate::model::layer::{BLANK, BOARD};
use crate::model::limits;
use crate::model::place::{MAX_SIDE, Place};
use crate::model::settings::Refill;
use crate::rules::rule_set::RuleSet;

/// Returns the puzzle, and notes on how the text was read.
pub fn read_level(text: &str, reader: &LevelReader) -> Result<(Level, Vec<Note>), ReadError> {
    let (options, rules) = (reader.options, reader.rules.as_ref());
    let drawing = rules.filter(|_| !has_cells(options)).and_then(|rules| read_drawing(text, rules));
    let (board, mut notes, renamed) = match drawing {
        Some(board) => (board, Vec::new(), Vec::new()),
        None => read_tiles(text, options, rules)?,
    };
    let mut builder =
        Level::builder(1, 1).with_board(board).with_refill(Refill::None).with_specials(rules.is_some());
    if let Some(rules) = rules {
        builder = builder.with_rules(rules.clone());
    }
    let level = builder.build().map_err(|error| error_at(text, 0, error.to_string()))?;

    let specials = if rules.is_some() { "" } else { ", no specials" };
    let mut message =
        format!("the input is a bare grid, so it is a puzzle with no refill{specials} and the goal `clear`");
    if !renamed.is_empty() {
        message += &format!("; {}", renamed.join(", "));
    }
    notes.push(note(message));
    Ok((level, notes))
}

/// Reads rows of the rules' own signs, such as `#A.A#`. The grid reader would take a row of walls for a comment. A grid
/// of digits alone is left to that reader, for which they are colours.
fn read_drawing(text: &str, rules: &RuleSet) -> Option<Board> {
    let is_sign = |sign: char| {
        "._?".contains(sign)
            || Colour::from_extended_letter(sign).is_some()
            || rules.thing_with_sign(BOARD, sign).is_some()
    };
    let signs = |line: &str| {
        String::from_iter(line.chars().filter(|&sign| !sign.is_whitespace() && !",;".contains(sign)))
    };
    let lines = text.lines().filter(|line| !line.starts_with("```")).flat_map(|line| line.split('/'));
    let rows = lines.filter(|line| !is_comment(line) || signs(line).chars().all(is_sign)).map(signs);
    let rows = Vec::from_iter(rows.filter(|row| !row.is_empty()).take(MAX_SIDE + 1));
    let columns = rows.first()?.len();
    let all_signs = || rows.iter().flat_map(|row| row.chars());
    let is_drawing = limits::is_valid_size(rows.len(), columns)
        && rows.iter().all(|row| row.len() == columns)
        && all_signs().all(is_sign)
        && all_signs().any(|sign| sign.is_ascii_alphabetic() || sign == '?');
    let mut board = is_drawing.then(|| Board::new(rows.len() as u8, columns as u8))?;
    for (place, sign) in board.places_by_row().zip(all_signs()) {
        board.set_byte(BOARD, place, sign as u8);
    }
    Some(board)
}

/// Reads a grid in any form that the grid reader takes. Returns its board, the notes, and each tile that got another
/// name.
fn read_tiles(
    text: &str,
    options: ReadOptions,
    rules: Option<&RuleSet>,
) -> Result<(Board, Vec<Note>, Vec<String>), ReadError> {
    let GridText { grid, notation, notes, .. } = GridText::read_with(text, options)
        .map_err(|error| if rules.is_some() { error } else { explain_level_sign(error, text) })?;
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
    // The digits 1 to 8 are always colours. Any other tile may be a piece of the rules.
    let piece_sign = |tile: u32| {
        let sign: char = notation.name(tile).parse().ok().filter(|sign| !('1'..='8').contains(sign))?;
        rules?.thing_with_sign(BOARD, sign).map(|_| sign as u8)
    };
    let all_kinds: BTreeSet<u32> = grid.to_cells().into_iter().filter(|&tile| tile != 0).collect();
    let kinds = Vec::from_iter(all_kinds.into_iter().filter(|&tile| piece_sign(tile).is_none()));
    let names: Vec<_> = kinds.iter().map(|&tile| notation.name(tile)).collect();
    let max_colours = if rules.is_some() { Colour::MAX_COUNT } else { Colour::COUNT };
    if names.iter().any(|name| name == "#") && !has_cells(options) {
        let mut lines = text.split_inclusive('\n');
        let start: usize =
            lines.by_ref().take_while(|line| is_comment(line) || !line.contains('#')).map(str::len).sum();
        let message =
            "found `#`, but a bare grid has only tiles, and no walls; for a hole, write `_` in a level file";
        let error = error_at(text, start + text[start..].find('#').unwrap_or(0), message.into());
        return Err(suggest_reading(error, Reading::Cells(Cells::Chars)));
    }
    if let Some(extra) = names.get(max_colours) {
        let message = format!(
            "found {} kinds of tile, such as {}, and a level has at most {}",
            names.len(),
            quote(extra),
            max_colours
        );
        return Err(error_at(text, text.find(&**extra).unwrap_or(0), message));
    }
    let colours = assign_colours(&names, max_colours);

    let mut board = Board::new(rows as u8, columns as u8);
    for place @ Place { row, column } in board.places() {
        let tile = grid.get(row.into(), column.into()).unwrap_or(0);
        let letter = kinds.iter().position(|&kind| kind == tile).map(|kind| colours[kind].letter() as u8);
        let piece = if tile == 0 { None } else { piece_sign(tile) };
        board.set_byte(BOARD, place, letter.or(piece).unwrap_or(BLANK));
    }
    let renamed = names.iter().zip(&colours).filter(|(name, colour)| **name != colour.to_string());
    Ok((board, notes, renamed.map(|(name, colour)| format!("{} is {colour}", quote(name))).collect()))
}

/// Chooses a colour for each name of a tile. The letters from A keep their colours, and the numbers from 1 become those
/// letters. If any name is something else, or two names would share a colour, the colours are assigned in order instead.
fn assign_colours(names: &[impl AsRef<str>], max_colours: usize) -> Vec<Colour> {
    let natural_colour = |name: &str| match name.parse::<usize>() {
        Ok(number) => Colour::extended().nth(number.checked_sub(1)?),
        _ => name.parse().ok().and_then(Colour::from_extended_letter),
    };
    let colours =
        names.iter().map(|name| natural_colour(name.as_ref()).filter(|colour| colour.index() < max_colours));
    match colours.collect::<Option<Vec<_>>>() {
        Some(colours) if BTreeSet::from_iter(&colours).len() == colours.len() => colours,
        _ => Colour::extended().collect(),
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
