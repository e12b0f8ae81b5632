//! The styles that the panels share.

use matchfall_learn::trace::{Role, Trace};
use ratatui_core::style::{Color, Style};

use crate::theme::{marks, tiles};

pub const FAINT: Style = Style::new().dim();

/// What stands before and after something that is marked.
pub fn brackets(role: Role) -> [char; 2] {
    marks::style(role).brackets
}

pub fn marked(style: Style, role: Option<Role>) -> Style {
    match role {
        Some(Role::Old | Role::Spent | Role::Blocked) => style.dim(),
        Some(Role::Going | Role::New | Role::Path | Role::Answer) => style.reversed(),
        Some(Role::Hand | Role::Read | Role::Focus) => style.bold().underlined(),
        Some(Role::Next | Role::Falling) | None => style,
    }
}

pub fn piece_style(trace: &Trace, name: &str) -> Style {
    let colour = tiles::of_trace_colour(trace.colour(name))
        .ansi
        .map_or(Color::Reset, |colour| Color::Indexed(colour as u8));
    Style::new().bold().fg(colour)
}
