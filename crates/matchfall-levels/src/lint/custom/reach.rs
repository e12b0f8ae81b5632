//! A reachability analysis for any rules: what could ever happen on a board, with any luck and any number of moves.
//!
//! Each set of cells grows until no rule adds to it, and colours are ignored. So the sets are upper bounds: what is
//! outside a set certainly never happens. Where a rule is hard to follow, the analysis assumes that it can do anything.

use crate::engine::cell_set::{CellSet, WHOLE_BOARD};
use crate::engine::custom::matches::Matches;
use crate::engine::custom::program::Program;
use crate::engine::custom::state::State;
use crate::engine::tiles::Tiles;
use crate::model::place::Place;
use crate::model::settings::Swaps;
use crate::rules::blast::Blast;
use crate::rules::tables::{Diagonal, MatchRule};
use crate::rules::thing::{Slot, ThingId};
use crate::rules::trigger::Action;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Reach {
    /// The cells that a piece may enter or leave.
    pub open: CellSet,
    /// The cells that may hold a tile or a special.
    tiles: CellSet,
    specials: CellSet,
    matched: CellSet,
    blasted: CellSet,
    /// The cells that new pieces may reach by falling and sliding.
    pub refillable: CellSet,
}

impl Reach {
    /// Analyses the board of an opening, after its pieces have fallen.
    pub fn of(program: &Program, state: &State) -> Self {
        let all = program.playable;
        if !is_modelled(program) {
            return Self {
                open: all,
                tiles: all,
                specials: all,
                matched: all,
                blasted: all,
                refillable: all,
            };
        }
        let specials = state.union(&program.lists.specials);
        let mut reach = Self { tiles: state.tile_like(program), specials, ..Self::default() };
        loop {
            let before = reach;
            reach.grow(program, state);
            if reach == before {
                return reach;
            }
        }
    }

    /// Applies every rule once.
    fn grow(&mut self, program: &Program, state: &State) {
        let mut closed = CellSet::NONE;
        for id in program.usage.all().iter() {
            let thing = program.thing(id);
            if thing.slot == Slot::Cover || thing.slot == Slot::Piece && !thing.falls && !thing.swaps {
                closed |= state.cells(program, id) - self.removable(program, state, id);
            }
        }
        self.open = program.playable - closed;

        let passable = state.union(&program.lists.passable);
        if program.refills {
            self.refillable |= program.spawner_cells & (self.open | passable);
        }
        self.refillable |= self.fall_targets(program, state, self.refillable);
        self.tiles |= (self.refillable | self.step_targets(program, state, self.tiles)) & self.open;

        let rules = program.rules();
        let rule = match program.swaps {
            Swaps::Tap => MatchRule { group: rules.matching.tapped_group(), ..MatchRule::NOTHING },
            _ => rules.matching,
        };
        self.matched = Matches::find(Tiles { cells: self.tiles, bits: Default::default() }, rule).cells();

        let can_appear = program.specials.iter().any(|&id| program.usage.spawned.contains(id))
            || program.specials.iter().any(|&id| program.usage.made.contains(id)) && self.matched.any();
        // A shuffle or a conversion may put a special on any tile.
        if can_appear || self.specials.any() {
            self.specials |= self.tiles;
        }
        let own = program.specials.iter().filter_map(|&id| program.thing(id).blast.as_ref());
        for blast in own.chain(program.combinations.iter().map(|(rule, _)| &rule.blast)) {
            for at in self.specials.places() {
                self.blasted |= self.area(blast, at) & program.playable;
            }
        }
    }

