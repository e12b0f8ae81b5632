//! The request for playing a Zuma board by hand.

use matchfall_learn::game::{Game, Move, View};
use serde::{Deserialize, Serialize};

use super::diagnostic::Diagnostic;
use super::readings;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayRequest {
    input: String,
    #[serde(default)]
    #[cfg_attr(test, ts(optional, as = "Option<_>"))]
    readings: Vec<String>,
    #[serde(default)]
    #[cfg_attr(test, ts(optional, as = "Option<_>"))]
    moves: Vec<Move>,
    #[serde(default)]
    #[cfg_attr(test, ts(optional, as = "Option<_>"))]
    hint: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayReply {
    #[serde(flatten)]
    game: View,
    notes: Vec<Diagnostic>,
}

impl PlayRequest {
    pub fn reply(self) -> Result<PlayReply, Diagnostic> {
        let (mut game, notes) =
            Game::read(&self.input, readings::options(&self.readings).map_err(Diagnostic::new)?)?;
        for step in self.moves {
            game.play(step).map_err(Diagnostic::new)?;
        }
        Ok(PlayReply { game: game.view(self.hint), notes: notes.iter().map(Diagnostic::from).collect() })
    }
}
