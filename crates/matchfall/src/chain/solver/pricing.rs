//! Finds the prices at which the table's bound is highest.
//!
//! Each round fills the table and reads its cheapest plan. The best blend of the plans so far says which
//! colours are scarce, and so what to charge next. The rounds end when the bound has reached the blend.

use super::blend::Blend;
use super::plan::Plan;
use super::prices::Prices;
use super::survey::Survey;
use super::table::Table;
use crate::Limit;
use crate::budget_tracker::BudgetTracker;

/// The plans of the best blend, each with its share.
pub type Guide = Vec<(f64, Plan)>;

/// A bound this near the blend, in moves, is not worth another round.
const NEAR_ENOUGH: f64 = 0.05;

/// A blend's prices swing widely, so they are mixed with this share of the best so far. That saves from a
/// quarter to a half of the rounds.
const DAMPING: f64 = 0.6;

/// Rounding might keep the two apart for ever.
const MAX_ROUNDS: usize = 500;

/// Takes a table at flat prices, and leaves it at the best, unless the survey is settled on the way.
pub fn find_prices(
    survey: &mut Survey,
    table: &mut Table,
    tracker: &mut BudgetTracker,
) -> Result<Guide, Limit> {
    let position = survey.position;
    let Some(first) = read(survey, table, tracker) else { return Ok(Guide::new()) };
    let mut blend = Blend::new(&position.hand, &first.spent()[..position.hand.len()]);
    let mut plans = vec![first];
    let (mut best_bound, mut best_prices) = (table.moves_needed(), table.prices.clone());
    let (mut best_ratios, mut is_damped) = (vec![1.0; position.hand.len()], false);
    while blend.total() - best_bound > NEAR_ENOUGH && plans.len() < MAX_ROUNDS {
        let ratios = if is_damped { damped(&blend.prices(), &best_ratios) } else { blend.prices() };
        table.reprice(Prices::scaled(position, &ratios, survey.max_moves), tracker)?;
        let Some(plan) = read(survey, table, tracker) else { return Ok(Guide::new()) };
        if table.moves_needed() > best_bound {
            (best_bound, best_prices, best_ratios) = (table.moves_needed(), table.prices.clone(), ratios);
        }
        // Only a plan at the blend's own prices shows that no better blend exists.
        let is_news = blend.add(&plan.spent()[..position.hand.len()]);
        plans.push(plan);
        if !is_news && !is_damped {
            break;
        }
        is_damped = is_news;
    }
    table.reprice(best_prices, tracker)?;
    Ok((0..).map(|plan| blend.share(plan)).zip(plans).filter(|&(share, _)| share > 0.0).collect())
}

fn damped(ratios: &[f64], best: &[f64]) -> Vec<f64> {
    let [sum, best_sum] = [ratios, best].map(|ratios| ratios.iter().sum::<f64>());
    ratios
        .iter()
        .zip(best)
        .map(|(ratio, best)| (1.0 - DAMPING) * ratio / sum + DAMPING * best / best_sum)
        .collect()
}

/// Gives the survey the table's bound and its cheapest plan, and returns that if they do not settle it.
fn read(survey: &mut Survey, table: &Table, tracker: &mut BudgetTracker) -> Option<Plan> {
    survey.raise(table.moves_needed().ceil() as usize, tracker);
    if survey.is_settled() {
        return None;
    }
    let plan = Plan::cheapest(table);
    survey.offer(&plan, table.items, tracker);
    (!survey.is_settled()).then_some(plan)
}
