//! `matchfall zuma`, which solves one Zuma board or a batch of boards.

use std::ffi::OsString;
use std::sync::RwLock;

use matchfall::Limit;
use matchfall::chain::{Ball, Puzzle, PuzzleText, Solution};
use matchfall::internal::{ListError, read_parts};
use matchfall::text::{ReadError, ReadOptions, Reading};
use matchfall_api::answers;
use matchfall_files::{Input, MAX_PAIR_BYTES, messages};
use matchfall_view::text;
use matchfall_view::words::describe_bounds;

use super::limits::LimitFlags;
use crate::batch::{self, BatchJob, LineAnswer};
use crate::exit::{CommandError, Exit};
use crate::flags::{CellsFlag, SolverFlags};
use crate::{interrupt, output};

const EXAMPLES: &str = "\
Examples:
  matchfall zuma RRWWRRBBRR WB
  matchfall zuma 'board = \"WWRRBBWW\", hand = \"WRBRW\"'
  matchfall zuma --unlimited --json WRRBBW
  matchfall zuma --time-limit 5 puzzle.txt
  matchfall zuma --batch boards.txt";

/// Find the fewest moves that clear a Zuma board
///
/// The answer is exact. It is -1 if the board cannot be cleared. If the search reaches a limit first, the command
/// shows the range in which the answer lies and the best moves found, and the exit code is 3. Ctrl-C shows the
/// same.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(override_usage = "matchfall zuma [OPTIONS] BOARD HAND\n       \
                      matchfall zuma [OPTIONS] --unlimited BOARD\n       \
                      matchfall zuma [OPTIONS] [INPUT]")]
pub struct Zuma {
    /// A board and a hand, written with letters, digits or emoji. Or one string, file or `-` that contains both
    /// [default: standard input]
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    inputs: Vec<OsString>,

    /// Use no hand, and allow any number of balls of each colour that is on the board
    #[arg(long)]
    unlimited: bool,

    #[command(flatten)]
    limits: LimitFlags,

    #[command(flatten)]
    flags: SolverFlags,

    #[command(flatten)]
    cells: CellsFlag,
}

impl Zuma {
    pub fn run(self) -> Result<Exit, CommandError> {
        if self.flags.batch {
            if self.inputs.len() > 1 {
                return Err(CommandError::new("--batch takes one file, with `BOARD HAND` on each line"));
            }
            let job = ZumaBatch {
                command: &self,
                threads: self.flags.thread_count(),
                memory_lock: RwLock::new(()),
            };
            return batch::run(&job, &self.flags.input(self.inputs.first().map(AsRef::as_ref))?, &self.flags);
        }
        let puzzle = self.read_inputs()?;
        let solution = self.limits.search(self.flags.thread_count(), |budget| puzzle.solve_within(budget));
        let was_interrupted = interrupt::was_pressed();
        if self.flags.json {
            output::print_json(&answers::zuma(&puzzle, &solution).interrupted_if(was_interrupted))?;
        } else {
            output::print(|out| text::chain::write(out, &puzzle, &solution, was_interrupted))?;
        }
        Ok(exit_code(&solution))
    }

    fn read_options(&self, has_no_hand: bool) -> ReadOptions {
        self.flags.read_options([has_no_hand.then_some(Reading::Unlimited), self.cells.reading()])
    }

    fn read(&self, text: &str, has_no_hand: bool) -> Result<PuzzleText, ReadError> {
        PuzzleText::read_with(text, self.read_options(has_no_hand))
    }

    fn read_inputs(&self) -> Result<Puzzle, CommandError> {
        let input = match &self.inputs[..] {
            parts @ [_, _, ..] if Input::is_unquoted_text(parts) => Input::join_arguments(parts),
            [_, _] if self.unlimited => {
                return Err(CommandError::new("give a hand or --unlimited, not both"));
            }
            [board, hand] => {
                return self
                    .read_board_and_hand(&self.flags.input(Some(board))?, &self.flags.input(Some(hand))?);
            }
            inputs => self.flags.input(inputs.first().map(AsRef::as_ref))?,
        };
        let text = input.read(ZumaBatch::MAX_BYTES, |text| self.read(text, self.unlimited))?;
        self.flags.text.print_notes(&text.notes);
        Ok(text.puzzle)
    }

