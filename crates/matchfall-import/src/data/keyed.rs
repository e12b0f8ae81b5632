//! Parses keyed text: lines such as `SIZE 9/9` or `moves: 20`, and rows of codes.

use std::mem::take;
use std::rc::Rc;

use crate::data::{Data, Node, ROWS_KEY, Syntax};

enum Line<'a> {
    Entry(&'a str, &'a str),
    /// A line such as `jelly:` or `[jelly]`, which names the rows below it.
    Heading(&'a str),
    Row,
}

/// The level that is being read.
#[derive(Default)]
struct Record<'a> {
    entries: Vec<(String, Node)>,
    heading: Option<&'a str>,
    rows: Vec<&'a str>,
}

impl Record<'_> {
    fn end_rows(&mut self) {
        if self.heading.is_some() || !self.rows.is_empty() {
            let rows = Data::List(self.rows.drain(..).map(Data::text).collect());
            self.entries.push((self.heading.take().unwrap_or(ROWS_KEY).into(), Rc::new(rows)));
        }
    }

    fn finish(mut self) -> Node {
        self.end_rows();
        Rc::new(Data::Table(self.entries))
    }
}

/// With `level_starts`, the result is a table of the lines above the first level, and of the list `levels`.
pub fn parse(text: &str, syntax: &Syntax) -> Node {
    let mut records = Vec::new();
    let mut record = Record::default();
    for line in text.lines().filter(|line| !line.trim().is_empty() && !is_comment(line, syntax)) {
        let kind = classify(line, record.rows.last().copied(), syntax);
        if let Line::Entry(key, _) | Line::Heading(key) = kind {
            record.end_rows();
            if syntax.level_starts.is_some_and(|start| start.eq_ignore_ascii_case(key)) {
                records.push(take(&mut record));
            }
        }
        match kind {
            Line::Entry(key, value) => record.entries.push((key.into(), Data::text(value.trim()))),
            Line::Heading(key) => record.heading = Some(key),
            Line::Row => record.rows.push(line),
        }
    }
    records.push(record);
    let mut top = records.remove(0);
    if syntax.level_starts.is_some() {
        top.entries
            .push(("levels".into(), Rc::new(Data::List(records.into_iter().map(Record::finish).collect()))));
    }
    top.finish()
}

/// A row may start with the code `#`, so a comment needs a word that is not a code.
fn is_comment(line: &str, syntax: &Syntax) -> bool {
    let is_prose = |word: &str| is_word(word) && !syntax.is_code.is_some_and(|is_code| is_code(word));
    line.starts_with("//")
        || line.strip_prefix("# ").is_some_and(|rest| rest.split([' ', ':', ',']).any(is_prose))
}

fn is_word(text: &str) -> bool {
    text.len() > 1
        && text.starts_with(char::is_alphabetic)
        && text.chars().all(|character| character.is_alphabetic() || "_-".contains(character))
}

fn classify<'a>(line: &'a str, row_above: Option<&str>, syntax: &Syntax) -> Line<'a> {
    let trimmed = line.trim();
    let is_key = |key: &str| {
        key.split(' ').next().is_some_and(|word| is_word(word.trim_end_matches(char::is_numeric)))
    };
    if let Some(key) =
        trimmed.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).filter(|key| is_key(key))
    {
        return key.split_once(' ').map_or(Line::Heading(key), |(key, value)| Line::Entry(key, value));
    }
    // In `A:B:C`, the first letter is a code.
    let is_short_key = |key: &str, value: &str| {
        key.trim().len() == 1
            && key.starts_with(char::is_alphabetic)
            && !value.starts_with(|next: char| next != ' ')
    };
    if let Some((key, value)) =
        trimmed.split_once([':', '=']).filter(|(key, value)| is_key(key) || is_short_key(key, value))
    {
        return if value.is_empty() { Line::Heading(key.trim()) } else { Line::Entry(key.trim(), value) };
    }
    let Some((first, _)) = line.trim_start().split_once([' ', '\t']).filter(|(first, _)| is_word(first))
    else {
        return Line::Row;
    };
    let words = |line: &str| line.split_whitespace().count();
    // A line that fits the row above is a row too, so that an unknown code at its start is reported.
    let fits_row_above = row_above.is_some_and(|above| words(above) == words(line) && words(line) > 2);
    if fits_row_above || syntax.is_code.is_some_and(|is_code| is_code(first)) {
        return Line::Row;
    }
    // A key in capitals may have several words, as in `COLOR LIMIT 5`.
    let is_capitals = |word: &&str| is_word(word) && !word.contains(char::is_lowercase);
    let capitals = trimmed.split(' ').take_while(is_capitals).map(|word| word.len() + 1).sum::<usize>();
    let length = match capitals {
        0 => first.len(),
        _ if capitals <= trimmed.len() => capitals - 1,
        _ if line.ends_with(' ') => trimmed.len(),
        _ => first.len(),
    };
    Line::Entry(&trimmed[..length], &trimmed[length..])
}
