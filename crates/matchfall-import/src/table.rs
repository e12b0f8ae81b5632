//! The table that gives each level its name, moves and goals.

use std::collections::BTreeMap;

use matchfall::internal::quote;

use crate::cell_description::colour;
use crate::goals::whole;
use crate::settings::{Key, Setting};
use crate::sheet::{At, Sheet, words};

/// The words in the name of a sheet that is the table.
pub const NAMES: [&str; 7] = ["levels", "table", "index", "overview", "summary", "settings", "goals"];

pub struct Row {
    pub settings: Vec<Setting>,
    /// The index of the sheet that it is about.
    pub sheet: Option<usize>,
}

pub struct Table {
    pub rows: Vec<Row>,
    /// The headings that name nothing in a level.
    pub unused: Vec<String>,
}

impl Table {
    /// Reads the rows under the first row of headings that has one for the level and another. `names` are those of
    /// all the sheets.
    pub fn read(sheet: &Sheet, names: &[String]) -> Option<Self> {
        let mut rows = BTreeMap::<u32, Vec<At>>::new();
        sheet.cells.keys().for_each(|&at| rows.entry(at.row).or_default().push(at));
        let key = |at: &At| Some((at.column, Key::named(sheet.text(*at))?));
        let (top, columns) = rows.iter().find_map(|(&row, cells)| {
            let columns = Vec::from_iter(cells.iter().filter_map(key));
            (columns.len() > 1 && columns.iter().any(|&(_, key)| key <= Key::Name)).then_some((row, columns))
        })?;
        let unused =
            rows[&top].iter().filter(|at| key(at).is_none()).map(|&at| quote(sheet.text(at))).collect();

        let read = |(&row, _): (&u32, _)| {
            let setting = |&(column, key): &(u32, Key)| {
                let at = At::new(row, column);
                Setting { key, text: sheet.text(at).to_owned(), place: sheet.place(at) }
            };
            let mut settings = joined(columns.iter().map(setting).filter(|setting| !setting.is_nothing()));
            settings.sort_by_key(|setting| setting.key);
            let sheet = settings
                .iter()
                .filter(|setting| setting.key <= Key::Name)
                .find_map(|setting| find(names, setting));
            (!settings.is_empty()).then_some(Row { settings, sheet })
        };
        let mut rows = Vec::from_iter(rows.range(top.saturating_add(1)..).filter_map(read));
        // A row with nothing but a goal goes on from the one above.
        rows.dedup_by(|row, above| {
            let goes_on = row.settings.iter().all(|setting| setting.key == Key::Goals);
            goes_on.then(|| above.settings.append(&mut row.settings)).is_some()
        });
        Some(Self { rows, unused })
    }
}

/// Joins a goal with the amount and the colour in the columns after it.
fn joined(settings: impl Iterator<Item = Setting>) -> Vec<Setting> {
    let mut settings = Vec::from_iter(settings);
    settings.dedup_by(|next, goal| {
        let is_part = match next.key {
            Key::Amount => {
                whole(&next.text).is_some()
                    && !goal.text.contains([',', ';'])
                    && !goal.text.contains(char::is_numeric)
            }
            Key::Colours => colour(&next.text.to_lowercase()).is_some(),
            _ => false,
        };
        (goal.key == Key::Goals && is_part)
            .then(|| goal.text = format!("{} {}", goal.text, next.text))
            .is_some()
    });
    settings
}

/// The one sheet of that name, or else of that number, as `Level 07` is of `7`.
fn find(names: &[String], setting: &Setting) -> Option<usize> {
    let text = [".csv", ".tsv", ".txt"]
        .iter()
        .fold(setting.text.as_str(), |text, ending| text.trim_end_matches(ending));
    let only = |is_it: &dyn Fn(&str) -> bool| {
        let mut found = (0..names.len()).filter(|&index| is_it(&names[index]));
        found.next().filter(|_| found.next().is_none())
    };
    let numbers = |text: &str| Vec::from_iter(words(text).iter().filter_map(|word| word.parse::<u64>().ok()));
    let is_numeral = |text: &str| {
        words(text)
            .iter()
            .all(|word| word.parse::<u64>().is_ok() || ["level", "lvl", "l"].contains(&word.as_str()))
    };
    let wanted = numbers(text.trim_end_matches(".0"));
    let has_number = |name: &str| is_numeral(text) && !wanted.is_empty() && numbers(name) == wanted;
    only(&|name| name == text)
        .or_else(|| only(&|name| !words(text).is_empty() && words(name) == words(text)))
        .or_else(|| only(&|name| has_number(name) && is_numeral(name)))
        .or_else(|| only(&has_number))
}
