//! A child process with limits on its time, memory and output. The judge talks to it in lines of text.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

use matchfall_learn::words::shortened;

use crate::error::JudgeError;
use crate::process_tree::{self, Child};

/// The most that a process may print for one case, including its debug output.
pub const MAX_OUTPUT_BYTES: usize = 64 << 20;

/// The most bytes that are read as one line. A line of output that exceeds this is split into several lines.
const MAX_LINE_BYTES: u64 = 16 << 20;

// Only this much of standard output and of standard error is kept for showing to the user.
const MAX_KEPT_BYTES: usize = 16 << 10;
const MAX_KEPT_LINE_CHARS: usize = 300;

const MAX_QUEUED_ANSWERS: usize = 16;

/// How often the limits are checked.
pub const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// How often to check for the exit of a process that has closed its output.
const EXIT_POLL_INTERVAL: Duration = Duration::from_millis(1);

/// How long to wait for the remaining output of a process that has exited.
const MAX_DRAIN_TIME: Duration = Duration::from_secs(1);

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Sets a flag that makes the running check kill its processes and return, when it next checks its limits. The flag is
/// never reset, so every later check in this program is interrupted too.
///
/// A Ctrl-C handler must call this, because the signal does not reach a child that has a process group of its own.
pub fn interrupt() {
    IS_INTERRUPTED.store(true, Ordering::Relaxed);
}

pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::Relaxed)
}

/// Why a process gave no answer.
#[derive(Clone, Copy, PartialEq)]
pub enum StopReason {
    Ended(ExitStatus),
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    Interrupted,
}

/// What a process has written other than its answers, since the last case was sent.
#[derive(Clone, Default)]
pub struct Output {
    /// The start of its debug output.
    pub stdout: String,
    /// The end of its standard error.
    pub stderr: String,
    /// The size of all its output, including answers and the lines that were not kept.
    total_bytes: usize,
}

impl Output {
    fn push_stdout(&mut self, line: &str) {
        push_line_if_space(&mut self.stdout, line);
    }

    /// Adds a line to `self.stderr`. If that string is already longer than `MAX_KEPT_BYTES`, its older half is dropped
    /// first. The newest lines matter most, because a stack trace comes last.
    fn push_stderr(&mut self, line: &str) {
        let text = &mut self.stderr;
        if text.len() > MAX_KEPT_BYTES {
            let mut line_starts = text.match_indices('\n').map(|(index, _)| index + 1);
            let first_kept = line_starts.find(|&index| index > MAX_KEPT_BYTES / 2).unwrap_or(text.len());
            text.drain(..first_kept);
        }
        push_line_if_space(text, line);
    }
}

fn push_line_if_space(text: &mut String, line: &str) {
    if text.len() <= MAX_KEPT_BYTES {
        *text += &shortened(line.trim_end(), MAX_KEPT_LINE_CHARS);
        text.push('\n');
    }
}

/// A running process. Dropping it kills the process and all its descendants.
pub struct Process {
    child: Child,
    /// Sends lines to the thread that writes standard input. It is `None` once the input is closed.
    input: Option<Sender<String>>,
    answers: Receiver<String>,
    output: Arc<Mutex<Output>>,
    memory_limit: usize,
    last_limit_check: Instant,
}

