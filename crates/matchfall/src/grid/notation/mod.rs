//! Reads and writes grids as text.
//!
//! There are two families of notation. A *literal* has its rows in brackets, as in source code or JSON. A *table*
//! has one row per line, as in a CSV file.
//!
//! - `grid_text`, `numbers` and `size` hold the public readers.
//! - `reader` decides which family the input belongs to.
//! - `literal_context` finds where a literal starts and checks the text around it, and `literal` parses the literal.
//! - `layout` finds the rows and the separator of a table, with the help of `headings`, and `table` parses the rows.
//! - `collector` receives the cells from both parsers and builds the grid.
//! - `writer` writes a grid in the `style` that the parser recorded.

mod cell;
mod cell_kind;
mod collector;
mod digits;
mod grid_text;
mod headings;
mod layout;
mod literal;
mod literal_context;
mod names;
mod numbers;
mod reader;
mod size;
mod style;
mod table;
mod writer;

pub use grid_text::GridText;
pub use numbers::NumbersText;
pub use size::SizeText;
pub use writer::Notation;
