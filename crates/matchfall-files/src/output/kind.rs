//! Recognises the kind of an existing file from its first bytes. Its name proves nothing: a mistyped command can give
//! any name.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::decode::decode;

/// A kind of file that matchfall writes.
#[derive(Clone, Copy)]
pub enum FileKind {
    Html,
    Gif,
    Svg,
    /// The CSV of a playtest. Any other CSV file is probably a user's grid or level.
    ReportCsv,
    TuningCsv,
    /// The file of a fitted model of players.
    Players,
}

impl FileKind {
    pub(super) fn description(self) -> &'static str {
        match self {
            Self::Html => "a web page",
            Self::Gif => "a GIF picture",
            Self::Svg => "an SVG picture",
            Self::ReportCsv => "a playtest report",
            Self::TuningCsv => "a table of tuned levels",
            Self::Players => "a model of players",
        }
    }

    pub(super) fn is_kind_of(self, path: &Path) -> io::Result<bool> {
        const SAMPLE_BYTES: u64 = 1024;
        let mut bytes = Vec::new();
        decode(File::open(path)?).take(SAMPLE_BYTES).read_to_end(&mut bytes)?;
        let start = String::from_utf8_lossy(&bytes).trim_start().to_lowercase();
        Ok(match self {
            Self::Html => start.starts_with("<!doctype html") || start.starts_with("<html"),
            Self::Gif => bytes.starts_with(b"GIF87a") || bytes.starts_with(b"GIF89a"),
            Self::Svg => start.starts_with("<svg") || (start.starts_with("<?xml") && start.contains("<svg")),
            Self::ReportCsv => start.replace('"', "").starts_with("file,name,bot,seed,games,"),
            Self::TuningCsv => start.replace('"', "").starts_with("file,name,target,reached,"),
            Self::Players => start.lines().any(|line| line.trim() == "[players]"),
        })
    }
}
