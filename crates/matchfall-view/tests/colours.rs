//! Checks that what a terminal is told to draw for each colour is what the colour's name says.
#![cfg(feature = "text")]

use matchfall_levels::{Colour, Level};
use matchfall_view::text::{level, style};
use matchfall_view::theme::tiles;

/// The name of the colour that an escape code selects. A fixed colour is named by its value in xterm's palette.
fn drawn_name(code: &str) -> &'static str {
    let Some(index) = code.strip_prefix("38;5;") else {
        let names = ["black", "red", "green", "yellow", "blue", "purple", "cyan"];
        return names.get(code.parse::<usize>().unwrap() - 30).unwrap_or(&"a bright colour");
    };
    let cube = index.parse::<usize>().unwrap() - 16;
    let drawn = [cube / 36, cube / 6 % 6, cube % 6].map(|level| [0, 95, 135, 175, 215, 255][level]);
    // These are the CSS colours orange, lawngreen, saddlebrown, darkslateblue, hotpink and teal, and the primaries.
    let named: [(&str, [i32; 3]); 12] = [
        ("orange", [255, 165, 0]),
        ("lime", [124, 252, 0]),
        ("brown", [139, 69, 19]),
        ("navy", [72, 61, 139]),
        ("pink", [255, 105, 180]),
        ("teal", [0, 128, 128]),
        ("red", [255, 0, 0]),
        ("green", [0, 128, 0]),
        ("yellow", [255, 255, 0]),
        ("blue", [0, 0, 255]),
        ("purple", [128, 0, 128]),
        ("cyan", [0, 255, 255]),
    ];
    let distance = |value: &[i32; 3]| (0..3).map(|at| (value[at] - drawn[at]).pow(2)).sum::<i32>();
    named.iter().min_by_key(|(_, value)| distance(value)).unwrap().0
}

/// The code in the last escape sequence of a text.
fn last_code(text: &str) -> &str {
    text.rsplit("\x1b[").next().unwrap().split('m').next().unwrap()
}

#[test]
fn each_tile_of_a_level_is_drawn_in_the_colour_that_messages_call_it() {
    let level: Level = "version = 2\nrefill = \"none\"\nboard = \"ABCD/EFGH/IJKL\"".parse().unwrap();
    let mut out = Vec::new();
    level::write_board(&mut out, &level).unwrap();
    let text = String::from_utf8(out).unwrap();
    for colour in Colour::extended() {
        let (before, _) = text.split_once(&colour.to_string()).unwrap();
        assert_eq!(drawn_name(last_code(before)), colour.name(), "{colour}");
    }
}

#[test]
fn each_colour_of_the_theme_is_drawn_as_its_name_says_in_text_and_on_a_full_screen() {
    for (_, tile) in tiles::COLOURS.into_iter().filter(|(_, tile)| tile.name != "white") {
        assert_eq!(drawn_name(last_code(&style::for_tile(tile).to_string())), tile.name);
        let index: u8 = style::screen_colour(tile.ansi).to_string().parse().unwrap();
        let code = if index < 8 { format!("3{index}") } else { format!("38;5;{index}") };
        assert_eq!(drawn_name(&code), tile.name);
    }
}
