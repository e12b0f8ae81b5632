//! The state of a game with rules of its own, and its conversion from and to a board.

use crate::engine::cell_set::{CellSet, move_cells};
use crate::engine::custom::program::{Program, Scratch};
use crate::engine::moves::Moves;
use crate::engine::status::{Loss, Status};
use crate::engine::tiles::Tiles;
use crate::model::board::Board;
use crate::model::colour::Colour;
use crate::model::goal::Goal;
use crate::model::layer::{BLANK, BOARD, FIXED, POWER, UNDEALT};
use crate::model::place::Place;
use crate::rng::GameRng;
use crate::rules::thing::{ThingId, ThingSet};

pub const COLOUR_BITS: usize = 4;

/// The colour that marks an undealt tile.
pub const UNDEALT_COLOUR: Colour = Colour(15);

pub struct State {
    /// The pieces that have a colour. A colour's bits are 0 where there is no tile.
    pub tiles: Tiles<COLOUR_BITS>,
    /// All the other planes, as the program lays them out.
    pub planes: Vec<CellSet>,
    /// The progress of each goal, which stops at its amount, and then the counters of the spawners.
    pub counters: Vec<u32>,
    pub legal: Moves,
    pub rng: GameRng,
    pub score: u64,
    pub moves_made: u32,
    pub move_limit: Option<u32>,
    pub shuffles: u32,
    pub status: Status,
    pub loss: Option<Loss>,
}

impl Clone for State {
    #[inline]
    fn clone(&self) -> Self {
        Self { planes: self.planes.clone(), counters: self.counters.clone(), ..*self }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        let mut planes = std::mem::take(&mut self.planes);
        let mut counters = std::mem::take(&mut self.counters);
        planes.clone_from(&source.planes);
        counters.clone_from(&source.counters);
        *self = Self { planes, counters, ..*source };
    }
}

impl State {
    /// The state with exactly this board, whose signs must be valid for the program's level.
    pub fn new(program: &Program, board: &Board) -> Self {
        let colour_of = |sign: u8| if sign == UNDEALT { UNDEALT_COLOUR.0 } else { sign.wrapping_sub(b'A') };
        let is_tile = |sign| sign == UNDEALT || usize::from(colour_of(sign)) < Colour::MAX_COUNT;
        let cells = CellSet::where_sign(board, BOARD, is_tile);
        let bits = std::array::from_fn(|bit| {
            cells & CellSet::where_sign(board, BOARD, |sign| colour_of(sign) >> bit & 1 == 1)
        });
        let mut planes = vec![CellSet::NONE; program.plane_count];
        for id in program.usage.all().iter() {
            let (thing, first) = (program.thing(id), program.plans[id].plane);
            for hits in 1..=thing.max_hits() {
                let cells = CellSet::where_sign(board, thing.layer, |sign| sign == thing.sign(hits));
                planes[first..][..hits.into()].iter_mut().for_each(|plane| *plane |= cells);
            }
        }
        Self {
            tiles: Tiles { cells, bits },
            planes,
            counters: vec![0; program.spawning.counters],
            legal: Moves::default(),
            rng: GameRng::new(0),
            score: 0,
            moves_made: 0,
            move_limit: program.level.moves(),
            shuffles: 0,
            status: Status::Playing,
            loss: None,
        }
    }

    pub fn board(&self, program: &Program) -> Board {
        let drawn = &program.level.board;
        let [rows, columns] = drawn.size();
        let mut board = Board::new(rows, columns);
        board.has_rules = true;
        for (layer, signs) in drawn.all_signs().filter(|(layer, _)| FIXED.contains(layer)) {
            *board.signs_mut(layer) = *signs;
        }
        let mut draw = |layer, cells: CellSet, sign| {
            let signs = board.signs_mut(layer);
            cells.places().for_each(|place| signs[usize::from(place.row)][usize::from(place.column)] = sign);
        };
        draw(BOARD, program.playable, BLANK);
        draw(BOARD, self.tiles.cells, UNDEALT);
        for colour in Colour::extended() {
            draw(BOARD, self.tiles.of_colour(colour), colour.letter() as u8);
        }
        for id in program.usage.all().iter() {
            let thing = program.thing(id);
            for (hits, &cells) in (1..).zip(self.planes_of(program, id)) {
                draw(thing.layer, cells, thing.sign(hits));
                if thing.is_special() {
                    draw(POWER, cells, thing.sign(hits));
                }
            }
        }
        board
    }

    /// The cells of some planes.
    #[inline(always)]
    pub fn union(&self, planes: &[usize]) -> CellSet {
        let mut cells = CellSet::NONE;
        for &plane in planes {
            cells |= self.planes[plane];
        }
        cells
    }

    /// The cells that have a thing.
    #[inline(always)]
    pub fn cells(&self, program: &Program, id: ThingId) -> CellSet {
        self.planes[program.plans[id].plane]
    }

    /// The cells that have any of some things.
    #[inline(always)]
    pub fn cells_of_any(&self, program: &Program, things: ThingSet) -> CellSet {
        let mut cells = CellSet::NONE;
        for id in things.iter() {
            cells |= self.cells(program, id);
        }
        cells
    }

    /// For each hit point of a thing, the cells where it has that many or more.
    #[inline(always)]
    pub fn planes_of(&self, program: &Program, id: ThingId) -> &[CellSet] {
        let plan = &program.plans[id];
        &self.planes[plan.plane..][..plan.hits]
    }

    #[inline(always)]
    pub fn planes_of_mut(&mut self, program: &Program, id: ThingId) -> &mut [CellSet] {
        let plan = &program.plans[id];
        &mut self.planes[plan.plane..][..plan.hits]
    }

