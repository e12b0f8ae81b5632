//! Every vector back end that this processor has, against the plain scan.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use super::{Planes, settle};
use crate::back_ends::back_ends;
use crate::grid::{Rules, reference};

const EDGES: [usize; 10] = [1, 2, 3, 4, 5, 9, 63, 64, 65, 129];

/// Random cells that often copy a neighbour, so that runs occur however many kinds there are.
fn cells(seed: u64, rows: usize, columns: usize, kinds: u32, spread: u32, empty_percent: u32) -> Vec<u32> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let copy_percent = random.next_u32() % 4 * 30;
    let mut cells: Vec<u32> = Vec::new();
    for index in 0..rows * columns {
        let back = [1, columns, 2 * columns, columns + 1, 4 * columns][random.next_u32() as usize % 5];
        cells.push(if random.next_u32() % 100 < empty_percent {
            0
        } else if index >= back && cells[index - back] != 0 && random.next_u32() % 100 < copy_percent {
            cells[index - back]
        } else {
            (random.next_u32() % kinds + 1).wrapping_mul(spread)
        });
    }
    cells
}

fn check(columns: usize, cells: &[u32], min_run: usize) {
    let mut expected: Vec<Vec<u32>> = cells.chunks(columns).map(<[u32]>::to_vec).collect();
    let outcome = reference::settle(&mut expected, Rules::default().with_min_run(min_run).unwrap());
    for level in back_ends() {
        let mut planes = Planes::pack(level, expected.len(), columns, cells);
        assert!(planes.unpack(level) == cells, "{level:?} changed the cells");
        assert_eq!(settle(level, &mut planes, min_run), outcome, "{level:?}");
        assert!(planes.unpack(level) == expected.concat(), "{level:?} settled differently");
    }
}

#[test]
fn every_pair_of_word_edges() {
    for rows in EDGES {
        for columns in EDGES {
            for (kinds, empty_percent) in [(2, 0), (4, 0), (5, 20), (300, 5)] {
                check(columns, &cells(7, rows, columns, kinds, 1, empty_percent), 3);
            }
        }
    }
}

#[test]
fn every_number_of_kinds() {
    for kinds in 1..=300 {
        check(11, &cells(kinds.into(), 60 + kinds as usize % 10, 11, kinds, 1, kinds % 3), 3);
    }
}

#[test]
fn a_lone_tile_falls_through_many_words() {
    let mut cells = vec![0; 700 * 6];
    cells[5] = 9;
    cells[400 * 6..][..3].fill(1);
    check(6, &cells, 3);
}

#[test]
fn runs_longer_than_a_word_or_the_grid() {
    for min_run in [63, 64, 65, 66, 128, 129, 130, 140, 141, usize::MAX] {
        let mut cells = vec![1; 140 * 140];
        (0..140).for_each(|index| cells[index * 140 + index * 37 % 140] = 2);
        check(140, &cells, min_run);
    }
}

fn side() -> impl Strategy<Value = usize> {
    prop_oneof![4 => 1..20usize, 2 => prop::sample::select(&EDGES[..]), 1 => 1..270usize]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn random_grids(
        seed: u64,
        rows in side(),
        columns in side(),
        kinds in prop_oneof![3 => 1..9u32, 1 => 1..=300u32],
        spread in prop::sample::select(&[1, 1, 1, 256, 1 << 23, u32::MAX][..]),
        empty_percent in prop::sample::select(&[0, 0, 1, 30, 90][..]),
        min_run in prop_oneof![2 => Just(3), 1 => 2..11usize],
    ) {
        check(columns, &cells(seed, rows, columns, kinds, spread, empty_percent), min_run);
    }
}
