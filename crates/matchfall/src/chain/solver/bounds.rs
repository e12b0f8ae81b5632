//! The lower bound and the best solution that the solver has found for one position.

use super::items::Items;
use super::move_builder::moves_for_plan;
use super::plan::Plan;
use crate::budget_tracker::BudgetTracker;
use crate::chain::position::{Insertion, Position};

/// What is known about the fewest moves that clear a position. The bounds are valid at all times, so they can be
/// returned when a limit is reached.
pub struct Bounds<'a> {
    pub position: &'a Position,
    /// The caller has no use for a solution with more moves than this.
    pub max_moves: usize,
    /// No solution is shorter than this. The highest value is `max_moves + 1`.
    pub lower: usize,
    /// The shortest solution found. It has been checked by replaying it.
    pub best_moves: Option<Vec<Insertion>>,
    /// Whether the bounds are reported to the budget's watcher. This is true only for the starting position.
    pub reports_progress: bool,
}

impl<'a> Bounds<'a> {
    pub fn new(position: &'a Position, max_moves: usize) -> Self {
        Self { position, max_moves, lower: 0, best_moves: None, reports_progress: false }
    }

    /// The most moves that a solution can have and still improve on what is known.
    pub fn max_useful_moves(&self) -> usize {
        self.best_moves.as_ref().map_or(self.max_moves, |moves| moves.len().saturating_sub(1))
    }

    /// Whether the best solution is proven shortest, or it is proven that no solution fits in `max_moves`.
    pub fn is_proven(&self) -> bool {
        self.lower >= self.best_moves.as_ref().map_or(self.max_moves + 1, Vec::len)
    }

    /// Records that no solution has fewer than `lower` moves.
    pub fn raise_lower(&mut self, lower: usize, tracker: &mut BudgetTracker) {
        self.lower = self.lower.max(lower.min(self.max_moves + 1));
        if self.reports_progress {
            tracker.progress.lower = self.lower;
        }
    }

    /// Keeps the moves of `plan` if they improve on the best solution and clear the board.
    pub fn offer_plan(&mut self, plan: &Plan, items: &Items, tracker: &mut BudgetTracker) {
        if plan.move_count() <= self.max_useful_moves() && plan.overspent_colours(self.position).is_empty() {
            self.offer_moves(moves_for_plan(plan, items), tracker);
        }
    }

    /// Keeps `moves` if they improve on the best solution and clear the board. Every solution passes through this
    /// function, so the solver never returns moves that it has not replayed.
    pub fn offer_moves(&mut self, moves: Vec<Insertion>, tracker: &mut BudgetTracker) {
        if moves.len() <= self.max_useful_moves() && self.position.is_cleared_by(&moves) {
            if self.reports_progress {
                tracker.progress.upper = Some(moves.len());
            }
            self.best_moves = Some(moves);
        }
    }
}
