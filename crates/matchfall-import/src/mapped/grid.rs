//! Finds the cells of a level's layers, and the position of each on the board.

use matchfall::internal::quote;
use matchfall_levels::MAX_SIDE;

use crate::data::Data;
use crate::mapped::codes::CodeTable;
use crate::mapped::map::{Layer, Map, Order};
use crate::mapped::path::Cursor;
use crate::text::short_list;

/// The characters that separate the codes of a string, unless they are codes themselves.
pub const CODE_SEPARATORS: [char; 5] = [',', ';', '\t', '|', ' '];

const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;

/// The cells that one layer lists. Each has its row, its column, and its item in the file.
pub struct LayerCells<'a> {
    pub layer: &'a Layer,
    pub cells: Vec<([i64; 2], Cursor<'a>)>,
}

pub struct Grid<'a> {
    /// The rows and the columns.
    pub size: [usize; 2],
    pub layers: Vec<LayerCells<'a>>,
}

impl<'a> Grid<'a> {
    pub fn read(map: &'a Map, level: &Cursor<'a>) -> Result<Self, String> {
        let side =
            |number: &Option<_>| number.as_ref().map(|number| level.required_number(number)).transpose();
        let mut size =
            [side(&map.rows)?, side(&map.columns)?].map(|side| side.map(|side| side.min(1 << 20) as usize));
        check_size(size.map(|side| side.unwrap_or(1)))?;
        let mut layers = Vec::new();
        for layer in map.layers.iter().map(|layer| layer.get_ref()) {
            if level.failed_part(&layer.when)?.is_some() {
                continue;
            }
            let cells = match layer.x.as_ref().zip(layer.y.as_ref()) {
                Some((x, y)) => read_positions(level.items(&layer.path), [y, x]),
                None => DenseReader { layer, codes: map.table(layer.codes.as_ref()) }.read(level, &mut size),
            };
            layers.push(LayerCells {
                layer,
                cells: cells.map_err(|message| format!("{}: {message}", quote(&layer.path)))?,
            });
        }
        if layers.iter().all(|layer| layer.cells.is_empty()) {
            let paths = short_list(map.layers.iter().map(|layer| quote(&layer.get_ref().path)));
            return Err(format!("found no cells at {}", paths.unwrap_or_default()));
        }
        let size = [0, 1].map(|axis| align_positions(&mut layers, axis, size[axis], map.origin));
        check_size(size)?;
        for LayerCells { layer, cells } in &mut layers {
            for (position, item) in cells {
                if !(0..2).all(|axis| (0..size[axis] as i64).contains(&position[axis])) {
                    let [rows, columns] = size;
                    return Err(format!(
                        "{}: item {} is outside the board of {rows} rows by {columns} columns; \
                         `origin` says from where positions are counted",
                        quote(&layer.path),
                        item.key
                    ));
                }
                if map.y_up {
                    position[0] = size[0] as i64 - 1 - position[0];
                }
            }
        }
        Ok(Self { size, layers })
    }
}

fn check_size([rows, columns]: [usize; 2]) -> Result<(), String> {
    if [rows, columns].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
        return Ok(());
    }
    Err(format!("found a board of {rows} by {columns}, expected 1 to {MAX_SIDE} rows and columns"))
}

fn read_positions<'a>(
    items: Vec<Cursor<'a>>,
    paths: [&String; 2],
) -> Result<Vec<([i64; 2], Cursor<'a>)>, String> {
    let coordinate = |item: &Cursor, path: &str| {
        let text = item.required_text(path)?;
        let number = text.strip_suffix(".0").unwrap_or(&text).parse::<i32>();
        number
            .map(i64::from)
            .map_err(|_| format!("found {} at {}, expected a whole number", quote(&text), quote(path)))
    };
    let read = |item: Cursor<'a>| Ok(([coordinate(&item, paths[0])?, coordinate(&item, paths[1])?], item));
    items.into_iter().map(read).collect()
}

