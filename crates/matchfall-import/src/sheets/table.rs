//! Reads the level table, which has one row per level, with settings such as its name, moves and goals.

use std::collections::{BTreeMap, BTreeSet};

use matchfall::internal::quote;

use crate::error::SourceError;
use crate::numbers::parse_integer;
use crate::sheets::address::Address;
use crate::sheets::setting::{Key, Setting};
use crate::sheets::sheet::Sheet;
use crate::text::{parse_colour, split_words};

/// The words in a sheet's name that mark it as a level table.
pub const TABLE_SHEET_NAMES: [&str; 7] =
    ["levels", "table", "index", "overview", "summary", "settings", "goals"];

pub struct LevelTable {
    /// The file and the sheet that have the table, for a message.
    pub source: String,
    pub rows: Vec<TableRow>,
    /// The columns that are not read. Each is given by its quoted heading, or else by its first cell.
    pub skipped_columns: Vec<String>,
}

/// The settings of one level.
pub struct TableRow {
    /// The settings, which start with those that identify the level. There is at least one.
    pub settings: Vec<Setting>,
    /// The index of the sheet that has the level's board, if that sheet was found.
    pub sheet_index: Option<usize>,
    /// Why it is not clear which sheet the row is about.
    pub error: Option<SourceError>,
}

/// A column whose heading is known.
struct TableColumn {
    index: u32,
    key: Key,
    heading: String,
}

impl TableRow {
    fn new(settings: Vec<Setting>, find_sheet: impl Fn(&str) -> Option<usize>) -> Self {
        let identifiers = || settings.iter().filter(|setting| setting.key.identifies_level());
        let mut matches = identifiers().filter_map(|setting| Some((setting, find_sheet(&setting.text)?)));
        let first_match = matches.next();
        let error = match first_match {
            Some((first, index)) => matches
                .find(|&(other, other_index)| other.key == first.key && other_index != index)
                .map(|(other, _)| other.conflict_with(first)),
            None => identifiers().find_map(|setting| setting.value_error.clone()),
        };
        Self { sheet_index: first_match.map(|(_, index)| index), error, settings }
    }

    /// The setting that stands for the row in a message. It is the level's sheet, number or name, if the row has one.
    pub fn first_setting(&self) -> &Setting {
        &self.settings[0]
    }

    /// Whether the settings of the next row are about the same level. They are if that row adds only goals, or if the
    /// cells that identify the level are merged across both rows.
    fn is_continued_by(&self, next: &[Setting]) -> bool {
        let is_shared = |setting: &&Setting| self.settings.iter().any(|other| other.place == setting.place);
        let identifiers = Vec::from_iter(next.iter().filter(|setting| setting.key.identifies_level()));
        if identifiers.is_empty() {
            next.iter().all(|setting| setting.key == Key::Goals || is_shared(&setting))
        } else {
            identifiers.iter().all(is_shared)
        }
    }
}

impl LevelTable {
    /// Reads the table on a sheet, if there is one. `find_sheet` gives the index of the sheet that a cell refers to.
    ///
    /// The table starts at the first row that has at least two known headings, one of which identifies the level.
    pub fn read(sheet: &Sheet, find_sheet: impl Fn(&str) -> Option<usize>) -> Option<Self> {
        let mut cells_by_row = BTreeMap::<u32, BTreeSet<Address>>::new();
        let merged_cells =
            sheet.merged.keys().copied().filter(|&address| !sheet.is_blank(sheet.origin(address)));
        for address in sheet.addresses().chain(merged_cells) {
            cells_by_row.entry(address.row).or_default().insert(address);
        }
        let mut sheet_rows = cells_by_row.into_iter();
        let (mut columns, headings) =
            sheet_rows.find_map(|(_, cells)| Some((read_headings(sheet, &cells)?, cells)))?;

        let mut rows: Vec<TableRow> = Vec::new();
        let mut skipped_columns = BTreeMap::new();
        let quote_heading = |cell| quote(sheet.shown_text(cell));
        note_skipped_columns(&mut skipped_columns, &headings, &columns, quote_heading);
        for (row, cells) in sheet_rows {
            if repeats_headings(sheet, &cells, &columns)
                && let Some(new_columns) = read_headings(sheet, &cells)
            {
                columns = new_columns;
                if rows.is_empty() {
                    skipped_columns.clear();
                }
                note_skipped_columns(&mut skipped_columns, &cells, &columns, quote_heading);
                continue;
            }
            let mut settings = read_settings(sheet, row, &columns);
            if settings.is_empty() {
                continue;
            }
            note_skipped_columns(&mut skipped_columns, &cells, &columns, |cell| {
                sheet.describe_cell(sheet.origin(cell))
            });
            match rows.last_mut() {
                Some(above) if above.is_continued_by(&settings) => above.settings.append(&mut settings),
                _ => rows.push(TableRow::new(settings, &find_sheet)),
            }
        }
        Some(Self {
            source: sheet.to_string(),
            rows,
            skipped_columns: skipped_columns.into_values().collect(),
        })
    }
}

