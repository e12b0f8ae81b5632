//! A rule set: the checked rules of one game.

use std::fmt;
use std::sync::Arc;

use matchfall::text::ReadError;
use serde_json::{Map, Value};

use crate::model::layer::{FIXED, STANDARD};
use crate::model::name::Name;
use crate::rules::merge::merge;
use crate::rules::read;
use crate::rules::tables::Tables;
use crate::rules::thing::Thing;
use crate::syntax::node::{Node, NodeValue};

/// The rules of a game: its pieces, floors and covers, its kind of move, its matches, its gravity and its scores.
/// Get a shipped one with [`RuleSet::named`], or read a rules file with [`str::parse`]. A clone is cheap.
///
/// ```
/// use matchfall_levels::RuleSet;
///
/// let rules: RuleSet = "[pieces.crate] \n signs = 'cd'".parse()?;
/// assert!(rules.things().iter().any(|thing| thing.name().as_str() == "crate"));
/// assert_eq!(rules.base(), "classic");
/// # Ok::<(), matchfall_levels::ReadError>(())
/// ```
#[derive(Clone)]
pub struct RuleSet(Arc<Resolved>);

struct Resolved {
    /// The shipped rule set that this one changes. Its name can stand for it, because it never changes.
    base: &'static str,
    /// All the keys of that shipped rule set.
    base_keys: Arc<Value>,
    /// The keys that this one changes, merged from all its files.
    changes: Map<String, Value>,
    tables: Tables,
}

/// The keys that only give defaults to a level. A level keeps its own values for them.
const DEFAULT_KEYS: [&str; 3] = ["colours", "colors", "refill"];

impl RuleSet {
    /// The name of the shipped rule set that these rules are, or that they extend.
    pub fn base(&self) -> &'static str {
        self.0.base
    }

    /// Every piece, floor and cover, sorted by name. Plain tiles are not among them.
    pub fn things(&self) -> &[Thing] {
        &self.0.tables.things
    }

    /// Every layer that a game with these rules can have.
    #[doc(hidden)]
    pub fn layers(&self) -> impl Iterator<Item = Name> {
        let things = self.things();
        let is_first = |&(index, thing): &(usize, &Thing)| {
            !STANDARD.contains(&thing.layer) && things[..index].iter().all(|other| other.layer != thing.layer)
        };
        let own = things.iter().enumerate().filter(is_first).map(|(_, thing)| thing.layer);
        STANDARD.into_iter().chain(FIXED).chain(own)
    }

    /// The thing that has a sign in a layer.
    pub fn thing_with_sign(&self, layer: Name, sign: char) -> Option<&Thing> {
        let (id, _) = self.tables().find(layer, sign.try_into().ok()?)?;
        self.things().get(id)
    }

    /// The signs of the spawners that have a spawn table of their own.
    pub fn spawner_signs(&self) -> impl Iterator<Item = char> {
        self.tables().spawners.keys().copied().map(char::from)
    }

    #[inline]
    pub(crate) fn tables(&self) -> &Tables {
        &self.0.tables
    }

    /// The keys that a level must have, beside the name of the base, to have these rules.
    pub(crate) fn changes(&self) -> Map<String, Value> {
        let mut changes = self.0.changes.clone();
        changes.retain(|key, _| !DEFAULT_KEYS.contains(&key.as_str()));
        changes
    }

    /// A shipped rule set, from a table that has all its keys.
    pub(super) fn shipped(name: &'static str, root: &Node) -> Result<Self, ReadError> {
        let keys = rule_keys(root, true);
        let tables = read::read_tables(&keys)?;
        let base_keys = Arc::new(keys.to_value());
        Ok(Self(Arc::new(Resolved { base: name, base_keys, changes: Map::new(), tables })))
    }

    /// These rules, changed by the keys of a rules file or of a level. A mistake that lies in the earlier rules, such
    /// as a mention of a thing that is now removed, is reported at the start of `root`.
    pub(crate) fn changed_by(&self, root: &Node, takes_defaults: bool) -> Result<Self, ReadError> {
        let keys = rule_keys(root, takes_defaults);
        if keys.entries().is_empty() {
            return Ok(self.clone());
        }
        let Resolved { base, base_keys, changes, .. } = &*self.0;
        let changes = merge(root.with_nodes_of(&changes.clone().into()), keys)?;
        let tables = read::read_tables(&merge(root.with_nodes_of(base_keys), changes.clone())?)?;
        let changes = changes.to_value().as_object().cloned().unwrap_or_default();
        Ok(Self(Arc::new(Resolved { base, base_keys: base_keys.clone(), changes, tables })))
    }
}

/// The part of a table that has the keys of rules.
fn rule_keys<'a>(root: &Node<'a>, with_defaults: bool) -> Node<'a> {
    let is_kept = |key: &str| read::RULE_KEYS.contains(&key) || with_defaults && DEFAULT_KEYS.contains(&key);
    root.with_value(NodeValue::Table(
        root.entries().iter().filter(|[key, _]| is_kept(key.as_str())).cloned().collect(),
    ))
}

impl PartialEq for RuleSet {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.base() == other.base() && self.changes() == other.changes()
    }
}

impl Eq for RuleSet {}

impl fmt::Debug for RuleSet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("RuleSet").field(&self.base()).field(&self.0.changes).finish()
    }
}
