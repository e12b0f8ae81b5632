//! The search over every move, for the rare position whose cheapest plan cannot be played as it stands.

use rustc_hash::FxHashMap;

use super::survey::Survey;
use crate::Limit;
use crate::budget_tracker::BudgetTracker;
use crate::chain::position::{Insertion, Position};

#[derive(Default)]
pub struct Search {
    /// For each position that has failed, the fewest moves that might still clear it.
    lower: FxHashMap<Position, usize>,
}

impl Search {
    /// Tries every first move toward a solution of at most `max_moves`.
    pub fn branch(
        &mut self,
        position: &Position,
        max_moves: usize,
        tracker: &mut BudgetTracker,
    ) -> Result<Option<Vec<Insertion>>, Limit> {
        for at in 0..=position.board.len() {
            for colour in position.colours_in_hand() {
                // Just after a ball of its own colour, a ball does what it does just before it.
                if position.board[..at].last() == Some(&colour) {
                    continue;
                }
                let first = Insertion { colour, at };
                if let Some(mut moves) = self.clear(position.after(first), max_moves - 1, tracker)? {
                    moves.insert(0, first);
                    return Ok(Some(moves));
                }
            }
        }
        Ok(None)
    }

    fn clear(
        &mut self,
        position: Position,
        max_moves: usize,
        tracker: &mut BudgetTracker,
    ) -> Result<Option<Vec<Insertion>>, Limit> {
        const WORK_PER_POSITION: usize = 500;
        tracker.spend(WORK_PER_POSITION)?;
        if self.lower.get(&position).is_some_and(|&lower| lower > max_moves) {
            return Ok(None);
        }
        let mut survey = Survey::new(&position, max_moves);
        survey.run(tracker)?;
        let moves = match survey.moves {
            None if survey.lower <= max_moves && max_moves > 0 => {
                self.branch(&position, max_moves, tracker)?
            }
            moves => moves,
        };
        if moves.is_none() {
            // The entry, its share of the map's spare room, and the two allocations.
            let bytes =
                4 * size_of::<(Position, usize)>() + position.board.capacity() + 2 * position.hand.len();
            if self.lower.insert(position, max_moves + 1).is_none() {
                tracker.reserve(bytes)?;
            }
        }
        Ok(moves)
    }
}
