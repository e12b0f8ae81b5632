//! Reads the Zuma case files, for the tests and the benchmark.

use matchfall::chain::{Puzzle, Solution};

pub struct Zuma {
    pub board: String,
    pub hand: String,
    /// -1 for an impossible board, and `None` where the answer is not known from another solver.
    pub min: Option<i64>,
}

pub fn zuma(lines: &str) -> Vec<Zuma> {
    let read = |line| {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let text = |key: &str| case[key].as_str().unwrap().to_owned();
        Zuma { board: text("board"), hand: text("hand"), min: case["min"].as_i64() }
    };
    lines.lines().map(read).collect()
}

impl Zuma {
    pub fn puzzle(&self) -> Puzzle {
        Puzzle::new(&self.board, &self.hand).unwrap()
    }

    /// Checks a proven answer, and replays its moves under rules that are written out again here.
    pub fn check(&self, solution: &Solution) {
        let name = format!("{} {}", self.board, self.hand);
        assert!(solution.is_proven(), "{name}");
        if let Some(min) = self.min {
            assert_eq!(solution.min().map_or(-1, |min| min as i64), min, "{name}");
        }
        let (mut board, mut hand) = (without_runs(self.board.clone()), self.hand.clone());
        for step in solution.moves() {
            hand.remove(hand.find(step.ball.as_str()).expect("the hand holds the ball"));
            board.insert_str(step.at, step.ball.as_str());
            board = without_runs(board);
        }
        assert_eq!(board.is_empty(), !solution.is_impossible(), "{name}");
    }
}

fn without_runs(mut board: String) -> String {
    while let Some(start) =
        board.as_bytes().windows(3).position(|three| three[0] == three[1] && three[1] == three[2])
    {
        let colour = char::from(board.as_bytes()[start]);
        board = format!("{}{}", &board[..start], board[start..].trim_start_matches(colour));
    }
    board
}
