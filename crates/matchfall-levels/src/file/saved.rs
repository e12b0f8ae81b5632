//! A game in progress as a text.

use matchfall::text::ReadError;
use serde::{Deserialize, Serialize};

use super::keys::{self, Table};
use super::node::Node;
use crate::engine::Turn;
use crate::{Colour, Game, Level, Loss, MAX_SIDE, Status};

/// That of a saved game.
const VERSION: u64 = 1;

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
        #[derive(Serialize)]
        struct Saved {
            version: u64,
            level: Level,
            progress: Progress,
        }

        let Self { dice, score, collected, ingredients, moves_made, shuffles, loss, rules, .. } = *self;
        let (seed, entered, rolls) = (dice.seed.to_string(), dice.entered, dice.rolls);
        let progress =
            Progress { seed, entered, rolls, score, collected, ingredients, moves_made, shuffles, loss };
        let level = Level { name: String::new(), board: self.board(), rules };
        serde_json::to_string(&Saved { version: VERSION, level, progress }).expect("every key is a text")
    }

    /// The game that [`Game::save`] wrote.
    ///
    /// # Errors
    /// If the text is no saved game, or is one of a later version.
    pub fn restore(text: &str) -> Result<Self, ReadError> {
        let root = Node::parse(text)?;
        keys::check_version(&root, "a saved game", VERSION)?;
        let table = Table::new(&root, &["version", "level", "progress"], |_| Some("this is no saved game"))?;
        let part =
            |name| table.get(name).ok_or_else(|| root.error(format!("the saved game has no `{name}`")));
        let (drawing, counts) = (part("level")?, part("progress")?);
        let level = keys::level(drawing)?;
        let damaged = |node: &Node, why: &str| {
            node.error(format!("the saved game is damaged: {}", why.replace(char::is_control, " ")))
        };
        let progress: Progress =
            serde_json::from_str(counts.source()).map_err(|error| damaged(counts, &error.to_string()))?;
        let seed = progress.seed.parse().map_err(|_| damaged(counts, "its seed is no whole number"))?;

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
            return Err(damaged(drawing, "it has tiles that are not dealt"));
        }
        match progress.loss {
            Some(loss) => game.end(Status::Lost, Some(loss)),
            None if game.is_won() => game.end(Status::Won, None),
            None => Turn::new(&mut game, &mut ()).conclude(),
        }
        Ok(game)
    }
}
