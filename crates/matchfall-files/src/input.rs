//! Reads an input from a file, an argument or standard input, with a limit on its size.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use matchfall::text::{ReadError, is_comment};

use crate::decode::{self, as_text};
use crate::error::InputError;
use crate::{file_name, messages};

/// Enough for a grid of 4,096 by 4,096 of the longest numbers, with each number on its own indented line.
pub const MAX_GRID_BYTES: usize = 320 << 20;

/// The limit for an input with two parts: a board and a hand, or the numbers of rows and columns.
pub const MAX_PAIR_BYTES: usize = 1 << 20;

/// The sizes at which the bytes read so far are parsed, so that a stream that breaks a limit is rejected early.
const CHECKPOINTS: [usize; 3] = [1 << 18, 1 << 22, 80 << 20];

/// Filler is blank lines and comments. A stream is rejected if it has more filler than this just before a checkpoint.
const MAX_FILLER_BYTES: usize = 2 << 20;

/// The source of an input.
pub enum Input {
    Stdin,
    File(PathBuf),
    /// Text that was written directly on the command line.
    Argument(String),
    /// A file that was sent in a request. Its path is only a name, and is never opened.
    Upload {
        path: PathBuf,
        bytes: Arc<[u8]>,
    },
}

impl Input {
    /// Decides what an argument means. No argument, or `-`, is standard input. An argument that looks like a file
    /// name is an error if the file does not exist.
    pub fn new(argument: Option<&OsStr>) -> Result<Self, InputError> {
        let Some(argument) = argument.filter(|&argument| argument != "-") else { return Ok(Self::Stdin) };
        if let Some(maze) = argument.to_str().filter(|text| file_name::is_maze(text)) {
            return Ok(Self::Argument(maze.to_owned()));
        }
        if Path::new(argument).symlink_metadata().is_ok() {
            return Ok(Self::File(argument.into()));
        }
        match argument.to_str().filter(|text| !file_name::looks_like_file(text)) {
            Some(text) => Ok(Self::Argument(text.to_owned())),
            None => Err(InputError::NoSuchFile(argument.to_string_lossy().into_owned())),
        }
    }

    /// Makes one input from one or more arguments. If `is_pair` is set, two arguments are the two parts of the input,
    /// and each of them may be a file.
    pub fn from_arguments(arguments: &[OsString], is_pair: bool) -> Result<Self, InputError> {
        let line = |argument: &OsString| {
            let text = Self::new(Some(argument))?.read(MAX_PAIR_BYTES, |text| Ok(text.trim().to_owned()))?;
            Ok(if text.is_empty() { "\"\"".to_owned() } else { text })
        };
        match arguments {
            [only] => Self::new(Some(only)),
            [first, second] if is_pair && !Self::is_unquoted_text(arguments) => {
                Ok(Self::Argument([line(first)?, line(second)?].join("\n")))
            }
            _ => Ok(Self::join_arguments(arguments)),
        }
    }

    /// Whether the arguments look like one text, such as `board = RR, hand = R`, that was pasted without quotation
    /// marks and so was split by the shell.
    pub fn is_unquoted_text(arguments: &[OsString]) -> bool {
        let is_assignment = |argument: &OsString| {
            argument.as_encoded_bytes().contains(&b'=') && !Path::new(argument).exists()
        };
        arguments.len() > 2 || arguments.iter().any(is_assignment)
    }

    /// Makes one input from arguments that the shell has split at spaces.
    pub fn join_arguments(arguments: &[OsString]) -> Self {
        Self::Argument(arguments.join(" ".as_ref()).to_string_lossy().into_owned())
    }

    /// Returns the argument if it will be read as a puzzle, but could be a mistyped file name.
    pub fn possible_file_name(&self) -> Option<&str> {
        match self {
            Self::Argument(text) if file_name::may_be_file(text) => Some(text),
            _ => None,
        }
    }

    /// The path of a file, or `-` for any other input.
    pub fn path(&self) -> &Path {
        match self {
            Self::File(path) | Self::Upload { path, .. } => path,
            Self::Stdin | Self::Argument(_) => Path::new("-"),
        }
    }

    /// The name of a file without its extension, or `level` for any other input.
    pub fn stem(&self) -> String {
        let stem = self.path().file_stem().filter(|_| self.path() != "-");
        stem.map_or("level".into(), |stem| stem.to_string_lossy().into())
    }