/// Reads the cells of one row as the headings of a table, and returns the known columns.
fn read_headings(sheet: &Sheet, cells: &BTreeSet<Address>) -> Option<Vec<TableColumn>> {
    let mut columns = Vec::from_iter(cells.iter().filter_map(|&address| {
        let heading = sheet.shown_text(address);
        Some(TableColumn { index: address.column, key: Key::from_heading(heading)?, heading: heading.into() })
    }));
    // A title such as `Level` that is merged across several columns is only one heading.
    let has_two_headings = columns.iter().any(|column| column.heading != columns[0].heading);
    if !has_two_headings || !columns.iter().any(|column| column.key.identifies_level()) {
        return None;
    }
    // An amount is read as part of the goal before it, so `Amount 2` is moved to just after `Goal 2`.
    let number = |column: &TableColumn| split_words(&column.heading).pop()?.parse::<u32>().ok();
    let goal_columns = columns.iter().filter(|column| column.key == Key::Goals);
    let numbered_goals =
        BTreeMap::from_iter(goal_columns.filter_map(|goal| Some((number(goal)?, goal.index))));
    columns.sort_by_cached_key(|column| {
        let goal = number(column).filter(|_| column.key == Key::Amount).and_then(|n| numbered_goals.get(&n));
        (goal.copied().unwrap_or(column.index), goal.is_some())
    });
    Some(columns)
}

/// Whether a row has the heading that identifies the level again, and no numbers. It is then the second line of the
/// headings, or it starts another part of the table.
fn repeats_headings(sheet: &Sheet, cells: &BTreeSet<Address>, columns: &[TableColumn]) -> bool {
    let texts = || cells.iter().map(|&address| sheet.shown_text(address));
    let identifier = columns.iter().find(|column| column.key.identifies_level());
    identifier.is_some_and(|column| texts().any(|text| text == column.heading))
        && texts().all(|text| parse_integer(text).is_none())
}

/// Describes each column that has one of `cells`, is not among `columns`, and has no description in `skipped` yet.
fn note_skipped_columns(
    skipped: &mut BTreeMap<u32, String>,
    cells: &BTreeSet<Address>,
    columns: &[TableColumn],
    describe: impl Fn(Address) -> String,
) {
    for &cell in cells.iter().filter(|cell| columns.iter().all(|column| column.index != cell.column)) {
        skipped.entry(cell.column).or_insert_with(|| describe(cell));
    }
}

/// Reads the settings in one row, and sorts them by key.
fn read_settings(sheet: &Sheet, row: u32, columns: &[TableColumn]) -> Vec<Setting> {
    let mut settings: Vec<Setting> = Vec::new();
    for column in columns {
        let setting = Setting::in_cell(column.key, sheet, Address::new(row, column.index));
        if setting.is_unset() {
            continue;
        }
        match settings.last_mut() {
            Some(goal) if completes_goal(&setting, goal) => goal.text += &format!(" {}", setting.text),
            _ => settings.push(setting),
        }
    }
    settings.sort_by_key(|setting| setting.key);
    settings
}

/// Whether a setting is the amount or the colour of the goal before it, as in the cells `collect`, `15` and `red`.
fn completes_goal(setting: &Setting, previous: &Setting) -> bool {
    if previous.key != Key::Goals || previous.place == setting.place {
        return false;
    }
    match setting.key {
        Key::Amount | Key::Goals => {
            let is_one_goal_without_number =
                !previous.text.contains([',', ';']) && !previous.text.contains(char::is_numeric);
            is_one_goal_without_number && parse_integer(&setting.text).is_some()
        }
        Key::Colours => parse_colour(&setting.text.to_lowercase()).is_some(),
        _ => false,
    }
}
