//! The keys of a level file.

use std::ops::RangeInclusive;

use matchfall::internal::quote;
use matchfall::text::ReadError;

use super::node::{Node, Value};
use super::{VERSION, layers};
use crate::rules::{Goals, Rules};
use crate::{Colour, Level, Refill, Swaps};

pub const LEVEL_KEYS: [&str; 14] = [
    "version", "name", "colours", "colors", "weights", "moves", "refill", "specials", "swaps", "board",
    "power", "jelly", "locks", "goals",
];
const GOAL_KEYS: [&str; 5] = ["jelly", "collect", "score", "ingredients", "clear"];

/// The sum of all eight must fit 16 bits.
const MAX_WEIGHT: u64 = 1_000;
const MAX_COUNT: u64 = 1_000_000;
/// Ingredients that enter at the foot of a column all leave in one move.
const MAX_INGREDIENTS: u64 = 1_000;
const MAX_SCORE: u64 = 1_000_000_000_000;

/// A table whose keys are all known.
pub struct Table<'n, 'a>(&'n [[Node<'a>; 2]]);

impl<'n, 'a> Table<'n, 'a> {
    /// `stray` may say where an unknown key belongs.
    pub fn new<'s>(
        node: &'n Node<'a>,
        known: &[&str],
        stray: impl Fn(&str) -> Option<&'s str>,
    ) -> Result<Self, ReadError> {
        let Value::Table(entries) = &node.value else { return Err(node.expected("a table of keys")) };
        for (index, [key, _]) in entries.iter().enumerate() {
            let name = key.as_text();
            if !known.contains(&name) {
                let advice = stray(name).map_or_else(|| nearest(name, known), str::to_owned);
                return Err(key.error(format!("found the unknown key {}; {advice}", quote(name))));
            }
            let is_same =
                |other: &str| other.replace("colors", "colours") == name.replace("colors", "colours");
            if let Some([first, _]) = entries[..index].iter().find(|[other, _]| is_same(other.as_text())) {
                return Err(key.error(format!(
                    "found {} after {}, expected only one of them",
                    quote(name),
                    quote(first.as_text())
                )));
            }
        }
        Ok(Self(entries))
    }

    pub fn get(&self, name: &str) -> Option<&'n Node<'a>> {
        self.0
            .iter()
            .find(|[key, value]| key.as_text() == name && !matches!(value.value, Value::Null))
            .map(|[_, value]| value)
    }

    fn whole(&self, name: &str, range: RangeInclusive<u64>) -> Result<Option<u64>, ReadError> {
        self.get(name).map(|node| whole(node, name, range)).transpose()
    }

    fn flag(&self, name: &str) -> Result<Option<bool>, ReadError> {
        let read = |node: &Node| match node.value {
            Value::Flag(flag) => Ok(flag),
            _ => Err(node.expected(&format!("true or false for `{name}`"))),
        };
        self.get(name).map(read).transpose()
    }

    /// The first of the two is the default.
    fn choice<T: Copy>(&self, name: &str, [usual, other]: [(&str, T); 2]) -> Result<T, ReadError> {
        let Some(node) = self.get(name) else { return Ok(usual.1) };
        let found =
            [usual, other].into_iter().find(|(word, _)| word.eq_ignore_ascii_case(node.as_text().trim()));
        found
            .map(|(_, choice)| choice)
            .ok_or_else(|| node.expected(&format!("\"{}\" or \"{}\" for `{name}`", usual.0, other.0)))
    }
}

fn nearest(name: &str, known: &[&str]) -> String {
    let name: String = name.to_lowercase().chars().take(40).collect();
    let likeness = |key: &&&str| (strsim::jaro_winkler(&name, key) * 1e6) as u32;
    format!("the nearest known one is `{}`", known.iter().rev().max_by_key(likeness).unwrap_or(&""))
}

fn whole(node: &Node, name: &str, range: RangeInclusive<u64>) -> Result<u64, ReadError> {
    match node.as_whole() {
        Some(number) if range.contains(&number) => Ok(number),
        _ => Err(node.expected(&format!(
            "a whole number from {} to {} for `{name}`",
            range.start(),
            range.end()
        ))),
    }
}

/// Refuses a later version before anything else, since its keys may be unknown here.
pub fn check_version(root: &Node, what: &str, known: u64) -> Result<(), ReadError> {
    let Value::Table(entries) = &root.value else { return Ok(()) };
    match Table(entries).get("version") {
        Some(node) if node.as_whole() != Some(known) => {
            Err(node.expected(&format!("version {known}, the only one of {what} that this matchfall reads")))
        }
        _ => Ok(()),
    }
}

