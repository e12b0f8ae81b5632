//! Packs everything that decides a game's future into as few words as its level needs.
//!
//! A game consists of *planes*, which are sets of cells, and *counters*, which are numbers such as the score. A plane
//! takes one bit for each cell of the board, and a counter takes 32. The planes and counters that cannot matter in this
//! level are left out.

mod classic;
mod custom;

use crate::engine::cell_set::CellSet;
use crate::engine::game::{Engine, Game};
use crate::model::place::MAX_SIDE;
use crate::solver::bit_stream::{BitReader, BitWriter};
use crate::solver::packer::classic::ClassicParts;
use crate::solver::packer::custom::CustomParts;

/// Packs and unpacks the games that can follow from one root game.
pub struct Packer {
    parts: Parts,
    rows: u32,
    columns: usize,
    pub words_per_state: usize,
}

enum Parts {
    Classic(ClassicParts),
    Custom(CustomParts),
}

/// One part of a game, which may be read or replaced.
pub enum Part<'a> {
    Plane(&'a mut CellSet),
    Counter(&'a mut u32),
}

impl Packer {
    pub fn new(root: &Game) -> Self {
        let (parts, [rows, columns]) = match &root.0 {
            Engine::Classic(game) => (Parts::Classic(ClassicParts::new(game)), game.size),
            Engine::Custom(game) => (Parts::Custom(CustomParts::new(game)), game.program.level.board.size()),
        };
        let mut packer = Self { parts, rows: rows.into(), columns: columns.into(), words_per_state: 0 };
        let mut words = Vec::new();
        packer.pack(&mut root.clone(), &mut words);
        packer.words_per_state = words.len();
        packer
    }

    #[inline(always)]
    fn visit(&self, game: &mut Game, visit: impl FnMut(Part)) {
        match (&self.parts, &mut game.0) {
            (Parts::Classic(parts), Engine::Classic(game)) => parts.visit(game, visit),
            (Parts::Custom(parts), Engine::Custom(game)) => parts.visit(game, visit),
            _ => unreachable!("a game keeps its engine"),
        }
    }

    /// Appends the words of a game to `words`. As a side effect, the game's score may be capped at its goal.
    pub fn pack(&self, game: &mut Game, words: &mut Vec<u64>) {
        let mut writer = BitWriter::new(words);
        self.visit(game, |part| match part {
            Part::Plane(plane) => {
                // Four columns always fit in one word.
                for lanes in plane.lowered(16 - self.rows).lanes()[..self.columns].chunks(4) {
                    let joined = lanes.iter().rfold(0, |joined, &lane| joined << self.rows | u64::from(lane));
                    writer.write(joined, self.rows * lanes.len() as u32);
                }
            }
            Part::Counter(counter) => writer.write((*counter).into(), 32),
        });
        // One more bit gives even an empty game a word.
        writer.write(0, 1);
        writer.finish();
    }

    /// Overwrites `game` with a packed state. `game` must be a game of the same level that is still in progress.
    pub fn unpack(&self, words: &[u64], game: &mut Game) {
        let mut reader = BitReader::new(words);
        self.visit(game, |part| match part {
            Part::Plane(plane) => {
                let mut lanes = [0; MAX_SIDE];
                lanes[..self.columns].fill_with(|| reader.read(self.rows) as u16);
                *plane = CellSet::from_lanes(lanes).raised(16 - self.rows);
            }
            Part::Counter(counter) => *counter = reader.read(32) as u32,
        });
        match &mut game.0 {
            Engine::Classic(game) => game.find_moves(),
            Engine::Custom(game) => game.state.find_moves(&game.program),
        }
    }
}

/// Visits a score as two counters, after capping it at its goal. The high half is left out if it is always 0.
#[inline(always)]
fn visit_score(score: &mut u64, goal: u64, mut visit: impl FnMut(Part)) {
    if goal > 0 {
        let capped = goal.min(*score);
        let mut halves = [capped as u32, (capped >> 32) as u32];
        halves[..if goal > u32::MAX.into() { 2 } else { 1 }]
            .iter_mut()
            .for_each(|half| visit(Part::Counter(half)));
        *score = u64::from(halves[0]) | u64::from(halves[1]) << 32;
    }
}
