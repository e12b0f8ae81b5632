//! What the Python package takes from the program, so that both read the same files and use the same words.

use std::io::{self, Write};
use std::path::Path;

use matchfall_learn::trace::Trace;
use matchfall_levels::{Game, Level, LevelText};
use matchfall_web::playtest::{Tested, Untested};

use crate::commands::level::pack::Entry;
use crate::commands::level::source;
pub use crate::commands::threads;
use crate::exit::Failure;
pub use crate::input::has_extension;
use crate::input::{Input, MAX_GRID_BYTES};
use crate::{export, view};

/// A file's text, in whatever encoding it has.
pub fn read_text(path: &Path) -> Result<String, String> {
    Input::File(path.into()).read(MAX_GRID_BYTES, |text| Ok(text.to_owned())).map_err(Failure::into_message)
}

/// A level file, a bare grid's file, or the name of an example.
pub fn read_level(path: &Path) -> Result<LevelText, String> {
    let input = source::example(path.as_os_str())
        .map_or_else(|| Input::File(path.into()), |example| Input::Argument(example.text.into()));
    source::read(&input, LevelText::read).map_err(Failure::into_message)
}

/// Each level of a folder, with its file, as `level test` finds them.
pub fn read_folder(path: &Path) -> Result<Vec<(String, Level)>, String> {
    Entry::all_in(path).iter().map(|entry| Ok((entry.file(), entry.read()?))).collect()
}

pub fn save(path: &Path, text: &str) -> Result<(), String> {
    export::write(path, text.as_bytes()).map_err(Failure::into_message)
}

pub fn board(game: &Game, is_coloured: bool) -> String {
    text(is_coloured, |out| view::level::write_position(out, game))
}

pub fn transcript(trace: &Trace) -> String {
    text(false, |out| view::transcript::write(out, trace))
}

pub fn report(tested: &Tested) -> String {
    text(false, |out| view::playtest::write(out, tested))
}

pub fn table(results: &[Result<Tested, Untested>]) -> String {
    text(false, |out| view::playtest::write_summary(out, results, true))
}

pub fn csv(results: &[Result<Tested, Untested>]) -> String {
    text(false, |out| export::write_csv(out, results)) + "\n"
}

fn text(is_coloured: bool, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).expect("memory takes any text");
    let styled = String::from_utf8_lossy(bytes.trim_ascii_end());
    if is_coloured { styled.into() } else { anstream::adapter::strip_str(&styled).to_string() }
}
