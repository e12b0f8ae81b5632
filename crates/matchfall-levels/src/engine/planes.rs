//! A board as sets of cells.
//!
//! A *piece* is whatever falls. Four planes say which it is:
//!
//! ```text
//!                 tile  across  down  flag
//! plain tile       1      0      0
//! clears its row   1      1      0
//! ... its column   1      0      1
//! wrapped          1      1      1     its blast is 5 by 5
//! colour bomb      0      1      0
//! ingredient       0      0      1
//! primed           0      1      1     its blast is 5 by 5
//! ```
//!
//! A *primed* piece is a wrapped tile between its two blasts. Before the deal, the flag marks undealt tiles.

use super::cells::Cells;
use crate::{Board, Cell, Colour, Content, Place, Power};

const COLOUR_BITS: usize = 3;
const TILE: usize = 3;
const ACROSS: usize = 4;
const DOWN: usize = 5;
const FLAG: usize = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Planes {
    /// The bits of the colour, and then the four above. All are 0 where there is no piece.
    pub pieces: [Cells; 7],
    pub locks: Cells,
    pub chocolate: Cells,
    /// The bits of the number of layers.
    pub frosting: [Cells; 3],
    /// At least one layer, and two.
    pub jelly: [Cells; 2],
}

impl Planes {
    pub fn new(board: &Board) -> Self {
        let mut planes = Self::default();
        for (place, cell) in board.cells() {
            let here = Cells::of(place);
            let bits = |planes: &mut [Cells], number: u8| {
                (0..)
                    .zip(planes)
                    .filter(|&(bit, _)| number >> bit & 1 == 1)
                    .for_each(|(_, plane)| *plane |= here);
            };
            match cell.content {
                Content::Tile(colour) => bits(&mut planes.pieces, colour.0 | 1 << TILE),
                Content::Undealt => planes.add_undealt(here),
                Content::Ingredient => planes.add_ingredients(here),
                Content::Frosting(layers) => bits(&mut planes.frosting, layers),
                Content::Chocolate => planes.chocolate |= here,
                Content::Hole | Content::Empty | Content::Bomb => {}
            }
            cell.power.inspect(|&power| planes.empower(here, power));
            bits(&mut planes.jelly, (1 << cell.jelly) - 1);
            bits(std::slice::from_mut(&mut planes.locks), cell.is_locked.into());
        }
        planes
    }

    /// A place that is no hole.
    pub fn cell(&self, place: Place) -> Cell {
        let here = Cells::of(place);
        let number = |planes: &[Cells]| {
            planes.iter().rev().fold(0, |number, &plane| 2 * number + u8::from((plane & here).any()))
        };
        let (piece, frosting) = (number(&self.pieces), number(&self.frosting));
        let has = |plane: usize| piece >> plane & 1 == 1;
        let tile = Content::Tile(Colour(piece % (1 << COLOUR_BITS)));
        let (content, power) = match (has(TILE), has(ACROSS), has(DOWN)) {
            (false, false, false) if frosting > 0 => (Content::Frosting(frosting), None),
            (false, false, false) if self.chocolate.has(place) => (Content::Chocolate, None),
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
            jelly: number(&self.jelly).count_ones() as u8,
            is_locked: self.locks.has(place),
        }
    }

    /// Every plane, for a solver to pack.
    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut Cells> {
        let Self { pieces, locks, chocolate, frosting, jelly } = self;
        pieces.iter_mut().chain([locks, chocolate]).chain(frosting).chain(jelly)
    }

    /// From the lowest up.
    #[inline(always)]
    pub fn colour_bits(&self) -> [Cells; COLOUR_BITS] {
        std::array::from_fn(|bit| self.pieces[bit])
    }

    /// The tiles that can be in a run.
    #[inline(always)]
    pub fn tiles(&self) -> Cells {
        self.pieces[TILE]
    }

    #[inline(always)]
    pub fn all_pieces(&self) -> Cells {
        self.pieces[TILE] | self.pieces[ACROSS] | self.pieces[DOWN]
    }

    /// The tiles, colour bombs and primed pieces.
    #[inline(always)]
    pub fn clearable(&self) -> Cells {
        self.pieces[TILE] | self.pieces[ACROSS]
    }

    #[inline(always)]
    pub fn specials(&self) -> Cells {
        self.pieces[ACROSS] | self.pieces[DOWN] & self.pieces[TILE]
    }

    #[inline(always)]
    pub fn bombs(&self) -> Cells {
        self.pieces[ACROSS] - self.pieces[TILE] - self.pieces[DOWN]
    }

    #[inline(always)]
    pub fn ingredients(&self) -> Cells {
        self.pieces[DOWN] - self.clearable()
    }

    /// The tiles that clear their row, and those that clear their column.
    #[inline(always)]
    pub fn striped(&self) -> [Cells; 2] {
        let [across, down] = [ACROSS, DOWN].map(|plane| self.pieces[plane] & self.pieces[TILE]);
        [across - down, down - across]
    }

