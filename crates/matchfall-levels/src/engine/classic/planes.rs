//! A board as bit planes. A *plane* is the set of cells that have one property, or one bit of a number.
//!
//! A *piece* is anything that can fall. Four planes encode the kind of each piece:
//!
//! ```text
//!                 tile  across  down  flag
//! plain tile       1      0      0
//! clears its row   1      1      0
//! ... its column   1      0      1
//! wrapped          1      1      1     1 if its blast is 5 by 5
//! colour bomb      0      1      0
//! ingredient       0      0      1
//! primed           0      1      1     1 if its blast is 5 by 5
//! ```
//!
//! A *primed* piece is a wrapped tile between its two blasts. The *deal* gives random colours to the *undealt*
//! tiles (`?` in a level file) at the start of a game. Before the deal, the flag marks those tiles.

use crate::engine::cell_set::CellSet;
use crate::engine::tiles::Tiles;
use crate::model::board::Board;
use crate::model::cell::{Cell, Content, Power};
use crate::model::colour::Colour;
use crate::model::layer::{BLANK, BOARD, JELLY, LOCKS, POWER, UNDEALT};
use crate::model::place::Place;

const COLOUR_BITS: usize = 3;

// The indexes in `Planes::pieces` of the four planes in the table above.
const TILE: usize = 3;
const ACROSS: usize = 4;
const DOWN: usize = 5;
const FLAG: usize = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Planes {
    /// The three bits of each piece's colour, and then the four planes of its kind. All seven are 0 where there is no
    /// piece.
    pub pieces: [CellSet; 7],
    pub locks: CellSet,
    pub chocolate: CellSet,
    /// The bits of the number of layers of frosting, from the lowest bit up.
    pub frosting: [CellSet; 3],
    /// The cells with at least one layer of jelly, and the cells with two layers.
    pub jelly: [CellSet; 2],
}

impl Planes {
    pub fn new(board: &Board) -> Self {
        let mut planes = Self::default();
        let cells = |layer, test: fn(u8) -> bool| CellSet::where_sign(board, layer, test);
        let tiles = cells(BOARD, |sign| sign.is_ascii_uppercase());
        let colour_bits = [0, 1, 2].map(|bit| {
            tiles & CellSet::where_sign(board, BOARD, |sign| sign.wrapping_sub(b'A') >> bit & 1 == 1)
        });
        planes.add_tiles(tiles, colour_bits);
        planes.add_undealt(cells(BOARD, |sign| sign == UNDEALT));
        planes.add_ingredients(cells(BOARD, |sign| sign == b'*'));
        planes.chocolate = cells(BOARD, |sign| sign == b'%');
        // The low bits of a digit's character are its value.
        planes.frosting = [0, 1, 2].map(|bit| {
            CellSet::where_sign(board, BOARD, |sign| sign.is_ascii_digit() && sign >> bit & 1 == 1)
        });
        for place in cells(POWER, |sign| sign != BLANK).places() {
            planes.set_power(CellSet::of(place), Power::from_sign(board.byte(POWER, place)));
        }
        planes.jelly = [cells(JELLY, |sign| sign != BLANK), cells(JELLY, |sign| sign == b'2')];
        planes.locks = cells(LOCKS, |sign| sign != BLANK);
        planes
    }

    /// The cell at a place. The place must not be a hole, because the planes do not record holes.
    pub fn cell(&self, place: Place) -> Cell {
        let here = CellSet::of(place);
        // Reads a number from this cell, with one bit from each of the given planes.
        let load = |planes: &[CellSet]| {
            planes.iter().rev().fold(0, |number, &plane| 2 * number + u8::from((plane & here).any()))
        };
        let piece = load(&self.pieces);
        let frosting = load(&self.frosting);
        let is_set = |plane: usize| piece >> plane & 1 == 1;
        let tile = Content::Tile(Colour(piece % (1 << COLOUR_BITS)));
        let (content, power) = match (is_set(TILE), is_set(ACROSS), is_set(DOWN)) {
            (false, false, false) if frosting > 0 => (Content::Frosting(frosting), None),
            (false, false, false) if self.chocolate.contains(place) => (Content::Chocolate, None),
            (false, false, false) => (Content::Empty, None),
            (false, true, false) => (Content::Bomb, Some(Power::Bomb)),
            (false, false, true) => (Content::Ingredient, None),
            (true, false, false) => (tile, None),
            (true, true, false) => (tile, Some(Power::Row)),
            (true, false, true) => (tile, Some(Power::Column)),
            (_, true, true) => (tile, Some(Power::Wrapped)),
        };
        Cell {
            content,
            power,
            jelly: load(&self.jelly).count_ones() as u8,
            is_locked: self.locks.contains(place),
        }
    }

