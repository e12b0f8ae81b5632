//! A text being read: its lines, the places of its faults, and the notes made so far.

use std::borrow::Cow;

use super::symbol::is_hidden;
use super::{Content, Note, ReadError, ReadOptions, Reading};

/// Drops a byte-order mark and makes every line end a line feed.
pub fn normalize(text: &str) -> Cow<'_, str> {
    let text = text.trim_start_matches('\u{feff}');
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text.into() }
}

/// Whether the readers take a line for a comment.
///
/// ```
/// use matchfall::text::is_comment;
///
/// assert!(is_comment("# level 1"));
/// assert!(!is_comment("#.."));
/// ```
pub fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    let Some(rest) = line.strip_prefix('#') else { return false };
    rest.trim_start_matches('#').starts_with(' ') || rest.is_empty()
}

fn holds_only_obstacles(line: &str) -> bool {
    line.chars().all(|character| character.is_whitespace() || "#.01,;/\"".contains(character))
}

/// Users' text for a message: short, in backticks, and safe on a terminal.
pub fn quote(text: &str) -> String {
    const SHOWN: usize = 32;
    let mut quoted = String::from("`");
    for character in text.chars().take(SHOWN) {
        if is_hidden(character) {
            quoted.extend(character.escape_default());
        } else {
            quoted.push(character);
        }
    }
    quoted + if text.chars().nth(SHOWN).is_some() { "…`" } else { "`" }
}

/// As much of the start of a text as fits in `max_bytes`.
pub fn prefix(text: &str, max_bytes: usize) -> &str {
    &text[..(0..=max_bytes.min(text.len())).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0)]
}

/// `1 cell`, `2 cells`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Replaces each character that a terminal would treat as a command, so that a user's text is safe to print.
/// The number of characters stays the same.
pub fn terminal_safe(text: &str) -> String {
    let is_command = |character: char| {
        character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.replace('\t', " ").replace(is_command, "\u{fffd}")
}

/// Places are slices of the text, so that lines and columns are counted only when they are reported.
pub struct Source<'a> {
    text: &'a str,
    pub options: ReadOptions,
    pub notes: Vec<Note>,
    /// The fewest characters in a row of obstacles. A lone `#` is a row only in a grid of one column.
    shortest_row: usize,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str, options: ReadOptions) -> Self {
        let is_wide = |line: &str| line.trim().len() > 1 && holds_only_obstacles(line);
        let has_columns = options.content == Content::Obstacles && text.lines().any(is_wide);
        Self { text, options, notes: Vec::new(), shortest_row: 1 + usize::from(has_columns) }
    }

    /// The text below the lines that the options skip.
    pub fn body(&self) -> &'a str {
        let skipped = self.text.split_inclusive('\n').take(self.options.skip_lines.unwrap_or(0));
        &self.text[skipped.map(str::len).sum()..]
    }

    pub fn end(&self) -> &'a str {
        &self.text[self.text.trim_end().len()..]
    }

    fn before(&self, place: &str) -> &'a str {
        let offset = place.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr());
        self.text.get(..offset).unwrap_or(self.text)
    }

    /// The text from `place` to the end.
    pub fn onward(&self, place: &str) -> &'a str {
        &self.text[self.before(place).len()..]
    }

    pub fn line_of(&self, place: &str) -> usize {
        self.before(place).bytes().filter(|&byte| byte == b'\n').count() + 1
    }

    pub fn error(&self, place: &str, message: impl Into<String>) -> ReadError {
        let line_so_far = self.before(place).rsplit('\n').next().unwrap_or_default();
        ReadError {
            line: self.line_of(place),
            column: line_so_far.chars().count() + 1,
            message: message.into(),
            is_final: false,
            second_input: false,
            other_reading: None,
        }
    }

    /// An error for the character that `rest` starts with.
    pub fn unexpected(&self, rest: &str, expected: &str) -> ReadError {
        match rest.chars().next() {
            Some(found) => {
                self.error(rest, format!("found {}, expected {expected}", quote(&rest[..found.len_utf8()])))
            }
            None => self.error(self.end(), format!("found the end of the input, expected {expected}")),
        }
    }

    pub fn is_comment(&self, line: &str) -> bool {
        let is_row = || {
            self.options.content == Content::Obstacles
                && line.trim().len() >= self.shortest_row
                && holds_only_obstacles(line)
        };
        !self.options.no_comments && is_comment(line) && !is_row()
    }

    pub fn note(&mut self, message: impl Into<String>, other_reading: impl Into<Option<Reading>>) {
        self.notes.push(Note::new(message, other_reading));
    }

    /// Notes that a line above the data was set aside as `what`.
    pub fn note_heading(&mut self, line: &str, what: &str) {
        self.note_lines(line, 0, &format!("as {what}"), Some(Reading::SkipLines(self.line_of(line) - 1)));
    }

    /// Notes all the comment lines at once.
    pub fn note_comments(&mut self) {
        let body = self.body();
        if !body.contains('#') {
            return;
        }
        let mut comments = body.split('\n').filter(|line| self.is_comment(line));
        let Some(first) = comments.next() else { return };
        let more = comments.count();
        self.note_lines(
            first,
            more,
            if more == 0 { "as a comment" } else { "as comments" },
            Some(Reading::NoComments),
        );
    }

    /// Notes that a line and `more` others were set aside, and why.
    pub fn note_lines(&mut self, first: &str, more: usize, why: &str, other_reading: Option<Reading>) {
        let others = if more == 0 { "was".to_owned() } else { format!("and {more} more were") };
        self.note(
            format!("line {}, {}, {others} set aside {why}", self.line_of(first), quote(first.trim())),
            other_reading,
        );
    }

    /// If `rest` starts what a problem page has after its input, notes that it is set aside and says so.
    pub fn set_aside_page_end(&mut self, rest: &str) -> bool {
        let rest = rest.trim_start();
        let starts = |heading: &&str| {
            rest.split_at_checked(heading.len()).is_some_and(|(start, after)| {
                start.eq_ignore_ascii_case(heading)
                    && after.chars().next().is_none_or(|next| ":\n".contains(next))
            })
        };
        let found = ["output", "explanation", "expected", "```"].iter().any(starts);
        if found {
            let mut lines = self.onward(rest).lines().filter(|line| !line.trim().is_empty());
            let first = lines.next().unwrap_or(rest);
            self.note_lines(first, lines.count(), "as text after the input", None);
        }
        found
    }

    pub fn second_input(&self, place: &str, what: &str) -> ReadError {
        let mut error = self.error(place, format!("found a second {what}, expected only one"));
        error.second_input = true;
        error.made_final()
    }
}
