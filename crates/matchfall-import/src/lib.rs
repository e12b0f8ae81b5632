//! Turns designers' files into levels. `docs/reference/import.md` describes spreadsheets, and
//! `docs/reference/map-file.md` describes the files of games.
//!
//! [`Import::run`] is the entry. With no map, `sheets` reads spreadsheets. With a map, `data` parses each file into a
//! tree, and `mapped` follows the map through that tree. Both describe cells in the words that `meaning` reads.
//! `rates` reads tables of win rates. This crate is not a public API.
#![doc(hidden)]

mod data;
mod error;
mod import;
mod mapped;
mod meaning;
mod numbers;
mod rates;
mod run;
mod sheets;
mod signs;
mod text;

pub use error::{ImportError, SourceError};
pub use import::{Import, Imported, Request};
pub use mapped::{MAX_MAP_BYTES, Map, SHIPPED_MAPS, suggest_map};
pub use rates::{LevelRate, Rates, RatesKind};
pub use sheets::{Key, Legend, Setting};
