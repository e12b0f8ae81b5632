//! Chooses between the literal parser and the table parser, and runs the chosen parser.

use super::collector::{CellCollector, NamedGrid};
use super::style::Style;
use super::{literal, literal_context, table};
use crate::text::clean::clean;
use crate::text::error::ReadError;
use crate::text::note::Note;
use crate::text::options::ReadOptions;
use crate::text::source::Source;

/// Everything that reading a grid of tiles gives.
pub struct ParsedGrid {
    pub named_grid: NamedGrid,
    pub style: Style,
    pub notes: Vec<Note>,
}

/// Reads a grid of tiles in any notation.
pub fn read_grid(text: &str, options: ReadOptions) -> Result<ParsedGrid, ReadError> {
    let text = clean(text, options);
    let mut source = Source::new(&text, options);
    let (collector, style) = read_cells(&mut source)?;
    let named_grid = collector.into_grid(&mut source)?;
    Ok(ParsedGrid { named_grid, style, notes: source.notes })
}

/// Reads the cells of a grid with any content, and returns them with the style in which they were written.
pub fn read_cells<'a>(source: &mut Source<'a>) -> Result<(CellCollector<'a>, Style), ReadError> {
    let mut collector = CellCollector::new(source.body().len(), source.options.content);
    source.note_comments();
    let style = match literal_context::find(source) {
        Some(context) => literal::read(source, context, &mut collector)?,
        None => table::read(source, &mut collector)?,
    };
    Ok((collector, style))
}
