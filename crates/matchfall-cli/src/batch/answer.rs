//! The answer to one line of a batch.

use matchfall::text::Note;

use crate::exit::Exit;

pub struct Answer {
    pub text: String,
    pub notes: Vec<Note>,
    pub exit: Exit,
}
