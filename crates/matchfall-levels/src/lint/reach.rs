//! What could ever happen on a board, with all the luck and all the moves in the world.
//!
//! Each set starts from the drawing and grows by every rule that might add to it, whatever the colours, until none
//! does. So what is in a set may never happen, but what is outside it certainly never does.

use crate::engine::cells::Cells;
use crate::{Game, Swaps};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Reach {
    /// The cells that are, or may become, free of anything that stands still.
    pub open: Cells,
    /// Those that may hold a tile or a colour bomb.
    tiles: Cells,
    /// Those that may hold an ingredient.
    ingredients: Cells,
    /// Those that may hold a special.
    specials: Cells,
    /// Those that a match or a blast may hit.
    pub hit: Cells,
    /// Those that may be empty, if only in the middle of a move.
    vacant: Cells,
    /// Those that new tiles may get to.
    pub fed: Cells,
    /// Those that chocolate may cover.
    chocolate: Cells,
    /// Those whose piece may be swapped with any piece beside it.
    swappable: Cells,
}

impl Reach {
    /// Of a board that has fallen. Without `blasts`, it is as if there were no specials.
    pub fn of(game: &Game, blasts: bool) -> Self {
        let planes = &game.planes;
        let mut reach = Self {
            open: game.floor - planes.fixed(),
            tiles: planes.clearable(),
            ingredients: planes.ingredients(),
            specials: if blasts { planes.specials() } else { Cells::NONE },
            vacant: game.floor - planes.fixed() - planes.all_pieces(),
            chocolate: planes.chocolate,
            ..Self::default()
        };
        loop {
            let before = reach;
            reach.grow(game, blasts && game.rules.specials);
            if reach == before {
                return reach;
            }
        }
    }

    fn grow(&mut self, game: &Game, makes_specials: bool) {
        let (planes, floor) = (&game.planes, game.floor);
        // A tile may take an ingredient's place in the very swap that makes the run.
        let tiles = self.tiles | self.ingredients & (self.tiles & self.open).beside();
        let lines = |length| lines(tiles, length);
        let [across, up] = lines(3);
        let matched = across | up;
        if makes_specials {
            let [long_across, long_up] = lines(4);
            // A special may appear on any cell of its match.
            let signs = long_across | long_up | across & up;
            self.specials |= matched & (signs | self.specials.beside());
        }
        let blasted = self.blasts(game, makes_specials && lines(5) != [Cells::NONE; 2]) & floor;
        self.hit |= matched | blasted;

        let broken = (planes.frosted() | self.chocolate) & (matched.beside() | blasted);
        self.open |= broken | planes.locks & self.hit;
        self.chocolate |= self.chocolate.beside() & self.tiles & self.open;
        self.vacant |= broken | self.hit & self.tiles;
        self.vacant |= self.ingredients & floor.lowest();
        self.swappable =
            self.open & if game.rules.swaps == Swaps::Sideways { floor } else { matched | self.specials };
        if game.rules.swaps == Swaps::Sideways {
            self.vacant |= self.open & (self.vacant.at::<1, 0>() | self.vacant.at::<-1, 0>());
        }
        self.vacant |= self.sources(game, self.vacant);

        if game.rules.refills() {
            self.fed |= floor.highest() & self.open;
        }
        self.fed |= self.falls(game, self.fed, floor);
        self.tiles |= self.fed | self.steps(game, self.tiles);
        self.specials |= self.steps(game, self.specials);
        self.ingredients |= self.steps(game, self.ingredients);
        if game.rules.goals.ingredients > 0 {
            self.ingredients |= self.fed & floor.highest();
        }
        if game.rules.refills() && self.specials.any() {
            // A shuffle may carry a special to any tile.
            self.specials |= self.tiles & self.open;
        }
    }

    /// All that specials may reach, alone or in pairs.
    fn blasts(&self, game: &Game, makes_bombs: bool) -> Cells {
        let specials = self.specials & self.open;
        if specials.any() && (makes_bombs || game.planes.bombs().any()) {
            return game.floor;
        }
        let reach = |at| Cells::around(at, 1, 16) | Cells::around(at, 16, 1) | Cells::around(at, 2, 2);
        specials.places().fold(Cells::NONE, |cells, at| cells | reach(at))
    }

    /// The cells of `room` that pieces on some cells may fall or slide to next.
    fn falls(&self, game: &Game, pieces: Cells, room: Cells) -> Cells {
        let pieces = pieces & self.open;
        let aslant = (pieces.at::<1, 1>() | pieces.at::<-1, 1>()) & self.shaded(game);
        (next_floor(pieces, game.floor, |cells| cells.lowered(1)) | aslant) & self.open & room
    }

    /// The cells whose pieces may fall or slide to some cells.
    fn sources(&self, game: &Game, cells: Cells) -> Cells {
        let (cells, shaded) = (cells & self.open, cells & self.open & self.shaded(game));
        let aslant = shaded.at::<1, -1>() | shaded.at::<-1, -1>();
        (next_floor(cells, game.floor, |cells| cells.raised(1)) | aslant) & self.open
    }

    /// The cells that may be cut off from above, and so take pieces from the side.
    fn shaded(&self, game: &Game) -> Cells {
        (game.planes.fixed() | self.chocolate).and_below()
    }

    /// The cells that pieces on some cells may get to next, in any way.
    fn steps(&self, game: &Game, pieces: Cells) -> Cells {
        let free = pieces & self.open;
        let swaps = if game.rules.swaps == Swaps::Sideways {
            free.at::<1, 0>() | free.at::<-1, 0>()
        } else {
            let partners = self.tiles | self.ingredients;
            ((free & self.swappable).beside() | free.beside() & self.swappable) & partners
        };
        self.falls(game, pieces, self.vacant) | swaps & self.open
    }

    /// All that an ingredient on some cells may get to.
    pub fn travels(&self, game: &Game, mut cells: Cells) -> Cells {
        loop {
            let further = cells | self.steps(game, cells);
            if further == cells {
                return cells;
            }
            cells = further;
        }
    }

    /// The cells whose tile may be cleared or taken.
    pub fn clears(&self) -> Cells {
        self.hit & self.tiles
    }

    /// The cells whose jelly may go. Two colour bombs take it from a bare cell too.
    pub fn wipes(&self) -> Cells {
        self.hit & self.open
    }

    /// The cells where new pieces may enter.
    pub fn entries(&self, game: &Game) -> Cells {
        self.vacant & self.fed & game.floor.highest()
    }

    /// Whether chocolate may take a tile.
    pub fn has_chocolate(&self) -> bool {
        self.chocolate.any()
    }
}

/// The first floor that steps from some cells come to, across any holes.
fn next_floor(cells: Cells, floor: Cells, step: impl Fn(Cells) -> Cells) -> Cells {
    let (mut found, mut passing) = (Cells::NONE, step(cells));
    while passing.any() {
        found |= passing & floor;
        passing = step(passing - floor);
    }
    found
}

/// The cells of a set that are in a row of at least some length, and those in such a column.
fn lines(cells: Cells, length: usize) -> [Cells; 2] {
    let along = |on: fn(Cells) -> Cells, back: fn(Cells) -> Cells| {
        let starts = (1..length).fold(cells, |starts, _| cells & on(starts));
        (1..length).fold(starts, |line, _| line | back(line))
    };
    [along(Cells::at::<1, 0>, Cells::at::<-1, 0>), along(Cells::at::<0, 1>, Cells::at::<0, -1>)]
}
