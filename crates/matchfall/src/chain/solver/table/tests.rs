//! The tiled table, on every back end and on threads, against its recurrence written plainly.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use super::*;
use crate::Budget;
use crate::back_ends::back_ends;
use crate::chain::solver::items::Item;
use crate::chain::solver::prices::ENDLESS;
use crate::chain::solver::tests::random_position;

/// For one end: `between` by start, and for each member its cost at each rank, without its own.
fn plain(
    items: &Items,
    prices: &Prices,
    end: usize,
    earlier: &[Vec<Cost>],
) -> (Vec<Cost>, Vec<Vec<[Cost; 4]>>) {
    let (mut between, mut after) = (vec![0; end + 1], vec![vec![[ENDLESS; 4]; items.colours()]; end]);
    for item in (0..end).rev() {
        between[item] = ENDLESS;
        for &member in items.members_at(item) {
            let colour = usize::from(member.colour);
            let mut costs =
                [2, 1, 0, 0].map(|balls| prices.padding(member, balls).saturating_add(between[item + 1]));
            for follower in items.followers(member, end) {
                let (next, rest) = (usize::from(follower.item), after[usize::from(follower.item)][colour]);
                let step = earlier[next][item + 1].saturating_add(prices.own(follower));
                (0..3).for_each(|rank| costs[rank] = costs[rank].min(step.saturating_add(rest[rank + 1])));
                if next == item + 2 && items.list[item + 1] == Item::Slot(member.colour) {
                    (0..3).for_each(|rank| costs[rank] = costs[rank].min(rest[[1, 3, 3][rank]]));
                }
            }
            after[item][colour] = costs;
            between[item] = between[item].min(prices.own(member).saturating_add(costs[0]));
        }
    }
    (between, after)
}

fn assert_plain(table: &Table) {
    let (items, mut earlier) = (table.items, Vec::new());
    for end in 0..=items.list.len() {
        let (between, after) = plain(items, &table.prices, end, &earlier);
        assert_eq!((0..=end).map(|start| table.between(start, end)).collect::<Vec<_>>(), between, "to {end}");
        for &member in items.members.iter().filter(|member| usize::from(member.item) < end) {
            let costs = [Rank::First, Rank::Second, Rank::Third, Rank::Last]
                .map(|rank| table.from(member, rank, end));
            let plain = after[usize::from(member.item)][usize::from(member.colour)];
            assert_eq!(costs, plain.map(|cost| cost.saturating_add(table.prices.own(member))), "to {end}");
        }
        earlier.push(between);
    }
}

#[test]
fn every_cell_on_every_back_end() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let tracker = &mut BudgetTracker::new(Budget::default());
    for balls in (0..52).chain([70, 100, 160]) {
        let colours = 2 + random.next_u32() as usize % 5;
        let position = random_position(&mut random, balls, colours, 2 * colours);
        let items = Items::new(&position).unwrap();
        let mut table = Table::new(&items, Prices::flat(&position), tracker).unwrap();
        assert_plain(&table);
        for level in back_ends() {
            // High enough that some sums reach the end of a lane.
            let prices: Vec<_> = (0..colours).map(|_| (random.next_u32() % 2000) as Cost).collect();
            table.prices = Prices::new(&position, |colour| prices[colour]);
            table.fill(level, tracker).unwrap();
            assert_plain(&table);
        }
    }
}

#[test]
fn every_cell_on_threads() {
    let position = random_position(&mut Xoshiro256PlusPlus::seed_from_u64(2), 300, 3, 100);
    let (items, tracker) =
        (Items::new(&position).unwrap(), &mut BudgetTracker::new(Budget::default().with_threads(3)));
    let mut table = Table::new(&items, Prices::flat(&position), tracker).unwrap();
    table.reprice(Prices::new(&position, |colour| 2 + colour as Cost), tracker).unwrap();
    assert_plain(&table);
}