    /// Reads a board and a hand from two separate inputs. Each is an argument or a file.
    fn read_board_and_hand(&self, board: &Input, hand: &Input) -> Result<Puzzle, CommandError> {
        let inputs = [board, hand];
        let texts = [self.read_list(board)?, self.read_list(hand)?];
        read_parts(&texts[0], Some(&texts[1]), self.read_options(false)).map_err(
            |ListError { list, error }| {
                inputs[list].error(messages::error_with_excerpt(&error, &texts[list])).into()
            },
        )
    }

    /// The text of a board or a hand. A file may also have titles, comments or a name, so its balls are written again.
    fn read_list(&self, input: &Input) -> Result<String, CommandError> {
        let text = input.read_text(MAX_PAIR_BYTES)?;
        // A single item must wait for the other list, which may show that `10` is one ball.
        if matches!(input, Input::Argument(_)) || text.trim().chars().all(char::is_alphanumeric) {
            return Ok(text);
        }
        match self.read(&text, true) {
            Ok(PuzzleText { puzzle, notes, .. }) => {
                self.flags.text.print_notes(&notes);
                Ok(format!("[{}]", Vec::from_iter(puzzle.given_board().iter().map(Ball::as_str)).join(", ")))
            }
            // The text may still be a plain list, such as `RR BB`. If it is not, reading it again reports the error.
            Err(_) => Ok(text),
        }
    }
}

fn exit_code(solution: &Solution) -> Exit {
    if solution.is_proven() { Exit::Success } else { Exit::LimitReached }
}

fn to_json(puzzle: &Puzzle, solution: &Solution) -> String {
    serde_json::to_string(&answers::zuma(puzzle, solution))
        .expect("numbers and strings can be written as JSON")
}

struct ZumaBatch<'a> {
    command: &'a Zuma,
    threads: usize,
    /// Each thread normally holds a read lock and uses an equal share of the memory limit. A board that needs more is
    /// solved again under the write lock, with all of the memory.
    memory_lock: RwLock<()>,
}

impl BatchJob for ZumaBatch<'_> {
    const MAX_BYTES: usize = MAX_PAIR_BYTES;
    const CHUNK_BYTES: usize = 1 << 10;

    fn read_options(&self) -> ReadOptions {
        self.command.read_options(self.command.unlimited)
    }

    fn has_hand(&self) -> bool {
        !self.command.unlimited
    }

    fn answer(&self, parts: &[&str], keep_going: &dyn Fn() -> bool) -> Result<LineAnswer, ReadError> {
        let command = self.command;
        let (puzzle, notes) = match *parts {
            [board, hand] => (
                read_parts(board, Some(hand), self.read_options()).map_err(|failure| failure.error)?,
                Vec::new(),
            ),
            _ => command.read(parts[0], command.unlimited).map(|text| (text.puzzle, text.notes))?,
        };
        let solve = |memory| puzzle.solve_within(command.limits.budget(|_| keep_going()).with_memory(memory));
        let shared_guard = self.memory_lock.read();
        let mut solution = solve(command.limits.memory_limit / self.threads);
        drop(shared_guard);
        if solution.limit() == Some(Limit::Memory) && self.threads > 1 {
            let _exclusive_guard = self.memory_lock.write();
            solution = solve(command.limits.memory_limit);
        }
        let text = match answers::zuma(&puzzle, &solution).min {
            _ if command.flags.json => to_json(&puzzle, &solution),
            Some(min) => min.to_string(),
            None => format!("unproven: {}", describe_bounds(solution.lower(), solution.upper())),
        };
        Ok(LineAnswer { text, notes, exit: exit_code(&solution) })
    }
}
