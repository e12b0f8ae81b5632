//! Finds the separator between the cells of a table, and splits lines at it.

use super::prefix;
use super::symbol::{closing_quote, unquoted};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Separator {
    /// The line is one cell, or one cell a character.
    None,
    /// Any stretch of white space.
    Space,
    Tab,
    Comma,
    Semicolon,
}

/// What the cells of a table can hold. This decides how a line votes for a separator.
#[derive(Clone, Copy)]
pub enum CellContent {
    /// A cell is one number or name. A line has one vote, and of two tied separators the later one wins.
    Tiles,
    /// A cell may hold punctuation, as a list of goals does. A line votes for each separator that splits it, and
    /// of two tied separators the one that gives more cells wins.
    FreeText,
}

/// Enough of a line to tell its separator and the kinds of its cells.
pub fn start_of(line: &str) -> &str {
    const BYTES: usize = 1024;
    prefix(line, BYTES)
}

/// Whether a line holds nothing but separators, as an empty row of a spreadsheet does.
pub fn is_blank_row(line: &str) -> bool {
    line.chars().all(|character| character.is_whitespace() || matches!(character, ',' | ';' | '"'))
}

impl Separator {
    pub fn of(line: &str) -> Self {
        let outside_quotes = || start_of(line).trim().split('"').step_by(2);
        let holds = |separator: char| outside_quotes().any(|part| part.contains(separator));
        let spaced_numbers =
            |three: &[u8]| three[0].is_ascii_digit() && three[1] == b' ' && three[2].is_ascii_digit();
        if holds(';') {
            Self::Semicolon
        } else if holds(',') {
            Self::Comma
        } else if holds('\t') && !start_of(line).as_bytes().windows(3).any(spaced_numbers) {
            Self::Tab
        } else if outside_quotes().any(|part| part.contains(char::is_whitespace)) {
            Self::Space
        } else {
            Self::None
        }
    }

    /// The separator that most lines vote for.
    pub fn detect(lines: &[&str], content: CellContent) -> Self {
        /// Of separators with equal scores, the last one here wins.
        const ALL: [Separator; 5] =
            [Separator::None, Separator::Space, Separator::Semicolon, Separator::Tab, Separator::Comma];
        // For each separator: its votes, and a number that breaks a tie.
        let mut tally = [(0, 0); ALL.len()];
        for (index, line) in lines.iter().enumerate() {
            match content {
                CellContent::Tiles => {
                    let (votes, last_line) = &mut tally[Self::of(line) as usize];
                    *votes += 1;
                    *last_line = index;
                }
                CellContent::FreeText => {
                    for separator in [Self::Tab, Self::Comma, Self::Semicolon] {
                        let count = separator.cells(start_of(line)).count();
                        if count > 1 {
                            let (votes, cells) = &mut tally[separator as usize];
                            *votes += 1;
                            *cells += count;
                        }
                    }
                }
            }
        }
        let score = |separator: &Self| tally[*separator as usize];
        let has_votes = |separator: &Self| score(separator).0 > 0;

        // A row with one tile and blank cells around it shows no separator once it is trimmed.
        if ![Self::Space, Self::Comma, Self::Semicolon].iter().any(has_votes)
            && lines.iter().all(|line| line.contains('\t'))
            && (has_votes(&Self::Tab) || lines.iter().any(|line| line.ends_with('\t')))
        {
            return Self::Tab;
        }
        ALL.into_iter().filter(has_votes).max_by_key(score).unwrap_or(Self::None)
    }

    pub fn text(self) -> &'static str {
        match self {
            Self::None => "",
            Self::Space => " ",
            Self::Tab => "\t",
            Self::Comma => ",",
            Self::Semicolon => ";",
        }
    }

    /// Whether two of these in a row have a blank cell between them.
    pub fn keeps_blanks(self) -> bool {
        !matches!(self, Self::None | Self::Space)
    }

    fn matches(self, character: char) -> bool {
        match self {
            Self::Space => character.is_whitespace(),
            _ => self.text().starts_with(character),
        }
    }

    /// Splits the first cell from a line. The cell keeps its quotation marks, and the rest is `None` after
    /// the last cell.
    pub fn split(self, line: &str) -> (&str, Option<&str>) {
        let line = line.trim_start_matches(|character: char| {
            character.is_whitespace() && !(self == Self::Tab && character == '\t')
        });
        let from = quoted_length(line).unwrap_or(0);
        let Some((index, separator)) =
            line[from..].char_indices().find(|&(_, character)| self.matches(character))
        else {
            return (line.trim_end(), None);
        };
        let rest = &line[from + index + separator.len_utf8()..];
        (
            line[..from + index].trim_end(),
            Some(rest).filter(|rest| self != Self::Space || !rest.trim_start().is_empty()),
        )
    }

    /// The cells of a line, without quotation marks.
    pub fn cells(self, line: &str) -> impl Iterator<Item = &str> {
        let mut rest = Some(line);
        std::iter::from_fn(move || {
            let cell;
            (cell, rest) = self.split(rest?);
            Some(unquoted(cell).map_or(cell, str::trim))
        })
    }
}

/// The length of the quoted text that starts a line, in which a doubled mark stands for one.
fn quoted_length(line: &str) -> Option<usize> {
    let open = line.chars().next()?;
    let close = closing_quote(open)?;
    let mut end = open.len_utf8();
    loop {
        end += line[end..].find(close)? + close.len_utf8();
        if !line[end..].starts_with(close) {
            return Some(end);
        }
        end += close.len_utf8();
    }
}
