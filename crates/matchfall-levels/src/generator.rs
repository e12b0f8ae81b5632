//! Generates puzzles whose shortest solution is proven to have a given length.
//!
//! A puzzle grows backwards from the empty board. Each step undoes a move: it inserts runs, and then breaks them with
//! a swap. The new board can be won in one more move, and the solver checks that it has no shorter win.

use matchfall::internal::BudgetTracker;
use matchfall::{Budget, Limit};

use crate::engine::game::Game;
use crate::engine::opening::Opening;
use crate::model::board::Board;
use crate::model::cell::Content;
use crate::model::colour::Colour;
use crate::model::level::Level;
use crate::model::limits;
use crate::model::place::{MAX_SIDE, Move, Place};
use crate::model::rules::{Rules, Swaps};
use crate::rng::Stream;
use crate::solver::search::Search;

/// The number of undone moves that are tried on one board before the generator starts again from the empty board.
const MAX_TRIES_PER_STEP: usize = 300;
/// The number of those tries that may be checked with the solver.
const MAX_SOLVES_PER_STEP: usize = 12;
/// The number of starts from the empty board before the generator gives up.
const MAX_STARTS: usize = 2_000;

/// The settings for making puzzles. A puzzle has no refill, and its goal is to clear every tile.
///
/// ```
/// use matchfall_levels::{Budget, Generator};
///
/// let puzzle = Generator::new(3).with_unique(true).generate(1, Budget::default())?;
/// assert_eq!(puzzle.level.start(0)?.solve().moves(), puzzle.solution);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Generator {
    moves: u32,
    rows: usize,
    columns: usize,
    colours: usize,
    swaps: Swaps,
    specials: bool,
    is_unique: bool,
}

/// A puzzle, with a shortest solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// The puzzle. Its move limit is the length of the solution.
    pub level: Level,
    /// The moves that win. No shorter solution exists.
    pub solution: Vec<Move>,
}

/// Why no puzzle was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// A setting is out of its range.
    #[error(
        "a puzzle has 1 to {MAX_SIDE} rows and columns, 1 to {} colours, and at least one move",
        Colour::COUNT
    )]
    Settings,
    /// Every attempt ended with a shorter puzzle.
    #[error(
        "no such puzzle was found, and the longest took {longest}; a larger board or more colours may help"
    )]
    #[non_exhaustive]
    NotFound {
        /// The number of moves of the longest puzzle that was found.
        longest: u32,
    },
    /// The budget ran out.
    #[error("a limit stopped the search for a puzzle")]
    Stopped(Limit),
}

/// A board without gaps: for each column, the colours of its tiles from the bottom up.
type Stacks = Vec<Vec<u8>>;

impl Generator {
    /// A generator of puzzles that take this many moves. The defaults are 7 rows, 5 columns, four colours, matching
    /// swaps and no specials.
    pub fn new(moves: u32) -> Self {
        Self {
            moves,
            rows: 7,
            columns: 5,
            colours: 4,
            swaps: Swaps::Matching,
            specials: false,
            is_unique: false,
        }
    }

    /// Sets the size of the board.
    #[must_use]
    pub fn with_size(self, rows: usize, columns: usize) -> Self {
        Self { rows, columns, ..self }
    }

    /// Sets the maximum number of colours.
    #[must_use]
    pub fn with_colours(self, colours: usize) -> Self {
        Self { colours, ..self }
    }

    /// Sets which swaps are legal moves.
    #[must_use]
    pub fn with_swaps(self, swaps: Swaps) -> Self {
        Self { swaps, ..self }
    }

    /// Sets whether matches make specials.
    #[must_use]
    pub fn with_specials(self, specials: bool) -> Self {
        Self { specials, ..self }
    }

    /// Sets whether the puzzle must have exactly one shortest solution. The same moves in another order count as
    /// another solution.
    #[must_use]
    pub fn with_unique(self, is_unique: bool) -> Self {
        Self { is_unique, ..self }
    }

    /// Makes the puzzle for a seed. A later release may make a different puzzle from the same seed.
    ///
    /// # Errors
    /// If the settings are out of range, if a limited number of attempts finds no puzzle, or if the budget runs out.
    pub fn generate(&self, seed: u64, budget: Budget<'_>) -> Result<Generated, GenerateError> {
        if self.moves == 0
            || !limits::is_valid_size(self.rows, self.columns)
            || !limits::COLOURS.contains(&(self.colours as u64))
        {
            return Err(GenerateError::Settings);
        }
        let stream = &mut Stream::new(seed);
        let tracker = &mut BudgetTracker::new(budget);
        let mut longest = 0;
        for _ in 0..MAX_STARTS {
            let mut stacks = vec![Vec::new(); self.columns];
            for moves in 1..=self.moves {
                let Some((grown, solution)) =
                    self.grow(&stacks, moves, stream, tracker).map_err(GenerateError::Stopped)?
                else {
                    break;
                };
                if moves == self.moves {
                    return Ok(Generated { level: self.level(&grown, moves), solution });
                }
                stacks = grown;
                longest = longest.max(moves);
            }
        }
        Err(GenerateError::NotFound { longest })
    }

