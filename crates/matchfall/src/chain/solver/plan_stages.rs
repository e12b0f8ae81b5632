//! Runs the stages of the solver that work on plans: the table, the price search and the planner. They give a
//! lower bound, and nearly always a solution of the same length.

use super::bounds::Bounds;
use super::graph::Graph;
use super::items::Items;
use super::min_hand::min_balls_by_count;
use super::plan::WeightedPlan;
use super::planner::PlanQuery;
use super::price_search::find_best_prices;
use super::prices::Prices;
use super::subproblem::PlanFilter;
use super::table::CostTable;
use crate::budget::Limit;
use crate::budget_tracker::BudgetTracker;
use crate::chain::position::ColourIndex;

/// How many partial plans the planner keeps per subproblem on its first attempt. Most subproblems have only one.
const INITIAL_BEAM_WIDTH: usize = 32;

/// Improves `bounds` as far as plans can.
pub fn tighten_bounds(bounds: &mut Bounds, tracker: &mut BudgetTracker) -> Result<(), Limit> {
    let position = bounds.position;
    // If the hand has too few balls of some colour, the bound is above `max_moves`, which means no solution.
    let counted_moves: usize = min_balls_by_count(position)
        .zip(&position.hand)
        .map(|(needed, &held)| if needed > held.into() { bounds.max_moves + 1 } else { needed })
        .sum();
    bounds.raise_lower(counted_moves.max(usize::from(!position.board.is_empty())), tracker);
    if bounds.is_proven() {
        return Ok(());
    }
    let items = Items::new(position)?;
    let mut table = CostTable::new(&items, Prices::uniform(position), tracker)?;
    let guide = find_best_prices(bounds, &mut table, tracker)?;
    if bounds.is_proven() { Ok(()) } else { run_planner(bounds, &table, &guide, tracker) }
}

/// Raises a target number of moves until the hand can pay for some plan within the target.
fn run_planner(
    bounds: &mut Bounds,
    table: &CostTable,
    guide: &[WeightedPlan],
    tracker: &mut BudgetTracker,
) -> Result<(), Limit> {
    let position = bounds.position;
    // Most colours never run out, and each tracked colour multiplies the planner's work. So only the clearly scarce
    // colours are tracked at first: those with a raised price, or with at most two balls in the hand. Another colour
    // is added when a plan overspends it.
    let is_scarce =
        |&colour: &ColourIndex| table.prices.is_above_base(colour) || position.hand[usize::from(colour)] <= 2;
    let mut tracked_colours: Vec<ColourIndex> = position.colours_in_hand().filter(is_scarce).collect();
    let mut beam_width = INITIAL_BEAM_WIDTH;
    let mut filter = PlanFilter::All;
    let first_target = bounds.lower;
    let mut target = first_target;
    let mut graph = Graph::new(table, filter, table.prices.allowance(target), tracker)?;

    loop {
        let max_moves = bounds.max_useful_moves();
        let query = PlanQuery {
            position,
            table,
            graph: &graph,
            tracked_colours: &tracked_colours,
            max_moves,
            beam_width,
            guide,
        };
        let found = query.run(tracker)?;
        if found.is_exhaustive && filter == PlanFilter::All {
            let past_target = target.min(max_moves) + 1;
            let lower = found.plans.first().map_or(past_target, |plan| plan.move_count().min(past_target));
            bounds.raise_lower(lower, tracker);
        }
        for plan in &found.plans {
            bounds.offer_plan(plan, table.items, tracker);
        }
        if bounds.is_proven() {
            return Ok(());
        }

        let max_moves = bounds.max_useful_moves();
        let useful_plans = found.plans.iter().filter(|plan| plan.move_count() <= target.min(max_moves));
        // The plan that overspends the fewest colours decides what to change for the next attempt.
        match useful_plans.map(|plan| plan.overspent_colours(position)).min_by_key(Vec::len) {
            Some(colours) if !colours.is_empty() => {
                tracked_colours.extend(colours);
                continue;
            }
            // The hand can pay for the plan, but its moves did not clear the board, so it has an alternating gap.
            Some(_) if filter == PlanFilter::All => filter = PlanFilter::Playable,
            Some(_) => {
                debug_assert!(false, "a playable plan did not clear {position:?}");
                return Ok(());
            }
            None if !found.is_exhaustive => {
                beam_width *= 4;
                continue;
            }
            None if target >= max_moves => return Ok(()),
            // The graph grows quickly with the target, so the steps become larger only after several failures.
            None => target = max_moves.min(target + 1 + (target - first_target) / 4),
        }
        // The check of the memory limit assumes that only one graph exists at a time.
        drop(graph);
        graph = Graph::new(table, filter, table.prices.allowance(target), tracker)?;
    }
}
