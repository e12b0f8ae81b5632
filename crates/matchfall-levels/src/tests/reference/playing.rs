//! Legal moves, and the steps of a move.

use crate::engine::limits::MAX_ROUNDS;
use crate::engine::status::{Loss, Status};
use crate::model::place::{Move, Place};
use crate::model::settings::Swaps;
use crate::tests::reference::blasts::Pair;
use crate::tests::reference::game::{Piece, ReferenceGame, Turn};
use crate::tests::reference::matching::Links;

/// What a move adds to its first round: a tapped group, a tapped special, and a pair.
type Opener = (Option<Links>, Option<Place>, Option<Pair>);

impl ReferenceGame {
    /// The legal moves, sorted.
    pub fn legal(&self) -> Vec<Move> {
        let swaps = |place| [[0, 1], [1, 0]].map(|offset| Move::new(place, self.step(place, offset)?));
        let all = self
            .squares
            .keys()
            .flat_map(|&place| swaps(place).into_iter().flatten().chain([Move::tap(place)]));
        all.filter(|&step| self.status == Status::Playing && self.is_legal(step)).collect()
    }

    fn is_legal(&self, step: Move) -> bool {
        let [one, other] = step.places();
        let swaps = self.level.swaps();
        if self.is_covered(one) || self.is_covered(other) {
            return false;
        }
        if step.is_tap() {
            return self.piece_thing(one).is_some_and(|piece| piece.taps)
                || swaps == Swaps::Tap
                    && (self.special(one).is_some() || !self.tapped_group(one).is_empty());
        }
        let count =
            |test: &dyn Fn(Place) -> bool| [one, other].into_iter().filter(|&place| test(place)).count();
        let free =
            count(&|place| !self.is_empty(place) && self.piece_thing(place).is_none_or(|piece| piece.swaps));
        let empty = count(&|place| self.is_empty(place));
        let swapped = |place| {
            self.matching_colour(if place == one {
                other
            } else if place == other {
                one
            } else {
                place
            })
        };
        match swaps {
            Swaps::Matching if free == 2 => {
                self.find_pair(other, &[one]).is_some()
                    || !self.find_links(self.automatic_rule(), &[one, other], swapped).is_empty()
            }
            Swaps::Sideways => one.row == other.row && free > 0 && free + empty == 2,
            Swaps::Slide => one.row == other.row && (free, empty) == (1, 1),
            _ => false,
        }
    }

    pub fn play(&mut self, step: Move) {
        let scoring = self.rules.tables().scoring;
        let has_tiles = |game: &Self| game.places.iter().any(|&place| game.is_tile_like(place));
        let had_tiles = has_tiles(self);
        let [one, other] = step.places();
        self.moves_made += 1;
        self.turn = Turn { counts: true, touched: [one, other].into(), ..Turn::default() };
        let opener = if !step.is_tap() {
            self.move_pieces(&[[one, other], [other, one]]);
            let is_full = [one, other].iter().all(|&place| *self.piece(place) != Piece::default());
            is_full.then(|| (None, None, self.find_pair(other, &[one])))
        } else if self.special(one).is_some() {
            let is_partner = |place| {
                self.neighbours(one).contains(&place)
                    && self.special(place).is_some()
                    && !self.is_covered(place)
            };
            Some((None, Some(one), self.find_pair(one, &self.select(is_partner))))
        } else {
            Some((Some(self.tapped_group(one)), None, None))
        };
        let mut is_settled = self.settle(opener);
        if is_settled && !self.turn.is_doomed && !self.is_won() && self.end_move() {
            is_settled = self.settle(None);
        }
        if had_tiles && !has_tiles(self) {
            self.add_score(scoring.empty_board);
        }
        if self.is_won() {
            self.add_score(
                scoring.move_left * u64::from(self.level.moves().map_or(0, |limit| limit - self.moves_made)),
            );
            self.status = Status::Won;
        } else if self.turn.is_doomed || !is_settled {
            self.lose(if self.turn.is_doomed { Loss::Trigger } else { Loss::Endless });
        }
        self.prepare_next_move();
    }

    pub fn lose(&mut self, loss: Loss) {
        self.status = Status::Lost;
        self.loss = Some(loss);
    }

    pub fn prepare_next_move(&mut self) {
        let shuffles = self.rules.tables().shuffles.unwrap_or(self.level.settings.refills());
        if self.status == Status::Playing && self.level.moves() == Some(self.moves_made) {
            self.lose(Loss::OutOfMoves);
        } else if self.status == Status::Playing && self.legal().is_empty() && !(shuffles && self.shuffle()) {
            self.lose(Loss::Stuck);
        }
    }

    pub fn settle(&mut self, mut opener: Option<Opener>) -> bool {
        let mut reactions = 0;
        while reactions < MAX_ROUNDS {
            let falls = opener.is_none() && self.turn.pending.area.is_empty();
            if falls && !self.fall() {
                break;
            }
            if falls && self.react() {
                reactions += 1;
                continue;
            }
            let (group, tapped, pair) = opener.take().unwrap_or_default();
            let links = group.unwrap_or_else(|| {
                self.find_links(self.automatic_rule(), &self.places, |place| self.matching_colour(place))
            });
            let is_waiting = self.squares.values().any(|square| square.piece.primed.is_some())
                || !self.turn.pending.area.is_empty();
            if links.is_empty() && !is_waiting && tapped.is_none() && pair.is_none() {
                if falls {
                    return true;
                }
                continue;
            }
            if self.turn.rounds == MAX_ROUNDS {
                break;
            }
            self.turn.rounds += 1;
            self.clear_round(&links, tapped, pair);
            self.react();
        }
        false
    }
}
