//! Status codes and their messages, and the guard that keeps a panic out of C.

use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::panic::{self, AssertUnwindSafe};

use matchfall_levels::{IllegalMove, StartError};

/// The result of a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(i32)]
pub enum MatchfallStatus {
    Ok = 0,
    /// A pointer is null.
    NullPointer = 1,
    /// The buffer is too small, and `count` has the size that is needed.
    BufferTooSmall = 2,
    /// A level, its rules, a saved game or another argument is not valid.
    InvalidInput = 3,
    /// The level cannot be dealt with this seed.
    CannotStart = 4,
    /// The move is not legal.
    IllegalMove = 5,
    /// There is no move to suggest, because the game is over.
    GameOver = 6,
    /// The library has a bug. The game may be partly changed, so free it.
    InternalError = 7,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("`{0}` is null")]
    Null(&'static str),
    #[error("the buffer has room for {capacity} items, and {count} are needed")]
    BufferTooSmall { capacity: usize, count: usize },
    #[error("{0}")]
    Input(String),
    #[error("with seed {seed}, {error}")]
    Start { seed: u64, error: StartError },
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("{0} is not legal: {1}")]
    NotAMove(String, &'static str),
    #[error("the game is over")]
    GameOver,
    #[error("matchfall has a bug: {0}")]
    Panic(String),
}

impl Error {
    pub fn input(cause: impl ToString) -> Self {
        Self::Input(cause.to_string())
    }

    fn status(&self) -> MatchfallStatus {
        match self {
            Self::Null(_) => MatchfallStatus::NullPointer,
            Self::BufferTooSmall { .. } => MatchfallStatus::BufferTooSmall,
            Self::Input(_) => MatchfallStatus::InvalidInput,
            Self::Start { .. } => MatchfallStatus::CannotStart,
            Self::Illegal(_) | Self::NotAMove(..) => MatchfallStatus::IllegalMove,
            Self::GameOver => MatchfallStatus::GameOver,
            Self::Panic(_) => MatchfallStatus::InternalError,
        }
    }
}

thread_local! {
    static MESSAGE: RefCell<CString> = RefCell::default();
}

/// Runs the body of an exported function, and turns its error or its panic into a status and a message.
#[inline]
pub fn guard(body: impl FnOnce() -> Result<(), Error>) -> MatchfallStatus {
    match panic::catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => MatchfallStatus::Ok,
        Ok(Err(error)) => record(&error),
        Err(panic) => {
            let text = panic.downcast_ref::<String>().map(String::as_str);
            record(&Error::Panic(text.or(panic.downcast_ref().copied()).unwrap_or("a panic").into()))
        }
    }
}

#[cold]
fn record(error: &Error) -> MatchfallStatus {
    let message = CString::new(error.to_string().replace('\0', " ")).unwrap_or_default();
    // The storage is gone if the call comes from a destructor while its thread ends.
    _ = MESSAGE.try_with(|last| last.replace(message));
    error.status()
}

/// The cause of the last call on this thread that failed, or an empty string. It is valid until another call on this
/// thread fails.
#[unsafe(no_mangle)]
pub extern "C" fn matchfall_error_message() -> *const c_char {
    MESSAGE.try_with(|last| last.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}
