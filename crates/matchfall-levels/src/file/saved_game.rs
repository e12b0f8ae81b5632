//! Saves a game in progress as a string, and restores it.

use std::fmt;

use matchfall::text::ReadError;
use serde::{Deserialize, Serialize};

use crate::engine::classic::game::ClassicGame;
use crate::engine::game::{Engine, Game};
use crate::engine::status::Loss;
use crate::file::envelope::{Damage, Envelope};
use crate::file::saved_custom::CustomProgress;
use crate::level::definition::Level;
use crate::model::colour::Colour;
use crate::model::place::MAX_SIDE;
use crate::rng::GameRng;

const ENVELOPE: Envelope = Envelope { description: "saved game", payload_key: "progress" };

/// The state of a version 1 game apart from its rules and its board, which are saved as a level.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedProgress {
    /// The seed as a string, because JavaScript would round such a large number.
    seed: String,
    #[serde(rename = "entered")]
    tiles_entered: [u32; MAX_SIDE],
    #[serde(rename = "rolls")]
    streams_used: u32,
    score: u64,
    collected: [u32; Colour::COUNT],
    ingredients: u32,
    moves_made: u32,
    shuffles: u32,
    loss: Option<Loss>,
}

impl Game {
    /// The whole game as one line of JSON, which every later release can restore. Restoring needs no level file, and
    /// the restored game continues exactly like this one.
    pub fn save(&self) -> String {
        match &self.0 {
            Engine::Classic(game) => ENVELOPE.write(
                &Level::unchecked(game.board(), game.rules.settings(), None),
                &SavedProgress::new(game),
            ),
            Engine::Custom(game) => ENVELOPE.write(&game.level_with_limit(), &CustomProgress::new(game)),
        }
    }

    /// Restores a game from the string that [`Game::save`] returned.
    ///
    /// # Errors
    /// If the text is not a saved game, or has a later version of the format.
    pub fn restore(text: &str) -> Result<Self, ReadError> {
        ENVELOPE.read(text, |level, payload| {
            let (loss, engine) = if level.has_own_rules() {
                let progress: CustomProgress = serde_json::from_str(payload)?;
                (progress.loss, Engine::Custom(progress.into_game(&level)?))
            } else {
                let progress: SavedProgress = serde_json::from_str(payload)?;
                (progress.loss, Engine::Classic(progress.into_game(&level)?))
            };
            let mut game = Self(engine);
            game.resume(loss);
            Ok(game)
        })
    }
}

impl SavedProgress {
    fn new(game: &ClassicGame) -> Self {
        Self {
            seed: game.rng.seed.to_string(),
            tiles_entered: game.rng.tiles_entered,
            streams_used: game.rng.streams_used,
            score: game.score,
            collected: game.collected,
            ingredients: game.ingredients,
            moves_made: game.moves_made,
            shuffles: game.shuffles,
            loss: game.loss,
        }
    }

    /// The game, without its status and its legal moves.
    fn into_game(self, level: &Level) -> Result<ClassicGame, Damage> {
        let mut rng = GameRng::new(self.seed.parse().map_err(|_| Damage::InvalidSeed)?);
        rng.tiles_entered = self.tiles_entered;
        rng.streams_used = self.streams_used;
        let drawn = ClassicGame::drawn(level);
        if drawn.planes.flagged().any() {
            return Err(Damage::UndealtTiles);
        }
        let Self { score, ingredients, moves_made, shuffles, .. } = self;
        let collected =
            std::array::from_fn(|colour| self.collected[colour].min(drawn.rules.goals.collect[colour]));
        Ok(ClassicGame { rng, score, collected, ingredients, moves_made, shuffles, ..drawn })
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Game").field(&format_args!("{}", self.save())).finish()
    }
}
