//! Colours for tiles and balls. They come from the terminal's own sixteen, so they suit its background.

use anstyle::{AnsiColor, Style};
use matchfall_learn::Colour;

pub const FAINT: Style = Style::new().dimmed();
pub const STRONG: Style = Style::new().bold();

/// White would vanish on a light background, so it takes the colour of plain text.
pub fn ansi(colour: Colour) -> Option<AnsiColor> {
    Some(match colour {
        Colour::Red => AnsiColor::Red,
        Colour::Green => AnsiColor::Green,
        Colour::Yellow => AnsiColor::Yellow,
        Colour::Blue => AnsiColor::Blue,
        Colour::Purple => AnsiColor::Magenta,
        Colour::Cyan => AnsiColor::Cyan,
        Colour::Orange => AnsiColor::BrightRed,
        Colour::Lime => AnsiColor::BrightGreen,
        Colour::Brown => AnsiColor::BrightYellow,
        Colour::Navy => AnsiColor::BrightBlue,
        Colour::Pink => AnsiColor::BrightMagenta,
        Colour::Teal => AnsiColor::BrightCyan,
        Colour::White => return None,
    })
}

/// The styles of some kinds, in their order.
pub fn styles(names: &[&str]) -> Vec<Style> {
    Colour::of_all(names).into_iter().map(|colour| STRONG.fg_color(ansi(colour).map(Into::into))).collect()
}
