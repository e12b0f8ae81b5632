//! The styles of terminal text.

use anstyle::{AnsiColor, Style};
use matchfall_learn::Colour;
use ratatui_core::style::Color;

use crate::theme::tiles::{self, TileStyle};

pub const FAINT: Style = Style::new().dimmed();
pub const STRONG: Style = Style::new().bold();

pub fn for_tile(tile: TileStyle) -> Style {
    STRONG.fg_color(tile.ansi)
}

/// Converts a colour for the full-screen views. `None` is the colour of plain text.
pub fn screen_colour(colour: Option<anstyle::Color>) -> Color {
    match colour {
        Some(anstyle::Color::Ansi(colour)) => Color::Indexed(colour as u8),
        Some(anstyle::Color::Ansi256(colour)) => Color::Indexed(colour.index()),
        Some(anstyle::Color::Rgb(anstyle::RgbColor(red, green, blue))) => Color::Rgb(red, green, blue),
        None => Color::Reset,
    }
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
