//! Starts the games of a level.

use crate::engine::game::{Engine, Game};
use crate::engine::status::{StartError, Status};
use crate::level::definition::Level;
use crate::model::goal::Goal;

/// A level's board after its pieces have fallen and before the deal. It is the same for every seed, so many games can
/// start from one opening.
pub struct Opening {
    pub game: Game,
}

impl Opening {
    /// Deals the tiles with a seed and lets the board settle.
    #[inline]
    pub fn start(&self, seed: u64) -> Result<Game, StartError> {
        Ok(Game(match &self.game.0 {
            Engine::Classic(game) => Engine::Classic(game.start(seed)?),
            Engine::Custom(game) => Engine::Custom(game.start(seed)?),
        }))
    }
}

impl Level {
    /// Starts a game: deals the level's tiles with a seed, and lets the board settle.
    ///
    /// # Errors
    /// If no deal has a legal move and no run, or if the board never settles. The number of attempts is limited.
    pub fn start(&self, seed: u64) -> Result<Game, StartError> {
        // Compiling the rules takes longer than a short game. A setter may have changed the level since they were
        // compiled, so the result is used only if its level is still equal.
        let cached = self.rule_set.as_ref().and_then(|_| self.cache.get_or_make(|| self.opening()));
        match cached {
            Some(opening @ Opening { game: Game(Engine::Custom(game)) }) if game.program.level == *self => {
                opening.start(seed)
            }
            _ => self.opening().start(seed),
        }
    }

    /// The stars that a game of this level has earned. It is `None` unless the level has stars and the game is won.
    pub fn stars_of(&self, game: &Game) -> Option<usize> {
        (game.status() == Status::Won && !self.stars.is_empty()).then(|| self.stars_for(game.score()))
    }

    pub(crate) fn opening(&self) -> Opening {
        let engine = match Game::drawn(self).0 {
            Engine::Classic(game) => Engine::Classic(game.fallen()),
            Engine::Custom(game) => Engine::Custom(game.fallen()),
        };
        Opening { game: Game(engine) }
    }

    /// Each goal with its amount. For [`Goal::Jelly`], [`Goal::Clear`] and [`Goal::RemoveAll`], the amount is the number
    /// of layers of jelly, of tiles or of things on the drawn board.
    pub fn goals(&self) -> impl Iterator<Item = (Goal, u64)> + use<> {
        Game::drawn(self).goals().collect::<Vec<_>>().into_iter()
    }
}
