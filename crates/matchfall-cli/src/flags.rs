//! The flags that several commands share, and the parsers for their values.

use std::ffi::OsStr;
use std::path::Path;
use std::time::Duration;

use matchfall::text::{Cells, Note, ReadOptions, Reading};
use matchfall_files::output::{FileKind, OutputFile, Replace};
use matchfall_files::{Input, OutputError, messages};

use crate::exit::CommandError;
use crate::output::stderr;
use crate::stdin;

const INPUT_HEADING: &str = "Reading the input";

/// The flags that `crush` and `zuma` share.
#[derive(clap::Args)]
pub struct SolverFlags {
    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,

    /// Read one input per line, and print one answer per line
    #[arg(long)]
    pub batch: bool,

    /// The maximum number of threads [default: one per core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,

    #[command(flatten)]
    pub text: TextFlags,
}

impl SolverFlags {
    pub fn thread_count(&self) -> usize {
        thread_count(self.threads)
    }

    /// The options for reading one input. `readings` has the choices made by the command's own flags.
    pub fn read_options(&self, readings: impl IntoIterator<Item = Option<Reading>>) -> ReadOptions {
        // In a batch, lines are skipped once at the top of the file, and not in each input.
        let skip_lines = self.text.skip_lines.filter(|_| !self.batch);
        TextFlags { skip_lines, ..self.text }.read_options(readings)
    }

    /// Finds the input that an argument names. A batch treats a possible file name as a missing file.
    pub fn input(&self, argument: Option<&OsStr>) -> Result<Input, CommandError> {
        let input = stdin::input_from(argument)?;
        if let Some(name) = input.possible_file_name().filter(|_| self.batch) {
            return Err(format!("there is no file named `{name}`").into());
        }
        self.text.warn_if_file_name(&input);
        Ok(input)
    }
}

/// The flags that control how any text input is read.
#[derive(clap::Args)]
pub struct TextFlags {
    /// Skip exactly N lines at the top, and do not treat any other line as a title
    #[arg(long, value_name = "N", help_heading = INPUT_HEADING)]
    pub skip_lines: Option<usize>,

    /// Read lines that start with `#` as data, and not as comments
    #[arg(long, help_heading = INPUT_HEADING)]
    pub no_comments: bool,

    /// Do not print notes about how the input was read
    #[arg(long, short, help_heading = INPUT_HEADING)]
    pub quiet: bool,
}

impl TextFlags {
    pub fn read_options(&self, readings: impl IntoIterator<Item = Option<Reading>>) -> ReadOptions {
        let from_flags =
            [self.skip_lines.map(Reading::SkipLines), self.no_comments.then_some(Reading::NoComments)];
        from_flags.into_iter().chain(readings).flatten().fold(ReadOptions::default(), ReadOptions::with)
    }

    /// Prints a note if an argument that is read as a puzzle could be a mistyped file name.
    pub fn warn_if_file_name(&self, input: &Input) {
        if let Some(name) = input.possible_file_name() {
            self.note(&format!("there is no file named `{name}`, so it was read as the input itself"));
        }
    }

    /// Prints a note on standard error, unless `--quiet` is set.
    pub fn note(&self, message: &str) {
        if !self.quiet {
            stderr::note(message);
        }
    }

    pub fn print_notes(&self, notes: &[Note]) {
        for note in notes {
            self.note(&messages::describe_note(note));
        }
    }
}

/// The flag that says what one tile or ball is.
#[derive(clap::Args)]
pub struct CellsFlag {
    /// How to split the input into tiles or balls, if it can be read in more than one way
    #[arg(long, value_name = "KIND", help_heading = INPUT_HEADING)]
    cells: Option<CellKind>,
}

/// The flags that control how a grid is read.
#[derive(clap::Args)]
pub struct GridFlags {
    #[command(flatten)]
    cells: CellsFlag,

    /// Skip exactly N columns at the left, and do not treat any other column as row labels
    #[arg(long, value_name = "N", help_heading = INPUT_HEADING)]
    skip_columns: Option<usize>,

    /// Read blank rows and columns at the edge of a spreadsheet as empty cells
    #[arg(long, help_heading = INPUT_HEADING)]
    keep_blanks: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum CellKind {
    /// `112` is three cells, and any visible character is a tile
    Chars,
    /// `112` is one cell, and every cell is a number
    Numbers,
    /// `112` is one cell, and any visible text is a tile
    Words,
}

impl CellsFlag {
    pub fn reading(&self) -> Option<Reading> {
        self.cells.map(|kind| {
            Reading::Cells(match kind {
                CellKind::Chars => Cells::Chars,
                CellKind::Numbers => Cells::Numbers,
                CellKind::Words => Cells::Words,
            })
        })
    }
}

impl GridFlags {
    pub fn readings(&self) -> [Option<Reading>; 3] {
        [
            self.cells.reading(),
            self.skip_columns.map(Reading::SkipColumns),
            self.keep_blanks.then_some(Reading::KeepBlanks),
        ]
    }
}

/// The flag of the commands that save files.
#[derive(clap::Args)]
pub struct ForceFlag {
    /// Replace an existing output file even if it is read-only or holds something else
    #[arg(long)]
    pub force: bool,
}

impl ForceFlag {
    /// Checks the output file that a flag names, if the flag was given.
    pub fn output(&self, path: Option<&Path>, kind: FileKind) -> Result<Option<OutputFile>, OutputError> {
        path.map(|path| OutputFile::new(path, Replace::SameKind(kind).unless_forced(self.force))).transpose()
    }
}

/// The requested number of threads, or one per core if there was no request.
pub fn thread_count(requested: Option<u16>) -> usize {
    requested.map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), usize::from)
}

pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok();
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("expected a number of seconds, such as 10 or 0.5")
}

/// Parses a number from 0 to 1 that is written as a fraction or as a percentage.
pub fn parse_share(text: &str) -> Option<f64> {
    let share = text
        .strip_suffix('%')
        .map_or_else(|| text.parse(), |percent| format!("{}e-2", percent.trim()).parse());
    share.ok().filter(|share| (0.0..=1.0).contains(share))
}

pub fn parse_rate(text: &str) -> Result<f64, &'static str> {
    parse_share(text)
        .filter(|&rate| rate > 0.0)
        .ok_or("expected a rate above 0 and at most 1, such as 0.4 or 40%")
}

/// Parses a size such as `512M` or `4G`, and returns it in bytes. A number with no unit is in MiB.
pub fn parse_size(text: &str) -> Result<usize, &'static str> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let shift = match unit.to_ascii_uppercase().as_str() {
        "K" | "KB" | "KIB" => Some(10),
        "" | "M" | "MB" | "MIB" => Some(20),
        "G" | "GB" | "GIB" => Some(30),
        _ => None,
    };
    let number = number.trim().parse::<f64>().ok().filter(|&number| number > 0.0);
    let bytes = number.zip(shift).map(|(number, shift)| (number * f64::from(1 << shift)) as usize);
    bytes.ok_or("expected a size, such as 512M or 4G")
}

/// Returns a random seed that is short enough to type again.
pub fn random_seed() -> u64 {
    std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ()) % 1_000_000
}
