//! Finds a solution quickly, which need not be the shortest. It is used when a limit is reached before the solver
//! has found any solution.

use super::bounds::Bounds;
use super::cost::MAX_ALLOWANCE;
use super::plan_stages::tighten_bounds;
use crate::budget::Budget;
use crate::budget_tracker::BudgetTracker;
use crate::chain::position::{Insertion, Position};

/// The board is cut into *pieces* of about this many balls. Solving one piece takes much less than a millisecond
/// and a megabyte, unless it has many colours.
const PIECE_LENGTH: usize = 128;

/// The pieces share a budget of their own, because the caller's budget is used up. This much work takes about 50
/// ms.
const MAX_WORK: usize = 50 << 20;
const MAX_MEMORY: usize = 8 << 20;

/// Clears the board one piece at a time, from the left. The rightmost group of a plan pops last, so the balls after
/// a piece do not affect its moves.
pub fn find(position: &Position) -> Option<Vec<Insertion>> {
    let tracker = &mut BudgetTracker::new(Budget::default().with_memory(MAX_MEMORY)).with_work(MAX_WORK);
    let mut rest = &position.board[..];
    let mut hand = position.hand.clone();
    let mut moves = Vec::new();
    while !rest.is_empty() {
        let splits_pair = rest.get(PIECE_LENGTH).is_some_and(|&next| next == rest[PIECE_LENGTH - 1]);
        let (board, after_piece) = rest.split_at(rest.len().min(PIECE_LENGTH + usize::from(splits_pair)));
        let mut piece = Position { board: board.to_vec(), hand };
        let mut bounds = Bounds::new(&piece, piece.hand_size().min(MAX_ALLOWANCE));
        // A limit is not an error here, because any moves found before the limit are good enough.
        _ = tighten_bounds(&mut bounds, tracker);
        let piece_moves = bounds.best_moves?;
        for &insertion in &piece_moves {
            piece.play(insertion, |_| ());
        }
        moves.extend(piece_moves);
        rest = after_piece;
        hand = piece.hand;
    }
    Some(moves)
}
