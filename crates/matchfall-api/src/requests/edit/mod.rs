//! Writes a changed level back into the file that it came from, so that the file keeps its comments and its layout.

mod comments;
mod in_place;
mod keys;
mod layers;

pub use in_place::edit_in_place;
use matchfall::internal::normalize;
use matchfall_levels::{Level, LevelText};
use toml_edit::DocumentMut;

/// A level file may have a title, and a Markdown fence above and below it.
const MAX_LINES_OUTSIDE_TOML: usize = 3;

/// The TOML file for `level`, which differs from `source` only where the level does.
///
/// A source that is not TOML, such as JSON or a bare grid, becomes a new file that starts with the source's comments.
pub fn edit_file(source: &str, level: &Level) -> String {
    let text = normalize(source);
    let edited =
        edit_toml(&text, level, &read).unwrap_or_else(|| comments::as_heading(&text) + &level.to_string());
    with_line_ends_of(source, edited)
}

fn with_line_ends_of(source: &str, text: String) -> String {
    if source.contains("\r\n") { text.replace('\n', "\r\n") } else { text }
}

fn edit_toml(source: &str, level: &Level, read: &dyn Fn(&str) -> Option<Level>) -> Option<String> {
    // The level reader goes first, because it refuses text that is nested too deeply for the stack.
    let old_level = read(source)?;
    let (source, mut document) = parse(source)?;
    if old_level == *level {
        return Some(source);
    }
    let text = keys::write_changes(&mut document, &old_level, level)?;
    let text = comments::append_lost(text, &source);
    // The reader decides what a file means, so an edit counts only if the reader agrees with it.
    (read(&text)? == *level).then_some(text)
}

fn read(text: &str) -> Option<Level> {
    LevelText::read(text).ok().filter(|read| !read.is_bare_grid).map(|read| read.level)
}

/// Parses a level file, and returns it with its text. The level reader accepts a few things that TOML does not, so
/// a line with unusual spaces gets plain ones, and any other such line becomes a comment.
fn parse(source: &str) -> Option<(String, DocumentMut)> {
    let is_odd_space = |character: char| character.is_whitespace() && !character.is_ascii();
    let mut text = source.to_owned();
    if text.parse::<DocumentMut>().is_err() {
        text = text.replace(is_odd_space, " ");
    }
    for _ in 0..=MAX_LINES_OUTSIDE_TOML {
        let error = match text.parse() {
            Ok(document) => return Some((text, document)),
            Err::<_, toml_edit::TomlError>(error) => error,
        };
        let line_start = text.get(..error.span()?.start)?.rfind('\n').map_or(0, |end| end + 1);
        text.insert_str(line_start, "# ");
    }
    None
}
