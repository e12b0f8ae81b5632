//! The request for playing a Zuma board by hand.

use matchfall_learn::game::{Game, Move, View};
use serde::Deserialize;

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

impl PlayRequest {
    pub fn reply(self) -> Result<View, Diagnostic> {
        let mut game = Game::read(&self.input, readings::options(&self.readings).map_err(Diagnostic::new)?)?;
        for step in self.moves {
            game.play(step).map_err(Diagnostic::new)?;
        }
        Ok(game.view(self.hint))
    }
}
