//! The public reader for the size of a grid that is given without its cells.

use super::cell::unsigned_digits;
use crate::grid::shape::MAX_SIDE;
use crate::text::clean::clean;
use crate::text::error::ReadError;
use crate::text::note::Note;
use crate::text::options::ReadOptions;
use crate::text::source::Source;
use crate::text::strings::quote;

/// The rows and columns of a grid, read from two numbers.
///
/// ```
/// use matchfall::{grid::SizeText, text::ReadOptions};
///
/// for text in ["3 7", "3x7", "Input: m = 3, n = 7", r#"{"columns": 7, "rows": 3}"#] {
///     let size = SizeText::read(text, ReadOptions::default())?;
///     assert_eq!((size.rows, size.columns), (3, 7));
/// }
/// # Ok::<(), matchfall::text::ReadError>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SizeText {
    /// The number of rows, from 1 to [`MAX_SIDE`].
    pub rows: usize,
    /// The number of columns, from 1 to [`MAX_SIDE`].
    pub columns: usize,
    /// Notes on what was skipped.
    pub notes: Vec<Note>,
}

#[derive(Clone, Copy, PartialEq)]
enum Dimension {
    Rows,
    Columns,
}

const ROW_NAMES: [&str; 3] = ["m", "rows", "height"];
const COLUMN_NAMES: [&str; 4] = ["n", "columns", "cols", "width"];

/// Words that may appear around a size, as in `3 by 7` or `uniquePaths(3, 7)`.
const IGNORED_WORDS: [&str; 4] = ["input", "by", "uniquepaths", "int"];

impl SizeText {
    /// Reads the rows and then the columns, or both in either order if they are named.
    ///
    /// # Errors
    /// If the text is not two whole numbers from 1 to [`MAX_SIDE`].
    pub fn read(text: &str, options: ReadOptions) -> Result<Self, ReadError> {
        let text = clean(text, options);
        let mut source = Source::new(&text, options);
        source.note_comments();
        let lines = data_lines(&mut source);

        // The first name belongs to the first number, whether the names come before, after or above the numbers.
        let mut names = Vec::new();
        let mut numbers = Vec::new();
        for word in lines.into_iter().flat_map(words) {
            match dimension_named(word) {
                Some(dimension) if names.contains(&dimension) => {
                    return Err(source.second_input_error(word, "size"));
                }
                Some(dimension) => names.push(dimension),
                None if numbers.len() == 2 => {
                    let message = format!("found {}, expected only the rows and the columns", quote(word));
                    return Err(source.error(word, message).into_final());
                }
                None => numbers.push(word),
            }
        }
        let (rows, columns);
        if names == [Dimension::Columns, Dimension::Rows] {
            columns = parse_side(&source, numbers.first().copied(), "columns")?;
            rows = parse_side(&source, numbers.get(1).copied(), "rows")?;
        } else {
            rows = parse_side(&source, numbers.first().copied(), "rows")?;
            columns = parse_side(&source, numbers.get(1).copied(), "columns")?;
        }
        Ok(Self { rows, columns, notes: source.notes })
    }
}

/// Parses the number of rows or columns. `word` is `None` if the input has too few numbers.
fn parse_side(source: &Source, word: Option<&str>, name: &str) -> Result<usize, ReadError> {
    let expected = format!("the {name}, a whole number from 1 to {MAX_SIDE}");
    let word = word.ok_or_else(|| source.unexpected_error("", &expected))?;
    unsigned_digits(word)
        .and_then(|digits| digits.parse().ok())
        .filter(|number| (1..=MAX_SIDE).contains(number))
        .ok_or_else(|| source.error(word, format!("found {}, expected {expected}", quote(word))))
}

/// The lines that hold the size, without comments, titles and the text after the input.
fn data_lines<'a>(source: &mut Source<'a>) -> Vec<&'a str> {
    let mut lines = source.data_lines(usize::MAX);
    lines.retain(|line| words(line).next().is_some());
    let is_prose = |word: &str| word.starts_with(char::is_alphabetic) && dimension_named(word).is_none();
    let title_count = lines.iter().take_while(|line| words(line).any(is_prose)).count();
    if title_count < lines.len() && source.options.skip_lines.is_none() {
        for title in lines.drain(..title_count) {
            source.note_skipped_heading(title, "a title");
        }
    }
    lines
}

/// Splits a line into names and numbers. A product such as `3x7` is two numbers.
fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|character: char| character.is_whitespace() || ",;=:()[]{}\"'×*/，：".contains(character))
        .flat_map(|word| {
            let is_product =
                word.trim_matches(|character: char| character.is_ascii_digit()).eq_ignore_ascii_case("x");
            word.split(move |character| is_product && matches!(character, 'x' | 'X'))
        })
        .filter(|word| {
            !word.is_empty() && !IGNORED_WORDS.iter().any(|ignored| ignored.eq_ignore_ascii_case(word))
        })
}

/// The dimension that a word such as `rows` or `width` names.
fn dimension_named(word: &str) -> Option<Dimension> {
    let is_word = |name: &&str| name.eq_ignore_ascii_case(word);
    if ROW_NAMES.iter().any(is_word) {
        Some(Dimension::Rows)
    } else if COLUMN_NAMES.iter().any(is_word) {
        Some(Dimension::Columns)
    } else {
        None
    }
}
