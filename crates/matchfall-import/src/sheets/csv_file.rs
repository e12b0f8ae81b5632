//! Reads the text of a CSV file into a sheet.

use calamine::CellErrorType;
use matchfall::internal::{CellContent, Separator};

use crate::sheets::address::Address;
use crate::sheets::sheet::{BadValue, Sheet};

pub fn read_csv(text: &str, sheet: &mut Sheet) {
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
        // Text that is copied from a chat or a wiki may still have its Markdown fence.
        let is_empty_line =
            record.len() == 1 && (record[0].trim().is_empty() || record[0].starts_with("```"));
        if !is_empty_line {
            sheet.csv_rows.insert(row);
            for (column, field) in (0..).zip(&record) {
                let address = Address::new(row, column);
                sheet.insert(address, field);
                // A spreadsheet exports the result of a failed formula as text, such as `#REF!`.
                if field.starts_with('#') && field.trim().parse::<CellErrorType>().is_ok() {
                    sheet.bad_values.insert(address, BadValue::Error);
                }
            }
        }
        row += 1;
    }
}

/// Reads a first line such as `sep=;`, which is how Excel names the delimiter. Returns the delimiter and the other
/// lines.
pub fn split_delimiter_line(text: &str) -> Option<(u8, &str)> {
    let (first_line, rest) = text.split_once('\n')?;
    let &[delimiter] = first_line.trim_matches('"').strip_prefix("sep=")?.as_bytes() else { return None };
    Some((delimiter, rest))
}

/// Guesses the delimiter from the data. A file with only one column is read as comma-separated.
fn detect_delimiter(text: &str) -> u8 {
    let separator = Separator::detect(&Vec::from_iter(text.lines()), CellContent::FreeText);
    separator.text().bytes().next().unwrap_or(b',')
}
