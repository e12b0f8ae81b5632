//! A depth-first search over every move, for the rare position whose cheapest plan cannot be played.

use rustc_hash::FxHashMap;

use super::bounds::Bounds;
use super::plan_stages::tighten_bounds;
use crate::budget::Limit;
use crate::budget_tracker::BudgetTracker;
use crate::chain::position::{Insertion, Position};

#[derive(Default)]
pub struct MoveSearch {
    /// A lower bound on the moves for each position that the search has failed to clear.
    lower_bounds: FxHashMap<Position, usize>,
}

impl MoveSearch {
    /// Tries every first move, and returns the first solution found that has at most `max_moves` moves.
    pub fn try_every_move(
        &mut self,
        position: &Position,
        max_moves: usize,
        tracker: &mut BudgetTracker,
    ) -> Result<Option<Vec<Insertion>>, Limit> {
        for at in 0..=position.board.len() {
            for colour in position.colours_in_hand() {
                // Inserting a ball just after a ball of its own colour gives the same board as inserting it just
                // before.
                if position.board[..at].last() == Some(&colour) {
                    continue;
                }
                let first_move = Insertion { colour, at };
                if let Some(mut moves) =
                    self.solve_within(position.after(first_move), max_moves - 1, tracker)?
                {
                    moves.insert(0, first_move);
                    return Ok(Some(moves));
                }
            }
        }
        Ok(None)
    }

    /// Finds a solution of at most `max_moves` moves. Uses plans first, and tries every move only if they cannot
    /// decide.
    fn solve_within(
        &mut self,
        position: Position,
        max_moves: usize,
        tracker: &mut BudgetTracker,
    ) -> Result<Option<Vec<Insertion>>, Limit> {
        const WORK_PER_POSITION: usize = 500;
        tracker.spend(WORK_PER_POSITION)?;
        if self.lower_bounds.get(&position).is_some_and(|&lower| lower > max_moves) {
            return Ok(None);
        }
        let mut bounds = Bounds::new(&position, max_moves);
        tighten_bounds(&mut bounds, tracker)?;
        let moves = match bounds.best_moves {
            None if bounds.lower <= max_moves && max_moves > 0 => {
                self.try_every_move(&position, max_moves, tracker)?
            }
            moves => moves,
        };
        if moves.is_none() {
            // The factor 4 allows for the map's spare capacity. The other terms are the board and the 16-bit counts
            // of the hand.
            let bytes =
                4 * size_of::<(Position, usize)>() + position.board.capacity() + 2 * position.hand.len();
            if self.lower_bounds.insert(position, max_moves + 1).is_none() {
                tracker.reserve(bytes)?;
            }
        }
        Ok(moves)
    }
}
