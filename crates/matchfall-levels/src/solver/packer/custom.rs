//! The packer for a game with rules of its own. Its planes and counters come from the program, so none can be
//! forgotten when the rules gain something new.

use crate::engine::cell_set::CellSet;
use crate::engine::custom::game::CustomGame;
use crate::engine::custom::program::Program;
use crate::engine::custom::state::State;
use crate::model::goal::Goal;
use crate::model::place::MAX_SIDE;

pub struct CustomPacker {
    columns: usize,
    colour_bits: usize,
    /// The lasting planes, apart from those of the things that can never change.
    planes: Vec<usize>,
    /// The score that the level needs, above which scores are all the same.
    score_goal: u64,
    pub words_per_game: usize,
}

impl CustomPacker {
    pub fn new(root: &CustomGame) -> Self {
        let program = &*root.program;
        let mut planes = Vec::new();
        for id in program.usage.all().iter() {
            let (thing, plan) = (program.thing(id), &program.plans[id]);
            let is_constant = !(thing.is_removable() || thing.falls || thing.swaps || thing.is_countdown)
                && thing.triggers.is_empty()
                && !program.usage.made.contains(id);
            if !is_constant {
                planes.extend(plan.plane..plan.plane + plan.hits);
            }
        }
        let score_goal =
            program.goals.iter().find(|plan| plan.goal == Goal::Score).map_or(0, |plan| plan.amount);
        let mut packer = Self {
            columns: program.level.board.columns(),
            colour_bits: program.colours.next_power_of_two().ilog2() as usize,
            planes,
            score_goal,
            words_per_game: 0,
        };
        let mut words = Vec::new();
        packer.pack(&mut root.clone(), &mut words);
        packer.words_per_game = words.len();
        packer
    }

    #[inline(always)]
    fn visit_planes(&self, state: &mut State, mut visit: impl FnMut(&mut CellSet)) {
        visit(&mut state.tiles.cells);
        state.tiles.bits[..self.colour_bits].iter_mut().for_each(&mut visit);
        self.planes.iter().for_each(|&plane| visit(&mut state.planes[plane]));
    }

    #[inline(always)]
    fn visit_counters(&self, program: &Program, state: &mut State, mut visit: impl FnMut(&mut u32)) {
        for (index, counter) in state.counters.iter_mut().enumerate() {
            // These goals are read from the board or the score, so their counters stay 0.
            let is_unused = program
                .goals
                .get(index)
                .is_some_and(|plan| plan.goal.asks_for_all() || plan.goal == Goal::Score);
            if !is_unused {
                visit(counter);
            }
        }
        if program.refills {
            state.rng.tiles_entered[..self.columns].iter_mut().for_each(&mut visit);
        }
        if program.has_chance {
            visit(&mut state.rng.streams_used);
        }
        if program.has_clock {
            visit(&mut state.moves_made);
        }
        if self.score_goal > 0 {
            let score = state.score.min(self.score_goal);
            let mut halves = [score as u32, (score >> 32) as u32];
            halves.iter_mut().for_each(visit);
            state.score = u64::from(halves[0]) | u64::from(halves[1]) << 32;
        }
    }

    pub fn pack(&self, game: &mut CustomGame, words: &mut Vec<u16>) {
        self.visit_planes(&mut game.state, |plane| words.extend_from_slice(&plane.lanes()[..self.columns]));
        self.visit_counters(&game.program, &mut game.state, |&mut number| {
            words.extend([number as u16, (number >> 16) as u16]);
        });
    }

    pub fn unpack(&self, mut words: &[u16], game: &mut CustomGame) {
        self.visit_planes(&mut game.state, |plane| {
            let mut lanes = [0; MAX_SIDE];
            lanes[..self.columns].copy_from_slice(&words[..self.columns]);
            *plane = CellSet::from_lanes(lanes);
            words = &words[self.columns..];
        });
        self.visit_counters(&game.program, &mut game.state, |number| {
            *number = u32::from(words[0]) | u32::from(words[1]) << 16;
            words = &words[2..];
        });
        game.state.find_moves(&game.program);
    }
}
