//! Reads the tables `spawn` and `spawner`.

use std::collections::BTreeMap;

use matchfall::text::ReadError;

use crate::model::layer::MARK;
use crate::rules::read::names::read_item;
use crate::rules::read::things::is_sign;
use crate::rules::spawn::{SpawnEntry, SpawnTable};
use crate::rules::thing::{Slot, Thing};
use crate::syntax::node::{Node, NodeValue};
use crate::syntax::table::{KeyTable, read_integer};

/// With these limits, the weights of a table add up to less than 2³², even when each is split among the colours.
const MAX_ENTRIES: usize = 32;
const MAX_WEIGHT: u64 = 10_000;

const MAX_COUNT: u64 = 1_000_000;

pub fn read_spawners(node: Option<&Node>, things: &[Thing]) -> Result<BTreeMap<u8, SpawnTable>, ReadError> {
    let Some(node) = node else { return Ok(BTreeMap::new()) };
    if !node.is_table() {
        return Err(
            node.expected("a table for each sign, as in `[spawner.a]`; the layer is called `spawners`")
        );
    }
    let read = |[key, table]: &[Node; 2]| match *key.as_str().as_bytes() {
        [sign] if is_sign(sign.into()) && sign != MARK => Ok((sign, read_table(table, things)?)),
        _ => Err(key.expected("one sign for the layer `spawners`, other than `x`")),
    };
    node.entries().iter().filter(is_kept).map(read).collect()
}

/// The value `false` removes an entry of the rules that are extended.
fn is_kept([_, value]: &&[Node; 2]) -> bool {
    !matches!(value.value, NodeValue::Boolean(false) | NodeValue::Null)
}

pub fn read_table(node: &Node, things: &[Thing]) -> Result<SpawnTable, ReadError> {
    if !node.is_table() {
        return Err(node.expected("a spawn table such as `{ tile = 20, crate = 1 }`"));
    }
    let mut entries = SpawnTable::new();
    for [key, value] in node.entries().iter().filter(is_kept) {
        if entries.len() == MAX_ENTRIES {
            return Err(key.error(format!("the spawn table is past the limit of {MAX_ENTRIES} entries")));
        }
        let entry = read_entry(key, value, things)?;
        if entries.iter().any(|other| other.item == entry.item) {
            return Err(key.error("the spawn table already has an entry for this".into()));
        }
        entries.push(entry);
    }
    entries.sort_by_key(|entry| (entry.item.thing, entry.item.colour, entry.item.hits));
    Ok(entries)
}

fn read_entry(key: &Node, value: &Node, things: &[Thing]) -> Result<SpawnEntry, ReadError> {
    let item = read_item(key, things)?;
    if let Some(thing) =
        item.thing.map(|id| &things[id]).filter(|thing| thing.slot != Slot::Piece || !thing.falls)
    {
        return Err(key.error(format!("`{}` cannot enter, since it is not a piece that falls", thing.name)));
    }
    if !value.is_table() {
        return Ok(SpawnEntry::new(item, read_integer(value, "weight", 0..=MAX_WEIGHT)? as u32));
    }
    let keys = ["weight", "min", "max", "total", "every", "every_piece", "first_piece", "for_goal"];
    let table = KeyTable::of(value, &keys[..if item.thing.is_some() { keys.len() } else { 1 }])?;
    let number =
        |key, lowest| table.integer(key, lowest..=MAX_COUNT).map(|found| found.map(|found| found as u32));
    let [min, max, every] = [number("min", 0)?, number("max", 0)?, number("every", 1)?];
    if let Some((min, max)) = min.zip(max).filter(|(min, max)| min > max) {
        return Err(value.error(format!("`min` is {min}, which is more than the `max` of {max}")));
    }
    let cycle = match (number("first_piece", 1)?, number("every_piece", 1)?) {
        (Some(_), None) => return Err(value.error("`first_piece` needs `every_piece`".into())),
        (first, period) => period.map(|period| [first.unwrap_or(period), period]),
    };
    let is_scheduled = min.is_some() || every.is_some() || cycle.is_some();
    Ok(SpawnEntry {
        item,
        weight: table.integer("weight", 0..=MAX_WEIGHT)?.unwrap_or((!is_scheduled).into()) as u32,
        min: min.unwrap_or(0),
        max,
        total: number("total", 0)?,
        every,
        cycle,
        is_for_goal: table.boolean("for_goal")?.unwrap_or(false),
    })
}
