//! Warns when a board can be read, but may not be what the designer meant.

use std::collections::BTreeMap;

use crate::sheets::address::Area;
use crate::sheets::legend::Legend;
use crate::sheets::sheet::Sheet;

/// A shorter line of numeric codes could count up by accident.
const MIN_COUNTING_CELLS: usize = 4;

/// The warnings for the board in `area`.
pub fn board_warnings(sheet: &Sheet, area: Area, legend: &Legend) -> Vec<String> {
    let warnings = [
        blank_line_warning(sheet, area, legend),
        counting_edge_warning(sheet, area),
        fill_colour_warning(sheet, area),
        digits_warning(sheet, area, legend),
    ];
    warnings.into_iter().flatten().collect()
}

/// A blank row or column inside the board may have been meant to separate two drawings.
fn blank_line_warning(sheet: &Sheet, area: Area, legend: &Legend) -> Option<String> {
    if legend.is_blank_part_of_board() {
        return None;
    }
    let Area { top_left, bottom_right } = area;
    let inner_rows = (top_left.row..bottom_right.row).skip(1).map(|row| area.row(row));
    let inner_columns = (top_left.column..bottom_right.column).skip(1).map(|column| area.column(column));
    let line =
        inner_rows.chain(inner_columns).find(|line| line.cells().all(|address| sheet.is_blank(address)))?;
    Some(format!(
        "{line} is blank, and was read as a line of holes within one board; if that is wrong, give a range"
    ))
}

/// If the codes are numbers, edge labels such as 1, 2, 3, 4 are valid codes too, and become part of the board.
fn counting_edge_warning(sheet: &Sheet, area: Area) -> Option<String> {
    let counts_up = |line: &Area| {
        let texts = Vec::from_iter(line.cells().map(|address| sheet.text(address)));
        let counts_from = |first: i32| (first..).zip(&texts).all(|(number, text)| text.parse() == Ok(number));
        texts.len() >= MIN_COUNTING_CELLS && (counts_from(0) || counts_from(1))
    };
    let line =
        [area.row(area.top_left.row), area.column(area.top_left.column)].into_iter().find(counts_up)?;
    Some(format!(
        "{line} counts up like a numbered edge, but was read as cells; if that is wrong, give a range"
    ))
}

/// Two cells with the same code and different fill colours may be meant to differ.
fn fill_colour_warning(sheet: &Sheet, area: Area) -> Option<String> {
    let fill_colour = |address| sheet.fill_colours.get(&sheet.origin(address));
    let mut first_cell_by_code = BTreeMap::new();
    for address in area.cells() {
        let first = *first_cell_by_code.entry(sheet.text(address)).or_insert(address);
        if fill_colour(first) != fill_colour(address) {
            return Some(format!(
                "{first} and {address} differ only in their fill colour, which is not in the legend"
            ));
        }
    }
    None
}

/// A designer may use digits for colours, but in the signs of the level file they are frosting.
fn digits_warning(sheet: &Sheet, area: Area, legend: &Legend) -> Option<String> {
    let has_digits = area.cells().any(|address| sheet.text(address).parse::<u8>().is_ok());
    (has_digits && !legend.has_custom_codes())
        .then(|| "with no legend, the digits are layers of frosting".into())
}
