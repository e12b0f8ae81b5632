//! Finds out what kind of file each input is, and reads its sheets.

use std::path::Path;

use matchfall::internal::terminal_safe;
use matchfall_files::Input;
use serde::de::IgnoredAny;

use crate::error::ImportError;
use crate::sheets::csv_file::read_csv;
use crate::sheets::sheet::{MAX_CELLS, Sheet};
use crate::sheets::workbook::WorkbookFormat;

const MAX_CSV_BYTES: usize = 4 << 20;

const MAX_WORKBOOK_BYTES: usize = 64 << 20;

/// Formats of text that are not CSV. Each has a name, its file extensions, and the ways in which its text starts.
const OTHER_TEXT_FORMATS: [(&str, &[&str], &[&str]); 8] = [
    ("JSON", &["json", "jsonl"], &["{\""]),
    ("TOML", &["toml"], &[]),
    ("YAML", &["yaml", "yml"], &["%yaml"]),
    ("Markdown", &["md"], &[]),
    ("HTML", &["html", "htm"], &["<!doctype", "<html", "<table"]),
    ("XML", &["xml"], &["<?xml"]),
    ("PDF", &[], &["%pdf-"]),
    ("RTF", &[], &["{\\rtf"]),
];

const MAPPED_FORMATS: [&str; 3] = ["JSON", "YAML", "XML"];

/// Reads all the sheets of a file. A CSV file has one sheet.
pub fn read_sheets(input: &Input) -> Result<Vec<Sheet>, ImportError> {
    // A pipe can be read only once, so it is always read as text.
    let is_stored =
        matches!(input, Input::Upload { .. }) || matches!(input, Input::File(path) if path.is_file());
    let bytes = if is_stored { input.read_bytes(MAX_WORKBOOK_BYTES)? } else { Default::default() };
    let file = input.path().to_string_lossy();
    let sheets = match WorkbookFormat::detect(&bytes) {
        Some(format) => format.read(&bytes, &file).map_err(|error| {
            input.error(format!("cannot read the workbook: {}", terminal_safe(&error.to_string())))
        })?,
        None => {
            let text = input.read_text(MAX_CSV_BYTES)?;
            if let Some(format) = other_text_format(input.path(), &text) {
                let advice = if MAPPED_FORMATS.contains(&format) {
                    ", or a map; --suggest-map writes a first one"
                } else {
                    ""
                };
                return Err(input
                    .error(format!("found {format}, expected CSV or a workbook{advice}"))
                    .into());
            }
            let mut sheet = Sheet { file: file.into(), name: input.stem(), ..Sheet::default() };
            read_csv(&text, &mut sheet);
            vec![sheet]
        }
    };
    if sheets.is_empty() {
        return Err(input.error("found a zip archive with no worksheet, expected an xlsx workbook").into());
    }
    if let Some(sheet) = sheets.iter().find(|sheet| sheet.is_too_large()) {
        return Err(sheet.error(format!("it is past the limit of {MAX_CELLS} cells")).into());
    }
    Ok(sheets)
}

/// The name of a text's format, if that is not CSV. Any text is valid as CSV, so the CSV reader cannot tell.
fn other_text_format(path: &Path, text: &str) -> Option<&'static str> {
    let text = text.trim_start();
    if text.starts_with(['{', '[']) && serde_json::from_str::<IgnoredAny>(text).is_ok() {
        return Some("JSON");
    }
    let extension = path.extension().unwrap_or_default();
    let is_start =
        |start: &&str| text.get(..start.len()).is_some_and(|text| text.eq_ignore_ascii_case(start));
    let (name, ..) = OTHER_TEXT_FORMATS.iter().find(|(_, extensions, starts)| {
        extensions.iter().any(|other| extension.eq_ignore_ascii_case(other)) || starts.iter().any(is_start)
    })?;
    Some(name)
}
