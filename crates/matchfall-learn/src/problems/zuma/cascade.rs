//! `collapse`, which both listings have, told step by step.

use super::chain::{Chain, board_panel, named, runs, without};
use crate::Listing;
use crate::trace::{Cut, Draft, Kind, Panel, Recorder, Role, Span};

/// An algorithm that `collapse` can tell its steps through.
pub trait Narrator {
    const LISTING: Listing;

    fn recorder(&mut self) -> &mut Recorder;

    /// Records a step of `collapse`, with the algorithm's own panels beside the board.
    fn show_collapse(&mut self, draft: Draft, board: Panel) -> Result<(), Cut>;
}

/// The first step of a trace, which stands just before its first `collapse`.
pub fn opening(chain: &Chain) -> Draft {
    let (board, hand) = (named(&chain.board), named(&chain.hand));
    let runs = if chain.puzzle.opening().is_empty() {
        ""
    } else {
        " Runs of three or more go before the first move, the leftmost first."
    };
    let explanation = format!("The board is {board} and the hand is {hand}.{runs}{}", chain.stand_ins());
    Draft::new(Kind::Setup, "Set out the board and the hand", explanation)
}

pub const SORTING: &str =
    "The order of a hand does not matter, so it is sorted next. That makes equal hands compare equal.";

fn first_to_go(board: &[char]) -> Option<std::ops::Range<usize>> {
    runs(board).find(|run| run.len() >= 3)
}

/// What `collapse` leaves, with no steps.
pub fn collapsed(mut board: Vec<char>) -> Vec<char> {
    while let Some(run) = first_to_go(&board) {
        board.drain(run);
    }
    board
}

/// Shows each run that goes. The caller's next step shows the board that is left.
pub fn collapse<N: Narrator>(narrator: &mut N, mut board: Vec<char>) -> Result<Vec<char>, Cut> {
    let mut seam = None;
    loop {
        narrator.recorder().ran(&[const { N::LISTING.line("while run :=") }]);
        narrator.recorder().work(board.len())?;
        let Some(run) = first_to_go(&board) else {
            narrator.recorder().ran(&[const { N::LISTING.line("return board") }]);
            return Ok(board);
        };
        let (balls, length) = (named(&board[run.clone()]), run.len());
        let draft = if seam.is_some_and(|seam| run.start < seam) {
            let explanation =
                format!("The two sides close up into {}, and make a run of {length}.", named(&board));
            Draft::new(Kind::Compare, format!("Cascade: {balls} goes"), explanation)
                .insight("A cascade costs no ball, and it cannot be declined.")
        } else {
            let explanation = format!("{} has a run of {length} at index {}.", named(&board), run.start);
            Draft::new(Kind::Compare, format!("{balls} goes"), explanation)
        };
        narrator.show_collapse(draft, board_panel(&board, [Span::over(Role::Going, run.clone())]))?;
        narrator.recorder().ran(&[const { N::LISTING.line("board = board[") }]);
        seam = Some(run.start);
        board = without(&board, run);
    }
}
