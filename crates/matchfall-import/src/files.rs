//! Finds out what kind of file each input is, and reads its sheets.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use matchfall::internal::terminal_safe;
use matchfall_files::Input;
use serde::de::IgnoredAny;

use crate::csv_file::read_csv;
use crate::error::ImportError;
use crate::sheet::{MAX_CELLS, Sheet};
use crate::workbook::read_workbook;

const MAX_CSV_BYTES: usize = 4 << 20;

/// How Excel, LibreOffice and macOS start the names of the files that they put beside a document.
const COMPANION_PREFIXES: [&str; 3] = ["~$", ".~lock.", "._"];

/// Formats of text that are not CSV. Each has a name, its file extensions, and the ways in which its text starts.
const OTHER_TEXT_FORMATS: [(&str, &[&str], &[&str]); 8] = [
    ("JSON", &["json", "jsonl"], &["{\""]),
    ("TOML", &["toml"], &[]),
    ("YAML", &["yaml", "yml"], &[]),
    ("Markdown", &["md"], &[]),
    ("HTML", &["html", "htm"], &["<!doctype", "<html", "<table"]),
    ("XML", &["xml"], &["<?xml"]),
    ("PDF", &[], &["%pdf-"]),
    ("RTF", &[], &["{\\rtf"]),
];

enum FileFormat {
    Xlsx,
    /// An xls or ods workbook, or an xlsx workbook with a password.
    UnsupportedWorkbook,
    Text,
}

/// Whether a file is a lock file or holds the metadata of another file. A pattern such as `*.xlsx` matches those too.
pub fn is_companion_file(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    COMPANION_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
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
        FileFormat::Text => {
            let text = input.read_text(MAX_CSV_BYTES)?;
            if let Some(format) = other_text_format(path, &text) {
                return Err(input.error(format!("found {format}, expected CSV or an xlsx workbook")).into());
            }
            let name = match path.file_stem() {
                Some(stem) if !is_stdin => stem.to_string_lossy().into(),
                _ => "level".to_owned(),
            };
            let mut sheet = Sheet { file: path.to_string_lossy().into(), name, ..Sheet::default() };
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

/// Tells workbooks from text by their first bytes. The extension does not matter.
fn detect_format(path: &Path) -> io::Result<FileFormat> {
    // A pipe can be read only once, so it is always read as text.
    if !path.is_file() {
        return Ok(FileFormat::Text);
    }
    let mut header = Vec::new();
    File::open(path)?.take(64).read_to_end(&mut header)?;
    let is_xls_or_encrypted = header.starts_with(b"\xd0\xcf\x11\xe0");
    let is_zip = header.starts_with(b"PK\x03\x04");
    // An ods file is a zip archive too, and its first entry is named `mimetype`.
    let is_ods = is_zip && header.windows(8).any(|bytes| bytes == b"mimetype");
    Ok(if is_xls_or_encrypted || is_ods {
        FileFormat::UnsupportedWorkbook
    } else if is_zip {
        FileFormat::Xlsx
    } else {
        FileFormat::Text
    })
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
