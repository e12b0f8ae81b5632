//! Imports spreadsheets: reads the files, finds the legend and the level table, and turns the other sheets into levels.

use std::path::PathBuf;

use matchfall::internal::quote;
use matchfall_files::Input;
use matchfall_files::messages::display_path;

use crate::error::{ImportError, SourceError};
use crate::import::{Import, Request};
use crate::sheets::files::read_sheets;
use crate::sheets::legend::Legend;
use crate::sheets::legend_reader::{LEGEND_SHEET_NAMES, LegendReader, is_legend_sheet};
use crate::sheets::level::LevelReader;
use crate::sheets::sheet::Sheet;
use crate::sheets::sheet_index::SheetIndex;
use crate::sheets::table::{LevelTable, TABLE_SHEET_NAMES, TableRow};
use crate::text::short_list;

const NO_TABLE_MESSAGE: &str =
    "found no table, expected a row of headings with Level or Name, and others such as Moves and Goals";

/// Adds the levels of all the sheets of `files` to `import`.
pub fn run(files: &[&Input], request: &Request, import: &mut Import) -> Result<(), ImportError> {
    let mut sheets = read_input_sheets(files, request)?;
    let LegendReader { legend, notes: legend_notes } = read_legend(&mut sheets, request)?;
    let tables = read_tables(&mut sheets, &legend, request)?;
    import.notes.extend(legend.notes().chain(legend_notes).chain(table_notes(&tables)));
    let mut rows_by_sheet = vec![Vec::new(); sheets.len()];
    for row in tables.iter().flat_map(|table| &table.rows) {
        import.errors.extend(row.error.clone());
        if let Some(index) = row.sheet_index {
            rows_by_sheet[index].push(row);
        }
    }
    for (sheet, rows) in sheets.iter_mut().zip(rows_by_sheet) {
        if let [first, second, ..] = rows[..] {
            import.errors.push(duplicate_row_error(first, second));
        } else if sheet.is_hidden && rows.is_empty() {
            import.notes.push(format!("{sheet} was ignored, since it is hidden"));
        } else {
            let reader = LevelReader {
                legend: &legend,
                has_table: !tables.is_empty(),
                table_row: rows.first().copied(),
                defaults: &request.defaults,
            };
            import.add_sheet(sheet, &reader);
        }
    }
    import.legend = legend;
    Ok(())
}

impl Import {
    /// Adds the level on a sheet, or else errors or a note that say why the sheet has no level.
    fn add_sheet(&mut self, sheet: &mut Sheet, reader: &LevelReader) {
        let has_table_row = reader.table_row.is_some();
        // A sheet that held a legend or a table need not have a board too, unless a row of the table refers to it.
        let is_board_optional = !sheet.consumed.is_empty() && !has_table_row;
        let is_empty = sheet.cells.is_empty();
        if is_board_optional && is_empty {
            return;
        }
        match reader.read(sheet) {
            Ok(Some(level)) => self.levels.push(level),
            Err(errors) => self.errors.extend(errors),
            Ok(None) if is_board_optional => {}
            Ok(None) if sheet.name_has_any(&TABLE_SHEET_NAMES) && !reader.has_table && !is_empty => {
                self.errors.push(sheet.error(NO_TABLE_MESSAGE));
            }
            Ok(None) if is_empty && !has_table_row && !sheet.is_in_workbook => {
                self.errors.push(sheet.error("found no board, since the file is empty"));
            }
            Ok(None) if has_table_row || !sheet.is_in_workbook => self.errors.push(sheet.error(
                "found no board, since no cell has a code of the legend \
                 (a board of blanks needs a size or a range, and a fill colour needs a row in the legend)",
            )),
            Ok(None) => self.notes.push(format!("{sheet} was ignored, since it has no board")),
        }
    }
}

/// A shell pattern such as `*.csv` may also match the files of `--legend` and `--table`, so those CSV files are left
/// out.
fn read_input_sheets(files: &[&Input], request: &Request) -> Result<Vec<Sheet>, ImportError> {
    let flag_files = Vec::from_iter(request.legend.iter().chain(&request.table).map(canonical_path));
    let mut sheets = Vec::new();
    for file in files {
        let is_flag_file = flag_files.contains(&canonical_path(file));
        sheets.extend(read_sheets(file)?.into_iter().filter(|sheet| sheet.is_in_workbook || !is_flag_file));
    }
    Ok(sheets)
}

