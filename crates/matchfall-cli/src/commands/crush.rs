//! `matchfall crush`, which settles one Candy Crush grid or a batch of grids.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};

use matchfall::grid::{GridText, Rules};
use matchfall::text::{ReadError, ReadOptions};
use matchfall_api::answers;
use matchfall_files::MAX_GRID_BYTES;
use matchfall_view::text;

use crate::batch::{self, BatchJob, LineAnswer};
use crate::exit::{CommandError, Exit};
use crate::flags::{GridFlags, SolverFlags};
use crate::output;

const EXAMPLES: &str = "\
Examples:
  matchfall crush \"[[2,1,3],[1,1,1],[4,1,5]]\"
  matchfall crush ABC/BBA/CCC
  matchfall crush level.csv > settled.csv
  matchfall crush --json --min-run 4 level.csv
  matchfall crush --batch grids.txt";

/// Settle a Candy Crush grid: remove runs and let tiles fall until no run is left
///
/// On a terminal, it shows the settled grid with the number of rounds and of crushed tiles. If the output is a pipe
/// or a file, it prints only the grid, in the same notation as the input.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Crush {
    /// A file, the grid itself with `/` between its rows, or `-` [default: standard input]
    #[arg(value_hint = clap::ValueHint::FilePath)]
    input: Option<OsString>,

    /// The minimum number of equal tiles in a line that are removed
    #[arg(
        long = "min-run",
        value_name = "N",
        default_value = "3",
        value_parser = parse_min_run,
        allow_negative_numbers = true
    )]
    rules: Rules,

    #[command(flatten)]
    flags: SolverFlags,

    #[command(flatten)]
    grid: GridFlags,
}

fn parse_min_run(min_run: &str) -> Result<Rules, &'static str> {
    let rules = min_run.parse().ok().and_then(|min_run| Rules::default().with_min_run(min_run));
    rules.ok_or("expected a whole number of 2 or more")
}

impl Crush {
    pub fn run(self) -> Result<Exit, CommandError> {
        let input = self.flags.input(self.input.as_deref())?;
        if self.flags.batch {
            return batch::run(&self, &input, &self.flags);
        }
        let mut text = input.read(Self::MAX_BYTES, |text| self.read(text))?;
        self.flags.text.print_notes(&text.notes);
        let outcome = text.grid.settle_with(self.rules);

        if io::stdout().is_terminal() && !self.flags.json {
            output::print(|out| text::grid::write(out, &text, outcome))?;
        } else {
            let answer = if self.flags.json {
                answers::crush(&text, outcome)
            } else {
                text.notation.write(&text.grid)
            };
            io::stdout().write_all((answer + "\n").as_bytes())?;
        }
        Ok(Exit::Success)
    }

    fn read(&self, text: &str) -> Result<GridText, ReadError> {
        GridText::read_with(text, self.read_options())
    }
}

impl BatchJob for Crush {
    const MAX_BYTES: usize = MAX_GRID_BYTES;
    const CHUNK_BYTES: usize = 1 << 17;

    fn read_options(&self) -> ReadOptions {
        self.flags.read_options(self.grid.readings())
    }

    fn has_hand(&self) -> bool {
        false
    }

    fn answer(&self, parts: &[&str], _: &dyn Fn() -> bool) -> Result<LineAnswer, ReadError> {
        let mut text = self.read(parts[0])?;
        let outcome = text.grid.settle_with(self.rules);
        let answer = if self.flags.json {
            answers::crush(&text, outcome)
        } else {
            text.notation.write_json(&text.grid)
        };
        Ok(LineAnswer { text: answer, notes: text.notes, exit: Exit::Success })
    }
}
