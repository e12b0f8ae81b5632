//! Reads the keys of a level file into a [`LevelBuilder`].
//!
//! The builder and `model::limits` decide what is valid. This reader checks each value against those limits as soon as
//! it reads the value, so that an error has the line and column of the first mistake.

use matchfall::text::{Note, ReadError};

use crate::file::layers;
use crate::file::node::{Node, NodeValue};
use crate::file::table::{KeyTable, check_version, read_by_colour};
use crate::model::builder::{BuildError, LevelBuilder};
use crate::model::colour::Colour;
use crate::model::level::Level;
use crate::model::limits;
use crate::model::rules::{Goal, Refill, Rules, Swaps};

pub const LEVEL_FILE_VERSION: u64 = 1;

pub const LEVEL_KEYS: [&str; 14] = [
    "version", "name", "colours", "colors", "weights", "moves", "refill", "specials", "swaps", "board",
    "power", "jelly", "locks", "goals",
];
const GOAL_KEYS: [&str; 5] = ["jelly", "collect", "score", "ingredients", "clear"];

/// Reads a level from the top table of a level file, and adds its assumptions to `notes`.
pub fn read_level(root: &Node, notes: &mut Vec<Note>) -> Result<Level, ReadError> {
    check_version(root, "the level file", LEVEL_FILE_VERSION)?;
    let table = KeyTable::new(root, &LEVEL_KEYS, |key| {
        GOAL_KEYS.contains(&key).then_some("it is a goal, so it goes under `goals`")
    })?;
    // The board is read last, and it replaces this size.
    let mut builder = Level::builder(1, 1).with_name(read_name(&table)?);
    builder = read_colours(&table, builder)?;
    builder = read_rules(&table, builder)?;
    if let Some(node) = table.get("goals") {
        builder = read_goals(node, builder)?;
    }
    let board_node = table.get("board").ok_or_else(|| root.error("the level has no `board`".into()))?;
    builder.with_board(layers::read_board(board_node, &table, notes)?).build().map_err(|error| match error {
        BuildError::NoGoal => {
            let advice = "add one under `goals`, such as `score = 5000`, or set `refill = \"none\"` to clear the board";
            table.get("goals").or(table.get("refill")).unwrap_or(root).error(format!("{error}: {advice}"))
        }
        BuildError::OnlyHoles => board_node.error(error.to_string()),
        _ => root.error(error.to_string()),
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
    let colours = table.integer(key, limits::COLOURS)?.unwrap_or(Rules::DEFAULT_COLOURS.into()) as usize;
    builder = builder.with_colours(colours);
    if let Some(node) = table.get("weights") {
        for (colour, weight) in read_by_colour(node, "weights", colours, |_| limits::WEIGHT)? {
            builder = builder.with_weight(colour, weight as u32);
        }
        builder.checked_weights().map_err(|error| node.error(error.to_string()))?;
    }
    Ok(builder)
}

/// Reads `moves`, `refill`, `specials` and `swaps`.
fn read_rules(table: &KeyTable, mut builder: LevelBuilder) -> Result<LevelBuilder, ReadError> {
    if let Some(moves) = table.integer("moves", 0..=u32::MAX.into())? {
        builder = builder.with_moves(Some(moves as u32));
    }
    if let Some(refill) = table.choice("refill", &[("random", Refill::Random), ("none", Refill::None)])? {
        builder = builder.with_refill(refill);
    }
    if let Some(specials) = table.boolean("specials")? {
        builder = builder.with_specials(specials);
    }
    if let Some(swaps) =
        table.choice("swaps", &[("matching", Swaps::Matching), ("sideways", Swaps::Sideways)])?
    {
        builder = builder.with_swaps(swaps);
    }
    Ok(builder)
}

fn read_goals(node: &Node, mut builder: LevelBuilder) -> Result<LevelBuilder, ReadError> {
    // In TOML, every key after `[goals]` is inside that table, so the level's own keys often end up there by mistake.
    let table = KeyTable::new(node, &GOAL_KEYS, |key| {
        LEVEL_KEYS.contains(&key).then_some("it is not a goal, so it goes above `[goals]`")
    })?;
    if let Some(layer @ Node { value: NodeValue::String(_), .. }) = table.get("jelly") {
        let message = "found a string, expected true or false; the layer `jelly` goes above `[goals]`";
        return Err(layer.error(message.into()));
    }
    for goal in [Goal::Jelly, Goal::Clear] {
        if let Some(is_set) = table.boolean(goal.key())? {
            builder = builder.with_goal(goal, is_set.into());
        }
    }
    for goal in [Goal::Ingredients, Goal::Score] {
        if let Some(amount) = table.integer(goal.key(), limits::goal_amount(goal))? {
            builder = builder.with_goal(goal, amount);
        }
    }
    if let Some(node) = table.get("collect") {
        let range = |colour| limits::goal_amount(Goal::Collect(colour));
        for (colour, amount) in read_by_colour(node, "collect", Colour::COUNT, range)? {
            builder = builder.with_goal(Goal::Collect(colour), amount);
        }
    }
    Ok(builder)
}
