//! A game in progress as a text.

use matchfall::text::ReadError;
use serde::{Deserialize, Serialize};

use super::Saved;
use crate::engine::Turn;
use crate::{Colour, Game, Level, Loss, MAX_SIDE, Status};

const SAVED: Saved = Saved { what: "saved game", version: 1, key: "progress" };

/// All that is neither the rules nor the board.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Progress {
    /// As a text, since JavaScript would round a number this large.
    seed: String,
    entered: [u32; MAX_SIDE],
    rolls: u32,
    score: u64,
    collected: [u32; Colour::COUNT],
    ingredients: u32,
    moves_made: u32,
    shuffles: u32,
    loss: Option<Loss>,
}

impl Game {
    /// All of the game as one line of JSON, which every later version can restore. It needs no level file, and
    /// the game goes on exactly as it would have.
    pub fn save(&self) -> String {
        let Self { dice, score, collected, ingredients, moves_made, shuffles, loss, rules, .. } = *self;
        let (seed, entered, rolls) = (dice.seed.to_string(), dice.entered, dice.rolls);
        let progress =
            Progress { seed, entered, rolls, score, collected, ingredients, moves_made, shuffles, loss };
        let level = Level { name: String::new(), board: self.board(), rules };
        SAVED.write(&level, &progress)
    }

    /// The game that [`Game::save`] wrote.
    ///
    /// # Errors
    /// If the text is no saved game, or is one of a later version.
    pub fn restore(text: &str) -> Result<Self, ReadError> {
        SAVED.read(text, Self::resume)
    }

    fn resume(level: Level, progress: Progress) -> Result<Self, &'static str> {
        let seed = progress.seed.parse().map_err(|_| "its seed is no whole number")?;
        let Progress { score, ingredients, moves_made, shuffles, .. } = progress;
        let collected =
            std::array::from_fn(|colour| progress.collected[colour].min(level.rules.goals.collect[colour]));
        let mut game = Self {
            score,
            collected,
            ingredients,
            moves_made,
            shuffles,
            ..Self::unopened(&level.board, level.rules, seed)
        };
        (game.dice.entered, game.dice.rolls) = (progress.entered, progress.rolls);
        if game.planes.flagged().any() {
            return Err("it has tiles that are not dealt");
        }
        match progress.loss {
            Some(loss) => game.end(Status::Lost, Some(loss)),
            None if game.is_won() => game.end(Status::Won, None),
            None => Turn::new(&mut game, &mut ()).conclude(),
        }
        Ok(game)
    }
}
