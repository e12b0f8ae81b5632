//! What saved games and saved reports share: a line of JSON with a version, a level and one more part.

use matchfall::text::ReadError;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::keys::{self, Table};
use super::node::Node;
use crate::Level;

pub struct Saved {
    pub what: &'static str,
    pub version: u64,
    /// That of the last part.
    pub key: &'static str,
}

impl Saved {
    pub fn write(&self, level: &Level, rest: &impl Serialize) -> String {
        let parts = [serde_json::to_string(level), serde_json::to_string(rest)];
        let [level, rest] = parts.map(|part| part.expect("every key is a text or a number"));
        format!(r#"{{"version":{},"level":{level},"{}":{rest}}}"#, self.version, self.key)
    }

    /// `build` may say what is damaged.
    pub fn read<Rest: DeserializeOwned, T>(
        &self,
        text: &str,
        build: impl FnOnce(Level, Rest) -> Result<T, &'static str>,
    ) -> Result<T, ReadError> {
        let (root, what) = (Node::parse(text)?, self.what);
        keys::check_version(&root, &format!("a {what}"), self.version)?;
        let stray = format!("this is no {what}");
        let table = Table::new(&root, &["version", "level", self.key], |_| Some(&stray))?;
        let part = |name| table.get(name).ok_or_else(|| root.error(format!("the {what} has no `{name}`")));
        let (drawing, rest) = (part("level")?, part(self.key)?);
        let damaged =
            |why: &str| rest.error(format!("the {what} is damaged: {}", why.replace(char::is_control, " ")));
        let level = keys::level(drawing)?;
        build(level, serde_json::from_str(rest.source()).map_err(|error| damaged(&error.to_string()))?)
            .map_err(damaged)
    }
}
