//! What the readers of grids and boards share: their options, their errors, and the notes that say how an
//! unclear text was read.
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

mod error;
mod note;
mod options;
#[allow(missing_docs, reason = "it is public only through `internal`")]
pub(crate) mod separator;
pub(crate) mod source;
pub(crate) mod symbol;

pub use error::ReadError;
pub use note::Note;
pub(crate) use options::Content;
pub use options::{Cells, ReadOptions, Reading};
pub use source::is_comment;
pub(crate) use source::{Source, count, normalize, prefix, quote};
