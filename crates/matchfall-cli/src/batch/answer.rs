//! The answer to one line of a batch.

use matchfall::text::Note;

use crate::exit::Exit;

pub struct LineAnswer {
    /// The line to print, without a line end.
    pub text: String,
    /// The notes on how the input line was read.
    pub notes: Vec<Note>,
    pub exit: Exit,
}
