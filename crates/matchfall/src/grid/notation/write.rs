//! Writing a grid the way that it was read.

use std::borrow::Cow;

use super::cell::whole_number;
use super::{GridText, digits};
use crate::grid::Grid;
use crate::text::{Cells, ReadOptions, Reading};

/// An opening and a closing character.
pub type Brackets = [u8; 2];

/// What follows a row, after its comma if it has one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RowBreak {
    None,
    Space,
    Slash,
    /// A new line, with the row under the one before it.
    Aligned,
    /// A new line, with the outer brackets on lines of their own.
    Indented,
}

/// The punctuation of a notation. By default it is that of a compact literal.
#[derive(Clone, Copy, Debug)]
pub struct Form {
    pub outer: Option<Brackets>,
    pub inner: Option<Brackets>,
    pub separator: &'static str,
    pub row_comma: bool,
    pub row_break: RowBreak,
    pub quote: Option<u8>,
    pub quoted_numbers: bool,
}

impl Default for Form {
    fn default() -> Self {
        let (outer, inner) = (Some(*b"[]"), Some(*b"[]"));
        Self {
            outer,
            inner,
            separator: ",",
            row_comma: true,
            row_break: RowBreak::None,
            quote: None,
            quoted_numbers: false,
        }
    }
}

impl Form {
    pub fn table(separator: &'static str, slashed: bool) -> Self {
        let row_break = if slashed { RowBreak::Slash } else { RowBreak::Aligned };
        Self { outer: None, inner: None, separator, row_comma: false, row_break, ..Self::default() }
    }

    fn is_table(&self) -> bool {
        self.inner.is_none()
    }

    fn between_rows(&self) -> String {
        let gap = match self.row_break {
            RowBreak::None => "",
            RowBreak::Space => " ",
            RowBreak::Slash => "/",
            RowBreak::Aligned if self.outer.is_none() => "\n",
            RowBreak::Aligned => "\n ",
            RowBreak::Indented => "\n  ",
        };
        [if self.row_comma { "," } else { "" }, gap].concat()
    }

    /// A cell as this form writes it.
    fn cell(&self, name: &str) -> String {
        let is_number = whole_number(name).is_some() && !self.quoted_numbers;
        let escaped = |quote: char| name.replace('\\', "\\\\").replace(quote, &format!("\\{quote}"));
        match self.quote.map(char::from) {
            _ if is_number => name.to_owned(),
            // Quotation marks are around the whole row.
            Some(quote) if self.separator.is_empty() => escaped(quote),
            Some(quote) if !self.is_table() => format!("{quote}{}{quote}", escaped(quote)),
            None if self.separator.is_empty() || !name.contains([',', ';', '"', '\'', ' ']) => {
                name.to_owned()
            }
            _ => format!("\"{}\"", name.replace('"', "\"\"")),
        }
    }
}

/// How a grid was written: its punctuation, the names of its tiles and its mark for an empty cell. By
/// default it is a compact literal of numbers.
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
    pub(super) form: Form,
    /// The name of tile 1 comes first. Where there are none, tiles are numbers.
    pub(super) names: Vec<Box<str>>,
    pub(super) empty: &'static str,
    pub(super) cells: Option<Cells>,
}

impl Default for Notation {
    fn default() -> Self {
        Self { form: Form::default(), names: Vec::new(), empty: "0", cells: None }
    }
}

