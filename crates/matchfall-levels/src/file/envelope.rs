//! The outer format that saved games and saved reports share: one line of JSON with a version, a level and a payload.
//! The version is that of the level.

use matchfall::text::ReadError;
use serde::Serialize;

use crate::bot::choose::UnknownBot;
use crate::bot::player::SkillError;
use crate::file::keys;
use crate::file::reader::LevelReader;
use crate::level::definition::Level;
use crate::model::place::BadMove;
use crate::syntax::node::Node;
use crate::syntax::table::{KeyTable, read_version};

/// One kind of saved data.
pub struct Envelope {
    /// The name of this kind of data in error messages, such as `saved game`.
    pub description: &'static str,
    /// The JSON key of the payload.
    pub payload_key: &'static str,
}

/// What is wrong with saved data that has the right shape.
#[derive(Debug, thiserror::Error)]
pub enum Damage {
    #[error("its seed is not a whole number")]
    InvalidSeed,
    #[error("it has tiles that are not dealt")]
    UndealtTiles,
    #[error("its counts do not agree")]
    InconsistentCounts,
    #[error("its board is not one that its level can have")]
    InvalidBoard,
    #[error("{0}")]
    Bot(#[from] UnknownBot),
    #[error("{0}")]
    Move(#[from] BadMove),
    #[error("{0}")]
    Skill(#[from] SkillError),
    #[error("{0}")]
    Shape(#[from] serde_json::Error),
}

impl Envelope {
    pub fn write(&self, level: &Level, payload: &impl Serialize) -> String {
        let version = level.version();
        let parts = [serde_json::to_string(level), serde_json::to_string(payload)];
        let [level, payload] = parts.map(|part| part.expect("every key is a string or a number"));
        format!(r#"{{"version":{},"level":{level},"{}":{payload}}}"#, version, self.payload_key)
    }

    /// Reads the level, and passes it to `build` with the JSON of the payload. `build` checks that they are consistent.
    pub fn read<T>(
        &self,
        text: &str,
        build: impl FnOnce(Level, &str) -> Result<T, Damage>,
    ) -> Result<T, ReadError> {
        let root = Node::parse(text)?;
        let description = self.description;
        read_version(&root, &format!("a {description}"), 2)?;
        let advice = format!("this is not a {description}");
        let table = KeyTable::new(&root, &["version", "level", self.payload_key], |_| Some(&advice))?;
        let required =
            |key| table.get(key).ok_or_else(|| root.error(format!("the {description} has no `{key}`")));
        let level_node = required("level")?;
        let payload_node = required(self.payload_key)?;
        let damaged = |reason: String| {
            payload_node
                .error(format!("the {description} is damaged: {}", reason.replace(char::is_control, " ")))
        };
        let level = keys::read_level(level_node, &LevelReader::new(), &mut Vec::new())?;
        build(level, payload_node.source()).map_err(|damage| damaged(damage.to_string()))
    }
}
