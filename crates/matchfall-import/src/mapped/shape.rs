//! Guesses whether a value in a file is a layer of a board, and of which shape. Only `--suggest-map` guesses.

use std::collections::BTreeSet;

use matchfall_levels::MAX_SIDE;

use crate::data::{Data, Node};
use crate::mapped::grid::{CODE_SEPARATORS, expand_runs};

/// Parts of the keys that games use for boards.
const BOARD_WORDS: [&str; 11] =
    ["tile", "grid", "board", "cell", "map", "layout", "field", "layer", "rows", "stack", "block"];

/// Without such a key or a size, a flat list needs this many cells to count as a board.
const MIN_FLAT_CELLS: usize = 25;

/// The code for the cells that a number repeats.
const RUN_CODE: &str = "number";

/// The keys of a layer other than its path, with their values.
pub type LayerKeys = Vec<(&'static str, String)>;

/// One layer that a value could be.
pub struct Shape {
    /// What the layer's path needs after the value's own.
    pub suffix: String,
    pub keys: LayerKeys,
    /// The code of each cell. A list of bare positions has none.
    pub codes: Vec<String>,
    pub is_flat: bool,
}

impl Shape {
    fn new(codes: Vec<String>, is_flat: bool) -> Self {
        Self { suffix: String::new(), keys: Vec::new(), codes, is_flat }
    }
}

/// `cells` is the size of the board, if the level gives it.
pub fn guess(key: &str, node: &Node, cells: Option<usize>) -> Vec<Shape> {
    let key = key.to_lowercase();
    let hints = Hints {
        is_named: BOARD_WORDS.iter().any(|word| key.contains(word)),
        is_positions: key.contains("pos"),
        cells,
    };
    match &**node {
        Data::Text(text) => Vec::from_iter(hints.of_text(text)),
        Data::List(items) if !items.is_empty() => hints.of_list(items),
        // In XML, a list is an element whose children all have one name.
        Data::Table(entries) if entries.len() > 1 && entries.iter().all(|(key, _)| *key == entries[0].0) => {
            let shapes = hints.of_list(&Vec::from_iter(entries.iter().map(|(_, item)| item.clone())));
            shapes
                .into_iter()
                .map(|shape| Shape {
                    suffix: format!(".{}{}", entries[0].0, shape.suffix.trim_start_matches(".*")),
                    ..shape
                })
                .collect()
        }
        _ => Vec::new(),
    }
}

struct Hints {
    is_named: bool,
    is_positions: bool,
    cells: Option<usize>,
}

impl Hints {
    fn flat(&self, codes: Vec<String>) -> Option<Shape> {
        // Prose and lists of moves have more different signs than this.
        let repeats = 8 * BTreeSet::from_iter(&codes).len() <= codes.len();
        let fits = match self.cells {
            Some(cells) => codes.len() == cells,
            None => self.is_named && codes.len() >= 4 || codes.len() >= MIN_FLAT_CELLS && repeats,
        };
        fits.then(|| Shape::new(codes, true))
    }

    fn rows(&self, rows: Vec<Vec<String>>) -> Option<Shape> {
        let width = rows.first()?.len();
        let least = if self.is_named { 2 } else { 3 };
        let fits = rows.len() >= least && width >= 3 && rows.iter().all(|row| row.len() == width);
        fits.then(|| Shape::new(rows.concat(), false))
    }

    fn of_text(&self, text: &str) -> Option<Shape> {
        let lines = |separator| text.split(separator).filter(|line: &&str| !line.trim().is_empty());
        if let Some(shape) = self.rows(lines('\n').map(split_codes).collect()) {
            return Some(shape);
        }
        let keys = vec![("row_separator", "/".to_owned())];
        if let Some(shape) = self.rows(lines('/').map(split_codes).collect()) {
            return Some(Shape { keys, ..shape });
        }
        if let Some(shape) = self.rows(lines('/').map(|row| expand_runs(row, RUN_CODE)).collect()) {
            return Some(Shape { keys: [keys, vec![("run_length", RUN_CODE.into())]].concat(), ..shape });
        }
        self.flat(lines('\n').flat_map(split_codes).collect())
    }

    fn of_list(&self, items: &[Node]) -> Vec<Shape> {
        if let Some(texts) = texts_of(items) {
            let is_flat = self.cells == Some(texts.len());
            let rows = self.rows(texts.iter().map(|row| split_codes(row)).collect()).filter(|_| !is_flat);
            return Vec::from_iter(rows.or_else(|| self.flat(texts)));
        }
        let lists = Option::<Vec<&[Node]>>::from_iter(
            items.iter().map(|item| if let Data::List(row) = &**item { Some(&row[..]) } else { None }),
        );
        match lists {
            Some(lists) => match Option::<Vec<_>>::from_iter(lists.iter().map(|row| texts_of(row))) {
                Some(rows) => self.positions(&rows).unwrap_or_else(|| Vec::from_iter(self.rows(rows))),
                None => self.of_tables(&lists.concat(), false),
            },
            None => self.of_tables(items, true),
        }
    }

    /// Reads items such as `[x, y, type]`. Any further value could be the code, so each gives a shape.
    fn positions(&self, items: &[Vec<String>]) -> Option<Vec<Shape>> {
        let position =
            |item: &Vec<String>| Some([item.first()?.parse::<i32>().ok()?, item.get(1)?.parse().ok()?]);
        let positions: BTreeSet<[i32; 2]> = items.iter().map(position).collect::<Option<_>>()?;
        if positions.len() < items.len() || !self.is_positions && items.len() <= MAX_SIDE {
            return None;
        }
        let keys = vec![("x", "0".to_owned()), ("y", "1".to_owned())];
        let with_code = |index: usize| Shape {
            keys: [keys.clone(), vec![("code", index.to_string())]].concat(),
            ..Shape::new(items.iter().filter_map(|item| item.get(index).cloned()).collect(), false)
        };
        Some(match items[0].len() {
            2 => vec![Shape { keys, ..Shape::new(Vec::new(), false) }],
            length => (2..length.min(MAX_SIDE)).map(with_code).collect(),
        })
    }

    /// Each key of the items is a layer, apart from those that give the position.
    fn of_tables(&self, items: &[Node], is_flat: bool) -> Vec<Shape> {
        let tables = Vec::from_iter(
            items.iter().map(|item| if let Data::Table(entries) = &**item { &entries[..] } else { &[] }),
        );
        if let Some(rows) = Option::<Vec<Node>>::from_iter(
            tables.iter().map(|entries| if let [(_, row)] = entries { Some(row.clone()) } else { None }),
        ) && rows.iter().all(|row| {
            matches!(**row, Data::List(_))
                || row.as_text().is_some_and(|text| text.len() > 2 && !text.starts_with(char::is_alphabetic))
        }) {
            return self
                .of_list(&rows)
                .into_iter()
                .map(|shape| Shape { suffix: format!(".*.{}", tables[0][0].0), ..shape })
                .collect();
        }
        let entries = || tables.iter().copied().flatten();
        let mut keys =
            BTreeSet::from_iter(entries().filter(|(_, value)| value.as_text().is_some()).map(|(key, _)| key));
        let mut take = |names: [&str; 3]| {
            let key = *keys.iter().find(|key| names.contains(&key.to_lowercase().as_str()))?;
            keys.take(key).cloned()
        };
        let axes = take(["x", "col", "column"]).zip(take(["y", "row", "r"]));
        let has_lists = entries().any(|(_, value)| matches!(**value, Data::List(_)));
        if axes.is_none() && (has_lists || !self.cells.map_or(self.is_named, |cells| cells == items.len())) {
            return Vec::new();
        }
        let is_flat = is_flat && axes.is_none();
        let position = Vec::from_iter(axes.into_iter().flat_map(|(x, y)| [("x", x), ("y", y)]));
        if keys.is_empty() {
            return Vec::from_iter(
                (!position.is_empty()).then(|| Shape { keys: position, ..Shape::new(Vec::new(), false) }),
            );
        }
        let layer = |key: &String| {
            let code = |entries: &&[(String, Node)]| {
                entries
                    .iter()
                    .find(|(other, _)| other == key)
                    .and_then(|(_, value)| value.as_text())
                    .unwrap_or("null")
                    .to_owned()
            };
            Shape {
                keys: [position.clone(), vec![("code", key.clone())]].concat(),
                ..Shape::new(tables.iter().map(code).collect(), is_flat)
            }
        };
        keys.into_iter().map(layer).collect()
    }
}

fn texts_of(items: &[Node]) -> Option<Vec<String>> {
    let text =
        |item: &Node| if **item == Data::Null { Some("null") } else { item.as_text() }.map(String::from);
    items.iter().map(text).collect()
}

fn split_codes(text: &str) -> Vec<String> {
    let text = text.trim();
    match CODE_SEPARATORS.into_iter().find(|&separator| text.contains(separator)) {
        Some(' ') => text.split_whitespace().map(String::from).collect(),
        Some(separator) => {
            text.trim_end_matches(separator).split(separator).map(|code| code.trim().to_owned()).collect()
        }
        None => text.chars().map(String::from).collect(),
    }
}
