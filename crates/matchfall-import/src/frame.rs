//! Finds the blank cells around the codes that belong to the board. That matters if a blank cell means a tile.
//!
//! Only what the designer can see counts: borders, fill colours, and the commas of a CSV file. A font or an alignment
//! is often set for far more cells than the board has.

use matchfall_levels::MAX_SIDE;

use crate::address::{Address, Area, split_into_blocks};
use crate::sheet::Sheet;

/// The areas that contain the codes and could be the board, starting with the one that has the best evidence.
pub fn find_frames(sheet: &Sheet, code_area: Option<Area>) -> impl Iterator<Item = Area> {
    let bordered = marked_blanks(sheet, code_area, sheet.borders.keys().copied());
    let filled = marked_blanks(sheet, code_area, sheet.fill_colours.keys().copied());
    let blank_areas =
        [area_within_borders(sheet, &bordered), Area::bounding_box(filled), sheet.stored_blanks];
    blank_areas
        .into_iter()
        .flatten()
        .map(move |blanks| code_area.map_or(blanks, |codes| codes.union(blanks)))
        .filter(move |&area| can_extend_board(sheet, code_area, area))
}

/// Whether the board can be extended from the area of its codes to a larger area. All the added cells must be blank
/// in the file, so that no title or setting becomes part of the board.
pub fn can_extend_board(sheet: &Sheet, code_area: Option<Area>, larger: Area) -> bool {
    let is_added =
        |address| larger.contains(address) && !code_area.is_some_and(|codes| codes.contains(address));
    larger.is_within_board_limit() && !cells_with_text(sheet).any(is_added)
}

fn cells_with_text(sheet: &Sheet) -> impl Iterator<Item = Address> {
    sheet.addresses().chain(sheet.consumed.keys().copied())
}

/// The blank cells among `marked` that form one drawing with the codes.
fn marked_blanks(
    sheet: &Sheet,
    code_area: Option<Area>,
    marked: impl Iterator<Item = Address>,
) -> Vec<Address> {
    let is_blank =
        |address: &Address| sheet.shown_text(*address).is_empty() && !sheet.consumed.contains_key(address);
    let Some(codes) = code_area else { return marked.filter(is_blank).collect() };
    let blanks = Vec::from_iter(marked.filter(is_blank));
    let all_cells = sheet.addresses().filter(|&address| codes.contains(address)).chain(blanks);
    let touches_codes = |block: &Vec<Address>| {
        Area::bounding_box(block.iter().copied()).is_some_and(|area| area.intersection(codes).is_some())
    };
    let blocks = split_into_blocks(all_cells.collect()).into_iter().filter(touches_codes);
    let mut blanks = Vec::from_iter(blocks.flatten().filter(is_blank));

    // A title or a setting may have a band of colour that touches the board. The board ends before that band.
    let Some(drawing) = Area::bounding_box(blanks.iter().copied()) else { return blanks };
    let mut limit = drawing.union(codes);
    if limit.height().max(limit.width()) > 2 * MAX_SIDE {
        // The marks are the background of the whole sheet.
        return Vec::new();
    }
    for text in cells_with_text(sheet) {
        if !limit.contains(text) {
            continue;
        } else if text.row < codes.top_left.row {
            limit.top_left.row = text.row + 1;
        } else if text.row > codes.bottom_right.row {
            limit.bottom_right.row = text.row - 1;
        } else if text.column < codes.top_left.column {
            limit.top_left.column = text.column + 1;
        } else if text.column > codes.bottom_right.column {
            limit.bottom_right.column = text.column - 1;
        }
    }
    blanks.retain(|&address| limit.contains(address));
    blanks
}

/// The area that the borders of these cells span. A line between two cells may be stored with either of them, so a
/// cell with a border can be outside the area.
fn area_within_borders(sheet: &Sheet, cells: &[Address]) -> Option<Area> {
    // A corner has the address of the cell below it and to its right.
    let corners = cells.iter().flat_map(|&cell| {
        let sides = sheet.borders[&cell];
        [
            (sides.top || sides.left).then_some(cell),
            (sides.top || sides.right).then_some(cell.right()),
            (sides.bottom || sides.left).then_some(cell.below()),
            (sides.bottom || sides.right).then_some(cell.offset(1, 1)),
        ]
    });
    let Area { top_left, bottom_right } = Area::bounding_box(corners.flatten())?;
    let encloses_cells = top_left.row < bottom_right.row && top_left.column < bottom_right.column;
    encloses_cells.then(|| Area::new(top_left, bottom_right.offset(-1, -1)))
}
