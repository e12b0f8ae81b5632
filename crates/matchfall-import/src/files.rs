//! Workbooks and CSV files as sheets.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Xlsx, XlsxError};
use matchfall::internal::{CellContent, Separator};

use crate::error::ImportError;
use crate::sheet::{Area, At, Sheet};
use matchfall_files::Input;

const MAX_CSV_BYTES: usize = 4 << 20;

/// Of the cells of one sheet that are not blank.
const MAX_CELLS: usize = 200_000;

pub fn read(path: &Path) -> Result<Vec<Sheet>, ImportError> {
    let input = if path == "-" { Input::Stdin } else { Input::File(path.into()) };
    let file = path.to_string_lossy().into_owned();
    let mut start = Vec::new();
    // A pipe can be read only once, and can be no workbook.
    if path.is_file() {
        File::open(path)
            .and_then(|file| file.take(64).read_to_end(&mut start))
            .map_err(|error| input.io_error(&error))?;
    }
    if start.starts_with(b"\xd0\xcf\x11\xe0") || start.windows(8).any(|part| part == b"mimetype") {
        return Err(input
            .error("found an xls or ods workbook, or one with a password; save it as a plain xlsx")
            .into());
    }
    let sheets = if start.starts_with(b"PK\x03\x04") {
        workbook(path, &file).map_err(|error| {
            input.error(format!(
                "cannot read the workbook: {}",
                matchfall::internal::terminal_safe(&error.to_string())
            ))
        })?
    } else {
        let name =
            path.file_stem().filter(|_| path != "-").map_or("level".into(), |stem| stem.to_string_lossy());
        let text = input.read_text(MAX_CSV_BYTES)?;
        vec![csv(&text, Sheet { file, name: name.into(), ..Sheet::default() })]
    };
    match sheets.iter().find(|sheet| sheet.cells.len() > MAX_CELLS) {
        Some(sheet) => Err(format!("{sheet}: it is past the limit of {MAX_CELLS} cells").into()),
        None => Ok(sheets),
    }
}

/// Cell by cell, since one stray cell far down would make a whole range take gigabytes.
fn workbook(path: &Path, file: &str) -> Result<Vec<Sheet>, XlsxError> {
    let mut workbook = Xlsx::new(BufReader::new(File::open(path)?))?;
    let mut sheets = Vec::new();
    for about in
        workbook.sheets_metadata().to_vec().into_iter().filter(|about| about.typ == SheetType::WorkSheet)
    {
        let is_hidden = about.visible != SheetVisible::Visible;
        let mut sheet = Sheet {
            file: file.into(),
            name: about.name,
            is_in_workbook: true,
            is_hidden,
            ..Sheet::default()
        };
        let merged = workbook.merge_cells_by_sheet_name(&sheet.name)?.into_iter();
        sheet.merged = merged
            .filter_map(|area| Area::around([area.start, area.end].map(|(row, column)| At::new(row, column))))
            .collect();
        let mut reader = workbook.worksheet_cells_reader(&sheet.name)?;
        while let Some(cell) = reader.next_cell_with_formula()?.filter(|_| sheet.cells.len() <= MAX_CELLS) {
            // What has no plain value must not pass for a blank or for a number.
            let text = match (cell.value, cell.formula) {
                (DataRef::Empty, Some(formula)) => format!("={formula}"),
                (DataRef::DateTime(_), _) => "(a date)".into(),
                (value, _) => Data::from(value).to_string(),
            };
            sheet.put(At::new(cell.pos.0, cell.pos.1), &text);
        }
        drop(reader);
        let mut reader = workbook.worksheet_cells_reader(&sheet.name)?;
        while let Some((row, column, style)) =
            reader.next_style_id()?.filter(|_| sheet.fills.len() <= MAX_CELLS)
        {
            let fill = reader.styles().get(style).and_then(|style| style.fill.as_ref()?.foreground_color);
            let fill = fill.map(|fill| u32::from_be_bytes([0, fill.red, fill.green, fill.blue]));
            sheet
                .fills
                .extend(fill.filter(|&fill| fill != 0xff_ffff).map(|fill| (At::new(row, column), fill)));
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}

fn csv(text: &str, mut sheet: Sheet) -> Sheet {
    let (delimiter, text) =
        match text.split_once('\n').map(|(first, rest)| (first.trim_matches('"').as_bytes(), rest)) {
            Some((&[b's', b'e', b'p', b'=', delimiter], rest)) => (delimiter, rest),
            _ => (delimiter(text), text),
        };
    let (mut reader, mut record, mut row) = (reader(text, delimiter), csv::StringRecord::new(), 0);
    loop {
        // The reader passes over empty lines, which a spreadsheet shows as rows.
        row += text.bytes().skip(reader.position().byte() as usize).take_while(|&byte| byte == b'\n').count()
            as u32;
        if !reader.read_record(&mut record).is_ok_and(|has_read| has_read) {
            return sheet;
        }
        let is_only_spaces = record.len() == 1 && record[0].trim().is_empty();
        (0..)
            .zip(&record)
            .filter(|_| !is_only_spaces)
            .for_each(|(column, text)| sheet.put(At::new(row, column), text));
        row += 1;
    }
}

fn reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text.as_bytes())
}

/// A file with only one column is read as comma-separated.
fn delimiter(text: &str) -> u8 {
    let separator = Separator::detect(&Vec::from_iter(text.lines()), CellContent::FreeText);
    separator.text().bytes().next().unwrap_or(b',')
}