/// Makes the positions along one axis count from 0, and returns the length of that side. If no size is known, the board
/// ends at the outermost positions.
fn align_positions(
    layers: &mut [LayerCells],
    axis: usize,
    side: Option<usize>,
    origin: Option<i64>,
) -> usize {
    let sparse = layers.iter_mut().filter(|layer| layer.layer.x.is_some());
    let mut coordinates =
        Vec::from_iter(sparse.flat_map(|layer| &mut layer.cells).map(|(position, _)| &mut position[axis]));
    let lowest = coordinates.iter().map(|coordinate| **coordinate).min().filter(|_| side.is_none());
    let origin = origin.or(lowest).unwrap_or(0);
    coordinates.iter_mut().for_each(|coordinate| **coordinate = coordinate.saturating_sub(origin));
    side.unwrap_or_else(|| {
        coordinates.iter().map(|coordinate| (**coordinate).clamp(0, 1 << 30) as usize + 1).max().unwrap_or(0)
    })
}

/// Reads a layer that has a code for every cell.
struct DenseReader<'a> {
    layer: &'a Layer,
    codes: &'a CodeTable,
}

impl<'a> DenseReader<'a> {
    /// `size` has the sides that are known so far, and gets the others from this layer.
    fn read(
        &self,
        level: &Cursor<'a>,
        size: &mut [Option<usize>; 2],
    ) -> Result<Vec<([i64; 2], Cursor<'a>)>, String> {
        let found = level.find(&self.layer.path);
        if found.iter().all(|cursor| cursor.node.is_empty()) && (found.is_empty() || self.layer.pad.is_none())
        {
            return Ok(Vec::new());
        }
        // The file lists either rows or columns, which are both called lines here.
        let ([along, across], noun) =
            if self.layer.order == Order::Rows { ([0, 1], "row") } else { ([1, 0], "column") };
        let lines = self.lines(found, size[along], size[across])?;
        let length = size[across].unwrap_or(lines.first().map_or(0, Vec::len));
        if let Some((index, line)) = lines.iter().enumerate().find(|(_, line)| line.len() != length) {
            return Err(format!("found {} cells in {noun} {index}, expected {length}", line.len()));
        }
        if let Some(count) = size[along].filter(|&count| count != lines.len()) {
            return Err(format!("found {} {noun}s, expected {count}", lines.len()));
        }
        (size[along], size[across]) = (Some(lines.len()), Some(length));
        let cells = (0..)
            .zip(lines)
            .flat_map(|(line, cells)| (0..).zip(cells).map(move |(index, cell)| ([line, index], cell)));
        Ok(cells.map(|(position, cell)| ([position[along], position[across]], cell)).collect())
    }

