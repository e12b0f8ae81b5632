//! What parts the cells of a line in a table.

use crate::text::prefix;
use crate::text::symbol::{closing_quote, unquoted};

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

    /// The commonest separator of some lines. Of two that are as common, the one on a later line wins.
    pub fn commonest(lines: &[&str]) -> Self {
        let votes: Vec<Self> = lines.iter().map(|line| Self::of(line)).collect();
        // A row with one tile and blanks around it shows no separator once it is trimmed.
        if votes.iter().all(|vote| matches!(vote, Self::None | Self::Tab))
            && lines.iter().all(|line| line.contains('\t'))
            && (votes.contains(&Self::Tab) || lines.iter().any(|line| line.ends_with('\t')))
        {
            return Self::Tab;
        }
        let support = |vote: &Self| votes.iter().filter(|other| *other == vote).count();
        votes.iter().copied().max_by_key(support).unwrap_or(Self::None)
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
