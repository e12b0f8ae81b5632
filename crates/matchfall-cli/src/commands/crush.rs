//! `matchfall crush`.

use crate::output;
use matchfall_api::answers;
use matchfall_files::MAX_GRID_BYTES;
use matchfall_view::text;
use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};

use matchfall::grid::{GridText, Rules};
use matchfall::text::ReadError;

use crate::batch::{self, Answer, Job};
use crate::exit::{Exit, Failure};
use crate::flags::{GridFlags, Shared};

const EXAMPLES: &str = "\
Examples:
  matchfall crush \"[[2,1,3],[1,1,1],[4,1,5]]\"
  matchfall crush ABC/BBA/CCC
  matchfall crush level.csv > settled.csv
  matchfall crush --json --min-run 4 level.csv
  matchfall crush --batch grids.txt";

/// Settle a Candy Crush grid: runs go and tiles fall until no run is left
///
/// On a terminal it shows the settled grid with the rounds and the tiles crushed. Into a pipe it writes the
/// grid alone, in the notation of the input.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Crush {
    /// A file, the grid itself with `/` between its rows, or `-` [default: standard input]
    #[arg(value_hint = clap::ValueHint::FilePath)]
    input: Option<OsString>,

    /// The shortest run that goes
    #[arg(long = "min-run", value_name = "N", default_value = "3", value_parser = rules, allow_negative_numbers = true)]
    rules: Rules,

    #[command(flatten)]
    shared: Shared,

    #[command(flatten)]
    grid: GridFlags,
}

fn rules(min_run: &str) -> Result<Rules, &'static str> {
    let rules = min_run.parse().ok().and_then(|min_run| Rules::default().with_min_run(min_run));
    rules.ok_or("expected a whole number from 2 up")
}

impl Crush {
    pub fn run(self) -> Result<Exit, Failure> {
        let input = self.shared.input(self.input.as_deref())?;
        if self.shared.batch {
            return batch::run(&self, &input, &self.shared);
        }
        let mut text = input.read(Self::MAX_BYTES, |text| self.read(text))?;
        self.shared.text.show_notes(&text.notes);
        let outcome = text.grid.settle_with(self.rules);

        if io::stdout().is_terminal() && !self.shared.json {
            output::print(|out| text::grid::write(out, &text, outcome))?;
        } else {
            let answer = if self.shared.json {
                answers::crush(&text, outcome)
            } else {
                text.notation.write(&text.grid)
            };
            io::stdout().write_all((answer + "\n").as_bytes())?;
        }
        Ok(Exit::Answer)
    }

    fn read(&self, text: &str) -> Result<GridText, ReadError> {
        GridText::read_with(text, self.shared.read_options(self.grid.readings()))
    }
}

impl Job for Crush {
    const MAX_BYTES: usize = MAX_GRID_BYTES;
    const CHUNK_BYTES: usize = 1 << 17;

    fn answer(&self, line: &str, _: &dyn Fn() -> bool) -> Result<Answer, ReadError> {
        let mut text = self.read(line)?;
        let outcome = text.grid.settle_with(self.rules);
        let answer = if self.shared.json {
            answers::crush(&text, outcome)
        } else {
            text.notation.write_json(&text.grid)
        };
        Ok(Answer { text: answer, notes: text.notes, exit: Exit::Answer })
    }
}
