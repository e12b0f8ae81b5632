//! Finds the prices at which the table gives the highest lower bound, by column generation.
//!
//! Each iteration fills the table and adds its cheapest plan to a linear program. The dual solution of the program
//! shows which colours are scarce, and gives the prices for the next iteration. The search ends when the table's
//! bound reaches the value of the program, because no prices can give a higher bound.

use super::bounds::Bounds;
use super::linear_program::LinearProgram;
use super::plan::{Plan, WeightedPlan};
use super::prices::Prices;
use super::table::CostTable;
use crate::budget::Limit;
use crate::budget_tracker::BudgetTracker;

/// The search ends when the bound is within this many moves of the value of the linear program.
const CONVERGENCE_TOLERANCE: f64 = 0.05;

/// The program's prices vary widely between iterations, so they are averaged with the best prices so far, which get
/// this weight. That saves between a quarter and a half of the iterations.
const DAMPING: f64 = 0.6;

/// Rounding could keep the search from converging, so the iterations are limited.
const MAX_ITERATIONS: usize = 500;

/// Takes a table filled at uniform prices and leaves it filled at the best prices. Returns the plans that the
/// optimum of the linear program uses. If the answer is proven first, stops there and returns no plans.
pub fn find_best_prices(
    bounds: &mut Bounds,
    table: &mut CostTable,
    tracker: &mut BudgetTracker,
) -> Result<Vec<WeightedPlan>, Limit> {
    let position = bounds.position;
    let colour_count = position.hand.len();
    let Some(first_plan) = update_bounds(bounds, table, tracker) else { return Ok(Vec::new()) };
    let mut program = LinearProgram::new(&position.hand, &first_plan.spent_by_colour()[..colour_count]);
    let mut plans = vec![first_plan];
    let mut best_bound = table.fractional_moves_bound();
    let mut best_prices = table.prices.clone();
    let mut best_ratios = vec![1.0; colour_count];
    let mut is_damped = false;
    while program.objective() - best_bound > CONVERGENCE_TOLERANCE && plans.len() < MAX_ITERATIONS {
        let ratios =
            if is_damped { damp(&program.price_ratios(), &best_ratios) } else { program.price_ratios() };
        table.reprice(Prices::from_ratios(position, &ratios, bounds.max_moves), tracker)?;
        let Some(plan) = update_bounds(bounds, table, tracker) else { return Ok(Vec::new()) };
        if table.fractional_moves_bound() > best_bound {
            best_bound = table.fractional_moves_bound();
            best_prices = table.prices.clone();
            best_ratios = ratios;
        }
        let plan_is_useful = program.add_plan(&plan.spent_by_colour()[..colour_count]);
        plans.push(plan);
        // A useless plan shows that the program cannot improve only if the plan was found at undamped prices.
        if !plan_is_useful && !is_damped {
            break;
        }
        is_damped = plan_is_useful;
    }
    table.reprice(best_prices, tracker)?;
    let weighted_plans = plans
        .into_iter()
        .enumerate()
        .map(|(index, plan)| WeightedPlan { weight: program.plan_weight(index), plan });
    Ok(weighted_plans.filter(|weighted| weighted.weight > 0.0).collect())
}

/// The weighted average of two lists of price ratios, after each list is scaled to sum to one.
fn damp(ratios: &[f64], best_ratios: &[f64]) -> Vec<f64> {
    let sum: f64 = ratios.iter().sum();
    let best_sum: f64 = best_ratios.iter().sum();
    ratios
        .iter()
        .zip(best_ratios)
        .map(|(ratio, best)| (1.0 - DAMPING) * ratio / sum + DAMPING * best / best_sum)
        .collect()
}

/// Gives the table's lower bound and cheapest plan to `bounds`. Returns the plan, or `None` if the answer is proven.
fn update_bounds(bounds: &mut Bounds, table: &CostTable, tracker: &mut BudgetTracker) -> Option<Plan> {
    bounds.raise_lower(table.fractional_moves_bound().ceil() as usize, tracker);
    if bounds.is_proven() {
        return None;
    }
    let plan = Plan::cheapest(table);
    bounds.offer_plan(&plan, table.items, tracker);
    if bounds.is_proven() { None } else { Some(plan) }
}
