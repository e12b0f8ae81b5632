//! What the page asks about a level that is being designed. It keeps nothing here: a playtest that takes many
//! requests brings its report so far.

use matchfall_levels::{Bot, LevelText, Playtest, PlaytestError, Report};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::levels::{budget, seed};
use crate::playtest::{Tested, section};
use crate::requests::Remark;

/// About ten seconds.
const CALLS: usize = 10_000;

/// Within which a game is quick to play again.
const MAX_MOVES: u32 = 5_000;

#[derive(Deserialize)]
pub struct Lint {
    level: String,
}

#[derive(Deserialize)]
pub struct Test {
    level: String,
    #[serde(default)]
    bot: Bot,
    seed: Option<Value>,
    /// To add to those so far.
    games: u32,
    so_far: Option<String>,
    target: Option<f64>,
}

impl Lint {
    pub fn answer(&self) -> Result<Value, Remark> {
        let LevelText { level, notes, .. } = LevelText::read(&self.level)?;
        let notes = Value::from_iter(notes.iter().map(ToString::to_string));
        Ok(json!({ "notes": notes, "level": level, "text": level.to_string(), "findings": level.lint() }))
    }
}

impl Test {
    pub fn answer(&self) -> Result<Value, Remark> {
        let level = LevelText::read(&self.level)?.level;
        if level.moves() > Some(MAX_MOVES) {
            return Err(format!(
                "the level is past the page's limit of {MAX_MOVES} moves; `matchfall level test` has none"
            )
            .into());
        }
        if self.games == 0 || self.target.is_some_and(|rate| !(rate > 0.0 && rate <= 1.0)) {
            return Err("expected at least one game, and a target above 0% and at most 100%"
                .to_owned()
                .into());
        }
        let so_far = self.so_far.as_deref().map(Report::restore).transpose()?;
        let start = so_far.as_ref().map_or(0, Report::games);
        let playtest = Playtest::new(self.bot).with_seed(seed(self.seed.as_ref())?);
        let played = playtest.run(&level, start..start.saturating_add(self.games.into()), budget(CALLS));
        let mut report = played.map_err(|error| match error {
            PlaytestError::Stopped(_) => {
                "these games take too long for the page; `matchfall level test` has no limit".into()
            }
            _ => error.to_string(),
        })?;
        so_far.map_or(Ok(()), |so_far| report.merge(&so_far)).map_err(|error| error.to_string())?;
        let tested = Tested::new(String::new(), report, self.target);
        Ok(json!({ "report": tested, "so_far": tested.report.save(), "html": section(&tested) }))
    }
}
