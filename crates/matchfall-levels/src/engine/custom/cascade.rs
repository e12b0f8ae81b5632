//! The order of the steps in a move: the swap or tap, the rounds of the cascade, the triggers, and the shuffle.

use crate::engine::cell_set::CellSet;
use crate::engine::custom::matches::Matches;
use crate::engine::custom::round::Opener;
use crate::engine::custom::turn::Turn;
use crate::engine::event_sink::EventSink;
use crate::engine::limits::MAX_ROUNDS;
use crate::engine::shuffle;
use crate::engine::status::{Loss, Status};
use crate::model::event::Event;
use crate::model::place::{Move, MoveKind, Place};

impl<Sink: EventSink> Turn<'_, Sink> {
    /// Plays a legal move, and ends the game if it is won or lost. Call [`Self::prepare_next_move`] afterwards.
    #[inline(always)]
    pub fn apply_move(&mut self, step: Move) {
        let program = self.program;
        let scoring = &program.rules().scoring;
        let can_empty_board = scoring.empty_board > 0 && self.state.tile_like(program).any();
        let mut opener = self.begin(step);
        // The loop runs a second time if the triggers of the end of the move change the board. It is a loop so that
        // the large code of a cascade is inlined only once.
        let mut has_ended = false;
        let is_settled = loop {
            let is_settled = self.settle(opener.take());
            let is_over = has_ended || !is_settled || program.timed.is_empty() || self.is_doomed;
            if is_over || self.state.is_won(program) || !self.end_move() {
                break is_settled;
            }
            has_ended = true;
        };
        if can_empty_board && !self.state.tile_like(program).any() {
            self.add_score(scoring.empty_board);
        }
        if self.state.is_won(program) {
            self.add_score(scoring.move_left * u64::from(self.state.moves_left().unwrap_or(0)));
            self.state.end(Status::Won, None);
        } else if self.is_doomed {
            self.state.end(Status::Lost, Some(Loss::Trigger));
        } else if !is_settled {
            self.state.end(Status::Lost, Some(Loss::Endless));
        }
    }

    /// Makes the swap or tap, and plays its cascade but not the end of the move.
    #[inline(always)]
    pub fn preview(&mut self, step: Move) {
        let opener = self.begin(step);
        self.settle(opener);
    }

    /// Makes the swap or tap. Returns what it adds to the first round, or `None` if the pieces must fall first.
    #[inline(always)]
    fn begin(&mut self, step: Move) -> Option<Opener> {
        let program = self.program;
        self.state.moves_made = self.state.moves_made.saturating_add(1);
        let places = step.places();
        let first = CellSet::of(places[0]);
        match step.kind {
            MoveKind::Tap => return Some(self.tap(step.first)),
            // Exchanging two bits is the same as flipping both where they differ.
            MoveKind::Sideways => self.state.for_moving_planes(program, |plane| {
                let differs = (plane ^ plane.shifted_from::<1, 0>()) & first;
                plane ^ (differs | differs.shifted_from::<-1, 0>())
            }),
            MoveKind::Downward => self.state.for_moving_planes(program, |plane| {
                let differs = (plane ^ plane.shifted_from::<0, -1>()) & first;
                plane ^ (differs | differs.shifted_from::<0, 1>())
            }),
        }
        self.events.emit(|| Event::Swap { cells: places });
        let touched = first | CellSet::of(places[1]);
        self.touched = touched;
        if (touched - self.state.all_pieces(program)).any() {
            return None;
        }
        let has_special = (touched & self.state.union(&program.lists.specials)).any();
        let pair = if has_special { self.find_pair(places[1], first) } else { None };
        Some(Opener { pair, ..Opener::default() })
    }

    #[inline(always)]
    fn tap(&mut self, at: Place) -> Opener {
        let program = self.program;
        let here = CellSet::of(at);
        self.events.emit(|| Event::Tap { at });
        self.touched = here;
        let specials = self.state.union(&program.lists.specials) - self.state.covered(program);
        if (specials & here).any() {
            return Opener {
                tapped: here,
                pair: self.find_pair(at, here.neighbours() & specials),
                group: None,
            };
        }
        let groups = self.state.tappable_groups(program);
        Opener { group: Some(groups.within(groups.connected_to(here))), ..Opener::default() }
    }

    /// Plays rounds until nothing is left to clear. With an `opener`, a round may come before the first fall. Returns
    /// false if the board does not settle.
    #[inline(always)]
    pub(super) fn settle(&mut self, mut opener: Option<Opener>) -> bool {
        let program = self.program;
        let mut reactions = 0;
        loop {
            // The blasts of triggers go off before anything falls.
            let falls = opener.is_none() && !self.pending.area.any();
            if falls && !self.fall() {
                return self.give_up();
            }
            if falls && self.react() {
                reactions += 1;
                if reactions == MAX_ROUNDS {
                    return self.give_up();
                }
                continue;
            }
            let first = opener.take().unwrap_or_default();
            let matches = match first.group {
                Some(group) => group,
                None => Matches::find(self.state.matchable(program), program.matching),
            };
            let primed = self.state.union(&program.lists.primed);
            if !(matches.cells() | primed | first.tapped | self.pending.area).any() && first.pair.is_none() {
                if falls {
                    return true;
                }
                continue;
            }
            if self.rounds == MAX_ROUNDS {
                return self.give_up();
            }
            self.rounds += 1;
            let number = self.rounds;
            self.events.emit(|| Event::Round { number });
            self.clear_round(matches, primed, &first);
            self.react();
        }
    }

    /// Stops a cascade that does not end. Its primed specials become ordinary ones again.
    #[cold]
    fn give_up(&mut self) -> bool {
        for &plane in &self.program.lists.primed {
            self.state.planes[plane] = CellSet::NONE;
        }
        false
    }

    /// Finds the legal moves, and shuffles if there are none. Ends the game if no further move is possible.
    #[inline(always)]
    pub fn prepare_next_move(&mut self) {
        if self.state.status != Status::Playing {
            return;
        }
        if self.state.moves_left() == Some(0) {
            return self.state.end(Status::Lost, Some(Loss::OutOfMoves));
        }
        self.state.find_moves(self.program);
        if self.state.legal.is_empty() && !(self.program.shuffles && self.shuffle()) {
            self.state.end(Status::Lost, Some(Loss::Stuck));
        }
    }

    /// Shuffles the tiles and specials that can fall. Returns whether it found an order with a legal move.
    #[cold]
    fn shuffle(&mut self) -> bool {
        let (program, state) = (self.program, &mut *self.state);
        let staying = state.covered(program)
            | state.union(&program.lists.anchored)
            | state.union(&program.lists.exiting);
        let free = state.tile_like(program) - staying;
        let mut stream = state.rng.next_stream();
        for order in shuffle::attempts(state.tiles, free, program.matching, &mut stream) {
            state.move_pieces(program, order.paths());
            state.find_moves(program);
            if !state.legal.is_empty() {
                state.shuffles = state.shuffles.saturating_add(1);
                self.events.emit(|| Event::Shuffle { paths: order.paths().collect() });
                return true;
            }
            state.move_pieces(program, order.paths().map(|[from, to]| [to, from]));
        }
        false
    }
}
