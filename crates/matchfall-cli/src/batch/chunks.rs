//! Cuts a stream into chunks of whole lines.

use matchfall::internal::terminal_safe;
use matchfall_files::Input;
use matchfall_files::file_name::reads_as_words;
use std::io::{self, BufRead, BufReader, Read};

use crate::exit::Failure;
use crate::flags::Shared;

const BUFFER_BYTES: usize = 1 << 18;

/// A line that is too long is skipped, but the input is given up when this much more brings no line end.
const MAX_SKIPPED_BYTES: u64 = 256 << 20;

#[derive(Default)]
pub struct Chunk {
    pub index: usize,
    pub first_line: usize,
    /// Lines that each end in a line feed.
    pub bytes: Vec<u8>,
    /// Whether the chunk stands for one line that was too long to keep.
    pub overlong: bool,
    pub notes: Vec<String>,
    /// Why no chunk follows, if the input did not simply end.
    pub failure: Option<Failure>,
}

pub struct Chunks<'a> {
    input: &'a Input,
    shared: &'a Shared,
    stream: BufReader<Box<dyn Read + Send>>,
    chunk_bytes: usize,
    max_bytes: usize,
    next_index: usize,
    next_line: usize,
    /// Whether the lines that may be set aside at the top are behind.
    in_data: bool,
    ended: bool,
}

/// Whether a line is not blank, a comment or a Markdown fence.
pub fn is_data(line: &[u8], shared: &Shared) -> bool {
    let line = line.trim_ascii();
    let is_comment = line.starts_with(b"#")
        && !shared.text.no_comments
        && matchfall::text::is_comment(&String::from_utf8_lossy(line));
    !line.is_empty() && !is_comment && !line.starts_with(b"```")
}

/// Whether a line is for a reader and not a puzzle, as `Level 1`, a count and the heading `board,hand` are.
fn is_prose(line: &[u8]) -> bool {
    const MAX_BYTES: usize = 200;
    let Some(line) = str::from_utf8(line.trim_ascii()).ok().filter(|line| line.len() <= MAX_BYTES) else {
        return false;
    };
    let is_sentence = line.starts_with(char::is_uppercase)
        && reads_as_words(line)
        && !line.contains(['[', '{', '/', '=', '"']);
    let letters = line.chars().filter(char::is_ascii_alphanumeric).map(|letter| letter.to_ascii_lowercase());
    is_sentence || line.parse::<u32>().is_ok() || letters.eq("boardhand".chars())
}

impl<'a> Chunks<'a> {
    pub fn new(
        input: &'a Input,
        shared: &'a Shared,
        chunk_bytes: usize,
        max_bytes: usize,
    ) -> Result<Self, Failure> {
        let stream = BufReader::with_capacity(BUFFER_BYTES, Box::new(input.open()?) as Box<dyn Read + Send>);
        Ok(Self {
            input,
            shared,
            stream,
            chunk_bytes,
            max_bytes,
            next_index: 0,
            next_line: 1,
            in_data: false,
            ended: false,
        })
    }

    /// Takes the lines that have arrived, and waits only if there is none, so that a program can hold a
    /// conversation with this one.
    fn fill(&mut self, chunk: &mut Chunk) -> io::Result<()> {
        let arrived = self.stream.fill_buf()?;
        match memchr::memrchr(b'\n', &arrived[..arrived.len().min(self.chunk_bytes)]) {
            _ if arrived.is_empty() => self.ended = true,
            Some(end) if self.in_data => {
                chunk.bytes.extend_from_slice(&arrived[..=end]);
                self.stream.consume(end + 1);
            }
            _ => self.read_line(chunk)?,
        }
        if !self.in_data {
            self.set_aside_heading(chunk)?;
        }
        Ok(())
    }

    fn read_line(&mut self, chunk: &mut Chunk) -> io::Result<()> {
        let length =
            (&mut self.stream).take(self.max_bytes as u64 + 1).read_until(b'\n', &mut chunk.bytes)?;
        if length > 0 && chunk.bytes.ends_with(b"\n") {
            return Ok(());
        }
        if length <= self.max_bytes {
            chunk.bytes.push(b'\n');
            self.ended = true;
            return Ok(());
        }
        if memchr::memchr(0, &chunk.bytes).is_some() {
            return Err(io::Error::other(format!("line {} is not text", self.next_line)));
        }
        (chunk.bytes, chunk.overlong) = (vec![b'\n'], true);
        if (&mut self.stream).take(MAX_SKIPPED_BYTES).skip_until(b'\n')? as u64 == MAX_SKIPPED_BYTES {
            return Err(io::Error::other(format!("line {} does not end", self.next_line)));
        }
        Ok(())
    }

    /// Blanks the chunk's one line if it is to be skipped, or is a title: prose above a line that is not.
    fn set_aside_heading(&mut self, chunk: &mut Chunk) -> io::Result<()> {
        if let Some(lines) = self.shared.text.skip_lines {
            self.in_data = self.next_line > lines;
            if !self.in_data {
                (chunk.bytes, chunk.overlong) = (vec![b'\n'], false);
            }
            return Ok(());
        }
        self.in_data = is_data(&chunk.bytes, self.shared);
        if !self.in_data || !is_prose(&chunk.bytes) {
            return Ok(());
        }
        let mut below = self.stream.fill_buf()?.split(|&byte| byte == b'\n');
        if below.find(|line| is_data(line, self.shared)).is_some_and(|line| !is_prose(line)) {
            let title = terminal_safe(
                &String::from_utf8_lossy(chunk.bytes.trim_ascii()).chars().take(32).collect::<String>(),
            );
            chunk.notes.push(format!(
                "line {}, `{title}`, was set aside as a title (--skip-lines 0 reads it as data)",
                self.next_line
            ));
            chunk.bytes = vec![b'\n'];
        }
        Ok(())
    }
}

impl Iterator for Chunks<'_> {
    type Item = Chunk;

    fn next(&mut self) -> Option<Chunk> {
        if self.ended {
            return None;
        }
        let mut chunk = Chunk { index: self.next_index, first_line: self.next_line, ..Chunk::default() };
        if let Err(error) = self.fill(&mut chunk) {
            (chunk.failure, self.ended) = (Some(self.input.io_error(&error).into()), true);
        }
        self.next_index += 1;
        self.next_line += memchr::memchr_iter(b'\n', &chunk.bytes).count();
        Some(chunk)
    }
}
