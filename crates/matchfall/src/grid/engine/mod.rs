//! The fast path: bit planes, with one vector lane a column.
//!
//! Every function that touches a vector is generic over the instruction set and inlined into a `dispatch!`,
//! which picks the set at run time.

mod bits;
mod links;
mod planes;
mod rounds;
mod small;
#[cfg(test)]
mod tests;

use fearless_simd::{Level, dispatch};

pub(super) use planes::{PLANES_PER_BLOCK, Planes};
pub(super) use rounds::Rounds;

use super::Outcome;

pub(super) fn settle(level: Level, planes: &mut Planes, min_run: usize) -> Outcome {
    if min_run == 3 && small::fits(planes) {
        return dispatch!(level, simd => small::settle(simd, planes));
    }
    let mut rounds = Rounds::new(planes, min_run);
    let mut outcome = Outcome::default();
    loop {
        match rounds.play(level, planes) {
            0 => return outcome,
            crushed => outcome = Outcome { rounds: outcome.rounds + 1, crushed: outcome.crushed + crushed },
        }
    }
}
