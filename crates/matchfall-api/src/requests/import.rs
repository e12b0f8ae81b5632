//! The request that imports levels from files that it holds. It opens no path.

use matchfall_files::folder::natural_order;
use matchfall_import::{Import, MAX_MAP_BYTES, Map, Request, SHIPPED_MAPS, suggest_map};
use matchfall_levels::{Finding, RuleSet};
use serde::{Deserialize, Serialize};

use super::diagnostic::Diagnostic;
use super::rules;
use super::upload::{Upload, archive};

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
        let zip = archive(levels.iter().map(|level| (level.file.as_str(), level.text.as_str())))?;
        Ok(ImportReply { levels, notes, zip: Some(zip), ..ImportReply::default() })
    }

    fn read_files(&self) -> Result<Request<'_>, Diagnostic> {
        let rules = rules::read(self.rules.as_deref())?;
        let mut request = Request { rules, blank: self.blank.as_deref(), ..Request::default() };
        for upload in &self.files {
            let file = upload.input()?;
            if !upload.name.to_lowercase().ends_with(".toml") {
                request.files.push(file);
            } else if file.read_text(MAX_MAP_BYTES).is_ok_and(|text| is_map(&text)) {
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

fn is_map(text: &str) -> bool {
    text.contains("[[layer")
        || text.lines().any(|line| line.split('=').next().is_some_and(|key| key.trim_end() == "layers"))
}
