//! Levels from a designer's spreadsheets. `docs/import.md` says what is read.
#![doc(hidden)]

mod cell_description;
mod error;
mod files;
mod goals;
mod legend;
mod level;
mod locate;
mod settings;
mod sheet;
mod table;
mod warnings;

use std::path::Path;

pub use legend::Legend;
use level::Context;
pub use level::Imported;
use matchfall::internal::quote;
pub use settings::{Key, Setting};
use sheet::{Sheet, listed, words};
use table::{Row, Table};

pub use crate::error::ImportError;
use matchfall_files::messages::display_path;

const NO_TABLE: &str =
    "found no table, expected a row of headings with Level or Name, and others such as Moves and Goals";

/// What is read from, and what flags add.
pub struct Request<'a> {
    pub files: Vec<&'a Path>,
    pub legend: Option<&'a Path>,
    pub table: Option<&'a Path>,
    pub blank: Option<&'a str>,
    /// For the levels that say nothing else.
    pub defaults: Vec<Setting>,
}

#[derive(Default)]
pub struct Import {
    pub legend: Legend,
    pub levels: Vec<Imported>,
    pub notes: Vec<String>,
    /// Those of every sheet, so that all can be mended at once.
    pub errors: Vec<String>,
}

impl Import {
    pub fn run(request: &Request) -> Result<Self, ImportError> {
        let mut import = Self::default();
        // A pattern such as `*.csv` may well take in the legend and the table too.
        let place = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.into());
        let flagged = Vec::from_iter([request.legend, request.table].into_iter().flatten().map(place));
        let mut sheets = Vec::new();
        for path in request.files.iter() {
            let read = files::read(path)?;
            sheets.extend(
                read.into_iter().filter(|sheet| sheet.is_in_workbook || !flagged.contains(&place(path))),
            );
        }
        import.take_legend(&mut sheets, request)?;
        let rows = import.take_table(&mut sheets, request)?;
        for (index, sheet) in sheets.iter_mut().enumerate() {
            let own = Vec::from_iter(rows.iter().flatten().filter(|row| row.sheet == Some(index)));
            if let [first, second, ..] = own[..] {
                let [first, second] = [first, second].map(|row| &row.settings[0].place);
                import.errors.push(format!("{second}: this row is about the same sheet as {first}"));
            } else if sheet.is_hidden && own.is_empty() {
                import.notes.push(format!("{sheet} was set aside, since it is hidden"));
            } else {
                import.read(sheet, own.first().copied(), rows.is_some(), &request.defaults);
            }
        }
        import.notes.append(&mut import.legend.notes);
        Ok(import)
    }

    fn take_legend(&mut self, sheets: &mut [Sheet], request: &Request) -> Result<(), ImportError> {
        let mut overruled = Legend::default();
        for sheet in sheets {
            // A level may be named `The key`, but a legend has no long rows.
            let is_all = sheet.is_named(&legend::NAMES)
                && matches!(&words(&sheet.name)[..], [_] | [_, _] if !sheet.name.contains(char::is_numeric))
                && sheet.cells.keys().all(|&at| (1..6).any(|right| sheet.text(at.by(0, right)).is_empty()));
            let legend = if request.legend.is_some() { &mut overruled } else { &mut self.legend };
            if legend.take_from(sheet, is_all)? && is_all {
                std::mem::take(&mut sheet.cells).into_keys().for_each(|at| sheet.taken.push(at));
            }
        }
        if let Some(path) = request.legend {
            let mut sheets = files::read(path)?;
            let (is_alone, mut is_found) = (sheets.len() == 1, false);
            for sheet in &mut sheets {
                is_found |= self.legend.take_from(sheet, is_alone || sheet.is_named(&legend::NAMES))?;
            }
            if !is_found {
                return Err(format!(
                    "{}: found no legend, expected a column of codes beside their meanings",
                    display_path(path)
                )
                .into());
            }
        }
        Ok(request.blank.map_or(Ok(()), |words| self.legend.set_blank(words))?)
    }

    /// Gives the rows of every table, if there is one.
    fn take_table(
        &mut self,
        sheets: &mut [Sheet],
        request: &Request,
    ) -> Result<Option<Vec<Row>>, ImportError> {
        let (names, mut tables) = (Vec::from_iter(sheets.iter().map(|sheet| sheet.name.clone())), Vec::new());
        for (index, sheet) in sheets.iter_mut().enumerate() {
            // A level's own sheet may have a row of headings too, but that is about no other sheet.
            let mut others = names.clone();
            others[index].clear();
            let is_board = sheet.cells.values().filter(|text| self.legend.knows(text)).count() * 10
                > sheet.cells.len() * 8;
            let is_table = |table: &Table| {
                sheet.is_named(&table::NAMES) || !is_board && table.rows.iter().any(|row| row.sheet.is_some())
            };
            if let Some(table) = Table::read(sheet, &others).filter(is_table) {
                tables.push((sheet.to_string(), table));
                sheet.taken.extend(std::mem::take(&mut sheet.cells).into_keys());
            }
        }
        if let Some(path) = request.table {
            let table = files::read(path)?
                .iter()
                .find_map(|sheet| Some((sheet.to_string(), Table::read(sheet, &names)?)));
            let missing = || format!("{}: {NO_TABLE}", display_path(path));
            tables = vec![table.ok_or_else(missing)?];
        }
        for (source, table) in &tables {
            let lone =
                table.rows.iter().filter(|row| row.sheet.is_none()).map(|row| quote(&row.settings[0].text));
            self.notes.extend(
                listed(table.unused.iter().cloned())
                    .map(|columns| format!("{source}: set aside the columns {columns}")),
            );
            self.notes
                .extend(listed(lone).map(|rows| format!("{source}: found no sheet for the rows {rows}")));
        }
        Ok((!tables.is_empty()).then(|| tables.into_iter().flat_map(|(_, table)| table.rows).collect()))
    }

    fn read(&mut self, sheet: &mut Sheet, row: Option<&Row>, has_table: bool, defaults: &[Setting]) {
        // What is left of a legend's or a table's sheet is no news.
        let (is_spent, is_blank) = (!sheet.taken.is_empty(), sheet.cells.is_empty());
        if is_spent && is_blank && row.is_none() {
            return;
        }
        match (Context { legend: &self.legend, row, has_table, defaults }).read(sheet) {
            Ok(Some(level)) => self.levels.push(level),
            Err(errors) => self.errors.extend(errors),
            Ok(None) if is_spent && row.is_none() => {}
            Ok(None) if sheet.is_named(&table::NAMES) && !has_table && !is_blank => {
                self.errors.push(format!("{sheet}: {NO_TABLE}"))
            }
            Ok(None) if row.is_some() || !sheet.is_in_workbook => {
                let advice = "a board of blanks needs a size or a range, and fill colours are not read";
                self.errors.push(format!(
                    "{sheet}: found no board, since no cell has a code of the legend ({advice})"
                ));
            }
            Ok(None) => self.notes.push(format!("{sheet} was set aside, since it has no board")),
        }
    }
}
