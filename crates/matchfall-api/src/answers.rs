//! The solvers' answers.

use matchfall::chain::{self, Ball, Puzzle};
use matchfall::grid::{self, GridText, Outcome};
use matchfall::internal::SearchResult;
use matchfall::internal::ball_separator;
use matchfall::text::ReadError;
use matchfall_levels::{Game, Level, Move, StartError};
use matchfall_view::words::limit_name;
use serde::Serialize;

/// A settled grid with its counts. The JSON is built in place, because a grid may have millions of cells.
pub fn crush(text: &GridText, outcome: Outcome) -> String {
    let mut json = text.notation.write_json(&text.grid);
    json.insert_str(0, "{\"grid\":");
    json + &format!(",\"rounds\":{},\"crushed\":{}}}", outcome.rounds, outcome.crushed)
}

/// The message for an error in a grid that a binding wrote with one row per line. It names the row, because the
/// binding's caller passed a list and never saw that text.
pub fn describe_row_error(error: &ReadError) -> String {
    format!("row {}: {}", error.line() - 1, error.message())
}

/// A level could not start with some seed.
#[derive(Debug, thiserror::Error)]
#[error("with seed {seed}, {error}")]
pub struct SeedError {
    seed: u64,
    error: StartError,
}

/// Starts a game. An error names the seed, because another seed may work.
pub fn start_game(level: &Level, seed: u64) -> Result<Game, SeedError> {
    level.start(seed).map_err(|error| SeedError { seed, error })
}

/// The result of a search for the fewest moves.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Answer<Step> {
    /// The fewest moves, -1 if no moves win, or null if a limit stopped the search.
    pub min: Option<i64>,
    proven: bool,
    /// The best moves that were found.
    moves: Vec<Step>,
    /// If the answer is not proven: no win is shorter than this.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    lower: Option<usize>,
    /// If the answer is not proven: the length of `moves`, or null if no win was found.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    upper: Option<Option<usize>>,
    /// If the answer is not proven: the limit that stopped the search.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional, type = r#""time" | "memory""#))]
    limit: Option<&'static str>,
    /// For a Zuma board that had runs of three: the board after they popped, which the moves start from.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    start: Option<String>,
    /// For a level whose answer depends on the seed.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    seed: Option<u64>,
}

impl<Step> From<SearchResult<Step>> for Answer<Step> {
    fn from(result: SearchResult<Step>) -> Self {
        let proven = result.is_proven();
        let upper = result.upper();
        Self {
            min: proven.then(|| upper.map_or(-1, |moves| moves as i64)),
            proven,
            moves: result.best.unwrap_or_default(),
            lower: (!proven).then_some(result.lower),
            upper: (!proven).then_some(upper),
            limit: result.limit.map(limit_name),
            start: None,
            seed: None,
        }
    }
}

impl<Step> Answer<Step> {
    /// Names Ctrl-C as the cause if the search was stopped. Only the program does this, so the TypeScript type lacks
    /// this value.
    #[must_use]
    pub fn interrupted_if(self, was_interrupted: bool) -> Self {
        Self { limit: self.limit.map(|limit| if was_interrupted { "interrupt" } else { limit }), ..self }
    }
}

pub fn zuma<'a>(puzzle: &Puzzle, solution: &'a chain::Solution) -> Answer<Insertion<'a>> {
    let board =
        || Vec::from_iter(puzzle.board().iter().map(Ball::as_str)).join(ball_separator(puzzle.colours()));
    let start = (!puzzle.opening().is_empty()).then(board);
    let result = solution.search_result().map(|step| Insertion { ball: step.ball.as_str(), at: step.at });
    Answer { start, ..result.into() }
}

pub fn level(solution: &matchfall_levels::Solution, seed: Option<u64>) -> Answer<Move> {
    Answer { seed, ..solution.search_result().clone().into() }
}

/// A Zuma move.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Insertion<'a> {
    ball: &'a str,
    /// The index that the ball takes, on the board as it is before the move.
    at: usize,
}

/// A good move in a level.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hint {
    #[serde(rename = "move")]
    step: Move,
    /// A sentence that says how good the move is known to be.
    text: String,
}

impl From<matchfall_levels::Hint> for Hint {
    fn from(hint: matchfall_levels::Hint) -> Self {
        Self { step: hint.step, text: hint.to_string() }
    }
}

/// An example level.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Example {
    id: &'static str,
    summary: &'static str,
    /// The level file.
    pub(crate) text: &'static str,
}

/// The example levels, from easy to hard.
pub fn examples() -> Vec<Example> {
    describe_examples(matchfall_levels::examples())
}

/// The example levels with rules of their own.
pub fn rule_examples() -> Vec<Example> {
    describe_examples(matchfall_levels::rule_examples())
}

fn describe_examples(examples: &[matchfall_levels::Example]) -> Vec<Example> {
    examples
        .iter()
        .map(|example| Example { id: example.id, summary: example.summary(), text: example.text })
        .collect()
}

/// One round of a grid's cascade.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Round {
    /// The row and the column of each crushed tile.
    crushed: Vec<[usize; 2]>,
    /// Where each falling tile starts and ends. They all fall at once, after the crushed tiles are removed.
    falls: Vec<[[usize; 2]; 2]>,
}

impl From<grid::Round> for Round {
    fn from(round: grid::Round) -> Self {
        Self {
            crushed: round.crushed.iter().map(|tile| [tile.row, tile.column]).collect(),
            falls: round
                .falls
                .iter()
                .map(|fall| [[fall.from_row, fall.column], [fall.to_row, fall.column]])
                .collect(),
        }
    }
}
