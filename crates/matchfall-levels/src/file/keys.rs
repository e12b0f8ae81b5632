//! Reads the keys of a level file into a [`LevelBuilder`].
//!
//! The builder and `model::limits` decide what is valid. This reader checks each value against those limits as soon as
//! it reads the value, so that an error has the line and column of the first mistake.

use matchfall::text::{Note, ReadError};

use crate::file::reader::LevelReader;
use crate::file::{goals, layers};
use crate::level::builder::LevelBuilder;
use crate::level::definition::Level;
use crate::level::error::BuildError;
use crate::model::band::Band;
use crate::model::limits;
use crate::model::name::Name;
use crate::model::place::Place;
use crate::model::settings::{Refill, Swaps};
use crate::rules::read::{GOAL_KEYS, LEVEL_KEYS, RULE_KEYS};
use crate::rules::rule_set::RuleSet;
use crate::syntax::node::{Node, NodeValue};
use crate::syntax::table::{KeyTable, read_by_colour, read_integer, read_version};

/// The keys of version 1.
pub const STANDARD_KEYS: &[&str] = LEVEL_KEYS.split_at(14).0;

/// Reads a level from the top table of a level file, and adds its assumptions to `notes`.
pub fn read_level(root: &Node, reader: &LevelReader, notes: &mut Vec<Note>) -> Result<Level, ReadError> {
    let version = read_version(root, "the level file", 2)?;
    let is_extended = reader.rules.is_some()
        || version.map_or_else(|| root.entries().iter().any(is_new), |found| found > 1);
    let rules = is_extended.then(|| reader.rules_of_level(root)).transpose()?;
    let own_layers = rules.as_ref().map(|rules| rules.tables().layers()).unwrap_or_default();
    let table = read_keys(root, rules.as_ref(), &own_layers)?;

    // The board is read last, and it replaces this size.
    let mut builder = Level::builder(1, 1).with_name(read_name(&table)?);
    if let Some(rules) = &rules {
        builder = read_new_keys(&table, builder.with_rules(rules.clone()))?;
    }
    builder = read_colours(&table, builder)?;
    builder = read_settings(&table, builder, is_extended)?;
    if let Some(node) = table.get("goals") {
        builder = goals::read(node, builder, rules.as_ref())?;
    }
    let board_node = table.get("board").ok_or_else(|| root.error("the level has no `board`".into()))?;
    let board = layers::read_board(board_node, &table, is_extended.then_some(&own_layers[..]), notes)?;
    let size = [board.rows(), board.columns()];
    let at = |keys: &[&str]| keys.iter().find_map(|key| table.get(key)).unwrap_or(root);
    builder.with_board(board).build().map_err(|error| match error {
        BuildError::NoGoal => {
            let advice = "add one under `goals`, such as `score = 5000`, or set `refill = \"none\"` to clear the board";
            at(&["goals", "refill"]).error(format!("{error}: {advice}"))
        }
        BuildError::InvalidSign { layer, place, reason } => {
            layers::error_at_cell(at(&[layer.as_str()]), layer, size, place, reason)
        }
        BuildError::OnlyHoles => board_node.error(error.to_string()),
        BuildError::UnknownThing { .. } => at(&["goals"]).error(error.to_string()),
        BuildError::Flow { .. } => at(&["portals", "flow"]).error(error.to_string()),
        BuildError::Stars => at(&["stars"]).error(error.to_string()),
        _ => root.error(error.to_string()),
    })
}

/// Whether a key with its value belongs to version 2. A number for `move` or `score` is a slip in version 1.
fn is_new([key, value]: &[Node; 2]) -> bool {
    let key = key.as_str();
    let is_slip = matches!(key, "move" | "score") && value.as_integer().is_some();
    !is_slip && !STANDARD_KEYS.contains(&key) && (LEVEL_KEYS.contains(&key) || RULE_KEYS.contains(&key))
}

fn read_keys<'n, 'a>(
    root: &'n Node<'a>,
    rules: Option<&RuleSet>,
    own_layers: &[Name],
) -> Result<KeyTable<'n, 'a>, ReadError> {
    let mut known = STANDARD_KEYS.to_vec();
    if rules.is_some() {
        known.extend(LEVEL_KEYS[STANDARD_KEYS.len()..].iter().chain(&RULE_KEYS));
        known.extend(own_layers.iter().map(Name::as_str).filter(|layer| !STANDARD_KEYS.contains(layer)));
    }
    let is_thing = |key: &str| {
        rules.zip(Name::new(key)).is_some_and(|(rules, name)| !rules.tables().called(name).is_empty())
    };
    KeyTable::new(root, &known, |key| match key {
        _ if root.entries().iter().any(|entry| entry[0].as_str() == key && is_new(entry)) => {
            Some("it needs `version = 2`")
        }
        "extends" => Some("a level names its rules with `rules`"),
        _ if GOAL_KEYS.contains(&key) => Some("it is a goal, so it goes under `goals`"),
        _ if is_thing(key) => Some("draw the thing in its layer, and put a goal on it under `goals`"),
        _ => None,
    })
}

