//! The request that imports levels from files that it holds. It opens no path.

use std::io::{Cursor, Write};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use matchfall::internal::quote;
use matchfall_files::Input;
use matchfall_files::folder::natural_order;
use matchfall_import::{Import, MAX_MAP_BYTES, Map, Request, SHIPPED_MAPS, suggest_map};
use matchfall_levels::{Finding, RuleSet};
use serde::{Deserialize, Serialize};
use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use super::diagnostic::Diagnostic;
use super::rules;

/// Each level is linted and sent back whole.
const MAX_LEVELS: usize = 2_000;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ImportRequest {
    /// A file that ends in `.toml` is the map or the rules.
    files: Vec<Upload>,
    /// The name of a shipped map, or the text of a map. Without a map, the files are spreadsheets.
    map: Option<String>,
    /// The name of a rule set, or the text of a rules file.
    rules: Option<String>,
    /// What a blank cell of a spreadsheet means.
    blank: Option<String>,
    /// Whether to write a first map, and import nothing.
    suggest_map: Option<bool>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Upload {
    name: String,
    /// The bytes of the file, in Base64.
    data: String,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ImportReply {
    /// There are no levels if there is any error.
    levels: Vec<ImportedLevel>,
    errors: Vec<String>,
    notes: Vec<String>,
    /// A zip archive of all the level files, in Base64.
    zip: Option<String>,
    /// The first map, if one was asked for.
    map: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ImportedLevel {
    file: String,
    /// The level file, with its rules in it.
    text: String,
    notes: Vec<String>,
    findings: Vec<Finding>,
}

impl ImportRequest {
    pub fn reply(&self) -> Result<ImportReply, Diagnostic> {
        let mut request = self.read_files()?;
        if self.suggest_map == Some(true) {
            let map = suggest_map(&request.files, request.rules.as_ref().map(|rules| (rules.base(), rules)));
            return Ok(ImportReply { map: Some(map.map_err(Diagnostic::new)?), ..ImportReply::default() });
        }
        if let Some(map) = &self.map {
            let text =
                SHIPPED_MAPS.iter().find(|(name, _)| name == map).map_or(map.as_str(), |(_, text)| text);
            request.map = Some(Map::read(text)?);
        }
        let Import { levels, notes, errors, .. } = Import::run(&request).map_err(Diagnostic::new)?;
        if !errors.is_empty() {
            return Ok(ImportReply {
                errors: errors.iter().map(ToString::to_string).collect(),
                notes,
                ..ImportReply::default()
            });
        }
        if !(1..=MAX_LEVELS).contains(&levels.len()) {
            let found = levels.len();
            return Err(Diagnostic::new(format!(
                "found {found} levels, expected 1 to the page's limit of {MAX_LEVELS}"
            )));
        }
        let levels = Vec::from_iter(levels.into_iter().map(|imported| {
            ImportedLevel {
                file: imported.file_name,
                text: imported.level.to_string(),
                notes: imported
                    .ignored_cells
                    .map(|cells| format!("ignored {cells}"))
                    .into_iter()
                    .chain(imported.notes)
                    .collect(),
                findings: imported.level.lint(),
            }
        }));
        let zip = archive(&levels)
            .map_err(|error| Diagnostic::new(format!("cannot pack the level files: {error}")))?;
        Ok(ImportReply { levels, notes, zip: Some(BASE64_STANDARD.encode(zip)), ..ImportReply::default() })
    }

    fn read_files(&self) -> Result<Request<'_>, Diagnostic> {
        let rules = rules::read(self.rules.as_deref())?;
        let mut request = Request { rules, blank: self.blank.as_deref(), ..Request::default() };
        for Upload { name, data } in &self.files {
            let bytes = BASE64_STANDARD.decode(data);
            let bytes =
                bytes.map_err(|_| Diagnostic::new(format!("the data of {} is not Base64", quote(name))))?;
            let file = Input::Upload { path: name.into(), bytes: bytes.into() };
            if !name.to_lowercase().ends_with(".toml") {
                request.files.push(file);
            } else if file.read_text(MAX_MAP_BYTES).is_ok_and(|text| text.contains("[[layer")) {
                request.map = Some(file.read(MAX_MAP_BYTES, Map::read).map_err(Diagnostic::new)?);
            } else {
                request.rules =
                    Some(file.read(MAX_MAP_BYTES, str::parse::<RuleSet>).map_err(Diagnostic::new)?);
            }
        }
        if request.files.is_empty() {
            return Err(Diagnostic::new("found no file of levels"));
        }
        request.files.sort_by(|one, other| natural_order(one.path(), other.path()));
        Ok(request)
    }
}

fn archive(levels: &[ImportedLevel]) -> ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for level in levels {
        archive.start_file(&level.file, SimpleFileOptions::default())?;
        archive.write_all(level.text.as_bytes())?;
    }
    Ok(archive.finish()?.into_inner())
}
