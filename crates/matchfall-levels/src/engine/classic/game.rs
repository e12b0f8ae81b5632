//! The state of a game of version 1.

use crate::engine::cell_set::CellSet;
use crate::engine::classic::planes::Planes;
use crate::engine::classic::rules::Rules;
use crate::engine::moves::Moves;
use crate::engine::status::{Loss, Status};
use crate::level::definition::Level;
use crate::model::board::Board;
use crate::model::colour::Colour;
use crate::model::goal::Goal;
use crate::model::layer::{BOARD, HOLE};
use crate::model::settings::Swaps;
use crate::rng::{ColourWeights, GameRng};

/// It takes less than a kilobyte and has no pointers, so a clone is a plain copy.
#[derive(Clone, PartialEq, Eq)]
pub struct ClassicGame {
    pub planes: Planes,
    /// The cells that are not holes.
    pub playable: CellSet,
    /// The playable cells directly above a hole that has another playable cell somewhere below it.
    pub above_holes: CellSet,
    pub legal: Moves,
    /// The number of rows and the number of columns.
    pub size: [u8; 2],
    pub rules: Rules,
    pub colour_weights: ColourWeights,
    pub rng: GameRng,
    pub score: u64,
    /// The cleared tiles of each colour. A count stops rising when it reaches that colour's goal.
    pub collected: [u32; Colour::COUNT],
    /// The number of ingredients that have been collected.
    pub ingredients: u32,
    pub moves_made: u32,
    pub shuffles: u32,
    pub status: Status,
    pub loss: Option<Loss>,
}

impl ClassicGame {
    /// A game with exactly the level's board. Nothing falls, nothing is dealt, and the legal moves are not computed.
    pub fn drawn(level: &Level) -> Self {
        let board = &level.board;
        let rules = Rules::new(&level.settings);
        let playable = CellSet::where_sign(board, BOARD, |sign| sign != HOLE);
        Self {
            planes: Planes::new(board),
            playable,
            above_holes: playable - playable.raised(1) - playable.lowest(),
            legal: Moves::default(),
            size: board.size(),
            rules,
            colour_weights: ColourWeights::new(rules.weights),
            rng: GameRng::new(0),
            score: 0,
            collected: [0; Colour::COUNT],
            ingredients: 0,
            moves_made: 0,
            shuffles: 0,
            status: Status::Playing,
            loss: None,
        }
    }

    /// The current cells.
    pub fn board(&self) -> Board {
        let mut board = Board::new(self.size[0], self.size[1]);
        for place in self.playable.places() {
            board.set(place, self.planes.cell(place));
        }
        board
    }

    /// The number of moves that the level still allows, or `None` if the level has no limit.
    #[inline]
    pub fn moves_left(&self) -> Option<u32> {
        self.rules.moves.map(|limit| limit.saturating_sub(self.moves_made))
    }

    /// Each goal of the level, with the amount that remains: layers of jelly, tiles, points or ingredients.
    pub fn goals(&self) -> impl Iterator<Item = (Goal, u64)> {
        self.rules.goals.list().map(|goal| (goal, self.remaining(goal)))
    }

    /// The amount of a goal that remains.
    #[inline(always)]
    pub fn remaining(&self, goal: Goal) -> u64 {
        let goals = &self.rules.goals;
        match goal {
            Goal::Jelly => (self.planes.jelly[0].count() + self.planes.jelly[1].count()) as u64,
            Goal::Collect(colour) => (goals.collect[colour.index()] - self.collected[colour.index()]).into(),
            Goal::Score => goals.score.saturating_sub(self.score),
            Goal::Ingredients => goals.ingredients.saturating_sub(self.ingredients).into(),
            Goal::Clear => self.planes.clearable().count() as u64,
            Goal::Remove(_) | Goal::RemoveAll(_) | Goal::Make(_) => 0,
        }
    }

    #[inline(always)]
    pub fn is_won(&self) -> bool {
        let goals = &self.rules.goals;
        self.score >= goals.score
            && self.ingredients >= goals.ingredients
            && !(goals.clear && self.planes.clearable().any())
            && !(goals.jelly && self.planes.jelly[0].any())
            && self.collected == goals.collect
    }

    /// Whether a new ingredient should enter: the goal needs more, and none is on the board.
    #[inline(always)]
    pub fn needs_ingredient(&self) -> bool {
        self.ingredients < self.rules.goals.ingredients && !self.planes.ingredients().any()
    }

    /// Chooses one of the cells at random.
    pub fn pick_cell(&mut self, cells: CellSet) -> CellSet {
        cells.pick(&mut self.rng.next_stream())
    }

    /// Computes and stores the legal moves of the current board.
    #[inline(always)]
    pub fn find_moves(&mut self) {
        let planes = &self.planes;
        let free = planes.all_pieces() - planes.locks;
        self.legal = if self.rules.swaps == Swaps::Sideways {
            Moves::sideways(self.playable - planes.fixed(), free)
        } else {
            // Two specials, or a colour bomb and a tile, can be swapped without making a run.
            let specials = Moves::between(planes.specials(), planes.specials());
            let bombs = Moves::between(planes.bombs(), planes.tiles());
            planes.coloured().swaps_that_match(false).union(specials).union(bombs).within(free)
        };
    }

    pub fn end(&mut self, status: Status, loss: Option<Loss>) {
        self.status = status;
        self.loss = loss;
        self.legal = Moves::default();
    }
}