    fn lines(
        &self,
        found: Vec<Cursor<'a>>,
        count: Option<usize>,
        length: Option<usize>,
    ) -> Result<Vec<Vec<Cursor<'a>>>, String> {
        let items = match &found[..] {
            [only] => match &*only.node {
                Data::Text(text) => {
                    only.mark_read();
                    let separator = self.layer.row_separator.as_deref().unwrap_or("\n");
                    let rows = Vec::from_iter(
                        text.split(separator).filter(|row| !row.trim().is_empty()).take(MAX_CELLS + 1),
                    );
                    let lines: Vec<_> =
                        rows.iter().map(|row| self.split(only, row)).collect::<Result<_, _>>()?;
                    // A long flat string may be wrapped at any point.
                    let total = lines.iter().map(Vec::len).sum::<usize>();
                    let is_wrapped = count.zip(length).is_some_and(|(count, length)| count * length == total);
                    let is_flat = is_wrapped || lines.len() < 2 && self.layer.row_separator.is_none();
                    return if is_flat { self.fold(only, lines.concat(), count, length) } else { Ok(lines) };
                }
                _ => only.children(),
            },
            _ => found.clone(),
        };
        let is_list = |item: &Cursor| matches!(*item.node, Data::List(_));
        let is_one_cell = |item: &Cursor| item.node.as_text().is_none_or(|text| self.is_one_code(text));
        let is_flat = match count.zip(length) {
            Some((count, length)) if length > 1 && items.len() > count.max(count * length / 2) => true,
            _ => !items.iter().any(is_list) && items.iter().all(is_one_cell),
        };
        if is_flat {
            return self.fold(&found[0], items, count, length);
        }
        let line = |item: &Cursor<'a>| {
            if is_list(item) { Ok(item.children()) } else { self.split(item, item.as_code()?) }
        };
        items.iter().take(MAX_CELLS + 1).map(line).collect()
    }

    fn is_one_code(&self, text: &str) -> bool {
        self.codes.contains(text)
            || text.chars().count() == 1
            || self.layer.bits && text.parse::<u64>().is_ok()
    }

    /// Cuts a flat list into lines.
    fn fold(
        &self,
        source: &Cursor<'a>,
        mut cells: Vec<Cursor<'a>>,
        count: Option<usize>,
        length: Option<usize>,
    ) -> Result<Vec<Vec<Cursor<'a>>>, String> {
        if let Some((count, length)) = count.zip(length) {
            if let Some(code) = &self.layer.pad {
                let missing = (count * length).saturating_sub(cells.len());
                cells.splice(..0, vec![source.part(code); missing]);
            }
            if cells.len() != count * length {
                return Err(format!(
                    "found {} cells, expected {} for a board of {count} by {length}",
                    cells.len(),
                    count * length
                ));
            }
        }
        let length = length.or(count.map(|count| cells.len().div_ceil(count)));
        let length = length.ok_or(format!(
            "found a flat list of {} cells, so the map needs `columns` or `rows`",
            cells.len()
        ))?;
        Ok(cells.chunks(length.max(1)).map(Vec::from).collect())
    }

    /// Splits a string into its codes.
    fn split(&self, source: &Cursor<'a>, text: &str) -> Result<Vec<Cursor<'a>>, String> {
        let text = if self.codes.contains(" ") { text } else { text.trim() };
        let is_separator = |separator: &String| text.contains(separator) && !self.codes.contains(separator);
        let separator = self
            .layer
            .split
            .clone()
            .or_else(|| CODE_SEPARATORS.map(String::from).into_iter().find(is_separator));
        let codes = match (separator, &self.layer.run_length) {
            (_, Some(code)) => expand_runs(text, code),
            (Some(separator), _) if !separator.is_empty() => {
                let codes = text.strip_suffix(&separator).unwrap_or(text).split(&separator).map(str::trim);
                codes
                    .filter(|code| !code.is_empty() || separator != " ")
                    .take(MAX_CELLS + 1)
                    .map(String::from)
                    .collect()
            }
            (None, _) if self.codes.contains(text) => vec![text.to_owned()],
            _ => {
                let characters = Vec::from_iter(text.chars());
                let codes = characters.chunks(self.layer.code_length.map_or(1, usize::from));
                codes.take(MAX_CELLS + 1).map(String::from_iter).collect()
            }
        };
        if codes.len() > MAX_CELLS {
            return Err(format!("found more cells than a board of {MAX_SIDE} by {MAX_SIDE} has"));
        }
        Ok(codes.iter().map(|code| source.part(code)).collect())
    }
}

/// Reads a string in which a number stands for so many cells with one code.
pub fn expand_runs(text: &str, code: &str) -> Vec<String> {
    let characters = Vec::from_iter(text.chars());
    let runs =
        characters.chunk_by(|one, next| one.is_ascii_digit() && next.is_ascii_digit()).map(String::from_iter);
    let codes = runs.flat_map(|run| match run.parse() {
        Ok(count) => std::iter::repeat_n(code.to_owned(), count),
        Err(_) => std::iter::repeat_n(run, 1),
    });
    codes.take(MAX_CELLS + 1).collect()
}
