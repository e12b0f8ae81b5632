//! The order of the steps in a move: the swap, the rounds of the cascade, the spread of chocolate, and the shuffle.

use crate::engine::cell_set::{CellSet, move_cells};
use crate::engine::classic::blasts::Blasts;
use crate::engine::classic::runs::Runs;
use crate::engine::classic::turn::Turn;
use crate::engine::event_sink::EventSink;
use crate::engine::limits::MAX_ROUNDS;
use crate::engine::shuffle;
use crate::engine::status::{Loss, Status};
use crate::model::event::Event;
use crate::model::place::{Move, MoveKind};
use crate::rules::tables::MatchRule;

impl<Sink: EventSink> Turn<'_, Sink> {
    /// Swaps two cells and plays the cascade that follows. Returns whether the board settled within [`MAX_ROUNDS`].
    #[inline(always)]
    pub fn swap(&mut self, step: Move) -> bool {
        let places = step.places();
        let pair = places.map(CellSet::of);
        let swapped = pair[0] | pair[1];
        self.game.moves_made = self.game.moves_made.saturating_add(1);
        if step.kind == MoveKind::Downward {
            self.game.planes.exchange::<0, -1>(pair[0], CellSet::shifted_from::<0, 1>);
        } else {
            self.game.planes.exchange::<1, 0>(pair[0], CellSet::shifted_from::<-1, 0>);
        }
        self.events.emit(|| Event::Swap { cells: places });

        self.settle(Some(step), swapped)
    }

    /// Plays a legal move, and ends the game if it is won or its board does not settle. Call
    /// [`Self::prepare_next_move`] afterwards.
    #[inline(always)]
    pub fn apply_move(&mut self, step: Move) {
        let is_settled = self.swap(step);
        if is_settled && self.will_chocolate_spread() {
            self.spread_chocolate();
        }
        if self.game.is_won() {
            self.game.end(Status::Won, None);
        } else if !is_settled {
            self.game.end(Status::Lost, Some(Loss::Endless));
        }
    }

    /// Whether chocolate would try to spread if the move ended now.
    #[inline(always)]
    pub fn will_chocolate_spread(&self) -> bool {
        !self.removed_chocolate && self.game.planes.chocolate.any() && !self.game.is_won()
    }

    /// Finds the legal moves, and shuffles if there are none. Ends the game if no further move is possible.
    #[inline(always)]
    pub fn prepare_next_move(&mut self) {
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

    /// Plays rounds until nothing is left to clear. Returns false if that takes more than [`MAX_ROUNDS`]. In the
    /// opening there is no `step`, and `swapped` is empty.
    #[inline(always)]
    pub(super) fn settle(&mut self, step: Option<Move>, mut swapped: CellSet) -> bool {
        // The move, if it swapped two pieces that go off together. The first round takes it.
        let mut pair = step.filter(|_| self.is_combination(swapped));
        // A sideways move may clear nothing, and may leave a piece in the air or an ingredient at the bottom.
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
                // A swapped ingredient may have reached the bottom, and `fall` collects it.
                continue;
            }
            if self.rounds == MAX_ROUNDS {
                self.game.planes.unprime();
                return false;
            }
            self.rounds += 1;
            let number = self.rounds;
            self.events.emit(|| Event::Round { number });
            let blasts = pair.take().map_or_else(Blasts::default, |step| self.combine(step.places()));
            self.clear_round(runs, blasts, std::mem::take(&mut swapped));
        }
    }

    /// Replaces one random unlocked tile next to chocolate with chocolate.
    fn spread_chocolate(&mut self) {
        let planes = &self.game.planes;
        let candidates = (planes.chocolate.neighbours() & planes.clearable()) - planes.locks;
        if candidates.any() {
            let chosen = self.game.pick_cell(candidates);
            self.game.planes.remove(chosen);
            self.game.planes.chocolate |= chosen;
            self.events.emit(|| Event::Spread { at: chosen.to_vec()[0] });
        }
    }

    /// Shuffles the tiles. Returns whether it found an order with a legal move.
    #[cold]
    fn shuffle(&mut self) -> bool {
        let game = &mut *self.game;
        let before = game.planes;
        let free = before.clearable() - before.locks;
        let mut stream = game.rng.next_stream();
        for order in shuffle::attempts(before.coloured(), free, MatchRule::CLASSIC, &mut stream) {
            game.planes = before;
            move_cells(&mut game.planes.pieces, order.paths());
            game.find_moves();
            if !game.legal.is_empty() {
                game.shuffles = game.shuffles.saturating_add(1);
                self.events.emit(|| Event::Shuffle { paths: order.paths().collect() });
                return true;
            }
        }
        game.planes = before;
        false
    }
}
