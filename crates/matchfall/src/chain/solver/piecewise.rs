//! A quick solution with no claim to be the shortest, to offer when a limit stops the solver before it has one.

use super::MAX_WORTH;
use super::survey::Survey;
use crate::Budget;
use crate::budget_tracker::BudgetTracker;
use crate::chain::position::{Insertion, Position};

/// A piece this long takes well under a millisecond and a megabyte, unless it has many colours.
const PIECE: usize = 128;

/// The budget for all the pieces, since the caller's is spent. The work is about 50 ms.
const WORK: usize = 50 << 20;
const MEMORY: usize = 8 << 20;

/// Clears the board a piece at a time, from the left. A plan's rightmost group goes last, so the rest of the
/// board changes nothing.
pub fn moves(position: &Position) -> Option<Vec<Insertion>> {
    let tracker = &mut BudgetTracker::new(Budget::default().with_memory(MEMORY)).with_work(WORK);
    let (mut rest, mut hand, mut moves) = (&position.board[..], position.hand.clone(), Vec::new());
    while !rest.is_empty() {
        let splits_pair = rest.get(PIECE).is_some_and(|&next| next == rest[PIECE - 1]);
        let (board, beyond) = rest.split_at(rest.len().min(PIECE + usize::from(splits_pair)));
        let mut piece = Position { board: board.to_vec(), hand };
        let mut survey = Survey::new(&piece, piece.hand_size().min(MAX_WORTH));
        // Moves that it found before a limit will do.
        _ = survey.run(tracker);
        let found = survey.moves?;
        found.iter().for_each(|&insertion| piece.play(insertion, |_| ()));
        moves.extend(found);
        (rest, hand) = (beyond, piece.hand);
    }
    Some(moves)
}
