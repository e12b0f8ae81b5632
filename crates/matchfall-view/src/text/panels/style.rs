//! The styles that the panels share.

use matchfall_learn::trace::{Role, Trace};
use ratatui_core::style::Style;

use crate::text::style::screen_colour;
use crate::theme::{marks, tiles};

pub const FAINT: Style = Style::new().dim();

/// The characters before and after a cell or ball that has this role.
pub fn brackets(role: Role) -> [char; 2] {
    marks::style(role).brackets
}

/// Adds the emphasis of a role, if there is one, to a style.
pub fn style_for_role(style: Style, role: Option<Role>) -> Style {
    match role {
        Some(Role::Old | Role::Spent | Role::Blocked) => style.dim(),
        Some(Role::Going | Role::New | Role::Path | Role::Answer | Role::Wrong) => style.reversed(),
        Some(Role::Hand | Role::Read | Role::Focus) => style.bold().underlined(),
        Some(Role::Next | Role::Falling) | None => style,
    }
}

/// The style of the tile or ball with this name.
pub fn piece_style(trace: &Trace, name: &str) -> Style {
    Style::new().bold().fg(screen_colour(tiles::of_trace_colour(trace.colour(name)).ansi))
}
