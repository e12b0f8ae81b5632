//! Writes a settled Candy Crush grid, in colour and with aligned columns.

use std::io::{self, Write};

use matchfall::grid::{GridText, Outcome};
use matchfall_learn::words::count;
use unicode_width::UnicodeWidthStr;

use super::style::{self, FAINT};

/// Only this many kinds of tile get a colour. With more kinds, the colours repeat too often to be useful.
const MAX_STYLED_KINDS: usize = 4096;

pub fn write(out: &mut dyn Write, text: &GridText, outcome: Outcome) -> io::Result<()> {
    let cells = text.grid.to_cells();
    let mut kinds = cells.clone();
    kinds.sort_unstable();
    kinds.dedup();
    kinds.retain(|&tile| tile != 0);
    let width = kinds.iter().map(|&tile| text.notation.name(tile).width()).max().unwrap_or(1);
    let names: Vec<_> = kinds.iter().take(MAX_STYLED_KINDS).map(|&tile| text.notation.name(tile)).collect();
    let styles = style::for_names(&names.iter().map(AsRef::as_ref).collect::<Vec<_>>());

    for row in cells.chunks(text.grid.columns()) {
        for (column, &tile) in row.iter().enumerate() {
            let (name, style) = match kinds.binary_search(&tile) {
                Ok(kind) => (text.notation.name(tile), styles.get(kind).copied().unwrap_or_default()),
                Err(_) => (".".into(), FAINT),
            };
            let padding = width.saturating_sub(name.width()) + usize::from(column > 0);
            write!(out, "{:padding$}{style}{name}{style:#}", "")?;
        }
        writeln!(out)?;
    }
    let no_run_note = if outcome.rounds == 0 { ": the grid has no run" } else { "" };
    writeln!(
        out,
        "\n{}, {} crushed{no_run_note}",
        count(outcome.rounds, "round"),
        count(outcome.crushed, "tile")
    )
}
