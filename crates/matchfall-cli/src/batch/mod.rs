//! Implements `--batch`, which reads one input per line and prints one answer per line, in the same order.
//!
//! Each thread takes the next chunk of lines, answers it, and passes the answers to `OrderedOutput`, which writes the
//! chunks in order. So the memory in use is one chunk per thread, and a limited backlog of answers.

mod answer;
mod chunks;
mod output;

use std::sync::{Mutex, PoisonError};

use matchfall::internal::{BatchLines, Columns};
use matchfall::text::{ReadError, ReadOptions, Reading};
use matchfall_files::decode::as_text;
use matchfall_files::{Input, messages};

pub use self::answer::LineAnswer;
use self::chunks::{Chunk, ChunkReader, InputLine};
use self::output::{ChunkAnswers, OrderedOutput};
use crate::exit::{CommandError, Exit};
use crate::flags::SolverFlags;
use crate::progress::ProgressLine;

/// A command that can answer the lines of a batch.
pub trait BatchJob: Sync {
    /// The maximum length of a line.
    const MAX_BYTES: usize;
    /// Roughly how much input a thread takes at a time.
    const CHUNK_BYTES: usize;

    /// The options for reading one input.
    fn read_options(&self) -> ReadOptions;

    /// Whether an input has a hand.
    fn has_hand(&self) -> bool;

    /// Answers one input. `parts` is a whole line, or a board and any hand from the columns that a header names. Slow
    /// work should call `keep_going` regularly, and stop if it returns false.
    fn answer(&self, parts: &[&str], keep_going: &dyn Fn() -> bool) -> Result<LineAnswer, ReadError>;
}

pub fn run<J: BatchJob>(job: &J, input: &Input, flags: &SolverFlags) -> Result<Exit, CommandError> {
    let options =
        flags.text.skip_lines.map(Reading::SkipLines).into_iter().fold(job.read_options(), ReadOptions::with);
    let lines = BatchLines::new(options, job.has_hand());
    let chunks = Mutex::new(ChunkReader::new(input, flags, lines, J::CHUNK_BYTES, J::MAX_BYTES)?);
    let progress = ProgressLine::new();
    let output = OrderedOutput::new(&progress, flags.text.quiet);
    let work = || {
        while output.wait_for_space() {
            let Some(chunk) = chunks.lock().unwrap_or_else(PoisonError::into_inner).next() else { break };
            output.add(chunk.index, answer_chunk(job, chunk, flags, &output));
        }
    };
    std::thread::scope(|scope| {
        // If the system cannot start all the requested threads, the threads that did start do the work.
        for _ in 1..flags.thread_count() {
            let _ = std::thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    output.finish()
}

fn answer_chunk<J: BatchJob>(
    job: &J,
    chunk: Chunk,
    flags: &SolverFlags,
    output: &OrderedOutput,
) -> ChunkAnswers {
    let mut answers = ChunkAnswers::new(chunk.notes, chunk.error);
    for InputLine { number: line_number, range, columns } in chunk.inputs {
        let answer = match as_text(&chunk.bytes[range], line_number) {
            Ok(line) => answer_line(job, line, columns.as_deref(), output)
                .map_err(|error| messages::describe_error(&error, line_number)),
            Err(error) => {
                answers.binary_lines += 1;
                Err(error.to_string())
            }
        };
        match answer {
            Ok(answer) => answers.add(line_number, answer),
            Err(message) => answers.add_error(&message, flags.json),
        }
    }
    if chunk.is_too_long {
        let message =
            format!("line {}: the line is past the limit of {} MiB", chunk.first_line, J::MAX_BYTES >> 20);
        answers.add_error(&message, flags.json);
    }
    answers
}

fn answer_line(
    job: &impl BatchJob,
    line: &str,
    columns: Option<&Columns>,
    output: &OrderedOutput,
) -> Result<LineAnswer, ReadError> {
    let keep_going = || output.report_progress();
    match columns.map(|columns| columns.select(line, job.read_options())).transpose()?.flatten() {
        Some(cells) => job.answer(&Vec::from_iter(cells.iter().map(String::as_str)), &keep_going),
        None => job.answer(&[line], &keep_going),
    }
}
