//! The opening of a version 1 game: the steps from the drawn board to the board before the first move.

use crate::engine::cell_set::CellSet;
use crate::engine::classic::game::ClassicGame;
use crate::engine::classic::turn::Turn;
use crate::engine::dealer;
use crate::engine::limits::MAX_TRIES;
use crate::engine::status::{StartError, Status};
use crate::engine::tiles::Tiles;
use crate::rng::GameRng;
use crate::rules::tables::MatchRule;

impl ClassicGame {
    /// Lets the pieces of the drawn board fall. The result is the same for every seed.
    pub fn fallen(mut self) -> Self {
        Turn { is_scoring: false, is_dealing: true, ..Turn::new(&mut self, &mut ()) }.fall();
        self
    }

    /// The cells where the first ingredient may be placed. One of them gets an ingredient instead of its undealt
    /// tile.
    pub fn ingredient_entries(&self) -> CellSet {
        let ClassicGame { planes, playable, rules, .. } = self;
        if !(rules.refills() && self.needs_ingredient()) {
            return CellSet::NONE;
        }
        ((planes.flagged() - planes.specials() - planes.locks) & playable.highest()) - playable.lowest()
    }

    /// Deals the tiles of a fallen board with a seed, and lets the board settle.
    pub fn start(&self, seed: u64) -> Result<ClassicGame, StartError> {
        let mut game = ClassicGame { rng: GameRng::new(seed), ..*self };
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
fn deal(mut game: ClassicGame) -> Result<ClassicGame, StartError> {
    let mut stream = game.rng.next_stream();
    let mut error = StartError::AlwaysRuns;
    let undealt = game.planes.flagged();
    let drawn = Tiles { cells: game.planes.tiles() - undealt, ..game.planes.coloured() };
    let mut attempt = || dealer::deal(drawn, undealt, game.rules.weights, MatchRule::CLASSIC, &mut stream);
    for colours in (0..MAX_TRIES).filter_map(|_| attempt()) {
        let mut planes = game.planes;
        planes.deal(colours);
        let mut dealt = settle_opening(ClassicGame { planes, ..game })?;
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
fn settle_opening(mut game: ClassicGame) -> Result<ClassicGame, StartError> {
    if !(Turn { is_scoring: false, ..Turn::new(&mut game, &mut ()) }).settle(None, CellSet::NONE) {
        return Err(StartError::Endless);
    }
    if game.is_won() {
        game.end(Status::Won, None);
    }
    Ok(game)
}
