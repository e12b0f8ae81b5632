//! Splits the input of a batch into chunks of whole lines, and marks the lines that hold an input.

use std::io::{self, BufRead, BufReader, Read};
use std::ops::Range;
use std::sync::Arc;

use matchfall::internal::{BatchLine, BatchLines, Columns, quote};
use matchfall_files::Input;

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
    pub inputs: Vec<InputLine>,
    /// Whether the chunk represents one line that was too long to keep.
    pub is_too_long: bool,
    pub notes: Vec<String>,
    /// The error that stopped the reading after this chunk, if there was one.
    pub error: Option<CommandError>,
}

/// A line of a chunk that holds an input.
pub struct InputLine {
    pub number: usize,
    /// Where the line is in the chunk's bytes.
    pub range: Range<usize>,
    /// The columns of the last header above the line.
    pub columns: Option<Arc<Columns>>,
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
    lines: BatchLines,
    columns: Option<Arc<Columns>>,
    has_ended: bool,
}

impl<'a> ChunkReader<'a> {
    pub fn new(
        input: &'a Input,
        flags: &'a SolverFlags,
        lines: BatchLines,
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
            lines,
            columns: None,
            has_ended: false,
        })
    }

    /// Fills a chunk with the complete lines that are in the read buffer. It does not wait for a full chunk, because
    /// a program may send one line through a pipe and then wait for the answer. It waits only if the buffer has no
    /// complete line, or if the first line of data may be a title and nothing follows it yet.
    fn fill(&mut self, chunk: &mut Chunk) -> io::Result<()> {
        let available = self.stream.fill_buf()?;
        match memchr::memrchr(b'\n', &available[..available.len().min(self.chunk_bytes)]) {
            _ if available.is_empty() => self.has_ended = true,
            // At the top, a chunk has one line, so that the next line can be seen in the read buffer.
            Some(end) if !self.lines.is_at_top() => {
                chunk.bytes.extend_from_slice(&available[..=end]);
                self.stream.consume(end + 1);
            }
            _ => self.read_line(chunk)?,
        }
        self.find_inputs(chunk)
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

    /// Lists the chunk's lines that hold an input, and adds a note for each other line that has text.
    fn find_inputs(&mut self, chunk: &mut Chunk) -> io::Result<()> {
        let skipped_lines = self.flags.text.skip_lines.unwrap_or(0);
        chunk.is_too_long &= chunk.first_line > skipped_lines;
        let mut start = 0;
        for (number, end) in (chunk.first_line..).zip(memchr::memchr_iter(b'\n', &chunk.bytes)) {
            let range = std::mem::replace(&mut start, end + 1)..end;
            let line = &chunk.bytes[range.clone()];
            if number <= skipped_lines {
                continue;
            }
            const TITLE: &str = "a title (--skip-lines 0 reads it as data)";
            let skipped_as = match self.lines.classify(line) {
                BatchLine::Filler => continue,
                BatchLine::Title => TITLE,
                BatchLine::PossibleTitle if self.is_title_above_next_line(line)? => TITLE,
                BatchLine::AfterInput => "text after an input",
                BatchLine::OpenBracket => {
                    let cause = "starts a value of several lines, but --batch needs one input on each line";
                    return Err(io::Error::other(format!("line {number} {cause}")));
                }
                BatchLine::Header(columns) => {
                    self.columns = Some(Arc::new(columns));
                    "a header"
                }
                BatchLine::Input | BatchLine::PossibleTitle => {
                    chunk.inputs.push(InputLine { number, range, columns: self.columns.clone() });
                    continue;
                }
            };
            let text = quote(String::from_utf8_lossy(line).trim());
            chunk.notes.push(format!("line {number}, {text}, was skipped as {skipped_as}"));
        }
        Ok(())
    }

    fn is_title_above_next_line(&mut self, line: &[u8]) -> io::Result<bool> {
        let mut following = self.stream.fill_buf()?.split(|&byte| byte == b'\n').map(String::from_utf8_lossy);
        let next = following.find(|next| !self.lines.is_filler(next));
        Ok(next.is_some_and(|next| BatchLines::is_title_above(&String::from_utf8_lossy(line), &next)))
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
