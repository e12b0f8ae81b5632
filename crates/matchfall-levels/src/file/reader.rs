//! Reads levels and rules files with a choice of rules, or with a way to open the files that they name.

use std::error::Error;
use std::str::FromStr;

use matchfall::internal::{error_at, normalize, quote};
use matchfall::text::{ReadError, ReadOptions};

use crate::examples::{examples, rule_examples};
use crate::file::read::{self, LevelText};
use crate::level::definition::Level;
use crate::rules::read::{LEVEL_KEYS, RULE_KEYS};
use crate::rules::rule_set::RuleSet;
use crate::syntax::node::{Node, NodeValue};
use crate::syntax::table::{KeyTable, read_version};

/// Opens the rules file with a path, as it is written in another file.
type Loader<'a> = &'a dyn Fn(&str) -> Result<RuleSet, Box<dyn Error>>;

/// The settings for reading a level or a rules file. By default, a file can name only shipped rules, so reading text
/// from anyone opens nothing.
///
/// ```
/// use matchfall_levels::{LevelReader, RuleSet};
///
/// let reader = LevelReader::new().with_rules(RuleSet::named("vexed"));
/// let level = reader.read("#A.A#\n#####")?.level;
/// assert_eq!(level.start(0)?.solve().min(), Some(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct LevelReader<'a> {
    pub(super) options: ReadOptions,
    pub(super) rules: Option<RuleSet>,
    loader: Option<Loader<'a>>,
}

impl<'a> LevelReader<'a> {
    /// A reader with the default settings.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the options for reading a bare grid.
    pub fn with_options(self, options: ReadOptions) -> Self {
        Self { options, ..self }
    }

    /// Sets the rules of a bare grid. They also replace the rules that a level file names.
    pub fn with_rules(self, rules: Option<RuleSet>) -> Self {
        Self { rules, ..self }
    }

    /// Sets the function that opens a rules file. It gets each value of `rules` or `extends` that is not the name of a
    /// shipped rule set.
    pub fn with_loader(self, loader: Loader<'a>) -> Self {
        Self { loader: Some(loader), ..self }
    }

    /// Reads a level file or a bare grid, as [`LevelText::read`] does.
    ///
    /// # Errors
    /// If the text is not a valid level. The error gives the position of the first mistake.
    pub fn read(&self, text: &str) -> Result<LevelText, ReadError> {
        read::read_any(&normalize(text), self)
    }

    /// Reads a level file, and never a bare grid.
    ///
    /// # Errors
    /// If the text is not a valid level file.
    pub fn read_file(&self, text: &str) -> Result<LevelText, ReadError> {
        read::read_file(&normalize(text), self)
    }

    /// Reads the text that a program passes to a binding which opens no file. A path or the name of an example is
    /// refused, because it would be read as a bare grid.
    #[doc(hidden)]
    pub fn read_argument(text: &str, rules: Option<RuleSet>) -> Result<Level, ReadError> {
        let name = text.trim().to_lowercase();
        let is_example = examples().iter().chain(rule_examples()).any(|example| example.id == name);
        if is_example || !name.contains('\n') && [".toml", ".json"].iter().any(|end| name.ends_with(end)) {
            let message = format!("found the name {}, expected the text of a level file", quote(text));
            return Err(error_at(text, 0, message));
        }
        let refuse = |name: &str| {
            let names = Vec::from_iter(RuleSet::names()).join(", ");
            Err(format!(
                "there is no rule set {}, and no file can be opened from here; pass the text of that rules file as \
                 `rules`, or name one of {names}",
                quote(name)
            )
            .into())
        };
        Ok(LevelReader::new().with_rules(rules).with_loader(&refuse).read(text)?.level)
    }

    /// Reads a rules file.
    ///
    /// # Errors
    /// If the text is not a valid rules file. The error gives the position of the first mistake.
    pub fn read_rules(&self, text: &str) -> Result<RuleSet, ReadError> {
        read::with_tree(&normalize(text), |root, _| self.rules_of_table(root))
    }

    /// Whether the text is a rules file, an import map or a model of players. A folder of levels may hold those too.
    #[doc(hidden)]
    pub fn is_rules_or_map(text: &str) -> bool {
        let is_other = |root: &Node, _| {
            let has = |keys: &[&str]| keys.iter().any(|key| KeyTable::unchecked(root).get(key).is_some());
            let is_rules = (has(&RULE_KEYS) || has(&["extends"])) && !has(&["moves", "goals", "rules"]);
            Ok(!has(&["board"]) && (is_rules || has(&["layers", "layer", "players"])))
        };
        read::with_tree(&normalize(text), is_other).unwrap_or(false)
    }

    fn rules_of_table(&self, root: &Node) -> Result<RuleSet, ReadError> {
        read_version(root, "the rules file", 1)?;
        let known = [&["version", "extends", "colours", "colors", "refill"][..], &RULE_KEYS].concat();
        let table = KeyTable::new(root, &known, |key| match key {
            "rules" => Some("a rules file names the rules that it changes with `extends`"),
            "swaps" => Some("the kind of move is `move`"),
            _ if LEVEL_KEYS.contains(&key) => Some("it belongs in a level file"),
            _ => None,
        })?;
        let base = table.get("extends").map(|node| self.named_rules(node)).transpose()?;
        base.unwrap_or_else(RuleSet::classic).changed_by(root, true)
    }

    /// The rules that a level names, with its own changes.
    pub(super) fn rules_of_level(&self, root: &Node) -> Result<RuleSet, ReadError> {
        let base = match (&self.rules, KeyTable::unchecked(root).get("rules")) {
            (Some(rules), _) => rules.clone(),
            (None, Some(node)) if node.is_table() => self.rules_of_table(node)?,
            (None, Some(node)) => self.named_rules(node)?,
            (None, None) => RuleSet::classic(),
        };
        base.changed_by(root, false)
    }

    fn named_rules(&self, node: &Node) -> Result<RuleSet, ReadError> {
        let NodeValue::String(name) = &node.value else {
            return Err(node.expected("the name of a rule set, or the path of a rules file"));
        };
        if let Some(rules) = RuleSet::named(name) {
            return Ok(rules);
        }
        match self.loader {
            Some(load) => load(name).map_err(|error| node.error(error.to_string())),
            None => Err(node.error(format!(
                "there is no rule set {}, and no rules file can be opened from here; copy its tables into this text, \
                 or name one of {}",
                quote(name),
                Vec::from_iter(RuleSet::names()).join(", ")
            ))),
        }
    }
}

/// Why a string gives no rules.
#[derive(Debug, thiserror::Error)]
pub enum RulesError {
    #[error("in the rules, {0}")]
    Text(ReadError),
    #[error(
        "there is no rule set {}; expected the text of a rules file, or one of {}",
        quote(.0),
        Vec::from_iter(RuleSet::names()).join(", ")
    )]
    Name(String),
}

impl RuleSet {
    /// Reads the name of a shipped rule set, or the text of a rules file. It opens no path.
    #[doc(hidden)]
    pub fn from_name_or_text(text: &str) -> Result<Self, RulesError> {
        if text.contains(['=', '{']) {
            return text.parse().map_err(RulesError::Text);
        }
        Self::named(text).ok_or_else(|| RulesError::Name(text.into()))
    }
}

impl FromStr for RuleSet {
    type Err = ReadError;

    /// Reads a rules file, which may extend only a shipped rule set. To allow paths, use [`LevelReader`].
    fn from_str(text: &str) -> Result<Self, ReadError> {
        LevelReader::new().read_rules(text)
    }
}
