//! Finds a legend on a sheet and reads its entries.
//!
//! A legend is a column of codes beside a column of meanings. Under the headings `Code` and `Meaning`, it may be
//! anywhere on any sheet. On a sheet that holds only the legend, it needs no headings, and it may also be written as
//! lines such as `R = red`. If the meanings are clearly on the side of the codes, the two sides are exchanged.

use matchfall::internal::quote;
use matchfall_levels::RuleSet;

use crate::error::{ImportError, SourceError};
use crate::sheets::address::Address;
use crate::sheets::legend::Legend;
use crate::sheets::sheet::Sheet;
use crate::text::{contains_any, short_list, split_words};

/// The words in a sheet's name that mark it as a legend.
pub const LEGEND_SHEET_NAMES: [&str; 4] = ["legend", "key", "codes", "symbols"];

const CODE_HEADINGS: [&str; 7] = ["code", "codes", "symbol", "sign", "key", "cell", "value"];
const PREFERRED_MEANING_HEADINGS: [&str; 2] = ["meaning", "means"];
const OTHER_MEANING_HEADINGS: [&str; 6] = ["description", "tile", "type", "element", "what", "stands"];

/// The headings of columns whose text is added to the meaning.
const DETAIL_HEADINGS: [&str; 7] = ["layers", "layer", "hits", "hp", "strength", "direction", "colour"];

const MAX_HEADING_WORDS: usize = 3;

/// A longer string at the top of a legend may be an unknown heading.
const MAX_SHORT_CODE_CHARS: usize = 3;

/// A sheet with more adjacent cells than this in one row is probably a board.
const MAX_LEGEND_COLUMNS: i32 = 5;

/// Collects the entries of one legend from any number of sheets.
pub struct LegendReader {
    pub legend: Legend,
    /// Notes for the user on the cells that were skipped.
    pub notes: Vec<String>,
}

/// The cells in one row of a legend that are in the column of codes and in the column of meanings.
#[derive(Clone, Copy)]
struct LegendRow {
    code: Address,
    meaning: Address,
}

impl LegendRow {
    fn below(self) -> Self {
        Self { code: self.code.below(), meaning: self.meaning.below() }
    }
}

/// A row or a line of a legend, as it is written.
struct Entry {
    /// The code and its meaning, each with its cell.
    sides: [(String, Address); 2],
    /// The text from columns such as `Layers`, with a space before each part.
    details: String,
}

/// Where the parts of a legend are on its sheet.
struct LegendLayout {
    first_entry: LegendRow,
    /// The columns with a heading such as `Layers`.
    detail_columns: Vec<u32>,
    /// The top cell of each column that is not read.
    skipped_columns: Vec<Address>,
}

/// Whether a sheet seems to hold only a legend. Its name is not enough, because a level may be named `The key`.
pub fn is_legend_sheet(sheet: &Sheet) -> bool {
    let has_legend_name = sheet.name_has_any(&LEGEND_SHEET_NAMES)
        && split_words(&sheet.name).len() <= 2
        && !sheet.name.contains(char::is_numeric);
    let starts_long_row =
        |address: Address| (1..=MAX_LEGEND_COLUMNS).all(|right| !sheet.is_blank(address.offset(0, right)));
    has_legend_name && !sheet.addresses().any(starts_long_row)
}

impl LegendReader {
    pub fn new(rules: Option<RuleSet>) -> Self {
        Self { legend: Legend::new(rules), notes: Vec::new() }
    }

    /// Reads the legend on a sheet and consumes its rows. Returns whether a legend was found.
    ///
    /// `is_legend_sheet` says that the sheet holds only a legend, so that headings are optional.
    pub fn read(&mut self, sheet: &mut Sheet, is_legend_sheet: bool) -> Result<bool, ImportError> {
        if is_legend_sheet || find_headings(sheet, false).is_some() {
            name_swatches(sheet, &self.legend, is_legend_sheet);
        }
        let layout = if let Some(headings) = find_headings(sheet, is_legend_sheet) {
            let layout = layout_with_headings(sheet, headings);
            sheet.consume(headings.code);
            sheet.consume(headings.meaning);
            layout
        } else if !is_legend_sheet {
            return Ok(false);
        } else if let Some(layout) = layout_without_headings(sheet, &self.legend) {
            layout
        } else {
            let entries = read_single_cell_entries(sheet);
            self.define(sheet, entries)?;
            return Ok(!self.legend.is_empty());
        };
        let skipped = layout.skipped_columns.iter().map(|&address| sheet.describe_cell(address));
        if let Some(columns) = short_list(skipped) {
            self.notes.push(format!("{sheet}: skipped the legend's columns at {columns}"));
        }
        let entries = consume_rows(sheet, &layout, is_legend_sheet)?;
        self.define(sheet, entries)?;
        // On other sheets, the cells that are left are read with the board.
        let is_unread = |address: &Address| {
            is_legend_sheet
                && address.row >= layout.first_entry.code.row
                && layout.skipped_columns.iter().all(|top| top.column != address.column)
        };
        if let Some(cells) =
            short_list(sheet.addresses().filter(is_unread).map(|cell| sheet.describe_cell(cell)))
        {
            self.notes.push(format!("{sheet}: ignored {cells}"));
        }
        Ok(true)
    }

