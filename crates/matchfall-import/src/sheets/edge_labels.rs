//! Finds the numbers or letters that label the columns and rows of a board, as on a chessboard.

use matchfall_levels::MAX_SIDE;

use crate::sheets::address::{Address, Area};
use crate::sheets::legend::Legend;
use crate::sheets::sheet::Sheet;
use crate::text::split_words;

/// A shorter line of cells could count up by accident.
const MIN_LABELS: usize = 3;
const MAX_LABELS: usize = 2 * MAX_SIDE;

/// An edge of a board that may have labels.
#[derive(Clone, Copy)]
enum Edge {
    Top,
    Left,
}

impl Edge {
    /// The cell that is `steps` further along this edge.
    fn advance(self, address: Address, steps: i32) -> Address {
        match self {
            Self::Top => address.offset(0, steps),
            Self::Left => address.offset(steps, 0),
        }
    }

    /// The neighbour of a label on the side away from the board.
    fn outside(self, label: Address) -> Address {
        match self {
            Self::Top => label.above(),
            Self::Left => label.left(),
        }
    }
}

/// Consumes the labels along the top and the left of a board. If both edges have labels, they show where the board is,
/// and its area is returned.
pub fn consume_edge_labels(sheet: &mut Sheet, legend: &Legend) -> Option<Area> {
    let top_lines = find_label_lines(sheet, Edge::Top);
    let left_lines = find_label_lines(sheet, Edge::Left);
    for &top in &top_lines {
        let corner = top.top_left.left();
        if let Some(&left) = left_lines.iter().find(|left| left.top_left == corner.below())
            && !has_code(sheet, legend, corner)
        {
            for address in top.cells().chain(left.cells()).chain([corner]) {
                sheet.consume(address);
            }
            let bottom_right = Address::new(left.bottom_right.row, top.bottom_right.column);
            return Some(Area::new(top.top_left.below(), bottom_right));
        }
    }
    let top = top_lines.into_iter().find(|&line| is_outside_board(sheet, legend, line, Edge::Top));
    let line = top
        .or_else(|| left_lines.into_iter().find(|&line| is_outside_board(sheet, legend, line, Edge::Left)))?;
    for address in line.cells() {
        sheet.consume(address);
    }
    None
}

/// Whether a line is clearly not a row or column of the board. A line that has only codes may be part of the board,
/// and so may a line with codes on its outer side.
fn is_outside_board(sheet: &Sheet, legend: &Legend, line: Area, edge: Edge) -> bool {
    line.cells().any(|address| !has_code(sheet, legend, address))
        && line.cells().all(|address| !has_code(sheet, legend, edge.outside(address)))
}

fn has_code(sheet: &Sheet, legend: &Legend, address: Address) -> bool {
    !sheet.is_blank(address) && legend.is_code(sheet.text(address))
}

/// All the lines of cells that could be the labels of this edge.
fn find_label_lines(sheet: &Sheet, edge: Edge) -> Vec<Area> {
    sheet.addresses().filter_map(|first| label_line_from(sheet, first, edge)).collect()
}

/// The line from `first` to the next blank, cut to at most `MAX_LABELS` cells, if its cells count up from 0, 1 or A,
/// or count down to one of those.
fn label_line_from(sheet: &Sheet, first: Address, edge: Edge) -> Option<Area> {
    let numbers: Vec<i64> = (0..)
        .map(|steps| edge.advance(first, steps))
        .take_while(|&address| !sheet.is_blank(address))
        .take(MAX_LABELS)
        .map(|address| parse_label(sheet.text(address)))
        .collect::<Option<_>>()?;
    let counts_by = |step| numbers.windows(2).all(|pair| pair[1] - pair[0] == step);
    let is_label_line = numbers.len() >= MIN_LABELS
        && (counts_by(1) || counts_by(-1))
        && numbers.iter().any(|&number| number <= 1)
        // The line must not be the end of a longer line of labels.
        && parse_label(sheet.text(edge.advance(first, -1))).is_none();
    is_label_line.then(|| Area::new(first, edge.advance(first, numbers.len() as i32 - 1)))
}

/// The number that a label stands for. `3`, `col3` and `C` all stand for 3.
fn parse_label(text: &str) -> Option<i64> {
    match &split_words(text)[..] {
        [word] if matches!(word.as_bytes(), [b'a'..=b'z']) => Some(i64::from(word.as_bytes()[0] - b'a' + 1)),
        [number] | [_, number] => number.parse::<u16>().ok().map(i64::from),
        _ => None,
    }
}
