//! The parts of a game of version 1 that the packer stores.

use crate::engine::cell_set::CellSet;
use crate::engine::classic::game::ClassicGame;
use crate::model::cell::Power;
use crate::solver::packer::{Part, visit_score};

pub struct ClassicParts {
    /// For each plane of `Planes::all_mut`, whether it can contain a cell between two moves.
    is_plane_used: Vec<bool>,
    uses_streams: bool,
}

impl ClassicParts {
    pub fn new(root: &ClassicGame) -> Self {
        let rules = root.rules;
        // Start from the root's planes, and fill every plane that may be used later.
        let mut filled = root.planes;
        // A mask of the colour bits that a new tile may have. For example, colours 0 to 4 need the mask 0b111.
        let colour_mask = if rules.refills() { rules.colours.next_power_of_two() - 1 } else { 0 };
        filled.add_tiles(
            root.playable,
            [1, 2, 4].map(|bit| if colour_mask & bit > 0 { root.playable } else { CellSet::NONE }),
        );
        if rules.specials || root.planes.specials().any() || rules.goals.ingredients > 0 {
            // Specials and ingredients are stored in the planes `ACROSS` and `DOWN`. A wrapped tile fills both.
            filled.set_power(root.playable, Power::Wrapped);
        }
        // The number of layers has three bits. Removing a layer can set a bit that was 0, as from 4 to 3.
        filled.frosting = [root.planes.frosted(); 3];
        let is_plane_used = filled.all_mut().map(|plane| plane.any()).collect();

        // Shuffles, new ingredients and spreading chocolate each take the next random stream.
        Self { is_plane_used, uses_streams: rules.refills() || root.planes.chocolate.any() }
    }

    #[inline(always)]
    pub fn visit(&self, game: &mut ClassicGame, mut visit: impl FnMut(Part)) {
        for (plane, _) in game.planes.all_mut().zip(&self.is_plane_used).filter(|&(_, &is_used)| is_used) {
            visit(Part::Plane(plane));
        }
        let goals = game.rules.goals;
        if game.rules.refills() {
            game.rng.tiles_entered[..game.size[1].into()]
                .iter_mut()
                .for_each(|count| visit(Part::Counter(count)));
        }
        if self.uses_streams {
            visit(Part::Counter(&mut game.rng.streams_used));
        }
        let progress =
            game.collected.iter_mut().zip(goals.collect).chain([(&mut game.ingredients, goals.ingredients)]);
        for (count, _) in progress.filter(|&(_, amount)| amount > 0) {
            visit(Part::Counter(count));
        }
        visit_score(&mut game.score, goals.score, visit);
    }
}