fn read_name<'n>(table: &KeyTable<'n, '_>) -> Result<&'n str, ReadError> {
    let Some(node) = table.get("name") else { return Ok("") };
    match &node.value {
        NodeValue::String(name) => Ok(name),
        NodeValue::Integer(_) => Ok(node.source()),
        _ => Err(node.expected("a string for `name`")),
    }
}

/// Reads `colours` and `weights`.
fn read_colours(table: &KeyTable, mut builder: LevelBuilder) -> Result<LevelBuilder, ReadError> {
    let key = if table.get("colors").is_some() { "colors" } else { "colours" };
    if let Some(node) = table.get(key) {
        let colours =
            read_integer(node, key, 1..=builder.max_colours() as u64).map_err(|error| {
                match node.as_integer().filter(|colours| limits::EXTENDED_COLOURS.contains(colours)) {
                    Some(_) => node.error(format!("{}; more colours need `version = 2`", error.message())),
                    None => error,
                }
            })?;
        builder = builder.with_colours(colours as usize);
    }
    if let Some(node) = table.get("weights") {
        for (colour, weight) in read_by_colour(node, "weights", builder.colours(), |_| limits::WEIGHT)? {
            builder = builder.with_weight(colour, weight as u32);
        }
        builder.checked_weights().map_err(|error| node.error(error.to_string()))?;
    }
    Ok(builder)
}

/// Reads `moves`, `refill`, `specials` and `swaps`.
fn read_settings(
    table: &KeyTable,
    mut builder: LevelBuilder,
    is_extended: bool,
) -> Result<LevelBuilder, ReadError> {
    if let Some(moves) = table.integer("moves", 0..=u32::MAX.into())? {
        builder = builder.with_moves(Some(moves as u32));
    }
    if let Some(refill) = table.choice("refill", &Refill::WORDS)? {
        builder = builder.with_refill(refill);
    }
    if let Some(specials) = table.boolean("specials")? {
        builder = builder.with_specials(specials);
    }
    if let Some(swaps) =
        table.choice("swaps", if is_extended { &Swaps::WORDS } else { &Swaps::WORDS[..2] })?
    {
        builder = builder.with_swaps(swaps);
    }
    Ok(builder)
}

/// Reads `stars`, `portals`, `expect` and `meta`.
fn read_new_keys(table: &KeyTable, mut builder: LevelBuilder) -> Result<LevelBuilder, ReadError> {
    let items = |key| table.get(key).map(Node::items).unwrap_or_default().iter();
    let stars = items("stars").map(|node| read_integer(node, "stars", 0..=1_000_000_000_000));
    builder = builder.with_stars(stars.collect::<Result<Vec<_>, _>>()?);
    builder = builder.with_portals(items("portals").map(read_portal).collect::<Result<Vec<_>, _>>()?);
    builder = builder.with_expect(table.get("expect").map(read_band).transpose()?);
    match table.get("meta").map(|node| (node, node.to_value())) {
        Some((_, serde_json::Value::Object(meta))) => Ok(builder.with_meta(meta)),
        Some((node, _)) => Err(node.expected("a table for `meta`")),
        None => Ok(builder),
    }
}

fn read_band(node: &Node) -> Result<Band, ReadError> {
    let text = match (&node.value, node.items()) {
        (NodeValue::List(_), [low, high]) => {
            [low, high].map(|end| end.source().trim_matches(['"', '\''])).join("..")
        }
        _ => node.as_str().to_owned(),
    };
    text.parse()
        .map_err(|_| node.expected("two win rates from low to high for `expect`, such as `[0.3, 0.6]`"))
}

fn read_portal(node: &Node) -> Result<[Place; 2], ReadError> {
    let place = |node: &Node| {
        let numbers = match node.items() {
            [row, column] => [row.as_integer()?, column.as_integer()?],
            _ => {
                let (row, column) = node.as_str().split_once(',')?;
                [row.trim().parse().ok()?, column.trim().parse().ok()?]
            }
        };
        Some(Place::new(numbers[0].try_into().ok()?, numbers[1].try_into().ok()?))
    };
    let places = if let [from, to] = node.items() { place(from).zip(place(to)) } else { None };
    places
        .map(Into::into)
        .ok_or_else(|| node.expected("a portal such as `[\"3,0\", \"0,5\"]`, with ROW,COLUMN twice"))
}
