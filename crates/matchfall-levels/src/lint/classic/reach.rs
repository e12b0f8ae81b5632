//! A reachability analysis: what could ever happen on a board, with any luck and any number of moves.
//!
//! Each set of cells starts from the drawn board. Every rule that might add a cell is applied, ignoring colours, until
//! no set grows. So the sets are upper bounds: what is in a set may never happen, but what is outside a set certainly
//! never happens.

use crate::engine::cell_set::{CellSet, WHOLE_BOARD};
use crate::engine::classic::game::ClassicGame;
use crate::model::settings::Swaps;

/// For each thing that can happen to a cell, the cells where it may happen.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Reach {
    /// The cells that have no blocker (frosting, chocolate or a lock), or whose blocker may be removed.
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
    /// Analyses the game of an `Opening`: the drawn board after gravity has acted, and before the deal. If
    /// `with_blasts` is false, the analysis assumes that there are no specials.
    pub fn of(game: &ClassicGame, with_blasts: bool) -> Self {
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
    fn grow(&mut self, game: &ClassicGame, makes_specials: bool) {
        let planes = &game.planes;
        let playable = game.playable;
        // A tile may take an ingredient's place in the same swap that makes the run.
        let tiles = self.tiles | self.ingredients & (self.tiles & self.open).neighbours();
        // Colours are ignored, so any three tiles in a line may be a run.
        let [horizontal, vertical] = cells_in_lines(tiles, 3);
        let matched = horizontal | vertical;
        if makes_specials {
            let [horizontal_fours, vertical_fours] = cells_in_lines(tiles, 4);
            // A run of four, or two runs that cross, make a special. It may appear on any cell of its match.
            let large_matches = horizontal_fours | vertical_fours | horizontal & vertical;
            self.specials |= matched & (large_matches | self.specials.neighbours());
        }
        // A run of five makes a colour bomb.
        let makes_bombs = makes_specials && cells_in_lines(tiles, 5) != [CellSet::NONE; 2];
        let blasted = self.blast_area(game, makes_bombs) & playable;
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
    fn blast_area(&self, game: &ClassicGame, makes_bombs: bool) -> CellSet {
        let specials = self.specials & self.open;
        if specials.any() && (makes_bombs || game.planes.bombs().any()) {
            return game.playable;
        }
        // The largest blasts come from swapped pairs: three whole rows, three whole columns, or 5 by 5 cells.
        let largest_blasts = |at| {
            CellSet::around(at, 1, WHOLE_BOARD)
                | CellSet::around(at, WHOLE_BOARD, 1)
                | CellSet::around(at, 2, 2)
        };
        specials.places().fold(CellSet::NONE, |cells, at| cells | largest_blasts(at))
    }

    /// The cells of `allowed` that the `pieces` may fall or slide to in one step.
    fn fall_targets(&self, game: &ClassicGame, pieces: CellSet, allowed: CellSet) -> CellSet {
        let pieces = pieces & self.open;
        let diagonal =
            (pieces.shifted_from::<1, 1>() | pieces.shifted_from::<-1, 1>()) & self.below_blockers(game);
        (next_playable(pieces, game.playable, |cells| cells.lowered(1)) | diagonal) & self.open & allowed
    }

    /// The cells from which a piece may fall or slide to one of the `cells` in one step.
    fn fall_sources(&self, game: &ClassicGame, cells: CellSet) -> CellSet {
        let cells = cells & self.open;
        let slide_targets = cells & self.below_blockers(game);
        let diagonal = slide_targets.shifted_from::<1, -1>() | slide_targets.shifted_from::<-1, -1>();
        (next_playable(cells, game.playable, |cells| cells.raised(1)) | diagonal) & self.open
    }

    /// The cells that may hold a blocker or lie below one. Pieces cannot fall past a blocker, so they slide into these
    /// cells diagonally.
    fn below_blockers(&self, game: &ClassicGame) -> CellSet {
        (game.planes.fixed() | self.chocolate).and_below()
    }

    /// The cells that the `pieces` may reach in one step, by falling, sliding or swapping.
    fn step_targets(&self, game: &ClassicGame, pieces: CellSet) -> CellSet {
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
    pub fn reachable_from(&self, game: &ClassicGame, mut cells: CellSet) -> CellSet {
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
    pub fn refill_entries(&self, game: &ClassicGame) -> CellSet {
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
fn cells_in_lines(cells: CellSet, length: usize) -> [CellSet; 2] {
    let along = |forward: fn(CellSet) -> CellSet, back: fn(CellSet) -> CellSet| {
        let starts = (1..length).fold(cells, |starts, _| cells & forward(starts));
        (1..length).fold(starts, |line, _| line | back(line))
    };
    [
        along(CellSet::shifted_from::<1, 0>, CellSet::shifted_from::<-1, 0>),
        along(CellSet::shifted_from::<0, 1>, CellSet::shifted_from::<0, -1>),
    ]
}