impl Process {
    /// Starts a program. `command_line` is the program followed by its arguments. The lines of standard output that
    /// start with `answer_prefix` are answers, and the other lines are debug output.
    ///
    /// The program is asked to keep its temporary files in `temporary_folder`, because a compiler that is killed
    /// cannot remove them.
    pub fn start(
        command_line: &[OsString],
        answer_prefix: &'static str,
        memory_limit: usize,
        temporary_folder: Option<&Path>,
    ) -> Result<Self, JudgeError> {
        let mut command = Command::new(&command_line[0]);
        command.args(&command_line[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // These options make the debug build of a C++ solution print a stack trace when it crashes.
        command.env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0");
        if let Some(folder) = temporary_folder {
            command.env(if cfg!(windows) { "TMP" } else { "TMPDIR" }, folder);
        }
        let mut child = process_tree::spawn(command)?;

        let (input, input_receiver) = mpsc::channel();
        let (answer_sender, answers) = mpsc::sync_channel(MAX_QUEUED_ANSWERS);
        let output = Arc::<Mutex<Output>>::default();
        // Each pipe has its own thread, so that a child that neither reads nor exits cannot block the judge.
        if let (Some(stdin), Some(stdout), Some(stderr)) =
            (child.stdin().take(), child.stdout().take(), child.stderr().take())
        {
            let stdout_reader = PipeReader { answers: answer_sender, output: output.clone() };
            let stderr_reader = stdout_reader.clone();
            thread::spawn(move || write_lines(input_receiver, stdin));
            thread::spawn(move || stdout_reader.read_stdout(stdout, answer_prefix));
            thread::spawn(move || stderr_reader.read_stderr(stderr));
        }
        Ok(Self {
            child,
            input: Some(input),
            answers,
            output,
            memory_limit,
            last_limit_check: Instant::now(),
        })
    }

    /// Writes a line to standard input, and forgets the output so far.
    pub fn send(&mut self, line: String) {
        *lock(&self.output) = Output::default();
        if let Some(input) = &self.input {
            // This fails if the process has closed its input. `receive` then reports what happened to the process.
            let _ = input.send(line + "\n");
        }
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    pub fn output(&self) -> Output {
        lock(&self.output).clone()
    }

    /// Waits for the next answer.
    pub fn receive(&mut self, time_limit: Duration) -> Result<String, StopReason> {
        let start = Instant::now();
        loop {
            if is_interrupted() || self.last_limit_check.elapsed() >= POLL_INTERVAL {
                self.check_limits()?;
            }
            match self.answers.recv_timeout(POLL_INTERVAL) {
                Ok(answer) => return Ok(answer),
                Err(RecvTimeoutError::Disconnected) => thread::sleep(EXIT_POLL_INTERVAL),
                Err(RecvTimeoutError::Timeout) => {}
            }
            if let Ok(Some(status)) = self.child.inner_mut().try_wait() {
                // The pipes close only when the descendants of the process have ended too. After that, the reader
                // threads finish, and the channel either has a last answer or is disconnected.
                process_tree::kill(&mut self.child);
                if let Ok(answer) = self.answers.recv_timeout(MAX_DRAIN_TIME) {
                    return Ok(answer);
                }
                self.check_limits()?;
                return Err(StopReason::Ended(status));
            }
            if start.elapsed() > time_limit {
                self.check_limits()?;
                return Err(StopReason::TimeLimit);
            }
        }
    }

    /// Checks for an interrupt, and checks the limits on output and memory.
    fn check_limits(&mut self) -> Result<(), StopReason> {
        let result = if is_interrupted() {
            Err(StopReason::Interrupted)
        } else if lock(&self.output).total_bytes > MAX_OUTPUT_BYTES {
            Err(StopReason::OutputLimit)
        } else if process_tree::memory() > self.memory_limit {
            Err(StopReason::MemoryLimit)
        } else {
            Ok(())
        };
        self.last_limit_check = Instant::now();
        result
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        process_tree::kill(&mut self.child);
    }
}

fn lock(output: &Mutex<Output>) -> MutexGuard<'_, Output> {
    output.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
}

fn write_lines(lines: Receiver<String>, mut stdin: impl Write) -> io::Result<()> {
    for line in lines {
        stdin.write_all(line.as_bytes())?;
    }
    Ok(())
}

/// The state of a thread that reads standard output or standard error.
#[derive(Clone)]
struct PipeReader {
    /// The reader of standard error sends no answers, but holds a sender too. The channel therefore disconnects only
    /// when both pipes have been read to their end.
    answers: SyncSender<String>,
    output: Arc<Mutex<Output>>,
}

impl PipeReader {
    fn read_stdout(self, pipe: impl Read, answer_prefix: &str) {
        let mut pipe = BufReader::new(pipe);
        while let Some(line) = self.read_line(&mut pipe) {
            if line.trim().is_empty() {
                continue;
            }
            let Some(answer) = line.strip_prefix(answer_prefix) else {
                lock(&self.output).push_stdout(&line);
                continue;
            };
            if self.answers.send(answer.trim().to_owned()).is_err() {
                return;
            }
        }
    }

    fn read_stderr(self, pipe: impl Read) {
        let mut pipe = BufReader::new(pipe);
        while let Some(line) = self.read_line(&mut pipe) {
            lock(&self.output).push_stderr(&line);
        }
    }

    /// Reads the next line, and counts its bytes towards the output limit. Returns `None` at the end of the pipe.
    fn read_line(&self, pipe: &mut impl BufRead) -> Option<String> {
        let mut bytes = Vec::new();
        let length = pipe.take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes).ok()?;
        if length == 0 {
            return None;
        }
        lock(&self.output).total_bytes += length;
        Some(String::from_utf8_lossy(&bytes).into_owned())
    }
}