    #[inline(always)]
    pub fn wrapped(&self) -> Cells {
        self.pieces[ACROSS] & self.pieces[DOWN] & self.pieces[TILE]
    }

    #[inline(always)]
    pub fn primed(&self) -> Cells {
        (self.pieces[ACROSS] & self.pieces[DOWN]) - self.pieces[TILE]
    }

    #[inline(always)]
    pub fn flagged(&self) -> Cells {
        self.pieces[FLAG]
    }

    #[inline(always)]
    pub fn frosted(&self) -> Cells {
        self.frosting[0] | self.frosting[1] | self.frosting[2]
    }

    /// The layers of all the frosting.
    #[inline(always)]
    pub fn frosting_layers(&self) -> usize {
        self.frosting.iter().rev().fold(0, |layers, plane| 2 * layers + plane.count())
    }

    /// All that stands still.
    #[inline(always)]
    pub fn fixed(&self) -> Cells {
        self.frosted() | self.chocolate | self.locks
    }

    /// The tiles and primed pieces of a colour.
    #[inline(always)]
    pub fn of_colour(&self, colour: Colour) -> Cells {
        let keep = |cells: Cells, bit: usize| {
            if colour.0 >> bit & 1 == 1 { cells & self.pieces[bit] } else { cells - self.pieces[bit] }
        };
        (0..COLOUR_BITS).fold(self.tiles() | self.primed(), keep)
    }

    #[inline(always)]
    pub fn colour(&self, place: Place) -> Colour {
        Colour((0..COLOUR_BITS).map(|bit| u8::from(self.pieces[bit].has(place)) << bit).sum())
    }

    /// That of a special.
    #[inline(always)]
    pub fn power(&self, place: Place) -> Power {
        match [TILE, ACROSS, DOWN].map(|plane| self.pieces[plane].has(place)) {
            [_, true, true] => Power::Wrapped,
            [true, true, _] => Power::Row,
            [true, ..] => Power::Column,
            _ => Power::Bomb,
        }
    }

    /// The tiles that have one of their colour so far to the right and so far up.
    #[inline(always)]
    pub fn alike<const RIGHT: isize, const UP: i32>(&self) -> Cells {
        let differs = |bit: usize| self.pieces[bit] ^ self.pieces[bit].at::<RIGHT, UP>();
        (self.tiles() & self.tiles().at::<RIGHT, UP>()) - (differs(0) | differs(1) | differs(2))
    }

    #[inline(always)]
    pub fn remove(&mut self, cells: Cells) {
        self.pieces.iter_mut().for_each(|plane| *plane -= cells);
    }

    /// Puts tiles on empty cells, given the bits of their colours.
    #[inline(always)]
    pub fn add_tiles(&mut self, cells: Cells, colours: [Cells; COLOUR_BITS]) {
        self.pieces.iter_mut().zip(colours).for_each(|(plane, bits)| *plane |= bits);
        self.pieces[TILE] |= cells;
    }

    pub fn add_undealt(&mut self, cells: Cells) {
        self.pieces[TILE] |= cells;
        self.pieces[FLAG] |= cells;
    }

    /// Gives the undealt tiles the bits of their colours.
    pub fn deal(&mut self, colours: [Cells; COLOUR_BITS]) {
        self.add_tiles(Cells::NONE, colours);
        self.pieces[FLAG] = Cells::NONE;
    }

    pub fn add_ingredients(&mut self, cells: Cells) {
        self.pieces[DOWN] |= cells;
    }

    /// Makes specials of some tiles, whatever they were.
    #[inline(always)]
    pub fn empower(&mut self, cells: Cells, power: Power) {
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
    pub fn prime(&mut self, cells: Cells) {
        self.pieces[TILE] -= cells;
    }

    /// Makes wrapped tiles again of those whose second blast will never come.
    pub fn unprime(&mut self) {
        self.pieces[TILE] |= self.primed();
        self.pieces[FLAG] = Cells::NONE;
    }

    pub fn flag(&mut self, cells: Cells) {
        self.pieces[FLAG] |= cells;
    }

    /// Takes one layer off some frosting.
    #[inline(always)]
    pub fn crack(&mut self, mut borrow: Cells) {
        for plane in &mut self.frosting {
            *plane ^= borrow;
            borrow &= *plane;
        }
    }

    /// Exchanges the piece of a cell with that of the one so far to the right and so far up. `back` is the opposite step.
    #[inline(always)]
    pub fn exchange<const RIGHT: isize, const UP: i32>(
        &mut self,
        cell: Cells,
        back: impl Fn(Cells) -> Cells,
    ) {
        for plane in &mut self.pieces {
            let differs = (*plane ^ plane.at::<RIGHT, UP>()) & cell;
            *plane ^= differs | back(differs);
        }
    }

    /// Moves some pieces at once onto cells that are empty or are being left.
    #[inline(always)]
    pub fn shift(&mut self, cells: Cells, by: impl Fn(Cells) -> Cells) {
        self.pieces.iter_mut().for_each(|plane| *plane = (*plane - cells) | by(*plane & cells));
    }
}
