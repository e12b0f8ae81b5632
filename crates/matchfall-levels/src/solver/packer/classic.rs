//! The packer for a game of version 1.

use crate::engine::cell_set::CellSet;
use crate::engine::classic::game::ClassicGame;
use crate::model::cell::Power;
use crate::model::place::MAX_SIDE;

pub struct ClassicPacker {
    /// For each plane of `Planes::all_mut`, whether it can contain a cell between two moves.
    is_plane_used: Vec<bool>,
    columns: usize,
    /// For each number that [`visit_counters`] visits, whether it can affect the game.
    is_counter_used: Vec<bool>,
    /// The number of words in one packed game.
    pub words_per_game: usize,
}

/// Calls `visit` with each counter of a game, in a fixed order. The score is capped at its goal, and is visited as
/// two 32-bit halves.
fn visit_counters(game: &mut ClassicGame, visit: &mut impl FnMut(&mut u32)) {
    let score = game.score.min(game.rules.goals.score);
    let mut halves = [score as u32, (score >> 32) as u32];
    let others = [&mut game.rng.streams_used, &mut game.ingredients];
    game.rng
        .tiles_entered
        .iter_mut()
        .chain(&mut game.collected)
        .chain(others)
        .chain(&mut halves)
        .for_each(visit);
    game.score = u64::from(halves[0]) | u64::from(halves[1]) << 32;
}

impl ClassicPacker {
    pub fn new(root: &ClassicGame) -> Self {
        let rules = root.rules;
        let columns = usize::from(root.size[1]);
        // Start from the root's planes, and fill every plane that may be used later.
        let mut filled = root.planes;
        // A mask of the colour bits that a new tile may have. For example, colours 0 to 4 need the mask 0b111.
        let colour_mask = if rules.refills() { rules.colours.next_power_of_two() - 1 } else { 0 };
        filled.add_tiles(
            root.playable,
            [1, 2, 4].map(|bit| if colour_mask & bit > 0 { root.playable } else { CellSet::NONE }),
        );
        if rules.specials || root.planes.specials().any() || rules.goals.ingredients > 0 {
            // Specials and ingredients are stored in the planes `ACROSS` and `DOWN`. A wrapped tile fills both.
            filled.set_power(root.playable, Power::Wrapped);
        }
        // The number of layers has three bits. Removing a layer can set a bit that was 0, as from 4 to 3.
        filled.frosting = [root.planes.frosted(); 3];
        let is_plane_used: Vec<bool> = filled.all_mut().map(|plane| plane.any()).collect();

        // These flags are in the same order as the counters in `visit_counters`.
        let tiles_entered = (0..MAX_SIDE).map(|column| rules.refills() && column < columns);
        // Shuffles, new ingredients and spreading chocolate each take the next random stream.
        let uses_streams = rules.refills() || root.planes.chocolate.any();
        let others = [
            uses_streams,
            rules.goals.ingredients > 0,
            rules.goals.score > 0,
            rules.goals.score > u32::MAX.into(),
        ];
        let is_counter_used: Vec<bool> =
            tiles_entered.chain(rules.goals.collect.map(|amount| amount > 0)).chain(others).collect();
        let count_used = |flags: &[bool]| flags.iter().filter(|&&is_used| is_used).count();
        let words_per_game = count_used(&is_plane_used) * columns + 2 * count_used(&is_counter_used);
        Self { is_plane_used, columns, is_counter_used, words_per_game }
    }

    pub fn pack(&self, game: &mut ClassicGame, words: &mut Vec<u16>) {
        for (plane, _) in game.planes.all_mut().zip(&self.is_plane_used).filter(|&(_, &is_used)| is_used) {
            words.extend_from_slice(&plane.lanes()[..self.columns]);
        }
        if self.is_counter_used.contains(&true) {
            let mut is_used = self.is_counter_used.iter();
            visit_counters(game, &mut |&mut number| {
                if is_used.next() == Some(&true) {
                    words.extend([number as u16, (number >> 16) as u16]);
                }
            });
        }
    }

    pub fn unpack(&self, mut words: &[u16], game: &mut ClassicGame) {
        for (plane, _) in game.planes.all_mut().zip(&self.is_plane_used).filter(|&(_, &is_used)| is_used) {
            let mut lanes = [0; MAX_SIDE];
            lanes[..self.columns].copy_from_slice(&words[..self.columns]);
            *plane = CellSet::from_lanes(lanes);
            words = &words[self.columns..];
        }
        let mut is_used = self.is_counter_used.iter();
        visit_counters(game, &mut |number| {
            if is_used.next() == Some(&true) {
                *number = u32::from(words[0]) | u32::from(words[1]) << 16;
                words = &words[2..];
            }
        });
        game.find_moves();
    }
}
