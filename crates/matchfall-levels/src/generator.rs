//! Generates puzzles whose shortest solution is proven to have a given length.
//!
//! A puzzle grows backwards from the empty board. Each step undoes a move: it inserts matches, and then breaks them
//! with a swap. The engine checks that the move leads back to the old board, and the solver that the new board has no
//! shorter win. So an undo is only a guess, and any rules get a true puzzle or none.

use matchfall::internal::BudgetTracker;
use matchfall::{Budget, Limit};

use crate::engine::game::Game;
use crate::level::definition::Level;
use crate::model::board::Board;
use crate::model::colour::Colour;
use crate::model::goal::Goal;
use crate::model::layer::{BLANK, BOARD, POWER};
use crate::model::limits;
use crate::model::place::{Direction, MAX_SIDE, Move, Place};
use crate::model::settings::{Refill, Settings, Swaps};
use crate::rng::Stream;
use crate::rules::rule_set::RuleSet;
use crate::rules::tables::MatchRule;
use crate::rules::thing::{Slot, Thing};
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
        "a puzzle has 1 to {MAX_SIDE} rows and columns, 1 to {} colours (or {} with rules), and at least one move",
        Colour::COUNT,
        Colour::MAX_COUNT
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

/// A board without gaps: for each line along which pieces fall, their signs from the lowest up.
type Stacks = Vec<Vec<u8>>;

/// A generator's settings, with what its rules add to them.
struct Recipe<'a> {
    settings: Generator,
    rules: Option<&'a RuleSet>,
    matching: MatchRule,
    gravity: Direction,
    /// The number of stacks, and the most pieces in one.
    width: usize,
    depth: usize,
    /// The sign of a piece that never moves or breaks, from which a puzzle of slides gets an uneven floor.
    wall: Option<u8>,
}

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
        self.generate_any(None, seed, budget)
    }

    /// Like [`Generator::generate`], for a game with these rules. The kind of move comes from the rules, unless the
    /// generator has another than matching swaps.
    ///
    /// # Errors
    /// As for [`Generator::generate`].
    pub fn generate_with(
        &self,
        rules: &RuleSet,
        seed: u64,
        budget: Budget<'_>,
    ) -> Result<Generated, GenerateError> {
        let swaps = if self.swaps == Swaps::Matching { rules.tables().swaps } else { self.swaps };
        self.with_swaps(swaps).generate_any(Some(rules), seed, budget)
    }

    fn generate_any(
        &self,
        rules: Option<&RuleSet>,
        seed: u64,
        budget: Budget<'_>,
    ) -> Result<Generated, GenerateError> {
        let colours = if rules.is_some() { limits::EXTENDED_COLOURS } else { limits::COLOURS };
        if self.moves == 0
            || !limits::is_valid_size(self.rows, self.columns)
            || !colours.contains(&(self.colours as u64))
        {
            return Err(GenerateError::Settings);
        }
        let classic = (!matches!(self.swaps, Swaps::Matching | Swaps::Sideways)).then(RuleSet::classic);
        Recipe::new(*self, rules.or(classic.as_ref())).generate(seed, budget)
    }
}

impl<'a> Recipe<'a> {
    fn new(settings: Generator, rules: Option<&'a RuleSet>) -> Self {
        let tables = rules.map(RuleSet::tables);
        let gravity = tables.and_then(|rules| rules.gravity.direction).unwrap_or(Direction::Down);
        let is_vertical = matches!(gravity, Direction::Down | Direction::Up);
        let [width, depth] =
            if is_vertical { [settings.columns, settings.rows] } else { [settings.rows, settings.columns] };
        let is_wall = |thing: &&Thing| {
            let is_inert = !(thing.is_removable() || thing.falls || thing.swaps) && thing.triggers.is_empty();
            thing.slot == Slot::Piece && thing.blocks && !thing.is_large() && is_inert
        };
        let wall = tables.and_then(|rules| rules.things.iter().find(is_wall)).map(|wall| wall.sign(1));
        let matching = tables.map_or(MatchRule::CLASSIC, |rules| rules.matching);
        Self {
            settings,
            rules,
            matching,
            gravity,
            width,
            depth,
            wall: wall.filter(|_| settings.swaps == Swaps::Slide),
        }
    }

