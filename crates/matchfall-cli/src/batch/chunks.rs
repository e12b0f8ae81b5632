//! Splits the input of a batch into chunks of whole lines, and skips any title at the top.

use std::io::{self, BufRead, BufReader, Read};

use matchfall::internal::terminal_safe;
use matchfall_files::Input;
use matchfall_files::file_name::looks_like_words;

use crate::exit::CommandError;
use crate::flags::SolverFlags;

const BUFFER_BYTES: usize = 1 << 18;

/// A line that is too long is skipped. If the line has still not ended after this many more bytes, reading stops.
const MAX_SKIPPED_BYTES: u64 = 256 << 20;

/// Consecutive lines of the input, which one thread answers.
#[derive(Default)]
pub struct Chunk {
    pub index: usize,
    pub first_line: usize,
    /// Lines that each end in a line feed.
    pub bytes: Vec<u8>,
    /// Whether the chunk represents one line that was too long to keep.
    pub is_too_long: bool,
    pub notes: Vec<String>,
    /// The error that stopped the reading after this chunk, if there was one.
    pub error: Option<CommandError>,
}

/// An iterator over the chunks of an input.
pub struct ChunkReader<'a> {
    input: &'a Input,
    flags: &'a SolverFlags,
    stream: BufReader<Box<dyn Read + Send>>,
    /// The most bytes in a chunk of several lines.
    chunk_bytes: usize,
    /// A line that is longer than this is skipped, and its chunk has `is_too_long` set.
    max_line_bytes: usize,
    next_index: usize,
    next_line: usize,
    /// Whether the reader has passed the title, or the lines that `--skip-lines` covers. Until then, each chunk has
    /// only one line.
    is_past_title: bool,
    has_ended: bool,
}

/// Whether a line should be read as a puzzle. Blank lines, comments and Markdown code fences should not.
pub fn is_data(line: &[u8], flags: &SolverFlags) -> bool {
    let line = line.trim_ascii();
    let is_comment = line.starts_with(b"#")
        && !flags.text.no_comments
        && matchfall::text::is_comment(&String::from_utf8_lossy(line));
    !line.is_empty() && !is_comment && !line.starts_with(b"```")
}

/// Whether a line looks like a title and not like a puzzle. Examples are `Level 1`, a count, and the CSV header
/// `board,hand`.
fn looks_like_title(line: &[u8]) -> bool {
    const MAX_TITLE_BYTES: usize = 200;
    let Some(line) = str::from_utf8(line.trim_ascii()).ok().filter(|line| line.len() <= MAX_TITLE_BYTES)
    else {
        return false;
    };
    let is_sentence = line.starts_with(char::is_uppercase)
        && looks_like_words(line)
        && !line.contains(['[', '{', '/', '=', '"']);
    let letters = line.chars().filter(char::is_ascii_alphanumeric).map(|letter| letter.to_ascii_lowercase());
    is_sentence || line.parse::<u32>().is_ok() || letters.eq("boardhand".chars())
}

impl<'a> ChunkReader<'a> {
    pub fn new(
        input: &'a Input,
        flags: &'a SolverFlags,
        chunk_bytes: usize,
        max_line_bytes: usize,
    ) -> Result<Self, CommandError> {
        let stream = BufReader::with_capacity(BUFFER_BYTES, Box::new(input.open()?) as Box<dyn Read + Send>);
        Ok(Self {
            input,
            flags,
            stream,
            chunk_bytes,
            max_line_bytes,
            next_index: 0,
            next_line: 1,
            is_past_title: false,
            has_ended: false,
        })
    }

    /// Fills a chunk with the complete lines that are in the read buffer. It does not wait for a full chunk, because
    /// a program may send one line through a pipe and then wait for the answer. It waits only if the buffer has no
    /// complete line, or if the first line of data looks like a title and nothing follows it yet.
    fn fill(&mut self, chunk: &mut Chunk) -> io::Result<()> {
        let available = self.stream.fill_buf()?;
        match memchr::memrchr(b'\n', &available[..available.len().min(self.chunk_bytes)]) {
            _ if available.is_empty() => self.has_ended = true,
            Some(end) if self.is_past_title => {
                chunk.bytes.extend_from_slice(&available[..=end]);
                self.stream.consume(end + 1);
            }
            _ => self.read_line(chunk)?,
        }
        if !self.is_past_title {
            self.skip_title(chunk)?;
        }
        Ok(())
    }

    /// Waits for one complete line, and puts it in the chunk.
    fn read_line(&mut self, chunk: &mut Chunk) -> io::Result<()> {
        let length =
            (&mut self.stream).take(self.max_line_bytes as u64 + 1).read_until(b'\n', &mut chunk.bytes)?;
        if length > 0 && chunk.bytes.ends_with(b"\n") {
            return Ok(());
        }
        if length <= self.max_line_bytes {
            chunk.bytes.push(b'\n');
            self.has_ended = true;
            return Ok(());
        }
        if memchr::memchr(0, &chunk.bytes).is_some() {
            return Err(io::Error::other(format!("line {} is not text", self.next_line)));
        }
        chunk.bytes = vec![b'\n'];
        chunk.is_too_long = true;
        if (&mut self.stream).take(MAX_SKIPPED_BYTES).skip_until(b'\n')? as u64 == MAX_SKIPPED_BYTES {
            return Err(io::Error::other(format!("line {} does not end", self.next_line)));
        }
        Ok(())
    }

    /// Replaces the chunk's only line with a blank line if `--skip-lines` covers it, or if it is a title. The first
    /// line of data is a title if it looks like one and the next line of data does not.
    fn skip_title(&mut self, chunk: &mut Chunk) -> io::Result<()> {
        if let Some(lines) = self.flags.text.skip_lines {
            self.is_past_title = self.next_line > lines;
            if !self.is_past_title {
                chunk.bytes = vec![b'\n'];
                chunk.is_too_long = false;
            }
            return Ok(());
        }
        self.is_past_title = is_data(&chunk.bytes, self.flags);
        if !self.is_past_title || !looks_like_title(&chunk.bytes) {
            return Ok(());
        }
        let mut following_lines = self.stream.fill_buf()?.split(|&byte| byte == b'\n');
        if following_lines.find(|line| is_data(line, self.flags)).is_some_and(|line| !looks_like_title(line))
        {
            let title = terminal_safe(
                &String::from_utf8_lossy(chunk.bytes.trim_ascii()).chars().take(32).collect::<String>(),
            );
            chunk.notes.push(format!(
                "line {}, `{title}`, was skipped as a title (--skip-lines 0 reads it as data)",
                self.next_line
            ));
            chunk.bytes = vec![b'\n'];
        }
        Ok(())
    }
}

impl Iterator for ChunkReader<'_> {
    type Item = Chunk;

    fn next(&mut self) -> Option<Chunk> {
        if self.has_ended {
            return None;
        }
        let mut chunk = Chunk { index: self.next_index, first_line: self.next_line, ..Chunk::default() };
        if let Err(error) = self.fill(&mut chunk) {
            chunk.error = Some(self.input.io_error(&error).into());
            self.has_ended = true;
        }
        self.next_index += 1;
        self.next_line += memchr::memchr_iter(b'\n', &chunk.bytes).count();
        Some(chunk)
    }
}
