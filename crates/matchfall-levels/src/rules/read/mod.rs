//! Reads the merged keys of a rule set into its tables. Each error points at the key or value that is wrong.

mod blasts;
mod board;
mod names;
mod spawn;
mod things;
mod triggers;

use matchfall::text::ReadError;

pub use self::names::unknown_thing;
use crate::model::limits;
use crate::model::settings::{Refill, Settings, Swaps};
use crate::rules::tables::Tables;
use crate::syntax::node::Node;
use crate::syntax::table::KeyTable;

/// The keys that both a rules file and a level can have.
pub const RULE_KEYS: [&str; 13] = [
    "move",
    "match",
    "gravity",
    "shuffle",
    "opening_counts",
    "score",
    "pieces",
    "floors",
    "covers",
    "shapes",
    "combinations",
    "spawn",
    "spawner",
];

/// The other keys of a level file, in both versions. A layer of the rules cannot have one of these names.
pub const LEVEL_KEYS: [&str; 23] = [
    "version", "name", "colours", "colors", "weights", "moves", "refill", "specials", "swaps", "board",
    "power", "jelly", "locks", "goals", "rules", "stars", "meta", "portals", "flow", "spawners", "exits",
    "alike", "expect",
];

/// The keys under `goals` that are not the names of things.
pub const GOAL_KEYS: [&str; 6] = ["jelly", "collect", "score", "ingredients", "clear", "make"];

/// The most points that one event can give. No sum in one move can then overflow.
const MAX_POINTS: u64 = 1_000_000_000;

pub fn read_tables(root: &Node) -> Result<Tables, ReadError> {
    let table = KeyTable::unchecked(root);
    let things = things::read_things(&table)?;
    let colours_key = if table.get("colors").is_some() { "colors" } else { "colours" };
    let colours = table.integer(colours_key, limits::EXTENDED_COLOURS)?;
    Ok(Tables {
        swaps: table.choice("move", &Swaps::WORDS)?.unwrap_or_default(),
        colours: colours.map_or(Settings::DEFAULT_COLOURS, |colours| colours as u8),
        refill: table.choice("refill", &Refill::WORDS)?.unwrap_or_default(),
        shuffles: table.boolean("shuffle")?,
        opening_counts: table.boolean("opening_counts")?.unwrap_or(false),
        matching: board::read_match(table.get("match"))?,
        gravity: board::read_gravity(table.get("gravity"))?,
        scoring: board::read_scoring(table.get("score"))?,
        shapes: read_list(&table, "shapes", |node| blasts::read_shape(node, &things))?,
        combinations: read_list(&table, "combinations", |node| blasts::read_combination(node, &things))?,
        spawn: table
            .get("spawn")
            .map(|node| spawn::read_table(node, &things))
            .transpose()?
            .unwrap_or_default(),
        spawners: spawn::read_spawners(table.get("spawner"), &things)?,
        things,
    })
}

/// Reads a list of tables, or one table as a list of one.
fn read_list<T>(
    table: &KeyTable,
    key: &str,
    read: impl Fn(&Node) -> Result<T, ReadError>,
) -> Result<Vec<T>, ReadError> {
    const MAX_ITEMS: usize = 32;
    let items = table.get(key).map(Node::items).unwrap_or_default();
    if let Some(extra) = items.get(MAX_ITEMS) {
        return Err(extra.error(format!("`{key}` is past the limit of {MAX_ITEMS} entries")));
    }
    items.iter().map(read).collect()
}

/// The value of a key that a table must have. `what` names the table.
fn required<'n, 'a>(
    table: &KeyTable<'n, 'a>,
    node: &Node,
    key: &str,
    what: &str,
) -> Result<&'n Node<'a>, ReadError> {
    table.get(key).ok_or_else(|| node.error(format!("{what} needs the key `{key}`")))
}