    fn generate(&self, seed: u64, budget: Budget<'_>) -> Result<Generated, GenerateError> {
        let stream = &mut Stream::new(seed);
        let tracker = &mut BudgetTracker::new(budget);
        let mut longest = 0;
        for _ in 0..MAX_STARTS {
            let mut floor =
                || self.wall.map(|wall| vec![wall; stream.below(self.depth.div_ceil(2))]).unwrap_or_default();
            let mut stacks = Vec::from_iter((0..self.width).map(|_| floor()));
            for moves in 1..=self.settings.moves {
                let Some((grown, solution)) =
                    self.grow(&stacks, moves, stream, tracker).map_err(GenerateError::Stopped)?
                else {
                    break;
                };
                if moves == self.settings.moves {
                    return Ok(Generated {
                        level: self.level(&grown, moves).with_simplest_rules(),
                        solution,
                    });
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
        let target = self.level(stacks, moves).board;
        let has_board = |game: &Game, board: &Board| {
            game.board().signs(BOARD) == board.signs(BOARD) && game.board().is_blank(POWER)
        };
        let mut solves = 0;
        for _ in 0..MAX_TRIES_PER_STEP {
            tracker.spend(WORK_PER_TRY)?;
            let Some((grown, step)) = self.undo_move(stacks, moves, stream) else { continue };
            let drawn = self.level(&grown, moves);
            // The new board must be stable, and the move must lead back to the old board.
            let Some(game) = drawn.start(0).ok().filter(|game| has_board(game, &drawn.board)) else {
                continue;
            };
            let mut next = game.clone();
            if next.play(step).is_err() || !has_board(&next, &target) {
                continue;
            }
            if solves == MAX_SOLVES_PER_STEP {
                break;
            }
            solves += 1;

            let mut search =
                Search::new(&game, tracker).counting_wins(if self.settings.is_unique { 2 } else { 1 });
            let solution = search.run();
            if let Some(limit) = solution.limit() {
                return Err(limit);
            }
            if solution.min() == Some(moves as usize) && (!self.settings.is_unique || search.wins == 1) {
                return Ok(Some((grown, solution.moves().to_vec())));
            }
        }
        Ok(None)
    }

    /// Returns a random earlier board, and a move that may lead from it to `stacks`. The caller must check that the
    /// move does so.
    fn undo_move(&self, stacks: &Stacks, moves: u32, stream: &mut Stream) -> Option<(Stacks, Move)> {
        let mut stacks = stacks.clone();
        let swaps = self.settings.swaps;
        if swaps == Swaps::Tap {
            let [stack, height] = self.insert_match(&mut stacks, stream)?;
            return Some((stacks, Move::tap(self.place(stack, height))));
        }
        let is_sideways = swaps != Swaps::Matching;
        // Each remaining move gets about an equal share of the empty cells. A sideways move may clear nothing.
        let empty_cells = self.width * self.depth - stacks.iter().map(Vec::len).sum::<usize>();
        let max_runs = (empty_cells / (3 * (self.settings.moves - moves + 1) as usize)).clamp(2, 3);
        let min_runs = usize::from(!is_sideways);
        for _ in 0..min_runs + stream.below(max_runs + 1 - min_runs) {
            self.insert_match(&mut stacks, stream)?;
        }
        let stack = stream.below(self.width);
        // A sideways move goes along the stacks only if they are rows.
        let is_along = if is_sideways { self.gravity.offset()[0] == 0 } else { stream.below(2) == 0 };
        let other = if is_along {
            stack
        } else {
            (stack + 2 * stream.below(2)).checked_sub(1).filter(|&other| other < self.width)?
        };
        let height = stream.below(stacks[stack].len() + usize::from(is_sideways));
        let other_height = height + usize::from(is_along);
        match (stacks[stack].get(height).copied(), stacks[other].get(other_height).copied()) {
            (Some(tile), Some(other_tile)) if swaps != Swaps::Slide => {
                stacks[stack][height] = other_tile;
                stacks[other][other_height] = tile;
            }
            // Undo a move in which a tile left this stack at `height` and fell onto the other stack.
            _ if is_sideways
                && !is_along
                && stacks[other].len() <= height + 1
                && stacks[stack].len() < self.depth =>
            {
                let tile = stacks[other].pop()?;
                stacks[stack].insert(height, tile);
            }
            _ => return None,
        }
        Some((stacks, Move::new(self.place(stack, height), self.place(other, other_height))?))
    }

    /// Inserts a random line or square of one colour, and lifts the pieces above it. Returns the stack and the height
    /// of its first tile, or `None` if it does not fit.
    fn insert_match(&self, stacks: &mut Stacks, stream: &mut Stream) -> Option<[usize; 2]> {
        let letter = Colour(stream.below(self.settings.colours) as u8).letter() as u8;
        let fewest = self.matching.fewest_tiles(self.settings.swaps);
        let length = if self.settings.specials || stream.below(6) > 0 { fewest } else { fewest + 1 };
        let [width, height] = match stream.below(2) {
            _ if self.matching.square && self.settings.swaps != Swaps::Tap && stream.below(3) == 0 => [2, 2],
            0 => [length, 1],
            _ => [1, length],
        };
        let first = stream.below((self.width + 1).checked_sub(width)?);
        let stacks = stacks.get_mut(first..first + width)?;
        let floor =
            stacks.iter().map(|stack| stack.iter().filter(|&&sign| Some(sign) == self.wall).count()).max()?;
        let lowest =
            floor + stream.below((stacks.iter().map(Vec::len).min()? + 1).checked_sub(floor + 1)? + 1);
        for stack in stacks.iter_mut() {
            stack.splice(lowest..lowest, std::iter::repeat_n(letter, height));
        }
        stacks.iter().all(|stack| stack.len() <= self.depth).then_some([first, lowest])
    }

    fn place(&self, stack: usize, height: usize) -> Place {
        let [stack, near, far] = [stack, height, self.depth - 1 - height].map(|index| index as u8);
        match self.gravity {
            Direction::Down => Place::new(far, stack),
            Direction::Up => Place::new(near, stack),
            Direction::Left => Place::new(stack, near),
            Direction::Right => Place::new(stack, far),
        }
    }

    /// The puzzle with these pieces. It is valid, because the size and the number of colours have been checked. This
    /// runs for every try, so it does not use the builder, which would repeat the checks.
    fn level(&self, stacks: &Stacks, moves: u32) -> Level {
        let Generator { rows, columns, colours, swaps, specials, .. } = self.settings;
        let mut board = Board::new(rows as u8, columns as u8);
        for (stack, signs) in stacks.iter().enumerate() {
            for height in 0..self.depth {
                board.set_byte(BOARD, self.place(stack, height), signs.get(height).copied().unwrap_or(BLANK));
            }
        }
        let (moves, goals) = (Some(moves), vec![(Goal::Clear, 1)]);
        let settings =
            Settings { moves, goals, specials, swaps, refill: Refill::None, ..Settings::new(colours as u8) };
        Level::unchecked(board, settings, self.rules.cloned())
    }
}
