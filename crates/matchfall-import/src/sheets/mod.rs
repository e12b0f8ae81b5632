//! Turns spreadsheets into levels, in these steps:
//!
//! 1. `files` reads each workbook or CSV file into sheets.
//! 2. `legend_reader` finds the legend, which says what the designer's codes mean, such as `R` for a red tile.
//! 3. `table` finds the level table, which has one row of settings per level.
//! 4. `level` turns each remaining sheet into a level. For that, `sheet_settings` finds the settings on the sheet,
//!    `locate` finds the board, and `rules` interprets the settings.
//!
//! Each step removes the cells that it has read from their sheet, so later steps see only the rest.

pub(crate) mod address;
pub(crate) mod cell_description;
pub(crate) mod csv_file;
mod edge_labels;
pub(crate) mod files;
mod frame;
mod goals;
mod import;
mod legend;
mod legend_reader;
mod level;
mod locate;
mod rules;
mod setting;
pub(crate) mod sheet;
mod sheet_index;
mod sheet_settings;
mod table;
mod warnings;
mod workbook;

pub(crate) use import::run;
pub use legend::Legend;
pub use setting::{Key, Setting};
