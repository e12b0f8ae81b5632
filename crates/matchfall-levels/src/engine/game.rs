//! A game in progress, and the methods that read it.

use crate::engine::cell_set::CellSet;
use crate::engine::classic::game::ClassicGame;
use crate::engine::custom::game::CustomGame;
use crate::engine::moves::Moves;
use crate::engine::status::{Loss, Status};
use crate::level::definition::Level;
use crate::model::board::Board;
use crate::model::colour::Colour;
use crate::model::goal::Goal;
use crate::model::place::Place;
use crate::model::settings::Swaps;
use crate::rng::GameRng;
use crate::rules::rule_set::RuleSet;

/// A level that is being played. Clone a game to undo a move or to look ahead. [`Game::play`] allocates nothing.
///
/// A game of a version 1 level takes less than a kilobyte and has no pointers, so a clone is a plain copy. A game with
/// rules of its own shares them with its clones, and [`Clone::clone_from`] reuses its memory.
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
#[derive(PartialEq, Eq)]
pub struct Game(pub(crate) Engine);

#[derive(Clone, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "a clone of a version 1 game must not allocate")]
pub enum Engine {
    Classic(ClassicGame),
    Custom(CustomGame),
}

/// Evaluates an expression with the state of either engine. It can use the fields and methods that both have.
macro_rules! with_state {
    ($engine:expr, $state:ident => $result:expr) => {
        match $engine {
            $crate::engine::game::Engine::Classic($state) => $result,
            $crate::engine::game::Engine::Custom($crate::engine::custom::game::CustomGame {
                state: $state,
                ..
            }) => $result,
        }
    };
}

pub(crate) use with_state;

impl Clone for Game {
    #[inline]
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        match (&mut self.0, &source.0) {
            (Engine::Classic(game), Engine::Classic(source)) => game.clone_from(source),
            (Engine::Custom(game), Engine::Custom(source)) => game.clone_from(source),
            _ => *self = source.clone(),
        }
    }
}

impl Game {
    /// A game with exactly the level's board. Nothing falls, nothing is dealt, and the legal moves are not computed.
    #[inline]
    pub(crate) fn drawn(level: &Level) -> Self {
        Self(match &level.rule_set {
            None => Engine::Classic(ClassicGame::drawn(level)),
            Some(rules) => Engine::Custom(CustomGame::drawn(level, rules)),
        })
    }

    /// The legal moves. There are none once the game is over.
    #[inline]
    pub fn legal(&self) -> &Moves {
        with_state!(&self.0, state => &state.legal)
    }

    /// The current cells.
    pub fn board(&self) -> Board {
        match &self.0 {
            Engine::Classic(game) => game.board(),
            Engine::Custom(game) => game.state.board(&game.program),
        }
    }

    /// The rules, which say what the signs of the board mean.
    pub fn rules(&self) -> RuleSet {
        match &self.0 {
            Engine::Classic(_) => RuleSet::classic(),
            Engine::Custom(game) => game.program.rule_set.clone(),
        }
    }

    /// The kind of move.
    pub fn swaps(&self) -> Swaps {
        match &self.0 {
            Engine::Classic(game) => game.rules.swaps,
            Engine::Custom(game) => game.program.swaps,
        }
    }

    /// The level's portals, as in [`Level::portals`].
    pub fn portals(&self) -> &[[Place; 2]] {
        match &self.0 {
            Engine::Classic(_) => &[],
            Engine::Custom(game) => game.program.level.portals(),
        }
    }

    /// Whether the game is in progress, won or lost.
    #[inline]
    pub fn status(&self) -> Status {
        with_state!(&self.0, state => state.status)
    }

    /// Why the game was lost, if it was.
    #[inline]
    pub fn loss(&self) -> Option<Loss> {
        with_state!(&self.0, state => state.loss)
    }

    /// The points so far.
    #[inline]
    pub fn score(&self) -> u64 {
        with_state!(&self.0, state => state.score)
    }

    /// The seed that all the game's randomness comes from.
    #[inline]
    pub fn seed(&self) -> u64 {
        self.rng().seed
    }

    #[inline]
    pub(crate) fn rng(&self) -> &GameRng {
        with_state!(&self.0, state => &state.rng)
    }

    /// The same game with another future: new tiles and all other random choices come from this seed. An agent that
    /// looks ahead on such a copy learns nothing that a player could not see.
    #[must_use]
    #[inline]
    pub fn with_seed(mut self, seed: u64) -> Self {
        with_state!(&mut self.0, state => state.rng = GameRng::new(seed));
        self
    }

    /// The number of moves that have been made.
    #[inline]
    pub fn moves_made(&self) -> u32 {
        with_state!(&self.0, state => state.moves_made)
    }

    /// The number of moves that the level still allows, or `None` if the level has no limit.
    #[inline]
    pub fn moves_left(&self) -> Option<u32> {
        with_state!(&self.0, state => state.moves_left())
    }

    #[inline]
    pub(crate) fn set_move_limit(&mut self, moves: Option<u32>) {
        match &mut self.0 {
            Engine::Classic(game) => game.rules.moves = moves,
            Engine::Custom(game) => game.state.move_limit = moves,
        }
    }

    /// The number of times that the board has been shuffled.
    #[inline]
    pub fn shuffles(&self) -> u32 {
        with_state!(&self.0, state => state.shuffles)
    }

    /// Each goal of the level, with the amount that remains: layers of jelly, tiles, points or things.
    pub fn goals(&self) -> impl Iterator<Item = (Goal, u64)> {
        let (classic, custom) = match &self.0 {
            Engine::Classic(game) => (Some(game.goals()), None),
            Engine::Custom(game) => (None, Some(game.goals())),
        };
        classic.into_iter().flatten().chain(custom.into_iter().flatten())
    }

    /// The amount that remains of one of the level's goals, which has this index in their list.
    #[inline]
    pub(crate) fn remaining(&self, index: usize, goal: Goal) -> u64 {
        match &self.0 {
            Engine::Classic(game) => game.remaining(goal),
            Engine::Custom(game) => game.state.remaining(&game.program, index),
        }
    }

    /// The cells of the tiles of one colour.
    #[inline]
    pub(crate) fn tiles_of(&self, colour: Colour) -> CellSet {
        match &self.0 {
            Engine::Classic(game) if colour.is_standard() => game.planes.of_colour(colour),
            Engine::Classic(_) => CellSet::NONE,
            Engine::Custom(game) => game.state.tiles.of_colour(colour),
        }
    }

    pub(crate) fn refills(&self) -> bool {
        match &self.0 {
            Engine::Classic(game) => game.rules.refills(),
            Engine::Custom(game) => game.program.refills,
        }
    }

    /// Whether the seed can still affect the game.
    pub(crate) fn has_chance(&self) -> bool {
        match &self.0 {
            Engine::Classic(game) => game.rules.refills() || game.planes.chocolate.any(),
            Engine::Custom(game) => game.program.has_chance,
        }
    }
}
