//! Reads the Zuma case files, for the tests and the benchmark.

use matchfall::chain::{Puzzle, Solution};

pub struct ZumaCase {
    pub board: String,
    pub hand: String,
    /// The expected fewest moves. It is -1 for an impossible board, and `None` if no other solver has given the
    /// answer.
    pub min: Option<i64>,
}

/// Parses a case file, which has one JSON object per line.
pub fn parse_zuma_cases(lines: &str) -> Vec<ZumaCase> {
    let parse_line = |line| {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let text = |key: &str| case[key].as_str().unwrap().to_owned();
        ZumaCase { board: text("board"), hand: text("hand"), min: case["min"].as_i64() }
    };
    lines.lines().map(parse_line).collect()
}

impl ZumaCase {
    pub fn puzzle(&self) -> Puzzle {
        Puzzle::new(&self.board, &self.hand).unwrap()
    }

    /// Checks that `solution` is proven and has the expected length. Then replays its moves with a separate
    /// implementation of the rules.
    pub fn check(&self, solution: &Solution) {
        let name = format!("{} {}", self.board, self.hand);
        assert!(solution.is_proven(), "{name}");
        if let Some(min) = self.min {
            assert_eq!(solution.min().map_or(-1, |min| min as i64), min, "{name}");
        }
        let mut board = pop_all_runs(self.board.clone());
        let mut hand = self.hand.clone();
        for step in solution.moves() {
            hand.remove(hand.find(step.ball.as_str()).expect("the hand holds the ball"));
            board.insert_str(step.at, step.ball.as_str());
            board = pop_all_runs(board);
        }
        assert_eq!(board.is_empty(), !solution.is_impossible(), "{name}");
    }
}

fn pop_all_runs(mut board: String) -> String {
    while let Some(start) =
        board.as_bytes().windows(3).position(|three| three[0] == three[1] && three[1] == three[2])
    {
        let colour = char::from(board.as_bytes()[start]);
        board = format!("{}{}", &board[..start], board[start..].trim_start_matches(colour));
    }
    board
}