impl Notation {
    /// The name of a tile, or its number if it has none. A name holds no control character.
    pub fn name(&self, tile: u32) -> Cow<'_, str> {
        match (tile as usize).checked_sub(1).map(|index| self.names.get(index)) {
            None => self.visible_empty().into(),
            Some(Some(name)) => Cow::Borrowed(name),
            Some(None) => tile.to_string().into(),
        }
    }

    fn visible_empty(&self) -> &'static str {
        match self.empty {
            "0" | "." => self.empty,
            _ if self.names.is_empty() => "0",
            _ => ".",
        }
    }

    /// Writes a grid so that it reads back the same, with no line end after it.
    ///
    /// Some grids would not: blank cells may look like padding, a lone word like a mistake, or a first row
    /// like a title. These get a visible mark for empty cells, quotation marks, a first line with their size
    /// or, if nothing else will do, JSON.
    pub fn write(&self, grid: &Grid) -> String {
        let (form, visible) = (self.form, self.visible_empty());
        let is_safe = match form.is_table() {
            true => self.names.is_empty() && self.empty == "0" && grid.columns() > 2,
            false => self.names.is_empty() || (form.quote.is_some() && form.outer.is_some()),
        };
        if is_safe {
            return self.render(grid, form, self.empty);
        }
        let quoted = Form { quote: (!form.separator.is_empty()).then_some(b'"'), ..form };
        let separator = if form.separator.is_empty() { " " } else { form.separator };
        let size = format!("{}{separator}{}{}", grid.rows(), grid.columns(), form.between_rows());
        let write = |heading: &str, form: Form, empty: &str| {
            let mut text = self.render(grid, form, empty);
            text.insert_str(0, heading);
            Some(text).filter(|text| self.reads_back(text, grid))
        };
        let in_table = |heading: &str, form: Form| form.is_table().then(|| write(heading, form, visible))?;
        write("", form, self.empty)
            .or_else(|| (visible != self.empty).then(|| in_table("", form))?)
            .or_else(|| in_table(&size, form))
            .or_else(|| write("", quoted, visible))
            .or_else(|| in_table(&size, quoted))
            .unwrap_or_else(|| self.write_json(grid))
    }

    /// Writes a grid as compact JSON. A cell is a number where its name is one, and else a string.
    pub fn write_json(&self, grid: &Grid) -> String {
        let empty = match self.empty {
            _ if self.names.is_empty() => "0",
            "" if !self.form.is_table() => "",
            _ => self.visible_empty(),
        };
        self.render(grid, Form { quote: Some(b'"'), ..Form::default() }, empty)
    }

    /// A heading or padding that the reader imagines always changes the shape, so only that is compared.
    fn reads_back(&self, text: &str, grid: &Grid) -> bool {
        let options =
            self.cells.into_iter().map(Reading::Cells).fold(ReadOptions::default(), ReadOptions::with);
        GridText::read_with(text, options)
            .is_ok_and(|read| (read.grid.rows(), read.grid.columns()) == (grid.rows(), grid.columns()))
    }

    fn render(&self, grid: &Grid, form: Form, empty: &str) -> String {
        let cells = grid.to_cells();
        let plain_numbers = self.names.is_empty() && empty == "0" && !form.quoted_numbers;
        let mut spelled: Vec<String> = Vec::new();
        if !plain_numbers {
            spelled.push(if matches!(empty, "null" | "None") { empty.to_owned() } else { form.cell(empty) });
            spelled.extend(self.names.iter().map(|name| form.cell(name)));
            if self.names.is_empty() {
                spelled.extend((1..100).map(|number| form.cell(&number.to_string())));
            }
            spelled.iter_mut().for_each(|cell| cell.push_str(form.separator));
        }
        // The first few cells, as long as each is written as one byte.
        let letters: Vec<u8> =
            spelled.iter().take_while(|cell| cell.len() == 1).map(|cell| cell.as_bytes()[0]).collect();
        let between_rows = form.between_rows();
        let indented = form.row_break == RowBreak::Indented;

        let mut text = Vec::with_capacity(cells.len() * (1 + form.separator.len()) + grid.rows() * 4 + 8);
        text.extend(form.outer.map(|[open, _]| open));
        text.extend(if indented { "\n  " } else { "" }.bytes());
        for (index, row) in cells.chunks(grid.columns()).enumerate() {
            text.extend(if index > 0 { between_rows.as_str() } else { "" }.bytes());
            text.extend(form.inner.map(|[open, _]| open));
            if plain_numbers {
                digits::write(row, form.separator.as_bytes(), &mut text);
            } else if row.iter().fold(0, |highest, &cell| cell.max(highest)) < letters.len() as u32 {
                text.extend(row.iter().map(|&cell| letters[cell as usize]));
            } else {
                for &cell in row {
                    match spelled.get(cell as usize) {
                        Some(cell) => text.extend_from_slice(cell.as_bytes()),
                        None => text.extend((form.cell(&cell.to_string()) + form.separator).bytes()),
                    }
                }
            }
            text.truncate(text.len() - form.separator.len());
            text.extend(form.inner.map(|[_, close]| close));
        }
        text.extend(indented.then_some(b'\n'));
        text.extend(form.outer.map(|[_, close]| close));
        String::from_utf8(text).expect("names and ASCII punctuation are UTF-8")
    }
}
