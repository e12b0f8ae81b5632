//! Settling grids, through the public interface.

use matchfall::grid::{Grid, MAX_SIDE, Rules, ShapeError, reference};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[test]
fn traps() {
    for line in include_str!("cases/crush-traps.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let [mut rows, settled]: [Vec<Vec<u32>>; 2] =
            ["grid", "settled"].map(|key| serde_json::from_value(case[key].clone()).unwrap());
        let mut grid = Grid::from_rows(&rows).unwrap();
        assert_eq!(grid.settle(), reference::settle(&mut rows, Rules::default()), "{}", case["why"]);
        assert_eq!((grid.to_rows(), rows), (settled.clone(), settled), "{}", case["why"]);
    }
}

#[test]
fn shapes_that_are_refused() {
    assert_eq!(Grid::new(0, 3, &[]), Err(ShapeError::Empty));
    assert_eq!(Grid::from_rows([[0u32; 0]]), Err(ShapeError::Empty));
    assert_eq!(Grid::new(2, 2, &[1]), Err(ShapeError::CellCount { rows: 2, columns: 2, found: 1 }));
    assert_eq!(Grid::new(1, MAX_SIDE + 1, &[]), Err(ShapeError::TooManyColumns));
    assert_eq!(Grid::new(MAX_SIDE, MAX_SIDE, &[]), Err(ShapeError::TooManyCells));
    assert_eq!(Grid::from_rows(std::iter::repeat([1])), Err(ShapeError::TooManyRows));
    assert_eq!(Rules::default().with_min_run(1), None);
}

/// Grids of mostly few kinds, with values that need a palette or are too many for one.
fn rows() -> impl Strategy<Value = Vec<Vec<u32>>> {
    let shape = prop_oneof![(1..12usize, 1..12usize), (60..140usize, 1..7usize)];
    (shape, 1..5u32, prop::sample::select(&[1, 1000, u32::MAX / 5][..]), 0..4u32).prop_flat_map(|((rows, columns), kinds, scale, rare)| {
        let cell = prop_oneof![9 => (1..=kinds).prop_map(move |kind| kind * scale), rare => Just(0), rare => any::<u32>()];
        prop::collection::vec(prop::collection::vec(cell, columns), rows)
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn settling_equals_the_plain_scan(mut rows in rows(), min_run in 2..6usize) {
        let rules = Rules::default().with_min_run(min_run).unwrap();
        let mut grid = Grid::from_rows(&rows).unwrap();
        prop_assert_eq!(&grid.to_rows(), &rows);
        prop_assert_eq!(grid.settle_with(rules), reference::settle(&mut rows, rules));
        prop_assert_eq!(grid.to_rows(), rows);
    }

    /// A game that only follows the events must see the grid of each round.
    #[test]
    fn the_events_of_a_cascade_replay_it(mut rows in rows(), min_run in 2..5usize) {
        let rules = Rules::default().with_min_run(min_run).unwrap();
        let (mut grid, mut shown) = (Grid::from_rows(&rows).unwrap(), rows.clone());
        let (mut cascade, mut rounds, mut crushed) = (grid.cascade_with(rules), 0, 0);
        while let Some(round) = cascade.next() {
            for crush in &round.crushed {
                prop_assert_eq!(std::mem::take(&mut shown[crush.row][crush.column]), crush.tile);
            }
            for fall in &round.falls {
                prop_assert!(fall.from_row < fall.to_row);
                prop_assert_eq!(std::mem::take(&mut shown[fall.from_row][fall.column]), fall.tile);
                prop_assert_eq!(std::mem::replace(&mut shown[fall.to_row][fall.column], fall.tile), 0);
            }
            prop_assert_eq!(&cascade.grid().to_rows(), &shown);
            (rounds, crushed) = (rounds + 1, crushed + round.crushed.len());
        }
        prop_assert!(cascade.next().is_none());
        let outcome = reference::settle(&mut rows, rules);
        prop_assert_eq!((shown, rounds, crushed), (rows, outcome.rounds, outcome.crushed));
    }
}
