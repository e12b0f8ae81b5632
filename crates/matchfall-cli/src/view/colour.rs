//! Colours for tiles and balls. They come from the terminal's own sixteen, so they suit its background.

use anstyle::{AnsiColor, Style};

pub const FAINT: Style = Style::new().dimmed();
pub const STRONG: Style = Style::new().bold();

const CYCLE: [AnsiColor; 12] = [
    AnsiColor::Red,
    AnsiColor::Green,
    AnsiColor::Yellow,
    AnsiColor::Blue,
    AnsiColor::Magenta,
    AnsiColor::Cyan,
    AnsiColor::BrightRed,
    AnsiColor::BrightGreen,
    AnsiColor::BrightYellow,
    AnsiColor::BrightBlue,
    AnsiColor::BrightMagenta,
    AnsiColor::BrightCyan,
];

const NAMED: [(&str, Option<AnsiColor>); 8] = [
    ("red", Some(AnsiColor::Red)),
    ("green", Some(AnsiColor::Green)),
    ("yellow", Some(AnsiColor::Yellow)),
    ("blue", Some(AnsiColor::Blue)),
    ("purple", Some(AnsiColor::Magenta)),
    ("magenta", Some(AnsiColor::Magenta)),
    ("cyan", Some(AnsiColor::Cyan)),
    // White would vanish on a light background, so it takes the colour of plain text.
    ("white", None),
];

/// The styles of some kinds, in their order. Where every name is a colour or its initial, those are used.
pub fn styles(names: &[&str]) -> Vec<Style> {
    let natural = |name: &&str| {
        let is_named =
            |colour: &str| colour.eq_ignore_ascii_case(name) || colour[..1].eq_ignore_ascii_case(name);
        NAMED.iter().find(|(colour, _)| is_named(colour)).map(|&(_, colour)| colour)
    };
    let colours: Option<Vec<_>> = names.iter().map(natural).collect();
    let colours = colours.unwrap_or_else(|| CYCLE.into_iter().cycle().take(names.len()).map(Some).collect());
    colours.into_iter().map(|colour| STRONG.fg_color(colour.map(Into::into))).collect()
}
