//! Reads a level's goals, colour weights and spawn tables, as the keys of a level file.

use std::collections::BTreeSet;

use matchfall::internal::{count, quote};
use matchfall_levels::Colour;
use serde_json::{Value, json};
use toml::Spanned;

use crate::data::Data;
use crate::mapped::map::{Amounts, Map, Number};
use crate::mapped::path::Cursor;
use crate::meaning::spawner_sign;

pub type Keys = serde_json::Map<String, Value>;

/// One goal or one entry of a table.
struct Entry {
    meaning: String,
    amount: Option<u64>,
    /// The sign of the spawner, if the entry is not for the whole level.
    spawner: Option<String>,
    limits: Keys,
}

/// The table at a key, which is made if it is absent.
fn table_at<'a>(keys: &'a mut Keys, key: &str) -> Result<&'a mut Keys, String> {
    let table = keys.entry(key).or_insert_with(|| json!({})).as_object_mut();
    table.ok_or_else(|| format!("{} in `[level]` must be a table", quote(key)))
}

pub fn add_goals(map: &Map, level: &Cursor, keys: &mut Keys) -> Result<(), String> {
    let goals = table_at(keys, "goals")?;
    for Entry { meaning, amount, .. } in read_entries(map, &map.goals, level)? {
        let number = || {
            amount.map(Value::from).ok_or_else(|| format!("the goal {} needs an `amount`", quote(&meaning)))
        };
        let lower_case = meaning.to_lowercase();
        let (table, key, value) =
            match (&Vec::from_iter(lower_case.split_whitespace())[..], Colour::from_word(&meaning)) {
                (["clear"], _) => (&mut *goals, "clear".to_owned(), json!(true)),
                (["all", name], _) => (&mut *goals, (*name).to_owned(), json!(true)),
                _ if amount == Some(0) => continue,
                (_, Some(colour)) => (table_at(goals, "collect")?, colour.to_string(), number()?),
                (["make", name], _) => (table_at(goals, "make")?, (*name).to_owned(), number()?),
                (["score" | "ingredients"], _) => (&mut *goals, lower_case.clone(), number()?),
                ([name], _) => (&mut *goals, (*name).to_owned(), number().unwrap_or(json!(true))),
                _ => {
                    let expected =
                        "a colour, score, clear, the name of a thing, `all NAME`, `make NAME` or nothing";
                    return Err(format!("found the goal {}, expected {expected}", quote(&meaning)));
                }
            };
        if table.insert(key, value.clone()).is_some_and(|earlier| earlier != true || value != true) {
            return Err(format!("found the goal {} twice; check the codes of the goals", quote(&meaning)));
        }
    }
    Ok(())
}

/// The weights also say which colours a level has.
pub fn add_weights(map: &Map, level: &Cursor, keys: &mut Keys) -> Result<(), String> {
    let mut weights = [0_u64; Colour::MAX_COUNT];
    for Entry { meaning, amount, .. } in read_entries(map, &map.weights, level)? {
        let colour = Colour::from_word(&meaning)
            .ok_or_else(|| format!("found a weight for {}, expected a colour", quote(&meaning)))?;
        weights[colour.index()] = weights[colour.index()].saturating_add(amount.unwrap_or(1));
    }
    let Some(last) = weights.iter().rposition(|&weight| weight > 0) else { return Ok(()) };
    let divisor = weights.iter().copied().fold(0, greatest_common_divisor);
    let table = Colour::extended()
        .zip(weights)
        .take(last + 1)
        .map(|(colour, weight)| (colour.to_string(), json!(weight / divisor)));
    keys.insert("weights".into(), Value::Object(table.collect()));
    keys.insert("colours".into(), json!(last + 1));
    Ok(())
}

pub fn add_spawn_tables(map: &Map, level: &Cursor, keys: &mut Keys) -> Result<(), String> {
    let entries = read_entries(map, &map.spawn, level)?;
    // Games often count weights in thousands, which could pass the limit of a level file.
    let weights = entries.iter().map(|entry| entry.amount.unwrap_or(1));
    let divisor = if keys.contains_key("spawn") || keys.contains_key("spawner") {
        1
    } else {
        weights.fold(0, greatest_common_divisor).max(1)
    };
    // A spawner's own list of weights is complete. If it has no plain tile, the level file must say so.
    let mixes_tiles = |entry: &Entry| !entry.limits.is_empty() || !spawn_key(&entry.meaning).contains(' ');
    let with_tiles = BTreeSet::from_iter(
        entries.iter().filter(|entry| mixes_tiles(entry)).filter_map(|entry| entry.spawner.clone()),
    );
    for Entry { meaning, amount, spawner, limits } in entries {
        let table = match spawner {
            Some(sign) => {
                let table = table_at(table_at(keys, "spawner")?, &sign)?;
                table.extend((!with_tiles.contains(&sign)).then(|| ("tile".to_owned(), json!(0))));
                table
            }
            None => table_at(keys, "spawn")?,
        };
        let entry = table_at(table, &spawn_key(&meaning))?;
        if let Some(weight) = amount.or(limits.is_empty().then_some(1)) {
            let earlier = entry.get("weight").and_then(Value::as_u64).unwrap_or(0);
            entry.insert("weight".into(), json!(earlier.saturating_add(weight / divisor)));
        }
        entry.extend(limits);
    }
    Ok(())
}

