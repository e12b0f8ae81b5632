//! Simulated players for testing a fit. They judge moves by rules of their own, and use none of the bots' code.

use matchfall_levels::{Event, Game, Level, Move, Status};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

#[derive(Clone, Copy, Debug)]
pub enum Crowd {
    /// They like large matches, and moves low on the board. They never look at the goals.
    Matchers,
    /// They imagine the result of a few moves, and take the one that leaves least of the goals. Some quit.
    GoalSeekers,
    /// They try every move, and a third of them buy five more moves when they run out.
    Buyers,
}

pub const CROWDS: [Crowd; 3] = [Crowd::Matchers, Crowd::GoalSeekers, Crowd::Buyers];

fn fraction(random: &mut SplitMix64) -> f64 {
    f64::from(random.next_u32()) / 2_f64.powi(32)
}

impl Crowd {
    pub fn wins(self, level: &Level, attempts: u64, seed: u64) -> u64 {
        let random = &mut SplitMix64::seed_from_u64(seed);
        (0..attempts).filter(|_| self.attempt(level, random)).count() as u64
    }

    fn attempt(self, level: &Level, random: &mut SplitMix64) -> bool {
        let extra = if matches!(self, Self::Buyers) && fraction(random) < 0.33 { 5 } else { 0 };
        let level = level.clone().with_moves(Some(level.moves().unwrap_or(50) + extra));
        let mut game = level.start(random.next_u64()).unwrap();
        let goals = Vec::from_iter(game.goals().map(|(_, amount)| amount.max(1) as f64));
        let attention = if matches!(self, Self::Buyers) { 1.0 } else { 0.3 + 0.6 * fraction(random) };
        while let Some(first) = game.legal().get(random.next_u32() as usize % game.legal().len().max(1)) {
            if matches!(self, Self::GoalSeekers) && fraction(random) < 0.004 {
                return false;
            }
            let imagined = game.clone().with_seed(random.next_u64());
            let mut best = (f64::MIN, first);
            for step in game.legal().iter() {
                if step == first || fraction(random) < attention {
                    let appeal = self.appeal(imagined.clone(), step, &goals) + 1e-3 * fraction(random);
                    best = if appeal > best.0 { (appeal, step) } else { best };
                }
            }
            game.play(best.1).unwrap();
        }
        game.status() == Status::Won
    }

    fn appeal(self, mut game: Game, step: Move, goals: &[f64]) -> f64 {
        if let Self::Matchers = self {
            let cleared =
                |event| if let Event::Clear { cells, .. } = event { Some(cells.len()) } else { None };
            let first_round = game.play_with_events(step).unwrap().into_iter().find_map(cleared);
            return first_round.unwrap_or(0) as f64 + 0.1 * f64::from(step.places()[0].row);
        }
        game.play(step).unwrap();
        1e-6 * game.score() as f64
            - game.goals().zip(goals).map(|((_, left), all)| left as f64 / all).sum::<f64>()
    }
}