    /// From a board that takes `moves - 1` moves, tries to make a board that takes `moves`. Returns the new board and
    /// its solution.
    fn grow(
        &self,
        stacks: &Stacks,
        moves: u32,
        stream: &mut Stream,
        tracker: &mut BudgetTracker,
    ) -> Result<Option<(Stacks, Vec<Move>)>, Limit> {
        const WORK_PER_TRY: usize = 3_000;
        let target = self.game(stacks, moves).planes;
        let mut solves = 0;
        for _ in 0..MAX_TRIES_PER_STEP {
            tracker.spend(WORK_PER_TRY)?;
            let Some((grown, step)) = self.undo_move(stacks, moves, stream) else { continue };
            let drawn = self.game(&grown, moves);
            // The new board must be stable, and the move must lead back to the old board.
            let Some(game) =
                Opening::new(drawn.clone()).start(0).ok().filter(|game| game.planes == drawn.planes)
            else {
                continue;
            };
            let mut next = game.clone();
            if next.play(step).is_err() || next.planes != target {
                continue;
            }
            if solves == MAX_SOLVES_PER_STEP {
                break;
            }
            solves += 1;

            let mut search = Search::new(&game, tracker).counting_wins(if self.is_unique { 2 } else { 1 });
            let solution = search.run();
            if let Some(limit) = solution.limit() {
                return Err(limit);
            }
            if solution.min() == Some(moves as usize) && (!self.is_unique || search.wins == 1) {
                return Ok(Some((grown, solution.moves().to_vec())));
            }
        }
        Ok(None)
    }

    /// Returns a random earlier board, and a move that may lead from it to `stacks`. The caller must check that the
    /// move does so.
    fn undo_move(&self, stacks: &Stacks, moves: u32, stream: &mut Stream) -> Option<(Stacks, Move)> {
        let mut stacks = stacks.clone();
        let is_sideways = self.swaps == Swaps::Sideways;
        // Each remaining move gets about an equal share of the empty cells. A sideways move may clear nothing.
        let empty_cells = self.rows * self.columns - stacks.iter().map(Vec::len).sum::<usize>();
        let max_runs = (empty_cells / (3 * (self.moves - moves + 1) as usize)).clamp(2, 3);
        let min_runs = usize::from(!is_sideways);
        for _ in 0..min_runs + stream.below(max_runs + 1 - min_runs) {
            self.insert_run(&mut stacks, stream)?;
        }
        let column = stream.below(self.columns);
        let is_vertical = !is_sideways && stream.below(2) == 0;
        let other = if is_vertical {
            column
        } else {
            (column + 2 * stream.below(2)).checked_sub(1).filter(|&other| other < self.columns)?
        };
        let height = stream.below(stacks[column].len() + usize::from(is_sideways));
        let other_height = height + usize::from(is_vertical);
        match (stacks[column].get(height).copied(), stacks[other].get(other_height).copied()) {
            (Some(tile), Some(other_tile)) => {
                stacks[column][height] = other_tile;
                stacks[other][other_height] = tile;
            }
            // Undo a move in which a tile left this column at `height` and fell onto the other column.
            _ if is_sideways && stacks[other].len() <= height + 1 && stacks[column].len() < self.rows => {
                let tile = stacks[other].pop()?;
                stacks[column].insert(height, tile);
            }
            _ => return None,
        }
        let place = |column: usize, height: usize| Place::new((self.rows - 1 - height) as u8, column as u8);
        Some((stacks, Move::new(place(column, height), place(other, other_height))?))
    }

    /// Inserts a random run, and lifts the tiles above it. Returns `None` if the run does not fit.
    fn insert_run(&self, stacks: &mut Stacks, stream: &mut Stream) -> Option<()> {
        let colour = stream.below(self.colours) as u8;
        let length = if self.specials || stream.below(6) > 0 { 3 } else { 4 };
        let [run_width, run_height] = if stream.below(2) == 0 { [length, 1] } else { [1, length] };
        let first = stream.below((self.columns + 1).checked_sub(run_width)?);
        let stacks = stacks.get_mut(first..first + run_width)?;
        let height = stream.below(stacks.iter().map(Vec::len).min()? + 1);
        for stack in stacks.iter_mut() {
            stack.splice(height..height, std::iter::repeat_n(colour, run_height));
        }
        stacks.iter().all(|stack| stack.len() <= self.rows).then_some(())
    }

    /// The puzzle with these tiles. It is valid, because `generate` has checked the size and the number of colours.
    /// This runs for every try, so it does not use the builder, which would repeat the checks.
    fn level(&self, stacks: &Stacks, moves: u32) -> Level {
        let mut board = Board::new(self.rows as u8, self.columns as u8);
        for place in board.places() {
            let tile = stacks[usize::from(place.column)].get(self.rows - 1 - usize::from(place.row));
            board.at_mut(place).content =
                tile.map_or(Content::Empty, |&colour| Content::Tile(Colour(colour)));
        }
        let rules = Rules {
            moves: Some(moves),
            specials: self.specials,
            ..Rules::for_puzzle(self.colours as u8, self.swaps)
        };
        Level { name: String::new(), board, rules }
    }

    fn game(&self, stacks: &Stacks, moves: u32) -> Game {
        let level = self.level(stacks, moves);
        Game::from_board(&level.board, level.rules, 0)
    }
}