    /// Every plane, so that the solver can pack and unpack a board.
    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut CellSet> {
        let Self { pieces, locks, chocolate, frosting, jelly } = self;
        pieces.iter_mut().chain([locks, chocolate]).chain(frosting).chain(jelly)
    }

    /// The planes of the colour, from the lowest bit up.
    #[inline(always)]
    pub fn colour_bits(&self) -> [CellSet; COLOUR_BITS] {
        std::array::from_fn(|bit| self.pieces[bit])
    }

    /// The tiles that can be in a run.
    #[inline(always)]
    pub fn tiles(&self) -> CellSet {
        self.pieces[TILE]
    }

    #[inline(always)]
    pub fn all_pieces(&self) -> CellSet {
        self.pieces[TILE] | self.pieces[ACROSS] | self.pieces[DOWN]
    }

    /// The tiles, colour bombs and primed pieces.
    #[inline(always)]
    pub fn clearable(&self) -> CellSet {
        self.pieces[TILE] | self.pieces[ACROSS]
    }

    #[inline(always)]
    pub fn specials(&self) -> CellSet {
        self.pieces[ACROSS] | self.pieces[DOWN] & self.pieces[TILE]
    }

    #[inline(always)]
    pub fn bombs(&self) -> CellSet {
        self.pieces[ACROSS] - self.pieces[TILE] - self.pieces[DOWN]
    }

    #[inline(always)]
    pub fn ingredients(&self) -> CellSet {
        self.pieces[DOWN] - self.clearable()
    }

    /// The striped tiles that clear their row, and the striped tiles that clear their column.
    #[inline(always)]
    pub fn striped(&self) -> [CellSet; 2] {
        let [across, down] = [ACROSS, DOWN].map(|plane| self.pieces[plane] & self.pieces[TILE]);
        [across - down, down - across]
    }

    #[inline(always)]
    pub fn wrapped(&self) -> CellSet {
        self.pieces[ACROSS] & self.pieces[DOWN] & self.pieces[TILE]
    }

    #[inline(always)]
    pub fn primed(&self) -> CellSet {
        (self.pieces[ACROSS] & self.pieces[DOWN]) - self.pieces[TILE]
    }

    /// The undealt tiles before the deal. After the deal, the pieces whose blast is 5 by 5.
    #[inline(always)]
    pub fn flagged(&self) -> CellSet {
        self.pieces[FLAG]
    }

    #[inline(always)]
    pub fn frosted(&self) -> CellSet {
        self.frosting[0] | self.frosting[1] | self.frosting[2]
    }

    /// The total number of layers of frosting on the board.
    #[inline(always)]
    pub fn frosting_layers(&self) -> usize {
        self.frosting.iter().rev().fold(0, |layers, plane| 2 * layers + plane.count())
    }

    /// The blockers, which are the cells whose content cannot move: frosting, chocolate and locked tiles.
    #[inline(always)]
    pub fn fixed(&self) -> CellSet {
        self.frosted() | self.chocolate | self.locks
    }

    /// The tiles and primed pieces of a colour.
    #[inline(always)]
    pub fn of_colour(&self, colour: Colour) -> CellSet {
        let keep = |cells: CellSet, bit: usize| {
            if colour.0 >> bit & 1 == 1 { cells & self.pieces[bit] } else { cells - self.pieces[bit] }
        };
        (0..COLOUR_BITS).fold(self.tiles() | self.primed(), keep)
    }

    #[inline(always)]
    pub fn colour(&self, place: Place) -> Colour {
        Colour((0..COLOUR_BITS).map(|bit| u8::from(self.pieces[bit].contains(place)) << bit).sum())
    }

