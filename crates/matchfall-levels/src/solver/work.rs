//! Estimates of the time that moves take, for the budget tracker. A unit of work is roughly one nanosecond.

use crate::engine::game::Game;

/// The work of playing one move, without its new tiles.
pub const WORK_PER_PLAY: usize = 150;
const WORK_PER_NEW_TILE: usize = 25;

impl Game {
    /// The estimated work of the move that led from `before` to this game. With few colours, one move can bring in
    /// thousands of tiles.
    #[inline]
    pub(crate) fn work_since(&self, before: &Self) -> usize {
        self.work_since_entered(before.total_tiles_entered())
    }

    /// The estimated work of the last move, given the value of [`Game::total_tiles_entered`] before that move.
    #[inline]
    pub(crate) fn work_since_entered(&self, entered_before: u32) -> usize {
        WORK_PER_PLAY + WORK_PER_NEW_TILE * self.total_tiles_entered().wrapping_sub(entered_before) as usize
    }

    /// The number of tiles that have entered the board, modulo 2³².
    #[inline]
    pub(crate) fn total_tiles_entered(&self) -> u32 {
        self.rng().tiles_entered.iter().fold(0, |sum, &count| sum.wrapping_add(count))
    }
}
