//! `matchfall zuma`.

use crate::output;
use matchfall_api::answers;
use matchfall_files::Input;
use matchfall_files::MAX_PAIR_BYTES;
use matchfall_view::text;
use matchfall_view::words::bounds;
use std::ffi::OsString;
use std::io::Write;

use std::sync::RwLock;

use matchfall::Limit;
use matchfall::chain::{Ball, Puzzle, PuzzleText, Solution};
use matchfall::text::{ReadError, Reading};

use super::limits::Limits;
use crate::batch::{self, Answer, Job};
use crate::exit::{Exit, Failure};
use crate::flags::Shared;

const EXAMPLES: &str = "\
Examples:
  matchfall zuma RRWWRRBBRR WB
  matchfall zuma 'board = \"WWRRBBWW\", hand = \"WRBRW\"'
  matchfall zuma --unlimited --json WRRBBW
  matchfall zuma --time-limit 5 puzzle.txt
  matchfall zuma --batch boards.txt";

/// Find the fewest moves that clear a Zuma board
///
/// The answer is exact, and -1 where no moves clear the board. If a limit stops the search first, the exit
/// code is 3, and it shows the bounds and the best moves that it has.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(
    override_usage = "matchfall zuma [OPTIONS] BOARD HAND\n       matchfall zuma [OPTIONS] --unlimited BOARD\n       matchfall zuma [OPTIONS] [INPUT]"
)]
pub struct Zuma {
    /// A board and a hand of letters, digits or emoji; or one text, file or `-` that holds both [default:
    /// standard input]
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    inputs: Vec<OsString>,

    /// In place of a hand, allow any number of balls of each colour on the board
    #[arg(long)]
    unlimited: bool,

    #[command(flatten)]
    limits: Limits,

    #[command(flatten)]
    shared: Shared,
}

impl Zuma {
    pub fn run(self) -> Result<Exit, Failure> {
        if self.shared.batch {
            if self.inputs.len() > 1 {
                return Err("--batch takes one file, with `BOARD HAND` on each line".to_owned().into());
            }
            let job = Batch { command: &self, threads: self.shared.threads(), memory: RwLock::new(()) };
            return batch::run(
                &job,
                &self.shared.input(self.inputs.first().map(AsRef::as_ref))?,
                &self.shared,
            );
        }
        let puzzle = self.read_inputs()?;
        let solution = self.limits.search(self.shared.threads(), |budget| puzzle.solve_within(budget));
        if self.shared.json {
            writeln!(std::io::stdout(), "{}", json(&puzzle, &solution))?;
        } else {
            output::print(|out| text::chain::write(out, &puzzle, &solution))?;
        }
        Ok(exit(&solution))
    }

    fn read(&self, text: &str, board_alone: bool) -> Result<PuzzleText, ReadError> {
        PuzzleText::read_with(text, self.shared.read_options([board_alone.then_some(Reading::Unlimited)]))
    }

    fn read_inputs(&self) -> Result<Puzzle, Failure> {
        let input = match &self.inputs[..] {
            parts @ [_, _, ..] if Input::is_pasted(parts) => Input::joined(parts),
            [_, _] if self.unlimited => return Err("give a hand or --unlimited, not both".to_owned().into()),
            [board, hand] => {
                return self.read_apart(&self.shared.input(Some(board))?, &self.shared.input(Some(hand))?);
            }
            inputs => self.shared.input(inputs.first().map(AsRef::as_ref))?,
        };
        let text = input.read(Batch::MAX_BYTES, |text| self.read(text, self.unlimited))?;
        self.shared.text.show_notes(&text.notes);
        Ok(text.puzzle)
    }

    /// Reads a board and a hand that are each an argument or a file of their own.
    fn read_apart(&self, board: &Input, hand: &Input) -> Result<Puzzle, Failure> {
        let board = board.read(Batch::MAX_BYTES, |text| {
            if matches!(board, Input::Argument(_)) {
                return Puzzle::unlimited(text).map(|_| (text.to_owned(), Vec::new()));
            }
            let read = self.read(text, true)?;
            Ok((read.puzzle.given_board().iter().map(Ball::as_str).collect(), read.notes))
        });
        let (board, notes) = board?;
        self.shared.text.show_notes(&notes);
        Ok(hand.read(Batch::MAX_BYTES, |hand| Puzzle::new(&board, hand))?)
    }
}

fn exit(solution: &Solution) -> Exit {
    if solution.is_proven() { Exit::Answer } else { Exit::Limit }
}

fn json(puzzle: &Puzzle, solution: &Solution) -> String {
    serde_json::to_string(&answers::zuma(puzzle, solution))
        .expect("numbers and strings can be written as JSON")
}

struct Batch<'a> {
    command: &'a Zuma,
    threads: usize,
    /// The threads share the memory limit. A board that needs more than a share waits to have it all.
    memory: RwLock<()>,
}

impl Job for Batch<'_> {
    const MAX_BYTES: usize = MAX_PAIR_BYTES;
    const CHUNK_BYTES: usize = 1 << 10;

    fn answer(&self, line: &str, tick: &dyn Fn() -> bool) -> Result<Answer, ReadError> {
        let command = self.command;
        let PuzzleText { puzzle, notes, .. } = command.read(line, command.unlimited)?;
        let solve = |memory| puzzle.solve_within(command.limits.budget(|_| tick()).with_memory(memory));
        let share = self.memory.read();
        let mut solution = solve(command.limits.memory_limit / self.threads);
        drop(share);
        if solution.limit() == Some(Limit::Memory) && self.threads > 1 {
            let _all = self.memory.write();
            solution = solve(command.limits.memory_limit);
        }
        let text = match answers::zuma(&puzzle, &solution).min {
            _ if command.shared.json => json(&puzzle, &solution),
            Some(min) => min.to_string(),
            None => format!("unproven: {}", bounds(solution.lower(), solution.upper())),
        };
        Ok(Answer { text, notes, exit: exit(&solution) })
    }
}
