//! `matchfall level import`.

use crate::output;
use crate::output::stderr;
use crate::stdin;
use matchfall_files::levels::natural_order;
use matchfall_files::messages::display_path;
use matchfall_files::output as files;
use matchfall_import::{Imported, Key, Request, Setting};
use matchfall_learn::words::count;
use std::path::{Path, PathBuf};

use crate::exit::{Exit, Failure};

const EXAMPLES: &str = "\
Examples:
  matchfall level import levels.xlsx
  matchfall level import boards/*.csv --legend legend.csv --table table.csv --folder levels
  matchfall level import board.csv --blank hole --moves 20 --goals \"jelly, 30 red\" --dry-run";

const DEFAULTS: &str = "For levels that say nothing else";

/// Turn spreadsheets into level files
///
/// Each sheet of an xlsx workbook, or each CSV file, is one board. A legend says what your codes mean, in two
/// columns such as `R` and `red`, `J` and `jelly`, `(blank)` and `hole`. A table has a row a level, under headings
/// such as Level, Name, Moves and Goals. Both may be sheets of the workbook. If any sheet has a fault, nothing is
/// written.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Import {
    /// Workbooks and CSV files
    #[arg(value_name = "FILE", required = true, value_hint = clap::ValueHint::FilePath)]
    files: Vec<PathBuf>,

    /// The legend [default: a sheet named Legend, or else the level file's own signs]
    #[arg(long, value_name = "FILE")]
    legend: Option<PathBuf>,

    /// The table of names, moves and goals [default: a sheet that has such headings]
    #[arg(long, value_name = "FILE")]
    table: Option<PathBuf>,

    /// What a blank cell is, such as hole, random or empty [default: as the legend says]
    #[arg(long, value_name = "MEANING")]
    blank: Option<String>,

    /// Where the level files go
    #[arg(long, short = 'o', visible_alias = "out", value_name = "FOLDER", default_value = "levels", value_hint = clap::ValueHint::DirPath)]
    folder: PathBuf,

    /// Replace level files that differ
    #[arg(long)]
    force: bool,

    /// Show how the boards are read, and write nothing
    #[arg(long)]
    dry_run: bool,

    /// Show only what needs a look, and no boards
    #[arg(long, short)]
    quiet: bool,

    /// Where the board lies on its sheet, such as B2:J10
    #[arg(long, value_name = "RANGE", help_heading = DEFAULTS)]
    range: Option<String>,

    /// The limit on moves
    #[arg(long, value_name = "N", help_heading = DEFAULTS)]
    moves: Option<String>,

    /// How many colours are dealt, or which
    #[arg(long, alias = "colors", value_name = "N", help_heading = DEFAULTS)]
    colours: Option<String>,

    /// The goals, such as "jelly, 20 red, 5000 points"
    #[arg(long, alias = "goal", value_name = "GOALS", help_heading = DEFAULTS)]
    goals: Option<String>,
}

impl Import {
    pub fn run(self) -> Result<Exit, Failure> {
        stdin::prompt_if_named(self.files.iter().chain(&self.legend).chain(&self.table));
        let import = matchfall_import::Import::run(&self.request()).map_err(Failure::new)?;
        import.notes.iter().for_each(|note| stderr::note(note));
        let paths =
            Vec::from_iter(import.levels.iter().map(|level| self.folder.join(file_name(&level.name))));
        let mut errors = import.errors;
        errors.extend(self.clashes(&import.levels, &paths));
        if !errors.is_empty() {
            errors.iter().for_each(|error| stderr::error(error));
            return Err(format!("found {}, so nothing was written", count(errors.len(), "fault")).into());
        }
        if paths.is_empty() {
            return Err("found no board: no cell has a code of the legend".to_owned().into());
        }

        // The files come first, since whoever reads the output may stop early.
        if !self.dry_run {
            files::create_folder(&self.folder)?;
            for (imported, path) in
                import.levels.iter().zip(&paths).filter(|(level, path)| !is_saved(level, path))
            {
                files::write(path, imported.level.to_string().as_bytes())?;
            }
        }
        output::print(|out| output::import::write(out, &import.legend, &import.levels, &paths, self.quiet))?;
        let is_one_workbook = self.files.len() == 1;
        if is_one_workbook && !paths.is_sorted_by(|one, next| natural_order(one, next).is_le()) {
            stderr::note(
                "levels are tested in the order of their names, which is not that of the sheets; number the sheets to keep it",
            );
        }
        let levels = count(paths.len(), "level");
        stderr::note(&if self.dry_run {
            format!("read {levels}, and wrote nothing")
        } else {
            stderr::saved_message(&levels, &self.folder)
        });
        Ok(Exit::Answer)
    }

    fn request(&self) -> Request<'_> {
        let flags = [
            (Key::Range, "--range", &self.range),
            (Key::Moves, "--moves", &self.moves),
            (Key::Colours, "--colours", &self.colours),
            (Key::Goals, "--goals", &self.goals),
        ];
        let setting = |(key, flag, text): (_, &str, &Option<String>)| {
            Some(Setting { key, text: text.clone()?, place: flag.into() })
        };
        let mut files = Vec::from_iter(self.files.iter().map(PathBuf::as_path));
        files.sort_by(|one, other| natural_order(one, other));
        files.dedup();
        Request {
            files,
            legend: self.legend.as_deref(),
            table: self.table.as_deref(),
            blank: self.blank.as_deref(),
            defaults: flags.into_iter().filter_map(setting).collect(),
        }
    }

    /// The files that two levels would share, or that would be lost.
    fn clashes(&self, levels: &[Imported], paths: &[PathBuf]) -> Vec<String> {
        let clash = |(index, (imported, path)): (usize, (&Imported, &PathBuf))| {
            let name = display_path(path);
            if let Some(other) = paths[..index].iter().position(|other| other == path) {
                Some(format!(
                    "{} and {} would both be {name}; rename one",
                    levels[other].source, imported.source
                ))
            } else if path.is_dir() {
                Some(format!("{name} is a folder"))
            } else {
                let is_lost = !self.force
                    && !self.dry_run
                    && path.symlink_metadata().is_ok()
                    && !is_saved(imported, path);
                is_lost.then(|| {
                    format!("{name} exists, and differs from {}; --force replaces it", imported.source)
                })
            }
        };
        levels.iter().zip(paths).enumerate().filter_map(clash).collect()
    }
}

/// Whether the file has this level already, perhaps with comments that are worth keeping.
fn is_saved(imported: &Imported, path: &Path) -> bool {
    path.is_file()
        && std::fs::read_to_string(path).is_ok_and(|text| text.parse().as_ref() == Ok(&imported.level))
}

/// A name that is safe on every system, and in a shell.
fn file_name(sheet: &str) -> String {
    let parts =
        sheet.split(|sign: char| !sign.is_alphanumeric() && sign != '_').filter(|part| !part.is_empty());
    let stem = Vec::from_iter(parts).join("-").to_lowercase();
    let is_device =
        matches!(stem.trim_end_matches(char::is_numeric), "con" | "prn" | "aux" | "nul" | "com" | "lpt");
    match stem.as_str() {
        "" => "level.toml".into(),
        _ if is_device => format!("level-{stem}.toml"),
        _ => format!("{stem}.toml"),
    }
}
