//! Turns one record of a game's file into a level.

use matchfall_levels::{BuildError, Colour, Goal, Layer, Level, LevelReader, Refill, RuleSet};
use serde_json::{Value, json};

use crate::data::{Data, Node};
use crate::mapped::amounts::{self, Keys};
use crate::mapped::board;
use crate::mapped::grid::Grid;
use crate::mapped::map::{Condition, Map};
use crate::mapped::mistake::Mistake;
use crate::mapped::path::Cursor;
use crate::signs;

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
        reader.read_file(&Value::Object(keys).to_string()).map_err(|error| match error.message() {
            message if message.starts_with(&BuildError::NoGoal.to_string()) => {
                "the level has no goal; the map needs a `[[goals]]` that finds one".to_owned()
            }
            message => format!("the map gives goals or settings that a level file cannot have: {message}"),
        })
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
    let level = builder.build().map_err(|error| general(error.to_string()))?;
    notes.extend(note_on_colours(map, &level));
    Ok(without_idle_goals(level))
}

/// A map may ask for all of each kind of obstacle, though most levels have only some kinds.
fn without_idle_goals(level: Level) -> Level {
    let idle = level.goals().filter(|goal| matches!(goal, (Goal::RemoveAll(_) | Goal::Jelly, 0)));
    let builder = idle.fold(level.to_builder(), |builder, (goal, _)| builder.with_goal(goal, 0));
    let has_other_goal = level.goals().any(|(_, amount)| amount > 0);
    builder.build().ok().filter(|_| has_other_goal).unwrap_or(level)
}

/// The number of colours changes a level's difficulty more than anything else, so a default that looks wrong is noted.
fn note_on_colours(map: &Map, level: &Level) -> Option<String> {
    let is_stated = map.colours.is_some()
        || !map.weights.is_empty()
        || map.level.iter().any(|keys| keys.contains_key("colours"));
    if is_stated || level.refill() == Refill::None {
        return None;
    }
    let drawn = level.board().layer(Layer::Board).concat();
    let is_used = |&colour: &Colour| {
        drawn.contains(colour.letter()) || level.goals().any(|(goal, _)| goal == Goal::Collect(colour))
    };
    let dealt = level.weights().count();
    let colour = Colour::extended().skip(dealt).find(is_used)?;
    Some(format!(
        "it has {} ({colour}), but deals only {dealt} colours; if the game deals more, set `colours` in the map",
        colour.name()
    ))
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