    fn define(&mut self, sheet: &Sheet, mut entries: Vec<Entry>) -> Result<(), ImportError> {
        if are_sides_exchanged(&entries, &self.legend) {
            self.notes
                .push(format!("{sheet}: the legend's codes and meanings were read the other way round"));
            entries.iter_mut().for_each(|entry| entry.sides.reverse());
        }
        for Entry { sides: [(code, _), (meaning, address)], details } in entries {
            if !meaning.is_empty() {
                self.legend.define(&code, &(meaning + &details), &sheet.cell_location(address))?;
            } else if !code.contains(' ') {
                // Several words with no meaning beside them are a comment, but a single word is a code.
                return Err(sheet
                    .error_at(address, format!("the code {} has no meaning", quote(&code)))
                    .into());
            }
        }
        Ok(())
    }
}

/// A blank cell with a fill colour, to the left of a meaning, is a swatch. It gets its colour as its code. The only
/// swatch of a legend stands for every blank cell instead, if it says what fills a cell.
fn name_swatches(sheet: &mut Sheet, legend: &Legend, is_legend_sheet: bool) {
    let headings = find_headings(sheet, is_legend_sheet);
    let is_swatch = |address: Address| {
        let is_in_column =
            headings.is_none_or(|row| address.column == row.code.column && address.row > row.code.row);
        let meaning = headings.map_or(address.right(), |row| Address::new(address.row, row.meaning.column));
        let has_code = headings.is_none()
            && !sheet.is_blank(meaning.right())
            && legend.is_meaning(sheet.text(meaning.right()));
        (is_in_column
            && !has_code
            && sheet.shown_text(address).is_empty()
            && legend.is_meaning(sheet.text(meaning)))
        .then_some(meaning)
    };
    let swatches =
        Vec::from_iter(sheet.fill_colours.keys().filter_map(|&address| Some((address, is_swatch(address)?))));
    if let [(_, meaning)] = swatches[..]
        && contains_any(
            &split_words(sheet.text(meaning)),
            &["hole", "random", "empty", "void", "gap", "no", "not", "any"],
        )
    {
        return;
    }
    for (address, _) in swatches {
        sheet.cells.extend(sheet.fill_code(address).map(|code| (address, code)));
    }
}

/// Whether more of the codes than of the meanings can be read as meanings. A code such as `A` or `2` is a valid meaning
/// too, so codes of one character do not count.
fn are_sides_exchanged(entries: &[Entry], legend: &Legend) -> bool {
    let side = |index: usize| entries.iter().map(move |entry| entry.sides[index].0.as_str());
    let codes = side(0).filter(|code| code.len() > 1 && legend.is_meaning(code));
    codes.count() > side(1).filter(|meaning| legend.is_meaning(meaning)).count()
}

/// Reads the entries down to the first blank row, or on a legend sheet down to the end.
fn consume_rows(
    sheet: &mut Sheet,
    layout: &LegendLayout,
    is_legend_sheet: bool,
) -> Result<Vec<Entry>, SourceError> {
    let last_row = sheet.addresses().last().map_or(0, |address| address.row);
    let mut entries = Vec::new();
    let mut row = layout.first_entry;
    while row.code.row <= last_row {
        // A caption that is merged across both columns is not an entry.
        let is_caption = sheet.origin(row.code) == sheet.origin(row.meaning);
        let sides =
            [(consume_value(sheet, row.code)?, row.code), (consume_value(sheet, row.meaning)?, row.meaning)];
        let is_blank = sides.iter().all(|(text, _)| text.is_empty());
        if is_blank && !is_legend_sheet {
            break;
        }
        if !is_blank && !is_caption {
            let mut details = String::new();
            for &column in &layout.detail_columns {
                let detail = consume_value(sheet, Address::new(row.code.row, column))?;
                // One layer is the default, and designers also write 0 or 1 for things that have no layers.
                if !matches!(detail.as_str(), "" | "-" | "0" | "1") {
                    details += &format!(" {detail}");
                }
            }
            entries.push(Entry { sides, details });
        }
        row = row.below();
    }
    Ok(entries)
}

