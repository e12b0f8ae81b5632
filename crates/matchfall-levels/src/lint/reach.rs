//! A reachability analysis: what could ever happen on a board, with any luck and any number of moves.
//!
//! Each set of cells starts from the drawn board. Every rule that might add a cell is applied, ignoring colours, until
//! no set grows. So the sets are upper bounds: what is in a set may never happen, but what is outside a set certainly
//! never happens.

use crate::engine::cell_set::CellSet;
use crate::engine::game::Game;
use crate::model::rules::Swaps;

/// For each thing that can happen to a cell, the cells where it may happen.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Reach {
    /// The cells that are, or may become, free of blockers and locks.
    pub open: CellSet,
    /// The cells that may hold a tile or a colour bomb.
    tiles: CellSet,
    /// The cells that may hold an ingredient.
    ingredients: CellSet,
    /// The cells that may hold a special.
    specials: CellSet,
    /// The cells that a match or a blast may hit.
    pub hit: CellSet,
    /// The cells that may be empty, even if only in the middle of a move.
    vacant: CellSet,
    /// The cells that new tiles may reach.
    pub refillable: CellSet,
    /// The cells that chocolate may cover.
    chocolate: CellSet,
    /// The cells whose piece may be swapped with any neighbouring piece.
    swappable: CellSet,
}

impl Reach {
    /// Analyses a game whose pieces have fallen. If `with_blasts` is false, the analysis assumes that there are no
    /// specials.
    pub fn of(game: &Game, with_blasts: bool) -> Self {
        let planes = &game.planes;
        let mut reach = Self {
            open: game.playable - planes.fixed(),
            tiles: planes.clearable(),
            ingredients: planes.ingredients(),
            specials: if with_blasts { planes.specials() } else { CellSet::NONE },
            vacant: game.playable - planes.fixed() - planes.all_pieces(),
            chocolate: planes.chocolate,
            ..Self::default()
        };
        loop {
            let before = reach;
            reach.grow(game, with_blasts && game.rules.specials);
            if reach == before {
                return reach;
            }
        }
    }

    /// Applies every rule once.
    fn grow(&mut self, game: &Game, makes_specials: bool) {
        let planes = &game.planes;
        let playable = game.playable;
        // A tile may take an ingredient's place in the same swap that makes the run.
        let tiles = self.tiles | self.ingredients & (self.tiles & self.open).neighbours();
        let lines = |length| lines(tiles, length);
        let [across, up] = lines(3);
        let matched = across | up;
        if makes_specials {
            let [long_across, long_up] = lines(4);
            // A special may appear on any cell of its match.
            let large_matches = long_across | long_up | across & up;
            self.specials |= matched & (large_matches | self.specials.neighbours());
        }
        let blasted = self.blast_area(game, makes_specials && lines(5) != [CellSet::NONE; 2]) & playable;
        self.hit |= matched | blasted;

        let broken = (planes.frosted() | self.chocolate) & (matched.neighbours() | blasted);
        self.open |= broken | planes.locks & self.hit;
        self.chocolate |= self.chocolate.neighbours() & self.tiles & self.open;
        self.vacant |= broken | self.hit & self.tiles;
        self.vacant |= self.ingredients & playable.lowest();
        self.swappable =
            self.open & if game.rules.swaps == Swaps::Sideways { playable } else { matched | self.specials };
        if game.rules.swaps == Swaps::Sideways {
            self.vacant |=
                self.open & (self.vacant.shifted_from::<1, 0>() | self.vacant.shifted_from::<-1, 0>());
        }
        self.vacant |= self.fall_sources(game, self.vacant);

        if game.rules.refills() {
            self.refillable |= playable.highest() & self.open;
        }
        self.refillable |= self.fall_targets(game, self.refillable, playable);
        self.tiles |= self.refillable | self.step_targets(game, self.tiles);
        self.specials |= self.step_targets(game, self.specials);
        self.ingredients |= self.step_targets(game, self.ingredients);
        if game.rules.goals.ingredients > 0 {
            self.ingredients |= self.refillable & playable.highest();
        }
        if game.rules.refills() && self.specials.any() {
            // A shuffle may carry a special to any tile.
            self.specials |= self.tiles & self.open;
        }
    }

