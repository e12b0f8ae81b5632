//! All that decides a game's future, in as few words as its level needs. Two games with the same words have the
//! same wins, so the search merges them, and no hash is ever trusted to say so.

use crate::engine::cells::Cells;
use crate::{Game, MAX_SIDE};

pub struct Packer {
    /// Whether each plane can ever hold anything.
    planes: Vec<bool>,
    columns: usize,
    /// Whether each of the numbers in `counters` can make a difference.
    counters: Vec<bool>,
    /// The words of one game.
    pub width: usize,
}

/// A score goal is far below the largest number that two of these hold.
fn counters(game: &mut Game, visit: &mut impl FnMut(&mut u32)) {
    let score = game.score.min(game.rules.goals.score);
    let mut halves = [score as u32, (score >> 32) as u32];
    let others = [&mut game.dice.rolls, &mut game.ingredients];
    game.dice.entered.iter_mut().chain(&mut game.collected).chain(others).chain(&mut halves).for_each(visit);
    game.score = u64::from(halves[0]) | u64::from(halves[1]) << 32;
}

impl Packer {
    pub fn new(root: &Game) -> Self {
        let (rules, columns) = (root.rules, usize::from(root.size[1]));
        // The root, with every plane that may come into use filled in.
        let mut fullest = root.planes;
        let colours = if rules.refills() { rules.colours.next_power_of_two() - 1 } else { 0 };
        fullest.add_tiles(
            root.floor,
            [1, 2, 4].map(|bit| if colours & bit > 0 { root.floor } else { Cells::NONE }),
        );
        if rules.specials || root.planes.specials().any() || rules.goals.ingredients > 0 {
            fullest.empower(root.floor, crate::Power::Wrapped);
        }
        fullest.frosting = [root.planes.frosted(); 3];
        let planes: Vec<bool> = fullest.all_mut().map(|plane| plane.any()).collect();

        let entered = (0..MAX_SIDE).map(|column| rules.refills() && column < columns);
        let rolls = rules.refills() || root.planes.chocolate.any();
        let others =
            [rolls, rules.goals.ingredients > 0, rules.goals.score > 0, rules.goals.score > u32::MAX.into()];
        let counters: Vec<bool> =
            entered.chain(rules.goals.collect.map(|wanted| wanted > 0)).chain(others).collect();
        let used = |list: &[bool]| list.iter().filter(|&&is_used| is_used).count();
        Self { width: used(&planes) * columns + 2 * used(&counters), planes, columns, counters }
    }

    /// The game is left with its score capped at the goal.
    pub fn pack(&self, game: &mut Game, words: &mut Vec<u16>) {
        for (plane, _) in game.planes.all_mut().zip(&self.planes).filter(|&(_, &is_used)| is_used) {
            words.extend_from_slice(&plane.lanes()[..self.columns]);
        }
        if self.counters.contains(&true) {
            let mut is_used = self.counters.iter();
            counters(game, &mut |&mut number| {
                if is_used.next() == Some(&true) {
                    words.extend([number as u16, (number >> 16) as u16]);
                }
            });
        }
    }

    /// Writes some words over a game of the same level that goes on.
    pub fn unpack(&self, mut words: &[u16], game: &mut Game) {
        for (plane, _) in game.planes.all_mut().zip(&self.planes).filter(|&(_, &is_used)| is_used) {
            let mut lanes = [0; MAX_SIDE];
            lanes[..self.columns].copy_from_slice(&words[..self.columns]);
            (*plane, words) = (Cells::from_lanes(lanes), &words[self.columns..]);
        }
        let mut is_used = self.counters.iter();
        counters(game, &mut |number| {
            if is_used.next() == Some(&true) {
                (*number, words) = (u32::from(words[0]) | u32::from(words[1]) << 16, &words[2..]);
            }
        });
        game.find_moves();
    }
}
