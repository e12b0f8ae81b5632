//! Reads the layers of a level file, which draw the board with one sign per cell.

use matchfall::internal::{count, is_zero_width, note, quote};
use matchfall::text::{Note, ReadError};

use crate::file::pasted::PastedCells;
use crate::model::board::Board;
use crate::model::cell::{Cell, Content, Layer};
use crate::model::layer::{BOARD, FIXED, STANDARD};
use crate::model::name::Name;
use crate::model::place::{MAX_SIDE, Place};
use crate::syntax::node::{Node, NodeValue};
use crate::syntax::table::KeyTable;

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
///
/// `own_layers` has the layers of the rules, in a file of version 2. The builder checks the signs of such a file.
pub fn read_board(
    board_node: &Node,
    table: &KeyTable,
    own_layers: Option<&[Name]>,
    notes: &mut Vec<Note>,
) -> Result<Board, ReadError> {
    let board_rows = read_rows(board_node, BOARD, None)?;
    if board_rows.iter().flatten().any(|sign| sign.is_pasted_blank) {
        notes.push(note(
            "the blank cells between tabs in `board` were read as `.`; write `_` for a hole".into(),
        ));
    }
    let first_signs = || board_rows.iter().map(|row| row[0].character);
    if own_layers.is_none() && board_rows.len() > 2 && first_signs().eq(('1'..='5').take(board_rows.len())) {
        notes.push(note(
            "the digits at the left of `board` were read as frosting, and not as row numbers".into(),
        ));
    }
    let mut board = Board::new(board_rows.len() as u8, board_rows[0].len() as u8);
    let names = STANDARD.iter().chain(&FIXED).chain(own_layers.unwrap_or_default());
    for (index, &name) in names.enumerate() {
        let Some(node) = table.get(name.as_str()) else { continue };
        let rows = read_rows(node, name, Some([board.rows(), board.columns()]))?;
        let standard = Layer::ALL.get(index).filter(|_| own_layers.is_none());
        // An unknown sign may also make its row too long, and the sign is the more useful thing to report. So every
        // sign is first tried on an undealt tile, which accepts any known sign.
        for sign in rows.iter().flatten() {
            if let Some(&layer) = standard {
                sign.apply_to(Cell::new(Content::Undealt), layer)?;
            } else if !sign.character.is_ascii_graphic() {
                return Err(sign.error(format!(
                    "found {} in `{name}`, which is not a sign",
                    quote(&sign.character.to_string())
                )));
            }
        }
        check_same_size(&rows, name, &board)?;
        for (row, signs) in (0..).zip(rows) {
            for (column, sign) in (0..).zip(signs) {
                let place = Place::new(row, column);
                match standard {
                    Some(&layer) => board.set(place, sign.apply_to(board.at(place), layer)?),
                    None => board.set_byte(name, place, sign.character as u8),
                }
            }
        }
    }
    Ok(board)
}

/// An error at the sign of one place in a layer that has been read.
pub fn error_at_cell(node: &Node, layer: Name, size: [usize; 2], place: Place, message: String) -> ReadError {
    let rows = read_rows(node, layer, Some(size)).unwrap_or_default();
    match rows.get(usize::from(place.row)).and_then(|row| row.get(usize::from(place.column))) {
        Some(sign) => sign.error(message),
        None => node.error(message),
    }
}

/// Checks that a layer has the size of the board.
fn check_same_size(rows: &[Vec<Sign>], key: Name, board: &Board) -> Result<(), ReadError> {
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
    key: Name,
    size: Option<[usize; 2]>,
) -> Result<Vec<Vec<Sign<'n>>>, ReadError> {
    let mut rows: Vec<Vec<Sign>> = Vec::new();
    for part in node.items() {
        match &part.value {
            NodeValue::List(cells) => {
                rows.push(cells.iter().map(|cell| read_single_sign(cell, key)).collect::<Result<_, _>>()?);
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
fn read_single_sign<'n>(node: &'n Node<'n>, key: Name) -> Result<Sign<'n>, ReadError> {
    match &node.value {
        NodeValue::String(text) if text.trim().chars().count() <= 1 => {
            let sign = signs_in(node).find(|sign| !sign.character.is_whitespace());
            Ok(sign.unwrap_or(Sign::new('.', node, 0)))
        }
        &NodeValue::Integer(digit @ 0..=9) => Ok(Sign::new(char::from(b'0' + digit as u8), node, 0)),
        _ => Err(node.expected(&format!("one sign for a cell of `{key}`"))),
    }
}

/// Every character of a string value, including white space.
fn signs_in<'n>(node: &'n Node<'n>) -> impl Iterator<Item = Sign<'n>> {
    node.as_str().chars().enumerate().map(move |(index, character)| Sign::new(character, node, index))
}
