//! `matchfall level import`, which converts spreadsheets and games' files to level files.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use matchfall::internal::quote;
use matchfall_files::folder::{expand_wildcards, list_files, natural_order};
use matchfall_files::messages::display_path;
use matchfall_files::output::{OutputFolder, Replace};
use matchfall_files::{Input, InputError, levels, rules};
use matchfall_import::{Imported, Key, MAX_MAP_BYTES, Map, Request, SHIPPED_MAPS, Setting, suggest_map};
use matchfall_learn::words::count;
use matchfall_levels::{LevelReader, RuleSet};

use super::choices::RulesFlag;
use crate::exit::{CommandError, Exit};
use crate::output::stderr;
use crate::{output, stdin};

const EXAMPLES: &str = "\
Examples:
  matchfall level import levels.xlsx
  matchfall level import boards/*.csv --legend legend.csv --table table.csv --folder levels
  matchfall level import board.csv --blank hole --moves 20 --goals \"jelly, 30 red\" --dry-run
  matchfall level import levels.json --suggest-map > my-map.toml
  matchfall level import levels.json --map my-map.toml";

const SHEET_FLAGS: [&str; 7] = ["legend", "table", "blank", "range", "moves", "colours", "goals"];

/// Files with these names or extensions are often beside a game's levels, and are not levels.
const OTHER_NAMES: [&str; 5] = ["license", "licence", "copying", "readme", "notice"];
const OTHER_EXTENSIONS: [&str; 5] = ["toml", "md", "meta", "png", "jpg"];

const DEFAULTS_HEADING: &str = "Defaults for sheets that do not have their own settings";

/// Convert spreadsheets, or a game's own files, to level files
///
/// With --map, the files may be JSON, XML, YAML, CSV or keyed text. A map says where their levels, layers, limits and
/// goals are, and what each code means. --suggest-map writes a first one.
///
/// Otherwise the files are spreadsheets. Each sheet of an xlsx, xls or ods workbook, or each CSV file, is one board. A legend says what your codes mean. It has two
/// columns, with rows such as `R` and `red`, `J` and `jelly`, or `(blank)` and `hole`. A table of settings has one
/// row per level, under headings such as Level, Name, Moves and Goals. The legend and the table can be sheets of the
/// workbook, or CSV files. You can name such a CSV file with --legend or --table, or give it as a plain FILE argument
/// with the boards, if its name or headings show what it is. If any level has an error, nothing is written.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Import {
    /// The files to import. A CSV file here may also be the legend or the table. With a map, folders work too
    #[arg(value_name = "FILE", required = true, value_hint = clap::ValueHint::FilePath)]
    files: Vec<PathBuf>,

    /// The map of the files: a map file, or a name that `matchfall level maps` lists
    #[arg(long, value_name = "MAP", conflicts_with_all = SHEET_FLAGS, value_hint = clap::ValueHint::FilePath)]
    map: Option<PathBuf>,

    /// Print a first map for the files, with their grids and the count of each code, and import nothing
    #[arg(long, conflicts_with_all = SHEET_FLAGS, conflicts_with = "map")]
    suggest_map: bool,

    #[command(flatten)]
    rules: RulesFlag,

    /// The file with the legend [default: a sheet named Legend, or otherwise the characters that level files use]
    #[arg(long, value_name = "FILE")]
    legend: Option<PathBuf>,

    /// The file with the table of names, moves and goals [default: a sheet that has such headings]
    #[arg(long, value_name = "FILE")]
    table: Option<PathBuf>,

    /// What a blank cell means, such as hole, random or empty [default: what the legend says]
    #[arg(long, value_name = "MEANING")]
    blank: Option<String>,

    /// The folder in which to save the level files
    #[arg(
        long,
        short = 'o',
        visible_alias = "out",
        value_name = "FOLDER",
        default_value = "levels",
        value_hint = clap::ValueHint::DirPath
    )]
    folder: PathBuf,

    /// Replace existing level files that have different contents
    #[arg(long)]
    force: bool,

    /// Show how the boards are read, and write nothing
    #[arg(long)]
    dry_run: bool,

    /// Show only notes and problems, and no boards
    #[arg(long, short)]
    quiet: bool,

    /// The cells that contain the board, such as B2:J10
    #[arg(long, value_name = "RANGE", help_heading = DEFAULTS_HEADING)]
    range: Option<String>,

    /// The maximum number of moves
    #[arg(long, value_name = "N", help_heading = DEFAULTS_HEADING)]
    moves: Option<String>,

    /// The number of colours that are dealt, or a list of those colours
    #[arg(long, alias = "colors", value_name = "N", help_heading = DEFAULTS_HEADING)]
    colours: Option<String>,

    /// The goals, such as "jelly, 20 red, 5000 points"
    #[arg(long, alias = "goal", value_name = "GOALS", help_heading = DEFAULTS_HEADING)]
    goals: Option<String>,
}

impl Import {
    pub fn run(mut self) -> Result<Exit, CommandError> {
        self.files = self.files.iter().flat_map(|path| expand_wildcards(path)).collect();
        stdin::prompt_if_requested(self.files.iter().chain(&self.legend).chain(&self.table).chain(&self.map));
        let map = self.map.as_deref().map(read_map).transpose()?;
        // A path in a map starts from the map's folder.
        let map_rules =
            map.as_ref().and_then(|map| map.rules.clone()).zip(self.map.as_deref().and_then(Path::parent));
        let named_rules = self.rules.rules.clone().map(|name| (name, Path::new(""))).or(map_rules);
        let rules = named_rules.as_ref().map(|(name, folder)| rules::load(name, folder)).transpose()?;
        if self.suggest_map {
            let text = suggest_map(&self.inputs()?, self.rules.rules.as_deref().zip(rules.as_ref()))
                .map_err(CommandError::new)?;
            output::print(|out| out.write_all(text.as_bytes()))?;
            return Ok(Exit::Success);
        }
        let rules_path = named_rules.and_then(|(name, folder)| rules::path_from(&self.folder, &name, folder));
        let import =
            matchfall_import::Import::run(&self.request(map, rules.clone())?).map_err(CommandError::new)?;
        output::import::print_notes(&import.notes);
        let paths = Vec::from_iter(import.levels.iter().map(|level| self.folder.join(&level.file_name)));
        let mut errors = Vec::from_iter(import.errors.iter().map(ToString::to_string));
        errors.extend(self.find_conflicts(&import.levels, &paths));
        if !errors.is_empty() {
            for error in &errors {
                stderr::error(error);
            }
            let total = errors.len() + import.errors.iter().map(|error| error.unlisted).sum::<usize>();
            return Err(format!("found {}, so nothing was written", count(total, "error")).into());
        }
        if paths.is_empty() {
            return Err(CommandError::new("found no board: no cell has a code from the legend"));
        }

        let unchanged =
            import.levels.iter().zip(&paths).filter(|(level, path)| is_saved(level, path)).count();

        // The files are written before anything is printed, because a closed pipe ends the program.
        if !self.dry_run {
            let folder = OutputFolder::new(&self.folder)?;
            for (imported, path) in
                import.levels.iter().zip(&paths).filter(|(level, path)| !is_saved(level, path))
            {
                let file = folder
                    .file(path.file_name().unwrap_or_default(), Replace::Never.unless_forced(self.force))?;
                let text = match rules_path.as_ref().zip(rules.as_ref()) {
                    Some((path, rules)) => imported.level.to_toml_naming(path, rules),
                    None => imported.level.to_string(),
                };
                file.write(text.as_bytes())?;
            }
        }
        output::print(|out| output::import::write(out, &import.legend, &import.levels, &paths, self.quiet))?;
        let is_one_workbook = self.files.len() == 1;
        if is_one_workbook && !paths.is_sorted_by(|one, next| natural_order(one, next).is_le()) {
            stderr::note(
                "levels are tested in the order of their file names, which differs from the order of the \
                 sheets; number the sheets to keep their order",
            );
        }
        if self.map.is_some() {
            self.note_leftovers(&paths);
        }
        stderr::note(&self.summary(paths.len(), unchanged));
        Ok(Exit::Success)
    }

    /// A level whose name or number has changed gets a new file, and its old file would be tested too.
    fn note_leftovers(&self, paths: &[PathBuf]) {
        let written = HashSet::<&PathBuf>::from_iter(paths);
        let is_leftover = |path: &&PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let is_numbered =
                name.starts_with(|first: char| first.is_ascii_digit()) && name.ends_with(".toml");
            is_numbered && path.parent() == Some(&self.folder) && !written.contains(path)
        };
        let files = list_files(&self.folder).unwrap_or_default();
        let leftovers = Vec::from_iter(files.iter().filter(is_leftover));
        if let Some(first) = leftovers.first() {
            let (number, first) = (count(leftovers.len(), "other numbered file"), display_path(first));
            stderr::note(&format!(
                "the folder also has {number}, such as {first}; delete those of an earlier import"
            ));
        }
    }

    /// `unchanged` is the number of levels that their files already held.
    fn summary(&self, levels: usize, unchanged: usize) -> String {
        let saved = stderr::saved_message(&count(levels - unchanged, "level"), &self.folder);
        if self.dry_run {
            format!("read {}, and wrote nothing", count(levels, "level"))
        } else if unchanged == levels {
            let folder = display_path(&self.folder);
            format!("read {}, and wrote nothing, since {folder} is up to date", count(levels, "level"))
        } else if unchanged > 0 {
            format!("{saved}, and left {unchanged} unchanged")
        } else {
            saved
        }
    }

    fn request(&self, map: Option<Map>, rules: Option<RuleSet>) -> Result<Request<'_>, InputError> {
        let flags = [
            (Key::Range, "--range", &self.range),
            (Key::Moves, "--moves", &self.moves),
            (Key::Colours, "--colours", &self.colours),
            (Key::Goals, "--goals", &self.goals),
        ];
        let setting =
            |(key, flag, text): (_, &str, &Option<String>)| Some(Setting::new(key, text.as_ref()?, flag));
        Ok(Request {
            files: self.inputs()?,
            map,
            rules,
            legend: self.legend.as_deref().map(input),
            table: self.table.as_deref().map(input),
            blank: self.blank.as_deref(),
            defaults: flags.into_iter().filter_map(setting).collect(),
        })
    }

    /// The files in natural order. For a map, a folder stands for the files in it.
    fn inputs(&self) -> Result<Vec<Input>, InputError> {
        let is_for_map = self.map.is_some() || self.suggest_map;
        let mut files = Vec::new();
        for path in &self.files {
            if is_for_map && path.is_dir() {
                files.extend(list_files(path).map_err(|error| input(path).io_error(&error))?);
            } else {
                files.push(path.clone());
            }
        }
        if is_for_map && (files.len() > 1 || files != self.files) {
            files.retain(|path| !is_other_file(path));
        }
        if files.is_empty() {
            return Err(input(&self.files[0]).error("found no file of levels"));
        }
        files.sort_by(|one, other| natural_order(one, other));
        files.dedup();
        Ok(files.iter().map(|path| input(path)).collect())
    }

    /// Returns an error message for each file that two levels would share, or that must not be overwritten.
    fn find_conflicts(&self, levels: &[Imported], paths: &[PathBuf]) -> Vec<String> {
        let mut conflicts = Vec::new();
        let mut sources_by_path = HashMap::new();
        for (imported, path) in levels.iter().zip(paths) {
            let name = display_path(path);
            let source = &imported.source;
            if let Some(other) = sources_by_path.insert(path, source) {
                conflicts.push(format!("{other} and {source} would both be {name}; rename one"));
            } else if path.is_dir() {
                conflicts.push(format!("{name} is a folder"));
            } else if !self.force
                && !self.dry_run
                && path.symlink_metadata().is_ok()
                && !is_saved(imported, path)
            {
                conflicts.push(format!("{name} exists, and differs from {source}; --force replaces it"));
            }
        }
        conflicts
    }
}

/// Whether the file already contains this level. Such a file is not rewritten, because it may have the user's
/// comments.
fn is_saved(imported: &Imported, path: &Path) -> bool {
    path.is_file()
        && levels::read(&input(path), LevelReader::new()).is_ok_and(|text| text.level == imported.level)
}

fn input(path: &Path) -> Input {
    if path == "-" { Input::Stdin } else { Input::File(path.into()) }
}

fn is_other_file(path: &Path) -> bool {
    let is_among = |part: Option<&std::ffi::OsStr>, names: &[&str]| {
        part.is_some_and(|part| names.iter().any(|name| part.eq_ignore_ascii_case(name)))
    };
    is_among(path.file_stem(), &OTHER_NAMES) || is_among(path.extension(), &OTHER_EXTENSIONS)
}

/// Reads a shipped map by its name, or a map file.
fn read_map(path: &Path) -> Result<Map, InputError> {
    let input = match SHIPPED_MAPS.iter().find(|&&(name, _)| path == name) {
        Some(&(_, text)) => Input::Argument(text.into()),
        None if path != "-" && !path.exists() => {
            let (name, names) =
                (quote(&path.to_string_lossy()), SHIPPED_MAPS.map(|(name, _)| name).join(", "));
            return Err(InputError::InText(format!(
                "there is no map or map file {name}; the shipped maps are {names}"
            )));
        }
        None => input(path),
    };
    input.read(MAX_MAP_BYTES, Map::read)
}
