//! The colours of tiles and balls.

use anstyle::{Ansi256Color, AnsiColor, Color};
use matchfall_learn::Colour;

const DARK_TEXT: &str = "#1a1d29";
const LIGHT_TEXT: &str = "#ffffff";

/// How tiles of one colour are drawn, in both themes.
#[derive(Clone, Copy)]
pub struct TileStyle {
    /// The colour's name in JSON and in CSS.
    pub name: &'static str,
    pub fill: &'static str,
    /// The colour of the label on the tile.
    pub text: &'static str,
    /// The colour in a terminal. `None` is the colour of plain text.
    pub ansi: Option<Color>,
}

const fn tile(name: &'static str, fill: &'static str, text: &'static str, ansi: Color) -> TileStyle {
    TileStyle { name, fill, text, ansi: Some(ansi) }
}

/// One of the terminal's own colours, which suit its background.
const fn own(colour: AnsiColor) -> Color {
    Color::Ansi(colour)
}

/// One of the 256 fixed colours, for a name that the terminal has no colour of its own for. Its bright colours will not
/// do: many terminals draw bold red and bright red alike.
const fn fixed(index: u8) -> Color {
    Color::Ansi256(Ansi256Color(index))
}

pub const COLOURS: [(Colour, TileStyle); 13] = [
    (Colour::Red, tile("red", "#d92d3a", LIGHT_TEXT, own(AnsiColor::Red))),
    (Colour::Green, tile("green", "#15803d", LIGHT_TEXT, own(AnsiColor::Green))),
    (Colour::Yellow, tile("yellow", "#facc15", DARK_TEXT, own(AnsiColor::Yellow))),
    (Colour::Blue, tile("blue", "#2563eb", LIGHT_TEXT, own(AnsiColor::Blue))),
    (Colour::Purple, tile("purple", "#9333ea", LIGHT_TEXT, own(AnsiColor::Magenta))),
    (Colour::Cyan, tile("cyan", "#5fd7ee", DARK_TEXT, own(AnsiColor::Cyan))),
    (Colour::Orange, tile("orange", "#fb923c", DARK_TEXT, fixed(208))),
    (Colour::Lime, tile("lime", "#a3e635", DARK_TEXT, fixed(112))),
    (Colour::Brown, tile("brown", "#8a5a2b", LIGHT_TEXT, fixed(94))),
    (Colour::Navy, tile("navy", "#34449c", LIGHT_TEXT, fixed(61))),
    (Colour::Pink, tile("pink", "#f9a8d4", DARK_TEXT, fixed(211))),
    (Colour::Teal, tile("teal", "#0f766e", LIGHT_TEXT, fixed(30))),
    // White would be invisible in a terminal with a light background.
    (Colour::White, TileStyle { name: "white", fill: "#f8fafc", text: DARK_TEXT, ansi: None }),
];

/// For a tile that has no colour, or a ball that has been used.
pub const GREY: TileStyle = TileStyle { name: "grey", fill: "#c9cdd8", text: DARK_TEXT, ansi: None };

/// The style of a tile or ball in a trace.
pub fn of_trace_colour(colour: Option<Colour>) -> TileStyle {
    COLOURS.iter().find(|(other, _)| Some(*other) == colour).map_or(GREY, |(_, style)| *style)
}

/// The style of a level's tile, `A` to `L`.
pub fn of_level_colour(colour: matchfall_levels::Colour) -> TileStyle {
    COLOURS.iter().find(|(_, style)| style.name == colour.name()).map_or(GREY, |(_, style)| *style)
}

#[test]
fn a_style_has_the_name_that_its_colour_has_elsewhere() {
    for (colour, style) in COLOURS {
        assert_eq!(serde_json::json!(colour), style.name);
    }
    for colour in matchfall_levels::Colour::extended() {
        assert_eq!(of_level_colour(colour).name, colour.name());
    }
}
