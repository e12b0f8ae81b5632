//! A game in progress.

use std::fmt;

use serde::Serialize;
use serde::ser::{SerializeMap, Serializer};

use crate::dice::{Bag, Dice};
use crate::engine::cells::Cells;
use crate::engine::planes::Planes;
use crate::engine::{Moves, Turn};
use crate::event::Listener;
use crate::rules::Rules;
use crate::{Board, Colour, Content, Event, Goal, IllegalMove, Move};

/// Whether a game goes on. In JSON it is its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// There is a legal move.
    Playing,
    /// Every goal is met.
    Won,
    /// [`Game::loss`] says why.
    Lost,
}

/// Why a game was lost. It displays as a clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Loss {
    /// The level's moves ran out.
    OutOfMoves,
    /// No move is legal, and there is no refill, or no shuffle helped.
    Stuck,
    /// A move's rounds never ended.
    Endless,
}

impl fmt::Display for Loss {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::OutOfMoves => "the moves ran out",
            Self::Stuck => "no move is legal",
            Self::Endless => "the board never settled",
        })
    }
}

/// A level being played. It holds all that it needs in under a kilobyte with no pointer, so a clone is a plain
/// copy, and that is how to undo or to look ahead. [`Game::play`] allocates nothing.
///
/// It serialises as what a player sees, which is what `matchfall level play --json` prints. To keep a game for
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
    /// The cells that are no holes.
    pub(crate) floor: Cells,
    /// Those just above a hole that has more floor below it.
    pub(crate) brinks: Cells,
    pub(crate) legal: Moves,
    pub(crate) size: [u8; 2],
    pub(crate) rules: Rules,
    pub(crate) bag: Bag,
    pub(crate) dice: Dice,
    pub(crate) score: u64,
    /// Toward each colour's goal, and never past it.
    pub(crate) collected: [u32; Colour::COUNT],
    pub(crate) ingredients: u32,
    pub(crate) moves_made: u32,
    pub(crate) shuffles: u32,
    pub(crate) status: Status,
    pub(crate) loss: Option<Loss>,
}

impl Game {
    /// With the board as it is given, and no moves found yet.
    pub(crate) fn unopened(board: &Board, rules: Rules, seed: u64) -> Self {
        let floor: Cells =
            board.cells().filter(|(_, cell)| cell.content != Content::Hole).map(|(place, _)| place).collect();
        Self {
            planes: Planes::new(board),
            floor,
            brinks: floor - floor.raised(1) - floor.lowest(),
            legal: Moves::default(),
            size: board.size(),
            rules,
            bag: Bag::new(rules.weights),
            dice: Dice::new(seed),
            score: 0,
            collected: [0; Colour::COUNT],
            ingredients: 0,
            moves_made: 0,
            shuffles: 0,
            status: Status::Playing,
            loss: None,
        }
    }

    /// Makes a move, with all that follows from it.
    ///
    /// # Errors
    /// If it is not legal. The game is then unchanged.
    pub fn play(&mut self, step: Move) -> Result<(), IllegalMove> {
        // The vectors stay as narrow, but the same code built for AVX2 is about a fifth faster.
        fearless_simd::dispatch!(fearless_simd::Level::new(), _simd => self.play_to(step, &mut ()))
    }

    /// Makes a move, and tells what happened, for a view to animate.
    ///
    /// # Errors
    /// If it is not legal. The game is then unchanged.
    pub fn play_with_events(&mut self, step: Move) -> Result<Vec<Event>, IllegalMove> {
        let mut events = Vec::new();
        self.play_to(step, &mut events).map(|()| events)
    }

    #[inline(always)]
    fn play_to(&mut self, step: Move, listener: &mut impl Listener) -> Result<(), IllegalMove> {
        if !self.legal.contains(step) {
            return Err(IllegalMove::new(self, step));
        }
        let mut turn = Turn::new(self, listener);
        turn.advance(step);
        turn.conclude();
        Ok(())
    }

    /// The legal moves. There are none once the game is over.
    #[inline]
    pub fn legal(&self) -> &Moves {
        &self.legal
    }

    /// The cells as they stand.
    pub fn board(&self) -> Board {
        let mut board = Board::new(self.size[0], self.size[1]);
        self.floor.places().for_each(|place| *board.at_mut(place) = self.planes.cell(place));
        board
    }

    /// Whether the game goes on.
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

    /// The seed that its chance comes from.
    pub fn seed(&self) -> u64 {
        self.dice.seed
    }

    /// The same game with another future: from now on, new tiles and all other chance come from this seed. An
    /// agent that looks ahead on such a copy learns nothing that a player could not see.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { dice: Dice::new(seed), ..self }
    }

    /// The moves so far.
    pub fn moves_made(&self) -> u32 {
        self.moves_made
    }

    /// The moves that the level still allows, or `None` if it has no limit.
    #[inline]
    pub fn moves_left(&self) -> Option<u32> {
        self.rules.moves.map(|limit| limit.saturating_sub(self.moves_made))
    }

    /// How often the board has been shuffled.
    pub fn shuffles(&self) -> u32 {
        self.shuffles
    }

    /// Each goal of the level, with how much of it is left: layers of jelly, tiles, points or ingredients.
    pub fn goals(&self) -> impl Iterator<Item = (Goal, u64)> {
        self.rules.goals.list().map(|goal| (goal, self.left(goal)))
    }

    #[inline(always)]
    pub(crate) fn left(&self, goal: Goal) -> u64 {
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

    #[inline(always)]
    pub(crate) fn wants_ingredient(&self) -> bool {
        self.ingredients < self.rules.goals.ingredients && !self.planes.ingredients().any()
    }

    /// One of some cells, by chance.
    pub(crate) fn pick(&mut self, cells: Cells) -> Cells {
        cells.places().nth(self.dice.roll().below(cells.count())).into_iter().collect()
    }

    #[inline(always)]
    pub(crate) fn find_moves(&mut self) {
        self.legal = Moves::find(&self.planes, self.floor, self.rules.swaps);
    }

    /// Raises the limit on moves. A game that had run out of them goes on as if it never had.
    pub(crate) fn allow(&mut self, moves: u32) {
        self.rules.moves = Some(moves);
        if self.loss == Some(Loss::OutOfMoves) {
            (self.status, self.loss) = (Status::Playing, None);
            Turn::new(self, &mut ()).conclude();
        }
    }

    pub(crate) fn end(&mut self, status: Status, loss: Option<Loss>) {
        (self.status, self.loss, self.legal) = (status, loss, Moves::default());
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Game").field(&format_args!("{}", self.save())).finish()
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut legal: Vec<Move> = self.legal.iter().collect();
        legal.sort_unstable();
        let (board, mut map) = (self.board(), serializer.serialize_map(None)?);
        for layer in crate::Layer::ALL {
            map.serialize_entry(layer.key(), &board.layer(layer))?;
        }
        map.serialize_entry("score", &self.score)?;
        map.serialize_entry("moves_left", &self.moves_left())?;
        map.serialize_entry(
            "goals",
            &crate::file::goals_json(self.goals().map(|(goal, left)| (goal, left.into()))),
        )?;
        map.serialize_entry("status", &self.status)?;
        map.serialize_entry("legal", &legal)?;
        map.serialize_entry("moves_made", &self.moves_made)?;
        map.serialize_entry("seed", &self.dice.seed)?;
        if let Some(loss) = self.loss {
            map.serialize_entry("loss", &loss)?;
        }
        map.end()
    }
}
