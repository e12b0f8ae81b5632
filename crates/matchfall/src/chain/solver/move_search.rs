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

/// A position on the path from the start to the position that is being searched.
struct Node {
    position: Position,
    /// The move that is being tried, or `None` before the first.
    current_move: Option<Insertion>,
}

/// What is known about a position before its moves are tried.
enum Assessment {
    Solved(Vec<Insertion>),
    Unsolvable,
    Undecided,
}

impl MoveSearch {
    /// Tries every first move, and returns the first solution found that has at most `max_moves` moves. A solution can
    /// have thousands of moves, so this uses no recursion.
    pub fn try_every_move(
        &mut self,
        position: &Position,
        max_moves: usize,
        tracker: &mut BudgetTracker,
    ) -> Result<Option<Vec<Insertion>>, Limit> {
        let mut path = vec![Node { position: position.clone(), current_move: None }];
        while let Some(mut node) = path.pop() {
            let moves_left = max_moves - path.len();
            let Some(insertion) = node.advance() else {
                if !path.is_empty() {
                    self.record_failure(node.position, moves_left, tracker)?;
                }
                continue;
            };
            let position = node.position.after(insertion);
            path.push(node);
            match self.assess(&position, moves_left - 1, tracker)? {
                Assessment::Solved(last_moves) => {
                    return Ok(Some(
                        path.iter().filter_map(|node| node.current_move).chain(last_moves).collect(),
                    ));
                }
                Assessment::Unsolvable => self.record_failure(position, moves_left - 1, tracker)?,
                Assessment::Undecided => path.push(Node { position, current_move: None }),
            }
        }
        Ok(None)
    }

    /// Uses earlier failures and plans to decide whether a position has a solution of at most `max_moves` moves.
    fn assess(
        &self,
        position: &Position,
        max_moves: usize,
        tracker: &mut BudgetTracker,
    ) -> Result<Assessment, Limit> {
        const WORK_PER_POSITION: usize = 500;
        tracker.spend(WORK_PER_POSITION)?;
        if self.lower_bounds.get(position).is_some_and(|&lower| lower > max_moves) {
            return Ok(Assessment::Unsolvable);
        }
        let mut bounds = Bounds::new(position, max_moves);
        tighten_bounds(&mut bounds, tracker)?;
        Ok(match bounds.best_moves {
            Some(moves) => Assessment::Solved(moves),
            None if bounds.lower <= max_moves && max_moves > 0 => Assessment::Undecided,
            None => Assessment::Unsolvable,
        })
    }

    /// Remembers that a position has no solution of at most `max_moves` moves.
    fn record_failure(
        &mut self,
        position: Position,
        max_moves: usize,
        tracker: &mut BudgetTracker,
    ) -> Result<(), Limit> {
        // The factor 4 allows for the map's spare capacity. The other terms are the board and the 16-bit counts of the
        // hand.
        let bytes = 4 * size_of::<(Position, usize)>() + position.board.capacity() + 2 * position.hand.len();
        let lower = self.lower_bounds.entry(position).or_insert(0);
        let is_new = *lower == 0;
        *lower = (*lower).max(max_moves + 1);
        if is_new { tracker.reserve(bytes) } else { Ok(()) }
    }
}

impl Node {
    /// Goes on to the next move, in order of place and then of colour, and returns it.
    fn advance(&mut self) -> Option<Insertion> {
        let position = &self.position;
        let previous = self.current_move.map(|Insertion { colour, at }| (at, colour));
        let places = previous.map_or(0, |(at, _)| at)..=position.board.len();
        let mut moves = places.flat_map(|at| position.colours_in_hand().map(move |colour| (at, colour)));
        // Inserting a ball just after a ball of its own colour gives the same board as inserting it just before.
        let next = moves.find(|&(at, colour)| {
            Some((at, colour)) > previous && position.board[..at].last() != Some(&colour)
        });
        self.current_move = next.map(|(at, colour)| Insertion { colour, at });
        self.current_move
    }
}
