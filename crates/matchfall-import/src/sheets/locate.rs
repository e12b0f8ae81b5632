//! Finds the board on a sheet, among titles, edge labels and comments.
//!
//! The main risk is to mistake a code that is missing from the legend for a comment, which would silently change the
//! board. So anything that might be a code stays in the board, where it causes an error, and the user is told about
//! the cells that are ignored.

use std::collections::BTreeMap;

use crate::error::SourceError;
use crate::sheets::address::{Address, Area, split_into_blocks};
use crate::sheets::edge_labels::consume_edge_labels;
use crate::sheets::frame::{Frame, can_extend_board, find_frames};
use crate::sheets::legend::Legend;
use crate::sheets::setting::{Agreed, Key, Setting};
use crate::sheets::sheet::Sheet;
use crate::text::split_words;

/// An unknown string of up to this many characters is assumed to be a code. A longer one is prose.
const MAX_SHORT_CODE_CHARS: usize = 3;

/// The smallest block of cells that is recognised as a board only because its strings repeat.
const MIN_GRID_CELLS: usize = 9;

/// The maximum number of different strings with spaces in such a block.
const MAX_GRID_PHRASES: usize = 2;

/// What the settings say about the position and the size of a board.
pub struct BoardHints {
    range: Option<Area>,
    rows: Option<usize>,
    columns: Option<usize>,
}

impl BoardHints {
    pub fn read(settings: &[Setting]) -> Result<Self, SourceError> {
        let (mut range, mut rows, mut columns) = (Agreed::default(), Agreed::default(), Agreed::default());
        for setting in settings {
            match setting.key {
                Key::Range => {
                    let area = Area::parse(&setting.text);
                    range.set(area.ok_or_else(|| setting.expected("a range such as B2:J10"))?, setting)?;
                }
                Key::Rows => rows.set(setting.to_integer()? as usize, setting)?,
                Key::Columns => columns.set(setting.to_integer()? as usize, setting)?,
                Key::Size => {
                    let words = split_words(&setting.text);
                    let numbers: Vec<usize> = words.iter().filter_map(|word| word.parse().ok()).collect();
                    // A single number is the side of a square board.
                    let ([height @ width] | [height, width]) = numbers[..] else {
                        return Err(setting.expected("rows by columns, such as 9x9"));
                    };
                    rows.set(height, setting)?;
                    columns.set(width, setting)?;
                }
                _ => {}
            }
        }
        Ok(Self { range: range.get(), rows: rows.get(), columns: columns.get() })
    }

    fn matches_size(&self, area: Area) -> bool {
        self.rows.is_none_or(|rows| rows == area.height())
            && self.columns.is_none_or(|columns| columns == area.width())
    }

    /// The area of the given size that starts at the cell A1.
    fn area_from_a1(&self) -> Option<Area> {
        let last_index = |length: Option<usize>| u32::try_from(length?).ok()?.checked_sub(1);
        Some(Area::new(Address::new(0, 0), Address::new(last_index(self.rows)?, last_index(self.columns)?)))
    }
}

pub struct BoardLocation {
    pub area: Area,
    /// A note for the user, if the edges of the board are in doubt.
    pub note: Option<String>,
}

impl BoardLocation {
    fn certain(area: Area) -> Self {
        Self { area, note: None }
    }

    /// `how` is a clause that says how the edges were guessed.
    fn guessed(area: Area, how: &str) -> Self {
        Self { area, note: Some(format!("a blank is a cell and the board has no size or range, so {how}")) }
    }
}

/// Finds the board and consumes its edge labels. Returns `None` if nothing on the sheet or in the hints shows a board.
pub fn locate_board(
    sheet: &mut Sheet,
    legend: &Legend,
    hints: &BoardHints,
) -> Result<Option<BoardLocation>, SourceError> {
    expand_merged_codes(sheet, legend);
    if let Some(area) = hints.range.or_else(|| consume_edge_labels(sheet, legend)) {
        let note = (!hints.matches_size(area))
            .then(|| format!("ignored the size that is given, since the board is in {area}"));
        return Ok(Some(BoardLocation { area, note }));
    }
    let code_area = Area::bounding_box(find_possible_codes(sheet, legend));
    if hints.rows.is_some() || hints.columns.is_some() {
        return Ok(Some(BoardLocation::certain(locate_by_size(sheet, code_area, hints)?)));
    }
    let Some(code_area) = code_area else { return Ok(None) };
    let location = if legend.is_blank_part_of_board() {
        locate_by_frame(sheet, code_area)?
    } else {
        BoardLocation::certain(code_area)
    };
    check_empty_lines(sheet, legend, location.area)?;
    Ok(Some(location))
}

/// If a blank is a cell of the board, the board may be larger than the area of its codes.
fn locate_by_frame(sheet: &Sheet, code_area: Area) -> Result<BoardLocation, SourceError> {
    let frames = find_frames(sheet, Some(code_area));
    match (frames.iter().find(|frame| frame.is_clear), frames.first()) {
        (Some(frame), _) if frame.area == code_area => Ok(BoardLocation::certain(code_area)),
        (Some(frame), _) => {
            Ok(BoardLocation::guessed(frame.area, "its blank rows or columns at the edge were read as cells"))
        }
        (None, Some(Frame { area, .. })) => Err(sheet.error(format!(
            "cannot tell where the board ends: its codes are in {code_area}, and the borders, fills or commas around \
             them reach {area}, but include other text or are not a rectangle; give the board's range"
        ))),
        (None, None) => Ok(BoardLocation::guessed(code_area, "it was assumed to end at its outermost codes")),
    }
}

