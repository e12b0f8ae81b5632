//! Finds the legal moves of a board.

use crate::engine::cell_set::{CellSet, move_cells};
use crate::engine::custom::matches::Matches;
use crate::engine::custom::program::Program;
use crate::engine::custom::state::{COLOUR_BITS, State};
use crate::engine::moves::Moves;
use crate::engine::tiles::Tiles;
use crate::model::place::{Move, MoveKind};
use crate::model::settings::Swaps;
use crate::rules::tables::MatchRule;

impl State {
    /// Computes and stores the legal moves of the current board, which must have no match.
    #[inline(always)]
    pub fn find_moves(&mut self, program: &Program) {
        let lists = &program.lists;
        let covered = self.covered(program);
        let pieces = self.all_pieces(program);
        let free = pieces - covered - self.union(&lists.unswappable);
        let empty = program.playable - pieces - covered;
        let moves = match program.swaps {
            Swaps::Matching => self.matching_swaps(program, free),
            Swaps::Sideways => Moves::sideways(free | empty, free),
            Swaps::Slide => Moves::sideways(empty, free),
            Swaps::Tap => {
                let groups = self.tappable_groups(program).groups(program.rules().matching.tapped_group());
                Moves::taps((groups.cells() | self.union(&lists.specials)) - covered)
            }
        };
        self.legal = moves.union(Moves::taps(self.union(&lists.tappable) - covered));
    }

    /// The groups of tiles in a level with taps. A special is never part of one.
    #[inline(always)]
    pub fn tappable_groups(&self, program: &Program) -> Matches {
        let tiles = self.matchable(program);
        Matches::of_neighbours(Tiles { cells: tiles.cells - self.union(&program.lists.specials), ..tiles })
    }

    #[inline(always)]
    fn matching_swaps(&self, program: &Program, free: CellSet) -> Moves {
        let (tiles, rule) = (self.matchable(program), program.matching);
        let mut moves = if rule.line == 3 && rule.group == 0 {
            tiles.swaps_that_match(rule.square)
        } else {
            try_each_swap(tiles, free, rule)
        };
        let specials = self.union(&program.lists.specials);
        if specials.any() {
            for (combination, _) in &program.combinations {
                let tiles = if combination.takes_tile { self.tiles.cells - specials } else { CellSet::NONE };
                let second = self.cells_of_any(program, combination.second) | tiles;
                moves = moves.union(Moves::between(self.cells_of_any(program, combination.first), second));
            }
        }
        moves.within(free)
    }
}

/// The swaps that make a match, for the rules that have no formula.
#[inline(never)]
fn try_each_swap(tiles: Tiles<COLOUR_BITS>, free: CellSet, rule: MatchRule) -> Moves {
    let makes_match = |step: &Move| {
        let [one, other] = step.places();
        let paths = [[one, other], [other, one]].into_iter();
        let mut swapped = tiles;
        move_cells(std::slice::from_mut(&mut swapped.cells), paths.clone());
        move_cells(&mut swapped.bits, paths);
        Matches::find(swapped, rule).cells().any()
    };
    let mut found = [CellSet::NONE; 2];
    for step in Moves::between(free, free).iter().filter(makes_match) {
        found[usize::from(step.kind == MoveKind::Downward)] |= CellSet::of(step.first);
    }
    Moves::swaps(found[0], found[1])
}
