//! Runs a whole import by a map: reads each file, finds its levels, and reports what went wrong or was left out.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::rc::Rc;

use matchfall::internal::{quote, terminal_safe};
use matchfall_files::Input;
use matchfall_files::messages::{display_path, error_with_excerpt};
use matchfall_levels::RuleSet;

use crate::data::{Format, MAX_FILE_BYTES, Node, Syntax};
use crate::error::{ImportError, SourceError};
use crate::import::{Import, Imported, file_name};
use crate::mapped::level;
use crate::mapped::map::Map;
use crate::mapped::mistake::Mistake;
use crate::mapped::path::{Cursor, Usage};
use crate::mapped::unread;
use crate::text::without_fences;

const MAX_LEVELS: usize = 20_000;

/// A longer list of keys that are not read is cut short.
const MAX_LISTED_KEYS: usize = 30;

/// The part of a level's name that goes into the name of its file.
const MAX_NAME_CHARS: usize = 48;

struct MapImport<'a> {
    map: &'a Map,
    rules: RuleSet,
    import: &'a mut Import,
    /// The number of records so far, including those with mistakes.
    records: usize,
    unread_keys: BTreeSet<String>,
    /// The paths of the map that no level has had so far.
    unmatched_paths: BTreeSet<&'a str>,
    /// The index in `import.errors` of each layer and message. A mistake in the map shows in many levels.
    reported: HashMap<(Option<String>, String), usize>,
}

pub fn run(
    files: &[&Input],
    map: &Map,
    rules: Option<&RuleSet>,
    import: &mut Import,
) -> Result<(), ImportError> {
    let rules = match (rules, &map.rules) {
        (Some(rules), _) => rules.clone(),
        (None, None) => RuleSet::classic(),
        (None, Some(name)) => RuleSet::named(name).ok_or_else(|| {
            SourceError::new(
                "the map",
                format!("there is no rule set {}; give its rules file too", quote(name)),
            )
        })?,
    };
    import.notes.extend(map.notes.iter().map(|note| terminal_safe(note).to_string()));
    let mut run = MapImport {
        map,
        rules,
        import,
        records: 0,
        unread_keys: BTreeSet::new(),
        unmatched_paths: map.optional_paths(),
        reported: HashMap::new(),
    };
    for file in files {
        run.read_file(file)?;
    }
    run.finish();
    Ok(())
}

pub fn read_text(file: &Input) -> Result<String, ImportError> {
    let text = without_fences(&file.read_text(MAX_FILE_BYTES)?);
    if text.trim().is_empty() {
        return Err(file.error("the file is empty").into());
    }
    Ok(text)
}

/// Parses the text of a file. An error names the file.
pub fn parse(file: &Input, text: &str, format: Format, syntax: &Syntax) -> Result<Node, ImportError> {
    Ok(format.parse(text, syntax).map_err(|error| file.error(error_with_excerpt(&error, text)))?)
}

impl MapImport<'_> {
    fn read_file(&mut self, file: &Input) -> Result<(), ImportError> {
        let map = self.map;
        let is_code = |word: &str| {
            map.layers.iter().map(|layer| map.table(layer.get_ref().codes.as_ref())).any(|table| {
                table.contains(word)
                    || table.contains(" ") && word.chars().all(|code| table.contains(&code.to_string()))
            })
        };
        let syntax = Syntax {
            separator: map.separator.as_ref().map(|separator| *separator.get_ref() as u8),
            fields: &map.fields,
            is_grid: map.headings == Some(false) && map.fields.is_empty(),
            level_starts: map.level_starts.as_deref(),
            is_code: Some(&is_code),
        };
        let text = read_text(file)?;
        let format = map.format.unwrap_or_else(|| Format::detect(file.path(), &text));
        let tree = parse(file, &text, format, &syntax)?;
        let (usage, stem) = (Usage::default(), file.stem());
        let root = Cursor::root(tree.clone(), &stem, &usage);
        let path = map.levels.as_deref().unwrap_or(if map.level_starts.is_some() { "levels" } else { "" });
        let records = root.items(path);
        if records.is_empty() {
            let place = if path.is_empty() { String::new() } else { format!(" at {}", quote(path)) };
            self.import
                .errors
                .push(SourceError::new(display_path(file.path()), format!("found no level{place}")));
        }
        if self.records + records.len() > MAX_LEVELS {
            return Err(file.error(format!("the import is past the limit of {MAX_LEVELS} levels")).into());
        }
        let levels: HashSet<_> = records.iter().map(|record| Rc::as_ptr(&record.node)).collect();
        for record in records {
            self.records += 1;
            self.read_record(file, &record.into_level(self.records));
        }
        map.ignore.iter().flat_map(|path| root.find(path)).for_each(|cursor| cursor.mark_read());
        unread::collect(&tree, "", &usage, &|node| levels.contains(&Rc::as_ptr(node)), &mut self.unread_keys);
        Ok(())
    }

    fn read_record(&mut self, file: &Input, record: &Cursor) {
        self.map.ignore.iter().flat_map(|path| record.find(path)).for_each(|cursor| cursor.mark_read());
        self.unmatched_paths.retain(|path| record.find(path).is_empty());
        let mut source = display_path(file.path());
        if !record.path().is_empty() {
            source += &format!(", level {}", quote(&record.path()));
        }
        let mut notes = Vec::new();
        match level::read(self.map, &self.rules, record, &mut notes) {
            Ok(level) => {
                let notes = notes.iter().map(|note| terminal_safe(note).to_string()).collect();
                self.import.levels.push(Imported {
                    level,
                    file_name: String::new(),
                    source,
                    area: None,
                    notes,
                    ignored_cells: None,
                });
            }
            Err(mistakes) => mistakes.into_iter().for_each(|mistake| self.report(&source, mistake)),
        }
    }

    fn report(&mut self, source: &str, Mistake { layer, position, message }: Mistake) {
        let errors = &mut self.import.errors;
        let index = *self.reported.entry((layer.clone(), message.clone())).or_insert(errors.len());
        match (errors.get_mut(index), layer.zip(position)) {
            (Some(error), _) => error.repeats += 1,
            (None, Some((layer, [row, column]))) => {
                errors.push(SourceError::new(format!("{source}, {layer} at {row},{column}"), message))
            }
            (None, None) => errors.push(SourceError::new(source, message)),
        }
    }

    fn finish(self) {
        // The numbers keep the source's order, and make each name unique.
        let width = self.records.to_string().len().max(3);
        for (number, imported) in (1..).zip(&mut self.import.levels) {
            let name = String::from_iter(imported.level.name().chars().take(MAX_NAME_CHARS));
            imported.file_name = file_name(&format!("{number:0width$} {name}"));
        }
        if !self.unmatched_paths.is_empty() {
            let paths = Vec::from_iter(self.unmatched_paths.iter().map(|path| quote(path))).join(", ");
            self.import.notes.push(format!("no level has {paths}, which the map names; check the spelling"));
        }
        // A level with a mistake was not read to its end, so its other keys would be listed too.
        if !self.unread_keys.is_empty() && self.import.errors.is_empty() {
            let mut keys =
                Vec::from_iter(self.unread_keys.iter().take(MAX_LISTED_KEYS).map(|key| quote(key)))
                    .join(", ");
            if self.unread_keys.len() > MAX_LISTED_KEYS {
                keys += &format!(" and {} more", self.unread_keys.len() - MAX_LISTED_KEYS);
            }
            self.import.notes.insert(
                0,
                format!("the map does not read {keys}; list under `ignore` those that do not affect play"),
            );
        }
    }
}