    /// The power of the special at a place. The place must hold a special.
    #[inline(always)]
    pub fn power(&self, place: Place) -> Power {
        match [TILE, ACROSS, DOWN].map(|plane| self.pieces[plane].contains(place)) {
            [_, true, true] => Power::Wrapped,
            [true, true, _] => Power::Row,
            [true, ..] => Power::Column,
            _ => Power::Bomb,
        }
    }

    /// The tiles that can be in a run, with their colours.
    #[inline(always)]
    pub fn coloured(&self) -> Tiles<COLOUR_BITS> {
        Tiles { cells: self.tiles(), bits: self.colour_bits() }
    }

    /// Removes the pieces from some cells.
    #[inline(always)]
    pub fn remove(&mut self, cells: CellSet) {
        self.pieces.iter_mut().for_each(|plane| *plane -= cells);
    }

    /// Puts tiles on empty cells, given the bits of their colours.
    #[inline(always)]
    pub fn add_tiles(&mut self, cells: CellSet, colours: [CellSet; COLOUR_BITS]) {
        self.pieces.iter_mut().zip(colours).for_each(|(plane, bits)| *plane |= bits);
        self.pieces[TILE] |= cells;
    }

    pub fn add_undealt(&mut self, cells: CellSet) {
        self.pieces[TILE] |= cells;
        self.pieces[FLAG] |= cells;
    }

    /// Gives colours to the undealt tiles.
    pub fn deal(&mut self, colours: [CellSet; COLOUR_BITS]) {
        self.add_tiles(CellSet::NONE, colours);
        self.pieces[FLAG] = CellSet::NONE;
    }

    pub fn add_ingredients(&mut self, cells: CellSet) {
        self.pieces[DOWN] |= cells;
    }

    /// Turns some tiles into specials with this power, replacing any power that they had.
    #[inline(always)]
    pub fn set_power(&mut self, cells: CellSet, power: Power) {
        if power == Power::Bomb {
            self.remove(cells);
        }
        for (plane, is_set) in
            [(ACROSS, power != Power::Column), (DOWN, matches!(power, Power::Column | Power::Wrapped))]
        {
            self.pieces[plane] = if is_set { self.pieces[plane] | cells } else { self.pieces[plane] - cells };
        }
    }

    /// Marks wrapped tiles as having gone off once.
    #[inline(always)]
    pub fn prime(&mut self, cells: CellSet) {
        self.pieces[TILE] -= cells;
    }

    /// Turns the primed pieces back into wrapped tiles. This is for a cascade that is stopped before their second
    /// blast.
    pub fn unprime(&mut self) {
        self.pieces[TILE] |= self.primed();
        self.pieces[FLAG] = CellSet::NONE;
    }

    /// Gives the primed pieces in some cells a blast of 5 by 5.
    pub fn enlarge_blast(&mut self, cells: CellSet) {
        self.pieces[FLAG] |= cells;
    }

    /// Removes one layer of frosting from some cells, by binary subtraction. `borrow` starts as those cells.
    #[inline(always)]
    pub fn remove_frosting_layer(&mut self, mut borrow: CellSet) {
        for plane in &mut self.frosting {
            *plane ^= borrow;
            borrow &= *plane;
        }
    }

    /// Exchanges the piece in `cell` with the piece `RIGHT` columns to its right and `UP` rows above it. `back` must
    /// be `shifted_from` with the opposite offset.
    #[inline(always)]
    pub fn exchange<const RIGHT: isize, const UP: i32>(
        &mut self,
        cell: CellSet,
        back: impl Fn(CellSet) -> CellSet,
    ) {
        for plane in &mut self.pieces {
            // Exchanging two bits is the same as flipping both where they differ.
            let differs = (*plane ^ plane.shifted_from::<RIGHT, UP>()) & cell;
            *plane ^= differs | back(differs);
        }
    }

    /// Moves the pieces in `cells` at the same time. `by` maps them to their new cells, which must be empty or in
    /// `cells`.
    #[inline(always)]
    pub fn shift(&mut self, cells: CellSet, by: impl Fn(CellSet) -> CellSet) {
        self.pieces.iter_mut().for_each(|plane| *plane = (*plane - cells) | by(*plane & cells));
    }
}
