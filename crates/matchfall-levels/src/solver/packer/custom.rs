//! The parts that the packer stores of a game with rules of its own. They come from the program, so none can be
//! forgotten when the rules gain something new.

use crate::engine::custom::game::CustomGame;
use crate::model::goal::Goal;
use crate::solver::packer::{Part, visit_score};

pub struct CustomParts {
    colour_bits: usize,
    /// The lasting planes, apart from those of the things that can never change.
    planes: Vec<usize>,
    /// The score that the level needs, above which scores are all the same.
    score_goal: u64,
}

impl CustomParts {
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
        Self { colour_bits: program.colours.next_power_of_two().ilog2() as usize, planes, score_goal }
    }

    #[inline(always)]
    pub fn visit(&self, CustomGame { program, state }: &mut CustomGame, mut visit: impl FnMut(Part)) {
        visit(Part::Plane(&mut state.tiles.cells));
        state.tiles.bits[..self.colour_bits].iter_mut().for_each(|plane| visit(Part::Plane(plane)));
        self.planes.iter().for_each(|&plane| visit(Part::Plane(&mut state.planes[plane])));
        for (index, counter) in state.counters.iter_mut().enumerate() {
            // These goals are read from the board or the score, so their counters stay 0.
            let is_unused = program
                .goals
                .get(index)
                .is_some_and(|plan| plan.goal.asks_for_all() || plan.goal == Goal::Score);
            if !is_unused {
                visit(Part::Counter(counter));
            }
        }
        if program.refills {
            let columns = program.level.board.columns();
            state.rng.tiles_entered[..columns].iter_mut().for_each(|count| visit(Part::Counter(count)));
        }
        if program.has_chance {
            visit(Part::Counter(&mut state.rng.streams_used));
        }
        if program.has_clock {
            visit(Part::Counter(&mut state.moves_made));
        }
        visit_score(&mut state.score, self.score_goal, visit);
    }
}
