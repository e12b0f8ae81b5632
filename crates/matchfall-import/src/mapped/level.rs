//! Turns one record of a game's file into a level.

use matchfall::internal::quote;
use matchfall_levels::{Level, LevelReader, RuleSet};
use serde_json::{Value, json};

use crate::data::{Data, Node};
use crate::mapped::amounts::{self, Keys};
use crate::mapped::board;
use crate::mapped::grid::Grid;
use crate::mapped::map::{Condition, Map};
use crate::mapped::path::Cursor;
use crate::signs;

/// Why a record is not a level.
pub struct Mistake {
    /// The layer, if the mistake is in a cell.
    pub layer: Option<String>,
    /// The row and the column of that cell, counted from 0 at the top left.
    pub position: Option<[i64; 2]>,
    pub message: String,
}

impl Mistake {
    pub fn in_cell(layer: &str, position: [i64; 2], message: String) -> Self {
        Self { layer: Some(quote(layer)), position: Some(position), message }
    }
}

fn general(message: String) -> Vec<Mistake> {
    vec![Mistake { layer: None, position: None, message }]
}

pub fn read(
    map: &Map,
    rules: &RuleSet,
    record: &Cursor,
    notes: &mut Vec<String>,
) -> Result<Level, Vec<Mistake>> {
    if let Some(message) = record.failed_part(&map.require).map_err(general)? {
        return Err(general(format!("{message}, which the map requires")));
    }
    let grid = Grid::read(map, record).map_err(general)?;
    // The level file's reader checks everything but the cells, whose meanings depend on the rules that it finds.
    let blank = read_keys(map, record, grid.size).and_then(|keys| {
        let reader = LevelReader::new().with_rules(Some(rules.clone()));
        reader.read_file(&Value::Object(keys).to_string()).map_err(|error| error.message().to_owned())
    });
    let cells = board::read(
        map,
        &grid,
        &blank.as_ref().map_or_else(|_| rules.clone(), |blank| blank.level.rules()),
        notes,
    );
    let (blank, cells) = match (blank, cells) {
        (Ok(blank), cells) => (blank.level, cells?),
        // The rules that `[level]` adds are unknown after an error, so the mistakes in the cells may not be real.
        (Err(message), Err(mistakes)) if map.level.is_empty() => {
            return Err(mistakes.into_iter().chain(general(message)).collect());
        }
        (Err(message), _) => return Err(general(message)),
    };
    let builder = signs::draw(blank.to_builder(), grid.size[1], &cells).map_err(general)?;
    builder.build().map_err(|error| general(error.to_string()))
}

/// The keys of a level file, with a board of random tiles.
fn read_keys(map: &Map, record: &Cursor, [rows, columns]: [usize; 2]) -> Result<Keys, String> {
    let mut keys = Keys::new();
    for table in &map.level {
        let mut table = table.clone();
        let condition = table.remove("when").map(toml::Value::try_into::<Condition>).transpose();
        let condition = condition.map_err(|_| "`when` must be a table of paths and values".to_owned())?;
        if record.failed_part(&condition.unwrap_or_default())?.is_none() {
            keys.extend(table.into_iter().map(|(key, value)| (key, json!(value))));
        }
    }
    keys.insert("version".into(), json!(2));
    keys.insert("board".into(), json!(vec![signs::UNDEALT.to_string().repeat(columns); rows]));
    let default_name = if record.path().is_empty() { "{@file}" } else { "Level {@number}" };
    keys.insert("name".into(), json!(record.fill(map.name.as_deref().unwrap_or(default_name))?));
    for (key, number) in [("moves", &map.moves), ("colours", &map.colours)] {
        if let Some(number) = number {
            keys.insert(key.into(), json!(record.required_number(number)?));
        }
    }
    let stars: Vec<Vec<u64>> =
        map.stars.iter().map(|stars| record.numbers(stars)).collect::<Result<_, _>>()?;
    if stars.iter().any(|stars| !stars.is_empty()) {
        keys.insert("stars".into(), json!(stars.concat()));
    }
    for (key, path) in &map.meta {
        let found = record.find(path);
        found.iter().for_each(Cursor::mark_read);
        let mut values = Vec::from_iter(found.iter().filter_map(|cursor| to_json(&cursor.node)));
        let value = if values.len() > 1 { Some(json!(values)) } else { values.pop() };
        if let Some(value) = value
            && let Some(meta) = keys.entry("meta").or_insert_with(|| json!({})).as_object_mut()
        {
            meta.insert(key.clone(), value);
        }
    }
    amounts::add_weights(map, record, &mut keys)?;
    amounts::add_spawn_tables(map, record, &mut keys)?;
    amounts::add_goals(map, record, &mut keys)?;
    Ok(keys)
}

/// A null is left out, because TOML has none.
fn to_json(node: &Node) -> Option<Value> {
    Some(match &**node {
        Data::Null => return None,
        Data::Text(text) => text
            .parse::<i64>()
            .ok()
            .filter(|number| number.to_string() == *text)
            .map_or(json!(text), Value::from),
        Data::List(items) => items.iter().filter_map(to_json).collect(),
        Data::Table(entries) => Value::Object(
            entries.iter().filter_map(|(key, value)| Some((key.clone(), to_json(value)?))).collect(),
        ),
    })
}
