//! One file a command, and the flags that they share.

pub mod completions;
pub mod crush;
pub mod zuma;

use std::ffi::OsStr;

use matchfall::text::{Note, ReadOptions, Reading};

use crate::exit::Failure;
use crate::input::Input;
use crate::report;

const READING: &str = "Reading the input";

#[derive(clap::Args)]
pub struct Shared {
    /// Print JSON
    #[arg(long)]
    pub json: bool,

    /// Read one input a line, and print one answer a line
    #[arg(long)]
    pub batch: bool,

    /// The threads for --batch [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,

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

impl Shared {
    /// The options for one input, with a command's own `readings`.
    fn read_options(&self, readings: impl IntoIterator<Item = Option<Reading>>) -> ReadOptions {
        // In a batch, the lines are skipped once and not in each input.
        let skip_lines = self.skip_lines.filter(|_| !self.batch).map(Reading::SkipLines);
        let shared = [skip_lines, self.no_comments.then_some(Reading::NoComments)];
        shared.into_iter().chain(readings).flatten().fold(ReadOptions::default(), ReadOptions::with)
    }

    fn input(&self, argument: Option<&OsStr>) -> Result<Input, Failure> {
        let input = Input::new(argument)?;
        match input.doubtful_name() {
            Some(name) if self.batch => return Err(format!("there is no file named `{name}`").into()),
            Some(name) => {
                self.note(&format!("there is no file named `{name}`, so its letters were read as the input"))
            }
            None => {}
        }
        Ok(input)
    }

    fn note(&self, message: &str) {
        if !self.quiet {
            report::note(message);
        }
    }

    fn show_notes(&self, notes: &[Note]) {
        notes.iter().for_each(|note| self.note(&report::describe_note(note)));
    }
}