    #[inline(always)]
    pub fn scratch(&mut self, program: &Program, id: ThingId, which: Scratch) -> &mut CellSet {
        &mut self.planes[program.plans[id].scratch + which as usize]
    }

    #[inline(always)]
    pub fn all_pieces(&self, program: &Program) -> CellSet {
        self.tiles.cells | self.union(&program.lists.colourless)
    }

    /// The tiles and the specials.
    #[inline(always)]
    pub fn tile_like(&self, program: &Program) -> CellSet {
        self.tiles.cells | self.union(&program.lists.specials)
    }

    #[inline(always)]
    pub fn covered(&self, program: &Program) -> CellSet {
        self.union(&program.lists.covers)
    }

    /// The tiles that can be in a match.
    #[inline(always)]
    pub fn matchable(&self, program: &Program) -> Tiles<COLOUR_BITS> {
        let cells = self.tiles.cells - self.union(&program.lists.opaque) - self.union(&program.lists.primed);
        Tiles { cells, ..self.tiles }
    }

    /// The number of things of one kind on the board.
    #[inline(always)]
    pub fn count(&self, program: &Program, id: ThingId) -> usize {
        program.count_things(id, self.cells(program, id))
    }

    /// The amount that remains of the goal with this index.
    #[inline(always)]
    pub fn remaining(&self, program: &Program, index: usize) -> u64 {
        let plan = &program.goals[index];
        let mut total = 0;
        match plan.goal {
            Goal::Score => return plan.amount.saturating_sub(self.score),
            Goal::Clear => total = self.tile_like(program).count(),
            Goal::RemoveAll(_) => plan.things.iter().for_each(|id| total += self.count(program, id)),
            Goal::Jelly => {
                for id in plan.things.iter() {
                    self.planes_of(program, id)
                        .iter()
                        .for_each(|&cells| total += program.count_things(id, cells));
                }
            }
            _ => return plan.amount - u64::from(self.counters[index]),
        }
        total as u64
    }

    #[inline(always)]
    pub fn is_won(&self, program: &Program) -> bool {
        for index in 0..program.goals.len() {
            if self.remaining(program, index) > 0 {
                return false;
            }
        }
        true
    }

    #[inline(always)]
    pub fn advance_goal(&mut self, program: &Program, index: usize, count: usize) {
        let counter = &mut self.counters[index];
        *counter = (*counter + count as u32).min(program.goals[index].amount as u32);
    }

    #[inline]
    pub fn moves_left(&self) -> Option<u32> {
        self.move_limit.map(|limit| limit.saturating_sub(self.moves_made))
    }

    pub fn end(&mut self, status: Status, loss: Option<Loss>) {
        self.status = status;
        self.loss = loss;
        self.legal = Moves::default();
    }

    /// Removes the pieces from some cells.
    #[inline(always)]
    pub fn remove_pieces(&mut self, program: &Program, cells: CellSet) {
        self.tiles.cells -= cells;
        for plane in self.tiles.bits.iter_mut().chain(&mut self.planes[..program.piece_planes]) {
            *plane -= cells;
        }
    }

    /// Puts tiles on empty cells.
    #[inline(always)]
    pub fn add_tiles(&mut self, cells: CellSet, colour: Colour) {
        self.tiles.cells |= cells;
        for (bit, plane) in self.tiles.bits.iter_mut().enumerate() {
            if colour.0 >> bit & 1 == 1 {
                *plane |= cells;
            }
        }
    }

    /// Adds a thing to cells that have nothing in its layer.
    #[inline(always)]
    pub fn add_thing(&mut self, program: &Program, id: ThingId, hits: u8, cells: CellSet) {
        self.planes_of_mut(program, id)[..hits.into()].iter_mut().for_each(|plane| *plane |= cells);
    }

    /// Replaces the pieces in some cells with another. If that one has a colour, the cells must have tiles, whose
    /// colours it keeps.
    #[inline(always)]
    pub fn turn_into(&mut self, program: &Program, id: ThingId, cells: CellSet) {
        let (thing, tiles) = (program.thing(id), self.tiles);
        self.remove_pieces(program, cells);
        if thing.matches {
            self.tiles = tiles;
        }
        self.add_thing(program, id, thing.max_hits(), cells);
    }

    /// Moves the pieces in `cells` at the same time. `by` maps them to their new cells, which must be empty or in
    /// `cells`.
    #[inline(always)]
    pub fn shift(&mut self, program: &Program, cells: CellSet, by: impl Fn(CellSet) -> CellSet) {
        self.for_moving_planes(program, |plane| (plane - cells) | by(plane & cells));
    }

    #[inline(always)]
    pub fn for_moving_planes(&mut self, program: &Program, change: impl Fn(CellSet) -> CellSet) {
        self.tiles.cells = change(self.tiles.cells);
        for plane in &mut self.tiles.bits {
            *plane = change(*plane);
        }
        for plane in &mut self.planes[..program.moving] {
            *plane = change(*plane);
        }
    }

    /// Moves pieces along any paths at the same time. This is slower than [`State::shift`].
    pub fn move_pieces(&mut self, program: &Program, paths: impl Iterator<Item = [Place; 2]> + Clone) {
        move_cells(std::slice::from_mut(&mut self.tiles.cells), paths.clone());
        move_cells(&mut self.tiles.bits, paths.clone());
        move_cells(&mut self.planes[..program.moving], paths);
    }

    /// Chooses one of the cells at random.
    pub fn pick_cell(&mut self, cells: CellSet) -> CellSet {
        cells.pick(&mut self.rng.next_stream())
    }
}
