//! `--batch`: one input a line in, one answer a line out, in order, on several threads.
//!
//! Each thread takes the next chunk of lines, answers it and hands the answers to `Output`, which writes
//! chunks in their order. So memory holds a chunk for each thread and a bounded backlog.

mod answer;
mod chunks;
mod output;

use matchfall_files::Input;
use matchfall_files::decode::as_text;
use matchfall_files::messages;
use std::sync::{Mutex, PoisonError};

use matchfall::text::ReadError;

use crate::exit::{Exit, Failure};
use crate::flags::Shared;
use crate::progress::Spinner;
pub use answer::Answer;
use chunks::{Chunk, Chunks};
use output::{Answers, Output};

/// What a command does with a line.
pub trait Job: Sync {
    /// The longest line.
    const MAX_BYTES: usize;
    /// About how much input is worth a thread's turn.
    const CHUNK_BYTES: usize;

    /// `tick` may be called while a line takes long. It returns whether the answer is still wanted.
    fn answer(&self, line: &str, tick: &dyn Fn() -> bool) -> Result<Answer, ReadError>;
}

pub fn run<J: Job>(job: &J, input: &Input, shared: &Shared) -> Result<Exit, Failure> {
    let chunks = Mutex::new(Chunks::new(input, shared, J::CHUNK_BYTES, J::MAX_BYTES)?);
    let spinner = Spinner::new();
    let output = Output::new(&spinner, shared.text.quiet);
    let work = || {
        while output.wait_for_room() {
            let Some(chunk) = chunks.lock().unwrap_or_else(PoisonError::into_inner).next() else { break };
            output.add(chunk.index, answer_chunk(job, chunk, shared, &output));
        }
    };
    std::thread::scope(|scope| {
        // If the system gives fewer threads than were asked for, those that it gave do the work.
        for _ in 1..shared.threads() {
            let _ = std::thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    output.finish()
}

fn answer_chunk<J: Job>(job: &J, chunk: Chunk, shared: &Shared, output: &Output) -> Answers {
    let mut answers = Answers::new(chunk.notes, chunk.failure);
    let mut start = 0;
    for (number, end) in (chunk.first_line..).zip(memchr::memchr_iter(b'\n', &chunk.bytes)) {
        let line = &chunk.bytes[std::mem::replace(&mut start, end + 1)..end];
        if !chunks::is_data(line, shared) {
            continue;
        }
        let answer = as_text(line, number)
            .map_err(|error| error.to_string())
            .inspect_err(|_| answers.binary_lines += 1)
            .and_then(|line| {
                job.answer(line, &|| output.tick()).map_err(|error| messages::describe_error(&error, number))
            });
        match answer {
            Ok(answer) => answers.add(number, answer),
            Err(message) => answers.add_error(&message, shared.json),
        }
    }
    if chunk.overlong {
        let message =
            format!("line {}: the line is past the limit of {} MiB", chunk.first_line, J::MAX_BYTES >> 20);
        answers.add_error(&message, shared.json);
    }
    answers
}