fn consume_value(sheet: &mut Sheet, address: Address) -> Result<String, SourceError> {
    if let Some(error) = sheet.value_error(address) {
        return Err(error);
    }
    let text = sheet.shown_text(address).to_owned();
    sheet.consume(address);
    Ok(text)
}

/// Reads the cells that hold both a code and its meaning, such as `R = red` or `J: jelly`.
fn read_single_cell_entries(sheet: &Sheet) -> Vec<Entry> {
    let entries = sheet.cells.iter().filter_map(|(&address, text)| {
        let (code, meaning) = text.rsplit_once(['=', ':'])?;
        let sides = [code, meaning].map(|part| (part.trim().trim_matches('"').to_owned(), address));
        (!meaning.trim().is_empty()).then_some(Entry { sides, details: String::new() })
    });
    entries.collect()
}

/// Finds the first heading for codes that has a heading for meanings near it.
fn find_headings(sheet: &Sheet, is_legend_sheet: bool) -> Option<LegendRow> {
    // On other sheets, `ID` and `Name` are more likely to be headings of the level table.
    let is_code_heading = |&address: &Address| {
        is_heading(sheet, address, &CODE_HEADINGS) || is_legend_sheet && is_heading(sheet, address, &["id"])
    };
    let is_other_meaning_heading = |&address: &Address| {
        is_heading(sheet, address, &OTHER_MEANING_HEADINGS)
            || is_legend_sheet && is_heading(sheet, address, &["name"])
    };
    sheet.addresses().filter(is_code_heading).find_map(|code| {
        let candidates = [code.right(), code.offset(0, 2), code.left()];
        let preferred =
            candidates.into_iter().find(|&address| is_heading(sheet, address, &PREFERRED_MEANING_HEADINGS));
        let meaning = preferred.or_else(|| candidates.into_iter().find(is_other_meaning_heading))?;
        Some(LegendRow { code, meaning })
    })
}

/// Whether a cell is short enough for a heading, and has one of the `keywords`.
fn is_heading(sheet: &Sheet, address: Address, keywords: &[&str]) -> bool {
    let words = split_words(sheet.text(address));
    words.len() <= MAX_HEADING_WORDS && contains_any(&words, keywords)
}

fn layout_with_headings(sheet: &Sheet, headings: LegendRow) -> LegendLayout {
    let mut layout = LegendLayout {
        first_entry: headings.below(),
        detail_columns: Vec::new(),
        skipped_columns: Vec::new(),
    };
    for address in cells_right_of(sheet, headings.code).filter(|&address| address != headings.meaning) {
        if is_heading(sheet, address, &DETAIL_HEADINGS) {
            layout.detail_columns.push(address.column);
        } else {
            layout.skipped_columns.push(address);
        }
    }
    layout
}

/// Takes the first two adjacent cells in a row as a code and its meaning. Returns `None` if there is no such pair.
fn layout_without_headings(sheet: &Sheet, legend: &Legend) -> Option<LegendLayout> {
    let first_pair = sheet.addresses().find(|address| !sheet.is_blank(address.right()))?;
    let has_meaning = |code: Address| legend.is_meaning(sheet.text(code.right()));
    let mut code = first_pair;
    // The entry for the blank may come first. It has no code, so it is not a pair.
    if sheet.is_blank(first_pair.above()) && has_meaning(first_pair.above()) {
        code = code.above();
    }
    // The pair may be headings with unknown words.
    let first_text = sheet.text(first_pair);
    if !has_meaning(first_pair)
        && !legend.is_meaning(first_text)
        && first_text.chars().count() > MAX_SHORT_CODE_CHARS
    {
        code = code.below();
    }
    Some(LegendLayout {
        first_entry: LegendRow { code, meaning: code.right() },
        detail_columns: Vec::new(),
        skipped_columns: cells_right_of(sheet, first_pair.right()).collect(),
    })
}

/// The cells to the right of `start`, up to the first blank.
fn cells_right_of(sheet: &Sheet, start: Address) -> impl Iterator<Item = Address> {
    (1..).map(move |right| start.offset(0, right)).take_while(|&address| !sheet.is_blank(address))
}
