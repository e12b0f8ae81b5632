//! Puzzles whose shortest solution is proven to have a given length.
//!
//! A puzzle grows backward from the empty board. Each step undoes a move: it puts runs back, and then swaps
//! them apart. That gives a win in one more move, and the solver says whether there is now a shorter one.

use matchfall::internal::BudgetTracker;
use matchfall::{Budget, Limit};

use crate::dice::Roll;
use crate::rules::Rules;
use crate::solver::Search;
use crate::{Board, Colour, Content, Game, Level, MAX_SIDE, Move, Place, Swaps};

/// The undone moves that are tried on one board, and of those the ones that the solver grades, before a fresh start.
const TRIES_PER_STEP: usize = 300;
const GRADES_PER_STEP: usize = 12;
const MAX_STARTS: usize = 2_000;

/// What kind of puzzle to make. It has no refill and the goal `clear`.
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
    /// Its limit on moves is the length of the solution.
    pub level: Level,
    /// No shorter one exists.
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
        /// The moves of the longest that was.
        longest: u32,
    },
    /// The budget ran out.
    #[error("a limit stopped the search for a puzzle")]
    Stopped(Limit),
}

/// The colours of each column, from the bottom up.
type Stacks = Vec<Vec<u8>>;

impl Generator {
    /// For puzzles of this many moves: 7 rows by 5 columns, four colours, matching swaps and no specials.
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

    /// On a board of another size.
    #[must_use]
    pub fn with_size(self, rows: usize, columns: usize) -> Self {
        Self { rows, columns, ..self }
    }

    /// With at most this many colours.
    #[must_use]
    pub fn with_colours(self, colours: usize) -> Self {
        Self { colours, ..self }
    }

    /// With other swaps.
    #[must_use]
    pub fn with_swaps(self, swaps: Swaps) -> Self {
        Self { swaps, ..self }
    }

    /// Whether matches make specials.
    #[must_use]
    pub fn with_specials(self, specials: bool) -> Self {
        Self { specials, ..self }
    }

    /// Whether only one list of moves may be shortest. The same moves in another order count as another.
    #[must_use]
    pub fn with_unique(self, is_unique: bool) -> Self {
        Self { is_unique, ..self }
    }

    /// Makes the puzzle of a seed. A later version may make another from it.
    ///
    /// # Errors
    /// If the settings are out of range, if a bounded number of attempts finds none, or if the budget runs out.
    pub fn generate(&self, seed: u64, budget: Budget<'_>) -> Result<Generated, GenerateError> {
        let is_side = |side| (1..=MAX_SIDE).contains(side);
        if self.moves == 0
            || !is_side(&self.rows)
            || !is_side(&self.columns)
            || !(1..=Colour::COUNT).contains(&self.colours)
        {
            return Err(GenerateError::Settings);
        }
        let (roll, tracker, mut longest) = (&mut Roll::new(seed), &mut BudgetTracker::new(budget), 0);
        for _ in 0..MAX_STARTS {
            let mut stacks = vec![Vec::new(); self.columns];
            for moves in 1..=self.moves {
                let Some((grown, solution)) =
                    self.grow(&stacks, moves, roll, tracker).map_err(GenerateError::Stopped)?
                else {
                    break;
                };
                if moves == self.moves {
                    return Ok(Generated { level: self.level(&grown, moves), solution });
                }
                (stacks, longest) = (grown, longest.max(moves));
            }
        }
        Err(GenerateError::NotFound { longest })
    }

