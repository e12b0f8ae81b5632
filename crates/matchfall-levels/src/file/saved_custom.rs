//! Version 2 of the saved game, for a level with rules of its own. It has the level as it was drawn, because the drawn
//! board decides how the engine lays out a game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::engine::cell_set::CellSet;
use crate::engine::custom::game::CustomGame;
use crate::engine::custom::program::Program;
use crate::engine::custom::state::{State, UNDEALT_COLOUR};
use crate::engine::status::Loss;
use crate::file::envelope::Damage;
use crate::level::definition::Level;
use crate::model::board::Board;
use crate::model::cell::{Cell, Content};
use crate::model::colour::Colour;
use crate::model::layer::FIXED;
use crate::model::name::Name;
use crate::model::place::MAX_SIDE;
use crate::rng::GameRng;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CustomProgress {
    /// The seed as a string, because JavaScript would round such a large number.
    seed: String,
    entered: [u32; MAX_SIDE],
    rolls: u32,
    score: u64,
    /// The rows of each layer that can change and is not blank.
    layers: BTreeMap<String, Vec<String>>,
    /// The progress of each goal. Then, for each spawn table in use, the `total` and `every` counters of its entries.
    /// Then the count of each spawner that has an `every_piece`.
    counters: Vec<u32>,
    moves_made: u32,
    shuffles: u32,
    pub loss: Option<Loss>,
}

fn changing_layers(board: &Board) -> BTreeMap<String, Vec<String>> {
    let layers = board.layers().filter(|&(name, _)| !FIXED.contains(&name) && !board.is_blank(name));
    layers.map(|(name, rows)| (name.to_string(), rows)).collect()
}

impl CustomProgress {
    pub fn new(CustomGame { program, state }: &CustomGame) -> Self {
        Self {
            seed: state.rng.seed.to_string(),
            entered: state.rng.tiles_entered,
            rolls: state.rng.streams_used,
            score: state.score,
            layers: changing_layers(&state.board(program)),
            counters: state.counters.clone(),
            moves_made: state.moves_made,
            shuffles: state.shuffles,
            loss: state.loss,
        }
    }

    /// The game, without its status and its legal moves.
    pub fn into_game(self, level: &Level) -> Result<CustomGame, Damage> {
        let mut game = CustomGame::drawn(level, &level.rules());
        let program = &*game.program;
        let mut state = State::new(program, &self.board(level).ok_or(Damage::InvalidBoard)?);
        // A sign that the level cannot have is lost on the way, so the comparison finds it.
        if changing_layers(&state.board(program)) != self.layers || !is_consistent(program, &state) {
            return Err(Damage::InvalidBoard);
        }
        if state.tiles.of_colour(UNDEALT_COLOUR).any() {
            return Err(Damage::UndealtTiles);
        }
        let is_within_goal =
            self.counters.iter().zip(&program.goals).all(|(&count, plan)| u64::from(count) <= plan.amount);
        if self.counters.len() != state.counters.len() || !is_within_goal {
            return Err(Damage::InconsistentCounts);
        }
        state.rng = GameRng::new(self.seed.parse().map_err(|_| Damage::InvalidSeed)?);
        state.rng.tiles_entered = self.entered;
        state.rng.streams_used = self.rolls;
        let Self { score, counters, moves_made, shuffles, .. } = self;
        game.state = State { score, counters, moves_made, shuffles, ..state };
        Ok(game)
    }

    fn board(&self, level: &Level) -> Option<Board> {
        let [rows, columns] = level.board.size();
        let mut board = Board::new(rows, columns);
        for place in board.places() {
            board.set(place, Cell::new(Content::Empty));
        }
        for (name, rows) in &self.layers {
            let layer = Name::new(name)?;
            for place in board.places() {
                let sign = rows.get(usize::from(place.row))?.as_bytes().get(usize::from(place.column))?;
                board.set_byte(layer, place, *sign);
            }
        }
        Some(board)
    }
}

/// Whether everything is on a cell, every piece that matches is on a tile, and every colour is one of the level's.
fn is_consistent(program: &Program, state: &State) -> bool {
    let is_placed = |id| {
        let room = if program.thing(id).has_colour() { state.tiles.cells } else { program.playable };
        !(state.cells(program, id) - room).any()
    };
    let colours = (0..program.colours).map(Colour).chain([UNDEALT_COLOUR]);
    let known = colours.fold(CellSet::NONE, |cells, colour| cells | state.tiles.of_colour(colour));
    known & program.playable == state.tiles.cells && program.usage.all().iter().all(is_placed)
}
