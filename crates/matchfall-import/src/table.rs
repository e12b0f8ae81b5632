//! Reads the level table, which has one row per level, with settings such as its name, moves and goals.

use std::collections::BTreeMap;

use matchfall::internal::quote;

use crate::address::Address;
use crate::numbers::parse_integer;
use crate::setting::{Key, Setting};
use crate::sheet::Sheet;
use crate::text::{parse_colour, split_words};

/// The words in a sheet's name that mark it as a level table.
pub const TABLE_SHEET_NAMES: [&str; 7] =
    ["levels", "table", "index", "overview", "summary", "settings", "goals"];

pub struct LevelTable {
    /// The file and the sheet that have the table, for a message.
    pub source: String,
    pub rows: Vec<TableRow>,
    /// The quoted headings of the columns that are not read.
    pub unknown_headings: Vec<String>,
}

/// The settings of one level.
pub struct TableRow {
    /// The settings, sorted by key. There is at least one.
    pub settings: Vec<Setting>,
    /// The index of the sheet that has the level's board, if that sheet was found.
    pub sheet_index: Option<usize>,
}

/// A column whose heading is known.
struct TableColumn {
    index: u32,
    key: Key,
}

impl TableRow {
    /// The setting that stands for the row in a message. It is the level's sheet, number or name, if the row has one.
    pub fn first_setting(&self) -> &Setting {
        &self.settings[0]
    }
}

impl LevelTable {
    /// Reads the table on a sheet, if there is one. `sheet_names` are the names of the sheets that rows may refer to.
    ///
    /// The table starts at the first row that has at least two known headings, one of which identifies the level.
    pub fn read(sheet: &Sheet, sheet_names: &[String]) -> Option<Self> {
        let mut cells_by_row = BTreeMap::<u32, Vec<Address>>::new();
        for address in sheet.addresses() {
            cells_by_row.entry(address.row).or_default().push(address);
        }
        let mut sheet_rows = cells_by_row.into_iter();
        let (columns, unknown_headings) = sheet_rows.find_map(|(_, cells)| read_headings(sheet, &cells))?;

        let mut rows: Vec<TableRow> = Vec::new();
        for (row, _) in sheet_rows {
            let mut settings = read_settings(sheet, row, &columns);
            // A row that has only goals continues the row above.
            if settings.iter().all(|setting| setting.key == Key::Goals)
                && let Some(above) = rows.last_mut()
            {
                above.settings.append(&mut settings);
            } else if !settings.is_empty() {
                let sheet_index = settings
                    .iter()
                    .filter(|setting| setting.key.identifies_level())
                    .find_map(|setting| find_sheet(sheet_names, &setting.text));
                rows.push(TableRow { settings, sheet_index });
            }
        }
        Some(Self { source: sheet.to_string(), rows, unknown_headings })
    }
}

/// Reads the cells of one row as the headings of a table. Returns the known columns and the quoted unknown headings.
fn read_headings(sheet: &Sheet, cells: &[Address]) -> Option<(Vec<TableColumn>, Vec<String>)> {
    let mut columns = Vec::new();
    let mut unknown_headings = Vec::new();
    for &address in cells {
        match Key::from_heading(sheet.text(address)) {
            Some(key) => columns.push(TableColumn { index: address.column, key }),
            None => unknown_headings.push(quote(sheet.text(address))),
        }
    }
    let is_table = columns.len() > 1 && columns.iter().any(|column| column.key.identifies_level());
    is_table.then_some((columns, unknown_headings))
}

/// Reads the settings in one row, and sorts them by key.
fn read_settings(sheet: &Sheet, row: u32, columns: &[TableColumn]) -> Vec<Setting> {
    let mut settings: Vec<Setting> = Vec::new();
    for column in columns {
        let address = Address::new(row, column.index);
        let setting = Setting {
            key: column.key,
            text: sheet.text(address).to_owned(),
            place: sheet.cell_location(address),
        };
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
    if previous.key != Key::Goals {
        return false;
    }
    match setting.key {
        Key::Amount => {
            let is_one_goal_without_number =
                !previous.text.contains([',', ';']) && !previous.text.contains(char::is_numeric);
            is_one_goal_without_number && parse_integer(&setting.text).is_some()
        }
        Key::Colours => parse_colour(&setting.text.to_lowercase()).is_some(),
        _ => false,
    }
}

/// The index of the sheet that a cell of the table refers to, by name or by number. For example, `7` refers to the
/// sheet `Level 07`. The comparisons go from strict to loose, and the first that matches exactly one sheet decides.
fn find_sheet(sheet_names: &[String], reference: &str) -> Option<usize> {
    let reference =
        [".csv", ".tsv", ".txt"].iter().fold(reference, |text, extension| text.trim_end_matches(extension));
    let words = split_words(reference);
    let numbers = numbers_in(reference.trim_end_matches(".0"));
    let has_same_numbers =
        |name: &str| is_level_number(reference) && !numbers.is_empty() && numbers_in(name) == numbers;
    find_unique(sheet_names, |name| name == reference)
        .or_else(|| find_unique(sheet_names, |name| !words.is_empty() && split_words(name) == words))
        .or_else(|| find_unique(sheet_names, |name| has_same_numbers(name) && is_level_number(name)))
        .or_else(|| find_unique(sheet_names, has_same_numbers))
}

/// The index of the name that matches, or `None` unless exactly one matches.
fn find_unique(names: &[String], is_match: impl Fn(&str) -> bool) -> Option<usize> {
    let mut matches = (0..names.len()).filter(|&index| is_match(&names[index]));
    match (matches.next(), matches.next()) {
        (Some(index), None) => Some(index),
        _ => None,
    }
}

fn numbers_in(text: &str) -> Vec<u64> {
    split_words(text).iter().filter_map(|word| word.parse().ok()).collect()
}

/// Whether a string has only numbers and words for "level", as `7`, `L7` and `Level 1-7` do.
fn is_level_number(text: &str) -> bool {
    split_words(text)
        .iter()
        .all(|word| word.parse::<u64>().is_ok() || ["level", "lvl", "l"].contains(&word.as_str()))
}
