//! A playtest whose moves come from the caller's function.

use std::sync::Arc;

use crate::agent::encoding::{Encoding, EncodingError};
use crate::agent::game::AgentGame;
use crate::agent::view::View;
use crate::bot::choose::Bot;
use crate::engine::illegal::IllegalMove;
use crate::engine::status::Status;
use crate::level::definition::Level;
use crate::model::place::Move;
use crate::playtest::counts::Counts;
use crate::playtest::leftover::HeatMap;
use crate::playtest::report::Report;
use crate::playtest::run::PlaytestError;
use crate::playtest::settings::Playtest;

/// The most games that the function gets in one call.
const BATCH_SIZE: u64 = 1_024;

#[derive(Debug, thiserror::Error)]
pub enum AgentError<Cause> {
    #[error(transparent)]
    Encoding(#[from] EncodingError),
    #[error(transparent)]
    Start(#[from] PlaytestError),
    #[error("with seed {seed}, the function chose an action that its mask forbids: {error}")]
    Illegal { seed: u64, error: IllegalMove },
    #[error(transparent)]
    Function(Cause),
}

/// Plays the first `games` games of a playtest. `choose` gets some games in progress and the number of finished games,
/// and must return one move for each. Returns the report, and whether each game was won.
///
/// The function sees the moves that are left, so the games end at the level's own limit.
pub fn play_with_agent<Cause>(
    playtest: Playtest,
    level: &Level,
    encoding: Arc<Encoding>,
    games: u64,
    mut choose: impl FnMut(&[AgentGame], u64) -> Result<Vec<Move>, Cause>,
) -> Result<(Report, Vec<bool>), AgentError<Cause>> {
    let limit = playtest.limit(level);
    let opening = level.opening();
    let view = Arc::new(View::new(encoding, &opening.game)?);
    let heat_maps = HeatMap::all(level);
    let mut counts = Counts::new(level);
    let mut wins = Vec::new();
    let mut lost_moves = Vec::new();
    for first in (0..games).step_by(BATCH_SIZE as usize) {
        let numbers = first..games.min(first + BATCH_SIZE);
        wins.resize(numbers.end as usize, false);
        let start = |number| {
            let seed = playtest.seed_of(number);
            let game = opening.start(seed).map_err(|error| PlaytestError::Start { seed, error })?;
            Ok(AgentGame::with_view(game, view.clone()))
        };
        let mut batch = numbers.clone().map(start).collect::<Result<Vec<_>, PlaytestError>>()?;
        // The number and the moves of each game of the batch.
        let mut records = Vec::from_iter(numbers.map(|number| (number, Vec::new())));
        loop {
            for index in (0..batch.len()).rev() {
                if batch[index].game.status() != Status::Playing {
                    let (game, (number, moves)) = (batch.swap_remove(index).game, records.swap_remove(index));
                    counts.record_at_limit(level, &heat_maps, &game, number);
                    counts.record_at_end(&game);
                    wins[number as usize] = game.status() == Status::Won;
                    if counts.first_loss == Some(number) {
                        lost_moves = moves;
                    }
                }
            }
            if batch.is_empty() {
                break;
            }
            let steps = choose(&batch, counts.games).map_err(AgentError::Function)?;
            for ((AgentGame { game, .. }, (_, moves)), step) in batch.iter_mut().zip(&mut records).zip(steps)
            {
                // The function must see the level's own limit, so a lower one is set only for the last move.
                if game.moves_made() + 1 >= limit {
                    game.set_move_limit(Some(limit));
                }
                game.play(step).map_err(|error| AgentError::Illegal { seed: game.seed(), error })?;
                moves.push(step);
            }
        }
    }
    let playtest = Playtest { player: Bot::Agent.into(), max_moves: Some(limit), ..playtest };
    Ok((Report { lost_moves, ..Report::new(playtest, level.clone(), 0..games, counts) }, wins))
}
