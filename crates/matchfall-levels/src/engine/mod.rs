//! The rules, on bit planes. `docs/level-rules.md` states them, and `tests/reference/` has them again on a plain array.

mod blasts;
pub mod cells;
mod dealer;
mod gravity;
mod moves;
mod opening;
pub mod planes;
pub mod points;
mod round;
mod runs;
pub mod shuffle;

use blasts::Blasts;
use cells::Cells;
#[cfg(test)]
pub use dealer::RETREATS_PER_TILE;
pub use moves::Moves;
pub use opening::{Opening, StartError};
use planes::Planes;
use runs::Runs;

use crate::event::Listener;
use crate::{Event, Game, Loss, Move, Status};

/// A board of one or two colours may go on making runs for ever.
pub const MAX_ROUNDS: u32 = 1_000;

/// The deals or shuffles that are tried for one that also has a legal move.
pub const MAX_TRIES: usize = 500;

/// A move being made, or the opening.
pub struct Turn<'a, L> {
    game: &'a mut Game,
    listener: &'a mut L,
    /// Whether what goes counts to the score and the goals, as it does after the opening.
    counts: bool,
    /// Whether the tiles that enter are left for the deal.
    is_dealing: bool,
    rounds: u32,
    took_chocolate: bool,
}

impl<'a, L: Listener> Turn<'a, L> {
    #[inline(always)]
    pub fn new(game: &'a mut Game, listener: &'a mut L) -> Self {
        Self { game, listener, counts: true, is_dealing: false, rounds: 0, took_chocolate: false }
    }

    /// Swaps, and plays the rounds that follow. Returns whether they ended in time.
    #[inline(always)]
    pub fn swap(&mut self, step: Move) -> bool {
        let places = step.places();
        let pair = places.map(Cells::of);
        let swapped = pair[0] | pair[1];
        self.game.moves_made = self.game.moves_made.saturating_add(1);
        match step.is_vertical {
            true => self.game.planes.exchange::<0, -1>(pair[0], Cells::at::<0, 1>),
            false => self.game.planes.exchange::<1, 0>(pair[0], Cells::at::<-1, 0>),
        }
        self.listener.tell(|| Event::Swap { cells: places });

        self.settle(Some(step), swapped)
    }

    /// Makes a legal move, up to where it is known whether the game is won or cannot settle.
    #[inline(always)]
    pub fn advance(&mut self, step: Move) {
        let is_settled = self.swap(step);
        if is_settled && self.is_spreading() {
            self.spread();
        }
        if self.game.is_won() {
            self.game.end(Status::Won, None);
        } else if !is_settled {
            self.game.end(Status::Lost, Some(Loss::Endless));
        }
    }

    /// Whether chocolate would take a tile if the move ended now.
    #[inline(always)]
    pub fn is_spreading(&self) -> bool {
        !self.took_chocolate && self.game.planes.chocolate.any() && !self.game.is_won()
    }

    /// Finds the next moves, shuffles if there are none, or ends the game.
    #[inline(always)]
    pub fn conclude(&mut self) {
        if self.game.status != Status::Playing {
            return;
        }
        if self.game.moves_left() == Some(0) {
            return self.game.end(Status::Lost, Some(Loss::OutOfMoves));
        }
        self.game.find_moves();
        if self.game.legal.is_empty() && !(self.game.rules.refills() && self.shuffle()) {
            self.game.end(Status::Lost, Some(Loss::Stuck));
        }
    }

    /// Plays rounds until one finds nothing, and returns whether that came in time.
    #[inline(always)]
    fn settle(&mut self, step: Option<Move>, mut swapped: Cells) -> bool {
        let mut pair = step.filter(|_| self.is_combination(swapped));
        // A sideways move may clear nothing, and may leave a piece in the air or an ingredient at the foot.
        let mut must_fall = (swapped - self.game.planes.all_pieces()).any();
        let mut has_fallen = false;
        loop {
            if must_fall {
                self.fall();
                has_fallen = true;
            }
            must_fall = true;
            let runs = Runs::find(&self.game.planes);
            if !(runs.cells() | self.game.planes.primed()).any() && pair.is_none() {
                if has_fallen || !(swapped & self.game.planes.ingredients()).any() {
                    return true;
                }
                continue;
            }
            if self.rounds == MAX_ROUNDS {
                self.game.planes.unprime();
                return false;
            }
            self.rounds += 1;
            let number = self.rounds;
            self.listener.tell(|| Event::Round { number });
            let blasts = pair.take().map_or_else(Blasts::default, |step| self.combine(step.places()));
            self.clear(runs, blasts, std::mem::take(&mut swapped));
        }
    }

    #[inline(always)]
    fn score(&mut self, points: u64) {
        if self.counts && points > 0 {
            self.game.score = self.game.score.saturating_add(points);
            self.listener.tell(|| Event::Score { points });
        }
    }

    fn spread(&mut self) {
        let planes = &self.game.planes;
        let within_reach = (planes.chocolate.beside() & planes.clearable()) - planes.locks;
        if within_reach.any() {
            let taken = self.game.pick(within_reach);
            self.game.planes.remove(taken);
            self.game.planes.chocolate |= taken;
            self.listener.tell(|| Event::Spread { at: taken.list()[0] });
        }
    }

    /// Returns whether it found an order with a legal move.
    #[cold]
    fn shuffle(&mut self) -> bool {
        let (before, game) = (self.game.board(), &mut *self.game);
        let mut roll = game.dice.roll();
        for shuffled in (0..MAX_TRIES).filter_map(|_| shuffle::shuffle(&before, &mut roll)) {
            let planes = Planes::new(&shuffled.board);
            let legal = Moves::find(&planes, game.floor, game.rules.swaps);
            if !legal.is_empty() {
                (game.planes, game.legal, game.shuffles) = (planes, legal, game.shuffles.saturating_add(1));
                self.listener.tell(|| Event::Shuffle { paths: shuffled.paths().collect() });
                return true;
            }
        }
        false
    }
}