/// Rewrites a meaning such as `red row` as a key of a spawn table. As in a cell, a thing has one hit point by default.
fn spawn_key(meaning: &str) -> String {
    let rewrite = |word: &str| match Colour::from_word(word) {
        Some(colour) => colour.to_string(),
        None if word.eq_ignore_ascii_case("random") => "tile".into(),
        None => word.to_lowercase(),
    };
    let mut words = Vec::from_iter(meaning.split([' ', ',']).filter(|word| !word.is_empty()).map(rewrite));
    if words
        .last()
        .is_some_and(|last| last != "tile" && last.len() > 1 && last.starts_with(char::is_alphabetic))
    {
        words.push("1".into());
    }
    words.join(" ")
}

fn greatest_common_divisor(one: u64, other: u64) -> u64 {
    if other == 0 { one } else { greatest_common_divisor(other, one % other) }
}

fn read_entries(map: &Map, sources: &[Spanned<Amounts>], level: &Cursor) -> Result<Vec<Entry>, String> {
    let mut entries = Vec::new();
    for source in sources.iter().map(Spanned::get_ref) {
        if level.failed_part(&source.when)?.is_some() {
            continue;
        }
        for table in source.each.as_ref().map_or_else(|| vec![level.clone()], |path| level.items(path)) {
            let spawner = source
                .spawner
                .as_ref()
                .map(|template| spawner_sign(&table.fill(template)?).map(String::from))
                .transpose()?;
            for item in source.path.as_ref().map_or_else(|| vec![table.clone()], |path| table.items(path)) {
                let found = read_item(map, source, &item, spawner.as_ref()).map_err(|message| {
                    source.path.as_ref().map_or(message.clone(), |path| format!("{}: {message}", quote(path)))
                })?;
                entries
                    .extend(found.into_iter().filter(|entry| !entry.meaning.eq_ignore_ascii_case("nothing")));
            }
        }
    }
    Ok(entries)
}

/// An item gives several entries if its codes and its amounts are two lists of the same length.
fn read_item(
    map: &Map,
    source: &Amounts,
    item: &Cursor,
    spawner: Option<&String>,
) -> Result<Vec<Entry>, String> {
    let meanings: Vec<String> = match &source.is {
        Some(meaning) => vec![item.fill(meaning)?],
        None => {
            let codes = match source.code.as_deref().unwrap_or("") {
                template if template.contains('{') => vec![item.fill(template)?],
                path => item.texts(path)?,
            };
            let table = map.table(source.codes.as_ref());
            // With no table of its own, a code may be its own meaning, as `red` is.
            let is_meaning = |code: &str| {
                source.codes.is_none()
                    && !table.contains(code)
                    && code.len() > 1
                    && code.starts_with(char::is_alphabetic)
            };
            let meaning = |code: &String| {
                if is_meaning(code) { Ok(code.clone()) } else { item.fill(table.meaning(code)?) }
            };
            codes.iter().map(meaning).collect::<Result<_, _>>()?
        }
    };
    let amounts = match &source.amount {
        None => vec![None; meanings.len()],
        Some(Number::Fixed(amount)) => vec![Some(*amount); meanings.len()],
        Some(path) => item.numbers(path)?.into_iter().map(Some).collect(),
    };
    // A level need not have every goal that the map knows, and a number that it leaves out is then no goal.
    if amounts.is_empty() && source.is.is_some() && source.path.is_none() {
        return Ok(Vec::new());
    }
    let is_unread_item =
        meanings.is_empty() && source.path.is_some() && matches!(*item.node, Data::List(_) | Data::Table(_));
    if amounts.len() != meanings.len() || is_unread_item {
        let path = if let Some(Number::Path(path)) = &source.amount { path } else { "" };
        let (codes, amounts) = (count(meanings.len(), "code"), count(amounts.len(), "amount"));
        let paths = [source.code.as_deref().unwrap_or(""), path].map(quote);
        return Err(format!(
            "found {codes} at {} and {amounts} at {}{}",
            paths[0],
            paths[1],
            item.list_keys()
        ));
    }
    let mut limits = Keys::new();
    for (key, limit) in
        [("min", &source.min), ("max", &source.max), ("total", &source.total), ("every", &source.every)]
    {
        let number = limit
            .as_ref()
            .map(|limit| item.numbers(limit))
            .transpose()?
            .and_then(|numbers| numbers.first().copied());
        limits.extend(number.map(|number| (key.to_owned(), json!(number))));
    }
    let entry =
        |(meaning, amount)| Entry { meaning, amount, spawner: spawner.cloned(), limits: limits.clone() };
    Ok(meanings.into_iter().zip(amounts).map(entry).collect())
}
