//! The opening: the steps from a level's drawn board to the board before the first move.

use crate::engine::cascade::{MAX_ROUNDS, MAX_TRIES};
use crate::engine::cell_set::CellSet;
use crate::engine::dealer;
use crate::engine::game::Game;
use crate::engine::status::Status;
use crate::engine::turn::Turn;
use crate::model::level::Level;
use crate::model::rules::Goal;
use crate::rng::GameRng;

/// Why a level cannot start a game with some seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// Every deal that was tried had a run.
    #[error(
        "the level cannot be dealt without a run: it needs more colours, or fewer drawn tiles beside the dealt ones"
    )]
    AlwaysRuns,
    /// No deal that was tried had a legal move.
    #[error("the level cannot be dealt with a legal move: it needs more free tiles side by side")]
    NoMove,
    /// The board never stopped making runs.
    #[error(
        "the level does not settle: it still has runs after {MAX_ROUNDS} rounds, so it needs more colours"
    )]
    Endless,
}

/// A level's board after its pieces have fallen and before the deal. It is the same for every seed, so many games can
/// start from one opening.
pub struct Opening {
    pub game: Game,
}

impl Opening {
    /// Lets the pieces fall. `game` must have the board as it is drawn in the level.
    pub fn new(mut game: Game) -> Self {
        Turn { is_scoring: false, is_dealing: true, ..Turn::new(&mut game, &mut ()) }.fall();
        Self { game }
    }

    /// The cells where the first ingredient may be placed. One of them gets an ingredient instead of its undealt
    /// tile.
    pub fn ingredient_entries(&self) -> CellSet {
        let Game { planes, playable, rules, .. } = &self.game;
        if !(rules.refills() && self.game.needs_ingredient()) {
            return CellSet::NONE;
        }
        ((planes.flagged() - planes.specials() - planes.locks) & playable.highest()) - playable.lowest()
    }

    /// Deals the tiles with a seed and lets the board settle.
    pub fn start(&self, seed: u64) -> Result<Game, StartError> {
        let mut game = Game { rng: GameRng::new(seed), ..self.game };
        let entries = self.ingredient_entries();
        if entries.any() {
            let entry = game.pick_cell(entries);
            game.planes.remove(entry);
            game.planes.add_ingredients(entry);
        }
        let mut game = if game.planes.flagged().any() { deal(game)? } else { settle_opening(game)? };
        Turn::new(&mut game, &mut ()).prepare_next_move();
        Ok(game)
    }
}

/// Deals again and again, until the settled board has a legal move or is already won.
fn deal(mut game: Game) -> Result<Game, StartError> {
    let mut stream = game.rng.next_stream();
    let mut error = StartError::AlwaysRuns;
    for planes in (0..MAX_TRIES).filter_map(|_| dealer::deal(&game.planes, game.rules.weights, &mut stream)) {
        let mut dealt = settle_opening(Game { planes, ..game })?;
        if dealt.status == Status::Playing {
            dealt.find_moves();
        }
        if dealt.status == Status::Won || !dealt.legal.is_empty() {
            return Ok(dealt);
        }
        error = StartError::NoMove;
    }
    Err(error)
}

/// Clears the runs that the board starts with. They do not count towards the score or the goals.
fn settle_opening(mut game: Game) -> Result<Game, StartError> {
    if !(Turn { is_scoring: false, ..Turn::new(&mut game, &mut ()) }).settle(None, CellSet::NONE) {
        return Err(StartError::Endless);
    }
    if game.is_won() {
        game.end(Status::Won, None);
    }
    Ok(game)
}

impl Level {
    /// Starts a game: deals the level's tiles with a seed, and lets the board settle.
    ///
    /// # Errors
    /// If no deal has a legal move and no run, or if the board never settles. The number of attempts is limited.
    pub fn start(&self, seed: u64) -> Result<Game, StartError> {
        self.opening().start(seed)
    }

    pub(crate) fn opening(&self) -> Opening {
        Opening::new(Game::from_board(&self.board, self.rules, 0))
    }

    /// Each goal with its amount. For [`Goal::Jelly`] and [`Goal::Clear`], the amount is the number of layers of
    /// jelly, or of tiles, on the drawn board.
    pub fn goals(&self) -> impl Iterator<Item = (Goal, u64)> + use<> {
        Game::from_board(&self.board, self.rules, 0).goals().collect::<Vec<_>>().into_iter()
    }
}
