//! The styles of terminal text.

use anstyle::{AnsiColor, Style};
use matchfall_learn::Colour;

use crate::theme::tiles::{self, TileStyle};

pub const FAINT: Style = Style::new().dimmed();
pub const STRONG: Style = Style::new().bold();

pub fn for_tile(tile: TileStyle) -> Style {
    STRONG.fg_color(tile.ansi.map(Into::into))
}

/// Returns a style for each name of a tile or ball, in the same order.
pub fn for_names(names: &[&str]) -> Vec<Style> {
    Colour::for_names(names)
        .into_iter()
        .map(|colour| for_tile(tiles::of_trace_colour(Some(colour))))
        .collect()
}

/// A message after a coloured label, such as `error: ...`.
pub fn labelled(colour: AnsiColor, label: &str, message: &str) -> String {
    let style = STRONG.fg_color(Some(colour.into()));
    format!("{style}{label}:{style:#} {message}")
}
