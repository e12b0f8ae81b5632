//! A game with rules of its own: a compiled level, and a state.

use std::sync::Arc;

use crate::engine::custom::program::Program;
use crate::engine::custom::state::State;
use crate::engine::custom::turn::Turn;
use crate::engine::event_sink::EventSink;
use crate::level::definition::Level;
use crate::model::goal::Goal;
use crate::model::place::Move;
use crate::rules::rule_set::RuleSet;

pub struct CustomGame {
    pub program: Arc<Program>,
    pub state: State,
}

impl Clone for CustomGame {
    #[inline]
    fn clone(&self) -> Self {
        Self { program: self.program.clone(), state: self.state.clone() }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        // Threads that share a program would otherwise compete for its reference count.
        if !Arc::ptr_eq(&self.program, &source.program) {
            self.program = source.program.clone();
        }
        self.state.clone_from(&source.state);
    }
}

impl PartialEq for CustomGame {
    fn eq(&self, other: &Self) -> bool {
        let [level, other_level] = [self, other].map(|game| game.level_with_limit());
        let [one, two] = [&self.state, &other.state];
        let numbers = |state: &State| {
            (state.rng, state.score, state.moves_made, state.shuffles, state.status, state.loss)
        };
        // The scratch planes are left out.
        let lasting = ..self.program.lasting;
        level == other_level
            && (one.tiles, &one.planes[lasting], &one.counters)
                == (two.tiles, &two.planes[lasting], &two.counters)
            && numbers(one) == numbers(two)
    }
}

impl Eq for CustomGame {}

impl CustomGame {
    /// A game with exactly the level's board. Nothing falls, nothing is dealt, and the legal moves are not computed.
    pub fn drawn(level: &Level, rules: &RuleSet) -> Self {
        let program = Program::new(level, rules);
        Self { state: State::new(&program, &level.board), program: Arc::new(program) }
    }

    /// The level that the game started from, with the game's own move limit.
    pub fn level_with_limit(&self) -> Level {
        self.program.level.clone().with_moves(self.state.move_limit)
    }

    pub fn goals(&self) -> impl Iterator<Item = (Goal, u64)> {
        let goals = self.program.goals.iter().enumerate();
        goals.map(|(index, plan)| (plan.goal, self.state.remaining(&self.program, index)))
    }

    /// Makes a move if it is legal, and returns whether it is.
    #[inline(never)]
    pub fn try_play(&mut self, step: Move) -> bool {
        fearless_simd::dispatch!(fearless_simd::Level::new(), _simd => {
            let is_legal = self.state.legal.contains(step);
            if is_legal {
                self.play(step, &mut ());
            }
            is_legal
        })
    }

    /// Makes a legal move.
    #[inline(always)]
    pub fn play(&mut self, step: Move, events: &mut impl EventSink) {
        let mut turn = Turn::new(&self.program, &mut self.state, events);
        turn.apply_move(step);
        turn.prepare_next_move();
    }

    /// Finds the legal moves of a game that continues, or ends it.
    pub fn resume(&mut self) {
        Turn::new(&self.program, &mut self.state, &mut ()).prepare_next_move();
    }
}
