//! Tests the settling of grids through the public API.

use matchfall::grid::{Grid, MAX_SIDE, Rules, ShapeError, reference};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[test]
fn tricky_grids_settle_as_expected() {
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
fn invalid_shapes_and_rules_are_rejected() {
    assert_eq!(Grid::new(0, 3, &[]), Err(ShapeError::Empty));
    assert_eq!(Grid::from_rows([[0u32; 0]]), Err(ShapeError::Empty));
    assert_eq!(Grid::new(2, 2, &[1]), Err(ShapeError::CellCount { rows: 2, columns: 2, found: 1 }));
    assert_eq!(Grid::new(1, MAX_SIDE + 1, &[]), Err(ShapeError::TooManyColumns));
    assert_eq!(Grid::new(MAX_SIDE, MAX_SIDE, &[]), Err(ShapeError::TooManyCells));
    assert_eq!(Grid::from_rows(std::iter::repeat([1])), Err(ShapeError::TooManyRows));
    assert_eq!(Rules::default().with_min_run(1), None);
}

/// Grids in which most cells are of a few kinds. Some have large values that need a palette, and some have too many
/// values for a palette.
fn random_rows() -> impl Strategy<Value = Vec<Vec<u32>>> {
    let shape = prop_oneof![(1..12usize, 1..12usize), (60..140usize, 1..7usize)];
    let scales = prop::sample::select(&[1, 1000, u32::MAX / 5][..]);
    (shape, 1..5u32, scales, 0..4u32).prop_flat_map(|((rows, columns), kinds, scale, rare_weight)| {
        let common_tile = (1..=kinds).prop_map(move |kind| kind * scale);
        let cell = prop_oneof![9 => common_tile, rare_weight => Just(0), rare_weight => any::<u32>()];
        prop::collection::vec(prop::collection::vec(cell, columns), rows)
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn settling_matches_the_reference(mut rows in random_rows(), min_run in 2..6usize) {
        let rules = Rules::default().with_min_run(min_run).unwrap();
        let mut grid = Grid::from_rows(&rows).unwrap();
        prop_assert_eq!(&grid.to_rows(), &rows);
        prop_assert_eq!(grid.settle_with(rules), reference::settle(&mut rows, rules));
        prop_assert_eq!(grid.to_rows(), rows);
    }

    /// A game that only applies the reported removals and falls must get the same grid after each round.
    #[test]
    fn replaying_a_cascade_gives_the_same_grids(mut rows in random_rows(), min_run in 2..5usize) {
        let rules = Rules::default().with_min_run(min_run).unwrap();
        let mut grid = Grid::from_rows(&rows).unwrap();
        let mut replayed = rows.clone();
        let mut cascade = grid.cascade_with(rules);
        let mut rounds = 0;
        let mut crushed = 0;
        while let Some(round) = cascade.next() {
            for crush in &round.crushed {
                prop_assert_eq!(std::mem::take(&mut replayed[crush.row][crush.column]), crush.tile);
            }
            for fall in &round.falls {
                prop_assert!(fall.from_row < fall.to_row);
                prop_assert_eq!(std::mem::take(&mut replayed[fall.from_row][fall.column]), fall.tile);
                prop_assert_eq!(std::mem::replace(&mut replayed[fall.to_row][fall.column], fall.tile), 0);
            }
            prop_assert_eq!(&cascade.grid().to_rows(), &replayed);
            rounds += 1;
            crushed += round.crushed.len();
        }
        prop_assert!(cascade.next().is_none());
        let outcome = reference::settle(&mut rows, rules);
        prop_assert_eq!((replayed, rounds, crushed), (rows, outcome.rounds, outcome.crushed));
    }
}