    /// Makes an error about this input. The error includes the path if the input is a file.
    pub fn error(&self, message: impl Into<String>) -> InputError {
        match self {
            Self::File(path) | Self::Upload { path, .. } => {
                InputError::InFile { path: path.clone(), message: message.into() }
            }
            _ => InputError::InText(message.into()),
        }
    }

    pub fn io_error(&self, error: &io::Error) -> InputError {
        self.error(format!("cannot read the input: {error}"))
    }

    /// Opens the input as a stream of UTF-8 whose lines end in `\n`. The stream may still have invalid bytes.
    pub fn open(&self) -> Result<impl Read + Send + use<>, InputError> {
        Ok(decode::decode(self.open_bytes()?))
    }

    /// Reads the whole input into memory, without decoding it.
    pub fn read_bytes(&self, max_bytes: usize) -> Result<Arc<[u8]>, InputError> {
        let mut bytes = Vec::new();
        self.open_bytes()?
            .take(max_bytes as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| self.io_error(&error))?;
        if bytes.len() > max_bytes {
            return Err(self.error(format!("the input is past the limit of {} MiB", max_bytes >> 20)));
        }
        Ok(bytes.into())
    }

    fn open_bytes(&self) -> Result<Box<dyn Read + Send>, InputError> {
        Ok(match self {
            Self::Stdin => Box::new(io::stdin()),
            Self::File(path) if path.is_dir() => return Err(self.error("found a folder, expected a file")),
            Self::File(path) => Box::new(File::open(path).map_err(|error| self.io_error(&error))?),
            Self::Argument(text) => Box::new(io::Cursor::new(text.clone())),
            Self::Upload { bytes, .. } => Box::new(io::Cursor::new(bytes.clone())),
        })
    }

    /// Reads all of the input as text, up to `max_bytes`.
    pub fn read_text(&self, max_bytes: usize) -> Result<String, InputError> {
        self.read(max_bytes, |text| Ok(text.to_owned()))
    }

    /// Reads all of the input, up to `max_bytes`, and passes it to `parse`. For a long input, `parse` is also called
    /// at each checkpoint with the text read so far.
    pub fn read<T>(
        &self,
        max_bytes: usize,
        parse: impl Fn(&str) -> Result<T, ReadError>,
    ) -> Result<T, InputError> {
        let mut stream = self.open()?;
        let mut bytes = Vec::new();
        let describe = |error: ReadError, text: &str| self.error(messages::error_with_excerpt(&error, text));
        for size in CHECKPOINTS.into_iter().filter(|&size| size < max_bytes).chain([max_bytes + 1]) {
            let missing_bytes = (size - bytes.len()) as u64;
            stream
                .by_ref()
                .take(missing_bytes)
                .read_to_end(&mut bytes)
                .map_err(|error| self.io_error(&error))?;
            let is_complete = bytes.len() < size;
            let text = as_text(if is_complete { &bytes } else { decode::without_last_character(&bytes) }, 1);
            let text = text.map_err(|error| self.error(error.to_string()))?;
            if is_complete {
                return parse(text).map_err(|error| describe(error, text));
            }
            if ends_in_filler(text) {
                return Err(self.error(format!(
                    "the input is past the limit of {} MiB of consecutive blank lines and comments",
                    MAX_FILLER_BYTES >> 20
                )));
            }
            if size <= max_bytes
                && let Some(error) = parse(text).err().filter(ReadError::is_final)
            {
                return Err(describe(error, text));
            }
        }
        Err(self.error(format!("the input is past the limit of {} MiB", max_bytes >> 20)))
    }
}

/// Whether the text ends in more than `MAX_FILLER_BYTES` of blank lines and comments.
fn ends_in_filler(text: &str) -> bool {
    // A line of tabs is not filler, because it may be an empty row of a spreadsheet. A line such as `# . .` is not
    // filler either, because it may be a row of obstacles.
    let is_real_comment =
        |line: &str| is_comment(line) && (line.trim() == "#" || line.contains(char::is_alphabetic));
    let is_filler = |line: &&str| line.trim_start_matches(' ').is_empty() || is_real_comment(line);
    let lengths = text.rsplit('\n').take_while(is_filler).map(|line| line.len() + 1);
    lengths.sum::<usize>() > MAX_FILLER_BYTES
}
