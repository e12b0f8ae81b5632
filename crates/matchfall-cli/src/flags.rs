//! The flags and arguments that several commands have.

use crate::output::stderr;
use crate::stdin;
use matchfall_files::Input;
use matchfall_files::messages;
use std::ffi::OsStr;
use std::time::Duration;

use clap::builder::{PossibleValue, TypedValueParser};
use matchfall::text::{Cells, Note, ReadOptions, Reading};
use matchfall_learn::{PROBLEMS, Problem};

use crate::exit::Failure;

const READING: &str = "Reading the input";

/// What the two solvers share.
#[derive(clap::Args)]
pub struct Shared {
    /// Print JSON
    #[arg(long)]
    pub json: bool,

    /// Read one input a line, and print one answer a line
    #[arg(long)]
    pub batch: bool,

    /// The most threads to use [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,

    #[command(flatten)]
    pub text: TextFlags,
}

impl Shared {
    pub fn threads(&self) -> usize {
        threads(self.threads)
    }

    /// The options for one input, with a command's own `readings`.
    pub fn read_options(&self, readings: impl IntoIterator<Item = Option<Reading>>) -> ReadOptions {
        // In a batch, the lines are skipped once and not in each input.
        let skip_lines = self.text.skip_lines.filter(|_| !self.batch);
        TextFlags { skip_lines, ..self.text }.read_options(readings)
    }

    pub fn input(&self, argument: Option<&OsStr>) -> Result<Input, Failure> {
        let input = stdin::input_from(argument)?;
        if let Some(name) = input.possible_file_name().filter(|_| self.batch) {
            return Err(format!("there is no file named `{name}`").into());
        }
        self.text.doubt(&input);
        Ok(input)
    }
}

#[derive(clap::Args)]
pub struct TextFlags {
    /// Set aside exactly N lines at the top, and take no other for a title
    #[arg(long, value_name = "N", help_heading = READING)]
    pub skip_lines: Option<usize>,

    /// Read lines that start with `#` as data
    #[arg(long, help_heading = READING)]
    pub no_comments: bool,

    /// Print no notes on how the input was read
    #[arg(long, short, help_heading = READING)]
    pub quiet: bool,
}

impl TextFlags {
    pub fn read_options(&self, readings: impl IntoIterator<Item = Option<Reading>>) -> ReadOptions {
        let own = [self.skip_lines.map(Reading::SkipLines), self.no_comments.then_some(Reading::NoComments)];
        own.into_iter().chain(readings).flatten().fold(ReadOptions::default(), ReadOptions::with)
    }

    /// Says so if an argument that is read as a puzzle may have been meant for a file.
    pub fn doubt(&self, input: &Input) {
        if let Some(name) = input.possible_file_name() {
            self.note(&format!("there is no file named `{name}`, so its letters were read as the input"));
        }
    }

    pub fn note(&self, message: &str) {
        if !self.quiet {
            stderr::note(message);
        }
    }

    pub fn show_notes(&self, notes: &[Note]) {
        notes.iter().for_each(|note| self.note(&messages::describe_note(note)));
    }
}

#[derive(clap::Args)]
pub struct GridFlags {
    /// What the cells are, where the input leaves it open
    #[arg(long, value_name = "KIND", help_heading = READING)]
    cells: Option<CellKind>,

    /// Set aside exactly N columns at the left, and take no other for labels
    #[arg(long, value_name = "N", help_heading = READING)]
    skip_columns: Option<usize>,

    /// Read blank rows and columns at the edge of a spreadsheet as empty cells
    #[arg(long, help_heading = READING)]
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

impl GridFlags {
    pub fn readings(&self) -> [Option<Reading>; 3] {
        let cells = self.cells.map(|kind| match kind {
            CellKind::Chars => Cells::Chars,
            CellKind::Numbers => Cells::Numbers,
            CellKind::Words => Cells::Words,
        });
        [
            cells.map(Reading::Cells),
            self.skip_columns.map(Reading::SkipColumns),
            self.keep_blanks.then_some(Reading::KeepBlanks),
        ]
    }
}

/// Reads the name of a problem, or its number at the judge.
#[derive(Clone)]
pub struct ProblemName;

impl TypedValueParser for ProblemName {
    type Value = &'static Problem;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        Problem::named.parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(
            PROBLEMS.iter().map(|problem| PossibleValue::new(problem.name).help(problem.lesson.summary)),
        ))
    }
}

/// Those that were asked for, or one a core.
pub fn threads(asked: Option<u16>) -> usize {
    asked.map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), usize::from)
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok();
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("expected a number of seconds, such as 10 or 0.5")
}

/// A bare number is in MiB.
pub fn size(text: &str) -> Result<usize, &'static str> {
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

/// A seed that is short enough to type again.
pub fn fresh_seed() -> u64 {
    std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ()) % 1_000_000
}
