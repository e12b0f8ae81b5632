//! The input that is being read, with its options and notes. It turns places in the input into errors.

use super::clean::{CLOSING_FENCE, is_table_rule};
use super::error::ReadError;
use super::note::Note;
use super::options::{GridContent, ReadOptions, Reading};
use super::prose::{is_clear_title, text_after_closing_label, without_input_label};
use super::strings::quote;

/// Whether the readers treat a line as a comment: one or more `#` and then a space, or a single `#` alone.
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

/// Whether a line has only the characters that a row of free and blocked cells can have.
fn holds_only_obstacles(line: &str) -> bool {
    line.chars().all(|character| character.is_whitespace() || "#.01,;/\"".contains(character))
}

/// The input, its options, and the notes made so far.
///
/// A *place* in the input is given as a slice of the input, and means the position where that slice starts. Lines
/// and columns are counted only when they are reported.
pub struct Source<'a> {
    text: &'a str,
    pub options: ReadOptions,
    pub notes: Vec<Note>,
    /// The fewest characters in a row of obstacles. A single `#` is a row only in a grid of one column.
    min_obstacle_row_length: usize,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str, options: ReadOptions) -> Self {
        let is_wide_row = |line: &str| line.trim().len() > 1 && holds_only_obstacles(line);
        let has_several_columns = options.content == GridContent::Obstacles && text.lines().any(is_wide_row);
        Self {
            text,
            options,
            notes: Vec::new(),
            min_obstacle_row_length: 1 + usize::from(has_several_columns),
        }
    }

    /// The text below the lines that the options skip.
    pub fn body(&self) -> &'a str {
        let skipped = self.text.split_inclusive('\n').take(self.options.skip_lines.unwrap_or(0));
        &self.text[skipped.map(str::len).sum()..]
    }

    /// The place just after the last character that is not white space.
    pub fn end_place(&self) -> &'a str {
        &self.text[self.text.trim_end().len()..]
    }

    fn text_before(&self, place: &str) -> &'a str {
        let offset = place.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr());
        self.text.get(..offset).unwrap_or(self.text)
    }

    /// The text from `place` to the end.
    pub fn text_from(&self, place: &str) -> &'a str {
        &self.text[self.text_before(place).len()..]
    }

    /// The line number of `place`, counted from 1.
    pub fn line_of(&self, place: &str) -> usize {
        self.text_before(place).bytes().filter(|&byte| byte == b'\n').count() + 1
    }

    /// The column of `place`, in characters counted from 1.
    pub fn column_of(&self, place: &str) -> usize {
        self.text_before(place).rsplit('\n').next().unwrap_or_default().chars().count() + 1
    }

    pub fn error(&self, place: &str, message: impl Into<String>) -> ReadError {
        ReadError {
            line: self.line_of(place),
            column: self.column_of(place),
            message: message.into(),
            is_final: false,
            second_input: false,
            other_readings: Vec::new(),
        }
    }

    /// An error that reports the first character of `rest`, or the end of the input if `rest` is empty.
    pub fn unexpected_error(&self, rest: &str, expected: &str) -> ReadError {
        match rest.chars().next() {
            Some(found) => {
                self.error(rest, format!("found {}, expected {expected}", quote(&rest[..found.len_utf8()])))
            }
            None => self.error(self.end_place(), format!("found the end of the input, expected {expected}")),
        }
    }

    /// Whether a line is a comment under the options. A row of obstacles that starts with `#` is not a comment.
    pub fn is_comment(&self, line: &str) -> bool {
        let is_obstacle_row = || {
            self.options.content == GridContent::Obstacles
                && line.trim().len() >= self.min_obstacle_row_length
                && holds_only_obstacles(line)
        };
        !self.options.no_comments && is_comment(line) && !is_obstacle_row()
    }

    pub fn add_note(&mut self, message: impl Into<String>, other_reading: impl Into<Option<Reading>>) {
        self.notes.push(Note::new(message, other_reading));
    }

    /// Notes that a line above the data was skipped. `what` says what the line seems to be, such as "a title".
    pub fn note_skipped_heading(&mut self, line: &str, what: &str) {
        self.note_skipped_lines(
            line,
            0,
            &format!("as {what}"),
            Some(Reading::SkipLines(self.line_of(line) - 1)),
        );
    }

    /// Adds one note for all the comment lines.
    pub fn note_comments(&mut self) {
        let body = self.body();
        if !body.contains('#') {
            return;
        }
        let mut comments = body.split('\n').filter(|line| self.is_comment(line));
        let Some(first) = comments.next() else { return };
        let more_lines = comments.count();
        self.note_skipped_lines(
            first,
            more_lines,
            if more_lines == 0 { "as a comment" } else { "as comments" },
            Some(Reading::NoComments),
        );
    }

    /// Notes that the line `first` and `more_lines` other lines were skipped, and why.
    pub fn note_skipped_lines(
        &mut self,
        first: &str,
        more_lines: usize,
        reason: &str,
        other_reading: Option<Reading>,
    ) {
        let others = if more_lines == 0 { "was".to_owned() } else { format!("and {more_lines} more were") };
        self.add_note(
            format!("line {}, {}, {others} skipped {reason}", self.line_of(first), quote(first.trim())),
            other_reading,
        );
    }

    /// The first `max_lines` lines that may hold data, without a label such as `Input:`. Blank lines, comments and the
    /// text after the input are skipped. A line of tabs is kept, because it may be an empty row of a spreadsheet.
    pub fn data_lines(&mut self, max_lines: usize) -> Vec<&'a str> {
        let mut lines: Vec<&str> = Vec::new();
        for line in self.body().split('\n') {
            let line = without_input_label(line);
            let is_blank = line.trim_start().is_empty() && !line.contains('\t');
            if is_blank || self.is_comment(line) || is_table_rule(line, self.options) {
                continue;
            }
            // Above the data, a line such as `Expected: 3 rounds` is only another title.
            let ends_input = || line == CLOSING_FENCE || text_after_closing_label(line).is_some();
            let follows_data = || lines.last().is_some_and(|last| !is_clear_title(last));
            if lines.len() == max_lines
                || (ends_input() && follows_data() && self.skip_text_after_input(line))
            {
                break;
            }
            if line != CLOSING_FENCE {
                lines.push(line);
            }
        }
        lines
    }

    /// Checks whether `rest` starts the text that follows an input: the end of a block of code, or a label such as
    /// `Output:` on a problem's web page. If so, notes that the text is skipped and returns true.
    pub fn skip_text_after_input(&mut self, rest: &str) -> bool {
        let mut lines = self.text_from(rest).lines().filter(|line| !line.trim().is_empty()).peekable();
        let is_found = lines.next_if_eq(&CLOSING_FENCE).is_some()
            || lines.peek().is_some_and(|line| text_after_closing_label(line).is_some());
        if let Some(first) = lines.next().filter(|_| is_found) {
            self.note_skipped_lines(first, lines.count(), "as text after the input", None);
        }
        is_found
    }

    /// An error for a second grid, board or size. `what` names the thing that was repeated.
    pub fn second_input_error(&self, place: &str, what: &str) -> ReadError {
        let mut error = self.error(place, format!("found a second {what}, expected only one"));
        error.second_input = true;
        error.into_final()
    }
}