    /// A board that takes `moves`, from one that takes one fewer.
    fn grow(
        &self,
        stacks: &Stacks,
        moves: u32,
        roll: &mut Roll,
        tracker: &mut BudgetTracker,
    ) -> Result<Option<(Stacks, Vec<Move>)>, Limit> {
        const WORK_PER_TRY: usize = 3_000;
        let (target, mut grades) = (self.game(stacks, moves).planes, 0..GRADES_PER_STEP);
        for _ in 0..TRIES_PER_STEP {
            tracker.spend(WORK_PER_TRY)?;
            let Some((grown, step)) = self.undo_move(stacks, moves, roll) else { continue };
            let drawn = self.game(&grown, moves);
            let Some(game) = crate::engine::Opening::new(drawn.clone())
                .start(0)
                .ok()
                .filter(|game| game.planes == drawn.planes)
            else {
                continue;
            };
            let mut next = game.clone();
            if next.play(step).is_err() || next.planes != target {
                continue;
            }
            if grades.next().is_none() {
                break;
            }

            let mut search = Search::new(&game, tracker).counting_wins(if self.is_unique { 2 } else { 1 });
            let solution = search.run();
            solution.limit().map_or(Ok(()), Err)?;
            if solution.min() == Some(moves as usize) && (!self.is_unique || search.wins == 1) {
                return Ok(Some((grown, solution.moves().to_vec())));
            }
        }
        Ok(None)
    }

    /// A board from which the move that is returned may lead to this one.
    fn undo_move(&self, stacks: &Stacks, moves: u32, roll: &mut Roll) -> Option<(Stacks, Move)> {
        let (mut stacks, is_sideways) = (stacks.clone(), self.swaps == Swaps::Sideways);
        // Each move gets about its share of the room that is left. A sideways one need clear nothing.
        let room = self.rows * self.columns - stacks.iter().map(Vec::len).sum::<usize>();
        let most_runs = (room / (3 * (self.moves - moves + 1) as usize)).clamp(2, 3);
        let fewest_runs = usize::from(!is_sideways);
        for _ in 0..fewest_runs + roll.below(most_runs + 1 - fewest_runs) {
            self.put_run_back(&mut stacks, roll)?;
        }
        let (column, is_vertical) = (roll.below(self.columns), !is_sideways && roll.below(2) == 0);
        let other = if is_vertical {
            column
        } else {
            (column + 2 * roll.below(2)).checked_sub(1).filter(|&other| other < self.columns)?
        };
        let height = roll.below(stacks[column].len() + usize::from(is_sideways));
        let other_height = height + usize::from(is_vertical);
        match (stacks[column].get(height).copied(), stacks[other].get(other_height).copied()) {
            (Some(tile), Some(other_tile)) => {
                (stacks[column][height], stacks[other][other_height]) = (other_tile, tile)
            }
            // The top tile of the other column stepped off this one, at some height, and fell.
            _ if is_sideways && stacks[other].len() <= height + 1 && stacks[column].len() < self.rows => {
                let tile = stacks[other].pop()?;
                stacks[column].insert(height, tile);
            }
            _ => return None,
        }
        let place = |column: usize, height: usize| Place::new((self.rows - 1 - height) as u8, column as u8);
        Some((stacks, Move::new(place(column, height), place(other, other_height))?))
    }

    fn put_run_back(&self, stacks: &mut Stacks, roll: &mut Roll) -> Option<()> {
        let (colour, length) =
            (roll.below(self.colours) as u8, if self.specials || roll.below(6) > 0 { 3 } else { 4 });
        let [across, up] = if roll.below(2) == 0 { [length, 1] } else { [1, length] };
        let first = roll.below((self.columns + 1).checked_sub(across)?);
        let stacks = stacks.get_mut(first..first + across)?;
        let height = roll.below(stacks.iter().map(Vec::len).min()? + 1);
        stacks.iter_mut().for_each(|stack| _ = stack.splice(height..height, std::iter::repeat_n(colour, up)));
        stacks.iter().all(|stack| stack.len() <= self.rows).then_some(())
    }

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
            ..Rules::of_puzzle(self.colours as u8, self.swaps)
        };
        Level { name: String::new(), board, rules }
    }

    fn game(&self, stacks: &Stacks, moves: u32) -> Game {
        let level = self.level(stacks, moves);
        Game::unopened(&level.board, level.rules, 0)
    }
}