    fn area(&self, blast: &Blast, at: Place) -> CellSet {
        let by = |is_set: bool, cells| if is_set { cells } else { CellSet::NONE };
        CellSet::around(at, blast.square / 2, blast.square / 2)
            | by(blast.rows > 0, CellSet::around(at, blast.rows / 2, WHOLE_BOARD))
            | by(blast.columns > 0, CellSet::around(at, WHOLE_BOARD, blast.columns / 2))
            | by(blast.is_whole_board || blast.seeks > 0, CellSet::ALL)
            | by(blast.colour.is_some(), self.tiles)
            | by(blast.damages_beside, self.tiles.neighbours())
            | blast.offsets.iter().filter_map(|&offset| at.offset(offset)).collect()
    }

    /// The cells from which a thing that stays where it is may be removed.
    pub fn removable(&self, program: &Program, state: &State, id: ThingId) -> CellSet {
        let (thing, cells) = (program.thing(id), state.cells(program, id));
        let damage = thing.damage;
        if !is_modelled(program) || thing.exits || damage.reveal {
            return cells;
        }
        let by = |is_cause: bool, cells| if is_cause { cells } else { CellSet::NONE };
        let has_splash = self.blasted.any();
        let reached = by(damage.by_match || damage.clear || thing.is_tile_like(), self.matched)
            | by(
                damage.beside,
                self.matched.neighbours() | by(has_splash, self.blasted & self.tiles.neighbours()),
            )
            | by(damage.blast || damage.clear || thing.is_tile_like(), self.blasted);
        program.whole_things(id, cells & reached)
    }

    /// The cells whose tile may be cleared.
    pub fn clearable(&self) -> CellSet {
        self.matched | self.blasted
    }

    /// The cells that pieces may fall, pass or slide to in one step.
    fn fall_targets(&self, program: &Program, state: &State, pieces: CellSet) -> CellSet {
        let passable = state.union(&program.lists.passable);
        let gravity = program.rules().gravity;
        let moving = pieces & (self.open | passable);
        let mut targets: CellSet = moving.places().filter_map(|place| program.flow.next[place]).collect();
        let sideways = moving.shifted_from::<1, 0>() | moving.shifted_from::<-1, 0>();
        if gravity.diagonal != Diagonal::Never {
            let upwards = if program.flow.is_downward { CellSet::NONE } else { sideways.raised(1) };
            targets |= sideways.lowered(1) | upwards;
        }
        if gravity.closes.is_some() {
            targets |= sideways;
        }
        targets & (self.open | passable)
    }

    /// The cells that pieces may reach in one step of any kind.
    fn step_targets(&self, program: &Program, state: &State, pieces: CellSet) -> CellSet {
        let free = pieces & self.open;
        let swaps = match program.swaps {
            Swaps::Tap => CellSet::NONE,
            Swaps::Matching => free.neighbours(),
            _ => free.shifted_from::<1, 0>() | free.shifted_from::<-1, 0>(),
        };
        let mut targets = self.fall_targets(program, state, pieces);
        // A piece goes through all the passable pieces in its way at once.
        let passable = state.union(&program.lists.passable);
        while (self.fall_targets(program, state, targets & passable) - targets).any() {
            targets |= self.fall_targets(program, state, targets & passable);
        }
        (targets | swaps) & self.open
    }

    /// Every cell that a piece which is never shuffled may reach from some cells.
    pub fn reachable_from(&self, program: &Program, state: &State, mut cells: CellSet) -> CellSet {
        if !is_modelled(program) {
            return program.playable;
        }
        loop {
            let further = cells | self.step_targets(program, state, cells);
            if further == cells {
                return cells;
            }
            cells = further;
        }
    }
}

/// Whether the level has only triggers that cannot open the board, add tiles or hit anything. A thing that spreads only
/// takes the place of tiles, unless it is a tile or a special itself.
pub fn is_modelled(program: &Program) -> bool {
    program.usage.all().iter().map(|id| program.thing(id)).all(|thing| {
        thing.triggers.iter().all(|trigger| match trigger.action {
            Action::Spread(_) => !thing.is_tile_like(),
            Action::Flood | Action::Lose => true,
            _ => false,
        })
    })
}
