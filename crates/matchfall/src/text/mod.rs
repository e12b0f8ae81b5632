//! What the readers of grids and Zuma boards share: their options, their errors, and the notes that say how
//! ambiguous input was read.
//!
//! ```
//! use matchfall::grid::GridText;
//! use matchfall::text::ReadOptions;
//!
//! // A line of digits is a row of cells, but it could also be one number.
//! let first = GridText::read("112")?;
//! assert_eq!(first.grid.to_rows(), [[1, 1, 2]]);
//!
//! let other = first.notes[0].other_reading().unwrap();
//! let second = GridText::read_with("112", ReadOptions::default().with(other))?;
//! assert_eq!(second.grid.to_rows(), [[112]]);
//! # Ok::<(), matchfall::text::ReadError>(())
//! ```

pub(crate) mod batch;
pub(crate) mod clean;
pub(crate) mod error;
pub(crate) mod header;
pub(crate) mod note;
pub(crate) mod options;
pub(crate) mod prose;
pub(crate) mod separator;
pub(crate) mod source;
pub(crate) mod strings;
pub(crate) mod symbol;

pub use error::ReadError;
pub use note::Note;
pub use options::{Cells, ReadOptions, Reading};
pub use source::is_comment;
