//! Reads xlsx workbooks and CSV files into sheets.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Xlsx, XlsxError};
use matchfall::internal::{CellContent, Separator, terminal_safe};
use matchfall_files::Input;

use crate::address::{Address, Area};
use crate::error::ImportError;
use crate::sheet::Sheet;

const MAX_CSV_BYTES: usize = 4 << 20;

/// The maximum number of cells with text in one sheet.
const MAX_CELLS: usize = 200_000;

const WHITE: u32 = 0xff_ffff;

type Workbook = Xlsx<BufReader<File>>;

enum FileFormat {
    Xlsx,
    /// An xls or ods workbook, or an xlsx workbook with a password.
    UnsupportedWorkbook,
    Csv,
}

/// Reads all the sheets of a file. A CSV file has one sheet. The path `-` means standard input.
pub fn read_sheets(path: &Path) -> Result<Vec<Sheet>, ImportError> {
    let is_stdin = path == "-";
    let input = if is_stdin { Input::Stdin } else { Input::File(path.into()) };
    let sheets = match detect_format(path).map_err(|error| input.io_error(&error))? {
        FileFormat::UnsupportedWorkbook => {
            let message = "found an xls or ods workbook, or one with a password; save it as a plain xlsx";
            return Err(input.error(message).into());
        }
        FileFormat::Xlsx => read_workbook(path).map_err(|error| {
            input.error(format!("cannot read the workbook: {}", terminal_safe(&error.to_string())))
        })?,
        FileFormat::Csv => {
            let name = match path.file_stem() {
                Some(stem) if !is_stdin => stem.to_string_lossy().into(),
                _ => "level".to_owned(),
            };
            let mut sheet = Sheet { file: path.to_string_lossy().into(), name, ..Sheet::default() };
            read_csv(&input.read_text(MAX_CSV_BYTES)?, &mut sheet);
            vec![sheet]
        }
    };
    if let Some(sheet) = sheets.iter().find(|sheet| sheet.cells.len() > MAX_CELLS) {
        return Err(sheet.error(format!("it is past the limit of {MAX_CELLS} cells")).into());
    }
    Ok(sheets)
}

/// Finds the format of a file from its first bytes. The extension does not matter.
fn detect_format(path: &Path) -> io::Result<FileFormat> {
    // A pipe can be read only once, so it is always read as CSV.
    if !path.is_file() {
        return Ok(FileFormat::Csv);
    }
    let mut header = Vec::new();
    File::open(path)?.take(64).read_to_end(&mut header)?;
    let is_xls_or_encrypted = header.starts_with(b"\xd0\xcf\x11\xe0");
    let is_zip = header.starts_with(b"PK\x03\x04");
    // An ods file is a zip archive too, and its first entry is named `mimetype`.
    let is_ods = header.windows(8).any(|bytes| bytes == b"mimetype");
    Ok(if is_xls_or_encrypted || is_ods {
        FileFormat::UnsupportedWorkbook
    } else if is_zip {
        FileFormat::Xlsx
    } else {
        FileFormat::Csv
    })
}

fn read_workbook(path: &Path) -> Result<Vec<Sheet>, XlsxError> {
    let mut workbook = Xlsx::new(BufReader::new(File::open(path)?))?;
    let all_metadata = workbook.sheets_metadata().to_vec();
    let mut sheets = Vec::new();
    for metadata in all_metadata.into_iter().filter(|metadata| metadata.typ == SheetType::WorkSheet) {
        let mut sheet = Sheet {
            file: path.to_string_lossy().into(),
            name: metadata.name,
            is_in_workbook: true,
            is_hidden: metadata.visible != SheetVisible::Visible,
            ..Sheet::default()
        };
        for merged in workbook.merge_cells_by_sheet_name(&sheet.name)? {
            let corners = [merged.start, merged.end].map(|(row, column)| Address::new(row, column));
            sheet.merged_areas.extend(Area::bounding_box(corners));
        }
        read_cell_values(&mut workbook, &mut sheet)?;
        read_fill_colours(&mut workbook, &mut sheet)?;
        sheets.push(sheet);
    }
    Ok(sheets)
}

/// Reads one cell at a time. Loading the whole sheet as a range could take gigabytes if a single cell is far down.
fn read_cell_values(workbook: &mut Workbook, sheet: &mut Sheet) -> Result<(), XlsxError> {
    let mut reader = workbook.worksheet_cells_reader(&sheet.name)?;
    while let Some(cell) = reader.next_cell_with_formula()?
        && sheet.cells.len() <= MAX_CELLS
    {
        // A formula with no stored value must not be read as a blank, and a date must not be read as a number.
        let text = match (cell.value, cell.formula) {
            (DataRef::Empty, Some(formula)) => format!("={formula}"),
            (DataRef::DateTime(_), _) => "(a date)".into(),
            (value, _) => Data::from(value).to_string(),
        };
        let (row, column) = cell.pos;
        sheet.insert(Address::new(row, column), &text);
    }
    Ok(())
}

fn read_fill_colours(workbook: &mut Workbook, sheet: &mut Sheet) -> Result<(), XlsxError> {
    let mut reader = workbook.worksheet_cells_reader(&sheet.name)?;
    while let Some((row, column, style_id)) = reader.next_style_id()?
        && sheet.fill_colours.len() <= MAX_CELLS
    {
        let fill = reader.styles().get(style_id).and_then(|style| style.fill.as_ref()?.foreground_color);
        let Some(fill) = fill else { continue };
        let colour = u32::from_be_bytes([0, fill.red, fill.green, fill.blue]);
        if colour != WHITE {
            sheet.fill_colours.insert(Address::new(row, column), colour);
        }
    }
    Ok(())
}

fn read_csv(text: &str, sheet: &mut Sheet) {
    let (delimiter, text) = split_delimiter_line(text).unwrap_or_else(|| (detect_delimiter(text), text));
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let mut row = 0;
    loop {
        // The CSV reader skips empty lines, but a spreadsheet shows them as rows, so they are counted here.
        let unread = text.bytes().skip(reader.position().byte() as usize);
        row += unread.take_while(|&byte| byte == b'\n').count() as u32;
        let Ok(true) = reader.read_record(&mut record) else { return };
        let is_only_spaces = record.len() == 1 && record[0].trim().is_empty();
        if !is_only_spaces {
            for (column, field) in (0..).zip(&record) {
                sheet.insert(Address::new(row, column), field);
            }
        }
        row += 1;
    }
}

/// Reads a first line such as `sep=;`, which is how Excel names the delimiter. Returns the delimiter and the other
/// lines.
fn split_delimiter_line(text: &str) -> Option<(u8, &str)> {
    let (first_line, rest) = text.split_once('\n')?;
    let &[delimiter] = first_line.trim_matches('"').strip_prefix("sep=")?.as_bytes() else { return None };
    Some((delimiter, rest))
}

/// Guesses the delimiter from the data. A file with only one column is read as comma-separated.
fn detect_delimiter(text: &str) -> u8 {
    let separator = Separator::detect(&Vec::from_iter(text.lines()), CellContent::FreeText);
    separator.text().bytes().next().unwrap_or(b',')
}
