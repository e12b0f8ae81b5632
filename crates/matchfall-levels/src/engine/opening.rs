//! From a level's drawing to the board before the first move.

use super::cells::Cells;
use super::{MAX_ROUNDS, MAX_TRIES, Turn, dealer};
use crate::dice::Dice;
use crate::{Game, Status};

/// Why a level gives no game with some seed.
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
    /// The board went on making runs.
    #[error(
        "the level does not settle: it still has runs after {MAX_ROUNDS} rounds, so it needs more colours"
    )]
    Endless,
}

/// A drawn board once it has fallen, which is the same for every seed. Its new tiles are not dealt yet.
pub struct Opening(pub Game);

impl Opening {
    /// Takes a game whose board is as drawn.
    pub fn new(mut game: Game) -> Self {
        Turn { counts: false, is_dealing: true, ..Turn::new(&mut game, &mut ()) }.fall();
        Self(game)
    }

    /// The cells of which one takes an ingredient in place of its tile.
    pub fn entries(&self) -> Cells {
        let Game { planes, floor, rules, .. } = &self.0;
        if !(rules.refills() && self.0.wants_ingredient()) {
            return Cells::NONE;
        }
        ((planes.flagged() - planes.specials() - planes.locks) & floor.highest()) - floor.lowest()
    }

    pub fn start(&self, seed: u64) -> Result<Game, StartError> {
        let (mut game, entries) = (Game { dice: Dice::new(seed), ..self.0 }, self.entries());
        if entries.any() {
            let entry = game.pick(entries);
            game.planes.remove(entry);
            game.planes.add_ingredients(entry);
        }
        let mut game = if game.planes.flagged().any() { deal(game)? } else { settled(game)? };
        Turn::new(&mut game, &mut ()).conclude();
        Ok(game)
    }
}

fn deal(mut game: Game) -> Result<Game, StartError> {
    let (mut roll, mut error) = (game.dice.roll(), StartError::AlwaysRuns);
    for planes in (0..MAX_TRIES).filter_map(|_| dealer::deal(&game.planes, game.rules.weights, &mut roll)) {
        let mut dealt = settled(Game { planes, ..game })?;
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

fn settled(mut game: Game) -> Result<Game, StartError> {
    if !(Turn { counts: false, ..Turn::new(&mut game, &mut ()) }).settle(None, Cells::NONE) {
        return Err(StartError::Endless);
    }
    if game.is_won() {
        game.end(Status::Won, None);
    }
    Ok(game)
}
