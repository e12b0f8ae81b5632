//! The theme in the forms that the web page and the Python package read.

use std::collections::BTreeMap;
use std::fmt::Write;

use matchfall_learn::trace::Role;
use matchfall_levels::{Colour, RuleSet};
use serde_json::json;

use super::palette::{self, Shade};
use super::{marks, signs, tiles};

const HEADER: &str = "Generated from crates/matchfall-view/src/theme. Run `scripts/generate` to update it.";

fn css_name(constant: &str) -> String {
    constant.to_lowercase().replace('_', "-")
}

fn role_name(role: Role) -> String {
    json!(role).as_str().unwrap_or_default().to_owned()
}

/// Every colour of the light theme by its CSS name, and the colour of each level tile by its letter.
pub fn light_colours() -> BTreeMap<String, &'static str> {
    let named = palette::ALL.iter().map(|shade| (css_name(shade.name), shade.light));
    named
        .chain(Colour::extended().map(|colour| (colour.to_string(), tiles::of_level_colour(colour).fill)))
        .collect()
}

/// The page's CSS variables, and the rules that colour its tiles and marks.
pub fn css() -> String {
    let mut light = String::new();
    let mut dark = String::new();
    for shade in palette::ALL {
        _ = writeln!(light, "  --{}: {};", css_name(shade.name), shade.light);
        if shade.dark != shade.light {
            _ = writeln!(dark, "    --{}: {};", css_name(shade.name), shade.dark);
        }
    }

    let mut rules = String::from("[data-colour] { background: var(--grey); color: var(--on-grey); }\n");
    for tiles::TileStyle { name, fill, text, .. } in
        tiles::COLOURS.map(|(_, style)| style).iter().chain([&tiles::GREY])
    {
        _ = writeln!(light, "  --{name}: {fill};\n  --on-{name}: {text};");
        _ = writeln!(
            rules,
            "[data-colour=\"{name}\"] {{ background: var(--{name}); color: var(--on-{name}); }}"
        );
    }
    for colour in Colour::extended() {
        let name = tiles::of_level_colour(colour).name;
        _ = writeln!(
            rules,
            "[data-sign=\"{colour}\"] {{ --colour: var(--{name}); --on-colour: var(--on-{name}); }}"
        );
    }
    for role in Role::ALL {
        let style = marks::style(role);
        let Some(line) = style.outline.or(style.fill) else { continue };
        let fill =
            style.fill.map_or(String::new(), |fill| format!(" --fill: var(--{});", css_name(fill.name)));
        let stroke = style.stroke.name();
        _ = writeln!(
            rules,
            "[data-role=\"{}\"] {{ --line: var(--{}); --stroke: {stroke};{fill} }}",
            role_name(role),
            css_name(line.name)
        );
    }

    let [page, ink] = [palette::PAGE.dark, palette::INK.dark];
    format!(
        r#"/* {HEADER} */

:root, .handout {{
  color-scheme: light;
{light}}}

@media screen {{
  :root[data-theme="dark"] {{
    color-scheme: dark;
{dark}  }}
}}

/* This applies until the script has chosen a theme. */
@media screen and (prefers-color-scheme: dark) {{
  :root:not([data-theme]) {{ --page: {page}; --ink: {ink}; }}
}}

{rules}"#
    )
}

/// A JavaScript module with the colours and signs of a level, and the marks that the page draws on a canvas.
pub fn javascript() -> String {
    let mut text =
        format!("// {HEADER}\n\n/** The letters of a level's colours. Version 1 has the first eight. */\n");
    _ = writeln!(text, "export const COLOURS = {};\n", json!(Vec::from_iter(Colour::extended())));

    text += "/**\n * Every sign of the classic rules.\n * @type {import(\"./types.js\").SignInfo[]}\n */\n";
    text += "export const CLASSIC_SIGNS = [\n";
    for sign in signs::of_rules(&RuleSet::classic()) {
        _ = writeln!(text, "  {},", json!(sign));
    }

    text += "];\n\n/**\n * The CSS variables and the dashes of each role's mark.\n";
    text +=
        " * @type {Record<string, {outline: string | null, fill: string | null, dashes: number[]}>}\n */\n";
    text += "export const MARKS = {\n";
    let variable = |shade: Option<Shade>| shade.map(|shade| css_name(shade.name));
    for role in Role::ALL {
        let style = marks::style(role);
        let mark = json!({ "outline": variable(style.outline), "fill": variable(style.fill), "dashes": style.stroke.dashes() });
        _ = writeln!(text, "  {}: {mark},", role_name(role));
    }
    text + "};\n"
}
