//! Turns a designer's spreadsheets into levels. `docs/reference/import.md` describes what is accepted.
//!
//! [`Import::run`] is the entry. It works in these steps:
//!
//! 1. `files` reads each workbook or CSV file into sheets.
//! 2. `legend_reader` finds the legend, which says what the designer's codes mean, such as `R` for a red tile.
//! 3. `table` finds the level table, which has one row of settings per level.
//! 4. `level` turns each remaining sheet into a level. For that, `sheet_settings` finds the settings on the sheet,
//!    `locate` finds the board, and `rules` interprets the settings.
//!
//! Each step removes the cells that it has read from their sheet, so later steps see only the rest. This crate is not a
//! public API.
#![doc(hidden)]

mod address;
mod cell_description;
mod csv_file;
mod edge_labels;
mod error;
mod files;
mod frame;
mod goals;
mod import;
mod legend;
mod legend_reader;
mod level;
mod locate;
mod numbers;
mod rules;
mod setting;
mod sheet;
mod sheet_index;
mod sheet_settings;
mod table;
mod text;
mod warnings;
mod workbook;

pub use error::{ImportError, SheetError};
pub use import::{Import, Request};
pub use legend::Legend;
pub use level::Imported;
pub use setting::{Key, Setting};
