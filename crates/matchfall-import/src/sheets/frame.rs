//! Finds the blank cells around the codes that belong to the board. That matters if a blank cell means a tile.
//!
//! Only what the designer can see counts: borders, fill colours, and the commas of a CSV file. A font or an alignment
//! is often set for far more cells than the board has.

use std::collections::BTreeSet;

use crate::sheets::address::{Address, Area, split_into_blocks};
use crate::sheets::sheet::Sheet;

/// An area that contains the codes and some blank cells that the file marks.
pub struct Frame {
    pub area: Area,
    /// Whether the area can be the board. It cannot if it takes in a title, or if its outline has gaps.
    pub is_clear: bool,
}

/// The frames that are small enough for a board, starting with the one that has the best evidence. Marks that cover
/// more are the background of the whole sheet.
pub fn find_frames(sheet: &Sheet, code_area: Option<Area>) -> Vec<Frame> {
    let with_codes = |blanks: Option<Area>| {
        Some(code_area.into_iter().fold(blanks?, Area::union)).filter(|area| area.is_within_board_limit())
    };
    let bordered = marked_blanks(sheet, code_area, sheet.borders.keys().copied());
    let filled = marked_blanks(sheet, code_area, sheet.fill_colours.keys().copied());
    let drawings = [
        (area_within_borders(sheet, &bordered), &bordered),
        (Area::bounding_box(filled.iter().copied()), &filled),
    ];
    let drawn_frames = drawings.into_iter().filter_map(|(blank_area, blanks)| {
        let area = with_codes(blank_area)?;
        let is_drawn = |cell| blanks.contains(&cell) || code_area.is_some_and(|codes| codes.contains(cell));
        Some(Frame {
            area,
            is_clear: area.outline().all(is_drawn) && can_extend_board(sheet, code_area, area),
        })
    });
    let stored_frame = with_codes(sheet.stored_blanks).and_then(|area| {
        let is_clear = can_extend_board(sheet, code_area, area);
        // A spreadsheet pads a CSV file with commas as far as any text reaches, so those commas show no board.
        let is_padding =
            Area::bounding_box(cells_with_text(sheet)).is_some_and(|text| text.contains_area(area));
        (is_clear || !is_padding).then_some(Frame { area, is_clear })
    });
    drawn_frames.chain(stored_frame).collect()
}

fn cells_with_text(sheet: &Sheet) -> impl Iterator<Item = Address> {
    sheet.addresses().chain(sheet.consumed.keys().copied())
}

/// Whether the board can be extended from the area of its codes to a larger area. All the added cells must be blank
/// in the file, so that no title or setting becomes part of the board.
pub fn can_extend_board(sheet: &Sheet, code_area: Option<Area>, larger: Area) -> bool {
    let is_added =
        |address| larger.contains(address) && !code_area.is_some_and(|codes| codes.contains(address));
    larger.is_within_board_limit() && !cells_with_text(sheet).any(is_added)
}

/// The blank cells among `marked` that form one drawing with the codes.
fn marked_blanks(
    sheet: &Sheet,
    code_area: Option<Area>,
    marked: impl Iterator<Item = Address>,
) -> BTreeSet<Address> {
    let is_blank =
        |address: &Address| sheet.shown_text(*address).is_empty() && !sheet.consumed.contains_key(address);
    let blanks = marked.filter(is_blank);
    let Some(codes) = code_area else { return blanks.collect() };
    let cells = sheet.addresses().filter(|&address| codes.contains(address)).chain(blanks);
    let touches_codes = |block: &Vec<Address>| {
        Area::bounding_box(block.iter().copied()).is_some_and(|area| area.intersection(codes).is_some())
    };
    split_into_blocks(cells.collect()).into_iter().filter(touches_codes).flatten().filter(is_blank).collect()
}

/// The area that the borders of these cells span. A line between two cells may be stored with either of them, so a
/// cell with a border can be outside the area.
fn area_within_borders(sheet: &Sheet, cells: &BTreeSet<Address>) -> Option<Area> {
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
