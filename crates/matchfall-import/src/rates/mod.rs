//! Reads a table with a win rate for each level: players' results from an analytics tool, or a designer's targets.
//!
//! `columns` finds out what each heading means, and `labels` finds the level that a row is about.

mod columns;
mod labels;

use std::collections::BTreeMap;

use matchfall::internal::{count, quote, terminal_safe};
use matchfall_files::Input;
use matchfall_levels::Level;

use crate::error::{ImportError, SourceError};
use crate::numbers::{parse_decimal, parse_integer};
use crate::rates::columns::{Columns, Source};
use crate::rates::labels::Labels;
use crate::sheets::address::Address;
use crate::sheets::files::read_sheets;
use crate::sheets::sheet::Sheet;
use crate::text::short_list;

#[derive(Clone, Copy, PartialEq)]
pub enum RatesKind {
    Results,
    /// A table of targets may have no headings. It may also have no labels, if it lists the levels in order.
    Targets,
}

pub struct Rates {
    /// One entry for each level, which is `None` if the table has no rate for it.
    pub levels: Vec<Option<LevelRate>>,
    pub notes: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LevelRate {
    pub win_rate: f64,
    pub attempts: Option<u64>,
}

impl Rates {
    /// `levels` has each level with its file.
    pub fn read(input: &Input, kind: RatesKind, levels: &[(&str, &Level)]) -> Result<Self, ImportError> {
        let mut sheets = read_sheets(input)?;
        sheets.iter_mut().for_each(join_decimal_commas);
        let with_headings = sheets.iter().find_map(|sheet| Some((sheet, Columns::find(sheet, kind)?)));
        let (sheet, columns) = match with_headings {
            Some(found) => found,
            None => (&sheets[0], Columns::without_headings(&sheets[0], kind)?),
        };
        let mut notes = Vec::from_iter(columns.describe(sheet));
        let rows = if columns.labels.is_empty() {
            rows_in_order(sheet, &columns, levels.len())?
        } else {
            rows_by_label(sheet, &columns, levels, &mut notes)?
        };
        let scale = percent_scale(sheet, &columns, rows.iter().map(|&(start, _)| start))?;

        let mut found = BTreeMap::<usize, Vec<LevelRate>>::new();
        for (start, level) in rows {
            let Some(rate) = read_rate(sheet, &columns, start, scale)? else { continue };
            let earlier = found.entry(level).or_default();
            // Counts can be added up. Two rates alone could be for very different numbers of players.
            if !earlier.is_empty() && (kind == RatesKind::Targets || rate.attempts.is_none()) {
                let message =
                    format!("this row is the second for {}, so keep only one", file_name(levels[level].0));
                return Err(sheet.error_at(start, message).into());
            }
            earlier.push(rate);
        }
        if found.is_empty() {
            return Err(sheet.error("the rows of the levels have no rates").into());
        }
        let repeated = found.values().filter(|rows| rows.len() > 1).count();
        if repeated > 0 {
            notes.push(format!("the rows of each level were added up, for {}", count(repeated, "level")));
        }
        let missing = (0..levels.len()).filter(|level| !found.contains_key(level));
        if let Some(files) = short_list(missing.map(|level| file_name(levels[level].0))) {
            notes.push(format!("these levels have no rate, and are left out: {files}"));
        }
        Ok(Self {
            levels: (0..levels.len()).map(|level| found.get(&level).map(|rows| total(rows))).collect(),
            notes,
        })
    }
}

/// A column of rates such as `0,8` looks like two columns, of which the first has only zeros.
fn join_decimal_commas(sheet: &mut Sheet) {
    let is_split =
        |cell: &Address| sheet.text(cell.left()) == "0" && parse_integer(sheet.text(*cell)).is_some();
    let seconds = Vec::from_iter(sheet.addresses().filter(|cell| cell.column > 0));
    if !sheet.is_in_workbook && seconds.iter().all(|cell| cell.column == 1 && is_split(cell)) {
        for cell in seconds {
            let decimals = sheet.cells.remove(&cell).unwrap_or_default();
            sheet.insert(cell.left(), &format!("0.{decimals}"));
        }
    }
}

/// The end of a path says most, and a long quotation loses its end.
fn file_name(path: &str) -> String {
    quote(path.rsplit(['/', '\\']).next().unwrap_or(path))
}

fn total(rows: &[LevelRate]) -> LevelRate {
    if let &[only] = rows {
        return only;
    }
    let attempts = |row: &LevelRate| row.attempts.unwrap_or(0) as f64;
    let all: f64 = rows.iter().map(attempts).sum();
    LevelRate {
        win_rate: rows.iter().map(|row| row.win_rate * attempts(row)).sum::<f64>() / all,
        attempts: Some(all as u64),
    }
}

/// Each rate's cell, with the index of its level. The rates may be in one column or in one row.
fn rows_in_order(
    sheet: &Sheet,
    columns: &Columns,
    levels: usize,
) -> Result<Vec<(Address, usize)>, SourceError> {
    let is_rate = |cell: &Address| columns.is_in_one_row || cell.column == columns.source.column();
    let cells =
        Vec::from_iter(sheet.addresses().filter(|cell| cell.row >= columns.first_row).filter(is_rate));
    if cells.len() != levels {
        return Err(sheet.error(format!(
            "found {} for {}; give one for each level, or add a column `level` that names them",
            count(cells.len(), "rate"),
            count(levels, "level")
        )));
    }
    Ok(cells.into_iter().zip(0..).collect())
}

/// The cell of the rate in each row that is about a level, with the index of that level.
fn rows_by_label(
    sheet: &Sheet,
    columns: &Columns,
    levels: &[(&str, &Level)],
    notes: &mut Vec<String>,
) -> Result<Vec<(Address, usize)>, SourceError> {
    let labels = Labels::new(levels);
    let cells_of = |column: u32| {
        sheet.addresses().filter(move |cell| cell.column == column && cell.row >= columns.first_row)
    };
    // A table may have both an id and a name, of which only one is in the level files.
    let matches =
        |&&column: &&u32| cells_of(column).filter(|&cell| labels.find(sheet.text(cell)).len() == 1).count();
    let column = columns.labels.iter().rev().max_by_key(matches).copied().unwrap_or(0);
    let (mut rows, mut unknown) = (Vec::new(), Vec::new());
    let merged =
        sheet.merged.keys().copied().filter(|cell| cell.column == column && cell.row >= columns.first_row);
    for cell in cells_of(column).chain(merged) {
        match *labels.find(sheet.shown_text(cell)) {
            [] => unknown.push(quote(sheet.text(cell))),
            [level] => rows.push((Address::new(cell.row, columns.source.column()), level)),
            [one, other, ..] => {
                let [label, one, other] = [sheet.text(cell), levels[one].0, levels[other].0]
                    .map(|text| format!("`{}`", terminal_safe(text)));
                return Err(
                    sheet.error_at(cell, format!("{label} could be {one} or {other}; write the file's path"))
                );
            }
        }
    }
    // A pivot table leaves a repeated label blank, but so does a row of totals, so such a row could mean either.
    let is_unlabelled = |&cell: &Address| {
        sheet.is_blank(Address::new(cell.row, column))
            && !sheet.merged.contains_key(&Address::new(cell.row, column))
    };
    let last_labelled = cells_of(column).last().map_or(0, |cell| cell.row);
    if let Some(cell) = cells_of(columns.source.column())
        .filter(is_unlabelled)
        .find(|cell| cell.row > columns.first_row && cell.row < last_labelled)
    {
        return Err(sheet.error_at(
            Address::new(cell.row, column),
            "this row has a rate but no level; write the level in every row",
        ));
    }
    unknown.extend(
        cells_of(columns.source.column()).filter(is_unlabelled).map(|cell| format!("row {}", cell.row + 1)),
    );
    let unknown = short_list(unknown);
    if rows.is_empty() {
        let found = unknown.map_or(String::new(), |labels| format!("found {labels}, but "));
        let example =
            levels.first().map_or(String::new(), |(file, _)| format!(", such as {}", file_name(file)));
        return Err(
            sheet.error(format!("{found}no row has the file, the name or the number of a level{example}"))
        );
    }
    notes.extend(unknown.map(|labels| format!("these rows are about no level, and are left out: {labels}")));
    Ok(rows)
}

/// What a rate with no percent sign is divided by: 100 if the column has percentages, and otherwise 1.
fn percent_scale(
    sheet: &Sheet,
    columns: &Columns,
    cells: impl Iterator<Item = Address>,
) -> Result<f64, SourceError> {
    if !matches!(columns.source, Source::WinRate(_) | Source::LossRate(_)) {
        return Ok(1.0);
    }
    let cells = Vec::from_iter(cells);
    let is_ambiguous = |cell: &&Address| {
        parse_decimal(sheet.text(**cell)).is_some_and(|number| number > 0.0 && number <= 1.0)
    };
    let signs = cells.iter().filter(|&&cell| sheet.text(cell).ends_with('%')).count();
    if let Some(&cell) = cells.iter().find(is_ambiguous).filter(|_| 2 * signs > cells.len()) {
        let message = format!(
            "found {}, but the other rates have a percent sign; add one here",
            quote(sheet.text(cell))
        );
        return Err(sheet.error_at(cell, message));
    }
    let numbers = cells.into_iter().filter_map(|cell| Some((cell, parse_decimal(sheet.text(cell))?)));
    let (large, small): (Vec<_>, Vec<_>) =
        numbers.filter(|&(_, number)| number > 0.0).partition(|&(_, number)| number > 1.0);
    match large.first() {
        None => Ok(1.0),
        Some(_) if large.len() > small.len() => Ok(100.0),
        Some(&(cell, _)) => {
            let message = format!("found {}, but the other rates are from 0 to 1", quote(sheet.text(cell)));
            Err(sheet.error_at(cell, message))
        }
    }
}

/// Returns `None` if the row has no numbers, or no attempts.
fn read_rate(
    sheet: &Sheet,
    columns: &Columns,
    cell: Address,
    scale: f64,
) -> Result<Option<LevelRate>, SourceError> {
    let expected = |cell: Address, what: &str| {
        sheet.error_at(cell, format!("found {}, expected {what}", quote(sheet.text(cell))))
    };
    let is_missing =
        |cell: Address| ["", "-", "n/a", "na", "nan", "null"].contains(&&*sheet.text(cell).to_lowercase());
    let read_count = |column: u32| {
        let cell = Address::new(cell.row, column);
        let count = parse_integer(sheet.text(cell)).ok_or_else(|| expected(cell, "a whole number"));
        if is_missing(cell) { Ok(None) } else { count.map(Some) }
    };
    let read_share = || {
        let text = sheet.text(cell);
        let share =
            text.strip_suffix('%').map_or(parse_decimal(text).map(|number| number / scale), |number| {
                parse_decimal(number).map(|number| number / 100.0)
            });
        share
            .filter(|share| (0.0..=1.0).contains(share))
            .ok_or_else(|| expected(cell, "a rate such as 0.4 or 40%"))
    };
    let mut attempts = columns.attempts.map(read_count).transpose()?.flatten();
    if is_missing(cell) || attempts == Some(0) {
        return Ok(None);
    }
    let win_rate = match columns.source {
        Source::WinRate(_) => read_share()?,
        Source::LossRate(_) => 1.0 - read_share()?,
        Source::AttemptsPerWin(_) => {
            1.0 / parse_decimal(sheet.text(cell))
                .filter(|&number| number >= 1.0)
                .ok_or_else(|| expected(cell, "1 or more"))?
        }
        Source::Wins(column) | Source::Losses(column) => {
            let part = read_count(column)?.unwrap_or(0);
            let losses =
                columns.losses.filter(|_| columns.attempts.is_none()).map(read_count).transpose()?.flatten();
            attempts = attempts.or(losses.map(|losses| losses.saturating_add(part)));
            let Some(all) = attempts.filter(|&all| all > 0) else { return Ok(None) };
            if part > all {
                return Err(expected(cell, &format!("at most the {}", count(all as usize, "attempt"))));
            }
            let wins = if matches!(columns.source, Source::Wins(_)) { part } else { all - part };
            wins as f64 / all as f64
        }
    };
    Ok(Some(LevelRate { win_rate, attempts }))
}
