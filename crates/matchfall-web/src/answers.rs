//! The solvers' answers in JSON, which are the same from the program and from every binding.

use matchfall::Limit;
use matchfall::chain::{self, Ball, Puzzle};
use matchfall::grid::{GridText, Outcome};
use matchfall::text::ReadError;
use matchfall_levels::Move;
use serde::Serialize;

/// The grid's text is extended in place, since it may be very large.
pub fn crush(text: &GridText, outcome: Outcome) -> String {
    let mut json = text.notation.write_json(&text.grid);
    json.insert_str(0, "{\"grid\":");
    json + &format!(",\"rounds\":{},\"crushed\":{}}}", outcome.rounds, outcome.crushed)
}

/// An error in a list of rows that a binding wrote a row to a line. Its caller never saw that text.
pub fn at_row(error: &ReadError) -> String {
    format!("row {}: {}", error.line() - 1, error.message())
}

/// What a search found.
#[derive(Serialize)]
pub struct Answer<Move> {
    /// As the judge has it: -1 if nothing wins. It is `None` unless it is proven.
    pub min: Option<i64>,
    proven: bool,
    moves: Vec<Move>,
    #[serde(flatten)]
    stop: Option<Stop>,
    /// The chain that the moves start from, where it is not the one given.
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<String>,
    /// A level's, where the answer depends on it.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
}

#[derive(Serialize)]
struct Stop {
    lower: usize,
    upper: Option<usize>,
    limit: &'static str,
}

#[derive(Serialize)]
pub struct Insertion<'a> {
    ball: &'a str,
    at: usize,
}

impl<Move> Answer<Move> {
    fn new(moves: Vec<Move>, lower: usize, upper: Option<usize>, limit: Option<Limit>) -> Self {
        let min = limit.is_none().then(|| upper.map_or(-1, |min| min as i64));
        let stop = limit.map(|limit| Stop { lower, upper, limit: limit_name(limit) });
        Self { min, proven: stop.is_none(), moves, stop, start: None, seed: None }
    }
}

pub fn zuma<'a>(puzzle: &Puzzle, solution: &'a chain::Solution) -> Answer<Insertion<'a>> {
    let moves =
        solution.moves().iter().map(|step| Insertion { ball: step.ball.as_str(), at: step.at }).collect();
    let start = (!puzzle.opening().is_empty()).then(|| puzzle.board().iter().map(Ball::as_str).collect());
    Answer { start, ..Answer::new(moves, solution.lower(), solution.upper(), solution.limit()) }
}

pub fn level(solution: &matchfall_levels::Solution, seed: Option<u64>) -> Answer<Move> {
    Answer {
        seed,
        ..Answer::new(solution.moves().into(), solution.lower(), solution.upper(), solution.limit())
    }
}

pub fn limit_name(limit: Limit) -> &'static str {
    if limit == Limit::Memory { "memory" } else { "time" }
}
