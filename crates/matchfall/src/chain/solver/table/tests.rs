//! Tests the table against a direct implementation of its recurrence, at every SIMD level and on several threads.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use super::CostTable;
use crate::budget::Budget;
use crate::budget_tracker::BudgetTracker;
use crate::chain::solver::cost::{Cost, INFINITE_COST};
use crate::chain::solver::items::{Item, Items};
use crate::chain::solver::prices::Prices;
use crate::chain::solver::random_position::random_position;
use crate::chain::solver::rank::Rank;
use crate::simd_levels::supported_simd_levels;

/// Computes the table's column for `end`. Returns the stretch costs by start, and the costs after each member by
/// item, colour and rank, without the member's own cost. `earlier_columns` holds the stretch costs of earlier ends.
fn reference_column(
    items: &Items,
    prices: &Prices,
    end: usize,
    earlier_columns: &[Vec<Cost>],
) -> (Vec<Cost>, Vec<Vec<[Cost; 4]>>) {
    let mut stretch_costs = vec![0; end + 1];
    let mut costs_after = vec![vec![[INFINITE_COST; 4]; items.colour_count()]; end];
    for item in (0..end).rev() {
        stretch_costs[item] = INFINITE_COST;
        for &member in items.members_at(item) {
            let colour = usize::from(member.colour);
            let mut costs = [2, 1, 0, 0]
                .map(|balls| prices.padding_cost(member, balls).saturating_add(stretch_costs[item + 1]));
            for later_member in items.later_members(member, end) {
                let next = usize::from(later_member.item);
                let rest = costs_after[usize::from(later_member.item)][colour];
                let step = earlier_columns[next][item + 1].saturating_add(prices.member_cost(later_member));
                for rank in 0..3 {
                    costs[rank] = costs[rank].min(step.saturating_add(rest[rank + 1]));
                }
                if next == item + 2 && items.list[item + 1] == Item::Slot(member.colour) {
                    // The second ball of an unsplit pair is either the second member or the last.
                    for (cost, next_rank) in costs.iter_mut().zip([Rank::Second, Rank::Last, Rank::Last]) {
                        *cost = (*cost).min(rest[next_rank as usize]);
                    }
                }
            }
            costs_after[item][colour] = costs;
            stretch_costs[item] =
                stretch_costs[item].min(prices.member_cost(member).saturating_add(costs[0]));
        }
    }
    (stretch_costs, costs_after)
}

fn assert_matches_reference(table: &CostTable) {
    let items = table.items;
    let mut earlier_columns = Vec::new();
    for end in 0..=items.list.len() {
        let (stretch_costs, costs_after) = reference_column(items, &table.prices, end, &earlier_columns);
        assert_eq!(
            (0..=end).map(|start| table.stretch_cost(start, end)).collect::<Vec<_>>(),
            stretch_costs,
            "to {end}"
        );
        for &member in items.members.iter().filter(|member| usize::from(member.item) < end) {
            let costs = [Rank::First, Rank::Second, Rank::Third, Rank::Last]
                .map(|rank| table.cost_from_member(member, rank, end));
            let expected = costs_after[usize::from(member.item)][usize::from(member.colour)];
            assert_eq!(
                costs,
                expected.map(|cost| cost.saturating_add(table.prices.member_cost(member))),
                "to {end}"
            );
        }
        earlier_columns.push(stretch_costs);
    }
}

#[test]
fn every_cell_matches_the_reference_at_every_simd_level() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let tracker = &mut BudgetTracker::new(Budget::default());
    for balls in (0..52).chain([70, 100, 160]) {
        let colours = 2 + rng.next_u32() as usize % 5;
        let position = random_position(&mut rng, balls, colours, 2 * colours);
        let items = Items::new(&position).unwrap();
        let mut table = CostTable::new(&items, Prices::uniform(&position), tracker).unwrap();
        assert_matches_reference(&table);
        for level in supported_simd_levels() {
            // These prices are high enough that some sums saturate.
            let prices: Vec<_> = (0..colours).map(|_| (rng.next_u32() % 2000) as Cost).collect();
            table.prices = Prices::new(&position, |colour| prices[colour]);
            table.fill(level, tracker).unwrap();
            assert_matches_reference(&table);
        }
    }
}

#[test]
fn every_cell_matches_the_reference_on_several_threads() {
    let position = random_position(&mut Xoshiro256PlusPlus::seed_from_u64(2), 300, 3, 100);
    let items = Items::new(&position).unwrap();
    let tracker = &mut BudgetTracker::new(Budget::default().with_threads(3));
    let mut table = CostTable::new(&items, Prices::uniform(&position), tracker).unwrap();
    table.reprice(Prices::new(&position, |colour| 2 + colour as Cost), tracker).unwrap();
    assert_matches_reference(&table);
}
