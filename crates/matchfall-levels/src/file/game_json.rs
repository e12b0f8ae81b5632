//! The JSON of a game as a player sees it. To restore a game, a program needs `saved_game` instead.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use crate::engine::game::Game;
use crate::engine::status::{Loss, Status};
use crate::model::board::BoardJson;
use crate::model::goal::Goal;
use crate::model::place::Move;

/// The JSON of a [`Game`].
#[derive(Serialize)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS), ts(rename = "State"))]
struct GameJson {
    /// The layers of the current board.
    #[serde(flatten)]
    layers: BoardJson,
    /// The points so far.
    score: u64,
    /// The number of moves that remain, or null if the level has no move limit.
    moves_left: Option<u32>,
    /// What remains of each goal.
    goals: RemainingGoalsJson,
    /// Whether the game is in progress, won or lost.
    status: Status,
    /// The legal moves, sorted by row and then by column.
    legal: Vec<Move>,
    /// The number of moves that have been made.
    moves_made: u32,
    /// The seed that the game's randomness comes from.
    seed: u64,
    /// Why the game was lost. Only a lost game has this field.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "unstable-ts", ts(optional))]
    loss: Option<Loss>,
}

/// What remains of each goal. A goal that is met has the amount 0. A goal that the level does not have is absent.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS), ts(rename = "RemainingGoals"))]
struct RemainingGoalsJson {
    /// The number of tiles on the board.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "unstable-ts", ts(optional))]
    clear: Option<u64>,
    /// The number of tiles still to clear, by the letter of their colour.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[cfg_attr(feature = "unstable-ts", ts(optional, as = "Option<_>"))]
    collect: BTreeMap<String, u64>,
    /// The number of ingredients still to collect.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "unstable-ts", ts(optional))]
    ingredients: Option<u64>,
    /// The number of layers of jelly on the board.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "unstable-ts", ts(optional))]
    jelly: Option<u64>,
    /// The points still to score.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "unstable-ts", ts(optional))]
    score: Option<u64>,
    /// The number of things still to make, by their name or family.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[cfg_attr(feature = "unstable-ts", ts(optional, as = "Option<_>"))]
    make: BTreeMap<String, u64>,
    /// The number of things still to remove. Each is a field with the name or family of the things.
    #[serde(flatten)]
    #[cfg_attr(feature = "unstable-ts", ts(skip))]
    things: BTreeMap<String, u64>,
}

impl GameJson {
    fn new(game: &Game) -> Self {
        Self {
            layers: BoardJson::new(&game.board()),
            score: game.score(),
            moves_left: game.moves_left(),
            goals: RemainingGoalsJson::new(game),
            status: game.status(),
            legal: game.legal().sorted().collect(),
            moves_made: game.moves_made(),
            seed: game.seed(),
            loss: game.loss(),
        }
    }
}

impl RemainingGoalsJson {
    fn new(game: &Game) -> Self {
        let mut json = Self::default();
        for (goal, remaining) in game.goals() {
            match goal {
                Goal::Clear => json.clear = Some(remaining),
                Goal::Collect(colour) => {
                    json.collect.insert(colour.to_string(), remaining);
                }
                Goal::Ingredients => json.ingredients = Some(remaining),
                Goal::Jelly => json.jelly = Some(remaining),
                Goal::Score => json.score = Some(remaining),
                Goal::Make(name) => _ = json.make.insert(name.to_string(), remaining),
                Goal::Remove(name) | Goal::RemoveAll(name) => {
                    _ = json.things.insert(name.to_string(), remaining)
                }
            }
        }
        json
    }
}

#[cfg(feature = "unstable-ts")]
crate::typescript::same_type!(Game, GameJson);

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        GameJson::new(self).serialize(serializer)
    }
}
