//! What plans alone say about a position: a lower bound, and nearly always moves that meet it.

use super::goal::Plans;
use super::graph::Graph;
use super::items::Items;
use super::needs::needs_by_count;
use super::plan::Plan;
use super::planner::Request;
use super::prices::Prices;
use super::pricing::{self, Guide};
use super::table::Table;
use crate::Limit;
use crate::budget_tracker::BudgetTracker;
use crate::chain::position::{Colour, Insertion, Position};

/// The ways that the planner keeps for a goal at first. Most goals have only one.
const FIRST_WIDTH: usize = 32;

/// What is known so far. It stays true if a limit stops the work.
pub struct Survey<'a> {
    pub position: &'a Position,
    /// The most moves asked about.
    pub max_moves: usize,
    /// No solution is shorter. It stops at one more than `max_moves`.
    pub lower: usize,
    /// The shortest solution found. It has been replayed.
    pub moves: Option<Vec<Insertion>>,
    /// Whether this is the position that the caller asked about, so that its bounds count as progress.
    pub is_reported: bool,
}

impl<'a> Survey<'a> {
    pub fn new(position: &'a Position, max_moves: usize) -> Self {
        Self { position, max_moves, lower: 0, moves: None, is_reported: false }
    }

    // Inlined, its large frame would be on the stack once for each move of the search.
    #[inline(never)]
    pub fn run(&mut self, tracker: &mut BudgetTracker) -> Result<(), Limit> {
        let needs = needs_by_count(self.position).zip(&self.position.hand);
        let needed =
            needs.map(|(needed, &held)| if needed > held.into() { self.max_moves + 1 } else { needed });
        self.raise(needed.sum::<usize>().max(usize::from(!self.position.board.is_empty())), tracker);
        if self.is_settled() {
            return Ok(());
        }
        let items = Items::new(self.position)?;
        let mut table = Table::new(&items, Prices::flat(self.position), tracker)?;
        let guide = pricing::find_prices(self, &mut table, tracker)?;
        if self.is_settled() { Ok(()) } else { self.plan(&table, &guide, tracker) }
    }

    /// Raises a target until some plan within it fits the hand.
    fn plan(&mut self, table: &Table, guide: &Guide, tracker: &mut BudgetTracker) -> Result<(), Limit> {
        // Most colours never run out, and each one that is tracked multiplies the planner's work. So any but
        // the plainly scarce are tracked only once a plan has overdrawn them.
        let is_scarce =
            |&colour: &Colour| table.prices.is_dear(colour) || self.position.hand[usize::from(colour)] <= 2;
        let mut tracked: Vec<Colour> = self.position.colours_in_hand().filter(is_scarce).collect();
        let (first, mut width, mut plans) = (self.lower, FIRST_WIDTH, Plans::All);
        let mut target = first;
        let mut graph = Graph::new(table, plans, table.prices.allowance(target), tracker)?;

        loop {
            let (position, max_moves) = (self.position, self.most_of_use());
            let found =
                Request { position, table, graph: &graph, tracked: &tracked, max_moves, width, guide }
                    .run(tracker)?;
            if found.is_complete && plans == Plans::All {
                let past_target = target.min(max_moves) + 1;
                self.raise(
                    found.plans.first().map_or(past_target, |plan| plan.total().min(past_target)),
                    tracker,
                );
            }
            found.plans.iter().for_each(|plan| self.offer(plan, table.items, tracker));
            if self.is_settled() {
                return Ok(());
            }

            let of_use = found.plans.iter().filter(|plan| plan.total() <= target.min(self.most_of_use()));
            match of_use.map(|plan| plan.overdrawn(position)).min_by_key(Vec::len) {
                Some(colours) if !colours.is_empty() => {
                    tracked.extend(colours);
                    continue;
                }
                // The hand can pay for it, yet its moves failed.
                Some(_) if plans == Plans::All => plans = Plans::Playable,
                Some(_) => {
                    debug_assert!(false, "a playable plan did not clear {position:?}");
                    return Ok(());
                }
                None if !found.is_complete => {
                    width *= 4;
                    continue;
                }
                None if target >= self.most_of_use() => return Ok(()),
                // Graphs grow fast with the target, so it pays to leap only after many steps.
                None => target = self.most_of_use().min(target + 1 + (target - first) / 4),
            }
            // The memory cap has room for one graph at a time.
            drop(graph);
            graph = Graph::new(table, plans, table.prices.allowance(target), tracker)?;
        }
    }

    /// The longest solution that would be news.
    pub fn most_of_use(&self) -> usize {
        self.moves.as_ref().map_or(self.max_moves, |moves| moves.len().saturating_sub(1))
    }

    pub fn is_settled(&self) -> bool {
        self.lower >= self.moves.as_ref().map_or(self.max_moves + 1, Vec::len)
    }

    pub fn raise(&mut self, lower: usize, tracker: &mut BudgetTracker) {
        self.lower = self.lower.max(lower.min(self.max_moves + 1));
        if self.is_reported {
            tracker.progress.lower = self.lower;
        }
    }

    /// Takes a plan's moves, if they are news and they clear the board.
    pub fn offer(&mut self, plan: &Plan, items: &Items, tracker: &mut BudgetTracker) {
        if plan.total() <= self.most_of_use() && plan.overdrawn(self.position).is_empty() {
            self.accept(plan.moves(items), tracker);
        }
    }

    /// The one way in for moves, so that none is returned without a replay.
    pub fn accept(&mut self, moves: Vec<Insertion>, tracker: &mut BudgetTracker) {
        if moves.len() <= self.most_of_use() && self.position.is_cleared_by(&moves) {
            if self.is_reported {
                tracker.progress.upper = Some(moves.len());
            }
            self.moves = Some(moves);
        }
    }
}