fn canonical_path(file: &Input) -> PathBuf {
    let canonical = if let Input::File(path) = file { path.canonicalize().ok() } else { None };
    canonical.unwrap_or_else(|| file.path().into())
}

/// Reads the legend from the sheets or from `--legend`, and applies `--blank`.
fn read_legend(sheets: &mut [Sheet], request: &Request) -> Result<LegendReader, ImportError> {
    // The legends on the sheets are consumed even if `--legend` replaces them, so that they are not read as boards.
    let mut reader = LegendReader::new(request.rules.clone());
    for sheet in sheets {
        let is_legend_sheet = is_legend_sheet(sheet);
        if reader.read(sheet, is_legend_sheet)? && is_legend_sheet {
            sheet.consume_all();
        }
    }
    if let Some(file) = &request.legend {
        reader = read_legend_file(file, request)?;
    }
    if let Some(meaning) = request.blank {
        reader.legend.override_blank(meaning)?;
    }
    Ok(reader)
}

fn read_legend_file(file: &Input, request: &Request) -> Result<LegendReader, ImportError> {
    let mut sheets = read_sheets(file)?;
    let has_one_sheet = sheets.len() == 1;
    let mut reader = LegendReader::new(request.rules.clone());
    let mut has_legend = false;
    for sheet in &mut sheets {
        let is_legend_sheet = has_one_sheet || sheet.name_has_any(&LEGEND_SHEET_NAMES);
        has_legend |= reader.read(sheet, is_legend_sheet)?;
    }
    if !has_legend || reader.legend.is_empty() {
        let message = "found no legend, expected a column of codes beside their meanings";
        return Err(SourceError::new(display_path(file.path()), message).into());
    }
    Ok(reader)
}

/// Reads the level tables from the sheets, or one table from `--table`.
fn read_tables(
    sheets: &mut [Sheet],
    legend: &Legend,
    request: &Request,
) -> Result<Vec<LevelTable>, ImportError> {
    let sheet_index = SheetIndex::new(sheets);
    // The tables on the sheets are consumed even if `--table` replaces them, so that they are not read as boards.
    let mut tables = Vec::new();
    for (index, sheet) in sheets.iter_mut().enumerate() {
        // A level's own sheet may have a row of headings too. It is a table only if it refers to other sheets, so the
        // sheet's own name must not match.
        let Some(table) = LevelTable::read(sheet, |name| sheet_index.find(name, Some(index))) else {
            continue;
        };
        let refers_to_sheets = table.rows.iter().any(|row| row.sheet_index.is_some() || row.error.is_some());
        if sheet.name_has_any(&TABLE_SHEET_NAMES) || refers_to_sheets && !is_mostly_codes(sheet, legend) {
            tables.push(table);
            sheet.consume_all();
        }
    }
    let Some(file) = &request.table else { return Ok(tables) };
    let table = read_sheets(file)?
        .iter()
        .find_map(|sheet| LevelTable::read(sheet, |name| sheet_index.find(name, None)));
    Ok(vec![table.ok_or_else(|| SourceError::new(display_path(file.path()), NO_TABLE_MESSAGE))?])
}

/// Whether more than 80% of a sheet's cells are codes, which means that the sheet is a board.
fn is_mostly_codes(sheet: &Sheet, legend: &Legend) -> bool {
    let codes = sheet.cells.values().filter(|text| legend.is_code(text)).count();
    100 * codes > 80 * sheet.cells.len()
}

/// Notes on the columns and the rows of the tables that are not used.
fn table_notes(tables: &[LevelTable]) -> Vec<String> {
    let mut notes = Vec::new();
    for LevelTable { source, rows, skipped_columns } in tables {
        if let Some(columns) = short_list(skipped_columns.iter().cloned()) {
            notes.push(format!("{source}: skipped the columns {columns}"));
        }
        let unmatched_rows = rows.iter().filter(|row| row.sheet_index.is_none() && row.error.is_none());
        if let Some(rows) = short_list(unmatched_rows.map(|row| quote(&row.first_setting().text))) {
            notes.push(format!("{source}: found no sheet for the rows {rows}"));
        }
    }
    notes
}

fn duplicate_row_error(first: &TableRow, second: &TableRow) -> SourceError {
    second
        .first_setting()
        .error(format!("this row is about the same sheet as {}", first.first_setting().place))
}
