//! A child process that is held to limits on time, memory and output.

use std::ffi::OsString;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use matchfall::internal::terminal_safe;

use crate::error::JudgeError;
use crate::process_tree::{self, Child};

/// What one case may print, debug prints included.
pub const MAX_OUTPUT_BYTES: usize = 64 << 20;
const MAX_LINE_BYTES: u64 = 16 << 20;
const KEPT_BYTES: usize = 16 << 10;

/// How often the limits are looked at.
const TICK: Duration = Duration::from_millis(20);

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Ends the running check and its processes. A Ctrl-C handler must call this, because the signal does not reach a
/// child that has a process group of its own.
pub fn interrupt() {
    IS_INTERRUPTED.store(true, Ordering::Relaxed);
}

/// Why no line came.
#[derive(Clone, Copy, PartialEq)]
pub enum Stop {
    Ended(ExitStatus),
    Time,
    Memory,
    Flood,
    Interrupted,
}

/// What a process has written beside its answers, since the last case began.
#[derive(Clone, Default)]
pub struct Output {
    /// The start of its debug prints.
    pub stdout: String,
    /// The end of its standard error.
    pub stderr: String,
    bytes: usize,
}

pub struct Process {
    child: Child,
    input: Option<Sender<String>>,
    lines: Receiver<String>,
    output: Arc<Mutex<Output>>,
    memory_limit: usize,
    looked: Instant,
}

impl Process {
    /// The lines of standard output that start with `mark` are answers, and the others are prints.
    pub fn start(words: &[OsString], mark: &'static str, memory_limit: usize) -> Result<Self, JudgeError> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // For the debug build of a C++ solution.
        command.env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0");
        let mut child = process_tree::spawn(command).map_err(|error| JudgeError::CannotRun {
            program: terminal_safe(&words[0].to_string_lossy()),
            error,
        })?;
        let ((input, to_write), (sender, lines)) = (mpsc::channel::<String>(), mpsc::sync_channel(16));
        let output = Arc::<Mutex<Output>>::default();
        // Each pipe has a thread, so that a child that neither reads nor ends cannot hold this one up.
        if let (Some(mut stdin), Some(stdout), Some(stderr)) =
            (child.stdin().take(), child.stdout().take(), child.stderr().take())
        {
            std::thread::spawn(move || to_write.iter().try_for_each(|line| stdin.write_all(line.as_bytes())));
            listen(stdout, Some(mark), sender.clone(), output.clone());
            listen(stderr, None, sender, output.clone());
        }
        Ok(Self { child, input: Some(input), lines, output, memory_limit, looked: Instant::now() })
    }

    pub fn send(&mut self, line: String) {
        *lock(&self.output) = Output::default();
        self.input.iter().for_each(|input| drop(input.send(line.clone() + "\n")));
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    pub fn output(&self) -> Output {
        lock(&self.output).clone()
    }

    /// Waits for the next answer.
    pub fn receive(&mut self, limit: Duration) -> Result<String, Stop> {
        let start = Instant::now();
        loop {
            if self.looked.elapsed() >= TICK {
                self.check()?;
            }
            match self.lines.recv_timeout(TICK) {
                Ok(line) => return Ok(line),
                Err(RecvTimeoutError::Disconnected) => std::thread::sleep(TICK / 20),
                Err(RecvTimeoutError::Timeout) => {}
            }
            if let Ok(Some(status)) = self.child.inner_mut().try_wait() {
                // Once its children are gone too, the pipes close and all that it wrote has been read.
                process_tree::kill(&mut self.child);
                return self
                    .lines
                    .recv_timeout(50 * TICK)
                    .or_else(|_| self.check().and(Err(Stop::Ended(status))));
            }
            if start.elapsed() > limit {
                return self.check().and(Err(Stop::Time));
            }
        }
    }

    fn check(&mut self) -> Result<(), Stop> {
        let stop = if IS_INTERRUPTED.load(Ordering::Relaxed) {
            Some(Stop::Interrupted)
        } else if lock(&self.output).bytes > MAX_OUTPUT_BYTES {
            Some(Stop::Flood)
        } else {
            (process_tree::memory() > self.memory_limit).then_some(Stop::Memory)
        };
        self.looked = Instant::now();
        stop.map_or(Ok(()), Err)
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

/// Reads a pipe to its end. With no `mark`, it is standard error, which holds `answers` open until then.
fn listen(
    pipe: impl Read + Send + 'static,
    mark: Option<&'static str>,
    answers: SyncSender<String>,
    output: Arc<Mutex<Output>>,
) {
    std::thread::spawn(move || {
        let (mut pipe, mut bytes) = (BufReader::new(pipe), Vec::new());
        while pipe.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes).is_ok_and(|length| length > 0)
        {
            let line = String::from_utf8_lossy(&bytes);
            lock(&output).bytes += bytes.len();
            match mark.map(|mark| line.strip_prefix(mark)) {
                Some(_) if line.trim().is_empty() => {}
                Some(Some(answer)) if answers.send(answer.trim().to_owned()).is_err() => return,
                Some(Some(_)) => {}
                Some(None) => keep(&mut lock(&output).stdout, &line, false),
                None => keep(&mut lock(&output).stderr, &line, true),
            }
            bytes.clear();
        }
    });
}

/// Adds a line to a text of bounded size. A traceback comes last, so `favours_end` drops older lines for it.
fn keep(text: &mut String, line: &str, favours_end: bool) {
    if text.len() > KEPT_BYTES && favours_end {
        let cut = text.match_indices('\n').map(|(index, _)| index + 1).find(|&index| index > KEPT_BYTES / 2);
        text.drain(..cut.unwrap_or(text.len()));
    }
    if text.len() <= KEPT_BYTES {
        *text += &matchfall_learn::words::shortened(line.trim_end(), 300);
        text.push('\n');
    }
}
