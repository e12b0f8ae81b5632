//! The state of one move while the engine plays it.

use crate::engine::cell_set::CellSet;
use crate::engine::custom::blasts::Blasts;
use crate::engine::custom::program::Program;
use crate::engine::custom::state::State;
use crate::engine::event_sink::EventSink;
use crate::model::board::Board;
use crate::model::colour::Colour;
use crate::model::event::{Cause, Event};
use crate::rng::ColourWeights;
use crate::rules::thing::{ThingId, ThingSet};

/// A move in progress, or the opening of a game.
pub struct Turn<'a, Sink> {
    pub(super) program: &'a Program,
    pub(super) state: &'a mut State,
    pub(super) events: &'a mut Sink,
    /// Whether what happens counts. If not, there are no points, no progress, no triggers and no damage to floors.
    pub(super) counts: bool,
    /// Whether new tiles enter without a colour, so that the deal can choose their colours later.
    pub(super) is_dealing: bool,
    pub(super) refills: bool,
    /// The number of rounds so far in this move.
    pub(super) rounds: u32,
    /// The kinds of thing that this move has hit.
    pub(super) hit_things: ThingSet,
    /// The swapped or tapped cells, until the first round. A new piece appears on one of them if possible.
    pub(super) touched: CellSet,
    /// The cells whose tile or special the last round hit.
    pub(super) struck: CellSet,
    /// The blasts of triggers, which the next round clears.
    pub(super) pending: Blasts,
    /// Whether a trigger has lost the game.
    pub(super) is_doomed: bool,
}

impl<'a, Sink: EventSink> Turn<'a, Sink> {
    #[inline(always)]
    pub fn new(program: &'a Program, state: &'a mut State, events: &'a mut Sink) -> Self {
        Self {
            program,
            state,
            events,
            counts: true,
            is_dealing: false,
            refills: program.refills,
            rounds: 0,
            hit_things: ThingSet::default(),
            touched: CellSet::NONE,
            struck: CellSet::NONE,
            pending: Blasts::default(),
            is_doomed: false,
        }
    }

    /// The same turn with no new pieces, for a bot that must not see them.
    #[inline(always)]
    pub fn without_refill(self) -> Self {
        Self { refills: false, ..self }
    }

    #[inline(always)]
    pub(super) fn add_score(&mut self, points: u64) {
        if self.counts && points > 0 {
            self.state.score = self.state.score.saturating_add(points);
            self.events.emit(|| Event::Score { points });
        }
    }

    /// Counts things that a match or a trigger has made. Returns the points for them.
    #[inline(always)]
    pub(super) fn count_made(&mut self, id: ThingId, count: usize) -> u64 {
        if self.counts {
            for &goal in &self.program.plans[id].making_goals {
                self.state.advance_goal(self.program, goal, count);
            }
        }
        self.program.thing(id).points.made * count as u64
    }

    /// A random colour, by the level's weights.
    pub(super) fn random_colour(&mut self) -> Colour {
        self.state.rng.next_stream().pick_colour(&ColourWeights::new(self.program.level.settings.weights))
    }

    /// The board before a change, if events are wanted. Pass it to [`Turn::report_changes`] afterwards.
    #[inline(always)]
    pub(super) fn snapshot(&self) -> Option<Box<Board>> {
        Sink::IS_ENABLED.then(|| Box::new(self.state.board(self.program)))
    }

    /// Emits an event for each layer that differs from a snapshot.
    #[inline(always)]
    pub(super) fn report_changes(&mut self, before: Option<Box<Board>>, cause: Cause, id: ThingId) {
        let Some(before) = before else { return };
        let after = self.state.board(self.program);
        for (layer, _) in after.all_signs() {
            let is_changed = |&place: &_| before.byte(layer, place) != after.byte(layer, place);
            let cells = Vec::from_iter(after.places().filter(is_changed));
            if !cells.is_empty() {
                let signs = cells.iter().map(|&place| after.sign(layer, place)).collect();
                self.events.emit(|| Event::Change {
                    cause,
                    thing: self.program.thing(id).name,
                    layer,
                    cells,
                    signs,
                });
            }
        }
    }
}
