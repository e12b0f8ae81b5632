//! Writes a grid in the notation that it was read from.

use std::borrow::Cow;
use std::fmt;

use super::digits;
use super::reader::read_grid;
use super::style::{RowBreak, Style};
use crate::grid::board::Grid;
use crate::text::options::{Cells, ReadOptions};

/// How a grid was written: its punctuation, the names of its tiles and its marker for an empty cell. The default is
/// a compact literal of numbers.
///
/// ```
/// use matchfall::grid::GridText;
///
/// let GridText { grid, notation, .. } = GridText::read("red;blue\n;red")?;
/// assert_eq!(notation.name(grid.get(0, 1).unwrap()), "blue");
/// assert_eq!(notation.write(&grid), "red;blue\n;red");
/// assert_eq!(notation.write_json(&grid), r#"[["red","blue"],[".","red"]]"#);
/// # Ok::<(), matchfall::text::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Notation {
    pub(super) style: Style,
    /// The name of tile 1 is at index 0. If the list is empty, the tiles are written as numbers.
    pub(super) names: Vec<Box<str>>,
    /// The text of an empty cell. It may be blank.
    pub(super) empty_marker: &'static str,
    /// The option that the grid was read with. The written text must read back under the same option.
    pub(super) cells_option: Option<Cells>,
}

impl Default for Notation {
    fn default() -> Self {
        Self { style: Style::default(), names: Vec::new(), empty_marker: "0", cells_option: None }
    }
}

