//! Tests the engine against the reference implementation, at every SIMD level that this processor supports.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use super::planes::Planes;
use super::settle;
use crate::grid::reference;
use crate::grid::rules::Rules;
use crate::simd_levels::supported_simd_levels;

/// Side lengths at and around the edges of strips and words.
const BOUNDARY_SIZES: [usize; 10] = [1, 2, 3, 4, 5, 9, 63, 64, 65, 129];

/// Random cells that often copy a neighbour, so that runs occur for any number of kinds. Each tile is multiplied by
/// `tile_multiplier`, so that the codes can use high bits.
fn random_cells(
    seed: u64,
    rows: usize,
    columns: usize,
    kinds: u32,
    tile_multiplier: u32,
    empty_percent: u32,
) -> Vec<u32> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let copy_percent = rng.next_u32() % 4 * 30;
    let mut cells: Vec<u32> = Vec::new();
    for index in 0..rows * columns {
        let distance = [1, columns, 2 * columns, columns + 1, 4 * columns][rng.next_u32() as usize % 5];
        cells.push(if rng.next_u32() % 100 < empty_percent {
            0
        } else if index >= distance && cells[index - distance] != 0 && rng.next_u32() % 100 < copy_percent {
            cells[index - distance]
        } else {
            (rng.next_u32() % kinds + 1).wrapping_mul(tile_multiplier)
        });
    }
    cells
}

fn assert_matches_reference(columns: usize, cells: &[u32], min_run: usize) {
    let mut expected: Vec<Vec<u32>> = cells.chunks(columns).map(<[u32]>::to_vec).collect();
    let outcome = reference::settle(&mut expected, Rules::default().with_min_run(min_run).unwrap());
    for level in supported_simd_levels() {
        let mut planes = Planes::pack(level, expected.len(), columns, cells);
        assert!(planes.unpack(level) == cells, "{level:?} changed the cells");
        assert_eq!(settle(level, &mut planes, min_run), outcome, "{level:?}");
        assert!(planes.unpack(level) == expected.concat(), "{level:?} settled differently");
    }
}

#[test]
fn sizes_at_word_and_strip_boundaries_match_the_reference() {
    for rows in BOUNDARY_SIZES {
        for columns in BOUNDARY_SIZES {
            for (kinds, empty_percent) in [(2, 0), (4, 0), (5, 20), (300, 5)] {
                assert_matches_reference(
                    columns,
                    &random_cells(7, rows, columns, kinds, 1, empty_percent),
                    3,
                );
            }
        }
    }
}

#[test]
fn any_number_of_tile_kinds_matches_the_reference() {
    for kinds in 1..=300 {
        assert_matches_reference(
            11,
            &random_cells(kinds.into(), 60 + kinds as usize % 10, 11, kinds, 1, kinds % 3),
            3,
        );
    }
}

#[test]
fn a_lone_tile_falls_through_many_words() {
    let mut cells = vec![0; 700 * 6];
    cells[5] = 9;
    cells[400 * 6..][..3].fill(1);
    assert_matches_reference(6, &cells, 3);
}

#[test]
fn runs_longer_than_a_word_or_the_grid() {
    for min_run in [63, 64, 65, 66, 128, 129, 130, 140, 141, usize::MAX] {
        let mut cells = vec![1; 140 * 140];
        for row in 0..140 {
            cells[row * 140 + row * 37 % 140] = 2;
        }
        assert_matches_reference(140, &cells, min_run);
    }
}

fn side_length() -> impl Strategy<Value = usize> {
    prop_oneof![4 => 1..20usize, 2 => prop::sample::select(&BOUNDARY_SIZES[..]), 1 => 1..270usize]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn random_grids_match_the_reference(
        seed: u64,
        rows in side_length(),
        columns in side_length(),
        kinds in prop_oneof![3 => 1..9u32, 1 => 1..=300u32],
        tile_multiplier in prop::sample::select(&[1, 1, 1, 256, 1 << 23, u32::MAX][..]),
        empty_percent in prop::sample::select(&[0, 0, 1, 30, 90][..]),
        min_run in prop_oneof![2 => Just(3), 1 => 2..11usize],
    ) {
        let cells = random_cells(seed, rows, columns, kinds, tile_multiplier, empty_percent);
        assert_matches_reference(columns, &cells, min_run);
    }
}
