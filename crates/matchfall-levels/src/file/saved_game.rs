//! Saves a game in progress as a string, and restores it.

use std::fmt;

use matchfall::text::ReadError;
use serde::{Deserialize, Serialize};

use crate::engine::game::Game;
use crate::engine::status::{Loss, Status};
use crate::engine::turn::Turn;
use crate::file::envelope::{Damage, Envelope};
use crate::model::colour::Colour;
use crate::model::level::Level;
use crate::model::place::MAX_SIDE;

const ENVELOPE: Envelope = Envelope { description: "saved game", version: 1, payload_key: "progress" };

/// The state of a game apart from its rules and its board, which are saved as a level.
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
        let progress = SavedProgress {
            seed: self.rng.seed.to_string(),
            tiles_entered: self.rng.tiles_entered,
            streams_used: self.rng.streams_used,
            score: self.score,
            collected: self.collected,
            ingredients: self.ingredients,
            moves_made: self.moves_made,
            shuffles: self.shuffles,
            loss: self.loss,
        };
        let level = Level { name: String::new(), board: self.board(), rules: self.rules };
        ENVELOPE.write(&level, &progress)
    }

    /// Restores a game from the string that [`Game::save`] returned.
    ///
    /// # Errors
    /// If the text is not a saved game, or has a later version of the format.
    pub fn restore(text: &str) -> Result<Self, ReadError> {
        ENVELOPE.read(text, Self::from_saved)
    }

    fn from_saved(level: Level, progress: SavedProgress) -> Result<Self, Damage> {
        let seed = progress.seed.parse().map_err(|_| Damage::InvalidSeed)?;
        let SavedProgress { score, ingredients, moves_made, shuffles, .. } = progress;
        let collected =
            std::array::from_fn(|colour| progress.collected[colour].min(level.rules.goals.collect[colour]));
        let mut game = Self {
            score,
            collected,
            ingredients,
            moves_made,
            shuffles,
            ..Self::from_board(&level.board, level.rules, seed)
        };
        game.rng.tiles_entered = progress.tiles_entered;
        game.rng.streams_used = progress.streams_used;
        if game.planes.flagged().any() {
            return Err(Damage::UndealtTiles);
        }
        match progress.loss {
            Some(loss) => game.end(Status::Lost, Some(loss)),
            None if game.is_won() => game.end(Status::Won, None),
            None => Turn::new(&mut game, &mut ()).prepare_next_move(),
        }
        Ok(game)
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Game").field(&format_args!("{}", self.save())).finish()
    }
}
