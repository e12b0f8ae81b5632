//! Reads the layers of a level file, which draw the board with one sign per cell.

use matchfall::internal::{count, is_zero_width, note};
use matchfall::text::{Note, ReadError};

use crate::file::node::{Node, NodeValue};
use crate::file::pasted::PastedCells;
use crate::file::table::KeyTable;
use crate::model::board::Board;
use crate::model::cell::{Cell, Content, Layer};
use crate::model::place::{MAX_SIDE, Place};

/// One sign of a layer, with its position in the file.
#[derive(Clone, Copy)]
struct Sign<'n> {
    character: char,
    /// The value that contains the sign.
    node: &'n Node<'n>,
    /// The index of the sign among the characters of that value.
    index: usize,
    /// Whether the sign stands for a blank cell between tabs.
    is_pasted_blank: bool,
}

impl<'n> Sign<'n> {
    fn new(character: char, node: &'n Node<'n>, index: usize) -> Self {
        Self { character, node, index, is_pasted_blank: false }
    }

    fn error(self, message: String) -> ReadError {
        self.node.error_within(self.index, message)
    }

    fn apply_to(self, cell: Cell, layer: Layer) -> Result<Cell, ReadError> {
        cell.with_sign(layer, self.character).map_err(|error| self.error(error.to_string()))
    }
}

/// Reads all the layers in a level's table. `board_node` is the layer `board`, which decides the size.
pub fn read_board(board_node: &Node, table: &KeyTable, notes: &mut Vec<Note>) -> Result<Board, ReadError> {
    let board_rows = read_rows(board_node, Layer::Board, None)?;
    if board_rows.iter().flatten().any(|sign| sign.is_pasted_blank) {
        notes.push(note(
            "the blank cells between tabs in `board` were read as `.`; write `_` for a hole".into(),
        ));
    }
    let first_signs = || board_rows.iter().map(|row| row[0].character);
    if board_rows.len() > 2 && first_signs().eq(('1'..='5').take(board_rows.len())) {
        notes.push(note(
            "the digits at the left of `board` were read as frosting, and not as row numbers".into(),
        ));
    }
    let mut board = Board::new(board_rows.len() as u8, board_rows[0].len() as u8);
    for layer in Layer::ALL {
        let Some(node) = table.get(layer.key()) else { continue };
        let rows = read_rows(node, layer, Some([board.rows(), board.columns()]))?;
        // An unknown sign may also make its row too long, and the sign is the more useful thing to report. So every
        // sign is first tried on an undealt tile, which accepts any known sign.
        for sign in rows.iter().flatten() {
            sign.apply_to(Cell::new(Content::Undealt), layer)?;
        }
        check_same_size(&rows, layer, &board)?;
        for (row, signs) in (0..).zip(rows) {
            for (column, sign) in (0..).zip(signs) {
                let cell = board.at_mut(Place::new(row, column));
                *cell = sign.apply_to(*cell, layer)?;
            }
        }
    }
    Ok(board)
}

/// Checks that a layer has the size of the board.
fn check_same_size(rows: &[Vec<Sign>], layer: Layer, board: &Board) -> Result<(), ReadError> {
    let key = layer.key();
    let width = board.columns();
    let height = board.rows();
    if let Some(row) = rows.iter().find(|row| row.len() != width) {
        let found = count(row.len(), "cell");
        let message =
            format!("found a row of {found} in `{key}`, expected {width} as in the first row of `board`");
        return Err(row[width.min(row.len() - 1)].error(message));
    }
    if rows.len() != height {
        let found = count(rows.len(), "row");
        let message = format!("found {found} in `{key}`, expected {height} as in `board`");
        return Err(rows[height.min(rows.len() - 1)][0].error(message));
    }
    Ok(())
}

/// Splits a layer into rows of signs. The result has at least one row, no empty row, and fits on a board.
///
/// A layer is a string with line ends or `/` between its rows, a list of rows, or a list of lists of cells.
/// `size` is the board's rows and columns, once they are known.
fn read_rows<'n>(
    node: &'n Node<'n>,
    layer: Layer,
    size: Option<[usize; 2]>,
) -> Result<Vec<Vec<Sign<'n>>>, ReadError> {
    let key = layer.key();
    let parts =
        if let NodeValue::List(parts) = &node.value { &parts[..] } else { std::slice::from_ref(node) };
    let mut rows: Vec<Vec<Sign>> = Vec::new();
    for part in parts {
        match &part.value {
            NodeValue::List(cells) => {
                rows.push(cells.iter().map(|cell| read_single_sign(cell, layer)).collect::<Result<_, _>>()?);
            }
            NodeValue::String(_) => rows.extend(split_string(part, size)),
            _ => return Err(part.expected(&format!("rows of cells for `{key}`"))),
        }
    }
    rows.retain(|row| !row.is_empty());

    if let Some(sign) = rows.iter().find_map(|row| row.get(MAX_SIDE)) {
        return Err(sign.error(format!("`{key}` is past the limit of {MAX_SIDE} columns")));
    }
    if let Some(row) = rows.get(MAX_SIDE) {
        return Err(row[0].error(format!("`{key}` is past the limit of {MAX_SIDE} rows")));
    }
    if rows.is_empty() {
        return Err(node.error(format!("`{key}` has no cells")));
    }
    Ok(rows)
}

/// Splits a string into rows of signs, some of which may be empty.
fn split_string<'n>(node: &'n Node<'n>, size: Option<[usize; 2]>) -> Vec<Vec<Sign<'n>>> {
    let is_kept = |sign: &Sign| matches!(sign.character, '\n' | '\t') || is_visible(sign.character);
    let signs: Vec<_> = signs_in(node).filter(is_kept).collect();
    let lines = || signs.split(|sign| matches!(sign.character, '\n' | '/'));
    let is_tab = |sign: &Sign| sign.character == '\t';
    match PastedCells::new(lines(), is_tab) {
        Some(cells) => cells.into_rows(size, Sign { is_pasted_blank: true, ..Sign::new('.', node, 0) }),
        None => lines().map(|line| line.iter().copied().filter(|sign| !is_tab(sign)).collect()).collect(),
    }
}

fn is_visible(character: char) -> bool {
    !character.is_whitespace() && !is_zero_width(character)
}

/// Reads one entry of a list of cells: a digit, or a string with one sign. A blank string means `.`.
fn read_single_sign<'n>(node: &'n Node<'n>, layer: Layer) -> Result<Sign<'n>, ReadError> {
    match &node.value {
        NodeValue::String(text) if text.trim().chars().count() <= 1 => {
            let sign = signs_in(node).find(|sign| !sign.character.is_whitespace());
            Ok(sign.unwrap_or(Sign::new('.', node, 0)))
        }
        &NodeValue::Integer(digit @ 0..=9) => Ok(Sign::new(char::from(b'0' + digit as u8), node, 0)),
        _ => Err(node.expected(&format!("one sign for a cell of `{}`", layer.key()))),
    }
}

/// Every character of a string value, including white space.
fn signs_in<'n>(node: &'n Node<'n>) -> impl Iterator<Item = Sign<'n>> {
    node.as_str().chars().enumerate().map(move |(index, character)| Sign::new(character, node, index))
}
