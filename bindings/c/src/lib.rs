//! The C interface to the level engine. `include/matchfall.h` is generated from this crate, with its doc comments.
//!
//! Programs that are already compiled depend on the names, the values and the layouts here, so they never change.

mod advice;
mod board;
mod events;
mod game;
mod level;
mod moves;
mod pointers;
mod status;
#[cfg(test)]
mod tests;

use std::ffi::c_char;

/// The release of the library, such as `0.1.0`.
#[unsafe(no_mangle)]
pub extern "C" fn matchfall_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// The version of this interface. It rises by one in each release that adds to the interface.
pub const MATCHFALL_API_VERSION: u32 = 1;

/// The MATCHFALL_API_VERSION of the library. A program works with a library whose version is at least its header's.
#[unsafe(no_mangle)]
pub extern "C" fn matchfall_api_version() -> u32 {
    MATCHFALL_API_VERSION
}
