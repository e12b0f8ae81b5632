//! Writes the answers of a batch in the order of its lines.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use matchfall_files::messages;
use matchfall_learn::words::count;

use super::answer::LineAnswer;
use crate::exit::{CommandError, Exit};
use crate::output::stderr;
use crate::progress::ProgressLine;

/// The threads pause while more than this many bytes of answers are waiting for an earlier, slow line.
const MAX_BACKLOG_BYTES: usize = 16 << 20;

/// Only this many notes are printed, because a note about one line often applies to every line.
const MAX_NOTES: usize = 5;

/// Reading stops when at least this many lines are not text, if they are also more than half of all lines so far.
const MAX_BINARY_LINES: usize = 100;

/// The answers to one chunk.
pub struct ChunkAnswers {
    text: String,
    notes: Vec<String>,
    lines: usize,
    invalid_lines: usize,
    pub binary_lines: usize,
    exit: Exit,
    error: Option<CommandError>,
}

impl ChunkAnswers {
    pub fn new(notes: Vec<String>, error: Option<CommandError>) -> Self {
        Self {
            text: String::new(),
            notes,
            lines: 0,
            invalid_lines: 0,
            binary_lines: 0,
            exit: Exit::Success,
            error,
        }
    }

    pub fn add(&mut self, line_number: usize, answer: LineAnswer) {
        for note in answer.notes.iter().take((MAX_NOTES + 1).saturating_sub(self.notes.len())) {
            self.notes.push(format!("in line {line_number}, {}", messages::describe_note(note)));
        }
        self.add_line(&answer.text, answer.exit);
    }

    pub fn add_error(&mut self, message: &str, json: bool) {
        let line = if json {
            serde_json::json!({ "error": message }).to_string()
        } else {
            format!("error: {message}")
        };
        self.invalid_lines += 1;
        self.add_line(&line, Exit::BadInput);
    }

    fn add_line(&mut self, line: &str, exit: Exit) {
        self.text.extend([line, "\n"]);
        self.lines += 1;
        self.exit = self.exit.combine(exit);
    }

    fn memory_size(&self) -> usize {
        self.text.capacity() + size_of::<Self>()
    }
}

/// Receives the answers to chunks in any order, and writes them in the order of the input.
pub struct OrderedOutput<'a> {
    state: Mutex<OutputState>,
    space_available: Condvar,
    progress: &'a ProgressLine,
}

struct OutputState {
    /// The index of the next chunk to write.
    next_index: usize,
    /// The chunks that are waiting for an earlier chunk, by index.
    backlog: BTreeMap<usize, ChunkAnswers>,
    backlog_bytes: usize,
    notes_left: usize,
    /// The totals and the outcome of all the chunks that have been written.
    written: ChunkAnswers,
}

impl<'a> OrderedOutput<'a> {
    pub fn new(progress: &'a ProgressLine, quiet: bool) -> Self {
        let notes_left = if quiet { 0 } else { MAX_NOTES + 1 };
        let written = ChunkAnswers::new(Vec::new(), None);
        let state =
            OutputState { next_index: 0, backlog: BTreeMap::new(), backlog_bytes: 0, notes_left, written };
        Self { state: Mutex::new(state), space_available: Condvar::new(), progress }
    }

    fn lock(&self) -> MutexGuard<'_, OutputState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Blocks while the backlog is full. Returns false if the batch has failed and the thread should stop.
    pub fn wait_for_space(&self) -> bool {
        let is_full = |state: &mut OutputState| {
            state.backlog_bytes > MAX_BACKLOG_BYTES && state.written.error.is_none()
        };
        self.space_available.wait_while(self.lock(), is_full).is_ok_and(|state| state.written.error.is_none())
    }

    /// Updates the progress line. Returns false if the batch has failed and the thread should stop.
    pub fn report_progress(&self) -> bool {
        let state = self.lock();
        self.progress.show(|| format!("{} answered", count(state.written.lines, "line")));
        state.written.error.is_none()
    }

    /// Adds a chunk's answers to the backlog, and writes every chunk that is now ready.
    pub fn add(&self, index: usize, answers: ChunkAnswers) {
        let mut guard = self.lock();
        let state = &mut *guard;
        state.backlog_bytes += answers.memory_size();
        state.backlog.insert(index, answers);
        while let Some(answers) =
            state.backlog.remove(&state.next_index).filter(|_| state.written.error.is_none())
        {
            state.next_index += 1;
            state.backlog_bytes -= answers.memory_size();
            state.written.error = state.write(answers, self.progress).err();
        }
        drop(guard);
        self.space_available.notify_all();
        self.report_progress();
    }

    pub fn finish(self) -> Result<Exit, CommandError> {
        let written = self.state.into_inner().unwrap_or_else(PoisonError::into_inner).written;
        match written.error {
            Some(error) => Err(error),
            None if written.invalid_lines > 0 => Err(format!(
                "{} of {} could not be read",
                written.invalid_lines,
                count(written.lines, "line")
            )
            .into()),
            None => Ok(written.exit),
        }
    }
}

impl OutputState {
    fn write(&mut self, answers: ChunkAnswers, progress: &ProgressLine) -> Result<(), CommandError> {
        progress.suspend(|| {
            for note in answers.notes.iter().take(self.notes_left) {
                self.notes_left -= 1;
                stderr::note(if self.notes_left > 0 { note } else { "further notes are not shown" });
            }
            let mut stdout = io::stdout().lock();
            stdout.write_all(answers.text.as_bytes()).and_then(|()| stdout.flush())
        })?;
        let written = &mut self.written;
        written.lines += answers.lines;
        written.invalid_lines += answers.invalid_lines;
        written.binary_lines += answers.binary_lines;
        written.exit = written.exit.combine(answers.exit);
        if written.binary_lines >= MAX_BINARY_LINES && 2 * written.binary_lines > written.lines {
            return Err(CommandError::new("the input is not text, so the rest of it was not read"));
        }
        answers.error.map_or(Ok(()), Err)
    }
}
