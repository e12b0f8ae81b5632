//! Where input comes from: a file, an argument or standard input.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use matchfall::text::{ReadError, is_comment};

use crate::decode::{self, as_text};
use crate::error::InputError;
use crate::{file_name, messages};

/// Room for 4,096 by 4,096 of the longest numbers, one to an indented line.
pub const MAX_GRID_BYTES: usize = 320 << 20;

/// For a board and a hand, or the two sides of a grid.
pub const MAX_PAIR_BYTES: usize = 1 << 20;

/// The sizes at which the start of a stream is tried, so that one past a limit is refused early.
const PROBES: [usize; 3] = [1 << 18, 1 << 22, 80 << 20];

/// A stream is given up if this much of it, just before it is tried, is only blank lines and comments.
const MAX_FILLER_BYTES: usize = 2 << 20;

pub enum Input {
    Stdin,
    File(PathBuf),
    Argument(String),
}

impl Input {
    /// An argument that names a file is that file, and one that only looks as if it did is an error.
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

    /// One input from one or more arguments. Where `is_pair`, two arguments are its two parts.
    pub fn from_parts(parts: &[OsString], is_pair: bool) -> Result<Self, InputError> {
        let line = |part: &OsString| {
            let text = Self::new(Some(part))?.read(MAX_PAIR_BYTES, |text| Ok(text.trim().to_owned()))?;
            Ok(if text.is_empty() { "\"\"".to_owned() } else { text })
        };
        match parts {
            [only] => Self::new(Some(only)),
            [_, _] if is_pair && !Self::is_pasted(parts) => {
                Ok(Self::Argument(parts.iter().map(line).collect::<Result<Vec<_>, InputError>>()?.join("\n")))
            }
            _ => Ok(Self::joined(parts)),
        }
    }

    /// Text that was pasted without quotation marks reaches the program in pieces, and not as a pair.
    pub fn is_pasted(parts: &[OsString]) -> bool {
        let is_named = |part: &OsString| part.as_encoded_bytes().contains(&b'=') && !Path::new(part).exists();
        parts.len() > 2 || parts.iter().any(is_named)
    }

    pub fn joined(parts: &[OsString]) -> Self {
        Self::Argument(parts.join(" ".as_ref()).to_string_lossy().into_owned())
    }

    /// The argument, if it is read as a puzzle but may have been meant for a file.
    pub fn possible_file_name(&self) -> Option<&str> {
        match self {
            Self::Argument(text) if file_name::may_be_file(text) => Some(text),
            _ => None,
        }
    }

    /// An error that names this input, if it is a file.
    pub fn error(&self, message: impl Into<String>) -> InputError {
        match self {
            Self::File(path) => InputError::InFile { path: path.clone(), message: message.into() },
            _ => InputError::InText(message.into()),
        }
    }

    pub fn io_error(&self, error: &io::Error) -> InputError {
        self.error(format!("cannot read the input: {error}"))
    }

    /// The input as UTF-8 with line feeds, though perhaps with bytes that are not text.
    pub fn open(&self) -> Result<impl Read + Send + use<>, InputError> {
        let bytes: Box<dyn Read + Send> = match self {
            Self::Stdin => Box::new(io::stdin()),
            Self::File(path) if path.is_dir() => return Err(self.error("found a folder, expected a file")),
            Self::File(path) => Box::new(File::open(path).map_err(|error| self.io_error(&error))?),
            Self::Argument(text) => Box::new(io::Cursor::new(text.clone())),
        };
        Ok(decode::decode(bytes))
    }

    /// All of the input as text, up to `max_bytes`.
    pub fn read_text(&self, max_bytes: usize) -> Result<String, InputError> {
        self.read(max_bytes, |text| Ok(text.to_owned()))
    }

    /// Reads all of the input, up to `max_bytes`, and gives it to `read`.
    pub fn read<T>(
        &self,
        max_bytes: usize,
        read: impl Fn(&str) -> Result<T, ReadError>,
    ) -> Result<T, InputError> {
        let (mut stream, mut bytes) = (self.open()?, Vec::new());
        let fault = |error: ReadError, text: &str| self.error(messages::error_with_excerpt(&error, text));
        for size in PROBES.into_iter().filter(|&size| size < max_bytes).chain([max_bytes + 1]) {
            let wanted = (size - bytes.len()) as u64;
            stream.by_ref().take(wanted).read_to_end(&mut bytes).map_err(|error| self.io_error(&error))?;
            let is_whole = bytes.len() < size;
            let text = as_text(if is_whole { &bytes } else { decode::whole_characters(&bytes) }, 1);
            let text = text.map_err(|message| self.error(message.to_string()))?;
            if is_whole {
                return read(text).map_err(|error| fault(error, text));
            }
            if ends_in_filler(text) {
                return Err(self.error(format!(
                    "the input is past the limit of {} MiB of blank lines and comments in a row",
                    MAX_FILLER_BYTES >> 20
                )));
            }
            if size <= max_bytes
                && let Some(error) = read(text).err().filter(ReadError::is_final)
            {
                return Err(fault(error, text));
            }
        }
        Err(self.error(format!("the input is past the limit of {} MiB", max_bytes >> 20)))
    }
}

fn ends_in_filler(text: &str) -> bool {
    // Tabs are not filler, since they may be the empty rows of a spreadsheet.
    // Nor is `# . .`, which may be a row of obstacles.
    let is_remark =
        |line: &str| is_comment(line) && (line.trim() == "#" || line.contains(char::is_alphabetic));
    let is_filler = |line: &&str| line.trim_start_matches(' ').is_empty() || is_remark(line);
    let lengths = text.rsplit('\n').take_while(is_filler).map(|line| line.len() + 1);
    lengths.sum::<usize>() > MAX_FILLER_BYTES
}
