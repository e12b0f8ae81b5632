//! Tells the inputs in a batch from the other lines: headers, titles, and text that was copied with the inputs.

use super::clean::{clean, is_fence, is_table_rule};
use super::error::ReadError;
use super::header::{BOARD_NAMES, HAND_NAMES, Header};
use super::options::ReadOptions;
use super::prose::{
    has_data_punctuation, has_prose, is_clear_title, is_word, starts_explanation, text_after_closing_label,
    without_input_label, words,
};
use super::source::{Source, is_comment};

/// What one line of a batch is.
pub enum BatchLine {
    /// A puzzle.
    Input,
    /// A blank line, a comment or Markdown.
    Filler,
    /// A title.
    Title,
    /// The first line, which is a title if [`BatchLines::is_title_above`] says so.
    PossibleTitle,
    /// An answer or an explanation from a problem's web page.
    AfterInput,
    /// The start of a JSON document, which has several lines for each input.
    OpenBracket,
    /// The names of the columns of the lines below.
    Header(Columns),
}

/// What the lines so far lead the reader to expect.
#[derive(PartialEq)]
enum Expect {
    FirstInput,
    Input,
    /// The value of a label such as `Output:`.
    Value,
    /// More sentences of an explanation.
    Sentences,
}

/// Classifies the lines of a batch, which must be given in order.
pub struct BatchLines {
    options: ReadOptions,
    has_hand: bool,
    expect: Expect,
}

impl BatchLines {
    /// `has_hand` says whether an input has a hand as well as a board or a grid.
    pub fn new(options: ReadOptions, has_hand: bool) -> Self {
        Self { options, has_hand, expect: Expect::FirstInput }
    }

    /// Whether no input has been found yet.
    pub fn is_at_top(&self) -> bool {
        self.expect == Expect::FirstInput
    }

    /// Classifies the next line.
    pub fn classify(&mut self, line: &[u8]) -> BatchLine {
        // This is the fast path. A line that is long or starts a grid is an input, and so is a line with only the
        // usual capital letters and digits.
        const MAX_PROSE_BYTES: usize = 1024;
        let is_usual = |byte: &u8| matches!(byte, b'A'..=b'H' | b'R' | b'W' | b'Y' | b'0'..=b'9' | b'.');
        let is_input = line.len() > MAX_PROSE_BYTES
            || line.starts_with(b"[[")
            || (line.first().is_some_and(is_usual)
                && line.iter().all(|byte| is_usual(byte) || b" ,/".contains(byte)));
        if is_input && self.expect == Expect::Input {
            return BatchLine::Input;
        }
        self.classify_text(&String::from_utf8_lossy(&line[..line.len().min(MAX_PROSE_BYTES + 1)]))
    }

    fn classify_text(&mut self, line: &str) -> BatchLine {
        let cleaned = clean(line, self.options);
        let line = without_input_label(&cleaned);
        if self.is_filler(line) {
            // The label `Input:` alone on its line ends the text after the previous input.
            if line.len() < cleaned.len() && !self.is_at_top() {
                self.expect = Expect::Input;
            }
            return BatchLine::Filler;
        }
        if let Some(value) = text_after_closing_label(line) {
            self.expect = match value.trim() {
                _ if starts_explanation(line) => Expect::Sentences,
                "" => Expect::Value,
                _ => Expect::Input,
            };
            return BatchLine::AfterInput;
        }
        let is_labelled_input = line.len() < cleaned.len();
        let is_sentence = || {
            line.starts_with(['-', '*'])
                || (has_prose(line) && words(line).nth(3).is_some() && !line.contains(['=', '{']))
        };
        match self.expect {
            _ if is_labelled_input => {}
            Expect::Value => {
                self.expect = Expect::Input;
                return BatchLine::AfterInput;
            }
            Expect::Sentences if is_sentence() => return BatchLine::AfterInput,
            Expect::FirstInput if matches!(line.trim(), "[" | "{") => return BatchLine::OpenBracket,
            _ => {}
        }
        let wanted = if self.has_hand { &[BOARD_NAMES, HAND_NAMES][..] } else { &[BOARD_NAMES] };
        if let Some(header) = Header::parse(line, wanted) {
            self.expect = Expect::Input;
            return BatchLine::Header(Columns(header));
        }
        let may_guess = self.options.skip_lines.is_none() && !is_labelled_input;
        if may_guess && is_clear_title(line) {
            return BatchLine::Title;
        }
        let is_first = std::mem::replace(&mut self.expect, Expect::Input) == Expect::FirstInput;
        let has_words = has_prose(line) || words(line).any(|word| !word.is_ascii() && is_word(word));
        let is_doubtful = is_count(line) || (has_words && !has_data_punctuation(line));
        if may_guess && is_first && is_doubtful { BatchLine::PossibleTitle } else { BatchLine::Input }
    }

    /// Whether a line has no text of its own, like the empty row of a spreadsheet.
    pub fn is_filler(&self, line: &str) -> bool {
        line.chars().all(|character| character.is_whitespace() || ",;".contains(character))
            || ((is_comment(line) || line.starts_with("// ")) && !self.options.no_comments)
            || is_fence(line, self.options)
            || is_table_rule(line, self.options)
    }

    /// Whether a [`BatchLine::PossibleTitle`] is a title, because it is not written like the next line.
    pub fn is_title_above(line: &str, next: &str) -> bool {
        if is_count(line) {
            return !is_count(next);
        }
        has_data_punctuation(next)
            || (!line.is_ascii() && next.is_ascii())
            || (line.contains(char::is_lowercase) && !next.contains(char::is_lowercase))
    }
}

fn is_count(line: &str) -> bool {
    line.trim().trim_end_matches([',', ';']).parse::<u32>().is_ok()
}

/// The columns that a header gives to the lines of a batch.
#[derive(Clone)]
pub struct Columns(Header);

impl Columns {
    /// The parts of the input in one line: a grid or a board, and then any hand. Each is indented to where it starts,
    /// so that errors have the right column. It returns `None` if the whole line is the input.
    ///
    /// # Errors
    /// If the line does not have the header's columns.
    pub fn select(&self, line: &str, options: ReadOptions) -> Result<Option<Vec<String>>, ReadError> {
        let line = clean(line, options);
        let source = Source::new(&line, options);
        let indent = |cell: &str| " ".repeat(source.column_of(cell) - 1) + &cell.replace("\"\"", "\"");
        Ok(self.0.select(&source, &line)?.map(|cells| cells.into_iter().map(indent).collect()))
    }
}
