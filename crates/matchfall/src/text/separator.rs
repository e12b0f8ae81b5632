//! Finds the separator between the cells of a table, and splits lines at it.

use super::strings::prefix;
use super::symbol::{closing_quote, strip_quotes};

/// What separates the cells in a line of a table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Separator {
    /// There is no separator. The line is one cell, or each character is one cell.
    None,
    /// One or more white space characters.
    Space,
    /// One tab.
    Tab,
    /// One comma.
    Comma,
    /// One semicolon.
    Semicolon,
}

/// What the cells of a table can hold. This decides how a line votes for a separator.
#[derive(Clone, Copy)]
pub enum CellContent {
    /// A cell is one number or name. Each line has one vote. In a tie, the separator of the later line wins.
    Tiles,
    /// A cell may contain punctuation, as a list of goals does. A line votes for each separator that splits it. In
    /// a tie, the separator that gives more cells wins.
    FreeText,
}

/// The evidence for one separator. Scores compare by votes first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    votes: usize,
    tie_break: usize,
}

/// The start of a line, long enough to detect its separator and the kinds of its cells.
pub fn line_sample(line: &str) -> &str {
    const MAX_SAMPLE_BYTES: usize = 1024;
    prefix(line, MAX_SAMPLE_BYTES)
}

/// Whether a line holds nothing but separators, as an empty row of a spreadsheet does.
pub fn is_blank_row(line: &str) -> bool {
    line.chars().all(|character| character.is_whitespace() || matches!(character, ',' | ';' | '"'))
}

impl Separator {
    /// The separator that one line appears to use. Text in double quotes is ignored.
    pub fn of(line: &str) -> Self {
        let outside_quotes = || line_sample(line).trim().split('"').step_by(2);
        let contains = |separator: char| outside_quotes().any(|part| part.contains(separator));
        let is_space_between_digits =
            |bytes: &[u8]| bytes[0].is_ascii_digit() && bytes[1] == b' ' && bytes[2].is_ascii_digit();
        // A tab next to a comma only aligns the cells. Any other tab separates cells that may contain commas.
        let has_lone_tab = || {
            let is_lone = |bytes: &[u8]| {
                bytes[1] == b'\t' && ![bytes[0], bytes[2]].iter().any(|byte| b",; \t".contains(byte))
            };
            outside_quotes().any(|part| part.as_bytes().windows(3).any(is_lone))
        };
        if (contains(';') || contains(',')) && has_lone_tab() {
            Self::Tab
        } else if contains(';') {
            Self::Semicolon
        } else if contains(',') {
            Self::Comma
        } else if contains('\t') && !line_sample(line).as_bytes().windows(3).any(is_space_between_digits) {
            Self::Tab
        } else if outside_quotes().any(|part| part.contains(char::is_whitespace)) {
            Self::Space
        } else {
            Self::None
        }
    }

    /// The separator that most lines vote for.
    pub fn detect(lines: &[&str], content: CellContent) -> Self {
        /// If separators have equal scores, the later one in this list wins.
        const ALL: [Separator; 5] =
            [Separator::None, Separator::Space, Separator::Semicolon, Separator::Tab, Separator::Comma];
        let mut scores = [Score::default(); ALL.len()];
        for (index, line) in lines.iter().enumerate() {
            match content {
                CellContent::Tiles => {
                    let score = &mut scores[Self::of(line) as usize];
                    score.votes += 1;
                    score.tie_break = index;
                }
                CellContent::FreeText => {
                    for separator in [Self::Tab, Self::Comma, Self::Semicolon] {
                        let count = separator.cells(line_sample(line)).count();
                        if count > 1 {
                            let score = &mut scores[separator as usize];
                            score.votes += 1;
                            score.tie_break += count;
                        }
                    }
                }
            }
        }
        let score = |separator: &Self| scores[*separator as usize];
        let has_votes = |separator: &Self| score(separator).votes > 0;

        // A row with one tile and blank cells around it shows no separator once it is trimmed.
        if ![Self::Space, Self::Comma, Self::Semicolon].iter().any(has_votes)
            && lines.iter().all(|line| line.contains('\t'))
            && (has_votes(&Self::Tab) || lines.iter().any(|line| line.ends_with('\t')))
        {
            return Self::Tab;
        }
        ALL.into_iter().filter(has_votes).max_by_key(score).unwrap_or(Self::None)
    }

    /// The separator as it is written.
    pub fn text(self) -> &'static str {
        match self {
            Self::None => "",
            Self::Space => " ",
            Self::Tab => "\t",
            Self::Comma => ",",
            Self::Semicolon => ";",
        }
    }

    /// Whether two consecutive separators have a blank cell between them.
    pub fn keeps_blanks(self) -> bool {
        !matches!(self, Self::None | Self::Space)
    }

    fn matches(self, character: char) -> bool {
        match self {
            Self::Space => character.is_whitespace(),
            _ => self.text().starts_with(character),
        }
    }

    /// Returns the first cell of a line, with its quotation marks, and the rest of the line. The rest is `None`
    /// after the last cell.
    pub fn split(self, line: &str) -> (&str, Option<&str>) {
        let line = line.trim_start_matches(|character: char| {
            character.is_whitespace() && !(self == Self::Tab && character == '\t')
        });
        let search_start = quoted_length(line).unwrap_or(0);
        let Some((index, separator)) =
            line[search_start..].char_indices().find(|&(_, character)| self.matches(character))
        else {
            return (line.trim_end(), None);
        };
        let rest = &line[search_start + index + separator.len_utf8()..];
        (
            line[..search_start + index].trim_end(),
            Some(rest).filter(|rest| self != Self::Space || !rest.trim_start().is_empty()),
        )
    }

    /// The cells of a line, without quotation marks.
    pub fn cells(self, line: &str) -> impl Iterator<Item = &str> {
        let mut rest = Some(line);
        std::iter::from_fn(move || {
            let cell;
            (cell, rest) = self.split(rest?);
            Some(strip_quotes(cell).map_or(cell, str::trim))
        })
    }
}

/// The length in bytes of the quoted text that starts a line. A doubled quotation mark does not end the text.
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
