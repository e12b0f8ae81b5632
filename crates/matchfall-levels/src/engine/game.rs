//! The state of a game in progress, and the methods that read it.

use crate::engine::cell_set::CellSet;
use crate::engine::moves::Moves;
use crate::engine::planes::Planes;
use crate::engine::status::{Loss, Status};
use crate::model::board::Board;
use crate::model::cell::Content;
use crate::model::colour::Colour;
use crate::model::rules::{Goal, Rules};
use crate::rng::{ColourWeights, GameRng};

/// A level that is being played. The whole state takes less than a kilobyte and has no pointers, so a clone is a
/// plain copy. Clone a game to undo a move or to look ahead. [`Game::play`] allocates nothing.
///
/// A game serialises as what a player sees, as `matchfall level play --json` prints it. To keep a game for
/// later, use [`Game::save`].
///
/// ```
/// use matchfall_levels::{Layer, Level, Status};
///
/// let level: Level = "refill = 'none' \n board = 'AAB/BBA'".parse()?;
/// let mut game = level.start(0)?;
/// let before = game.clone();
/// game.play("0,2-1,2".parse()?)?;
/// assert_eq!((game.status(), game.score()), (Status::Won, 120));
/// assert_eq!(before.board().layer(Layer::Board), ["AAB", "BBA"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Game {
    pub(crate) planes: Planes,
    /// The cells that are not holes.
    pub(crate) playable: CellSet,
    /// The playable cells directly above a hole that has another playable cell somewhere below it.
    pub(crate) above_holes: CellSet,
    pub(crate) legal: Moves,
    /// The number of rows and the number of columns.
    pub(crate) size: [u8; 2],
    pub(crate) rules: Rules,
    pub(crate) colour_weights: ColourWeights,
    pub(crate) rng: GameRng,
    pub(crate) score: u64,
    /// The cleared tiles of each colour. A count stops rising when it reaches that colour's goal.
    pub(crate) collected: [u32; Colour::COUNT],
    /// The number of ingredients that have been collected.
    pub(crate) ingredients: u32,
    pub(crate) moves_made: u32,
    pub(crate) shuffles: u32,
    pub(crate) status: Status,
    pub(crate) loss: Option<Loss>,
}

impl Game {
    /// A game with exactly this board. Nothing falls, nothing is dealt, and the legal moves are not computed.
    pub(crate) fn from_board(board: &Board, rules: Rules, seed: u64) -> Self {
        let playable: CellSet =
            board.cells().filter(|(_, cell)| cell.content != Content::Hole).map(|(place, _)| place).collect();
        Self {
            planes: Planes::new(board),
            playable,
            above_holes: playable - playable.raised(1) - playable.lowest(),
            legal: Moves::default(),
            size: board.size(),
            rules,
            colour_weights: ColourWeights::new(rules.weights),
            rng: GameRng::new(seed),
            score: 0,
            collected: [0; Colour::COUNT],
            ingredients: 0,
            moves_made: 0,
            shuffles: 0,
            status: Status::Playing,
            loss: None,
        }
    }

    /// The legal moves. There are none once the game is over.
    #[inline]
    pub fn legal(&self) -> &Moves {
        &self.legal
    }

    /// The current cells.
    pub fn board(&self) -> Board {
        let mut board = Board::new(self.size[0], self.size[1]);
        for place in self.playable.places() {
            *board.at_mut(place) = self.planes.cell(place);
        }
        board
    }

    /// Whether the game is in progress, won or lost.
    #[inline]
    pub fn status(&self) -> Status {
        self.status
    }

    /// Why the game was lost, if it was.
    pub fn loss(&self) -> Option<Loss> {
        self.loss
    }

    /// The points so far.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// The seed that all the game's randomness comes from.
    pub fn seed(&self) -> u64 {
        self.rng.seed
    }

    /// The same game with another future: new tiles and all other random choices come from this seed. An agent that
    /// looks ahead on such a copy learns nothing that a player could not see.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { rng: GameRng::new(seed), ..self }
    }

    /// The number of moves that have been made.
    pub fn moves_made(&self) -> u32 {
        self.moves_made
    }

    /// The number of moves that the level still allows, or `None` if the level has no limit.
    #[inline]
    pub fn moves_left(&self) -> Option<u32> {
        self.rules.moves.map(|limit| limit.saturating_sub(self.moves_made))
    }

    /// The number of times that the board has been shuffled.
    pub fn shuffles(&self) -> u32 {
        self.shuffles
    }

    /// Each goal of the level, with the amount that remains: layers of jelly, tiles, points or ingredients.
    pub fn goals(&self) -> impl Iterator<Item = (Goal, u64)> {
        self.rules.goals.list().map(|goal| (goal, self.remaining(goal)))
    }

    /// The amount of a goal that remains.
    #[inline(always)]
    pub(crate) fn remaining(&self, goal: Goal) -> u64 {
        let goals = &self.rules.goals;
        match goal {
            Goal::Jelly => (self.planes.jelly[0].count() + self.planes.jelly[1].count()) as u64,
            Goal::Collect(colour) => (goals.collect[colour.index()] - self.collected[colour.index()]).into(),
            Goal::Score => goals.score.saturating_sub(self.score),
            Goal::Ingredients => goals.ingredients.saturating_sub(self.ingredients).into(),
            Goal::Clear => self.planes.clearable().count() as u64,
        }
    }

    #[inline(always)]
    pub(crate) fn is_won(&self) -> bool {
        let goals = &self.rules.goals;
        self.score >= goals.score
            && self.ingredients >= goals.ingredients
            && !(goals.clear && self.planes.clearable().any())
            && !(goals.jelly && self.planes.jelly[0].any())
            && self.collected == goals.collect
    }

    /// Whether a new ingredient should enter: the goal needs more, and none is on the board.
    #[inline(always)]
    pub(crate) fn needs_ingredient(&self) -> bool {
        self.ingredients < self.rules.goals.ingredients && !self.planes.ingredients().any()
    }

    /// Chooses one of the cells at random.
    pub(crate) fn pick_cell(&mut self, cells: CellSet) -> CellSet {
        cells.places().nth(self.rng.next_stream().below(cells.count())).into_iter().collect()
    }

    /// Computes and stores the legal moves of the current board.
    #[inline(always)]
    pub(crate) fn find_moves(&mut self) {
        self.legal = Moves::find(&self.planes, self.playable, self.rules.swaps);
    }

    pub(crate) fn end(&mut self, status: Status, loss: Option<Loss>) {
        self.status = status;
        self.loss = loss;
        self.legal = Moves::default();
    }
}
