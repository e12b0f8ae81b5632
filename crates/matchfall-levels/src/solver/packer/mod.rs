//! Packs everything that decides a game's future into as few 16-bit words as its level needs. If two games have the
//! same words, the same sequences of moves win both, so the search keeps only one of them. The search compares the
//! words themselves, and never trusts a hash alone.
//!
//! A game consists of *planes*, which are sets of cells, and *counters*, which are numbers such as the score. A plane
//! takes one word per column, and a counter takes two words. The planes and counters that cannot matter in this level
//! are left out.

mod classic;
mod custom;

use crate::engine::game::{Engine, Game};
use crate::solver::packer::classic::ClassicPacker;
use crate::solver::packer::custom::CustomPacker;

/// Packs and unpacks the games that can follow from one root game.
pub enum Packer {
    Classic(ClassicPacker),
    Custom(CustomPacker),
}

impl Packer {
    pub fn new(root: &Game) -> Self {
        match &root.0 {
            Engine::Classic(game) => Self::Classic(ClassicPacker::new(game)),
            Engine::Custom(game) => Self::Custom(CustomPacker::new(game)),
        }
    }

    /// The number of words in one packed game.
    pub fn words_per_game(&self) -> usize {
        match self {
            Self::Classic(packer) => packer.words_per_game,
            Self::Custom(packer) => packer.words_per_game,
        }
    }

    /// Appends the words of a game to `words`. As a side effect, the game's score may be capped at its goal.
    #[inline]
    pub fn pack(&self, game: &mut Game, words: &mut Vec<u16>) {
        match (self, &mut game.0) {
            (Self::Classic(packer), Engine::Classic(game)) => packer.pack(game, words),
            (Self::Custom(packer), Engine::Custom(game)) => packer.pack(game, words),
            _ => unreachable!("a game keeps its engine"),
        }
    }

    /// Overwrites `game` with a packed state. `game` must be a game of the same level that is still in progress.
    #[inline]
    pub fn unpack(&self, words: &[u16], game: &mut Game) {
        match (self, &mut game.0) {
            (Self::Classic(packer), Engine::Classic(game)) => packer.unpack(words, game),
            (Self::Custom(packer), Engine::Custom(game)) => packer.unpack(words, game),
            _ => unreachable!("a game keeps its engine"),
        }
    }
}
