//! Writes the answers of a batch in the order of its lines.

use crate::output::stderr;
use matchfall_files::messages;
use matchfall_learn::words::count;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::answer::Answer;
use crate::exit::{Exit, Failure};
use crate::progress::Spinner;

/// Threads pause while this much waits behind a slow line.
const MAX_BACKLOG_BYTES: usize = 16 << 20;

/// A note that holds for one line often holds for a million.
const MAX_NOTES: usize = 5;

/// A stream is given up once this many of its lines, and most of them, are not text.
const MAX_BINARY_LINES: usize = 100;

/// The answers to one chunk.
pub struct Answers {
    text: String,
    notes: Vec<String>,
    lines: usize,
    bad_lines: usize,
    pub binary_lines: usize,
    exit: Exit,
    failure: Option<Failure>,
}

impl Answers {
    pub fn new(notes: Vec<String>, failure: Option<Failure>) -> Self {
        Self {
            text: String::new(),
            notes,
            lines: 0,
            bad_lines: 0,
            binary_lines: 0,
            exit: Exit::Answer,
            failure,
        }
    }

    pub fn add(&mut self, number: usize, answer: Answer) {
        for note in answer.notes.iter().take((MAX_NOTES + 1).saturating_sub(self.notes.len())) {
            self.notes.push(format!("in line {number}, {}", messages::describe_note(note)));
        }
        self.add_line(&answer.text, answer.exit);
    }

    pub fn add_error(&mut self, message: &str, json: bool) {
        let line = if json {
            serde_json::json!({ "error": message }).to_string()
        } else {
            format!("error: {message}")
        };
        self.bad_lines += 1;
        self.add_line(&line, Exit::BadInput);
    }

    fn add_line(&mut self, line: &str, exit: Exit) {
        self.text.extend([line, "\n"]);
        self.lines += 1;
        self.exit = self.exit.and(exit);
    }

    fn bytes(&self) -> usize {
        self.text.capacity() + size_of::<Self>()
    }
}

pub struct Output<'a> {
    state: Mutex<State>,
    room: Condvar,
    spinner: &'a Spinner,
}

struct State {
    next_index: usize,
    backlog: BTreeMap<usize, Answers>,
    backlog_bytes: usize,
    notes_left: usize,
    /// The counts and the outcome of all that has been written.
    written: Answers,
}

impl<'a> Output<'a> {
    pub fn new(spinner: &'a Spinner, quiet: bool) -> Self {
        let notes_left = if quiet { 0 } else { MAX_NOTES + 1 };
        let written = Answers::new(Vec::new(), None);
        let state = State { next_index: 0, backlog: BTreeMap::new(), backlog_bytes: 0, notes_left, written };
        Self { state: Mutex::new(state), room: Condvar::new(), spinner }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns whether to go on.
    pub fn wait_for_room(&self) -> bool {
        let is_full =
            |state: &mut State| state.backlog_bytes > MAX_BACKLOG_BYTES && state.written.failure.is_none();
        self.room.wait_while(self.state(), is_full).is_ok_and(|state| state.written.failure.is_none())
    }

    /// Shows progress, and returns whether to go on.
    pub fn tick(&self) -> bool {
        let state = self.state();
        self.spinner.show(|| format!("{} answered", count(state.written.lines, "line")));
        state.written.failure.is_none()
    }

    pub fn add(&self, index: usize, answers: Answers) {
        let mut guard = self.state();
        let state = &mut *guard;
        state.backlog_bytes += answers.bytes();
        state.backlog.insert(index, answers);
        while let Some(answers) =
            state.backlog.remove(&state.next_index).filter(|_| state.written.failure.is_none())
        {
            state.next_index += 1;
            state.backlog_bytes -= answers.bytes();
            state.written.failure = state.write(answers, self.spinner).err();
        }
        drop(guard);
        self.room.notify_all();
        self.tick();
    }

    pub fn finish(self) -> Result<Exit, Failure> {
        let written = self.state.into_inner().unwrap_or_else(PoisonError::into_inner).written;
        match written.failure {
            Some(failure) => Err(failure),
            None if written.bad_lines > 0 => {
                Err(format!("{} of {} could not be read", written.bad_lines, count(written.lines, "line"))
                    .into())
            }
            None => Ok(written.exit),
        }
    }
}

impl State {
    fn write(&mut self, answers: Answers, spinner: &Spinner) -> Result<(), Failure> {
        spinner.suspend(|| {
            for note in answers.notes.iter().take(self.notes_left) {
                self.notes_left -= 1;
                stderr::note(if self.notes_left > 0 { note } else { "further notes are not shown" });
            }
            let mut stdout = io::stdout().lock();
            stdout.write_all(answers.text.as_bytes()).and_then(|()| stdout.flush())
        })?;
        let written = &mut self.written;
        written.lines += answers.lines;
        written.bad_lines += answers.bad_lines;
        written.binary_lines += answers.binary_lines;
        written.exit = written.exit.and(answers.exit);
        if written.binary_lines >= MAX_BINARY_LINES && 2 * written.binary_lines > written.lines {
            return Err("the input is not text, so the rest of it was not read".to_owned().into());
        }
        answers.failure.map_or(Ok(()), Err)
    }
}