/// An empty line among the rows of a CSV file may be a row of blank cells, a gap between two boards, or an accident.
fn check_empty_lines(sheet: &Sheet, legend: &Legend, area: Area) -> Result<(), SourceError> {
    // An unknown code beyond the line would be the real mistake, and it is reported later.
    let has_unknown_code =
        || sheet.cells.iter().any(|(&cell, text)| area.contains(cell) && !legend.is_code(text));
    // A row with one blank cell has no comma either.
    if sheet.is_in_workbook || area.width() == 1 || has_unknown_code() {
        return Ok(());
    }
    match (area.top_left.row..area.bottom_right.row).find(|row| !sheet.csv_rows.contains(row)) {
        Some(row) => Err(sheet.error(format!(
            "row {} is an empty line within the board in {area}; remove it, \
             write its commas if it is a row of blank cells, or give the board's range",
            row + 1
        ))),
        None => Ok(()),
    }
}

/// Copies the code of each merged area into all its cells. A workbook stores the text only in the first cell.
fn expand_merged_codes(sheet: &mut Sheet, legend: &Legend) {
    let codes = sheet.merged.iter().filter_map(|(&address, first)| {
        sheet.cells.get(first).filter(|text| legend.is_code(text)).map(|text| (address, text.clone()))
    });
    let codes = Vec::from_iter(codes);
    sheet.cells.extend(codes);
}

/// Finds an area that contains the codes and has the size that the hints give.
fn locate_by_size(sheet: &Sheet, code_area: Option<Area>, hints: &BoardHints) -> Result<Area, SourceError> {
    let from_a1 = hints.area_from_a1().filter(|&area| {
        code_area.is_none_or(|codes| area.contains_area(codes)) && can_extend_board(sheet, code_area, area)
    });
    let frames =
        find_frames(sheet, code_area).into_iter().filter(|frame| frame.is_clear).map(|frame| frame.area);
    let mut candidates = code_area.into_iter().chain(frames).chain(from_a1);
    candidates.find(|&area| hints.matches_size(area)).ok_or_else(|| {
        let found = match code_area {
            Some(area) => format!("codes in {area}, {} by {}", area.height(), area.width()),
            None => "no codes".to_owned(),
        };
        sheet.error(format!("found {found}, which is not the size that is given; give the board's range"))
    })
}

/// The cells that are codes, or may be codes that are missing from the legend.
fn find_possible_codes(sheet: &Sheet, legend: &Legend) -> Vec<Address> {
    // A caption such as `Difficulty:` and the value to its right are not part of the board.
    let is_caption = |address| is_prose(sheet, legend, address) && sheet.text(address).ends_with(':');
    let cells = sheet.addresses().filter(|&address| !is_caption(address) && !is_caption(address.left()));
    let blocks = split_into_blocks(cells.collect());
    blocks.iter().flat_map(|block| possible_codes_in_block(sheet, legend, block)).collect()
}

/// The cells of a block without its titles and comments. The result is empty if the whole block is prose.
fn possible_codes_in_block(sheet: &Sheet, legend: &Legend, block: &[Address]) -> Vec<Address> {
    let mut occurrences = BTreeMap::<&str, usize>::new();
    for &address in block {
        *occurrences.entry(sheet.text(address)).or_default() += 1;
    }
    // A grid that repeats a few words many times is a board, even if the legend has none of them.
    let is_repetitive_grid = block.len() >= MIN_GRID_CELLS
        && 2 * occurrences.len() <= block.len()
        && occurrences.keys().filter(|text| text.contains(' ')).count() <= MAX_GRID_PHRASES;
    let known_codes =
        Vec::from_iter(block.iter().copied().filter(|&address| legend.is_code(sheet.text(address))));
    let is_mostly_codes = 2 * known_codes.len() > block.len();
    let has_prose = block.iter().any(|&address| is_prose(sheet, legend, address));
    if has_prose && !is_mostly_codes && !is_repetitive_grid {
        return Vec::new();
    }

    let Some(known_area) = Area::bounding_box(known_codes) else { return block.to_vec() };
    let is_title_or_comment = |address: Address| {
        let text = sheet.text(address);
        let is_in_title_position = address.row < known_area.top_left.row
            && address.column <= known_area.top_left.column
            && sheet.is_blank(address.right());
        // A comment appears only once, but a code of two words is likely to be in several cells.
        !known_area.contains(address)
            && is_prose(sheet, legend, address)
            && occurrences[text] == 1
            && (is_in_title_position || text.contains(' '))
    };
    block.iter().copied().filter(|&address| !is_title_or_comment(address)).collect()
}

/// Whether a cell is not a known code and does not look like one, because it is long or is the sheet's name.
pub fn is_prose(sheet: &Sheet, legend: &Legend, address: Address) -> bool {
    let text = sheet.text(address);
    !legend.is_code(text) && (text.chars().count() > MAX_SHORT_CODE_CHARS || text == sheet.name)
}