impl Notation {
    /// The name of a tile, or its number if it has none. A name holds no control character.
    pub fn name(&self, tile: u32) -> Cow<'_, str> {
        if tile == 0 {
            return self.visible_empty_marker().into();
        }
        match self.names.get(tile as usize - 1) {
            Some(name) => Cow::Borrowed(name),
            None => tile.to_string().into(),
        }
    }

    /// `0` or `.`, for places where a blank or a keyword such as `null` cannot be used.
    fn visible_empty_marker(&self) -> &'static str {
        match self.empty_marker {
            "0" | "." => self.empty_marker,
            _ if self.names.is_empty() => "0",
            _ => ".",
        }
    }

    /// Writes a grid so that it reads back the same, with no line ending after it.
    ///
    /// Some grids would be misread in their original notation: blank cells may look like padding, a single word
    /// like a mistake, or the first row like a title. Such a grid gets a visible marker for empty cells, quotation
    /// marks, or a first line with its size. If none of these helps, it is written as JSON.
    pub fn write(&self, grid: &Grid) -> String {
        let style = self.style;
        if self.always_reads_back(grid) {
            return self.render(grid, style, self.empty_marker);
        }
        let visible_marker = self.visible_empty_marker();
        let quoted = Style { quote: (!style.separator.is_empty()).then_some(b'"'), ..style };
        let separator = if style.separator.is_empty() { " " } else { style.separator };
        let size_line = format!("{}{separator}{}{}", grid.rows(), grid.columns(), style.row_separator());

        // The forms to try, starting with the closest to the original: a first line, a style and an empty marker.
        let mut attempts = vec![("", style, self.empty_marker)];
        if style.is_table() {
            if visible_marker != self.empty_marker {
                attempts.push(("", style, visible_marker));
            }
            attempts.push((&size_line, style, visible_marker));
        }
        attempts.push(("", quoted, visible_marker));
        if style.is_table() {
            attempts.push((&size_line, quoted, visible_marker));
        }
        for (first_line, style, empty_marker) in attempts {
            let mut text = self.render(grid, style, empty_marker);
            text.insert_str(0, first_line);
            if self.reads_back(&text, grid) {
                return text;
            }
        }
        self.write_json(grid)
    }

    /// Whether this notation is unambiguous for `grid`, so that the written text needs no check.
    fn always_reads_back(&self, grid: &Grid) -> bool {
        if self.style.is_table() {
            self.names.is_empty() && self.empty_marker == "0" && grid.columns() > 2
        } else {
            self.names.is_empty() || (self.style.quote.is_some() && self.style.outer_brackets.is_some())
        }
    }

    /// Writes a grid as compact JSON. A cell is a JSON number if its name is a number, and otherwise a string.
    pub fn write_json(&self, grid: &Grid) -> String {
        let empty_marker = match self.empty_marker {
            _ if self.names.is_empty() => "0",
            "" if !self.style.is_table() => "",
            _ => self.visible_empty_marker(),
        };
        self.render(grid, Style { quote: Some(b'"'), ..Style::default() }, empty_marker)
    }

    /// Whether `text` is read as `grid`. Only the shapes are compared, because the shape always changes when the
    /// reader wrongly skips a heading or padding.
    fn reads_back(&self, text: &str, grid: &Grid) -> bool {
        let options = ReadOptions { cells: self.cells_option, ..ReadOptions::default() };
        let Ok(parsed) = read_grid(text, options) else { return false };
        let parsed_grid = parsed.named_grid.grid;
        parsed_grid.rows() == grid.rows() && parsed_grid.columns() == grid.columns()
    }

    /// Formats the empty cell and each tile, followed by the separator. The result is indexed by tile. If the tiles
    /// have no names, it covers only the small numbers.
    fn format_tiles(&self, style: Style, empty_marker: &str) -> Vec<String> {
        let is_keyword = matches!(empty_marker, "null" | "None");
        let mut formatted =
            vec![if is_keyword { empty_marker.to_owned() } else { style.format_cell(empty_marker) }];
        if self.names.is_empty() {
            formatted.extend((1..100).map(|number| style.format_cell(&number.to_string())));
        } else {
            formatted.extend(self.names.iter().map(|name| style.format_cell(name)));
        }
        for cell in &mut formatted {
            cell.push_str(style.separator);
        }
        formatted
    }

    /// Writes a grid in the given style, without checking that it reads back.
    fn render(&self, grid: &Grid, style: Style, empty_marker: &str) -> String {
        let cells = grid.to_cells();
        let plain_numbers = self.names.is_empty() && empty_marker == "0" && !style.quoted_numbers;
        let formatted = if plain_numbers { Vec::new() } else { self.format_tiles(style, empty_marker) };
        // A faster lookup table for the first tiles, up to the first tile that takes more than one byte.
        let single_bytes: Vec<u8> =
            formatted.iter().take_while(|cell| cell.len() == 1).map(|cell| cell.as_bytes()[0]).collect();
        let row_separator = style.row_separator();
        let is_indented = style.row_break == RowBreak::Indented;

        let mut text = Vec::with_capacity(cells.len() * (1 + style.separator.len()) + grid.rows() * 4 + 8);
        if let Some(brackets) = style.outer_brackets {
            text.push(brackets.open);
        }
        if is_indented {
            text.extend_from_slice(b"\n  ");
        }
        for (index, row) in cells.chunks(grid.columns()).enumerate() {
            if index > 0 {
                text.extend(row_separator.bytes());
            }
            if let Some(brackets) = style.row_brackets {
                text.push(brackets.open);
            }
            if plain_numbers {
                digits::write(row, style.separator.as_bytes(), &mut text);
            } else if row.iter().fold(0, |highest, &cell| cell.max(highest)) < single_bytes.len() as u32 {
                text.extend(row.iter().map(|&cell| single_bytes[cell as usize]));
            } else {
                for &cell in row {
                    match formatted.get(cell as usize) {
                        Some(cell) => text.extend_from_slice(cell.as_bytes()),
                        None => text.extend((style.format_cell(&cell.to_string()) + style.separator).bytes()),
                    }
                }
            }
            // Remove the separator after the last cell.
            text.truncate(text.len() - style.separator.len());
            if let Some(brackets) = style.row_brackets {
                text.push(brackets.close);
            }
        }
        if is_indented {
            text.push(b'\n');
        }
        if let Some(brackets) = style.outer_brackets {
            text.push(brackets.close);
        }
        String::from_utf8(text).expect("names and ASCII punctuation are UTF-8")
    }
}

/// Writes the grid as a compact literal, such as `[[0,7],[1,7]]`.
impl fmt::Display for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&Notation::default().write(self))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Grid({self})")
    }
}
