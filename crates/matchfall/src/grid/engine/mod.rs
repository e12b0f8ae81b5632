//! The fast engine that settles a grid. It stores the grid as bit planes, with one SIMD lane per column.
//!
//! `planes` describes the memory layout and its terms. `small` settles grids of common sizes, and `general` settles
//! all others.
//!
//! Every function that uses a vector is generic over the instruction set, and is inlined into a `dispatch!` that
//! selects the instruction set at run time.

mod bits;
mod general;
mod links;
mod planes;
mod small;
#[cfg(test)]
mod tests;

use fearless_simd::{Level, dispatch};

pub(super) use general::RoundRunner;
pub(super) use planes::{PLANES_PER_BLOCK, Planes};

use super::rules::Outcome;

/// Plays rounds until no run is left, using the instruction set `simd_level`.
pub(super) fn settle(simd_level: Level, planes: &mut Planes, min_run: usize) -> Outcome {
    if min_run == 3 && small::fits(planes) {
        return dispatch!(simd_level, simd => small::settle(simd, planes));
    }
    let mut runner = RoundRunner::new(planes, min_run);
    let mut outcome = Outcome::default();
    loop {
        let crushed = runner.play_round(simd_level, planes);
        if crushed == 0 {
            return outcome;
        }
        outcome.rounds += 1;
        outcome.crushed += crushed;
    }
}
