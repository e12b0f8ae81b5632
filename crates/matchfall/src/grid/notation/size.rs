//! The size of a grid, given without its cells.

use super::cell::whole_number;
use crate::grid::MAX_SIDE;
use crate::text::{Note, ReadError, ReadOptions, Source, normalize, quote};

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
    /// What was set aside.
    pub notes: Vec<Note>,
}

const SIDES: [&str; 2] = ["rows", "columns"];
const NAMES: [&[&str]; 2] = [&["m", "rows", "height"], &["n", "columns", "cols", "width"]];
const FILLER: [&str; 4] = ["input", "by", "uniquepaths", "int"];

impl SizeText {
    /// Reads the rows and then the columns, or the two in either order if they are named.
    ///
    /// # Errors
    /// If the text is not two whole numbers from 1 to [`MAX_SIDE`].
    pub fn read(text: &str, options: ReadOptions) -> Result<Self, ReadError> {
        let text = normalize(text);
        let mut source = Source::new(&text, options);
        source.note_comments();
        let lines = data_lines(&mut source);

        // Names pair off with numbers in order, whether they come before, after or above them.
        let (mut names, mut numbers) = (Vec::new(), Vec::new());
        for word in lines.into_iter().flat_map(words) {
            match side_named(word) {
                Some(side) if names.contains(&side) => return Err(source.second_input(word, "size")),
                Some(side) => names.push(side),
                None if numbers.len() == SIDES.len() => {
                    let message = format!("found {}, expected only the rows and the columns", quote(word));
                    return Err(source.error(word, message).made_final());
                }
                None => numbers.push(word),
            }
        }
        let order = if names == [1, 0] { [1, 0] } else { [0, 1] };
        let mut size = [0; 2];
        for (index, side) in order.into_iter().enumerate() {
            let expected = format!("the {}, a whole number from 1 to {MAX_SIDE}", SIDES[side]);
            let word = numbers.get(index).ok_or_else(|| source.unexpected("", &expected))?;
            size[side] = whole_number(word)
                .and_then(|digits| digits.parse().ok())
                .filter(|number| (1..=MAX_SIDE).contains(number))
                .ok_or_else(|| source.error(word, format!("found {}, expected {expected}", quote(word))))?;
        }
        Ok(Self { rows: size[0], columns: size[1], notes: source.notes })
    }
}

fn data_lines<'a>(source: &mut Source<'a>) -> Vec<&'a str> {
    let is_data =
        |line: &&str| words(line).next().is_some() && !source.is_comment(line) && !line.starts_with("```");
    let mut lines: Vec<&str> = source.body().split('\n').filter(is_data).collect();
    if let Some(end) = lines.iter().position(|line| source.set_aside_page_end(line)) {
        lines.truncate(end);
    }
    let is_prose = |word: &str| word.starts_with(char::is_alphabetic) && side_named(word).is_none();
    let titles = lines.iter().take_while(|line| words(line).any(is_prose)).count();
    if titles < lines.len() && source.options.skip_lines.is_none() {
        lines.drain(..titles).for_each(|title| source.note_heading(title, "a title"));
    }
    lines
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|character: char| character.is_whitespace() || ",;=:()[]{}\"'×*/".contains(character))
        .flat_map(|word| {
            let is_product =
                word.trim_matches(|character: char| character.is_ascii_digit()).eq_ignore_ascii_case("x");
            word.split(move |character| is_product && matches!(character, 'x' | 'X'))
        })
        .filter(|word| !word.is_empty() && !FILLER.iter().any(|filler| filler.eq_ignore_ascii_case(word)))
}

fn side_named(word: &str) -> Option<usize> {
    NAMES.iter().position(|names| names.iter().any(|name| name.eq_ignore_ascii_case(word)))
}