    /// The cells that specials may hit, alone or in pairs.
    fn blast_area(&self, game: &Game, makes_bombs: bool) -> CellSet {
        let specials = self.specials & self.open;
        if specials.any() && (makes_bombs || game.planes.bombs().any()) {
            return game.playable;
        }
        let reach = |at| CellSet::around(at, 1, 16) | CellSet::around(at, 16, 1) | CellSet::around(at, 2, 2);
        specials.places().fold(CellSet::NONE, |cells, at| cells | reach(at))
    }

    /// The cells of `allowed` that the `pieces` may fall or slide to in one step.
    fn fall_targets(&self, game: &Game, pieces: CellSet, allowed: CellSet) -> CellSet {
        let pieces = pieces & self.open;
        let diagonal = (pieces.shifted_from::<1, 1>() | pieces.shifted_from::<-1, 1>()) & self.cut_off(game);
        (next_playable(pieces, game.playable, |cells| cells.lowered(1)) | diagonal) & self.open & allowed
    }

    /// The cells from which a piece may fall or slide to one of the `cells` in one step.
    fn fall_sources(&self, game: &Game, cells: CellSet) -> CellSet {
        let cells = cells & self.open;
        let cut_off = cells & self.cut_off(game);
        let diagonal = cut_off.shifted_from::<1, -1>() | cut_off.shifted_from::<-1, -1>();
        (next_playable(cells, game.playable, |cells| cells.raised(1)) | diagonal) & self.open
    }

    /// The cells that a blocker may cut off from above, so that pieces slide into them diagonally.
    fn cut_off(&self, game: &Game) -> CellSet {
        (game.planes.fixed() | self.chocolate).and_below()
    }

    /// The cells that the `pieces` may reach in one step, by falling, sliding or swapping.
    fn step_targets(&self, game: &Game, pieces: CellSet) -> CellSet {
        let free = pieces & self.open;
        let swaps = if game.rules.swaps == Swaps::Sideways {
            free.shifted_from::<1, 0>() | free.shifted_from::<-1, 0>()
        } else {
            let partners = self.tiles | self.ingredients;
            ((free & self.swappable).neighbours() | free.neighbours() & self.swappable) & partners
        };
        self.fall_targets(game, pieces, self.vacant) | swaps & self.open
    }

    /// Every cell that a piece may reach from one of the `cells`, in any number of steps.
    pub fn reachable_from(&self, game: &Game, mut cells: CellSet) -> CellSet {
        loop {
            let further = cells | self.step_targets(game, cells);
            if further == cells {
                return cells;
            }
            cells = further;
        }
    }

    /// The cells whose tile may be cleared.
    pub fn tile_clearable(&self) -> CellSet {
        self.hit & self.tiles
    }

    /// The cells whose jelly may be cleared. These include cells without a tile, because two colour bombs clear jelly
    /// there too.
    pub fn jelly_clearable(&self) -> CellSet {
        self.hit & self.open
    }

    /// The cells where new pieces may enter.
    pub fn refill_entries(&self, game: &Game) -> CellSet {
        self.vacant & self.refillable & game.playable.highest()
    }

    /// Whether the board has chocolate, which may replace tiles.
    pub fn has_chocolate(&self) -> bool {
        self.chocolate.any()
    }
}

/// Moves each of the `cells` with `step` until it reaches a playable cell, passing over any holes.
fn next_playable(cells: CellSet, playable: CellSet, step: impl Fn(CellSet) -> CellSet) -> CellSet {
    let mut found = CellSet::NONE;
    let mut passing = step(cells);
    while passing.any() {
        found |= passing & playable;
        passing = step(passing - playable);
    }
    found
}

/// The cells of the set that are in a horizontal line of at least `length` cells, and the cells that are in such a
/// vertical line.
fn lines(cells: CellSet, length: usize) -> [CellSet; 2] {
    let along = |forward: fn(CellSet) -> CellSet, back: fn(CellSet) -> CellSet| {
        let starts = (1..length).fold(cells, |starts, _| cells & forward(starts));
        (1..length).fold(starts, |line, _| line | back(line))
    };
    [
        along(CellSet::shifted_from::<1, 0>, CellSet::shifted_from::<-1, 0>),
        along(CellSet::shifted_from::<0, 1>, CellSet::shifted_from::<0, -1>),
    ]
}
