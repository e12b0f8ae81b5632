//! The punctuation of a grid's notation. The parsers record it, and the writer reproduces it.

use super::cell::unsigned_digits;

/// An opening and a closing character.
#[derive(Clone, Copy, Debug)]
pub struct Brackets {
    pub open: u8,
    pub close: u8,
}

/// What comes between two rows, after the comma if there is one.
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

/// The punctuation of a notation. The default is a compact literal, such as `[[1,2],[3,4]]`.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// The brackets around the whole grid.
    pub outer_brackets: Option<Brackets>,
    /// The brackets around each row, or the quotation marks if each row is a string. A table has none.
    pub row_brackets: Option<Brackets>,
    /// The text between two cells. It is empty if each symbol is one cell.
    pub separator: &'static str,
    pub comma_between_rows: bool,
    pub row_break: RowBreak,
    /// The quotation mark around names.
    pub quote: Option<u8>,
    /// Whether numbers are in quotation marks too.
    pub quoted_numbers: bool,
}

impl Default for Style {
    fn default() -> Self {
        let square = Some(Brackets { open: b'[', close: b']' });
        Self {
            outer_brackets: square,
            row_brackets: square,
            separator: ",",
            comma_between_rows: true,
            row_break: RowBreak::None,
            quote: None,
            quoted_numbers: false,
        }
    }
}

impl Style {
    pub fn for_table(separator: &'static str, is_slash_separated: bool) -> Self {
        let row_break = if is_slash_separated { RowBreak::Slash } else { RowBreak::Aligned };
        Self {
            outer_brackets: None,
            row_brackets: None,
            separator,
            comma_between_rows: false,
            row_break,
            ..Self::default()
        }
    }

    pub fn is_table(&self) -> bool {
        self.row_brackets.is_none()
    }

    /// All the text between two rows.
    pub fn row_separator(&self) -> String {
        let row_break = match self.row_break {
            RowBreak::None => "",
            RowBreak::Space => " ",
            RowBreak::Slash => "/",
            RowBreak::Aligned if self.outer_brackets.is_none() => "\n",
            RowBreak::Aligned => "\n ",
            RowBreak::Indented => "\n  ",
        };
        [if self.comma_between_rows { "," } else { "" }, row_break].concat()
    }

    /// Formats the name of a tile, with quotation marks and escapes where they are needed.
    pub fn format_cell(&self, name: &str) -> String {
        let is_bare_number = unsigned_digits(name).is_some() && !self.quoted_numbers;
        let escaped = |quote: char| name.replace('\\', "\\\\").replace(quote, &format!("\\{quote}"));
        match self.quote.map(char::from) {
            _ if is_bare_number => name.to_owned(),
            // The quotation marks enclose the whole row, so the cell needs only escapes.
            Some(quote) if self.separator.is_empty() => escaped(quote),
            Some(quote) if !self.is_table() => format!("{quote}{}{quote}", escaped(quote)),
            None if self.separator.is_empty() || !name.contains([',', ';', '"', '\'', ' ']) => {
                name.to_owned()
            }
            _ => format!("\"{}\"", name.replace('"', "\"\"")),
        }
    }
}