pub fn level(root: &Node) -> Result<Level, ReadError> {
    check_version(root, "the level file", VERSION)?;
    let table = Table::new(root, &LEVEL_KEYS, |key| {
        GOAL_KEYS.contains(&key).then_some("it is a goal, so it goes under `goals`")
    })?;
    let name = match table.get("name") {
        Some(Node { value: Value::Text(name), .. }) => name.clone(),
        Some(node @ Node { value: Value::Whole(_), .. }) => node.source().to_owned(),
        Some(node) => return Err(node.expected("a text for `name`")),
        None => String::new(),
    };
    let spellings =
        [table.whole("colours", 1..=Colour::COUNT as u64)?, table.whole("colors", 1..=Colour::COUNT as u64)?];
    let mut rules =
        Rules::new(spellings[0].or(spellings[1]).map_or(Rules::DEFAULT_COLOURS, |colours| colours as u8));
    if let Some(node) = table.get("weights") {
        for (colour, weight) in by_colour(node, "weights", rules.colours, 0..=MAX_WEIGHT)? {
            rules.weights[colour.index()] = weight as u16;
        }
        if rules.weights == [0; Colour::COUNT] {
            return Err(node.error("every weight is 0, so nothing could be dealt".into()));
        }
    }
    rules.moves = table.whole("moves", 0..=u32::MAX.into())?.map(|moves| moves as u32);
    rules.refill = table.choice("refill", [("random", Refill::Random), ("none", Refill::None)])?;
    rules.specials = table.flag("specials")?.unwrap_or(true);
    rules.swaps = table.choice("swaps", [("matching", Swaps::Matching), ("sideways", Swaps::Sideways)])?;
    rules.goals = table.get("goals").map(goals).transpose()?.unwrap_or_default();
    let board = layers::board(root, &table)?;
    if rules.goals == Goals::default() && rules.refills() {
        let message = "the level has refill and no goal: add one under `goals`, such as `score = 5000`, or set `refill = \"none\"` to clear the board";
        return Err(table.get("goals").or(table.get("refill")).unwrap_or(root).error(message.into()));
    }
    rules.goals.clear |= rules.goals == Goals::default();
    Ok(Level { name, board, rules })
}

fn goals(node: &Node) -> Result<Goals, ReadError> {
    // In TOML, all that follows `[goals]` is inside it.
    let stray = |key: &str| LEVEL_KEYS.contains(&key).then_some("it is no goal, so it goes above `[goals]`");
    let table = Table::new(node, &GOAL_KEYS, stray)?;
    if let Some(layer @ Node { value: Value::Text(_), .. }) = table.get("jelly") {
        return Err(layer
            .error("found a text, expected true or false; the layer `jelly` goes above `[goals]`".into()));
    }
    let mut goals = Goals {
        jelly: table.flag("jelly")?.unwrap_or(false),
        clear: table.flag("clear")?.unwrap_or(false),
        ingredients: table.whole("ingredients", 0..=MAX_INGREDIENTS)?.unwrap_or(0) as u32,
        score: table.whole("score", 0..=MAX_SCORE)?.unwrap_or(0),
        ..Goals::default()
    };
    if let Some(node) = table.get("collect") {
        for (colour, count) in by_colour(node, "collect", Colour::COUNT as u8, 0..=MAX_COUNT)? {
            goals.collect[colour.index()] = count as u32;
        }
    }
    Ok(goals)
}

/// Reads a table such as `{ A = 2 }`, of the first few `colours`.
fn by_colour(
    node: &Node,
    name: &str,
    colours: u8,
    range: RangeInclusive<u64>,
) -> Result<Vec<(Colour, u64)>, ReadError> {
    let Value::Table(entries) = &node.value else {
        return Err(node.expected(&format!("a table such as {{ A = 2 }} for `{name}`")));
    };
    let mut counts = Vec::new();
    for [key, value] in entries {
        let colour =
            key.as_text().parse().ok().and_then(Colour::from_letter).filter(|colour| colour.0 < colours);
        let colour = colour.ok_or_else(|| {
            key.expected(&format!("a colour from A to {} in `{name}`", Colour(colours - 1)))
        })?;
        if counts.iter().any(|&(other, _)| other == colour) {
            return Err(key.error(format!("found the colour {colour} a second time")));
        }
        counts.push((colour, whole(value, name, range.clone())?));
    }
    Ok(counts)
}
