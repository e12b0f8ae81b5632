//! What an import is asked to do, and what it returns.

use matchfall_files::Input;
use matchfall_levels::{Level, RuleSet};

use crate::error::SourceError;
use crate::mapped::Map;
use crate::sheets::{Legend, Setting};

/// The files to import, and the options from flags.
#[derive(Default)]
pub struct Request<'a> {
    pub files: Vec<Input>,
    /// The map of a game's files. Without it, the files are spreadsheets.
    pub map: Option<Map>,
    /// The rules of the levels. They replace the rules that the map names.
    pub rules: Option<RuleSet>,
    /// A file with the legend. It replaces any legend in `files`.
    pub legend: Option<Input>,
    /// A file with the level table. It replaces any table in `files`.
    pub table: Option<Input>,
    /// The meaning of a blank cell, such as `hole`. It replaces the meaning in the legend.
    pub blank: Option<&'a str>,
    /// Settings for the sheets that do not have their own.
    pub defaults: Vec<Setting>,
}

/// The result of an import.
#[derive(Default)]
pub struct Import {
    pub legend: Legend,
    pub levels: Vec<Imported>,
    /// Notes for the user that are not about one level, such as which sheets were ignored.
    pub notes: Vec<String>,
    /// The errors of all the levels that could not be read, so that the user can fix them together.
    pub errors: Vec<SourceError>,
}

/// A level, and how it was read.
pub struct Imported {
    pub level: Level,
    /// The name for the level's file, which is safe on every system and in a shell.
    pub file_name: String,
    /// The file and the sheet or record, for a message.
    pub source: String,
    /// Where the board is on a sheet, such as `B2:J10`.
    pub area: Option<String>,
    /// Notes for the user on anything that may not be what the designer meant.
    pub notes: Vec<String>,
    /// A short list of the cells of a sheet that were ignored as titles or comments, if there are any.
    pub ignored_cells: Option<String>,
}

/// Converts the name of a sheet or a level to a file name.
pub(crate) fn file_name(name: &str) -> String {
    let parts = name.split(|character: char| !character.is_alphanumeric() && character != '_');
    let stem = Vec::from_iter(parts.filter(|part| !part.is_empty())).join("-").to_lowercase();
    let is_windows_device =
        matches!(stem.trim_end_matches(char::is_numeric), "con" | "prn" | "aux" | "nul" | "com" | "lpt");
    match stem.as_str() {
        "" => "level.toml".into(),
        _ if is_windows_device => format!("level-{stem}.toml"),
        _ => format!("{stem}.toml"),
    }
}
