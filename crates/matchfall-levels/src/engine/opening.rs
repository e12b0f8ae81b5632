//! From a level's drawing to the board before the first move.

use super::cells::Cells;
use super::planes::Planes;
use super::{MAX_ROUNDS, Turn};
use crate::arrange::{self, MAX_TRIES};
use crate::{Content, Game, Status};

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

/// Takes a game whose board is as drawn.
pub fn open(mut game: Game) -> Result<Game, StartError> {
    Turn { counts: false, is_dealing: true, ..Turn::new(&mut game, &mut ()) }.fall();
    if game.rules.refills() && game.wants_ingredient() {
        let plain = game.planes.flagged() - game.planes.specials() - game.planes.locks;
        let entries = (plain & game.floor.highest()) - game.floor.lowest();
        if entries.any() {
            let entry = game.pick(entries);
            game.planes.remove(entry);
            game.planes.add_ingredients(entry);
        }
    }
    let mut game = if game.planes.flagged().any() { deal(game)? } else { settled(game)? };
    Turn::new(&mut game, &mut ()).conclude();
    Ok(game)
}

fn deal(mut game: Game) -> Result<Game, StartError> {
    let (mut undealt, mut roll, mut error) = (game.board(), game.dice.roll(), StartError::AlwaysRuns);
    game.planes.flagged().places().for_each(|place| undealt.at_mut(place).content = Content::Undealt);
    for board in (0..MAX_TRIES).filter_map(|_| arrange::deal(&undealt, game.rules.weights, &mut roll)) {
        let mut dealt = settled(Game { planes: Planes::new(&board), ..game })?;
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
